//! Finding and running compilers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use super::advice;
use crate::process::monitor;
use crate::process::{Exit, Limits, Process, Run};
use crate::support::places::places;
use crate::support::text::{quoted, shortened};
use crate::support::Result;

const ERROR_LINES: usize = 30;

/// A compiler or an interpreter that a language needs.
pub struct Need {
    pub program: &'static str,
    /// The variable that names another program, or "".
    pub variable: &'static str,
    /// The arguments that make it print its version, or none if another tool's version tells. If it
    /// first prints its own path, that is run from then on: a launcher such as pyenv's takes longer
    /// than a small case.
    pub version: &'static [&'static str],
}

#[derive(Clone, Hash)]
pub struct Tool {
    path: PathBuf,
    arguments: Vec<String>,
    date: Option<SystemTime>,
    /// A launcher, such as jenv's or that of macOS, stays the same while the tool behind it
    /// changes.
    version: Vec<u8>,
}

impl Tool {
    /// Looks for each tool once in a run.
    pub fn find(need: &Need) -> Result<Self> {
        static FOUND: Mutex<BTreeMap<&str, Tool>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if !found.contains_key(need.program) {
            found.insert(need.program, Self::search(need)?);
        }
        Ok(found[need.program].clone())
    }

    fn search(&Need { program, variable, version }: &Need) -> Result<Self> {
        let whole = std::env::var(variable).ok().filter(|path| Path::new(path).is_file());
        let mut arguments = whole.map_or(words_of(variable), |path| vec![path]);
        let name = if arguments.is_empty() { program.into() } else { arguments.remove(0) };
        let folders =
            std::env::var_os("PATH").filter(|_| !name.contains('/')).unwrap_or(".".into());
        let here = std::env::current_dir()?;
        let mut paths = std::env::split_paths(&folders).map(|folder| here.join(folder).join(&name));
        let Some(path) = paths.find(|path| path.is_file()) else {
            let other = if variable.is_empty() { "" } else { ", or set " };
            return Err(format!("{} is missing: install it{other}{variable}", quoted(&name)).into());
        };
        let date = path.metadata()?.modified().ok();
        let mut tool = Self { date, path, arguments, version: Vec::new() };
        if !version.is_empty() {
            let run = finish(&mut monitor::tool(&tool.with(version)), Limits::NONE)?;
            if run.exit != Exit::Status(0) {
                let cause = errors(&run, Limits::NONE);
                return Err(format!("{} cannot be used: {cause}", quoted(&name)).into());
            }
            let first = String::from_utf8_lossy(&run.output).lines().next().map(PathBuf::from);
            let is_given = !words_of(variable).is_empty();
            tool.path = first.filter(|own| own.is_file() && !is_given).unwrap_or(tool.path);
            tool.version = [run.output, run.stderr.0].concat();
        }
        Ok(tool)
    }

    pub fn with_option(&self, option: &str) -> Self {
        Self { arguments: [&self.arguments[..], &[option.into()]].concat(), ..self.clone() }
    }

    pub fn with(&self, arguments: &[impl AsRef<str>]) -> Vec<String> {
        let own = [self.path.to_string_lossy().into()].into_iter().chain(self.arguments.clone());
        own.chain(arguments.iter().map(|word| word.as_ref().into())).collect()
    }
}

pub fn words_of(variable: &str) -> Vec<String> {
    std::env::var(variable).unwrap_or_default().split_whitespace().map(String::from).collect()
}

pub fn run(words: &[String]) -> Result<()> {
    stdout(words).map(drop)
}

pub fn stdout(words: &[String]) -> Result<String> {
    output(&mut monitor::tool(words))
}

/// Returns the command's stdout or, if it fails, its [`errors`].
pub fn output(command: &mut Command) -> Result<String> {
    match finish(command, Limits::NONE)? {
        run if run.exit == Exit::Status(0) => Ok(String::from_utf8_lossy(&run.output).into()),
        run => Err(errors(&run, Limits::NONE).into()),
    }
}

fn finish(command: &mut Command, limits: Limits) -> Result<Run> {
    // A compiler that is killed leaves its temporary files behind.
    Process::start(command.stdin(Stdio::null()).env("TMPDIR", &places().scratch))?.finish(limits)
}

/// The start of its stderr, and any later line that [`advice::hint`] needs.
pub fn errors(run: &Run, limits: Limits) -> String {
    let text = run.stderr.text();
    let mut lines: Vec<_> = text.lines().take(ERROR_LINES).collect();
    if text.lines().count() > ERROR_LINES {
        lines.push("[...]");
        lines.extend(text.lines().skip(ERROR_LINES).find(|line| !advice::hint(line).is_empty()));
    }
    let lines: Vec<_> = lines.iter().map(|line| shortened(line, 600)).collect();
    Some(lines.join("\n")).filter(|text| !text.is_empty()).unwrap_or(run.exit.describe(limits))
}
