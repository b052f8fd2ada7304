//! `stress`: judge a program on many random inputs, and shrink the first that it fails.

use std::ffi::OsString;
use std::time::Instant;

use super::options::Options;
use super::selection;
use crate::data::draws::{Draws, DEFAULT_SEED};
use crate::data::form::Form;
use crate::data::value::Value;
use crate::judge::{Judge, Programs, Verdict, NOT_REPEATABLE};
use crate::languages;
use crate::problems::cases::Case;
use crate::problems::inputs::Inputs;
use crate::problems::problem::{Candidate, Problem};
use crate::problems::seeds;
use crate::problems::settings;
use crate::search::hunt::{Counterexample, Hunt, Tally};
use crate::support::places::places;
use crate::support::terminal::{print, progress};
use crate::support::text::{count, quoted, shortened, visible};
use crate::support::{files, scaled, Result};

const OPTIONS: &[&str] = &["--cmd", "--against", "--gen", "--seed", "--rounds", "--save"];
/// A search takes the first of these, or up to the second if it has not had enough rounds by then.
const SECONDS: f64 = 5.0;
const MOST_SECONDS: f64 = 60.0;
const FEWEST_ROUNDS: usize = 100;
/// A command takes a process for each round, and so would often stop at the fewest.
const ROUNDS_OF_A_COMMAND: usize = 500;
const LONGEST_SHOWN: usize = 4000;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?.at_most(1)?;
    let mut problems = selection::problems(&options)?;
    let mut failed = 0;
    for problem in &mut problems {
        if problem.has_unknown_form() {
            problem.form = form_without_cases(problem, &options)?;
        }
        failed += usize::from(!stress(&options, problem)?);
    }
    print(&format!("{} passed, {failed} failed\n", problems.len() - failed))?;
    Ok(failed == 0)
}

/// A function, if the generator prints values and the program has a `solution` for them.
fn form_without_cases(problem: &Problem, options: &Options) -> Result<Form> {
    let input = Inputs::of(problem)?.draw(DEFAULT_SEED, Draws::seeded(DEFAULT_SEED))?.input;
    let files = match &options.overrides.candidate {
        Candidate::Files(files) => files,
        _ => &problem.sources,
    };
    let Some(values) = Value::parse_lines(&input).ok().filter(|_| !files.is_empty()) else {
        return Ok(Form::Stdin);
    };
    let function = Form::Function { arity: values.len(), signature: None };
    Ok(languages::build(files, function, None).map_or(Form::Stdin, |program| program.form))
}

fn stress(options: &Options, problem: &Problem) -> Result<bool> {
    let (address, extension) = (&problem.address, problem.form.extension());
    let save = options.save.as_ref().map(|name| Case::vacant(&address.folder, name, extension));
    let (save, inputs) = (save.transpose()?, Inputs::of(problem)?);
    if save.is_some() && problem.reference()?.is_none() {
        return Err("--save needs a reference for the answer: brute.* or --against FILE".into());
    }
    let programs = Programs::prepare(problem, &options.overrides.candidate)?;
    let (judge, is_guessed) = (programs.judge(problem), inputs.is_guessed());
    judge.check_form(&Case::at(&address.folder.join(format!("*.{extension}"))))?;
    let mut hunt = Hunt::new(judge, inputs)?;
    let failed_case = hunt.meet_stored_cases(judge)?;
    let advice =
        format!("`template {} gen` prints a generator to start from", quoted(&address.word));

    let wanted = if judge.program.shell.is_some() { ROUNDS_OF_A_COMMAND } else { FEWEST_ROUNDS };
    let start = Instant::now();
    for seed in seeds::from(options.seed.unwrap_or(DEFAULT_SEED)) {
        let Tally { rounds, dropped, .. } = hunt.tally;
        let has_time = start.elapsed().as_secs_f64()
            < scaled(if rounds < wanted { MOST_SECONDS } else { SECONDS });
        if !options.rounds.map_or(has_time, |wanted| rounds < wanted) || dropped > 50 * (rounds + 2)
        {
            break;
        } else if rounds < 100 || rounds % 50 == 0 {
            progress(&format!("{}: round {}", address.name, rounds + 1));
        }
        let Some(found) = hunt.round(seed)? else { continue };
        let mut text = report(judge, &found)?;
        if is_guessed {
            text += "    this input was guessed from the examples, and counts only if the statement allows it\n";
            text += &format!("    {advice}\n");
        }
        let again =
            options.rerun(&["stress", &address.word, "--seed", &seed.to_string(), "--rounds", "1"]);
        print(&format!("{text}    found in round {}\n    rerun: {again}\n", rounds + 1))?;
        if let Some(case) = save {
            print(&format!("    {}\n", case.store(&found.trial.input, &found.trial.answer)?))?;
        }
        return Ok(false);
    }

    if let Some((case, outcome)) = failed_case {
        let mut lines = vec![format!("{:3} {}", outcome.verdict(), visible(&problem.label(&case)))];
        lines.extend(judge.show_input(&case, &outcome)?);
        lines.extend(judge.explain(&case, &outcome)?);
        return print(&(lines.join("\n    ") + "\n")).map(|()| false);
    }
    let Tally { rounds, dropped, ref different, largest_bytes, has_answers } = hunt.tally;
    let lack = match rounds < options.rounds.unwrap_or(FEWEST_ROUNDS) {
        true if dropped > rounds => {
            format!("the reference crashed or was slow on {dropped} guesses; {advice}")
        }
        true => format!(
            "a minute was enough for only {}; make the inputs smaller, or give --rounds",
            count(rounds, "round")
        ),
        _ if different.len() == 1 && rounds >= 10 => {
            format!("all {rounds} rounds had the same input; {advice}")
        }
        _ if !has_answers && hunt.has_reference() => {
            "the reference printed nothing in any round".into()
        }
        _ => {
            let inputs = count(
                different.len(),
                if is_guessed { "different guessed input" } else { "different input" },
            );
            let unchecked = if hunt.has_reference() {
                ""
            } else {
                "; no crash or hang, but answers were not checked"
            };
            let (name, rounds) = (visible(&address.name), count(rounds, "round"));
            let bytes = count(largest_bytes, "byte");
            let lines =
                format!("AC  {name} {rounds}\n    {inputs}, the largest of {bytes}{unchecked}\n");
            return print(&lines).map(|()| true);
        }
    };
    Err(format!("no failure was found, but that is no AC: {lack}").into())
}

fn report(
    judge: Judge,
    Counterexample { trial, outcome, is_repeatable }: &Counterexample,
) -> Result<String> {
    let name = &judge.problem.address.name;
    let mut text = format!("{:3} {} on this input:\n", outcome.verdict(), visible(name));
    let mut lines = Vec::new();
    if !matches!(judge.program.form, Form::Function { .. }) && trial.input.len() <= LONGEST_SHOWN {
        text.extend(judge.text_of(&trial.case)?.lines().map(|line| visible(line) + "\n"));
    } else {
        // It may be shown by its path, and the scratch folder is gone by the time that is read.
        let folder = places().built("lab").join("counterexamples").join(name);
        let kept = Case::at(&folder.join("latest").with_extension(judge.problem.form.extension()));
        files::make_folder(&folder)?;
        files::replace(&kept.input, trial.input.as_bytes())?;
        lines.extend(judge.show_input(&kept, outcome)?);
    }
    let is_text = judge.program.form.is_stdin() && !trial.case.has_arguments();
    if is_text && outcome.verdict() != Verdict::WrongAnswer && !trial.answer.is_empty() {
        lines.push(format!("expected {:?}", shortened(trial.answer.trim_end(), 200)));
    }
    lines.extend(judge.explain(&trial.case, outcome)?);
    if !is_repeatable {
        lines.push(NOT_REPEATABLE.into());
    }
    Ok(lines.iter().fold(text, |text, line| text + "    " + line + "\n"))
}
