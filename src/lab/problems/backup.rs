//! Copies of a problem's stored cases, which undo what a program writes over them.
//!
//! A `--cmd` runs among the user's files, and any program can put a path together.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use super::cases::Case;
use crate::support::files::{self, Temporary};
use crate::support::places::places;
use crate::support::terminal::warn;
use crate::support::text::shown_path;
use crate::support::Result;

struct Kept {
    path: PathBuf,
    copy: Temporary,
    stamp: Option<(u64, SystemTime)>,
}

/// Dropping it restores every file.
#[derive(Default)]
pub struct Backup(Mutex<Vec<Kept>>);

impl Backup {
    pub fn of(paths: &[PathBuf]) -> Result<Self> {
        let backup = Self::default();
        paths.iter().try_for_each(|path| backup.keep(path)).map(|()| backup)
    }

    /// From now on, the file is held to what it is now.
    pub fn keep(&self, path: &Path) -> Result<()> {
        let kept = Kept { path: path.into(), stamp: stamp(path), copy: Temporary::unwritten("") };
        // A file that cannot be read is reported when its case has its turn.
        if fs::File::open(path).is_ok() {
            files::attempt("copy", path, fs::copy(path, &kept.copy.0))?;
            self.0.lock().unwrap_or_else(PoisonError::into_inner).push(kept);
        }
        Ok(())
    }

    /// Lets the judge itself replace the file.
    pub fn release(&self, path: &Path) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).retain(|kept| kept.path != path);
    }

    /// Restores every file. It fails if one had changed, since a verdict may rest on the changed
    /// file.
    pub fn check(&self) -> Result<()> {
        self.restore(|_| true)
    }

    /// The same for one case's files.
    pub fn check_case(&self, case: &Case) -> Result<()> {
        self.restore(|path| path == case.input || path == case.answer)
    }

    fn restore(&self, wanted: impl Fn(&Path) -> bool) -> Result<()> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let results: Vec<_> =
            all.iter_mut().filter(|kept| wanted(&kept.path)).map(Kept::restore).collect();
        results.into_iter().collect()
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        if let Err(error) = self.check() {
            warn(&error.to_string());
        }
    }
}

impl Kept {
    fn restore(&mut self) -> Result<()> {
        if stamp(&self.path) == self.stamp {
            return Ok(());
        }
        let (original, changed) = (files::read(&self.copy.0)?, fs::read(&self.path).ok());
        if changed.as_ref() == Some(&original) {
            return Ok(());
        }
        // The change may be the user's own edit, so that is not lost either.
        let aside = places().built("lab").join("overwritten").join(files::name(&self.path));
        files::make_folder(files::folder_of(&self.path))?;
        files::replace(&self.path, &original)?;
        self.stamp = stamp(&self.path);
        files::make_folder(files::folder_of(&aside))?;
        files::write(&aside, changed.unwrap_or_default())?;
        Err(format!(
            "{} changed while the program ran, and was put back; the changed text is in {}. \
            Have the program print its answer",
            shown_path(&self.path),
            shown_path(&aside)
        ))?
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    path.metadata().and_then(|facts| Ok((facts.len(), facts.modified()?))).ok()
}
