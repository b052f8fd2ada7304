//! `run CASE [OPTIONS]`: one turn of the suite's loop. It leaves three files in the scratch folder.
//!
//! `expected` and `got` are normalised, for the script to diff. `report` is the case's line and its
//! explanation. Its first word is the verdict, or `diff` if that depends on the diff, or `skip`.

use std::ffi::OsString;

use crate::cases::Case;
use crate::files::{self, Result};
use crate::judge::{Judge, Program, Trial, Verdict, MEGABYTE};
use crate::options::{Options, SUITE};
use crate::places::Places;
use crate::problems;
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
    let Some(program) = &Program::load(places, &case.problem())?.filter(|_| !gave_up(&failures))
    else {
        return Ok(vec!["skip".into()]);
    };
    let judge = Judge { program, limits: options.limits(), scratch: &places.scratch };
    let mut trial = judge.trial(case)?;
    let mut details = if options.bless { bless(judge, case, &mut trial)? } else { Vec::new() };
    let passed = trial.verdict() == Verdict::Accepted;
    if !passed {
        if failures.lines().count() < EXPLAINED {
            details.extend(judge.show_input(case)?);
            details.extend(judge.explain(case, &trial)?);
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
    let mark = match problems::find(&case.problem())
        .filter(|_| passed && case.name().starts_with("full-"))
    {
        Some(problem) if judge.is_slow(places, problem, &trial.run)? => " slow",
        _ => "",
    };
    let line = format!("{verdict} {} {seconds:.3}s {megabytes}MB{mark}", visible(&case.label()));
    Ok([line].into_iter().chain(details).collect())
}

/// Makes the answer of a clean run the case's answer, and tells what that changes.
fn bless(judge: Judge, case: &Case, trial: &mut Trial) -> Result<Vec<String>> {
    let is_new = !case.answer().exists();
    if trial.fault.is_some() || (trial.expected == trial.got && !is_new) {
        return Ok(Vec::new());
    }
    match judge.stored_answer(case, trial) {
        Ok(answer) => files::replace(&case.answer(), &answer)?,
        Err(reason) => {
            trial.fault = Some(Verdict::WrongAnswer).filter(|_| is_new);
            return Ok(vec![format!("not blessed: {}", visible(&reason.to_string()))]);
        }
    }
    let mut lines = vec![format!("wrote {}", shown_path(&case.answer()))];
    lines.extend(judge.difference(case, trial, ["was", "now"])?);
    trial.expected.clone_from(&trial.got);
    Ok(lines)
}
