//! The order in which a generator draws its numbers, and each one's range.
//!
//! Bounds such as `a ≤ b + 1` are closed under transitivity. Then any value within its range leaves
//! room for all that are drawn later.

use std::collections::BTreeMap;

use super::structure;
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Expression, Limits, Operator, Path, Property, Quantity, Rule, Step};

/// What a length may reach that nothing bounds.
const USUAL_LENGTH: i128 = 10;

/// The greatest of the lows, and the least of the highs.
#[derive(Default)]
pub struct Range {
    pub lows: Vec<Expression>,
    pub highs: Vec<Expression>,
}

impl Range {
    /// Its one value, if it has no other.
    pub fn fixed(&self) -> Option<&Expression> {
        self.lows.iter().find(|low| self.highs.contains(low))
    }
}

pub struct Ranges {
    pub order: Vec<Quantity>,
    pub ranges: BTreeMap<Quantity, Range>,
    /// The two sides that must differ, after the items for each of which that is checked.
    pub differences: Vec<(Option<Path>, Vec<Expression>, Vec<Expression>)>,
}

/// The items for each of which the quantity is drawn anew, or `None` if it is drawn once.
pub fn scope(limits: &Limits, quantity: &Quantity) -> Option<Path> {
    let path = quantity.path();
    let is_rectangular =
        |rows: Path| limits.has(&rows, |property| *property == Property::Rectangular);
    if quantity.is_length() && path.parent().is_some_and(is_rectangular) {
        return None;
    }
    let last = path.steps.iter().rposition(|step| *step == Step::Item)?;
    Some(Path { argument: path.argument, steps: path.steps[..=last].into() })
}

/// `most[a][b]` is the most that `a - b` can be. The last index stands for the number 0.
struct Differences {
    most: Vec<Vec<Option<i128>>>,
}

impl Differences {
    fn new(count: usize) -> Self {
        Self {
            most: (0..=count)
                .map(|row| (0..=count).map(|column| (row == column).then_some(0)).collect())
                .collect(),
        }
    }

    fn through(&self, from: usize, via: usize, to: usize) -> Option<i128> {
        Some(self.most[from][via]? + self.most[via][to]?)
    }

    /// Adds `low - high ≤ most`, and all that follows from it. A contradiction is left out, and gives false.
    fn add(&mut self, low: usize, high: usize, most: i128) -> bool {
        if self.most[high][low].is_some_and(|back| back + most < 0) {
            return false;
        }
        for from in 0..self.most.len() {
            for to in 0..self.most.len() {
                let new = self.most[from][low]
                    .zip(self.most[high][to])
                    .map(|(before, after)| before + most + after);
                self.most[from][to] = self.most[from][to].into_iter().chain(new).min();
            }
        }
        true
    }

    /// Those of `earlier` whose bound on a quantity no other one implies. `distance` is that bound.
    fn tightest(earlier: &[usize], distance: impl Fn(usize, usize) -> Option<i128>) -> Vec<usize> {
        let mut kept: Vec<_> =
            earlier.iter().copied().filter(|&other| distance(other, other).is_some()).collect();
        for &other in earlier.iter().rev() {
            if kept
                .iter()
                .any(|&via| via != other && distance(via, other) == distance(other, other))
            {
                kept.retain(|&via| via != other);
            }
        }
        kept
    }
}

/// A bound that is more than a quantity and an offset, such as `k ≤ n × m`.
struct Formula {
    subject: usize,
    is_high: bool,
    bound: Expression,
    line: Option<usize>,
}

struct Solver<'a> {
    limits: &'a mut Limits,
    examples: &'a Examples,
    quantities: Vec<Quantity>,
    scopes: Vec<Option<Path>>,
    differences: Differences,
    /// The same without the number 0, so that it tells which quantities the page compares.
    comparisons: Differences,
    formulas: Vec<Formula>,
}

impl Ranges {
    /// A rule that no order can keep makes its line unread, and a missing bound becomes an unknown limit.
    /// Whether a number in the argument may lie beyond 32 bits.
    pub fn need_64_bits(&self, argument: usize) -> bool {
        let own =
            self.ranges.keys().filter(|own| !own.is_length() && own.path().argument == argument);
        own.map(|own| self.magnitude(&Expression::Of(own.clone()))).any(|most| most > 1 << 31)
    }

    /// At least as much as the expression can be, either side of zero. A range has only earlier quantities.
    fn magnitude(&self, expression: &Expression) -> i128 {
        match expression {
            Expression::Number(number) => number.saturating_abs(),
            Expression::Of(quantity) => self.ranges.get(quantity).map_or(0, |range| {
                let highs = range.highs.iter().map(|high| self.magnitude(high));
                let lows = range.lows.iter().filter(|low| low.quantities().is_empty());
                lows.map(|low| self.magnitude(low)).chain(highs.min()).max().unwrap_or(0)
            }),
            Expression::Binary(left, Operator::Minus, right) => {
                self.magnitude(left).max(self.magnitude(right))
            }
            Expression::Binary(left, operator, right) => {
                operator.apply(self.magnitude(left), self.magnitude(right)).unwrap_or(i128::MAX)
            }
        }
    }

    pub fn solve(limits: &mut Limits, examples: &Examples) -> Self {
        let quantities = drawn_quantities(limits, examples);
        let mut solver = Solver {
            scopes: quantities.iter().map(|quantity| scope(limits, quantity)).collect(),
            differences: Differences::new(quantities.len()),
            comparisons: Differences::new(quantities.len()),
            formulas: Vec::new(),
            limits,
            examples,
            quantities,
        };
        let mut differences = Vec::new();
        for (rule, line) in solver.limits.rules.clone() {
            let is_kept = match &rule {
                Rule::Differ(left, right) => {
                    let scope = solver.common_scope(left.iter().chain(right));
                    let difference =
                        scope.clone().map(|scope| (scope, left.clone(), right.clone()));
                    differences.extend(difference.filter(|new| !differences.contains(new)));
                    scope.is_some()
                }
                _ => solver.take(&rule, line),
            };
            if !is_kept {
                solver.give_up(line);
            }
        }
        let order = solver.order();
        solver.supply_missing_bounds(&order);
        let ranges =
            (0..order.len()).map(|turn| solver.range(order[turn], &order[..turn])).collect();
        Self {
            order: order.iter().map(|&index| solver.quantities[index].clone()).collect(),
            ranges,
            differences,
        }
    }
}

/// Every number and length that the generator draws: the arguments' numbers first.
fn drawn_quantities(limits: &Limits, examples: &Examples) -> Vec<Quantity> {
    let is_picked = |property: &Property| {
        matches!(property, Property::OneOf(_) | Property::Fields | Property::Record(_))
    };

    let mut parts = structure::parts(limits, examples);
    parts.retain(|path| !limits.has(path, is_picked));
    let mut quantities =
        Vec::from_iter(parts.into_iter().filter_map(|path| match examples.kind(&path) {
            Kind::Array | Kind::Text => Some(Quantity::Length(path)),
            Kind::Integer | Kind::Decimal => Some(Quantity::Value(path)),
            Kind::Boolean => None,
        }));
    quantities.sort_by_key(Quantity::is_length);
    quantities
}

impl Solver<'_> {
    fn zero(&self) -> usize {
        self.quantities.len()
    }

    fn give_up(&mut self, line: Option<usize>) {
        line.into_iter().for_each(|line| self.limits.lines[line].is_unread = true);
    }

    /// Whether `earlier` has one value while `later` is drawn.
    fn can_see(&self, later: usize, earlier: usize) -> bool {
        earlier == self.zero()
            || self.scopes[earlier].is_none()
            || self.scopes.get(later) == Some(&self.scopes[earlier])
    }

    /// The items for each of which the values are drawn, if they are all drawn and can be compared.
    fn common_scope<'e>(
        &self,
        values: impl Iterator<Item = &'e Expression>,
    ) -> Option<Option<Path>> {
        let index = |quantity: &Quantity| {
            self.quantities.iter().position(|own| own == quantity && !own.is_length())
        };
        let indices: Vec<_> =
            values.flat_map(Expression::quantities).map(index).collect::<Option<_>>()?;
        let deepest = indices.iter().copied().max_by_key(|&index| self.scopes[index].is_some())?;
        indices
            .iter()
            .all(|&index| self.can_see(deepest, index))
            .then(|| self.scopes[deepest].clone())
    }

    /// The indices that one side stands for, and its offset.
    fn side(&self, expression: &Expression) -> Option<(Vec<usize>, i128)> {
        let (quantity, offset) = expression.linear()?;
        let Some(quantity) = quantity else { return Some((vec![self.zero()], offset)) };
        Some((
            (0..self.zero()).filter(|&index| quantity.covers(&self.quantities[index])).collect(),
            offset,
        ))
    }

    /// Returns whether a generator can keep the rule.
    fn take(&mut self, rule: &Rule, line: Option<usize>) -> bool {
        let Rule::AtMost(low, high) = rule else { return true };
        if low == high {
            return true;
        }
        let ((subjects, offset), is_high, bound) = match (self.side(low), self.side(high)) {
            (Some(low), Some(high)) => return self.take_difference(low, high),
            (Some(low), None) => (low, true, high),
            (None, Some(high)) => (high, false, low),
            (None, None) => return false,
        };
        let bound = bound.clone().plus(-offset);
        self.formulas.extend(subjects.iter().map(|&subject| Formula {
            subject,
            is_high,
            bound: bound.clone(),
            line,
        }));
        let zero = self.zero();
        self.formulas.retain(|formula| formula.subject != zero);
        !subjects.contains(&zero)
    }

    fn take_difference(
        &mut self,
        (lows, low_offset): (Vec<usize>, i128),
        (highs, high_offset): (Vec<usize>, i128),
    ) -> bool {
        let zero = self.zero();
        // What is picked from a list is not drawn, and keeps a number's bound as the examples do.
        let mut is_kept =
            (!lows.is_empty() && !highs.is_empty()) || lows == [zero] || highs == [zero];
        for (&low, &high) in lows.iter().flat_map(|low| highs.iter().map(move |high| (low, high))) {
            is_kept &= self.can_see(low, high) || self.can_see(high, low);
            is_kept &= self.differences.add(low, high, high_offset - low_offset);
            if low != zero && high != zero {
                self.comparisons.add(low, high, high_offset - low_offset);
            }
        }
        is_kept
    }

    fn needs(&self, formula: &Formula) -> Vec<Option<usize>> {
        formula
            .bound
            .quantities()
            .iter()
            .map(|needed| self.quantities.iter().position(|own| own == *needed))
            .collect()
    }

    /// What is drawn once comes first. A formula comes after its parts, and else the larger first.
    fn order(&self) -> Vec<usize> {
        let mut waiting: Vec<_> = (0..self.zero()).collect();
        let mut order = Vec::new();
        while let Some(&next) =
            waiting.iter().min_by_key(|&&index| self.reasons_to_wait(index, &waiting))
        {
            waiting.retain(|&index| index != next);
            order.push(next);
        }
        order
    }

    fn reasons_to_wait(&self, index: usize, waiting: &[usize]) -> [bool; 3] {
        let own = self.formulas.iter().filter(|formula| formula.subject == index);
        let mut needs = own.flat_map(|formula| self.needs(formula)).flatten();
        let most = &self.comparisons.most;
        let is_larger = |&other: &usize| {
            self.can_see(index, other)
                && most[index][other].is_some()
                && most[other][index].is_none()
        };
        [
            self.scopes[index].is_some(),
            needs.any(|needed| waiting.contains(&needed)),
            waiting.iter().any(is_larger),
        ]
    }

    /// The examples give a range only where the page gives none.
    fn supply_missing_bounds(&mut self, order: &[usize]) {
        let zero = self.zero();
        for &index in order {
            let is_below = |formula: &Formula| {
                formula.is_high && self.comparisons.most[index][formula.subject].is_some()
            };
            let has_formula = self.formulas.iter().any(is_below);
            if self.differences.most[index][zero].is_none() && !has_formula {
                let most = self.usual_high(&self.quantities[index]);
                let name = self.examples.name(&self.quantities[index]);
                self.differences.add(index, zero, most);
                self.limits
                    .unknown_limits
                    .push(format!("the limit of {name}, which is taken as {most}"));
            }
        }
        for &index in order.iter().rev() {
            let quantity = &self.quantities[index];
            let stated = self.differences.most[zero][index].map(|most| -most);
            if stated.map_or(true, |least| least < 0 && quantity.is_length()) {
                let seen = self.examples.numbers(quantity).into_iter().min().unwrap_or(0);
                let least = if self.is_constant_length(quantity) { seen } else { seen.min(1) };
                self.differences.add(zero, index, -least);
            }
        }
    }

    /// Whether several arrays show it to be always the same.
    fn is_constant_length(&self, quantity: &Quantity) -> bool {
        self.examples.width(quantity.path()).is_some()
            && self.examples.arrays(quantity.path()).len() > 2
    }

    fn usual_high(&self, quantity: &Quantity) -> i128 {
        let seen = self.examples.numbers(quantity).into_iter().max().unwrap_or(1);
        let is_distinct =
            |array: &Path| self.limits.has(array, |property| *property == Property::Distinct(None));
        match quantity {
            Quantity::Length(_) if self.is_constant_length(quantity) => seen,
            Quantity::Length(_) => seen.max(USUAL_LENGTH),
            Quantity::Value(path) if self.examples.kind(path) == Kind::Decimal => seen + 1,
            // Distinct items need as many values as their array may have items.
            Quantity::Value(path) => {
                let length = path.parent().filter(is_distinct).map(Quantity::Length);
                let index = self.quantities.iter().position(|own| Some(own) == length.as_ref());
                seen + index
                    .and_then(|index| self.differences.most[index][self.zero()])
                    .unwrap_or(0)
            }
        }
    }

    fn range(&mut self, index: usize, before: &[usize]) -> (Quantity, Range) {
        let mut earlier = vec![self.zero()];
        earlier.extend(before.iter().filter(|&&other| self.can_see(index, other)));
        let differences = &self.differences;
        let term = |other: usize| {
            self.quantities.get(other).cloned().map_or(Expression::Number(0), Expression::Of)
        };
        let highs =
            Differences::tightest(&earlier, |via, other| differences.through(index, via, other));
        let lows =
            Differences::tightest(&earlier, |via, other| differences.through(other, via, index));
        let mut range = Range {
            lows: lows
                .iter()
                .filter_map(|&other| Some(term(other).plus(-differences.most[other][index]?)))
                .collect(),
            highs: highs
                .iter()
                .filter_map(|&other| Some(term(other).plus(differences.most[index][other]?)))
                .collect(),
        };
        let mut unkept = Vec::new();
        for formula in self.formulas.iter().filter(|formula| formula.subject == index) {
            let is_ready = self
                .needs(formula)
                .iter()
                .all(|needed| needed.is_some_and(|needed| earlier.contains(&needed)));
            match (is_ready, formula.is_high) {
                (true, true) => range.highs.push(formula.bound.clone()),
                (true, false) => range.lows.push(formula.bound.clone()),
                (false, _) => unkept.push(formula.line),
            }
        }
        if range.lows.is_empty() {
            range.lows.push(Expression::Number(0));
        }
        if range.highs.is_empty() {
            let seen = self.examples.numbers(&self.quantities[index]).into_iter().max();
            range.highs.push(Expression::Number(seen.unwrap_or(USUAL_LENGTH)));
        }
        unkept.into_iter().for_each(|line| self.give_up(line));
        (self.quantities[index].clone(), range)
    }
}
