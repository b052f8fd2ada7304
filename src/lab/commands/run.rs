//! `run CASE [OPTIONS]`: one turn of the suite's loop. It leaves three files in the scratch folder.
//!
//! `expected` and `got` are normalised, for the script to diff. `report` is the case's line and its
//! explanation. Its first word is the verdict, or `diff` if that depends on the diff, or `skip`.

use std::ffi::OsString;
use std::time::Duration;

use crate::cases::Case;
use crate::files::{self, Result};
use crate::judge::{difference, Judge, Program, Run, Shown, Trial, Verdict, MEGABYTE};
use crate::options::{Options, SUITE};
use crate::places::Places;
use crate::problems;
use crate::search::draws::Draws;
use crate::text::{shown_path, visible};

/// How many of a problem's failures are explained, and how many may wait out the default limit.
const EXPLAINED: usize = 3;
const TIMEOUTS: usize = 2;

pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let (case, words) = words.split_first().ok_or("no case")?;
    let report = report(places, &Case { input: case.into() }, &Options::parse(words, SUITE)?)?;
    files::write(&places.scratch.join("report"), report.join("\n    ") + "\n").map(|()| true)
}

fn report(places: &Places, case: &Case, options: &Options) -> Result<Vec<String>> {
    // The verdicts of the problem's failures so far, one a line.
    let record = places.scratch.join(format!("{}.failures", case.problem()));
    let mut failures = if record.exists() { files::read_text(&record)? } else { String::new() };
    let gave_up = |failures: &str| {
        let timeouts = failures.matches(&Verdict::TimeLimit.to_string()).count();
        options.time_limit.is_none() && timeouts >= TIMEOUTS
    };
    if gave_up(&failures) {
        return Ok(vec!["skip".into()]);
    }

    let program = &Program::load(places, &case.problem())?;
    let judge = Judge { program, limits: options.limits() };
    let mut trial = judge.trial(case)?;
    let mut details = if options.bless { bless(case, &mut trial)? } else { Vec::new() };
    let passed = trial.verdict() == Verdict::Accepted;
    if !passed {
        if failures.lines().count() < EXPLAINED {
            details.extend(judge.explain(case, &trial, Shown::No)?);
            details.push(format!("rerun: {}", options.rerun(&places.script, &[&case.label()])));
        }
        failures += &format!("{}\n", trial.verdict());
        files::write(&record, &failures)?;
        if gave_up(&failures) {
            details
                .push("the problem's other cases are skipped; --time-limit runs them all".into());
        }
    }
    files::write(&places.scratch.join("expected"), &trial.expected)?;
    files::write(&places.scratch.join("got"), &trial.got)?;

    let verdict = trial.fault.map_or("diff".into(), |verdict| verdict.to_string());
    let seconds = trial.run.elapsed.as_secs_f64();
    let megabytes = trial.run.usage.peak_bytes.div_ceil(MEGABYTE);
    let mark = if passed && is_slow(places, judge, case, &trial.run)? { " slow" } else { "" };
    let line = format!("{verdict} {} {seconds:.3}s {megabytes}MB{mark}", visible(&case.label()));
    Ok([line].into_iter().chain(details).collect())
}

/// Makes what a clean run printed the case's answer, and tells what that changes.
fn bless(case: &Case, trial: &mut Trial) -> Result<Vec<String>> {
    let is_new = !case.answer().exists();
    if trial.fault.is_some() || (trial.expected == trial.got && !is_new) {
        return Ok(Vec::new());
    }
    if trial.got.is_empty() {
        trial.fault = Some(Verdict::WrongAnswer).filter(|_| is_new);
        return Ok(vec!["not blessed: the program printed nothing".into()]);
    }
    files::replace(&case.answer(), &trial.run.output)?;
    let mut lines = vec![format!("wrote {}", shown_path(&case.answer()))];
    lines.extend(difference::in_text(&trial.expected, &trial.got, ["was", "now"]));
    trial.expected.clone_from(&trial.got);
    Ok(lines)
}

/// Whether a full-size case cost clearly more than a good algorithm would. Neither a busy machine
/// nor threads raise the cost, and the program's start-up is its cost on the smallest input.
fn is_slow(places: &Places, judge: Judge, case: &Case, run: &Run) -> Result<bool> {
    let problem = problems::find(&case.problem()).filter(|_| case.name().starts_with("full-"));
    let Some(problem) = problem else { return Ok(false) };
    let allowed = Duration::from_secs_f64(match judge.program.is_python() {
        true => problem.slow_after.python,
        false => problem.slow_after.others,
    });
    let cost = |run: &Run| run.usage.cpu.min(run.elapsed);
    if cost(run) <= allowed {
        return Ok(false);
    }
    let smallest = places.scratch.join("smallest.in");
    files::write(&smallest, (problem.small)(&mut Draws::replaying(Vec::new())))?;
    Ok(cost(run) > allowed + cost(&judge.run(&smallest)?))
}
