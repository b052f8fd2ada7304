//! A sentence as a row of phrases.

use super::chains::chain;
use super::cursor::{is_hangul, Cursor};
use super::matcher::{self, Match, Taken};
use super::patterns::PATTERNS;
use super::phrase::{Location, Phrase};
use super::terms;
use super::words::{self, is_in, Ending};

/// A longer sentence is not read.
const MOST_BYTES: usize = 2000;

/// Some phrases, and the text after them.
type Advance<'a> = (Vec<Phrase>, Cursor<'a>);

/// At each position, what reaches farthest counts, and of two that reach as far the earlier.
pub fn phrases(sentence: &str) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let mut cursor = Cursor(sentence);
    while cursor.peek().is_some() && sentence.len() <= MOST_BYTES {
        let readings = [by_chain(cursor), by_pattern(cursor), by_name(cursor), by_word(cursor)];
        let farthest = readings.into_iter().flatten().min_by_key(|(_, after)| after.0.len());
        let (found, after) = farthest.unwrap_or_else(|| by_sign(cursor));
        let last_word = &cursor.0[..cursor.0.len() - after.0.len()];
        let is_noun = matches!(found.last(), Some(Phrase::Noun(_, Ending::None)));
        phrases.extend(found);
        phrases
            .extend((Ending::of(last_word) == Ending::Break && !is_noun).then_some(Phrase::Break));
        cursor = after;
    }
    phrases
}

fn by_chain(mut cursor: Cursor) -> Option<Advance> {
    let claims = chain(&mut cursor)?;
    cursor.take_ending().map(|_| (vec![Phrase::Chain(claims)], cursor))
}

fn by_pattern(cursor: Cursor) -> Option<Advance> {
    let matches = PATTERNS.iter().filter_map(|(pattern, meaning)| {
        Some((matcher::longest(pattern, cursor, &Taken::default())?, meaning))
    });
    let (Match { taken, ending, mut after }, meaning) =
        matches.min_by_key(|(found, _)| found.after.0.len())?;
    let mut phrases = meaning(&taken);
    if let [Phrase::Location(Location::FirstLine | Location::NextLine(_))] = phrases[..] {
        let goes_on = ending == Ending::Span || after.eat_any("부터는 부터 까지").is_some();
        phrases.extend(goes_on.then_some(Phrase::Location(Location::Onwards)));
    }
    Some((phrases, after))
}

fn by_name(mut cursor: Cursor) -> Option<Advance> {
    let entity = terms::entity(&mut cursor)?;
    cursor.attempt(|cursor| (cursor.eat(")") && cursor.0.starts_with(is_hangul)).then_some(()));
    let ending = match cursor.take_ending() {
        // As in `A팀의`.
        None => Ending::Genitive,
        Some(Ending::None) if cursor.eat(":") => Ending::Topic,
        Some(Ending::None) => cursor.take_detached_particle().unwrap_or(Ending::None),
        Some(ending) => ending,
    };
    Some((vec![Phrase::Name(entity, ending)], cursor))
}

fn by_word(mut cursor: Cursor) -> Option<Advance> {
    let word = cursor.take_word(is_hangul)?;
    let (stem, ending) = words::split(word);
    let phrase = match word {
        "각" | "각각" | "각각의" => Some(Phrase::Each),
        "및" => Some(Phrase::Comma),
        _ if is_in(words::FILLER, word) => None,
        _ if words::NEGATIONS.split(' ').any(|start| word.starts_with(start)) => {
            Some(Phrase::Negation)
        }
        _ => Some(Phrase::Noun(stem.into(), if cursor.eat(":") { Ending::Topic } else { ending })),
    };
    Some((Vec::from_iter(phrase), cursor))
}

/// Takes a sign, or a word that is no name and no Korean.
fn by_sign(mut cursor: Cursor) -> Advance {
    let first = cursor.peek();
    let phrase = match first {
        Some(',') => Some(Phrase::Comma),
        Some('…') => Some(Phrase::Ellipsis),
        _ => None,
    };
    cursor.take_word(char::is_alphanumeric).or_else(|| cursor.take_word(|c| Some(c) == first));
    // As in `N(1 ≤ N ≤ 9)이`.
    cursor.take_ending();
    (Vec::from_iter(phrase), cursor)
}
