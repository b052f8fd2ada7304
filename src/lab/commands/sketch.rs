//! `template PROBLEM gen`: a Python generator to start from, shaped like the examples.

use std::collections::BTreeSet;

use crate::data::value::Value;
use crate::problems::cases;
use crate::problems::problem::Problem;
use crate::support::{files, Result};

const HEAD: &str = "\
# Prints one random input. Make it keep to the statement's limits, and keep it small.
# Draw only from `random`: the judge seeds it, and shrinks a failing input through it.
from random import *

";
const MOST_LINES: usize = 40;

pub fn generator(problem: &Problem) -> Result<String> {
    let mut stored = cases::stored(&problem.address.folder, problem.form, "*", true)?;
    stored.retain(|case| !case.is_refusal());
    stored.sort_by_cached_key(|case| {
        (cases::order(&case.name).1, case.input.metadata().map_or(0, |m| m.len()))
    });
    let first = stored
        .first()
        .ok_or("a generator is shaped like the examples, and there is none; see add-case")?;
    let examples = match problem.form.signature() {
        Some(signature) => vec![files::parse(&first.input, |input| {
            Value::parse_lines(&signature.arguments(input)?)
        })?],
        None => cases::arguments(&problem.address.folder)?,
    };
    let Some(arguments) = examples.first() else {
        return Ok(HEAD.to_string() + &text(&files::read_text(&first.input)?));
    };
    let print = |place| format!("print(repr({}))\n", expression(&column(examples.iter(), place)));
    Ok((0..arguments.len()).map(print).fold(HEAD.into(), |all, line| all + &line))
}

fn column<'a>(rows: impl Iterator<Item = &'a Vec<Value>>, place: usize) -> Vec<&'a Value> {
    rows.filter_map(|row| row.get(place)).collect()
}

/// Python for a value like these.
fn expression(values: &[&Value]) -> String {
    let (mut integers, mut decimals, mut texts, mut rows) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for value in values {
        match value {
            Value::Integer(number) => integers.push(*number),
            Value::Decimal(number) => decimals.push(*number),
            Value::Text(text) => texts.push(text),
            Value::Array(items) => rows.push(items),
            Value::Boolean(_) => return "choice([False, True])".into(),
        }
    }
    let lengths: BTreeSet<_> =
        rows.iter().map(|row| row.len()).chain(texts.iter().map(|t| t.chars().count())).collect();
    let longest = lengths.last().map_or(1, |&length| length.max(1));
    let is_fixed = lengths.len() == 1 && values.len() > 2;
    let length = if is_fixed { longest.to_string() } else { format!("randint(1, {longest})") };
    if is_fixed && longest <= 4 && rows.len() == values.len() {
        let cells = (0..longest).map(|place| expression(&column(rows.iter().copied(), place)));
        format!("[{}]", cells.collect::<Vec<_>>().join(", "))
    } else if !rows.is_empty() {
        let items: Vec<_> = rows.into_iter().flatten().collect();
        format!("[{} for _ in range({length})]", expression(&items))
    } else if !texts.is_empty() {
        let letters: BTreeSet<_> = texts.iter().flat_map(|text| text.chars()).collect();
        let letters = if letters.is_empty() { "a".into() } else { String::from_iter(letters) };
        format!("\"\".join(choices({}, k={length}))", Value::Text(letters))
    } else if !decimals.is_empty() {
        decimals.extend(integers.iter().map(|&number| number as f64));
        decimals.sort_by(f64::total_cmp);
        format!("round(uniform({}, {}), 2)", decimals[0], decimals[decimals.len() - 1])
    } else {
        let (least, most) =
            (integers.iter().min().unwrap_or(&0), integers.iter().max().unwrap_or(&9));
        format!("randint({}, {most})", least.min(if least == most { &1 } else { least }))
    }
}

/// Python for lines like these. The first stays as it is, since it often counts the others.
fn text(example: &str) -> String {
    let word = |word: &str| Value::number(word).unwrap_or(Value::Text(word.into()));
    let lines: Vec<Vec<_>> =
        example.lines().map(|line| line.split_whitespace().map(word).collect()).collect();
    let (mut code, mut rest) = (String::new(), &lines[..]);
    if lines.len() > 1 {
        code = format!(
            "print({})\n",
            lines[0].iter().map(Value::to_string).collect::<Vec<_>>().join(", ")
        );
        rest = &lines[1..];
    }
    while let Some(first) = rest.first().filter(|_| code.lines().count() < MOST_LINES) {
        let run;
        (run, rest) =
            rest.split_at(rest.iter().take_while(|line| line.len() == first.len()).count());
        let words = match first.len() {
            width @ ..=4 => {
                (0..width).map(|place| expression(&column(run.iter(), place))).collect()
            }
            width => vec![format!(
                "*[{} for _ in range({width})]",
                expression(&Vec::from_iter(run.iter().flatten()))
            )],
        };
        if run.len() > 1 {
            code += &format!("for _ in range({}):\n    ", run.len());
        }
        code += &format!("print({})\n", words.join(", "));
    }
    code
}
