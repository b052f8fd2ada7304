//! `bench`: whole-process times on the full-size cases. Every run is judged as in the suite.

use std::ffi::OsString;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::options::Options;
use super::selection;
use crate::judge::{candidate, Judge, Verdict};
use crate::languages::Program;
use crate::problems::cases::Case;
use crate::problems::problem::{Candidate, Problem};
use crate::process::Limits;
use crate::support::places::places;
use crate::support::terminal::{print, progress};
use crate::support::text::quoted;
use crate::support::{scaled, Result};

/// The lab's only argument when it stands in for a program that just reads its input.
pub const FLOOR: &str = "--floor";
/// A case is run for `SECONDS`, within these numbers of rounds.
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 21;
const SECONDS: f64 = 2.0;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--cmd"])?.at_most(1)?;
    let mut heading = format!("{:40}{:>11}{:>9}", "case", "bytes", "ours ms");
    heading += &format!("{:>9}{:>9}", "MB/s", "read ms");
    if options.is_foreign() {
        heading += &format!("{:>11}{:>9}", "yours ms", "ratio");
    }
    heading.push('\n');
    let mut all_passed = true;
    let problems = selection::problems(&options)?;
    if problems.iter().all(|problem| problem.shapes.is_empty()) {
        return Err("there is no full-size case to time: the problem lacks `shapes`".into());
    }
    for problem in problems.iter().filter(|problem| !problem.shapes.is_empty()) {
        let mut programs = vec![candidate::prepare(problem, &Candidate::Solver)?];
        if options.is_foreign() {
            programs.push(candidate::prepare(problem, &options.overrides.candidate)?);
        }
        // A command needs a shell to start it, so for a fair ratio ours then gets one too.
        if let Candidate::Command(_) = options.overrides.candidate {
            programs[0] = Program::shell(&quoted(&programs[0].words[0]))?;
        }
        for case in problem.full_size_cases("*")? {
            let row = measure(problem, &options, &case, &programs)?;
            all_passed &= row.is_ok();
            print(&(std::mem::take(&mut heading) + &row.unwrap_or_else(|failure| failure) + "\n"))?;
        }
    }
    Ok(all_passed)
}

/// The case's row of median times, or the explanation of a failure. The programs run in turn.
fn measure(
    problem: &Problem,
    options: &Options,
    case: &Case,
    programs: &[Program],
) -> Result<std::result::Result<String, String>> {
    let label = problem.label(case);
    progress(&format!("timing {label}"));
    let mut floor = Program::binary(&places().lab);
    floor.words.push(FLOOR.into());
    let limits = Limits { seconds: 30.0, ..Limits::default() };
    let judge = |program| Judge { problem, program, checker: None, limits };
    let mut times = vec![Vec::new(); 1 + programs.len()];
    let start = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed().as_secs_f64() > scaled(SECONDS) {
            break;
        }
        times[0].push(judge(&floor).run(&case.input)?.elapsed);
        for (program, place) in programs.iter().zip(1..) {
            let outcome = judge(program).test(case)?;
            if outcome.verdict() != Verdict::Accepted {
                let ours = Options::default();
                let rerun = if place == 1 { &ours } else { options }.rerun(&[&label]);
                let mut lines = vec![format!("{:3} {label}", outcome.verdict())];
                lines.extend(judge(program).show_input(case, &outcome)?);
                lines.extend(judge(program).explain(case, &outcome)?);
                return Ok(Err(format!("{}\n    rerun: {rerun}", lines.join("\n    "))));
            }
            times[place].push(outcome.run.elapsed);
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    };
    let times: Vec<_> = times.into_iter().map(median).collect();
    let (bytes, read, ours) = (case.input.metadata()?.len(), times[0], times[1]);
    let speed = bytes as f64 / ours / 1000.0;
    let theirs = times.get(2).map(|theirs| format!("{theirs:11.1}{:8.1}x", theirs / ours));
    let theirs = theirs.unwrap_or_default();
    Ok(Ok(format!("{label:40}{bytes:11}{ours:9.1}{speed:9.0}{read:9.1}{theirs}")))
}

/// The least that any solver can cost.
pub fn only_read() -> Result<bool> {
    let mut buffer = vec![0; 64 * 1024];
    while io::stdin().read(&mut buffer)? > 0 {}
    Ok(true)
}
