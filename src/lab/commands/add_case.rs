//! `add-case`: keeps the examples of a statement, from its pasted table or from arguments.

use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal, Read};

use super::options::Options;
use crate::data::form::Form;
use crate::data::signature::Signature;
use crate::data::table;
use crate::data::value::{self, Value};
use crate::problems::address::Address;
use crate::problems::cases::{plain, Case};
use crate::problems::problem::{Overrides, Problem};
use crate::support::terminal::{print, warn};
use crate::support::text::{count, shortened, shown_path};
use crate::support::{files, Result};

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--answer"])?;
    let (word, arguments) = options.names.split_first().ok_or("name a folder; see --help")?;
    if arguments.is_empty() && options.answer.is_none() {
        return add_table(&problem(word)?).map(|()| true);
    }
    let case = word.rsplit_once('/').filter(|_| !Address::of(word, |_| true).folder.is_dir());
    let (folder, name) = case.ok_or("name the case as PROBLEM/NAME; see --help")?;
    let parse = |what: String, text: &str| Value::parse(text).map_err(|e| format!("{what}: {e}"));
    let arguments = arguments.iter().zip(1..);
    let arguments = arguments.map(|(text, place)| Ok(parse(format!("argument {place}"), text)?));
    let arguments = arguments.collect::<Result<Vec<_>>>()?;
    let answer = options.answer.as_ref().map(|text| parse("--answer".into(), text)).transpose()?;
    let problem = problem(folder)?;
    let (case, (input, output)) = (vacant(&problem, name)?, texts(&problem, &arguments, answer)?);
    print(&(case.store(&input, &output)? + "\n")).map(|()| true)
}

/// The problem in the folder that `word` names, which need not exist yet.
fn problem(word: &str) -> Result<Problem> {
    let address = Address::of(word, |_| true);
    if !word.starts_with(['.', '/']) {
        plain(&address.name).or(Err(format!(
            "a folder in testdata needs a plain name, not {word:?}; any other starts with . or /"
        )))?;
        if address.folder.is_symlink() {
            return Err(format!("{word:?} is a link, which may lead out of testdata").into());
        }
    }
    let problem = Problem::resolve(&address, &Overrides::default())?;
    if problem.stores_texts()? && problem.form.signature().is_none() {
        return Err(reads_stdin(&problem).into());
    }
    Ok(problem)
}

fn vacant(problem: &Problem, name: &str) -> Result<Case> {
    let extension = if problem.form.signature().is_some() { "in" } else { "args" };
    Case::vacant(&problem.address.folder, name, extension)
}

/// Stores every example of the table on stdin, or none.
fn add_table(problem: &Problem) -> Result<()> {
    if io::stdin().is_terminal() {
        warn("paste the table of examples, then press Enter and Ctrl-D");
    }
    let mut pasted = Vec::new();
    io::stdin().read_to_end(&mut pasted)?;
    let number = |path| files::stem(path).strip_prefix("example-")?.parse::<u32>().ok();
    let last = files::list(&problem.address.folder)?.iter().filter_map(|path| number(path)).max();
    let (mut examples, mut calls) = (Vec::new(), String::new());
    let rows = table::read(&String::from_utf8_lossy(&pasted))?;
    for ((row, mut values), number) in rows.into_iter().zip(u64::from(last.unwrap_or(0)) + 1..) {
        let (case, answer) =
            (vacant(problem, &format!("example-{number}"))?, values.remove(values.len() - 1));
        let shown = |text: &str| shortened(&text.trim_end().replace('\n', ", "), 400);
        let (arguments, result) = (shown(&value::lines(&values)), shown(&answer.to_string()));
        calls += &format!("{}: solution({arguments}) -> {result}\n", case.name);
        let texts = texts(problem, &values, Some(answer));
        examples.push((case, texts.map_err(|error| format!("row {row}: {error}"))?));
    }
    for (stored, (case, (input, output))) in examples.iter().enumerate() {
        if let Err(error) = case.store(input, output) {
            let files = examples[..stored].iter().flat_map(|(case, _)| [&case.input, &case.answer]);
            files.for_each(|file| drop(fs::remove_file(file)));
            return Err(error);
        }
    }
    let folder = shown_path(&problem.address.folder);
    print(&format!("{calls}saved {} in {folder}\n", count(examples.len(), "case")))
}

/// What the case's two files hold.
fn texts(
    problem: &Problem,
    arguments: &[Value],
    answer: Option<Value>,
) -> Result<(String, String)> {
    match (problem.form.signature(), problem.form) {
        (Some(signature), _) => answered(problem, signature, arguments, answer),
        _ if arguments.is_empty() => Err("give the function's arguments".into()),
        (_, Form::Function { arity, .. }) if arity != arguments.len() => {
            Err(format!("the other cases have {}", count(arity, "argument")).into())
        }
        _ => {
            let answer = answer.ok_or("a problem without a reference needs --answer VALUE")?;
            Ok((value::lines(arguments), value::lines(&[answer])))
        }
    }
}

/// The input and the output in the problem's text format. The reference has the last word.
fn answered(
    problem: &Problem,
    signature: Signature,
    arguments: &[Value],
    given: Option<Value>,
) -> Result<(String, String)> {
    let input = signature.input(arguments)?;
    let output = problem.true_answer(&input).ok_or("the problem has no reference")?;
    let output = output.map_err(|limit| format!("outside the statement's limits: {limit}"))?;
    let right = Value::parse(&signature.result(&output)?)?;
    if given.is_some_and(|given| !right.accepts(&given, None)) {
        let right = shortened(&right.to_string(), 200);
        return Err(format!("the answer disagrees with the reference, which says {right}").into());
    }
    Ok((input, output))
}

fn reads_stdin(problem: &Problem) -> String {
    format!("{:?} is no function: put NAME.in and NAME.out into its folder", problem.address.name)
}
