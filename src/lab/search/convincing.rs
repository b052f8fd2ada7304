//! From a failure that may be due to its input to one that more surely is not.

use std::time::{Duration, Instant};

use super::rounds::{Finding, Search};
use crate::data::round::{seeds, Round, TINY};
use crate::judge::Verdict;
use crate::support::Result;

/// How long, and in how many rounds, to look for it.
const SEEKING: Duration = Duration::from_secs(3);
const SEEKING_ROUNDS: usize = 1000;

/// How easily a failure is put down to its input. An earlier field counts more.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Weakness {
    /// The guesses that it breaks and that the page may speak of, and all that it breaks.
    spoken_guesses: usize,
    guesses: usize,
    /// On an input that may be invalid, a crash says less than a wrong answer.
    is_doubtful_crash: bool,
}

impl Search<'_> {
    /// Tries small rounds, and rounds like the failed one.
    pub(super) fn most_convincing(&mut self, mut found: Finding) -> Result<Finding> {
        let deadline = Instant::now() + SEEKING;
        let sizes =
            [Round::sized(0, TINY), found.round, Round::sized(0, TINY), Round::sized(0, 4 * TINY)];
        let mut weakness = self.weakness_of(&found);
        for (seed, size) in
            seeds(found.round.seed).zip(sizes.into_iter().cycle()).take(SEEKING_ROUNDS)
        {
            let is_final = weakness == Weakness::default()
                || found.counterexample.verdict() == Verdict::TimeLimit;
            if is_final || Instant::now() > deadline {
                break;
            }
            let round = Round { seed, ..size };
            if self.fails_more_convincingly(round, weakness)? {
                found = self.play(round, None)?.unwrap_or(found);
                weakness = self.weakness_of(&found);
            }
        }
        Ok(found)
    }

    fn fails_more_convincingly(&mut self, round: Round, than: Weakness) -> Result<bool> {
        let Some(sample) = self.inputs.draw(round)? else { return Ok(false) };
        if self.weakness(&sample.input, Verdict::WrongAnswer) >= than {
            return Ok(false);
        }
        let trial = self.answers.trial(self.runner.judge.problem, &sample.input, round)?;
        if trial.is_refused() {
            return Ok(false);
        }
        Ok(match self.runner.run_in_shared_process(&trial.case, 1.0)? {
            Verdict::Accepted | Verdict::TimeLimit => false,
            verdict => self.weakness(&sample.input, verdict) < than,
        })
    }

    fn weakness_of(&self, Finding { counterexample, .. }: &Finding) -> Weakness {
        self.weakness(&counterexample.trial.input, counterexample.verdict())
    }

    fn weakness(&self, input: &str, verdict: Verdict) -> Weakness {
        let broken = self.inputs.guesses().broken_by(input);
        let is_crash = verdict == Verdict::RuntimeError && self.answers.are_known();
        Weakness {
            spoken_guesses: broken.iter().filter(|guess| guess.sentence.is_some()).count(),
            guesses: broken.len(),
            is_doubtful_crash: is_crash && (self.inputs.is_doubtful() || !broken.is_empty()),
        }
    }
}
