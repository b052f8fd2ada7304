//! Where the right answer to a random input comes from.

use crate::data::form::Form;
use crate::data::value::{self, Value};
use crate::judge::{Judge, Verdict};
use crate::languages::{self, Host};
use crate::problems::builtin::Reference;
use crate::problems::cases::Case;
use crate::problems::problem::{Problem, Source};
use crate::process::Limits;
use crate::support::text::shown_path;
use crate::support::{files, scaled, Result};

/// The seconds after which a guess is dropped as too slow for the reference.
const FOR_A_GUESS: f64 = 1.0;

const FOR_A_STORED_CASE: f64 = 3.0;
const SMALL_CASE_BYTES: u64 = 2000;

pub enum Answers {
    /// Only crashes and hangs can be found.
    Unknown,
    BuiltIn(Reference),
    Program(Box<Trusted>),
}

/// A user's reference.
pub struct Trusted {
    host: Host,
    is_given_guesses: bool,
}

/// The case's `.out`, or why the reference gives none.
pub type Answer = std::result::Result<String, String>;

impl Answers {
    pub fn of(problem: &Problem, is_given_guesses: bool) -> Result<Self> {
        let file = match problem.reference()? {
            None => return Ok(Self::Unknown),
            Some(Source::BuiltIn(reference)) => return Ok(Self::BuiltIn(reference)),
            Some(Source::Program(file)) => file,
        };
        let (name, program) = (shown_path(&file), languages::build(&[file], problem.form, None)?);
        if problem.form.has_args_cases() && program.form.is_stdin() {
            return Err(format!("the reference {name} has no fitting solution function").into());
        }
        Ok(Self::Program(Box::new(Trusted { host: Host::new(program), is_given_guesses })))
    }

    /// Refuses a reference that is the candidate itself, or that fails one of these stored cases.
    pub fn check(&mut self, candidate: Judge, cases: &[Case]) -> Result<()> {
        let Self::Program(trusted) = self else { return Ok(()) };
        let program = trusted.host.program.clone();
        let name = shown_path(&program.sources[0].path);
        if candidate
            .program
            .sources
            .first()
            .is_some_and(|own| files::is_same(&own.path, &program.sources[0].path))
        {
            return Err(format!("the reference {name} is the solution itself").into());
        }
        let limits = Limits { seconds: scaled(FOR_A_STORED_CASE), ..Limits::default() };
        let judge = Judge { program: &program, limits, ..candidate };
        for case in cases.iter().filter(|case| judge.problem.suits_others(case, program.form)) {
            let Some(outcome) = judge.failure(&mut trusted.host, case)? else { continue };
            // A brute force may well run out of time, or of memory or stack on a large case.
            let is_excused = match outcome.verdict() {
                Verdict::WrongAnswer => false,
                Verdict::RuntimeError => files::size(&case.input) > SMALL_CASE_BYTES,
                _ => true,
            };
            if !is_excused {
                let lines = [judge.show_input(case, &outcome)?, judge.explain(case, &outcome)?];
                let (label, lines) = (judge.problem.label(case), lines.concat().join("\n    "));
                return Err(format!("the reference {name} fails {label}:\n    {lines}").into());
            }
        }
        Ok(())
    }

    /// From now on, the reference gets a process for each input. Returns whether it shared one.
    pub fn stop_sharing(&mut self) -> bool {
        let Self::Program(trusted) = self else { return false };
        let has_shared = trusted.host.shares_a_process();
        trusted.host.stop_sharing();
        has_shared
    }

    /// Like `answer`, but from a process of its own, in which no earlier round has left state.
    pub fn confirmed_answer(
        &mut self,
        problem: &Problem,
        case: &Case,
        input: &str,
    ) -> Result<Answer> {
        let Self::Program(trusted) = self else { return self.answer(problem, case, input) };
        let mut host = Host::new(trusted.host.program.clone());
        host.stop_sharing();
        Self::Program(Box::new(Trusted { host, ..**trusted })).answer(problem, case, input)
    }

    /// `case` holds `input`, and has no answer yet.
    pub fn answer(&mut self, problem: &Problem, case: &Case, input: &str) -> Result<Answer> {
        let within_limits = |answer: Result<String>| {
            answer.map_err(|rule| format!("it is outside the statement's limits: {rule}"))
        };
        match self {
            Self::Unknown => Ok(Ok(String::new())),
            Self::BuiltIn(reference) => Ok(within_limits(reference(input))),
            // User Code gives no output. It is held to the script's answers, as the candidate is.
            Self::Program(trusted) if trusted.is_user_code() => {
                let scores = within_limits(problem.true_answer(input).ok_or("no true answers")?);
                let Ok(text) = &scores else { return Ok(scores) };
                files::write(&case.answer, text)?;
                Ok(trusted.answer(problem, case)?.and(scores))
            }
            Self::Program(trusted) => trusted.answer(problem, case),
        }
    }
}

impl Trusted {
    fn is_user_code(&self) -> bool {
        matches!(self.host.program.form, Form::UserCode(_))
    }

    fn answer(&mut self, problem: &Problem, case: &Case) -> Result<Answer> {
        let usual = problem.settings.limits().seconds.max(Limits::default().seconds);
        let seconds = if self.is_given_guesses { FOR_A_GUESS } else { usual };
        let limits = Limits { seconds, ..Limits::default() };
        let test = Judge { problem, program: &self.host.program, checker: None, limits }
            .translate(case)?;
        let run = if self.is_given_guesses { Host::run } else { Host::confirmed };
        let run = run(&mut self.host, &test.input, &[], limits)?;
        let judge = Judge { problem, program: &self.host.program, checker: None, limits };
        let outcome = judge.grade(case, test, run)?;
        let answer = match outcome.verdict() {
            Verdict::Accepted => Some(Vec::new()),
            Verdict::WrongAnswer => outcome.stored_answer().ok(),
            _ => None,
        };
        let answer = answer.map(|answer| String::from_utf8_lossy(&answer).to_string());
        Ok(match (answer, problem.has_decimals) {
            // Whether it returns 4 or 4.0 must not decide how closely that has to be met.
            (Some(answer), Some(wanted)) => {
                Ok(value::lines(&[Value::parse(&answer)?.with_decimals(wanted)]))
            }
            (Some(answer), None) => Ok(answer),
            (None, _) if self.is_given_guesses => Err(String::new()),
            (None, _) => {
                let name = shown_path(&judge.program.sources[0].path);
                let cause = judge.explain(case, &outcome)?.join("\n");
                Err(format!("the reference {name} fails:\n{cause}"))
            }
        })
    }
}
