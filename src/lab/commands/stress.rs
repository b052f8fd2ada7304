//! `stress`: judge a program on many random inputs, and shrink the first that it fails.

use std::ffi::OsString;
use std::time::{Duration, Instant};

use crate::cases::Case;
use crate::files::{self, Result};
use crate::judge::{Judge, Limits, Program, Shown, Trial, Verdict};
use crate::options::Options;
use crate::places::Places;
use crate::problems::Problem;
use crate::search::draws::{mix, Draws, DEFAULT_SEED};
use crate::search::shrink::{shrink, Sample};
use crate::terminal::{print, progress};
use crate::text::count;

const OPTIONS: &[&str] =
    &["--cmd", "--seed", "--rounds", "--time-limit", "--memory-limit", "--save"];
const ROUNDS: usize = 500;
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, OPTIONS)?.at_most(1)?;
    let problems = options.problems()?;
    let mut failed = 0;
    for problem in problems {
        let save = options.save.as_ref().map(|name| Case::vacant(places, problem.name, name, "in"));
        let save = save.transpose()?;
        let program = &Program::prepare(places, problem.name, &options.candidate)?;
        let judge = Judge { program, limits: options.limits() };
        let case = Case { input: places.scratch.join("round.in") };
        let mut search = Search { problem, judge, case, slowest_pass: 0.0 };
        let rounds = options.rounds.unwrap_or(ROUNDS);
        let Some((seed, sample, trial)) =
            search.run(options.seed.unwrap_or(DEFAULT_SEED), rounds)?
        else {
            print(&format!("AC  {} {}\n", problem.name, count(rounds, "round")))?;
            continue;
        };
        let (input, trial) = search.shrink(sample, trial)?;
        let mut lines = judge.explain(&search.case, &trial, Shown::Yes)?;
        let again = ["stress", problem.name, "--seed", &seed.to_string(), "--rounds", "1"];
        lines.push(format!("rerun: {}", options.rerun(&places.script, &again)));
        if let Some(case) = save {
            lines.push(case.store(&input, &(problem.reference)(&input))?);
        }
        let heading = format!("{:3} {} on this input:", trial.verdict(), problem.name);
        print(&format!("{heading}\n{input}    {}\n", lines.join("\n    ")))?;
        failed += 1;
    }
    print(&format!("{} passed, {failed} failed\n", problems.len() - failed))?;
    Ok(failed == 0)
}

struct Search<'a> {
    problem: &'a Problem,
    judge: Judge<'a>,
    case: Case,
    slowest_pass: f64,
}

impl Search<'_> {
    fn trial(&mut self, input: &str, seconds: f64) -> Result<Trial> {
        files::write(&self.case.input, input)?;
        files::write(&self.case.answer(), (self.problem.reference)(input))?;
        let limits = Limits { seconds, ..self.judge.limits };
        let trial = Judge { limits, ..self.judge }.trial(&self.case)?;
        if trial.verdict() == Verdict::Accepted {
            self.slowest_pass = self.slowest_pass.max(trial.run.elapsed.as_secs_f64());
        }
        Ok(trial)
    }

    /// The first round that fails, with the seed that makes it the only round.
    fn run(&mut self, seed: u64, rounds: usize) -> Result<Option<(u64, Sample, Trial)>> {
        let next = |seed: &u64| Some(mix(seed.wrapping_add(1)) >> 24);
        for (seed, round) in std::iter::successors(Some(seed), next).zip(1..=rounds) {
            progress(&format!("{}: round {round} of {rounds}", self.problem.name));
            let sample = Sample::new(self.problem.stress, Draws::seeded(seed));
            let trial = self.trial(&sample.input, self.judge.limits.seconds)?;
            if trial.verdict() != Verdict::Accepted {
                return Ok(Some((seed, sample, trial)));
            }
        }
        Ok(None)
    }

    /// A small input with the same verdict. It is the last that the program has run on.
    fn shrink(&mut self, sample: Sample, first: Trial) -> Result<(String, Trial)> {
        let (start, original) = (Instant::now(), sample.input.clone());
        let limit = self.judge.limits.seconds;
        let smallest = shrink(self.problem.stress, sample, |input| {
            progress(&format!("{}: shrinking, at {} bytes", self.problem.name, input.len()));
            // Waiting out the whole limit for each hang would leave time for only a few attempts.
            let short = limit.min(0.2 + 3.0 * self.slowest_pass);
            let seconds = if first.verdict() == Verdict::TimeLimit { short } else { limit };
            Ok(start.elapsed() < SHRINKING_TIME
                && self.trial(input, seconds)?.verdict() == first.verdict())
        })?;
        for input in [smallest, original.clone()] {
            let trial = self.trial(&input, limit)?;
            if trial.verdict() != Verdict::Accepted {
                return Ok((input, trial));
            }
        }
        print("The program failed on this input once, and then passed on it.\n")?;
        Ok((original, first))
    }
}
