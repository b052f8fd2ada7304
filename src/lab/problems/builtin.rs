//! What is written in Rust about a built-in problem.

use crate::data::draws::Generator;
use crate::data::form::Form;
use crate::support::Result;

pub type Reference = fn(&str) -> Result<String>;
pub type Shape = (&'static str, Generator);

pub struct Builtin {
    /// Its folder in `testdata`.
    pub name: &'static str,
    /// Whether it is one of the project's own problems, and not one that a user has added.
    pub is_ours: bool,
    /// The whole task, with every limit and an example, for the top of a template.
    pub task: &'static str,
    pub form: Form,
    /// From an input to its output, or to the limit that it breaks.
    pub reference: Reference,
    /// Any valid input, of a size that grows with `Draws::most`. Ties and extremes are frequent.
    pub random: Generator,
    /// What `stress` uses instead, if some of its inputs are fit only for a test.
    pub stress: Option<Generator>,
    /// Inputs at the ends of the statement's ranges, aimed at slow algorithms and at overflow.
    pub shapes: &'static [Shape],
    pub allowance: Allowance,
    /// Whether a case, given as its input and its answer, suits other people's stdin programs.
    pub is_fair: Option<fn(&str, &str) -> bool>,
}

/// The seconds that a full-size case may cost, beyond start-up, before it is marked `slow`.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub python: f64,
    pub others: f64,
}

impl Allowance {
    pub const USUAL: Self = Self { python: 3.0, others: 2.0 };
}

impl Builtin {
    /// A stdin problem with no shapes. Write others as `Builtin { .., ..Builtin::new(..) }`.
    pub(super) const fn new(name: &'static str, reference: Reference, random: Generator) -> Self {
        Self {
            name,
            is_ours: false,
            task: "",
            form: Form::Stdin,
            reference,
            random,
            stress: None,
            shapes: &[],
            allowance: Allowance::USUAL,
            is_fair: None,
        }
    }

    pub(super) const fn ours(name: &'static str, reference: Reference, random: Generator) -> Self {
        Self { is_ours: true, ..Self::new(name, reference, random) }
    }
}
