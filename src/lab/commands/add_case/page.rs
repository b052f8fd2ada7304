//! A pasted page: its examples become cases, and its limits a generator.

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
use crate::support::{files, Result};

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
        keep_page(problem, page, pasted)?;
        let with_its_cases = Problem::resolve(&problem.address, &Overrides::default())?;
        said += &draft_generator(&with_its_cases)?;
    }
    Ok(said)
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
    let mut stored = problem.listing("*").map(|listing| listing.cases).unwrap_or_default();
    stored.retain(|case| !case.is_derived() && !case.is_refusal());
    let old = problem.page().and_then(|old| examples(destination, &old)).unwrap_or_default();
    let last = last_example(&problem.address.folder)?;
    let (mut new, mut corrected, mut said) = (Vec::new(), Vec::new(), String::new());
    for Example { shown, texts } in examples(destination, page)? {
        let (name, remark) = match stored.iter().find(|case| holds(&case.input, &texts.input)) {
            Some(case) if is_case(case, &texts) => (case.name.clone(), " (already there)"),
            Some(case) if old.iter().any(|old| is_case(case, &old.texts)) => {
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

fn is_case(case: &Case, texts: &Texts) -> bool {
    holds(&case.input, &texts.input) && holds(&case.answer, &texts.output)
}

/// Whether the file is this text, but for what judges forgive.
fn holds(file: &Path, text: &str) -> bool {
    files::size(file) <= 2 * text.len() as u64 + 8
        && files::read(file).is_ok_and(|bytes| normalise(&bytes) == normalise(text.as_bytes()))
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

/// The newest page counts, but a table that is pasted alone takes the place of no page.
fn keep_page(problem: &Problem, page: &Page, pasted: &str) -> Result<()> {
    let file = problem.address.folder.join(STATEMENT);
    if !file.exists() || page.has_limits() {
        files::make_folder(&problem.address.folder)?;
        files::replace(&file, pasted.as_bytes())?;
    }
    Ok(())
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
