//! A solver in `src/bin`, built by cargo or as a bundle.

use std::path::PathBuf;

use super::{bundle, LANGUAGE};
use crate::languages::common::tool::{self, Tool};
use crate::languages::Program;
use crate::process::monitor;
use crate::support::cache::cached;
use crate::support::places::places;
use crate::support::terminal::progress;
use crate::support::{files, Result};

pub const IN_ANY_EDITION: &[&str] = &["-O"];
pub const IN_EDITION_2021: &[&str] = &["-O", "--edition", "2021"];

pub struct Solver {
    pub name: String,
    /// The file that holds its `main`.
    pub main: PathBuf,
    /// Of `rustc`, for its bundle.
    pub flags: &'static [&'static str],
}

impl Solver {
    pub fn find(name: &str, flags: &'static [&'static str]) -> Option<Self> {
        let files = [format!("{name}.rs"), format!("{name}/main.rs")];
        let mut paths = files.iter().map(|file| places().root.join("src/bin").join(file));
        Some(Self { name: name.into(), main: paths.find(|path| path.is_file())?, flags })
    }

    /// Builds this binary alone, so that an unfinished one beside it does no harm.
    pub fn build(&self) -> Result<Program> {
        progress(&format!("building {}", self.name));
        let words = ["cargo", "build", "--quiet", "--release", "--bin", &self.name];
        let mut cargo = monitor::tool(&words.map(String::from));
        tool::output(cargo.current_dir(&places().root))
            .map_err(|errors| format!("the build failed:\n{errors}"))?;
        Ok(Program::binary(&places().built("release").join(&self.name)))
    }

    pub fn bundle(&self) -> Result<String> {
        bundle::source(&self.name, &self.main, self.flags)
    }

    pub fn build_bundle(&self) -> Result<Program> {
        let source = self.bundle()?;
        let rustc = Tool::find(&LANGUAGE.tools[0])?;
        let folder = cached(&self.main, "bundle", (&source, &rustc), |folder| {
            progress(&format!("compiling the bundle of {}", self.name));
            let file = format!("{}.rs", self.name);
            files::write(&folder.join(&file), &source)?;
            let mut command = monitor::tool(&rustc.with(self.flags));
            let compiled = tool::output(command.arg(&file).current_dir(folder)).map(drop);
            Ok(compiled
                .map_err(|errors| format!("the bundle {file} does not compile:\n{errors}"))?)
        })?;
        Ok(Program::binary(&folder.join(&self.name)))
    }
}
