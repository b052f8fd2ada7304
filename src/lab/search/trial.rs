//! One input, and what the reference makes of it.

use crate::data::round::Round;
use crate::problems::cases::Case;
use crate::problems::counterexample::LastCounterexample;
use crate::problems::inputs::Inputs;
use crate::problems::problem::Problem;
use crate::support::files::Temporary;
use crate::support::text::shortened;
use crate::support::Result;

/// What the reference makes of an input.
#[derive(PartialEq)]
pub enum Expected {
    Answered(String),
    /// There is no reference.
    Unknown,
    /// The input is too much for its time, its memory or its stack.
    Slow,
    /// With the cause.
    Crashed(String),
    /// With the limit of the statement that the input breaks.
    Invalid(String),
}

/// An input as a case, which has an answer file if the reference has answered.
pub struct Trial {
    pub input: String,
    pub expected: Expected,
    pub case: Case,
    pub(super) _files: [Temporary; 2],
}

impl Expected {
    /// That of a built-in reference, which refuses what breaks a limit.
    pub(super) fn of_builtin(answer: Result<String>) -> Self {
        match answer {
            Ok(answer) => Self::Answered(answer),
            Err(rule) => Self::Invalid(format!("it is outside the statement's limits: {rule}")),
        }
    }
}

impl Trial {
    pub fn answer(&self) -> Option<&str> {
        match &self.expected {
            Expected::Answered(answer) => Some(answer),
            _ => None,
        }
    }

    /// Makes it the problem's last counterexample, and returns that case.
    pub fn keep(&self, problem: &Problem, inputs: &Inputs) -> Result<Case> {
        let last = LastCounterexample {
            input: self.input.clone(),
            maker: inputs.fingerprint(),
            is_doubtful: inputs.is_doubtful(),
        };
        problem.keep_counterexample(&last, self.answer())
    }

    /// Whether the input is invalid, or the reference crashes on it.
    pub fn is_refused(&self) -> bool {
        matches!(self.expected, Expected::Crashed(_) | Expected::Invalid(_))
    }

    /// The input of the round and why it is refused, if it is.
    pub fn refusal(&self, round: Round) -> Option<String> {
        let (Expected::Crashed(cause) | Expected::Invalid(cause)) = &self.expected else {
            return None;
        };
        let input = shortened(&self.input, 2000);
        let (size, seed) = (round.size_word(), round.seed);
        Some(format!("at size {size}, seed {seed} gives this input:\n{input}{cause}"))
    }
}
