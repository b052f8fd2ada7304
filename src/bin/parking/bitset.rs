//! A set of small numbers that finds its least member without a scan.

/// Numbers below `64 * WORDS`, a bit each. `WORDS` is less than 64.
#[derive(Clone)]
pub struct BitSet<const WORDS: usize> {
    words: [u64; WORDS],
    /// Bit `i` says that `words[i]` has a member.
    occupied: u64,
}

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self { words: [0; WORDS], occupied: 0 };

    pub fn insert(&mut self, number: u16) {
        let word = usize::from(number / 64);
        self.words[word] |= 1 << (number % 64);
        self.occupied |= 1 << word;
    }

    pub fn remove(&mut self, number: u16) {
        let word = usize::from(number / 64);
        self.words[word] &= !(1 << (number % 64));
        self.occupied &= !(u64::from(self.words[word] == 0) << word);
    }

    /// The members in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = u16> + '_ {
        ones(self.occupied).flat_map(move |word| {
            ones(self.words[usize::from(word)]).map(move |bit| word * 64 + bit)
        })
    }
}

/// The places of the 1 bits, lowest first. `x & (x - 1)` is `x` without its lowest.
fn ones(mut bits: u64) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as u16;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::BitSet;

    #[test]
    fn it_behaves_as_an_ordered_set() {
        let mut fast = BitSet::<41>::EMPTY;
        let mut plain = BTreeSet::new();
        for step in 0..2 * 2624_u32 {
            let number = (step * 1237 % 2624) as u16;
            if plain.insert(number) {
                fast.insert(number);
            } else {
                plain.remove(&number);
                fast.remove(number);
            }
            assert!(fast.iter().take(70).eq(plain.iter().copied().take(70)));
        }
    }
}
