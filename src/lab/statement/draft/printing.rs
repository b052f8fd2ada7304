//! The Python around the draws: its header, its helpers, the loop over tests, and the prints.

use super::marks::UNREAD;
use super::python::spelling::{indented, string};
use super::python::Body;
use super::ranges::{Ranges, FEW_TESTS};
use super::HEADING;
use crate::statement::examples::Examples;
use crate::statement::layout::{Layout, Piece, Row, Tests};
use crate::statement::rule::Path;
use crate::support::text::visible;

const ADVICE: &str = "\
# This is a draft. It should allow all that the page allows, and nothing else. Draw with `random`, from the whole of
# each range: the judge chooses the draws, sizes too. A failed `assert` skips the input.
# A line marked GUESS holds in every example, and is tried both ways. If the page settles it, keep one way.
# Check the code against the page, mend it, and delete the lines marked UNREAD. Until then, verdicts end in `?`.
";
const OF_A_FUNCTION: &str =
    " It has one argument a line, as Python writes values: a string needs `repr`.";
const OF_A_PROGRAM: &str = " It is the text that the solution reads on stdin.";
/// The functions that a draft defines if it calls them.
const HELPERS: [(&str, &str); 2] =
    [("distinct", include_str!("helpers/distinct.py")), ("tree", include_str!("helpers/tree.py"))];
const ADD_A_TEST: &str = "\
tests.append(test())
# A large test is the last.
if len(str(tests[-1])) > 1000:
    break";

pub fn program(
    body: &Body,
    doubts: &[String],
    ranges: &Ranges,
    examples: &Examples,
    layout: Option<&Layout>,
) -> String {
    let code = match layout {
        None => format!("{}\n{}", body.draws, arguments(body, examples)),
        Some(layout) if layout.tests == Tests::One => {
            format!("{}\n{}", body.draws, pieces(layout, body))
        }
        Some(layout) => tests(layout, body, ranges),
    };
    let called = HELPERS.iter().filter(|(name, _)| calls(&code, name));
    let helpers =
        called.fold(String::new(), |all, (_, source)| all + "\n" + definition(source) + "\n");
    let typing = if helpers.is_empty() { "" } else { "from typing import Any, Callable\n" };
    let kind = if layout.is_some() { OF_A_PROGRAM } else { OF_A_FUNCTION };
    format!("{}{typing}\n{helpers}{code}", top(kind, doubts))
}

/// A program that prints the example.
pub fn copy(example: &str, doubts: &[String]) -> String {
    format!("{}\n{}", top(OF_A_PROGRAM, doubts), String::from_iter(example.lines().map(print_text)))
}

fn top(kind: &str, doubts: &[String]) -> String {
    let unread = |all, doubt: &String| format!("{all}{UNREAD} {}\n", visible(doubt));
    doubts.iter().fold(format!("{HEADING}{kind}\n{ADVICE}"), unread) + "from random import *\n"
}

fn print_text(line: &str) -> String {
    format!("print({})\n", string(line))
}

/// Whether the code calls the function outside its comments.
fn calls(code: &str, function: &str) -> bool {
    let statements = code.lines().filter(|line| !line.trim_start().starts_with('#'));
    let mut words = statements
        .flat_map(|line| line.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_'));
    words.any(|word| word.strip_suffix('(') == Some(function))
}

/// A helper's file without its imports.
fn definition(source: &str) -> &str {
    source.find("def ").map_or(source, |start| &source[start..])
}

fn arguments(body: &Body, examples: &Examples) -> String {
    let print = |(path, name): (Path, &String)| match examples.is_text(&path) {
        true => format!("print(repr({name}))\n"),
        false => format!("print({name})\n"),
    };
    examples.arguments().zip(&body.arguments).map(print).collect()
}

fn pieces(layout: &Layout, body: &Body) -> String {
    let print = |(Piece { lines, row }, indices): (Piece, std::ops::Range<usize>)| {
        let names = body.arguments[indices].join(", ");
        let words = |line: &str| match row {
            Row::Items(_) => format!("*{line}"),
            Row::Fields(2..) if lines.is_some() => format!("*{line}"),
            Row::Fields(_) | Row::Letters(_) | Row::Text => line.into(),
        };
        match lines {
            Some(_) => format!("for row in {names}:\n    print({})\n", words("row")),
            None => format!("print({})\n", words(&names)),
        }
    };
    layout.pieces().map(print).collect()
}

/// A function that draws one test, the list of tests, and their prints.
fn tests(layout: &Layout, body: &Body, ranges: &Ranges) -> String {
    let (count, values) = match layout.tests {
        Tests::Counted => (body.arguments[0].clone(), &body.arguments[1..]),
        _ => (format!("randint(1, {FEW_TESTS})"), &body.arguments[..]),
    };
    let values = values.join(", ") + ",";
    let test = indented(&format!("{}return {values}", body.draws));
    // So many large tests might be more than the site ever gives.
    let has_few_tests = layout.tests != Tests::Counted
        || ranges.invented.iter().any(|(count, _)| Some(count) == layout.count_of_tests().as_ref());
    let list = match has_few_tests {
        true => format!("tests = []\nfor _ in range({count}):\n{}\n", indented(ADD_A_TEST)),
        false => format!("tests = [test() for _ in range({count})]\n"),
    };
    let each = format!("for {values} in tests:\n{}\n", indented(&pieces(layout, body)));
    let prints = match &layout.tests {
        Tests::Counted => format!("print(len(tests))\n{each}"),
        Tests::Until(last) => each + &print_text(last),
        Tests::One => each,
    };
    format!("{}\ndef test() -> tuple:\n{test}\n\n\n{list}{prints}", body.count_of_tests)
}
