//! Matching a pattern at a position in a sentence.

use super::claim::{Term, Unit};
use super::cursor::{is_hangul, Cursor};
use super::terms::{self, term};
use super::words::{self, Ending};

/// What the elements of a pattern have taken.
#[derive(Clone, Default)]
pub struct Taken {
    pub terms: Vec<Term>,
    pub unit: Unit,
    pub letters: String,
    pub columns: Vec<String>,
}

impl Taken {
    pub fn names(&self) -> Vec<String> {
        self.terms.iter().flat_map(Term::names).collect()
    }
}

pub struct Match<'a> {
    pub taken: Taken,
    pub ending: Ending,
    pub after: Cursor<'a>,
}

/// The longest match of the pattern, up to the end of a word.
pub fn longest<'a>(pattern: &str, mut cursor: Cursor<'a>, taken: &Taken) -> Option<Match<'a>> {
    if pattern.is_empty() {
        return Some(Match { ending: cursor.take_ending()?, taken: taken.clone(), after: cursor });
    }
    let (element, rest) = pattern.split_once(' ').unwrap_or((pattern, ""));
    if element.starts_with('<') {
        let mut taken = taken.clone();
        take(element, &mut cursor, &mut taken)?;
        return longest(rest, cursor, &taken);
    }
    let after_literal = |literal| {
        let mut cursor = cursor;
        let fits =
            if literal == "×" { terms::eat_times(&mut cursor) } else { cursor.eat(literal) };
        fits.then(|| longest(rest, cursor, taken))?
    };
    let nothing = element.ends_with('?').then_some("");
    let literals = element.trim_end_matches('?').split('|').chain(nothing);
    literals.filter_map(after_literal).min_by_key(|found| found.after.0.len())
}

fn take(element: &str, cursor: &mut Cursor, taken: &mut Taken) -> Option<()> {
    match element {
        "<term>" => taken.terms.push(term(cursor)?),
        "<factor>" => taken.terms.push(factor(cursor)?),
        "<amount>" => {
            taken.terms.push(term(cursor)?);
            taken.unit = terms::unit(cursor).unwrap_or(taken.unit);
        }
        "<value>" => _ = cursor.attempt(quoted).or_else(|| cursor.eat_any("0 -1 END #"))?,
        "<letters>" => taken.letters = letters(cursor)?,
        "<columns>" => taken.columns = columns(cursor)?,
        _ => _ = cursor.take_word(is_hangul)?,
    }
    Some(())
}

/// A name here has no parts, as `n × m 크기` is not about the size of `m`.
fn factor(cursor: &mut Cursor) -> Option<Term> {
    match cursor.peek()?.is_ascii_alphabetic() {
        true => term(&mut Cursor(cursor.take_word(|c| c.is_ascii_alphanumeric() || c == '_')?)),
        false => terms::atom(cursor, 0),
    }
}

fn quoted<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let quote = cursor.eat_any("\" '")?;
    let (text, rest) =
        cursor.0.split_once(quote).filter(|(text, _)| !text.is_empty() && text.len() < 40)?;
    cursor.0 = rest;
    Some(text)
}

fn letters(cursor: &mut Cursor) -> Option<String> {
    let mut all = class_or_characters(cursor)?;
    let another = |cursor: &mut Cursor| {
        cursor.eat_any(words::OR)?;
        cursor.eat_any(words::OR);
        class_or_characters(cursor)
    };
    while let Some(more) = cursor.attempt(another) {
        all.extend(more.chars().filter(|&letter| !all.contains(letter)).collect::<Vec<_>>());
    }
    Some(all).filter(|all| !all.is_empty())
}

/// In `소문자 "a"` and `문자('-')`, the characters count and the class only describes them.
fn class_or_characters(cursor: &mut Cursor) -> Option<String> {
    let mut is_latin = false;
    while cursor.eat_any(words::LATIN).is_some() {
        is_latin = true;
    }
    let class = words::ALPHABETS
        .iter()
        .find(|(_, names)| cursor.eat_any(names).is_some())
        .map(|(sets, _)| sets.concat());
    let class = class
        .filter(|class| !class.is_empty() || !is_latin)
        .or(is_latin.then(|| [words::LOWER_CASE, words::UPPER_CASE].concat()));
    let enclosed = |cursor: &mut Cursor| {
        let inner = cursor.eat("(").then(|| characters(cursor))??;
        cursor.eat(")").then_some(inner)
    };
    let own = cursor.attempt(enclosed).or_else(|| {
        cursor.attempt(|cursor| characters(cursor).filter(|own| own != "," || class.is_none()))
    });
    // `0부터 9까지 숫자`
    if own.is_some() {
        cursor.eat_any("사이의숫자 의숫자 숫자");
    }
    own.or(class)
}

/// One character, or a run such as `a-z`, `0부터 9까지` and `0, 1, …, 9`.
fn characters(cursor: &mut Cursor) -> Option<String> {
    let one = |cursor: &mut Cursor| {
        let mut text = cursor
            .attempt(quoted)
            .or_else(|| cursor.take_word(|c| c.is_ascii_alphanumeric()))
            .or_else(|| cursor.eat_any("( ) [ ] + - . , # _ /"))?
            .chars();
        text.next().filter(|_| text.next().is_none())
    };
    let first = one(cursor)?;
    let last = cursor.attempt(|cursor| {
        cursor.eat_any("- ~ 부터 에서 ,1,…, ,…,")?;
        let last = one(cursor).filter(|last| first.is_ascii_alphanumeric() && *last > first)?;
        cursor.eat("까지");
        Some(last)
    });
    Some((first..=last.unwrap_or(first)).collect())
}

fn columns(cursor: &mut Cursor) -> Option<Vec<String>> {
    let (inside, rest) = cursor.eat("[").then(|| cursor.0.split_once(']'))??;
    cursor.0 = rest;
    let columns: Vec<_> = inside.split(',').map(|column| column.trim().to_string()).collect();
    let is_words = |column: &String| {
        column.starts_with(char::is_alphabetic)
            && column.chars().all(|c| c.is_alphanumeric() || " _".contains(c))
    };
    (columns.len() > 1 && columns.iter().all(is_words)).then_some(columns)
}
