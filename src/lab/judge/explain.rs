//! A failed case in a few lines: the input, what went wrong, and what the program printed.

use super::{function, text, user_code, Judge, Notation, Outcome, Verdict};
use crate::problems::cases::Case;
use crate::process::{prints, Exit, Limits};
use crate::support::text::{shown_path, visible};
use crate::support::{files, Result};

const INPUT_LINES: usize = 30;
const INPUT_BYTES: usize = 1500;
/// A script under this size takes no time, so one second of it shows which call hangs.
const SMALL_SCRIPT: u64 = 64 * 1024;

impl Judge<'_> {
    /// The input if it is short, and else its path.
    pub fn show_input(self, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        if let Notation::Values(_) = outcome.test.notation {
            return Ok(vec![function::call(case, &files::read_text(&outcome.test.input)?)]);
        }
        let text = files::read_text(&case.input)?;
        if text.len() > INPUT_BYTES || text.lines().count() > INPUT_LINES || text.trim().is_empty()
        {
            return Ok(vec![format!("input: {}", shown_path(&case.input))]);
        }
        let labels = ["input:"].into_iter().chain(std::iter::repeat(""));
        Ok(labels
            .zip(text.lines())
            .map(|(label, line)| format!("{label:7}{}", visible(line)))
            .collect())
    }

    /// What went wrong, and what the program printed.
    pub fn explain(self, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        let mut lines = match outcome.settled {
            _ if outcome.objection.is_some() => outcome.show_objection(),
            Some(Verdict::WrongAnswer) if case.is_refusal() => {
                vec!["expected a refusal, got status 0".into()]
            }
            None | Some(Verdict::WrongAnswer) => {
                self.difference(case, outcome, ["expected", "got"])?
            }
            Some(_) => self.bad_exit(case, outcome)?,
        };
        let printed = prints::excerpt(&self.program.with_own_names(&outcome.run.prints.text()));
        let label = if self.program.form.is_stdin() { "stderr" } else { "printed" };
        lines.extend(printed.iter().map(|line| format!("{label}: {line}")));
        Ok(lines)
    }

    fn bad_exit(self, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        let (test, exit) = (&outcome.test, outcome.run.exit);
        let hangs = exit == Exit::OutOfTime && test.input.metadata()?.len() < SMALL_SCRIPT;
        let mut lines = match test.notation {
            Notation::Values(_) if !test.expected.is_empty() => {
                vec![format!("expected {}", function::shown(&test.expected))]
            }
            Notation::Calls(api) if hangs || outcome.verdict() == Verdict::RuntimeError => {
                let seconds =
                    if hangs { self.limits.seconds.min(1.0) } else { self.limits.seconds };
                let judge = Judge { limits: Limits { seconds, ..self.limits }, ..self };
                user_code::difference(api, case, test, &judge.trace(&test.input)?.output)?
            }
            _ => Vec::new(),
        };
        lines.push(match exit {
            Exit::Status(0) => "the program exited before the call returned".into(),
            _ => exit.describe(self.limits),
        });
        if let Exit::Signal(_) = exit {
            lines.extend(self.locate_crash(&test.input)?);
        }
        Ok(lines)
    }

    /// How the two answers differ. `sides` is what they are called.
    pub fn difference(
        self,
        case: &Case,
        outcome: &Outcome,
        sides: [&str; 2],
    ) -> Result<Vec<String>> {
        let (Outcome { test, got, .. }, tolerance) = (outcome, self.problem.settings.tolerance);
        match test.notation {
            Notation::Text => Ok(text::difference(&test.expected, got, tolerance, sides)),
            Notation::Values(_) => Ok(function::difference(&test.expected, got, tolerance, sides)),
            Notation::Calls(api) => user_code::difference(api, case, test, got),
        }
    }
}

impl Outcome {
    fn show_objection(&self) -> Vec<String> {
        let said = prints::excerpt(self.objection.as_deref().unwrap_or_default());
        let mut lines = vec![format!("the checker refuses {}", function::shown(&self.got))];
        lines.extend(said.iter().map(|line| format!("checker: {line}")));
        lines
    }
}
