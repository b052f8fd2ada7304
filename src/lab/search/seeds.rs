//! The seeds of `stress`'s rounds. A seed holds its round's scale, so that it alone repeats it.

use crate::data::draws::{mix, Draws};

/// `seed / PLAIN` is log2 of the round's scale.
const PLAIN: u64 = 1_000_000_000_000;
/// Enough to reach every statement's largest size.
const LARGEST_POWER: u64 = 14;

/// `first`, and the seeds that follow from it. Every fourth round is twice as large as usual, every
/// eighth four times, and so on. So inputs grow without end, and each size gets as much time.
pub fn from(first: u64) -> impl Iterator<Item = u64> {
    let later = (2_u64..).map(move |round| {
        let power = u64::from(round.trailing_zeros().saturating_sub(1)).min(LARGEST_POWER);
        power * PLAIN + mix(mix(first).wrapping_add(round)) % PLAIN
    });
    std::iter::once(first).chain(later)
}

pub fn draws(seed: u64) -> Draws {
    let power = Some(seed / PLAIN).filter(|&power| power <= LARGEST_POWER).unwrap_or(0);
    Draws::seeded(seed).scaled(1 << power)
}
