//! A position in a sentence. Korean pages space their words freely, so blanks count for nothing
//! within a pattern.

use super::words::{self, Ending};

pub fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

/// The text that is left.
#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    pub fn peek(self) -> Option<char> {
        self.0.trim_start().chars().next()
    }

    pub fn is_at_blank(self) -> bool {
        self.0.starts_with(char::is_whitespace)
    }

    /// Runs `read`, and stays where it was if that finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut further = *self;
        let found = read(&mut further)?;
        *self = further;
        Some(found)
    }

    pub fn eat(&mut self, literal: &str) -> bool {
        let rest = literal
            .chars()
            .try_fold(self.0, |rest, character| rest.trim_start().strip_prefix(character));
        rest.map(|rest| self.0 = rest).is_some()
    }

    /// Whether one of the list's words comes next.
    pub fn is_at(mut self, list: &'static str) -> bool {
        self.eat_any(list).is_some()
    }

    /// The first of the list's words that comes next.
    pub fn eat_any(&mut self, list: &'static str) -> Option<&'static str> {
        list.split_whitespace().find(|literal| self.eat(literal))
    }

    /// The characters that come next and are of a kind, with no blank before them.
    pub fn take_run(&mut self, is_of_kind: impl Fn(char) -> bool) -> &'a str {
        let run;
        (run, self.0) = self.0.split_at(self.0.find(|c| !is_of_kind(c)).unwrap_or(self.0.len()));
        run
    }

    /// The same after any blanks, if there is such a character.
    pub fn take_word(&mut self, is_of_kind: impl Fn(char) -> bool) -> Option<&'a str> {
        self.attempt(|cursor| {
            cursor.0 = cursor.0.trim_start();
            Some(cursor.take_run(is_of_kind)).filter(|word| !word.is_empty())
        })
    }

    /// The rest of the current word, if that is only an ending.
    pub fn take_ending(&mut self) -> Option<Ending> {
        self.attempt(|cursor| {
            let syllables = cursor.take_run(is_hangul);
            is_ending(syllables).then(|| Ending::of(syllables))
        })
    }

    /// A particle that a blank parts from its name.
    pub fn take_detached_particle(&mut self) -> Option<Ending> {
        self.attempt(|cursor| {
            let word = cursor.take_word(is_hangul)?;
            words::is_in(words::DETACHED_PARTICLES, word).then(|| Ending::of(word))
        })
    }
}

fn is_ending(syllables: &str) -> bool {
    let mut cursor = Cursor(syllables);
    while cursor.eat_any(words::MORPHEMES).is_some() {}
    cursor.0.is_empty()
}
