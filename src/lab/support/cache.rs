//! What is slow to make, kept in the build directory: compiled programs and full-size cases.
//!
//! A *slot* holds the versions of one thing, each in a folder that is named after its key. A run
//! that uses a version leaves a *lease* beside it: a link to the run's scratch folder, which
//! dangles once the run has ended. A version is deleted when another is used and it has no live
//! lease. A slot also has a link to its *origin*, the file or folder that it is made for, and goes
//! when that has gone.

use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::Once;

use super::files::{self, unique};
use super::places::places;
use super::Result;

const ORIGIN: &str = ".origin";

pub fn fingerprint(of: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A folder that `make` has filled, now or earlier for the same `key` and the same build of the
/// lab. It is filled under another name, so that an interrupted run leaves no half of it.
pub fn cached(
    origin: &Path,
    slot: impl Hash,
    key: impl Hash,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    static SWEEP: Once = Once::new();
    let cache = places().built("lab").join("cache");
    SWEEP.call_once(|| delete_orphans(&cache));
    let origin = std::env::current_dir()?.join(origin);
    let origin = origin.canonicalize().unwrap_or(origin);
    let slot = cache.join(fingerprint((&origin, slot)));
    let folder = slot.join(fingerprint((places().lab.metadata()?.modified()?, key)));
    let lease = folder.with_extension(fingerprint(&places().scratch) + ".lease");
    files::make_folder(&slot)?;
    let _ = symlink(origin, slot.join(ORIGIN));
    match symlink(&places().scratch, &lease) {
        Err(_) if lease.exists() => {}
        linked => files::attempt("write", &lease, linked)?,
    }
    if !folder.is_dir() {
        let partial = folder.with_extension(unique() + ".partial");
        files::make_folder(&partial)?;
        let made = make(&partial).and_then(|()| match fs::rename(&partial, &folder) {
            // Another run has made the same version meanwhile.
            Err(_) if folder.is_dir() => Ok(()),
            renamed => files::attempt("make", &folder, renamed),
        });
        let _ = fs::remove_dir_all(&partial);
        made?;
    }
    delete_unused(&slot).map(|()| folder)
}

/// Deletes the slots whose origin is gone. One that has no link yet may be in the making.
fn delete_orphans(cache: &Path) {
    for slot in files::list(cache).unwrap_or_default() {
        let origin = slot.join(ORIGIN);
        let age = || slot.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_orphan = !origin.exists()
            && (origin.is_symlink() || age().is_some_and(|age| age.as_secs() > 60));
        if is_orphan
            && delete_unused(&slot).is_ok()
            && files::list(&slot).is_ok_and(|left| left.is_empty())
        {
            let _ = (fs::remove_file(origin), fs::remove_dir(slot));
        }
    }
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
