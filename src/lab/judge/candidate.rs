//! Which program is judged for a problem, and making it ready.

use std::path::{Path, PathBuf};

use crate::data::form::Form;
use crate::languages::{self, Program};
use crate::problems::problem::Problem;
use crate::support::terminal::warn;
use crate::support::text::{count, quoted, shown_path};
use crate::support::Result;

#[derive(Default, PartialEq)]
pub enum Candidate {
    /// The problem's own: that in `src/bin`, or else the one source file in its folder.
    #[default]
    Solver,
    Bundle,
    Command(String),
    File(PathBuf),
}

impl Candidate {
    pub fn prepare(&self, problem: &Problem) -> Result<Program> {
        match (self, &problem.solver) {
            (Self::File(file), _) => compile(problem, file),
            (Self::Command(command), solver) => {
                // The command may call the solver, and need not, so a failed build is no error.
                let _ = solver.as_ref().map(|solver| solver.build());
                Program::shell(command)
            }
            (Self::Bundle, Some(solver)) => solver.build_bundle(),
            (Self::Solver, Some(solver)) => solver.build(),
            (_, None) => compile(problem, source_in_folder(problem)?),
        }
    }
}

fn source_in_folder(problem: &Problem) -> Result<&Path> {
    let (folder, bin) =
        (shown_path(&problem.folder), quoted(&format!("src/bin/{}.rs", problem.name)));
    match &problem.sources[..] {
        [only] => Ok(only),
        [] => Err(format!(
            "{folder} has no solver: give a FILE or --cmd, put a source file there, or write {bin}"
        ))?,
        _ => Err(format!("{folder} has several source files: give one as FILE, or keep only one"))?,
    }
}

/// Says how the file is run, so that a wrong guess shows at once.
fn compile(problem: &Problem, file: &Path) -> Result<Program> {
    let program = languages::build(file, problem.form)?;
    let how = match (program.form, problem.form) {
        (Form::Function { .. }, _) => {
            "a function: solution is called, and its prints are not graded".into()
        }
        (Form::UserCode(api), _) => format!("User Code: {} are called", api.functions().join(", ")),
        (_, Form::Function { arity, .. }) => {
            format!("a stdin program: no solution function of {} fits", count(arity, "parameter"))
        }
        _ => "a stdin program".into(),
    };
    warn(&format!("{} is judged as {how}", shown_path(file)));
    Ok(program)
}
