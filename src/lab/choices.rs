//! Which cases the command line names.

use std::collections::BTreeSet;

use crate::cases::{self, Case};
use crate::files::{self, Result};
use crate::options::{below_testdata, Options};
use crate::places::Places;
use crate::problems::{self, Shape, PROBLEMS};
use crate::terminal::warn;
use crate::text::{quoted, shown_path};

/// `PROBLEM[/NAME]`, with the cases of `testdata` and the full-size shapes that it names.
pub struct Choice {
    pub problem: String,
    pattern: String,
    pub stored: Vec<Case>,
    pub shapes: Vec<Shape>,
}

/// What is named or, if nothing is, every problem that has cases.
pub fn choices(places: &Places, options: &Options) -> Result<Vec<Choice>> {
    let (folders, strays): (Vec<_>, _) =
        files::list(&places.testdata())?.into_iter().partition(|path| path.is_dir());
    let listed = PROBLEMS.iter().map(|problem| problem.name.to_string());
    let known: BTreeSet<_> = listed.chain(folders.iter().map(|path| files::name(path))).collect();
    let known = Vec::from_iter(known);

    let is_everything = options.names.is_empty();
    if is_everything && (options.is_foreign() || options.bless) {
        return Err("name a problem or a case for your program or for --bless".into());
    }
    for path in strays.iter().filter(|_| is_everything) {
        warn(&format!("{} is not run: it is in no problem's folder", shown_path(path)));
    }
    let mut choices = Vec::new();
    for name in if is_everything { &known } else { &options.names } {
        let choice = Choice::new(places, name, &known, options.bless)?;
        if !choice.stored.is_empty() || !choice.shapes.is_empty() {
            choices.push(choice);
        } else if !is_everything {
            return Err(choice.nothing_to_run().into());
        }
    }
    Ok(choices)
}

impl Choice {
    /// Neither a refusal nor a full-size case can be blessed.
    fn new(places: &Places, name: &str, known: &[String], blessing: bool) -> Result<Self> {
        let label = below_testdata(name);
        let (problem, pattern) = label.split_once('/').unwrap_or((label, "*"));
        if !known.iter().any(|known| known == problem) {
            let file = name.contains('.').then(|| format!("no file {} and ", quoted(name)));
            let (file, known) = (file.unwrap_or_default(), known.join(" "));
            return Err(format!("{file}no problem {problem:?}; there are: {known}").into());
        }
        let mut stored = cases::stored(&places.testdata().join(problem), pattern, blessing)?;
        stored.retain(|case| !blessing || case.refusal().is_none());
        let row = problems::find(problem).filter(|_| !blessing);
        let mut shapes = row.map_or(Vec::new(), |row| row.shapes.to_vec());
        let stem = pattern.strip_suffix(".in").unwrap_or(pattern);
        shapes.retain(|(shape, _)| cases::fits(stem, &format!("full-{shape}")));
        Ok(Self { problem: problem.into(), pattern: pattern.into(), stored, shapes })
    }

    pub fn nothing_to_run(&self) -> String {
        format!("no case to run for {:?}", format!("{}/{}", self.problem, self.pattern))
    }
}
