//! `stress`: judge a program on many small inputs, and shrink the first that it fails.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::arguments::Arguments;
use crate::draws::{mix, Draws};
use crate::problems::Problem;
use crate::shell::{self, Judge, Outcome};
use crate::shrink::{shrink, Sample};
use crate::{explain, print, Places, Result};

const ROUNDS: usize = 500;
const SECONDS: f64 = 2.0;
/// Rounds are taken this many at a time, shortest first, so that a failure starts out small.
const BATCH: usize = 50;
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub fn run(places: &Places, words: &[String]) -> Result<bool> {
    let options = ["--cmd", "--seed", "--rounds", "--time-limit", "--save"];
    let arguments = Arguments::parse(words, 1, &options)?;
    let seed = arguments.seed()?;
    let rounds = arguments.number("--rounds", ROUNDS, "a whole number above 0", |&n| n > 0)?;
    let seconds =
        arguments.number("--time-limit", SECONDS, "a number of seconds above 0", |&s| {
            s > 0.0 && s.is_finite()
        })?;
    let mut failed = 0;
    let problems = arguments.problems()?;
    for problem in problems {
        let save = arguments.text("--save").map(|name| new_case(places, problem, name));
        let save = save.transpose()?;
        let mut trial = Trial::new(places, problem, arguments.text("--cmd"), seconds)?;
        let Some((seed, sample, outcome)) = trial.search(seed, rounds)? else {
            print(&format!("AC  {} {rounds} rounds\n", problem.name))?;
            continue;
        };
        let (input, outcome) = trial.shrink(sample, outcome)?;
        trial.report(&arguments, seed, &input, &outcome)?;
        if let Some(stem) = save {
            for (ending, text) in [("out", &(problem.reference)(&input)), ("in", &input)] {
                let mut file = File::options();
                let file = file.write(true).create_new(true).open(format!("{stem}.{ending}"));
                file?.write_all(text.as_bytes())?;
            }
            print(&format!("    saved {:?} and its .out\n", stem + ".in"))?;
        }
        failed += 1;
    }
    print(&format!("{} passed, {failed} failed\n", problems.len() - failed))?;
    Ok(failed == 0)
}

/// The stem for a new case called `name`.
fn new_case(places: &Places, problem: &Problem, name: &str) -> Result<String> {
    if name.starts_with('.') || name.contains('/') {
        return Err(format!("--save takes a plain name, not {name:?}").into());
    }
    let folder = places.root.join("testdata").join(problem.name);
    fs::create_dir_all(&folder)?;
    if ["in", "out", "err"].iter().any(|ending| folder.join(format!("{name}.{ending}")).exists()) {
        return Err(format!("{} already has a case {name:?}", problem.name).into());
    }
    Ok(folder.join(name).display().to_string())
}

/// Rewrites the progress line, on a terminal.
fn progress(text: &str) {
    if io::stderr().is_terminal() {
        eprint!("\r\x1b[K{text}");
    }
}

/// One program on trial for one problem.
struct Trial<'a> {
    places: &'a Places,
    problem: &'a Problem,
    judge: Judge,
    command: String,
    stem: PathBuf,
    seconds: f64,
    slowest_pass: f64,
}

impl<'a> Trial<'a> {
    fn new(
        places: &'a Places,
        problem: &'a Problem,
        command: Option<&str>,
        seconds: f64,
    ) -> Result<Self> {
        let ours = shell::command(&[&places.bin.join(problem.name).to_string_lossy()]);
        let (command, stem) = (command.map_or(ours, String::from), places.scratch.join("trial"));
        let judge = Judge::connect()?;
        Ok(Self { places, problem, judge, command, stem, seconds, slowest_pass: 0.0 })
    }

    fn judge(&mut self, input: &str, seconds: f64) -> Result<Outcome> {
        fs::write(self.stem.with_extension("in"), input)?;
        fs::write(self.stem.with_extension("out"), (self.problem.reference)(input))?;
        let start = Instant::now();
        let outcome = self.judge.run(&self.stem, seconds, &self.command)?;
        if outcome.passed() {
            self.slowest_pass = self.slowest_pass.max(start.elapsed().as_secs_f64());
        }
        Ok(outcome)
    }

    /// The first round that fails, with the seed that makes it the only round.
    fn search(&mut self, seed: u64, rounds: usize) -> Result<Option<(u64, Sample, Outcome)>> {
        let next = |seed: &u64| Some(mix(seed.wrapping_add(1)) >> 24);
        let mut seeds = std::iter::successors(Some(seed), next).take(rounds);
        for done in (0..rounds).step_by(BATCH) {
            let sample = |seed| (seed, Sample::new(self.problem.stress, Draws::seeded(seed)));
            let mut batch: Vec<_> = seeds.by_ref().take(BATCH).map(sample).collect();
            batch.sort_by_key(|(_, sample)| sample.input.len());
            for ((seed, sample), round) in batch.into_iter().zip(done + 1..) {
                progress(&format!("{}: round {round} of {rounds}", self.problem.name));
                let outcome = self.judge(&sample.input, self.seconds)?;
                if !outcome.passed() {
                    return Ok(Some((seed, sample, outcome)));
                }
            }
        }
        progress("");
        Ok(None)
    }

    /// A small input with the same verdict. It is the last that the program has run on.
    fn shrink(&mut self, sample: Sample, first: Outcome) -> Result<(String, Outcome)> {
        let (start, original) = (Instant::now(), sample.input.clone());
        let smallest = shrink(self.problem.stress, sample, |input| {
            progress(&format!("{}: shrinking, at {} bytes", self.problem.name, input.len()));
            // Waiting out the whole limit for each hang would leave time for only a few attempts.
            let seconds = self.seconds.min(0.2 + 3.0 * self.slowest_pass);
            let seconds = if first.verdict == "TLE" { seconds } else { self.seconds };
            Ok(start.elapsed() < SHRINKING_TIME
                && self.judge(input, seconds)?.verdict == first.verdict)
        })?;
        progress("");
        for input in [smallest, original.clone()] {
            let outcome = self.judge(&input, self.seconds)?;
            if !outcome.passed() {
                return Ok((input, outcome));
            }
        }
        print("The program failed on this input once, and then passed on it.\n")?;
        Ok((original, first))
    }

    fn report(&self, given: &Arguments, seed: u64, input: &str, outcome: &Outcome) -> Result<()> {
        let seed = seed.to_string();
        let mut rerun = vec!["stress", self.problem.name, "--seed", &seed, "--rounds", "1"];
        for option in ["--cmd", "--time-limit"] {
            rerun.extend(given.text(option).into_iter().flat_map(|value| [option, value]));
        }
        let heading = format!("{:3} {} on this input:", outcome.verdict, self.problem.name);
        let explanation = explain::failure(self.places, &self.stem, outcome, &rerun)?;
        let expected = match outcome.verdict.as_str() {
            "WA" => String::new(),
            _ => format!("    expected {:?}\n", (self.problem.reference)(input).trim_end()),
        };
        print(&format!("{heading}\n{input}{expected}{explanation}"))
    }
}
