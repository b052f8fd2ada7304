//! Shrinking a failing input, for any problem: delete or lower its draws, and generate again.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::time::Instant;

use super::draws::{Draw, Draws, Generate};
use super::lists::List;
use crate::support::cache::fingerprint;
use crate::support::Result;

/// A length is mostly among this many first draws, or as many before its items.
const FIRST_DRAWS: usize = 4;
/// So few draws are worth trying to delete one by one, even where the lists are known.
const FEW_DRAWS: usize = 60;
/// Fewer draws are as quickly lowered one by one.
const FEWEST_CLEARED: usize = 4;
/// The runs of draws to delete, each with how many items it is taken for.
const RUNS: [(usize, u64); 9] =
    [(64, 64), (64, 32), (8, 8), (8, 4), (4, 1), (3, 1), (2, 1), (2, 2), (1, 1)];

/// A draw beyond 32 bits is mostly a fraction, so only this many of its first bits are settled.
const FRACTION_BITS: u32 = 3;

/// An input, with what is known of how it was made.
#[derive(Clone, Default)]
pub struct Sample {
    pub input: String,
    pub draws: Vec<Draw>,
    pub lists: Vec<List>,
    /// Its main length or number.
    pub size: Option<usize>,
    /// The length or number that a larger round would raise, if there is one.
    pub capped_size: Option<usize>,
    /// Whether each of its sizes is known to be at its limit.
    pub is_at_limits: bool,
}

impl Sample {
    pub fn new(generator: Generate, mut draws: Draws) -> Self {
        let input = generator(&mut draws);
        let lists = draws.lists.iter().map(|bounds| List::between(bounds)).collect();
        let draws = draws.values.iter().map(|&rank| Draw { rank, call_site: 0 }).collect();
        Self { input, draws, lists, ..Self::default() }
    }

    /// What shrinking lowers.
    fn weight(&self) -> (usize, usize, usize, &[Draw]) {
        (self.input.lines().count(), self.input.len(), self.draws.len(), &self.draws)
    }
}

/// Whether an attempt may give a larger input.
#[derive(Clone, Copy, Hash, PartialEq)]
enum Enlarging {
    Allowed,
    Refused,
}

struct Shrinker<R, F> {
    replay: R,
    fails: F,
    deadline: Instant,
    best: Sample,
    /// Running the program is the slow part, so no input is judged twice.
    passed: HashSet<String>,
    /// Nor are draws replayed twice, as deleting any of many equal ones gives the same.
    replayed: HashSet<String>,
}

/// Asks `fails` about ever smaller inputs, until none is left or the `deadline` has passed.
pub fn shrink(
    replay: impl FnMut(&[Draw]) -> Result<Option<Sample>>,
    best: Sample,
    deadline: Instant,
    fails: impl FnMut(&str) -> Result<bool>,
) -> Result<()> {
    let mut shrinker = Shrinker {
        replay,
        fails,
        deadline,
        best,
        passed: HashSet::new(),
        replayed: HashSet::new(),
    };
    loop {
        let before = shrinker.best.input.clone();
        shrinker.take_first_ways()?;
        shrinker.delete_items(&[])?;
        shrinker.clear_draws(0..shrinker.best.draws.len())?;
        shrinker.delete_items(&[4, 3, 2, 1])?;
        if shrinker.best.lists.is_empty() || shrinker.best.draws.len() <= FEW_DRAWS {
            shrinker.lower_draws(FIRST_DRAWS)?;
            shrinker.delete_draws()?;
        }
        shrinker.lower_equal_draws()?;
        shrinker.lower_draws(usize::MAX)?;
        shrinker.lower_neighbours()?;
        shrinker.separate_equal_draws()?;
        if shrinker.best.input == before {
            return Ok(());
        }
    }
}

impl<R: FnMut(&[Draw]) -> Result<Option<Sample>>, F: FnMut(&str) -> Result<bool>> Shrinker<R, F> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// A choice that is made once, such as a draft's guess, takes its first way even where the
    /// input grows by that. No step undoes it.
    fn take_first_ways(&mut self) -> Result<()> {
        for index in 0..FEW_DRAWS {
            let mut draws = self.best.draws.clone();
            let Some(&Draw { rank, call_site }) = draws.get(index) else { break };
            if rank == 1 && draws.iter().filter(|draw| draw.call_site == call_site).count() == 1 {
                draws[index].rank = 0;
                self.attempt_with(draws, Enlarging::Allowed)?;
            }
        }
        Ok(())
    }

    /// Deletes runs of items from each list: long ones, and then those of these lengths.
    fn delete_items(&mut self, short_runs: &[usize]) -> Result<()> {
        let mut list = 0;
        while let Some(List { items, .. }) = self.best.lists.get(list).filter(|_| self.has_time()) {
            let long_runs = (3..=(items.len() + 1).ilog2()).rev().map(|power| 1 << power);
            for run in long_runs.chain(short_runs.iter().copied()) {
                let mut first = 0;
                while let Some(draws) = self
                    .best
                    .lists
                    .get(list)
                    .and_then(|list| list.without(&self.best.draws, first, run))
                {
                    if !self.has_time() {
                        return Ok(());
                    } else if !self.attempt(draws)? {
                        first += if run > 4 { run } else { 1 };
                    }
                }
            }
            list += 1;
        }
        Ok(())
    }

    /// Gives a long run of draws their simplest values, or else each of its halves.
    fn clear_draws(&mut self, run: Range<usize>) -> Result<()> {
        let Some(draws) = self.best.draws.get(run.clone()) else { return Ok(()) };
        let is_wanted = draws.iter().filter(|draw| draw.rank > 0).count() >= FEWEST_CLEARED;
        if is_wanted && self.has_time() && !self.attempt_value(&Vec::from_iter(run.clone()), 0)? {
            let middle = (run.start + run.end) / 2;
            self.clear_draws(run.start..middle)?;
            self.clear_draws(middle..run.end)?;
        }
        Ok(())
    }

    /// For lists that are not known: deletes runs of draws, alone and with an earlier draw lowered,
    /// which may be their list's length.
    fn delete_draws(&mut self) -> Result<()> {
        for (run, items) in RUNS {
            let mut first = 0;
            'runs: while first + run <= self.best.draws.len() && self.has_time() {
                let near = (0..first).filter(|&at| at < FIRST_DRAWS || at + FIRST_DRAWS >= first);
                for length in near.map(Some).chain([None]) {
                    let mut draws = self.best.draws.clone();
                    draws.drain(first..first + run);
                    match length.map(|at| &mut draws[at].rank) {
                        Some(length) if !(items..1 << 20).contains(length) => continue,
                        Some(length) => *length -= items,
                        None => {}
                    }
                    // A replay may just put zeros in their stead, which is no reason to stay here.
                    let count = self.best.draws.len();
                    if self.attempt(draws)? && self.best.draws.len() < count {
                        continue 'runs;
                    }
                }
                first += if run > 4 { run - 1 } else { 1 };
            }
        }
        Ok(())
    }

    /// Lowers each of the first `count` draws.
    fn lower_draws(&mut self, count: usize) -> Result<()> {
        let mut index = 0;
        while index < count.min(self.best.draws.len()) && self.has_time() {
            self.lower(&[index])?;
            index += 1;
        }
        Ok(())
    }

    /// Lowers equal draws together, since a failure may need a tie.
    fn lower_equal_draws(&mut self) -> Result<()> {
        let mut indices: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (index, draw) in self.best.draws.iter().enumerate() {
            indices.entry(draw.rank).or_default().push(index);
        }
        indices
            .values()
            .filter(|indices| indices.len() > 1)
            .try_for_each(|indices| self.lower(indices))
    }

    /// Lowers two neighbours by one amount, since a failure may need their difference.
    fn lower_neighbours(&mut self) -> Result<()> {
        for index in 0..FEW_DRAWS {
            let Some(pair) = self.best.draws.get(index..index + 2) else { break };
            let mut step = pair[0].rank.min(pair[1].rank);
            while step > 0 && step <= u32::MAX.into() && self.has_time() {
                let mut draws = self.best.draws.clone();
                let pair = draws.iter_mut().skip(index).take(2);
                pair.for_each(|draw| draw.rank = draw.rank.saturating_sub(step));
                if !self.attempt(draws)? {
                    step /= 2;
                }
            }
        }
        Ok(())
    }

    /// Gives a draw that repeats an earlier one the simplest value that is still free. Where values
    /// must differ, as in `sample`, the repeat stands for a far one.
    fn separate_equal_draws(&mut self) -> Result<()> {
        let mut index = 0;
        while let Some(&draw) = self.best.draws.get(index).filter(|_| index < FEW_DRAWS) {
            let is_free = |&rank: &u64| !self.best.draws.contains(&Draw { rank, ..draw });
            if self.best.draws[..index].contains(&draw) {
                self.attempt_value(&[index], (0..).find(is_free).unwrap_or(0))?;
            }
            index += 1;
        }
        Ok(())
    }

    /// Tries the three simplest values for these equal draws, and then bisects. That goes in steps
    /// of two, because a Python generator's odd and even draws are its positive and negative
    /// numbers.
    fn lower(&mut self, indices: &[usize]) -> Result<()> {
        let mut high = self.best.draws.get(indices[0]).map_or(0, |draw| draw.rank);
        for simple in 0..high.min(3) {
            if self.attempt_value(indices, simple)? {
                return Ok(());
            }
        }
        let mut low = high % 2;
        while high - low > precision(high) && self.has_time() {
            let middle = low + (high - low) / 4 * 2;
            match self.attempt_value(indices, middle)? {
                true => high = middle,
                false => low = middle,
            }
        }
        if high > 3 {
            self.attempt_value(indices, high - 1)?;
        }
        Ok(())
    }

    fn attempt_value(&mut self, indices: &[usize], value: u64) -> Result<bool> {
        if !self.has_time() {
            return Ok(false);
        }
        let mut draws = self.best.draws.clone();
        indices
            .iter()
            .filter(|&&index| index < self.best.draws.len())
            .for_each(|&index| draws[index].rank = value);
        self.attempt(draws)
    }

    /// Keeps what `draws` generate, if it is smaller and still fails.
    fn attempt(&mut self, draws: Vec<Draw>) -> Result<bool> {
        self.attempt_with(draws, Enlarging::Refused)
    }

    fn attempt_with(&mut self, draws: Vec<Draw>, enlarging: Enlarging) -> Result<bool> {
        if !self.has_time() || !self.replayed.insert(fingerprint((&draws, enlarging))) {
            return Ok(false);
        }
        let Some(sample) = (self.replay)(&draws)? else { return Ok(false) };
        let name = fingerprint(&sample.input);
        let is_better = enlarging == Enlarging::Allowed || sample.weight() < self.best.weight();
        if !is_better || self.passed.contains(&name) {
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

/// How close to its threshold a draw is brought.
fn precision(draw: u64) -> u64 {
    match draw > u64::from(u32::MAX) {
        true => draw >> FRACTION_BITS,
        false => 2,
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::{shrink, Draw, Draws, Sample};

    fn numbers(draws: &mut Draws) -> String {
        draws.list(1..=40, |draws| format!("{}\n", draws.number(0..=1000))).concat()
    }

    /// What each of many failing inputs shrinks to is `smallest`.
    fn assert_shrinks(fails: fn(&[u32]) -> bool, smallest: &str) {
        let fails =
            |input: &str| fails(&input.lines().map(|n| n.parse().unwrap()).collect::<Vec<_>>());
        let samples = (0..).map(|seed| Sample::new(numbers, Draws::seeded(seed)));
        for (sample, turn) in samples.filter(|sample| fails(&sample.input)).zip(0..20) {
            // Every other time the lists are hidden.
            let hide = |sample| {
                if turn % 2 == 0 {
                    sample
                } else {
                    Sample { lists: Vec::new(), ..sample }
                }
            };
            let replay = |draws: &[Draw]| {
                let ranks = draws.iter().map(|draw| draw.rank).collect();
                Ok(Some(hide(Sample::new(numbers, Draws::seeded(0).replay(ranks)))))
            };
            let mut judged = std::collections::HashSet::new();
            let mut last = String::new();
            let shrunk =
                shrink(replay, hide(sample), Instant::now() + Duration::from_secs(3600), |input| {
                    assert!(judged.insert(input.to_string()));
                    Ok(fails(input).then(|| last = input.into()).is_some())
                });
            assert!(shrunk.is_ok() && last == smallest, "{last}");
        }
    }

    #[test]
    fn a_value_is_lowered_to_the_very_threshold() {
        assert_shrinks(|numbers| numbers.iter().any(|&number| number >= 777), "777\n");
    }

    #[test]
    fn a_tie_is_lowered_as_one() {
        assert_shrinks(
            |numbers| numbers.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 8),
            "9\n9\n",
        );
        let has_three = |numbers: &[u32]| {
            numbers.iter().any(|one| *one > 8 && numbers.iter().filter(|&n| n == one).count() > 2)
        };
        assert_shrinks(has_three, "9\n9\n9\n");
    }

    #[test]
    fn a_difference_is_lowered_as_one() {
        let has_gap = |numbers: &[u32]| numbers.windows(2).any(|pair| pair[0] == pair[1] + 1);
        assert_shrinks(has_gap, "1\n0\n");
    }

    #[test]
    fn items_go_from_anywhere_and_those_that_matter_stay() {
        assert_shrinks(|numbers| numbers.windows(2).any(|pair| pair[0] > pair[1]), "1\n0\n");
        assert_shrinks(|numbers| numbers.len() >= 3, "0\n0\n0\n");
    }
}
