//! Where the right answer to a generated input comes from.

use super::slow_inputs::{Hardness, SlowInputs};
use crate::data::form::Form;
use crate::data::round::{Round, FULL};
use crate::data::value::{self, Value};
use crate::judge::{Judge, Outcome, Verdict};
use crate::languages::{self, Host, Program};
use crate::problems::builtin;
use crate::problems::cases::Case;
use crate::problems::problem::{Problem, Provider};
use crate::process::Limits;
use crate::support::files::{self, Temporary};
use crate::support::terminal::warn;
use crate::support::text::{shortened, shown_path};
use crate::support::{time, Result};

const FOR_A_STORED_CASE: f64 = 3.0;
const FOR_THE_FIRST_ROUND: f64 = 10.0;
/// The seconds that a reference gets, beyond three times its quickest run.
const FOR_A_SMALL_ROUND: f64 = 1.0;
const FOR_A_LARGE_ROUND: f64 = 3.0;
/// Beyond this, its answer to a small round is late.
const PROMPT_SECONDS: f64 = 0.1;

/// What the reference makes of an input.
#[derive(PartialEq)]
pub enum Expected {
    Answered(String),
    /// There is no reference.
    Unknown,
    /// The input is too much for its time, its memory or its stack.
    Slow,
    /// With the cause.
    Crashed(String),
    /// With the limit of the statement that the input breaks.
    Invalid(String),
}

/// An input as a case, which has an answer file if the reference has answered.
pub struct Trial {
    pub input: String,
    pub expected: Expected,
    pub case: Case,
    _files: [Temporary; 2],
}

impl Trial {
    pub fn answer(&self) -> Option<&str> {
        match &self.expected {
            Expected::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    /// Whether the input is invalid, or the reference crashes on it.
    pub fn is_refused(&self) -> bool {
        matches!(self.expected, Expected::Crashed(_) | Expected::Invalid(_))
    }

    /// The input of the round and why it is refused, if it is.
    pub fn refusal(&self, round: Round) -> Option<String> {
        let (Expected::Crashed(cause) | Expected::Invalid(cause)) = &self.expected else {
            return None;
        };
        let input = shortened(&self.input, 2000);
        let (size, seed) = (round.size_word(), round.seed);
        Some(format!("at size {size}, seed {seed} gives this input:\n{input}{cause}"))
    }
}

pub enum Answers {
    /// Only crashes, time and memory can be judged.
    Unknown,
    BuiltIn(builtin::Reference),
    Program(Box<Reference>),
}

/// A user's reference, which may be a brute force.
pub struct Reference {
    host: Host,
    slow: SlowInputs,
    /// The seconds of its quickest run.
    quickest: Option<f64>,
    /// What it last ran out of.
    shortage: &'static str,
}

impl Answers {
    pub fn of(problem: &Problem) -> Result<Self> {
        let file = match problem.reference()? {
            None => return Ok(Self::Unknown),
            Some(Provider::BuiltIn(reference)) => return Ok(Self::BuiltIn(reference)),
            Some(Provider::Program(file)) => file,
        };
        let name = shown_path(&file);
        let program = languages::build(&[file], problem.form, None)?;
        if problem.form.has_args_cases() && program.form.is_stdin() {
            return Err(format!("the reference {name} has no fitting solution function").into());
        }
        Ok(Self::program(Host::new(program)))
    }

    fn program(host: Host) -> Self {
        Self::Program(Box::new(Reference {
            host,
            slow: SlowInputs::default(),
            quickest: None,
            shortage: "is too slow",
        }))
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

    /// Refuses a reference that is the candidate itself, or that fails one of these stored cases.
    pub fn check(&mut self, candidate: Judge, cases: &[Case]) -> Result<()> {
        let Self::Program(reference) = self else { return Ok(()) };
        let program = reference.host.program.clone();
        let name = shown_path(&program.sources[0].path);
        if candidate
            .program
            .sources
            .first()
            .is_some_and(|own| files::is_same(&own.path, &program.sources[0].path))
        {
            return Err(format!("the reference {name} is the solution itself").into());
        }
        let limits = Limits { seconds: time::limit(FOR_A_STORED_CASE), ..Limits::default() };
        let judge = Judge { program: &program, limits, ..candidate };
        for case in cases.iter().filter(|case| judge.problem.suits_others(case, program.form)) {
            let Some(outcome) = judge.failure(&mut reference.host, case)? else { continue };
            if outcome.shortage().is_none() {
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
            Self::BuiltIn(reference) => within_limits(reference(input)),
            Self::Program(reference) => reference.answer(problem, &case, input, round)?,
        };
        if let Expected::Answered(answer) = &expected {
            files::write(&case.answer, answer)?;
        }
        Ok(Trial { input: input.into(), expected, case, _files })
    }

    /// Whether the reference gives the trial's answer in a fresh process too, where no earlier round
    /// has left state. If not, it gets one for each input from now on.
    pub fn confirm(&mut self, problem: &Problem, trial: &Trial) -> Result<bool> {
        let Self::Program(reference) = self else { return Ok(true) };
        if trial.answer().is_none() || !reference.host.shares_a_process() {
            return Ok(true);
        }
        let mut fresh = Host::new(reference.host.program.clone());
        fresh.stop_sharing();
        let again = Self::program(fresh).trial(problem, &trial.input, Round::sized(0, FULL))?;
        if again.expected == trial.expected {
            return Ok(true);
        }
        warn("the reference answers otherwise where rounds share a process, so it now gets one for each");
        reference.host.stop_sharing();
        Ok(false)
    }
}

fn within_limits(answer: Result<String>) -> Expected {
    match answer {
        Ok(answer) => Expected::Answered(answer),
        Err(rule) => Expected::Invalid(format!("it is outside the statement's limits: {rule}")),
    }
}

impl Reference {
    /// `case` holds `input`, and has no answer yet.
    fn answer(
        &mut self,
        problem: &Problem,
        case: &Case,
        input: &str,
        round: Round,
    ) -> Result<Expected> {
        // A script holds its own answers, and User Code is held to those whatever the reference says.
        let is_script = matches!(problem.form, Form::ParkingCalls);
        let scores =
            match is_script.then(|| problem.true_answer(input)).flatten().map(within_limits) {
                Some(Expected::Answered(scores)) => Some(scores),
                Some(invalid) => return Ok(invalid),
                None => None,
            };
        if let Some(scores) = &scores {
            files::write(&case.answer, scores)?;
        }
        let hardness = Hardness::of(input);
        if self.slow.rule_out(hardness, !round.is_large()) {
            return Ok(scores.map_or(Expected::Slow, Expected::Answered));
        }
        let (outcome, limits) = self.run(problem, case, hardness, round)?;
        if let Some(shortage) = outcome.shortage() {
            self.shortage = shortage;
            self.slow.add_unanswered(hardness);
            return Ok(scores.map_or(Expected::Slow, Expected::Answered));
        }
        let answer = match outcome.verdict() {
            Verdict::Accepted => Some(scores.unwrap_or_default()),
            Verdict::WrongAnswer => stored_answer(problem, &outcome).ok(),
            _ => None,
        };
        if let Some(answer) = answer {
            return Ok(Expected::Answered(answer));
        }
        let program = &self.host.program;
        let cause = Judge { problem, program, checker: None, limits }.explain(case, &outcome)?;
        let name = shown_path(&program.sources[0].path);
        Ok(Expected::Crashed(format!("the reference {name} fails:\n{}", cause.join("\n"))))
    }

    fn run(
        &mut self,
        problem: &Problem,
        case: &Case,
        hardness: Hardness,
        round: Round,
    ) -> Result<(Outcome, Limits)> {
        let seconds = match self.quickest {
            None => problem.settings.limits().seconds.max(time::limit(FOR_THE_FIRST_ROUND)),
            Some(quickest) if round.is_large() => time::limit(FOR_A_LARGE_ROUND) + 3.0 * quickest,
            Some(quickest) => time::limit(FOR_A_SMALL_ROUND) + 3.0 * quickest,
        };
        let limits = Limits { seconds, ..Limits::default().for_any_answer() };
        let has_start_up = self.host.is_cold() && self.host.shares_a_process();
        let test = Judge { problem, program: &self.host.program, checker: None, limits }
            .translate(case)?;
        let run = self.host.run_and_confirm_crash(&test.input, &[], limits)?;
        let taken = run.elapsed.as_secs_f64() - run.seconds_waited;
        let judge = Judge { problem, program: &self.host.program, checker: None, limits };
        let outcome = judge.grade(case, test, run)?;
        if matches!(outcome.verdict(), Verdict::Accepted | Verdict::WrongAnswer) {
            let quickest = self.quickest.map_or(taken, |quickest| quickest.min(taken));
            match taken > PROMPT_SECONDS + 3.0 * quickest {
                _ if has_start_up => {}
                true => self.slow.add_late(hardness),
                false => self.slow.add_prompt(hardness),
            }
            self.quickest = Some(quickest);
        }
        Ok((outcome, limits))
    }
}

/// What the reference gave, as a case's `.out`.
fn stored_answer(problem: &Problem, outcome: &Outcome) -> Result<String> {
    let answer = String::from_utf8_lossy(&outcome.stored_answer()?).to_string();
    // That it returns 4.0 for 4 must not loosen a problem whose stored answers are all whole.
    if problem.has_decimals == Some(false) && answer.contains(['.', 'e']) {
        return Ok(value::lines(&[Value::parse(&answer)?.with_integers()]));
    }
    Ok(answer)
}
