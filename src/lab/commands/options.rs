//! The command line of every subcommand.

use std::ffi::OsString;
use std::path::Path;

use crate::data::round::{Round, DEFAULT_SEED};
use crate::languages;
use crate::problems::cases;
use crate::problems::problem::Overrides;
use crate::problems::roles::Candidate;
use crate::problems::settings::number;
use crate::support::places::places;
use crate::support::text::quoted;
use crate::support::{files, Result};

#[derive(Clone, Default)]
pub struct Options {
    /// The words that are not options.
    pub names: Vec<String>,
    pub overrides: Overrides,
    pub bless: bool,
    pub seed: Option<u64>,
    /// A number, or the name of a shape.
    pub size: Option<String>,
    pub rounds: Option<usize>,
    pub jobs: Option<usize>,
    pub save: Option<String>,
    pub answer: Option<String>,
    pub assistant: Option<String>,
    pub reply: Option<String>,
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
                    options.choose(Candidate::Files(vec![word.into()]))?;
                }
                // An argument of `add-case` may be negative.
                _ if !word.starts_with('-') || word[1..].starts_with(char::is_numeric) => {
                    options.names.push(word.into())
                }
                "--bundled" if known.contains(&word) => options.choose(Candidate::Bundle)?,
                "--bless" if known.contains(&word) => options.bless = true,
                _ if known.contains(&option) && !["--bundled", "--bless"].contains(&option) => {
                    let value = value.or_else(|| words.next()).filter(|text| !text.is_empty());
                    options.set(option, value.ok_or(format!("{option} needs a value"))?)?;
                }
                _ => return Err(format!("unknown option {word:?}; see --help").into()),
            }
        }
        Ok(options)
    }

    fn set(&mut self, option: &str, text: &str) -> Result<()> {
        let given = (option, text);
        match option {
            "--cmd" => self.choose(Candidate::Command(text.into()))?,
            "--seed" => self.seed = number(given, "a whole number", |_| true)?,
            "--rounds" => self.rounds = number(given, "a whole number above 0", |&n| n > 0)?,
            "--jobs" => self.jobs = number(given, "a whole number above 0", |&n| n > 0)?,
            "--size" => self.size = Some(text.into()),
            "--save" => self.save = Some(text.into()),
            "--against" => self.overrides.reference = Some(text.into()),
            "--gen" => self.overrides.generator = Some(text.into()),
            "--assistant" => self.assistant = Some(text.into()),
            "--reply" => self.reply = Some(text.into()),
            "--answer" => self.answer = Some(text.into()),
            _ => self.overrides.settings.set(option, text)?,
        }
        Ok(())
    }

    fn choose(&mut self, candidate: Candidate) -> Result<()> {
        match (&mut self.overrides.candidate, candidate) {
            (Candidate::Files(files), Candidate::Files(more)) => files.extend(more),
            (old @ Candidate::Solver, new)
            | (old @ Candidate::Bundle, new @ Candidate::Bundle)
            | (old @ Candidate::Command(_), new @ Candidate::Command(_)) => *old = new,
            _ => return Err("a FILE, --cmd and --bundled exclude each other".into()),
        }
        Ok(())
    }

    pub fn with_candidate(&self, candidate: &Candidate) -> Self {
        let mut options = self.clone();
        options.overrides.candidate = candidate.clone();
        options
    }

    /// Whether the program is the user's, given on the command line.
    pub fn has_given_program(&self) -> bool {
        matches!(self.overrides.candidate, Candidate::Command(_) | Candidate::Files(_))
    }

    /// Refuses more than `most` plain words.
    pub fn at_most(self, most: usize) -> Result<Self> {
        match self.names.get(most) {
            Some(word) => Err(format!("unexpected argument {word:?}; see --help").into()),
            None => Ok(self),
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(DEFAULT_SEED)
    }

    /// The command that plays this one round again.
    pub fn rerun_round(&self, problem: &str, round: Round) -> String {
        let seed = round.seed.to_string();
        self.rerun(&[
            "stress",
            problem,
            "--seed",
            &seed,
            "--size",
            &round.size_word(),
            "--rounds",
            "1",
        ])
    }

    /// The command that runs the same program on `what`, which needs no generator.
    pub fn run_command(&self, what: &str) -> String {
        let mut options = self.clone();
        options.overrides.generator = None;
        options.rerun(&["run", what])
    }

    /// The command that judges the same program under the same limits, on `what`.
    pub fn rerun(&self, what: &[&str]) -> String {
        let mut words = vec![quoted(&places().script)];
        words.extend(what.iter().map(|word| quoted(word)));
        match &self.overrides.candidate {
            Candidate::Solver => {}
            Candidate::Files(files) => {
                words.extend(files.iter().map(|f| quoted(&f.to_string_lossy())))
            }
            Candidate::Bundle => words.push("--bundled".into()),
            Candidate::Command(command) => words.push(format!("--cmd {}", quoted(command))),
        }
        for (option, file) in
            [("--against", &self.overrides.reference), ("--gen", &self.overrides.generator)]
        {
            words.extend(
                file.iter().map(|file| format!("{option} {}", quoted(&file.to_string_lossy()))),
            );
        }
        words.extend(self.overrides.settings.words());
        words.join(" ")
    }
}

/// Whether a word is a source file, not a problem or a case. A file without an extension may well
/// be a binary that is named after its problem.
fn is_file(word: &str) -> Result<bool> {
    let path = Path::new(word);
    let extension = files::extension(path);
    let is_case = cases::EXTENSIONS.contains(&extension) || extension == "txt";
    if word.starts_with('-') || extension.is_empty() || is_case {
        return Ok(false);
    }
    // `PROBLEM/a.c` may be a case, and is refused later if it is not.
    let is_missing = !path.exists() && !places().testdata().join(path).exists();
    if is_missing && languages::of(path).is_some() && !word.contains('/') {
        return Err(format!("there is no file {}", quoted(word)).into());
    }
    Ok(path.is_file())
}
