//! Which call of a parking script went wrong, and where the time went.

use super::{Judge, Outcome, Test, Verdict};
use crate::data::form::PARKING_FUNCTIONS;
use crate::problems::builtin::parking::calls::{location, show_answer, show_call};
use crate::problems::cases::Case;
use crate::process::stderr::Stderr;
use crate::process::Limits;
use crate::support::files::{self, Temporary};
use crate::support::text::{shortened, visible};
use crate::support::Result;

pub fn count_lines(answers: &[u8]) -> usize {
    answers.iter().filter(|&&byte| byte == b'\n').count()
}

/// The index of the first wrong answer in `got`, with the right answer and that one.
fn first_wrong(test: &Test, got: &[u8]) -> Option<(usize, [String; 2])> {
    let returned = count_lines(got);
    let [expected, got] = [&test.expected, got].map(String::from_utf8_lossy);
    let mut pairs = expected.lines().zip(got.lines()).take(returned).enumerate();
    let (index, (right, theirs)) = pairs.find(|(_, (right, theirs))| right != theirs)?;
    Some((index, [right, theirs].map(String::from)))
}

/// Names the first wrong answer and, if `got` ends too soon, says `unfinished` of the next call.
pub fn difference(case: &Case, test: &Test, got: &[u8], unfinished: &str) -> Result<Vec<String>> {
    let script = files::read_text(&case.input)?;
    let calls = files::read_text(&test.input)?;
    let calls: Vec<_> = calls.lines().collect();
    let returned = count_lines(got);
    let name = |index| format!("{}: {}", location(&script, index), show_call(calls[index]));
    let wrong = first_wrong(test, got).map(|(index, answers)| {
        let [right, theirs] =
            answers.map(|answer| visible(&shortened(&show_answer(calls[index], &answer), 200)));
        format!("{}: expected {right}, got {theirs}", name(index))
    });
    let last = (returned < calls.len()).then(|| format!("{}: {unfinished}", name(returned)));
    Ok(wrong.into_iter().chain(last).collect())
}

impl Judge<'_> {
    /// The call at which the User Code crashed or hung, or how far it got and what took the time.
    pub(super) fn last_call(self, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
        let spent = outcome.run.stderr.spent();
        let total: f64 = spent.iter().sum();
        let has_hung = total < outcome.run.elapsed.as_secs_f64() / 2.0;
        match outcome.verdict() {
            Verdict::RuntimeError => self.trace(case, &outcome.test, self.limits.seconds),
            // One call has taken most of the time, so a short run gets as far.
            Verdict::TimeLimit if has_hung => {
                self.trace(case, &outcome.test, self.limits.seconds.min(1.5 + 3.0 * total))
            }
            Verdict::TimeLimit => profile(case, outcome, &spent),
            _ => Ok(Vec::new()),
        }
    }

    /// Runs the case again with every answer flushed, so that the output ends at the failing call.
    fn trace(self, case: &Case, test: &Test, seconds: f64) -> Result<Vec<String>> {
        let mut command = self.program.command();
        let limits = Limits { seconds, ..self.limits };
        let trace =
            self.program.run_command(command.env("JUDGE_MODE", "trace"), &test.input, limits)?;
        difference(case, test, &trace.output, "did not return")
    }

    /// What the User Code prints up to its first wrong answer, if it has one and has printed.
    pub(super) fn prints_until_wrong(
        self,
        Outcome { test, run, .. }: &Outcome,
    ) -> Result<Option<Stderr>> {
        let wrong = first_wrong(test, &run.output).filter(|_| !run.stderr.text().is_empty());
        let Some((index, _)) = wrong else { return Ok(None) };
        let calls: String =
            files::read_text(&test.input)?.split_inclusive('\n').take(index + 1).collect();
        self.run(&Temporary::new(calls)?.0).map(|run| Some(run.stderr))
    }
}

/// How far a slow program got, and each function's share of the seconds that were `spent`.
fn profile(case: &Case, outcome: &Outcome, spent: &[f64]) -> Result<Vec<String>> {
    let calls = count_lines(&outcome.test.expected);
    let percent = 100 * count_lines(&outcome.run.output) / calls.max(1);
    let progress = format!("it got about this far, {percent}% of {calls} calls");
    let total: f64 = spent.iter().sum();
    let mut shares: Vec<_> = spent.iter().zip(PARKING_FUNCTIONS).collect();
    shares.sort_by(|left, right| right.0.total_cmp(left.0));
    let shares: Vec<_> =
        shares.iter().map(|(own, name)| format!("{name} {:.0}%", 100.0 * *own / total)).collect();
    let mut lines = difference(case, &outcome.test, &outcome.run.output, &progress)?;
    lines.push(format!("the time went to {}", shares.join(", ")));
    Ok(lines)
}
