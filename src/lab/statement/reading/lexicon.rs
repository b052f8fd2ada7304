//! Which words may describe a value. A page's own nouns cannot be listed, so a word counts if the
//! page uses it elsewhere too, and if it is none of those that restrict.

use std::collections::{HashMap, HashSet};

use super::cursor::{is_hangul, Cursor, Ending};
use super::words::{self, is_in, starts_like};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Filler,
    Every,
    Strict,
    Noun,
    Qualifier,
    Negation,
    Unknown,
}

pub struct Lexicon {
    /// The starts of the words that the page uses.
    known: HashSet<String>,
}

impl Lexicon {
    /// A word is known from the description or from the arguments' names, or from two of the
    /// limits.
    pub fn new<'a>(
        description: impl Iterator<Item = &'a str>,
        limits: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut counts: HashMap<String, usize> = HashMap::new();
        description.flat_map(starts).for_each(|start| *counts.entry(start).or_default() += 2);
        limits.flat_map(starts).for_each(|start| *counts.entry(start).or_default() += 1);
        Self {
            known: counts
                .into_iter()
                .filter(|(_, count)| *count > 1)
                .map(|(start, _)| start)
                .collect(),
        }
    }

    /// Short names need no introduction.
    pub fn knows_name(&self, name: &str) -> bool {
        let base = name
            .split('_')
            .next()
            .unwrap_or_default()
            .trim_end_matches(|c: char| c.is_ascii_digit());
        base.len() <= 2 || self.known.contains(&name.to_lowercase())
    }

    pub fn class(&self, word: &str) -> Class {
        let (stem, _) = split(word);
        // A short word of a list must be the whole stem, unless it is that of a verb.
        let has = |list: &str| {
            list.split_whitespace().any(|own| {
                if is_in("안 못 답 합 곱", own) {
                    stem == own
                } else {
                    word.starts_with(own)
                }
            })
        };
        match () {
            _ if is_in(words::FILLER, word) => Class::Filler,
            _ if is_in(words::EVERY, word) => Class::Every,
            _ if is_in(words::STRICT, word) => Class::Strict,
            _ if starts_like(words::NO_QUALIFIERS, word) => Class::Noun,
            _ if has(words::PROPERTIES) => Class::Unknown,
            _ if has(words::NEGATIONS) || (word.ends_with('면') && word.chars().count() > 2) => {
                Class::Negation
            }
            _ if has(words::QUALIFIERS) => Class::Qualifier,
            _ if is_in(words::GENERIC, stem)
                || is_in(words::DESCRIPTIVE, stem)
                || starts_like(words::LINKING, word) =>
            {
                Class::Noun
            }
            _ if self.known.contains(&start(stem)) => Class::Noun,
            _ => Class::Unknown,
        }
    }

    /// The stems of the text's nouns, if it has nothing else.
    pub fn only_nouns(&self, text: &str) -> Option<Vec<String>> {
        let mut cursor = Cursor(text);
        self.nouns(&mut cursor).filter(|_| cursor.peek().is_none())
    }

    /// The stems of the nouns that come next, if there are any.
    pub fn nouns(&self, cursor: &mut Cursor) -> Option<Vec<String>> {
        let mut nouns = Vec::new();
        let is_usable =
            |word: &&str| matches!(self.class(word), Class::Noun | Class::Filler | Class::Every);
        while let Some(word) =
            cursor.attempt(|cursor| cursor.take_word(is_hangul).filter(is_usable))
        {
            nouns.extend((self.class(word) == Class::Noun).then(|| split(word).0.to_string()));
        }
        Some(nouns).filter(|nouns| !nouns.is_empty())
    }
}

/// A word's stem and its particle.
pub fn split(word: &str) -> (&str, Ending) {
    let stem_before = |particle: &'static str| {
        let stem = word.strip_suffix(particle).filter(|stem| !stem.is_empty())?;
        let is_part_of_noun = stem.chars().count() == 1
            && is_in(words::AMBIGUOUS_PARTICLES, particle)
            && !is_in(words::SHORT_NOUNS, stem);
        (!is_part_of_noun).then(|| (stem, Ending::of(particle)))
    };
    words::PARTICLES.split_whitespace().find_map(stem_before).unwrap_or((word, Ending::None))
}

/// The stems of the text's Korean words.
pub fn stems(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_hangul(c)).filter(|word| !word.is_empty()).map(|word| split(word).0)
}

/// Verbs change after their second syllable.
fn start(stem: &str) -> String {
    stem.chars().take(2).collect()
}

fn starts(text: &str) -> HashSet<String> {
    let names = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').map(str::to_lowercase);
    stems(text).map(start).chain(names).collect()
}
