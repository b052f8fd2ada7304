//! A user's reference, which may be a brute force. It is asked only about what it can answer in
//! time.

use super::slow_inputs::{Hardness, SlowInputs};
use super::trial::Expected;
use crate::data::form::Form;
use crate::data::round::Round;
use crate::data::value::{self, Value};
use crate::judge::{Judge, Outcome, Verdict};
use crate::languages::Host;
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::process::Limits;
use crate::support::text::shown_path;
use crate::support::{time, Result};

const FOR_THE_FIRST_ROUND: f64 = 10.0;
/// The seconds that a reference gets, beyond three times its quickest run.
const FOR_A_SMALL_ROUND: f64 = 1.0;
pub const FOR_A_LARGE_ROUND: f64 = 3.0;
/// Beyond this, its answer to a small round is late.
const PROMPT_SECONDS: f64 = 0.1;

pub struct Reference {
    pub host: Host,
    slow: SlowInputs,
    /// The seconds of its quickest run.
    quickest: Option<f64>,
    /// What it last ran out of.
    pub shortage: &'static str,
}

impl Reference {
    pub fn new(host: Host) -> Self {
        Self { host, slow: SlowInputs::default(), quickest: None, shortage: "is too slow" }
    }

    /// `case` holds `input`, and has no answer yet.
    pub fn answer(
        &mut self,
        problem: &Problem,
        case: &Case,
        input: &str,
        round: Round,
    ) -> Result<Expected> {
        let is_script = matches!(problem.form, Form::ParkingCalls);
        match is_script.then(|| problem.true_answer(input)).flatten().map(Expected::of_builtin) {
            Some(Expected::Answered(scores)) => self.answer_script(problem, input, &scores, round),
            Some(invalid) => Ok(invalid),
            None => self.ask(problem, case, input, "", round),
        }
    }

    /// A script holds its own answers, and User Code is held to those unless the reference differs.
    fn answer_script(
        &mut self,
        problem: &Problem,
        script: &str,
        scores: &str,
        round: Round,
    ) -> Result<Expected> {
        let (case, _files) = problem.temporary_case(script)?;
        Ok(match self.ask(problem, &case, script, scores, round)? {
            Expected::Slow => Expected::Answered(scores.into()),
            expected => expected,
        })
    }

    /// `known` is the case's answer, which is empty unless it is a script.
    fn ask(
        &mut self,
        problem: &Problem,
        case: &Case,
        input: &str,
        known: &str,
        round: Round,
    ) -> Result<Expected> {
        let hardness = Hardness::of(input);
        if self.slow.rule_out(hardness, !round.is_large()) {
            return Ok(Expected::Slow);
        }
        let (outcome, limits) = self.run(problem, case, hardness, round)?;
        if let Some(shortage) = outcome.shortage() {
            self.shortage = shortage;
            self.slow.add_unanswered(hardness);
            return Ok(Expected::Slow);
        }
        let answer = match outcome.verdict() {
            Verdict::Accepted => Some(known.into()),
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
