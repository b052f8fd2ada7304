//! `add-case`: keeps the examples of a statement, from its pasted page or from arguments.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::findings::indented;
use super::options::Options;
use super::paste::pasted;
use super::{selection, typed};
use crate::data::form::Form;
use crate::data::lines::normalise;
use crate::data::signature::Signature;
use crate::data::value::{self, Value};
use crate::problems::address::Address;
use crate::problems::cases::{self, plain, Case};
use crate::problems::folders::{GENERATOR, STATEMENT};
use crate::problems::problem::{Overrides, Problem};
use crate::statement::draft::unread_lines;
use crate::statement::page::{Call, Page, Texts};
use crate::support::terminal::print;
use crate::support::text::{count, one_line, quoted, shortened, shown_path, visible};
use crate::support::{files, Result};

pub fn run(words: &[OsString]) -> Result<bool> {
    let mut options = Options::parse(words, &["--answer"])?;
    options.names.extend(selection::unnamed(&options).map(|here| here.word));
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
    let arguments = typed::arguments(arguments)?;
    let parse = |text: &String| Value::parse(text).map_err(|error| format!("--answer: {error}"));
    let answer = options.answer.as_ref().map(parse).transpose()?;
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
    if let ([only], Some((folder, name))) = (&page.texts[..], case.filter(|_| !page.has_limits())) {
        if cases::has_any(&Address::of(folder, |_| true).folder) {
            let problem = self::problem(folder)?;
            return check_kind(&problem, "in")
                .and_then(|()| add_one(&problem, name, "in", &only.input, &only.output));
        }
    }
    let old_draft = problem.draft().ok().map(|draft| draft.python);
    let mut said = store_examples(&problem, &page)?;
    if page.has_cut_example {
        said += "the page cuts an example short, so that is no case: put the site's sample_input.txt and sample_output.txt beside statement.txt\n";
    }
    // Our own problems know their limits.
    if problem.task().is_empty() {
        keep_page(&problem, &page, &pasted)?;
        said += &draft_generator(
            &Problem::resolve(&problem.address, &Overrides::default())?,
            old_draft,
        )?;
    }
    print(&said)
}

/// An example of a page, and its two files.
struct Example {
    understood: String,
    input: String,
    answer: String,
}

fn examples(problem: &Problem, page: &Page) -> Result<Vec<Example>> {
    let shown = |text: &str, separator| visible(&shortened(&one_line(text, separator), 400));
    let calls = page.calls.iter().map(|Call { row, arguments, answer }| {
        let call = shown(&value::lines(arguments), ", ");
        let understood = format!("solution({call}) -> {}", shown(&answer.to_string(), ""));
        let (input, answer) = texts(problem, arguments, Some(answer.clone()))
            .map_err(|error| format!("row {row}: {error}"))?;
        Ok(Example { understood, input, answer })
    });
    let texts = page.texts.iter().map(|Texts { input, output }| {
        let understood = format!("{} -> {}", shown(input, " / "), shown(output, " / "));
        Ok(Example { understood, input: input.clone(), answer: output.clone() })
    });
    calls.chain(texts).collect()
}

/// Stores the examples that the folder lacks, and returns each as it was understood. A stored answer
/// changes only if it is still that of the page which the new one corrects.
fn store_examples(problem: &Problem, page: &Page) -> Result<String> {
    let kind = if page.calls.is_empty() { "in" } else { "args" };
    check_kind(problem, kind)?;
    let mut stored = problem.listing("*").map(|listing| listing.cases).unwrap_or_default();
    stored.retain(|case| !case.is_derived() && !case.is_refusal());
    let old = problem.page().and_then(|old| examples(problem, &old)).unwrap_or_default();
    let number = |path| files::stem(path).strip_prefix("example-")?.parse::<u32>().ok();
    let last = files::list(&problem.address.folder)?.iter().filter_map(|path| number(path)).max();
    let (mut new, mut corrected, mut said) = (Vec::new(), Vec::new(), String::new());
    for example in examples(problem, page)? {
        let (name, remark) = match stored.iter().find(|case| holds(&case.input, &example.input)) {
            Some(case) if holds(&case.answer, &example.answer) => {
                (case.name.clone(), " (already there)")
            }
            Some(case)
                if old.iter().any(|old| {
                    holds(&case.input, &old.input) && holds(&case.answer, &old.answer)
                }) =>
            {
                corrected.push((case, example.answer));
                (case.name.clone(), " (its answer is corrected)")
            }
            Some(case) => {
                let (answer, understood) = (shown_path(&case.answer), example.understood);
                return Err(format!(
                    "{answer} disagrees with the page's {understood}; mend or delete that case"
                )
                .into());
            }
            None => {
                let name = format!("example-{}", last.unwrap_or(0) as usize + new.len() + 1);
                new.push((vacant(problem, &name, kind)?, example.input, example.answer));
                (name, "")
            }
        };
        said += &format!("{}: {}{remark}\n", visible(&name), example.understood);
    }
    store_all(&new)?;
    corrected
        .iter()
        .try_for_each(|(case, answer)| files::replace(&case.answer, answer.as_bytes()))?;
    let folder = shown_path(&problem.address.folder);
    Ok(format!("{said}saved {} in {folder}\n", count(new.len(), "case")))
}

/// Whether the file is this text, but for what judges forgive.
fn holds(file: &Path, text: &str) -> bool {
    files::size(file) <= 2 * text.len() as u64 + 8
        && files::read(file).is_ok_and(|bytes| normalise(&bytes) == normalise(text.as_bytes()))
}

/// Stores each case with its input and its answer, or none.
fn store_all(cases: &[(Case, String, String)]) -> Result<()> {
    for (stored, (case, input, answer)) in cases.iter().enumerate() {
        if let Err(error) = case.store(input, answer) {
            let files = cases[..stored].iter().flat_map(|(case, ..)| [&case.input, &case.answer]);
            files.for_each(|file| drop(fs::remove_file(file)));
            return Err(error);
        }
    }
    Ok(())
}

/// The newest page counts, but a table that is pasted alone takes the place of no page.
fn keep_page(problem: &Problem, page: &Page, pasted: &str) -> Result<()> {
    let file = problem.address.folder.join(STATEMENT);
    if !file.exists() || page.has_limits() {
        files::make_folder(&problem.address.folder)?;
        files::replace(&file, pasted.as_bytes())?;
    }
    Ok(())
}

/// Writes the draft, unless there is a generator other than the `old_draft`. Returns the limits as they
/// were understood.
fn draft_generator(problem: &Problem, old_draft: Option<String>) -> Result<String> {
    let draft = match problem.draft() {
        Ok(draft) => draft,
        Err(error) => return Ok(format!("no generator was drafted: {error}\n")),
    };
    let unread = unread_lines(&draft.python).into_iter().map(|line| format!("UNREAD: {line}"));
    let lines = draft.summary.iter().cloned().chain(unread);
    let lines: Vec<String> = lines.map(|line| visible(&line)).collect();
    let limits = format!("limits:\n{}", indented(&lines));
    let file = problem.address.folder.join(GENERATOR);
    let is_unedited = old_draft.is_some_and(|old| holds(&file, &old));
    if !is_unedited && !matches!(problem.generator(), Ok(None)) {
        let folder = quoted(&problem.address.word);
        return Ok(format!(
            "{limits}its generator is kept; `template {folder} gen` prints a new draft\n"
        ));
    }
    files::replace(&file, draft.python.as_bytes())?;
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
