//! A sentence's phrases in, and its claims out: each predicate finds its subject.
//!
//! The subject stands before it, as in `N은 9 이하`, and then lasts until there is another. Or it
//! follows, as in `9 이하의 자연수 N`. With neither, it is what was just described.

use super::claim::{Claim, Entity, Part, Predicate};
use super::noun_phrase::NounPhrase;
use super::phrase::Phrase;
use super::words::Ending;

#[derive(Default)]
struct ClauseParser<'a> {
    subjects: Option<Vec<Entity>>,
    /// The parts of the subjects that are being spoken of.
    parts: Vec<Part>,
    /// The words since the last predicate.
    words: NounPhrase<'a>,
    /// The predicates that wait for a subject to follow.
    waiting: Vec<(Vec<Part>, Predicate)>,
    claims: Vec<(usize, Claim)>,
}

/// Each with the index of the phrase at which it is complete.
pub fn claims(phrases: &[Phrase]) -> Vec<(usize, Claim)> {
    let mut parser = ClauseParser::default();
    let mut index = 0;
    for clause in phrases.split_inclusive(|phrase| *phrase == Phrase::Break) {
        for phrase in clause {
            parser.take(phrase, clause, index);
            index += 1;
        }
        parser.end_subject(index - 1);
    }
    parser.claims
}

impl<'a> ClauseParser<'a> {
    fn take(&mut self, phrase: &'a Phrase, clause: &[Phrase], index: usize) {
        match phrase {
            Phrase::Name(_, Ending::Topic) => {
                self.words.0.push(phrase);
                self.subjects = Some(std::mem::take(&mut self.words).named());
                self.parts.clear();
            }
            Phrase::Name(..) | Phrase::Noun(..) | Phrase::Each | Phrase::Comma => {
                self.words.0.push(phrase)
            }
            // Only a bound is taken from a clause that has a condition or a negation.
            Phrase::Predicate(_, said) if clause.contains(&Phrase::Negation) && !is_bound(said) => {
            }
            Phrase::Predicate(part, said) => {
                if !self.waiting.is_empty() && !self.words.named().is_empty() {
                    self.end_subject(index);
                }
                self.find_subject(clause.contains(&Phrase::Given));
                let said = ([&self.parts[..], part.as_slice()].concat(), said.clone());
                match self.subjects.clone() {
                    Some(subjects) => self.add(index, Claim { subjects, predicates: vec![said] }),
                    None => self.waiting.push(said),
                }
            }
            Phrase::Chain(claims) => {
                self.end_subject(index);
                claims.iter().for_each(|claim| self.add(index, claim.clone()));
            }
            Phrase::Location(_) => {
                self.end_subject(index.saturating_sub(1));
                self.subjects = None;
                self.parts.clear();
            }
            _ => {}
        }
    }

    /// The words before a predicate bring a new subject, or other parts of the old one, or both. A
    /// clause that gives an input has that for its subject, so its nouns bring none.
    fn find_subject(&mut self, gives_an_input: bool) {
        let mut words = std::mem::take(&mut self.words);
        let parts = words.take_parts(!gives_an_input);
        let subjects = match words.last_word() {
            Some(Phrase::Name(_, Ending::Nominative)) => Some(words.named()),
            _ if gives_an_input => None,
            Some(Phrase::Name(..)) => Some(words.named()),
            Some(Phrase::Noun(_, Ending::Topic | Ending::Nominative)) => Some(words.described()),
            _ => None,
        };
        if subjects.is_some() || !parts.is_empty() {
            self.parts = parts;
        }
        self.subjects = subjects.or(self.subjects.take());
    }

    /// Gives the waiting predicates to the names that have followed, if any have.
    fn end_subject(&mut self, index: usize) {
        let mut subjects = std::mem::take(&mut self.words).named();
        let predicates = std::mem::take(&mut self.waiting);
        if predicates.is_empty() {
            return;
        } else if subjects.is_empty() {
            subjects.push(Entity::default());
        } else {
            self.parts.clear();
        }
        self.claims.push((index, Claim { subjects, predicates }));
    }

    /// What is said of one description must go to the same values, so it becomes one claim.
    fn add(&mut self, index: usize, claim: Claim) {
        match self.claims.last_mut() {
            Some((_, last)) if last.subjects == claim.subjects => {
                last.predicates.extend(claim.predicates)
            }
            _ => self.claims.push((index, claim)),
        }
    }
}

fn is_bound(predicate: &Predicate) -> bool {
    matches!(predicate, Predicate::AtLeast(..) | Predicate::AtMost(..))
}
