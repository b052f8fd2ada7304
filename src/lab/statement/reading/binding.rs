//! From claims to rules: names and descriptions are looked up, and each rule is checked against the examples.

use super::claim::{Claim, Part, Predicate, Reference, Term, Unit};
use super::lexicon::stems;
use super::slots::{Slot, Slots};
use super::words::{self, is_in};
use crate::data::value::Value;
use crate::statement::examples::Kind;
use crate::statement::rule::{Expression, Limits, Operator, Path, Property, Quantity, Rule, Step};

type Predicates = [(Vec<Part>, Predicate)];

/// What a claim gives.
#[derive(Default)]
pub struct Bound {
    pub rules: Vec<Rule>,
    /// Whether the rules are all that it says, and are surely about the right values.
    pub is_whole: bool,
}

pub struct Binder<'a> {
    pub slots: &'a Slots<'a>,
    /// The rules so far.
    pub limits: &'a Limits,
    /// The pieces that were just described.
    pub context: &'a [usize],
}

impl Binder<'_> {
    pub fn bind(&self, claim: &Claim) -> Bound {
        match claim {
            Claim::About { subjects, predicates } => self.about(subjects, predicates),
            Claim::AtMost(low, high) if self.is_about_an_index(&[low, high]) => {
                Bound { rules: Vec::new(), is_whole: true }
            }
            Claim::AtMost(low, high) => self.checked(vec![self.at_most(low, high)]),
            Claim::Differ(left, right) => self.checked(vec![self.differ(left, right)]),
            Claim::Alias(name, reference) => {
                let name = Term::Of(Reference { name: Some(name.clone()), ..Reference::default() });
                let is_new = self
                    .slots
                    .expressions(&name, self.context)
                    .iter()
                    .all(|own| self.stands_for(own, reference));
                match is_new {
                    true => Bound { rules: Vec::new(), is_whole: true },
                    false => self.about(
                        std::slice::from_ref(reference),
                        &[(Vec::new(), Predicate::Equals(name, Unit::Plain))],
                    ),
                }
            }
        }
    }

    fn stands_for(&self, expression: &Expression, reference: &Reference) -> bool {
        self.slots
            .quantities(reference, self.context)
            .into_iter()
            .any(|own| Expression::Of(own) == *expression)
    }

    /// As in `1 ≤ i ≤ N`, which only says what `i` runs over.
    fn is_about_an_index(&self, terms: &[&Term]) -> bool {
        terms
            .iter()
            .flat_map(|term| term.names())
            .any(|name| is_in("i j", name) && self.slots.named(name, self.context).is_empty())
    }

    /// Each group is what one predicate gives. A group that an example breaks was misread.
    fn checked(&self, groups: Vec<Option<Vec<Rule>>>) -> Bound {
        let count = groups.len();
        let kept: Vec<_> = groups
            .into_iter()
            .flatten()
            .filter(|rules| rules.iter().all(|rule| self.slots.examples.keep(rule)))
            .collect();
        Bound { is_whole: kept.len() == count, rules: kept.concat() }
    }

    fn at_most(&self, low: &Term, high: &Term) -> Option<Vec<Rule>> {
        let [lows, highs] = [low, high].map(|side| self.slots.expressions(side, self.context));
        let pairs = lows.iter().flat_map(|low| highs.iter().map(move |high| (low, high)));
        // Where pieces share their names, each piece's own values are compared.
        let arguments = |side: &Expression| {
            Vec::from_iter(side.quantities().iter().map(|own| own.path().argument))
        };
        let pairs = pairs.filter(|(low, high)| {
            lows.len() == 1 || highs.len() == 1 || arguments(low) == arguments(high)
        });
        Some(pairs.map(|(low, high)| solved(low.clone(), high.clone())).collect())
            .filter(|rules: &Vec<_>| !rules.is_empty())
    }

    fn differ(&self, left: &[Term], right: &[Term]) -> Option<Vec<Rule>> {
        let side = |terms: &[Term]| {
            terms
                .iter()
                .map(|term| self.slots.expressions(term, self.context).pop())
                .collect::<Option<Vec<_>>>()
        };
        let (left, right) = (side(left)?, side(right)?);
        match &left[..] {
            // `A_i ≠ A_j`.
            [Expression::Of(item)] if left == right => self.distinct(std::slice::from_ref(item)),
            _ => Some(vec![Rule::Differ(left, right)]),
        }
    }

    fn about(&self, subjects: &[Reference], predicates: &Predicates) -> Bound {
        if !subjects.is_empty()
            && subjects.iter().all(|subject| self.is_about_an_index(&[&Term::Of(subject.clone())]))
        {
            return Bound { rules: Vec::new(), is_whole: true };
        }
        let (mut quantities, mut is_sure) = (Vec::new(), true);
        let mut predicates = predicates.to_vec();
        for subject in subjects {
            let (found, is_this_sure) = match subject.is_named() {
                true => (self.slots.quantities(subject, self.context), true),
                false => self.described(subject, &predicates),
            };
            is_sure &= is_this_sure && !found.is_empty();
            quantities.extend(
                found.into_iter().filter(|own| !quantities.contains(own)).collect::<Vec<_>>(),
            );
        }
        if subjects.iter().any(|subject| {
            subject.parts.contains(&Part::Magnitude)
                || subject.nouns.last().is_some_and(|noun| noun.starts_with("절"))
        }) {
            predicates.iter_mut().for_each(|(parts, _)| parts.push(Part::Magnitude));
        }
        let mut bound = self.checked(
            predicates
                .iter()
                .map(|(parts, predicate)| self.rules(&quantities, parts, predicate))
                .collect(),
        );
        bound.is_whole &= is_sure
            && !subjects.iter().any(|subject| self.may_mean_its_length(subject, &predicates));
        bound.rules.extend(subjects.iter().flat_map(|subject| self.outline(subject)));
        bound
    }

    /// `1 ≤ rows ≤ 9` may be about the items or about their number.
    fn may_mean_its_length(&self, subject: &Reference, predicates: &Predicates) -> bool {
        let is_plain_bound = |(parts, predicate): &(Vec<Part>, Predicate)| {
            parts.is_empty() && matches!(predicate, Predicate::AtMost(_, Unit::Plain))
        };
        let is_array = |slot: &&Slot| {
            self.slots.examples.kind(slot.quantity.path()) == Kind::Array
                && !slot.quantity.is_length()
        };
        let is_unbounded =
            |slot: &&Slot| !self.limits.is_bounded(&Quantity::Length(slot.quantity.path().clone()));
        predicates.iter().any(is_plain_bound)
            && subject.bare_name().is_some_and(|name| {
                self.slots.named(name, self.context).iter().any(|slot| {
                    is_array(slot) && is_unbounded(slot) && slot.name.as_deref() == Some(name)
                })
            })
    }

    /// A grid that has a width is rectangular, and one that has a side is square.
    fn outline(&self, subject: &Reference) -> Vec<Rule> {
        let whole = Reference { parts: Vec::new(), ..subject.clone() };
        let of_grid = |grid: Quantity| {
            let rectangular = vec![Rule::Has(grid.path().clone(), Property::Rectangular)];
            match subject.parts[..] {
                [Part::Width | Part::Sides] => rectangular,
                [Part::Side] => [
                    rectangular,
                    equal(&self.slots.parts(&grid, &subject.parts)).unwrap_or_default(),
                ]
                .concat(),
                _ => Vec::new(),
            }
        };
        self.checked(
            self.slots
                .quantities(&whole, self.context)
                .into_iter()
                .map(|grid| Some(of_grid(grid)))
                .collect(),
        )
        .rules
    }

    /// What a description means, and whether that is sure. It is about values of which the page has not
    /// said as much, and for which the examples agree. Among those, its nouns decide, and then the context.
    fn described(&self, subject: &Reference, predicates: &Predicates) -> (Vec<Quantity>, bool) {
        let within = subject.name.as_ref().map(|name| {
            Vec::from_iter(self.slots.named(name, self.context).iter().map(|slot| slot.piece))
        });
        let mut fitting: Vec<(&Slot, Quantity)> = Vec::new();
        for slot in self
            .slots
            .all
            .iter()
            .filter(|slot| within.as_ref().map_or(true, |pieces| pieces.contains(&slot.piece)))
        {
            let fits = |own: &Quantity| {
                self.checked(
                    predicates
                        .iter()
                        .filter(|(_, predicate)| *predicate != Predicate::Equal)
                        .map(|(parts, predicate)| {
                            self.rules(std::slice::from_ref(own), parts, predicate)
                        })
                        .collect(),
                )
                .is_whole
            };
            let mut meanings = self.meanings(slot, subject, predicates);
            meanings.retain(fits);
            let meant =
                meanings.iter().find(|own| self.is_open(own, predicates)).or(meanings.first());
            fitting.extend(meant.map(|meant| (slot, meant.clone())));
        }
        let best = fitting.iter().map(|(slot, _)| slot.score(&subject.nouns)).max().unwrap_or(0);
        let is_generic = subject
            .nouns
            .iter()
            .all(|noun| is_in(words::GENERIC, noun) || is_in("길이 절댓값 절대값", noun));
        let is_open = |(_, own): &(&Slot, Quantity)| self.is_open(own, predicates);
        // `각 수` after two lists is about both, if nothing was said of the first.
        let is_passed_over = |found: &(&Slot, Quantity)| {
            is_generic
                && !subject.nouns.is_empty()
                && (!found.0.quantity.path().steps.is_empty()
                    || self.slots.examples.kind(found.0.quantity.path()) == Kind::Text)
                && self.context.iter().any(|&piece| found.0.piece < piece)
                && is_open(found)
        };
        let is_near = |found: &(&Slot, Quantity)| {
            self.context.contains(&found.0.piece) || is_passed_over(found)
        };
        let has_label = best > 1
            && !is_generic
            && fitting
                .iter()
                .any(|found| found.0.score(&subject.nouns) == best && (is_open(found) || best > 2));
        if has_label {
            fitting.retain(|(slot, _)| slot.score(&subject.nouns) == best);
        }
        // A column is meant rather than the array that it lies in.
        let columns: Vec<_> = fitting
            .iter()
            .map(|(slot, _)| slot.quantity.path())
            .filter(|path| !path.steps.is_empty())
            .cloned()
            .collect();
        fitting.retain(|(slot, _)| {
            !has_label
                || !slot.quantity.path().steps.is_empty()
                || columns.iter().all(|column| column.argument != slot.quantity.path().argument)
        });
        if !is_generic && !has_label {
            fitting.retain(is_open);
        }
        if !subject.is_every {
            prefer(&mut fitting, is_near);
        }
        prefer(&mut fitting, is_open);
        let has_one_piece = fitting.windows(2).all(|pair| pair[0].0.piece == pair[1].0.piece);
        let has_bound = predicates.iter().any(|(_, predicate)| {
            matches!(predicate, Predicate::AtMost(..) | Predicate::Letters(_) | Predicate::OneOf(_))
        });
        let is_sure = match (is_generic, has_label) {
            (true, _) => {
                subject.is_every || subject.is_each || has_one_piece || fitting.iter().all(is_near)
            }
            (_, true) => true,
            _ => match &fitting[..] {
                [only] => {
                    has_bound && (is_near(only) || only.1.is_length() || self.open_slots() == 1)
                }
                _ => false,
            },
        };
        if !is_sure {
            fitting.retain(|found| has_bound && is_open(found));
            if !fitting.iter().all(is_near) {
                fitting.truncate(1);
            }
        }
        (fitting.into_iter().map(|(_, quantity)| quantity).collect(), is_sure)
    }

    /// How many numbers and lengths still lack a limit.
    fn open_slots(&self) -> usize {
        let examples = self.slots.examples;
        examples
            .paths()
            .into_iter()
            .map(|path| examples.measure(path))
            .filter(|quantity| !self.limits.is_bounded(quantity))
            .count()
    }

    /// What of the slot the description may mean, the likeliest first.
    fn meanings(&self, slot: &Slot, subject: &Reference, predicates: &Predicates) -> Vec<Quantity> {
        let examples = self.slots.examples;
        let path = slot.quantity.path();
        let head = subject.nouns.last().map_or("", String::as_str);
        let counts_things = predicates.iter().any(|(_, predicate)| {
            matches!(
                predicate,
                Predicate::AtMost(_, Unit::Things) | Predicate::AtLeast(_, Unit::Things)
            )
        });
        let is_count = (is_in("개수 갯수", head)
            || counts_things
            || (head == "수" && subject.nouns.len() > 1))
            && !subject.is_each;
        let deeper = |path: &Path| (examples.kind(path) == Kind::Array).then(|| path.item());
        let mut lengths: Vec<_> = std::iter::successors(Some(path.clone()), deeper)
            .filter(|path| examples.has_length(path))
            .map(Quantity::Length)
            .collect();
        if subject.is_each
            || subject.is_every
            || subject.nouns.iter().any(|noun| is_in("문자열 단어 원소", noun))
        {
            lengths.reverse();
        }
        match head {
            _ if slot.quantity.is_length() => vec![slot.quantity.clone()],
            // A number has a length only if it is one.
            "길이" | "자릿수"
                if lengths.is_empty() && !slot.label.iter().any(|noun| noun == head) =>
            {
                Vec::new()
            }
            "길이" | "자릿수" | "크기" if !lengths.is_empty() => lengths,
            _ if is_count
                && examples.kind(path) == Kind::Text
                && !subject.nouns.iter().any(|noun| is_in(words::LETTERS, noun)) =>
            {
                Vec::new()
            }
            _ if is_count && !lengths.is_empty() => vec![Quantity::Length(path.clone())],
            _ if subject.nouns.is_empty() => vec![slot.quantity.clone()],
            _ => vec![self.slots.leaves(&slot.quantity)],
        }
    }

    /// Whether the page has not yet said of the quantity what the predicates say.
    fn is_open(&self, whole: &Quantity, predicates: &Predicates) -> bool {
        let has_high =
            predicates.iter().any(|(_, predicate)| matches!(predicate, Predicate::AtMost(..)));
        let is_open = |(parts, predicate): &(Vec<Part>, Predicate)| {
            self.slots.parts(whole, parts).iter().all(|own| match predicate {
                Predicate::AtMost(_, unit) | Predicate::Equals(_, unit) => {
                    self.number(own, *unit).is_some_and(|own| !self.limits.is_bounded(&own))
                }
                Predicate::AtLeast(..) | Predicate::Natural => {
                    has_high || self.limits.lows(&self.slots.leaves(own)).next().is_none()
                }
                Predicate::Letters(_) | Predicate::OneOf(_) => {
                    !self.limits.has_choices(self.slots.leaves(own).path())
                }
                _ => true,
            })
        };
        predicates.iter().all(is_open)
    }

    /// The number that a bound in this unit is about.
    fn number(&self, quantity: &Quantity, unit: Unit) -> Option<Quantity> {
        let examples = self.slots.examples;
        let leaves = examples.leaves(quantity.path());
        match (unit, examples.kind(&leaves)) {
            _ if quantity.is_length() => Some(quantity.clone()),
            (Unit::Things, _) if examples.kind(quantity.path()) == Kind::Array => {
                Some(Quantity::Length(quantity.path().clone()))
            }
            (Unit::Letters, Kind::Text) => Some(Quantity::Length(leaves)),
            (Unit::Things, Kind::Text) if leaves.steps.is_empty() => Some(Quantity::Length(leaves)),
            (Unit::Plain | Unit::Things, Kind::Integer | Kind::Decimal) => {
                Some(Quantity::Value(leaves))
            }
            _ => None,
        }
    }

    /// `None` if the predicate makes no sense for these values.
    fn rules(
        &self,
        wholes: &[Quantity],
        parts: &[Part],
        predicate: &Predicate,
    ) -> Option<Vec<Rule>> {
        // Characters belong to the string, even after `길이는`.
        let is_numeric = !matches!(
            predicate,
            Predicate::Letters(_)
                | Predicate::Distinct
                | Predicate::Record(_)
                | Predicate::Sorted { .. }
                | Predicate::NoLeadingZero
        );
        let own = |quantity: Quantity| {
            if is_numeric {
                quantity
            } else {
                Quantity::Value(quantity.path().clone())
            }
        };
        let quantities: Vec<_> =
            wholes.iter().flat_map(|whole| self.slots.parts(whole, parts)).map(own).collect();
        match predicate {
            _ if quantities.is_empty() => None,
            Predicate::Distinct => self.distinct(&quantities),
            Predicate::Unequal if quantities.len() == 2 => {
                self.distinct(&quantities).filter(|rules| matches!(rules[..], [Rule::Differ(..)]))
            }
            Predicate::Equal => equal(&quantities),
            _ => {
                let each = quantities.iter().map(|quantity| {
                    self.rules_of_one(quantity, parts.contains(&Part::Magnitude), predicate)
                });
                Some(each.collect::<Option<Vec<_>>>()?.concat())
            }
        }
    }

    fn rules_of_one(
        &self,
        quantity: &Quantity,
        is_magnitude: bool,
        predicate: &Predicate,
    ) -> Option<Vec<Rule>> {
        let examples = self.slots.examples;
        let number = |unit: &Unit| self.number(quantity, *unit).map(Expression::Of);
        let one = |term: &Term| self.slots.expressions(term, self.context).pop();
        let path = quantity.path();
        let leaves = examples.leaves(path);
        let has = |path: &Path, property| vec![Rule::Has(path.clone(), property)];
        Some(match predicate {
            Predicate::AtMost(high, unit) if is_magnitude => Rule::within(
                Expression::Number(0).binary(Operator::Minus, one(high)?),
                &self.number(quantity, *unit)?,
                one(high)?,
            ),
            Predicate::AtLeast(Term::Number(0), _) if is_magnitude => Vec::new(),
            Predicate::AtLeast(..) | Predicate::Equals(..) if is_magnitude => return None,
            Predicate::AtMost(high, unit) => vec![Rule::AtMost(number(unit)?, one(high)?)],
            Predicate::AtLeast(low, unit) => vec![Rule::AtMost(one(low)?, number(unit)?)],
            Predicate::Equals(value, unit) => Rule::equal(number(unit)?, one(value)?),
            Predicate::Not(value) => {
                vec![Rule::Differ(vec![number(&Unit::Plain)?], vec![one(value)?])]
            }
            // `0 이상의 자연수` is common.
            Predicate::Natural
                if self
                    .limits
                    .lows(&self.number(quantity, Unit::Plain)?)
                    .any(|low| low.quantities().is_empty()) =>
            {
                Vec::new()
            }
            Predicate::Natural => vec![Rule::AtMost(Expression::Number(1), number(&Unit::Plain)?)],
            &Predicate::Remainder { divisor, remainder } => vec![Rule::Remainder {
                of: self.number(quantity, Unit::Plain)?,
                divisor,
                remainder,
            }],
            Predicate::Letters(letters) => has(
                &leaves,
                self.choices(
                    &leaves,
                    &Vec::from_iter(letters.chars().map(|letter| Value::Text(letter.into()))),
                )?,
            ),
            Predicate::OneOf(values) if !quantity.is_length() => {
                has(&leaves, self.choices(&leaves, values)?)
            }
            Predicate::NoLeadingZero if examples.kind(&leaves) == Kind::Text => {
                has(&leaves, Property::NoLeadingZero)
            }
            Predicate::NoLeadingZero => Vec::new(),
            Predicate::Sorted { by } => {
                let (array, column) = self
                    .slots
                    .array_of(path)
                    .filter(|(array, _)| examples.kind(array) == Kind::Array)?;
                let column =
                    by.as_ref().map_or(Some(column), |key| self.column(&array, key).map(Some))?;
                has(&array, Property::Sorted(column))
            }
            Predicate::Record(columns) => {
                has(&self.record(path, columns.len())?, Property::Record(columns.clone()))
            }
            Predicate::Dimensions(height, width) if examples.is_grid(path) => {
                let [rows, columns] =
                    [path.clone(), path.item()].map(|path| Expression::Of(Quantity::Length(path)));
                [
                    Rule::equal(rows, one(height)?),
                    Rule::equal(columns, one(width)?),
                    has(path, Property::Rectangular),
                ]
                .concat()
            }
            _ => return None,
        })
    }

    /// The property that the values at the path are these, or are made of these characters.
    pub fn choices(&self, path: &Path, values: &[Value]) -> Option<Property> {
        let spelt = |value: &Value| {
            if let Value::Text(text) = value {
                text.clone()
            } else {
                value.to_string()
            }
        };
        let words: Vec<_> = values.iter().map(spelt).collect();
        match self.slots.examples.kind(path) {
            Kind::Text
                if words.iter().all(|word| word.chars().count() == 1)
                    && self
                        .slots
                        .examples
                        .texts(path)
                        .iter()
                        .any(|text| text.chars().count() != 1)
                        | (words.len() > 9) =>
            {
                Some(Property::Letters(words.concat()))
            }
            Kind::Text => Some(Property::OneOf(words.into_iter().map(Value::Text).collect())),
            _ => words
                .iter()
                .map(|word| Value::parse(word).ok())
                .collect::<Option<_>>()
                .map(Property::OneOf),
        }
    }

    /// The array at the path, or its items, if those have so many columns.
    pub fn record(&self, path: &Path, columns: usize) -> Option<Path> {
        [path.item(), path.clone()]
            .into_iter()
            .find(|own| self.slots.examples.width(own) == Some(columns))
    }

    fn column(&self, array: &Path, key: &str) -> Option<usize> {
        let nouns: Vec<_> = stems(key).map(String::from).collect();
        let is_meant =
            |slot: &&Slot| slot.name.as_deref() == Some(key) || slot.score(&nouns) > nouns.len();
        let columns = self
            .slots
            .all
            .iter()
            .filter(is_meant)
            .filter_map(|slot| self.slots.array_of(slot.quantity.path()));
        columns.filter(|(own, _)| own == array).find_map(|(_, column)| column)
    }

    /// Several numbers differ from each other, and the items of each array do.
    fn distinct(&self, quantities: &[Quantity]) -> Option<Vec<Rule>> {
        let is_single = |own: &Quantity| {
            self.slots.examples.kind(own.path()) == Kind::Integer
                && own.path().steps.last() != Some(&Step::Item)
        };
        if quantities.len() > 1 && quantities.iter().all(is_single) {
            let pairs = quantities
                .iter()
                .enumerate()
                .flat_map(|(at, left)| quantities[at + 1..].iter().map(move |right| (left, right)));
            return Some(
                pairs
                    .map(|(left, right)| {
                        Rule::Differ(
                            vec![Expression::Of(left.clone())],
                            vec![Expression::Of(right.clone())],
                        )
                    })
                    .collect(),
            );
        }
        // That two strings differ says nothing of their characters.
        let of_array = |own: &Quantity| {
            self.slots
                .array_of(own.path())
                .filter(|(array, _)| {
                    quantities.len() == 1 || self.slots.examples.kind(array) == Kind::Array
                })
                .map(|(array, column)| Rule::Has(array, Property::Distinct(column)))
        };
        quantities.iter().map(of_array).collect()
    }
}

/// Keeps only the items that are wanted, if there are any.
fn prefer<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool) {
    if items.iter().any(&is_wanted) {
        items.retain(is_wanted);
    }
}

/// Several lengths are one, or the lengths of one array's items are.
fn equal(quantities: &[Quantity]) -> Option<Vec<Rule>> {
    match quantities {
        [Quantity::Length(item)] => Some(vec![Rule::Has(item.parent()?, Property::Rectangular)]),
        [first, others @ ..]
            if !others.is_empty() && quantities.iter().all(Quantity::is_length) =>
        {
            Some(
                others
                    .iter()
                    .flat_map(|other| {
                        Rule::equal(Expression::Of(first.clone()), Expression::Of(other.clone()))
                    })
                    .chain(
                        quantities
                            .iter()
                            .flat_map(|own| equal(std::slice::from_ref(own)))
                            .flatten(),
                    )
                    .collect(),
            )
        }
        _ => None,
    }
}

/// `low ≤ high`, with a single value on the left where `low` is a sum, a difference or a product of two.
fn solved(low: Expression, high: Expression) -> Rule {
    match &low {
        Expression::Binary(left, operator, right)
            if matches!((&**left, &**right), (Expression::Of(_), Expression::Of(_))) =>
        {
            let (left, right) = (*left.clone(), *right.clone());
            match (operator, &high) {
                (Operator::Minus, Expression::Number(most)) => {
                    Rule::AtMost(left, right.plus(*most))
                }
                (Operator::Plus, _) => Rule::AtMost(right, high.binary(Operator::Minus, left)),
                (Operator::Times, _) => Rule::AtMost(right, high.binary(Operator::Over, left)),
                _ => Rule::AtMost(low, high),
            }
        }
        _ => Rule::AtMost(low, high),
    }
}
