//! `add-case`: keeps an example that is pasted from a statement.

use std::ffi::OsString;

use super::options::Options;
use super::selection::below_testdata;
use crate::data::form::Form;
use crate::data::value::{self, Value};
use crate::problems::builtin::Reference;
use crate::problems::cases::{plain, Case};
use crate::problems::problem::Problem;
use crate::support::places::places;
use crate::support::terminal::print;
use crate::support::text::{count, shortened};
use crate::support::{files, Result};

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--answer"])?;
    let label = options.names.first().and_then(|label| below_testdata(label).split_once('/'));
    let (problem, name) = label.ok_or("name the case as PROBLEM/NAME; see --help")?;
    let parse = |what: String, text: &str| Value::parse(text).map_err(|e| format!("{what}: {e}"));
    let arguments = options.names[1..].iter().zip(1..);
    let arguments = arguments.map(|(text, place)| Ok(parse(format!("argument {place}"), text)?));
    let arguments = arguments.collect::<Result<Vec<_>>>()?;
    let answer = options.answer.as_ref().map(|text| parse("--answer".into(), text)).transpose()?;

    let folder = places().testdata().join(plain(problem)?);
    let known = Problem::resolve(&folder)?;
    let case = Case::vacant(&folder, name, if known.reference.is_some() { "in" } else { "args" })?;
    if folder.is_symlink() {
        return Err(format!("{problem:?} is a link, which may lead out of testdata").into());
    }
    let (input, output) = match known.reference {
        Some(reference) => answered(&known, reference, &arguments, answer)?,
        None if arguments.is_empty() => return Err("give the function's arguments".into()),
        None if files::list(&folder)?.iter().any(|path| files::extension(path) == "in") => {
            return Err(reads_stdin(problem).into());
        }
        None => {
            if let Form::Function { arity, .. } = known.form {
                if arity != arguments.len() {
                    return Err(format!("the other cases have {}", count(arity, "argument")).into());
                }
            }
            let answer = answer.ok_or("a problem without a reference needs --answer VALUE")?;
            (value::lines(&arguments), value::lines(&[answer]))
        }
    };
    print(&(case.store(&input, &output)? + "\n")).map(|()| true)
}

/// The input and the output in the problem's text format. The reference has the last word.
fn answered(
    problem: &Problem,
    reference: Reference,
    arguments: &[Value],
    given: Option<Value>,
) -> Result<(String, String)> {
    let signature = problem.form.signature().ok_or(reads_stdin(&problem.name))?;
    let input = signature.input(arguments)?;
    let output =
        reference(&input).map_err(|limit| format!("outside the statement's limits: {limit}"))?;
    let right = signature.result(&output)?;
    if given.is_some_and(|given| given != right) {
        let right = shortened(&right.to_string(), 200);
        return Err(format!("--answer disagrees with the reference, which says {right}").into());
    }
    Ok((input, output))
}

fn reads_stdin(problem: &str) -> String {
    format!("{problem:?} is no function: put NAME.in and NAME.out into its folder")
}
