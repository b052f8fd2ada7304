//! What each source file in a problem's folder is: a program to be judged, or a helper.

use std::path::{Path, PathBuf};

use super::authors::Author;
use super::folders;
use crate::support::text::shown_path;
use crate::support::{files, Result};

/// The names of the helpers' files, without their extensions.
pub const REFERENCE: &str = "brute";
pub const CHECKER: &str = "check";
pub const GENERATOR: &str = "gen";

/// The program to be judged.
#[derive(Clone, Default, PartialEq)]
pub enum Candidate {
    /// The problem's own: that in `src/bin`, or else that in its folder.
    #[default]
    Solver,
    Bundle,
    Command(String),
    Files(Vec<PathBuf>),
}

pub struct Roles {
    pub helpers: Vec<PathBuf>,
    pub sources: Vec<PathBuf>,
}

impl Candidate {
    /// Those that the command line gives.
    pub fn files(&self) -> &[PathBuf] {
        match self {
            Self::Files(files) => files,
            _ => &[],
        }
    }

    /// The folder of the helpers and the options, for the cases in `folder`. A program that is
    /// given has those of a folder above only if it lies there.
    pub fn home(&self, folder: &Path) -> PathBuf {
        let home = folders::home(folder);
        match self {
            Self::Files(files) if !files::is_same(files::folder_of(&files[0]), &home) => {
                folder.into()
            }
            Self::Command(_) => folder.into(),
            _ => home,
        }
    }
}

impl Roles {
    pub fn of(home: &Path, candidate: &Candidate, has_solver: bool) -> Result<Self> {
        let is_helper = |path: &PathBuf| {
            [REFERENCE, CHECKER, GENERATOR].iter().any(|role| has_role(path, role))
        };
        let (mut helpers, mut sources): (Vec<_>, Vec<_>) =
            folders::sources(home)?.into_iter().partition(is_helper);
        helpers.retain(|helper| !candidate.files().iter().any(|file| files::is_same(helper, file)));
        // The user's only source file is the folder's program, whatever its name.
        if matches!(candidate, Candidate::Solver | Candidate::Bundle)
            && !has_solver
            && sources.is_empty()
        {
            let (users, others) = by_author(helpers.clone());
            if users.len() == 1 {
                (helpers, sources) = (others, users);
            }
        }
        Ok(Self { helpers, sources })
    }
}

pub fn has_role(path: &Path, role: &str) -> bool {
    files::stem(path).eq_ignore_ascii_case(role)
}

/// The files that the user began, and those that the judge stored.
fn by_author(paths: Vec<PathBuf>) -> (Vec<PathBuf>, Vec<PathBuf>) {
    paths.into_iter().partition(|path| Author::of(path) == Author::User)
}

/// The file that is `given`, or else the one of the paths that has the role. The user's own comes
/// before one that the judge stored.
pub fn helper(paths: &[PathBuf], role: &str, given: &Option<PathBuf>) -> Result<Option<PathBuf>> {
    let (users, others) =
        by_author(paths.iter().filter(|path| has_role(path, role)).cloned().collect());
    match &users[..] {
        _ if given.is_some() => Ok(given.clone()),
        [_, other, ..] => Err(format!("{} is a second {role}.*", shown_path(other)).into()),
        _ => Ok(users.first().or(others.first()).cloned()),
    }
}
