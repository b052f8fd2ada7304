//! `stress`: judge a program on many generated inputs, and shrink the first that it fails.

use std::ffi::OsString;

use super::options::Options;
use super::selection;
use crate::judge::{Judge, Programs, Verdict};
use crate::problems::cases::Case;
use crate::problems::inputs::Inputs;
use crate::problems::problem::Problem;
use crate::problems::settings;
use crate::search::answers::Answers;
use crate::search::evidence::{self, Lack};
use crate::search::findings::{self, IGNORES_ITS_SEED, LONGEST_SHOWN};
use crate::search::rounds::{run_every_program, Counterexample, Finding, Search};
use crate::search::schedule::{Plan, FEWEST_ROUNDS, MOST_SMALL_SECONDS};
use crate::search::trial::Trial;
use crate::support::terminal::{print, warn};
use crate::support::text::indented;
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
    let backup = problem.backup(&problem.stored_cases()?)?;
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
        warn(
            "there is no reference, so only crashes, time and memory are judged; \
            use `ask`, or add brute.* or --against FILE",
        );
    }
    let plan = Plan {
        seed: options.seed(),
        rounds: options.rounds,
        model,
        enough: if judge.program.shell.is_some() { ROUNDS_OF_A_COMMAND } else { FEWEST_ROUNDS },
        most_small_seconds: MOST_SMALL_SECONDS,
        has_reference: answers.are_known(),
    };
    let mut search = Search::new(judge, inputs, answers);
    let check_files = |search: &mut Search| {
        backup.check(|| run_every_program(judge, &mut search.inputs, &mut search.answers))
    };
    let failed_case = search.meet_stored_cases();
    let failed_case = check_files(&mut search).and(failed_case)?;

    // A stored case is sure to be allowed, which a doubtful generator's input is not.
    let is_settled = failed_case.is_some() && search.inputs.is_doubtful();
    let found = if is_settled { Ok(None) } else { find(options, judge, &mut search, plan) };
    if let Some((failed, origin)) = check_files(&mut search).and(found)? {
        let kept = failed.trial.keep(problem, &search.inputs)?;
        print(&(findings::counterexample(judge, &search, &failed, &kept)? + &indented(&origin)))?;
        save.iter().try_for_each(|case| store(problem, case, &failed.trial))?;
        let mut next = vec![format!("run: {}", options.run_command(&problem.address.word))];
        let is_doubtful = search.inputs.is_doubtful() || failed.failure.outcome.may_be_right();
        next.extend(problem.ask_line().filter(|_| is_doubtful));
        print(&indented(&next))?;
        Ok(false)
    } else if let Some((case, failure)) = failed_case {
        let next = Vec::from_iter(problem.ask_line().filter(|_| failure.outcome.may_be_right()));
        print(&(findings::stored_case(judge, &case, &failure)? + &indented(&next))).map(|()| false)
    } else if let Some(Lack { cause, advice }) = evidence::lack(&mut search, options.rounds)? {
        let lack = [cause].into_iter().chain(advice).collect::<Vec<_>>().join("; ");
        Err(format!("no failure was found, but that is no AC: {lack}").into())
    } else {
        print(&evidence::acceptance(problem, &mut search)?).map(|()| true)
    }
}

/// The last counterexample if that still fails, or else a new one. It comes with the lines that
/// tell its origin.
fn find(
    options: &Options,
    judge: Judge,
    search: &mut Search,
    plan: Plan,
) -> Result<Option<(Counterexample, Vec<String>)>> {
    let is_free = options.seed.is_none() && options.size.is_none();
    let last = if is_free { search.meet_last_counterexample()? } else { None };
    // A large input that was kept for being slow is a poor example of any other fault.
    let is_telling = |last: &Counterexample| {
        last.trial.input.len() <= LONGEST_SHOWN || last.verdict() == Verdict::TimeLimit
    };
    if !last.as_ref().is_some_and(is_telling) {
        if let Some(found) = search.run(plan)? {
            let origin = origin(options, judge, search, &found)?;
            return Ok(Some((found.counterexample, origin)));
        }
    }
    Ok(last.map(|last| (last, origin_of_the_last(options, judge))))
}

/// The lines that tell where a finding comes from.
fn origin(
    options: &Options,
    judge: Judge,
    search: &mut Search,
    found: &Finding,
) -> Result<Vec<String>> {
    let mut lines =
        Vec::from_iter(found.growth.iter().map(|growth| format!("its time by size: {growth}")));
    lines.push(format!("found in round {}", search.tally.rounds));
    lines.push(match search.inputs.repeats(found.round, &found.sample.input)? {
        true => format!("rerun: {}", options.rerun_round(&judge.problem.address.word, found.round)),
        false => IGNORES_ITS_SEED.into(),
    });
    Ok(lines)
}

fn origin_of_the_last(options: &Options, judge: Judge) -> Vec<String> {
    let again = options.rerun(&["stress", &judge.problem.address.word]);
    vec!["it is the last counterexample, which is tried first".into(), format!("rerun: {again}")]
}

fn store(problem: &Problem, case: &Case, trial: &Trial) -> Result<()> {
    let Some(answer) = trial.answer() else {
        warn("it is no case, as the reference did not answer it");
        return Ok(());
    };
    problem.keep_readme_examples()?;
    print(&indented(&[case.store(&trial.input, answer)?]))
}
