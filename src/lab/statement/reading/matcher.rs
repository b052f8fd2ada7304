//! Matching a pattern at a position in a sentence.

use super::claim::{Term, Unit};
use super::cursor::{Cursor, Ending};
use super::lexicon::Lexicon;
use super::terms::{self, term};
use super::words;
use crate::data::value::Value;

const MOST_NOUNS: usize = 6;

/// What the elements of a pattern have taken.
#[derive(Clone, Default)]
pub struct Taken {
    pub terms: Vec<Term>,
    pub unit: Unit,
    pub values: Vec<Value>,
    pub letters: String,
    pub columns: Vec<String>,
    pub nouns: Vec<String>,
}

pub struct Match<'a> {
    pub taken: Taken,
    pub ending: Ending,
    pub after: Cursor<'a>,
}

/// The longest match of the pattern, up to the end of a word.
pub fn longest<'a>(
    pattern: &str,
    mut cursor: Cursor<'a>,
    taken: &Taken,
    lexicon: &Lexicon,
) -> Option<Match<'a>> {
    if pattern.is_empty() {
        return Some(Match { ending: cursor.take_ending()?, taken: taken.clone(), after: cursor });
    }
    let (element, rest) = pattern.split_once(' ').unwrap_or((pattern, ""));
    match element {
        "<nouns>" => after_nouns(rest, cursor, taken, lexicon),
        _ if element.starts_with('<') => {
            let mut taken = taken.clone();
            take(element, &mut cursor, &mut taken, lexicon)?;
            longest(rest, cursor, &taken, lexicon)
        }
        _ => {
            let nothing = element.ends_with('?').then_some("");
            let literals = element.trim_end_matches('?').split('|').chain(nothing);
            farthest(
                literals.filter_map(|literal| after_literal(literal, rest, cursor, taken, lexicon)),
            )
        }
    }
}

fn farthest<'a>(matches: impl Iterator<Item = Match<'a>>) -> Option<Match<'a>> {
    matches.min_by_key(|found| found.after.0.len())
}

/// The words after the nouns may pass for nouns too, so each number of words is tried.
fn after_nouns<'a>(
    rest: &str,
    cursor: Cursor<'a>,
    taken: &Taken,
    lexicon: &Lexicon,
) -> Option<Match<'a>> {
    let ends = cursor.0.match_indices(' ').map(|(at, _)| at).filter(|&at| at > 0);
    farthest(ends.take(MOST_NOUNS).filter_map(|end| {
        let (words, after) = cursor.0.split_at(end);
        let nouns = lexicon.only_nouns(words)?;
        longest(rest, Cursor(after), &Taken { nouns, ..taken.clone() }, lexicon)
    }))
}

fn after_literal<'a>(
    literal: &str,
    rest: &str,
    cursor: Cursor<'a>,
    taken: &Taken,
    lexicon: &Lexicon,
) -> Option<Match<'a>> {
    let mut further = cursor;
    let fits = if literal == "×" { terms::eat_times(&mut further) } else { further.eat(literal) };
    let mut found = fits.then(|| longest(rest, further, taken, lexicon))??;
    // The last syllable of a pattern may be its ending.
    let text = cursor.up_to(found.after);
    if found.ending == Ending::None && Ending::of(text) == Ending::Break && !text.ends_with("두고")
    {
        found.ending = Ending::Break;
    }
    Some(found)
}

fn take(element: &str, cursor: &mut Cursor, taken: &mut Taken, lexicon: &Lexicon) -> Option<()> {
    match element {
        "<term>" => taken.terms.push(term(cursor)?),
        "<factor>" => taken.terms.push(factor(cursor)?),
        "<amount>" => {
            taken.terms.push(term(cursor)?);
            taken.unit = terms::unit(cursor).unwrap_or(taken.unit);
        }
        "<value>" => taken.values.push(value(cursor, false)?),
        "<values>" => taken.values = values(cursor)?,
        "<letters>" => taken.letters = letters(cursor)?,
        "<columns>" => taken.columns = columns(cursor)?,
        _ => taken.nouns = key(cursor, lexicon)?,
    }
    let names = taken.terms.iter().flat_map(Term::names);
    names.into_iter().all(|name| lexicon.knows_name(name)).then_some(())
}

/// A name here has no parts, as `n × m 크기` is not about the size of `m`. In `NxM` it ends at the
/// `x`.
fn factor(cursor: &mut Cursor) -> Option<Term> {
    if !cursor.peek()?.is_ascii_alphabetic() {
        return terms::atom(cursor, 0);
    }
    let text = cursor.0.trim_start();
    let word = cursor.take_word(|c| c.is_ascii_alphanumeric() || c == '_')?;
    let name = if word.len() > 2 && word[1..].starts_with('x') { &word[..1] } else { word };
    cursor.0 = &text[name.len()..];
    term(&mut Cursor(name))
}

fn key(cursor: &mut Cursor, lexicon: &Lexicon) -> Option<Vec<String>> {
    if let Some(entity) = cursor.attempt(terms::entity) {
        return cursor.take_ending().and(entity.bare_name()).map(|name| vec![name.into()]);
    }
    let (before, _) = cursor.0.split_once("기준")?;
    let found = lexicon.only_nouns(before).filter(|_| !before.contains(['은', '는']))?;
    cursor.0 = &cursor.0[before.len()..];
    Some(found)
}

fn quoted<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let quote = cursor.eat_any("\" '")?;
    let (text, rest) =
        cursor.0.split_once(quote).filter(|(text, _)| !text.is_empty() && text.len() < 40)?;
    cursor.0 = rest;
    Some(text)
}

/// Only in a list may a word go without quotes, as it would be a name otherwise.
fn value(cursor: &mut Cursor, is_listed: bool) -> Option<Value> {
    if let Some(text) = cursor.attempt(quoted) {
        return Some(Value::Text(text.into()));
    }
    let word = cursor.take_word(|c| c.is_ascii_alphanumeric() || "+-#.".contains(c))?;
    // The `0 0` that ends the tests is one value.
    let mut is_repeated = false;
    while word == "0" && cursor.is_at_blank() && cursor.eat("0") {
        is_repeated = true;
    }
    let is_sign = word.len() == 1 && !word.contains(char::is_alphabetic);
    match Value::parse(word) {
        Ok(value) if !is_repeated => Some(value),
        _ => (is_listed || is_sign).then(|| Value::Text(word.into())),
    }
}

/// Two or more. Without `중 하나` after them, the last must follow an `또는`.
fn values(cursor: &mut Cursor) -> Option<Vec<Value>> {
    let mut values = vec![value(cursor, true)?];
    let mut has_or = false;
    let another = |cursor: &mut Cursor| {
        let or = cursor.eat_any(words::OR)?;
        Some((cursor.eat_any("또는 혹은").unwrap_or(or), value(cursor, true)?))
    };
    while let Some((or, next)) = cursor.attempt(another) {
        has_or = words::is_in("또는 혹은 이나", or);
        values.push(next);
    }
    (values.len() > 1 && (has_or || cursor.is_at("중 둘중 셋중"))).then_some(values)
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

/// In `소문자 "a"` and `대시('-')`, the characters count and the class only describes them.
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
    cursor.attempt(|cursor| {
        (own.is_some() && cursor.eat_any("사이의숫자 의숫자 숫자").is_some()).then_some(())
    });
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
