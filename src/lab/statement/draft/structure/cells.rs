//! The special cells of a grid: a wall around it, open corners, a single start.

use super::{Completer, MOST_CELL_KINDS};
use crate::data::value::Value;
use crate::statement::draft::summary;
use crate::statement::examples::Examples;
use crate::statement::keeping::cells;
use crate::statement::rule::{Path, Property, Rule};

const MOST_MARKS: usize = 3;
/// The words by which a page may speak of each.
const BORDER: &str = "가장자리 테두리 외곽 둘러";
const CORNERS: &str = "(1,1) (0,0) 시작 출발 도착";
const MARKS: &str = "시작 출발 한개 하나 1개 위치";

impl Completer<'_> {
    pub(super) fn find_special_cells(&mut self, grid: &Path) {
        let examples = self.examples;
        let is_grid = examples.is_grid(grid)
            && self.constraints.is_rectangular(grid)
            && !self.constraints.is_record(&grid.item());
        let kinds = kinds_of_cells(examples, grid);
        if !is_grid || kinds.len() > MOST_CELL_KINDS {
            return;
        }
        let kept = |property: fn(Value) -> Property| {
            kinds
                .iter()
                .cloned()
                .map(property)
                .find(|own| examples.keep(&Rule::has(grid, own.clone())))
        };
        let border = kept(Property::Border).filter(|_| self.constraints.mentions(BORDER));
        let corners = kept(Property::Corners).filter(|_| self.constraints.mentions_unread(CORNERS));
        for property in border.or(corners).into_iter().chain(self.marks(grid, &kinds)) {
            let name = examples.name(&grid.value());
            self.doubt_whether(format!("{name} always {}", summary::property(&property, examples)));
            self.accept_property(grid, property);
        }
    }

    /// That some cells occur just once. A single example shows that only if an unread line may say
    /// so.
    fn marks(&self, grid: &Path, kinds: &[Value]) -> Option<Property> {
        let is_single = |kind: &Value| {
            self.examples.keep(&Rule::has(grid, Property::Marked(vec![kind.clone()])))
        };
        let marks: Vec<_> = kinds.iter().filter(|kind| is_single(kind)).cloned().collect();
        let are_few = (1..=MOST_MARKS).contains(&marks.len()) && marks.len() < kinds.len();
        let is_said = match self.examples.calls.len() {
            1 => self.constraints.mentions_unread(MARKS),
            _ => self.constraints.mentions(MARKS),
        };
        (are_few && is_said).then_some(Property::Marked(marks))
    }
}

/// The different cells, or some more than a maze has.
pub fn kinds_of_cells(examples: &Examples, grid: &Path) -> Vec<Value> {
    let mut kinds = Vec::new();
    for cell in examples.values(grid).into_iter().filter_map(cells).flatten().flatten() {
        if kinds.len() <= MOST_CELL_KINDS && !kinds.contains(&cell) {
            kinds.push(cell);
        }
    }
    kinds
}
