//! A pasted page: its examples become cases, and its limits a generator.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use super::destination::{Destination, Style};
use crate::data::lines::normalise;
use crate::data::value;
use crate::problems::authors::{self, Author};
use crate::problems::cases::Case;
use crate::problems::folders::{DRAFT, STATEMENT};
use crate::problems::problem::{Overrides, Problem};
use crate::statement::draft::Marks;
use crate::statement::page::{Call, Page, Texts};
use crate::support::text::{count, indented, one_line, quoted, shortened, shown_path, visible};
use crate::support::{files, Error, Result};

const CUT_SHORT: &str = "the page cuts an example short, so that is no case: \
    put the site's sample_input.txt and sample_output.txt beside statement.txt\n";

struct Example {
    /// In one line, as it was understood.
    shown: String,
    texts: Texts,
}

/// Stores every example of the page or none, and returns what it has done.
pub fn add(destination: &Destination, page: &Page, pasted: &str) -> Result<String> {
    let Destination(problem) = destination;
    let mut said = store_examples(destination, page)?;
    if page.has_cut_example {
        said += CUT_SHORT;
    }
    // Our own problems know their limits.
    if !problem.is_builtin() {
        // A table that is pasted alone takes the place of no page.
        if page.has_limits() || !problem.address.folder.join(STATEMENT).exists() {
            said += &keep_page(problem, pasted)?;
        }
        said += &understood(problem)?;
    }
    Ok(said)
}

/// Keeps a page in whose text no example was found, for that `cause`. That takes a folder with
/// cases.
pub fn add_without_examples(
    Destination(problem): &Destination,
    pasted: &str,
    cause: Error,
) -> Result<String> {
    if problem.has_unknown_form() || problem.is_builtin() {
        return Err(format!("{cause}. A folder of yours that has cases takes any page").into());
    }
    let kept = keep_page(problem, pasted)?;
    Ok(format!("no example was found, so only the page is kept\n{kept}{}", understood(problem)?))
}

fn examples(destination: &Destination, page: &Page) -> Result<Vec<Example>> {
    let brief = |text: &str| visible(&shortened(&one_line(text, " / "), 400));
    let calls = page.calls.iter().map(|Call { row, arguments, answer }| {
        let call = value::call(&value::lines(arguments));
        let shown = format!("{} -> {}", brief(&call), brief(&answer.to_string()));
        let texts = destination.texts(arguments, Some(answer.clone()));
        Ok(Example { shown, texts: texts.map_err(|error| format!("row {row}: {error}"))? })
    });
    let texts = page.texts.iter().map(|texts| {
        let shown = format!("{} -> {}", brief(&texts.input), brief(&texts.output));
        Ok(Example { shown, texts: texts.clone() })
    });
    calls.chain(texts).collect()
}

/// Stores the examples that the folder lacks, and returns each as it was understood. A stored
/// answer changes only if it is still that of the page which the new one corrects.
fn store_examples(destination: &Destination, page: &Page) -> Result<String> {
    let Destination(problem) = destination;
    let style = if page.calls.is_empty() { Style::Text } else { Style::Call };
    destination.check(style)?;
    let examples = examples(destination, page)?;
    let stored = stored_by_input(problem, &examples);
    let old = problem.page().and_then(|old| self::examples(destination, &old)).unwrap_or_default();
    let old: HashMap<_, _> =
        old.iter().map(|old| (normal(&old.texts.input), &old.texts.output)).collect();
    let last = last_example(&problem.address.folder)?;
    let (mut new, mut corrected, mut said) = (Vec::new(), Vec::new(), String::new());
    for Example { shown, texts } in examples {
        let input = normal(&texts.input);
        let (name, remark) = match stored.get(&input) {
            Some(case) if holds(&case.answer, &texts.output) => {
                (case.name.clone(), " (already there)")
            }
            Some(case) if old.get(&input).is_some_and(|old| holds(&case.answer, old)) => {
                corrected.push((case, texts.output));
                (case.name.clone(), " (its answer is corrected)")
            }
            Some(case) => {
                let answer = shown_path(&case.answer);
                let advice = "mend or delete that case";
                return Err(format!("{answer} disagrees with the page's {shown}; {advice}").into());
            }
            None => {
                let name = format!("example-{}", last + new.len() + 1);
                new.push((destination.vacant(&name, style)?, texts));
                (name, "")
            }
        };
        said += &format!("{}: {shown}{remark}\n", visible(&name));
    }
    store_all(&new)?;
    for (case, answer) in corrected {
        files::replace(&case.answer, answer.as_bytes())?;
    }
    let folder = shown_path(&problem.address.folder);
    Ok(format!("{said}saved {} in {folder}\n", count(new.len(), "case")))
}

/// The highest N of the folder's `example-N`, or 0.
fn last_example(folder: &Path) -> Result<usize> {
    let number = |path| files::stem(path).strip_prefix("example-")?.parse::<u32>().ok();
    Ok(files::list(folder)?.iter().filter_map(|path| number(path)).max().unwrap_or(0) as usize)
}

/// The folder's cases that are small enough to be one of the examples, by their normalised inputs.
fn stored_by_input(problem: &Problem, examples: &[Example]) -> HashMap<Vec<u8>, Case> {
    let longest = examples.iter().map(|example| example.texts.input.len()).max().unwrap_or(0);
    let mut stored = problem.listing("*").map(|listing| listing.cases).unwrap_or_default();
    stored
        .retain(|case| !case.is_derived() && !case.is_refusal() && may_hold(&case.input, longest));
    let with_input = |case: Case| Some((normalise(&files::read(&case.input).ok()?), case));
    stored.into_iter().rev().filter_map(with_input).collect()
}

fn normal(text: &str) -> Vec<u8> {
    normalise(text.as_bytes())
}

/// Whether the file's size allows it to be a text of so many bytes, with CRLF and a BOM.
fn may_hold(file: &Path, bytes: usize) -> bool {
    files::size(file) <= 2 * bytes as u64 + 8
}

/// Whether the file is this text, but for what judges forgive.
fn holds(file: &Path, text: &str) -> bool {
    may_hold(file, text.len())
        && files::read(file).is_ok_and(|bytes| normalise(&bytes) == normal(text))
}

/// Stores each case with its input and its answer, or none.
fn store_all(cases: &[(Case, Texts)]) -> Result<()> {
    for (stored, (case, texts)) in cases.iter().enumerate() {
        if let Err(error) = case.store(&texts.input, &texts.output) {
            let files = cases[..stored].iter().flat_map(|(case, _)| [&case.input, &case.answer]);
            files.for_each(|file| drop(fs::remove_file(file)));
            return Err(error);
        }
    }
    Ok(())
}

/// The newest page counts. The user may have written the one before, so that is kept beside it.
fn keep_page(problem: &Problem, pasted: &str) -> Result<String> {
    let folder = &problem.address.folder;
    let file = folder.join(STATEMENT);
    let mut said = String::new();
    if file.exists() && !holds(&file, pasted) {
        let mut names = (1..).map(|number| folder.join(format!("statement-{number}.txt")));
        let earlier = names.find(|name| !name.exists()).unwrap_or_default();
        files::create(&earlier, &files::read(&file)?)?;
        said = format!("the earlier page is now {}\n", shown_path(&earlier));
    }
    files::make_folder(folder)?;
    files::replace(&file, pasted.as_bytes()).map(|()| said)
}

/// What the folder's page is taken to say.
fn understood(problem: &Problem) -> Result<String> {
    let problem = Problem::resolve(&problem.address, &Overrides::default())?;
    let terms = problem.terms().in_words();
    let heading = if terms.is_empty() { "" } else { "terms:\n" };
    Ok(format!("{heading}{}{}", indented(&terms), draft_generator(&problem)?))
}

/// Writes the draft, unless there is a generator other than an unedited draft. Returns the limits
/// as they were understood.
fn draft_generator(problem: &Problem) -> Result<String> {
    let draft = match problem.draft() {
        Ok(draft) => draft,
        Err(error) => return Ok(format!("no generator was drafted: {error}\n")),
    };
    let unread = Marks::of(&draft.python).unread.into_iter().map(|line| format!("UNREAD: {line}"));
    let lines = draft.summary.iter().cloned().chain(unread);
    let lines: Vec<String> = lines.map(|line| visible(&line)).collect();
    let limits = format!("limits:\n{}", indented(&lines));
    let file = problem.address.folder.join(DRAFT);
    let is_unedited = Author::of(&file) == Author::Drafter && authors::is_replaceable(&file);
    if !is_unedited && !matches!(problem.generator(), Ok(None)) {
        let folder = quoted(&problem.address.word);
        return Ok(format!(
            "{limits}its generator is kept; `template {folder} gen` prints a new draft\n"
        ));
    }
    files::replace(&file, draft.python.as_bytes())?;
    Ok(format!("{limits}wrote {}\n", shown_path(&file)))
}
