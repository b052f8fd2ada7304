//! The suite: every named case of every named problem, in one run.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;

use super::batch::{Batch, Failures, HeadStart};
use super::options::Options;
use super::overview::{Overview, Standing};
use super::report::Report;
use super::selection::{selections, Selection};
use crate::judge::candidate::not_judged;
use crate::problems::problem::Candidate;
use crate::problems::{folders, settings};
use crate::process;
use crate::support::files::Temporary;
use crate::support::terminal::{warn, warn_once};
use crate::support::{jobs, Error, Result};

const OPTIONS: &[&str] = &["--cmd", "--jobs", "--bundled", "--bless"];
/// So many problems get their head starts side by side. Then each has its turn, with nothing beside it.
const GROUP: usize = 32;

struct Suite<'a> {
    options: &'a Options,
    report: Report,
    /// For each problem's folder and each program of it.
    failures: BTreeMap<(PathBuf, usize), Failures>,
    overview: Overview,
    /// Whether the run has one problem, so that a fault of that ends it.
    is_single: bool,
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?;
    let selections = selections(&options)?;
    let is_single =
        BTreeSet::from_iter(selections.iter().map(|selection| &selection.address.folder)).len()
            == 1;
    if options.is_foreign() && !is_single {
        return Err("your program is judged on one problem at a time".into());
    }
    // What was named wrongly is refused before anything runs.
    let mut batches = Vec::new();
    for selection in &selections {
        let batch = Batch::new(selection, &options);
        match batch.and_then(|batch| {
            if is_single {
                batch.check_answers().map(|()| batch)
            } else {
                Ok(batch)
            }
        }) {
            Ok(batch) if batch.is_empty() && (is_single || selection.pattern.is_some()) => {
                batch.warn_of_skipped();
                return Err(batch.nothing_to_run().into());
            }
            Err(error) if is_single => return Err(error),
            batch => batches.push((selection, batch)),
        }
    }
    let mut suite = Suite {
        options: &options,
        report: Report::default(),
        failures: BTreeMap::new(),
        overview: Overview::default(),
        is_single,
    };
    let jobs = options.jobs.unwrap_or(jobs::processors());
    for group in batches.chunks(if jobs > 1 && !is_single { GROUP } else { 1 }) {
        let mut head_starts = Vec::new();
        let start = |(_, batch): &(_, Result<Batch>)| {
            Ok(batch
                .as_ref()
                .ok()
                .filter(|_| group.len() > 1)
                .and_then(|batch| batch.head_start(&options)))
        };
        jobs::in_order(group, jobs, start, |_, head_start| {
            head_starts.push(head_start);
            process::check_interrupt().map(|()| true)
        })?;
        for ((selection, batch), head_start) in group.iter().zip(head_starts) {
            suite.take(selection, batch, head_start)?;
        }
    }
    if !suite.report.has_result() {
        suite.go_on_after(&"no case was judged".into(), 0)?;
    }
    if selections.iter().any(|selection| suite.is_in_a_tree(selection)) {
        suite.overview.lines().iter().try_for_each(|line| suite.report.say(line))?;
    }
    suite.report.end().map(|()| true)
}

impl Suite<'_> {
    /// Whether it is one of several problems, and lies outside `testdata`.
    fn is_in_a_tree(&self, selection: &Selection) -> bool {
        !self.is_single && selection.address.name_in_testdata().is_none()
    }

    fn take(
        &mut self,
        selection: &Selection,
        batch: &Result<Batch>,
        head_start: Option<HeadStart>,
    ) -> Result<()> {
        let standing = match batch {
            Ok(batch) if batch.lacks_answers() && self.is_in_a_tree(selection) => {
                match batch.has_unanswered_case() {
                    true => self.report.unjudged(0)?,
                    false => self.report.skip(batch.skipped.len())?,
                }
                Standing::WithoutAnswers
            }
            Ok(batch) => self.judge(selection, batch, head_start)?,
            Err(error) => self.go_on_after(error, 0)?,
        };
        self.overview.add(&selection.address.word, standing);
        Ok(())
    }

    /// Judges each of the problem's programs.
    fn judge(
        &mut self,
        selection: &Selection,
        batch: &Batch,
        mut head_start: Option<HeadStart>,
    ) -> Result<Standing> {
        if let Err(error) = batch.check_answers() {
            return self.go_on_after(&error, 0);
        }
        self.report.skip(batch.warn_of_skipped())?;
        let problem = &batch.problem;
        let has_program =
            problem.solver.is_some() || !problem.sources.is_empty() || self.options.is_foreign();
        let is_in_a_tree = self.is_in_a_tree(selection);
        if batch.is_empty() {
            let is_named = !self.options.names.is_empty() && batch.skipped.is_empty();
            return match is_named {
                true => self.go_on_after(&batch.nothing_to_run().into(), 0),
                false => Ok(Standing::WithoutAnswers),
            };
        } else if selection.is_root && !has_program {
            return self.report.skip(batch.cases.len()).map(|()| Standing::WithoutSolution);
        }
        let is_own = !self.options.is_foreign() && problem.solver.is_none();
        let foreign = if is_own { folders::foreign_sources(&problem.home) } else { Vec::new() };
        // Beside a README alone, such a file is only a record of a solution that the site has judged.
        if has_program || problem.has_readme_cases() {
            let untold = foreign.iter().filter(|_| has_program || !is_in_a_tree);
            untold.for_each(|file| warn(&not_judged(file)));
            self.report.skip(foreign.len() * batch.cases.len())?;
            if !foreign.is_empty() && !has_program {
                return Ok(Standing::InAnotherLanguage);
            }
        }
        if !has_program && is_in_a_tree {
            self.report.unjudged(batch.cases.len())?;
            return Ok(if foreign.is_empty() {
                Standing::WithoutSolution
            } else {
                Standing::InAnotherLanguage
            });
        }
        let candidates = self.candidates(batch);
        let mut standing = Standing::Passing;
        for (number, candidate) in candidates.iter().enumerate() {
            let last = self.report.cases + batch.cases.len();
            let failures =
                self.failures.entry((problem.address.folder.clone(), number)).or_default();
            let options = self.options.with_candidate(candidate);
            let judged = batch.judge(
                &options,
                candidates.len() > 1,
                head_start.take(),
                &mut self.report,
                failures,
            );
            let own = if failures.all > 0 { Standing::Failing } else { Standing::Passing };
            standing = standing.min(own).min(match judged {
                Err(error) if self.is_single && candidates.len() == 1 => return Err(error),
                Err(error) => self.go_on_after(&error, last.saturating_sub(self.report.cases))?,
                Ok(()) => Standing::Passing,
            });
        }
        Ok(standing)
    }

    /// Each program in the folder, unless one is given. `--bless` must know whose answers it writes.
    fn candidates(&self, batch: &Batch) -> Vec<Candidate> {
        let given = &self.options.overrides.candidate;
        let is_open =
            *given == Candidate::Solver && batch.problem.solver.is_none() && !self.options.bless;
        match is_open.then(|| folders::programs(&batch.problem.sources)) {
            Some(programs) if programs.len() > 1 => {
                programs.into_iter().map(|file| Candidate::Files(vec![file])).collect()
            }
            _ => vec![given.clone()],
        }
    }

    /// One broken problem does not stop the others, but an interrupt or a full disk does.
    fn go_on_after(&mut self, error: &Error, skipped: usize) -> Result<Standing> {
        process::check_interrupt().and(Temporary::new("room"))?;
        warn_once(&error.to_string());
        self.report.unjudged(skipped).map(|()| Standing::Unjudged)
    }
}
