//! The names and nouns that stand before a predicate, and what they make its subject.

use super::claim::{Entity, Part};
use super::phrase::Phrase;
use super::words::{self, is_in, Ending};

/// It also has what stands between its words, such as commas and `각`.
#[derive(Default)]
pub struct NounPhrase<'a>(pub Vec<&'a Phrase>);

impl<'a> NounPhrase<'a> {
    pub fn last_word(&self) -> Option<&'a Phrase> {
        self.0.iter().copied().rfind(|phrase| matches!(phrase, Phrase::Name(..) | Phrase::Noun(..)))
    }

    /// Takes the parts off its end, as in `상자는 길이가`. In `상자의 길이는` the part belongs to the
    /// description, and stays.
    pub fn take_parts(&mut self, is_description: bool) -> Vec<Part> {
        let mut parts: Vec<_> = self.0.iter().rev().map_while(|word| part_of(word)).collect();
        parts.reverse();
        let rest = Self(self.0[..self.0.len() - parts.len()].into());
        if is_description
            && !matches!(rest.last_word(), None | Some(Phrase::Noun(_, Ending::Topic)))
        {
            return Vec::new();
        }
        *self = rest;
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
        share_parts(entities)
    }

    /// What it describes: one thing, or several with `와` or a comma between them.
    pub fn described(&self) -> Vec<Entity> {
        let is_last =
            |phrase: &&Phrase| matches!(phrase, Phrase::Comma | Phrase::Noun(_, Ending::And));
        let noun = |phrase: &&Phrase| match phrase {
            Phrase::Noun(stem, _) => Some(stem.clone()),
            _ => None,
        };
        let entity = |thing: &[&Phrase]| Entity {
            nouns: thing.iter().filter_map(noun).collect(),
            is_each: self.0.contains(&&Phrase::Each),
            ..Entity::default()
        };
        let entities = self.0.split_inclusive(is_last).map(entity);
        entities.filter(|entity| !entity.nouns.is_empty()).collect()
    }
}

/// In `a와 b의 길이`, the parts of the last belong to all.
pub fn share_parts(mut entities: Vec<Entity>) -> Vec<Entity> {
    if let Some((last, others)) = entities.split_last_mut() {
        let bare = others.iter_mut().filter(|other| other.parts.is_empty());
        bare.for_each(|other| other.parts.clone_from(&last.parts));
    }
    entities
}

fn part_of(word: &Phrase) -> Option<Part> {
    match word {
        Phrase::Noun(_, Ending::And | Ending::Span | Ending::Break | Ending::Other) => None,
        Phrase::Noun(stem, _) if is_in("길이 자릿수", stem) => Some(Part::Length),
        Phrase::Noun(stem, _) if is_in("원소 요소", stem) => Some(Part::Item),
        Phrase::Noun(stem, _) if is_in(words::MAGNITUDE, stem) => Some(Part::Magnitude),
        _ => None,
    }
}
