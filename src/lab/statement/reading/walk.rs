//! The section that walks through a stdin program's input. It gives the layout's values their names, and
//! decides between the layouts that fit the examples.

use super::claim::Claim;
use super::cursor::Ending;
use super::phrases::{Phrase, Place};
use super::slots::{base, Slot};
use super::words::{self, is_in};
use crate::statement::layout::{Count, Layout, Piece, Row, Tests};
use crate::statement::rule::Quantity;

/// One thing that a passage gives.
#[derive(Clone, Default)]
struct Item {
    name: Option<String>,
    label: Vec<String>,
    /// Whether it is listed as `A1, …, AN`.
    is_list: bool,
}

/// What is said from the mention of one line, or run of lines, to that of the next.
#[derive(Default)]
struct Passage {
    items: Vec<Item>,
    /// All its nouns up to the verb that gives it.
    label: Vec<String>,
    /// The names in its bounds.
    bounded: Vec<String>,
    is_given: bool,
    /// Whether a clause has given it by name.
    is_named: bool,
    is_one_line: bool,
    is_many_lines: bool,
    /// Whether a numeral says how many.
    has_fixed_lines: bool,
    /// The names in its count of lines, and in its counts of anything else.
    line_counts: Vec<String>,
    amounts: Vec<String>,
}

#[derive(Default)]
pub struct Walk {
    passages: Vec<Passage>,
    /// For each phrase of each sentence, the index of its passage.
    passage_of: Vec<Vec<usize>>,
    /// The names that anything bounds.
    bounded: Vec<String>,
    has_tests: bool,
    has_last_line: bool,
}

fn names_in(claim: &Claim) -> Vec<String> {
    let names = match claim {
        Claim::About { subjects, .. } => {
            subjects.iter().filter_map(|subject| subject.name.as_deref()).collect()
        }
        Claim::AtMost(low, high) => [low.names(), high.names()].concat(),
        Claim::Differ(..) | Claim::Alias(..) => Vec::new(),
    };
    names.into_iter().map(String::from).collect()
}

impl Passage {
    fn has_name(&self) -> bool {
        self.items.iter().any(|item| item.name.is_some())
    }

    fn take(&mut self, phrase: &Phrase, label: &mut Vec<String>) {
        match phrase {
            Phrase::Name(_, Ending::Genitive) => {}
            Phrase::Name(reference, ending) => {
                let Some(name) = reference.name.clone() else { return };
                let is_known = self.items.iter().any(|item| {
                    item.name.as_deref().is_some_and(|own| {
                        own == name || (item.is_list && base(own) == base(&name))
                    })
                });
                // After the verb, only a clause such as `정보는 S, E로 주어진다` brings names.
                let is_late = self.is_given && (self.is_named || *ending == Ending::Topic);
                if !is_known && !is_late {
                    self.items.retain(|item| item.name.is_some() || !self.is_given);
                    let is_list = !reference.parts.is_empty();
                    self.items.push(Item {
                        name: Some(name),
                        label: std::mem::take(label),
                        is_list,
                    });
                }
            }
            Phrase::Ellipsis => {
                let listed =
                    self.items.last().and_then(|item| item.name.clone()).unwrap_or_default();
                let first = self.items.iter().position(|item| {
                    item.name.as_deref().is_some_and(|own| base(own) == base(&listed))
                });
                if let Some(first) = first {
                    self.items.truncate(first + 1);
                    self.items[first].is_list = true;
                }
            }
            Phrase::Noun(stem, ending) if !self.is_given => {
                self.label.push(stem.clone());
                label.push(stem.clone());
                if *ending == Ending::And {
                    self.end_item(label);
                }
            }
            Phrase::Comma if !self.is_given => self.end_item(label),
            Phrase::Given => {
                self.end_item(label);
                (self.is_given, self.is_named) = (true, self.has_name());
            }
            Phrase::Amount(names) => {
                self.amounts.extend(names.iter().cloned().chain(names.is_empty().then(String::new)))
            }
            Phrase::Chain(claims) => self.bounded.extend(claims.iter().flat_map(names_in)),
            _ => {}
        }
    }

    fn end_item(&mut self, label: &mut Vec<String>) {
        if !label.is_empty() {
            self.items.push(Item { label: std::mem::take(label), ..Item::default() });
        }
    }
}

impl Walk {
    /// `others` are the page's other sentences.
    pub fn new(sentences: &[&[Phrase]], others: &[&[Phrase]]) -> Self {
        let mut walk = Self { passages: vec![Passage::default()], ..Self::default() };
        let (mut label, mut has_begun) = (Vec::new(), false);
        for phrases in sentences {
            let mut indices = Vec::new();
            for phrase in *phrases {
                if let Phrase::Place(place) = phrase {
                    walk.move_to(place, has_begun, &mut label);
                    has_begun |= !matches!(place, Place::Tests);
                }
                let last = walk.passages.len() - 1;
                walk.passages[last].take(phrase, &mut label);
                indices.push(last);
            }
            walk.passage_of.push(indices);
        }
        for phrase in sentences.iter().chain(others).flat_map(|phrases| phrases.iter()) {
            match phrase {
                Phrase::Chain(claims) => walk.bounded.extend(claims.iter().flat_map(names_in)),
                Phrase::Name(reference, Ending::Topic) => {
                    walk.bounded.extend(reference.name.clone())
                }
                _ => {}
            }
        }
        walk
    }

    fn move_to(&mut self, place: &Place, has_begun: bool, label: &mut Vec<String>) {
        let last = self.passages.len() - 1;
        let current = &mut self.passages[last];
        let has_content = current.is_given || current.has_name();
        let is_new = match place {
            Place::FirstLine if !has_begun => {
                // What came before only introduces the input.
                *current = Passage::default();
                label.clear();
                false
            }
            Place::NextLine(names) if names.iter().any(|name| is_in("i j r", name)) => return,
            Place::NextLine(_) => has_content || (current.is_one_line && !current.label.is_empty()),
            Place::EachTest => has_content && last == 0,
            Place::FirstLine => has_content && last == 0,
            Place::Lines(names) => {
                has_content && (current.line_counts != *names || current.is_given)
            }

            Place::EachLine | Place::Onwards | Place::Tests | Place::LastLine => false,
        };
        if is_new {
            current.end_item(label);
            self.passages.push(Passage::default());
        }
        let current = &mut self.passages[last + usize::from(is_new)];
        match place {
            Place::FirstLine | Place::NextLine(_) => current.is_one_line = true,
            Place::Onwards => current.is_many_lines = true,
            Place::Lines(names) => {
                current.has_fixed_lines = names.is_empty();
                (current.is_many_lines, current.line_counts) = (true, names.clone())
            }
            Place::EachLine => {}
            Place::Tests => self.has_tests = true,
            // `둘째 줄부터` was about all the tests.
            Place::EachTest => (self.has_tests, current.is_many_lines) = (true, false),
            Place::LastLine => self.has_last_line = true,
        }
    }

    /// The pieces that a phrase of a sentence speaks of. The last passage has all that are left.
    pub fn context(&self, sentence: usize, phrase: usize, pieces: usize) -> Vec<usize> {
        let passage = self.passage_of[sentence].get(phrase).copied().unwrap_or(0);
        let first = passage.min(pieces.saturating_sub(1));
        (first..if passage + 1 == self.passages.len() { pieces } else { first + 1 }).collect()
    }

    /// The layout's values with their names and labels.
    pub fn slots(&self, layout: &Layout) -> Vec<Slot> {
        let pieces = layout.slots();
        let mut slots: Vec<Slot> = Vec::new();
        let nothing = Passage::default();
        for first in 0..pieces.len().min(self.passages.len()).max(1) {
            let passage = self.passages.get(first).unwrap_or(&nothing);
            let end = if first + 1 >= self.passages.len() { pieces.len() } else { first + 1 };
            let quantities: Vec<(usize, &Quantity)> = (first..end)
                .flat_map(|piece| pieces[piece].iter().map(move |quantity| (piece, quantity)))
                .collect();
            let taken: Vec<_> = slots
                .iter()
                .filter(|slot| slot.quantity.path().steps.is_empty())
                .filter_map(|slot| slot.name.clone())
                .collect();
            let items = self.items(passage, quantities.len(), &taken);
            for (index, (piece, quantity)) in quantities.iter().enumerate() {
                let Item { name, mut label, is_list } =
                    items.get(index).cloned().unwrap_or_default();
                // In `국어, 영어, 수학 점수`, the last noun belongs to all.
                let is_kind =
                    |noun: &String| is_in(words::GENERIC, noun) || is_in(words::DESCRIPTIVE, noun);
                if name.is_none() && label.last().is_some_and(|noun| !is_kind(noun)) {
                    label.extend(
                        items
                            .iter()
                            .last()
                            .into_iter()
                            .flat_map(|last| last.label.iter().skip(1).cloned()),
                    );
                }
                // A letter that nothing bounds is seldom the name of a whole list.
                let is_stray =
                    quantities.len() == 1 && !quantity.path().steps.is_empty() && !is_list;
                let name = name.filter(|name| !is_stray || self.is_bounded(name));
                let label = if label.is_empty() || quantities.len() == 1 {
                    passage.label.clone()
                } else {
                    label
                };
                slots.push(Slot { quantity: (*quantity).clone(), name, label, piece: *piece });
            }
        }
        slots
    }

    fn is_bounded(&self, name: &str) -> bool {
        self.bounded.iter().any(|own| base(own) == base(name))
    }

    /// The passage's items for so many values: its names in their order, or else its descriptions.
    fn items(&self, passage: &Passage, count: usize, taken: &[String]) -> Vec<Item> {
        let is_free = |name: &String| {
            !taken.contains(name) && !is_in("i j", name) || count > 1 && is_in("i j", name)
        };
        let mut named: Vec<_> = passage
            .items
            .iter()
            .filter(|item| item.name.as_ref().is_some_and(is_free))
            .cloned()
            .collect();
        let is_bounded = |item: &Item| item.name.as_ref().is_some_and(|name| self.is_bounded(name));
        while let Some(spare) = named
            .iter()
            .position(|item| !is_bounded(item))
            .or(Some(0))
            .filter(|_| named.len() > count)
        {
            named.remove(spare);
        }
        let is_usable = |item: &Item| item.name.as_ref().map_or(true, is_free);
        if named.len() < count
            && passage.items.len() == count
            && passage.items.iter().all(is_usable)
            && (count > 1 || passage.bounded.iter().all(|name| !is_free(name)))
        {
            return passage.items.clone();
        }
        // A name may stand only in a bound, as in `개수(1 ≤ N ≤ 26)`.
        for name in passage.bounded.iter().filter(|name| is_free(name) && !is_in("i j", name)) {
            if named.len() < count
                && !named
                    .iter()
                    .any(|item| item.name.as_deref().is_some_and(|own| base(own) == base(name)))
            {
                named.push(Item { name: Some(name.clone()), ..Item::default() });
            }
        }
        named
    }

    /// How badly the layout agrees with the words, in the units of its own cost.
    pub fn disagreement(&self, layout: &Layout) -> u32 {
        let slots = self.slots(layout);
        let slot_of = |index: usize| {
            slots.iter().find(|slot| {
                slot.quantity.path().argument == index && slot.quantity.path().steps.is_empty()
            })
        };
        let first = usize::from(layout.tests == Tests::Counted);
        let mut cost = match layout.tests {
            Tests::One => 40 * u32::from(self.has_tests) + 30 * u32::from(self.has_last_line),
            Tests::Counted => 25 * u32::from(!self.has_tests) + 30 * u32::from(self.has_last_line),
            Tests::Until(_) => 30 * u32::from(!self.has_last_line),
            Tests::UntilTheEnd => 0,
        };
        cost += 9 * (first + layout.pieces.len()).abs_diff(self.passages.len()) as u32;
        for (&piece, passage) in layout.pieces.iter().zip(self.passages.iter().skip(first)) {
            cost += passage.disagreement(piece, &slot_of);
        }
        cost
    }
}

impl Passage {
    fn disagreement<'a>(&self, piece: Piece, slot_of: &dyn Fn(usize) -> Option<&'a Slot>) -> u32 {
        let slot =
            |count: Count| if let Count::Of { index, .. } = count { slot_of(index) } else { None };
        let is_among = |count: Count, names: &[String]| {
            slot(count).and_then(|slot| slot.name.as_ref()).is_some_and(|name| names.contains(name))
        };
        let is_called = |count: Count, nouns: &str| {
            slot(count).is_some_and(|slot| slot.label.iter().any(|noun| is_in(nouns, noun)))
        };
        let names = self.items.iter().filter(|item| item.name.is_some()).count();
        let is_list = self.items.iter().any(|item| item.is_list);
        let has_named_amount = self.amounts.iter().any(|name| !name.is_empty());
        let (width, values) = match piece.row {
            Row::Items(count) | Row::Letters(count) => (Some(count), 1),
            Row::Fields(count) => (None, count),
            Row::Counted | Row::Text => (None, 1),
        };
        let is_grid = piece.lines.is_some() && width.is_some();
        let faults = [
            (16, piece.lines.is_none() && self.is_many_lines),
            (30, self.has_fixed_lines && matches!(piece.lines, Some(Count::Of { .. }))),
            (16, piece.lines.is_some() && self.is_one_line && !self.is_many_lines),
            (
                14,
                piece.lines.is_some_and(|count| {
                    !self.line_counts.is_empty()
                        && !is_among(count, &self.line_counts)
                        && !matches!(count, Count::Product(..))
                }),
            ),
            (
                8,
                matches!(piece.row, Row::Items(count) if has_named_amount && !is_among(count, &self.amounts)),
            ),
            (
                8,
                piece.lines.is_none()
                    && matches!(piece.row, Row::Fields(_))
                    && (is_list || has_named_amount),
            ),
            (7, names > 1 && names != values),
            (
                4,
                is_grid
                    && piece.lines.is_some_and(|count| {
                        is_called(count, words::WIDTH) && !is_called(count, words::HEIGHT)
                    }),
            ),
            (
                3,
                piece.lines.is_some()
                    && values > 1
                    && (has_named_amount || self.label.iter().any(|noun| is_in(words::GRID, noun))),
            ),
        ];
        faults.iter().filter(|(_, is_there)| *is_there).map(|(cost, _)| cost).sum()
    }
}
