//! A failed case in a few lines: the input, what went wrong, and what the program printed.

use super::{function, parking, text, Judge, Notation, Outcome, Verdict};
use crate::data::form::Form;
use crate::data::{description, value};
use crate::problems::builtin::parking::calls;
use crate::problems::cases::Case;
use crate::process::{stderr, Exit, Run};
use crate::support::text::{is_hidden, revealed, shown_path};
use crate::support::{files, Result};

const INPUT_LINES: usize = 30;
const INPUT_BYTES: usize = 1500;

impl Judge<'_> {
    /// The input if it is short, and else its path and a description.
    pub fn show_input(self, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        if let Notation::Values(_) = outcome.test.notation {
            return Ok(self.show_call(case, &files::read_text(&outcome.test.input)?));
        }
        // Not `text_of`, which would write a full-size script anew.
        let stored = files::read_text(&case.input)?;
        let is_long = stored.len() > INPUT_BYTES || stored.lines().nth(INPUT_LINES).is_some();
        if is_long || stored.trim().is_empty() {
            let hidden = stored.lines().zip(1..).find_map(|(line, number)| {
                let character = line.chars().find(|&character| is_hidden(character))?;
                Some(format!("line {number} of the input has {}", character.escape_unicode()))
            });
            let path = format!("input: {}", shown_path(&case.input));
            let told = is_long.then(|| revealed(&description::of_text(&stored)));
            return Ok([path].into_iter().chain(told).chain(hidden).collect());
        }
        let labels = ["input:"].into_iter().chain(std::iter::repeat(""));
        let show = |(label, line)| format!("{label:7}{}", revealed(line));
        Ok(labels.zip(self.text_of(case)?.lines()).map(show).collect())
    }

    /// The call as the statement would write it, unless that is too long.
    fn show_call(self, case: &Case, arguments: &str) -> Vec<String> {
        if arguments.len() <= INPUT_BYTES {
            return vec![revealed(&value::call(arguments))];
        }
        let source = self.program.sources.first().map_or("", |source| &source.text);
        let names = function::parameter_names(source, arguments.lines().count());
        let told = names.iter().zip(arguments.lines());
        let told =
            told.map(|(name, json)| revealed(&format!("{name}: {}", description::of_value(json))));
        [format!("input: {}", shown_path(&case.input))].into_iter().chain(told).collect()
    }

    /// The case's input. User Code's has the answers that it is held to.
    pub fn text_of(self, case: &Case) -> Result<String> {
        let text = files::read_text(&case.input)?;
        let Form::ParkingCalls = self.program.form else { return Ok(text) };
        calls::true_script(&text, &files::read_text(&case.answer)?)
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
            Some(_) if outcome.is_right_by_luck() => {
                vec!["nothing shows yet, but it touches memory that is not its own".into()]
            }
            Some(_) => self.for_test(&outcome.test).bad_exit(case, outcome)?,
        };
        lines.extend(self.locate_fault(outcome));
        let shorter = match (outcome.test.notation, outcome.verdict()) {
            _ if outcome.was_shown => None,
            (Notation::Calls, Verdict::WrongAnswer) => self.prints_until_wrong(outcome)?,
            _ => None,
        };
        let prints = shorter.as_ref().unwrap_or(&outcome.run.stderr);
        let printed = stderr::excerpt(&self.program.with_own_names(&prints.text()));
        let label = if self.program.form.is_stdin() { "stderr" } else { "printed" };
        let unseen = printed.iter().filter(|_| !outcome.was_shown);
        lines.extend(unseen.map(|line| format!("{label}: {line}")));
        lines.extend(prints.remarks());
        lines.extend(outcome.cause(case));
        if outcome.may_be_right() {
            lines.push("the page allows several answers, and there is no check.* to tell".into());
        }
        for source in self.program.sources.iter().filter(|source| source.has_garbled_string()) {
            let name = shown_path(&source.path);
            lines
                .push(format!("{name} is not UTF-8, so its strings are garbled: save it as UTF-8"));
        }
        Ok(lines)
    }

    fn bad_exit(self, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        let test = &outcome.test;
        let exit = outcome.run.exit;
        let mut lines = match test.notation {
            Notation::Values(_) if !test.expected.is_empty() => {
                vec![format!("expected {}", function::shown(&test.expected))]
            }
            Notation::Calls => self.last_call(case, outcome)?,
            _ => Vec::new(),
        };
        lines.push(match exit {
            Exit::Status(0) => "the program exited before the call returned".into(),
            Exit::OutOfTime => format!("{}, {}", exit.describe(self.limits), load(&outcome.run)),
            _ => exit.describe(self.limits),
        });
        let allowed = match exit {
            Exit::OutOfTime => self.page_seconds().map(|seconds| format!("{seconds} s")),
            Exit::OutOfMemory => self.page_megabytes().map(|megabytes| format!("{megabytes} MB")),
            _ => None,
        };
        lines.extend(allowed.map(|allowed| format!("the page allows this language {allowed}")));
        let ours = self.problem.solver.as_ref().filter(|_| self.problem.is_builtin());
        if let Some(ours) = ours.filter(|_| exit == Exit::OutOfTime && !self.program.is_from_bin())
        {
            lines.push(format!(
                "our solver's idea is told at the top of {}",
                shown_path(&ours.main)
            ));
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
        let Outcome { test, got, .. } = outcome;
        let tolerance = self.problem.terms().tolerance;
        match test.notation {
            Notation::Text => Ok(text::difference(&test.expected, got, tolerance, sides)),
            Notation::Values(_) => {
                Ok(function::difference(self.problem, &test.expected, got, sides))
            }
            Notation::Calls => parking::difference(case, test, got, "did not return"),
        }
    }
}

/// How much of a processor a run that was stopped had.
fn load(run: &Run) -> String {
    let cpu = run.usage.cpu.as_secs_f64();
    let waited = run.seconds_waited;
    let busy = format!("; the machine was busy, and it waited {waited:.1} s for a processor");
    format!(
        "with {cpu:.1} s of CPU{}",
        if waited > run.elapsed.as_secs_f64() / 4.0 { &busy } else { "" }
    )
}

impl Outcome {
    fn show_objection(&self) -> Vec<String> {
        let said = stderr::excerpt(self.objection.as_deref().unwrap_or_default());
        let mut lines = vec![format!("the checker refuses {}", function::shown(&self.got))];
        lines.extend(said.iter().map(|line| format!("checker: {line}")));
        lines
    }
}
