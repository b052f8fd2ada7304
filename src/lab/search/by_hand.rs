//! Single inputs beside the rounds: the last counterexample, and a few to check by hand.

use super::rounds::{Counterexample, Search};
use super::runner::Examined;
use crate::data::round::{Round, DEFAULT_SEED};
use crate::judge::Verdict;
use crate::support::Result;

const SHOWN: usize = 5;
/// The edges, as shapes of a size. Then come ordinary inputs of these sizes.
const EDGES: [(&str, u32); 3] = [("lowest", 1), ("highest", 2), ("zigzag", 4)];
const SIZES: [u32; 12] = [1, 2, 3, 4, 5, 6, 3, 4, 5, 6, 8, 8];

impl Search<'_> {
    /// How the candidate fails the problem's last counterexample, if it does.
    pub fn meet_last_counterexample(&mut self) -> Result<Option<Counterexample>> {
        let problem = self.runner.judge.problem;
        let Some(input) = problem.last_counterexample_of(&self.inputs.fingerprint()) else {
            return Ok(None);
        };
        let trial = self.answers.single_trial(problem, &input)?;
        if trial.is_refused() {
            return Ok(None);
        }
        Ok(match self.runner.examine(&trial.case, true)? {
            Examined::Failed(mut failure) => {
                failure.is_repeatable = self.runner.repeats(&trial.case, &failure)?;
                Some(Counterexample { trial, failure })
            }
            Examined::Passed(_) => None,
        })
    }

    /// Small and unlike inputs, edges first, each with the candidate's answer.
    pub fn samples(&mut self) -> Result<Vec<String>> {
        let has_shape = |(shape, _): &(&str, u32)| self.inputs.shapes().contains(shape);
        let edge = |(shape, size)| self.inputs.resized(Round::shaped(DEFAULT_SEED, shape), size);
        let ordinary = (DEFAULT_SEED..).zip(SIZES).map(|(seed, size)| Round::sized(seed, size));
        let rounds: Vec<_> =
            EDGES.into_iter().filter(has_shape).filter_map(edge).chain(ordinary).collect();
        let (mut lines, mut inputs) = (Vec::new(), Vec::new());
        for round in rounds {
            let drawn = if lines.len() < SHOWN { self.inputs.draw(round)? } else { None };
            let Some(sample) = drawn.filter(|sample| !inputs.contains(&sample.input)) else {
                continue;
            };
            let trial = self.answers.trial(self.runner.judge.problem, &sample.input, round)?;
            let outcome = self.runner.run_in_fresh_process(&trial.case)?;
            if outcome.verdict() == Verdict::Accepted {
                lines.extend(self.runner.judge.show_briefly(&outcome)?);
            }
            inputs.push(sample.input);
        }
        Ok(lines)
    }
}
