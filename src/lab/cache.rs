//! What is slow to make and so is kept in the build directory: programs and full-size cases.

use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use crate::cases::Case;
use crate::files::{self, Result};
use crate::places::Places;
use crate::problems::{Problem, Shape};
use crate::search::draws::{Draws, DEFAULT_SEED};
use crate::terminal::progress;

/// The script's checksum of the lab's sources. All that is kept is made anew when they change.
const LAB: Option<&str> = option_env!("JUDGE_SOURCES");

pub fn fingerprint(of: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// A folder that `make` has filled, now or earlier for the same `key`. A `slot` keeps only its
/// latest folder. That is filled under another name, so an interrupted run leaves no half of it.
pub fn cached(
    places: &Places,
    slot: impl Hash,
    key: impl Hash,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let slot = places.cache.join("programs").join(fingerprint(slot));
    let folder = slot.join(fingerprint((LAB, key)));
    if !folder.exists() {
        let draft = slot.join(format!(".{}", std::process::id()));
        files::make_folder(&draft)?;
        // The rename fails if a run beside this one was first.
        let made = make(&draft).map(|()| fs::rename(&draft, &folder));
        let _ = fs::remove_dir_all(&draft);
        let _ = made?;
        remove_siblings(&folder)?;
    }
    Ok(folder)
}

fn remove_siblings(kept: &Path) -> Result<()> {
    for other in files::list(&kept.with_file_name(""))?.iter().filter(|other| *other != kept) {
        let _ = fs::remove_dir_all(other);
    }
    Ok(())
}

/// A case of this input with the reference's answer, in the place of the one before it.
pub fn scratch_case(places: &Places, problem: &Problem, input: &str) -> Result<Case> {
    let folder = places.scratch.join("generated").join(problem.name);
    let case = Case { input: folder.join("round.in") };
    files::make_folder(&folder)?;
    files::write(&case.input, input)?;
    files::write(&case.answer(), (problem.reference)(input)?)?;
    Ok(case)
}

/// The case `full-SHAPE` of each of `shapes`. The missing ones are generated, on every processor.
pub fn full_size_cases(places: &Places, problem: &Problem, shapes: &[Shape]) -> Result<Vec<Case>> {
    let version = places.cache.join("full-size").join(fingerprint(LAB));
    let folder = version.join(problem.name);
    let case = |(shape, _): &Shape| Case { input: folder.join(format!("full-{shape}.in")) };
    let missing: Vec<_> = shapes.iter().filter(|shape| !case(shape).input.exists()).collect();
    if !missing.is_empty() {
        files::make_folder(&folder)?;
        remove_siblings(&version)?;
        let missing = Mutex::new(missing.into_iter());
        let next = || missing.lock().ok()?.next();
        let work = || {
            std::iter::from_fn(next).try_for_each(|shape @ (_, generator)| {
                let case = case(shape);
                progress(&format!("generating {}", case.label()));
                let input = generator(&mut Draws::seeded(DEFAULT_SEED));
                files::replace(&case.answer(), (problem.reference)(&input)?.as_bytes())?;
                files::replace(&case.input, input.as_bytes())
            })
        };
        thread::scope(|scope| {
            let processors = thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..processors).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().or(Err("a generator failed"))?)
        })?;
    }
    Ok(shapes.iter().map(case).collect())
}
