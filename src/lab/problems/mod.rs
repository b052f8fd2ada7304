//! What the lab knows of each problem: a plain reference, and generators of valid input.
//!
//! A reference follows the statement to the letter and shares no logic with the solver. It asserts
//! the statement's limits, so a generator that strays from them is caught at once.

mod emails;
mod marbles;
mod matching;
mod parking;
mod permutation;
mod printer;

use crate::files::Result;
use crate::search::draws::Draws;

pub type Generator = fn(&mut Draws) -> String;

pub type Shape = (&'static str, Generator);

pub struct Problem {
    pub name: &'static str,
    pub reference: fn(&str) -> String,
    /// Tiny ranges, so that ties, collisions and boundaries are the rule.
    pub small: Generator,
    /// What `stress` uses: `small`, unless some inputs are fit only for a test.
    pub stress: Generator,
    /// Inputs of the largest size, aimed at slow algorithms and at overflow.
    pub shapes: &'static [Shape],
    pub slow_after: Seconds,
    /// Whether a case, given as its input and its answer, may be put to other people's programs.
    pub is_fair: fn(&str, &str) -> bool,
}

/// What a full-size case may cost, beyond start-up, before it is marked `slow`.
pub struct Seconds {
    pub python: f64,
    pub others: f64,
}

impl Problem {
    /// What a problem has unless it says otherwise.
    const USUAL: Self = Self {
        name: "",
        reference: |_| String::new(),
        small: |_| String::new(),
        stress: |_| String::new(),
        shapes: &[],
        slow_after: Seconds { python: 4.0, others: 2.0 },
        is_fair: |_, _| true,
    };
}

pub static PROBLEMS: &[Problem] = &[
    emails::PROBLEM,
    marbles::PROBLEM,
    matching::PROBLEM,
    parking::PROBLEM,
    permutation::PROBLEM,
    printer::PROBLEM,
];

pub fn find(name: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().find(|problem| problem.name == name)
}

pub fn named(name: &str) -> Result<&'static Problem> {
    let known: Vec<_> = PROBLEMS.iter().map(|problem| problem.name).collect();
    Ok(find(name).ok_or(format!("no problem {name:?}; there are: {}", known.join(" ")))?)
}

impl Problem {
    pub fn shape(&self, name: &str) -> Result<Generator> {
        let wanted = name.strip_prefix("full-").unwrap_or(name);
        let found = self.shapes.iter().find(|shape| shape.0 == wanted);
        let known: Vec<_> = self.shapes.iter().map(|shape| shape.0).collect();
        Ok(found.ok_or(format!("no shape {name:?}; {} has: {}", self.name, known.join(" ")))?.1)
    }
}

/// The number of records, then the records.
fn counted(records: &[String]) -> String {
    format!("{}\n{}\n", records.len(), records.join("\n"))
}

/// The inverse of `counted`.
fn records(input: &str) -> Vec<&str> {
    let (count, records) = input.split_once('\n').expect("a count");
    let records: Vec<_> = records.lines().collect();
    assert_eq!(count.parse(), Ok(records.len()));
    records
}

fn number(text: &str) -> usize {
    text.parse().expect("a number")
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[cfg(test)]
mod tests {
    use super::{Draws, PROBLEMS};

    /// The shrinker replays arbitrary draws, so the references' assertions must hold for those too.
    #[test]
    fn any_draws_give_an_input_within_the_limits() {
        for problem in PROBLEMS {
            for seed in 0..200 {
                let mut draws = Draws::seeded(seed);
                let input = (problem.stress)(&mut draws);
                assert_eq!((problem.stress)(&mut Draws::replaying(draws.values.clone())), input);
                let shifted = draws.values.split_off(seed as usize % draws.values.len());
                for input in [input, (problem.stress)(&mut Draws::replaying(shifted))] {
                    assert!((problem.reference)(&input).ends_with('\n'));
                }
            }
        }
    }
}
