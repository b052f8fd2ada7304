//! Which problems and cases the command line names.

use super::options::Options;
use crate::problems::address::Address;
use crate::problems::cases;
use crate::problems::problem::{Candidate, Problem};
use crate::support::places::places;
use crate::support::terminal::warn;
use crate::support::text::shown_path;
use crate::support::{files, Result};

/// Each problem that is meant, with the pattern of its cases if only some are named.
pub fn selections(options: &Options) -> Result<Vec<(Address, Option<String>)>> {
    let whole = |address| (address, None);
    if let (Candidate::Files(files), []) = (&options.overrides.candidate, &options.names[..]) {
        return Ok(vec![whole(Address::beside(&files[0]))]);
    } else if options.names.is_empty() {
        if options.is_foreign() || options.bless {
            return Err("name a problem or a case for your program or for --bless".into());
        }
        for path in files::list(&places().testdata())?.iter().filter(|path| !path.is_dir()) {
            warn(&format!("{} is not run: it is in no problem's folder", shown_path(path)));
        }
        return Ok(Address::all()?.into_iter().map(whole).collect());
    }
    let mut selections = Vec::new();
    for name in &options.names {
        let (address, pattern) = Address::find(name)?;
        let is_tree =
            pattern.is_none() && !address.is_builtin() && !cases::has_any(&address.folder);
        match is_tree.then(|| address.problems_below()).filter(|below| !below.is_empty()) {
            Some(below) => selections.extend(below.into_iter().map(whole)),
            None => selections.push((address, pattern)),
        }
    }
    Ok(selections)
}

/// The named problem, or that beside the FILE.
pub fn problem(options: &Options) -> Result<Problem> {
    let address = match (options.names.first(), &options.overrides.candidate) {
        (None, Candidate::Files(files)) => Address::beside(&files[0]),
        (name, _) => match Address::find(name.ok_or("name a problem; see --help")?)? {
            (address, None) => address,
            _ => return Err(format!("{:?} is no problem's folder", options.names[0]).into()),
        },
    };
    Problem::resolve(&address, &options.overrides)
}

/// That problem or, for their own solvers, all the built-in ones.
pub fn problems(options: &Options) -> Result<Vec<Problem>> {
    let has_helper = options.overrides.reference.is_some() || options.overrides.generator.is_some();
    if !options.names.is_empty() || options.is_foreign() || has_helper {
        return Ok(vec![problem(options)?]);
    }
    let builtins = Address::all()?.into_iter().filter(Address::is_builtin);
    builtins.map(|address| Problem::resolve(&address, &options.overrides)).collect()
}
