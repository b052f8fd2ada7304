//! A folder that the suite has selected, classed once by what can be done with it.

use std::path::PathBuf;

use super::batch::Batch;
use super::options::Options;
use super::overview::Standing;
use super::selection::Selection;
use crate::judge::candidate::not_judged;
use crate::problems::folders;
use crate::problems::roles::Candidate;
use crate::support::terminal::warn;
use crate::support::{Error, Result};

/// Where a folder stands in its run.
#[derive(Clone, Copy, PartialEq)]
pub enum Company {
    /// It is the only problem, so a fault of it ends the run.
    Alone,
    InTestdata,
    /// What it lacks is told by the overview at the end.
    InATree,
}

pub enum Class {
    /// Each of these programs gets the batch.
    Judged(Box<Batch>, Vec<Candidate>),
    /// It is left out, and that is no fault.
    Skipped(Standing),
    /// It is left out, and the run's status is 2.
    Unjudged(Standing),
}

pub struct Folder {
    /// As on a command line.
    pub word: String,
    pub company: Company,
    pub class: Class,
    /// What is said when its turn comes, and how many cases are then counted as skipped.
    pub remarks: Vec<String>,
    pub skipped: usize,
}

impl Folder {
    /// What was named wrongly is refused here, before anything runs.
    pub fn new(selection: &Selection, company: Company, options: &Options) -> Result<Self> {
        let word = selection.address.word.clone();
        let class = Class::Skipped(Standing::WithoutAnswers);
        let mut folder = Self { word, company, class, remarks: Vec::new(), skipped: 0 };
        folder.class = match Batch::new(selection, options) {
            Err(error) => folder.broken(error)?,
            Ok(batch) => folder.classify(batch, selection, options)?,
        };
        Ok(folder)
    }

    pub fn programs(&self) -> usize {
        match &self.class {
            Class::Judged(_, candidates) => candidates.len(),
            _ => 0,
        }
    }

    fn broken(&mut self, error: Error) -> Result<Class> {
        if self.company == Company::Alone {
            return Err(error);
        }
        self.remarks.push(error.to_string());
        Ok(Class::Unjudged(Standing::Unjudged))
    }

    fn classify(
        &mut self,
        batch: Batch,
        selection: &Selection,
        options: &Options,
    ) -> Result<Class> {
        match batch.check_answers() {
            Err(_)
                if batch.is_empty()
                    && self.company == Company::InATree
                    && selection.pattern.is_none() =>
            {
                return Ok(Class::Unjudged(Standing::WithoutAnswers))
            }
            Err(error) => return self.broken(error),
            Ok(()) => self.skipped = batch.skipped.len(),
        }
        if batch.is_empty() {
            return self.without_cases(&batch, selection, options);
        }
        self.remarks.extend(batch.told_of_skipped());
        let problem = &batch.problem;
        if !options.has_given_program() && problem.solver.is_none() {
            let unsupported = folders::unsupported_sources(&problem.home);
            if problem.sources.is_empty() {
                if let Some(class) = self.without_program(&batch, selection, &unsupported) {
                    return Ok(class);
                }
            } else {
                self.remarks.extend(unsupported.iter().map(|file| not_judged(file)));
                self.skipped += unsupported.len() * batch.cases.len();
            }
        }
        let candidates = candidates(&batch, options);
        Ok(Class::Judged(batch.into(), candidates))
    }

    fn without_cases(
        &mut self,
        batch: &Batch,
        selection: &Selection,
        options: &Options,
    ) -> Result<Class> {
        if self.company == Company::Alone || selection.pattern.is_some() {
            batch.told_of_skipped().iter().for_each(|told| warn(told));
            return Err(batch.nothing_to_run().into());
        } else if batch.skipped.is_empty() && !options.names.is_empty() {
            return self.broken(batch.nothing_to_run().into());
        } else if self.company == Company::InTestdata {
            self.remarks.extend(batch.told_of_skipped());
        }
        Ok(Class::Skipped(Standing::WithoutAnswers))
    }

    /// Its only programs, if any, are these in languages that need `--cmd`. With `None` it is
    /// judged all the same, which fails and says what is missing.
    fn without_program(
        &mut self,
        batch: &Batch,
        selection: &Selection,
        unsupported: &[PathBuf],
    ) -> Option<Class> {
        let is_in_a_tree = self.company == Company::InATree;
        // Beside a README alone, such a file is only a record of a solution that the site has
        // judged.
        let is_record = batch.problem.has_readme_cases() && !unsupported.is_empty();
        let (class, programs) = match unsupported {
            _ if selection.is_root => (Class::Skipped(Standing::WithoutSolution), 1),
            _ if is_record => (Class::Skipped(Standing::InAnotherLanguage), unsupported.len()),
            _ if !is_in_a_tree => return None,
            [] => (Class::Unjudged(Standing::WithoutSolution), 1),
            _ => (Class::Unjudged(Standing::InAnotherLanguage), 1),
        };
        self.remarks
            .extend(unsupported.iter().filter(|_| !is_in_a_tree).map(|file| not_judged(file)));
        self.skipped += programs * batch.cases.len();
        Some(class)
    }
}

/// Each program in the folder, unless one is given. `--bless` must know whose answers it writes.
fn candidates(batch: &Batch, options: &Options) -> Vec<Candidate> {
    let given = &options.overrides.candidate;
    let takes_all = *given == Candidate::Solver && batch.problem.solver.is_none() && !options.bless;
    match takes_all.then(|| folders::programs(&batch.problem.sources)) {
        Some(programs) if programs.len() > 1 => {
            programs.into_iter().map(|file| Candidate::Files(vec![file])).collect()
        }
        _ => vec![given.clone()],
    }
}
