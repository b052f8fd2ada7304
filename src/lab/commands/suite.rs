//! The suite: every named case of every named problem, in one run.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::PathBuf;

use super::batch::{Batch, HeadStart};
use super::grader::{grade, Failures};
use super::options::Options;
use super::overview::{Overview, Standing};
use super::report::Report;
use super::selection::{selections, Selection};
use crate::judge::candidate::not_judged;
use crate::problems::roles::Candidate;
use crate::problems::{folders, settings};
use crate::process;
use crate::support::files::Temporary;
use crate::support::terminal::{warn, warn_once};
use crate::support::{jobs, Error, Result};

const OPTIONS: &[&str] = &["--cmd", "--jobs", "--bundled", "--bless"];
/// So many problems get their head starts side by side. Then each has its turn, with nothing beside
/// it.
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

/// A selection's batch, or why it has none.
struct Entry<'a> {
    selection: &'a Selection,
    batch: Result<Batch>,
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = &Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?;
    let selections = selections(options)?;
    let folders = BTreeSet::from_iter(selections.iter().map(|selection| &selection.address.folder));
    let mut suite = Suite {
        options,
        report: Report::default(),
        failures: BTreeMap::new(),
        overview: Overview::default(),
        is_single: folders.len() == 1,
    };
    if options.has_given_program() && !suite.is_single {
        return Err("your program is judged on one problem at a time".into());
    }
    let entries = selections.iter().map(|selection| suite.entry(selection));
    for group in entries.collect::<Result<Vec<_>>>()?.chunks(GROUP) {
        for (entry, head_start) in group.iter().zip(suite.head_starts(group)?) {
            suite.take(entry, head_start)?;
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

    /// What was named wrongly is refused here, before anything runs.
    fn entry<'a>(&self, selection: &'a Selection) -> Result<Entry<'a>> {
        let batch = match Batch::new(selection, self.options) {
            Ok(batch) => batch,
            Err(error) if self.is_single => return Err(error),
            Err(error) => return Ok(Entry { selection, batch: Err(error) }),
        };
        if self.is_single {
            batch.check_answers()?;
        }
        if batch.is_empty() && (self.is_single || selection.pattern.is_some()) {
            batch.warn_of_skipped();
            return Err(batch.nothing_to_run().into());
        }
        Ok(Entry { selection, batch: Ok(batch) })
    }

    fn head_starts(&self, group: &[Entry]) -> Result<Vec<Option<HeadStart>>> {
        let jobs = self.options.jobs.unwrap_or(jobs::processors());
        if self.is_single || jobs.min(group.len()) == 1 {
            return Ok(group.iter().map(|_| None).collect());
        }
        let start = |entry: &Entry| {
            Ok(entry.batch.as_ref().ok().and_then(|batch| batch.head_start(self.options)))
        };
        let mut head_starts = Vec::new();
        jobs::in_order(group, jobs, start, |_, head_start| {
            head_starts.push(head_start);
            process::check_interrupt().map(|()| true)
        })?;
        Ok(head_starts)
    }

    fn take(
        &mut self,
        Entry { selection, batch }: &Entry,
        head_start: Option<HeadStart>,
    ) -> Result<()> {
        let standing = match batch {
            Ok(batch) => self.judge(selection, batch, head_start)?,
            Err(error) => self.go_on_after(error, 0)?,
        };
        self.overview.add(&selection.address.word, standing);
        Ok(())
    }

    fn judge(
        &mut self,
        selection: &Selection,
        batch: &Batch,
        head_start: Option<HeadStart>,
    ) -> Result<Standing> {
        if let Some(standing) = self.without_cases(selection, batch)? {
            return Ok(standing);
        }
        let problem = &batch.problem;
        if self.options.has_given_program() || problem.solver.is_some() {
            return self.judge_programs(batch, head_start);
        }
        let unsupported = folders::unsupported_sources(&problem.home);
        if problem.sources.is_empty() {
            return self.without_program(selection, batch, &unsupported);
        }
        unsupported.iter().for_each(|file| warn(&not_judged(file)));
        self.report.skip(unsupported.len() * batch.cases.len())?;
        self.judge_programs(batch, head_start)
    }

    /// Reports the inputs that are no cases. Returns the problem's standing, if that settles it.
    fn without_cases(&mut self, selection: &Selection, batch: &Batch) -> Result<Option<Standing>> {
        if batch.lacks_answers() && self.is_in_a_tree(selection) {
            match batch.has_unanswered_case() {
                true => self.report.unjudged(0)?,
                false => self.report.skip(batch.skipped.len())?,
            }
            return Ok(Some(Standing::WithoutAnswers));
        }
        if let Err(error) = batch.check_answers() {
            return self.go_on_after(&error, 0).map(Some);
        }
        self.report.skip(batch.warn_of_skipped())?;
        let is_named = !self.options.names.is_empty() && batch.skipped.is_empty();
        match batch.is_empty() {
            true if is_named => self.go_on_after(&batch.nothing_to_run().into(), 0).map(Some),
            true => Ok(Some(Standing::WithoutAnswers)),
            false => Ok(None),
        }
    }

    /// For a problem whose only programs, if any, are these in languages that need `--cmd`.
    fn without_program(
        &mut self,
        selection: &Selection,
        batch: &Batch,
        unsupported: &[PathBuf],
    ) -> Result<Standing> {
        let cases = batch.cases.len();
        let is_in_a_tree = self.is_in_a_tree(selection);
        // Beside a README alone, such a file is only a record of a solution that the site has
        // judged.
        let is_record = batch.problem.has_readme_cases() && !unsupported.is_empty();
        if selection.is_root {
            self.report.skip(cases).map(|()| Standing::WithoutSolution)
        } else if is_record {
            unsupported.iter().filter(|_| !is_in_a_tree).for_each(|file| warn(&not_judged(file)));
            self.report.skip(unsupported.len() * cases).map(|()| Standing::InAnotherLanguage)
        } else if !is_in_a_tree {
            // That fails, and says what is missing.
            self.judge_programs(batch, None)
        } else if unsupported.is_empty() {
            self.report.unjudged(cases).map(|()| Standing::WithoutSolution)
        } else {
            self.report.unjudged(cases).map(|()| Standing::InAnotherLanguage)
        }
    }

    fn judge_programs(
        &mut self,
        batch: &Batch,
        mut head_start: Option<HeadStart>,
    ) -> Result<Standing> {
        let candidates = self.candidates(batch);
        let are_several = candidates.len() > 1;
        let mut standing = Standing::Passing;
        for (number, candidate) in candidates.iter().enumerate() {
            let cases_at_the_end = self.report.cases + batch.cases.len();
            let options = self.options.with_candidate(candidate);
            let failures =
                self.failures.entry((batch.problem.address.folder.clone(), number)).or_default();
            let graded =
                grade(batch, &options, are_several, head_start.take(), &mut self.report, failures);
            if failures.all > 0 {
                standing = Standing::Failing;
            }
            match graded {
                Ok(()) => {}
                Err(error) if self.is_single && !are_several => return Err(error),
                Err(error) => {
                    let left = cases_at_the_end.saturating_sub(self.report.cases);
                    standing = standing.min(self.go_on_after(&error, left)?);
                }
            }
        }
        Ok(standing)
    }

    /// Each program in the folder, unless one is given. `--bless` must know whose answers it
    /// writes.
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
