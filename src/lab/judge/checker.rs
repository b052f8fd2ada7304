//! A problem's `check.*`, which is called as in testlib: on the input, the output and the answer.
//!
//! It is itself checked. It must accept each expected answer, and refuse a wrong one, both
//! one that is well formed and one that is not.

use std::path::Path;

use crate::data::wrong_answers::wrong_answers;
use crate::languages::{self, Host};
use crate::process::stderr::excerpt;
use crate::process::{Exit, Limits, Run};
use crate::support::files::{self, Temporary};
use crate::support::text::{shortened, shown_path};
use crate::support::Result;

/// A value, so that it can stand for a function's result too.
const NO_ANSWER: &[u8] = b"\"this is no answer\"\n";
pub const REFUSES_THE_EXPECTED: &str = "refuses the expected answer";
const INPUT_CHARACTERS: usize = 1000;

pub struct Checker {
    host: Host,
    name: String,
    /// Whether it has been given wrong answers, and has not passed them all.
    is_probed: bool,
    /// In bytes, of an input that has no answer.
    too_large: u64,
}

impl Checker {
    pub fn build(file: &Path) -> Result<Self> {
        let host = Host::new(languages::build_helper(file)?);
        Ok(Self { host, name: shown_path(file), is_probed: false, too_large: u64::MAX })
    }

    /// What it printed, if it refuses `got`. Where no answer is known, `got` stands for that too.
    pub fn objection(
        &mut self,
        input: &Path,
        expected: Option<&[u8]>,
        got: &[u8],
    ) -> Result<Option<String>> {
        let objection = match expected {
            Some(expected) => self.check(input, expected, got),
            None => self.check_alone(input, got),
        };
        objection.map_err(|fault| {
            let input = shortened(&files::read_text(input).unwrap_or_default(), INPUT_CHARACTERS);
            format!("{fault}\nthe input was:\n{}", input.trim_end()).into()
        })
    }

    fn check(&mut self, input: &Path, expected: &[u8], got: &[u8]) -> Result<Option<String>> {
        if let Some(said) = self.decide(input, expected, expected)? {
            let said = excerpt(&said).iter().fold(String::new(), |text, line| text + "\n" + line);
            return Err(self.fault(&format!("{REFUSES_THE_EXPECTED} {}{said}", shown(expected))));
        }
        if !self.is_probed {
            self.probe(input, expected)?;
        }
        if got == expected {
            return Ok(None);
        }
        self.decide(input, expected, got)
    }

    /// An input may be too large for the checker, as it was for the reference.
    fn check_alone(&mut self, input: &Path, got: &[u8]) -> Result<Option<String>> {
        if files::size(input) >= self.too_large {
            return Ok(None);
        }
        let run = self.run(input, got, got)?;
        if run.exit == Exit::OutOfTime {
            self.too_large = files::size(input) / 2;
            return Ok(None);
        }
        self.decision(run, got)
    }

    /// Refuses a checker that accepts nonsense, or that objects to no well-formed change of the
    /// answer. Some of those may be right too, and others may crash it, so one objection is enough.
    fn probe(&mut self, input: &Path, expected: &[u8]) -> Result<()> {
        if self.run(input, expected, NO_ANSWER)?.exit == Exit::Status(0) {
            let wrong = shown(NO_ANSWER);
            return Err(self.fault(&format!("accepts even {wrong}; if it is none, rename it")));
        }
        let mut accepted = None;
        for wrong in wrong_answers(&String::from_utf8_lossy(expected)) {
            self.is_probed = true;
            let run = self.run(input, expected, wrong.as_bytes())?;
            if is_objection(&run) {
                return Ok(());
            } else if run.exit == Exit::Status(0) {
                accepted = Some(shown(wrong.as_bytes()));
            }
        }
        let Some(wrong) = accepted else { return Ok(()) };
        Err(self.fault(&format!(
            "accepts even {wrong} for {}; to refuse, it must exit with status 1 or 2",
            shown(expected)
        )))
    }

    fn decide(&mut self, input: &Path, expected: &[u8], got: &[u8]) -> Result<Option<String>> {
        let run = self.run(input, expected, got)?;
        self.decision(run, got)
    }

    fn decision(&self, run: Run, got: &[u8]) -> Result<Option<String>> {
        if is_objection(&run) {
            let said = format!("{}\n{}", String::from_utf8_lossy(&run.output), run.stderr.text());
            return Ok(Some(self.host.program.with_own_names(&said)));
        }
        match self.host.output_of(run, Limits::default()) {
            Ok(_) => Ok(None),
            Err(cause) => Err(self.fault(&format!("failed on the output {}: {cause}", shown(got)))),
        }
    }

    fn run(&mut self, input: &Path, expected: &[u8], got: &[u8]) -> Result<Run> {
        // A copy, so that it cannot change a stored input.
        let input = Temporary::new(files::read(input)?)?;
        let files = [input, Temporary::new(got)?, Temporary::new(expected)?];
        let paths: Vec<_> = files.iter().map(|file| file.0.display().to_string()).collect();
        self.host.run_and_confirm_crash("/dev/null".as_ref(), &paths, Limits::default())
    }

    fn fault(&self, what: &str) -> crate::support::Error {
        format!("the checker {} {what}", self.name).into()
    }
}

/// An uncaught exception gives status 1 too, and is none.
fn is_objection(run: &Run) -> bool {
    matches!(run.exit, Exit::Status(1 | 2)) && !run.stderr.has_crashed()
}

fn shown(answer: &[u8]) -> String {
    format!("`{}`", shortened(String::from_utf8_lossy(answer).trim_end(), 80).replace('\n', " / "))
}
