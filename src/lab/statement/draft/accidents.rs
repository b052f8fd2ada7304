//! What the examples show and is seldom chance: a permutation, a wall around a grid, a single start, open
//! corners. Every input keeps it, and the user is told.

use crate::data::value::Value;
use crate::statement::examples::{cells, Examples, Kind};
use crate::statement::rule::{Expression, Limits, Path, Property, Quantity, Rule};

/// A shorter one is too often chance.
const SHORTEST_PERMUTATION: usize = 5;
/// A maze has no more kinds of cells.
const MOST_CELL_KINDS: usize = 6;
/// The words by which a page may speak of each.
const BORDER: &str = "가장자리 테두리 외곽 둘러";
const CORNERS: &str = "(1,1) (0,0) 시작 출발 도착";
const MARKS: &str = "시작 출발 한개 하나 1개 위치";

pub fn adopt(limits: &mut Limits, examples: &Examples) {
    keep_permutations(limits, examples);
    keep_special_cells(limits, examples);
}

fn keep_permutations(limits: &mut Limits, examples: &Examples) {
    for list in examples.arguments().filter(|list| examples.kind(list) == Kind::Array) {
        let lists = examples.arrays(&list);
        let is_permutation = |items: &&[Value]| {
            (1..=items.len() as i64).all(|number| items.contains(&Value::Integer(number)))
        };
        let length = Expression::Of(Quantity::Length(list.clone()));
        let most = limits.tie(&Quantity::Length(list.clone())).cloned().unwrap_or(length);
        if lists.iter().all(is_permutation)
            && lists.iter().any(|items| items.len() >= SHORTEST_PERMUTATION)
            && limits.highs(&Quantity::Value(list.item())).any(|high| *high == most)
            && !limits.has(&list, |has| *has == Property::Distinct(None))
        {
            let name = &examples.names[list.argument];
            limits
                .unknown_limits
                .push(format!("whether {name} is a permutation, as in the examples"));
            limits.rules.push((Rule::Has(list, Property::Distinct(None)), None));
        }
    }
}

fn keep_special_cells(limits: &mut Limits, examples: &Examples) {
    for grid in examples.arguments().filter(|path| examples.is_grid(path)) {
        let kinds = kinds_of_cells(examples, &grid);
        if kinds.len() > MOST_CELL_KINDS
            || limits.columns(&grid.item()).is_some()
            || !limits.has(&grid, |has| *has == Property::Rectangular)
        {
            continue;
        }
        let holds = |property: &Property| examples.keep(&Rule::Has(grid.clone(), property.clone()));
        let is_said = |words, is_wanted: fn(bool) -> bool| {
            limits.line_with(words, |line| is_wanted(line.is_unread)).is_some()
        };
        let marks: Vec<_> = kinds
            .iter()
            .filter(|&kind| holds(&Property::Marked(vec![kind.clone()])))
            .cloned()
            .collect();
        let has_marks = (1..kinds.len().min(4)).contains(&marks.len())
            && is_said(MARKS, |_| true)
            && (examples.calls.len() > 1 || is_said(MARKS, |is_unread| is_unread));
        let border = kinds
            .iter()
            .cloned()
            .map(Property::Border)
            .find(holds)
            .filter(|_| is_said(BORDER, |_| true));
        let corners = kinds
            .iter()
            .cloned()
            .map(Property::Corners)
            .find(holds)
            .filter(|_| is_said(CORNERS, |is_unread| is_unread));
        for property in
            border.or(corners).into_iter().chain(has_marks.then_some(Property::Marked(marks)))
        {
            let told = super::summary::property(&property, examples);
            limits.unknown_limits.push(format!(
                "whether {} always {told}, as in the examples",
                examples.names[grid.argument]
            ));
            limits.rules.push((Rule::Has(grid.clone(), property), None));
        }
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
