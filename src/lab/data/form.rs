//! How a program gets a case and gives its answer.

use super::signature::Signature;

/// A problem has the form that its site asks for. A program has that form, or else `Stdin`.
#[derive(Clone, Copy, Default)]
pub enum Form {
    #[default]
    Stdin,
    /// A `solution` function, as on Programmers. A signature lets `.in` cases serve as calls.
    Function { arity: usize, signature: Option<Signature> },
    /// Parking's four functions, which a script calls, as on SWEA.
    ParkingCalls,
}

/// In the order in which drivers tell their times.
pub const PARKING_FUNCTIONS: &[&str] = &["init", "enter", "pullout", "search"];

/// The depth of a parameter of a function that has no signature.
const UNKNOWN_DEPTH: i32 = -1;

impl Form {
    pub const fn function(signature: Signature) -> Self {
        Self::Function { arity: signature.parameters.len(), signature: Some(signature) }
    }

    pub fn is_stdin(self) -> bool {
        matches!(self, Self::Stdin)
    }

    pub fn has_args_cases(self) -> bool {
        matches!(self, Self::Function { signature: None, .. })
    }

    /// That of its stored inputs.
    pub fn extension(self) -> &'static str {
        if self.has_args_cases() {
            "args"
        } else {
            "in"
        }
    }

    pub fn signature(self) -> Option<Signature> {
        match self {
            Self::Function { signature, .. } => signature,
            _ => None,
        }
    }

    /// How many parameters `solution` has, or 0 if it is no function.
    pub fn arity(self) -> usize {
        match self {
            Self::Function { arity, .. } => arity,
            _ => 0,
        }
    }

    /// How many arrays deep each parameter of `solution` is.
    pub fn depths(self) -> Vec<i32> {
        let Self::Function { arity, signature } = self else { return Vec::new() };
        (0..arity)
            .map(|index| signature.map_or(UNKNOWN_DEPTH, |s| s.parameters[index].1.depth()))
            .collect()
    }

    /// The names that every file of this form holds.
    pub fn entries(self) -> &'static [&'static str] {
        match self {
            Self::Stdin => &[],
            Self::Function { .. } => &["solution"],
            Self::ParkingCalls => PARKING_FUNCTIONS,
        }
    }

    /// The form as hosts read it.
    pub fn words(self) -> String {
        let name = match self {
            Self::Stdin => "program",
            Self::Function { .. } => "function",
            Self::ParkingCalls => "user-code",
        };
        self.depths().iter().fold(name.into(), |words, depth| format!("{words} {depth}"))
    }
}
