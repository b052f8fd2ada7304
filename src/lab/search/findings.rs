//! A failure that a search has found, in words.

use super::rounds::{Counterexample, Search};
use super::runner::Failure;
use crate::data::form::Form;
use crate::judge::{Judge, Verdict, NOT_REPEATABLE};
use crate::problems::cases::Case;
use crate::statement::draft::Marks;
use crate::support::text::{indented, shortened, visible};
use crate::support::Result;

/// A text for stdin is shown whole up to so many bytes, ready to be copied.
pub const LONGEST_SHOWN: usize = 4000;
/// A verdict shows only the first of a generator's marked lines.
pub(super) const MOST_TO_CHECK: usize = 3;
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
    let is_doubtful = search.inputs.is_doubtful();
    let condition = if is_doubtful { ", if the statement allows it" } else { "" };
    let mut text =
        format!("{:3} {name} on this input{condition}:\n", failure.outcome.label(is_doubtful));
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
        let conclusion =
            if failure.outcome.may_be_right() { "" } else { ", so one of the two is wrong" };
        lines.push(format!("the expected answer comes from {source}{conclusion}"));
    }
    let Marks { unread, guesses } = search.inputs.marks();
    let guesses = labelled("it may break a guess", guesses);
    lines.extend(labelled("check it against", unread).chain(guesses).take(MOST_TO_CHECK));
    Ok(text + &indented(&lines))
}

pub fn stored_case(judge: Judge, case: &Case, failure: &Failure) -> Result<String> {
    let label = visible(&judge.problem.label(case));
    let lines = [judge.show_input(case, &failure.outcome)?, explanation(judge, case, failure)?];
    Ok(format!("{:3} {label}\n{}", failure.outcome.label(false), indented(&lines.concat())))
}

fn explanation(judge: Judge, case: &Case, failure: &Failure) -> Result<Vec<String>> {
    let mut lines = judge.explain(case, &failure.outcome)?;
    lines.extend((!failure.is_repeatable).then(|| NOT_REPEATABLE.into()));
    Ok(lines)
}

pub(super) fn labelled<'a>(
    label: &'a str,
    lines: &'a [String],
) -> impl Iterator<Item = String> + 'a {
    lines.iter().map(move |line| format!("{label}: {}", visible(&shortened(line, 400))))
}
