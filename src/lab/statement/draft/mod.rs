//! From rules to a generator.
//!
//! 1. [`structure`] adds what the examples show for sure, and [`guesses`] what they may show by
//!    chance.
//! 2. [`ranges`] gives each number its turn and its range.
//! 3. [`python`] writes the draws, and [`printing`] the program around them.

mod accident;
mod fields;
mod guesses;
mod printing;
mod python;
mod ranges;
mod structure;
mod summary;
#[cfg(test)]
mod tests;

use self::guesses::Guess;
use self::ranges::Ranges;
use super::examples::Examples;
use super::layout::Layout;
use super::page::Page;
use super::reading::{self, Understanding};
use super::rule::Path;
use crate::data::prototype::Declared;
use crate::data::value::Value;

/// How a draft starts, and how its lines start that tell what it does not know and what it guesses.
pub const HEADING: &str = "# Prints one input.";
const UNREAD: &str = "# UNREAD:";
const GUESS: &str = "# GUESS:";
/// How many tests an input has at most, where the page does not say.
const FEW_TESTS: i128 = 3;

pub struct Draft {
    pub python: String,
    /// The limits as they were understood, one a line.
    pub summary: Vec<String>,
    pub guesses: Guesses,
    /// Each argument's name, and the type that its examples and its limits need.
    pub parameters: Vec<(String, Declared)>,
}

#[derive(Clone, Default)]
pub struct Guesses {
    all: Vec<Guess>,
    layout: Option<Layout>,
}

impl Draft {
    /// For a function. Each call has the same number of arguments.
    pub fn of_calls(page: &Page, calls: Vec<Vec<Value>>) -> Self {
        Self::new(page, reading::of_calls(page, calls))
    }

    /// For a stdin program. There is at least one input.
    pub fn of_inputs(page: &Page, inputs: &[String]) -> Self {
        match reading::of_inputs(page, inputs) {
            Some(understanding) => Self::new(page, understanding),
            None => Self {
                python: printing::without_layout(page, &inputs[0]),
                summary: Vec::new(),
                guesses: Guesses::default(),
                parameters: Vec::new(),
            },
        }
    }

    fn new(
        page: &Page,
        Understanding { examples, mut constraints, layout }: Understanding,
    ) -> Self {
        if !page.has_limits() {
            constraints.doubt("the statement's limits, as only its examples were given".into());
        }
        let has_few_tests = layout
            .as_ref()
            .is_some_and(|layout| printing::keep_tests_few(layout, &mut constraints));
        structure::complete(&mut constraints, &examples);
        let guesses = guesses::find(&mut constraints, &examples);
        structure::leave_room(&mut constraints, &examples);
        let ranges = Ranges::solve(&mut constraints, &examples);
        let body = python::write(&constraints, &ranges, &examples, &guesses, layout.as_ref());
        let parameter = |(path, name): (Path, &String)| {
            let declared = Declared::of(examples.values(&path));
            (
                name.clone(),
                if ranges.need_64_bits(path.argument) { declared.widened() } else { declared },
            )
        };
        let parameters = examples.arguments().zip(&body.arguments).map(parameter).collect();
        let python =
            printing::program(body, &constraints, &examples, layout.as_ref(), has_few_tests);
        Self {
            summary: summary::lines(&constraints, &ranges, &examples, &guesses),
            python,
            parameters,
            guesses: Guesses { all: guesses, layout },
        }
    }
}

impl Guesses {
    pub const NONE: Self = Self { all: Vec::new(), layout: None };

    /// Without those whose lines the user has deleted from the generator.
    pub fn still_in(mut self, generator: &str) -> Self {
        let lines = marked_lines(generator, GUESS);
        self.all.retain(|guess| lines.contains(&guess.comment()));
        self
    }

    /// The guesses that an input does not keep. That of a function is JSON, one argument a line.
    pub fn broken_by(&self, input: &str) -> Vec<&Guess> {
        let calls = match &self.layout {
            _ if self.all.is_empty() => None,
            Some(layout) => layout.calls(&[input.into()]),
            None => Value::parse_lines(input).ok().map(|call| vec![call]),
        };
        let Some(examples) = calls.map(|calls| Examples::new(&[], calls)) else {
            return Vec::new();
        };
        self.all.iter().filter(|guess| !examples.keep_all(&guess.rules)).collect()
    }
}

/// What a generator says that it does not know.
pub fn unread_lines(generator: &str) -> Vec<String> {
    marked_lines(generator, UNREAD)
}

pub fn has_guesses(generator: &str) -> bool {
    !marked_lines(generator, GUESS).is_empty()
}

fn marked_lines(generator: &str, mark: &str) -> Vec<String> {
    let marked = generator.lines().filter_map(|line| line.trim_start().strip_prefix(mark));
    marked.map(|line| line.trim().into()).collect()
}
