//! A clause of the limits as tokens.

use super::phrases::{MAGNITUDES, PARTICLES, PHRASES};
use super::rule::Operator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    AtMost,
    Below,
    AtLeast,
    Above,
    Equal,
    Unequal,
}

/// A word that leads from a value to a part or a measure of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noun {
    Item,
    Text,
    Length,
    Rows,
    Columns,
    /// Both the rows and the columns.
    Side,
    /// `[0]`. An index that is a letter is an `Item`.
    Index(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(i64),
    Name(String),
    Noun(Noun),
    /// A word within a noun phrase that changes nothing.
    Filler,
    /// `은` or `는`, which ends the subject. A minus after it is a sign.
    Pause,
    And,
    Quoted(String),
    /// `[a, b]`.
    List(Vec<String>),
    /// `(= N)` or `(N)`: another name for what comes before.
    Alias(String),
    /// A sign between two sides.
    Sign(Comparison),
    /// A word after its bound, and one before it.
    Limit(Comparison),
    Extreme(Comparison),
    Operator(Operator),
    Factorial,
    Open,
    Close,
    Tilde,
    /// A unit that counts things, and any other.
    Counter,
    Unit,
    /// A measure that no rule has, such as a sum.
    Derived,
    Multiple,
    Other,
}

const SYMBOLS: &[(Token, &[&str])] = &[
    (Token::Sign(Comparison::AtMost), &["<=", "≤", "≦", "⩽"]),
    (Token::Sign(Comparison::AtLeast), &[">=", "≥", "≧"]),
    (Token::Sign(Comparison::Unequal), &["!=", "≠"]),
    (Token::Sign(Comparison::Equal), &["==", "="]),
    (Token::Sign(Comparison::Below), &["<", "＜"]),
    (Token::Sign(Comparison::Above), &[">"]),
    (Token::Operator(Operator::Plus), &["+"]),
    (Token::Operator(Operator::Minus), &["-", "–", "−"]),
    (Token::Operator(Operator::Times), &["×", "*", "·", "✕"]),
    (Token::Operator(Operator::Over), &["/", "÷"]),
    (Token::Operator(Operator::Power), &["^"]),
    (Token::Factorial, &["!"]),
    (Token::Tilde, &["~", "∼"]),
    (Token::And, &[","]),
    (Token::Filler, &[":"]),
];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

pub struct Lexer<'a> {
    rest: &'a str,
    /// The names that the page has declared. They may be Korean, and hold blanks.
    names: &'a [String],
    pub tokens: Vec<Token>,
    /// What stood in parentheses and is a clause of its own.
    pub asides: Vec<String>,
    /// Each number that was taken for a flattened power.
    pub notes: Vec<String>,
}

impl<'a> Lexer<'a> {
    pub fn read(clause: &'a str, names: &'a [String]) -> Self {
        let mut lexer =
            Self { rest: clause, names, tokens: Vec::new(), asides: Vec::new(), notes: Vec::new() };
        while let Some(first) = lexer.rest.trim_start().chars().next() {
            let is_attached = lexer.rest.starts_with(first) && !lexer.tokens.is_empty();
            lexer.rest = lexer.rest.trim_start();
            match first {
                '0'..='9' => lexer.number(),
                '(' | '{' => lexer.parentheses(),
                '[' => lexer.brackets(is_attached),
                _ if QUOTES.contains(&first) => lexer.quotation(),
                _ if SUPERSCRIPTS.contains(first) => lexer.superscript(),
                _ if first.is_alphabetic() => lexer.word(is_attached),
                _ => lexer.symbol(first),
            }
        }
        lexer
    }

    fn take_while(&mut self, fits: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !fits(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// What stands between the opening mark and the first of `ends`.
    fn enclosed(&mut self, ends: &[char]) -> &'a str {
        let mut characters = self.rest.chars();
        characters.next();
        let (inside, rest) =
            characters.as_str().split_once(ends).unwrap_or(("", characters.as_str()));
        self.rest = rest;
        inside
    }

    fn number(&mut self) {
        let mut digits = self.take_while(|c| c.is_ascii_digit()).to_string();
        let is_group = |rest: &&str| rest.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let mut is_grouped = false;
        while let Some(rest) = self.rest.strip_prefix([',', '\'']).filter(is_group) {
            digits += &rest[..3];
            self.rest = &rest[3..];
            is_grouped = true;
        }
        let mut number = digits.parse().ok();
        let is_unit = |rest: &&str| !rest.starts_with('큼') && digits != "0";
        if let Some((rest, factor)) = MAGNITUDES.iter().find_map(|(unit, factor)| {
            Some((self.rest.strip_prefix(unit).filter(is_unit)?, *factor))
        }) {
            self.rest = rest;
            number = number.and_then(|number: i64| number.checked_mul(factor));
        } else if let Some((base, exponent)) = flattened_power(&digits).filter(|_| !is_grouped) {
            self.notes.push(format!(
                "{digits} is read as {base}^{exponent}, as a browser flattens powers"
            ));
            return self.tokens.extend([
                Token::Number(base),
                Token::Operator(Operator::Power),
                Token::Number(exponent),
            ]);
        }
        self.tokens.push(number.map_or(Token::Other, Token::Number));
    }

    fn superscript(&mut self) {
        let digits = self.take_while(|c| SUPERSCRIPTS.contains(c));
        let values = digits
            .chars()
            .take(2)
            .filter_map(|digit| SUPERSCRIPTS.chars().position(|c| c == digit));
        let exponent = values.fold(0, |number, digit| 10 * number + digit as i64);
        self.tokens.extend([Token::Operator(Operator::Power), Token::Number(exponent)]);
    }

    /// Parentheses hold arithmetic, another name, a clause of their own, or a remark that is dropped.
    fn parentheses(&mut self) {
        let inside = self.enclosed(&[')', '}']).trim();
        let inner = Lexer::read(inside.trim_start_matches('='), self.names);
        let has = |fits: fn(&Token) -> bool| inner.tokens.iter().any(fits);
        let is_minimum = self.tokens.last() == Some(&Token::Operator(Operator::Minimum));
        match &inner.tokens[..] {
            [Token::Name(name)] if !self.names.contains(name) || inside.starts_with('=') => {
                self.tokens.push(Token::Alias(name.clone()))
            }
            _ if has(|token| matches!(token, Token::Sign(_) | Token::Limit(_))) => {
                self.asides.push(inside.into())
            }
            _ if !is_minimum && has(|token| matches!(token, Token::Other | Token::And)) => {}
            _ if has(|token| matches!(token, Token::Name(_) | Token::Number(_))) => {
                self.tokens.push(Token::Open);
                self.tokens.extend(inner.tokens);
                self.tokens.push(Token::Close);
                self.notes.extend(inner.notes);
            }
            _ => {}
        }
    }

    fn brackets(&mut self, is_attached: bool) {
        let inside = self.enclosed(&[']']);
        let is_index =
            is_attached && matches!(self.tokens.last(), Some(Token::Name(_) | Token::Noun(_)));
        self.tokens.push(match inside.contains(',') {
            true => Token::List(inside.split(',').map(|name| name.trim().into()).collect()),
            false if is_index => Token::Noun(inside.parse().map_or(Noun::Item, Noun::Index)),
            false => Token::Other,
        });
    }

    fn quotation(&mut self) {
        let inside = self.enclosed(&QUOTES).to_string();
        let is_name = self.names.contains(&inside)
            && self.tokens.is_empty()
            && self.rest.starts_with(['은', '는']);
        self.tokens.push(if is_name { Token::Name(inside) } else { Token::Quoted(inside) });
    }

    fn symbol(&mut self, first: char) {
        let mut symbols =
            SYMBOLS.iter().flat_map(|(token, texts)| texts.iter().map(move |text| (token, text)));
        let found = symbols.find(|(_, text)| self.rest.starts_with(**text));
        self.rest = &self.rest[found.map_or(first.len_utf8(), |(_, text)| text.len())..];
        self.tokens.push(found.map_or(Token::Other, |(token, _)| token.clone()));
    }

    fn word(&mut self, is_attached: bool) {
        let follows_a_value = matches!(self.tokens.last(), Some(Token::Number(_) | Token::Name(_)));
        let korean_names =
            self.names.iter().filter(|name| !name.is_ascii() && self.rest.starts_with(*name));
        if let Some(name) = korean_names.max_by_key(|name| name.len()) {
            self.rest = &self.rest[name.len()..];
            self.tokens.push(Token::Name(name.clone()));
        } else if self.rest.starts_with(|c: char| c.is_ascii()) {
            self.latin_word(is_attached, follows_a_value);
        } else if let Some((token, length)) = phrase(self.rest) {
            self.rest = &self.rest[length..];
            if matches!(token, Token::Limit(_)) {
                self.take_while(is_hangul);
            }
            self.tokens.push(token.clone());
        } else {
            let word = self.take_while(|c| c.is_alphabetic() && !c.is_ascii());
            let is_particle = word.starts_with(|c| PARTICLES.contains(c))
                && (is_attached || word.chars().count() == 1);
            if is_particle && word.ends_with(['은', '는']) {
                self.tokens.push(Token::Pause);
            } else if !is_particle {
                self.tokens.push(if is_attached && follows_a_value {
                    Token::Unit
                } else {
                    Token::Other
                });
            }
        }
    }

    fn latin_word(&mut self, is_attached: bool, follows_a_value: bool) {
        let after_x = self.rest.strip_prefix(['x', 'X']).filter(|_| follows_a_value);
        let is_times = |rest: &&str| {
            let is_apart =
                is_attached || rest.starts_with(|c: char| c == ' ' || c.is_ascii_digit());
            is_apart && rest.trim_start().starts_with(|c: char| c.is_ascii_alphanumeric())
        };
        if let Some(rest) = after_x.filter(is_times) {
            self.rest = rest;
            return self.tokens.push(Token::Operator(Operator::Times));
        }
        let word = self.take_while(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_known = self.names.iter().any(|name| name == word);
        match word {
            "min" if !is_known => self.tokens.push(Token::Operator(Operator::Minimum)),
            _ if is_attached && follows_a_value && is_known => {
                self.tokens.extend([Token::Operator(Operator::Times), Token::Name(word.into())])
            }
            _ if is_attached && follows_a_value => self.tokens.push(Token::Unit),
            _ => self.tokens.push(Token::Name(word.into())),
        }
    }
}

pub fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

/// The longest phrase that the text starts with, and its length. Only a particle may follow a noun.
fn phrase(text: &str) -> Option<(&'static Token, usize)> {
    let phrases = PHRASES
        .iter()
        .flat_map(|(token, phrases)| phrases.iter().map(move |phrase| (token, phrase)));
    let fitting = phrases.filter(|(token, phrase)| {
        text.strip_prefix(**phrase).is_some_and(|rest| {
            matches!(token, Token::Limit(_))
                || !rest.starts_with(|c| is_hangul(c) && !PARTICLES.contains(c))
        })
    });
    fitting.map(|(token, phrase)| (token, phrase.len())).max_by_key(|&(_, length)| length)
}

/// A browser copies 10⁹ as `109`, and 2³¹ as `231`. No statement means those as they stand.
fn flattened_power(digits: &str) -> Option<(i64, i64)> {
    let exponent =
        |base| digits.strip_prefix(base).filter(|rest| !rest.starts_with('0'))?.parse().ok();
    match (exponent("10"), exponent("2")) {
        (Some(exponent @ 3..=18), _) => Some((10, exponent)),
        (_, Some(exponent @ (31 | 32 | 53 | 62 | 63))) => Some((2, exponent)),
        _ => None,
    }
}
