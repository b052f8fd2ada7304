//! Programs that open `input.txt`, as most SWEA solutions do at home.
//!
//! Such a program runs in a folder of its own, where a copy of the case has each name that it
//! uses. So it never reads a stale file, and nothing is written into the user's folder.

use std::path::Path;
use std::process::Command;

use super::scan::{pieces, Piece};
use super::source::Source;
use super::Program;
use crate::support::{files, Result};

/// The relative paths of the form `…input….txt` in the sources' string literals.
pub fn names(sources: &[Source], comment: &str) -> Vec<String> {
    let pieces = sources.iter().flat_map(|source| pieces(&source.text, comment));
    let name = |(piece, text): (Piece, &str)| {
        let path = text.trim_matches(['"', '\'', '`']).replace(r"\\", r"\");
        // The end of `__dirname + '/input.txt'` is relative too.
        let path = path.trim_start_matches("${__dirname}");
        let path = path.strip_prefix('/').filter(|name| !name.contains('/')).unwrap_or(path);
        let name = files::name(path.as_ref()).to_lowercase();
        let is_input = name.contains("input") && name.ends_with(".txt") && path.len() < 200;
        let is_relative = !path.starts_with('/') && !path.contains(char::is_control);
        (piece == Piece::Literal && is_input && is_relative).then(|| path.to_string())
    };
    pieces.filter_map(name).collect()
}

impl Program {
    /// If the program opens its input by name: copies `input` into `folder`, and runs it there.
    pub fn provide(&self, input: &Path, folder: &Path, command: &mut Command) -> Result<()> {
        // Deep enough that no `..` leads out of the folder.
        let depth = self.input_files.iter().map(|name| name.matches("..").count()).max();
        let directory = folder.join("below/".repeat(depth.unwrap_or(0)));
        for name in &self.input_files {
            let copy = directory.join(name);
            files::make_folder(&directory).and(files::make_folder(files::folder_of(&copy)))?;
            files::write(&copy, files::read(input)?)?;
            command
                .current_dir(&directory)
                .env("JUDGE_OWN_PATH", directory.join(&self.sources[0].copy));
        }
        Ok(())
    }
}
