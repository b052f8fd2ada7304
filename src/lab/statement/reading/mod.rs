//! A page's sentences, read into rules. A sentence is read only when patterns have used up all its words.
//!
//! 1. [`sentences`] cuts the page up, and [`phrases`] cuts each sentence by the table of [`patterns`].
//! 2. [`clauses`] turns a sentence's phrases into its claims and its leftover words.
//! 3. [`walk`] names the values of a stdin program, and chooses its layout.
//! 4. [`reader`] and [`binding`] turn claims into rules, and check those against the examples.

mod binding;
mod chains;
mod claim;
mod clauses;
mod cursor;
mod lexicon;
mod matcher;
mod patterns;
mod phrases;
mod reader;
mod sentences;
mod slots;
mod terms;
mod walk;
mod words;

use self::claim::{Claim, Predicate, Reference};
use self::cursor::Ending;
use self::lexicon::Lexicon;
use self::phrases::Phrase;
use self::reader::{Placed, Reader};
pub use self::sentences::sentences;
use self::slots::{Slot, Slots};
use self::walk::Walk;
use super::examples::{letter, Examples};
use super::layout::{self, Layout, Piece, Row};
use super::page::Page;
use super::rule::{Limits, Line, Path, Property, Quantity, Rule};
use crate::data::value::Value;

/// Of the limits, and of the description. A longer page is no statement.
const MOST_SENTENCES: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    InputFormat,
    Limits,
    Description,
}

struct Sentence<'a> {
    text: &'a str,
    origin: Origin,
    phrases: Vec<Phrase>,
}

/// What a page says of its inputs.
pub struct Understanding {
    pub examples: Examples,
    pub limits: Limits,
    /// Of a stdin program.
    pub layout: Option<Layout>,
}

pub fn of_calls(page: &Page, calls: Vec<Vec<Value>>) -> Understanding {
    let examples = Examples::new(&page.names, calls);
    let sentences = cut(page);
    let slot = |(piece, name): (usize, &String)| Slot {
        quantity: Quantity::Value(Path::of(piece)),
        name: Some(name.clone()),
        label: label(name, &sentences),
        piece,
    };
    let slots = examples.names.iter().enumerate().map(slot).collect();
    let limits =
        read(page, &sentences, Slots { all: slots, examples: &examples }, Vec::new(), None);
    Understanding { examples, limits, layout: None }
}

/// `None` if no layout fits the inputs.
pub fn of_inputs(page: &Page, inputs: &[String]) -> Option<Understanding> {
    let sentences = cut(page);
    let of = |is_format: bool| {
        Vec::from_iter(
            sentences
                .iter()
                .filter(|own| (own.origin == Origin::InputFormat) == is_format)
                .map(|own| &own.phrases[..]),
        )
    };
    let walk = Walk::new(&of(true), &of(false));
    let disagreement =
        |layout: &Layout| if page.input_format.is_empty() { 0 } else { walk.disagreement(layout) };
    let (layout, _) = layout::candidates(inputs)
        .into_iter()
        .min_by_key(|(layout, cost)| cost + disagreement(layout))?;
    let slots = walk.slots(&layout);
    let calls = layout.calls(inputs)?;
    let names: Vec<_> = (0..calls[0].len()).map(|argument| name_of(argument, &slots)).collect();
    let examples = Examples::new(&names, calls);
    let rules = [layout.rules(), records(&layout, &slots)].concat();
    let limits =
        read(page, &sentences, Slots { all: slots, examples: &examples }, rules, Some(&walk));
    Some(Understanding { examples, limits, layout: Some(layout) })
}

fn cut(page: &Page) -> Vec<Sentence<'_>> {
    let of = |lines| all_sentences(lines).take(MOST_SENTENCES);
    let limits = of(&page.input_format).chain(of(&page.limits));
    let lexicon =
        &Lexicon::new(of(&page.description).chain(page.names.iter().map(String::as_str)), limits);
    let sections = [
        (&page.input_format, Origin::InputFormat),
        (&page.limits, Origin::Limits),
        (&page.description, Origin::Description),
    ];
    let sentence = |text, origin| Sentence {
        text,
        origin,
        phrases: phrases::phrases(&sentences::in_plain_notation(text), lexicon),
    };
    sections
        .into_iter()
        .flat_map(|(lines, origin)| of(lines).map(move |text| sentence(text, origin)))
        .collect()
}

fn all_sentences(lines: &[String]) -> impl Iterator<Item = &str> {
    lines.iter().flat_map(|line| sentences(line))
}

/// The nouns that stand before the name, anywhere on the page.
fn label(name: &str, sentences: &[Sentence]) -> Vec<String> {
    let mut label = Vec::new();
    for phrases in sentences.iter().map(|sentence| &sentence.phrases) {
        let mut nouns = Vec::new();
        for phrase in phrases {
            match phrase {
                Phrase::Noun(stem, _) => nouns.push(stem.clone()),
                Phrase::Name(reference, _) if reference.bare_name() == Some(name) => {
                    label.append(&mut nouns)
                }
                Phrase::Name(..) | Phrase::Comma | Phrase::Break => nouns.clear(),
                _ => {}
            }
        }
    }
    label
}

/// The page's name for a value of a layout, or else one that tells its kind.
fn name_of(argument: usize, slots: &[Slot]) -> String {
    let own: Vec<_> =
        slots.iter().filter(|slot| slot.quantity.path().argument == argument).collect();
    match (&own[..], own.first().map_or(0, |slot| slot.quantity.path().steps.len())) {
        ([Slot { name: Some(name), .. }], 0) => name.clone(),
        ([Slot { name: Some(name), .. }], _) => slots::base(name).into(),
        ([_], 0) => format!("value{}", argument + 1),
        ([_], 1) => "items".into(),
        ([_], _) => "grid".into(),
        _ => "rows".into(),
    }
}

fn records(layout: &Layout, slots: &[Slot]) -> Vec<Rule> {
    let record = |(piece, indices): (Piece, std::ops::Range<usize>)| {
        let columns =
            slots.iter().filter(|slot| slot.quantity.path().argument == indices.start).enumerate();
        let names =
            columns.map(|(index, slot)| slot.name.clone().unwrap_or(letter(index))).collect();
        matches!(piece, Piece { lines: Some(_), row: Row::Fields(2..) })
            .then(|| Rule::Has(Path::of(indices.start).item(), Property::Record(names)))
    };
    layout.pieces().filter_map(record).collect()
}

/// `rules` are those that hold before any sentence is read.
fn read(
    page: &Page,
    sentences: &[Sentence],
    slots: Slots,
    rules: Vec<Rule>,
    walk: Option<&Walk>,
) -> Limits {
    let pieces = slots.all.iter().map(|slot| slot.piece + 1).max().unwrap_or(0);
    let mut limits =
        Limits { rules: rules.into_iter().map(|rule| (rule, None)).collect(), ..Limits::default() };
    let mut claims = Vec::new();
    // What a function's limits have last named.
    let mut named = Vec::new();
    for (line, sentence) in sentences.iter().enumerate() {
        let walk = walk.filter(|_| sentence.origin == Origin::InputFormat);
        let reading = clauses::read(&sentence.phrases, walk.is_some());
        let is_aside = sentence.origin == Origin::Description;
        let is_unread = (!reading.leftovers.is_empty() || reading.has_lost_a_claim)
            && (!is_aside || is_promise(sentence.text));
        limits.lines.push(Line {
            text: sentence.text.into(),
            is_unread,
            leftovers: reading.leftovers,
            is_aside,
            restricts: restricts(sentence),
            notes: notes(sentence),
        });
        if let Some(pieces) = last_named(sentence, &slots).filter(|_| walk.is_none()) {
            named = pieces;
        }
        for (phrase, claim) in reading
            .claims
            .into_iter()
            .filter(|(phrase, claim)| !is_aside || is_limit(claim, &sentence.phrases[*phrase]))
        {
            let context = walk.map_or_else(
                || if is_aside { Vec::new() } else { named.clone() },
                |walk| walk.context(line, phrase, pieces),
            );
            claims.push(Placed { claim, line, context, is_aside });
        }
    }
    if [&page.input_format, &page.limits]
        .iter()
        .any(|lines| all_sentences(lines).nth(MOST_SENTENCES).is_some())
    {
        limits
            .unknown_limits
            .push(format!("the limits after the first {MOST_SENTENCES} sentences"));
    }
    let mut reader = Reader { slots, limits };
    reader.read(claims);
    reader.limits
}

fn last_named(sentence: &Sentence, slots: &Slots) -> Option<Vec<usize>> {
    let name = |phrase: &Phrase| match phrase {
        Phrase::Name(reference, Ending::Topic | Ending::Genitive | Ending::And) => {
            reference.name.clone()
        }
        Phrase::Chain(claims) => claims.iter().find_map(|claim| {
            if let Claim::About { subjects, .. } = claim {
                subjects[0].name.clone()
            } else {
                None
            }
        }),
        _ => None,
    };
    let slots = sentence.phrases.iter().filter_map(name).flat_map(|name| slots.named(&name, &[]));
    Some(slots.map(|slot| slot.piece).collect()).filter(|pieces: &Vec<_>| !pieces.is_empty())
}

fn is_promise(sentence: &str) -> bool {
    let bare: String = sentence.split_whitespace().collect();
    words::PROMISES.split_whitespace().any(|promise| bare.contains(promise))
}

/// Whether a claim of the description is about the inputs. Its comparisons may also be a rule of the
/// game, and its numbers an example.
fn is_limit(claim: &Claim, phrase: &Phrase) -> bool {
    match claim {
        Claim::About { subjects, predicates } => match &predicates[0].1 {
            Predicate::Legend(_)
            | Predicate::Numbering(..)
            | Predicate::Record(_)
            | Predicate::Letters(_) => true,
            _ if !subjects.iter().all(Reference::is_named) => false,
            Predicate::AtLeast(..) | Predicate::AtMost(..) => {
                claim.is_range()
                    || matches!(phrase, Phrase::Chain(claims) if claims.len() > 1 && predicates.len() == 1)
            }
            Predicate::Equals(..) => {
                !predicates[0].0.is_empty()
                    && predicates[0].0.iter().all(|part| *part == claim::Part::Length)
            }
            Predicate::Natural
            | Predicate::Equal
            | Predicate::Distinct
            | Predicate::Sorted { .. }
            | Predicate::Dimensions(..) => true,
            _ => false,
        },
        Claim::AtMost(..) => {
            matches!(phrase, Phrase::Chain(claims) if claims.iter().any(|own| matches!(own, Claim::About { .. })))
        }
        Claim::Differ(..) | Claim::Alias(..) => false,
    }
}

fn restricts(sentence: &Sentence) -> bool {
    let restricts = |phrase: &Phrase| {
        matches!(
            phrase,
            Phrase::Predicate(..)
                | Phrase::Chain(_)
                | Phrase::Strict(_)
                | Phrase::Qualifier(_)
                | Phrase::Negation(_)
        )
    };
    sentence.phrases.iter().any(restricts)
        || words::PROPERTIES.split_whitespace().any(|word| sentence.text.contains(word))
}

/// Says which numbers are taken for powers.
fn notes(sentence: &Sentence) -> Vec<String> {
    let numerals = sentence
        .text
        .split(|c: char| !c.is_ascii_digit() && !",^".contains(c))
        .map(|numeral| numeral.trim_matches(','));
    let note = |numeral| {
        terms::flattened(numeral).map(|(base, exponent)| {
            format!("{numeral} is read as {base}^{exponent}, as a browser copies that")
        })
    };
    let mut notes: Vec<_> = numerals.filter_map(note).collect();
    notes.dedup();
    notes
}
