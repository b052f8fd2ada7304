//! What a search has found, in words.

use super::options::Options;
use crate::data::form::Form;
use crate::judge::{Judge, Verdict, NOT_REPEATABLE};
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::process::stderr::excerpt;
use crate::search::answers::Trial;
use crate::search::rounds::{Counterexample, Search};
use crate::search::runner::Failure;
use crate::search::schedule::FEWEST_ROUNDS;
use crate::search::tally::Extent;
use crate::support::text::{count, grouped, quoted, shortened, shown_path, visible};
use crate::support::Result;

/// A text for stdin is shown whole up to so many bytes, ready to be copied.
pub const LONGEST_SHOWN: usize = 4000;
const IGNORES_ITS_SEED: &str =
    "the generator gives another input for the same seed; seed it from its first argument";

pub fn indented(lines: &[String]) -> String {
    lines.iter().fold(String::new(), |text, line| text + "    " + line + "\n")
}

pub fn counterexample(
    options: &Options,
    judge: Judge,
    search: &mut Search,
    found: &Counterexample,
) -> Result<String> {
    let Counterexample { round, sample, trial, failure, growth } = found;
    let mut origin =
        Vec::from_iter(growth.iter().map(|growth| format!("its time by size: {growth}")));
    origin.push(format!("found in round {}", search.tally.rounds));
    origin.push(match search.inputs.repeats(*round, &sample.input)? {
        true => format!("rerun: {}", options.rerun_round(&judge.problem.address.word, *round)),
        false => IGNORES_ITS_SEED.into(),
    });
    failed_trial(options, judge, search, (trial, failure), origin)
}

pub fn last_counterexample(
    options: &Options,
    judge: Judge,
    search: &Search,
    (trial, failure): &(Trial, Failure),
) -> Result<String> {
    let again = options.rerun(&["stress", &judge.problem.address.word]);
    let origin = vec![
        "it is the last counterexample, which is tried first".into(),
        format!("rerun: {again}"),
    ];
    failed_trial(options, judge, search, (trial, failure), origin)
}

/// Keeps it as the last counterexample. `origin` tells where it comes from.
fn failed_trial(
    options: &Options,
    judge: Judge,
    search: &Search,
    (trial, failure): (&Trial, &Failure),
    origin: Vec<String>,
) -> Result<String> {
    let kept = judge.problem.keep_counterexample(
        &trial.input,
        trial.answer(),
        &search.inputs.fingerprint(),
    )?;
    let judge = judge.for_case(&trial.case);
    let address = &judge.problem.address;
    let verdict = failure.outcome.verdict();
    let name = visible(&address.name);
    let mut broken = search.guesses.broken_by(&trial.input);
    // No other input was tried for a timeout, so it need not have broken any.
    broken.retain(|guess| verdict != Verdict::TimeLimit || guess.sentence.is_some());
    let mut text =
        match search.inputs.is_doubtful() || broken.iter().any(|guess| guess.sentence.is_some()) {
            false => format!("{verdict:3} {name} on this input:\n"),
            true => format!("{verdict}? {name} on this input, if the statement allows it:\n"),
        };
    let mut lines = Vec::new();
    if matches!(judge.program.form, Form::Function { .. }) || trial.input.len() > LONGEST_SHOWN {
        lines = judge.show_input(&kept, &failure.outcome)?;
    } else {
        text.extend(judge.text_of(&trial.case)?.lines().map(|line| visible(line) + "\n"));
    }
    let is_text = judge.program.form.is_stdin() && !trial.case.has_arguments();
    if let Some(answer) = trial.answer().filter(|_| is_text && verdict != Verdict::WrongAnswer) {
        lines.push(format!("expected {:?}", shortened(answer.trim_end(), 200)));
    }
    lines.extend(explanation(judge, &trial.case, failure)?);
    if let Some(reference) = search.answers.reference().filter(|_| verdict == Verdict::WrongAnswer)
    {
        let name = shown_path(&reference.sources[0].path);
        lines.push(format!("the expected answer comes from {name}, so one of the two is wrong"));
    }
    for guess in broken {
        lines.push(visible(&format!("unlike every example, {}", guess.broken)));
        let other =
            guess.sentence.iter().filter(|sentence| !search.inputs.doubts().contains(sentence));
        lines.extend(other.map(|sentence| doubt("check it against", sentence)));
    }
    lines.extend(search.inputs.doubts().iter().map(|line| doubt("check it against", line)));
    lines.extend(origin);
    lines.push(format!("run: {}", options.run_in_the_open(&address.word)));
    Ok(text + &indented(&lines))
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

fn doubt(label: &str, line: &str) -> String {
    format!("{label}: {}", visible(&shortened(line, 400)))
}

/// What to do about a generator that does not fit the statement.
fn generator_advice(problem: &Problem) -> String {
    let folder = quoted(&problem.address.word);
    match problem.generator() {
        Ok(Some(_)) => "mend the generator, and delete its UNREAD lines".into(),
        _ => {
            format!("save `template {folder} gen` as gen.py, mend it, and delete its UNREAD lines")
        }
    }
}

/// Why a search without a failure shows nothing, if that is so.
pub fn lack_of_evidence(
    options: &Options,
    problem: &Problem,
    search: &mut Search,
) -> Result<Option<String>> {
    let ignores_its_seed = search.generator_ignores_its_seed()?;
    let tally = &search.tally;
    let has_reference = search.answers.are_known();
    let rounds = tally.rounds;
    let different = tally.different.len();
    let fewest_compared = if options.rounds.is_some() { 1 } else { FEWEST_ROUNDS };
    Ok(Some(if rounds < options.rounds.unwrap_or(FEWEST_ROUNDS) {
        if tally.skipped > rounds {
            format!(
                "the generator failed an assert, or never ended, with {}",
                count(tally.skipped, "seed")
            )
        } else if let Some(first) =
            tally.first_refusal.as_ref().filter(|_| tally.refused > rounds.max(tally.unanswered))
        {
            let inputs = count(tally.refused, "input");
            format!("the reference failed on {inputs}; {}\n{first}", generator_advice(problem))
        } else if tally.unanswered > rounds {
            let inputs = count(tally.unanswered, "input");
            format!(
                "the reference {} on {inputs}; {}",
                search.answers.shortage(),
                generator_advice(problem)
            )
        } else {
            format!(
                "a minute was enough for only {}; make the inputs smaller, or give --rounds",
                count(rounds, "round")
            )
        }
    } else if has_reference && tally.compared < fewest_compared {
        let shortage = search.answers.shortage();
        format!("the reference {shortage}, and answered only {} of {rounds} rounds", tally.compared)
    } else if ignores_its_seed && different < FEWEST_ROUNDS.min(rounds / 2 + 1) {
        format!(
            "{rounds} rounds had only {}: {IGNORES_ITS_SEED}",
            count(different, "different input")
        )
    } else if different == 1 && rounds >= 10 {
        format!("all {rounds} rounds had the same input; does the generator use its seed, which is its first argument?")
    } else if has_reference && !tally.has_answers {
        "the reference printed nothing in any round".into()
    } else {
        return Ok(None);
    }))
}

pub fn acceptance(problem: &Problem, search: &mut Search) -> Result<String> {
    let samples = if search.answers.are_known() { Vec::new() } else { search.samples()? };
    let tally = &search.tally;
    let inputs = count(tally.different.len(), "different input");
    let mut lines = vec![format!("{inputs}, the largest of {}", extent(tally.largest))];
    let shortage = search.answers.shortage();
    if !search.answers.are_known() {
        lines.push("no crash or hang, but answers were not checked".into());
        lines.extend(samples.iter().map(|sample| format!("check by hand: {sample}")));
        lines.push(
            "any accepted solution will do as brute.*, in Python, Java, C++ or JavaScript".into(),
        );
    } else if tally.largest_compared < tally.largest {
        let compared = extent(tally.largest_compared);
        lines.push(format!(
            "answers were compared up to {compared}; the reference {shortage} for more"
        ));
    } else if tally.compared < tally.rounds + tally.unanswered {
        let left = count(tally.rounds + tally.unanswered - tally.compared, "round");
        lines.push(format!("in {left} no answer was compared, as the reference {shortage}"));
    }
    if let Some(first) = &tally.first_refusal {
        lines.push(format!(
            "left out: {} that the reference fails on",
            count(tally.refused, "input")
        ));
        lines.extend(excerpt(first));
    }
    let is_doubtful = search.inputs.is_doubtful();
    let word = if search.answers.are_known() { "AC" } else { "RAN" };
    let verdict = format!("{word}{}", if is_doubtful { "?" } else { "" });
    let mut heading =
        format!("{verdict:3} {} {}", visible(&problem.address.name), count(tally.rounds, "round"));
    if let Some(slow) = search.slow_round.take() {
        heading += " slow";
        lines.push(format!("at size {}: {}", slow.round.size_word(), slow.cost));
        let growth = search.growth(slow.round, usize::MAX)?.describe();
        lines.extend(growth.map(|growth| format!("its time by size: {growth}")));
    }
    lines.extend(
        search.inputs.doubts().iter().map(|line| doubt("not known, and so not tried", line)),
    );
    lines.extend(is_doubtful.then(|| generator_advice(problem)));
    Ok(format!("{heading}\n{}", indented(&lines)))
}

fn extent(Extent { size, bytes }: Extent) -> String {
    let bytes = if bytes == 1 { "1 byte".into() } else { format!("{} bytes", grouped(bytes)) };
    size.map_or(bytes.clone(), |size| format!("size {} and {bytes}", grouped(size)))
}
