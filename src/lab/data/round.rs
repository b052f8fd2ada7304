//! A round: all that decides one generated input.

use super::draws::mix;

/// The seed of the full-size cases, and of every command that is given no other.
pub const DEFAULT_SEED: u64 = 1;
/// The size of the first rounds, and of `gen`'s input. Its numbers are small too.
pub const TINY: u32 = 8;
/// The size that holds nothing below its limit.
pub const FULL: u32 = u32::MAX;
/// The shape that every problem has: sizes at their limits, and random contents.
pub const FULL_SHAPE: &str = "full";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub seed: u64,
    /// About the most that a length in the input may be.
    pub size: u32,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Whatever the seed gives, up to the round's size.
    Any,
    /// The same, with every length at the round's size.
    Resized,
    Named(&'static str),
}

impl Shape {
    pub fn word(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Resized => "resized",
            Self::Named(name) => name,
        }
    }
}

impl Round {
    pub fn sized(seed: u64, size: u32) -> Self {
        Self { seed, size, shape: Shape::Any }
    }

    pub fn shaped(seed: u64, shape: &'static str) -> Self {
        Self { seed, size: FULL, shape: Shape::Named(shape) }
    }

    /// Large rounds are few, so each is worth a longer wait for its answer.
    pub fn is_large(self) -> bool {
        self.size >= 1000
    }

    /// The value of `--size` that gives this round.
    pub fn size_word(self) -> String {
        match self.shape {
            Shape::Named(name) => name.into(),
            _ => self.size.to_string(),
        }
    }
}

/// `first`, and the seeds that follow from it. Those fit the `int` of any generator.
pub fn seeds(first: u64) -> impl Iterator<Item = u64> {
    let later = (2..).map(move |number| mix(mix(first).wrapping_add(number)) % 1_000_000_000);
    std::iter::once(first).chain(later)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{seeds, Round};

    #[test]
    fn a_round_is_large_from_a_thousand_on_and_is_named_as_size_takes_it() {
        let rounds = [Round::sized(1, 999), Round::sized(1, 1000), Round::shaped(1, "flat")];
        assert_eq!(rounds.map(Round::is_large), [false, true, true]);
        assert_eq!(rounds.map(Round::size_word), ["999", "1000", "flat"]);
        assert_eq!(rounds.map(|round| round.shape.word()), ["any", "any", "flat"]);
    }

    #[test]
    fn seeds_start_with_the_given_one_differ_and_fit_an_int() {
        let some = Vec::from_iter(seeds(7).take(100).chain(seeds(8).take(100)));
        assert!(some[0] == 7 && some.iter().all(|&seed| i32::try_from(seed).is_ok()));
        assert_eq!(HashSet::<&u64>::from_iter(&some).len(), 200);
    }
}
