//! Chains of comparisons, such as `1 ≤ a, b < n`.

use super::claim::{Claim, Entity, Predicate, Term, Unit};
use super::cursor::{is_hangul, Cursor};
use super::noun_phrase::share_parts;
use super::terms::{self, term};
use super::words;

const SIGNS: &str = "≤ < ≥ > = ≠";

pub fn chain(cursor: &mut Cursor) -> Option<Vec<Claim>> {
    let mut claims = Vec::new();
    let mut lefts = operand(cursor, true)?;
    while let Some(sign) = cursor.eat_any(SIGNS) {
        // In `a ≤ b, c ≤ d` the comma ends the chain, and in `1 ≤ b, c ≤ d` it does not.
        let takes_list = claims.is_empty() && lefts[0].variables().is_empty();
        let rights = cursor.attempt(described).or_else(|| operand(cursor, takes_list))?;
        cursor.attempt(gloss);
        for left in &lefts {
            claims.extend(rights.iter().filter_map(|right| compared(left, sign, right)));
        }
        // Both sides of `=` and `≠` lie within the bounds around them.
        if !"=≠".contains(sign) {
            lefts.clear();
        }
        lefts.extend(rights);
    }
    Some(claims).filter(|claims| !claims.is_empty())
}

/// The terms that stand between two signs.
fn operand(cursor: &mut Cursor, takes_list: bool) -> Option<Vec<Term>> {
    let first = term(cursor)?;
    let Term::Of(first) = first else {
        terms::unit(cursor);
        return Some(vec![first]);
    };
    let another = |cursor: &mut Cursor| {
        (takes_list && cursor.eat(",")).then_some(())?;
        cursor.eat("…,");
        terms::entity(cursor)
    };
    let mut entities = vec![first];
    entities.extend(std::iter::from_fn(|| cursor.attempt(another)));
    Some(share_parts(entities).into_iter().map(Term::Of).collect())
}

/// As in `1 ≤ 땅의 높이 ≤ 9`.
fn described(cursor: &mut Cursor) -> Option<Vec<Term>> {
    let words = std::iter::from_fn(|| cursor.take_word(is_hangul));
    let nouns = Vec::from_iter(words.map(|word| words::split(word).0.into()));
    (!nouns.is_empty() && cursor.is_at(SIGNS))
        .then(|| vec![Term::Of(Entity { nouns, ..Entity::default() })])
}

/// As in `2 ≤ n (= 세로 길이) ≤ 50`.
fn gloss(cursor: &mut Cursor) -> Option<()> {
    cursor.0 = cursor.eat("(").then(|| cursor.0.split_once(')'))??.1;
    cursor.is_at(SIGNS).then_some(())
}

/// The claim is about the first side that is one value alone.
fn compared(left: &Term, sign: &str, right: &Term) -> Option<Claim> {
    let (subject, other, is_low): (&Entity, _, _) = match (left, right) {
        (Term::Of(subject), _) => (subject, right.clone(), "≤<".contains(sign)),
        (_, Term::Of(subject)) => (subject, left.clone(), "≥>".contains(sign)),
        _ => return None,
    };
    let margin = i128::from("<>".contains(sign));
    let predicate = match sign {
        "=" => Predicate::Equals(other, Unit::Plain),
        "≠" => Predicate::Not(other),
        _ if is_low => Predicate::AtMost(other.plus(-margin), Unit::Plain),
        _ => Predicate::AtLeast(other.plus(margin), Unit::Plain),
    };
    Some(Claim { subjects: vec![subject.clone()], predicates: vec![(Vec::new(), predicate)] })
}
