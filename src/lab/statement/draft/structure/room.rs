//! Values that must differ need enough to choose from.

use super::Completer;
use crate::statement::rule::{Expression, Operator, Path, Property, Rule};

/// More strings than this limit no array.
const PLENTY: i128 = 1 << 40;

impl Completer<'_> {
    pub(super) fn leave_room_for(&mut self, rule: &Rule) {
        match rule {
            Rule::Has(array, Property::Distinct(column)) if self.examples.is_array(array) => {
                let item = column.map_or(array.item(), |index| array.item().column(index));
                for choices in self.choices(&item) {
                    self.limit_count(array, choices);
                }
            }
            Rule::Differ(left, right) => {
                let ([Expression::Of(left)], [Expression::Of(_)]) = (&left[..], &right[..]) else {
                    return;
                };
                let drawn =
                    self.choices(left.path()).into_iter().filter(|choices| !choices.is_constant());
                self.accept(drawn.map(|choices| Rule::at_most(2, choices)).collect());
            }
            _ => {}
        }
    }

    /// What limits the number of different values at the path.
    fn choices(&self, path: &Path) -> Vec<Expression> {
        if let Some(names) = self.constraints.columns(path) {
            return self.choices_of_a_record(path, names.len()).into_iter().collect();
        }
        let number = path.value();
        let least =
            self.constraints.lows(&number).filter_map(Expression::number).max().unwrap_or(1);
        // Another column of the same row is drawn anew for each item.
        let is_outside = |high: &&Expression| {
            path.is_argument()
                || high.quantities().iter().all(|part| part.path().parent() != path.parent())
        };
        let ranges = self
            .constraints
            .highs(&number)
            .filter(is_outside)
            .map(|high| high.clone().plus(1 - least));
        let listed = self.constraints.properties(path).filter_map(|property| match property {
            Property::OneOf(values) => Some(values.len() as i128),
            Property::Letters(letters) => self.longest_strings(path, letters),
            _ => None,
        });
        ranges.chain(listed.map(Expression::Number)).collect()
    }

    /// How many strings of the greatest length the letters make, unless that is plenty.
    fn longest_strings(&self, path: &Path, letters: &str) -> Option<i128> {
        let longest = self
            .constraints
            .highs(&path.length())
            .find_map(|high| u32::try_from(high.number()?).ok())?;
        (letters.chars().count() as i128).checked_pow(longest).filter(|&count| count < PLENTY)
    }

    /// Two columns that are compared with each other give only each pair once.
    fn choices_of_a_record(&self, path: &Path, width: usize) -> Option<Expression> {
        let of_column = |index| self.choices(&path.column(index)).into_iter().next();
        if self.constraints.relates(&path.column(0), &path.column(1)) {
            return of_column(1).or_else(|| of_column(0)).map(Expression::pairs);
        }
        let columns: Vec<_> = (0..width).map(of_column).collect::<Option<_>>()?;
        columns.into_iter().reduce(|left, right| left.binary(Operator::Times, right))
    }
}
