//! From the first failure to a small one: down the ladder of sizes, and then through the draws.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::growth::STEPS;
use super::rounds::{Counterexample, Finding, Search};
use super::runner::Failure;
use crate::data::round::Round;
use crate::data::shrink::Sample;
use crate::judge::Verdict;
use crate::support::terminal::progress;
use crate::support::Result;

/// The longest that shrinking, and confirming its result, may each take.
const SHRINKING: Duration = Duration::from_secs(10);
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
    pub(super) fn reduce(&mut self, mut found: Finding) -> Result<Finding> {
        let Counterexample { trial, failure } = &mut found.counterexample;
        failure.is_repeatable = self.runner.repeats(&trial.case, failure)?;
        if !failure.is_repeatable {
            return Ok(found);
        }
        let goal = self.goal(&found.counterexample);
        let smaller = if goal.verdict == Verdict::TimeLimit {
            let growth = self.growth(found.round, found.sample.input.len())?;
            found.growth = growth.describe_timeout(&found.sample, self.runner.judge.limits.seconds);
            // A smaller input of a slow program only takes less time, and so passes.
            if growth.is_gradual() {
                return Ok(found);
            }
            growth.too_long.map(|stopped| (stopped.round, stopped.sample))
        } else {
            self.smallest_failing_size(&found, goal)?
        };
        let smaller = smaller.filter(|(_, sample)| sample.input.len() < found.sample.input.len());
        let mut failing: VecDeque<_> =
            smaller.iter().map(|(_, sample)| sample.input.clone()).collect();
        let (round, sample) = smaller.unwrap_or_else(|| (found.round, found.sample.clone()));
        self.shrink(round, sample, goal, &mut failing)?;
        Ok(match self.confirm_smallest(found.round, failing)? {
            Some(counterexample) => Finding { counterexample, growth: None, ..found },
            None => found,
        })
    }

    fn goal(&self, first: &Counterexample) -> Goal {
        // Waiting out the whole limit for each hang would leave time for only a few attempts.
        let seconds = match first.verdict() {
            Verdict::TimeLimit => 0.25 + 2.0 * self.runner.start_up(),
            _ => 1.0 + 3.0 * first.failure.outcome.run.elapsed.as_secs_f64(),
        };
        Goal { verdict: first.verdict(), seconds, needs_answer: first.trial.answer().is_some() }
    }

    /// The same round at the smallest step at which it fails in the same way.
    fn smallest_failing_size(
        &mut self,
        found: &Finding,
        goal: Goal,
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
                && self.runner.run_in_shared_process(&trial.case, goal.seconds)? == goal.verdict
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

    /// The smallest may fail only in the shared process or in the short time. Then a larger one is
    /// taken.
    fn confirm_smallest(
        &mut self,
        round: Round,
        failing: VecDeque<String>,
    ) -> Result<Option<Counterexample>> {
        let problem = self.runner.judge.problem;
        let deadline = Instant::now() + SHRINKING;
        for input in failing.iter().rev().take_while(|_| Instant::now() < deadline) {
            let trial = self.answers.trial(problem, input, round)?;
            if trial.is_refused() {
                continue;
            }
            let outcome = self.runner.run_in_fresh_process(&trial.case)?;
            if outcome.verdict() != Verdict::Accepted && self.answers.confirm(problem, &trial)? {
                let mut failure = Failure { outcome, is_repeatable: true };
                failure.is_repeatable = self.runner.repeats(&trial.case, &failure)?;
                return Ok(Some(Counterexample { trial, failure }));
            }
        }
        Ok(None)
    }
}
