//! `bench`: whole-process times on the full-size shapes. Every run is judged as in the suite.

use std::ffi::OsString;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::options::Options;
use super::{findings, selection};
use crate::data::round::{Round, FULL_SHAPE};
use crate::judge::{candidate, Judge, Outcome, Programs, Verdict};
use crate::languages::Program;
use crate::problems::inputs::Inputs;
use crate::problems::problem::{Candidate, Problem};
use crate::process::Limits;
use crate::search::answers::{Answers, Trial};
use crate::support::places::places;
use crate::support::terminal::{print, progress, warn};
use crate::support::text::{quoted, visible};
use crate::support::{time, Result};

/// The lab's only argument when it stands in for a program that just reads its input.
pub const FLOOR: &str = "--floor";
/// A case is run for `SECONDS`, within these numbers of times.
const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 21;
const SECONDS: f64 = 2.0;
const LIMIT_SECONDS: f64 = 30.0;

/// The median milliseconds on one input.
struct Times {
    reading: f64,
    /// Of each program.
    solving: Vec<f64>,
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--cmd", "--against", "--gen", "--seed"])?.at_most(1)?;
    let mut all_passed = true;
    let mut has_heading = false;
    for problem in selection::problems(&options)? {
        all_passed &= bench(&options, &problem, &mut has_heading)?;
    }
    Ok(all_passed)
}

/// Prints a row for each shape: the times of a baseline, and beside them the candidate's.
fn bench(options: &Options, problem: &Problem, has_heading: &mut bool) -> Result<bool> {
    let _backup = problem.backup()?;
    let mut inputs = Inputs::of(problem)?;
    let programs = Programs::prepare(problem, &options.overrides.candidate)?;
    let limits = Limits { seconds: LIMIT_SECONDS, ..Limits::default() };
    let candidate = Judge { limits, ..programs.judge(problem) };
    let mut answers = Answers::of(problem)?;
    let ours = our_solver(options, problem)?;
    let reference = answers.reference().cloned();
    if !answers.are_known() {
        warn("there is no reference, so answers are not checked; add brute.* or --against FILE");
    }
    let guesses = inputs.guesses();
    let mut all_passed = true;
    for shape in inputs.shapes() {
        let name = if shape == FULL_SHAPE { shape.into() } else { format!("full-{shape}") };
        let label = visible(&format!("{}/{name}", problem.address.name));
        progress(&format!("timing {label}"));
        let Some((round, sample)) = inputs.draw_unskipped(Round::shaped(options.seed(), shape))?
        else {
            warn(&format!(
                "{label} is left out: the generator fails an assert on it, or never ends"
            ));
            continue;
        };
        let trial = answers.trial(problem, &sample.input, round)?;
        let is_doubtful = inputs.is_doubtful()
            || guesses
                .broken_by(&sample.input)
                .iter()
                .any(|guess| guess.sentence.is_some() || trial.is_refused());
        if trial.is_refused() && is_doubtful {
            warn(&format!(
                "{label} is left out: the reference fails on it, so it may break an unread limit"
            ));
            continue;
        }
        trial.refusal(round).map_or(Ok(()), Err)?;
        let baseline = ours.as_ref().or(reference.as_ref().filter(|_| trial.answer().is_some()));
        let baseline = baseline.filter(|_| !candidate.program.is_from_bin());
        let mut judges: Vec<_> =
            baseline.map(|program| Judge { program, ..candidate }).into_iter().collect();
        judges.push(candidate);
        let measured = measure(&judges, &trial)?;
        if !std::mem::replace(has_heading, true) {
            print(&heading(problem, candidate.program))?;
        }
        match measured {
            Ok(times) => print(&row(&label, &trial, candidate.program, &times))?,
            Err((judge, outcome)) => {
                let kept = problem.keep_counterexample(
                    &trial.input,
                    trial.answer(),
                    &inputs.fingerprint(),
                )?;
                let mut lines = judge.show_input(&kept, &outcome)?;
                lines.extend(judge.explain(&trial.case, &outcome)?);
                lines.push(format!("rerun: {}", options.rerun_round(&problem.address.word, round)));
                let verdict =
                    format!("{}{}", outcome.verdict(), if is_doubtful { "?" } else { "" });
                print(&format!("{verdict:3} {label}\n{}", findings::indented(&lines)))?;
                all_passed = false;
            }
        }
    }
    Ok(all_passed)
}

/// The solver in `src/bin`, if the problem has one.
fn our_solver(options: &Options, problem: &Problem) -> Result<Option<Program>> {
    if problem.solver.is_none() {
        return Ok(None);
    }
    let solver = candidate::prepare(problem, &Candidate::Solver)?;
    match options.overrides.candidate {
        // A command needs a shell to start it, so for a fair ratio ours then gets one too.
        Candidate::Command(_) => Program::shell(&quoted(&solver.words[0])).map(Some),
        _ => Ok(Some(solver)),
    }
}

/// The times, or the first failure. The programs run in turn.
fn measure<'a>(
    judges: &[Judge<'a>],
    trial: &Trial,
) -> Result<std::result::Result<Times, (Judge<'a>, Outcome)>> {
    let mut floor = Program::binary(&places().lab);
    floor.words.push(FLOOR.into());
    let mut reading = Vec::new();
    let mut solving = vec![Vec::new(); judges.len()];
    let start = Instant::now();
    while reading.len() < FEWEST_RUNS
        || (reading.len() < MOST_RUNS && start.elapsed().as_secs_f64() < time::budget(SECONDS))
    {
        reading.push(
            floor.run(&mut floor.command(&floor.words), &trial.case.input, Limits::NONE)?.elapsed,
        );
        for (judge, times) in judges.iter().zip(&mut solving) {
            let judge = judge.for_case(&trial.case);
            let outcome = judge.test(&trial.case)?.unless_unanswered(&trial.case);
            if outcome.verdict() != Verdict::Accepted {
                return Ok(Err((judge, outcome)));
            }
            times.push(outcome.run.elapsed);
        }
    }
    Ok(Ok(Times { reading: median(reading), solving: solving.into_iter().map(median).collect() }))
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn heading(problem: &Problem, candidate: &Program) -> String {
    let baseline = if problem.solver.is_some() { "ours ms" } else { "ref. ms" };
    let mut heading =
        format!("{:40}{:>11}{baseline:>9}{:>9}{:>9}", "case", "bytes", "MB/s", "read ms");
    if !candidate.is_from_bin() {
        heading += &format!("{:>11}{:>9}", "yours ms", "ratio");
    }
    heading + "\n"
}

fn row(label: &str, trial: &Trial, candidate: &Program, times: &Times) -> String {
    let bytes = trial.input.len();
    let (baseline, yours) = match times.solving[..] {
        [ours] if candidate.is_from_bin() => (Some(ours), None),
        [baseline, yours] => (Some(baseline), Some(yours)),
        _ => (None, times.solving.last().copied()),
    };
    let cell = |number: Option<f64>, decimals: usize| {
        number.map_or("-".into(), |number| format!("{number:.decimals$}"))
    };
    let speed = cell(baseline.map(|milliseconds| bytes as f64 / milliseconds / 1000.0), 0);
    let mut row =
        format!("{label:40}{bytes:11}{:>9}{speed:>9}{:9.1}", cell(baseline, 1), times.reading);
    if let Some(yours) = yours {
        let ratio = baseline.map_or("-".into(), |baseline| format!("{:.1}x", yours / baseline));
        row += &format!("{yours:11.1}{ratio:>9}");
    }
    row + "\n"
}

/// The least that any solver can cost.
pub fn only_read() -> Result<bool> {
    let mut buffer = vec![0; 64 * 1024];
    while io::stdin().read(&mut buffer)? > 0 {}
    Ok(true)
}
