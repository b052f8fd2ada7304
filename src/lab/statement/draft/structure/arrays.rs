//! The lengths of arrays, and which of them are records, grids or permutations.

use std::collections::BTreeSet;

use super::{Completer, FEWEST_WITNESSES};
use crate::data::value::Value;
use crate::statement::examples::letter;
use crate::statement::rule::{Expression, Path, Property, Quantity, Rule};

/// Rows of one width up to this are records, and wider ones are a grid's.
const MOST_COLUMNS: usize = 4;
/// A shorter one is too often chance.
const SHORTEST_PERMUTATION: usize = 5;
/// The words by which a page shows a grid.
const GRID: &str = "격자 행렬 지도 직사각형 정사각 보드 미로";

impl Completer<'_> {
    /// A length that the page does not limit is `n`, `n - 1` or that of an earlier array, if the
    /// examples agree.
    pub(super) fn tie_length(&mut self, path: &Path) {
        let examples = self.examples;
        let length = path.length();
        let varies = BTreeSet::from_iter(examples.numbers(&length)).len() > 1;
        let is_single_word = path.is_argument() && examples.is_text(path) && !varies;
        let is_settled =
            self.constraints.is_record(path) || self.constraints.tie(&length).is_some();
        if !examples.has_length(path)
            || is_settled
            || is_single_word
            || self.looks_like_a_record(path)
        {
            return;
        }
        let others = self.measures_to_tie(path);
        let equal = others.iter().map(|other| (other, 0));
        let counts = others.iter().filter(|other| path.is_argument() && !other.is_length());
        let mut ties = equal.chain(counts.map(|count| (count, -1)));
        let tie = |&(other, offset): &(&Quantity, i128)| {
            self.accept(Rule::equal(&length, Expression::from(other).plus(offset)))
        };
        let Some((other, _)) = ties.find(tie) else { return };
        let is_count = !other.is_length() && self.is_called(other.path(), ["n", "m"]);
        if !varies && !is_count {
            self.doubt_whether(format!(
                "{} goes with {}",
                examples.name(&length),
                examples.name(other)
            ));
        }
    }

    /// Whether they are rows of up to two items, or of three that make no square.
    fn looks_like_a_record(&self, path: &Path) -> bool {
        match (path.parent(), self.examples.width(path)) {
            (Some(_), Some(..=2)) => true,
            (Some(rows), Some(3)) => self.examples.width(&rows) != Some(3),
            _ => false,
        }
    }

    /// The numbers and the earlier lengths that the path's length may go with, the likeliest first.
    fn measures_to_tie(&self, path: &Path) -> Vec<Quantity> {
        let (constraints, examples) = (&*self.constraints, self.examples);
        let is_open = !constraints.is_bounded(&path.length());
        let mut others: Vec<_> =
            examples.arguments().map(|other| examples.measure(other)).collect();
        others.retain(|other| !other.is_length() || other.path() < path);
        others.retain(|other| is_open || !constraints.is_bounded(other));
        // The columns of an `n` by `m` grid take the number that its rows have left.
        let height = path.parent().and_then(|rows| constraints.tie(&rows.length()).cloned());
        others.sort_by_key(|other| (other.is_length(), height == Some(other.into())));
        others
    }

    pub(super) fn find_record(&mut self, path: &Path) {
        let Some(width) = self.examples.width(path) else { return };
        let is_column = |part: &Path| !part.is_item() && part.parent().as_ref() == Some(path);
        let has_named_column = self.constraints.rules().flat_map(Rule::paths).any(is_column);
        let is_row =
            !path.is_argument() && width <= MOST_COLUMNS && self.examples.arrays(path).len() > 1;
        let may_vary = self
            .constraints
            .highs(&path.length())
            .any(|high| *high != Expression::Number(width as i128));
        if !self.constraints.is_record(path) && (has_named_column || (is_row && !may_vary)) {
            self.accept_property(path, Property::Record((0..width).map(letter).collect()));
        }
    }

    /// Rows of one length are a grid if the page speaks of one, or gives no other limit of their
    /// length.
    pub(super) fn find_grid(&mut self, path: &Path) {
        let (constraints, examples) = (&*self.constraints, self.examples);
        if !examples.is_grid(path)
            || constraints.is_record(&path.item())
            || constraints.is_rectangular(path)
        {
            return;
        }
        let width = path.item().length();
        let later_rows: usize =
            examples.arrays(path).iter().map(|rows| rows.len().saturating_sub(1)).sum();
        let is_shown = examples.is_array(&path.item()) || later_rows >= FEWEST_WITNESSES;
        let is_said = constraints.tie(&width).is_some() || constraints.mentions(GRID);
        if is_said || (is_shown && !constraints.is_bounded(&width)) {
            self.accept_property(path, Property::Rectangular);
        }
    }

    pub(super) fn find_permutation(&mut self, path: &Path) {
        let lists = self.examples.arrays(path);
        let is_permutation = |items: &&[Value]| {
            (1..=items.len() as i64).all(|number| items.contains(&Value::Integer(number)))
        };
        let is_shown = lists.iter().all(is_permutation)
            && lists.iter().any(|items| items.len() >= SHORTEST_PERMUTATION);
        let length = self.constraints.tie(&path.length()).cloned().unwrap_or(path.length().into());
        let is_allowed = self.constraints.highs(&path.item().value()).any(|high| *high == length);
        if is_shown && is_allowed && !self.constraints.has(path, &Property::Distinct(None)) {
            self.doubt_whether(format!("{} is a permutation", self.examples.name(&path.value())));
            self.accept_property(path, Property::Distinct(None));
        }
    }
}
