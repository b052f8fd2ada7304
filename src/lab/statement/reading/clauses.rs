//! A sentence's phrases in, its claims and its leftover words out.
//!
//! Nouns are used up in three places: before a predicate or a name, which they describe; in a
//! clause that gives an input; and in one that says what something means. Anywhere else they are
//! left over.

use super::claim::{Claim, Entity, Part, Predicate};
use super::cursor::Ending;
use super::noun_phrase::NounPhrase;
use super::phrases::Phrase;

#[derive(Default)]
pub struct Reading {
    /// Each with the index of its phrase.
    pub claims: Vec<(usize, Claim)>,
    pub leftovers: Vec<String>,
    /// Whether a claim was dropped: one under a condition or a negation, or a count of a value.
    has_lost_a_claim: bool,
}

impl Reading {
    pub fn is_whole(&self) -> bool {
        self.leftovers.is_empty() && !self.has_lost_a_claim
    }

    /// A claim about the subjects of the last one joins that.
    fn add(&mut self, index: usize, claim: Claim) {
        match (self.claims.last_mut(), claim) {
            (
                Some((_, Claim::About { subjects: earlier, predicates })),
                Claim::About { subjects, predicates: more },
            ) if *earlier == subjects && subjects != [Entity::default()] => predicates.extend(more),
            (_, claim) => self.claims.push((index, claim)),
        }
    }
}

/// `gives_values` tells whether the sentence is of a section that walks through values without
/// names.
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
    subjects: Option<Vec<Entity>>,
    /// Those that have a least and still lack a most, as after `길이는 1 이상이고`.
    parts: Vec<Part>,
}

struct Clause<'a> {
    /// Whether it gives an input, and whether it says what something means.
    is_giving: bool,
    is_explaining: bool,
    /// Whether it says how often a value comes, which no pattern reads.
    is_counting: bool,
    /// What the predicates are about. It lasts from one clause to the next.
    subjects: Option<Vec<Entity>>,
    parts: Vec<Part>,
    /// The words since the last predicate.
    pending: NounPhrase<'a>,
    /// The predicates that came before any subject, as in `자연수 N`, and the last one's index.
    early: Vec<(Vec<Part>, Predicate)>,
    early_index: usize,
    has_predicate: bool,
    is_negated: bool,
    /// Its words such as `항상`, which are left over unless it has a predicate.
    strict: Vec<String>,
    claims: Vec<(usize, Claim)>,
    leftovers: Vec<String>,
}

impl<'a> Clause<'a> {
    fn new(phrases: &[Phrase], gives_values: bool, topic: Topic) -> Self {
        let has = |is_wanted: fn(&Phrase) -> bool| phrases.iter().any(is_wanted);
        let has_location = has(|phrase| matches!(phrase, Phrase::Location(_)));
        let has_name =
            has(|phrase| matches!(phrase, Phrase::Name(_, ending) if *ending != Ending::Topic));
        let has_legend = has(|phrase| matches!(phrase, Phrase::Predicate(_, Predicate::Legend(_))));
        let is_given = phrases.contains(&Phrase::Given);
        let last = phrases.iter().rfind(|phrase| !matches!(phrase, Phrase::Break | Phrase::Comma));
        let is_counting = has_legend && last.is_some_and(ends_a_count);
        Self {
            is_giving: if gives_values { is_given || has_location } else { is_given && has_name },
            is_explaining: last == Some(&Phrase::Means) || (has_legend && !is_counting),
            is_counting,
            subjects: topic.subjects.filter(|_| !has_location),
            parts: topic.parts,
            pending: NounPhrase::default(),
            early: Vec::new(),
            early_index: 0,
            has_predicate: false,
            is_negated: false,
            strict: Vec::new(),
            claims: Vec::new(),
            leftovers: Vec::new(),
        }
    }

    fn take(&mut self, phrase: &'a Phrase, index: usize) {
        self.is_negated |= matches!(phrase, Phrase::Negation(_));
        match phrase {
            Phrase::Name(_, Ending::Topic) => {
                self.pending.0.push(phrase);
                self.subjects = Some(std::mem::take(&mut self.pending).named());
                self.parts.clear();
            }
            Phrase::Name(..)
            | Phrase::Noun(..)
            | Phrase::Every
            | Phrase::Each
            | Phrase::Comma
            | Phrase::Ordinal
            | Phrase::Amount(_) => self.pending.0.push(phrase),
            // `rows는 점수가 담긴 배열`.
            Phrase::Means if self.subjects.is_some() && !self.is_giving => self.pending.0.clear(),
            Phrase::Predicate(part, predicate) => self.take_predicate(*part, predicate, index),
            Phrase::Chain(claims) => {
                self.settle_early();
                self.pending.0.clear();
                self.has_predicate = true;
                self.claims.extend(claims.iter().map(|claim| (index, claim.clone())));
            }
            Phrase::Location(_) => {
                self.settle_early();
                self.pending.0.clear();
            }
            Phrase::Strict(word) => self.strict.push(word.clone()),
            Phrase::Qualifier(_) | Phrase::Negation(_) if self.is_explaining => {}
            Phrase::Qualifier(word) | Phrase::Negation(word) | Phrase::Unknown(word) => {
                self.leftovers.push(word.clone())
            }
            Phrase::Means | Phrase::Given | Phrase::Ellipsis | Phrase::Break => {}
        }
    }

    fn take_predicate(&mut self, part: Option<Part>, predicate: &Predicate, index: usize) {
        self.has_predicate |= !matches!(predicate, Predicate::Legend(_));
        // These are about the piece or the page, whatever stands before them.
        if let Predicate::Legend(_) | Predicate::Numbering(..) | Predicate::Tree = predicate {
            self.pending.0.clear();
            let predicates = vec![(Vec::new(), predicate.clone())];
            return self.claim(index, vec![Entity::default()], predicates);
        }
        if self.pending.names().next().is_some() {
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

    /// The pending words bring a new subject, or other parts of the old one, or both.
    fn take_subject(&mut self) {
        let mut words = std::mem::take(&mut self.pending);
        let parts = words.take_parts(self.is_giving);
        let subjects = match words.last_word() {
            Some(Phrase::Name(_, Ending::Nominative)) => Some(words.named()),
            _ if self.is_giving => None,
            Some(Phrase::Name(..)) => Some(words.named()),
            Some(Phrase::Noun(_, Ending::Topic | Ending::Nominative)) => Some(words.described()),
            _ => None,
        };
        if subjects.is_some() || !parts.is_empty() {
            self.parts = parts;
        }
        match subjects {
            Some(subjects) => self.subjects = Some(subjects),
            None => self.leave(&words),
        }
    }

    /// Gives the early predicates to the names that have followed, or else to what is being
    /// described.
    fn settle_early(&mut self) {
        let early = std::mem::take(&mut self.early);
        if early.is_empty() {
            return;
        }
        let mut subjects = self.pending.named();
        if subjects.is_empty() {
            subjects.push(Entity::default());
        }
        self.claim(self.early_index, subjects, early);
        self.parts.clear();
    }

    fn claim(
        &mut self,
        index: usize,
        subjects: Vec<Entity>,
        predicates: Vec<(Vec<Part>, Predicate)>,
    ) {
        self.claims.push((index, Claim::About { subjects, predicates }));
    }

    fn uses_up_any_noun(&self) -> bool {
        self.is_giving || self.is_explaining
    }

    fn leave(&mut self, words: &NounPhrase) {
        if !self.uses_up_any_noun() {
            self.leftovers.extend(words.telling_nouns());
        }
    }

    fn finish(mut self, sentence: &mut Reading) -> Topic {
        self.settle_early();
        let parts = match self.claims.last().map(|(_, claim)| claim.predicates()) {
            Some([.., (parts, Predicate::AtLeast(..))]) => parts.clone(),
            _ => Vec::new(),
        };
        self.leave_the_rest(sentence);
        sentence.has_lost_a_claim |= self.is_counting;
        let is_garbled = !self.leftovers.is_empty();
        sentence.leftovers.append(&mut self.leftovers);
        for (index, claim) in self.claims {
            match () {
                _ if is_garbled && is_vague(&claim) => {}
                _ if self.is_negated && !is_definition(&claim) => sentence.has_lost_a_claim = true,
                _ => sentence.add(index, claim),
            }
        }
        Topic { subjects: self.subjects, parts }
    }

    /// Leaves over what no predicate has followed.
    fn leave_the_rest(&mut self, sentence: &mut Reading) {
        let rest = std::mem::take(&mut self.pending);
        let names_another = self.subjects.is_some() && rest.names().next().is_some();
        let only_describes = !self.has_predicate && !names_another && rest.only_describes();
        if !only_describes {
            self.leave(&rest);
        }
        // A name that nothing is said of is part of a relation that was not read.
        if names_another && !self.uses_up_any_noun() {
            sentence.leftovers.extend(rest.names());
        }
        // In `좌표는 항상 정수이다`, only the kind is stressed.
        let has_stressed = self.has_predicate || (only_describes && rest.ends_in("정수"));
        if !has_stressed {
            sentence.leftovers.append(&mut self.strict);
        }
    }
}

/// Among unknown words, `서로 다른` may be said of anything.
fn is_vague(claim: &Claim) -> bool {
    use Predicate::{Distinct, Equal, Sorted, Unequal};
    matches!(claim.first_predicate(), Some(Distinct | Unequal | Equal | Sorted { .. }))
}

/// Whether it holds under a negation too. A range in signs stands in parentheses, outside any
/// condition.
fn is_definition(claim: &Claim) -> bool {
    claim.is_range()
        || matches!(claim.first_predicate(), Some(Predicate::Legend(_) | Predicate::Record(_)))
}

/// `2는 벽이다` says what a value means. `2는 한 개이다` and `2는 유일하다` say how often it comes.
fn ends_a_count(last: &Phrase) -> bool {
    use Phrase::{Amount, Given, Qualifier, Strict};
    matches!(
        last,
        Amount(_) | Given | Qualifier(_) | Strict(_) | Phrase::Predicate(_, Predicate::Legend(_))
    )
}
