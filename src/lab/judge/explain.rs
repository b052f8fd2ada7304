//! A failed case in a few lines: the input, what went wrong, and what the program said.

use super::process::Ending;
use super::{difference, prints, Judge, Trial, Verdict};
use crate::cases::Case;
use crate::files::{self, Result};
use crate::text::{shown_path, visible};

const INPUT_LINES: usize = 30;
const INPUT_BYTES: usize = 1500;

/// Whether the reader has seen the input already.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Yes,
    No,
}

impl Judge<'_> {
    pub fn explain(self, case: &Case, trial: &Trial, shown: Shown) -> Result<Vec<String>> {
        let mut lines = if shown == Shown::No { input(case)? } else { Vec::new() };
        match trial.fault {
            None => {
                lines.extend(difference::in_text(&trial.expected, &trial.got, ["expected", "got"]))
            }
            Some(Verdict::WrongAnswer) if case.refusal().is_none() => {}
            Some(Verdict::WrongAnswer) => lines.push("expected a refusal, got status 0".into()),
            Some(_) => lines.push(self.ending(trial.run.ending)),
        }
        let said = prints::excerpt(&trial.run.prints.text());
        lines.extend(said.iter().map(|line| format!("stderr: {line}")));
        Ok(lines)
    }

    fn ending(self, ending: Ending) -> String {
        match ending {
            Ending::Status(status) => format!("exit status {status}"),
            Ending::Signal(number) => format!("killed by {}", signal_name(number)),
            Ending::OutOfTime => format!("still running after {} s", self.limits.seconds),
            Ending::OutOfMemory => format!("took more than {} MB", self.limits.megabytes),
            Ending::TooMuchOutput => "wrote more than 16 MiB".into(),
        }
    }
}

/// The input if it is short, and else its path.
fn input(case: &Case) -> Result<Vec<String>> {
    let text = files::read_text(&case.input)?;
    if text.len() > INPUT_BYTES || text.lines().count() > INPUT_LINES || text.trim().is_empty() {
        return Ok(vec![format!("input: {}", shown_path(&case.input))]);
    }
    let label = |number| if number == 0 { "input:" } else { "" };
    Ok(text.lines().zip(0..).map(|(line, n)| format!("{:7}{}", label(n), visible(line))).collect())
}

fn signal_name(number: i32) -> String {
    let names = match cfg!(target_os = "linux") {
        true => "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM",
        false => "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM",
    };
    let (name, meaning) = match names.split(' ').nth((number as usize).wrapping_sub(1)) {
        Some(name @ ("SEGV" | "BUS")) => (name, ": a bad index or pointer, or a stack overflow"),
        Some(name @ "ABRT") => (name, ": a failed assertion or an uncaught exception"),
        Some(name @ "FPE") => (name, ": a division by zero"),
        Some(name) => (name, ""),
        None if number == 24 => ("XCPU", ""),
        None if number == 25 => ("XFSZ", ""),
        None => return format!("signal {number}"),
    };
    format!("signal SIG{name}{meaning}")
}
