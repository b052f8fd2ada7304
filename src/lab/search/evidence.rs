//! What a search without a failure has shown, in words.

use super::findings::{labelled, IGNORES_ITS_SEED, MOST_TO_CHECK};
use super::rounds::Search;
use super::schedule::FEWEST_ROUNDS;
use super::tally::{Extent, Tally};
use crate::judge::{Excess, SLOW};
use crate::problems::problem::Problem;
use crate::process::stderr::excerpt;
use crate::support::text::{count, grouped, indented, quoted, visible};
use crate::support::Result;

/// What is said where there is no reference.
const UNCHECKED: [&str; 2] = [
    "no crash or hang, but answers were not checked against a reference",
    "for a reference, save any accepted solution as brute.*, or have your assistant write one",
];

/// Why a search shows nothing.
pub struct Lack {
    pub cause: String,
    /// What the user of `stress` can do about it.
    pub advice: Option<String>,
}

/// `wanted` is the number of rounds, if one was given.
pub fn lack(search: &mut Search, wanted: Option<usize>) -> Result<Option<Lack>> {
    let ignores_its_seed = search.generator_ignores_its_seed()?;
    let tally = &search.tally;
    let has_reference = search.answers.are_known();
    let rounds = tally.rounds;
    let different = tally.different.len();
    let fewest_compared = if wanted.is_some() { 1 } else { FEWEST_ROUNDS };
    let (cause, advice) = if rounds < wanted.unwrap_or(FEWEST_ROUNDS) {
        why_so_few_rounds(search)
    } else if has_reference && tally.compared < fewest_compared {
        (few_answers(search), None)
    } else if ignores_its_seed && different < FEWEST_ROUNDS.min(rounds / 2 + 1) {
        let inputs = count(different, "different input");
        (format!("{rounds} rounds had only {inputs}"), Some(IGNORES_ITS_SEED.into()))
    } else if different == 1 && rounds >= 10 {
        let question = "does the generator use its seed, which is its first argument?";
        (format!("all {rounds} rounds had the same input"), Some(question.into()))
    } else if has_reference && !tally.has_answers {
        ("the reference printed nothing in any round".into(), None)
    } else {
        return Ok(None);
    };
    Ok(Some(Lack { cause, advice }))
}

fn few_answers(search: &Search) -> String {
    let Tally { compared, rounds, .. } = search.tally;
    let shortage = search.answers.shortage();
    format!("the reference {shortage}, and answered only {compared} of {rounds} rounds")
}

/// The cause, and the advice.
fn why_so_few_rounds(search: &Search) -> (String, Option<String>) {
    let tally = &search.tally;
    let advice = generator_advice(search.runner.judge.problem);
    match &tally.first_refusal {
        _ if tally.skipped > tally.rounds => {
            let seeds = count(tally.skipped, "seed");
            (format!("the generator failed an assert, or never ended, with {seeds}"), None)
        }
        Some(first) if tally.refused > tally.rounds.max(tally.unanswered) => {
            let inputs = count(tally.refused, "input");
            (format!("the reference failed on {inputs}"), Some(format!("{advice}\n{first}")))
        }
        _ if tally.unanswered > tally.rounds => {
            let inputs = count(tally.unanswered, "input");
            (format!("the reference {} on {inputs}", search.answers.shortage()), Some(advice))
        }
        _ if search.answers.are_known() && 2 * tally.compared < tally.rounds => {
            (few_answers(search), None)
        }
        _ => (
            format!("the time was enough for only {}", count(tally.rounds, "round")),
            Some("make the inputs smaller, or give --rounds".into()),
        ),
    }
}

pub fn acceptance(problem: &Problem, search: &mut Search) -> Result<String> {
    let inputs = count(search.tally.different.len(), "different input");
    let mut lines = vec![format!("{inputs}, the largest of {}", extent(search.tally.largest))];
    let has_reference = search.answers.are_known();
    lines.extend(if has_reference {
        uncompared(search)
    } else {
        UNCHECKED.map(String::from).into()
    });
    if search.tally.full_size > 0 && !search.tally.has_reached_limits {
        lines.push("no input is known to have all its sizes at their limits".into());
    }
    if !search.untried_shapes.is_empty() {
        lines.push(format!("there was no time for the shapes {}", search.untried_shapes.join(" ")));
    }
    lines.extend(search.answers.remark_on_its_author());
    let mut marks = String::new();
    for (round, Excess { mark, words }) in std::mem::take(&mut search.excesses) {
        marks += &format!(" {mark}");
        lines.push(format!("at size {}: {words}", round.size_word()));
        if mark == SLOW {
            let growth = search.growth(round, usize::MAX)?.describe();
            lines.extend(growth.map(|growth| format!("its time by size: {growth}")));
        }
    }
    let mut verdict = String::from(if has_reference { "AC" } else { "RAN" });
    if search.inputs.is_doubtful() {
        verdict.push('?');
        let unread = &search.inputs.marks().unread;
        lines.extend(labelled("not known, and so not tried", unread).take(MOST_TO_CHECK));
        lines.push(generator_advice(problem));
    }
    lines.extend(problem.ask_line().filter(|_| !has_reference || search.inputs.is_doubtful()));
    let name = visible(&problem.address.name);
    let rounds = count(search.tally.rounds, "round");
    Ok(format!("{verdict:3} {name} {rounds}{marks}\n{}", indented(&lines)))
}

/// The rounds that the reference has left without an answer.
fn uncompared(search: &Search) -> Vec<String> {
    let tally = &search.tally;
    let shortage = search.answers.shortage();
    let left = tally.rounds + tally.unanswered - tally.compared;
    let mut lines = Vec::new();
    if tally.largest_compared < tally.largest {
        let compared = extent(tally.largest_compared);
        lines.push(format!(
            "answers were compared up to {compared}; the reference {shortage} for more"
        ));
    } else if left > 0 {
        let rounds = count(left, "round");
        lines.push(format!("in {rounds} no answer was compared, as the reference {shortage}"));
    }
    if let Some(first) = &tally.first_refusal {
        let inputs = count(tally.refused, "input");
        lines.push(format!("left out: {inputs} that the reference fails on"));
        lines.extend(excerpt(first));
    }
    lines
}

/// What to do about a generator that does not fit the statement.
fn generator_advice(problem: &Problem) -> String {
    let folder = quoted(&problem.address.word);
    match problem.generator() {
        Ok(Some(_)) => "check the generator against the page, and delete its UNREAD lines".into(),
        _ => {
            format!("save `template {folder} gen` as gen.py, mend it, and delete its UNREAD lines")
        }
    }
}

fn extent(Extent { size, bytes }: Extent) -> String {
    let bytes = if bytes == 1 { "1 byte".into() } else { format!("{} bytes", grouped(bytes)) };
    size.map_or(bytes.clone(), |size| format!("size {} and {bytes}", grouped(size)))
}
