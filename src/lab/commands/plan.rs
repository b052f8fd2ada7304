//! `plan`: the first step of the suite. It makes the programs ready, and lists the cases for the
//! script in `SCRATCH/cases`, each path followed by a NUL.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::candidate::Candidate;
use crate::cases::{self, Case};
use crate::files::{self, Result};
use crate::judge::{Form, Program};
use crate::options::{Options, SUITE};
use crate::places::Places;
use crate::problems::{self, Problem, PROBLEMS};
use crate::terminal::{progress, warn};
use crate::text::{quoted, shown_path};
use crate::{cache, solvers};

/// Tells whether every problem has a program. One that has none does not stop the others.
pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, SUITE)?;
    let choices = choices(places, &options)?;
    let problems: BTreeSet<_> = choices.iter().map(|choice| choice.problem.as_str()).collect();
    if options.is_foreign() && problems.len() > 1 {
        return Err("your program is judged on one problem at a time".into());
    }
    let ready = prepare(places, &options, &problems)?;

    let mut list = Vec::new();
    for choice in &choices {
        let program = Program::load(places, &choice.problem)?;
        let mut cases = choice.stored.clone();
        if let Some(program) = program {
            if options.is_foreign() || program.source.is_some() {
                cases.retain(|case| is_for_others(case, program.form));
            }
            check_form(&cases, &program)?;
            if let Some(problem) = problems::find(&choice.problem) {
                cases.extend(cache::full_size_cases(places, problem, &choice.shapes(&options))?);
            }
            if cases.is_empty() {
                return Err(choice.nothing_to_run().into());
            }
        }
        cases.sort_by_cached_key(|case| cases::order(&case.name()));
        for case in cases {
            list.extend(case.input.as_os_str().as_bytes().iter().chain(b"\0"));
        }
    }
    progress("");
    files::write(&places.scratch.join("cases"), list).map(|()| ready == problems.len())
}

/// Saves each problem's program, and counts those that are ready.
fn prepare(places: &Places, options: &Options, problems: &BTreeSet<&str>) -> Result<usize> {
    // One call of cargo is quicker than one for each, but a user's solver may not build.
    let is_ours =
        |name: &&str| problems::find(name).and(solvers::main_file(places, name)).is_some();
    let (ours, others): (Vec<_>, Vec<_>) = problems
        .iter()
        .copied()
        .partition(|name| options.candidate == Candidate::Solver && is_ours(name));
    if !ours.is_empty() {
        let folder = solvers::build(places, &ours)?;
        ours.iter().try_for_each(|name| Program::binary(&folder.join(name)).save(places, name))?;
    }
    let mut ready = ours.len();
    for problem in others {
        match options.candidate.prepare(places, problem) {
            Ok(program) => ready += program.save(places, problem).map(|()| 1)?,
            Err(error) if problems.len() == 1 => return Err(error),
            Err(error) => warn(&error.to_string()),
        }
    }
    Ok(ready)
}

/// Refusals and some forged scripts test only our own solvers.
fn is_for_others(case: &Case, form: Form) -> bool {
    let text = |path: &Path| files::read_text(path).unwrap_or_default();
    let is_fair = |problem: &Problem| (problem.is_fair)(&text(&case.input), &text(&case.answer()));
    case.refusal().is_none()
        && (form != Form::Stdin || problems::find(&case.problem()).map_or(true, is_fair))
}

/// A function takes an `.in` only where the problem's signature translates it.
fn check_form(cases: &[Case], program: &Program) -> Result<()> {
    for case in cases {
        let has_signature = problems::find(&case.problem()).and_then(Problem::signature).is_some();
        let lack = match (case.has_arguments(), program.form == Form::Function) {
            (true, false) => "a fitting solution function, in Python, Java, C++ or JavaScript",
            (false, true) if !has_signature => "a stdin program, and a folder without .args",
            _ => continue,
        };
        return Err(format!("{} needs {lack}", shown_path(&case.input)).into());
    }
    Ok(())
}

/// `PROBLEM[/NAME]`, with the cases of `testdata` that it names.
struct Choice {
    problem: String,
    pattern: String,
    stored: Vec<Case>,
}

fn choices(places: &Places, options: &Options) -> Result<Vec<Choice>> {
    let (folders, strays): (Vec<_>, _) =
        files::list(&places.testdata())?.into_iter().partition(|path| path.is_dir());
    let listed = PROBLEMS.iter().map(|problem| problem.name.to_string());
    let known: BTreeSet<_> = listed.chain(folders.iter().map(|path| files::name(path))).collect();
    let known: Vec<_> = known.into_iter().collect();
    let choice = |name: &String| {
        let short = name.split_once("testdata/").map_or(&**name, |(_, name)| name);
        let (problem, pattern) = short.split_once('/').unwrap_or((short, ""));
        if !known.iter().any(|known| known == problem) {
            let file = if name.contains('.') {
                format!("no file {} and ", quoted(name))
            } else {
                String::new()
            };
            return Err(
                format!("{file}no problem {problem:?}; there are: {}", known.join(" ")).into()
            );
        }
        let pattern = if pattern.is_empty() { "*" } else { pattern };
        let mut stored = cases::stored(&places.testdata().join(problem), pattern, options.bless)?;
        stored.retain(|case| !options.bless || case.refusal().is_none());
        Ok(Choice { problem: problem.into(), pattern: pattern.into(), stored })
    };
    let is_empty = |choice: &Choice| choice.stored.is_empty() && choice.shapes(options).is_empty();
    if !options.names.is_empty() {
        let choices = options.names.iter().map(choice).collect::<Result<Vec<_>>>()?;
        return match choices.iter().find(|choice| is_empty(choice)) {
            Some(choice) => Err(choice.nothing_to_run().into()),
            None => Ok(choices),
        };
    }
    if options.is_foreign() || options.bless {
        return Err("name a problem or a case for your program or for --bless".into());
    }
    for path in strays {
        warn(&format!("{} is not run: it is in no problem's folder", shown_path(&path)));
    }
    let mut choices = known.iter().map(choice).collect::<Result<Vec<_>>>()?;
    choices.retain(|choice| !is_empty(choice));
    Ok(choices)
}

impl Choice {
    /// The full-size cases that it names.
    fn shapes(&self, options: &Options) -> Vec<problems::Shape> {
        let pattern = self.pattern.strip_suffix(".in").unwrap_or(&self.pattern);
        let problem = problems::find(&self.problem).filter(|_| !options.bless);
        let shapes = problem.iter().flat_map(|problem| problem.shapes).copied();
        shapes.filter(|(shape, _)| cases::fits(pattern, &format!("full-{shape}"))).collect()
    }

    fn nothing_to_run(&self) -> String {
        format!("no case to run for {:?}", format!("{}/{}", self.problem, self.pattern))
    }
}
