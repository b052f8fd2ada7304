//! `bench`: whole-process times on the full-size cases.
//!
//! Every run goes through the judge, so each answer is checked and no program outlives its limit.
//! The judge's clock is too coarse for a millisecond, so what it runs is `lab stopwatch PROGRAM`.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::arguments::Arguments;
use crate::shell::{self, Judge};
use crate::{cache, explain, print, Places, Result};

const SECONDS: f64 = 30.0;
/// A case gets the most rounds that fit in `PATIENCE`, but never fewer than the fewest.
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 21;
const PATIENCE: Duration = Duration::from_secs(2);

pub fn run(places: &Places, words: &[String]) -> Result<bool> {
    let arguments = Arguments::parse(words, 1, &["--cmd"])?;
    let (problems, theirs) = (arguments.problems()?, arguments.text("--cmd"));
    let mut judge = Judge::connect()?;
    let extra = theirs.map(|_| format!("{:>11}{:>9}", "yours ms", "ratio")).unwrap_or_default();
    let columns = format!("{:>11}{:>9}{:>9}{:>9}", "bytes", "ours ms", "MB/s", "read ms");
    print(&format!("{:28}{columns}{extra}\n", "case"))?;
    let mut all_passed = true;
    for problem in problems {
        let folder = cache::full_size_cases(places, problem)?;
        let ours = places.bin.join(problem.name).display().to_string();
        let quoted = shell::command(&[&ours]);
        // A command needs a shell to start it, so for a fair ratio ours then gets one too.
        let programs = match theirs {
            None => vec![vec![ours.as_str()]],
            Some(theirs) => vec![vec!["sh", "-c", &quoted], vec!["sh", "-c", theirs]],
        };
        for (shape, _) in problem.shapes {
            let stem = folder.join(format!("full-{shape}"));
            let name = format!("{}/full-{shape}", problem.name);
            let Some(times) = median_times(places, &mut judge, &stem, &name, &programs)? else {
                all_passed = false;
                continue;
            };
            let bytes = fs::metadata(stem.with_extension("in"))?.len();
            let (read, ours) = (times[0], times[1]);
            let speed = bytes as f64 / ours / 1000.0;
            let extra = times.get(2).map(|theirs| format!("{theirs:11.1}{:8.1}x", theirs / ours));
            let extra = extra.unwrap_or_default();
            print(&format!("{name:28}{bytes:11}{ours:9.1}{speed:9.0}{read:9.1}{extra}\n"))?;
        }
    }
    Ok(all_passed)
}

/// Median milliseconds for merely reading the input and then for each program, which run in turn.
/// If one fails the case, that is explained instead.
fn median_times(
    places: &Places,
    judge: &mut Judge,
    stem: &Path,
    name: &str,
    programs: &[Vec<&str>],
) -> Result<Option<Vec<f64>>> {
    let (lab, scratch) = (std::env::current_exe()?, places.scratch.to_string_lossy());
    let lab = lab.to_string_lossy();
    let stopwatch = vec![&*lab, "", "", &scratch, "stopwatch"];
    let programs: Vec<_> = [&stopwatch].into_iter().chain(programs).collect();
    let mut times = vec![Vec::<f64>::new(); programs.len()];
    let start = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() > PATIENCE {
            break;
        }
        for (place, program) in programs.iter().enumerate() {
            let command = shell::command(&[&stopwatch[..], program].concat());
            let outcome = judge.run(stem, SECONDS, &command)?;
            if place > 0 && !outcome.passed() {
                let rerun = if place == 1 { vec![name] } else { vec!["--cmd", program[2], name] };
                let explanation = explain::failure(places, stem, &outcome, &rerun)?;
                print(&format!("{:3} {name}\n{explanation}", outcome.verdict))?;
                return Ok(None);
            }
            times[place].push(fs::read_to_string(places.scratch.join("milliseconds"))?.parse()?);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    Ok(Some(times.iter().map(|times| times[times.len() / 2]).collect()))
}

/// Runs a program and notes its time. Given none, it is the program that merely reads its input.
pub fn stopwatch(places: &Places, words: &[String]) -> Result<bool> {
    let Some((program, arguments)) = words.split_first() else {
        let mut buffer = vec![0; 64 * 1024];
        while io::stdin().read(&mut buffer)? > 0 {}
        return Ok(true);
    };
    let start = Instant::now();
    let status = Command::new(program).args(arguments).status()?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    fs::write(places.scratch.join("milliseconds"), milliseconds.to_string())?;
    Ok(status.success())
}
