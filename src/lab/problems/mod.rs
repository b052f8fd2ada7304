//! What the lab knows of a problem: a plain reference, generators of valid input, and its limits.
//!
//! A reference follows the statement to the letter and shares no logic with the solver. It refuses
//! what the statement rules out, so a generator that strays is caught at once.

mod format;
pub mod signature;

use self::signature::Signature;
use crate::files::Result;
use crate::search::draws::Draws;

/// Declares each module, and lists its `PROBLEM`.
macro_rules! problems {
    ($($module:ident,)*) => {
        $(pub mod $module;)*
        pub static PROBLEMS: &[Problem] = &[$($module::PROBLEM),*];
    };
}

problems! {
    emails,
    marbles,
    matching,
    parking,
    permutation,
    printer,
}

pub type Generator = fn(&mut Draws) -> String;
pub type Shape = (&'static str, Generator);

pub struct Problem {
    /// Its folder in `testdata`.
    pub name: &'static str,
    /// A few lines, for the top of a template.
    pub task: &'static str,
    pub interface: Interface,
    /// From an input to its output, or to the limit that it breaks.
    pub reference: fn(&str) -> Result<String>,
    /// Any valid input, of a size that grows with [`Draws::most`]. Ties and extremes are the rule.
    pub random: Generator,
    /// What `stress` uses instead, if some of its inputs are fit only for a test.
    pub stress: Option<Generator>,
    /// Inputs at the ends of the statement's ranges, aimed at slow algorithms and at overflow.
    pub shapes: &'static [Shape],
    pub slow_after: Seconds,
    /// Whether a case, given as its input and its answer, may be put to other people's programs.
    pub is_fair: fn(&str, &str) -> bool,
}

/// What the problem's site asks for. A stdin program will always do.
#[derive(Clone, Copy)]
pub enum Interface {
    Stdin,
    Function(Signature),
    UserCode,
}

/// What a full-size case may cost, beyond start-up, before it is marked `slow`. A slower
/// machine gets more.
pub struct Seconds {
    pub python: f64,
    pub others: f64,
}

impl Problem {
    /// A stdin problem with no shapes. Others are written as `Problem { .., ..Problem::new(..) }`.
    const fn new(
        name: &'static str,
        reference: fn(&str) -> Result<String>,
        random: Generator,
    ) -> Self {
        Self {
            name,
            task: "",
            interface: Interface::Stdin,
            reference,
            random,
            stress: None,
            shapes: &[],
            slow_after: Seconds { python: 3.0, others: 2.0 },
            is_fair: |_, _| true,
        }
    }

    pub fn signature(&self) -> Option<Signature> {
        match self.interface {
            Interface::Function(signature) => Some(signature),
            _ => None,
        }
    }

    pub fn shape(&self, name: &str) -> Result<Generator> {
        let wanted = name.strip_prefix("full-").unwrap_or(name);
        let found = self.shapes.iter().find(|shape| shape.0 == wanted);
        let known: Vec<_> = self.shapes.iter().map(|shape| shape.0).collect();
        Ok(found.ok_or(format!("no shape {name:?}; {} has: {}", self.name, known.join(" ")))?.1)
    }
}

pub fn find(name: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().find(|problem| problem.name == name)
}

#[cfg(test)]
mod tests {
    use super::{Draws, PROBLEMS};

    /// The shrinker replays arbitrary draws, so the references must accept what those give too.
    #[test]
    fn any_draws_give_an_input_within_the_limits() {
        for problem in PROBLEMS {
            let generator = problem.stress.unwrap_or(problem.random);
            for seed in 0..200 {
                let mut draws = Draws::seeded(seed).scaled(if seed % 10 == 0 { 16 } else { 1 });
                let input = generator(&mut draws);
                assert_eq!(generator(&mut draws.replay(draws.values.clone())), input);
                let shifted = draws.values[seed as usize % draws.values.len().max(1)..].into();
                for input in [input, generator(&mut draws.replay(shifted))] {
                    (problem.reference)(&input).unwrap();
                }
            }
        }
    }

    #[test]
    fn values_and_text_convert_into_each_other() {
        for problem in PROBLEMS {
            let Some(signature) = problem.signature() else { continue };
            let input = (problem.random)(&mut Draws::seeded(7));
            let output = (problem.reference)(&input).unwrap();
            let untidy = |text: &str| text.replace(' ', "\t ").replace('\n', " \r\n\r\n");
            let arguments = signature.arguments(&untidy(&input)).unwrap();
            assert_eq!(signature.input(&arguments).unwrap(), input);
            assert!(signature.arguments(&format!("{input}1 2 3")).is_err());
            let result = signature.result(&untidy(&output)).unwrap();
            assert_eq!(signature.output(&result).unwrap(), output);
        }
    }
}
