//! Compiling a user's files, once for each text and toolchain.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::advice;
use super::data_files::DataFiles;
use super::program::OWN_PATH;
use super::source::{self, with_own_names, Source};
use super::tool::{self, Tool};
use crate::data::form::Form;
use crate::languages::{Language, Program};
use crate::process::monitor::{self, Output};
use crate::process::{self, Limits};
use crate::support::cache::{cached, fingerprint};
use crate::support::places::places;
use crate::support::terminal::progress;
use crate::support::text::shown_path;
use crate::support::{files, Error, Result};

/// The file that marks a folder whose program has the wanted form.
const CALLED: &str = "called";
/// The file that tells which top-level statements the probe skipped.
const SKIPPED: &str = "skipped";
/// The file that lists what else was compiled in, a path a line, after a fingerprint of those.
const INCLUDED: &str = "included";
/// After this time the probe is stopped, and its last answer counts.
const PROBE_SECONDS: f64 = 10.0;

/// One program in the making.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    language: &'a Language,
    /// Holds the copy and what is made of it.
    pub folder: &'a Path,
    pub drivers: &'a Path,
    pub sources: &'a [Source],
    pub form: Form,
    pub tools: &'a [Tool],
    pub flags: &'a [String],
    /// In MB, if it is not the usual one.
    pub stack_limit: Option<u32>,
    start: SystemTime,
}

impl<'a> Job<'a> {
    pub fn with_tools(self, tools: &'a [Tool]) -> Self {
        Self { tools, ..self }
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.join(name).to_string_lossy().into()
    }

    pub fn driver(&self, name: &str) -> String {
        self.drivers.join(name).to_string_lossy().into()
    }

    /// The path of the copy of the main file.
    pub fn copy(&self) -> String {
        self.path(&self.sources[0].copy)
    }

    /// Records that these files were compiled in too, so that editing one counts as an edit.
    pub fn include(&self, paths: &[PathBuf]) -> Result<()> {
        let is_edited = |path: &PathBuf| {
            let date = path.metadata().and_then(|facts| facts.modified());
            date.is_ok_and(|date| (self.start..SystemTime::now()).contains(&date))
        };
        // What was edited during the build may have been read before that.
        let mut list = if paths.iter().any(is_edited) { String::new() } else { contents(paths) };
        for path in paths {
            list += &format!("\n{}", std::env::current_dir()?.join(path).display());
        }
        files::write(&self.folder.join(INCLUDED), list)
    }

    /// Asks the host whether the file has the wanted form.
    pub fn probe(&self) -> Result<bool> {
        let program = Job { stack_limit: None, ..*self }.program();
        let mut command =
            monitor::command(&program.words, Output::Descriptor3, process::stack_bytes(None));
        command.envs(program.variables.clone()).env("JUDGE_MODE", "probe");
        let limits = Limits { seconds: PROBE_SECONDS, ..Limits::default() };
        let run = program.run_command(&mut command, "/dev/null".as_ref(), limits)?;
        if run.output.is_empty() {
            return Err(tool::errors(&run, limits).into());
        } else if run.output.ends_with(b"called\n") {
            files::write(&self.folder.join(SKIPPED), run.stderr.skipped().join("; "))?;
            return Ok(true);
        }
        let not_run = [run.stderr.failed(), run.stderr.skipped()].concat().join("\n");
        // Without `.in` cases it could not even be run as a program.
        if self.form.has_args_cases() && !not_run.is_empty() {
            return Err(format!("it has no fitting solution function\n{not_run}").into());
        }
        let advice = advice::missing_entry(&not_run, self.language, self.form);
        advice.map_or(Ok(false), |advice| Err(advice.into()))
    }

    pub fn stack_bytes(&self) -> u64 {
        process::stack_bytes(self.stack_limit)
    }

    fn program(&self) -> Program {
        let mut program = (self.language.program)(self);
        program.variables.push(("JUDGE_FORM", self.form.words()));
        program.variables.push(("ONLINE_JUDGE", "true".into()));
        program.variables.push(("JUDGE_FOLDERS", source::folders(self.sources).join("\n")));
        if process::most_stack_bytes() < self.stack_bytes() {
            program.variables.push(("JUDGE_STACK", self.stack_bytes().to_string()));
        }
        if self.form.is_stdin() {
            program.data_files = DataFiles::named_in(
                self.sources.iter().map(|source| &*source.text),
                self.language.comment,
            );
        }
        // A file that a program writes is complete only once its process has ended.
        if !program.data_files.written.is_empty() {
            program.rounds = None;
        }
        Program {
            form: self.form,
            sources: self.sources.into(),
            folder: self.folder.into(),
            skipped: fs::read_to_string(self.folder.join(SKIPPED)).unwrap_or_default(),
            stack_limit: self.stack_limit,
            ..program
        }
    }

    fn compile(&self) -> Result<()> {
        let name = shown_path(&self.sources[0].path);
        progress(&format!("compiling {name}"));
        let compiled = self.compile_copies().or_else(|errors| self.compile_with_neighbours(errors));
        let is_called = compiled.map_err(|errors| {
            let errors = with_own_names(errors.to_string().trim_end(), self.sources, self.folder);
            let advice = advice::missing_entry(&errors, self.language, self.form);
            let cause = advice.unwrap_or(format!("{errors}{}", advice::hint(&errors)));
            format!(
                "{name} cannot be judged:{}{cause}",
                if cause.contains('\n') { '\n' } else { ' ' }
            )
        })?;
        if is_called {
            files::write(&self.folder.join(CALLED), "")?;
        }
        Ok(())
    }

    fn compile_copies(&self) -> Result<bool> {
        for source in self.sources {
            files::write(&self.folder.join(&source.copy), &source.text)?;
        }
        (self.language.compile)(self)
    }

    /// The files beside the source are added only if it does not compile alone, since a
    /// `Queue.java` there may be another problem's solution.
    fn compile_with_neighbours(&self, errors: Error) -> Result<bool> {
        let wanted = self.language.takes_neighbours.then(|| source::neighbours(self.sources));
        let more = wanted.transpose()?.filter(|more| !more.is_empty()).ok_or(errors)?;
        self.include(&more.iter().map(|source| source.path.clone()).collect::<Vec<_>>())?;
        Job { sources: &[self.sources, &more].concat(), ..*self }.compile_copies()
    }
}

fn contents(paths: &[impl AsRef<Path>]) -> String {
    fingerprint(paths.iter().map(|path| fs::read(path).ok()).collect::<Vec<_>>())
}

/// A generator or a checker. It is given no case, and finds its own data through its real path.
pub fn build_helper(file: &Path) -> Result<Program> {
    let mut program = compiled(&[file.into()], Form::Stdin, None)?;
    program.data_files.read.clear();
    program.variables.push((OWN_PATH, file.canonicalize()?.to_string_lossy().into()));
    Ok(program)
}

/// The files as a program of the wanted `form` if they have that, and else as a stdin program.
pub fn build(paths: &[PathBuf], form: Form, stack_limit: Option<u32>) -> Result<Program> {
    let program = compiled(paths, form, stack_limit)?;
    if program.form.is_stdin() {
        program.sources.iter().try_for_each(Source::check_paths)?;
    }
    Ok(program)
}

fn compiled(paths: &[PathBuf], form: Form, stack_limit: Option<u32>) -> Result<Program> {
    let (language, sources) = &source::read(paths, form)?;
    let tools = &language.tools.iter().map(Tool::find).collect::<Result<Vec<_>>>()?;
    let flags = &tool::words_of(language.flags);
    let here = &std::env::current_dir()?;
    let start = SystemTime::now();
    let job = Job {
        language,
        folder: here,
        drivers: here,
        sources,
        form,
        tools,
        flags,
        stack_limit,
        start,
    };

    // Flags may hold paths that are relative to the caller.
    let toolchain = (language.name, tools, flags, flags.first().and(Some(here)));
    let drivers =
        &cached(if flags.is_empty() { &places().lab } else { here }, toolchain, (), |drivers| {
            for (name, text) in language.drivers {
                files::write(&drivers.join(name), text)?;
            }
            (language.compile_drivers)(&Job { folder: drivers, drivers, ..job })
        })?;
    let names: Vec<_> = sources.iter().map(|source| files::name(&source.path)).collect();
    let slot = (source::folders(sources), names, form.words());
    let texts: Vec<_> = sources.iter().map(|source| &source.text).collect();
    let mut key = fingerprint((texts, drivers));
    // Only a build tells which other files it includes. If those have changed since the cached
    // build, their new fingerprint joins the key, and the loop builds again.
    loop {
        let job = Job { drivers, start: SystemTime::now(), ..job };
        let folder =
            &cached(&sources[0].path, &slot, &key, |folder| Job { folder, ..job }.compile())?;
        let list = fs::read_to_string(folder.join(INCLUDED)).unwrap_or_default();
        let list: Vec<_> = list.lines().collect();
        match list.split_first().map(|(then, paths)| (then, contents(paths))) {
            Some((then, now)) if *then != now => key += &now,
            _ => {
                let form = if folder.join(CALLED).exists() { form } else { Form::Stdin };
                return Ok(Job { folder, form, ..job }.program());
            }
        }
    }
}
