//! The suite: every named case of every named problem, in one run.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;

use super::batch::{Batch, Failures};
use super::options::Options;
use super::report::Report;
use super::selection::{selections, Selection};
use crate::judge::candidate::not_judged;
use crate::problems::problem::Candidate;
use crate::problems::{folders, settings};
use crate::process;
use crate::support::files::Temporary;
use crate::support::terminal::{warn, warn_once};
use crate::support::text::{count, shown_path};
use crate::support::{Error, Result};

const OPTIONS: &[&str] = &["--cmd", "--jobs", "--bundled", "--bless"];

struct Suite<'a> {
    options: &'a Options,
    report: Report,
    /// For each problem's folder and each program of it.
    failures: BTreeMap<(PathBuf, usize), Failures>,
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
        match Batch::new(selection, &options) {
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
        is_single,
    };
    for (selection, batch) in batches {
        match batch {
            Ok(batch) => suite.judge(selection, &batch)?,
            Err(error) => suite.go_on_after(&error, 0)?,
        }
    }
    if !suite.report.has_result() {
        suite.go_on_after(&"no case was judged".into(), 0)?;
    }
    suite.report.end().map(|()| true)
}

impl Suite<'_> {
    /// Judges each of the problem's programs.
    fn judge(&mut self, selection: &Selection, batch: &Batch) -> Result<()> {
        self.report.skip(batch.warn_of_skipped())?;
        let problem = &batch.problem;
        let has_program = problem.solver.is_some() || !problem.sources.is_empty();
        if batch.is_empty() {
            let is_named = !self.options.names.is_empty() && batch.skipped.is_empty();
            return if is_named {
                self.go_on_after(&batch.nothing_to_run().into(), 0)
            } else {
                Ok(())
            };
        } else if selection.is_root && !has_program {
            let cases = count(batch.cases.len(), "case");
            warn(&format!(
                "skipped {cases} in {}, for lack of a program",
                shown_path(&problem.home)
            ));
            return self.report.skip(batch.cases.len());
        }
        // Beside a README alone, such a file is only a record of a solution that the site has judged.
        if has_program || problem.has_readme_cases() {
            let has_foreign = self.skip_foreign(batch)?;
            if has_foreign && !has_program {
                return Ok(());
            }
        }
        let candidates = self.candidates(batch);
        for (number, candidate) in candidates.iter().enumerate() {
            let last = self.report.cases + batch.cases.len();
            let failures =
                self.failures.entry((problem.address.folder.clone(), number)).or_default();
            match batch.judge(
                &self.options.with_candidate(candidate),
                candidates.len() > 1,
                &mut self.report,
                failures,
            ) {
                Err(error) if self.is_single && candidates.len() == 1 => return Err(error),
                Err(error) => self.go_on_after(&error, last.saturating_sub(self.report.cases))?,
                Ok(()) => {}
            }
        }
        Ok(())
    }

    /// Names and counts the folder's programs that need `--cmd`, and returns whether there are any.
    fn skip_foreign(&mut self, batch: &Batch) -> Result<bool> {
        if self.options.is_foreign() || batch.problem.solver.is_some() {
            return Ok(false);
        }
        let files = folders::foreign_sources(&batch.problem.home);
        files.iter().for_each(|file| warn(&not_judged(file)));
        self.report.skip(files.len() * batch.cases.len()).map(|()| !files.is_empty())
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
    fn go_on_after(&mut self, error: &Error, skipped: usize) -> Result<()> {
        process::check_interrupt().and(Temporary::new("room"))?;
        warn_once(&error.to_string());
        self.report.unjudged(skipped)
    }
}
