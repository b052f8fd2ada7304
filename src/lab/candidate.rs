//! Which program is judged for a problem, and making it ready.

use std::path::{Path, PathBuf};

use crate::files::{self, Result};
use crate::judge::{Form, Program};
use crate::languages::{self, Wanted};
use crate::places::Places;
use crate::problems::{self, Interface};
use crate::terminal::warn;
use crate::text::{count, quoted, shown_path};
use crate::{cases, solvers};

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
    pub fn prepare(&self, places: &Places, problem: &str) -> Result<Program> {
        let is_in_bin = solvers::main_file(places, problem).is_some();
        match self {
            Self::File(file) => compile(places, problem, file),
            Self::Command(command) => {
                // The command may wrap our solver. If that does not build, it may not.
                let _ = is_in_bin.then(|| solvers::build(places, &[problem]));
                Program::shell(command)
            }
            _ if !is_in_bin => compile(places, problem, &source_in_folder(places, problem)?),
            Self::Bundle => Ok(Program::binary(&solvers::compiled_bundle(places, problem)?)),
            Self::Solver => Ok(Program::binary(&solvers::build(places, &[problem])?.join(problem))),
        }
    }
}

fn source_in_folder(places: &Places, problem: &str) -> Result<PathBuf> {
    let folder = places.testdata().join(problem);
    let mut sources = files::list(&folder)?;
    sources.retain(|path| languages::of(path).is_some());
    let (shown, bin) = (shown_path(&folder), quoted(&format!("src/bin/{problem}.rs")));
    match sources.len() {
        1 => Ok(sources.remove(0)),
        0 => Err(format!(
            "{shown} has no solver: give a FILE or --cmd, put a source file there, or write {bin}"
        ))?,
        _ => Err(format!("{shown} has several source files: give one as FILE, or keep only one"))?,
    }
}

/// Says how the file is run, so that a wrong guess shows at once.
fn compile(places: &Places, problem: &str, file: &Path) -> Result<Program> {
    let wanted = wanted(places, problem)?;
    let program = languages::prepare(places, file, &wanted)?;
    let parameters = count(wanted.depths.len(), "parameter");
    let how = match (program.form, wanted.form) {
        (Form::Function, _) => {
            "a function: solution is called, and its prints are not graded".into()
        }
        (Form::UserCode, _) => "User Code: init, enter, pullout and search are called".into(),
        (_, Form::Function) => {
            format!("a stdin program: no solution function of {parameters} fits")
        }
        _ => "a stdin program".into(),
    };
    warn(&format!("{} is judged as {how}", shown_path(file)));
    Ok(program)
}

fn wanted(places: &Places, problem: &str) -> Result<Wanted> {
    let (form, depths) = match problems::find(problem).map(|problem| problem.interface) {
        Some(Interface::Function(signature)) => {
            (Form::Function, signature.parameters.iter().map(|(_, kind)| kind.depth()).collect())
        }
        Some(Interface::UserCode) => (Form::UserCode, Vec::new()),
        _ => match cases::arity(&places.testdata().join(problem))? {
            Some(arity) => (Form::Function, vec![-1; arity]),
            None => (Form::Stdin, Vec::new()),
        },
    };
    Ok(Wanted { form, depths })
}
