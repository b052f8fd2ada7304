//! One program's way through a batch: each case's verdict, its explanation, and `--bless`.

use super::batch::{Batch, HeadStart};
use super::options::Options;
use super::report::Report;
use crate::judge::candidate::warn_of_swea;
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

struct Grader<'a> {
    batch: &'a Batch,
    options: &'a Options,
    judge: Judge<'a>,
    backup: &'a Backup,
    /// What follows each case's label: the program's name, where a folder has several.
    suffix: String,
    report: &'a mut Report,
    failures: &'a mut Failures,
}

pub fn grade(
    batch: &Batch,
    options: &Options,
    is_one_of_several: bool,
    head_start: Option<HeadStart>,
    report: &mut Report,
    failures: &mut Failures,
) -> Result<()> {
    let problem = &batch.problem;
    let HeadStart { backup, outcomes } = match head_start {
        Some(head_start) => head_start,
        // Our own solvers write no files.
        None if problem.solver.is_some() && !options.has_given_program() => HeadStart::default(),
        None => HeadStart { backup: problem.backup(&batch.cases)?, outcomes: Vec::new() },
    };
    let programs = Programs::prepare(problem, &options.overrides.candidate)?;
    let judge = programs.judge(problem);
    let cases = batch.cases_for(judge)?;
    warn_of_swea(judge.program, &cases[0])?;
    let named = judge.program.sources.first().filter(|_| is_one_of_several);
    let suffix = named.map_or(String::new(), |main| format!(" ({})", files::name(&main.path)));

    let mut grader = Grader { batch, options, judge, backup: &backup, suffix, report, failures };
    let rest = cases.get(outcomes.len()..).unwrap_or_default();
    cases.iter().zip(outcomes).try_for_each(|(case, outcome)| grader.take(case, Some(outcome)))?;
    judge.test_each(rest, batch.parallelism(options, judge), |case, outcome| {
        grader.take(case, outcome)
    })?;
    backup.check(|| judge.test(&cases[0]))
}

impl Grader<'_> {
    /// Reports the case. `None` means that it must be run here, with nothing beside it.
    fn take(&mut self, case: &Case, outcome: Option<Outcome>) -> Result<()> {
        if self.has_given_up() {
            return self.report.skip(1);
        }
        let is_blessed = self.batch.blesses(case, self.options);
        let judge = Judge { checker: self.judge.checker.filter(|_| !is_blessed), ..self.judge };
        let mut outcome = outcome.map_or_else(|| judge.test(case), Ok)?;
        self.backup.check_case(case, || judge.test(case))?;
        let mut details = Vec::new();
        if is_blessed {
            self.backup.release(&case.answer);
            details = bless(judge, case, &mut outcome)?;
            self.backup.keep(&case.answer)?;
        }
        let mut excesses = Vec::new();
        if outcome.verdict() != Verdict::Accepted {
            details.extend(self.count_failure(judge, case, &outcome)?);
        } else if case.is_full_size() || judge.page_seconds().or(judge.page_megabytes()).is_some() {
            excesses = judge.excesses(&outcome.run)?;
        }
        self.report.case(&(judge.problem.label(case) + &self.suffix), &outcome, &excesses, details)
    }

    fn has_given_up(&self) -> bool {
        self.judge.limits.excuses_waiting && self.failures.timeouts >= TIMEOUTS
    }

    /// Returns what is said about the failure.
    fn count_failure(
        &mut self,
        judge: Judge,
        case: &Case,
        outcome: &Outcome,
    ) -> Result<Vec<String>> {
        if !judge.program.is_from_bin() {
            case.check_encoding()?;
        }
        self.failures.all += 1;
        self.failures.timeouts += usize::from(outcome.verdict() == Verdict::TimeLimit);
        let mut lines = if self.failures.all <= EXPLAINED {
            self.explain(judge, case, outcome)?
        } else {
            Vec::new()
        };
        if self.has_given_up() {
            lines.push("the problem's other cases are skipped; --time-limit runs them all".into());
        }
        Ok(lines)
    }

    fn explain(&self, judge: Judge, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        let is_blessed = self.batch.blesses(case, self.options);
        let mut lines = [judge.show_input(case, outcome)?, judge.explain(case, outcome)?].concat();
        // A command's second run could change the caller's files.
        let is_repeated =
            self.failures.all == 1 && !judge.program.sources.is_empty() && !is_blessed;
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
