//! The suite: every named case of every named problem, in one run.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;

use super::options::Options;
use super::report::Report;
use super::selection::selections;
use crate::data::form::Form;
use crate::judge::{Judge, Outcome, Programs, Verdict, NOT_REPEATABLE};
use crate::problems::address::Address;
use crate::problems::cases::{self, Case};
use crate::problems::problem::Problem;
use crate::problems::settings;
use crate::process;
use crate::support::files::{self, Temporary};
use crate::support::terminal::warn;
use crate::support::text::{shown_path, visible};
use crate::support::{jobs, Result};

const OPTIONS: &[&str] = &["--cmd", "--jobs", "--bundled", "--bless"];
/// How many of a problem's failures are explained, and how many may wait out the default limit.
const EXPLAINED: usize = 3;
const TIMEOUTS: usize = 2;
/// A file's first failure is run again, to see whether it repeats: so often, within so many seconds.
const REPEATS: usize = 4;
const REPEATING_SECONDS: f64 = 0.15;

/// A problem and its selected cases. The full-size ones are made when their turn comes.
struct Batch {
    problem: Problem,
    /// Of the cases' names, if the command line names cases and not the whole folder.
    pattern: Option<String>,
    stored: Vec<Case>,
}

#[derive(Default)]
struct Failures {
    all: usize,
    timeouts: usize,
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?;
    let selections = selections(&options)?;
    let folders: BTreeSet<_> = selections.iter().map(|(address, _)| &address.folder).collect();
    if options.is_foreign() && folders.len() > 1 {
        return Err("your program is judged on one problem at a time".into());
    }
    let mut batches = Vec::new();
    for (address, pattern) in &selections {
        match Batch::new(address, pattern.clone(), &options) {
            Ok(batch) if batch.is_empty() && options.names.is_empty() && !options.is_foreign() => {}
            Ok(batch) if batch.is_empty() && (folders.len() == 1 || pattern.is_some()) => {
                return Err(batch.nothing_to_run().into())
            }
            Err(error) if folders.len() == 1 => return Err(error),
            batch => batches.push(batch),
        }
    }
    let (mut report, mut failures, mut said) =
        (Report::default(), BTreeMap::new(), BTreeSet::new());
    for batch in batches {
        let last = report.cases + batch.as_ref().map_or(0, |batch| batch.stored.len());
        let judged = batch.and_then(|batch| {
            let failures = failures.entry(batch.problem.address.folder.clone()).or_default();
            batch.judge(&options, &mut report, failures)
        });
        match judged {
            Ok(()) => {}
            Err(error) if folders.len() == 1 => return Err(error),
            Err(error) => {
                // One broken problem does not stop the others, but an interrupt or a full disk does.
                process::check_interrupt().and(Temporary::new("room"))?;
                if said.insert(error.to_string()) {
                    warn(&error.to_string());
                }
                report.unjudged(last.saturating_sub(report.cases))?;
            }
        }
    }
    report.end().map(|()| true)
}

impl Batch {
    fn new(address: &Address, pattern: Option<String>, options: &Options) -> Result<Self> {
        let problem = Problem::resolve(address, &options.overrides)?;
        let mut batch = Self { problem, pattern, stored: Vec::new() };
        batch.stored = batch.problem.stored_cases(batch.pattern(), options.bless)?;
        if options.bless {
            // Neither a refusal nor a full-size case can be blessed.
            batch.stored.retain(|case| !case.is_refusal());
            batch.problem.shapes = &[];
            if batch.stored.iter().all(|case| batch.blesses(case, options)) {
                batch.problem.helpers.clear();
            }
        }
        Ok(batch)
    }

    fn pattern(&self) -> &str {
        self.pattern.as_deref().unwrap_or("*")
    }

    /// An answer that exists is replaced only if its case is named.
    fn blesses(&self, case: &Case, options: &Options) -> bool {
        options.bless && (self.pattern.is_some() || !case.answer.exists())
    }

    fn is_empty(&self) -> bool {
        self.stored.is_empty() && self.problem.shapes_named(self.pattern()).is_empty()
    }

    fn nothing_to_run(&self) -> String {
        let cases = format!("{}/{}", self.problem.address.word, self.pattern());
        format!("no case to run for {cases:?}; name a problem, or store its examples with add-case")
    }

    fn judge(&self, options: &Options, report: &mut Report, failures: &mut Failures) -> Result<()> {
        if self.is_empty() {
            return Err(self.nothing_to_run().into());
        }
        let programs = Programs::prepare(&self.problem, &options.overrides.candidate)?;
        let judge @ Judge { problem, program, .. } = programs.judge(&self.problem);
        let mut cases = self.stored.clone();
        cases.retain(|case| program.is_from_bin() || problem.suits_others(case, program.form));
        cases.iter().try_for_each(|case| judge.check_form(case))?;
        cases.extend(problem.full_size_cases(self.pattern())?);
        cases.sort_by_cached_key(|case| {
            let (is_full_size, is_no_example, name) = cases::order(&case.name);
            // One mistake in User Code fails many scripts, and the shortest explain it best.
            let is_short_first = matches!(program.form, Form::UserCode(_)) && !is_full_size;
            let size = case.input.metadata().ok().filter(|_| is_short_first).map(|file| file.len());
            (is_full_size, is_no_example, size, name)
        });
        if cases.is_empty() {
            return Err(self.nothing_to_run().into());
        }
        let mut take = |case: &Case, outcome: Option<Outcome>| {
            let gives_up =
                |failures: &Failures| judge.limits.excuses_waiting && failures.timeouts >= TIMEOUTS;
            if gives_up(failures) {
                return report.skip(1);
            }
            let is_blessed = self.blesses(case, options);
            let judge = Judge { checker: judge.checker.filter(|_| !is_blessed), ..judge };
            let mut outcome = outcome.map_or_else(|| judge.test(case), Ok)?;
            let mut details =
                if is_blessed { bless(judge, case, &mut outcome)? } else { Vec::new() };
            let mut slowness = None;
            if outcome.verdict() != Verdict::Accepted {
                if !program.is_from_bin() {
                    case.check_encoding()?;
                }
                failures.all += 1;
                failures.timeouts += usize::from(outcome.verdict() == Verdict::TimeLimit);
                if failures.all <= EXPLAINED {
                    details.extend(judge.show_input(case, &outcome)?);
                    details.extend(judge.explain(case, &outcome)?);
                    // A command's second run could change the caller's files.
                    let is_repeated =
                        failures.all == 1 && !program.sources.is_empty() && !is_blessed;
                    if is_repeated
                        && judge.passes_at_times(case, &outcome, REPEATS, REPEATING_SECONDS)?
                    {
                        details.push(NOT_REPEATABLE.into());
                    }
                    if options.bless && !is_blessed {
                        details.push(
                            "its answer is kept; --bless replaces it only if the case is named"
                                .into(),
                        );
                    }
                    let again = format!("{}/{}", problem.address.word, case.name);
                    details.push(format!("rerun: {}", options.rerun(&[&again])));
                }
                if gives_up(failures) {
                    details.push(
                        "the problem's other cases are skipped; --time-limit runs them all".into(),
                    );
                }
            } else if case.is_full_size() {
                slowness = judge.slowness(&outcome.run)?;
            }
            report.case(&problem.label(case), &outcome, slowness, details)
        };
        // A command may keep files of its own, and a given limit is meant for a case that runs alone.
        let is_serial = options.bless || program.shell.is_some() || !judge.limits.excuses_waiting;
        let usual_jobs = if is_serial { 1 } else { jobs::processors() };
        // Only a case that runs alone can be spared the checker, which needs an answer.
        let has_mixed_cases = options.bless && judge.checker.is_some();
        let jobs = if has_mixed_cases { 1 } else { options.jobs.unwrap_or(usual_jobs) };
        // Jobs that are asked for last to the limit, unless they could decide a `slow`.
        let lasts = options.jobs.is_some() && (is_serial || problem.shapes.is_empty());
        let seconds = if lasts { f64::MAX } else { judge.allowance() };
        judge.test_each(&cases, jobs, seconds, &mut take)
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
