//! The inputs on which a reference was slow, so that it is not asked about harder ones.
//!
//! A brute force is slow on a long input or on a large number. So an input counts as harder than
//! another only if it is at least as long and has as large a number.

use crate::data::description::integers;

/// An input of this length is slow for its length, whatever its numbers.
const LONG: usize = 300;

#[derive(Clone, Copy)]
pub struct Hardness {
    /// In bytes, without digits and signs.
    length: usize,
    largest_number: u64,
}

impl Hardness {
    pub fn of(input: &str) -> Self {
        Self {
            length: input.bytes().filter(|&byte| !byte.is_ascii_digit() && byte != b'-').count(),
            largest_number: integers(input).map(i64::unsigned_abs).max().unwrap_or(0),
        }
    }

    pub fn is_long(self) -> bool {
        self.length > LONG
    }

    fn reaches(self, slow: Self) -> bool {
        match slow.is_long() {
            true => 2 * self.length > slow.length,
            false => self.length >= slow.length && self.largest_number >= slow.largest_number,
        }
    }
}

#[derive(Default)]
pub struct SlowInputs {
    /// Those that it did not answer at all.
    pub unanswered: Vec<Hardness>,
    /// Those that it answered, but too slowly for the many small rounds.
    pub late: Vec<Hardness>,
}

impl SlowInputs {
    /// One late answer may be the machine's fault, so it takes two to rule out a small round.
    pub fn rule_out(&self, input: Hardness, is_small_round: bool) -> bool {
        let reached = |slow: &[Hardness]| slow.iter().filter(|&&slow| input.reaches(slow)).count();
        reached(&self.unanswered) > 0 || (is_small_round && reached(&self.late) > 1)
    }
}

#[cfg(test)]
mod tests {
    use super::{Hardness, SlowInputs};

    #[test]
    fn only_inputs_that_are_as_long_and_as_large_are_ruled_out() {
        let slow = SlowInputs { unanswered: vec![Hardness::of("[5,-900]\n")], late: Vec::new() };
        let rules_out = |input| slow.rule_out(Hardness::of(input), false);
        assert!(rules_out("[900,1]\n") && rules_out("[1,1,1000]\n"));
        assert!(!rules_out("[1000000]\n") && !rules_out("[1,2,3,4,899]\n"));
    }
}
