//! A position in a sentence. Korean pages space their words freely, so blanks count for nothing
//! within a pattern.

use super::words;

/// What a word's last syllables make of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    None,
    /// `은`, `는`, `도`.
    Topic,
    /// `이`, `가`.
    Nominative,
    /// `의`.
    Genitive,
    /// `와`, `과`.
    And,
    /// `만`.
    Only,
    /// `부터`, `에서`.
    From,
    /// `까지`.
    Until,
    /// `이고`, `입니다` and the like, which end a clause.
    Break,
    Other,
}

impl Ending {
    pub fn of(syllables: &str) -> Self {
        match syllables.chars().last() {
            None => Self::None,
            _ if syllables.contains("부터") || syllables == "에서" => Self::From,
            _ if syllables.contains("까지") => Self::Until,
            _ if syllables.ends_with("마다") => Self::Other,
            Some('은' | '는' | '도') => Self::Topic,
            Some('이' | '가') => Self::Nominative,
            Some('의') => Self::Genitive,
            Some('와' | '과') => Self::And,
            Some('만') => Self::Only,
            Some('고' | '며' | '다' | '데') => Self::Break,
            Some(_) => Self::Other,
        }
    }
}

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

    /// The text from here to a later cursor.
    pub fn up_to(self, later: Self) -> &'a str {
        &self.0[..self.0.len() - later.0.len()]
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
