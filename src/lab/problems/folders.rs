//! How folders make up problems. All rules on that are here.
//!
//! - Cases with no program beside them belong to the nearest folder above that has one. A
//!   program counts in any language, even in one that only `--cmd` can judge.
//! - Each source file is a program of its own, unless it is a helper or a part of another.
//! - A tree is every folder below its root, less dot-folders and `target`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{listing, names, readme};
use crate::languages::{self, pair};
use crate::support::places::places;
use crate::support::terminal::warn_once;
use crate::support::text::shown_path;
use crate::support::{files, Result};

/// The files in which `add-case` keeps what was pasted, and what it drafts from that.
pub const STATEMENT: &str = "statement.txt";
pub const DRAFT: &str = "gen.py";
/// How many folders above its cases a program may lie. `testcases/1/input.txt` needs two.
const FARTHEST: usize = 3;
/// The extensions of the other languages that the sites take.
const UNSUPPORTED: &str =
    "cs d dart ex fs go hs jl kt kts lua ml pas php pl r rb scala sql swift ts vb";

pub fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| languages::of(path).is_some() && !path.is_dir());
    Ok(paths)
}

/// The folder's programs in the languages that only `--cmd` can judge.
pub fn unsupported_sources(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| is_unsupported(path));
    paths
}

fn is_unsupported(path: &Path) -> bool {
    UNSUPPORTED.split(' ').any(|other| files::extension(path).eq_ignore_ascii_case(other))
        && !path.is_dir()
}

fn has_source(folder: &Path) -> bool {
    let is_source =
        |path: &PathBuf| is_unsupported(path) || (languages::of(path).is_some() && !path.is_dir());
    files::list(folder).is_ok_and(|paths| paths.iter().any(is_source))
}

/// Whether the folder has cases or a page of its own.
pub fn is_problem(folder: &Path) -> bool {
    with_cases(folder).iter().any(|folder| listing::has_any(folder))
        || folder.join(STATEMENT).is_file()
        || readme::has_examples(folder)
}

/// Whether the folder is a problem of its own, even one that still lacks its solution.
fn stands_alone(folder: &Path) -> bool {
    has_source(folder)
        || [STATEMENT, "options"].iter().any(|name| folder.join(name).is_file())
        || files::is_same(files::folder_of(folder), &places().testdata())
}

fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let mut below = files::list(folder).unwrap_or_default();
    below.retain(|path| path.is_dir() && files::name(path) != "target");
    below.sort_by_cached_key(|path| names::natural_order(&files::name(path)));
    below
}

/// The folder itself, and those below it whose cases belong to its program.
pub fn with_cases(folder: &Path) -> Vec<PathBuf> {
    let mut found = vec![folder.to_path_buf()];
    let mut level = if has_source(folder) { subfolders(folder) } else { Vec::new() };
    for _ in 0..FARTHEST {
        level.retain(|path| !stands_alone(path));
        found.extend(level.iter().filter(|path| listing::has_input(path)).cloned());
        level = level
            .iter()
            .filter(|path| !path.is_symlink())
            .flat_map(|path| subfolders(path))
            .collect();
    }
    found
}

/// The folder whose program the cases in `folder` belong to.
pub fn home(folder: &Path) -> PathBuf {
    let above = |path: &PathBuf| {
        Some(if path.file_name().is_some() {
            files::folder_of(path).into()
        } else {
            path.join("..")
        })
    };
    let mut folders = std::iter::successors(Some(folder.to_path_buf()), above).take(1 + FARTHEST);
    let nearest = folders.find(|path| stands_alone(path));
    nearest.filter(|path| has_source(path) && listing::has_input(folder)).unwrap_or(folder.into())
}

/// The programs among a folder's sources, each as the file that names it.
pub fn programs(sources: &[PathBuf]) -> Vec<PathBuf> {
    if sources.len() < 2 {
        return sources.into();
    }
    let used: BTreeSet<_> =
        sources.iter().flat_map(|source| languages::used_neighbours(source)).collect();
    let is_user_code = |source: &PathBuf| pair::of(source).is_some_and(|[_, user]| user == *source);
    let mut programs = sources.to_vec();
    programs.retain(|source| !used.contains(source) && !is_user_code(source));
    // Files that use each other in a circle have no main one.
    if programs.is_empty() {
        return sources.into();
    }
    for part in sources.iter().filter(|source| used.contains(*source) && !is_user_code(source)) {
        warn_once(&format!("{} is not judged alone, as another file uses it", shown_path(part)));
    }
    programs
}

/// What a folder and those below it hold.
#[derive(Default)]
pub struct Tree {
    /// A folder that cannot be read counts as a problem, so that it is reported in its turn.
    pub problems: Vec<PathBuf>,
    /// The folders that have a program, and nothing to judge it on.
    pub without_cases: Vec<PathBuf>,
}

impl Tree {
    pub fn at(root: &Path) -> Self {
        let mut tree = Self::default();
        let mut owned = BTreeSet::new();
        let mut unvisited = vec![root.to_path_buf()];
        while let Some(folder) = unvisited.pop() {
            // A link may be a problem, but what lies below it is no part of the tree.
            if folder == root || !folder.is_symlink() {
                unvisited.extend(subfolders(&folder).into_iter().rev());
            }
            if owned.contains(&folder) {
                continue;
            }
            let folders = with_cases(&folder);
            if folders.len() > 1
                || listing::has_input(&folder)
                || (has_source(&folder) && readme::has_examples(&folder))
            {
                tree.problems.push(folder);
            } else if has_source(&folder) {
                tree.without_cases.push(folder);
            }
            owned.extend(folders);
        }
        tree
    }
}
