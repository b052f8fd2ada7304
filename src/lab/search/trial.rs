//! The candidate on one random input: quickly in its host, or for certain in a process of its own.

use super::answers::{Answer, Answers};
use crate::judge::{Judge, Outcome, Verdict};
use crate::languages::Host;
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::process::Limits;
use crate::support::files::{self, Temporary};
use crate::support::terminal::warn;
use crate::support::Result;

/// An input with its answer, as a case.
pub struct Trial {
    pub input: String,
    pub answer: String,
    pub case: Case,
    _files: [Temporary; 2],
}

pub struct Examiner<'a> {
    pub judge: Judge<'a>,
    pub answers: Answers,
    pub host: Host,
}

impl Examiner<'_> {
    pub fn has_reference(&self) -> bool {
        !matches!(self.answers, Answers::Unknown)
    }

    /// The inner error is why the reference gives no answer.
    pub fn trial(&mut self, input: &str) -> Result<std::result::Result<Trial, String>> {
        self.trial_by(Answers::answer, input)
    }

    /// Whether the reference gives the same answer in a process of its own. If not, it gets one for
    /// each input from now on.
    pub fn confirms(&mut self, trial: &Trial) -> Result<bool> {
        let again = self.trial_by(Answers::confirmed_answer, &trial.input)?;
        if again.is_ok_and(|again| again.answer == trial.answer) || !self.answers.stop_sharing() {
            return Ok(true);
        }
        warn("the reference answers otherwise where rounds share a process, so it now gets one for each");
        Ok(false)
    }

    fn trial_by(
        &mut self,
        answer: fn(&mut Answers, &Problem, &Case, &str) -> Result<Answer>,
        input: &str,
    ) -> Result<std::result::Result<Trial, String>> {
        let problem = self.judge.problem;
        let (case, _files) = Case::temporary(problem.form, input)?;
        let answer = match answer(&mut self.answers, problem, &case, input)? {
            Ok(answer) => answer,
            Err(cause) => return Ok(Err(cause)),
        };
        if self.has_reference() {
            files::write(&case.answer, &answer)?;
        }
        Ok(Ok(Trial { input: input.into(), answer, case, _files }))
    }

    /// The verdict in the host, and within `seconds`.
    pub fn run_in_shared_process(&mut self, trial: &Trial, seconds: f64) -> Result<Verdict> {
        let seconds = seconds.min(self.judge.limits.seconds);
        let limits = Limits { seconds, excuses_waiting: false, ..self.judge.limits };
        let judge = Judge { limits, ..self.judge };
        let outcome = judge.test_in(&mut self.host, &trial.case)?;
        Ok(self.verdict(&outcome))
    }

    /// The outcome in a process of its own and under the real limits, and whether it is a failure.
    pub fn run_in_fresh_process(&self, trial: &Trial) -> Result<(Outcome, bool)> {
        let outcome = self.judge.test(&trial.case)?;
        let has_failed = self.verdict(&outcome) != Verdict::Accepted;
        Ok((outcome, has_failed))
    }

    fn verdict(&self, outcome: &Outcome) -> Verdict {
        match outcome.verdict() {
            Verdict::WrongAnswer if !self.has_reference() => Verdict::Accepted,
            verdict => verdict,
        }
    }
}
