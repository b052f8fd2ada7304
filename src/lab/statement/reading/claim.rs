//! What a sentence says, in its own words. No name is looked up yet.

use crate::data::value::Value;
use crate::statement::rule::Operator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Item,
    Index(usize),
    Length,
    /// Of a grid: its number of rows, that of its columns, both, and both of a square.
    Height,
    Width,
    Sides,
    Side,
    Magnitude,
}

/// Something that a sentence speaks of. With no name and no nouns, it is what was just described.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entity {
    pub name: Option<String>,
    /// What describes it, if it has no name or is something within what has that name.
    pub nouns: Vec<String>,
    pub parts: Vec<Part>,
    /// Whether it comes with `모든`, or with `각`.
    pub is_every: bool,
    pub is_each: bool,
}

impl Entity {
    pub fn of_name(name: &str) -> Self {
        Self { name: Some(name.into()), ..Self::default() }
    }

    pub fn is_named(&self) -> bool {
        self.name.is_some() && self.nouns.is_empty()
    }

    pub fn bare_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| self.nouns.is_empty() && self.parts.is_empty())
    }
}

/// In `a와 b의 길이`, the parts of the last belong to all.
pub fn share_parts(entities: &mut [&mut Entity]) {
    if let Some((last, others)) = entities.split_last_mut() {
        others
            .iter_mut()
            .filter(|other| other.bare_name().is_some())
            .for_each(|other| other.parts.clone_from(&last.parts));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i128),
    Of(Entity),
    Binary(Box<Term>, Operator, Box<Term>),
}

impl Term {
    pub fn binary(self, operator: Operator, right: Self) -> Self {
        Self::Binary(self.into(), operator, right.into())
    }

    pub fn plus(self, offset: i128) -> Self {
        match offset {
            0 => self,
            _ => self.binary(Operator::Plus, Self::Number(offset)),
        }
    }

    pub fn bare_name(&self) -> Option<&str> {
        match self {
            Self::Of(entity) => entity.bare_name(),
            _ => None,
        }
    }

    pub fn is_constant(&self) -> bool {
        self.names().is_empty()
    }

    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Of(entity) => entity.name.as_deref().into_iter().collect(),
            Self::Binary(left, _, right) => [left.names(), right.names()].concat(),
        }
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
    /// At least 1, unless the page gives another least.
    Natural,
    Remainder {
        divisor: i128,
        remainder: i128,
    },
    Letters(String),
    OneOf(Vec<Value>),
    /// The value has a meaning. A piece's legends are all its values.
    Legend(Value),
    NoLeadingZero,
    Distinct,
    /// Of two subjects.
    Unequal,
    Equal,
    Sorted {
        by: Option<String>,
    },
    /// The names or the descriptions of its columns.
    Record(Vec<String>),
    Dimensions(Term, Term),
    Tree,
    /// Things are numbered from the one to the other.
    Numbering(Term, Term),
}

/// Each predicate with the parts of its subject that it is about.
pub type Predicates = [(Vec<Part>, Predicate)];

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    About {
        subjects: Vec<Entity>,
        predicates: Vec<(Vec<Part>, Predicate)>,
    },
    AtMost(Term, Term),
    Differ(Vec<Term>, Vec<Term>),
    /// The name stands for that, or equals it if the name is known.
    Alias(String, Entity),
}

impl Claim {
    pub fn predicates(&self) -> &Predicates {
        match self {
            Self::About { predicates, .. } => predicates,
            _ => &[],
        }
    }

    pub fn subjects(&self) -> &[Entity] {
        match self {
            Self::About { subjects, .. } => subjects,
            _ => &[],
        }
    }

    pub fn first_predicate(&self) -> Option<&Predicate> {
        self.predicates().first().map(|(_, predicate)| predicate)
    }

    /// Whether it starts with a least and a different most.
    pub fn is_range(&self) -> bool {
        match self.predicates() {
            [(_, Predicate::AtLeast(low, _)), (_, Predicate::AtMost(high, _)), ..] => low != high,
            _ => false,
        }
    }
}
