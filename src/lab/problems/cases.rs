//! One case: its two files, and storing a new one.

use std::fs;
use std::path::{Path, PathBuf};

use super::names::plain;
use crate::data::form::Form;
use crate::data::notation;
use crate::process;
use crate::support::files::{self, extension, Temporary};
use crate::support::places::places;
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

/// SWEA names an input `sample_input.txt` or the like, and its answer the same with `output`.
pub fn downloaded_answer(input: &Path) -> Option<PathBuf> {
    let spellings = [("input", "output"), ("Input", "Output"), ("INPUT", "OUTPUT")];
    let name = Some(files::name(input)).filter(|_| extension(input) == "txt")?;
    let (old, new) = spellings.into_iter().find(|(old, _)| name.contains(old))?;
    Some(input.with_file_name(name.replace(old, new)))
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
