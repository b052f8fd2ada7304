//! The generators' only source of chance, the same on every platform.
//!
//! Draws are recorded and can be replayed after editing. A generator makes a valid input from any
//! draws, and a simpler one from lower draws, which is all that the shrinker needs to know.

use std::ops::RangeInclusive;

/// The seed of the full-size cases, and of `gen` and `stress` unless they are given another.
pub const DEFAULT_SEED: u64 = 1;

/// Scrambles a number as SplitMix64 does.
pub fn mix(number: u64) -> u64 {
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

#[derive(Default)]
pub struct Draws {
    /// The random state, or `None` in a replay.
    state: Option<u64>,
    replayed: std::vec::IntoIter<u32>,
    /// Each draw so far, less the least that it could have been.
    pub values: Vec<u32>,
    /// For each list, the places in `values` at which its items start and the last one ends. The
    /// draw of its length comes just before the first.
    pub lists: Vec<Vec<usize>>,
}

impl Draws {
    pub fn seeded(seed: u64) -> Self {
        Self { state: Some(mix(seed)), ..Self::default() }
    }

    /// Repeats `values`, each capped to its range, and then gives zeros.
    pub fn replaying(values: Vec<u32>) -> Self {
        Self { replayed: values.into_iter(), ..Self::default() }
    }

    pub fn number(&mut self, range: RangeInclusive<u32>) -> u32 {
        let spread = range.end() - range.start();
        let value = match &mut self.state {
            Some(state) => {
                *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
                (mix(*state) % (u64::from(spread) + 1)) as u32
            }
            None => self.replayed.next().unwrap_or(0).min(spread),
        };
        self.values.push(value);
        range.start() + value
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.number(0..=bound as u32 - 1) as usize
    }

    /// Shrinks towards false.
    pub fn one_in(&mut self, chances: u32) -> bool {
        self.number(1..=chances) == chances
    }

    /// Shrinks towards the first choice.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len() {
            items.swap(place, place + self.below(items.len() - place));
        }
    }

    /// Items that the shrinker can delete whole.
    pub fn list<T>(
        &mut self,
        length: RangeInclusive<u32>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let length = self.number(length);
        let list = self.lists.len();
        self.lists.push(vec![self.values.len()]);
        let mut items = Vec::new();
        for _ in 0..length {
            items.push(item(self));
            self.lists[list].push(self.values.len());
        }
        items
    }

    /// One of `symbols` that is not yet `taken`, which it then is.
    pub fn unused(&mut self, symbols: &str, taken: &mut Vec<char>) -> char {
        let mut onward = symbols.chars().cycle().skip(self.below(symbols.len()));
        let symbol = onward.find(|symbol| !taken.contains(symbol)).expect("the cycle is endless");
        taken.push(symbol);
        symbol
    }
}

#[cfg(test)]
mod tests {
    use super::Draws;

    #[test]
    fn seed_zero_gives_the_published_splitmix64_sequence() {
        let mut draws = Draws::seeded(0);
        let expected = [0xe220_a839_7b1d_cdaf_u64, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f];
        assert_eq!(expected.map(|_| draws.number(0..=u32::MAX)), expected.map(|n| n as u32));
    }
}
