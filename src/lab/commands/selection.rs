//! Which problems and cases the command line names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::options::Options;
use super::overview::named;
use crate::data::form::Form;
use crate::data::round::{Round, DEFAULT_SEED, TINY};
use crate::data::value::Value;
use crate::languages;
use crate::problems::address::Address;
use crate::problems::folders::{self, Tree};
use crate::problems::inputs::Inputs;
use crate::problems::listing;
use crate::problems::problem::Problem;
use crate::problems::roles::Candidate;
use crate::support::places::places;
use crate::support::terminal::warn;
use crate::support::text::{count, shown_path};
use crate::support::{files, Result};

/// A problem that the command line means.
pub struct Selection {
    pub address: Address,
    /// Of its cases' names, if only some are named.
    pub pattern: Option<String>,
    /// Whether it is the root of a tree of other problems. Its own cases may then be mere scratch.
    pub is_root: bool,
}

pub fn selections(options: &Options) -> Result<Vec<Selection>> {
    let whole = |address| Selection { address, pattern: None, is_root: false };
    if let Some(address) = unnamed(options) {
        return Ok(vec![whole(address)]);
    } else if options.names.is_empty() {
        if options.has_given_program() || options.bless {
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
        // A given program and `--bless` are meant for one problem, if the folder is one.
        let is_for_one =
            (options.has_given_program() || options.bless) && listing::has_input(&address.folder);
        let is_tree = pattern.is_none() && !address.is_builtin() && !is_for_one;
        let tree = if is_tree { Tree::at(&address.folder) } else { Tree::default() };
        let root = address.folder.clone();
        if tree.problems.is_empty() {
            selections.push(Selection { address, pattern, is_root: false });
        } else {
            selections.extend(tree.problems.iter().map(|folder| Selection {
                is_root: *folder == address.folder && tree.problems.len() > 1,
                ..whole(address.of_folder_below(folder))
            }));
        }
        if !options.has_given_program()
            && tree.without_cases.iter().any(|folder| *folder != root || !tree.problems.is_empty())
        {
            warn_without_cases(&tree.without_cases);
        }
    }
    tell_namesakes_apart(&mut selections);
    Ok(selections)
}

/// The problem that is meant where no argument names one: that beside the FILE, or the current
/// directory.
pub fn unnamed(options: &Options) -> Option<Address> {
    match &options.overrides.candidate {
        _ if !options.names.is_empty() => None,
        Candidate::Files(files) => {
            let beside = Address::beside(&files[0]);
            let has_own = folders::is_problem(&beside.folder) || listing::has_input(&beside.folder);
            here().filter(|_| !has_own).or(Some(beside))
        }
        _ => here(),
    }
}

/// The current directory, if it is a problem. This checkout is none, whatever lies in it.
fn here() -> Option<Address> {
    let here = Address::of(".", |_| false);
    (!files::is_same(&here.folder, &places().root) && folders::is_problem(&here.folder))
        .then_some(here)
}

/// For a command whose second word is no folder: puts the current directory before that word, if it
/// stands alone.
pub fn with_problem_first(mut options: Options) -> Options {
    if matches!(&options.names[..], [word] if Address::find(word).is_err()) {
        options.names.splice(..0, here().map(|here| here.word));
    }
    options
}

/// Folders of one name are labelled with their paths.
fn tell_namesakes_apart(selections: &mut [Selection]) {
    let mut folders: BTreeMap<String, BTreeSet<PathBuf>> = BTreeMap::new();
    for Selection { address, .. } in selections.iter() {
        folders.entry(address.name.clone()).or_default().insert(address.folder.clone());
    }
    for Selection { address, .. } in selections {
        if folders[&address.name].len() > 1 {
            address.name = address.word.clone();
        }
    }
}

fn warn_without_cases(folders: &[PathBuf]) {
    let names = named(&Vec::from_iter(folders.iter().map(|folder| shown_path(folder))));
    let folders = count(folders.len(), "folder");
    warn(&format!("not judged, for lack of cases, {folders} with a program: {names}"));
}

/// The one problem that the command line means.
pub fn problem(options: &Options) -> Result<Problem> {
    let address = match options.names.first() {
        None => unnamed(options).ok_or("name a problem; see --help")?,
        Some(name) => match Address::find(name)? {
            (address, None) => address,
            _ => return Err(format!("{name:?} is no problem's folder").into()),
        },
    };
    Problem::resolve(&address, &options.overrides)
}

/// For a command that generates inputs: that problem or, for their own solvers, our six.
pub fn problems(options: &Options) -> Result<Vec<Problem>> {
    let has_helper = options.overrides.reference.is_some() || options.overrides.generator.is_some();
    if !options.names.is_empty() || options.has_given_program() || has_helper || here().is_some() {
        let problem = problem(options)?;
        return Ok(vec![match problem.has_unknown_form() {
            true => problem.with_form(form_without_cases(&problem, options)?)?,
            false => problem,
        }]);
    }
    let builtins = Address::all()?.into_iter().filter(Address::is_builtin);
    builtins.map(|address| Problem::resolve(&address, &options.overrides)).collect()
}

/// A function, if the generator prints values and the program has a `solution` for them.
fn form_without_cases(problem: &Problem, options: &Options) -> Result<Form> {
    let drawn = Inputs::of(problem)?.draw_unskipped(Round::sized(DEFAULT_SEED, TINY))?;
    let values = drawn.and_then(|(_, sample)| Value::parse_lines(&sample.input).ok());
    let files = match &options.overrides.candidate {
        Candidate::Files(files) => files,
        _ => &problem.sources,
    };
    let Some(values) = values.filter(|_| !files.is_empty()) else { return Ok(Form::Stdin) };
    let function = Form::Function { arity: values.len(), signature: None };
    Ok(languages::build(files, function, None).map_or(Form::Stdin, |program| program.form))
}
