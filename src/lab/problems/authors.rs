//! Who wrote a helper. The judge replaces only what it has stored itself, and nobody has edited.

use std::path::Path;

use crate::data::seal;
use crate::statement::draft;
use crate::support::files;
use crate::support::text::shown_path;

/// How each file starts that `ask` stores.
pub const ASSISTANTS_HEADING: &str = "# Written by an AI assistant";

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    User,
    /// The judge, from the page.
    Drafter,
    Assistant,
}

impl Author {
    /// Who began the file. The user may have edited it since.
    pub fn of(file: &Path) -> Self {
        match files::start(file).trim_start_matches('\u{feff}') {
            start if start.starts_with(draft::HEADING) => Self::Drafter,
            start if start.starts_with(ASSISTANTS_HEADING) => Self::Assistant,
            _ => Self::User,
        }
    }
}

pub fn is_replaceable(file: &Path) -> bool {
    files::read_text(file).is_ok_and(|text| seal::is_intact(&text))
}

/// The file's path in a message, with a word on its author if that is an assistant.
pub fn named(file: &Path) -> String {
    let is_assistants = Author::of(file) == Author::Assistant;
    shown_path(file) + if is_assistants { " (written by an assistant)" } else { "" }
}
