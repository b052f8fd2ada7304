//! `run`: the solution, once, with all that it prints.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::options::Options;
use super::{selection, typed};
use crate::data::form::Form;
use crate::judge::{Judge, Outcome, Programs, Verdict};
use crate::problems::address::Address;
use crate::problems::cases::Case;
use crate::problems::counterexample::LastCounterexample;
use crate::problems::problem::Problem;
use crate::problems::{names, settings};
use crate::process::Limits;
use crate::search::answers::Answers;
use crate::search::trial::{Expected, Trial};
use crate::support::files::{self, Temporary};
use crate::support::terminal::{print, warn};
use crate::support::text::{indented, one_line, quoted, shortened, visible};
use crate::support::Result;

const OPTIONS: &[&str] = &["--cmd", "--against"];
/// How long stdin is waited for in silence.
const PATIENCE: Duration = Duration::from_millis(500);

enum Input {
    Stored(Case),
    /// As a case would hold it, and what it is called.
    Text(String, &'static str),
    Counterexample(LastCounterexample),
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[OPTIONS, &settings::OPTIONS].concat())?;
    let (problem, pattern, arguments) = select(&options)?;
    let problem = with_form_of(arguments, problem)?;
    let input = input(&problem, pattern, arguments)?;
    let is_doubtful = matches!(&input, Input::Counterexample(last) if last.is_doubtful);
    let (case, _files) = match input {
        Input::Stored(case) => {
            warn(&format!("the input is {}", problem.label(&case)));
            (case, None)
        }
        Input::Text(text, name) => temporary_case(&problem, &text, name)?,
        Input::Counterexample(last) => {
            temporary_case(&problem, &last.input, "the last counterexample")?
        }
    };
    let backup = problem.backup(std::slice::from_ref(&case))?;
    let programs = Programs::prepare(&problem, &options.overrides.candidate)?;
    let usual = programs.judge(&problem);
    usual.check_form(&case)?;
    // Time and memory are limited only by this very command line.
    let given = &options.overrides.settings;
    let seconds = given.time_limit.unwrap_or(Limits::NONE.seconds);
    let judge = Judge { limits: Limits { seconds, ..given.limits().for_any_answer() }, ..usual };
    let passed = run_case(judge, &case, is_doubtful);
    backup.check(|| usual.test(&case)).and(passed)
}

fn temporary_case(
    problem: &Problem,
    text: &str,
    name: &str,
) -> Result<(Case, Option<[Temporary; 2]>)> {
    warn(&format!("the input is {name}: {}", shortened(&one_line(text, " / "), 200)));
    let (case, files) = Case::temporary(problem.form, text)?;
    Ok((case, Some(files)))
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

/// A problem that has no cases yet is a function if it is given a call.
fn with_form_of(arguments: &[String], problem: Problem) -> Result<Problem> {
    let arity = match arguments {
        _ if arguments.is_empty() || !problem.has_unknown_form() => return Ok(problem),
        [file] if is_input_file(file) => match Case::at(file.as_ref()) {
            case if case.has_arguments() => case.arguments()?.lines().count(),
            _ => return Ok(problem),
        },
        _ => typed::arguments(arguments)?.len(),
    };
    problem.with_form(Form::Function { arity, signature: None })
}

fn input(problem: &Problem, pattern: Option<String>, arguments: &[String]) -> Result<Input> {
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
        (None, [file]) if is_input_file(file) => Ok(Input::Stored(Case::at(file.as_ref()))),
        (None, [_, ..]) => Ok(Input::Text(typed::call(problem, arguments)?, "what was typed")),
        (None, []) => match (piped(problem)?, problem.last_counterexample()) {
            (Some(text), _) => Ok(Input::Text(text, "what was piped in")),
            (_, Some(last)) => Ok(Input::Counterexample(last)),
            _ => first_case(problem, "*"),
        },
    }
}

/// A stdin program's input, if one is piped in.
fn piped(problem: &Problem) -> Result<Option<String>> {
    if problem.form.has_args_cases() || io::stdin().is_terminal() {
        return Ok(None);
    }
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(io::read_to_string(io::stdin())));
    let text = receiver.recv_timeout(PATIENCE).or_else(|_| {
        warn("waiting for the input on stdin; for a stored case, name it or give `< /dev/null`");
        receiver.recv()
    })?;
    let text = text.map_err(|error| format!("cannot read stdin: {error}"))?;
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

/// Where the case has no answer, the reference comes second, so that the solution starts at once.
fn run_case(judge: Judge, case: &Case, is_doubtful: bool) -> Result<bool> {
    let problem = judge.problem;
    let is_stored = case.answer.exists();
    // User Code's calls are translated together with their answers.
    let needs_answers = !is_stored && matches!(judge.program.form, Form::ParkingCalls);
    let mut answered = needs_answers.then(|| ask_reference(judge, case)).transpose()?;
    let shown =
        judge.run_interactively(answered.as_ref().map_or(case, |(trial, _)| &trial.case))?;
    if shown.run.stderr.has_quit() {
        return Ok(true);
    } else if !is_stored && answered.is_none() {
        answered = Some(ask_reference(judge, case)?);
    }
    let case = answered.as_ref().map_or(case, |(trial, _)| &trial.case);
    let outcome = judge.grade_shown(case, shown)?;
    if matches!(judge.program.form, Form::Function { .. }) && !outcome.got.is_empty() {
        print(&format!("{}\n", visible(String::from_utf8_lossy(&outcome.got).trim_end())))?;
    }
    let has_passed = outcome.verdict() == Verdict::Accepted;
    if has_passed && !case.answer.exists() {
        return Ok(true);
    }
    let mut lines = if has_passed {
        told_of_a_pass(judge, case, &outcome)?
    } else {
        judge.explain(case, &outcome)?
    };
    lines.extend(
        answered.as_ref().and_then(|(_, remark)| remark.clone()).filter(|_| case.answer.exists()),
    );
    let is_doubtful = is_doubtful && !has_passed;
    lines.extend(problem.ask_line().filter(|_| is_doubtful || outcome.may_be_right()));
    let name = if is_stored { problem.label(case) } else { problem.address.name.clone() };
    print(&format!("{:3} {}\n{}", outcome.label(is_doubtful), visible(&name), indented(&lines)))?;
    Ok(has_passed)
}

/// The trial of the case's input, and what must be said of the reference's author.
fn ask_reference(judge: Judge, case: &Case) -> Result<(Trial, Option<String>)> {
    let input =
        if case.has_arguments() { case.arguments()? } else { files::read_text(&case.input)? };
    let mut answers = Answers::of(judge.problem)?;
    let trial = answers.single_trial(judge.problem, &input)?;
    match &trial.expected {
        Expected::Slow => {
            warn("the reference is too slow for this input, so the answer is not checked")
        }
        Expected::Crashed(cause) | Expected::Invalid(cause) => match judge.program.form {
            Form::ParkingCalls => return Err(cause.clone().into()),
            _ => warn(&format!("the answer is not checked, as {cause}")),
        },
        Expected::Answered(_) | Expected::Unknown => {}
    }
    Ok((trial, answers.remark_on_its_author()))
}

/// The answer, and any undefined behaviour that did no harm.
fn told_of_a_pass(judge: Judge, case: &Case, outcome: &Outcome) -> Result<Vec<String>> {
    let answer = one_line(&files::read_text(&case.answer)?, " / ");
    let expected = format!("expected {}", visible(&shortened(&answer, 200)));
    Ok([vec![expected], judge.locate_fault(outcome)].concat())
}
