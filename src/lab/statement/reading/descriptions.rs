//! Which values a subject means that has no name, such as `각 상자의 무게`.
//!
//! It can mean only values for which the examples keep what is said. Among those its nouns decide,
//! then what was just described, and then which values still lack such a limit.

use super::binding::{Binder, Referents};
use super::claim::{Entity, Part, Predicate, Predicates, Unit};
use super::slots::{prefer, Slot};
use super::words::{self, is_in};
use crate::statement::rule::Quantity;

/// The score of a label that has the subject's main noun.
const MAIN_NOUN: usize = 2;

/// A value that the subject may mean.
struct Contender<'a> {
    slot: &'a Slot,
    quantity: Quantity,
    /// How well the slot's label has the subject's nouns.
    score: usize,
    /// Whether the page has not yet said of it what is said now.
    is_open: bool,
    /// Whether it was just described.
    is_near: bool,
}

/// What the subject's nouns tell.
#[derive(Clone, Copy)]
enum Clue {
    /// Only a kind of value, as in `각 수`.
    Generic,
    /// The labels that have this score.
    Label(usize),
    /// Nothing, as they fit no label.
    None,
}

impl Binder<'_> {
    pub(super) fn described(&self, subject: &Entity, predicates: &Predicates) -> Referents {
        let mut contenders = self.contenders(subject, predicates);
        let clue = clue(subject, &contenders);
        match clue {
            Clue::Generic => {}
            Clue::Label(score) => keep_labelled(&mut contenders, score),
            Clue::None => contenders.retain(|contender| contender.is_open),
        }
        if !subject.is_every {
            prefer(&mut contenders, |contender| contender.is_near);
        }
        prefer(&mut contenders, |contender| contender.is_open);
        let is_sure = match clue {
            Clue::Generic => subject.is_every || subject.is_each || are_together(&contenders),
            Clue::Label(_) => true,
            Clue::None => sets_a_limit(predicates) && self.has_no_rival(&contenders),
        };
        if !is_sure {
            keep_likeliest(&mut contenders, predicates);
        }
        let quantities = contenders.into_iter().map(|contender| contender.quantity).collect();
        Referents { quantities, is_sure }
    }

    /// At most one for each slot. In `rows의 점수`, only the slots within `rows` count.
    fn contenders(&self, subject: &Entity, predicates: &Predicates) -> Vec<Contender<'_>> {
        let wholes = subject.name.as_ref().map(|name| self.slots.named(name, self.context));
        let is_within = |slot: &&Slot| {
            wholes.iter().all(|wholes| wholes.iter().any(|whole| whole.piece == slot.piece))
        };
        let contender = |slot| {
            let mut meanings = self.meanings(slot, subject, predicates);
            meanings.retain(|quantity| self.fits(quantity, predicates));
            prefer(&mut meanings, |quantity| self.is_open(quantity, predicates));
            let quantity = meanings.into_iter().next()?;
            let is_open = self.is_open(&quantity, predicates);
            let is_near = self.context.contains(&slot.piece)
                || (is_open && self.was_passed_over(slot, subject));
            Some(Contender { slot, quantity, score: slot.score(&subject.nouns), is_open, is_near })
        };
        self.slots.all.iter().filter(is_within).filter_map(contender).collect()
    }

    /// Whether the examples keep the predicates. Equality is left out, as it takes several values.
    fn fits(&self, quantity: &Quantity, predicates: &Predicates) -> bool {
        let alone = std::slice::from_ref(quantity);
        let checkable = predicates.iter().filter(|(_, predicate)| *predicate != Predicate::Equal);
        self.checked(checkable.map(|(parts, predicate)| self.rules(alone, parts, predicate)))
            .is_whole
    }

    /// `각 수` after two lists is about both, if nothing was said of the first.
    fn was_passed_over(&self, slot: &Slot, subject: &Entity) -> bool {
        let has_items = !slot.path().is_argument() || self.slots.examples.is_text(slot.path());
        let is_earlier = self.context.iter().any(|&piece| slot.piece < piece);
        !subject.nouns.is_empty() && is_generic(subject) && has_items && is_earlier
    }

    /// Whether there is just one contender, and something besides the nouns speaks for it.
    fn has_no_rival(&self, contenders: &[Contender]) -> bool {
        let [only] = contenders else { return false };
        let examples = self.slots.examples;
        let measures = examples.paths().into_iter().map(|path| examples.measure(path));
        let unbounded = measures.filter(|measure| !self.constraints.is_bounded(measure));
        only.is_near || only.quantity.is_length() || unbounded.count() == 1
    }

    /// What of the slot the subject may mean, the likeliest first.
    fn meanings(&self, slot: &Slot, subject: &Entity, predicates: &Predicates) -> Vec<Quantity> {
        let head = subject.nouns.last().map_or("", String::as_str);
        let lengths = self.lengths(slot, subject);
        let is_count = is_count(subject, predicates);
        let counts_letters = subject.nouns.iter().any(|noun| is_in(words::LETTERS, noun));
        match head {
            _ if slot.quantity.is_length() => vec![slot.quantity.clone()],
            "길이" | "자릿수" | "크기" if !lengths.is_empty() => lengths,
            // A number has no length, but it may be one.
            "길이" | "자릿수" if !slot.label.iter().any(|noun| noun == head) => Vec::new(),
            _ if is_count && self.slots.examples.is_text(slot.path()) && !counts_letters => {
                Vec::new()
            }
            _ if is_count && !lengths.is_empty() => vec![slot.path().length()],
            _ if subject.nouns.is_empty() => vec![slot.quantity.clone()],
            _ => vec![self.slots.leaves(&slot.quantity)],
        }
    }

    /// The lengths at each depth: the outermost first, unless the subject speaks of items.
    fn lengths(&self, slot: &Slot, subject: &Entity) -> Vec<Quantity> {
        let examples = self.slots.examples;
        let levels = examples.levels(slot.path().clone()).filter(|path| examples.has_length(path));
        let mut lengths: Vec<_> = levels.map(Quantity::Length).collect();
        let names_items = subject.nouns.iter().any(|noun| is_in("문자열 단어 원소", noun));
        if subject.is_each || subject.is_every || names_items {
            lengths.reverse();
        }
        lengths
    }

    /// Whether the page has not yet said of the quantity what the predicates say.
    fn is_open(&self, whole: &Quantity, predicates: &Predicates) -> bool {
        let constraints = self.constraints;
        let has_high = predicates.iter().any(|(_, said)| matches!(said, Predicate::AtMost(..)));
        let is_new = |quantity: &Quantity, predicate: &Predicate| match predicate {
            Predicate::AtMost(_, unit) | Predicate::Equals(_, unit) => {
                self.number(quantity, *unit).is_some_and(|number| !constraints.is_bounded(&number))
            }
            Predicate::AtLeast(..) | Predicate::Natural => {
                has_high || !constraints.has_low(&self.slots.leaves(quantity))
            }
            Predicate::Letters(_) | Predicate::OneOf(_) => {
                !constraints.has_choices(self.slots.leaves(quantity).path())
            }
            _ => true,
        };
        predicates.iter().all(|(parts, predicate): &(Vec<Part>, _)| {
            self.slots.parts(whole, parts).iter().all(|part| is_new(part, predicate))
        })
    }
}

fn is_generic(subject: &Entity) -> bool {
    let is_part = |noun: &str| noun == "길이" || is_in(words::MAGNITUDE, noun);
    subject.nouns.iter().all(|noun| is_in(words::GENERIC, noun) || is_part(noun))
}

/// Whether the subject is a number of things, as in `학생의 수` and in `상자는 9개 이하`.
fn is_count(subject: &Entity, predicates: &Predicates) -> bool {
    let names_a_count = match &subject.nouns[..] {
        [_, .., head] if head == "수" => true,
        [.., head] => is_in("개수 갯수", head),
        [] => false,
    };
    let counts_things = predicates.iter().any(|(_, said)| {
        matches!(said, Predicate::AtMost(_, Unit::Things) | Predicate::AtLeast(_, Unit::Things))
    });
    (names_a_count || counts_things) && !subject.is_each
}

fn sets_a_limit(predicates: &Predicates) -> bool {
    predicates.iter().any(|(_, said)| {
        matches!(said, Predicate::AtMost(..) | Predicate::Letters(_) | Predicate::OneOf(_))
    })
}

/// The main noun alone does not single out a value that already has its limit.
fn clue(subject: &Entity, contenders: &[Contender]) -> Clue {
    let best = contenders.iter().map(|contender| contender.score).max().unwrap_or(0);
    let is_open = contenders.iter().any(|contender| contender.score == best && contender.is_open);
    if is_generic(subject) {
        Clue::Generic
    } else if best > MAIN_NOUN || (best == MAIN_NOUN && is_open) {
        Clue::Label(best)
    } else {
        Clue::None
    }
}

/// A column is meant rather than the array that it lies in.
fn keep_labelled(contenders: &mut Vec<Contender>, score: usize) {
    contenders.retain(|contender| contender.score == score);
    let paths = contenders.iter().map(|contender| contender.slot.path());
    let arrays: Vec<_> =
        paths.filter(|path| !path.is_argument()).map(|path| path.argument).collect();
    contenders.retain(|contender| {
        let path = contender.slot.path();
        !path.is_argument() || !arrays.contains(&path.argument)
    });
}

/// Whether they lie in one piece, or were all just described.
fn are_together(contenders: &[Contender]) -> bool {
    contenders.windows(2).all(|pair| pair[0].slot.piece == pair[1].slot.piece)
        || contenders.iter().all(|contender| contender.is_near)
}

/// The sentence stays unread, but a limit that is guessed makes a better draft than none.
fn keep_likeliest(contenders: &mut Vec<Contender>, predicates: &Predicates) {
    contenders.retain(|contender| contender.is_open && sets_a_limit(predicates));
    if !contenders.iter().all(|contender| contender.is_near) {
        contenders.truncate(1);
    }
}
