//! A failure that a search has found, in words.

use super::rounds::{Counterexample, Search};
use super::runner::Failure;
use crate::data::form::Form;
use crate::judge::{Judge, Verdict, NOT_REPEATABLE};
use crate::problems::cases::Case;
use crate::support::text::{indented, shortened, visible};
use crate::support::Result;

/// A text for stdin is shown whole up to so many bytes, ready to be copied.
pub const LONGEST_SHOWN: usize = 4000;
pub const IGNORES_ITS_SEED: &str =
    "the generator gives another input for the same seed; seed it from its first argument";

/// `kept` is the case in which it is kept as the last counterexample.
pub fn counterexample(
    judge: Judge,
    search: &Search,
    failed: &Counterexample,
    kept: &Case,
) -> Result<String> {
    let Counterexample { trial, failure } = failed;
    let judge = judge.for_case(&trial.case);
    let verdict = failed.verdict();
    let name = visible(&judge.problem.address.name);
    let (is_doubtful, doubts) = doubts(search, failed);
    let mut text = match is_doubtful {
        false => format!("{verdict:3} {name} on this input:\n"),
        true => format!("{verdict}? {name} on this input, if the statement allows it:\n"),
    };
    let mut lines = Vec::new();
    if matches!(judge.program.form, Form::Function { .. }) || trial.input.len() > LONGEST_SHOWN {
        lines = judge.show_input(kept, &failure.outcome)?;
    } else {
        text.extend(judge.text_of(&trial.case)?.lines().map(|line| visible(line) + "\n"));
    }
    let is_text = judge.program.form.is_stdin() && !trial.case.has_arguments();
    if let Some(answer) = trial.answer().filter(|_| is_text && verdict != Verdict::WrongAnswer) {
        lines.push(format!("expected {:?}", shortened(answer.trim_end(), 200)));
    }
    lines.extend(explanation(judge, &trial.case, failure)?);
    if let Some(source) = search.answers.source().filter(|_| verdict == Verdict::WrongAnswer) {
        lines.push(format!("the expected answer comes from {source}, so one of the two is wrong"));
    }
    Ok(text + &indented(&[lines, doubts].concat()))
}

pub fn is_doubtful(search: &Search, failed: &Counterexample) -> bool {
    doubts(search, failed).0
}

/// Whether the page may forbid the input, and what the user should check it against.
fn doubts(search: &Search, failed: &Counterexample) -> (bool, Vec<String>) {
    let unread = search.inputs.doubts();
    let mut is_doubtful = search.inputs.is_doubtful();
    let mut lines = Vec::new();
    for guess in search.inputs.guesses().broken_by(&failed.trial.input) {
        // No other input was tried for a timeout, so it need not have broken any.
        if guess.sentence.is_some() || failed.verdict() != Verdict::TimeLimit {
            lines.push(visible(&format!("unlike every example, {}", guess.broken)));
        }
        is_doubtful |= guess.sentence.is_some();
        let other = guess.sentence.iter().filter(|sentence| !unread.contains(sentence));
        lines.extend(other.map(|sentence| doubt("check it against", sentence)));
    }
    lines.extend(unread.iter().map(|line| doubt("check it against", line)));
    (is_doubtful, lines)
}

pub fn stored_case(judge: Judge, case: &Case, failure: &Failure) -> Result<String> {
    let label = visible(&judge.problem.label(case));
    let lines = [judge.show_input(case, &failure.outcome)?, explanation(judge, case, failure)?];
    Ok(format!("{:3} {label}\n{}", failure.outcome.verdict(), indented(&lines.concat())))
}

fn explanation(judge: Judge, case: &Case, failure: &Failure) -> Result<Vec<String>> {
    let mut lines = judge.explain(case, &failure.outcome)?;
    lines.extend((!failure.is_repeatable).then(|| NOT_REPEATABLE.into()));
    Ok(lines)
}

pub fn doubt(label: &str, line: &str) -> String {
    format!("{label}: {}", visible(&shortened(line, 400)))
}
