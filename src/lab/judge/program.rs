//! A program that is ready to be judged.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::{shell, Form};
use crate::files::{self, Result};
use crate::places::Places;

/// What a user's source file is called where it is compiled, less its ending.
pub const COPY: &str = "judged_file";

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<String>,
    pub form: Form,
    /// If a host runs it: the words that start the host for many rounds in one process.
    pub host: Option<Vec<String>>,
    /// For a user's file: its names, and the folder that it was compiled in.
    pub source: Option<Source>,
    pub folder: PathBuf,
    /// For C and C++: the command that builds it with sanitizers, but for its `-o`.
    pub checked_build: Vec<String>,
}

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub copy: String,
}

impl Source {
    /// The message with the user's name for the file in place of the copy's.
    pub fn restore(&self, folder: &Path, message: &str) -> String {
        let message = message.replace(&*folder.join(&self.copy).to_string_lossy(), &self.copy);
        message.replace(&self.copy, &self.name)
    }
}

impl Program {
    pub fn binary(path: &Path) -> Self {
        Self { words: vec![path.to_string_lossy().into()], ..Self::default() }
    }

    pub fn shell(command: &str) -> Result<Self> {
        Ok(Self { words: shell::words(command)?, ..Self::default() })
    }

    pub fn hosted(words: Vec<String>, form: Form) -> Self {
        Self { host: Some(words.clone()), words, form, ..Self::default() }
    }

    /// As far as its command tells.
    pub fn is_python(&self) -> bool {
        let words = self.words.iter().flat_map(|word| word.split([' ', '\'', '"']));
        words.map(|word| files::name(word.as_ref())).any(|name| {
            name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py")
        })
    }

    /// Runs `words`, which are its own or a variant. Stdout is what is graded, and stderr all else.
    pub fn command(&self, words: &[String]) -> Command {
        let redirect = ["sh", "-c", r#"exec "$@" 3>&1 >&2"#, "sh"];
        let redirect = if self.form == Form::Stdin { &[][..] } else { &redirect };
        let mut words = redirect.iter().copied().chain(words.iter().map(String::as_str));
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).envs(self.source.as_ref().map(|_| ("ONLINE_JUDGE", "true")));
        command
    }

    /// The `--cmd` that this is, if it is one.
    pub fn shell_command(&self) -> Option<&str> {
        match &self.words[..] {
            [shell, _, command] if shell == "sh" => Some(command.trim_start_matches("exec ")),
            _ => None,
        }
    }

    /// Keeps the program for the script's later calls, one for each case.
    pub fn save(&self, places: &Places, problem: &str) -> Result<()> {
        let (name, copy) = self.source.as_ref().map_or(("", ""), |file| (&file.name, &file.copy));
        let (folder, count) = (self.folder.to_string_lossy(), self.words.len().to_string());
        let mut fields = vec![self.form.word(), name, copy, &folder, &count];
        fields.extend(self.words.iter().chain(&self.checked_build).map(String::as_str));
        files::write(&saved(places, problem), fields.join("\0"))
    }

    /// The problem's program, unless it could not be made ready.
    pub fn load(places: &Places, problem: &str) -> Result<Option<Self>> {
        if !saved(places, problem).exists() {
            return Ok(None);
        }
        let text = files::read_text(&saved(places, problem))?;
        let fields: Vec<_> = text.split('\0').map(String::from).collect();
        let [form, name, copy, folder, count, rest @ ..] = &fields[..] else { return Ok(None) };
        let (words, checked_build) = rest.split_at(count.parse()?);
        Ok(Some(Self {
            source: (!name.is_empty()).then(|| Source { name: name.into(), copy: copy.into() }),
            folder: folder.into(),
            checked_build: checked_build.into(),
            words: words.into(),
            form: Form::named(form)?,
            host: None,
        }))
    }
}

fn saved(places: &Places, problem: &str) -> PathBuf {
    places.scratch.join(format!("{problem}.program"))
}
