//! The cases of a folder: finding them, putting them in order, and adding one.

use std::fs;
use std::path::{Path, PathBuf};

use crate::data::form::Form;
use crate::data::notation;
use crate::data::value::Value;
use crate::process;
use crate::support::files::{self, extension, Temporary};
use crate::support::terminal::warn;
use crate::support::text::shown_path;
use crate::support::Result;

pub const EXTENSIONS: [&str; 4] = ["in", "args", "out", "err"];

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    /// `NAME.out`, `NAME.err` for a refusal, or SWEA's `sample_output.txt`.
    pub answer: PathBuf,
}

impl Case {
    /// The case whose input this is.
    pub fn at(input: &Path) -> Self {
        let refusal = Some(input.with_extension("err")).filter(|path| path.exists());
        let answer = downloaded_answer(input).or(refusal).unwrap_or(input.with_extension("out"));
        Self { name: files::stem(input), input: input.into(), answer }
    }

    /// A case in the scratch folder, which lasts as long as the files that come with it.
    /// Its answer is yet to be written.
    pub fn temporary(form: Form, input: &str) -> Result<(Self, [Temporary; 2])> {
        let files = [form.extension(), "out"].map(Temporary::unwritten);
        files::write(&files[0].0, input)?;
        let (input, answer) = (files[0].0.clone(), files[1].0.clone());
        Ok((Self { name: String::new(), input, answer }, files))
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

/// The folder's `.args` cases.
fn calls(folder: &Path) -> Result<Vec<Case>> {
    let paths = files::list(folder)?;
    Ok(paths.iter().filter(|path| extension(path) == "args").map(|path| Case::at(path)).collect())
}

/// How many arguments the folder's smallest `.args` case has, if there is one.
pub fn arity(folder: &Path) -> Result<Option<usize>> {
    let smallest = calls(folder)?.into_iter().min_by_key(|case| files::size(&case.input));
    smallest.map(|case| Ok(case.arguments()?.lines().count())).transpose()
}

/// Whether the answer of any `.args` case has a decimal number, if there is an answer.
pub fn have_decimals(folder: &Path) -> Result<Option<bool>> {
    let has_decimal =
        |text: &str| Ok(text.contains(['.', 'e', 'E']) && Value::parse(text)?.has_decimal());
    Ok(calls(folder)?.iter().flat_map(|case| files::parse(&case.answer, has_decimal)).max())
}

/// SWEA names an input `sample_input.txt` or the like, and its answer the same with `output`.
fn downloaded_answer(input: &Path) -> Option<PathBuf> {
    let spellings = [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];
    let name = Some(files::name(input)).filter(|_| extension(input) == "txt")?;
    let (old, new) = spellings.into_iter().find(|(old, _)| name.contains(old))?;
    Some(input.with_file_name(name.replace(old, new)))
}

/// Whether the file is a case or a half of one. A compiler's `a.out` is not.
fn is_part_of_a_case(path: &Path) -> bool {
    let is_binary = || files::name(path) == "a.out" && fs::read(path).is_ok_and(|b| b.contains(&0));
    (EXTENSIONS.contains(&extension(path)) && !is_binary())
        || downloaded_answer(path).is_some_and(|answer| answer.exists())
}

/// Whether the folder has a case or a half of one, or cannot be read.
pub fn has_any(folder: &Path) -> bool {
    files::list(folder).map_or(true, |paths| paths.iter().any(|path| is_part_of_a_case(path)))
}

/// The cases of a folder whose names fit `pattern`. Half a case is an error, never a skip, except
/// that a case which is about to be blessed needs no answer.
pub fn stored(folder: &Path, form: Form, pattern: &str, blessing: bool) -> Result<Vec<Case>> {
    let (mut cases, mut lone) = (Vec::new(), None);
    for path in files::list(folder)? {
        let (case, name) = (Case::at(&path), files::name(&path));
        if !fits(pattern, &case.name) && pattern != name {
            continue;
        }
        let has = |other| path.with_extension(other).exists();
        let fault = match extension(&path) {
            "txt" if downloaded_answer(&path).is_some() && !form.has_args_cases() => {
                match blessing || case.answer.exists() {
                    true => cases.push(case),
                    false => lone = Some(case),
                }
                continue;
            }
            _ if !is_part_of_a_case(&path) => {
                let name = name.to_lowercase();
                if EXTENSIONS.contains(&extension(name.trim_end_matches(".txt").as_ref()))
                    && name != "a.out"
                {
                    warn(&format!("{} is not run: it is misnamed for a case", shown_path(&path)));
                }
                continue;
            }
            "out" | "err" if has("in") || has("args") => continue,
            "out" | "err" => "has no .in or .args",
            "in" | "args" if !path.is_file() => "cannot be read",
            "in" | "args" if !has("out") && !has("err") && !blessing => "has no .out or .err",
            "in" if has("out") && has("err") => "has both an .out and an .err",
            "args" if has("in") || has("err") => "has an .in or an .err of the same name",
            "in" | "args" => {
                cases.push(case);
                continue;
            }
            _ => continue,
        };
        return Err(format!("{} {fault}", shown_path(&path)).into());
    }
    if let Some(Case { input, answer, .. }) = lone.filter(|_| cases.is_empty()) {
        let (input, answer) = (shown_path(&input), shown_path(&answer));
        warn(&format!("{input} is no case without {answer}, which --bless would write"));
    }
    Ok(cases)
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

/// The key that puts examples first, full-size cases last, and `2` before `10`.
pub fn order(name: &str) -> (bool, bool, String) {
    let (mut key, mut digits) = (String::new(), String::new());
    for character in name.chars().chain(['\0']) {
        if character.is_ascii_digit() {
            digits.push(character);
        } else if digits.is_empty() {
            key.push(character);
        } else {
            key += &format!("{:0>40}{character}", std::mem::take(&mut digits));
        }
    }
    (name.starts_with("full-"), !name.starts_with("example"), key)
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
