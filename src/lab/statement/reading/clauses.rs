//! A sentence's phrases in, its claims and its leftover words out.
//!
//! Nouns are used up in three places: before a predicate or a name, which they describe; in a clause that
//! gives an input; and in one that says what something means. Anywhere else they are left over.

use super::claim::{share_parts, Claim, Part, Predicate, Reference};
use super::cursor::Ending;
use super::phrases::Phrase;
use super::words::{self, is_in};

#[derive(Default)]
pub struct Reading {
    /// Each with the index of its phrase.
    pub claims: Vec<(usize, Claim)>,
    pub leftovers: Vec<String>,
    /// Whether a claim was dropped, as it stands under a condition or a negation.
    pub has_lost_a_claim: bool,
}

/// `gives_values` tells whether the sentence is of a section that walks through values without names.
pub fn read(phrases: &[Phrase], gives_values: bool) -> Reading {
    let mut reading = Reading::default();
    let mut topic = Topic::default();
    let mut start = 0;
    for phrases in phrases.split_inclusive(|phrase| *phrase == Phrase::Break) {
        let mut clause = Clause::new(phrases, gives_values, topic);
        phrases.iter().zip(start..).for_each(|(phrase, index)| clause.take(phrase, index));
        topic = clause.finish(&mut reading);
        start += phrases.len();
    }
    reading
}

/// What a clause leaves for the next one to speak of.
#[derive(Default)]
struct Topic {
    subjects: Option<Vec<Reference>>,
    /// Those that have a least and still lack a most, as after `길이는 1 이상이고`.
    parts: Vec<Part>,
}

struct Clause<'a> {
    is_giving: bool,
    is_explaining: bool,
    /// What the predicates are about. It lasts from one clause to the next.
    subjects: Option<Vec<Reference>>,
    parts: Vec<Part>,
    /// The names and nouns since the last predicate.
    run: Vec<&'a Phrase>,
    /// The predicates that came before any subject, as in `자연수 N`, and the first one's index.
    early: Vec<(Vec<Part>, Predicate)>,
    early_index: usize,
    has_predicate: bool,
    is_negated: bool,
    strict: Vec<String>,
    reading: Reading,
}

impl<'a> Clause<'a> {
    fn new(phrases: &[Phrase], gives_values: bool, topic: Topic) -> Self {
        let has = |is_wanted: fn(&Phrase) -> bool| phrases.iter().any(is_wanted);
        let has_place = has(|phrase| matches!(phrase, Phrase::Place(_)));
        let has_name =
            has(|phrase| matches!(phrase, Phrase::Name(_, ending) if *ending != Ending::Topic));
        let is_giving = (has(|phrase| *phrase == Phrase::Given) && (gives_values || has_name))
            || (gives_values && has_place);
        let is_explaining =
            phrases.iter().rfind(|phrase| !matches!(phrase, Phrase::Break | Phrase::Comma))
                == Some(&Phrase::Means)
                || has(|phrase| matches!(phrase, Phrase::Predicate(_, Predicate::Legend(_))));
        Self {
            is_giving,
            is_explaining,
            subjects: topic.subjects.filter(|_| !has_place),
            parts: topic.parts,
            run: Vec::new(),
            early: Vec::new(),
            early_index: 0,
            has_predicate: false,
            is_negated: false,
            strict: Vec::new(),
            reading: Reading::default(),
        }
    }

    fn take(&mut self, phrase: &'a Phrase, index: usize) {
        match phrase {
            Phrase::Name(_, ending) => {
                self.run.push(phrase);
                if *ending == Ending::Topic {
                    self.subjects = Some(named(&std::mem::take(&mut self.run)));
                    self.parts.clear();
                }
            }
            Phrase::Noun(..)
            | Phrase::Every
            | Phrase::Each
            | Phrase::Comma
            | Phrase::Ordinal
            | Phrase::Amount(_) => self.run.push(phrase),
            // `rows는 점수가 담긴 배열`.
            Phrase::Means if self.subjects.is_some() && !self.is_giving => self.run.clear(),
            Phrase::Predicate(part, predicate) => self.take_predicate(*part, predicate, index),
            Phrase::Chain(claims) => {
                self.settle_early();
                self.run.clear();
                self.has_predicate = true;
                self.reading.claims.extend(claims.iter().map(|claim| (index, claim.clone())));
            }
            Phrase::Place(_) => {
                self.settle_early();
                self.run.clear();
            }
            Phrase::Strict(word) => self.strict.push(word.clone()),
            Phrase::Qualifier(_) | Phrase::Negation(_) if self.is_explaining => {
                self.is_negated |= matches!(phrase, Phrase::Negation(_))
            }
            Phrase::Qualifier(word) | Phrase::Negation(word) | Phrase::Unknown(word) => {
                self.is_negated |= matches!(phrase, Phrase::Negation(_));
                self.reading.leftovers.push(word.clone());
            }
            Phrase::Means | Phrase::Given | Phrase::Ellipsis | Phrase::Break => {}
        }
    }

    fn take_predicate(&mut self, part: Option<Part>, predicate: &Predicate, index: usize) {
        // These are about the piece or the page, whatever stands before them.
        if let Predicate::Legend(_) | Predicate::Numbering(..) | Predicate::Tree = predicate {
            self.run.clear();
            self.has_predicate |= !matches!(predicate, Predicate::Legend(_));
            return self.claim(
                index,
                vec![Reference::default()],
                vec![(Vec::new(), predicate.clone())],
            );
        }
        self.has_predicate = true;
        if self.run.iter().any(|phrase| matches!(phrase, Phrase::Name(..))) {
            self.settle_early();
        }
        self.take_subject();
        let parts = [&self.parts[..], part.as_slice()].concat();
        match self.subjects.clone() {
            Some(subjects) => self.claim(index, subjects, vec![(parts, predicate.clone())]),
            None => {
                self.early_index = index;
                self.early.push((parts, predicate.clone()));
            }
        }
    }

    /// Makes the run before a predicate its subject, or the part of the subject that it is about.
    fn take_subject(&mut self) {
        let run = std::mem::take(&mut self.run);
        let is_word = |phrase: &&Phrase| matches!(phrase, Phrase::Name(..) | Phrase::Noun(..));
        let words: Vec<_> = run.iter().copied().filter(is_word).collect();
        let first_part =
            words.iter().rposition(|word| part_of(word).is_none()).map_or(0, |last| last + 1);
        let stands_alone = match first_part.checked_sub(1).map(|before| words[before]) {
            None => true,
            Some(Phrase::Noun(_, ending)) => self.is_giving || *ending == Ending::Topic,
            Some(_) => self.is_giving,
        };
        let has_parts = first_part < words.len() && stands_alone;
        if has_parts {
            self.parts = words[first_part..].iter().filter_map(|word| part_of(word)).collect();
        }
        let end = words[..if has_parts { first_part } else { words.len() }].last();
        let run = &run[..end
            .and_then(|end| run.iter().rposition(|phrase| std::ptr::eq(*phrase, *end)))
            .map_or(0, |at| at + 1)];
        let subjects = match end {
            Some(Phrase::Name(_, ending)) if *ending == Ending::Nominative || !self.is_giving => {
                named(run)
            }
            Some(Phrase::Noun(_, Ending::Topic | Ending::Nominative)) if !self.is_giving => {
                described(run)
            }
            _ => return self.leave(run),
        };
        self.subjects = Some(subjects);
        if !has_parts {
            self.parts.clear();
        }
    }

    /// Gives the early predicates to the names that have followed, or else to what is being described.
    fn settle_early(&mut self) {
        let mut subjects = named(&self.run);
        if subjects.is_empty() {
            subjects.push(Reference::default());
        }
        let early = std::mem::take(&mut self.early);
        if !early.is_empty() {
            self.claim(self.early_index, subjects, early);
            self.parts.clear();
        }
    }

    fn claim(
        &mut self,
        index: usize,
        subjects: Vec<Reference>,
        predicates: Vec<(Vec<Part>, Predicate)>,
    ) {
        self.reading.claims.push((index, Claim::About { subjects, predicates }));
    }

    /// The run's nouns are left over, unless they say only what kind of value it is.
    fn leave(&mut self, run: &[&Phrase]) {
        let left = run.iter().filter_map(|phrase| match phrase {
            Phrase::Noun(stem, _) if !is_in(words::GENERIC, stem) => Some(stem.clone()),
            _ => None,
        });
        self.reading.leftovers.extend(left.filter(|_| !self.is_giving && !self.is_explaining));
    }

    /// Whether the clause is like `w는 상자의 너비입니다` or `좌표는 정수이다`.
    fn only_describes(&self) -> bool {
        let words: Vec<_> = self
            .run
            .iter()
            .filter(|phrase| matches!(phrase, Phrase::Name(..) | Phrase::Noun(..)))
            .collect();
        let Some((Phrase::Noun(head, Ending::Break | Ending::None), before)) = words.split_last()
        else {
            return false;
        };
        let follows = |wanted: Ending| matches!(before.last(), Some(Phrase::Noun(_, ending) | Phrase::Name(_, ending)) if *ending == wanted);
        let names_another =
            self.subjects.is_some() && before.iter().any(|word| matches!(word, Phrase::Name(..)));
        !self.has_predicate
            && !names_another
            && (is_in(words::DESCRIPTIVE, head)
                || (is_in(words::GENERIC, head)
                    && (follows(Ending::Genitive) || follows(Ending::Topic))))
    }

    fn finish(mut self, sentence: &mut Reading) -> Topic {
        self.settle_early();
        let parts = match self.reading.claims.last().map(|(_, claim)| claim.predicates()) {
            Some([.., (parts, Predicate::AtLeast(..))]) => parts.clone(),
            _ => Vec::new(),
        };
        let is_only_a_kind = self.only_describes()
            && matches!(self.run.last(), Some(Phrase::Noun(head, _)) if head == "정수");
        let run = self.run.clone();
        if !self.only_describes() {
            self.leave(&run);
        }
        // A name that nothing is said of is part of a relation that was not read.
        let stray = run
            .iter()
            .filter(|_| self.subjects.is_some() && !self.is_giving && !self.is_explaining);
        sentence.leftovers.extend(stray.filter_map(|phrase| {
            if let Phrase::Name(name, _) = phrase {
                name.name.clone()
            } else {
                None
            }
        }));
        if !self.has_predicate && !is_only_a_kind {
            sentence.leftovers.append(&mut self.strict);
        }
        let is_garbled = !self.reading.leftovers.is_empty();
        sentence.leftovers.append(&mut self.reading.leftovers);
        // Among unknown words, `서로 다른` may be said of anything.
        let is_vague = |claim: &Claim| {
            use Predicate::{Distinct, Equal, Sorted, Unequal};
            matches!(claim.first_predicate(), Some(Distinct | Unequal | Equal | Sorted { .. }))
        };
        self.reading.claims.retain(|(_, claim)| !(is_garbled && is_vague(claim)));
        for (index, claim) in self.reading.claims {
            // A range in signs stands in parentheses, outside any condition.
            let is_definition = claim.is_range()
                || matches!(
                    claim.first_predicate(),
                    Some(Predicate::Legend(_) | Predicate::Record(_))
                );
            match (sentence.claims.last_mut(), claim) {
                _ if self.is_negated && !is_definition => sentence.has_lost_a_claim = true,
                (
                    Some((_, Claim::About { subjects: earlier, predicates })),
                    Claim::About { subjects, predicates: more },
                ) if *earlier == subjects && subjects != [Reference::default()] => {
                    predicates.extend(more)
                }
                (_, claim) => sentence.claims.push((index, claim)),
            }
        }
        Topic { subjects: self.subjects, parts }
    }
}

fn part_of(word: &Phrase) -> Option<Part> {
    let Phrase::Noun(stem, Ending::None | Ending::Topic | Ending::Nominative | Ending::Genitive) =
        word
    else {
        return None;
    };
    match &**stem {
        "길이" | "자릿수" => Some(Part::Length),
        "절댓값" | "절대값" => Some(Part::Magnitude),
        "원소" | "요소" => Some(Part::Item),
        _ => None,
    }
}

/// The names that are listed at the end of the run. Any earlier one only describes them.
fn named(run: &[&Phrase]) -> Vec<Reference> {
    let mut references = Vec::new();
    for (index, phrase) in run.iter().enumerate().rev() {
        let Phrase::Name(reference, ending) = phrase else { continue };
        let is_listed = *ending == Ending::And
            || matches!(run.get(index + 1), Some(Phrase::Comma | Phrase::Name(..)))
                && *ending == Ending::None;
        if is_listed || references.is_empty() {
            references.insert(0, reference.clone());
        }
    }
    share_parts(&mut references.iter_mut().collect::<Vec<_>>());
    references
}

/// What the run describes: one thing, or several with `와` or a comma between them.
fn described(run: &[&Phrase]) -> Vec<Reference> {
    let is_last = |phrase: &&Phrase| matches!(phrase, Phrase::Comma | Phrase::Noun(_, Ending::And));
    let reference = |item: &[&Phrase]| {
        let mut reference = Reference {
            is_every: run.contains(&&Phrase::Every),
            is_each: run.contains(&&Phrase::Each),
            ..Reference::default()
        };
        for phrase in item {
            match phrase {
                Phrase::Name(named, _) => reference.name.clone_from(&named.name),
                Phrase::Noun(stem, _) => reference.nouns.push(stem.clone()),
                _ => {}
            }
        }
        reference
    };
    run.split_inclusive(is_last)
        .map(reference)
        .filter(|reference| !reference.nouns.is_empty())
        .collect()
}
