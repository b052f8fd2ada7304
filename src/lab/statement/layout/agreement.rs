//! How badly a layout disagrees with the words.
//!
//! The costs add to the layout's own, in which a piece costs about 12. So a cost above that
//! outweighs a simpler layout, and one below it only breaks a tie.

use super::passage::Passage;
use super::pieces::{Count, Layout, Piece, Row, Tests};
use super::slot::Slot;
use super::walk::Walk;
use crate::statement::rule::Path;
use crate::statement::wording::words::{self, is_in};

const TESTS_MISSED: u32 = 40;
const LAST_LINE_MISSED_OR_INVENTED: u32 = 30;
const ONE_LINE_OR_MANY: u32 = 16;
/// The words count the lines or the items by another value.
const OTHER_COUNT: u32 = 14;
/// They count them by none, and do not call this value a count.
const UNSPOKEN_COUNT: u32 = 3;

impl Walk {
    pub fn disagreement(&self, layout: &Layout) -> u32 {
        if self.passage_of.is_empty() {
            return 0;
        }
        let slots = self.slots(layout);
        // The number of tests has a passage, and is no piece.
        let first = usize::from(layout.tests == Tests::Counted);
        let of_piece = |(&piece, index): (&Piece, usize)| {
            self.passages.get(index).unwrap_or(&Passage::default()).disagreement(piece, &slots)
        };
        let ends_in_a_line = matches!(layout.tests, Tests::Until(_));
        layout.pieces.iter().zip(first..).map(of_piece).sum::<u32>()
            + TESTS_MISSED * u32::from(layout.tests == Tests::One && self.has_tests)
            + LAST_LINE_MISSED_OR_INVENTED * u32::from(ends_in_a_line != self.has_last_line)
    }
}

impl Passage {
    fn disagreement(&self, piece: Piece, slots: &[Slot]) -> u32 {
        let (has_other_height, of_lines) = match piece.lines {
            None => (self.is_many_lines, 0),
            Some(count) => {
                (self.is_one_line && !self.is_many_lines, of_count(count, &self.line_counts, slots))
            }
        };
        let of_items = match piece.row {
            // `A1, …, AN` speaks of a count too.
            Row::Items(_)
                if self.amounts.is_empty() && self.mentions.iter().any(|own| own.is_list) =>
            {
                0
            }
            Row::Items(count) => of_count(count, &self.amounts, slots),
            _ => 0,
        };
        ONE_LINE_OR_MANY * u32::from(has_other_height) + of_lines + of_items
    }
}

/// `names` are those by which the words count.
fn of_count(count: Count, names: &[String], slots: &[Slot]) -> u32 {
    let is_counter =
        |slot: &&Slot| matches!(count, Count::Of { index, .. } if *slot.path() == Path::of(index));
    let Some(slot) = slots.iter().find(is_counter) else {
        return OTHER_COUNT * u32::from(!names.is_empty());
    };
    let is_alone = slots.iter().filter(|other| other.piece == slot.piece).count() == 1;
    let is_a_count = is_alone || slot.label.iter().any(|noun| is_in(words::COUNTING, noun));
    match names {
        [] => UNSPOKEN_COUNT * u32::from(!is_a_count),
        _ => OTHER_COUNT * u32::from(!names.iter().any(|name| slot.is_called(name))),
    }
}
