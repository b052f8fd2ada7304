//! The lab's side of the judge. `run_tests.sh` runs and diffs every program, so that verdicts,
//! limits and cleaning up are the same everywhere. The lab asks on descriptor 3 and hears on stdin.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::Result;

/// What the judge made of one run.
pub struct Outcome {
    pub verdict: String,
    pub status: u8,
    /// The time limit that it ran under.
    pub seconds: f64,
}

impl Outcome {
    /// Reads the script's `VERDICT STATUS`.
    pub fn parse(line: &str, seconds: f64) -> Result<Self> {
        let (verdict, status) = line.trim_end().split_once(' ').ok_or("the judge has stopped")?;
        Ok(Self { verdict: verdict.into(), status: status.parse()?, seconds })
    }

    pub fn passed(&self) -> bool {
        self.verdict == "AC"
    }
}

pub struct Judge(File);

impl Judge {
    pub fn connect() -> Result<Self> {
        Ok(Self(File::options().write(true).open("/dev/fd/3")?))
    }

    /// Judges a shell command on the case `stem.in`.
    pub fn run(&mut self, stem: &Path, seconds: f64, command: &str) -> Result<Outcome> {
        self.0.write_all(format!("{}\0{seconds:.3}\0{command}\0", stem.display()).as_bytes())?;
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        Outcome::parse(&line, seconds)
    }
}

/// Words as a command for `sh` to run.
pub fn command(words: &[&str]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// Words as a command for a person to read and paste, in which control bytes are escaped.
pub fn shown_command(words: &[&str]) -> String {
    let show = |word: &&str| match word.contains(char::is_control) {
        true => format!("$'{}'", word.as_bytes().escape_ascii()),
        false => quote(word),
    };
    words.iter().map(show).collect::<Vec<_>>().join(" ")
}

fn quote(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
