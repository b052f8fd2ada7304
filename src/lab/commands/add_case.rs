//! `add-case`: keeps the examples of a statement, from its pasted page or from arguments.

use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal, Read};

use super::findings::indented;
use super::options::Options;
use crate::data::form::Form;
use crate::data::signature::Signature;
use crate::data::value::{self, Value};
use crate::problems::address::Address;
use crate::problems::cases::{self, plain, Case};
use crate::problems::drafting::{GENERATOR, STATEMENT};
use crate::problems::problem::{Overrides, Problem};
use crate::statement::page::{Call, Page, Texts};
use crate::statement::unread_lines;
use crate::support::terminal::{print, warn};
use crate::support::text::{count, quoted, shortened, shown_path, visible};
use crate::support::{files, Result};

const MOST_PASTED_BYTES: u64 = 128 << 20;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--answer"])?;
    let (word, arguments) = options.names.split_first().ok_or("name a folder; see --help")?;
    let case = word.rsplit_once('/').filter(|_| !Address::of(word, |_| true).folder.is_dir());
    if arguments.is_empty() && options.answer.is_none() {
        return add_page(word, case).map(|()| true);
    }
    let (folder, name) = case.ok_or("name the case as PROBLEM/NAME; see --help")?;
    if let Some(answer) = options.answer.as_ref().filter(|_| arguments.is_empty()) {
        let problem = problem(folder)?;
        check_kind(&problem, "in")?;
        let input = pasted("the input")?;
        return add_one(&problem, name, "in", &input, &format!("{}\n", answer.trim_end()))
            .map(|()| true);
    }
    let parse = |what: String, text: &str| Value::parse(text).map_err(|e| format!("{what}: {e}"));
    let arguments = arguments.iter().zip(1..);
    let arguments = arguments.map(|(text, place)| Ok(parse(format!("argument {place}"), text)?));
    let arguments = arguments.collect::<Result<Vec<_>>>()?;
    let answer = options.answer.as_ref().map(|text| parse("--answer".into(), text)).transpose()?;
    let problem = problem(folder)?;
    check_kind(&problem, "args")?;
    let (input, output) = texts(&problem, &arguments, answer)?;
    add_one(&problem, name, "args", &input, &output).map(|()| true)
}

fn add_one(problem: &Problem, name: &str, kind: &str, input: &str, answer: &str) -> Result<()> {
    vacant(problem, name, kind)?;
    problem.keep_readme_examples()?;
    print(&(vacant(problem, name, kind)?.store(input, answer)? + "\n"))
}

/// Stdin, which is asked for on a terminal.
fn pasted(what: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        warn(&format!("paste {what}; then press Enter and Ctrl-D"));
    }
    let mut pasted = Vec::new();
    io::stdin().take(MOST_PASTED_BYTES + 1).read_to_end(&mut pasted)?;
    if pasted.len() as u64 > MOST_PASTED_BYTES {
        return Err(format!(
            "what was pasted is larger than the limit of {} MiB",
            MOST_PASTED_BYTES >> 20
        )
        .into());
    }
    Ok(String::from_utf8(pasted).or(Err("what was pasted is not UTF-8"))?)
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
    Problem::resolve(&address, &Overrides::default())
}

/// Refuses a call for a stdin problem, and a text for a function. `kind` is the case's extension.
fn check_kind(problem: &Problem, kind: &str) -> Result<()> {
    let name = &problem.address.name;
    match (kind, problem.form) {
        ("args", Form::Function { .. }) => Ok(()),
        ("args", _) if !problem.has_unknown_form() => Err(reads_stdin(problem).into()),
        ("in", Form::Function { .. }) => {
            Err(format!("{name:?} is a function: give its arguments").into())
        }
        ("in", _) if !problem.task().is_empty() => Err(reads_stdin(problem).into()),
        _ => Ok(()),
    }
}

/// A function with a signature stores its calls as texts.
fn vacant(problem: &Problem, name: &str, kind: &str) -> Result<Case> {
    Case::vacant(
        &problem.address.folder,
        name,
        if problem.form.signature().is_some() { "in" } else { kind },
    )
}

/// Stores every example of the page on stdin or none, and drafts a generator from it. `word` may
/// also name one new `case` of a stdin problem.
fn add_page(word: &str, case: Option<(&str, &str)>) -> Result<()> {
    let problem = problem(word)?;
    let pasted = pasted("the problem's page, or its examples")?;
    let page = Page::read(&pasted)?;
    if let ([only], Some((folder, name))) =
        (&page.texts[..], case.filter(|_| page.limits.is_empty()))
    {
        if cases::has_any(&Address::of(folder, |_| true).folder) {
            let problem = self::problem(folder)?;
            return check_kind(&problem, "in")
                .and_then(|()| add_one(&problem, name, "in", &only.input, &only.output));
        }
    }
    let mut said = store_examples(&problem, &page)?;
    // Our own problems know their limits.
    if problem.task().is_empty() {
        keep_page(&problem, &page, &pasted)?;
        said += &draft_generator(&Problem::resolve(&problem.address, &Overrides::default())?)?;
    }
    print(&said)
}

/// Returns each example as it was understood.
fn store_examples(problem: &Problem, page: &Page) -> Result<String> {
    let kind = if page.calls.is_empty() { "in" } else { "args" };
    check_kind(problem, kind)?;
    let shown =
        |text: &str, separator| visible(&shortened(&text.trim_end().replace('\n', separator), 400));
    let calls = page.calls.iter().map(|Call { row, arguments, answer }| {
        let told = format!(
            "solution({}) -> {}",
            shown(&value::lines(arguments), ", "),
            shown(&answer.to_string(), "")
        );
        let files = texts(problem, arguments, Some(answer.clone()))
            .map_err(|error| format!("row {row}: {error}"))?;
        Ok((told, files))
    });
    let texts = page.texts.iter().map(|Texts { input, output }| {
        Ok((
            format!("{} -> {}", shown(input, " / "), shown(output, " / ")),
            (input.clone(), output.clone()),
        ))
    });
    let number = |path| files::stem(path).strip_prefix("example-")?.parse::<u32>().ok();
    let last = files::list(&problem.address.folder)?.iter().filter_map(|path| number(path)).max();
    let mut examples = Vec::new();
    let mut said = String::new();
    for ((told, files), number) in calls
        .chain(texts)
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .zip(u64::from(last.unwrap_or(0)) + 1..)
    {
        let case = vacant(problem, &format!("example-{number}"), kind)?;
        said += &format!("{}: {told}\n", case.name);
        examples.push((case, files));
    }
    for (stored, (case, (input, output))) in examples.iter().enumerate() {
        if let Err(error) = case.store(input, output) {
            let files = examples[..stored].iter().flat_map(|(case, _)| [&case.input, &case.answer]);
            files.for_each(|file| drop(fs::remove_file(file)));
            return Err(error);
        }
    }
    let folder = shown_path(&problem.address.folder);
    Ok(format!("{said}saved {} in {folder}\n", count(examples.len(), "case")))
}

/// A whole page takes the place of a table that was pasted alone, and of nothing else.
fn keep_page(problem: &Problem, page: &Page, pasted: &str) -> Result<()> {
    let file = problem.address.folder.join(STATEMENT);
    let is_table = |kept: Page| kept.limits.is_empty() && kept.description.is_empty();
    if !file.exists() || (!page.limits.is_empty() && problem.page().is_ok_and(is_table)) {
        files::replace(&file, pasted.as_bytes())?;
    }
    Ok(())
}

/// Writes the draft unless there is a generator, and returns the limits as they were understood.
fn draft_generator(problem: &Problem) -> Result<String> {
    let draft = match problem.draft() {
        Ok(draft) => draft,
        Err(error) => return Ok(format!("no generator was drafted: {error}\n")),
    };
    let unread = unread_lines(&draft.python).into_iter().map(|line| format!("UNREAD: {line}"));
    let lines = draft.summary.iter().cloned().chain(unread);
    let lines: Vec<String> = lines.map(|line| visible(&line)).collect();
    let limits = format!("limits:\n{}", indented(&lines));
    if !matches!(problem.generator(), Ok(None)) {
        let folder = quoted(&problem.address.word);
        return Ok(format!(
            "{limits}its generator is kept; `template {folder} gen` prints a new draft\n"
        ));
    }
    let file = problem.address.folder.join(GENERATOR);
    files::create(&file, draft.python.as_bytes())?;
    Ok(format!("{limits}wrote {}\n", shown_path(&file)))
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
