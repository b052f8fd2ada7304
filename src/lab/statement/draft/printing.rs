//! The Python around the draws: its header, its helpers, the loop over tests, and the prints.

use super::python::spelling::{indented, string};
use super::python::Body;
use super::{FEW_TESTS, HEADING, UNREAD};
use crate::statement::constraints::{Constraints, Doubt};
use crate::statement::examples::Examples;
use crate::statement::layout::{Layout, Piece, Row, Tests};
use crate::statement::page::Page;
use crate::statement::reading::sentences;
use crate::statement::rule::{Path, Rule};
use crate::support::text::{shortened, visible};

const ADVICE: &str = "\
# It should allow all that the page allows, and nothing else. Draw with `random`, from the whole of each range:
# the judge chooses the draws, sizes too. A failed `assert` skips the input.
# A line marked UNREAD is a limit that the code may not keep. Mend the code, and delete that line.
# Until then, verdicts end in a question mark.
# A line marked GUESS holds in every example, and is tried both ways. If the page settles it, keep one way.
";
const OF_A_FUNCTION: &str =
    " It has one argument a line, as Python writes values: a string needs `repr`.";
const OF_A_PROGRAM: &str = " It is the text that the solution reads on stdin.";
/// The functions that a draft defines if it calls them.
const HELPERS: [(&str, &str); 4] = [
    ("distinct", include_str!("helpers/distinct.py")),
    ("connect", include_str!("helpers/connect.py")),
    ("put", include_str!("helpers/put.py")),
    ("mark", include_str!("helpers/mark.py")),
];
const ADD_A_TEST: &str = "\
tests.append(test())
# A large test is the last.
if len(str(tests[-1])) > 1000:
    break";

/// Limits the number of tests, if the page does not or has an unread limit on a sum over them.
/// Returns whether it has done so.
pub fn keep_tests_few(layout: &Layout, constraints: &mut Constraints) -> bool {
    if layout.tests != Tests::Counted {
        return true;
    }
    let count = Path::of(0).value();
    let is_open = !constraints.is_bounded(&count) || constraints.mentions_unread("의합 총합");
    if is_open {
        constraints.assume([Rule::at_most(count, FEW_TESTS)]);
    }
    is_open
}

pub fn program(
    body: Body,
    constraints: &Constraints,
    examples: &Examples,
    layout: Option<&Layout>,
    has_few_tests: bool,
) -> String {
    let draws = body.draws.clone() + &unread(constraints.doubts());
    let code = match layout {
        None => format!("{draws}\n{}", arguments(&body, examples)),
        Some(layout) if layout.tests == Tests::One => format!("{draws}\n{}", pieces(layout, &body)),
        Some(layout) => tests(layout, &body, &draws, has_few_tests),
    };
    let called = HELPERS.iter().filter(|(name, _)| calls(&code, name));
    let helpers =
        called.fold(String::new(), |all, (_, source)| all + "\n" + definition(source) + "\n");
    let typing = if helpers.is_empty() { "" } else { "from typing import Any, Callable\n" };
    let kind = if layout.is_some() { OF_A_PROGRAM } else { OF_A_FUNCTION };
    format!("{HEADING}{kind}\n{ADVICE}from random import *\n{typing}\n{helpers}{code}")
}

/// For the user to finish.
pub fn without_layout(page: &Page, example: &str) -> String {
    let layout = "the layout of the input: none fits the examples, so the first one is printed";
    let limits = page.input_format.iter().chain(&page.limits).flat_map(|line| sentences(line));
    let unread = unread([layout].into_iter().chain(limits).map(Doubt::new));
    let prints: String = example.lines().map(print_text).collect();
    format!("{HEADING}{OF_A_PROGRAM}\n{ADVICE}from random import *\n\n{unread}\n{prints}")
}

fn print_text(line: &str) -> String {
    format!("print({})\n", string(line))
}

fn unread<'a>(doubts: impl IntoIterator<Item = Doubt<'a>>) -> String {
    let mut lines = String::new();
    for Doubt { text, leftovers } in doubts {
        lines += &format!("{UNREAD} {}\n", visible(text));
        if !leftovers.is_empty() {
            let words = visible(&shortened(&leftovers.join(" "), 60));
            lines += &format!("#   no pattern takes: {words}\n");
        }
    }
    lines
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
            Row::Counted => format!("len({line}), *{line}"),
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
fn tests(layout: &Layout, body: &Body, draws: &str, has_few_tests: bool) -> String {
    let (count, values) = match layout.tests {
        Tests::Counted => (body.arguments[0].clone(), &body.arguments[1..]),
        _ => (format!("randint(1, {FEW_TESTS})"), &body.arguments[..]),
    };
    let values = values.join(", ") + ",";
    let test = indented(&format!("{draws}return {values}"));
    let list = match has_few_tests {
        true => format!("tests = []\nfor _ in range({count}):\n{}\n", indented(ADD_A_TEST)),
        false => format!("tests = [test() for _ in range({count})]\n"),
    };
    let each = format!("for {values} in tests:\n{}\n", indented(&pieces(layout, body)));
    let prints = match &layout.tests {
        Tests::Counted => format!("print(len(tests))\n{each}"),
        Tests::Until(last) => each + &print_text(last),
        Tests::One | Tests::UntilTheEnd => each,
    };
    format!("{}\ndef test() -> tuple:\n{test}\n\n\n{list}{prints}", body.count_of_tests)
}
