//! A folder read as a problem, its cases, and the built-in problems.
//!
//! A built-in reference follows the statement to the letter and shares no logic with the solver. It
//! refuses what the statement rules out, so a generator that strays is caught at once.
//!
//! # Adding a built-in problem
//!
//! Add the line `sum,` to the list below, put its cases into `testdata/sum` and its solver into
//! `src/bin/sum.rs`, and write its reference and its generator in `sum.rs` beside this file:
//!
//! ```ignore
//! pub const PROBLEM: super::Problem = super::Problem::new(
//!     "sum",
//!     |input| Ok(format!("{}\n", input.split_whitespace().flat_map(str::parse::<u32>).sum::<u32>())),
//!     |draws| format!("{} {}\n", draws.leaning(0..=1000), draws.leaning(0..=1000)),
//! );
//! ```
//!
//! That gives it `stress` and `gen`. For full-size cases and `bench`, it also needs `shapes`.

pub mod address;
pub mod builtin;
pub mod cases;
mod format;
pub mod problem;
pub mod settings;

use self::builtin::Builtin;

/// The name by which users' modules have always known [`Builtin`].
#[allow(dead_code)]
type Problem = Builtin;

/// Declares each module, and lists its `PROBLEM`.
macro_rules! problems {
    ($($module:ident,)*) => {
        $(mod $module;)*
        pub static BUILTINS: &[Builtin] = &[$($module::PROBLEM),*];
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

#[cfg(test)]
mod tests {
    use super::BUILTINS;
    use crate::data::draws::{Draws, Size};
    use crate::data::value::Value;

    /// The shrinker replays arbitrary draws, so the references must accept what those give too.
    #[test]
    fn any_draws_give_an_input_within_the_limits() {
        for problem in BUILTINS {
            let generator = problem.stress.unwrap_or(problem.random);
            for seed in 0..200 {
                let mut draws = Draws::seeded(seed).sized(match seed % 10 {
                    0 => Size::Power(4),
                    1 | 2 => Size::SmallValues,
                    _ => Size::Power(0),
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
    fn values_and_text_convert_into_each_other() {
        for problem in BUILTINS {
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
