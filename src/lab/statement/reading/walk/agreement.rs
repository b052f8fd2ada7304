//! How badly a layout disagrees with the words.
//!
//! The costs add to the layout's own, in which a piece costs about 12. So a cost above that
//! outweighs a simpler layout, and one below it only breaks a tie.

use super::passage::Passage;
use super::Walk;
use crate::statement::layout::{Count, Layout, Piece, Row, Tests};
use crate::statement::reading::slots::Slot;
use crate::statement::reading::words::{self, is_in};
use crate::statement::rule::Path;

const TESTS_MISSED: u32 = 40;
const TESTS_INVENTED: u32 = 25;
const LAST_LINE_MISSED_OR_INVENTED: u32 = 30;
/// For each piece that has no passage, and each passage that has no piece.
const UNMATCHED: u32 = 9;
/// The words give a numeral of lines, and the layout counts them by a value.
const NUMERAL_MISSED: u32 = 30;
const ONE_LINE_OR_MANY: u32 = 16;
const OTHER_COUNT_OF_LINES: u32 = 14;
const OTHER_COUNT_OF_ITEMS: u32 = 8;
const LIST_AS_FIELDS: u32 = 8;
const OTHER_NUMBER_OF_NAMES: u32 = 7;
const WIDTH_AS_HEIGHT: u32 = 4;
const GRID_AS_RECORDS: u32 = 3;

impl Walk {
    pub fn disagreement(&self, layout: &Layout) -> u32 {
        let slots = self.slots(layout);
        // The number of tests has a passage, and is no piece.
        let first = usize::from(layout.tests == Tests::Counted);
        let unmatched = (first + layout.pieces.len()).abs_diff(self.passages.len()) as u32;
        let pairs = layout.pieces.iter().zip(self.passages.iter().skip(first));
        let of_pieces = pairs.map(|(&piece, passage)| passage.disagreement(piece, &slots));
        self.of_tests(&layout.tests) + UNMATCHED * unmatched + of_pieces.sum::<u32>()
    }

    fn of_tests(&self, tests: &Tests) -> u32 {
        let ends_in_a_line = matches!(tests, Tests::Until(_));
        match tests {
            Tests::UntilTheEnd => 0,
            _ => total([
                (TESTS_MISSED, *tests == Tests::One && self.has_tests),
                (TESTS_INVENTED, *tests == Tests::Counted && !self.has_tests),
                (LAST_LINE_MISSED_OR_INVENTED, ends_in_a_line != self.has_last_line),
            ]),
        }
    }
}

impl Passage {
    fn disagreement(&self, piece: Piece, slots: &[Slot]) -> u32 {
        let fields = if let Row::Fields(fields) = piece.row { fields } else { 1 };
        let names = self.names().count();
        let has_other_count = match piece.row {
            Row::Items(count) => !self.amounts.is_empty() && !is_among(count, &self.amounts, slots),
            _ => false,
        };
        let of_lines = match piece.lines {
            Some(count) => self.of_many_lines(count, piece.row, slots),
            None => self.of_one_line(piece.row),
        };
        of_lines
            + total([
                (OTHER_COUNT_OF_ITEMS, has_other_count),
                (OTHER_NUMBER_OF_NAMES, names > 1 && names != fields),
            ])
    }

    fn of_one_line(&self, row: Row) -> u32 {
        let is_list =
            !self.amounts.is_empty() || self.mentions.iter().any(|mention| mention.is_list);
        total([
            (ONE_LINE_OR_MANY, self.is_many_lines),
            (LIST_AS_FIELDS, is_list && matches!(row, Row::Fields(_))),
        ])
    }

    fn of_many_lines(&self, count: Count, row: Row, slots: &[Slot]) -> u32 {
        let has_other_count = !self.line_counts.is_empty()
            && !is_among(count, &self.line_counts, slots)
            && !matches!(count, Count::Product(..));
        let is_width = slot_of(count, slots)
            .is_some_and(|slot| slot.is_labelled(words::WIDTH) && !slot.is_labelled(words::HEIGHT));
        let is_grid =
            !self.amounts.is_empty() || self.label.iter().any(|noun| is_in(words::GRID, noun));
        total([
            (NUMERAL_MISSED, self.has_fixed_lines && matches!(count, Count::Of { .. })),
            (ONE_LINE_OR_MANY, self.is_one_line && !self.is_many_lines),
            (OTHER_COUNT_OF_LINES, has_other_count),
            (WIDTH_AS_HEIGHT, is_width && matches!(row, Row::Items(_) | Row::Letters(_))),
            (GRID_AS_RECORDS, is_grid && matches!(row, Row::Fields(2..))),
        ])
    }
}

/// The sum of the costs that apply.
fn total<const N: usize>(costs: [(u32, bool); N]) -> u32 {
    costs.iter().filter(|(_, applies)| *applies).map(|(cost, _)| cost).sum()
}

/// That of the value which gives the count.
fn slot_of(count: Count, slots: &[Slot]) -> Option<&Slot> {
    let Count::Of { index, .. } = count else { return None };
    slots.iter().find(|slot| *slot.path() == Path::of(index))
}

fn is_among(count: Count, names: &[String], slots: &[Slot]) -> bool {
    slot_of(count, slots).is_some_and(|slot| names.iter().any(|name| slot.is_called(name)))
}
