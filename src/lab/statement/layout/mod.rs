//! The examples as named values.
//!
//! A function's are that already. For a stdin program, [`search`] finds the layouts of [`pieces`]
//! that fit the examples. The [`walk`] through the page's words names their values, and its
//! [`agreement`] chooses one.

mod agreement;
mod passage;
mod pieces;
mod search;
mod slot;
mod walk;

use std::ops::Range;

pub use self::pieces::{Layout, Piece, Row, Tests};
pub use self::slot::{base, Slot};
use self::walk::Walk;
use super::examples::{letter, Examples};
use super::rule::{Path, Property, Rule};
use super::wording::Sentence;
use crate::data::value::Value;

pub struct Values {
    pub examples: Examples,
    pub slots: Vec<Slot>,
    /// What holds of them because of their layout.
    pub rules: Vec<Rule>,
    /// For each phrase of each sentence of the input's format, the pieces that it describes.
    pub contexts: Vec<Vec<Range<usize>>>,
}

impl Values {
    pub fn of_calls(names: &[String], calls: Vec<Vec<Value>>) -> Self {
        let examples = Examples::new(names, calls);
        let slot = |(piece, name): (usize, &String)| Slot {
            quantity: Path::of(piece).value(),
            name: Some(name.clone()),
            label: Vec::new(),
            piece,
        };
        let slots = examples.names.iter().enumerate().map(slot).collect();
        Self { examples, slots, rules: Vec::new(), contexts: Vec::new() }
    }

    /// `None` if no layout fits the inputs.
    pub fn of_inputs(sentences: &[Sentence], inputs: &[String]) -> Option<(Layout, Self)> {
        let walk = Walk::new(sentences);
        let candidates = search::candidates(inputs).into_iter();
        let (layout, _) =
            candidates.min_by_key(|(layout, cost)| cost + walk.disagreement(layout))?;
        let slots = walk.slots(&layout);
        let calls = layout.calls(inputs)?;
        let names: Vec<_> = (0..calls[0].len()).map(|argument| name_of(argument, &slots)).collect();
        let values = Self {
            examples: Examples::new(&names, calls),
            rules: [layout.rules(), records(&layout, &slots)].concat(),
            contexts: walk.contexts(&layout),
            slots,
        };
        Some((layout, values))
    }
}

fn slots_of(argument: usize, slots: &[Slot]) -> Vec<&Slot> {
    slots.iter().filter(|slot| slot.path().argument == argument).collect()
}

/// The page's name for a value of a layout, or else one that tells its kind.
fn name_of(argument: usize, slots: &[Slot]) -> String {
    let [slot] = slots_of(argument, slots)[..] else { return "rows".into() };
    match (&slot.name, slot.path().steps.len()) {
        (Some(name), 0) => name.clone(),
        (Some(name), _) => base(name).into(),
        (None, 0) => format!("value{}", argument + 1),
        (None, 1) => "items".into(),
        (None, _) => "grid".into(),
    }
}

/// That lines of several fields are records, with the page's names for the columns.
fn records(layout: &Layout, slots: &[Slot]) -> Vec<Rule> {
    let record = |argument: usize| {
        let name = |(index, slot): (usize, &Slot)| slot.name.clone().unwrap_or(letter(index));
        let names = slots_of(argument, slots).into_iter().enumerate().map(name).collect();
        Rule::Has(Path::of(argument).item(), Property::Record(names))
    };
    let tables = layout.pieces().filter(|(piece, _)| piece.has_columns());
    tables.map(|(_, arguments)| record(arguments.start)).collect()
}
