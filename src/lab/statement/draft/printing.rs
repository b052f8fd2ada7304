//! The Python around the draws: its header, its helpers, the loop over tests, and the prints.

use super::python::Body;
use super::{HEADING, UNREAD};
use crate::data::value::Value;
use crate::statement::examples::{Examples, Kind};
use crate::statement::layout::{Layout, Piece, Row, Tests};
use crate::statement::page::Page;
use crate::statement::reading::sentences;
use crate::statement::rule::{Expression, Limits, Path, Quantity, Rule};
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
    ("distinct(", include_str!("helpers/distinct.py")),
    ("connect(", include_str!("helpers/connect.py")),
    ("put(", include_str!("helpers/put.py")),
    ("mark(", include_str!("helpers/mark.py")),
];
/// How many tests an input has at most, where the page does not say.
const FEW_TESTS: i128 = 3;

/// Limits the number of tests, if the page does not or has an unread limit on a sum over them. Returns
/// whether it has done so.
pub fn keep_tests_few(layout: &Layout, limits: &mut Limits) -> bool {
    let count = Quantity::Value(Path::of(0));
    let is_open = !limits.is_bounded(&count)
        || limits.line_with("의합 총합", |line| line.is_unread).is_some();
    if layout.tests == Tests::Counted && is_open {
        limits
            .rules
            .push((Rule::AtMost(Expression::Of(count), Expression::Number(FEW_TESTS)), None));
    }
    layout.tests != Tests::Counted || is_open
}

pub fn program(
    body: Body,
    limits: &Limits,
    examples: &Examples,
    layout: Option<&Layout>,
    has_few_tests: bool,
) -> String {
    let unread = unread(limits.doubts());
    let code = match layout {
        None => format!("{}{unread}\n{}", body.draws, arguments(&body, examples)),
        Some(layout) if layout.tests == Tests::One => {
            format!("{}{unread}\n{}", body.draws, pieces(layout, &body))
        }
        Some(layout) => tests(layout, &body, &unread, has_few_tests),
    };
    let is_called = |call: &str| {
        code.lines().any(|line| {
            !line.trim_start().starts_with('#')
                && line
                    .split(|c: char| !c.is_alphanumeric() && !"_(".contains(c))
                    .any(|word| word.split_inclusive('(').any(|own| own == call))
        })
    };
    let helpers: String = HELPERS
        .iter()
        .filter(|(call, _)| is_called(call))
        .map(|(_, source)| format!("\n{}\n", definition(source)))
        .collect();
    let typing = if helpers.contains("Any") || helpers.contains("Callable") {
        "from typing import Any, Callable\n"
    } else {
        ""
    };
    let kind = if layout.is_some() { OF_A_PROGRAM } else { OF_A_FUNCTION };
    format!("{HEADING}{kind}\n{ADVICE}from random import *\n{typing}\n{helpers}{code}")
}

/// For the user to finish.
pub fn without_layout(page: &Page, example: &str) -> String {
    let limits = page.input_format.iter().chain(&page.limits).flat_map(|line| sentences(line));
    let unread = unread(
        ["the layout of the input: none fits the examples, so the first one is printed"]
            .into_iter()
            .chain(limits)
            .map(|line| (line, &[][..]))
            .collect(),
    );
    let prints: String =
        example.lines().map(|line| format!("print({})\n", Value::Text(line.into()))).collect();
    format!("{HEADING}{OF_A_PROGRAM}\n{ADVICE}from random import *\n\n{unread}\n{prints}")
}

fn unread(doubts: Vec<(&str, &[String])>) -> String {
    let lines = |(doubt, leftovers): &(&str, &[String])| match leftovers {
        [] => format!("{UNREAD} {}\n", visible(doubt)),
        _ => format!(
            "{UNREAD} {}\n#   no pattern takes: {}\n",
            visible(doubt),
            visible(&shortened(&leftovers.join(" "), 60))
        ),
    };
    doubts.iter().map(lines).collect()
}

/// A helper's file without its imports.
fn definition(source: &str) -> &str {
    source.find("def ").map_or(source, |start| &source[start..])
}

fn arguments(body: &Body, examples: &Examples) -> String {
    let print = |(path, name): (Path, &String)| match examples.kind(&path) {
        Kind::Text => format!("print(repr({name}))\n"),
        _ => format!("print({name})\n"),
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

fn tests(layout: &Layout, body: &Body, unread: &str, has_few_tests: bool) -> String {
    let indented =
        |text: &str| text.lines().map(|line| format!("    {line}\n")).collect::<String>();
    let is_counted = layout.tests == Tests::Counted;
    let values = body.arguments[usize::from(is_counted)..]
        .iter()
        .map(|name| format!("{name},"))
        .collect::<Vec<_>>()
        .join(" ");
    let count =
        if is_counted { body.arguments[0].clone() } else { format!("randint(1, {FEW_TESTS})") };
    let list = match has_few_tests {
        true => format!("tests = []\nfor _ in range({count}):\n    tests.append(test())\n    # A large test is the last.\n    if len(str(tests[-1])) > 1000:\n        break\n"),
        false => format!("tests = [test() for _ in range({count})]\n"),
    };
    let (first, last) = match &layout.tests {
        Tests::Counted => ("print(len(tests))\n".into(), String::new()),
        Tests::Until(line) => (String::new(), format!("print({})\n", Value::Text(line.clone()))),
        _ => (String::new(), String::new()),
    };
    let test = indented(&format!("{}{unread}return {values}", body.draws));
    format!(
        "{}\ndef test() -> tuple:\n{test}\n\n{list}{first}for {values} in tests:\n{}{last}",
        body.count_of_tests,
        indented(&pieces(layout, body))
    )
}
