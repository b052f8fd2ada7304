//! The rules and the guesses that are kept by changing an argument once it is drawn.

use std::collections::BTreeSet;

use super::spelling::{indented, list, literal};
use super::{Writer, BOTH_WAYS};
use crate::statement::draft::accident::Accident;
use crate::statement::keeping::items;
use crate::statement::rule::{Path, Property};

impl Writer<'_> {
    pub(super) fn write_stated_changes(&mut self, path: &Path) {
        let name = self.argument(path);
        let properties = || self.constraints.properties(path);
        let margin = u8::from(properties().any(|property| matches!(property, Property::Border(_))));
        let change = |property: &Property| match property {
            Property::Symmetric => Some(self.mirror(path)),
            Property::Corners(cell) => Some(corners(&name, &literal(cell))),
            Property::Border(cell) => Some(border(&name, &literal(cell))),
            Property::Marked(marks) => {
                Some(format!("mark({name}, {}, {margin})", list(marks.iter().map(literal))))
            }
            _ => None,
        };
        for change in Vec::from_iter(properties().filter_map(change)) {
            self.line(change);
        }
    }

    pub(super) fn write_guessed_changes(&mut self, path: &Path) {
        let name = self.argument(path);
        let changes = [
            (Accident::Symmetric(path.clone()), self.mirror(path)),
            (Accident::Sorted(path.clone()), format!("{name}.sort()")),
            (
                Accident::Ordered(path.clone()),
                format!("for row in {name}:\n    row[:2] = sorted(row[:2])"),
            ),
        ];
        for (accident, change) in changes {
            if self.guesses(accident) {
                self.line(format!("if {BOTH_WAYS}:\n{}", indented(&change)));
            }
        }
        // Plain draws give both.
        self.guesses(Accident::Unlike(path.clone()));
    }

    /// Makes a square symmetric, and keeps its diagonal if the examples all have the same.
    fn mirror(&self, path: &Path) -> String {
        let name = self.argument(path);
        let rows = self.examples.arrays(path).into_iter().flat_map(|rows| rows.iter().enumerate());
        let diagonal: BTreeSet<_> =
            rows.filter_map(|(index, row)| items(row)?.get(index)).map(literal).collect();
        let mut body = format!("for j in range(i):\n    {name}[i][j] = {name}[j][i]");
        if let [cell] = &Vec::from_iter(diagonal)[..] {
            body = format!("{name}[i][i] = {cell}\n{body}");
        }
        format!("for i in range(len({name})):\n{}", indented(&body))
    }
}

fn corners(grid: &str, cell: &str) -> String {
    format!("put({grid}, 0, 0, {cell})\nput({grid}, -1, -1, {cell})")
}

fn border(grid: &str, cell: &str) -> String {
    let columns = format!("range(len({grid}[0])) if i in (0, len({grid}) - 1) else (0, -1)");
    let row = format!("for j in {columns}:\n    put({grid}, i, j, {cell})");
    format!("for i in range(len({grid})):\n{}", indented(&row))
}
