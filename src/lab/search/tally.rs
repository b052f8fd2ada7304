//! What a search has tried.

use std::collections::HashSet;

use super::trial::Trial;
use crate::data::round::{Round, Shape, FULL};
use crate::data::shrink::Sample;
use crate::support::cache::fingerprint;

/// How large an input is.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extent {
    /// Its main length or number, if the generator tells that.
    pub size: Option<usize>,
    pub bytes: usize,
}

#[derive(Default)]
pub struct Tally {
    /// The inputs that the candidate was run on.
    pub rounds: usize,
    /// Those of them whose answer was compared.
    pub compared: usize,
    /// Those of them that a larger round would have made larger.
    pub capped: usize,
    /// Those of them that had a full-size shape.
    pub full_size: usize,
    /// Whether any of those had every size at its limit.
    pub has_reached_limits: bool,
    /// Seeds that gave no round, because of the generator, because the reference failed, and
    /// because it was slow.
    pub skipped: usize,
    pub refused: usize,
    pub unanswered: usize,
    /// The first input that the reference failed on, and how.
    pub first_refusal: Option<String>,
    /// The fingerprints of the inputs, and of their answers.
    pub different: HashSet<String>,
    pub different_answers: HashSet<String>,
    pub largest: Extent,
    pub largest_compared: Extent,
    /// Whether any answer was more than blanks.
    pub has_answers: bool,
}

impl Tally {
    pub fn add(&mut self, round: Round, sample: &Sample, trial: &Trial) {
        let extent = Extent { size: sample.size, bytes: sample.input.len() };
        self.rounds += 1;
        self.capped += usize::from(sample.capped_size.is_some());
        self.full_size += usize::from(matches!(round.shape, Shape::Named(_)));
        self.has_reached_limits |= sample.is_at_limits && round.size == FULL;
        self.different.insert(fingerprint(&sample.input));
        self.largest = self.largest.max(extent);
        if let Some(answer) = trial.answer() {
            self.compared += 1;
            self.largest_compared = self.largest_compared.max(extent);
            self.different_answers.insert(fingerprint(answer));
            self.has_answers |= !answer.trim().is_empty();
        }
    }

    pub fn seeds(&self) -> usize {
        self.rounds + self.skipped + self.refused + self.unanswered
    }
}
