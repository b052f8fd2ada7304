//! The generators' only source of chance, the same on every platform.
//!
//! Draws are recorded and can be replayed after editing. A generator makes a valid input from any
//! draws, and a simpler one from lower draws, which is all that the shrinker needs to know.

use std::ops::RangeInclusive;

/// A scale of 2 to this power reaches every statement's largest size.
const LARGEST_POWER: u32 = 14;
/// The size of a round whose scale is 1, and of one whose scale is the largest.
const USUAL_SIZE: u32 = 10;
const LARGEST_SIZE: u32 = 100_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// The usual sizes, with each `edge_biased` number among the ten lowest of its range.
    SmallValues,
    /// The usual sizes times 2 to this power. At the largest, long lists are as long as can be.
    Power(u32),
}

impl Scale {
    pub fn of_size(size: u32) -> Self {
        match (size / USUAL_SIZE).checked_ilog2() {
            None => Self::SmallValues,
            Some(_) if size >= LARGEST_SIZE => Self::Power(LARGEST_POWER),
            Some(power) => Self::Power(power),
        }
    }
}

/// A recorded draw. Rank 0 gives the simplest value.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draw {
    pub rank: u64,
    /// Where in the generator it was drawn, if that is known.
    pub call_site: u32,
}

/// A built-in generator.
pub type Generate = fn(&mut Draws) -> String;

/// Scrambles a number as SplitMix64 does.
pub fn mix(number: u64) -> u64 {
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

#[derive(Clone)]
pub struct Draws {
    /// The random state, or `None` in a replay.
    state: Option<u64>,
    replayed: std::vec::IntoIter<u64>,
    pub scale: Scale,
    /// Each draw so far, less the least that it could have been.
    pub values: Vec<u64>,
    /// For each list, the indices in `values` at which its items start and the last one ends. The
    /// draw of its length comes just before the first.
    pub lists: Vec<Vec<usize>>,
}

impl Draws {
    pub fn seeded(seed: u64) -> Self {
        Self {
            state: Some(mix(seed)),
            replayed: Vec::new().into_iter(),
            scale: Scale::Power(0),
            values: Vec::new(),
            lists: Vec::new(),
        }
    }

    pub fn scaled(self, scale: Scale) -> Self {
        Self { scale, ..self }
    }

    /// Draws of the same scale that repeat `values`, each capped to its range, and then give zeros.
    pub fn replay(&self, values: Vec<u64>) -> Self {
        Self { state: None, replayed: values.into_iter(), ..Self::seeded(0).scaled(self.scale) }
    }

    /// The largest size at this scale: `usual` at first, and never above the statement's `limit`.
    pub fn most(&self, usual: u32, limit: u32) -> u32 {
        let Scale::Power(power) = self.scale else { return usual.min(limit) };
        usual.saturating_mul(1 << power).min(limit)
    }

    /// Records what `choose` makes of 64 random bits, or what is replayed.
    fn draw(&mut self, range: RangeInclusive<u32>, choose: impl Fn(u64) -> u64) -> u32 {
        let (least, most) = range.into_inner();
        let number = match &mut self.state {
            Some(state) => {
                *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
                choose(mix(*state)).clamp(least.into(), most.into()) as u32
            }
            None => least + self.replayed.next().unwrap_or(0).min((most - least).into()) as u32,
        };
        self.values.push((number - least).into());
        number
    }

    /// Each number is as likely as any other.
    pub fn number(&mut self, range: RangeInclusive<u32>) -> u32 {
        let least = u64::from(*range.start());
        let most = u64::from(*range.end());
        self.draw(range, |bits| least + bits % (most - least + 1))
    }

    /// Any number, but biased to where programs break: the ends of the range, powers of two and
    /// of ten with their neighbours, and every order of magnitude alike.
    pub fn edge_biased(&mut self, range: RangeInclusive<u32>) -> u32 {
        let least = u64::from(*range.start());
        let most = u64::from(*range.end());
        let most = if self.scale == Scale::SmallValues { most.min(least + 9) } else { most };
        self.draw(least as u32..=most as u32, |bits| {
            // Separate runs of the random bits make separate choices.
            let kind = bits % 8;
            let nudge = bits >> 3 & 3;
            let power = bits >> 5 & 255;
            let bits = bits >> 13;
            let around = |base: u64| {
                let lowest = least.max(1).ilog(base);
                let highest = most.max(1).ilog(base);
                (base.pow(lowest + power as u32 % (highest - lowest + 1)) + nudge % 3) - 1
            };
            let choices = most - least + 1;
            match kind {
                0 => least + nudge / 3,
                1 => most.saturating_sub(nudge / 3),
                2 => around(2),
                3 => around(10),
                4 => least + ((bits % choices) >> (power % u64::from(choices.ilog2() + 1))),
                _ => least + bits % choices,
            }
        })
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
        for index in 0..items.len() {
            items.swap(index, index + self.below(items.len() - index));
        }
    }

    /// Now and then puts the items in ascending or in descending order.
    pub fn maybe_sort<T, K: Ord>(&mut self, items: &mut [T], key: impl Fn(&T) -> K) {
        match self.below(6) {
            4 => items.sort_by_key(key),
            5 => items.sort_by_key(|item| std::cmp::Reverse(key(item))),
            _ => {}
        }
    }

    /// Items that the shrinker can delete whole.
    pub fn list<T>(
        &mut self,
        length: RangeInclusive<u32>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let length = match self.scale {
            Scale::SmallValues | Scale::Power(0) => self.number(length),
            Scale::Power(LARGEST_POWER) if *length.end() > 3 => self.draw(length, |_| u64::MAX),
            Scale::Power(_) => self.edge_biased(length),
        };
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

    #[test]
    fn below_gives_every_smaller_number_and_no_other() {
        let mut draws = Draws::seeded(1);
        let drawn = std::collections::BTreeSet::from_iter((0..99).map(|_| draws.below(3)));
        assert_eq!(Vec::from_iter(drawn), [0, 1, 2]);
    }

    #[test]
    fn edge_biased_reaches_the_ends_the_powers_and_what_lies_between() {
        let mut draws = Draws::seeded(1);
        let drawn: Vec<_> = (0..3000).map(|_| draws.edge_biased(500..=100_000)).collect();
        for edge in [500, 501, 999, 1000, 65_535, 65_536, 65_537, 99_999, 100_000] {
            assert!(drawn.contains(&edge), "{edge}");
        }
        assert!(drawn.iter().all(|number| (500..=100_000).contains(number)));
        assert!(drawn.iter().any(|number| (70_000..71_000).contains(number)));
    }
}
