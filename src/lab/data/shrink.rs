//! Shrinking a failing input, for any problem: delete or lower its draws, and generate again.

use std::collections::HashSet;
use std::time::Instant;

use super::draws::{Draws, Generator};
use crate::support::cache::fingerprint;
use crate::support::Result;

/// An input with the draws that made it.
pub struct Sample {
    pub input: String,
    draws: Draws,
}

impl Sample {
    pub fn new(generator: Generator, mut draws: Draws) -> Self {
        Self { input: generator(&mut draws), draws }
    }

    /// Every step of shrinking lowers this, so shrinking ends.
    fn size(&self) -> (usize, usize, usize, &[u32]) {
        let values = &self.draws.values;
        (self.input.lines().count(), self.input.len(), values.len(), values)
    }
}

struct Shrinker<F> {
    generator: Generator,
    fails: F,
    deadline: Instant,
    best: Sample,
    /// Running the program is the slow part, so no input is judged twice.
    passed: HashSet<String>,
}

/// The smallest input found by the `deadline` that still `fails`.
pub fn shrink(
    generator: Generator,
    best: Sample,
    deadline: Instant,
    fails: impl FnMut(&str) -> Result<bool>,
) -> Result<String> {
    let mut shrinker = Shrinker { generator, fails, deadline, best, passed: HashSet::new() };
    loop {
        let before = shrinker.best.draws.values.clone();
        shrinker.delete_items()?;
        shrinker.lower_draws()?;
        if shrinker.best.draws.values == before {
            return Ok(shrinker.best.input);
        }
    }
}

impl<F: FnMut(&str) -> Result<bool>> Shrinker<F> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Deletes runs of items from each list, long runs first.
    fn delete_items(&mut self) -> Result<()> {
        let mut list = 0;
        while let Some(bounds) = self.best.draws.lists.get(list).filter(|_| self.has_time()) {
            let long_runs = (3..=bounds.len().ilog2()).rev().map(|power| 1 << power);
            for run in long_runs.chain([4, 3, 2, 1]) {
                let mut first = 0;
                while let Some(values) = without_items(&self.best.draws, list, first, run) {
                    if !self.has_time() {
                        return Ok(());
                    } else if !self.attempt(values)? {
                        first += if run > 4 { run } else { 1 };
                    }
                }
            }
            list += 1;
        }
        Ok(())
    }

    /// Lowers each draw: to the smallest values, which are the simplest, or else by bisection.
    fn lower_draws(&mut self) -> Result<()> {
        let mut place = 0;
        while let Some(&value) = self.best.draws.values.get(place).filter(|_| self.has_time()) {
            let (mut low, mut high) = (0, value);
            while low < high && place < self.best.draws.values.len() {
                let mut values = self.best.draws.values.clone();
                let lower = if low < 3 { low } else { low + (high - low) / 2 };
                values[place] = lower;
                match self.attempt(values)? {
                    true => high = lower,
                    false => low = lower + 1,
                }
            }
            place += 1;
        }
        Ok(())
    }

    /// Keeps what `values` generate, if it is smaller and still fails.
    fn attempt(&mut self, values: Vec<u32>) -> Result<bool> {
        let sample = Sample::new(self.generator, self.best.draws.replay(values));
        let name = fingerprint(&sample.input);
        if sample.size() >= self.best.size() || self.passed.contains(&name) {
            return Ok(false);
        }
        let fails = sample.input == self.best.input || (self.fails)(&sample.input)?;
        if fails {
            self.best = sample;
        } else {
            self.passed.insert(name);
        }
        Ok(fails)
    }
}

/// The draws without `run` items of a list, if it has them and may be that short.
fn without_items(draws: &Draws, list: usize, first: usize, run: usize) -> Option<Vec<u32>> {
    let bounds = draws.lists.get(list)?;
    let mut values = draws.values.clone();
    values[bounds[0] - 1] = values[bounds[0] - 1].checked_sub(run as u32)?;
    values.drain(*bounds.get(first)?..*bounds.get(first + run)?);
    Some(values)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::{shrink, Draws, Sample};

    fn numbers(draws: &mut Draws) -> String {
        draws.list(1..=40, |draws| format!("{}\n", draws.number(0..=1000))).concat()
    }

    /// What each of many failing inputs shrinks to is `smallest`.
    fn assert_shrinks(fails: fn(&[u32]) -> bool, smallest: &str) {
        let fails =
            |input: &str| fails(&input.lines().map(|n| n.parse().unwrap()).collect::<Vec<_>>());
        let samples = (0..).map(|seed| Sample::new(numbers, Draws::seeded(seed)));
        for sample in samples.filter(|sample| fails(&sample.input)).take(20) {
            let mut judged = std::collections::HashSet::new();
            let shrunk =
                shrink(numbers, sample, Instant::now() + Duration::from_secs(3600), |input| {
                    assert!(judged.insert(input.to_string()));
                    Ok(fails(input))
                });
            assert_eq!(shrunk.unwrap(), smallest);
        }
    }

    #[test]
    fn a_value_is_lowered_to_the_very_threshold() {
        assert_shrinks(|numbers| numbers.iter().any(|&number| number >= 777), "777\n");
    }

    #[test]
    fn items_go_from_anywhere_and_those_that_matter_stay() {
        assert_shrinks(|numbers| numbers.windows(2).any(|pair| pair[0] > pair[1]), "1\n0\n");
        assert_shrinks(|numbers| numbers.len() >= 3, "0\n0\n0\n");
    }
}
