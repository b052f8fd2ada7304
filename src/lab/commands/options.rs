//! The command line of every subcommand.

use std::ffi::OsString;
use std::path::Path;
use std::str::FromStr;

use crate::judge::candidate::Candidate;
use crate::languages;
use crate::problems::cases;
use crate::process::Limits;
use crate::support::places::places;
use crate::support::text::quoted;
use crate::support::{files, Result};

#[derive(Default)]
pub struct Options {
    /// The words that are not options.
    pub names: Vec<String>,
    pub candidate: Candidate,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u32>,
    pub bless: bool,
    pub seed: Option<u64>,
    pub rounds: Option<usize>,
    pub save: Option<String>,
    pub answer: Option<String>,
}

impl Options {
    /// Accepts plain words, and the options that are `known`. Where `--cmd` is, so is a FILE.
    pub fn parse(words: &[OsString], known: &[&str]) -> Result<Self> {
        let words = words.iter().map(|word| word.to_str().ok_or(format!("{word:?} is not UTF-8")));
        let mut words = words.collect::<std::result::Result<Vec<_>, _>>()?.into_iter();
        let mut options = Self::default();
        while let Some(word) = words.next() {
            let (option, value) = word.split_once('=').map_or((word, None), |(o, v)| (o, Some(v)));
            match word {
                _ if known.contains(&"--cmd") && is_file(word)? => {
                    options.choose(Candidate::File(word.into()))?;
                }
                // An argument of `add-case` may be negative.
                _ if !word.starts_with('-') || word[1..].starts_with(char::is_numeric) => {
                    options.names.push(word.into())
                }
                "--bundled" if known.contains(&word) => options.choose(Candidate::Bundle)?,
                "--bless" if known.contains(&word) => options.bless = true,
                _ => {
                    let value = || value.or_else(|| words.next()).filter(|text| !text.is_empty());
                    if !(known.contains(&option) && options.set(option, value)?) {
                        return Err(format!("unknown option {word:?}; see --help").into());
                    }
                }
            }
        }
        Ok(options)
    }

    /// Whether `option` is one that has a value.
    fn set<'a>(&mut self, option: &str, value: impl FnOnce() -> Option<&'a str>) -> Result<bool> {
        let text = value().ok_or(format!("{option} needs a value"))?;
        let given = (option, text);
        match option {
            "--cmd" => self.choose(Candidate::Command(text.into()))?,
            "--time-limit" => {
                let valid = |seconds: &f64| *seconds > 0.0 && seconds.is_finite();
                self.time_limit = number(given, "a number of seconds above 0", valid)?;
            }
            "--memory-limit" => {
                self.memory_limit = number(given, "a whole number of MB above 0", |&n| n > 0)?;
            }
            "--seed" => self.seed = number(given, "a whole number", |_| true)?,
            "--rounds" => self.rounds = number(given, "a whole number above 0", |&n| n > 0)?,
            "--save" => self.save = Some(text.into()),
            "--answer" => self.answer = Some(text.into()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn choose(&mut self, candidate: Candidate) -> Result<()> {
        match (&self.candidate, &candidate) {
            (Candidate::Solver, _)
            | (Candidate::Bundle, Candidate::Bundle)
            | (Candidate::Command(_), Candidate::Command(_)) => self.candidate = candidate,
            _ => return Err("a FILE, another FILE, --cmd and --bundled exclude each other".into()),
        }
        Ok(())
    }

    /// Whether the program is the user's, given on the command line.
    pub fn is_foreign(&self) -> bool {
        matches!(self.candidate, Candidate::Command(_) | Candidate::File(_))
    }

    pub fn limits(&self) -> Limits {
        Limits {
            seconds: self.time_limit.unwrap_or(Limits::default().seconds),
            excuses_waiting: self.time_limit.is_none(),
            megabytes: self.memory_limit.unwrap_or(Limits::default().megabytes),
        }
    }

    /// Refuses more than `most` plain words.
    pub fn at_most(self, most: usize) -> Result<Self> {
        match self.names.get(most) {
            Some(word) => Err(format!("unexpected argument {word:?}; see --help").into()),
            None => Ok(self),
        }
    }

    /// The command that judges the same program under the same limits, on `what`.
    pub fn rerun(&self, what: &[&str]) -> String {
        let mut words = vec![quoted(&places().script)];
        words.extend(what.iter().map(|word| quoted(word)));
        match &self.candidate {
            Candidate::Solver => {}
            Candidate::File(file) => words.push(quoted(&file.to_string_lossy())),
            Candidate::Bundle => words.push("--bundled".into()),
            Candidate::Command(command) => words.push(format!("--cmd {}", quoted(command))),
        }
        words.extend(self.time_limit.map(|seconds| format!("--time-limit {seconds}")));
        words.extend(self.memory_limit.map(|megabytes| format!("--memory-limit {megabytes}")));
        words.join(" ")
    }
}

/// Whether a word is a source file, not a problem or a case. A file without an extension may well be
/// a binary that is named after its problem.
fn is_file(word: &str) -> Result<bool> {
    let path = Path::new(word);
    let extension = files::extension(path);
    if word.starts_with('-') || extension.is_empty() || cases::EXTENSIONS.contains(&extension) {
        return Ok(false);
    }
    // `PROBLEM/a.c` may be a case, and is refused later if it is not.
    if !path.exists() && languages::of(path).is_some() && !word.contains('/') {
        return Err(format!("there is no file {}", quoted(word)).into());
    }
    Ok(path.is_file())
}

fn number<T: FromStr>(
    (option, text): (&str, &str),
    wanted: &str,
    valid: fn(&T) -> bool,
) -> Result<Option<T>> {
    let number = text.parse().ok().filter(valid);
    Ok(Some(number.ok_or(format!("{option} takes {wanted}, not {text:?}"))?))
}
