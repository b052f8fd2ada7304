//! `stress`: judge a program on many random inputs, and shrink the first that it fails.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use crate::candidate::Candidate;
use crate::cases::Case;
use crate::files::{self, Result};
use crate::judge::{Form, Judge, Trial, Verdict};
use crate::options::Options;
use crate::places::Places;
use crate::problems::Problem;
use crate::search::draws::DEFAULT_SEED;
use crate::search::hunt::{Counterexample, Hunt};
use crate::search::seeds;
use crate::terminal::{print, progress};
use crate::text::{count, shortened};

const OPTIONS: &[&str] =
    &["--cmd", "--seed", "--rounds", "--time-limit", "--memory-limit", "--save"];
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// A command takes a process for each round, and in that time might get only a few dozen.
const FEWEST_ROUNDS_OF_A_COMMAND: usize = 500;
const LONGEST_SHOWN: usize = 4000;

pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, OPTIONS)?.at_most(1)?;
    let problems = options.problems()?;
    let mut failed = 0;
    for problem in problems {
        failed += usize::from(!stress(places, &options, problem)?);
    }
    print(&format!("{} passed, {failed} failed\n", problems.len() - failed))?;
    Ok(failed == 0)
}

fn stress(places: &Places, options: &Options, problem: &Problem) -> Result<bool> {
    let save = options.save.as_ref().map(|name| Case::vacant(places, problem.name, name, "in"));
    let save = save.transpose()?;
    let program = &options.candidate.prepare(places, problem.name)?;
    let judge = Judge { program, limits: options.limits(), scratch: &places.scratch };
    let mut hunt = Hunt::new(places, problem, judge);

    let is_command = matches!(options.candidate, Candidate::Command(_));
    let fewest = if is_command { FEWEST_ROUNDS_OF_A_COMMAND } else { 1 };
    let (start, mut rounds) = (Instant::now(), 0);
    for seed in seeds::from(options.seed.unwrap_or(DEFAULT_SEED)) {
        let has_time = rounds < fewest || start.elapsed() < SEARCH_TIME;
        if !options.rounds.map_or(has_time, |wanted| rounds < wanted) {
            break;
        }
        rounds += 1;
        if rounds < 100 || rounds % 50 == 0 {
            progress(&format!("{}: round {rounds}", problem.name));
        }
        let Some(Counterexample { input, case, trial }) = hunt.round(seeds::draws(seed))? else {
            continue;
        };
        let mut text = report(places, judge, &input, &case, &trial)?;
        let again = ["stress", problem.name, "--seed", &seed.to_string(), "--rounds", "1"];
        text += &format!("    found in round {rounds}\n");
        text += &format!("    rerun: {}\n", options.rerun(&places.script, &again));
        print(&text)?;
        if let Some(case) = save {
            print(&format!("    {}\n", case.store(&input, &(problem.reference)(&input)?)?))?;
        }
        return Ok(false);
    }
    print(&format!("AC  {} {}\n", problem.name, count(rounds, "round"))).map(|()| true)
}

fn report(
    places: &Places,
    judge: Judge,
    input: &str,
    case: &Case,
    trial: &Trial,
) -> Result<String> {
    let mut text = format!("{:3} {} on this input:\n", trial.verdict(), case.problem());
    let mut lines = Vec::new();
    if judge.program.form != Form::Function && input.len() <= LONGEST_SHOWN {
        text += input;
    } else {
        // It may be shown by its path, and the scratch folder is gone by the time that is read.
        let folder = places.cache.join("counterexamples").join(case.problem());
        let kept = Case { input: folder.join("latest.in") };
        files::make_folder(&folder)?;
        files::replace(&kept.input, input.as_bytes())?;
        lines.extend(judge.show_input(&kept)?);
    }
    if judge.program.form == Form::Stdin && trial.verdict() != Verdict::WrongAnswer {
        let expected = String::from_utf8_lossy(&trial.expected);
        lines.push(format!("expected {:?}", shortened(expected.trim_end(), 200)));
    }
    lines.extend(judge.explain(case, trial)?);
    Ok(lines.iter().fold(text, |text, line| text + "    " + line + "\n"))
}
