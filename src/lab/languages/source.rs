//! A user's source file, and the little that the lab reads in its text.

use std::path::{Path, PathBuf};

use crate::support::text::shown_path;
use crate::support::{files, Result};

#[derive(Clone, Hash)]
pub struct Source {
    pub path: PathBuf,
    /// The name of its copy. Compilers get the copy, which is UTF-8 and which nobody edits.
    pub copy: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, copy: String) -> Result<Self> {
        let text = files::read_text(path)?;
        if text.contains('\0') {
            let name = shown_path(path);
            return Err(format!("{name} is UTF-16, or no text at all; save it as UTF-8").into());
        }
        Ok(Self { path: path.into(), copy, text })
    }
}

/// The message with the user's name for each file in place of its copy's in `folder`.
pub fn with_own_names(message: &str, sources: &[Source], folder: &Path) -> String {
    sources.iter().fold(message.into(), |message, Source { path, copy, .. }| {
        message
            .replace(&*folder.join(copy).to_string_lossy(), copy)
            .replace(copy, &shown_path(path))
    })
}

/// The source with its comments and literals blanked, byte for byte.
pub fn code_only(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let Some((open, close)) = pairs.into_iter().find(|(open, _)| rest.starts_with(open)) else {
            code.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let (bytes, mut end) = (rest.as_bytes(), open.len());
        while end < bytes.len() && !bytes[end..].starts_with(close.as_bytes()) {
            end += if bytes[end] == b'\\' && first != '/' { 2 } else { 1 };
        }
        let end = rest.len().min(end + close.len());
        code += &" ".repeat(end);
        rest = &rest[end..];
    }
    code
}

/// The names in the code, dotted ones whole, each with its place.
pub fn names(code: &str) -> Vec<(usize, &str)> {
    let parts = code.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c));
    let place = |part: &str| part.as_ptr() as usize - code.as_ptr() as usize;
    parts.filter(|part| !part.is_empty()).map(|part| (place(part), part)).collect()
}
