//! Compiling a user's file, once for each text and toolchain.

use std::path::Path;

use super::source::{with_own_names, Source};
use super::tool::{self, Tool};
use super::{Language, Program, LANGUAGES};
use crate::data::form::Form;
use crate::support::cache::cached;
use crate::support::terminal::progress;
use crate::support::text::shown_path;
use crate::support::{files, Result};

/// The file that marks a folder whose program has the wanted form.
const CALLED: &str = "called";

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

    /// Asks the host whether the file has the wanted form.
    pub fn probe(&self) -> Result<bool> {
        let program = Program { form: Form::Stdin, ..self.program() };
        let mut command = program.command(&program.words);
        Ok(tool::output(command.env("JUDGE_MODE", "probe"))?.ends_with("called\n"))
    }

    fn program(&self) -> Program {
        let mut program = (self.language.program)(self);
        program.variables.push(("JUDGE_FORM", self.form.words()));
        program.variables.push(("ONLINE_JUDGE", "true".into()));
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
        for source in self.sources {
            files::write(&self.folder.join(&source.copy), &source.text)?;
        }
        let is_called = (self.language.compile)(self).map_err(|errors| {
            let mut errors =
                with_own_names(errors.to_string().trim_end(), self.sources, self.folder);
            if errors.contains("fffd") || errors.contains('\u{fffd}') {
                errors += "\nThe file is not UTF-8, which matters outside comments.";
            }
            format!("{name} cannot be judged:\n{errors}")
        })?;
        if is_called {
            files::write(&self.folder.join(CALLED), "")?;
        }
        Ok(())
    }
}

/// The file as a program of the wanted `form` if it has that, and else as a stdin program.
pub fn build(file: &Path, form: Form) -> Result<Program> {
    let language = super::of(file).ok_or_else(|| {
        let known: Vec<_> = LANGUAGES.iter().flat_map(|row| row.extensions).copied().collect();
        format!(
            "{} is none of .{}; judge it with --cmd COMMAND",
            shown_path(file),
            known.join(" .")
        )
    })?;
    let sources = &[Source::read(file, format!("judged_file.{}", language.extensions[0]))?];
    let tools = &language.tools.iter().map(Tool::find).collect::<Result<Vec<_>>>()?;
    let flags = &tool::words_of(language.flags);
    let job = Job { language, folder: file, drivers: file, sources, form, tools, flags };

    let drivers = &cached((language.name, tools, flags), (), |drivers| {
        for (name, text) in language.drivers {
            files::write(&drivers.join(name), text)?;
        }
        (language.compile_drivers)(&Job { folder: drivers, drivers, ..job })
    })?;
    let slot = (file.canonicalize()?, form.words(), drivers);
    let folder =
        &cached(slot, &sources[0].text, |folder| Job { folder, drivers, ..job }.compile())?;
    let form = if folder.join(CALLED).exists() { form } else { Form::Stdin };
    Ok(Job { folder, drivers, form, ..job }.program())
}
