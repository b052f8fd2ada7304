//! From rules to ranges. Each quantity that is drawn has an index, and the one after the last
//! stands for the number 0.

use super::differences::Differences;
use super::range::{scope, Inequality, Range};
use crate::statement::constraints::Constraints;
use crate::statement::draft::structure;
use crate::statement::examples::{Examples, Kind};
use crate::statement::rule::{Expression, Path, Property, Quantity, Rule};

/// What a length may reach that nothing bounds.
const USUAL_LENGTH: i128 = 10;

/// A bound that is more than a quantity and an offset, such as `k ≤ n × m`.
struct Formula {
    subject: usize,
    is_high: bool,
    bound: Expression,
    sentence: Option<usize>,
}

/// One side of a comparison: the indices that it stands for, and what is added to each.
struct Comparand {
    indices: Vec<usize>,
    offset: i128,
}

pub struct Planner<'a> {
    constraints: &'a mut Constraints,
    examples: &'a Examples,
    quantities: Vec<Quantity>,
    scopes: Vec<Option<Path>>,
    differences: Differences,
    /// The same without the number 0, so that it tells which quantities the page compares.
    comparisons: Differences,
    formulas: Vec<Formula>,
    pub inequalities: Vec<Inequality>,
}

/// Every number and length that the generator draws, the numbers first.
fn drawn_quantities(constraints: &Constraints, examples: &Examples) -> Vec<Quantity> {
    let mut parts = structure::parts(constraints, examples);
    parts.retain(|path| !constraints.is_picked(path) && !constraints.is_record(path));
    parts.retain(|path| examples.kind(path) != Kind::Boolean);
    let mut quantities: Vec<_> = parts.into_iter().map(|path| examples.measure(path)).collect();
    quantities.sort_by_key(Quantity::is_length);
    quantities
}

impl<'a> Planner<'a> {
    pub fn new(constraints: &'a mut Constraints, examples: &'a Examples) -> Self {
        let quantities = drawn_quantities(constraints, examples);
        Self {
            scopes: quantities.iter().map(|quantity| scope(constraints, quantity)).collect(),
            differences: Differences::new(quantities.len() + 1),
            comparisons: Differences::new(quantities.len() + 1),
            formulas: Vec::new(),
            inequalities: Vec::new(),
            constraints,
            examples,
            quantities,
        }
    }

    /// In the order of their draws.
    pub fn ranges(&mut self) -> Vec<(Quantity, Range)> {
        for (rule, sentence) in self.constraints.rules.clone() {
            let can_be_kept = match rule {
                Rule::AtMost(low, high) => low == high || self.take_bound(&low, &high, sentence),
                Rule::Differ(left, right) => self.take_inequality([left, right]),
                Rule::Remainder { .. } | Rule::Has(..) => true,
            };
            if !can_be_kept {
                self.give_up(sentence);
            }
        }
        let order = self.order();
        order.iter().for_each(|&index| self.supply_high(index));
        order.iter().rev().for_each(|&index| self.supply_low(index));
        let range = |(turn, &index): (usize, &usize)| {
            (self.quantities[index].clone(), self.range(index, &order[..turn]))
        };
        order.iter().enumerate().map(range).collect()
    }

    fn zero(&self) -> usize {
        self.quantities.len()
    }

    fn index_of(&self, quantity: &Quantity) -> Option<usize> {
        self.quantities.iter().position(|drawn| drawn == quantity)
    }

    fn give_up(&mut self, sentence: Option<usize>) {
        if let Some(sentence) = sentence {
            self.constraints.sentences[sentence].is_unread = true;
        }
    }

    /// Whether `earlier` has one value while `later` is drawn.
    fn can_see(&self, later: usize, earlier: usize) -> bool {
        earlier == self.zero()
            || self.scopes[earlier].is_none()
            || self.scopes.get(later) == Some(&self.scopes[earlier])
    }

    /// Returns whether its values are all numbers that are drawn, and can be compared.
    fn take_inequality(&mut self, sides: [Vec<Expression>; 2]) -> bool {
        let index = |number: &Quantity| self.index_of(number).filter(|_| !number.is_length());
        let numbers = sides.iter().flatten().flat_map(Expression::quantities);
        let indices = numbers.map(index).collect::<Option<Vec<_>>>().unwrap_or_default();
        let deepest = indices.iter().copied().max_by_key(|&index| self.scopes[index].is_some());
        let sees_all = |&deepest: &usize| indices.iter().all(|&index| self.can_see(deepest, index));
        let Some(deepest) = deepest.filter(sees_all) else { return false };
        let inequality = Inequality { scope: self.scopes[deepest].clone(), sides };
        if !self.inequalities.contains(&inequality) {
            self.inequalities.push(inequality);
        }
        true
    }

    /// `None` for a formula.
    fn side(&self, expression: &Expression) -> Option<Comparand> {
        let (quantity, offset) = expression.linear()?;
        let indices = match quantity {
            Some(quantity) => {
                (0..self.zero()).filter(|&index| quantity.covers(&self.quantities[index])).collect()
            }
            None => vec![self.zero()],
        };
        Some(Comparand { indices, offset })
    }

    /// Returns whether a generator can keep it.
    fn take_bound(&mut self, low: &Expression, high: &Expression, sentence: Option<usize>) -> bool {
        let (subjects, is_high, bound) = match (self.side(low), self.side(high)) {
            (Some(low), Some(high)) => return self.take_difference(low, high),
            (Some(low), None) => (low, true, high),
            (None, Some(high)) => (high, false, low),
            (None, None) => return false,
        };
        if subjects.indices == [self.zero()] {
            return false;
        }
        let bound = bound.clone().plus(-subjects.offset);
        let formula = |subject| Formula { subject, is_high, bound: bound.clone(), sentence };
        self.formulas.extend(subjects.indices.into_iter().map(formula));
        true
    }

    fn take_difference(&mut self, lows: Comparand, highs: Comparand) -> bool {
        let zero = self.zero();
        let most = highs.offset - lows.offset;
        // What is picked from a list is not drawn, and keeps a number's bound as the examples do.
        let are_drawn = !lows.indices.is_empty() && !highs.indices.is_empty();
        let mut can_be_kept = are_drawn || lows.indices == [zero] || highs.indices == [zero];
        for &low in &lows.indices {
            for &high in &highs.indices {
                can_be_kept &= self.can_see(low, high) || self.can_see(high, low);
                can_be_kept &= self.differences.add(low, high, most);
                if low != zero && high != zero {
                    self.comparisons.add(low, high, most);
                }
            }
        }
        can_be_kept
    }

    fn formulas_of(&self, index: usize) -> impl Iterator<Item = &Formula> {
        self.formulas.iter().filter(move |formula| formula.subject == index)
    }

    /// The indices of the formula's quantities. One that is not drawn has none.
    fn needs(&self, formula: &Formula) -> Vec<Option<usize>> {
        formula.bound.quantities().into_iter().map(|needed| self.index_of(needed)).collect()
    }

    /// What is drawn once comes first. A formula comes after its parts, and else the larger first.
    fn order(&self) -> Vec<usize> {
        let mut undrawn: Vec<_> = (0..self.zero()).collect();
        let mut order = Vec::new();
        while let Some(&next) =
            undrawn.iter().min_by_key(|&&index| self.reasons_to_wait(index, &undrawn))
        {
            undrawn.retain(|&index| index != next);
            order.push(next);
        }
        order
    }

    fn reasons_to_wait(&self, index: usize, undrawn: &[usize]) -> [bool; 3] {
        let mut needs = self.formulas_of(index).flat_map(|formula| self.needs(formula)).flatten();
        let is_larger = |&other: &usize| {
            self.can_see(index, other)
                && self.is_below(index, other)
                && !self.is_below(other, index)
        };
        [
            self.scopes[index].is_some(),
            needs.any(|needed| undrawn.contains(&needed)),
            undrawn.iter().any(is_larger),
        ]
    }

    /// Whether the page limits the one by the other.
    fn is_below(&self, low: usize, high: usize) -> bool {
        self.comparisons.most(low, high).is_some()
    }

    /// The examples give a most only where the page gives none.
    fn supply_high(&mut self, index: usize) {
        let limits_it =
            |formula: &Formula| formula.is_high && self.is_below(index, formula.subject);
        if self.differences.most(index, self.zero()).is_some()
            || self.formulas.iter().any(limits_it)
        {
            return;
        }
        let most = self.usual_high(&self.quantities[index]);
        let name = self.examples.name(&self.quantities[index]);
        self.differences.add(index, self.zero(), most);
        self.constraints.doubt(format!("the limit of {name}, which is taken as {most}"));
    }

    /// The same for a least, which is 1 unless the examples go lower.
    fn supply_low(&mut self, index: usize) {
        let quantity = &self.quantities[index];
        let stated = self.differences.most(self.zero(), index).map(|most| -most);
        if stated.map_or(true, |least| least < 0 && quantity.is_length()) {
            let seen = self.examples.numbers(quantity).into_iter().min().unwrap_or(0);
            let least = if self.is_constant_length(quantity) { seen } else { seen.min(1) };
            self.differences.add(self.zero(), index, -least);
        }
    }

    /// Whether several arrays show it to be always the same.
    fn is_constant_length(&self, quantity: &Quantity) -> bool {
        self.examples.width(quantity.path()).is_some()
            && self.examples.arrays(quantity.path()).len() > 2
    }

    fn usual_high(&self, quantity: &Quantity) -> i128 {
        let seen = self.examples.numbers(quantity).into_iter().max().unwrap_or(1);
        match quantity {
            Quantity::Length(_) if self.is_constant_length(quantity) => seen,
            Quantity::Length(_) => seen.max(USUAL_LENGTH),
            Quantity::Value(path) if self.examples.kind(path) == Kind::Decimal => seen + 1,
            Quantity::Value(path) => seen + self.distinct_values_needed(path).unwrap_or(0),
        }
    }

    /// Distinct items need as many values as their array may have items.
    fn distinct_values_needed(&self, item: &Path) -> Option<i128> {
        let array =
            item.parent().filter(|array| self.constraints.has(array, &Property::Distinct(None)))?;
        self.differences.most(self.index_of(&array.length())?, self.zero())
    }

    /// In terms of those that are drawn `before` it.
    fn range(&mut self, index: usize, before: &[usize]) -> Range {
        let mut earlier = vec![self.zero()];
        earlier.extend(before.iter().filter(|&&other| self.can_see(index, other)));
        let term = |other: usize| self.quantities.get(other).map_or(0.into(), Expression::from);
        let lows = self.differences.lows(index, &earlier).into_iter();
        let highs = self.differences.highs(index, &earlier).into_iter();
        let mut range = Range {
            lows: lows.map(|(other, short)| term(other).plus(-short)).collect(),
            highs: highs.map(|(other, beyond)| term(other).plus(beyond)).collect(),
        };
        let mut unkept = Vec::new();
        for formula in self.formulas_of(index) {
            let is_drawn =
                |needed: &Option<usize>| needed.is_some_and(|needed| earlier.contains(&needed));
            match (self.needs(formula).iter().all(is_drawn), formula.is_high) {
                (true, true) => range.highs.push(formula.bound.clone()),
                (true, false) => range.lows.push(formula.bound.clone()),
                (false, _) => unkept.push(formula.sentence),
            }
        }
        unkept.into_iter().for_each(|sentence| self.give_up(sentence));
        if range.lows.is_empty() {
            range.lows.push(0.into());
        }
        if range.highs.is_empty() {
            let seen = self.examples.numbers(&self.quantities[index]).into_iter().max();
            range.highs.push(seen.unwrap_or(USUAL_LENGTH).into());
        }
        range
    }
}
