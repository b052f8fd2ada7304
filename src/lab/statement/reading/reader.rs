//! The order in which a page's claims become rules: definitions, then what has a name, then what is
//! only described, and last what holds only where nothing else was said.

use super::binding::{Binder, Binding};
use super::claim::{Claim, Entity, Predicate, Term};
use super::slots::{Slot, Slots};
use super::words;
use crate::data::value::Value;
use crate::statement::constraints::Constraints;
use crate::statement::rule::{Expression, Path, Property, Rule};

/// A claim of the page, with the index of its sentence and the pieces that were just described.
pub struct Stated {
    pub claim: Claim,
    pub sentence: usize,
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
    pub constraints: Constraints,
}

impl Stated {
    fn turn(&self) -> Turn {
        match self.claim.predicates() {
            [(_, Predicate::Legend(_)), ..] => Turn::Legend,
            [(_, Predicate::Numbering(..) | Predicate::Tree), ..] => Turn::Numbering,
            [(_, Predicate::Natural)] => Turn::Natural,
            _ if self.is_aside => Turn::Aside,
            _ if self.claim.subjects().iter().all(Entity::is_named) => Turn::Named,
            _ => Turn::Described,
        }
    }
}

impl Reader<'_> {
    pub fn read(&mut self, mut claims: Vec<Stated>) {
        claims.iter().for_each(|stated| self.slots.define(&stated.claim, &stated.context));
        claims.sort_by_key(Stated::turn);
        for stated in &claims {
            let Binding { mut rules, is_whole } = match stated.claim.first_predicate() {
                Some(Predicate::Legend(_)) => self.legend(&explained(&claims, stated.is_aside)),
                Some(Predicate::Numbering(first, last)) => self.numbering(first, last),
                Some(Predicate::Tree) => self.tree(),
                _ => self.binder(&stated.context).bind(&with_one_least(stated.claim.clone())),
            };
            if stated.is_aside {
                rules.retain(|rule| is_whole && self.is_news(rule));
            } else {
                self.constraints.sentences[stated.sentence].is_unread |= !is_whole;
            }
            self.constraints
                .rules
                .extend(rules.into_iter().map(|rule| (rule, Some(stated.sentence))));
        }
    }

    fn binder<'a>(&'a self, context: &'a [usize]) -> Binder<'a> {
        Binder { slots: &self.slots, constraints: &self.constraints, context }
    }

    /// Whether a rule of the description says what the limits have not. Its examples must not pass
    /// for limits.
    fn is_news(&self, rule: &Rule) -> bool {
        let known = &self.constraints;
        match rule {
            Rule::AtMost(Expression::Of(low), Expression::Number(_)) => !known.is_bounded(low),
            Rule::AtMost(Expression::Number(_), Expression::Of(high)) => !known.has_low(high),
            Rule::Has(path, Property::Letters(_) | Property::OneOf(_)) => !known.has_choices(path),
            Rule::Has(path, Property::Record(_)) => !known.is_record(path),
            _ => true,
        }
    }

    /// The values that the page explains are all that a grid's cells may be, if the examples have
    /// no other.
    fn legend(&self, values: &[Value]) -> Binding {
        let examples = self.slots.examples;
        let cells = self.slots.all.iter().map(|slot| examples.leaves(slot.path()));
        let open = cells.filter(|cell| values.len() > 1 && self.is_open_cell(cell));
        let rules = open.filter_map(|cell| self.binder(&[]).choices(&cell, values));
        Binding::whole(rules.filter(|rule| examples.keep(rule)).take(1).collect())
    }

    fn is_open_cell(&self, cell: &Path) -> bool {
        if self.slots.examples.is_text(cell) {
            return !self.constraints.has_choices(cell);
        }
        cell.parent().is_some_and(|row| !self.constraints.is_record(&row))
            && !self.constraints.is_bounded(&cell.value())
    }

    /// Numbers that nothing else bounds lie within the numbering, if they are the ends of edges or
    /// are described as numbers of things.
    fn numbering(&self, first: &Term, last: &Term) -> Binding {
        let binder = self.binder(&[]);
        let [Some(first), Some(last)] = [first, last].map(|end| binder.expression(end)) else {
            return Binding::default();
        };
        let is_numbered = |slot: &&Slot| slot.path().is_end() || slot.is_labelled(words::NUMBERED);
        let numbered = self.slots.all.iter().filter(is_numbered);
        let groups = numbered
            .map(|slot| self.slots.leaves(&slot.quantity))
            .filter(|number| {
                !self.constraints.is_bounded(number) && !last.quantities().contains(&number)
            })
            .map(|number| Some(Rule::within(first.clone(), &number, last.clone())));
        Binding::whole(binder.checked(groups).rules)
    }

    fn tree(&self) -> Binding {
        let tree = self.slots.examples.trees().into_iter().next();
        tree.map_or_else(Binding::default, |tree| Binding::whole(vec![tree]))
    }
}

/// The values that the description gives a meaning, or else those that the limits do.
fn explained(claims: &[Stated], is_aside: bool) -> Vec<Value> {
    let mut values = Vec::new();
    for stated in claims.iter().filter(|stated| stated.is_aside == is_aside) {
        match stated.claim.first_predicate() {
            Some(Predicate::Legend(value)) if !values.contains(value) => values.push(value.clone()),
            _ => {}
        }
    }
    values
}

/// `자연수` counts only if the claim gives no other least.
fn with_one_least(mut claim: Claim) -> Claim {
    if let Claim::About { predicates, .. } = &mut claim {
        let is_least =
            |said: &Predicate| matches!(said, Predicate::AtLeast(low, _) if low.is_constant());
        if predicates.iter().any(|(_, said)| is_least(said)) {
            predicates.retain(|(_, said)| *said != Predicate::Natural);
        }
    }
    claim
}
