//! From a claim to rules: its subjects are looked up, and each rule is checked against the
//! examples.

use super::claim::{Claim, Entity, Part, Predicate, Predicates, Term, Unit};
use super::slots::{Slot, Slots};
use super::words::{self, is_in};
use crate::statement::constraints::Constraints;
use crate::statement::rule::{Expression, Operator, Property, Quantity, Rule};

/// What a claim gives.
#[derive(Default)]
pub struct Binding {
    pub rules: Vec<Rule>,
    /// Whether the rules are all that it says, and are surely about the right values.
    pub is_whole: bool,
}

/// The values that a subject stands for.
pub struct Referents {
    pub quantities: Vec<Quantity>,
    pub is_sure: bool,
}

pub struct Binder<'a> {
    pub slots: &'a Slots<'a>,
    /// The rules so far.
    pub constraints: &'a Constraints,
    /// The pieces that were just described.
    pub context: &'a [usize],
}

impl Binding {
    pub fn whole(rules: Vec<Rule>) -> Self {
        Self { rules, is_whole: true }
    }
}

impl Binder<'_> {
    pub fn bind(&self, claim: &Claim) -> Binding {
        match claim {
            Claim::About { subjects, predicates } => self.about(subjects, predicates),
            Claim::AtMost(low, high) if self.has_index(low) || self.has_index(high) => {
                Binding::whole(Vec::new())
            }
            Claim::AtMost(low, high) => self.checked([self.at_most(low, high)]),
            Claim::Differ(left, right) => self.checked([self.differ(left, right)]),
            Claim::Alias(name, entity) => self.alias(name, entity),
        }
    }

    /// Each group is what one predicate gives. A group that an example breaks was misread.
    pub(super) fn checked(&self, groups: impl IntoIterator<Item = Option<Vec<Rule>>>) -> Binding {
        let mut binding = Binding::whole(Vec::new());
        for group in groups {
            match group.filter(|rules| self.slots.examples.keep_all(rules)) {
                Some(rules) => binding.rules.extend(rules),
                None => binding.is_whole = false,
            }
        }
        binding
    }

    pub(super) fn expression(&self, term: &Term) -> Option<Expression> {
        self.slots.expressions(term, self.context).pop()
    }

    /// As in `1 ≤ i ≤ N`, which only says what `i` runs over.
    fn is_index(&self, name: &str) -> bool {
        is_in(words::INDICES, name) && self.slots.named(name, self.context).is_empty()
    }

    fn has_index(&self, term: &Term) -> bool {
        term.names().into_iter().any(|name| self.is_index(name))
    }

    /// A name that is new needs no rule. One that a value already has makes the two equal.
    fn alias(&self, name: &str, entity: &Entity) -> Binding {
        let name = Term::Of(Entity::of_name(name));
        let meant = self.slots.quantities(entity, self.context);
        let is_meant = |named: &Expression| meant.iter().any(|own| *named == own.into());
        if self.slots.expressions(&name, self.context).iter().all(is_meant) {
            return Binding::whole(Vec::new());
        }
        let equals = (Vec::new(), Predicate::Equals(name, Unit::Plain));
        self.about(std::slice::from_ref(entity), &[equals])
    }

    fn at_most(&self, low: &Term, high: &Term) -> Option<Vec<Rule>> {
        let [lows, highs] = [low, high].map(|side| self.slots.expressions(side, self.context));
        // Where pieces share their names, each piece's own values are compared.
        let are_shared = lows.len() > 1 && highs.len() > 1;
        let mut rules = Vec::new();
        for low in &lows {
            let is_own = |high: &&Expression| !are_shared || arguments(low) == arguments(high);
            rules.extend(highs.iter().filter(is_own).map(|high| solved(low, high.clone())));
        }
        (!rules.is_empty()).then_some(rules)
    }

    fn differ(&self, left: &[Term], right: &[Term]) -> Option<Vec<Rule>> {
        let side = |terms: &[Term]| -> Option<Vec<_>> {
            terms.iter().map(|term| self.expression(term)).collect()
        };
        let (left, right) = (side(left)?, side(right)?);
        match &left[..] {
            // `A_i ≠ A_j`.
            [Expression::Of(item)] if left == right => self.distinct(std::slice::from_ref(item)),
            _ => Some(vec![Rule::Differ(left, right)]),
        }
    }

    fn about(&self, subjects: &[Entity], predicates: &Predicates) -> Binding {
        let is_index = |subject: &Entity| subject.name.iter().any(|name| self.is_index(name));
        if !subjects.is_empty() && subjects.iter().all(is_index) {
            return Binding::whole(Vec::new());
        }
        let Referents { quantities, is_sure } = self.referents(subjects, predicates);
        let mut predicates = predicates.to_vec();
        if subjects.iter().any(is_magnitude) {
            predicates.iter_mut().for_each(|(parts, _)| parts.push(Part::Magnitude));
        }
        let groups = predicates.iter().map(|(parts, said)| self.rules(&quantities, parts, said));
        let mut binding = self.checked(groups);
        let is_ambiguous = |subject| self.may_mean_its_length(subject, &predicates);
        binding.is_whole &= is_sure && !subjects.iter().any(is_ambiguous);
        binding.rules.extend(subjects.iter().flat_map(|subject| self.outline(subject)));
        binding
    }

    fn referents(&self, subjects: &[Entity], predicates: &Predicates) -> Referents {
        let mut all = Referents { quantities: Vec::new(), is_sure: true };
        for subject in subjects {
            let Referents { mut quantities, is_sure } = match subject.is_named() {
                true => Referents {
                    quantities: self.slots.quantities(subject, self.context),
                    is_sure: true,
                },
                false => self.described(subject, predicates),
            };
            all.is_sure &= is_sure && !quantities.is_empty();
            quantities.retain(|quantity| !all.quantities.contains(quantity));
            all.quantities.extend(quantities);
        }
        all
    }

    /// `1 ≤ rows ≤ 9` may be about the items or about their number.
    fn may_mean_its_length(&self, subject: &Entity, predicates: &Predicates) -> bool {
        let Some(name) = subject.bare_name() else { return false };
        let is_plain_bound = |(parts, predicate): &(Vec<Part>, Predicate)| {
            parts.is_empty() && matches!(predicate, Predicate::AtMost(_, Unit::Plain))
        };
        let is_unbounded_array = |slot: &Slot| {
            slot.is_called(name)
                && !slot.quantity.is_length()
                && self.slots.examples.is_array(slot.path())
                && !self.constraints.is_bounded(&slot.path().length())
        };
        predicates.iter().any(is_plain_bound)
            && self.slots.named(name, self.context).into_iter().any(is_unbounded_array)
    }

    /// A grid that has a width is rectangular, and one that has a side is square.
    fn outline(&self, subject: &Entity) -> Vec<Rule> {
        let [part @ (Part::Width | Part::Sides | Part::Side)] = subject.parts[..] else {
            return Vec::new();
        };
        let of_grid = |grid: Quantity| {
            let mut rules = vec![Rule::has(grid.path(), Property::Rectangular)];
            if part == Part::Side {
                rules.extend(equal_lengths(&self.slots.parts(&grid, &[part])).unwrap_or_default());
            }
            Some(rules)
        };
        let grid = Entity { parts: Vec::new(), ..subject.clone() };
        self.checked(self.slots.quantities(&grid, self.context).into_iter().map(of_grid)).rules
    }
}

fn is_magnitude(subject: &Entity) -> bool {
    subject.parts.contains(&Part::Magnitude)
        || subject.nouns.last().is_some_and(|noun| is_in(words::MAGNITUDE, noun))
}

fn arguments(expression: &Expression) -> Vec<usize> {
    expression.quantities().iter().map(|quantity| quantity.path().argument).collect()
}

/// Several lengths are one, and so are the lengths of each array's items.
pub fn equal_lengths(lengths: &[Quantity]) -> Option<Vec<Rule>> {
    let (first, others) =
        lengths.split_first().filter(|_| lengths.iter().all(Quantity::is_length))?;
    let arrays = lengths.iter().filter_map(|length| length.path().parent());
    let mut rules: Vec<_> = others.iter().flat_map(|other| Rule::equal(first, other)).collect();
    rules.extend(arrays.map(|array| Rule::Has(array, Property::Rectangular)));
    (!rules.is_empty()).then_some(rules)
}

/// `low ≤ high`. Where `low` is a sum, a difference or a product of two values, one of those is
/// left alone on the left.
fn solved(low: &Expression, high: Expression) -> Rule {
    let Expression::Binary(left, operator, right) = low else {
        return Rule::AtMost(low.clone(), high);
    };
    match (&**left, operator, &**right, high) {
        (
            Expression::Of(left),
            Operator::Minus,
            Expression::Of(right),
            Expression::Number(most),
        ) => Rule::at_most(left, Expression::from(right).plus(most)),
        (Expression::Of(left), Operator::Plus, Expression::Of(right), high) => {
            Rule::at_most(right, high.binary(Operator::Minus, left.into()))
        }
        (Expression::Of(left), Operator::Times, Expression::Of(right), high) => {
            Rule::at_most(right, high.binary(Operator::Over, left.into()))
        }
        (.., high) => Rule::AtMost(low.clone(), high),
    }
}
