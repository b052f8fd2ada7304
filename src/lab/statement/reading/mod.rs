//! A page's claims, read into rules. A rule that an example breaks was misread, and is left out.
//!
//! [`slots`] looks up a claim's names, and [`descriptions`] its other subjects. [`binding`] makes
//! the rules. [`structure`] then adds what only the examples show.

mod binding;
mod descriptions;
mod slots;
mod structure;

use self::binding::Binder;
use self::slots::Slots;
use super::constraints::Constraints;
use super::layout::Values;
use super::wording::{Origin, Sentence};

pub fn read(sentences: &[Sentence], values: &Values) -> Constraints {
    let mut slots = Slots { all: values.slots.clone(), examples: &values.examples };
    let mut claims = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        for (phrase, claim) in &sentence.claims {
            let context = values.contexts.get(index).map_or(0..0, |own| own[*phrase].clone());
            slots.define(claim, &context);
            claims.push((sentence, claim, context));
        }
    }
    // What has a name goes first, so that a description can mean what is left.
    claims.sort_by_key(|(sentence, claim, _)| {
        (sentence.origin == Origin::Description, !claim.is_named())
    });

    let mut constraints = Constraints::default();
    constraints.add(values.rules.clone(), None);
    for (sentence, claim, context) in claims {
        let binder = Binder { slots: &slots, constraints: &constraints, context };
        // The description also tells the rules of the game, and examples.
        if sentence.origin != Origin::Description || binder.fills_a_gap(claim) {
            let rules = binder.rules(claim);
            constraints.add(rules, Some(sentence.text));
        }
    }
    let (read, mut unread): (Vec<_>, Vec<_>) = sentences.iter().partition(|sentence| {
        constraints.limits.iter().any(|limit| limit.sentence.as_deref() == Some(sentence.text))
    });
    unread.retain(|sentence| match sentence.origin {
        Origin::Limits => true,
        Origin::InputFormat => sentence.restricts(),
        Origin::Description => false,
    });
    unread.sort_by_key(|sentence| !sentence.restricts());
    let may_be_distinct = sentences.iter().any(Sentence::may_forbid_repeats);
    structure::complete(&mut constraints, &values.examples, may_be_distinct);
    constraints.assumptions.extend(read.iter().flat_map(|sentence| sentence.powers()));
    constraints.unread = unread.iter().map(|sentence| sentence.text.into()).collect();
    constraints
}
