//! One problem's part of the suite: its cases, and a program's verdict on each.

use super::options::Options;
use super::report::Report;
use super::selection::Selection;
use crate::data::form::Form;
use crate::judge::candidate::warn_of_swea;
use crate::judge::{Judge, Outcome, Programs, Verdict, NOT_REPEATABLE};
use crate::languages;
use crate::problems::backup::Backup;
use crate::problems::cases::{self, Case, Listing};
use crate::problems::folders;
use crate::problems::problem::Problem;
use crate::process::Limits;
use crate::support::terminal::warn;
use crate::support::text::{shown_path, visible};
use crate::support::{files, jobs, time, Result};

/// How many of a problem's failures are explained, and how many may wait out the default limit.
const EXPLAINED: usize = 3;
const TIMEOUTS: usize = 2;
/// A file's first failure is run again, to see whether it repeats: so often, within so many seconds.
const REPEATS: usize = 4;
const REPEATING_SECONDS: f64 = 0.15;
/// A head start takes the first cases, so many at most, while each ends within so many seconds.
const EARLY_CASES: usize = 10;
const EARLY_SECONDS: f64 = 1.0;

/// A problem and its selected cases. The full-size ones are made when their turn comes.
pub struct Batch {
    pub problem: Problem,
    /// Of the cases' names, if the command line names cases and not the whole folder.
    pattern: Option<String>,
    pub cases: Vec<Case>,
    /// For each input that is no case, what it lacks.
    pub skipped: Vec<String>,
    /// The cases that lack their answers, and so stop the problem.
    unanswered: Vec<Case>,
}

#[derive(Default)]
pub struct Failures {
    pub all: usize,
    timeouts: usize,
}

/// What was done for a batch before its turn, beside other batches.
pub struct HeadStart {
    backup: Backup,
    /// Of its first cases.
    outcomes: Vec<Outcome>,
}

/// One program's way through a batch.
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

impl Batch {
    pub fn new(selection: &Selection, options: &Options) -> Result<Self> {
        let problem = Problem::resolve(&selection.address, &options.overrides)?;
        let pattern = selection.pattern.clone();
        let Listing { cases, unanswered, unusable } =
            problem.listing(pattern.as_deref().unwrap_or("*"))?;
        let mut batch =
            Self { problem, pattern, cases, skipped: Vec::new(), unanswered: Vec::new() };
        for case in unanswered {
            let input = shown_path(&case.input);
            let answer = shown_path(&case.answer);
            match files::extension(&case.input) {
                _ if options.bless => batch.cases.push(case),
                "txt" => batch.skipped.push(format!("{input} is no case without {answer}")),
                _ => batch.unanswered.push(case),
            }
        }
        let lack = match batch.problem.form.has_args_cases() {
            true => "is no case of a function, which needs NAME.args",
            false => "is no case without the name NAME.in, and NAME.out beside it",
        };
        batch.skipped.extend(unusable.iter().map(|input| format!("{} {lack}", shown_path(input))));
        if options.bless {
            // Neither a refusal nor a full-size case can be blessed.
            batch.cases.retain(|case| !case.is_refusal());
            batch.problem.shapes = &[];
            if batch.cases.iter().all(|case| batch.blesses(case, options)) {
                batch.problem.helpers.clear();
            }
        }
        Ok(batch)
    }

    pub fn has_unanswered_case(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub fn check_answers(&self) -> Result<()> {
        let lack =
            |case: &Case| Err(format!("{} has no .out or .err", shown_path(&case.input)).into());
        self.unanswered.first().map_or(Ok(()), lack)
    }

    /// Whether it has inputs, and no answer to any.
    pub fn lacks_answers(&self) -> bool {
        self.is_empty() && (self.has_unanswered_case() || !self.skipped.is_empty())
    }

    fn pattern(&self) -> &str {
        self.pattern.as_deref().unwrap_or("*")
    }

    /// An answer that exists is replaced only if its case is named.
    fn blesses(&self, case: &Case, options: &Options) -> bool {
        options.bless && !case.is_derived() && (self.pattern.is_some() || !case.answer.exists())
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty() && self.problem.shapes_named(self.pattern()).is_empty()
    }

    pub fn nothing_to_run(&self) -> String {
        let cases = format!("{}/{}", self.problem.address.word, self.pattern());
        format!("no case to run for {cases:?}; name a problem, or store its examples with add-case")
    }

    /// Says in one line what the skipped inputs lack, and returns how many they are.
    pub fn warn_of_skipped(&self) -> usize {
        if !self.skipped.is_empty() {
            warn(&format!("skipped: {}", self.skipped.join("; ")));
        }
        self.skipped.len()
    }

    /// Builds the folder's one program and runs its first cases, without a word. Whatever goes wrong
    /// here happens again in its turn.
    pub fn head_start(&self, options: &Options) -> Option<HeadStart> {
        let problem = &self.problem;
        let files = folders::programs(&problem.sources);
        let is_plain = !self.has_unanswered_case()
            && problem.solver.is_none()
            && files.len() == 1
            && problem.checker().ok()?.is_none();
        let backup = is_plain.then(|| problem.backup().ok())??;
        let program = languages::build(&files, problem.form, problem.settings.stack_limit).ok()?;
        let judge = Judge::new(problem, &program);
        let cases = self.cases_for(judge).ok().filter(|_| self.jobs(options, judge).0 > 1)?;
        let seconds = judge.allowance().min(judge.limits.seconds).min(time::limit(EARLY_SECONDS));
        let judge = Judge { limits: Limits { seconds, ..judge.limits }, ..judge };
        let run = |case| judge.test(case).ok().filter(|done| !done.run.exit.may_be_due_to_load());
        Some(HeadStart {
            backup,
            outcomes: cases.iter().take(EARLY_CASES).map_while(run).collect(),
        })
    }

    pub fn judge(
        &self,
        options: &Options,
        is_one_of_several: bool,
        head_start: Option<HeadStart>,
        report: &mut Report,
        failures: &mut Failures,
    ) -> Result<()> {
        let is_ours = self.problem.solver.is_some() && !options.is_foreign();
        let (backup, early) = match head_start {
            Some(HeadStart { backup, outcomes }) => (backup, outcomes),
            None if is_ours => Default::default(),
            None => (self.problem.backup()?, Vec::new()),
        };
        let backup = &backup;
        let programs = Programs::prepare(&self.problem, &options.overrides.candidate)?;
        let judge = programs.judge(&self.problem);
        let cases = self.cases_for(judge)?;
        warn_of_swea(judge.program, &cases[0])?;
        let named = judge.program.sources.first().filter(|_| is_one_of_several);
        let suffix = named.map_or(String::new(), |main| format!(" ({})", files::name(&main.path)));
        let (jobs, seconds) = self.jobs(options, judge);
        let mut grader = Grader { batch: self, options, judge, backup, suffix, report, failures };
        let rest = cases.get(early.len()..).unwrap_or_default();
        cases.iter().zip(early).try_for_each(|(case, outcome)| grader.take(case, Some(outcome)))?;
        judge.test_each(rest, jobs, seconds, &mut |case: &Case, outcome| {
            grader.take(case, outcome)
        })?;
        backup.check(|_| true)
    }

    /// The cases that the program gets, in order. There is at least one.
    fn cases_for(&self, judge: Judge) -> Result<Vec<Case>> {
        let program = judge.program;
        let mut cases = self.cases.clone();
        cases.retain(|case| program.is_from_bin() || self.problem.suits_others(case, program.form));
        cases.iter().try_for_each(|case| judge.check_form(case))?;
        cases.extend(self.problem.full_size_cases(self.pattern())?);
        cases.sort_by_cached_key(|case| {
            let (is_full_size, is_no_example, name) = cases::order(&case.name);
            // One mistake in User Code fails many scripts, and the shortest explain it best.
            let is_short_first = matches!(program.form, Form::ParkingCalls) && !is_full_size;
            (is_full_size, is_no_example, is_short_first.then(|| files::size(&case.input)), name)
        });
        if cases.is_empty() {
            return Err(self.nothing_to_run().into());
        }
        Ok(cases)
    }

    /// How many cases run side by side, and after how many seconds one is run again alone.
    fn jobs(&self, options: &Options, judge: Judge) -> (usize, f64) {
        // Only a case that runs alone can be spared the checker, which needs an answer.
        if options.bless && judge.checker.is_some() {
            return (1, f64::MAX);
        }
        // A command may keep files of its own, and a given limit is meant for a case that runs alone.
        let is_serial =
            options.bless || judge.program.shell.is_some() || !judge.limits.excuses_waiting;
        match options.jobs {
            // Jobs that are asked for last to the limit, unless they could decide a `slow`.
            Some(jobs) if is_serial || self.problem.shapes.is_empty() => (jobs, f64::MAX),
            Some(jobs) => (jobs, judge.allowance()),
            None if is_serial => (1, judge.allowance()),
            None => (jobs::processors(), judge.allowance()),
        }
    }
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
        self.backup.check(|path| path == case.input || path == case.answer)?;
        let mut details = Vec::new();
        if is_blessed {
            self.backup.release(&case.answer);
            details = bless(judge, case, &mut outcome)?;
            self.backup.keep(&case.answer)?;
        }
        let mut slowness = None;
        if outcome.verdict() != Verdict::Accepted {
            details.extend(self.count_failure(judge, case, &outcome)?);
        } else if case.is_full_size() || judge.page_allowance().is_some() {
            slowness = judge.slowness(&outcome.run)?;
        }
        self.report.case(&(judge.problem.label(case) + &self.suffix), &outcome, slowness, details)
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
