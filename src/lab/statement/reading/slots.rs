//! The values that a page may speak of, by their names.

use std::ops::Range;

use crate::statement::examples::Examples;
use crate::statement::layout::{base, Slot};
use crate::statement::rule::{Expression, Path, Quantity};
use crate::statement::wording::claim::{Claim, Entity, Part, Predicate, Term};
use crate::statement::wording::words::{self, is_in};

/// The pieces that were just described.
pub type Context = Range<usize>;

pub struct Slots<'a> {
    pub all: Vec<Slot>,
    pub examples: &'a Examples,
}

/// How a slot's name is like one in a sentence, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Same,
    OtherIndex,
    OtherCase,
}

/// Keeps only the items that are wanted, if there are any.
pub fn prefer<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) {
    if items.iter().any(&is_wanted) {
        items.retain(is_wanted);
    }
}

impl Slots<'_> {
    /// Adds the names that the claim brings in, as `[a, b] 형태` and `길이는 n입니다` do.
    pub fn define(&mut self, claim: &Claim, context: &Context) {
        let wholes = claim.subjects.iter().flat_map(|subject| self.quantities(subject, context));
        for whole in Vec::from_iter(wholes) {
            for (parts, predicate) in &claim.predicates {
                match (predicate, self.parts(&whole, parts).pop()) {
                    (Predicate::Record(columns), _) => self.define_columns(whole.path(), columns),
                    (Predicate::Equals(Term::Of(other), _), Some(length @ Quantity::Length(_))) => {
                        other.bare_name().iter().for_each(|name| self.add(length.clone(), name))
                    }
                    _ => {}
                }
            }
        }
    }

    fn define_columns(&mut self, path: &Path, columns: &[String]) {
        let Some(record) = self.record(path, columns.len()) else { return };
        for (index, column) in columns.iter().enumerate() {
            self.add(record.column(index).value(), column);
        }
    }

    /// `wording` is a name, or else nouns.
    fn add(&mut self, quantity: Quantity, wording: &str) {
        let whole = self.all.iter().find(|slot| slot.path().argument == quantity.path().argument);
        let piece = whole.map_or(0, |slot| slot.piece);
        let is_taken = |slot: &Slot| {
            slot.is_called(wording) && (quantity.is_length() || slot.quantity == quantity)
        };
        if !self.all.iter().any(is_taken) {
            let label = wording.split(' ').map(|word| words::split(word).0.into()).collect();
            self.all.push(Slot { quantity, name: Some(wording.into()), label, piece });
        }
    }

    /// What the entity's name and parts stand for. Where several pieces use the name, those in the
    /// context come first.
    pub fn quantities(&self, entity: &Entity, context: &Context) -> Vec<Quantity> {
        let likeness = |slot: &Slot| self.likeness(slot, entity.name.as_ref()?);
        let Some(best) = self.all.iter().filter_map(likeness).min() else { return Vec::new() };
        let mut slots = Vec::from_iter(self.all.iter().filter(|slot| likeness(slot) == Some(best)));
        prefer(&mut slots, |slot| context.contains(&slot.piece));
        slots.iter().flat_map(|slot| self.parts(&slot.quantity, &entity.parts)).collect()
    }

    fn likeness(&self, slot: &Slot, name: &str) -> Option<Likeness> {
        let own = slot.name.as_deref()?;
        let has_items = !slot.path().is_argument() || self.examples.is_array(slot.path());
        // `a_i` is about `a_0` and `a_1` too.
        let is_numbered = name.ends_with('i') && own.ends_with(|c: char| c.is_ascii_digit());
        if own == name {
            Some(Likeness::Same)
        } else if (has_items || is_numbered) && base(own) == base(name) {
            Some(Likeness::OtherIndex)
        } else {
            (own.eq_ignore_ascii_case(name) && !is_in(words::INDICES, name))
                .then_some(Likeness::OtherCase)
        }
    }

    /// What these parts of the quantity are. `Magnitude` is left to the caller.
    pub fn parts(&self, whole: &Quantity, parts: &[Part]) -> Vec<Quantity> {
        parts.iter().fold(vec![whole.clone()], |wholes, part| {
            wholes.iter().flat_map(|whole| self.part(whole, *part)).collect()
        })
    }

    fn part(&self, whole: &Quantity, part: Part) -> Vec<Quantity> {
        let (examples, path) = (self.examples, whole.path());
        let is_array = !whole.is_length() && examples.is_array(path);
        let (height, width) = (path.length(), path.item().length());
        match part {
            Part::Item if is_array => vec![path.item().value()],
            // On the rows of a table, `rows[0]` is meant as `rows[i][0]`.
            Part::Index(index) if is_array && examples.is_array(&path.item()) => {
                vec![path.item().column(index).value()]
            }
            Part::Index(index) if is_array => vec![path.column(index).value()],
            Part::Length if examples.has_length(path) => vec![height],
            Part::Height | Part::Width | Part::Sides if !examples.is_grid(path) => Vec::new(),
            Part::Height => vec![height],
            Part::Width => vec![width],
            Part::Sides => vec![height, width],
            Part::Item | Part::Index(_) | Part::Length | Part::Magnitude => vec![whole.clone()],
        }
    }

    /// The innermost values, if the quantity is an array's value.
    pub fn leaves(&self, quantity: &Quantity) -> Quantity {
        match quantity {
            Quantity::Value(path) => Quantity::Value(self.examples.leaves(path)),
            Quantity::Length(_) => quantity.clone(),
        }
    }

    /// The term as a bound on the subject. Of namesakes, one in the subject's own argument counts.
    pub fn expression(&self, term: &Term, subject: &Path, context: &Context) -> Option<Expression> {
        term.substituted(&|entity| {
            let mut meant = self.quantities(entity, context);
            prefer(&mut meant, |quantity| quantity.path().argument == subject.argument);
            meant.last().map(|quantity| self.leaves(quantity))
        })
    }

    /// The array at the path, or its items, if those have so many columns.
    pub fn record(&self, path: &Path, columns: usize) -> Option<Path> {
        [path.item(), path.clone()]
            .into_iter()
            .find(|row| self.examples.width(row) == Some(columns))
    }
}
