//! The order in which a generator draws its numbers, and each one's range.
//!
//! Bounds such as `a ≤ b + 1` are closed under transitivity. Then any value within its range leaves
//! room for all that are drawn later.

mod differences;
mod planner;
mod range;

use std::collections::BTreeMap;

use self::planner::Planner;
pub use self::range::{scope, Inequality, Range};
use crate::statement::constraints::Constraints;
use crate::statement::examples::Examples;
use crate::statement::rule::{Expression, Operator, Quantity};

pub struct Ranges {
    pub order: Vec<Quantity>,
    pub of: BTreeMap<Quantity, Range>,
    pub inequalities: Vec<Inequality>,
}

impl Ranges {
    /// A rule that no order can keep makes its line unread, and a missing bound becomes an unknown
    /// limit.
    pub fn solve(constraints: &mut Constraints, examples: &Examples) -> Self {
        let mut planner = Planner::new(constraints, examples);
        let ranges = planner.ranges();
        Self {
            order: ranges.iter().map(|(quantity, _)| quantity.clone()).collect(),
            of: ranges.into_iter().collect(),
            inequalities: planner.inequalities,
        }
    }

    /// Whether a number in the argument may lie beyond 32 bits.
    pub fn need_64_bits(&self, argument: usize) -> bool {
        let numbers = self.order.iter().filter(|quantity| !quantity.is_length());
        let mut own = numbers.filter(|number| number.path().argument == argument);
        own.any(|number| self.magnitude(&number.into()) > 1 << 31)
    }

    /// At least as much as the expression can be, either side of zero. A range has only earlier
    /// quantities.
    fn magnitude(&self, expression: &Expression) -> i128 {
        match expression {
            Expression::Number(number) => number.saturating_abs(),
            Expression::Of(quantity) => self.of.get(quantity).map_or(0, |range| {
                let highs = range.highs.iter().map(|high| self.magnitude(high));
                let lows = range.lows.iter().filter(|low| low.is_constant());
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
}
