//! What holds for one draw.

use crate::statement::constraints::Constraints;
use crate::statement::rule::{Expression, Path, Quantity, Step};

/// The greatest of the lows, and the least of the highs.
#[derive(Default)]
pub struct Range {
    pub lows: Vec<Expression>,
    pub highs: Vec<Expression>,
}

impl Range {
    /// Those that it depends on.
    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        self.lows.iter().chain(&self.highs).flat_map(Expression::quantities)
    }

    /// Its one value, if it has no other.
    pub fn fixed(&self) -> Option<&Expression> {
        self.lows.iter().find(|low| self.highs.contains(low))
    }
}

/// Two values or tuples that must differ.
#[derive(PartialEq)]
pub struct Inequality {
    /// The items for each of which it is checked.
    pub scope: Option<Path>,
    pub sides: [Vec<Expression>; 2],
}

/// The items for each of which the quantity is drawn anew, or `None` if it is drawn once.
pub fn scope(constraints: &Constraints, quantity: &Quantity) -> Option<Path> {
    let path = quantity.path();
    if quantity.is_length() && path.parent().is_some_and(|rows| constraints.is_rectangular(&rows)) {
        return None;
    }
    let last = path.steps.iter().rposition(|step| *step == Step::Item)?;
    Some(Path { argument: path.argument, steps: path.steps[..=last].into() })
}
