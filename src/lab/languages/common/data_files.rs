//! The data files that a source names, as most SWEA solutions name `input.txt` at home.
//!
//! The rule: each `.txt` or `.in` file in a string literal holds the case, unless the program
//! writes it.

use std::path::Path;

use super::scan::{code_only, pieces, Piece};
use super::source::Source;
use crate::support::files;

/// A source that opens a file has one of these in its code.
const OPENING: [&str; 4] = ["open", "File", "fstream", "Path"];
/// A line that opens a file for writing has one of these.
const WRITING: [&str; 11] = [
    "stdout",
    "\"w",
    "'w",
    "\"a\"",
    "'a'",
    "ofstream",
    "Writer",
    "Output",
    "PrintStream",
    "write",
    "append",
];

/// Relative paths.
#[derive(Clone, Default)]
pub struct DataFiles {
    pub read: Vec<String>,
    pub written: Vec<String>,
}

impl DataFiles {
    pub fn named_in(sources: &[Source], comment: &str) -> Self {
        let mut named = Self::default();
        for source in sources {
            let code = code_only(&source.text, comment);
            if !OPENING.iter().any(|word| code.contains(word)) {
                continue;
            }
            for (literal, statement) in literals(&source.text, comment) {
                let Some(path) = data_path(literal) else { continue };
                let name = files::stem(path.as_ref()).to_lowercase();
                let is_written = WRITING.iter().any(|word| statement.contains(word));
                let is_input = name.contains("input") || files::extension(path.as_ref()) == "in";
                match !is_input && (is_written || name.contains("out")) {
                    true => named.written.push(path),
                    false => named.read.push(path),
                }
            }
        }
        named.read.retain(|path| !named.written.contains(path));
        named
    }
}

/// The source with a dot before each absolute path of a data file, which would name a stale file.
pub fn with_relative_paths(source: &str, comment: &str) -> String {
    let mut text = String::new();
    for (piece, part) in pieces(source, comment) {
        let is_data = piece == Piece::Literal && data_path(part).is_some();
        // What follows `__dirname +` is relative already.
        if is_data && part[1..].starts_with('/') && !text.trim_end().ends_with('+') {
            text.extend([&part[..1], ".", &part[1..]]);
        } else {
            text += part;
        }
    }
    text
}

/// Each literal that names a data file, with the statement or the line that it stands in.
fn literals<'a>(source: &'a str, comment: &str) -> Vec<(&'a str, &'a str)> {
    let mut found = Vec::new();
    let mut start = 0;
    for (piece, text) in pieces(source, comment) {
        if piece == Piece::Literal && data_path(text).is_some() {
            let first = source[..start].rfind(['\n', ';']).map_or(0, |at| at + 1);
            let statement = source[first..].split(['\n', ';']).next().unwrap_or_default();
            found.push((text, statement));
        }
        start += text.len();
    }
    found
}

/// The path in the literal, relative to the program's directory, if it is that of a data file.
fn data_path(literal: &str) -> Option<String> {
    let path = literal.trim_matches(['"', '\'', '`']).replace(r"\\", r"\");
    // A placeholder, as in `f"{HERE}/input.txt"`, stands for the program's directory.
    let path = path.rsplit('}').next()?.trim_start_matches('/');
    let extension = files::extension(Path::new(path)).to_lowercase();
    let is_path = path.len() < 200 && !path.contains(char::is_control);
    (is_path && ["txt", "in"].contains(&&*extension)).then(|| path.into())
}
