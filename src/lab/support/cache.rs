//! What is slow to make, kept in the build directory: compiled programs and full-size cases.
//!
//! A *slot* holds the versions of one thing, each in a folder that is named after its key. A run
//! that uses a version leaves a *lease* beside it: a link to the run's scratch folder, which dangles
//! once the run has ended. A version is deleted when another is used and it has no live lease.

use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use super::files::{self, unique};
use super::places::places;
use super::Result;

pub fn fingerprint(of: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A folder that `make` has filled, now or earlier for the same `key` and the same build of the
/// lab. It is filled under another name, so that an interrupted run leaves no half of it.
pub fn cached(
    slot: impl Hash,
    key: impl Hash,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let slot = places().built("lab").join("cache").join(fingerprint(slot));
    let folder = slot.join(fingerprint((places().lab.metadata()?.modified()?, key)));
    let lease = folder.with_extension(fingerprint(&places().scratch) + ".lease");
    files::make_folder(&slot)?;
    match symlink(&places().scratch, &lease) {
        Err(_) if lease.exists() => {}
        linked => files::attempt("write", &lease, linked)?,
    }
    if !folder.is_dir() {
        let draft = folder.with_extension(unique() + ".draft");
        files::make_folder(&draft)?;
        let made = make(&draft).and_then(|()| match fs::rename(&draft, &folder) {
            // Another run has made the same version meanwhile.
            Err(_) if folder.is_dir() => Ok(()),
            renamed => files::attempt("make", &folder, renamed),
        });
        let _ = fs::remove_dir_all(&draft);
        made?;
    }
    delete_unused(&slot).map(|()| folder)
}

fn delete_unused(slot: &Path) -> Result<()> {
    let paths = files::list(slot)?;
    let key = |path: &Path| files::name(path).split('.').next().map(String::from);
    let is_lease = |path: &Path| files::extension(path) == "lease";
    let used: Vec<_> = paths.iter().filter(|p| is_lease(p) && p.exists()).map(|p| key(p)).collect();
    for path in paths.iter().filter(|path| !path.exists() || !used.contains(&key(path))) {
        let _ = if is_lease(path) { fs::remove_file(path) } else { fs::remove_dir_all(path) };
    }
    Ok(())
}
