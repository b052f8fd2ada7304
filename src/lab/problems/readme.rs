//! The README that BaekjoonHub writes beside a solution. It holds the problem's page.

use std::path::{Path, PathBuf};

use super::cases::Case;
use crate::data::value;
use crate::statement::page::Page;
use crate::support::places::places;
use crate::support::{files, Result};

fn any(folder: &Path) -> Option<PathBuf> {
    files::list(folder)
        .unwrap_or_default()
        .into_iter()
        .find(|path| files::name(path).eq_ignore_ascii_case("README.md"))
}

/// The folder's README, if that has examples.
pub fn find(folder: &Path) -> Option<PathBuf> {
    any(folder)
        .filter(|readme| files::read_text(readme).is_ok_and(|text| Page::has_examples(&text)))
}

/// The same if it has examples or limits. That of a Baekjoon problem has only limits.
pub fn with_a_page(folder: &Path) -> Option<PathBuf> {
    let is_page = |text: String| Page::has_examples(&text) || Page::read_words(&text).has_limits();
    any(folder).filter(|readme| files::read_text(readme).is_ok_and(is_page))
}

pub fn has_examples(folder: &Path) -> bool {
    find(folder).is_some()
}

/// Stores the README's examples in `folder`, as `example-1` and so on.
pub fn store(readme: &Path, folder: &Path) -> Result<()> {
    let page = files::parse(readme, Page::read)?;
    let calls = page
        .calls
        .iter()
        .map(|call| ("args", value::lines(&call.arguments), format!("{}\n", call.answer)));
    let texts = page.texts.into_iter().map(|texts| ("in", texts.input, texts.output));
    for ((extension, input, answer), number) in calls.chain(texts).zip(1..) {
        Case::vacant(folder, &format!("example-{number}"), extension)?.store(&input, &answer)?;
    }
    Ok(())
}

/// A new folder in the scratch folder that holds the README's examples.
pub fn unpack(readme: &Path) -> Result<PathBuf> {
    let folder = places().scratch.join(files::unique());
    store(readme, &folder).map(|()| folder)
}
