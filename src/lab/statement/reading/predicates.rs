//! What a predicate says of values that are known, as rules.

use super::binding::{equal_lengths, Binder};
use super::claim::{Part, Predicate, Term, Unit};
use super::lexicon::stems;
use super::slots::Slot;
use crate::data::value::Value;
use crate::statement::examples::Kind;
use crate::statement::rule::{Expression, Operator, Path, Property, Quantity, Rule};

/// So many single characters are an alphabet, whatever the examples show.
const SMALLEST_ALPHABET: usize = 10;

impl Binder<'_> {
    /// `None` if the predicate makes no sense for these parts of the values.
    pub(super) fn rules(
        &self,
        wholes: &[Quantity],
        parts: &[Part],
        predicate: &Predicate,
    ) -> Option<Vec<Rule>> {
        let mut quantities: Vec<_> =
            wholes.iter().flat_map(|whole| self.slots.parts(whole, parts)).collect();
        // Characters belong to the string, even after `길이는`.
        if is_about_contents(predicate) {
            quantities = quantities.iter().map(|quantity| quantity.path().value()).collect();
        }
        match predicate {
            _ if quantities.is_empty() => None,
            Predicate::Distinct => self.distinct(&quantities),
            Predicate::Unequal if quantities.len() == 2 => self.pairwise_different(&quantities),
            Predicate::Equal => equal_lengths(&quantities),
            _ => {
                let of_one = |quantity| match parts.contains(&Part::Magnitude) {
                    true => self.of_magnitude(quantity, predicate),
                    false => self.of_one(quantity, predicate),
                };
                Some(quantities.iter().map(of_one).collect::<Option<Vec<_>>>()?.concat())
            }
        }
    }

    /// The number that a bound in this unit is about.
    pub(super) fn number(&self, quantity: &Quantity, unit: Unit) -> Option<Quantity> {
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

    fn of_magnitude(&self, quantity: &Quantity, predicate: &Predicate) -> Option<Vec<Rule>> {
        match predicate {
            Predicate::AtMost(high, unit) => {
                let high = self.expression(high)?;
                let low = Expression::Number(0).binary(Operator::Minus, high.clone());
                Some(Rule::within(low, &self.number(quantity, *unit)?, high))
            }
            Predicate::AtLeast(Term::Number(0), _) => Some(Vec::new()),
            Predicate::AtLeast(..) | Predicate::Equals(..) => None,
            _ => self.of_one(quantity, predicate),
        }
    }

    fn of_one(&self, quantity: &Quantity, predicate: &Predicate) -> Option<Vec<Rule>> {
        let examples = self.slots.examples;
        let number = |unit: Unit| self.number(quantity, unit);
        let path = quantity.path();
        let leaves = examples.leaves(path);
        let rule = match predicate {
            Predicate::AtMost(high, unit) => Rule::at_most(number(*unit)?, self.expression(high)?),
            Predicate::AtLeast(low, unit) => Rule::at_most(self.expression(low)?, number(*unit)?),
            Predicate::Equals(value, unit) => {
                return Some(Rule::equal(number(*unit)?, self.expression(value)?))
            }
            Predicate::Not(value) => Rule::differ(number(Unit::Plain)?, self.expression(value)?),
            Predicate::Natural => return Some(self.natural(&number(Unit::Plain)?)),
            &Predicate::Remainder { divisor, remainder } => {
                Rule::Remainder { of: number(Unit::Plain)?, divisor, remainder }
            }
            Predicate::Letters(letters) => {
                let letters = letters.chars().map(|letter| Value::Text(letter.into()));
                self.choices(&leaves, &Vec::from_iter(letters))?
            }
            Predicate::OneOf(values) if !quantity.is_length() => self.choices(&leaves, values)?,
            Predicate::NoLeadingZero if !examples.is_text(&leaves) => return Some(Vec::new()),
            Predicate::NoLeadingZero => Rule::Has(leaves, Property::NoLeadingZero),
            Predicate::Sorted { by } => self.sorted(path, by.as_deref())?,
            Predicate::Record(columns) => Rule::Has(
                self.slots.record(path, columns.len())?,
                Property::Record(columns.clone()),
            ),
            Predicate::Dimensions(height, width) if examples.is_grid(path) => {
                return self.dimensions(path, height, width)
            }
            _ => return None,
        };
        Some(vec![rule])
    }

    /// A least that the page gives comes first, as `0 이상의 자연수` is common.
    fn natural(&self, number: &Quantity) -> Vec<Rule> {
        match self.constraints.lows(number).any(Expression::is_constant) {
            true => Vec::new(),
            false => vec![Rule::at_most(1, number)],
        }
    }

    fn dimensions(&self, grid: &Path, height: &Term, width: &Term) -> Option<Vec<Rule>> {
        let mut rules = Rule::equal(grid.length(), self.expression(height)?);
        rules.extend(Rule::equal(grid.item().length(), self.expression(width)?));
        rules.push(Rule::has(grid, Property::Rectangular));
        Some(rules)
    }

    /// That the values at the path are these, or are made of these characters.
    pub(super) fn choices(&self, path: &Path, values: &[Value]) -> Option<Rule> {
        let examples = self.slots.examples;
        let spelt = |value: &Value| match value {
            Value::Text(text) => text.clone(),
            _ => value.to_string(),
        };
        let words: Vec<_> = values.iter().map(spelt).collect();
        let is_letter = |word: &str| word.chars().count() == 1;
        let has_longer_strings = !examples.texts(path).into_iter().all(is_letter);
        let is_alphabet = words.iter().all(|word| is_letter(word))
            && (has_longer_strings || words.len() >= SMALLEST_ALPHABET);
        let property = match examples.kind(path) {
            Kind::Text if is_alphabet => Property::Letters(words.concat()),
            Kind::Text => Property::OneOf(words.into_iter().map(Value::Text).collect()),
            _ => Property::OneOf(
                words.iter().map(|word| Value::parse(word).ok()).collect::<Option<_>>()?,
            ),
        };
        Some(Rule::has(path, property))
    }

    /// `key` names or describes the column that gives the order.
    fn sorted(&self, path: &Path, key: Option<&str>) -> Option<Rule> {
        let (array, mut column) = self.slots.array_of(path)?;
        if let Some(key) = key {
            column = Some(self.column(&array, key)?);
        }
        self.slots.examples.is_array(&array).then_some(Rule::Has(array, Property::Sorted(column)))
    }

    fn column(&self, array: &Path, key: &str) -> Option<usize> {
        let nouns: Vec<_> = stems(key).map(String::from).collect();
        let is_meant = |slot: &&Slot| slot.is_called(key) || slot.score(&nouns) > nouns.len();
        let meant = self.slots.all.iter().filter(is_meant);
        let columns = meant.filter_map(|slot| self.slots.array_of(slot.path()));
        columns.filter(|(own, _)| own == array).find_map(|(_, column)| column)
    }

    /// Several numbers differ from each other, or else the items of each array do.
    pub(super) fn distinct(&self, quantities: &[Quantity]) -> Option<Vec<Rule>> {
        let of_array = |quantity: &Quantity| {
            let (array, column) = self.slots.array_of(quantity.path())?;
            // That two strings differ says nothing of their characters.
            let is_meant = quantities.len() == 1 || self.slots.examples.is_array(&array);
            is_meant.then_some(Rule::Has(array, Property::Distinct(column)))
        };
        self.pairwise_different(quantities).or_else(|| quantities.iter().map(of_array).collect())
    }

    /// `None` unless they are several integers, none of which stands for all the items of an array.
    fn pairwise_different(&self, quantities: &[Quantity]) -> Option<Vec<Rule>> {
        let is_single = |quantity: &Quantity| {
            self.slots.examples.kind(quantity.path()) == Kind::Integer && !quantity.path().is_item()
        };
        let mut rules = Vec::new();
        for (index, left) in quantities.iter().enumerate() {
            rules.extend(quantities[index + 1..].iter().map(|right| Rule::differ(left, right)));
        }
        (!rules.is_empty() && quantities.iter().all(is_single)).then_some(rules)
    }
}

fn is_about_contents(predicate: &Predicate) -> bool {
    matches!(
        predicate,
        Predicate::Letters(_)
            | Predicate::NoLeadingZero
            | Predicate::Distinct
            | Predicate::Sorted { .. }
            | Predicate::Record(_)
    )
}
