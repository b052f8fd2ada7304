//! How a stdin program's input stands on its lines. A layout turns each example into the values of
//! a call.

use std::ops::Range;
use std::rc::Rc;

use crate::data::value::Value;
use crate::statement::rule::{Expression, Path, Property, Quantity, Rule};

/// How many lines or words there are. An index is that of an earlier value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Fixed(usize),
    Of { index: usize, offset: i64 },
}

/// What one line holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    /// So many values, each with a meaning of its own.
    Fields(usize),
    Items(Count),
    /// One word of so many characters.
    Letters(Count),
    Text,
}

/// A line, or so many lines of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub lines: Option<Count>,
    pub row: Row,
}

/// How many tests an input has.
#[derive(Clone, Debug, PartialEq)]
pub enum Tests {
    One,
    /// As many as its first line says. That number is the first value of every call.
    Counted,
    /// Until this line.
    Until(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub tests: Tests,
    /// Those of one test.
    pub pieces: Vec<Piece>,
}

/// A line of an example: its text, and its words.
pub(super) struct InputLine<'a> {
    pub text: &'a str,
    pub words: Vec<&'a str>,
}

/// One value of a test, as the words on each of its lines.
pub(super) type Block<'a> = Rc<[&'a [&'a str]]>;

pub(super) fn lines(text: &str) -> Vec<InputLine<'_>> {
    let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.map(|text| InputLine { text, words: text.split_whitespace().collect() }).collect()
}

impl Count {
    pub(super) fn evaluate(self, earlier: &[Block]) -> Option<usize> {
        let number = |index: usize| earlier.get(index)?.first()?.first()?.parse::<i64>().ok();
        match self {
            Self::Fixed(count) => Some(count),
            Self::Of { index, offset } => number(index)?.checked_add(offset)?.try_into().ok(),
        }
    }

    fn expression(self) -> Expression {
        let value = |index| Expression::from(Path::of(index).value());
        match self {
            Self::Fixed(count) => Expression::Number(count as i128),
            Self::Of { index, offset } => value(index).plus(offset.into()),
        }
    }
}

impl Piece {
    pub fn has_columns(self) -> bool {
        matches!(self, Self { lines: Some(_), row: Row::Fields(2..) })
    }

    /// How many values of a call it gives.
    fn values(self) -> usize {
        match (self.lines, self.row) {
            (None, Row::Fields(count)) => count,
            _ => 1,
        }
    }

    /// Adds its values to those of the test, and returns the lines after it.
    pub(super) fn cut<'a>(
        self,
        lines: &'a [InputLine<'a>],
        test: &mut Vec<Block<'a>>,
    ) -> Option<&'a [InputLine<'a>]> {
        let count = self.lines.map_or(Some(1), |count| count.evaluate(test))?;
        let (own, rest) = (lines.get(..count)?, &lines[count..]);
        let words = |line: &'a InputLine| match (self.row, &line.words[..]) {
            (Row::Fields(count), words) => (words.len() == count).then_some(words),
            (Row::Items(count), words) => (words.len() == count.evaluate(test)?).then_some(words),
            (Row::Letters(count), words @ [word]) => {
                (word.chars().count() == count.evaluate(test)?).then_some(words)
            }
            (Row::Text, _) => Some(std::slice::from_ref(&line.text)),
            _ => None,
        };
        let block: Block = own.iter().map(words).collect::<Option<_>>()?;
        match (self.lines, self.row) {
            (None, Row::Fields(_)) => test.extend(block[0].chunks(1).map(|word| [word].into())),
            _ => test.push(block),
        }
        Some(rest)
    }
}

impl Layout {
    /// The value that gives it, if there is one.
    pub fn count_of_tests(&self) -> Option<Quantity> {
        (self.tests == Tests::Counted).then(|| Path::of(0).value())
    }

    /// Each piece with the indices of its values.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, Range<usize>)> + '_ {
        self.pieces.iter().scan(usize::from(self.tests == Tests::Counted), |next, &piece| {
            let first = std::mem::replace(next, *next + piece.values());
            Some((piece, first..*next))
        })
    }

    /// The lines of the tests, and the values that each test starts with.
    pub(super) fn frame<'a>(
        &self,
        lines: &'a [InputLine<'a>],
    ) -> Option<(&'a [InputLine<'a>], Vec<Block<'a>>)> {
        match &self.tests {
            Tests::One => Some((lines, Vec::new())),
            Tests::Counted => {
                let (first, rest) =
                    lines.split_first().filter(|(first, _)| first.words.len() == 1)?;
                Some((rest, vec![[&first.words[..]].into()]))
            }
            Tests::Until(last) => {
                Some((lines.split_last().filter(|(own, _)| own.text == last)?.1, Vec::new()))
            }
        }
    }

    pub(super) fn cut<'a>(&self, lines: &'a [InputLine<'a>]) -> Option<Vec<Vec<Block<'a>>>> {
        let (mut rest, start) = self.frame(lines)?;
        let mut tests = Vec::new();
        while !rest.is_empty() && (tests.is_empty() || self.tests != Tests::One) {
            let mut test = start.clone();
            let before = rest.len();
            rest = self.pieces.iter().try_fold(rest, |rest, piece| piece.cut(rest, &mut test))?;
            tests.push((rest.len() < before).then_some(test)?);
        }
        let count = if self.tests == Tests::Counted {
            Count::Of { index: 0, offset: 0 }.evaluate(&start)?
        } else {
            tests.len()
        };
        (rest.is_empty() && !tests.is_empty() && count == tests.len()).then_some(tests)
    }

    /// A call for each test of each input, if they all have this layout.
    pub fn calls(&self, inputs: &[String]) -> Option<Vec<Vec<Value>>> {
        let inputs: Vec<_> = inputs.iter().map(|input| lines(input)).collect();
        let tests =
            inputs.iter().map(|lines| self.cut(lines)).collect::<Option<Vec<_>>>()?.concat();
        let mut calls = vec![Vec::new(); tests.len()];
        let count = (self.tests == Tests::Counted)
            .then_some((Piece { lines: None, row: Row::Fields(1) }, 0..1));
        for (piece, indices) in count.into_iter().chain(self.pieces()) {
            for index in indices {
                let blocks: Vec<_> = tests.iter().map(|test| &test[index]).collect();
                calls
                    .iter_mut()
                    .zip(values(piece, &blocks))
                    .for_each(|(call, value)| call.push(value));
            }
        }
        Some(calls)
    }

    /// What holds of the calls because they have this layout.
    pub fn rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        let length = |path: &Path, count: Count| Rule::equal(path.length(), count.expression());
        for (piece, indices) in self.pieces() {
            let whole = Path::of(indices.start);
            let row = if piece.lines.is_some() { whole.item() } else { whole.clone() };
            rules.extend(piece.lines.into_iter().flat_map(|count| length(&whole, count)));
            if let Row::Items(count) | Row::Letters(count) = piece.row {
                rules.extend(length(&row, count));
                rules.extend(piece.lines.map(|_| Rule::Has(whole, Property::Rectangular)));
            }
        }
        rules
    }

    /// For each piece, what the page may name in it, in the order in which it is written.
    pub fn quantities(&self) -> Vec<Vec<Quantity>> {
        let of_piece = |(piece, indices): (Piece, Range<usize>)| {
            let whole = Path::of(indices.start);
            let row = if piece.lines.is_some() { whole.item() } else { whole };
            match piece.row {
                Row::Fields(_) if piece.lines.is_none() => {
                    indices.map(Path::of).map(Quantity::Value).collect()
                }
                Row::Fields(1) | Row::Letters(_) | Row::Text => vec![row.value()],
                Row::Fields(count) => (0..count).map(|index| row.column(index).value()).collect(),
                Row::Items(_) => vec![row.item().value()],
            }
        };
        let count = self.count_of_tests().map(|count| vec![count]);
        count.into_iter().chain(self.pieces().map(of_piece)).collect()
    }
}

/// One value of each test. A column holds numbers only if all its words are numbers.
fn values(piece: Piece, blocks: &[&Block]) -> Vec<Value> {
    let rows = || blocks.iter().flat_map(|block| block.iter());
    let has_columns = piece.has_columns();
    let is_numeric = |column: usize| match piece.row {
        Row::Letters(_) | Row::Text => false,
        _ if has_columns => rows().all(|row| number(row[column]).is_some()),
        _ => rows().all(|row| row.iter().all(|word| number(word).is_some())),
    };
    let columns = if has_columns { rows().next().map_or(1, |row| row.len()) } else { 1 };
    let numeric: Vec<_> = (0..columns).map(is_numeric).collect();
    let word = |(column, word): (usize, &&str)| {
        number(word)
            .filter(|_| numeric[column % columns])
            .unwrap_or_else(|| Value::Text(word.to_string()))
    };
    let row = |words: &&[&str]| {
        let mut items: Vec<_> = words.iter().enumerate().map(word).collect();
        match has_columns || matches!(piece.row, Row::Items(_)) {
            true => Value::Array(items),
            false => items.swap_remove(0),
        }
    };
    let value = |block: &&Block| match piece.lines {
        Some(_) => Value::Array(block.iter().map(row).collect()),
        None => row(&block[0]),
    };
    blocks.iter().map(value).collect()
}

/// Digits after a leading zero, or too many for a number, are a string.
pub(super) fn number(word: &str) -> Option<Value> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        && digits.starts_with(|c: char| c.is_ascii_digit());
    let has_leading_zero = digits.len() > 1 && digits.starts_with('0') && !digits.starts_with("0.");
    Value::number(word).filter(|_| is_plain && !has_leading_zero)
}
