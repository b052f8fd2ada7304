//! A program that is ready to be judged.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::shell;
use crate::files::{self, Result};
use crate::options::Candidate;
use crate::places::Places;
use crate::solvers;

#[derive(Clone)]
pub struct Program {
    pub words: Vec<String>,
}

impl Program {
    /// Builds or compiles what `candidate` means for `problem`.
    pub fn prepare(places: &Places, problem: &str, candidate: &Candidate) -> Result<Self> {
        let has_solver = solvers::main_file(places, problem).is_some();
        match candidate {
            Candidate::Command(command) => {
                // The command may wrap our solver. If that does not build, it may not.
                let _ = has_solver.then(|| solvers::build(places, &[problem]));
                Self::shell(command)
            }
            Candidate::Bundle => Ok(Self::binary(&solvers::compiled_bundle(places, problem)?)),
            Candidate::Solver => {
                Ok(Self::binary(&solvers::build(places, &[problem])?.join(problem)))
            }
        }
    }

    pub fn binary(path: &Path) -> Self {
        Self { words: vec![path.to_string_lossy().into()] }
    }

    pub fn shell(command: &str) -> Result<Self> {
        Ok(Self { words: shell::words(command)? })
    }

    /// As far as its command tells.
    pub fn is_python(&self) -> bool {
        let words = self.words.iter().flat_map(|word| word.split([' ', '\'', '"']));
        words.map(|word| files::name(word.as_ref())).any(|name| {
            name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py")
        })
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// The `--cmd` that this is, if it is one.
    pub fn shell_command(&self) -> Option<&str> {
        match &self.words[..] {
            [shell, _, command] if shell == "sh" => Some(command.trim_start_matches("exec ")),
            _ => None,
        }
    }

    /// Keeps the program for the script's later calls, one for each case.
    pub fn save(&self, places: &Places, problem: &str) -> Result<()> {
        files::write(&saved(places, problem), self.words.join("\0"))
    }

    pub fn load(places: &Places, problem: &str) -> Result<Self> {
        let text = files::read_text(&saved(places, problem))?;
        Ok(Self { words: text.split('\0').map(String::from).collect() })
    }
}

fn saved(places: &Places, problem: &str) -> PathBuf {
    places.scratch.join(format!("{problem}.program"))
}
