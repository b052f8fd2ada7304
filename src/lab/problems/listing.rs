//! What a folder holds of cases.

use std::path::{Path, PathBuf};

use super::cases::{downloaded_answer, Case, EXTENSIONS};
use super::names::fits;
use crate::data::form::Form;
use crate::data::lines::normalise;
use crate::data::value::Value;
use crate::support::files::{self, extension};
use crate::support::terminal::warn_once;
use crate::support::text::shown_path;
use crate::support::Result;

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<Case>,
    /// The inputs that lack their answer.
    pub unanswered: Vec<Case>,
    /// The `.txt` inputs that cannot be cases: no answer is named after them, or the problem is a
    /// function.
    pub unusable: Vec<PathBuf>,
}

impl Listing {
    /// Adds the cases of a folder whose names, with `prefix` before them, fit `pattern`.
    pub fn add(&mut self, folder: &Path, prefix: &Path, form: Form, pattern: &str) -> Result<()> {
        for path in files::list(folder)? {
            let name = prefix.join(files::stem(&path)).to_string_lossy().to_string();
            if !fits(pattern, &name) && pattern != files::name(&path) {
                continue;
            }
            let case = Case { name, ..Case::at(&path) };
            if !is_input(&path) {
                warn_if_left_out(&path);
            } else if extension(&path) == "txt"
                && (form.has_args_cases() || downloaded_answer(&path).is_none())
            {
                self.unusable.push(path);
            } else if let Some(fault) = fault(&path)? {
                return Err(format!("{} {fault}", shown_path(&path)).into());
            } else if case.answer.exists() {
                self.cases.push(case);
            } else {
                self.unanswered.push(case);
            }
        }
        Ok(())
    }
}

/// Why the input is no case, where it is unclear which answer is meant.
fn fault(input: &Path) -> Result<Option<String>> {
    let has = |other| extension(input) != "txt" && input.with_extension(other).exists();
    let answer = |other| files::read(&input.with_extension(other)).map(|text| normalise(&text));
    Ok(if !input.is_file() {
        Some("cannot be read".into())
    } else if extension(input) == "args" && (has("in") || has("err")) {
        Some("has an .in or an .err of the same name".into())
    } else if has("err") && (has("out") || has("ans")) {
        Some("has both an .out and an .err".into())
    } else if has("out") && has("ans") && answer("out")? != answer("ans")? {
        let [out, ans] = ["out", "ans"].map(|other| shown_path(&input.with_extension(other)));
        let advice = "delete the one that is a program's old output";
        Some(format!("has two answers that differ, {out} and {ans}: {advice}"))
    } else {
        None
    })
}

/// Names a file that looks like a part of a case and is none. A compiler's `a.out` does not look
/// so.
fn warn_if_left_out(path: &Path) {
    let name = files::name(path).to_lowercase();
    let has_input = ["in", "args"].iter().any(|other| path.with_extension(other).exists());
    if EXTENSIONS.contains(&extension(path)) {
        if !has_input && !files::start(path).contains('\0') {
            warn_once(&format!("{} is not run: it has no .in or .args", shown_path(path)));
        }
    } else if EXTENSIONS.contains(&extension(name.trim_end_matches(".txt").as_ref())) {
        warn_once(&format!("{} is not run: it is misnamed for a case", shown_path(path)));
    }
}

/// Whether its name makes the file an input: as `1.in` and `input2.txt` are, and `in1.txt` too.
fn is_input(path: &Path) -> bool {
    let stem = files::stem(path).to_lowercase();
    let says_in = || {
        stem.contains("input") || stem.split(|c: char| !c.is_alphabetic()).any(|word| word == "in")
    };
    matches!(extension(path), "in" | "args") || (extension(path) == "txt" && says_in())
}

/// Whether the folder has an input, or cannot be read.
pub fn has_input(folder: &Path) -> bool {
    files::list(folder).map_or(true, |paths| paths.iter().any(|path| is_input(path)))
}

/// Whether the folder has an input that is, or is meant to be, a case. An `input.txt` alone is not.
pub fn has_any(folder: &Path) -> bool {
    let is_case = |path: &PathBuf| {
        is_input(path)
            && (extension(path) != "txt"
                || downloaded_answer(path).is_some_and(|answer| answer.exists()))
    };
    files::list(folder).map_or(true, |paths| paths.iter().any(is_case))
}

/// The inputs that have an answer, and those answers.
pub fn stored_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let inputs = files::list(folder)?.into_iter().filter(|path| is_input(path));
    let pairs = inputs.map(|input| Case::at(&input)).map(|case| [case.input, case.answer]);
    Ok(pairs.filter(|pair| pair.iter().all(|path| path.is_file())).flatten().collect())
}

/// The folders' `.args` cases.
fn calls(folders: &[PathBuf]) -> Result<Vec<Case>> {
    let paths =
        folders.iter().map(|folder| files::list(folder)).collect::<Result<Vec<_>>>()?.concat();
    Ok(paths.iter().filter(|path| extension(path) == "args").map(|path| Case::at(path)).collect())
}

/// How many arguments the smallest `.args` case has, if there is one.
pub fn arity(folders: &[PathBuf]) -> Result<Option<usize>> {
    let smallest = calls(folders)?.into_iter().min_by_key(|case| files::size(&case.input));
    smallest.map(|case| Ok(case.arguments()?.lines().count())).transpose()
}

/// Whether the answer of any `.args` case has a decimal number, if there is an answer.
pub fn have_decimals(folders: &[PathBuf]) -> Result<Option<bool>> {
    let has_decimal =
        |text: &str| Ok(text.contains(['.', 'e', 'E']) && Value::parse(text)?.has_decimal());
    Ok(calls(folders)?.iter().flat_map(|case| files::parse(&case.answer, has_decimal)).max())
}
