//! `run`: the solution, once and in the open.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use super::options::Options;
use super::{selection, typed};
use crate::data::form::Form;
use crate::judge::{Judge, Outcome, Programs, Verdict};
use crate::problems::address::Address;
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::problems::{names, settings};
use crate::process::Limits;
use crate::search::answers::Answers;
use crate::search::trial::{Expected, Trial};
use crate::support::terminal::{print, warn};
use crate::support::text::{indented, one_line, quoted, shortened, visible};
use crate::support::{files, Result};

const OPTIONS: &[&str] = &["--cmd", "--against"];

enum Input {
    Stored(Case),
    /// As a case would hold it, and what it is called.
    Text(String, &'static str),
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?;
    let (mut problem, pattern, arguments) = select(&options)?;
    let input = input(&mut problem, pattern, arguments)?;
    let backup = problem.backup()?;
    let programs = Programs::prepare(&problem, &options.overrides.candidate)?.in_the_open();
    let judge = programs.judge(&problem);
    // Only the limits on this very command line count. The sanitizers cost both time and memory.
    let given = &options.overrides.settings;
    let seconds = given.time_limit.map_or(Limits::NONE.seconds, |_| judge.limits.seconds);
    let judge = Judge { limits: Limits { seconds, ..given.limits().for_any_answer() }, ..judge };
    let passed = match input {
        Input::Stored(case) => run_stored(judge, &case),
        Input::Text(text, name) => {
            let start = shortened(&one_line(&text, " / "), 200);
            warn(&format!("the input is {name}: {start}"));
            run_unanswered(judge, &text)
        }
    }?;
    backup.check().map(|()| passed)
}

/// The problem, the case that is named with it, and the words that are left.
fn select(options: &Options) -> Result<(Problem, Option<String>, &[String])> {
    let resolve = |address: &Address| Problem::resolve(address, &options.overrides);
    let unnamed = selection::unnamed(&Options { names: Vec::new(), ..options.clone() });
    let unnamed =
        |rest| Ok((resolve(unnamed.as_ref().ok_or("name a problem; see --help")?)?, None, rest));
    let Some((first, rest)) = options.names.split_first() else { return unnamed(&[][..]) };
    match Address::find(first) {
        Ok((address, pattern)) => {
            let problem = resolve(&address)?;
            // An input may lie anywhere.
            let is_elsewhere =
                is_input_file(first) && problem.solver.is_none() && problem.sources.is_empty();
            let of_unnamed = is_elsewhere.then(|| unnamed(&options.names).ok()).flatten();
            Ok(of_unnamed.unwrap_or((problem, pattern, rest)))
        }
        Err(error) if first.starts_with(['.', '/']) => Err(error),
        Err(error) => unnamed(&options.names).or(Err(error)),
    }
}

fn is_input_file(word: &str) -> bool {
    Path::new(word).is_file() && ["args", "in", "txt"].contains(&files::extension(word.as_ref()))
}

/// A problem that has no cases yet takes its form from the input.
fn input(problem: &mut Problem, pattern: Option<String>, arguments: &[String]) -> Result<Input> {
    match (pattern, arguments) {
        (Some(pattern), []) => {
            let file = problem.address.folder.join(&pattern);
            match is_input_file(&file.to_string_lossy()) {
                true => Ok(Input::Stored(Case::at(&file))),
                false => first_case(problem, &pattern),
            }
        }
        (Some(_), [extra, ..]) => {
            Err(format!("a case takes no argument such as {}", quoted(extra)).into())
        }
        (None, [file]) if is_input_file(file) => {
            let case = Case::at(file.as_ref());
            if case.has_arguments() && problem.has_unknown_form() {
                problem.form =
                    Form::Function { arity: case.arguments()?.lines().count(), signature: None };
            }
            Ok(Input::Stored(case))
        }
        (None, [_, ..]) => Ok(Input::Text(typed::call(problem, arguments)?, "what was typed")),
        (None, []) => match (piped(problem)?, problem.last_counterexample()) {
            (Some(text), _) => Ok(Input::Text(text, "what was piped in")),
            (_, Some(text)) => Ok(Input::Text(text, "the last counterexample")),
            _ => first_case(problem, "*"),
        },
    }
}

/// A stdin program's input, if one is piped in.
fn piped(problem: &Problem) -> Result<Option<String>> {
    if problem.form.has_args_cases() || io::stdin().is_terminal() {
        return Ok(None);
    }
    let text =
        io::read_to_string(io::stdin()).map_err(|error| format!("cannot read stdin: {error}"))?;
    Ok((!text.is_empty()).then_some(text))
}

fn first_case(problem: &Problem, pattern: &str) -> Result<Input> {
    let listing = problem.listing(pattern)?;
    let mut cases = [listing.cases, listing.unanswered].concat();
    cases.retain(|case| !case.is_refusal());
    if cases.is_empty() {
        cases = problem.full_size_cases(pattern)?;
    }
    let first = cases.into_iter().min_by_key(|case| names::order(&case.name));
    let named = quoted(&format!("{}/{pattern}", problem.address.word));
    let lack = format!("there is no case {named}: type the arguments, or pipe in an input");
    Ok(Input::Stored(first.ok_or(lack)?))
}

fn run_stored(judge: Judge, case: &Case) -> Result<bool> {
    let label = judge.problem.label(case);
    warn(&format!("the input is {label}"));
    judge.check_form(case)?;
    match () {
        _ if case.answer.exists() => report(judge, &label, case, show(judge, case)?),
        _ if case.has_arguments() => run_unanswered(judge, &case.arguments()?),
        _ => run_unanswered(judge, &files::read_text(&case.input)?),
    }
}

/// The reference comes second, so that the solution starts at once.
fn run_unanswered(judge: Judge, input: &str) -> Result<bool> {
    let problem = judge.problem;
    let name = &problem.address.name;
    // User Code's calls are translated together with their answers.
    if matches!(judge.program.form, Form::ParkingCalls) {
        let trial = Answers::of(problem)?.single_trial(problem, input)?;
        if let Expected::Invalid(cause) | Expected::Crashed(cause) = trial.expected {
            return Err(cause.into());
        }
        return report(judge, name, &trial.case, show(judge, &trial.case)?);
    }
    let (case, _files) = Case::temporary(problem.form, input)?;
    let run = show(judge.for_case(&case), &case)?.run;
    let mut answers = Answers::of(problem)?;
    let Trial { expected, case, .. } = &answers.single_trial(problem, input)?;
    match expected {
        Expected::Slow => {
            warn("the reference is too slow for this input, so the answer is not checked")
        }
        Expected::Crashed(cause) | Expected::Invalid(cause) => {
            warn(&format!("the answer is not checked, as {cause}"))
        }
        Expected::Answered(_) | Expected::Unknown => {}
    }
    let judge = judge.for_case(case);
    let outcome = judge.grade(case, judge.translate(case)?, run)?;
    let passed = report(judge, name, case, outcome.unless_unanswered(case))?;
    let remark = answers.remark_on_its_author().filter(|_| case.answer.exists());
    print(&indented(&Vec::from_iter(remark))).map(|()| passed)
}

/// Runs the case. After what the program prints comes a function's value.
fn show(judge: Judge, case: &Case) -> Result<Outcome> {
    let outcome = judge.test(case)?;
    if matches!(judge.program.form, Form::Function { .. }) && !outcome.got.is_empty() {
        print(&format!("{}\n", visible(String::from_utf8_lossy(&outcome.got).trim_end())))?;
    }
    Ok(outcome)
}

/// Gives the verdict, if there is an answer or a failure. Returns whether it is no failure.
fn report(judge: Judge, label: &str, case: &Case, outcome: Outcome) -> Result<bool> {
    let verdict = outcome.verdict();
    let mut lines = match verdict {
        Verdict::Accepted if !case.answer.exists() => return Ok(true),
        Verdict::Accepted => {
            let answer = one_line(&files::read_text(&case.answer)?, " / ");
            vec![format!("expected {}", visible(&shortened(&answer, 200)))]
        }
        _ => judge.explain(case, &outcome)?,
    };
    lines.extend(judge.problem.ask_line().filter(|_| outcome.may_be_right()));
    print(&format!("{:3} {}\n{}", outcome.label(false), visible(label), indented(&lines)))?;
    Ok(verdict == Verdict::Accepted)
}
