//! The seeds of `stress`'s rounds. A seed holds its round's size, so that it alone repeats it.

use crate::data::draws::{mix, Draws, Scale, LARGEST_POWER};

/// `seed / PLAIN` is 0 for a round of small values, and else 1 + log2 of the round's scale. So a
/// seed fits the `int` of any generator.
const PLAIN: u64 = 100_000_000;
const SMALL_ROUNDS: u64 = 40;

/// `first`, and the seeds that follow from it. Small values come first, and then in every fifth
/// round. Every fourth round is twice as large as usual, every eighth four times, and so on, so
/// that each size gets as much time. Rounds 500, 2,000, 8,000 and so on are the largest.
pub fn from(first: u64) -> impl Iterator<Item = u64> {
    let later = (2_u64..).map(move |round| {
        let class = match (round % 250 == 0).then_some(round / 250).filter(|n| n.is_power_of_two())
        {
            Some(milestone) => 1 + LARGEST_POWER - 3 * (1 - milestone.ilog2() % 2),
            None if round <= SMALL_ROUNDS || round % 5 == 1 => 0,
            None => round.trailing_zeros().clamp(1, LARGEST_POWER),
        };
        u64::from(class) * PLAIN + mix(mix(first).wrapping_add(round)) % PLAIN
    });
    std::iter::once(first).chain(later)
}

/// The draws of the seed's round, whose scale is at most 2 to the power `most`.
pub fn draws(seed: u64, most: u32) -> Draws {
    Draws::seeded(seed).scaled(match seed / PLAIN {
        0 => Scale::SmallValues,
        class => Scale::Power(most.min(if class <= 1 + u64::from(LARGEST_POWER) {
            class as u32 - 1
        } else {
            0
        })),
    })
}
