//! One program's way through a batch: each case's verdict, its explanation, and `--bless`.

use super::batch::Batch;
use super::options::Options;
use super::report::Report;
use crate::judge::candidate::{self, warn_of_swea};
use crate::judge::queue::Turn;
use crate::judge::{Judge, Outcome, Programs, Verdict, NOT_REPEATABLE};
use crate::problems::backup::Backup;
use crate::problems::cases::Case;
use crate::support::text::{shown_path, visible};
use crate::support::{files, time, Result};

/// How many of a problem's failures are explained, and how many may wait out the default limit.
const EXPLAINED: usize = 3;
const TIMEOUTS: usize = 2;
/// A file's first failure is run again, to see whether it repeats: so often, within so many
/// seconds.
const REPEATS: usize = 4;
const REPEATING_SECONDS: f64 = 0.15;

#[derive(Default)]
pub struct Failures {
    pub all: usize,
    timeouts: usize,
}

pub struct Grader<'a> {
    batch: &'a Batch,
    options: Options,
    programs: Programs,
    cases: Vec<Case>,
    backup: Backup,
    /// What follows each case's label: the program's name, where a folder has several.
    suffix: String,
}

impl<'a> Grader<'a> {
    /// Builds the program that the options name, and says nothing yet.
    pub fn new(batch: &'a Batch, options: Options, is_one_of_several: bool) -> Result<Self> {
        let problem = &batch.problem;
        // Our own solvers write no files.
        let backup = match problem.solver.is_some() && !options.has_given_program() {
            true => Backup::default(),
            false => problem.backup(&batch.cases)?,
        };
        let program = candidate::build(problem, &options.overrides.candidate)?;
        let named = program.sources.first().filter(|_| is_one_of_several);
        let suffix = named.map_or(String::new(), |main| format!(" ({})", files::name(&main.path)));
        let checker = if batch.needs_checker() { problem.checker()? } else { None };
        let programs = Programs::new(program, checker.as_deref())?;
        let cases = batch.cases_for(programs.judge(problem))?;
        Ok(Self { batch, options, programs, cases, backup, suffix })
    }

    fn judge(&self) -> Judge<'_> {
        self.programs.judge(&self.batch.problem)
    }

    pub fn turn(&self) -> Turn<'_> {
        let judge = self.judge();
        Turn {
            judge,
            cases: &self.cases,
            shared_seconds: self.batch.shared_seconds(&self.options, judge),
        }
    }

    pub fn begin(&self) -> Result<()> {
        self.programs.announce(&self.batch.problem)?;
        warn_of_swea(self.judge().program, &self.cases[0])
    }

    pub fn end(&self) -> Result<()> {
        self.backup.check(|| self.judge().test(&self.cases[0]))
    }

    /// Reports the case. `None` means that it must be run here, with nothing beside it.
    pub fn take(
        &self,
        case: &Case,
        outcome: Option<Result<Outcome>>,
        report: &mut Report,
        failures: &mut Failures,
    ) -> Result<()> {
        if self.has_given_up(failures) {
            return report.skip(1);
        }
        let is_blessed = self.batch.blesses(case);
        let judge = Judge { checker: self.judge().checker.filter(|_| !is_blessed), ..self.judge() };
        let mut outcome = outcome.unwrap_or_else(|| judge.test(case))?;
        self.backup.check_case(case, || judge.test(case))?;
        let mut details = Vec::new();
        if is_blessed {
            self.backup.release(&case.answer);
            details = bless(judge, case, &mut outcome)?;
            self.backup.keep(&case.answer)?;
        }
        let mut excesses = Vec::new();
        if outcome.verdict() != Verdict::Accepted {
            details.extend(self.count_failure(judge, case, &outcome, failures)?);
        } else if case.is_full_size() || judge.page_seconds().or(judge.page_megabytes()).is_some() {
            excesses = judge.excesses(&outcome.run)?;
        }
        report.case(&(judge.problem.label(case) + &self.suffix), &outcome, &excesses, details)
    }

    fn has_given_up(&self, failures: &Failures) -> bool {
        self.judge().limits.excuses_waiting && failures.timeouts >= TIMEOUTS
    }

    /// Returns what is said about the failure.
    fn count_failure(
        &self,
        judge: Judge,
        case: &Case,
        outcome: &Outcome,
        failures: &mut Failures,
    ) -> Result<Vec<String>> {
        if !judge.program.is_from_bin() {
            case.check_encoding()?;
        }
        failures.all += 1;
        failures.timeouts += usize::from(outcome.verdict() == Verdict::TimeLimit);
        let mut lines = if failures.all <= EXPLAINED {
            self.explain(judge, case, outcome, failures.all == 1)?
        } else {
            Vec::new()
        };
        if self.has_given_up(failures) {
            lines.push("the problem's other cases are skipped; --time-limit runs them all".into());
        }
        Ok(lines)
    }

    fn explain(
        &self,
        judge: Judge,
        case: &Case,
        outcome: &Outcome,
        is_first: bool,
    ) -> Result<Vec<String>> {
        let is_blessed = self.batch.blesses(case);
        let mut lines = [judge.show_input(case, outcome)?, judge.explain(case, outcome)?].concat();
        // A command's second run could change the caller's files.
        let is_repeated = is_first && !judge.program.sources.is_empty() && !is_blessed;
        if is_repeated
            && judge.passes_at_times(case, outcome, REPEATS, time::budget(REPEATING_SECONDS))?
        {
            lines.push(NOT_REPEATABLE.into());
        }
        if self.options.bless && !is_blessed && !case.is_derived() {
            lines.push("its answer is kept; --bless replaces it only if the case is named".into());
        }
        let again = format!("{}/{}", judge.problem.address.word, case.name);
        lines.push(format!("rerun: {}", self.options.rerun(&[&again])));
        lines.extend(judge.problem.ask_line().filter(|_| outcome.may_be_right()));
        Ok(lines)
    }
}

/// Makes the answer of a clean run the case's answer, and returns what that changes.
fn bless(judge: Judge, case: &Case, outcome: &mut Outcome) -> Result<Vec<String>> {
    let is_new = !case.answer.exists();
    if outcome.settled.is_some() || (outcome.test.expected == outcome.got && !is_new) {
        return Ok(Vec::new());
    }
    match outcome.stored_answer() {
        Ok(answer) => files::replace(&case.answer, &answer)?,
        Err(reason) => {
            outcome.settled = Some(Verdict::WrongAnswer).filter(|_| is_new);
            return Ok(vec![format!("not blessed: {}", visible(&reason.to_string()))]);
        }
    }
    let mut lines = vec![format!("wrote {}", shown_path(&case.answer))];
    lines.extend(judge.difference(case, outcome, ["was", "now"])?);
    outcome.test.expected.clone_from(&outcome.got);
    Ok(lines)
}
