//! The section that walks through a stdin program's input, line by line. It is cut into a passage
//! for each piece of a layout, which gives that piece's values their names.

use std::ops::Range;

use super::passage::{Mention, Passage};
use super::pieces::Layout;
use super::slot::Slot;
use crate::statement::wording::phrase::{Location, Phrase};
use crate::statement::wording::words::{self, is_in};
use crate::statement::wording::{Origin, Sentence};

#[derive(Default)]
pub struct Walk {
    /// There is at least one.
    pub passages: Vec<Passage>,
    /// For each phrase of each sentence, the index of its passage.
    pub passage_of: Vec<Vec<usize>>,
    /// The names of which anything on the page makes a claim.
    claimed: Vec<String>,
    /// Whether any line has been mentioned.
    has_begun: bool,
    pub has_tests: bool,
    pub has_last_line: bool,
}

impl Walk {
    pub fn new(sentences: &[Sentence]) -> Self {
        let mut walk = Self { passages: vec![Passage::default()], ..Self::default() };
        for sentence in sentences {
            walk.claimed.extend(sentence.claims.iter().flat_map(|(_, claim)| claim.names()));
            if sentence.origin == Origin::InputFormat {
                let indices = sentence.phrases.iter().map(|phrase| walk.take(phrase)).collect();
                walk.passage_of.push(indices);
            }
        }
        walk
    }

    fn current(&mut self) -> &mut Passage {
        let last = self.passages.len() - 1;
        &mut self.passages[last]
    }

    /// Returns the index of the phrase's passage.
    fn take(&mut self, phrase: &Phrase) -> usize {
        match phrase {
            Phrase::Location(location) => self.move_to(location),
            _ => self.current().take(phrase),
        }
        self.passages.len() - 1
    }

    fn move_to(&mut self, location: &Location) {
        if *location == Location::FirstLine && !self.has_begun {
            // What came before only introduces the input.
            *self.current() = Passage::default();
        }
        self.has_begun |= *location != Location::Tests;
        self.has_tests |= matches!(location, Location::Tests | Location::EachTest);
        self.has_last_line |= *location == Location::LastLine;
        let is_first = self.passages.len() == 1;
        if self.current().ends_at(location, is_first) {
            self.current().end_mention();
            self.passages.push(Passage::default());
        }
        self.current().locate(location);
    }

    /// The last passage has all the pieces that are left, and the last piece all the passages.
    fn pieces_of(&self, passage: usize, pieces: usize) -> Range<usize> {
        let first = passage.min(pieces.saturating_sub(1));
        first..if passage + 1 == self.passages.len() { pieces } else { first + 1 }
    }

    /// For each phrase of each sentence, the pieces that it speaks of.
    pub fn contexts(&self, layout: &Layout) -> Vec<Vec<Range<usize>>> {
        let pieces = layout.quantities().len();
        let of_phrase = |&passage: &usize| self.pieces_of(passage, pieces);
        self.passage_of.iter().map(|phrases| phrases.iter().map(of_phrase).collect()).collect()
    }

    pub fn slots(&self, layout: &Layout) -> Vec<Slot> {
        let pieces = layout.quantities();
        let mut slots: Vec<Slot> = Vec::new();
        for (index, passage) in self.passages.iter().enumerate().take(pieces.len()) {
            let own = self.pieces_of(index, pieces.len());
            let own =
                Vec::from_iter(own.flat_map(|at| pieces[at].iter().map(move |one| (at, one))));
            let mut mentions = self.mentions(passage, own.len(), &slots).into_iter();
            for &(piece, quantity) in &own {
                let Mention { name, label, .. } = mentions.next().unwrap_or_default();
                let label =
                    if own.len() == 1 || label.is_empty() { passage.label.clone() } else { label };
                slots.push(Slot { quantity: quantity.clone(), name, label, piece });
            }
        }
        slots
    }

    /// The passage's mentions for so many values: its names in their order, or else its
    /// descriptions.
    fn mentions(&self, passage: &Passage, count: usize, earlier: &[Slot]) -> Vec<Mention> {
        let is_taken = |name: &str| {
            earlier.iter().any(|slot| slot.path().is_argument() && slot.is_called(name))
        };
        // `i` and `j` name values only in a row of several.
        let is_free =
            |name: &str| if is_in(words::INDICES, name) { count > 1 } else { !is_taken(name) };
        let mut named = passage.mentions.clone();
        named.retain(|mention| mention.name.as_deref().is_some_and(is_free));
        // A name may stand only in a bound, as in `개수(1 ≤ N ≤ 26)`.
        for name in
            passage.bounded.iter().filter(|name| is_free(name) && !is_in(words::INDICES, name))
        {
            if !named.iter().any(|mention| mention.is_like(name)) && named.len() < count {
                named.push(Mention { name: Some(name.clone()), ..Mention::default() });
            }
        }
        // Of too many, those go first of which nothing is claimed, and then the earliest.
        let is_claimed = |mention: &Mention| self.claimed.iter().any(|name| mention.is_like(name));
        while named.len() > count {
            named.remove(named.iter().position(|mention| !is_claimed(mention)).unwrap_or(0));
        }
        let is_described = passage.mentions.len() == count && passage.names().all(is_free);
        if named.len() < count && is_described {
            return passage.mentions.clone();
        }
        named
    }
}
