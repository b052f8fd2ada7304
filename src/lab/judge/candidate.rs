//! Which program is judged for a problem, and making it ready.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::checker::Checker;
use super::Judge;
use crate::data::form::{Form, PARKING_FUNCTIONS};
use crate::languages::{self, Program};
use crate::problems::cases::Case;
use crate::problems::problem::Problem;
use crate::problems::roles::Candidate;
use crate::problems::{authors, folders};
use crate::support::terminal::warn;
use crate::support::text::{count, quoted, shown_path};
use crate::support::{files, Result};

/// The programs that a [`Judge`] runs.
pub struct Programs {
    candidate: Program,
    checker: Option<Mutex<Checker>>,
}

impl Programs {
    /// Builds them, and says how they are run.
    pub fn prepare(problem: &Problem, candidate: &Candidate) -> Result<Self> {
        let programs = Self::new(build(problem, candidate)?, problem.checker()?.as_deref())?;
        programs.announce(problem)?;
        Ok(programs)
    }

    pub fn announce(&self, problem: &Problem) -> Result<()> {
        if !self.candidate.sources.is_empty() {
            announce(problem, &self.candidate);
        }
        if let Some(file) = problem.checker()?.filter(|_| self.checker.is_some()) {
            warn(&format!(
                "{} is the checker: it decides which answers are right",
                authors::named(&file)
            ));
        }
        Ok(())
    }

    pub fn new(candidate: Program, checker: Option<&Path>) -> Result<Self> {
        Ok(Self { candidate, checker: checker.map(Checker::build).transpose()?.map(Mutex::new) })
    }

    pub fn judge<'a>(&'a self, problem: &'a Problem) -> Judge<'a> {
        Judge { checker: self.checker.as_ref(), ..Judge::new(problem, &self.candidate) }
    }
}

impl<'a> Judge<'a> {
    /// One without a checker.
    pub fn new(problem: &'a Problem, program: &'a Program) -> Self {
        Self { problem, program, checker: None, limits: problem.settings.limits() }
            .with_page_limits()
    }
}

pub fn build(problem: &Problem, candidate: &Candidate) -> Result<Program> {
    let compile =
        |files: &[PathBuf]| languages::build(files, problem.form, problem.settings.stack_limit);
    let program = match (candidate, &problem.solver) {
        (Candidate::Files(files), _) => compile(files),
        (Candidate::Command(command), solver) => {
            // The command may call the solver, and need not, so a failed build is no error.
            let _ = solver.as_ref().map(|solver| solver.build());
            Program::shell(command)
        }
        (Candidate::Bundle, Some(solver)) => solver.build_bundle(),
        (Candidate::Solver, Some(solver)) => solver.build(),
        (_, None) => compile(&[program_in_folder(problem)?]),
    };
    let mut program = program?;
    program.stack_limit = problem.settings.stack_limit;
    Ok(program)
}

/// What is said of a source file in none of our languages.
pub fn not_judged(file: &Path) -> String {
    format!("{} is not judged: its language needs --cmd COMMAND", shown_path(file))
}

fn program_in_folder(problem: &Problem) -> Result<PathBuf> {
    let folder = shown_path(&problem.address.folder);
    let bin = problem.address.name_in_testdata().map(|name| quoted(&format!("src/bin/{name}.rs")));
    let bin = bin.map(|bin| format!(" or write {bin}")).unwrap_or_default();
    let unsupported = folders::unsupported_sources(&problem.home);
    match &folders::programs(&problem.sources)[..] {
        [] if !unsupported.is_empty() => Err(not_judged(&unsupported[0]))?,
        [] => Err(format!(
            "{folder} has no solver: give a FILE or --cmd, or put a source file there{bin}"
        ))?,
        [only] => Ok(only.clone()),
        _ => Err(format!("{folder} has several source files: give the program's as FILE"))?,
    }
}

/// Says how the files are run, so that a wrong guess shows at once.
fn announce(problem: &Problem, program: &Program) {
    let how = match (program.form, problem.form) {
        (Form::Function { .. }, _) => {
            "a function: solution is called, and its prints are not graded".into()
        }
        (Form::ParkingCalls, _) => {
            format!("User Code: {} are called", PARKING_FUNCTIONS.join(", "))
        }
        (_, Form::Function { arity, .. }) => {
            format!("a stdin program: no solution function of {} fits", count(arity, "parameter"))
        }
        _ => "a stdin program".into(),
    };
    let names: Vec<_> = program.sources.iter().map(|source| shown_path(&source.path)).collect();
    warn(&format!("{} is judged as {how}", names.join(" with ")));
    if let Some(name) = program.data_files.read.iter().find(|name| !name.ends_with("dev/stdin")) {
        warn(&format!("it finds each case in {}, which the site will not have", quoted(name)));
    }
    if let Some(name) = program.data_files.written.first() {
        warn(&format!("it writes {}, which the site will not read", quoted(name)));
    }
    if !program.skipped.is_empty() {
        warn(&format!("skipped {}. The site runs every line", program.skipped));
    }
}

/// Where the cases are SWEA's, says what that site would refuse. People strip such lines when they
/// submit, so the verdict stays.
pub fn warn_of_swea(program: &Program, case: &Case) -> Result<()> {
    let Some(main) = program.sources.first() else { return Ok(()) };
    let is_swea = !case.has_arguments()
        && files::start(&case.answer).trim_start_matches('\u{feff}').split_whitespace().next()
            == Some("#1");
    if let Some(language) = languages::of(&main.path).filter(|_| is_swea) {
        let refused = (language.refused_by_swea)(program)?;
        if !refused.is_empty() {
            warn(&format!(
                "SWEA refuses {}, so change that before you submit",
                refused.join(" and ")
            ));
        }
    }
    Ok(())
}
