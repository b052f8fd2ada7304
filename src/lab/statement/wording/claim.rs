//! What a clause says of its subjects.

use crate::statement::rule::Formula;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Item,
    Index(usize),
    Length,
    /// Of a grid: its number of rows, that of its columns, and both.
    Height,
    Width,
    Sides,
    Magnitude,
}

/// Something that a sentence speaks of. With no name and no nouns, it is what was just described.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entity {
    pub name: Option<String>,
    pub parts: Vec<Part>,
    /// What describes it, if it has no name.
    pub nouns: Vec<String>,
    /// Whether it comes with `각`.
    pub is_each: bool,
}

impl Entity {
    pub fn bare_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| self.parts.is_empty())
    }
}

pub type Term = Formula<Entity>;

impl Term {
    pub fn names(&self) -> impl Iterator<Item = String> + '_ {
        self.variables().into_iter().filter_map(|entity| entity.name.clone())
    }
}

/// What a number counts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Unit {
    #[default]
    Plain,
    Things,
    Letters,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Predicate {
    AtLeast(Term, Unit),
    AtMost(Term, Unit),
    Equals(Term, Unit),
    Not(Term),
    Remainder {
        divisor: i128,
        remainder: i128,
    },
    Letters(String),
    /// Its items differ, or the subjects do.
    Distinct,
    /// Of lengths.
    Same,
    Sorted,
    /// The names or the descriptions of its columns.
    Record(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub subjects: Vec<Entity>,
    /// Each with the parts of the subjects that it is about.
    pub predicates: Vec<(Vec<Part>, Predicate)>,
}

impl Claim {
    /// Those of its subjects.
    pub fn names(&self) -> impl Iterator<Item = String> + '_ {
        self.subjects.iter().filter_map(|subject| subject.name.clone())
    }

    pub fn is_named(&self) -> bool {
        self.subjects.iter().all(|subject| subject.name.is_some())
    }
}
