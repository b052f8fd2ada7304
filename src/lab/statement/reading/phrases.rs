//! A sentence as a row of phrases. Every word lands in one, if only in `Unknown`.

use super::chains::chain;
use super::claim::{Claim, Entity, Part, Predicate, Term, Unit};
use super::cursor::{is_hangul, Cursor, Ending};
use super::lexicon::{split, Class, Lexicon};
use super::matcher::{self, Match, Taken};
use super::patterns::{Meaning, PATTERNS};
use super::{terms, words};

/// A longer sentence is not read.
const MOST_BYTES: usize = 2000;

/// Where in a stdin program's input something stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    FirstLine,
    /// With the names in its number, as in `N+1번째 줄`.
    NextLine(Vec<String>),
    /// The line before is only the first of several.
    Onwards,
    /// So many lines, with the names in that count.
    Lines(Vec<String>),
    EachLine,
    Tests,
    EachTest,
    /// The line that ends the tests.
    LastLine,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Name(Entity, Ending),
    Noun(String, Ending),
    /// It may bring the part that it is about.
    Predicate(Option<Part>, Predicate),
    Chain(Vec<Claim>),
    Location(Location),
    /// So many of something, with the names in that count.
    Amount(Vec<String>),
    /// The one with that number.
    Ordinal,
    Given,
    Means,
    Every,
    Each,
    Comma,
    Ellipsis,
    /// The end of a clause.
    Break,
    Strict(String),
    Qualifier(String),
    Negation(String),
    Unknown(String),
}

pub fn phrases(sentence: &str, lexicon: &Lexicon) -> Vec<Phrase> {
    if sentence.len() > MOST_BYTES {
        return vec![Phrase::Unknown(sentence.into())];
    }
    let mut phrases = Vec::new();
    let mut cursor = Cursor(sentence);
    while cursor.peek().is_some() {
        let last = phrases.iter().rfind(|phrase| **phrase != Phrase::Comma);
        let starts_a_clause = matches!(last, None | Some(Phrase::Break));
        if starts_a_clause && limits_nothing(cursor.0) {
            break;
        }
        let found;
        (found, cursor) = next_phrases(cursor, lexicon);
        phrases.extend(found);
    }
    phrases
}

/// What reaches farthest. Of two that reach as far, the earlier counts.
fn next_phrases<'a>(cursor: Cursor<'a>, lexicon: &Lexicon) -> Advance<'a> {
    let others = [by_name(cursor, lexicon), by_pattern(cursor, lexicon), by_chain(cursor, lexicon)];
    let farther =
        |best, other| std::cmp::min_by_key(other, best, |(_, after): &Advance| after.0.len());
    others.into_iter().flatten().fold(by_word(cursor, lexicon), farther)
}

/// Whether the rest of a sentence only asks something of the solution, allows something, or gives
/// an example.
fn limits_nothing(rest: &str) -> bool {
    let bare: String = rest.trim_end_matches(['.', ')', ' ']).split_whitespace().collect();
    let is_example = bare.starts_with("예를들");
    let mut earlier_words =
        rest.split_whitespace().rev().skip(1).map(|word| word.trim_end_matches([',', ')']));
    let ends_a_clause =
        |word: &str| words::CONNECTIVES.split_whitespace().any(|end| word.ends_with(end));
    (is_example || words::OPEN_ENDINGS.split_whitespace().any(|end| bare.ends_with(end)))
        && !words::GUARANTEES.split_whitespace().any(|mark| bare.contains(mark))
        && (is_example || !earlier_words.any(ends_a_clause))
}

/// Some phrases, and the text after them.
type Advance<'a> = (Vec<Phrase>, Cursor<'a>);

fn ended(mut phrases: Vec<Phrase>, ending: Ending) -> Vec<Phrase> {
    phrases.extend(match ending {
        Ending::Break => Some(Phrase::Break),
        Ending::Only => Some(Phrase::Strict("만".into())),
        _ => None,
    });
    phrases
}

fn by_chain<'a>(mut cursor: Cursor<'a>, lexicon: &Lexicon) -> Option<Advance<'a>> {
    let claims = chain(&mut cursor, lexicon)?;
    let ending = cursor.take_ending()?;
    Some((ended(vec![Phrase::Chain(claims)], ending), cursor))
}

fn by_pattern<'a>(cursor: Cursor<'a>, lexicon: &Lexicon) -> Option<Advance<'a>> {
    let step = |&(meaning, pattern): &(Meaning, &str)| {
        let Match { taken, mut ending, mut after } =
            matcher::longest(pattern, cursor, &Taken::default(), lexicon)?;
        if ending == Ending::None && matches!(meaning, Meaning::FirstLine | Meaning::NextLine) {
            ending = after.take_detached_particle().unwrap_or(ending);
        }
        let text = cursor.up_to(after).trim();
        Some((ended(meant(meaning, taken, ending, text)?, ending), after))
    };
    PATTERNS.iter().filter_map(step).min_by_key(|(_, after)| after.0.len())
}

/// `None` if the ending shows that the pattern is not meant.
fn meant(meaning: Meaning, taken: Taken, ending: Ending, text: &str) -> Option<Vec<Phrase>> {
    let names = || taken.terms.iter().flat_map(Term::names).map(String::from).collect();
    let is_modifier = text.ends_with(['는', '진']) && ending != Ending::Break;
    let line = |location| {
        let goes_on = matches!(ending, Ending::From | Ending::Until);
        let locations = [location].into_iter().chain(goes_on.then_some(Location::Onwards));
        Some(locations.map(Phrase::Location).collect())
    };
    match meaning {
        Meaning::Given if is_modifier => None,
        Meaning::Given => Some(vec![Phrase::Given]),
        Meaning::Means => Some(vec![Phrase::Means]),
        Meaning::Amount => Some(vec![Phrase::Amount(names())]),
        Meaning::Ordinal => Some(vec![Phrase::Ordinal]),
        Meaning::FirstLine => line(Location::FirstLine),
        Meaning::NextLine => line(Location::NextLine(names())),
        Meaning::Lines => Some(vec![Phrase::Location(Location::Lines(names()))]),
        Meaning::EachLine => Some(vec![Phrase::Location(Location::EachLine)]),
        Meaning::Tests => {
            Some(vec![Phrase::Location(Location::Tests), Phrase::Noun("테스트".into(), ending)])
        }
        Meaning::EachTest => Some(vec![Phrase::Location(Location::EachTest)]),
        Meaning::LastLine => Some(vec![Phrase::Location(Location::LastLine)]),
        Meaning::Filler => Some(Vec::new()),
        Meaning::Unknown => Some(vec![Phrase::Negation(text.into())]),
        // `자연수의 개수` and `이 자연수는` only describe.
        Meaning::Natural if matches!(ending, Ending::Genitive | Ending::Topic) => None,
        _ => stating(meaning, &taken),
    }
}

/// The phrases of a pattern that states a limit.
fn stating(meaning: Meaning, taken: &Taken) -> Option<Vec<Phrase>> {
    let mut phrases = Vec::new();
    // In `같은 이름은 없다`, the subject stands within the pattern.
    if meaning == Meaning::Distinct {
        let nouns = taken.nouns.iter().filter(|noun| !words::is_in(words::GENERIC, noun));
        phrases.extend(nouns.map(|noun| Phrase::Noun(noun.clone(), Ending::Nominative)));
    }
    let is_length = matches!(meaning, Meaning::HasLength | Meaning::Longest | Meaning::EqualLength);
    let phrase = |predicate| Phrase::Predicate(is_length.then_some(Part::Length), predicate);
    phrases.extend(predicates(meaning, taken)?.into_iter().map(phrase));
    Some(phrases)
}

fn predicates(meaning: Meaning, taken: &Taken) -> Option<Vec<Predicate>> {
    let term = |index: usize| taken.terms.get(index).cloned();
    let unit = taken.unit;
    Some(match meaning {
        Meaning::AtLeast(offset) => vec![Predicate::AtLeast(term(0)?.plus(offset), unit)],
        Meaning::AtMost(offset) => vec![Predicate::AtMost(term(0)?.plus(offset), unit)],
        Meaning::Longest => vec![Predicate::AtMost(term(0)?, unit)],
        Meaning::Between => {
            vec![Predicate::AtLeast(term(0)?, unit), Predicate::AtMost(term(1)?, unit)]
        }
        Meaning::Equals | Meaning::HasLength => vec![Predicate::Equals(term(0)?, unit)],
        Meaning::Natural => vec![Predicate::Natural],
        Meaning::NotNegative => vec![Predicate::AtLeast(Term::Number(0), Unit::Plain)],
        Meaning::NotZero => vec![Predicate::Not(Term::Number(0))],
        Meaning::Even => vec![Predicate::Remainder { divisor: 2, remainder: 0 }],
        Meaning::Odd => vec![Predicate::Remainder { divisor: 2, remainder: 1 }],
        Meaning::Multiple => match term(0)? {
            Term::Number(divisor @ 1..) => vec![Predicate::Remainder { divisor, remainder: 0 }],
            _ => return None,
        },
        Meaning::Letters => vec![Predicate::Letters(taken.letters.clone())],
        Meaning::OneOf => vec![Predicate::OneOf(taken.values.clone())],
        Meaning::Legend => vec![Predicate::Legend(taken.values.first()?.clone())],
        Meaning::NoLeadingZero => vec![Predicate::NoLeadingZero],
        Meaning::Distinct => vec![Predicate::Distinct],
        Meaning::Unequal => vec![Predicate::Unequal],
        Meaning::Equal | Meaning::EqualLength => vec![Predicate::Equal],
        Meaning::Sorted => vec![Predicate::Sorted {
            by: Some(taken.nouns.join(" ")).filter(|key| !key.is_empty()),
        }],
        Meaning::Rising => vec![Predicate::Sorted { by: None }, Predicate::Distinct],
        Meaning::Record => vec![Predicate::Record(taken.columns.clone())],
        Meaning::Dimensions => vec![Predicate::Dimensions(term(0)?, term(1)?)],
        Meaning::Tree => vec![Predicate::Tree],
        Meaning::Numbering => vec![Predicate::Numbering(term(0)?, term(1)?)],
        _ => return None,
    })
}

fn by_name<'a>(mut cursor: Cursor<'a>, lexicon: &Lexicon) -> Option<Advance<'a>> {
    let entity = terms::entity(&mut cursor)
        .filter(|found| found.name.iter().all(|name| lexicon.knows_name(name)))?;
    cursor.attempt(|cursor| (cursor.eat(")") && cursor.0.starts_with(is_hangul)).then_some(()));
    let Some(ending) = cursor.take_ending() else {
        // As in `A팀의`.
        let word = { cursor }.take_run(is_hangul);
        let (noun, after) = by_word(cursor, lexicon);
        return matches!(lexicon.class(word), Class::Noun | Class::Filler)
            .then(|| ([vec![Phrase::Name(entity, Ending::Genitive)], noun].concat(), after));
    };
    let ending = match ending {
        Ending::None if cursor.eat(":") => Ending::Topic,
        Ending::None => cursor.take_detached_particle().unwrap_or(Ending::None),
        ending => ending,
    };
    Some((ended(vec![Phrase::Name(entity, ending)], ending), cursor))
}

fn by_word<'a>(mut cursor: Cursor<'a>, lexicon: &Lexicon) -> Advance<'a> {
    let Some(word) = cursor.take_word(is_hangul) else { return by_sign(cursor) };
    let (stem, mut ending) = split(word);
    if cursor.eat(":") {
        ending = Ending::Topic;
    }
    let phrases = match lexicon.class(word) {
        Class::Filler if word.starts_with('각') => vec![Phrase::Each],
        Class::Filler if word == "및" => vec![Phrase::Comma],
        Class::Filler if word.starts_with("입력") || word.starts_with("주어") => {
            vec![Phrase::Every]
        }
        Class::Filler => {
            ended(Vec::new(), if word.len() > 3 { Ending::of(word) } else { Ending::None })
        }
        Class::Every => vec![Phrase::Every],
        Class::Strict => vec![Phrase::Strict(word.into())],
        Class::Noun if stem.ends_with('별') => {
            vec![Phrase::Each, Phrase::Noun(stem.trim_end_matches('별').into(), ending)]
        }
        Class::Noun => ended(vec![Phrase::Noun(stem.into(), ending)], ending),
        Class::Qualifier => vec![Phrase::Qualifier(word.into())],
        Class::Negation => vec![Phrase::Negation(word.into())],
        Class::Unknown => vec![Phrase::Unknown(word.into())],
    };
    (phrases, cursor)
}

fn by_sign(mut cursor: Cursor) -> Advance {
    let phrases = match cursor.eat_any(", … ; ( ) . : and for") {
        Some(",") => vec![Phrase::Comma],
        Some("…") => vec![Phrase::Ellipsis],
        // As in `N(1 ≤ N ≤ 9)이`.
        Some(")") => ended(Vec::new(), cursor.take_ending().unwrap_or(Ending::None)),
        Some(_) => Vec::new(),
        None => {
            let first = cursor.peek();
            let word = cursor
                .take_word(char::is_alphanumeric)
                .or_else(|| cursor.take_word(|c| Some(c) == first));
            vec![Phrase::Unknown(word.unwrap_or_default().into())]
        }
    };
    (phrases, cursor)
}
