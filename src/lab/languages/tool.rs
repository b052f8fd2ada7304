//! Finding and running compilers.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use crate::files::{self, Result};
use crate::text::{quoted, shortened};

const ERROR_LINES: usize = 30;

/// A compiler or an interpreter. Its date tells when it has been replaced.
#[derive(Hash)]
pub struct Tool {
    path: PathBuf,
    arguments: Vec<String>,
    date: Option<SystemTime>,
}

impl Tool {
    /// The `usual` program, or the one that `variable` names, with any arguments.
    pub fn find(usual: &str, variable: &str) -> Result<Self> {
        let whole = std::env::var(variable).ok().filter(|path| Path::new(path).is_file());
        let mut arguments = whole.map_or(words_of(variable), |path| vec![path]);
        let name = if arguments.is_empty() { usual.into() } else { arguments.remove(0) };
        let search = if name.contains('/') {
            ".".into()
        } else {
            std::env::var_os("PATH").unwrap_or_default()
        };
        let here = std::env::current_dir()?;
        let mut paths = std::env::split_paths(&search).map(|folder| here.join(folder).join(&name));
        let Some(path) = paths.find(|path| path.is_file()) else {
            let other =
                if variable.is_empty() { String::new() } else { format!(", or set {variable}") };
            return Err(format!("{} is missing: install it{other}", quoted(&name)).into());
        };
        Ok(Self { date: path.metadata()?.modified().ok(), path, arguments })
    }

    pub fn with(&self, arguments: &[&str]) -> Vec<String> {
        let own = [self.path.to_string_lossy().into()].into_iter().chain(self.arguments.clone());
        own.chain(arguments.iter().map(|word| word.to_string())).collect()
    }
}

pub fn words_of(variable: &str) -> Vec<String> {
    std::env::var(variable).unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// Gives the command's stdout or, if it fails, the start of its stderr as the error.
pub fn run(folder: &Path, words: &[String]) -> Result<String> {
    let mut command = Command::new(&words[0]);
    let ran = command.args(&words[1..]).current_dir(folder).stdin(Stdio::null()).output();
    let ran = files::attempt("run", words[0].as_ref(), ran)?;
    if ran.status.success() {
        return Ok(String::from_utf8_lossy(&ran.stdout).into());
    }
    let errors = String::from_utf8_lossy(&ran.stderr);
    let mut lines: Vec<_> = errors.lines().map(|line| shortened(line, 600)).collect();
    if lines.len() > ERROR_LINES {
        lines.splice(ERROR_LINES.., ["[...]".into()]);
    } else if lines.is_empty() {
        lines.push(format!("{}: {}", quoted(&words[0]), ran.status));
    }
    Err(lines.join("\n").into())
}
