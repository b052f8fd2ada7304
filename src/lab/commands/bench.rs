//! `bench`: whole-process times on the full-size cases. Every run is judged as in the suite.

use std::ffi::OsString;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use crate::cache;
use crate::candidate::Candidate;
use crate::cases::Case;
use crate::files::Result;
use crate::judge::{Judge, Limits, Program, Verdict};
use crate::options::Options;
use crate::places::Places;
use crate::terminal::{print, progress};
use crate::text::quoted;

const LIMITS: Limits = Limits { seconds: 30.0, ..Limits::DEFAULT };
/// A case gets the most rounds that fit in `PATIENCE`, but never fewer than the fewest.
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 21;
const PATIENCE: Duration = Duration::from_secs(2);

pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--cmd"])?.at_most(1)?;
    let mut heading = format!("{:40}{:>11}{:>9}", "case", "bytes", "ours ms");
    heading += &format!("{:>9}{:>9}", "MB/s", "read ms");
    if options.is_foreign() {
        heading += &format!("{:>11}{:>9}", "yours ms", "ratio");
    }
    heading.push('\n');
    let mut all_passed = true;
    let problems = options.problems()?;
    if problems.iter().all(|problem| problem.shapes.is_empty()) {
        return Err("there is no full-size case to time: the problem lacks `shapes`".into());
    }
    for problem in problems.iter().filter(|problem| !problem.shapes.is_empty()) {
        let mut programs = vec![Candidate::Solver.prepare(places, problem.name)?];
        if options.is_foreign() {
            programs.push(options.candidate.prepare(places, problem.name)?);
        }
        // A command needs a shell to start it, so for a fair ratio ours then gets one too.
        if let Candidate::Command(_) = options.candidate {
            programs[0] = Program::shell(&quoted(&programs[0].words[0]))?;
        }
        for case in cache::full_size_cases(places, problem, problem.shapes)? {
            let row = measure(places, &options, &case, &programs)?;
            all_passed &= row.is_ok();
            print(&(std::mem::take(&mut heading) + &row.unwrap_or_else(|failure| failure) + "\n"))?;
        }
    }
    Ok(all_passed)
}

/// The case's row of median times, or the explanation of a failure. The programs run in turn.
fn measure(
    places: &Places,
    options: &Options,
    case: &Case,
    programs: &[Program],
) -> Result<std::result::Result<String, String>> {
    let label = case.label();
    progress(&format!("timing {label}"));
    let mut floor = Program::binary(&std::env::current_exe()?);
    floor.words.extend(["", "", "", "floor"].map(String::from));
    let judge = |program| Judge { program, limits: LIMITS, scratch: &places.scratch };
    let mut times = vec![Vec::new(); 1 + programs.len()];
    let start = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() > PATIENCE {
            break;
        }
        times[0].push(judge(&floor).rehearse(case)?.elapsed);
        for (program, place) in programs.iter().zip(1..) {
            let trial = judge(program).trial(case)?;
            if trial.verdict() != Verdict::Accepted {
                let ours = Options::default();
                let rerun =
                    if place == 1 { &ours } else { options }.rerun(&places.script, &[&label]);
                let mut lines = vec![format!("{:3} {label}", trial.verdict())];
                lines.extend(judge(program).show_input(case)?);
                lines.extend(judge(program).explain(case, &trial)?);
                return Ok(Err(format!("{}\n    rerun: {rerun}", lines.join("\n    "))));
            }
            times[place].push(trial.run.elapsed);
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
pub fn merely_read() -> Result<bool> {
    let mut buffer = vec![0; 64 * 1024];
    while io::stdin().read(&mut buffer)? > 0 {}
    Ok(true)
}
