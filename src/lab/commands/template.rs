//! `template`: a blank solution, as its site would give it.

use std::ffi::OsString;

use super::options::Options;
use super::selection;
use crate::data::form::Form;
use crate::languages::LANGUAGES;
use crate::support::terminal::print;
use crate::support::Result;

const GUESSED: &str =
    "The types are guessed from the examples and the limits: the site has the true ones.";

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[])?.at_most(2)?;
    let options = selection::with_problem_first(options);
    let problem = selection::problem(&options)?;
    let named = options.names.get(1).map(|name| name.to_lowercase()).unwrap_or_default();
    if named == "gen" {
        return print(&problem.draft()?.python).map(|()| true);
    }
    let task = problem.task();
    let mut languages = LANGUAGES.iter().filter(|language| !language.templates.is_empty());
    let known: Vec<_> = languages.clone().map(|language| language.name).collect();
    let language = languages.find(|language| {
        language.name == named || language.extensions.contains(&&*named.replace('+', "p"))
    });
    let language = language.ok_or(format!("name gen, or a language: {}", known.join(" ")))?;

    let name =
        problem.address.name_in_testdata().filter(|_| !task.is_empty()).unwrap_or("stdin".into());
    let file = format!("templates/{name}.{}", language.extensions[0]);
    let written = language.templates.iter().find(|(name, _)| *name == file);
    let (code, task) = match (problem.form, language.function_template, written) {
        (Form::Function { signature: Some(signature), .. }, Some(template), _) => {
            (template(&signature.prototype()), task)
        }
        (Form::Function { .. }, Some(template), _) if language.has_host() => {
            (template(&problem.prototype()?), GUESSED)
        }
        (Form::Stdin | Form::ParkingCalls, _, Some((_, text))) => (text.to_string(), task),
        _ => return Err(format!("a function in {} is not called", language.name).into()),
    };
    let task: Vec<_> = task
        .lines()
        .map(|line| format!("{} {line}", language.comment).trim_end().to_string() + "\n")
        .collect();
    print(format!("{}\n{code}", task.concat()).trim_start()).map(|()| true)
}
