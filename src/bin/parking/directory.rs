//! The parked and towed cars of each suffix, in the order in which a search lists them.

use super::bitset::BitSet;
use super::plate::{Plate, Prefix, Suffix, PREFIXES, SUFFIXES};

pub const MOST_MATCHES: usize = 5;

/// What a search finds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    count: u16,
    prefixes: [Prefix; MOST_MATCHES],
}

impl Matches {
    pub fn push(&mut self, prefix: Prefix) {
        self.prefixes[usize::from(self.count)] = prefix;
        self.count += 1;
    }

    pub fn prefixes(&self) -> &[Prefix] {
        &self.prefixes[..usize::from(self.count)]
    }
}

#[derive(Clone, Copy)]
pub enum Status {
    Parked,
    Towed,
}

/// A car's place in the order of a search: all the parked prefixes, then all the towed ones.
fn rank(prefix: Prefix, status: Status) -> u16 {
    status as u16 * PREFIXES + prefix.0
}

const FEW: usize = 24;
const NOBODY: u16 = u16::MAX;

/// The ranks of one suffix. A bitset for every suffix would not fit in the processor's cache, and a
/// list is slow when long, so a suffix starts with a list and changes when that is full.
#[derive(Clone)]
enum Ranks {
    /// Ascending, and filled up with `NOBODY`.
    Few([u16; FEW]),
    Many(Box<BitSet<{ (2 * PREFIXES as usize).div_ceil(64) }>>),
}

const NO_RANKS: Ranks = Ranks::Few([NOBODY; FEW]);

pub struct Directory(Vec<Ranks>);

impl Default for Directory {
    fn default() -> Self {
        Self(vec![NO_RANKS; SUFFIXES])
    }
}

impl Directory {
    pub fn insert(&mut self, plate: Plate, status: Status) {
        let rank = rank(plate.prefix, status);
        let ranks = &mut self.0[usize::from(plate.suffix.0)];
        match ranks {
            Ranks::Few(list) if list[FEW - 1] == NOBODY => *list = with(list, rank),
            Ranks::Few(list) => {
                let mut set = Box::new(BitSet::EMPTY);
                list.iter().chain([&rank]).for_each(|&rank| set.insert(rank));
                *ranks = Ranks::Many(set);
            }
            Ranks::Many(set) => set.insert(rank),
        }
    }

    pub fn remove(&mut self, plate: Plate, status: Status) {
        let rank = rank(plate.prefix, status);
        match &mut self.0[usize::from(plate.suffix.0)] {
            Ranks::Few(list) => *list = without(list, rank),
            Ranks::Many(set) => set.remove(rank),
        }
    }

    pub fn clear(&mut self, suffix: Suffix) {
        self.0[usize::from(suffix.0)] = NO_RANKS;
    }

    pub fn search(&self, suffix: Suffix) -> Matches {
        let mut matches = Matches::default();
        let add = |rank| matches.push(Prefix(rank % PREFIXES));
        match &self.0[usize::from(suffix.0)] {
            Ranks::Few(list) => {
                list[..MOST_MATCHES].iter().copied().take_while(|&r| r != NOBODY).for_each(add);
            }
            Ranks::Many(set) => set.iter().take(MOST_MATCHES).for_each(add),
        }
        matches
    }
}

/// Inserts without searching, and so without a branch: each place takes the middle one of its own
/// rank, its left neighbour's and the new one.
fn with(list: &[u16; FEW], rank: u16) -> [u16; FEW] {
    std::array::from_fn(|i| list[i].min(rank).max(if i == 0 { 0 } else { list[i - 1] }))
}

/// Removes a member in the same way: from it on, each place takes its right neighbour's rank.
fn without(list: &[u16; FEW], rank: u16) -> [u16; FEW] {
    std::array::from_fn(
        |i| if list[i] < rank { list[i] } else { *list.get(i + 1).unwrap_or(&NOBODY) },
    )
}
