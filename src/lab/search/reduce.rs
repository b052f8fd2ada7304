//! From the first failure to a small one: down the ladder of sizes, and then through the draws.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::answers::Trial;
use super::growth::STEPS;
use super::rounds::{Counterexample, Search};
use super::runner::Failure;
use crate::data::round::{seeds, Round, TINY};
use crate::data::shrink::Sample;
use crate::judge::Verdict;
use crate::support::terminal::progress;
use crate::support::Result;

/// The longest that shrinking, and confirming its result, may each take.
const SHRINKING: Duration = Duration::from_secs(10);
/// How long to look for a wrong answer in place of a crash.
const SEEKING: Duration = Duration::from_secs(3);
/// How many of the smallest failing inputs are kept for confirming.
const KEPT: usize = 16;

/// What a smaller input must give to count as the same failure.
#[derive(Clone, Copy)]
struct Goal {
    verdict: Verdict,
    seconds: f64,
    /// An input on which the reference hangs too is no smaller case of one that it answers.
    needs_answer: bool,
}

impl Search<'_> {
    pub(super) fn reduce(&mut self, found: Counterexample) -> Result<Counterexample> {
        let mut found = self.rather_a_wrong_answer(found)?;
        found.failure = self.runner.repeated(&found.trial.case, found.failure)?;
        if !found.failure.is_repeatable {
            return Ok(found);
        }
        let verdict = found.failure.outcome.verdict();
        // Waiting out the whole limit for each hang would leave time for only a few attempts.
        let seconds = match verdict {
            Verdict::TimeLimit => 0.25 + 2.0 * self.runner.start_up(),
            _ => 1.0 + 3.0 * found.failure.outcome.run.elapsed.as_secs_f64(),
        };
        let smaller = if verdict == Verdict::TimeLimit {
            let growth = self.growth(found.round, found.sample.input.len())?;
            found.growth = growth.describe_timeout(&found.sample, self.runner.judge.limits.seconds);
            // A smaller input of a slow program only takes less time, and so passes.
            if growth.is_gradual() {
                return Ok(found);
            }
            growth.too_long.map(|(round, sample, _)| (round, sample))
        } else {
            self.smallest_failing_size(&found, seconds)?
        };
        let smaller = smaller.filter(|(_, sample)| sample.input.len() < found.sample.input.len());
        let mut failing: VecDeque<_> =
            smaller.iter().map(|(_, sample)| sample.input.clone()).collect();
        let (round, sample) = smaller.unwrap_or_else(|| (found.round, found.sample.clone()));
        let goal = Goal { verdict, seconds, needs_answer: found.trial.answer().is_some() };
        self.shrink(round, sample, goal, &mut failing)?;
        Ok(match self.confirm_smallest(found.round, failing)? {
            Some((trial, failure)) => Counterexample { trial, failure, growth: None, ..found },
            None => found,
        })
    }

    /// A crash on a doubtful input is often the input's fault, so a wrong answer is better evidence.
    fn rather_a_wrong_answer(&mut self, found: Counterexample) -> Result<Counterexample> {
        let is_crash = found.failure.outcome.verdict() == Verdict::RuntimeError;
        if !is_crash || !self.inputs.is_doubtful() || !self.answers.are_known() {
            return Ok(found);
        }
        let problem = self.runner.judge.problem;
        let deadline = Instant::now() + SEEKING;
        for seed in seeds(found.round.seed).take(1000).take_while(|_| Instant::now() < deadline) {
            let round = Round::sized(seed, TINY);
            let Some(sample) = self.inputs.draw(round)? else { continue };
            let trial = self.answers.trial(problem, &sample.input, round)?;
            if !trial.is_refused()
                && self.runner.run_in_shared_process(&trial.case, 1.0)? == Verdict::WrongAnswer
            {
                return Ok(self.play(round, None)?.unwrap_or(found));
            }
        }
        Ok(found)
    }

    /// The same round at the smallest step at which it fails in the same way.
    fn smallest_failing_size(
        &mut self,
        found: &Counterexample,
        seconds: f64,
    ) -> Result<Option<(Round, Sample)>> {
        let problem = self.runner.judge.problem;
        for size in STEPS.into_iter().take_while(|&size| size < found.round.size) {
            let Some(round) = self.inputs.resized(found.round, size) else { break };
            let Some(sample) = self.inputs.draw(round)? else { continue };
            if sample.input.len() >= found.sample.input.len() {
                break;
            }
            progress(&format!("shrinking, at size {size}"));
            let trial = self.answers.trial(problem, &sample.input, round)?;
            if !trial.is_refused()
                && self.runner.run_in_shared_process(&trial.case, seconds)?
                    == found.failure.outcome.verdict()
            {
                return Ok(Some((round, sample)));
            }
        }
        Ok(None)
    }

    /// Adds ever smaller inputs to `failing`, which meet the goal.
    fn shrink(
        &mut self,
        round: Round,
        sample: Sample,
        goal: Goal,
        failing: &mut VecDeque<String>,
    ) -> Result<()> {
        let Self { inputs, answers, runner, .. } = self;
        let problem = runner.judge.problem;
        inputs.shrink(round, sample, Instant::now() + SHRINKING, |input| {
            progress(&format!("shrinking, at {} bytes", input.len()));
            let trial = answers.trial(problem, input, round)?;
            let fails = !trial.is_refused()
                && (trial.answer().is_some() || !goal.needs_answer)
                && runner.run_in_shared_process(&trial.case, goal.seconds)? == goal.verdict;
            if fails {
                failing.push_back(trial.input);
            }
            // The first stays, as it is the likeliest to be confirmed.
            if failing.len() > KEPT {
                failing.remove(1);
            }
            Ok(fails)
        })
    }

    /// The smallest may fail only in the shared process or in the short time. Then a larger one is taken.
    fn confirm_smallest(
        &mut self,
        round: Round,
        failing: VecDeque<String>,
    ) -> Result<Option<(Trial, Failure)>> {
        let problem = self.runner.judge.problem;
        let deadline = Instant::now() + SHRINKING;
        for input in failing.iter().rev().take_while(|_| Instant::now() < deadline) {
            let trial = self.answers.trial(problem, input, round)?;
            if trial.is_refused() {
                continue;
            }
            let outcome = self.runner.run_in_fresh_process(&trial.case)?;
            if outcome.verdict() != Verdict::Accepted && self.answers.confirm(problem, &trial)? {
                let failure = Failure { outcome, is_repeatable: true };
                let failure = self.runner.repeated(&trial.case, failure)?;
                return Ok(Some((trial, failure)));
            }
        }
        Ok(None)
    }
}
