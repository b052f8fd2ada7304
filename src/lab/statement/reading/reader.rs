//! The order in which a page's claims become rules: definitions, then what has a name, then what is only
//! described, and last what holds only where nothing else was said.

use super::binding::{Binder, Bound};
use super::claim::{Claim, Part, Predicate, Reference};
use super::lexicon::stems;
use super::slots::{Slot, Slots};
use super::words::{self, is_in};
use crate::data::value::Value;
use crate::statement::examples::Kind;
use crate::statement::rule::{Expression, Limits, Path, Property, Quantity, Rule, Step};

/// A claim of the page, with its line and the pieces that were just described.
pub struct Placed {
    pub claim: Claim,
    pub line: usize,
    pub context: Vec<usize>,
    /// Whether it is of the description, which says much that is no limit.
    pub is_aside: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Named,
    Described,
    Aside,
    Natural,
    Legend,
    Numbering,
}

pub struct Reader<'a> {
    pub slots: Slots<'a>,
    pub limits: Limits,
}

impl Placed {
    fn turn(&self) -> Turn {
        match (&self.claim, self.claim.first_predicate()) {
            (_, Some(Predicate::Legend(_))) => Turn::Legend,
            (_, Some(Predicate::Numbering(..) | Predicate::Tree)) => Turn::Numbering,
            (Claim::About { predicates, .. }, Some(Predicate::Natural))
                if predicates.len() == 1 =>
            {
                Turn::Natural
            }
            _ if self.is_aside => Turn::Aside,
            (Claim::About { subjects, .. }, _) if !subjects.iter().all(Reference::is_named) => {
                Turn::Described
            }
            _ => Turn::Named,
        }
    }
}

impl Reader<'_> {
    pub fn read(&mut self, mut claims: Vec<Placed>) {
        claims.iter().for_each(|placed| self.define(placed));
        claims.sort_by_key(Placed::turn);
        for placed in &claims {
            let Bound { mut rules, is_whole } = match placed.claim.first_predicate() {
                Some(Predicate::Legend(_)) => self.legend(placed, &claims),
                Some(Predicate::Numbering(first, last)) => {
                    self.numbering([first, last].map(|end| self.slots.expressions(end, &[]).pop()))
                }
                Some(Predicate::Tree) => self.tree(),
                _ => self.bind(placed),
            };
            if placed.is_aside {
                rules.retain(|rule| is_whole && self.is_news(rule));
            }
            self.limits.lines[placed.line].is_unread |= !is_whole && !placed.is_aside;
            self.limits.rules.extend(rules.into_iter().map(|rule| (rule, Some(placed.line))));
        }
    }

    fn binder<'a>(&'a self, context: &'a [usize]) -> Binder<'a> {
        Binder { slots: &self.slots, limits: &self.limits, context }
    }

    /// `자연수` counts only if the claim gives no other least.
    fn bind(&self, placed: &Placed) -> Bound {
        let mut claim = placed.claim.clone();
        if let Claim::About { predicates, .. } = &mut claim {
            if predicates.iter().any(|(_, predicate)| matches!(predicate, Predicate::AtLeast(low, _) if low.names().is_empty())) {
                predicates.retain(|(_, predicate)| *predicate != Predicate::Natural);
            }
        }
        self.binder(&placed.context).bind(&claim)
    }

    /// Whether a rule of the description says what the limits have not. Its examples must not pass for limits.
    fn is_news(&self, rule: &Rule) -> bool {
        match rule {
            Rule::AtMost(Expression::Of(low), Expression::Number(_)) => {
                !self.limits.is_bounded(low)
            }
            Rule::AtMost(Expression::Number(_), Expression::Of(high)) => {
                self.limits.lows(high).next().is_none()
            }
            Rule::Has(path, Property::Letters(_) | Property::OneOf(_)) => {
                !self.limits.has_choices(path)
            }
            Rule::Has(path, Property::Record(_)) => self.limits.columns(path).is_none(),
            _ => true,
        }
    }

    /// Adds the names that the claim brings in.
    fn define(&mut self, placed: &Placed) {
        match &placed.claim {
            Claim::Alias(name, reference) => {
                self.alias(name, self.slots.quantities(reference, &placed.context).pop())
            }
            Claim::About { subjects, predicates } => {
                let is_meant = |slot: &&Slot| {
                    placed.context.contains(&slot.piece) || placed.context.is_empty()
                };
                let wholes = |subject: &Reference| match subject.is_named() {
                    true => self.slots.quantities(subject, &placed.context),
                    false => self
                        .slots
                        .all
                        .iter()
                        .filter(is_meant)
                        .map(|slot| slot.quantity.clone())
                        .collect(),
                };
                for whole in subjects.iter().flat_map(wholes).collect::<Vec<_>>() {
                    predicates
                        .iter()
                        .for_each(|(parts, predicate)| self.define_by(&whole, parts, predicate));
                }
            }
            _ => {}
        }
    }

    fn define_by(&mut self, whole: &Quantity, parts: &[Part], predicate: &Predicate) {
        let path = whole.path();
        match predicate {
            Predicate::Record(columns) => {
                let Some(record) = self.binder(&[]).record(path, columns.len()) else { return };
                for (index, column) in columns.iter().enumerate() {
                    let quantity = Quantity::Value(record.then(Step::Column(index)));
                    let name = Some(column.clone())
                        .filter(|column| column.is_ascii() && !column.contains(' '));
                    if !self
                        .slots
                        .all
                        .iter()
                        .any(|slot| slot.quantity == quantity && slot.name == name)
                    {
                        self.slots.all.push(Slot {
                            quantity,
                            name,
                            label: stems(column).map(String::from).collect(),
                            piece: self.piece(path),
                        });
                    }
                }
            }
            Predicate::Equals(value, _) => {
                let length = self.slots.parts(whole, parts).pop().filter(Quantity::is_length);
                value.bare_name().into_iter().for_each(|name| self.alias(name, length.clone()));
            }
            Predicate::Dimensions(height, width) if self.slots.examples.is_grid(path) => {
                for (side, path) in [(height, path.clone()), (width, path.item())] {
                    side.bare_name()
                        .into_iter()
                        .for_each(|name| self.alias(name, Some(Quantity::Length(path.clone()))));
                }
            }
            _ => {}
        }
    }

    fn alias(&mut self, name: &str, quantity: Option<Quantity>) {
        // A string may have been given the name of its length.
        let is_misnamed = |slot: &Slot| {
            slot.name.as_deref() == Some(name)
                && Some(Quantity::Length(slot.quantity.path().clone())) == quantity
        };
        self.slots
            .all
            .iter_mut()
            .filter(|slot| is_misnamed(slot) && !slot.quantity.is_length())
            .for_each(|slot| slot.name = None);
        if let Some(quantity) = quantity
            .filter(|_| !self.slots.all.iter().any(|slot| slot.name.as_deref() == Some(name)))
        {
            self.slots.all.push(Slot {
                piece: self.piece(quantity.path()),
                quantity,
                name: Some(name.into()),
                label: Vec::new(),
            });
        }
    }

    fn piece(&self, path: &Path) -> usize {
        self.slots
            .all
            .iter()
            .find(|slot| slot.quantity.path().argument == path.argument)
            .map_or(0, |slot| slot.piece)
    }

    /// The values that the page explains are all that a grid's cells may be, if the examples have no other.
    fn legend(&self, placed: &Placed, claims: &[Placed]) -> Bound {
        let value = |other: &Placed| match other.claim.first_predicate() {
            Some(Predicate::Legend(value)) if other.is_aside == placed.is_aside => {
                Some(value.clone())
            }
            _ => None,
        };
        let mut values: Vec<Value> = Vec::new();
        claims
            .iter()
            .filter_map(value)
            .for_each(|value| values.extend(Some(value).filter(|value| !values.contains(value))));
        let cells =
            self.slots.all.iter().map(|slot| self.slots.examples.leaves(slot.quantity.path()));
        let is_open = |cell: &Path| match self.slots.examples.kind(cell) {
            Kind::Text => !self.limits.has_choices(cell),
            _ => {
                cell.parent().is_some_and(|row| self.limits.columns(&row).is_none())
                    && !self.limits.is_bounded(&Quantity::Value(cell.clone()))
            }
        };
        let rule =
            |cell: Path| Some(Rule::Has(cell.clone(), self.binder(&[]).choices(&cell, &values)?));
        let rules = cells
            .filter(is_open)
            .filter_map(rule)
            .filter(|rule| values.len() > 1 && self.slots.examples.keep(rule));
        Bound { rules: rules.take(1).collect(), is_whole: true }
    }

    /// Numbers that nothing else bounds lie within the numbering, if they are the ends of edges or are
    /// described as numbers of things.
    fn numbering(&self, ends: [Option<Expression>; 2]) -> Bound {
        let [Some(first), Some(last)] = ends else { return Bound::default() };
        let is_numbered = |slot: &&Slot| {
            matches!(slot.quantity.path().steps[..], [.., Step::Column(0 | 1)])
                || slot.label.iter().any(|noun| is_in(words::NUMBERED, noun))
        };
        let numbers =
            self.slots.all.iter().filter(is_numbered).map(|slot| self.slots.leaves(&slot.quantity));
        let open =
            numbers.filter(|own| !self.limits.is_bounded(own) && !last.quantities().contains(&own));
        let groups = open.map(|own| Rule::within(first.clone(), &own, last.clone()));
        Bound {
            rules: groups
                .filter(|rules| rules.iter().all(|rule| self.slots.examples.keep(rule)))
                .flatten()
                .collect(),
            is_whole: true,
        }
    }

    fn tree(&self) -> Bound {
        let rules = Vec::from_iter(self.slots.examples.trees().into_iter().next());
        Bound { is_whole: !rules.is_empty(), rules }
    }
}
