//! From rules and examples to a generator.
//!
//! [`ranges`] gives each number its turn and its range, and [`guesses`] finds what the examples may
//! show by chance. [`python`] writes the draws, and [`printing`] the program around them.

mod guesses;
mod marks;
mod printing;
mod python;
mod ranges;
mod summary;

pub use self::marks::Marks;
use self::ranges::Ranges;
use super::constraints::Constraints;
use super::examples::Examples;
use super::layout::Layout;
use super::rule::Path;
use crate::data::prototype::Declared;

pub const HEADING: &str = "# Prints one input.";
/// Every draft has this doubt, until its user deletes it.
const STANDING_DOUBT: &str = "whatever else the page promises about the input";

pub struct Draft {
    pub python: String,
    /// The limits as they were understood, one a line.
    pub summary: Vec<String>,
    /// Each argument's name, and the type that its examples and its limits need.
    pub parameters: Vec<(String, Declared)>,
}

impl Draft {
    /// A function has no layout.
    pub(super) fn new(
        constraints: &Constraints,
        examples: &Examples,
        layout: Option<&Layout>,
    ) -> Self {
        let ranges =
            Ranges::solve(constraints, examples, layout.and_then(Layout::count_of_tests).as_ref());
        let guesses = guesses::find(constraints, examples);
        let body = python::write(constraints, &ranges, examples, &guesses, layout);
        let parameter = |(path, name): (Path, &String)| {
            let declared = Declared::of(examples.values(&path));
            let is_wide = ranges.need_64_bits(path.argument);
            (name.clone(), if is_wide { declared.widened() } else { declared })
        };
        let doubts = doubts(constraints, &ranges, examples);
        Self {
            python: printing::program(&body, &doubts, &ranges, examples, layout),
            summary: summary::lines(constraints, &ranges, examples),
            parameters: examples.arguments().zip(&body.arguments).map(parameter).collect(),
        }
    }

    /// It prints the example, and is for the user to finish.
    pub(super) fn without_layout(example: &str) -> Self {
        let layout = "the layout of the input: none fits the examples, so the first one is printed";
        let python = printing::copy(example, &[layout.into(), STANDING_DOUBT.into()]);
        Self { python, summary: Vec::new(), parameters: Vec::new() }
    }
}

/// What is likeliest to be wrong comes first, as a verdict shows only the first few.
fn doubts(constraints: &Constraints, ranges: &Ranges, examples: &Examples) -> Vec<String> {
    let invented = ranges.invented.iter().map(|(quantity, most)| {
        format!("the limit of {}, which is taken as {most}", examples.name(quantity))
    });
    let stated = constraints.assumptions.iter().chain(&constraints.unread).chain(&ranges.unkept);
    let mut doubts = Vec::new();
    for doubt in invented.chain(stated.cloned()).chain([STANDING_DOUBT.into()]) {
        if !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
    }
    doubts
}
