//! `add-case`: keeps the examples of a statement, from its pasted page or from arguments.

mod destination;
mod page;

use std::ffi::OsString;

use self::destination::{Destination, Style};
use super::options::Options;
use super::paste::pasted;
use super::{selection, typed};
use crate::data::value::Value;
use crate::problems::address::Address;
use crate::problems::listing;
use crate::statement::page::{Page, Texts};
use crate::support::terminal::print;
use crate::support::Result;

pub fn run(words: &[OsString]) -> Result<bool> {
    let mut options = Options::parse(words, &["--answer"])?;
    options.names.extend(selection::unnamed(&options).map(|here| here.word));
    let (word, arguments) = options.names.split_first().ok_or("name a folder; see --help")?;
    let case = word.rsplit_once('/').filter(|_| !Address::of(word, |_| true).folder.is_dir());
    let named = case.ok_or("name the case as PROBLEM/NAME; see --help");
    let said = match (arguments, options.answer.as_deref()) {
        ([], None) => add_pasted(word, case)?,
        ([], Some(answer)) => add_text(named?, answer)?,
        (arguments, answer) => add_call(named?, arguments, answer)?,
    };
    print(&said).map(|()| true)
}

/// A page goes into the folder `word`. One stdin example alone may also be a new `case` of a
/// problem.
fn add_pasted(word: &str, case: Option<(&str, &str)>) -> Result<String> {
    let destination = Destination::at(word)?;
    let text = pasted("the problem's page, or its examples")?;
    let page = match Page::read(&text) {
        Ok(page) => page,
        Err(cause) if Page::has_examples(&text) || Page::is_a_table(&text) => return Err(cause),
        Err(cause) => return page::add_without_examples(&destination, &text, cause),
    };
    let is_of_a_problem =
        |(folder, _): &(&str, &str)| listing::has_any(&Address::of(folder, |_| true).folder);
    match (&page.texts[..], case.filter(is_of_a_problem)) {
        ([only], Some((folder, name))) if !page.has_limits() => {
            let destination = Destination::at(folder)?;
            destination.check(Style::Text)?;
            destination.add(name, Style::Text, only)
        }
        _ => page::add(&destination, &page, &text),
    }
}

fn add_text((folder, name): (&str, &str), answer: &str) -> Result<String> {
    let destination = Destination::at(folder)?;
    destination.check(Style::Text)?;
    let texts = Texts { input: pasted("the input")?, output: format!("{}\n", answer.trim_end()) };
    destination.add(name, Style::Text, &texts)
}

fn add_call(
    (folder, name): (&str, &str),
    arguments: &[String],
    answer: Option<&str>,
) -> Result<String> {
    let arguments = typed::arguments(arguments)?;
    let parse = |text| Value::parse(text).map_err(|error| format!("--answer: {error}"));
    let answer = answer.map(parse).transpose()?;
    let destination = Destination::at(folder)?;
    destination.check(Style::Call)?;
    destination.add(name, Style::Call, &destination.texts(&arguments, answer)?)
}
