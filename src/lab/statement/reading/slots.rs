//! The values that a page may speak of, with their names and the nouns that describe them.

use super::claim::{Entity, Part, Term};
use super::words::{self, is_in};
use crate::statement::examples::Examples;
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
        let likeness = |slot: &Slot| self.likeness(slot, name);
        let Some(best) = self.all.iter().filter_map(likeness).min() else { return Vec::new() };
        let mut slots: Vec<_> =
            self.all.iter().filter(|slot| likeness(slot) == Some(best)).collect();
        prefer(&mut slots, |slot| context.contains(&slot.piece));
        slots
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

    pub fn quantities(&self, entity: &Entity, context: &[usize]) -> Vec<Quantity> {
        let slots = entity.name.iter().flat_map(|name| self.named(name, context));
        slots.flat_map(|slot| self.parts(&slot.quantity, &entity.parts)).collect()
    }

    /// A name that several slots have gives several expressions.
    pub fn expressions(&self, term: &Term, context: &[usize]) -> Vec<Expression> {
        match term {
            Term::Number(number) => vec![Expression::Number(*number)],
            Term::Of(entity) => self.of_entity(entity, context),
            Term::Binary(left, operator, right) => {
                let lefts = self.expressions(left, context);
                match (&lefts[..], operator, &**right, &self.expressions(right, context)[..]) {
                    (_, Operator::Plus, &Term::Number(offset), _) => {
                        lefts.into_iter().map(|left| left.plus(offset)).collect()
                    }
                    ([left], _, _, [right]) => vec![left.clone().binary(*operator, right.clone())],
                    _ => Vec::new(),
                }
            }
        }
    }

    fn of_entity(&self, entity: &Entity, context: &[usize]) -> Vec<Expression> {
        if !entity.is_named() || entity.parts.contains(&Part::Magnitude) {
            return Vec::new();
        }
        match &self.quantities(entity, context)[..] {
            [] => self.flattened_square(entity, context).into_iter().collect(),
            found => found.iter().map(|quantity| self.leaves(quantity).into()).collect(),
        }
    }

    /// A browser copies n² as `n2`.
    fn flattened_square(&self, entity: &Entity, context: &[usize]) -> Option<Expression> {
        let [slot] = self.named(entity.bare_name()?.strip_suffix('2')?, context)[..] else {
            return None;
        };
        Some(Expression::Of(slot.quantity.clone()).binary(Operator::Power, Expression::Number(2)))
    }

    /// The array at the path, or its items, if those have so many columns.
    pub fn record(&self, path: &Path, columns: usize) -> Option<Path> {
        [path.item(), path.clone()]
            .into_iter()
            .find(|row| self.examples.width(row) == Some(columns))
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
    pub fn path(&self) -> &Path {
        self.quantity.path()
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name)
    }

    pub fn is_labelled(&self, nouns: &str) -> bool {
        self.label.iter().any(|noun| is_in(nouns, noun))
    }

    /// How many of the nouns its label has. The last one that is not generic counts double.
    pub fn score(&self, nouns: &[String]) -> usize {
        let has = |noun: &&String| self.label.contains(noun);
        let key = nouns.iter().rfind(|noun| !is_in(words::GENERIC, noun));
        nouns.iter().filter(|noun| !is_in(words::GENERIC, noun)).filter(has).count()
            + usize::from(key.as_ref().is_some_and(has))
    }
}
