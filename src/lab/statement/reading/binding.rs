//! From one claim to its rules.

use super::slots::{Context, Slots};
use crate::statement::constraints::Constraints;
use crate::statement::examples::Kind;
use crate::statement::rule::{Expression, Operator, Path, Property, Quantity, Rule, Step};
use crate::statement::wording::claim::{Claim, Entity, Part, Predicate, Unit};
use crate::statement::wording::words::{self, is_in};

pub struct Binder<'a> {
    pub slots: &'a Slots<'a>,
    /// The rules so far.
    pub constraints: &'a Constraints,
    pub context: Context,
}

impl Binder<'_> {
    pub fn rules(&self, claim: &Claim) -> Vec<Rule> {
        let mut wholes = Vec::new();
        for subject in &claim.subjects {
            wholes.extend(match subject.name {
                Some(_) => self.slots.quantities(subject, &self.context),
                None => self.described(subject, claim),
            });
        }
        let of_each = claim.predicates.iter().map(|said| self.of_predicate(&wholes, said, claim));
        of_each.flatten().flatten().collect()
    }

    /// Whether the claim says something new of values that it names.
    pub fn fills_a_gap(&self, claim: &Claim) -> bool {
        let mut wholes =
            claim.subjects.iter().flat_map(|own| self.slots.quantities(own, &self.context));
        let is_a_low_alone = matches!(claim.predicates[..], [(_, Predicate::AtLeast(..))]);
        claim.is_named() && !is_a_low_alone && wholes.all(|whole| self.is_new(&whole, claim))
    }

    /// Whether the page has not yet said of the quantity what the claim says.
    pub(super) fn is_new(&self, whole: &Quantity, claim: &Claim) -> bool {
        let known = self.constraints;
        let has_high =
            claim.predicates.iter().any(|(_, said)| matches!(said, Predicate::AtMost(..)));
        let is_new = |quantity: &Quantity, predicate: &Predicate| match predicate {
            Predicate::AtMost(_, unit) | Predicate::Equals(_, unit) => {
                self.number(quantity, *unit).is_some_and(|number| !known.is_bounded(&number))
            }
            Predicate::AtLeast(..) => {
                has_high || known.lows(&self.slots.leaves(quantity)).next().is_none()
            }
            Predicate::Letters(_) => known.letters(self.slots.leaves(quantity).path()).is_none(),
            _ => true,
        };
        claim.predicates.iter().all(|(parts, predicate)| {
            self.slots.parts(whole, parts).iter().all(|part| is_new(part, predicate))
        })
    }

    /// `None` if the predicate makes no sense for these values, or an example breaks it.
    pub(super) fn of_predicate(
        &self,
        wholes: &[Quantity],
        (parts, predicate): &(Vec<Part>, Predicate),
        claim: &Claim,
    ) -> Option<Vec<Rule>> {
        let quantities =
            Vec::from_iter(wholes.iter().flat_map(|whole| self.slots.parts(whole, parts)));
        let is_magnitude =
            parts.contains(&Part::Magnitude) || claim.subjects.iter().any(is_magnitude);
        let of_one = |quantity| self.of_one(quantity, predicate, is_magnitude);
        let rules = match predicate {
            Predicate::Same => same_lengths(&quantities)?,
            Predicate::Distinct
                if quantities.len() > 1
                    && quantities.iter().all(|one| self.is_one_integer(one)) =>
            {
                pairwise_different(&quantities)
            }
            _ => quantities.iter().map(of_one).collect::<Option<Vec<_>>>()?.concat(),
        };
        (!rules.is_empty() && self.slots.examples.keep_all(&rules)).then_some(rules)
    }

    fn of_one(
        &self,
        quantity: &Quantity,
        predicate: &Predicate,
        is_magnitude: bool,
    ) -> Option<Vec<Rule>> {
        let path = quantity.path();
        let number = |unit: Unit| self.number(quantity, unit);
        let bound = |term| self.slots.expression(term, path, &self.context);
        let rule = match predicate {
            Predicate::AtMost(high, unit) if is_magnitude => {
                let low = Expression::Number(0).binary(Operator::Minus, bound(high)?);
                return Some(Rule::within(low, number(*unit)?, bound(high)?));
            }
            Predicate::AtLeast(..) if is_magnitude => return None,
            Predicate::AtMost(high, unit) => Rule::at_most(number(*unit)?, bound(high)?),
            Predicate::AtLeast(low, unit) => Rule::at_most(bound(low)?, number(*unit)?),
            Predicate::Equals(value, unit) => {
                return Some(Rule::equal(number(*unit)?, bound(value)?))
            }
            Predicate::Not(value) => Rule::Differ(number(Unit::Plain)?.into(), bound(value)?),
            &Predicate::Remainder { divisor, remainder } => {
                Rule::Remainder { of: number(Unit::Plain)?, divisor, remainder }
            }
            Predicate::Letters(letters) => {
                Rule::Has(self.slots.examples.leaves(path), Property::Letters(letters.clone()))
            }
            Predicate::Distinct => {
                Rule::Has(Path::of(path.argument), Property::Distinct(column(path)?))
            }
            Predicate::Sorted => Rule::Has(Path::of(path.argument), Property::Sorted),
            Predicate::Record(names) => {
                Rule::Has(self.slots.record(path, names.len())?, Property::Record(names.clone()))
            }
            Predicate::Same => return None,
        };
        Some(vec![rule])
    }

    /// The number that a bound in this unit is about.
    fn number(&self, quantity: &Quantity, unit: Unit) -> Option<Quantity> {
        let examples = self.slots.examples;
        let path = quantity.path();
        let leaves = examples.leaves(path);
        match (unit, examples.kind(&leaves)) {
            _ if quantity.is_length() => Some(quantity.clone()),
            (Unit::Things, _) if examples.is_array(path) => Some(path.length()),
            (Unit::Letters, Kind::Text) => Some(leaves.length()),
            (Unit::Things, Kind::Text) if leaves.is_argument() => Some(leaves.length()),
            (Unit::Plain | Unit::Things, Kind::Integer | Kind::Decimal) => Some(leaves.value()),
            _ => None,
        }
    }

    /// Whether it is one integer, and does not stand for all the items of an array.
    fn is_one_integer(&self, quantity: &Quantity) -> bool {
        self.slots.examples.kind(quantity.path()) == Kind::Integer && !quantity.path().is_item()
    }
}

fn is_magnitude(subject: &Entity) -> bool {
    subject.parts.contains(&Part::Magnitude)
        || subject.nouns.last().is_some_and(|noun| is_in(words::MAGNITUDE, noun))
}

/// The column of its argument's items that the path leads to, if any. `None` if it leads deeper.
fn column(path: &Path) -> Option<Option<usize>> {
    match path.steps[..] {
        [] | [Step::Item] => Some(None),
        [Step::Item, Step::Column(column)] => Some(Some(column)),
        _ => None,
    }
}

/// Several lengths are one, and so are the lengths of each array's items.
fn same_lengths(lengths: &[Quantity]) -> Option<Vec<Rule>> {
    let (first, others) =
        lengths.split_first().filter(|_| lengths.iter().all(Quantity::is_length))?;
    let ties = others.iter().flat_map(|other| Rule::equal(first.clone(), other.clone()));
    let arrays = lengths.iter().filter_map(|length| length.path().parent());
    Some(ties.chain(arrays.map(|array| Rule::Has(array, Property::Rectangular))).collect())
}

fn pairwise_different(numbers: &[Quantity]) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (index, left) in numbers.iter().enumerate() {
        let differ = |right: &Quantity| Rule::Differ(left.clone().into(), right.clone().into());
        rules.extend(numbers[index + 1..].iter().filter(|right| *right != left).map(differ));
    }
    rules
}
