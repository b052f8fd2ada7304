//! A page's sentences, read into rules. A sentence is read only when patterns have used up all its
//! words.
//!
//! 1. [`sentences`] cuts the page up, and [`phrases`] cuts each sentence by the table of
//!    [`patterns`].
//! 2. [`clauses`] turns a sentence's phrases into its claims and its leftover words.
//! 3. [`slots`] holds the values that a claim may be about. For a stdin program, [`walk`] names
//!    them and chooses the layout.
//! 4. [`reader`] takes the claims in turn. [`binding`] finds each one's values, by name or by
//!    [`descriptions`], and [`predicates`] gives the rules, which the examples must keep.

mod binding;
mod chains;
mod claim;
mod clauses;
mod cursor;
mod definitions;
mod descriptions;
mod lexicon;
mod matcher;
mod noun_phrase;
mod parsed;
mod patterns;
mod phrases;
mod predicates;
mod reader;
mod sentences;
mod slots;
mod terms;
mod walk;
mod words;

use self::lexicon::Lexicon;
use self::parsed::{Origin, Parsed};
use self::reader::{Reader, Stated};
pub use self::sentences::sentences;
use self::slots::{Slot, Slots};
use self::walk::Walk;
use super::constraints::{Constraints, Sentence};
use super::examples::{letter, Examples};
use super::layout::{self, Layout};
use super::page::Page;
use super::rule::{Path, Property, Rule};
use crate::data::value::Value;

/// Of each section. A longer page is no statement.
const MOST_SENTENCES: usize = 300;

/// What a page says of its inputs.
pub struct Understanding {
    pub examples: Examples,
    pub constraints: Constraints,
    /// Of a stdin program.
    pub layout: Option<Layout>,
}

pub fn of_calls(page: &Page, calls: Vec<Vec<Value>>) -> Understanding {
    let examples = Examples::new(&page.names, calls);
    let sentences = parse(page);
    let slot = |(piece, name): (usize, &String)| Slot {
        quantity: Path::of(piece).value(),
        name: Some(name.clone()),
        label: sentences.iter().flat_map(|sentence| sentence.label(name)).collect(),
        piece,
    };
    let slots =
        Slots { all: examples.names.iter().enumerate().map(slot).collect(), examples: &examples };
    let constraints = read(page, &sentences, slots, Vec::new(), None);
    Understanding { examples, constraints, layout: None }
}

/// `None` if no layout fits the inputs.
pub fn of_inputs(page: &Page, inputs: &[String]) -> Option<Understanding> {
    let sentences = parse(page);
    let phrases: Vec<_> = sentences.iter().map(|sentence| &sentence.phrases[..]).collect();
    let walked = sentences.partition_point(|sentence| sentence.origin == Origin::InputFormat);
    let walk = Walk::new(&phrases[..walked], &phrases[walked..]);
    let disagreement =
        |layout: &Layout| if page.input_format.is_empty() { 0 } else { walk.disagreement(layout) };
    let candidates = layout::candidates(inputs).into_iter();
    let (layout, _) = candidates.min_by_key(|(layout, cost)| cost + disagreement(layout))?;

    let slots = walk.slots(&layout);
    let calls = layout.calls(inputs)?;
    let names: Vec<_> = (0..calls[0].len()).map(|argument| name_of(argument, &slots)).collect();
    let examples = Examples::new(&names, calls);
    let rules = [layout.rules(), records(&layout, &slots)].concat();
    let slots = Slots { all: slots, examples: &examples };
    let constraints = read(page, &sentences, slots, rules, Some(&walk));
    Some(Understanding { examples, constraints, layout: Some(layout) })
}

/// The input's format comes first, then the limits, and then the description.
fn parse(page: &Page) -> Vec<Parsed<'_>> {
    let of = |lines| all_sentences(lines).take(MOST_SENTENCES);
    let description = of(&page.description).chain(page.names.iter().map(String::as_str));
    let lexicon = Lexicon::new(description, of(&page.input_format).chain(of(&page.limits)));
    let mut parsed = Vec::new();
    for (lines, origin) in [
        (&page.input_format, Origin::InputFormat),
        (&page.limits, Origin::Limits),
        (&page.description, Origin::Description),
    ] {
        for text in of(lines) {
            let phrases = phrases::phrases(&sentences::in_plain_notation(text), &lexicon);
            parsed.push(Parsed { text, origin, phrases });
        }
    }
    parsed
}

fn all_sentences(lines: &[String]) -> impl Iterator<Item = &str> {
    lines.iter().flat_map(|line| sentences(line))
}

fn slots_of(argument: usize, slots: &[Slot]) -> Vec<&Slot> {
    slots.iter().filter(|slot| slot.path().argument == argument).collect()
}

/// The page's name for a value of a layout, or else one that tells its kind.
fn name_of(argument: usize, slots: &[Slot]) -> String {
    let [slot] = slots_of(argument, slots)[..] else { return "rows".into() };
    match (&slot.name, slot.path().steps.len()) {
        (Some(name), 0) => name.clone(),
        (Some(name), _) => slots::base(name).into(),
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

/// `rules` are those that hold before any sentence is read.
fn read(
    page: &Page,
    sentences: &[Parsed],
    slots: Slots,
    rules: Vec<Rule>,
    walk: Option<&Walk>,
) -> Constraints {
    let mut constraints = Constraints::default();
    constraints.assume(rules);
    let pieces = slots.all.iter().map(|slot| slot.piece + 1).max().unwrap_or(0);
    let mut claims = Vec::new();
    let mut last_named = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        let walk = walk.filter(|_| sentence.origin == Origin::InputFormat);
        let is_aside = sentence.origin == Origin::Description;
        let reading = clauses::read(&sentence.phrases, walk.is_some());
        constraints.sentences.push(Sentence {
            text: sentence.text.into(),
            is_unread: !reading.is_whole() && sentence.limits_the_inputs(),
            leftovers: reading.leftovers,
            is_aside,
            restricts: sentence.restricts(),
            notes: sentence.notes(),
        });
        let named = sentence.named_pieces(&slots);
        if walk.is_none() && !named.is_empty() {
            last_named = named;
        }
        for (phrase, claim) in reading.claims {
            let context = match walk {
                Some(walk) => walk.context(index, phrase, pieces),
                None if is_aside => Vec::new(),
                None => last_named.clone(),
            };
            if sentence.is_limit(&claim, phrase) {
                claims.push(Stated { claim, sentence: index, context, is_aside });
            }
        }
    }
    let is_cut = |lines| all_sentences(lines).nth(MOST_SENTENCES).is_some();
    if is_cut(&page.input_format) || is_cut(&page.limits) {
        constraints.doubt(format!("the limits after the first {MOST_SENTENCES} sentences"));
    }
    let mut reader = Reader { slots, constraints };
    reader.read(claims);
    reader.constraints
}
