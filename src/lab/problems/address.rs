//! From a word on the command line to folders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::builtin::BUILTINS;
use super::cases;
use crate::support::places::places;
use crate::support::text::quoted;
use crate::support::{files, Result};

/// A folder, and what it is called.
#[derive(Clone, Default)]
pub struct Address {
    pub folder: PathBuf,
    /// On its cases' lines.
    pub name: String,
    /// On a command line.
    pub word: String,
}

impl Address {
    /// The folder that `word` names, and the pattern of the cases that it names there, if any.
    pub fn find(word: &str) -> Result<(Self, Option<String>)> {
        let whole = Self::of(word, is_in_testdata);
        let (start, pattern) = whole.word.rsplit_once('/').unwrap_or_default();
        let is_case =
            |extension| Path::new(&format!("{}.{extension}", whole.folder.display())).exists();
        if whole.exists() && (start.is_empty() || !cases::EXTENSIONS.iter().any(is_case)) {
            return Ok((whole, None));
        }
        let parent = Self::of(start, is_in_testdata);
        if !start.is_empty() && parent.exists() && !pattern.is_empty() {
            return Ok((parent, Some(pattern.into())));
        } else if whole.folder.is_file() || cases::EXTENSIONS.iter().any(is_case) {
            return Ok((Self::of(".", is_in_testdata), Some(word.into())));
        }
        let known: Vec<_> = Self::all()?.iter().map(|address| quoted(&address.name)).collect();
        let first = word.split('/').next().unwrap_or_default();
        let known = known.join(" ");
        let problem = format!(" and no problem {first:?}; there are: {known}");
        let problem = if word.starts_with(['.', '/']) { "" } else { &problem };
        Err(format!("there is no file or folder {}{problem}", quoted(word)).into())
    }

    /// The folder that `word` names, even a missing one: in `testdata`, if the word starts with a
    /// name that `means_testdata`.
    pub fn of(word: &str, means_testdata: fn(&str) -> bool) -> Self {
        let word = Some(word.trim_end_matches('/')).filter(|word| !word.is_empty()).unwrap_or(word);
        // A shell's completion writes `testdata/NAME`. That means this checkout's folder, unless
        // the caller's directory has a `testdata` of its own.
        let means_ours = !Path::new("testdata").exists() || is_testdata("testdata".as_ref());
        let below = word.strip_prefix("testdata/").filter(|_| means_ours);
        let first = word.split('/').next().unwrap_or_default();
        if below.is_some() || (!word.starts_with(['.', '/']) && means_testdata(first)) {
            let name = below.unwrap_or(word);
            return Self {
                folder: places().testdata().join(name),
                name: name.into(),
                word: name.into(),
            };
        }
        let real = Path::new(word).canonicalize().unwrap_or(word.into());
        let name =
            files::name(if files::name(word.as_ref()).is_empty() { &real } else { word.as_ref() });
        Self { folder: word.into(), name, word: word.into() }
    }

    /// The folder that holds `file`.
    pub fn beside(file: &Path) -> Self {
        let folder = files::folder_of(file).to_string_lossy();
        Self::of(
            &format!("{}{folder}", if folder.starts_with(['.', '/']) { "" } else { "./" }),
            |_| false,
        )
    }

    /// The folders of `testdata`, and the built-in problems that have none.
    pub fn all() -> Result<Vec<Self>> {
        let folders = files::list(&places().testdata())?.into_iter().filter(|path| path.is_dir());
        let listed = BUILTINS.iter().map(|problem| problem.name.to_string());
        let names: BTreeSet<_> = listed.chain(folders.map(|path| files::name(&path))).collect();
        Ok(names.iter().map(|name| Self::of(&format!("{name}/"), |_| true)).collect())
    }

    /// Its name in this checkout's `testdata`, if it lies there.
    pub fn name_in_testdata(&self) -> Option<String> {
        let paths = [self.folder.clone(), self.folder.canonicalize().unwrap_or_default()];
        let is_there =
            |path: &&PathBuf| path.file_name().is_some() && is_testdata(files::folder_of(path));
        paths.iter().find(is_there).map(|path| files::name(path))
    }

    pub fn is_builtin(&self) -> bool {
        self.name_in_testdata().is_some_and(|name| BUILTINS.iter().any(|row| row.name == name))
    }

    fn exists(&self) -> bool {
        self.folder.is_dir() || self.is_builtin()
    }

    /// The address of this folder itself, or of one below it.
    pub fn of_folder_below(&self, folder: &Path) -> Self {
        match folder.strip_prefix(&self.folder).unwrap_or(folder).to_string_lossy().to_string() {
            name if name.is_empty() => self.clone(),
            name => Self { word: format!("{}/{name}", self.word), folder: folder.into(), name },
        }
    }
}

fn is_testdata(folder: &Path) -> bool {
    files::is_same(folder, &places().testdata()) || folder == places().testdata()
}

fn is_in_testdata(name: &str) -> bool {
    !name.is_empty() && Address::of(name, |_| true).exists()
}
