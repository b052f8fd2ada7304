//! How an input's values stand on its lines. A stdin program's example is cut into such values.

use super::examples::{Examples, Kind};
use crate::data::value::Value;

/// A line with more words is an array, and so are the lines after so many values.
const MOST_WORDS: usize = 4;
const MOST_VALUES: usize = 12;

/// Each holds the places of the values that it prints.
pub enum Print {
    /// As an argument of a function: a string gets its quotes.
    Quoted(usize),
    Words(Vec<usize>),
    /// An array on one line.
    Items(usize),
    /// An array with a line for each item, or for each row.
    Lines(usize),
    Rows(usize),
}

pub struct Layout(pub Vec<Print>);

type Line = Vec<Value>;

impl Layout {
    pub fn of_arguments(examples: &Examples) -> Self {
        Self(Vec::from_iter(examples.arguments().map(|path| match examples.kind(&path) {
            Kind::Text => Print::Quoted(path.argument),
            _ => Print::Words(vec![path.argument]),
        })))
    }

    /// The layout that all the texts have, and each one's values.
    pub fn of_texts(texts: &[String]) -> (Self, Vec<Vec<Value>>) {
        let words = |line: &str| line.split_whitespace().map(word).collect();
        let lines: Vec<Vec<Line>> =
            texts.iter().map(|text| text.trim_end().lines().map(words).collect()).collect();
        let mut cutter = Cutter {
            rests: lines.iter().map(Vec::as_slice).collect(),
            calls: vec![Vec::new(); texts.len()],
        };
        let mut prints = Vec::new();
        while cutter.rests.iter().any(|rest| !rest.is_empty()) {
            prints.push(cutter.cut());
        }
        (Self(prints), cutter.calls)
    }
}

/// Digits with a leading zero, or too many for a number, are a string.
fn word(text: &str) -> Value {
    let number = Value::number(text).filter(|number| number.to_string() == text);
    number.unwrap_or_else(|| Value::Text(text.into()))
}

struct Cutter<'a> {
    /// Of each example: the lines that are left, and the values so far.
    rests: Vec<&'a [Line]>,
    calls: Vec<Vec<Value>>,
}

impl Cutter<'_> {
    fn cut(&mut self) -> Print {
        let place = self.calls[0].len();
        let left: Vec<_> = self.rests.iter().map(|rest| rest.len()).collect();
        if left.contains(&0)
            || place >= MOST_VALUES
            || (left != vec![1; left.len()] && self.counts().contains(&left))
        {
            return self.cut_block(&left);
        }
        let is_block = |counts: &Vec<usize>| {
            let is_whole = |(rest, &count): (&&[Line], &usize)| {
                (2..rest.len()).contains(&count)
                    && rest.iter().position(|line| line.len() != rest[0].len()) == Some(count)
            };
            self.rests.iter().zip(counts).all(is_whole)
        };
        if let Some(counts) = self.counts().into_iter().find(is_block) {
            return self.cut_block(&counts);
        }
        let widths: Vec<_> = self.rests.iter().map(|rest| rest[0].len()).collect();
        let is_counted = widths != vec![1; widths.len()] && self.counts().contains(&widths);
        let are_words = widths.iter().all(|&width| width == widths[0])
            && widths[0] <= MOST_WORDS
            && !is_counted;
        for (rest, call) in self.rests.iter_mut().zip(&mut self.calls) {
            call.extend(if are_words {
                rest[0].clone()
            } else {
                vec![Value::Array(rest[0].clone())]
            });
            *rest = &rest[1..];
        }
        if are_words {
            Print::Words((place..place + widths[0]).collect())
        } else {
            Print::Items(place)
        }
    }

    /// Each number so far, and that less one, in every example.
    fn counts(&self) -> Vec<Vec<usize>> {
        let count = |place: usize, less: i64| {
            let in_call = |call: &Vec<Value>| match call[place] {
                Value::Integer(number) => usize::try_from(number.checked_sub(less)?).ok(),
                _ => None,
            };
            self.calls.iter().map(in_call).collect()
        };
        [0, 1]
            .into_iter()
            .flat_map(|less| (0..self.calls[0].len()).filter_map(move |place| count(place, less)))
            .collect()
    }

    fn cut_block(&mut self, counts: &[usize]) -> Print {
        let place = self.calls[0].len();
        let has_rows = self
            .rests
            .iter()
            .zip(counts)
            .any(|(rest, &count)| rest[..count].iter().any(|line| line.len() != 1));
        for ((rest, call), &count) in self.rests.iter_mut().zip(&mut self.calls).zip(counts) {
            let item =
                |line: &Line| if has_rows { Value::Array(line.clone()) } else { line[0].clone() };
            call.push(Value::Array(rest[..count].iter().map(item).collect()));
            *rest = &rest[count..];
        }
        if has_rows {
            Print::Rows(place)
        } else {
            Print::Lines(place)
        }
    }
}
