//! The directory in which a user's file runs. It holds nothing but the current case, so the program
//! reads no stale file, overwrites no stored answer, and meets no other case's files.

use std::fs;
use std::path::{Path, PathBuf};

use super::data_files::DataFiles;
use crate::support::files::{self, Temporary};
use crate::support::Result;

pub struct Workspace {
    root: Temporary,
    /// The program's working directory, so far below the root that no `..` of its paths leads out.
    pub directory: PathBuf,
    /// The copies of the case.
    inputs: Vec<PathBuf>,
}

impl Workspace {
    pub fn new(named: &DataFiles) -> Result<Self> {
        let root = Temporary::unwritten("");
        let paths = || named.read.iter().chain(&named.written);
        let depth = paths().map(|path| path.matches("..").count()).max().unwrap_or(0);
        let directory = (0..depth).fold(root.0.clone(), |path, _| path.join("below"));
        files::make_folder(&directory)?;
        for path in paths() {
            files::make_folder(files::folder_of(&directory.join(path)))?;
        }
        let inputs = named.read.iter().map(|path| directory.join(path)).collect();
        Ok(Self { root, directory, inputs })
    }

    /// Deletes what an earlier round left, and copies `input` to each file that the program reads.
    pub fn lay_out(&self, input: &Path) -> Result<()> {
        for file in self.files() {
            files::attempt("delete", &file, fs::remove_file(&file))?;
        }
        self.inputs.iter().try_for_each(|copy| files::write(copy, files::read(input)?))
    }

    /// The files that the program has made, and that are not empty.
    pub fn written(&self) -> Vec<PathBuf> {
        let mut written = self.files();
        written.retain(|file| {
            let is_filled = file.metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0);
            is_filled && !self.inputs.iter().any(|input| files::is_same(input, file))
        });
        written
    }

    fn files(&self) -> Vec<PathBuf> {
        let mut found = Vec::new();
        let mut folders = vec![self.root.0.clone()];
        while let Some(folder) = folders.pop() {
            for path in files::list(&folder).unwrap_or_default() {
                match path.is_dir() && !path.is_symlink() {
                    true => folders.push(path),
                    false => found.push(path),
                }
            }
        }
        found
    }
}
