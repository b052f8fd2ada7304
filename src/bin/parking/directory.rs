//! The parked and towed cars of each suffix, in the order in which a search lists them.

use super::bitset::BitSet;
use super::plate::{Plate, Prefix, Suffix, PREFIXES, SUFFIXES};

pub const MOST_MATCHES: usize = 5;

const PREFIX_BITS: u32 = 12;

/// What a search finds: a 1 bit, and then each prefix. As one integer it stays in a
/// register, and is compared in one step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Matches(u64);

impl Matches {
    pub const NONE: Self = Self(1);

    pub fn then(self, prefix: Prefix) -> Self {
        Self(self.0 << PREFIX_BITS | u64::from(prefix.0))
    }

    pub fn prefixes(self) -> impl ExactSizeIterator<Item = Prefix> {
        let prefix =
            move |place| Prefix(((self.0 >> (PREFIX_BITS * place)) % (1 << PREFIX_BITS)) as u16);
        (0..self.0.ilog2() / PREFIX_BITS).rev().map(prefix)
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
    /// A place in `crowds`.
    Many(usize),
}

const NO_RANKS: Ranks = Ranks::Few([NOBODY; FEW]);

pub struct Directory {
    suffixes: Vec<Ranks>,
    /// For each suffix with many cars, the prefixes of each status.
    crowds: Vec<[BitSet<{ PREFIXES.div_ceil(64) as usize }>; 2]>,
}

impl Default for Directory {
    fn default() -> Self {
        // Room for a crowd at every suffix costs nothing until used, and cannot run out later.
        let crowds = Vec::with_capacity(SUFFIXES.into());
        Self { suffixes: vec![NO_RANKS; SUFFIXES.into()], crowds }
    }
}

impl Directory {
    #[inline(always)]
    pub fn insert(&mut self, plate: Plate, status: Status) {
        let rank = rank(plate.prefix, status);
        let ranks = &mut self.suffixes[usize::from(plate.suffix.0)];
        match ranks {
            Ranks::Few(list) if list[FEW - 1] == NOBODY => *list = with(list, rank),
            Ranks::Few(list) => {
                let mut sets = [BitSet::EMPTY; 2];
                for rank in list.iter().chain([&rank]) {
                    sets[usize::from(rank / PREFIXES)].insert(rank % PREFIXES);
                }
                *ranks = Ranks::Many(self.crowds.len());
                self.crowds.push(sets);
            }
            Ranks::Many(crowd) => self.crowds[*crowd][status as usize].insert(plate.prefix.0),
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, plate: Plate, status: Status) {
        let rank = rank(plate.prefix, status);
        match &mut self.suffixes[usize::from(plate.suffix.0)] {
            Ranks::Few(list) => *list = without(list, rank),
            Ranks::Many(crowd) => self.crowds[*crowd][status as usize].remove(plate.prefix.0),
        }
    }

    /// Forgets every car, given each suffix that has ever had one.
    pub fn clear(&mut self, used: impl Iterator<Item = Suffix>) {
        used.for_each(|suffix| self.suffixes[usize::from(suffix.0)] = NO_RANKS);
        self.crowds.clear();
    }

    #[inline(always)]
    pub fn search(&self, suffix: Suffix) -> Matches {
        match &self.suffixes[usize::from(suffix.0)] {
            Ranks::Few(list) => {
                let ranks = list[..MOST_MATCHES].iter().filter(|&&rank| rank != NOBODY);
                ranks.map(|rank| Prefix(rank % PREFIXES)).fold(Matches::NONE, Matches::then)
            }
            Ranks::Many(crowd) => {
                let [parked, towed] = &self.crowds[*crowd];
                let prefixes = parked.iter().chain(towed.iter()).map(Prefix);
                prefixes.take(MOST_MATCHES).fold(Matches::NONE, Matches::then)
            }
        }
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

#[cfg(test)]
mod tests {
    use super::{with, without, FEW, NOBODY};

    #[test]
    fn lists_change_as_sorted_vectors_do() {
        let mut list = [NOBODY; FEW];
        let mut plain = Vec::new();
        for step in 0..2 * FEW as u16 {
            let rank = step * 7 % FEW as u16 * 200;
            match plain.binary_search(&rank) {
                Ok(place) => list = without(&list, plain.remove(place)),
                Err(place) => {
                    plain.insert(place, rank);
                    list = with(&list, rank);
                }
            }
            assert_eq!(list[..plain.len()], plain);
            assert!(list[plain.len()..].iter().all(|&rank| rank == NOBODY));
        }
    }
}
