//! Copies of a problem's stored cases, in case a program writes over them. A `--cmd` runs among the
//! user's files, and any program can put a path together.
//!
//! The user may edit a case meanwhile too. So a change is blamed on the programs only if running
//! them once more writes the file again. Either way, the text that gives way is kept.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::cases::Case;
use crate::process::check_interrupt;
use crate::support::cache::fingerprint;
use crate::support::files::{self, Temporary};
use crate::support::places::places;
use crate::support::terminal::warn;
use crate::support::text::shown_path;
use crate::support::Result;

/// Beside the cases that are run, so many other files are copied, if each has at most so many
/// bytes.
const MOST_OTHERS: usize = 100;
const LARGEST_OTHER: u64 = 100_000;

struct Kept {
    path: PathBuf,
    copy: Temporary,
    stamp: Option<(u64, SystemTime)>,
}

#[derive(Default)]
pub struct Backup(Mutex<Vec<Kept>>);

impl Backup {
    /// Of the `stored` files, copies those of the cases that are to be `run`, and some small
    /// others.
    pub fn of(stored: Vec<PathBuf>, run: &[Case]) -> Result<Self> {
        let run: HashSet<_> = run.iter().flat_map(|case| [&case.input, &case.answer]).collect();
        let (run, others): (Vec<_>, Vec<_>) = stored.iter().partition(|path| run.contains(path));
        let others = others.into_iter().filter(|path| files::size(path) <= LARGEST_OTHER);
        let backup = Self::default();
        run.into_iter().chain(others.take(MOST_OTHERS)).try_for_each(|path| backup.keep(path))?;
        Ok(backup)
    }

    fn all(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn keep(&self, path: &Path) -> Result<()> {
        let kept = Kept { path: path.into(), stamp: stamp(path), copy: Temporary::unwritten("") };
        // A file that cannot be read is reported when its case has its turn.
        if fs::File::open(path).is_ok() {
            files::attempt("copy", path, fs::copy(path, &kept.copy.0))?;
            self.all().push(kept);
        }
        Ok(())
    }

    /// Lets the judge itself replace the file.
    pub fn release(&self, path: &Path) {
        self.all().retain(|kept| kept.path != path);
    }

    /// Settles every change. It fails if the programs have made one, which is then undone. `rerun`
    /// runs each of them once.
    pub fn check<T>(&self, rerun: impl FnOnce() -> T) -> Result<()> {
        let changed = self.take_changed();
        let stamps = Vec::from_iter(changed.iter().map(|kept| stamp(&kept.path)));
        if !changed.is_empty() && check_interrupt().is_ok() {
            rerun();
        }
        let settle = |(kept, before): (&Kept, _)| {
            let now = stamp(&kept.path);
            // Opening a file to write empties it, and a program that is stopped gets no further.
            kept.settle(now != before || now.is_some_and(|(bytes, _)| bytes == 0))
        };
        // Every file is settled before the first fault is returned.
        Vec::from_iter(changed.iter().zip(stamps).map(settle)).into_iter().collect()
    }

    /// The same, if one of this case's files has changed. Its verdict may rest on that.
    pub fn check_case<T>(&self, case: &Case, rerun: impl FnOnce() -> T) -> Result<()> {
        let is_own = |kept: &Kept| kept.path == case.input || kept.path == case.answer;
        let has_changed = self.all().iter().any(|kept| is_own(kept) && kept.has_changed());
        match has_changed {
            true => self.check(rerun),
            false => Ok(()),
        }
    }

    fn take_changed(&self) -> Vec<Kept> {
        let mut all = self.all();
        let (changed, unchanged) = all.drain(..).partition(Kept::has_changed);
        *all = unchanged;
        changed
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        if let Err(error) = self.check(|| ()) {
            warn(&error.to_string());
        }
    }
}

impl Kept {
    fn has_changed(&self) -> bool {
        stamp(&self.path) != self.stamp && fs::read(&self.path).ok() != fs::read(&self.copy.0).ok()
    }

    fn settle(&self, is_by_a_program: bool) -> Result<()> {
        let (name, original) = (shown_path(&self.path), files::read(&self.copy.0)?);
        if !is_by_a_program {
            let copy = self.keep_apart(&original)?;
            warn(&format!(
                "{name} changed during the run, and stays so; its old text is in {copy}"
            ));
            return Ok(());
        }
        let copy = self.keep_apart(&fs::read(&self.path).unwrap_or_default())?;
        files::replace(&self.path, &original)?;
        Err(format!(
            "a program writes over {name}, so that was put back; what it wrote is in {copy}. \
            Have it print instead"
        ))?
    }

    /// Returns where.
    fn keep_apart(&self, text: &[u8]) -> Result<String> {
        let name = format!("{}-{}", fingerprint(text), files::name(&self.path));
        let copy = places().built("lab").join("replaced").join(name);
        files::make_folder(files::folder_of(&copy))?;
        files::replace(&copy, text).map(|()| shown_path(&copy))
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    path.metadata().and_then(|facts| Ok((facts.len(), facts.modified()?))).ok()
}
