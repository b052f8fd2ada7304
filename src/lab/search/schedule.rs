//! Which rounds a search plays: small ones, then a ladder of sizes, then the full-size shapes.
//!
//! One round of the ladder's top size comes early, so that a slow program is found without a long
//! wait.

use std::iter::Peekable;
use std::time::Instant;

use super::tally::Tally;
use crate::data::round::{seeds, Round, TINY};
use crate::support::time;

/// Fewer rounds are no AC.
pub const FEWEST_ROUNDS: usize = 100;
/// Each stage of small rounds takes the first of these, or up to the second until there are enough.
const SMALL_SECONDS: f64 = 1.25;
pub const MOST_SMALL_SECONDS: f64 = 60.0;
/// The search gives up if fewer than one seed in so many gives a round that counts.
const SEEDS_PER_ROUND: usize = 50;

/// After so many seeds that gave no comparison, beyond those that gave one, the rounds get tinier.
const SPARE_SEEDS: usize = 10;
const TINY_ROUNDS: usize = 40;
const MOST_DOUBLINGS: u32 = 6;
const LADDER: [u32; 4] = [100, 1000, 10_000, 100_000];
const TOP_RUNG: u32 = LADDER[LADDER.len() - 1];
const RUNG_SECONDS: f64 = 0.3;
/// The shapes are played in turn for so long, and at least once each.
const SHAPE_SECONDS: f64 = 1.5;
/// Once the rounds after the small ones have taken so long, only the first shape is still played.
const MOST_LARGE_SECONDS: f64 = 30.0;
/// Of a rung, and of the shapes.
const MOST_LARGE_ROUNDS: usize = 100;
/// In a given number of rounds, one in so many is large.
const LARGE_ROUND_EVERY: usize = 250;

/// What the command line asks for.
pub struct Plan {
    pub seed: u64,
    pub rounds: Option<usize>,
    /// A round whose size and shape all rounds have.
    pub model: Option<Round>,
    /// How many small rounds are enough.
    pub enough: usize,
    /// How long it may take to play those.
    pub most_small_seconds: f64,
    /// Whether only a round whose answer was compared counts towards that.
    pub has_reference: bool,
}

#[derive(Clone, Copy)]
enum Stage {
    Small,
    EarlyLarge,
    SmallAgain,
    /// An index into the ladder.
    Rung(usize),
    Shapes,
}

pub struct Schedule {
    plan: Plan,
    seeds: Peekable<Box<dyn Iterator<Item = u64>>>,
    shapes: Vec<&'static str>,
    stage: Stage,
    /// When the stage began, how many seeds it has had, and the tally's capped rounds before it.
    start: Instant,
    played: usize,
    capped_before: usize,
    /// What the earlier stages of large rounds have taken.
    large_seconds: f64,
    /// Whether too few rounds have been compared, as most are too much for the reference.
    is_short_of_answers: bool,
}

impl Schedule {
    pub fn new(plan: Plan, shapes: Vec<&'static str>) -> Self {
        let seeds = (Box::new(seeds(plan.seed)) as Box<dyn Iterator<Item = u64>>).peekable();
        let start = Instant::now();
        Self {
            plan,
            seeds,
            shapes,
            stage: Stage::Small,
            start,
            played: 0,
            capped_before: 0,
            large_seconds: 0.0,
            is_short_of_answers: false,
        }
    }

    pub fn next(&mut self, tally: &Tally) -> Option<Round> {
        if !self.stage_goes_on(tally) {
            let next = self.next_stage(tally)?;
            if !matches!(self.stage, Stage::Small | Stage::SmallAgain) {
                self.large_seconds += self.start.elapsed().as_secs_f64();
            }
            self.stage = next;
            self.start = Instant::now();
            self.played = 0;
            self.capped_before = tally.capped;
        }
        self.played += 1;
        self.is_short_of_answers = self.plan.has_reference
            && self.plan.rounds.is_none()
            && tally.compared < self.plan.enough
            && tally.seeds() > 2 * tally.compared + SPARE_SEEDS;
        let seed = self.seeds.next()?;
        Some(self.round(seed, self.played))
    }

    /// Those that were left when the schedule ended.
    pub fn untried_shapes(&self) -> &[&'static str] {
        let left = self.shapes.get(self.played..).filter(|_| matches!(self.stage, Stage::Shapes));
        left.unwrap_or_default()
    }

    /// The round after the last one, if its stage goes on.
    pub fn likely_next(&mut self, tally: &Tally) -> Option<Round> {
        let seed = *self.seeds.peek()?;
        self.stage_goes_on(tally).then(|| self.round(seed, self.played + 1))
    }

    /// The stage's round of this number, counted from 1.
    fn round(&self, seed: u64, number: usize) -> Round {
        match self.stage {
            Stage::Small => self.small_round(seed, number),
            Stage::EarlyLarge => Round::sized(seed, TOP_RUNG),
            Stage::SmallAgain => self.small_round(seed, TINY_ROUNDS + number),
            Stage::Rung(rung) => Round::sized(seed, LADDER[rung]),
            Stage::Shapes => self.shape(seed, number - 1),
        }
    }

    fn stage_goes_on(&self, tally: &Tally) -> bool {
        let elapsed = self.start.elapsed().as_secs_f64();
        let is_within = |seconds| elapsed < time::budget(seconds);
        let counted = if self.plan.has_reference { tally.compared } else { tally.rounds };
        match (self.stage, self.plan.rounds) {
            (Stage::Small, Some(wanted)) => {
                tally.rounds < wanted && !is_futile(tally, tally.rounds)
            }
            (Stage::Small, None) if counted < self.plan.enough => {
                elapsed < time::limit(self.plan.most_small_seconds) && !is_futile(tally, counted)
            }
            (Stage::Small | Stage::SmallAgain, _) => is_within(SMALL_SECONDS),
            (Stage::EarlyLarge, _) => false,
            _ if self.played >= MOST_LARGE_ROUNDS => false,
            _ if self.large_seconds + elapsed > time::limit(MOST_LARGE_SECONDS) => false,
            (Stage::Rung(_), _) => is_within(RUNG_SECONDS),
            (Stage::Shapes, _) if self.played < self.shapes.len() => true,
            (Stage::Shapes, _) => is_within(SHAPE_SECONDS),
        }
    }

    fn next_stage(&self, tally: &Tally) -> Option<Stage> {
        let can_grow = tally.capped > self.capped_before;
        match self.stage {
            _ if self.plan.rounds.is_some() || self.plan.model.is_some() => None,
            Stage::Small if can_grow => Some(Stage::EarlyLarge),
            Stage::Small | Stage::EarlyLarge => Some(Stage::SmallAgain),
            Stage::SmallAgain if tally.capped > 0 => Some(Stage::Rung(0)),
            Stage::Rung(rung) if can_grow && rung + 1 < LADDER.len() => Some(Stage::Rung(rung + 1)),
            Stage::SmallAgain | Stage::Rung(_) => Some(Stage::Shapes),
            Stage::Shapes => None,
        }
    }

    /// A given number of rounds has no later stage, so it has large rounds among the small ones:
    /// a rung and a shape by turns.
    fn small_round(&self, seed: u64, number: usize) -> Round {
        let large_rounds = number / LARGE_ROUND_EVERY;
        let is_large = self.plan.rounds.is_some() && number % LARGE_ROUND_EVERY == 0;
        match self.plan.model {
            Some(model) => Round { seed, ..model },
            None if self.is_short_of_answers => Round::sized(seed, 1 + number as u32 % (TINY / 2)),
            None if !is_large => Round::sized(seed, size_for_round(number)),
            None if large_rounds % 2 == 0 => self.shape(seed, large_rounds / 2 - 1),
            None => Round::sized(seed, LADDER[LADDER.len() - 1 - large_rounds / 2 % LADDER.len()]),
        }
    }

    fn shape(&self, seed: u64, turn: usize) -> Round {
        Round::shaped(seed, self.shapes[turn % self.shapes.len()])
    }
}

fn is_futile(tally: &Tally, counted: usize) -> bool {
    tally.seeds() > SEEDS_PER_ROUND * (counted + 10)
}

/// The first rounds are tiny, and then every fifth. Of the others, every fourth has twice the usual
/// size, every eighth four times and so on, so that each size gets as much time.
fn size_for_round(number: usize) -> u32 {
    if number <= TINY_ROUNDS || number % 5 == 1 {
        return TINY;
    }
    10 << number.trailing_zeros().saturating_sub(1).min(MOST_DOUBLINGS)
}

#[cfg(test)]
mod tests {
    use super::{Plan, Schedule, Stage, Tally};

    #[test]
    fn rounds_get_tinier_until_a_slow_reference_has_answered_enough() {
        let plan = Plan {
            seed: 7,
            rounds: None,
            model: None,
            enough: 100,
            most_small_seconds: 600.0,
            has_reference: true,
        };
        let mut schedule = Schedule::new(plan, vec!["full"]);
        let mut tally = Tally::default();
        while tally.compared < 100 {
            tally.compared += usize::from(schedule.next(&tally).unwrap().size <= 3);
            tally.rounds += 1;
        }
        assert!(tally.rounds < 300, "{}", tally.rounds);
        assert!(schedule.next(&tally).unwrap().size >= 8);
    }

    #[test]
    fn when_large_rounds_have_taken_long_only_the_first_shape_is_played() {
        let plan = Plan {
            seed: 7,
            rounds: None,
            model: None,
            enough: 0,
            most_small_seconds: 0.0,
            has_reference: false,
        };
        let shapes = vec!["full", "flat", "steep"];
        let mut schedule =
            Schedule { stage: Stage::Rung(3), large_seconds: 999.0, ..Schedule::new(plan, shapes) };
        let rounds = std::iter::from_fn(|| schedule.next(&Tally::default()));
        assert_eq!(Vec::from_iter(rounds.map(|round| round.size_word())), ["full"]);
        assert_eq!(schedule.untried_shapes(), ["flat", "steep"]);
    }

    #[test]
    fn a_given_number_of_rounds_starts_tiny_and_reaches_every_size() {
        let plan = Plan {
            seed: 7,
            rounds: Some(1000),
            model: None,
            enough: 0,
            most_small_seconds: 0.0,
            has_reference: false,
        };
        let mut schedule = Schedule::new(plan, vec!["full", "flat"]);
        let mut tally = Tally::default();
        let mut sizes = Vec::new();
        while let Some(round) = schedule.next(&tally) {
            sizes.push(round.size_word());
            tally.rounds += 1;
        }
        assert!(sizes.len() == 1000 && sizes[..40].iter().all(|size| size == "8"));
        let later = [42, 44, 48, 128, 250, 500, 750, 1000].map(|number| &*sizes[number - 1]);
        assert_eq!(later, ["10", "20", "80", "640", "100000", "full", "10000", "flat"]);
    }
}
