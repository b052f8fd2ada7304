//! The rules as Python's draws, in the page's own names.
//!
//! Text from the page goes only into comments and string literals, with its control characters
//! escaped.

mod changes;
mod numbers;
pub mod spelling;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use super::accident::Accident;
use super::guesses::Guess;
use super::ranges::{scope, Ranges};
use super::{FEW_TESTS, GUESS};
use crate::statement::constraints::Constraints;
use crate::statement::examples::{letter, Examples};
use crate::statement::layout::{Layout, Tests};
use crate::statement::rule::{Path, Quantity, Rule};
use crate::support::text::visible;

/// Python's keywords, and the names that a draft uses.
const RESERVED: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield Any Callable choice choices connect distinct int isinstance len \
    list mark max min print put randint randrange range repr round sample set shuffle sorted str \
    test tests tuple uniform zip _ i j row";
const BOTH_WAYS: &str = "choice([True, False])";

/// The Python that draws one call.
#[derive(Default)]
pub struct Body {
    /// What draws the number of tests, if an input starts with that.
    pub count_of_tests: String,
    pub draws: String,
    /// The variable of each argument.
    pub arguments: Vec<String>,
}

struct Writer<'a> {
    constraints: &'a Constraints,
    ranges: &'a Ranges,
    examples: &'a Examples,
    guesses: &'a [Guess],
    is_stdin: bool,
    /// What stands for each quantity that has been drawn: a variable, or a formula.
    terms: BTreeMap<Quantity, String>,
    taken: BTreeSet<String>,
    /// The sentences that a comment has shown.
    shown: BTreeSet<usize>,
    body: Body,
}

pub fn write(
    constraints: &Constraints,
    ranges: &Ranges,
    examples: &Examples,
    guesses: &[Guess],
    layout: Option<&Layout>,
) -> Body {
    let mut writer = Writer {
        constraints,
        ranges,
        examples,
        guesses,
        is_stdin: layout.is_some(),
        terms: BTreeMap::new(),
        taken: RESERVED.split_whitespace().map(String::from).collect(),
        shown: BTreeSet::new(),
        body: Body::default(),
    };
    for (index, name) in examples.names.iter().enumerate() {
        let variable = writer.variable(name, index);
        writer.body.arguments.push(variable);
    }
    let counts_tests = layout.is_some_and(|layout| layout.tests == Tests::Counted);
    for quantity in ranges.order.iter().filter(|quantity| scope(constraints, quantity).is_none()) {
        match counts_tests && *quantity == Path::of(0).value() {
            true => writer.write_count_of_tests(quantity),
            false => writer.write_number(quantity),
        }
    }
    for condition in writer.conditions(None) {
        writer.line(format!("assert {condition}"));
    }
    examples.arguments().for_each(|path| writer.write_argument(&path));
    writer.body
}

impl<'a> Writer<'a> {
    fn line(&mut self, line: String) {
        self.body.draws += &(line + "\n");
    }

    /// A new variable that is called `wish` if Python allows that.
    fn variable(&mut self, wish: &str, index: usize) -> String {
        let is_identifier = wish.starts_with(|c: char| c.is_ascii_alphabetic())
            && wish.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let mut name = if is_identifier { wish.into() } else { letter(index) };
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        name
    }

    /// The variable of the argument in which the path lies.
    fn argument(&self, path: &Path) -> String {
        self.body.arguments[path.argument].clone()
    }

    /// A new variable for something about the argument, as in `rows_width`.
    fn variable_for(&mut self, path: &Path, role: &str) -> String {
        self.variable(&format!("{}_{role}", self.argument(path)), 0)
    }

    /// Shows the sentences whose rules fit, unless they have been shown.
    fn comment(&mut self, fits: impl Fn(&Rule) -> bool) {
        let fitting = self.constraints.rules.iter().filter(|(rule, _)| fits(rule));
        for index in fitting.filter_map(|(_, sentence)| *sentence) {
            let sentence = &self.constraints.sentences[index];
            // An unread one is shown with the doubts.
            let text = (!sentence.is_unread).then_some(&sentence.text);
            if self.shown.insert(index) {
                text.into_iter()
                    .chain(&sentence.notes)
                    .for_each(|text| self.line(format!("# {}", visible(text))));
            }
        }
    }

    /// The guess that fits, once its comment is written.
    fn guess(&mut self, fits: impl Fn(&Accident) -> bool) -> Option<&'a Accident> {
        let guess = self.guesses.iter().find(|guess| fits(&guess.accident))?;
        self.line(format!("{GUESS} {}", guess.comment()));
        Some(&guess.accident)
    }

    /// Whether the accident is guessed. If so, its comment is written.
    fn guesses(&mut self, wanted: Accident) -> bool {
        self.guess(|accident| *accident == wanted).is_some()
    }

    /// It is drawn outside the tests, so it cannot depend on a number that is drawn before it.
    fn write_count_of_tests(&mut self, count: &Quantity) {
        let is_first = self.body.draws.is_empty();
        self.write_number(count);
        self.body.count_of_tests = match is_first {
            true => std::mem::take(&mut self.body.draws) + "\n",
            false => format!("{} = randint(1, {FEW_TESTS})\n\n", self.argument(count.path())),
        };
    }

    fn write_argument(&mut self, path: &Path) {
        let last_argument = |rule: &Rule| rule.paths().iter().map(|path| path.argument).max();
        self.comment(|rule| last_argument(rule) == Some(path.argument));
        let (name, value) = (self.argument(path), self.value(path));
        if value != name {
            self.line(format!("{name} = {value}"));
        }
        self.write_stated_changes(path);
        self.write_guessed_changes(path);
    }
}
