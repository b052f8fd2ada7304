//! The names and nouns that stand before a predicate, and what they make its subject.

use super::claim::{share_parts, Entity, Part};
use super::cursor::Ending;
use super::phrases::Phrase;
use super::words::{self, is_in};

/// It also has what stands between its words, such as commas and `각`.
#[derive(Default)]
pub struct NounPhrase<'a>(pub Vec<&'a Phrase>);

impl<'a> NounPhrase<'a> {
    fn words(&self) -> Vec<&'a Phrase> {
        self.0.iter().copied().filter(|phrase| is_word(phrase)).collect()
    }

    pub fn last_word(&self) -> Option<&'a Phrase> {
        self.words().pop()
    }

    pub fn names(&self) -> impl Iterator<Item = String> + '_ {
        self.0.iter().filter_map(|phrase| match phrase {
            Phrase::Name(entity, _) => entity.name.clone(),
            _ => None,
        })
    }

    /// Its nouns that say more than what kind of value it is.
    pub fn telling_nouns(&self) -> impl Iterator<Item = String> + '_ {
        self.0.iter().filter_map(|phrase| match phrase {
            Phrase::Noun(stem, _) if !is_in(words::GENERIC, stem) => Some(stem.clone()),
            _ => None,
        })
    }

    /// Ends it at the last word that is no part, as `상자는` is in `상자는 길이가`, and returns the
    /// parts. In `상자의 길이` the part belongs to the description, unless the clause gives an
    /// input.
    pub fn take_parts(&mut self, is_giving: bool) -> Vec<Part> {
        let words = self.words();
        let mut parts: Vec<_> = words.iter().rev().map_while(|word| part_of(word)).collect();
        parts.reverse();
        let before = words.iter().rev().nth(parts.len());
        if !is_giving && !matches!(before, None | Some(Phrase::Noun(_, Ending::Topic))) {
            parts.clear();
        }
        while self.words().len() > words.len() - parts.len()
            || self.0.last().is_some_and(|last| !is_word(last))
        {
            self.0.pop();
        }
        parts
    }

    /// The names that are listed at its end. Any earlier one only describes them.
    pub fn named(&self) -> Vec<Entity> {
        let mut entities = Vec::new();
        for (index, phrase) in self.0.iter().enumerate().rev() {
            let Phrase::Name(entity, ending) = phrase else { continue };
            let goes_on = matches!(self.0.get(index + 1), Some(Phrase::Comma | Phrase::Name(..)));
            let is_listed = *ending == Ending::And || (*ending == Ending::None && goes_on);
            if is_listed || entities.is_empty() {
                entities.insert(0, entity.clone());
            }
        }
        share_parts(&mut entities.iter_mut().collect::<Vec<_>>());
        entities
    }

    /// What it describes: one thing, or several with `와` or a comma between them.
    pub fn described(&self) -> Vec<Entity> {
        let is_last =
            |phrase: &&Phrase| matches!(phrase, Phrase::Comma | Phrase::Noun(_, Ending::And));
        let entity = |thing: &[&Phrase]| {
            let mut entity = Entity {
                is_every: self.0.contains(&&Phrase::Every),
                is_each: self.0.contains(&&Phrase::Each),
                ..Entity::default()
            };
            for phrase in thing {
                match phrase {
                    Phrase::Name(named, _) => entity.name.clone_from(&named.name),
                    Phrase::Noun(stem, _) => entity.nouns.push(stem.clone()),
                    _ => {}
                }
            }
            entity
        };
        let entities = self.0.split_inclusive(is_last).map(entity);
        entities.filter(|entity| !entity.nouns.is_empty()).collect()
    }

    /// Whether it ends a clause as in `w는 상자의 너비입니다` or `좌표는 정수이다`.
    pub fn only_describes(&self) -> bool {
        let words = self.words();
        let [before @ .., Phrase::Noun(head, Ending::Break | Ending::None)] = &words[..] else {
            return false;
        };
        let has_owner = matches!(
            before.last(),
            Some(Phrase::Noun(_, ending) | Phrase::Name(_, ending))
                if matches!(ending, Ending::Genitive | Ending::Topic)
        );
        is_in(words::DESCRIPTIVE, head) || (is_in(words::GENERIC, head) && has_owner)
    }

    pub fn ends_in(&self, noun: &str) -> bool {
        matches!(self.0.last(), Some(Phrase::Noun(head, _)) if head == noun)
    }
}

fn is_word(phrase: &Phrase) -> bool {
    matches!(phrase, Phrase::Name(..) | Phrase::Noun(..))
}

fn part_of(word: &Phrase) -> Option<Part> {
    let Phrase::Noun(stem, Ending::None | Ending::Topic | Ending::Nominative | Ending::Genitive) =
        word
    else {
        return None;
    };
    match &**stem {
        "길이" | "자릿수" => Some(Part::Length),
        "원소" | "요소" => Some(Part::Item),
        _ => is_in(words::MAGNITUDE, stem).then_some(Part::Magnitude),
    }
}
