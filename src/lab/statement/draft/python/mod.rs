//! The rules as Python's draws, in the page's own names.
//!
//! Text from the page goes only into comments and string literals, with its control characters
//! escaped.

mod numbers;
pub mod spelling;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use super::guesses::Guess;
use super::marks::GUESS;
use super::ranges::Ranges;
use crate::statement::constraints::Constraints;
use crate::statement::examples::{letter, Examples};
use crate::statement::layout::Layout;
use crate::statement::rule::{Path, Property, Quantity, Rule};
use crate::support::text::visible;

/// Python's keywords, and the names that a draft uses.
const RESERVED: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield Any Callable choice choices distinct int len \
    list max min print randint randrange range repr round sample set shuffle sorted str \
    test tests tree tuple uniform zip _ i j row";
/// The first way is the one that a counterexample shrinks to.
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
    shown: BTreeSet<&'a str>,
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
    // The number of tests is drawn outside them, so it cannot depend on their numbers.
    let count = layout.and_then(Layout::count_of_tests);
    if let Some(count) = &count {
        writer.write_count_of_tests(count);
    }
    for quantity in ranges.order.iter().filter(|own| ranges.of[own].scope.is_none()) {
        if Some(quantity) != count.as_ref() {
            writer.write_number(quantity);
        }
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
        let fitting = self.constraints.limits.iter().filter(|limit| fits(&limit.rule));
        for sentence in fitting.filter_map(|limit| limit.sentence.as_deref()) {
            if self.shown.insert(sentence) {
                self.line(format!("# {}", visible(sentence)));
            }
        }
    }

    /// Whether that is guessed. If so, its comment is written.
    fn guesses(&mut self, guess: Guess) -> bool {
        let is_guessed = self.guesses.contains(&guess);
        if is_guessed {
            self.line(format!("{GUESS} {}", visible(&guess.in_words(self.examples))));
        }
        is_guessed
    }

    fn write_count_of_tests(&mut self, count: &Quantity) {
        self.write_number(count);
        self.body.count_of_tests = std::mem::take(&mut self.body.draws) + "\n";
    }

    fn write_argument(&mut self, path: &Path) {
        let last_argument = |rule: &Rule| rule.paths().iter().map(|path| path.argument).max();
        self.comment(|rule| last_argument(rule) == Some(path.argument));
        let (name, value) = (self.argument(path), self.value(path));
        if value != name {
            self.line(format!("{name} = {value}"));
        }
        if self.constraints.has(path, &Property::Sorted) {
            self.line(format!("{name}.sort()"));
        } else if self.guesses(Guess::Sorted(path.clone())) {
            self.line(format!("if {BOTH_WAYS}:\n    {name}.sort()"));
        }
    }
}
