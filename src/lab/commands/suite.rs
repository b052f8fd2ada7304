//! The suite: every named case of every named problem, in one run.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;

use super::options::Options;
use super::report::Report;
use super::selection::{selections, Selection};
use crate::judge::{Judge, Outcome, Verdict};
use crate::problems::cases::{self, Case};
use crate::problems::problem::Problem;
use crate::process;
use crate::support::files::{self, Temporary};
use crate::support::terminal::warn;
use crate::support::text::{shown_path, visible};
use crate::support::Result;

const OPTIONS: &[&str] = &["--cmd", "--time-limit", "--memory-limit", "--bundled", "--bless"];
/// How many of a problem's failures are explained, and how many may wait out the default limit.
const EXPLAINED: usize = 3;
const TIMEOUTS: usize = 2;

/// A problem and its selected cases. The full-size ones are made when their turn comes.
struct Batch {
    problem: Problem,
    pattern: String,
    stored: Vec<Case>,
}

#[derive(Default)]
struct Failures {
    all: usize,
    timeouts: usize,
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, OPTIONS)?;
    let selections = selections(&options)?;
    let folders: BTreeSet<_> = selections.iter().map(|selection| &selection.folder).collect();
    if options.is_foreign() && folders.len() > 1 {
        return Err("your program is judged on one problem at a time".into());
    }
    let batches = selections.iter().map(|selection| Batch::new(selection, &options));
    let (mut report, mut failures, mut said) =
        (Report::default(), BTreeMap::new(), BTreeSet::new());
    for batch in batches.collect::<Result<Vec<_>>>()? {
        let (before, failures) =
            (report.cases, failures.entry(batch.problem.folder.clone()).or_default());
        match batch.judge(&options, &mut report, failures) {
            Ok(()) => {}
            Err(error) if folders.len() == 1 => return Err(error),
            Err(error) => {
                // One broken problem does not stop the others, but an interrupt or a full disk does.
                process::check_interrupt().and(Temporary::new("room"))?;
                if said.insert(error.to_string()) {
                    warn(&error.to_string());
                }
                report.unjudged(batch.stored.len().saturating_sub(report.cases - before))?;
            }
        }
    }
    report.end().map(|()| true)
}

impl Batch {
    fn new(Selection { folder, pattern }: &Selection, options: &Options) -> Result<Self> {
        let mut problem = Problem::resolve(folder)?;
        let mut stored = cases::stored(folder, pattern, options.bless)?;
        // Neither a refusal nor a full-size case can be blessed.
        if options.bless {
            stored.retain(|case| !case.is_refusal());
            problem.shapes = &[];
        }
        let batch = Self { problem, pattern: pattern.into(), stored };
        if batch.is_empty() && !options.names.is_empty() {
            return Err(batch.nothing_to_run().into());
        }
        Ok(batch)
    }

    fn is_empty(&self) -> bool {
        self.stored.is_empty() && self.problem.shapes_named(&self.pattern).is_empty()
    }

    fn nothing_to_run(&self) -> String {
        format!("no case to run for {:?}", format!("{}/{}", self.problem.name, self.pattern))
    }

    fn judge(&self, options: &Options, report: &mut Report, failures: &mut Failures) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let (problem, program) = (&self.problem, &options.candidate.prepare(&self.problem)?);
        let judge = Judge { problem, program, limits: options.limits() };
        let mut cases = self.stored.clone();
        cases.retain(|case| program.is_from_bin() || problem.suits_others(case, program.form));
        cases.iter().try_for_each(|case| judge.check_form(case))?;
        cases.extend(problem.full_size_cases(&self.pattern)?);
        cases.sort_by_cached_key(|case| cases::order(&case.name));
        if cases.is_empty() {
            return Err(self.nothing_to_run().into());
        }
        let gives_up =
            |failures: &Failures| options.time_limit.is_none() && failures.timeouts >= TIMEOUTS;
        for case in &cases {
            if gives_up(failures) {
                report.skip(1)?;
                continue;
            }
            let (mut outcome, label) = (judge.test(case)?, problem.label(case));
            let mut details = if options.bless { bless(case, &mut outcome)? } else { Vec::new() };
            let mut slowness = None;
            if outcome.verdict() != Verdict::Accepted {
                failures.all += 1;
                failures.timeouts += usize::from(outcome.verdict() == Verdict::TimeLimit);
                if failures.all <= EXPLAINED {
                    details.extend(judge.show_input(case, &outcome)?);
                    details.extend(judge.explain(case, &outcome)?);
                    details.push(format!("rerun: {}", options.rerun(&[&label])));
                }
                if gives_up(failures) {
                    details.push(
                        "the problem's other cases are skipped; --time-limit runs them all".into(),
                    );
                }
            } else if case.is_full_size() {
                slowness = judge.slowness(&outcome.run)?;
            }
            report.case(&label, &outcome, slowness, details)?;
        }
        Ok(())
    }
}

/// Makes the answer of a clean run the case's answer, and returns what that changes.
fn bless(case: &Case, outcome: &mut Outcome) -> Result<Vec<String>> {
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
    lines.extend(outcome.difference(case, ["was", "now"])?);
    outcome.test.expected.clone_from(&outcome.got);
    Ok(lines)
}
