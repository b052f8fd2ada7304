//! Which values a subject means that has no name, such as `각 상자의 무게`.
//!
//! It can mean only values of which the examples keep what is said. Among those its nouns decide,
//! then which values still lack such a limit, and then what was just described.

use super::binding::Binder;
use super::slots::prefer;
use crate::statement::layout::Slot;
use crate::statement::rule::Quantity;
use crate::statement::wording::claim::{Claim, Entity, Predicate, Unit};
use crate::statement::wording::words::{self, is_in};

/// The score of a label that has the subject's main noun, and no other.
const MAIN_NOUN: usize = 2;

/// A value that the subject may mean.
struct Contender {
    quantity: Quantity,
    /// How well its label has the subject's nouns.
    score: usize,
    /// Whether the page has not yet said of it what is said now.
    is_new: bool,
    /// Whether it was just described.
    is_near: bool,
}

impl Binder<'_> {
    pub(super) fn described(&self, subject: &Entity, claim: &Claim) -> Vec<Quantity> {
        let contender = |slot| self.contender(slot, subject, claim);
        let mut contenders = Vec::from_iter(self.slots.all.iter().filter_map(contender));
        contenders.retain(|contender| contender.is_new || contender.score > MAIN_NOUN);
        let best = contenders.iter().map(|contender| contender.score).max().unwrap_or(0);
        contenders.retain(|contender| best < MAIN_NOUN || contender.score == best);
        prefer(&mut contenders, |contender| contender.is_near);
        if subject.is_each {
            prefer(&mut contenders, |contender| !contender.quantity.path().is_argument());
        }
        // Nouns that fit no label mean one value, and most likely the first.
        let is_vague = best < MAIN_NOUN && !is_generic(subject);
        if is_vague && !contenders.iter().all(|contender| contender.is_near) {
            contenders.truncate(1);
        }
        contenders.into_iter().map(|contender| contender.quantity).collect()
    }

    fn contender(&self, slot: &Slot, subject: &Entity, claim: &Claim) -> Option<Contender> {
        // Sameness takes several values, so it cannot be tried on one.
        let fits = |quantity: &Quantity| {
            let mut checkable = claim.predicates.iter().filter(|said| said.1 != Predicate::Same);
            checkable.all(|said| {
                self.of_predicate(std::slice::from_ref(quantity), said, claim).is_some()
            })
        };
        let mut meanings = self.meanings(slot, subject, claim);
        meanings.retain(fits);
        prefer(&mut meanings, |quantity| self.is_new(quantity, claim));
        let quantity = meanings.into_iter().next()?;
        // `각 수` after two lists is about both.
        let is_list = !slot.path().is_argument() || self.slots.examples.is_text(slot.path());
        let is_earlier_list = is_list && slot.piece < self.context.end;
        let is_passed_over = is_earlier_list && is_generic(subject) && !subject.nouns.is_empty();
        Some(Contender {
            score: score(&slot.label, &subject.nouns),
            is_new: self.is_new(&quantity, claim),
            is_near: self.context.contains(&slot.piece) || is_passed_over,
            quantity,
        })
    }

    /// What of the slot the subject may mean, the likeliest first.
    fn meanings(&self, slot: &Slot, subject: &Entity, claim: &Claim) -> Vec<Quantity> {
        let examples = self.slots.examples;
        let levels = examples.levels(slot.path().clone()).filter(|path| examples.has_length(path));
        let mut lengths = Vec::from_iter(levels.map(Quantity::Length));
        let has_noun = |list| subject.nouns.iter().any(|noun| is_in(list, noun));
        let is_count = is_count(subject, claim);
        if subject.is_each || has_noun("문자열 단어 원소") {
            lengths.reverse();
        }
        match subject.nouns.last().map_or("", String::as_str) {
            "" => vec![slot.quantity.clone()],
            "길이" | "자릿수" | "크기" if !lengths.is_empty() => lengths,
            // A number has no length, but it may be one.
            head @ ("길이" | "자릿수") if !slot.label.iter().any(|noun| noun == head) => {
                Vec::new()
            }
            _ if is_count && examples.is_text(slot.path()) && !has_noun(words::LETTERS) => {
                Vec::new()
            }
            _ if is_count && !lengths.is_empty() => vec![slot.path().length()],
            _ => vec![self.slots.leaves(&slot.quantity)],
        }
    }
}

/// How many of the nouns the label has. The last one that is not generic counts double.
fn score(label: &[String], nouns: &[String]) -> usize {
    let telling = Vec::from_iter(nouns.iter().filter(|noun| !is_in(words::GENERIC, noun)));
    telling.iter().chain(telling.last()).filter(|noun| label.contains(noun)).count()
}

/// Whether its nouns tell only a kind of value, as in `각 수`.
fn is_generic(subject: &Entity) -> bool {
    let is_part = |noun: &str| noun == "길이" || is_in(words::MAGNITUDE, noun);
    subject.nouns.iter().all(|noun| is_in(words::GENERIC, noun) || is_part(noun))
}

/// Whether the subject is a number of things, as in `학생의 수` and in `상자는 9개 이하`.
fn is_count(subject: &Entity, claim: &Claim) -> bool {
    let names_a_count = match &subject.nouns[..] {
        [_, .., head] if head == "수" => true,
        [.., head] => is_in("개수 갯수", head),
        [] => false,
    };
    let counts_things = claim.predicates.iter().any(|(_, said)| {
        matches!(said, Predicate::AtMost(_, Unit::Things) | Predicate::AtLeast(_, Unit::Things))
    });
    (names_a_count || counts_things) && !subject.is_each
}
