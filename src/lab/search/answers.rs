//! Where the right answer to a generated input comes from.

use std::path::Path;

use super::reference::Reference;
use super::trial::{Expected, Trial};
use crate::data::round::{Round, FULL};
use crate::judge::{Judge, REFUSES_THE_EXPECTED};
use crate::languages::{self, Host, Program};
use crate::problems::authors::{self, Author};
use crate::problems::builtin;
use crate::problems::cases::Case;
use crate::problems::problem::{Problem, Provider};
use crate::process::Limits;
use crate::support::terminal::warn;
use crate::support::text::shown_path;
use crate::support::{files, time, Error, Result};

/// The seconds that a reference gets.
const FOR_A_STORED_CASE: f64 = 3.0;

pub enum Answers {
    /// Only crashes, time and memory can be judged.
    Unknown,
    BuiltIn(builtin::Solve),
    Program(Box<Reference>),
}

/// It gets the usual stack, whatever the limit for the solution.
pub fn build_reference(problem: &Problem, file: &Path) -> Result<Program> {
    let program = languages::build(&[file.into()], problem.form, None)?;
    if problem.form.has_args_cases() && program.form.is_stdin() {
        let name = shown_path(file);
        return Err(format!("the reference {name} has no fitting solution function").into());
    }
    Ok(program)
}

impl Answers {
    pub fn of(problem: &Problem) -> Result<Self> {
        match problem.reference()? {
            None => Ok(Self::Unknown),
            Some(Provider::BuiltIn(reference)) => Ok(Self::BuiltIn(reference)),
            Some(Provider::Program(file)) => Self::of_file(problem, &file),
        }
    }

    pub fn of_file(problem: &Problem, file: &Path) -> Result<Self> {
        Ok(Self::program(Host::new(build_reference(problem, file)?)))
    }

    fn program(host: Host) -> Self {
        Self::Program(Box::new(Reference::new(host)))
    }

    pub fn are_known(&self) -> bool {
        !matches!(self, Self::Unknown)
    }

    /// Why the reference leaves inputs unanswered, as in `is too slow`.
    pub fn shortage(&self) -> &'static str {
        match self {
            Self::Program(reference) => reference.shortage,
            _ => "",
        }
    }

    /// The reference, if it is a user's program.
    pub fn reference(&self) -> Option<&Program> {
        match self {
            Self::Program(reference) => Some(&reference.host.program),
            _ => None,
        }
    }

    /// The reference's file in words, if it has one.
    pub fn source(&self) -> Option<String> {
        self.reference().map(|program| authors::named(&program.sources[0].path))
    }

    /// The error, with the reference's name if the checker has refused its answer.
    pub fn named_in(&self, error: Error) -> Error {
        match self.source().filter(|_| error.to_string().contains(REFUSES_THE_EXPECTED)) {
            Some(source) => format!("{error}\nthat answer comes from {source}").into(),
            None => error,
        }
    }

    /// What a verdict that rests on the reference must say, if an assistant wrote that.
    pub fn remark_on_its_author(&self) -> Option<String> {
        let file = &self.reference()?.sources[0].path;
        (Author::of(file) == Author::Assistant)
            .then(|| format!("the expected answers come from {}", authors::named(file)))
    }

    /// Refuses a reference that is the candidate itself, or that fails one of these stored cases.
    pub fn check(&mut self, candidate: Judge, cases: &[Case]) -> Result<()> {
        let Self::Program(reference) = self else { return Ok(()) };
        let program = reference.host.program.clone();
        let name = shown_path(&program.sources[0].path);
        let solution = candidate.program.sources.first();
        if solution.is_some_and(|main| files::is_same(&main.path, &program.sources[0].path)) {
            return Err(format!("the reference {name} is the solution itself").into());
        }
        let limits = Limits { seconds: time::limit(FOR_A_STORED_CASE), ..Limits::default() };
        let judge = Judge { program: &program, limits, ..candidate };
        for case in cases.iter().filter(|case| judge.problem.suits_others(case, program.form)) {
            let Some(outcome) = judge.failure(&mut reference.host, case)? else { continue };
            if outcome.shortage().is_none() && !outcome.may_be_right() {
                let lines = [judge.show_input(case, &outcome)?, judge.explain(case, &outcome)?];
                let label = judge.problem.label(case);
                let lines = lines.concat().join("\n    ");
                return Err(format!("the reference {name} fails {label}:\n    {lines}").into());
            }
        }
        Ok(())
    }

    /// The trial of an input that this round gave, or that was shrunk from it.
    pub fn trial(&mut self, problem: &Problem, input: &str, round: Round) -> Result<Trial> {
        let (case, _files) = Case::temporary(problem.form, input)?;
        let expected = match self {
            Self::Unknown => Expected::Unknown,
            Self::BuiltIn(reference) => Expected::of_builtin(reference(input)),
            Self::Program(reference) => reference.answer(problem, &case, input, round)?,
        };
        if let Expected::Answered(answer) = &expected {
            files::write(&case.answer, answer)?;
        }
        Ok(Trial { input: input.into(), expected, case, _files })
    }

    /// The trial of an input that no round has given. It gets as much time as a large round.
    pub fn single_trial(&mut self, problem: &Problem, input: &str) -> Result<Trial> {
        self.trial(problem, input, Round::sized(0, FULL))
    }

    /// Whether the reference gives the trial's answer in a fresh process too, where no earlier
    /// round has left state. If not, it gets one for each input from now on.
    pub fn confirm(&mut self, problem: &Problem, trial: &Trial) -> Result<bool> {
        let Self::Program(reference) = self else { return Ok(true) };
        if trial.answer().is_none() || !reference.host.shares_a_process() {
            return Ok(true);
        }
        let mut fresh = Host::new(reference.host.program.clone());
        fresh.stop_sharing();
        let again = Self::program(fresh).single_trial(problem, &trial.input)?;
        if again.expected == trial.expected {
            return Ok(true);
        }
        warn(
            "the reference answers otherwise where rounds share a process, \
            so it now gets one for each",
        );
        reference.host.stop_sharing();
        Ok(false)
    }
}
