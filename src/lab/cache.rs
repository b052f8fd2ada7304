//! What is slow to make and so is kept in the build directory: full-size cases, compiled bundles.

use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::draws::{Draws, DEFAULT_SEED};
use crate::problems::Problem;
use crate::{bundle, Places, Result};

/// The folder of the problem's `full-SHAPE.in` and `.out`. They are remade when the lab changes.
pub fn full_size_cases(places: &Places, problem: &Problem) -> Result<PathBuf> {
    let lab = fs::read(std::env::current_exe()?)?;
    cached(&places.bin.join("full-size"), problem, &lab, |folder| {
        for (shape, generator) in problem.shapes {
            let input = generator(&mut Draws::seeded(DEFAULT_SEED));
            fs::write(folder.join(format!("full-{shape}.out")), (problem.reference)(&input))?;
            fs::write(folder.join(format!("full-{shape}.in")), input)?;
        }
        Ok(())
    })
}

/// The problem's bundle, compiled the way its first line says.
pub fn compiled_bundle(places: &Places, problem: &Problem) -> Result<PathBuf> {
    let source = bundle::source(&places.root, problem.name)?;
    let folder = cached(&places.bin.join("bundled"), problem, source.as_bytes(), |folder| {
        let file = format!("{}.rs", problem.name);
        fs::write(folder.join(&file), &source)?;
        let compiled = Command::new("rustc").args(["-O", &file]).current_dir(folder).status()?;
        Ok(compiled.success().then_some(()).ok_or(format!("the bundle {file} does not compile"))?)
    })?;
    Ok(folder.join(problem.name))
}

/// `store/PROBLEM/HASH/PROBLEM`, filled by `make` unless that was done for the same `key`. It is
/// filled under another name and then renamed, so an interrupted run leaves no half of it.
fn cached(
    store: &Path,
    problem: &Problem,
    key: &[u8],
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    hasher.write(key);
    let versions = store.join(problem.name);
    let version = versions.join(format!("{:016x}", hasher.finish()));
    let folder = version.join(problem.name);
    if !folder.exists() {
        let draft = version.join(std::process::id().to_string());
        fs::create_dir_all(&draft)?;
        make(&draft)?;
        // A run beside this one may have been first.
        fs::rename(&draft, &folder).or_else(|_| fs::remove_dir_all(&draft))?;
        for other in fs::read_dir(&versions)?.flatten().filter(|other| other.path() != version) {
            let _ = fs::remove_dir_all(other.path());
        }
    }
    Ok(folder)
}
