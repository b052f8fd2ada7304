//! `stress`: judge a program on many random inputs, and shrink the first that it fails.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use super::options::Options;
use super::selection;
use crate::data::draws::DEFAULT_SEED;
use crate::data::form::Form;
use crate::judge::{Judge, Outcome, Programs, Verdict};
use crate::problems::cases::Case;
use crate::problems::problem::{Candidate, Problem};
use crate::search::hunt::{Counterexample, Hunt};
use crate::search::seeds;
use crate::support::places::places;
use crate::support::terminal::{print, progress};
use crate::support::text::{count, shortened};
use crate::support::{files, Result};

const OPTIONS: &[&str] =
    &["--cmd", "--seed", "--rounds", "--time-limit", "--memory-limit", "--save"];
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// A command takes a process for each round, and in that time might get only a few dozen.
const FEWEST_ROUNDS_OF_A_COMMAND: usize = 500;
const LONGEST_SHOWN: usize = 4000;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, OPTIONS)?.at_most(1)?;
    let problems = selection::problems(&options)?;
    let mut failed = 0;
    for problem in &problems {
        failed += usize::from(!stress(&options, problem)?);
    }
    print(&format!("{} passed, {failed} failed\n", problems.len() - failed))?;
    Ok(failed == 0)
}

fn stress(options: &Options, problem: &Problem) -> Result<bool> {
    let save = options.save.as_ref().map(|name| Case::vacant(&problem.address.folder, name, "in"));
    let (save, (reference, _)) = (save.transpose()?, problem.stress_parts()?);
    let programs = Programs::prepare(problem, &options.given.candidate)?;
    let judge = programs.judge(problem);
    let mut hunt = Hunt::new(judge)?;

    let is_command = matches!(options.given.candidate, Candidate::Command(_));
    let fewest = if is_command { FEWEST_ROUNDS_OF_A_COMMAND } else { 1 };
    let (start, mut rounds) = (Instant::now(), 0);
    for seed in seeds::from(options.seed.unwrap_or(DEFAULT_SEED)) {
        let has_time = rounds < fewest || start.elapsed() < SEARCH_TIME;
        if !options.rounds.map_or(has_time, |wanted| rounds < wanted) {
            break;
        }
        rounds += 1;
        if rounds < 100 || rounds % 50 == 0 {
            progress(&format!("{}: round {rounds}", problem.address.name));
        }
        let Some(found) = hunt.round(seeds::draws(seed))? else {
            continue;
        };
        let Counterexample { input, case, outcome, .. } = &found;
        let mut text = report(judge, input, case, outcome)?;
        let again = ["stress", &problem.address.word, "--seed", &seed.to_string(), "--rounds", "1"];
        text += &format!("    found in round {rounds}\n");
        text += &format!("    rerun: {}\n", options.rerun(&again));
        print(&text)?;
        if let Some(case) = save {
            print(&format!("    {}\n", case.store(input, &reference(input)?)?))?;
        }
        return Ok(false);
    }
    print(&format!("AC  {} {}\n", problem.address.name, count(rounds, "round"))).map(|()| true)
}

fn report(judge: Judge, input: &str, case: &Case, outcome: &Outcome) -> Result<String> {
    let mut text =
        format!("{:3} {} on this input:\n", outcome.verdict(), judge.problem.address.name);
    let mut lines = Vec::new();
    if !matches!(judge.program.form, Form::Function { .. }) && input.len() <= LONGEST_SHOWN {
        text += input;
    } else {
        // It may be shown by its path, and the scratch folder is gone by the time that is read.
        let folder =
            places().built("lab").join("counterexamples").join(&judge.problem.address.name);
        let kept = Case::at(&folder.join("latest.in"));
        files::make_folder(&folder)?;
        files::replace(&kept.input, input.as_bytes())?;
        lines.extend(judge.show_input(&kept, outcome)?);
    }
    if judge.program.form.is_stdin() && outcome.verdict() != Verdict::WrongAnswer {
        let expected = String::from_utf8_lossy(&outcome.test.expected);
        lines.push(format!("expected {:?}", shortened(expected.trim_end(), 200)));
    }
    lines.extend(judge.explain(case, outcome)?);
    Ok(lines.iter().fold(text, |text, line| text + "    " + line + "\n"))
}
