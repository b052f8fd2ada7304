//! What every example shows and the page does not say. Some inputs keep it and some do not, so that
//! it hides no bug. A counterexample shrinks towards keeping it.

use crate::statement::constraints::Constraints;
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Path, Property, Quantity, Rule};

/// Fewer items than this are in order, and differ, in almost any example.
const FEWEST_ITEMS: usize = 4;

#[derive(PartialEq)]
pub enum Guess {
    /// A number or a length, and a length.
    Equal(Quantity, Quantity),
    Sorted(Path),
    Distinct(Path),
}

impl Guess {
    fn rules(&self) -> Vec<Rule> {
        match self {
            Self::Equal(left, right) => Rule::equal(left.clone(), right.clone()),
            Self::Sorted(path) => vec![Rule::Has(path.clone(), Property::Sorted)],
            Self::Distinct(path) => vec![Rule::Has(path.clone(), Property::Distinct(None))],
        }
    }

    pub fn in_words(&self, examples: &Examples) -> String {
        let name = |path: &Path| examples.name(&path.value());
        let fact = match self {
            Self::Equal(left, right) => {
                format!("{} is {}", examples.name(right), examples.name(left))
            }
            Self::Sorted(path) => format!("{} is sorted", name(path)),
            Self::Distinct(path) => format!("the items of {} differ", name(path)),
        };
        format!("in every example, {fact}")
    }
}

pub fn find(constraints: &Constraints, examples: &Examples) -> Vec<Guess> {
    let mut measures = Vec::from_iter(examples.arguments().map(|path| examples.measure(path)));
    measures.retain(|measure| constraints.tie(measure).is_none());
    measures.sort_by_key(Quantity::is_length);
    let mut guesses = Vec::new();
    for (index, length) in measures.iter().enumerate().filter(|(_, own)| own.is_length()) {
        let equal = |earlier: &Quantity| Guess::Equal(earlier.clone(), length.clone());
        guesses.extend(measures[..index].iter().map(equal));
    }
    for list in examples.arguments() {
        let is_long = examples.arrays(&list).iter().any(|items| items.len() >= FEWEST_ITEMS);
        if is_long
            && examples.kind(&list.item()) == Kind::Integer
            && !constraints.has_no_range(&list)
        {
            guesses.extend([Guess::Sorted(list.clone()), Guess::Distinct(list)]);
        }
    }
    let is_stated = |rule: &Rule| constraints.rules().any(|stated| stated == rule);
    guesses
        .retain(|guess| examples.keep_all(&guess.rules()) && !guess.rules().iter().all(is_stated));
    guesses
}
