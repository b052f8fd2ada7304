//! Compiling a user's files, once for each text and toolchain.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::source::{self, with_own_names, Source};
use super::tool::{self, Tool};
use super::{advice, input_file, Language, Program};
use crate::data::form::Form;
use crate::process::monitor::{self, Output};
use crate::process::{self, Limits};
use crate::support::cache::{cached, fingerprint};
use crate::support::terminal::progress;
use crate::support::text::shown_path;
use crate::support::{files, Error, Result};

/// The file that marks a folder whose program has the wanted form.
const CALLED: &str = "called";
/// The file that lists what else was compiled in, a path a line, after a fingerprint of those.
const INCLUDED: &str = "included";
/// After this, a top level that is still loading is taken as far as it has come.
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
    start: SystemTime,
}

impl Job<'_> {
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
        let program = self.program();
        let mut command = monitor::command(&program.words, Output::Descriptor3);
        // A program's top level may write files, which must not replace the user's.
        command.current_dir(self.folder);
        let limits = Limits { seconds: PROBE_SECONDS, ..Limits::default() };
        let run = tool::finish(command.envs(program.variables).env("JUDGE_MODE", "probe"), limits)?;
        if run.output.is_empty() {
            return Err(tool::errors(&run).into());
        } else if run.output.ends_with(b"called\n") {
            return Ok(true);
        }
        let skipped = run.prints.skipped().join("\n");
        // Without `.in` cases it could not even be run as a program.
        if self.form.has_args_cases() && !skipped.is_empty() {
            return Err(format!("it has no fitting solution function\n{skipped}").into());
        }
        let advice = advice::missing_entry(&skipped, self.language, self.form);
        advice.map_or(Ok(false), |advice| Err(advice.into()))
    }

    fn program(&self) -> Program {
        let mut program = (self.language.program)(self);
        program.variables.push(("JUDGE_FORM", self.form.words()));
        program.variables.push(("ONLINE_JUDGE", "true".into()));
        if process::stack_bytes() < process::STACK_BYTES {
            program.variables.push(("JUDGE_STACK", process::STACK_BYTES.to_string()));
        }
        let folders = source::folders(self.sources);
        let own_path = format!("{}/{}", folders[0], files::name(&self.sources[0].path));
        program.variables.push(("JUDGE_OWN_PATH", own_path));
        program.variables.push(("JUDGE_FOLDERS", folders.join("\n")));
        if self.form.is_stdin() {
            program.input_files = input_file::names(self.sources, self.language.comment);
        }
        Program {
            form: self.form,
            sources: self.sources.into(),
            folder: self.folder.into(),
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

    /// Neighbours come only after a failure, as a `Queue.java` may well be another problem's.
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

/// A helper, which is a stdin program.
pub fn build_program(file: &Path) -> Result<Program> {
    build(&[file.into()], Form::Stdin)
}

/// The files as a program of the wanted `form` if they have that, and else as a stdin program.
pub fn build(paths: &[PathBuf], form: Form) -> Result<Program> {
    let (language, sources) = &source::read(paths, form)?;
    let tools = &language.tools.iter().map(Tool::find).collect::<Result<Vec<_>>>()?;
    let (flags, here) = (&tool::words_of(language.flags), &std::env::current_dir()?);
    let start = SystemTime::now();
    let job = Job { language, folder: here, drivers: here, sources, form, tools, flags, start };

    // Flags may hold paths that are relative to the caller.
    let toolchain = (language.name, tools, flags, flags.first().and(Some(here)));
    let drivers = &cached(toolchain, (), |drivers| {
        for (name, text) in language.drivers {
            files::write(&drivers.join(name), text)?;
        }
        (language.compile_drivers)(&Job { folder: drivers, drivers, ..job })
    })?;
    let names: Vec<_> = sources.iter().map(|source| files::name(&source.path)).collect();
    let slot = (source::folders(sources), names, form.words(), drivers);
    let mut key = fingerprint(sources.iter().map(|source| &source.text).collect::<Vec<_>>());
    // Only a build tells what it includes. If that has changed since, it joins the next one's key.
    loop {
        let job = Job { drivers, start: SystemTime::now(), ..job };
        let folder = &cached(&slot, &key, |folder| Job { folder, ..job }.compile())?;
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
