//! A sentence with its phrases, and what it is to the page as a whole.

use super::claim::{Claim, Entity, Part, Predicate};
use super::cursor::Ending;
use super::phrases::Phrase;
use super::slots::Slots;
use super::{terms, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    InputFormat,
    Limits,
    Description,
}

pub struct Parsed<'a> {
    pub text: &'a str,
    pub origin: Origin,
    pub phrases: Vec<Phrase>,
}

impl Parsed<'_> {
    /// The nouns that stand before the name.
    pub fn label(&self, name: &str) -> Vec<String> {
        let mut label = Vec::new();
        let mut nouns = Vec::new();
        for phrase in &self.phrases {
            match phrase {
                Phrase::Noun(stem, _) => nouns.push(stem.clone()),
                Phrase::Name(named, _) if named.bare_name() == Some(name) => {
                    label.append(&mut nouns)
                }
                Phrase::Name(..) | Phrase::Comma | Phrase::Break => nouns.clear(),
                _ => {}
            }
        }
        label
    }

    /// The pieces whose names it has as subjects.
    pub fn named_pieces(&self, slots: &Slots) -> Vec<usize> {
        let subject = |phrase: &Phrase| match phrase {
            Phrase::Name(named, Ending::Topic | Ending::Genitive | Ending::And) => {
                named.name.clone()
            }
            Phrase::Chain(claims) => {
                claims.iter().find_map(|claim| claim.subjects().first()?.name.clone())
            }
            _ => None,
        };
        let names = self.phrases.iter().filter_map(subject);
        names.flat_map(|name| slots.named(&name, &[])).map(|slot| slot.piece).collect()
    }

    /// Whether all of it must be read. Of the description, that holds only for a promise.
    pub fn limits_the_inputs(&self) -> bool {
        let bare: String = self.text.split_whitespace().collect();
        self.origin != Origin::Description
            || words::PROMISES.split_whitespace().any(|promise| bare.contains(promise))
    }

    /// Whether a claim of the phrase with this index is about the inputs.
    pub fn is_limit(&self, claim: &Claim, phrase: usize) -> bool {
        self.origin != Origin::Description || is_plainly_a_limit(claim, &self.phrases[phrase])
    }

    /// Whether it has a number, or a word that restricts.
    pub fn restricts(&self) -> bool {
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
        self.phrases.iter().any(restricts)
            || words::PROPERTIES.split_whitespace().any(|word| self.text.contains(word))
    }

    /// Says which numbers are taken for powers.
    pub fn notes(&self) -> Vec<String> {
        let note = |numeral: &str| {
            let numeral = numeral.trim_matches(',');
            let (base, exponent) = terms::flattened(numeral)?;
            Some(format!("{numeral} is read as {base}^{exponent}, as a browser copies that"))
        };
        let numerals = self.text.split(|c: char| !c.is_ascii_digit() && !",^".contains(c));
        let mut notes: Vec<_> = numerals.filter_map(note).collect();
        notes.dedup();
        notes
    }
}

/// In the description, a comparison may also be a rule of the game, and a number an example.
fn is_plainly_a_limit(claim: &Claim, phrase: &Phrase) -> bool {
    let chain = if let Phrase::Chain(claims) = phrase { &claims[..] } else { &[] };
    let Some((parts, predicate)) = claim.predicates().first() else {
        let has_constant = chain.iter().any(|other| matches!(other, Claim::About { .. }));
        return has_constant && matches!(claim, Claim::AtMost(..));
    };
    match predicate {
        Predicate::Legend(_)
        | Predicate::Numbering(..)
        | Predicate::Record(_)
        | Predicate::Letters(_) => true,
        _ if !claim.subjects().iter().all(Entity::is_named) => false,
        Predicate::AtLeast(..) | Predicate::AtMost(..) => {
            claim.is_range() || (chain.len() > 1 && claim.predicates().len() == 1)
        }
        Predicate::Equals(..) => {
            !parts.is_empty() && parts.iter().all(|part| *part == Part::Length)
        }
        Predicate::Natural
        | Predicate::Equal
        | Predicate::Distinct
        | Predicate::Sorted { .. }
        | Predicate::Dimensions(..) => true,
        _ => false,
    }
}
