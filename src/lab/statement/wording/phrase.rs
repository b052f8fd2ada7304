//! The pieces of a sentence.

use super::claim::{Claim, Entity, Part, Predicate};
use super::words::Ending;

/// Where in a stdin program's input something stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    FirstLine,
    /// With the names in its number, as in `N+1번째 줄`.
    NextLine(Vec<String>),
    /// The line before is only the first of several.
    Onwards,
    /// So many lines, with the names in that count.
    Lines(Vec<String>),
    Tests,
    EachTest,
    /// The line that ends the tests.
    LastLine,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Name(Entity, Ending),
    /// Any Korean word that is nothing else.
    Noun(String, Ending),
    /// It may bring the part that it is about.
    Predicate(Option<Part>, Predicate),
    /// Comparisons in signs, which bring their own subjects.
    Chain(Vec<Claim>),
    Location(Location),
    /// So many of something, with the names in that count.
    Amount(Vec<String>),
    /// The verb with which an input is given.
    Given,
    Each,
    Comma,
    Ellipsis,
    Negation,
    /// The end of a clause.
    Break,
}
