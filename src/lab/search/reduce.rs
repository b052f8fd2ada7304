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
/// How long, and in how many rounds, to look for a more convincing failure.
const SEEKING: Duration = Duration::from_secs(3);
const SEEKING_ROUNDS: usize = 1000;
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
        let mut found = self.most_convincing(found)?;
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

    /// How easily a failure is put down to its input: by the guesses that it breaks, first those that the
    /// page may speak of. On such an input, a crash says less than a wrong answer.
    fn weakness(&self, input: &str, verdict: Verdict) -> (usize, usize, bool) {
        let broken = self.guesses.broken_by(input);
        let spoken = broken.iter().filter(|guess| guess.sentence.is_some()).count();
        let is_doubtful = self.inputs.is_doubtful() || !broken.is_empty();
        (
            spoken,
            broken.len(),
            verdict == Verdict::RuntimeError && is_doubtful && self.answers.are_known(),
        )
    }

    /// Looks for a failure with less weakness, among small rounds and rounds like the failed one.
    fn most_convincing(&mut self, mut found: Counterexample) -> Result<Counterexample> {
        let problem = self.runner.judge.problem;
        let first = found.round;
        let mut weakness = self.weakness(&found.trial.input, found.failure.outcome.verdict());
        let deadline = Instant::now() + SEEKING;
        let sizes =
            [Round::sized(0, TINY), first, Round::sized(0, TINY), Round::sized(0, 4 * TINY)];
        for (seed, size) in seeds(first.seed).zip(sizes.into_iter().cycle()).take(SEEKING_ROUNDS) {
            if weakness == (0, 0, false)
                || found.failure.outcome.verdict() == Verdict::TimeLimit
                || Instant::now() > deadline
            {
                break;
            }
            let round = Round { seed, ..size };
            let Some(sample) = self.inputs.draw(round)? else { continue };
            if self.weakness(&sample.input, Verdict::WrongAnswer) >= weakness {
                continue;
            }
            let trial = self.answers.trial(problem, &sample.input, round)?;
            let verdict = if trial.is_refused() {
                Verdict::Accepted
            } else {
                self.runner.run_in_shared_process(&trial.case, 1.0)?
            };
            if !matches!(verdict, Verdict::Accepted | Verdict::TimeLimit)
                && self.weakness(&sample.input, verdict) < weakness
            {
                found = self.play(round, None)?.unwrap_or(found);
                weakness = self.weakness(&found.trial.input, found.failure.outcome.verdict());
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
        let Self { inputs, guesses, answers, runner, .. } = self;
        let broken = |input: &str| {
            Vec::from_iter(guesses.broken_by(input).iter().map(|guess| guess.broken.clone()))
        };
        let mut may_break = broken(&sample.input);
        let problem = runner.judge.problem;
        inputs.shrink(round, sample, Instant::now() + SHRINKING, |input| {
            progress(&format!("shrinking, at {} bytes", input.len()));
            // A guess that is kept stays kept.
            let breaks = broken(input);
            if !breaks.iter().all(|guess| may_break.contains(guess)) {
                return Ok(false);
            }
            let trial = answers.trial(problem, input, round)?;
            let fails = !trial.is_refused()
                && (trial.answer().is_some() || !goal.needs_answer)
                && runner.run_in_shared_process(&trial.case, goal.seconds)? == goal.verdict;
            if fails {
                failing.push_back(trial.input);
                may_break = breaks;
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
