//! The section that walks through a stdin program's input, line by line.
//!
//! It is cut into a [`passage`] for each piece of the layout. Those give the values their
//! [`names`], and their [`agreement`] decides between the layouts that fit the examples.

mod agreement;
mod names;
mod passage;

use std::ops::Range;

use self::passage::{names_in, Passage};
use super::cursor::Ending;
use super::phrases::{Location, Phrase};
use super::slots::base;

#[derive(Default)]
pub struct Walk {
    /// There is at least one.
    passages: Vec<Passage>,
    /// For each phrase of each sentence, the index of its passage.
    passage_of: Vec<Vec<usize>>,
    /// The names that anything on the page bounds.
    bounded: Vec<String>,
    /// Whether any line has been mentioned.
    has_begun: bool,
    has_tests: bool,
    has_last_line: bool,
}

impl Walk {
    /// `others` are the page's other sentences.
    pub fn new(sentences: &[&[Phrase]], others: &[&[Phrase]]) -> Self {
        let mut walk = Self { passages: vec![Passage::default()], ..Self::default() };
        for phrases in sentences {
            let indices = phrases.iter().map(|phrase| walk.take(phrase)).collect();
            walk.passage_of.push(indices);
        }
        for phrase in sentences.iter().chain(others).flat_map(|phrases| phrases.iter()) {
            match phrase {
                Phrase::Chain(claims) => walk.bounded.extend(claims.iter().flat_map(names_in)),
                Phrase::Name(subject, Ending::Topic) => walk.bounded.extend(subject.name.clone()),
                _ => {}
            }
        }
        walk
    }

    /// The pieces that a phrase of a sentence speaks of.
    pub fn context(&self, sentence: usize, phrase: usize, pieces: usize) -> Vec<usize> {
        let passage = self.passage_of[sentence].get(phrase).copied().unwrap_or(0);
        self.pieces_of(passage, pieces).collect()
    }

    /// The last passage has all the pieces that are left, and the last piece all the passages.
    fn pieces_of(&self, passage: usize, pieces: usize) -> Range<usize> {
        let first = passage.min(pieces.saturating_sub(1));
        first..if passage + 1 == self.passages.len() { pieces } else { first + 1 }
    }

    fn is_bounded(&self, name: &str) -> bool {
        self.bounded.iter().any(|bounded| base(bounded) == base(name))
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
}
