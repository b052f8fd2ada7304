//! Where the right answer to a generated input comes from.

use super::slow_inputs::{Hardness, SlowInputs};
use crate::data::form::Form;
use crate::data::value::{self, Value};
use crate::judge::{is_too_deep, Judge, Outcome, Verdict};
use crate::languages::{self, Host, Program};
use crate::problems::builtin;
use crate::problems::cases::Case;
use crate::problems::inputs::Inputs;
use crate::problems::problem::{Problem, Source};
use crate::process::Limits;
use crate::support::files::{self, Temporary};
use crate::support::terminal::warn;
use crate::support::text::shown_path;
use crate::support::{scaled, Result};

const FOR_A_STORED_CASE: f64 = 3.0;
const SMALL_CASE_BYTES: u64 = 2000;
/// The seconds that a reference gets, beyond three times its quickest run.
const FOR_A_SMALL_ROUND: f64 = 1.0;
const FOR_A_LARGE_ROUND: f64 = 3.0;
/// Beyond this, its answer to a small round is late.
const PROMPT_SECONDS: f64 = 0.1;

/// An input as a case, with its answer if that is known.
pub struct Trial {
    pub input: String,
    pub answer: Option<String>,
    pub case: Case,
    _files: [Temporary; 2],
}

/// Why an input is no trial: it breaks a limit, or the reference fails on it.
pub struct Refusal(pub String);

/// How long an answer is worth waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    SmallRound,
    LargeRound,
}

type Answer = std::result::Result<Option<String>, Refusal>;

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
    /// Whether inputs may break the statement, which is then the likelier cause of a crash.
    gets_doubtful_inputs: bool,
}

impl Answers {
    pub fn of(problem: &Problem, inputs: &Inputs) -> Result<Self> {
        let file = match problem.reference()? {
            None => return Ok(Self::Unknown),
            Some(Source::BuiltIn(reference)) => return Ok(Self::BuiltIn(reference)),
            Some(Source::Program(file)) => file,
        };
        let name = shown_path(&file);
        let program = languages::build(&[file], problem.form, None)?;
        if problem.form.has_args_cases() && program.form.is_stdin() {
            return Err(format!("the reference {name} has no fitting solution function").into());
        }
        Ok(Self::program(Host::new(program), !inputs.doubts().is_empty()))
    }

    fn program(host: Host, gets_doubtful_inputs: bool) -> Self {
        Self::Program(Box::new(Reference {
            host,
            slow: SlowInputs::default(),
            quickest: None,
            gets_doubtful_inputs,
        }))
    }

    pub fn are_known(&self) -> bool {
        !matches!(self, Self::Unknown)
    }

    /// The reference, if it is a program that can be timed.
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
        let limits = Limits { seconds: scaled(FOR_A_STORED_CASE), ..Limits::default() };
        let judge = Judge { program: &program, limits, ..candidate };
        for case in cases.iter().filter(|case| judge.problem.suits_others(case, program.form)) {
            let Some(outcome) = judge.failure(&mut reference.host, case)? else { continue };
            // A brute force may well run out of time, or of memory or stack on a large case.
            let is_excused = match outcome.verdict() {
                Verdict::WrongAnswer => false,
                Verdict::RuntimeError => files::size(&case.input) > SMALL_CASE_BYTES,
                _ => true,
            };
            if !is_excused {
                let lines = [judge.show_input(case, &outcome)?, judge.explain(case, &outcome)?];
                let label = judge.problem.label(case);
                let lines = lines.concat().join("\n    ");
                return Err(format!("the reference {name} fails {label}:\n    {lines}").into());
            }
        }
        Ok(())
    }

    pub fn trial(
        &mut self,
        problem: &Problem,
        input: &str,
        patience: Patience,
    ) -> Result<std::result::Result<Trial, Refusal>> {
        let (case, _files) = Case::temporary(problem.form, input)?;
        let answer = match self {
            Self::Unknown => Ok(None),
            Self::BuiltIn(reference) => within_limits(reference(input)),
            Self::Program(reference) => reference.answer(problem, &case, input, patience)?,
        };
        if let Ok(Some(answer)) = &answer {
            files::write(&case.answer, answer)?;
        }
        Ok(answer.map(|answer| Trial { input: input.into(), answer, case, _files }))
    }

    /// Whether the reference gives the trial's answer in a fresh process too, where no earlier round
    /// has left state. If not, it gets one for each input from now on.
    pub fn confirm(&mut self, problem: &Problem, trial: &Trial) -> Result<bool> {
        let Self::Program(reference) = self else { return Ok(true) };
        if trial.answer.is_none() || !reference.host.shares_a_process() {
            return Ok(true);
        }
        let mut fresh = Host::new(reference.host.program.clone());
        fresh.stop_sharing();
        let again =
            Self::program(fresh, false).trial(problem, &trial.input, Patience::LargeRound)?;
        if again.is_ok_and(|again| again.answer == trial.answer) {
            return Ok(true);
        }
        warn("the reference answers otherwise where rounds share a process, so it now gets one for each");
        reference.host.stop_sharing();
        Ok(false)
    }
}

fn within_limits(answer: Result<String>) -> Answer {
    answer
        .map(Some)
        .map_err(|rule| Refusal(format!("it is outside the statement's limits: {rule}")))
}

impl Reference {
    /// `case` holds `input`, and has no answer yet.
    fn answer(
        &mut self,
        problem: &Problem,
        case: &Case,
        input: &str,
        patience: Patience,
    ) -> Result<Answer> {
        // A script holds its own answers, and User Code is held to those whatever the reference says.
        let is_script = matches!(problem.form, Form::ParkingCalls);
        let scores = if is_script { problem.true_answer(input) } else { None };
        let scores = match scores.map_or(Ok(None), within_limits) {
            Ok(scores) => scores,
            refusal => return Ok(refusal),
        };
        if let Some(scores) = &scores {
            files::write(&case.answer, scores)?;
        }
        let hardness = Hardness::of(input);
        if self.slow.rule_out(hardness, patience == Patience::SmallRound) {
            return Ok(Ok(scores));
        }
        let (outcome, limits) = self.run(problem, case, hardness, patience)?;
        let is_overtaxed = match outcome.verdict() {
            Verdict::Accepted => return Ok(Ok(Some(scores.unwrap_or_default()))),
            Verdict::WrongAnswer => match stored_answer(problem, &outcome) {
                Ok(answer) => return Ok(Ok(Some(answer))),
                Err(_) => false,
            },
            Verdict::RuntimeError => {
                (hardness.is_long() && !self.gets_doubtful_inputs) || is_too_deep(&outcome.run)
            }
            _ => true,
        };
        if is_overtaxed {
            self.slow.add_unanswered(hardness);
            return Ok(Ok(scores));
        }
        let program = &self.host.program;
        let cause = Judge { problem, program, checker: None, limits }.explain(case, &outcome)?;
        let name = shown_path(&program.sources[0].path);
        Ok(Err(Refusal(format!("the reference {name} fails:\n{}", cause.join("\n")))))
    }

    fn run(
        &mut self,
        problem: &Problem,
        case: &Case,
        hardness: Hardness,
        patience: Patience,
    ) -> Result<(Outcome, Limits)> {
        let seconds = match (self.quickest, patience) {
            (None, _) => problem.settings.limits().seconds.max(Limits::default().seconds),
            (Some(quickest), Patience::SmallRound) => FOR_A_SMALL_ROUND + 3.0 * quickest,
            (Some(quickest), Patience::LargeRound) => FOR_A_LARGE_ROUND + 3.0 * quickest,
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
    match problem.has_decimals {
        // Whether it returns 4 or 4.0 must not decide how closely that has to be met.
        Some(wanted) if wanted || answer.contains(['.', 'e']) => {
            Ok(value::lines(&[Value::parse(&answer)?.with_decimals(wanted)]))
        }
        _ => Ok(answer),
    }
}
