//! `plan`: the first step of the suite. It makes the programs ready, and lists the cases for the
//! script in `SCRATCH/cases`, each path followed by a NUL.

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::cases::{self, Case};
use crate::files::{self, Result};
use crate::judge::Program;
use crate::options::{Candidate, Options, SUITE};
use crate::places::Places;
use crate::problems::{self, PROBLEMS};
use crate::terminal::{progress, warn};
use crate::text::shown_path;
use crate::{cache, solvers};

pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, SUITE)?;
    let choices = choices(places, &options)?;
    let mut problems: Vec<_> = choices.iter().map(|choice| choice.problem.as_str()).collect();
    problems.sort_unstable();
    problems.dedup();
    if options.is_foreign() && problems.len() > 1 {
        return Err("your program is judged on one problem at a time".into());
    }
    // Whatever is quick to refuse comes before whatever is slow to make.
    let stored = choices.iter().map(|choice| choice.stored(places, &options));
    let stored = stored.collect::<Result<Vec<_>>>()?;
    if options.candidate == Candidate::Solver {
        let folder = solvers::build(places, &problems)?;
        for problem in problems {
            Program::binary(&folder.join(problem)).save(places, problem)?;
        }
    } else {
        for problem in problems {
            Program::prepare(places, problem, &options.candidate)?.save(places, problem)?;
        }
    }
    let mut list = Vec::new();
    for (choice, mut cases) in choices.iter().zip(stored) {
        cases.extend(choice.generated(places, &options)?);
        if cases.is_empty() {
            let Choice { problem, pattern } = choice;
            return Err(format!("no case to run for {:?}", format!("{problem}/{pattern}")).into());
        }
        cases.sort_by_cached_key(|case| cases::order(&case.name()));
        for case in cases {
            list.extend(case.input.as_os_str().as_bytes().iter().chain(b"\0"));
        }
    }
    progress("");
    files::write(&places.scratch.join("cases"), list).map(|()| true)
}

/// `PROBLEM[/NAME]`.
struct Choice {
    problem: String,
    pattern: String,
}

fn choices(places: &Places, options: &Options) -> Result<Vec<Choice>> {
    let mut known: Vec<_> = PROBLEMS.iter().map(|problem| problem.name.to_string()).collect();
    let mut names = options.names.clone();
    if names.is_empty() {
        if options.is_foreign() || options.bless {
            return Err("name a problem or a case for your program or for --bless".into());
        }
        names.clone_from(&known);
        for path in files::list(&places.testdata())? {
            if !path.is_dir() {
                warn(&format!("{} is not run: it is in no problem's folder", shown_path(&path)));
            } else if !names.contains(&files::name(&path)) {
                names.push(files::name(&path));
            }
        }
    }
    known.sort();
    let choice = |name: &String| {
        let name = name.split_once("testdata/").map_or(&**name, |(_, name)| name);
        let (problem, pattern) = name.split_once('/').unwrap_or((name, ""));
        if !known.iter().any(|known| known == problem) {
            return Err(format!("no problem {problem:?}; there are: {}", known.join(" ")).into());
        }
        let pattern = if pattern.is_empty() { "*" } else { pattern };
        Ok(Choice { problem: problem.into(), pattern: pattern.into() })
    };
    names.iter().map(choice).collect()
}

impl Choice {
    fn stored(&self, places: &Places, options: &Options) -> Result<Vec<Case>> {
        let folder = places.testdata().join(&self.problem);
        let mut cases = cases::stored(&folder, &self.pattern, options.bless)?;
        if options.is_foreign() || options.bless {
            cases.retain(|case| case.refusal().is_none());
        }
        if let (true, Some(problem)) = (options.is_foreign(), problems::find(&self.problem)) {
            let text = |path: &Path| files::read_text(path).unwrap_or_default();
            cases.retain(|case| (problem.is_fair)(&text(&case.input), &text(&case.answer())));
        }
        Ok(cases)
    }

    fn generated(&self, places: &Places, options: &Options) -> Result<Vec<Case>> {
        let Some(problem) = problems::find(&self.problem).filter(|_| !options.bless) else {
            return Ok(Vec::new());
        };
        let pattern = self.pattern.strip_suffix(".in").unwrap_or(&self.pattern);
        let mut shapes = problem.shapes.to_vec();
        shapes.retain(|(shape, _)| cases::fits(pattern, &format!("full-{shape}")));
        cache::full_size_cases(places, problem, &shapes)
    }
}
