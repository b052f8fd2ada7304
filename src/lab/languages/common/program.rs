//! A program that is ready to run.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::data_files::DataFiles;
use super::pair;
use super::source::{self, with_own_names, Source};
use super::workspace::Workspace;
use crate::data::form::Form;
use crate::languages::{self, python};
use crate::process::monitor::{self, Output};
use crate::process::{shell, stack_bytes, Echo, Echoes, Exit, Limits, Process, Run};
use crate::support::text::quoted;
use crate::support::{files, Result};

/// The variable that tells a host what the user's file takes for its own path.
pub(in crate::languages) const OWN_PATH: &str = "JUDGE_OWN_PATH";

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<String>,
    pub form: Form,
    /// If a host runs it: the words that start the host for brief runs, such as rounds.
    pub rounds: Option<Vec<String>>,
    pub variables: Vec<(&'static str, String)>,
    /// For `--cmd`: the command as it was given.
    pub shell: Option<String>,
    /// For a user's files: those, the main one first, and the folder in which they were compiled.
    pub sources: Vec<Source>,
    pub(in crate::languages) folder: PathBuf,
    pub data_files: DataFiles,
    /// The top-level statements that are skipped when it is called, in one line.
    pub skipped: String,
    /// In MB, if it is not the usual one.
    pub stack_limit: Option<u32>,
    /// Whether it has the terminal, and all that it prints is passed on.
    pub is_interactive: bool,
    /// For C and C++: the command that builds it with sanitizers, but for its `-o`.
    pub(in crate::languages) sanitizer_build: Vec<String>,
}

impl Program {
    pub fn binary(path: &Path) -> Self {
        Self { words: vec![path.to_string_lossy().into()], ..Self::default() }
    }

    pub fn shell(command: &str) -> Result<Self> {
        Ok(Self { words: shell::words(command)?, shell: Some(command.into()), ..Self::default() })
    }

    pub(in crate::languages) fn hosted(words: Vec<String>, file: String) -> Self {
        let variables = vec![("JUDGE_FILE", file)];
        Self { rounds: Some(words.clone()), words, variables, ..Self::default() }
    }

    /// The same program, tuned to start quickly and not for its peak speed.
    pub fn for_brief_runs(&self) -> Self {
        Self { words: self.rounds.clone().unwrap_or(self.words.clone()), ..self.clone() }
    }

    /// Whether it is a solver of `src/bin`, not a user's file or command.
    pub fn is_from_bin(&self) -> bool {
        self.shell.is_none() && self.sources.is_empty()
    }

    /// Whether it can also be built with sanitizers.
    pub fn has_sanitizers(&self) -> bool {
        !self.sanitizer_build.is_empty()
    }

    /// The files that are pasted into the site, which has the main of a SWEA pair itself.
    pub(in crate::languages) fn submitted(&self) -> impl Iterator<Item = &Source> {
        self.sources
            .iter()
            .filter(|source| pair::of(&source.path).map_or(true, |[main, _]| main != source.path))
    }

    /// The name of its language. Of a command, only Python is told, by its name or a `.py` file.
    pub fn language(&self) -> Option<&'static str> {
        let words = self.words.iter().flat_map(|word| word.split([' ', '\'', '"']));
        let is_python = words.map(|word| files::name(word.as_ref())).any(|name| {
            name.starts_with("python") || name.starts_with("pypy") || name.ends_with(".py")
        });
        let own = self.sources.first().and_then(|main| languages::of(&main.path));
        own.map(|language| language.name).or(is_python.then_some("python"))
    }

    pub fn command(&self) -> Command {
        let output = if self.form.is_stdin() { Output::Stdout } else { Output::Descriptor3 };
        let mut command = monitor::command(&self.words, output, stack_bytes(self.stack_limit));
        command.envs(self.variables.iter().cloned());
        command.envs(self.is_interactive.then_some((monitor::INTERACTIVE, "1")));
        command
    }

    /// Makes the command run in a new directory, if the program is a user's file. A `--cmd` and a
    /// solver of `src/bin` stay in the caller's.
    pub fn move_to_workspace(&self, command: &mut Command) -> Result<Option<Workspace>> {
        let Some(main) = self.sources.first() else { return Ok(None) };
        let workspace = Workspace::new(&self.data_files)?;
        command.current_dir(&workspace.directory);
        if !self.variables.iter().any(|(name, _)| *name == OWN_PATH) {
            command.env(OWN_PATH, workspace.directory.join(files::name(&main.path)));
        }
        Ok(Some(workspace))
    }

    pub fn run(&self, input: &Path, limits: Limits) -> Result<Run> {
        self.run_command(&mut self.command(), input, limits)
    }

    /// Runs a command that is made from its own.
    pub fn run_command(&self, command: &mut Command, input: &Path, limits: Limits) -> Result<Run> {
        let workspace = self.move_to_workspace(command)?;
        workspace.iter().try_for_each(|workspace| workspace.lay_out(input))?;
        let input = files::attempt("read", input, File::open(input))?;
        let mut process = Process::start(command.stdin(input))?;
        if self.is_interactive {
            process.echoes = self.echoes();
        }
        let mut run = process.finish(limits)?;
        self.shell.iter().try_for_each(|command| shell::check_started(command, &run))?;
        python::check_packages(&run)?;
        if let Some(workspace) = workspace.filter(|_| self.form.is_stdin()) {
            take_written_answer(&workspace.written(), &mut run, limits)?;
        }
        Ok(run)
    }

    /// What a called file prints comes on its stderr, as its output is the answers.
    fn echoes(&self) -> Echoes {
        let program = self.clone();
        let rename = move |text: &str| program.with_own_names(text);
        match self.form.is_stdin() {
            true => Echoes {
                output: Some(Echo::new(io::stdout(), str::to_string)),
                stderr: Some(Echo::new(io::stderr(), rename)),
            },
            false => Echoes { output: None, stderr: Some(Echo::new(io::stdout(), rename)) },
        }
    }

    /// How the paths of its own files start, in a report of the sanitizers.
    pub fn own_path_prefixes(&self) -> Vec<String> {
        let copies = self.sources.iter().map(|source| source.copy.clone());
        copies
            .chain(source::folders(&self.sources).into_iter().map(|folder| folder + "/"))
            .collect()
    }

    /// The message with the user's file names in place of the copies'.
    pub fn with_own_names(&self, message: &str) -> String {
        with_own_names(message, &self.sources, &self.folder)
    }
}

/// If the program printed nothing and wrote one file, that file is its output.
fn take_written_answer(written: &[PathBuf], run: &mut Run, limits: Limits) -> Result<()> {
    let names: Vec<_> = written.iter().map(|file| quoted(&files::name(file))).collect();
    let names = names.join(" and ");
    match written {
        [] => {}
        [file] if run.output.is_empty() && run.exit == Exit::Status(0) => {
            run.stderr
                .remark(&format!("it printed nothing, so what it wrote to {names} is graded"));
            match file.metadata()?.len() > limits.output_bytes as u64 {
                true => run.exit = Exit::TooMuchOutput,
                false => run.output = files::read(file)?,
            }
        }
        _ => run.stderr.remark(&format!("its stdout is graded, not what it wrote to {names}")),
    }
    Ok(())
}
