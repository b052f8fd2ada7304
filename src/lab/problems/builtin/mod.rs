//! Our six problems, whose references and generators are built into the lab.
//!
//! A reference follows the statement to the letter and shares no logic with the solver. It refuses
//! what the statement rules out, so a generator that strays is caught at once.

mod emails;
mod format;
mod marbles;
mod matching;
pub mod parking;
mod permutation;
mod printer;

use crate::data::draws::{Draws, Generate, Scale};
use crate::data::form::Form;
use crate::data::round::{Round, FULL_SHAPE};
use crate::support::Result;

pub static BUILTINS: [Builtin; 6] = [
    emails::PROBLEM,
    marbles::PROBLEM,
    matching::PROBLEM,
    parking::PROBLEM,
    permutation::PROBLEM,
    printer::PROBLEM,
];

/// A built-in reference.
pub type Solve = fn(&str) -> Result<String>;
pub type NamedGenerator = (&'static str, Generate);

pub struct Builtin {
    /// Its folder in `testdata`.
    pub name: &'static str,
    /// The whole task, with every limit and an example, for the top of a template.
    pub task: &'static str,
    pub form: Form,
    /// From an input to its output, or to the limit that it breaks.
    pub reference: Solve,
    /// Any valid input, of a size that grows with `Draws::most`. Ties and extremes are frequent.
    pub random: Generate,
    /// Inputs at the ends of the statement's ranges, aimed at slow algorithms and at overflow.
    pub shapes: &'static [NamedGenerator],
    /// The one of those that `full` stands for.
    pub full: &'static str,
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
    /// The generator of a round, and its draws.
    pub fn generator(&self, round: Round) -> (Generate, Draws) {
        let draws = Draws::seeded(round.seed);
        let shape =
            Some(round.shape.word()).filter(|&word| word != FULL_SHAPE).unwrap_or(self.full);
        match self.shapes.iter().find(|(name, _)| *name == shape) {
            Some(&(_, generator)) => (generator, draws),
            None => (self.random, draws.scaled(Scale::of_size(round.size))),
        }
    }

    /// A stdin problem with no shapes. Write others as `Builtin { .., ..Builtin::new(..) }`.
    const fn new(name: &'static str, reference: Solve, random: Generate) -> Self {
        Self {
            name,
            task: "",
            form: Form::Stdin,
            reference,
            random,
            shapes: &[],
            full: "random",
            allowance: Allowance::USUAL,
            is_fair: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::BUILTINS;
    use crate::data::draws::{Draws, Scale};
    use crate::data::value::Value;

    /// The shrinker replays arbitrary draws, so the references must accept what those give too.
    #[test]
    fn any_draws_give_an_input_within_the_limits() {
        for problem in &BUILTINS {
            let generator = problem.random;
            for seed in 0..200 {
                let mut draws = Draws::seeded(seed).scaled(match seed % 10 {
                    0 => Scale::Power(4),
                    1 | 2 => Scale::SmallValues,
                    _ => Scale::Power(0),
                });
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
    fn full_stands_for_one_of_the_shapes() {
        for problem in &BUILTINS {
            assert!(
                problem.shapes.iter().any(|(name, _)| *name == problem.full),
                "{}",
                problem.name
            );
        }
    }

    #[test]
    fn values_and_text_convert_into_each_other() {
        for problem in &BUILTINS {
            let Some(signature) = problem.form.signature() else { continue };
            let input = (problem.random)(&mut Draws::seeded(7));
            let output = (problem.reference)(&input).unwrap();
            let untidy = |text: &str| text.replace(' ', "\t ").replace('\n', " \r\n\r\n");
            let arguments = signature.arguments(&untidy(&input)).unwrap();
            assert_eq!(signature.input(&Value::parse_lines(&arguments).unwrap()).unwrap(), input);
            assert!(signature.arguments(&format!("{input}1 2 3")).is_err());
            let result = signature.result(&untidy(&output)).unwrap();
            assert_eq!(signature.output(&Value::parse(&result).unwrap()).unwrap(), output);
        }
    }
}
