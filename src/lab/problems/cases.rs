//! The cases of a folder: finding them, putting them in order, and adding one.

use std::fs;
use std::path::{Path, PathBuf};

use crate::data::form::Form;
use crate::data::lines::normalise;
use crate::data::notation;
use crate::data::value::Value;
use crate::process;
use crate::support::files::{self, extension, Temporary};
use crate::support::places::places;
use crate::support::terminal::warn_once;
use crate::support::text::shown_path;
use crate::support::Result;

pub const EXTENSIONS: [&str; 5] = ["in", "args", "out", "ans", "err"];

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// `NAME.out` or `NAME.ans`, `NAME.err` for a refusal, or SWEA's `sample_output.txt`.
    pub answer: PathBuf,
}

impl Case {
    /// The case whose input this is.
    pub fn at(input: &Path) -> Self {
        let other = ["err", "ans"]
            .iter()
            .map(|other| input.with_extension(other))
            .find(|path| path.exists());
        let answer = downloaded_answer(input).or(other).unwrap_or(input.with_extension("out"));
        Self { name: files::stem(input), input: input.into(), answer }
    }

    /// A case in the scratch folder, which lasts as long as the files that come with it.
    /// Its answer is yet to be written.
    pub fn temporary(form: Form, input: &str) -> Result<(Self, [Temporary; 2])> {
        let files = [form.extension(), "out"].map(Temporary::unwritten);
        files::write(&files[0].0, input)?;
        let input = files[0].0.clone();
        let answer = files[1].0.clone();
        Ok((Self { name: String::new(), input, answer }, files))
    }

    /// Whether its answer is no file of the user's, but follows from a README or from its input.
    pub fn is_derived(&self) -> bool {
        self.answer.starts_with(&places().scratch)
    }

    /// Whether it is one round of a search.
    pub fn is_generated(&self) -> bool {
        self.name.is_empty()
    }

    pub fn is_refusal(&self) -> bool {
        extension(&self.answer) == "err"
    }

    pub fn is_example(&self) -> bool {
        self.name.starts_with("example")
    }

    pub fn is_full_size(&self) -> bool {
        self.name.starts_with("full-")
    }

    /// Whether it is a call of a function, not a text for stdin.
    pub fn has_arguments(&self) -> bool {
        extension(&self.input) == "args"
    }

    /// In JSON, one a line.
    pub fn arguments(&self) -> Result<String> {
        files::parse(&self.input, |text| match notation::to_json_lines(text)? {
            none if none.is_empty() => Err("it has no argument".into()),
            arguments => Ok(arguments),
        })
    }

    /// Refuses a case that is not UTF-8. It is asked only after a failure, since a program that
    /// copies bytes can pass such a case.
    pub fn check_encoding(&self) -> Result<()> {
        let files = [&self.input, &self.answer].into_iter();
        files.filter(|file| file.exists()).try_for_each(|file| files::read_utf8(file).map(drop))
    }

    /// A case that is yet to be stored. The name must be unused and hold no `/`.
    pub fn vacant(folder: &Path, name: &str, extension: &str) -> Result<Self> {
        let input = folder.join(format!("{}.{extension}", plain(name)?));
        if EXTENSIONS.iter().any(|other| input.with_extension(other).symlink_metadata().is_ok()) {
            return Err(format!("{} already has a case {name:?}", shown_path(folder)).into());
        }
        Ok(Self::at(&input))
    }

    /// Writes both files or neither, and says so.
    pub fn store(&self, input: &str, answer: &str) -> Result<String> {
        process::defer_interrupts();
        process::check_interrupt()?;
        let folder = self.input.with_file_name("");
        files::make_folder(&folder)?;
        let stored = files::create(&self.answer, answer.as_bytes()).and_then(|()| {
            files::create(&self.input, input.as_bytes()).map_err(|error| {
                let _ = fs::remove_file(&self.answer);
                error
            })
        });
        // Only an empty folder can be removed: one that was made for nothing.
        let _ = fs::remove_dir(folder);
        stored.map(|()| format!("saved {} and its .out", shown_path(&self.input)))
    }
}

/// Refuses a name that is hidden, or that is a path or a pattern.
pub fn plain(name: &str) -> Result<&str> {
    let is_odd = |c: char| c.is_control() || "/*".contains(c);
    match name.is_empty() || name.starts_with('.') || name.contains(is_odd) {
        true => Err(format!("a case needs a plain name, not {name:?}").into()),
        false => Ok(name),
    }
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

/// SWEA names an input `sample_input.txt` or the like, and its answer the same with `output`.
fn downloaded_answer(input: &Path) -> Option<PathBuf> {
    let spellings = [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];
    let name = Some(files::name(input)).filter(|_| extension(input) == "txt")?;
    let (old, new) = spellings.into_iter().find(|(old, _)| name.contains(old))?;
    Some(input.with_file_name(name.replace(old, new)))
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

/// Whether the folder has an input that is, or is meant to be, a case. A lone `input.txt` is not.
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

/// What a folder holds of cases.
#[derive(Default)]
pub struct Listing {
    pub cases: Vec<Case>,
    /// The inputs that lack their answer.
    pub unanswered: Vec<Case>,
    /// The `.txt` inputs that cannot be cases: no answer is named after them, or the problem is a function.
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
        Some(format!("has two answers that differ, {out} and {ans}: delete the one that is a program's old output"))
    } else {
        None
    })
}

/// Names a file that looks like a part of a case and is none. A compiler's `a.out` does not look so.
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

/// The case of a SWEA Pro input that has no answer. Its first line is `CASES MARK`, and a right
/// solution gets the mark in each of those cases.
pub fn with_full_marks(case: &Case) -> Result<Option<Case>> {
    let text = files::read_text(&case.input)?;
    let numbers: Vec<_> =
        text.lines().next().unwrap_or_default().split_whitespace().map(str::parse::<u16>).collect();
    let [Ok(count), Ok(mark)] = numbers[..] else { return Ok(None) };
    let answer = places().scratch.join(files::unique()).with_extension("out");
    files::write(
        &answer,
        (1..=count).fold(String::new(), |text, number| text + &format!("#{number} {mark}\n")),
    )?;
    Ok(Some(Case { answer, ..case.clone() }))
}

/// Whether `name` is `pattern`, in which `*` stands for any text.
pub fn fits(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|name| name.strip_suffix(end));
    let after = |text: &'_ str, part| text.find(part).map(|at| at + str::len(part));
    between.is_some_and(|text| {
        middle.split('*').try_fold(0, |at, part| Some(at + after(&text[at..], part)?)).is_some()
    })
}

/// The key that puts examples first and full-size cases last.
pub fn order(name: &str) -> (bool, bool, String) {
    (name.starts_with("full-"), !name.starts_with("example"), natural_order(name))
}

/// The key that puts `2` before `10`.
pub fn natural_order(name: &str) -> String {
    let mut key = String::new();
    let mut digits = String::new();
    for character in name.chars().chain(['\0']) {
        if character.is_ascii_digit() {
            digits.push(character);
        } else if digits.is_empty() {
            key.push(character);
        } else {
            key += &format!("{:0>40}{character}", std::mem::take(&mut digits));
        }
    }
    key
}

#[cfg(test)]
mod tests {
    use super::{fits, order};

    #[test]
    fn a_star_stands_for_any_text() {
        for pattern in ["*", "example-1", "ex*", "*1", "e*m*-*", "**1", "example-1*"] {
            assert!(fits(pattern, "example-1"), "{pattern}");
        }
        for pattern in ["", "example", "x*", "*e", "e*p*m*", "example*e-1", "example-?"] {
            assert!(!fits(pattern, "example-1"), "{pattern}");
        }
    }

    #[test]
    fn examples_come_first_and_numbers_count_as_numbers() {
        let names = ["example-2", "example-10", "2", "10", "a", "a-9b", "a-10", "z", "full-a"];
        assert!(names.windows(2).all(|pair| order(pair[0]) < order(pair[1])));
    }
}
