//! `stress`: judge a program on many generated inputs, and shrink the first that it fails.

use std::ffi::OsString;

use super::findings::{self, LONGEST_SHOWN};
use super::options::Options;
use super::selection;
use crate::judge::{Programs, Verdict};
use crate::problems::cases::Case;
use crate::problems::inputs::Inputs;
use crate::problems::problem::Problem;
use crate::problems::settings;
use crate::search::answers::{Answers, Trial};
use crate::search::rounds::Search;
use crate::search::runner::Failure;
use crate::search::schedule::{Plan, FEWEST_ROUNDS};
use crate::support::terminal::{print, warn};
use crate::support::Result;

const OPTIONS: &[&str] = &["--cmd", "--against", "--gen", "--seed", "--size", "--rounds", "--save"];
/// A command takes a process for each round, and so would often stop at the fewest.
const ROUNDS_OF_A_COMMAND: usize = 500;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?.at_most(1)?;
    let problems = selection::problems(&options)?;
    let mut failed = 0;
    for problem in &problems {
        failed += usize::from(!stress(&options, problem)?);
    }
    print(&format!("{} passed, {failed} failed\n", problems.len() - failed))?;
    Ok(failed == 0)
}

fn stress(options: &Options, problem: &Problem) -> Result<bool> {
    let folder = &problem.address.folder;
    let extension = problem.form.extension();
    let save =
        options.save.as_ref().map(|name| Case::vacant(folder, name, extension)).transpose()?;
    let backup = problem.backup()?;
    let inputs = Inputs::of(problem)?;
    let model = options.size.as_ref().map(|size| inputs.round(problem, 0, size)).transpose()?;
    if save.is_some() && problem.reference()?.is_none() {
        return Err("--save needs a reference for the answer: brute.* or --against FILE".into());
    }
    let programs = Programs::prepare(problem, &options.overrides.candidate)?;
    let judge = programs.judge(problem);
    judge.check_form(&Case::at(&folder.join(format!("*.{extension}"))))?;
    let answers = Answers::of(problem)?;
    if !answers.are_known() {
        warn("there is no reference, so only crashes, time and memory are judged; add brute.* or --against FILE");
    }
    let plan = Plan {
        seed: options.seed(),
        rounds: options.rounds,
        model,
        enough: if judge.program.shell.is_some() { ROUNDS_OF_A_COMMAND } else { FEWEST_ROUNDS },
        has_reference: answers.are_known(),
    };
    let mut search = Search::new(judge, inputs, answers);
    let failed_case = search.meet_stored_cases()?;
    backup.check(|_| true)?;

    // A stored case is sure to be allowed, which a doubtful generator's input is not.
    let is_settled = failed_case.is_some() && search.inputs.is_doubtful();
    let is_free = !is_settled && options.seed.is_none() && options.size.is_none();
    let last = if is_free { search.meet_last_counterexample()? } else { None };
    // A large input that was kept for being slow is a poor example of any other fault.
    let is_telling = |(trial, failure): &(Trial, Failure)| {
        trial.input.len() <= LONGEST_SHOWN || failure.outcome.verdict() == Verdict::TimeLimit
    };
    let found = if is_settled || last.as_ref().is_some_and(is_telling) {
        None
    } else {
        search.run(plan)?
    };
    let failed = match (&found, &last) {
        (Some(found), _) => {
            Some((findings::counterexample(options, judge, &mut search, found)?, &found.trial))
        }
        (_, Some(last)) => {
            Some((findings::last_counterexample(options, judge, &search, last)?, &last.0))
        }
        _ => None,
    };
    if let Some((finding, trial)) = failed {
        print(&finding)?;
        match (save, trial.answer()) {
            (Some(case), Some(answer)) => {
                problem.keep_readme_examples()?;
                print(&format!("    {}\n", case.store(&trial.input, answer)?))?
            }
            (Some(_), None) => warn("it is no case, as the reference did not answer it"),
            (None, _) => {}
        }
        return Ok(false);
    }
    if let Some((case, failure)) = failed_case {
        return print(&findings::stored_case(judge, &case, &failure)?).map(|()| false);
    }
    if let Some(lack) = findings::lack_of_evidence(options, problem, &mut search)? {
        return Err(format!("no failure was found, but that is no AC: {lack}").into());
    }
    print(&findings::acceptance(problem, &mut search)?).map(|()| true)
}
