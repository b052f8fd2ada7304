//! A second run of C or C++ that has failed, with sanitizers.

use super::{Judge, Outcome, Verdict};
use crate::languages::{self, Program};
use crate::process::{Exit, Limits, Run};
use crate::support::text::visible;
use crate::support::{time, Result};

/// A wrong answer has its explanation without this run, so it is not waited for.
const SECONDS_FOR_A_WRONG_ANSWER: f64 = 2.0;

impl Judge<'_> {
    /// Where in the user's C or C++ the fault lies, as far as the compiler's sanitizers can tell.
    pub(super) fn locate_fault(self, outcome: &Outcome) -> Result<Vec<String>> {
        let is_wrong = outcome.verdict() == Verdict::WrongAnswer;
        if self.program.is_open {
            return Ok(findings(self.program, &outcome.run));
        } else if !is_wrong && !matches!(outcome.run.exit, Exit::Signal(_)) {
            return Ok(Vec::new());
        }
        let program = match languages::build_with_sanitizers(self.program) {
            Some(Ok(program)) => program,
            Some(Err(_)) if !is_wrong => {
                return Ok(vec!["no line is known: the compiler has no sanitizers".into()])
            }
            _ => return Ok(Vec::new()),
        };
        let usual = Limits::default();
        let seconds =
            if is_wrong { time::limit(SECONDS_FOR_A_WRONG_ANSWER) } else { usual.seconds };
        let run = program.run(&outcome.test.input, Limits { seconds, ..usual })?;
        Ok(if run.exit == Exit::OutOfTime { Vec::new() } else { findings(&program, &run) })
    }
}

/// What the sanitizers say of the user's own lines.
fn findings(program: &Program, run: &Run) -> Vec<String> {
    let report = run.stderr.text();
    // An undefined operation comes with its location. A fatal error comes with a stack, and that
    // may be followed by the stack of an allocation.
    let location = |line: &str| {
        let start = program.own_path_prefixes().iter().find_map(|location| line.find(location))?;
        Some(visible(&program.with_own_names(&line[start..])))
    };
    let undefined = report.lines().filter(|line| line.contains(": runtime error: "));
    let mut lines: Vec<_> = undefined.filter_map(location).take(2).collect();
    if let Some((_, fatal)) = report.split_once("ERROR: AddressSanitizer: ") {
        let is_index =
            report.contains("< this->size()' failed") || report.contains("index out of bounds");
        let kind = fatal
            .split_whitespace()
            .next()
            .filter(|_| !is_index)
            .unwrap_or("an index past the end");
        let frames = fatal.lines().skip_while(|line| !line.contains("#0 "));
        let mut frames = frames.take_while(|line| !line.is_empty()).filter_map(location);
        lines.extend(frames.next().map(|top| format!("{kind} at {top}")));
        lines.extend(frames.take(2).map(|caller| format!("called from {caller}")));
    }
    lines
}
