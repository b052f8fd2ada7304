//! The order in which a generator draws its numbers, and each one's range.
//!
//! A bound goes to the quantity in it that is drawn last. Then, from the last quantity to the
//! first, that its lows lie below its highs becomes a bound on the earlier ones. So any value
//! within its range leaves room for all that are drawn later.

use std::collections::BTreeMap;

use crate::statement::constraints::Constraints;
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Expression, Path, Property, Quantity, Rule, Step};

/// What a length, and a number of tests, may reach that nothing bounds.
const USUAL_LENGTH: i128 = 10;
pub const FEW_TESTS: i128 = 3;

/// A value lies between the greatest of the lows and the least of the highs.
#[derive(Clone, Default)]
pub struct Range {
    pub lows: Vec<Expression>,
    pub highs: Vec<Expression>,
    /// What it must not equal.
    pub excluded: Vec<Expression>,
    /// The items for each of which it is drawn anew, or `None` if it is drawn once.
    pub scope: Option<Path>,
    /// The least and the most that it can ever be.
    extent: [i128; 2],
}

impl Range {
    /// Its one value, if it has no other.
    pub fn fixed(&self) -> Option<&Expression> {
        self.lows.iter().find(|low| self.highs.contains(low))
    }
}

#[derive(Default)]
pub struct Ranges {
    pub order: Vec<Quantity>,
    pub of: BTreeMap<Quantity, Range>,
    /// The highs that the page does not give.
    pub invented: Vec<(Quantity, i128)>,
    /// The sentences that have a rule which no range can keep.
    pub unkept: Vec<String>,
}

impl Ranges {
    /// `tests` is the number of tests, if an input starts with that.
    pub fn solve(constraints: &Constraints, examples: &Examples, tests: Option<&Quantity>) -> Self {
        let mut ranges = Self { order: order(constraints, examples), ..Self::default() };
        for quantity in &ranges.order {
            let range = Range { scope: scope(constraints, quantity), ..Range::default() };
            ranges.of.insert(quantity.clone(), range);
        }
        for limit in &constraints.limits {
            if !ranges.keep(&limit.rule) {
                ranges.unkept.extend(limit.sentence.clone());
            }
        }
        for (quantity, range) in ranges.of.iter_mut().filter(|(_, range)| range.lows.is_empty()) {
            range.lows.push(examples.numbers(quantity).into_iter().fold(1, i128::min).into());
        }
        for quantity in ranges.order.clone().iter().rev() {
            let usual = match quantity {
                Quantity::Length(_) => USUAL_LENGTH,
                _ if Some(quantity) == tests => FEW_TESTS,
                _ => i128::MIN,
            };
            ranges.supply_high(quantity, usual, examples);
            ranges.leave_room_for(quantity);
        }
        ranges.order.clone().iter().for_each(|quantity| ranges.drop_idle_bounds(quantity));
        ranges.invented.reverse();
        ranges
    }

    /// Returns whether the rule can be kept.
    fn keep(&mut self, rule: &Rule) -> bool {
        match rule {
            Rule::AtMost(low, high) => {
                low == high
                    || self.attach(low, high, |range| &mut range.highs)
                    || self.attach(high, low, |range| &mut range.lows)
            }
            Rule::Differ(left, right) => {
                self.attach(left, right, |range| &mut range.excluded)
                    || self.attach(right, left, |range| &mut range.excluded)
            }
            Rule::Remainder { .. } | Rule::Has(..) => true,
        }
    }

    /// Adds `other` to a list of each quantity that `side` stands for, if it is known by then.
    fn attach(
        &mut self,
        side: &Expression,
        other: &Expression,
        list: fn(&mut Range) -> &mut Vec<Expression>,
    ) -> bool {
        let Some((Some(meant), offset)) = side.linear() else { return false };
        let subjects = Vec::from_iter(self.order.iter().filter(|drawn| meant.covers(drawn)));
        let knows = |subject: &&Quantity| {
            other.variables().iter().all(|own| self.is_known_at(own, subject))
        };
        let can_be_kept = subjects.iter().all(knows);
        let other = other.clone().plus(-offset);
        for subject in subjects.into_iter().filter(|_| can_be_kept) {
            let own = self.of.get_mut(subject).map(list).filter(|own| !own.contains(&other));
            own.into_iter().for_each(|own| own.push(other.clone()));
        }
        can_be_kept
    }

    /// Whether `earlier` has one value while `later` is drawn.
    fn is_known_at(&self, earlier: &Quantity, later: &Quantity) -> bool {
        let is_before = self.order.iter().take_while(|own| *own != later).any(|own| own == earlier);
        is_before && [&None, &self.of[later].scope].contains(&&self.of[earlier].scope)
    }

    /// The examples give a most only where the page gives none.
    fn supply_high(&mut self, quantity: &Quantity, usual: i128, examples: &Examples) {
        let Some(range) = self.of.get_mut(quantity).filter(|range| range.highs.is_empty()) else {
            return;
        };
        let lows = range.lows.iter().filter_map(Expression::linear).map(|(_, offset)| offset);
        let most = examples.numbers(quantity).into_iter().chain(lows).fold(usual, i128::max);
        let most = most + i128::from(examples.kind(quantity.path()) == Kind::Decimal);
        range.highs.push(most.into());
        self.invented.push((quantity.clone(), most));
    }

    /// Only a formula can still leave the range empty.
    fn leave_room_for(&mut self, quantity: &Quantity) {
        let Range { lows, highs, excluded, .. } = self.of[quantity].clone();
        let spare = excluded.iter().filter(|other| !other.variables().is_empty()).count() as i128;
        let [lows, highs] = [(lows, 1), (highs, -1)].map(|(bounds, sign)| tightest(&bounds, sign));
        for (low, high) in lows.iter().flat_map(|low| highs.iter().map(move |high| (low, high))) {
            self.keep(&Rule::AtMost(low.clone().plus(spare), high.clone()));
        }
    }

    /// Leaves out each bound that another always outdoes, and notes how far the quantity can go.
    fn drop_idle_bounds(&mut self, quantity: &Quantity) {
        let mut range = self.of[quantity].clone();
        let outdoes = |low: &Expression, other: &Expression| match (low.linear(), other.linear()) {
            (Some((own, offset)), Some((its, its_offset))) if own == its => offset >= its_offset,
            _ => self.extent(low)[0] >= self.extent(other)[1],
        };
        if let Some(fixed) = range.fixed().cloned() {
            (range.lows, range.highs) = (vec![fixed.clone()], vec![fixed]);
        }
        drop_outdone(&mut range.lows, outdoes);
        drop_outdone(&mut range.highs, |high, other| outdoes(other, high));
        range.extent = [
            range.lows.iter().map(|low| self.extent(low)[0]).fold(i128::MIN, i128::max),
            range.highs.iter().map(|high| self.extent(high)[1]).fold(i128::MAX, i128::min),
        ];
        self.of.insert(quantity.clone(), range);
    }

    /// The least and the most that the expression can be.
    fn extent(&self, expression: &Expression) -> [i128; 2] {
        match expression {
            Expression::Number(number) => [*number; 2],
            Expression::Of(quantity) => self.of[quantity].extent,
            Expression::Binary(left, operator, right) => {
                let (lefts, rights) = (self.extent(left), self.extent(right));
                let corners =
                    lefts.map(|left| rights.map(|right| operator.apply(left, right))).concat();
                let corners = corners.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default();
                let (least, most) = (corners.iter().min(), corners.iter().max());
                [*least.unwrap_or(&i128::MIN), *most.unwrap_or(&i128::MAX)]
            }
        }
    }

    /// Whether a number in the argument may lie beyond 32 bits.
    pub fn need_64_bits(&self, argument: usize) -> bool {
        let mut own =
            self.of.iter().filter(|(own, _)| own.path().argument == argument && !own.is_length());
        own.any(|(_, range)| range.extent.iter().any(|end| end.unsigned_abs() > 1 << 31))
    }
}

/// Of the bounds that are a quantity and an offset, the one for each quantity whose offset has the
/// most of this sign.
fn tightest(bounds: &[Expression], sign: i128) -> Vec<Expression> {
    let mut linear =
        Vec::from_iter(bounds.iter().filter_map(|bound| Some((bound.linear()?, bound))));
    linear.sort_by_key(|((quantity, offset), _)| (*quantity, -sign * offset));
    linear.dedup_by_key(|((quantity, _), _)| *quantity);
    linear.into_iter().map(|(_, bound)| bound.clone()).collect()
}

fn drop_outdone(bounds: &mut Vec<Expression>, outdoes: impl Fn(&Expression, &Expression) -> bool) {
    for index in (0..bounds.len()).rev() {
        let bound = bounds.remove(index);
        if !bounds.iter().any(|other| outdoes(other, &bound)) {
            bounds.insert(index, bound);
        }
    }
}

fn scope(constraints: &Constraints, quantity: &Quantity) -> Option<Path> {
    let path = quantity.path();
    let is_rectangular = |rows: Path| constraints.has(&rows, &Property::Rectangular);
    if quantity.is_length() && path.parent().is_some_and(is_rectangular) {
        return None;
    }
    let last = path.steps.iter().rposition(|step| *step == Step::Item)?;
    Some(Path { argument: path.argument, steps: path.steps[..=last].into() })
}

/// Every number and length that is drawn. What is drawn once comes first, and a quantity comes
/// after those that limit it, unless it equals them. Else the numbers come before the lengths.
fn order(constraints: &Constraints, examples: &Examples) -> Vec<Quantity> {
    let mut parts = constraints.parts(examples);
    parts.retain(|path| !constraints.has_no_range(path) && examples.kind(path) != Kind::Boolean);
    let mut undrawn = Vec::from_iter(parts.into_iter().map(|path| examples.measure(path)));
    let mut order = Vec::new();
    while let Some(next) = undrawn.iter().min_by_key(|quantity| {
        let limits =
            constraints.highs(quantity).filter(|high| Some(*high) != constraints.tie(quantity));
        let own_scope = scope(constraints, quantity);
        let is_awaited =
            |other: &Quantity| undrawn.contains(other) && scope(constraints, other) == own_scope;
        (
            own_scope.is_some(),
            limits.flat_map(Expression::variables).any(is_awaited),
            quantity.is_length(),
        )
    }) {
        order.push(next.clone());
        undrawn.retain(|quantity| !order.contains(quantity));
    }
    order
}
