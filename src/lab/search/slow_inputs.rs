//! The inputs on which a reference was slow, so that it is not asked about harder ones.
//!
//! A brute force is slow on a long input or on a large number. So an input counts as harder than
//! another only if it is at least as long and has as large a number.

use crate::data::description::integers;

/// An input of this length is slow for its length, whatever its numbers.
const LONG: usize = 300;
const MOST_EXCUSED: usize = 3;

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

    fn is_long(self) -> bool {
        self.length > LONG
    }

    fn is_at_least(self, other: Self) -> bool {
        self.length >= other.length && self.largest_number >= other.largest_number
    }

    fn reaches(self, slow: Self) -> bool {
        match slow.is_long() {
            true => 2 * self.length > slow.length,
            false => self.is_at_least(slow),
        }
    }
}

#[derive(Default)]
pub struct SlowInputs {
    /// Those that it did not answer at all.
    unanswered: Vec<Hardness>,
    /// Those that it answered, but too slowly for the many small rounds.
    late: Vec<Hardness>,
    /// The hardest of those that it answered promptly.
    prompt: Vec<Hardness>,
    /// How often it gave no answer though it had answered a harder input.
    excused: usize,
}

impl SlowInputs {
    fn has_answered_as_hard(&self, input: Hardness) -> bool {
        self.prompt.iter().any(|prompt| prompt.is_at_least(input))
    }

    pub fn add_prompt(&mut self, input: Hardness) {
        if !self.has_answered_as_hard(input) {
            self.prompt.retain(|&prompt| !input.is_at_least(prompt));
            self.prompt.push(input);
        }
    }

    /// After a prompt answer to a harder input, hardness is not the cause.
    pub fn add_late(&mut self, input: Hardness) {
        if !self.has_answered_as_hard(input) {
            self.late.push(input);
        }
    }

    /// The same holds here, but each wait is long, so only a few are excused.
    pub fn add_unanswered(&mut self, input: Hardness) {
        if self.has_answered_as_hard(input) && self.excused < MOST_EXCUSED {
            self.excused += 1;
        } else {
            self.unanswered.push(input);
        }
    }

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
    fn a_busy_machine_rules_out_nothing_that_was_answered_promptly() {
        let mut slow = SlowInputs::default();
        slow.add_prompt(Hardness::of("[1,2,3]"));
        (0..5).for_each(|_| slow.add_late(Hardness::of("[1]")));
        assert!(!slow.rule_out(Hardness::of("[7,8,9]"), true));
    }

    #[test]
    fn only_inputs_that_are_as_long_and_as_large_are_ruled_out() {
        let mut slow = SlowInputs::default();
        slow.add_unanswered(Hardness::of("[5,-900]\n"));
        let rules_out = |input| slow.rule_out(Hardness::of(input), false);
        assert!(rules_out("[900,1]\n") && rules_out("[1,1,1000]\n"));
        assert!(!rules_out("[1000000]\n") && !rules_out("[1,2,3,4,899]\n"));
    }
}
