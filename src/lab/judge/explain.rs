//! A failed case in a few lines: the input, what went wrong, and what the program said.

use super::process::Ending;
use super::{difference, function, prints, user_code, Form, Judge, Limits, Trial, Verdict};
use crate::cases::Case;
use crate::files::{self, Result};
use crate::text::{shown_path, visible};

const INPUT_LINES: usize = 30;
const INPUT_BYTES: usize = 1500;
/// A small script takes no time, so a second of it tells which call hangs.
const SMALL_SCRIPT: u64 = 64 * 1024;

impl Judge<'_> {
    /// The input if it is short, and else its path.
    pub fn show_input(self, case: &Case) -> Result<Vec<String>> {
        if self.program.form == Form::Function {
            return Ok(vec![function::call(case)?]);
        }
        let text = files::read_text(&case.input)?;
        if text.len() > INPUT_BYTES || text.lines().count() > INPUT_LINES || text.trim().is_empty()
        {
            return Ok(vec![format!("input: {}", shown_path(&case.input))]);
        }
        let label = |number| if number == 0 { "input:" } else { "" };
        Ok(text
            .lines()
            .zip(0..)
            .map(|(line, n)| format!("{:7}{}", label(n), visible(line)))
            .collect())
    }

    /// What went wrong, and what the program said.
    pub fn explain(self, case: &Case, trial: &Trial) -> Result<Vec<String>> {
        let mut lines = match trial.fault {
            None => self.difference(case, trial, ["expected", "got"])?,
            Some(Verdict::WrongAnswer) if case.refusal().is_none() => Vec::new(),
            Some(Verdict::WrongAnswer) => vec!["expected a refusal, got status 0".into()],
            Some(verdict) => self.bad_end(case, trial, verdict)?,
        };
        let mut said = trial.run.prints.text();
        if let Some(source) = &self.program.source {
            said = source.restore(&self.program.folder, &said);
        }
        let label = if self.program.form == Form::Stdin { "stderr" } else { "printed" };
        lines.extend(prints::excerpt(&said).iter().map(|line| format!("{label}: {line}")));
        Ok(lines)
    }

    /// How the two answers differ. `sides` is what they are called.
    pub fn difference(self, case: &Case, trial: &Trial, sides: [&str; 2]) -> Result<Vec<String>> {
        let Trial { expected, got, .. } = trial;
        match self.program.form {
            Form::Stdin => Ok(difference::in_text(expected, got, sides)),
            Form::Function => Ok(function::difference(expected, got, sides)),
            Form::UserCode => user_code::difference(case, expected, got),
        }
    }

    fn bad_end(self, case: &Case, trial: &Trial, verdict: Verdict) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        if self.program.form == Form::Function {
            lines.push(format!("expected {}", function::shown(&trial.expected)));
        } else if self.program.form == Form::UserCode {
            let hangs =
                verdict == Verdict::TimeLimit && trial.input.metadata()?.len() < SMALL_SCRIPT;
            let seconds = if hangs { self.limits.seconds.min(1.0) } else { self.limits.seconds };
            if hangs || verdict == Verdict::RuntimeError {
                let judge = Judge { limits: Limits { seconds, ..self.limits }, ..self };
                let answers = judge.traced(&trial.input)?.output;
                lines.extend(user_code::difference(case, &trial.expected, &answers)?);
            }
        }
        lines.push(self.ending(trial.run.ending));
        if let Ending::Signal(_) = trial.run.ending {
            lines.extend(self.locate(&trial.input)?);
        }
        Ok(lines)
    }

    fn ending(self, ending: Ending) -> String {
        match ending {
            Ending::Status(0) => "the program exited before the call returned".into(),
            Ending::Status(status) => format!("exit status {status}"),
            Ending::Signal(number) => format!("killed by {}", signal_name(number)),
            Ending::OutOfTime => format!("still running after {} s", self.limits.seconds),
            Ending::OutOfMemory => format!("took more than {} MB", self.limits.megabytes),
            Ending::TooMuchOutput => "wrote more than 16 MiB".into(),
        }
    }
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
