//! Which problems and cases the command line names.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::options::Options;
use crate::problems::problem::Problem;
use crate::problems::BUILTINS;
use crate::support::places::places;
use crate::support::terminal::warn;
use crate::support::text::{quoted, shown_path};
use crate::support::{files, Result};

/// A problem's folder, and the pattern of the cases that are meant.
pub struct Selection {
    pub folder: PathBuf,
    pub pattern: String,
}

/// What is named or, if nothing is, every problem.
pub fn selections(options: &Options) -> Result<Vec<Selection>> {
    let (folders, strays): (Vec<_>, _) =
        files::list(&places().testdata())?.into_iter().partition(|path| path.is_dir());
    let listed = BUILTINS.iter().map(|problem| problem.name.to_string());
    let known: BTreeSet<_> = listed.chain(folders.iter().map(|path| files::name(path))).collect();
    let known = Vec::from_iter(known);

    let is_everything = options.names.is_empty();
    if is_everything && (options.is_foreign() || options.bless) {
        return Err("name a problem or a case for your program or for --bless".into());
    }
    for path in strays.iter().filter(|_| is_everything) {
        warn(&format!("{} is not run: it is in no problem's folder", shown_path(path)));
    }
    let select = |name: &String| {
        let label = below_testdata(name);
        let (problem, pattern) = label.split_once('/').unwrap_or((label, "*"));
        if !known.iter().any(|known| known == problem) {
            let file = name.contains('.').then(|| format!("no file {} and ", quoted(name)));
            let (file, known) = (file.unwrap_or_default(), known.join(" "));
            return Err(format!("{file}no problem {problem:?}; there are: {known}").into());
        }
        Ok(Selection { folder: places().testdata().join(problem), pattern: pattern.into() })
    };
    if is_everything { &known } else { &options.names }.iter().map(select).collect()
}

pub fn problem(options: &Options) -> Result<Problem> {
    let name = below_testdata(options.names.first().ok_or("name a problem; see --help")?);
    Problem::resolve(&places().testdata().join(name))
}

/// The named problem or, for their own solvers, all the built-in ones.
pub fn problems(options: &Options) -> Result<Vec<Problem>> {
    if !options.names.is_empty() || options.is_foreign() {
        return Ok(vec![problem(options)?]);
    }
    BUILTINS.iter().map(|row| Problem::resolve(&places().testdata().join(row.name))).collect()
}

/// `PROBLEM[/NAME]`, which a shell's completion may have made `testdata/PROBLEM/`.
pub fn below_testdata(word: &str) -> &str {
    word.split_once("testdata/").map_or(word, |(_, name)| name).trim_end_matches('/')
}
