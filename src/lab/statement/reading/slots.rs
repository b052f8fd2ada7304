//! The values that a page may speak of, with their names and the nouns that describe them.

use super::claim::{Part, Reference, Term};
use super::words::{self, is_in};
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Expression, Operator, Path, Quantity, Step};

#[derive(Clone)]
pub struct Slot {
    pub quantity: Quantity,
    pub name: Option<String>,
    pub label: Vec<String>,
    /// The argument or the piece of the layout that it belongs to.
    pub piece: usize,
}

pub struct Slots<'a> {
    pub all: Vec<Slot>,
    pub examples: &'a Examples,
}

/// The name without its index: `A` for `A_i`, `Ai`, `A1` and `AN`.
pub fn base(name: &str) -> &str {
    let bare = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name.rsplit_once('_') {
        Some((base, index))
            if index.len() == 1
                || index.contains([',', '+', '-'])
                || bare.ends_with('_')
                || index == "ij" =>
        {
            base
        }
        _ if bare.len() == 2 && bare.ends_with(['i', 'j', 'k', 'n', 'm', 'N', 'M']) => &bare[..1],
        _ => bare,
    }
}

impl Slots<'_> {
    /// The slots of that name. Where several pieces use it, those in `context` come first.
    pub fn named(&self, name: &str, context: &[usize]) -> Vec<&Slot> {
        let is_item = |slot: &Slot| {
            !slot.quantity.path().steps.is_empty()
                || self.examples.kind(slot.quantity.path()) == Kind::Array
        };
        // `a_i` is about `a_0` and `a_1` too.
        let is_numbered =
            |own: &str| name.ends_with('i') && own.ends_with(|c: char| c.is_ascii_digit());
        type Way<'a> = &'a dyn Fn(&str, &Slot) -> bool;
        let ways: [Way; 3] = [
            &|own, _| own == name,
            &|own, slot| (is_item(slot) || is_numbered(own)) && base(own) == base(name),
            &|own, _| own.eq_ignore_ascii_case(name) && !is_in("i j", name),
        ];
        let found = |way: &Way| {
            let slots: Vec<_> = self
                .all
                .iter()
                .filter(|slot| slot.name.as_deref().is_some_and(|own| way(own, slot)))
                .collect();
            Some(slots).filter(|slots| !slots.is_empty())
        };
        let mut slots = ways.iter().find_map(found).unwrap_or_default();
        if slots.iter().any(|slot| context.contains(&slot.piece)) {
            slots.retain(|slot| context.contains(&slot.piece));
        }
        slots
    }

    /// What these parts of the quantity are. `Magnitude` is left to the caller.
    pub fn parts(&self, whole: &Quantity, parts: &[Part]) -> Vec<Quantity> {
        parts.iter().fold(vec![whole.clone()], |wholes, part| {
            wholes.iter().flat_map(|whole| self.part(whole, *part)).collect()
        })
    }

    fn part(&self, whole: &Quantity, part: Part) -> Vec<Quantity> {
        let (examples, path) = (self.examples, whole.path());
        let is_array = !whole.is_length() && examples.kind(path) == Kind::Array;
        let [height, width] = [path.clone(), path.item()].map(Quantity::Length);
        match part {
            Part::Item if is_array => vec![Quantity::Value(path.item())],
            // On the rows of a table, `rows[0]` is meant as `rows[i][0]`.
            Part::Index(column) if is_array && examples.kind(&path.item()) == Kind::Array => {
                vec![Quantity::Value(path.item().then(Step::Column(column)))]
            }
            Part::Index(column) if is_array => {
                vec![Quantity::Value(path.then(Step::Column(column)))]
            }
            Part::Length if examples.has_length(path) => vec![height],
            Part::Height | Part::Width | Part::Sides | Part::Side if !examples.is_grid(path) => {
                Vec::new()
            }
            Part::Height => vec![height],
            Part::Width => vec![width],
            Part::Sides | Part::Side => vec![height, width],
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

    pub fn quantities(&self, reference: &Reference, context: &[usize]) -> Vec<Quantity> {
        let slots = reference.name.iter().flat_map(|name| self.named(name, context));
        slots.flat_map(|slot| self.parts(&slot.quantity, &reference.parts)).collect()
    }

    /// A name that several slots have gives several expressions.
    pub fn expressions(&self, term: &Term, context: &[usize]) -> Vec<Expression> {
        let one = |term: &Term| {
            Some(self.expressions(term, context)).filter(|found| found.len() == 1)?.pop()
        };
        match term {
            Term::Number(number) => vec![Expression::Number(*number)],
            Term::Of(reference)
                if !reference.is_named() || reference.parts.contains(&Part::Magnitude) =>
            {
                Vec::new()
            }
            Term::Of(reference) => match &self.quantities(reference, context)[..] {
                [] => self.flattened_square(reference, context).into_iter().collect(),
                found => {
                    found.iter().map(|quantity| Expression::Of(self.leaves(quantity))).collect()
                }
            },
            Term::Binary(left, Operator::Plus, right) if matches!(**right, Term::Number(_)) => {
                let Term::Number(offset) = **right else { return Vec::new() };
                self.expressions(left, context).into_iter().map(|left| left.plus(offset)).collect()
            }
            Term::Binary(left, operator, right) => one(left)
                .zip(one(right))
                .map(|(left, right)| left.binary(*operator, right))
                .into_iter()
                .collect(),
        }
    }

    /// A browser copies n² as `n2`.
    fn flattened_square(&self, reference: &Reference, context: &[usize]) -> Option<Expression> {
        let [slot] = self.named(reference.bare_name()?.strip_suffix('2')?, context)[..] else {
            return None;
        };
        Some(Expression::Of(slot.quantity.clone()).binary(Operator::Power, Expression::Number(2)))
    }

    /// The array that has the path as its item or its column, or that it is itself.
    pub fn array_of(&self, path: &Path) -> Option<(Path, Option<usize>)> {
        match path.steps[..] {
            [.., Step::Item, Step::Column(column)] => {
                Some((path.parent()?.parent()?, Some(column)))
            }
            [.., Step::Item] => Some((path.parent()?, None)),
            _ => self.examples.has_length(path).then(|| (path.clone(), None)),
        }
    }
}

impl Slot {
    /// How many of the nouns its label has. The last one that is not generic counts double.
    pub fn score(&self, nouns: &[String]) -> usize {
        let has = |noun: &&String| self.label.contains(noun);
        let key = nouns.iter().rfind(|noun| !is_in(words::GENERIC, noun));
        nouns.iter().filter(|noun| !is_in(words::GENERIC, noun)).filter(has).count()
            + usize::from(key.as_ref().is_some_and(has))
    }
}
