//! How a program gets a case and gives its answer.

use super::signature::Signature;
use crate::support::Result;

/// A problem has the form that its site asks for. A program has that form, or else `Stdin`.
#[derive(Clone, Copy, Default)]
pub enum Form {
    #[default]
    Stdin,
    /// A `solution` function, as on Programmers. A signature lets `.in` cases serve as calls.
    Function { arity: usize, signature: Option<Signature> },
    /// Several functions that a script calls, as on SWEA.
    UserCode(&'static dyn Api),
}

/// Between a problem's scripts and its drivers, which read a call a line and answer with a line.
pub trait Api: Sync {
    /// The names of the functions, in the order in which drivers tell their times.
    fn functions(&self) -> &'static [&'static str];
    /// The script's calls, and their true answers. `scores` is the case's `.out`.
    fn translate(&self, script: &str, scores: &str) -> Result<(String, String)>;
    /// The script with the true answers, to which User Code is held.
    fn true_script(&self, script: &str, scores: &str) -> Result<String>;
    /// Where the script makes the call of this index.
    fn place(&self, script: &str, index: usize) -> String;
    /// A call as source code would make it.
    fn show_call(&self, call: &str) -> String;
    fn show_answer(&self, call: &str, answer: &str) -> String;
}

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

    /// How many arrays deep each parameter of `solution` is, or -1 where that is not known.
    pub fn depths(self) -> Vec<i32> {
        let Self::Function { arity, signature } = self else { return Vec::new() };
        (0..arity).map(|place| signature.map_or(-1, |s| s.parameters[place].1.depth())).collect()
    }

    /// The names that every file of this form holds.
    pub fn entries(self) -> &'static [&'static str] {
        match self {
            Self::Stdin => &[],
            Self::Function { .. } => &["solution"],
            Self::UserCode(api) => api.functions(),
        }
    }

    /// The form as hosts read it.
    pub fn words(self) -> String {
        let name = match self {
            Self::Stdin => "program",
            Self::Function { .. } => "function",
            Self::UserCode(_) => "user-code",
        };
        self.depths().iter().fold(name.into(), |words, depth| format!("{words} {depth}"))
    }
}
