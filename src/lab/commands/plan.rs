//! `plan`: the first step of the suite. It makes the programs ready, and lists the cases for the
//! script in `SCRATCH/cases`, each path followed by a NUL.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::candidate::Candidate;
use crate::cases::{self, Case};
use crate::choices::choices;
use crate::files::{self, Result};
use crate::judge::{Form, Program};
use crate::options::{Options, SUITE};
use crate::places::Places;
use crate::problems::{self, Problem};
use crate::terminal::{progress, warn};
use crate::text::shown_path;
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
                cases.extend(cache::full_size_cases(places, problem, &choice.shapes)?);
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
