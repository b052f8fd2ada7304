//! From a user's source file to a program. A language is a folder, and a row of [`LANGUAGES`].
//!
//! A language's *host* loads the user's code, and its *drivers* call that code and report the
//! results. Comparing and wording stay in the lab. Every host reads these variables:
//!
//! - `JUDGE_FILE` is the copy of the user's file, or the folder of its classes.
//! - `JUDGE_OWN_PATH` is what that file takes for its own path, and `JUDGE_FOLDERS` lists the
//!   folders of its modules, one a line.
//! - `JUDGE_FORM` is `program`, `user-code`, or `function` with each parameter's depth of arrays,
//!   which is -1 if the problem has no signature. A driver reads its calls from stdin and answers
//!   on descriptor 3, where no print can reach.
//! - `JUDGE_STACK` is set where the system caps the stack below what is wanted. The user's code
//!   then runs in a thread whose stack has so many bytes.
//! - `JUDGE_WRAPPER`, in Python only, is the folder of a package that runs the program in the
//!   host's place. The host makes its `Wrapper(source, run)`, and calls that object's `play` for
//!   each round.
//! - `JUDGE_INTERACTIVE` is set under `run`. Nothing is then buffered or muted, and SIGINT shows
//!   where the code was.
//! - `JUDGE_MODE`, if it is set, is one of:
//!   - `probe`: answer `called` if the file has that form, and else `program`. The last line
//!     counts.
//!   - `rounds`: for each line on stdin, run the file with fresh globals, and then write
//!     `\0end of round\0`. The line is the input's path, with a tab before each argument. After a
//!     crash, the host either writes `\0failed` before that mark, or ends.
//!   - `trace`: flush every answer.
//!
//! The top level of a file that is called runs, as on the site. A statement is skipped only if it
//! reads stdin or a missing file, or exits, or if it has a variable of a skipped statement and
//! either fails or calls the solution. Any other failure is a crash, but a probe goes on after it.
//!
//! A host tells more in *notes*, which are lines of stderr after a NUL:
//!
//! - `skipped LINE WHY` for each skipped statement, and in a probe `failed LINE WHY` for a crash.
//! - `crashed` after an uncaught exception that is no failed assertion.
//! - `quit` when the user leaves the debugger.
//! - `remark TEXT` for what the user should know if the case fails.
//! - `spent SECONDS...` for each function of the User Code, every 0.1 s, once it has flushed.

mod c;
mod common;
mod cpp;
mod java;
mod javascript;
pub mod python;
pub mod rust;

use std::path::Path;

use self::common::build::Job;
pub use self::common::build::{build, build_helper};
pub use self::common::host::{Host, NO_INPUT};
pub use self::common::pair;
pub use self::common::program::Program;
pub use self::common::source::{code_lines, used_neighbours};
use self::common::tool::Need;
pub use self::cpp::build_with_sanitizers;
use crate::data::prototype::Prototype;
use crate::support::{files, Result};

pub static LANGUAGES: [Language; 6] = [
    python::LANGUAGE,
    java::LANGUAGE,
    cpp::LANGUAGE,
    javascript::LANGUAGE,
    c::LANGUAGE,
    rust::LANGUAGE,
];

/// Files that are compiled into the lab: each one's name and text.
pub type Files = &'static [(&'static str, &'static str)];

pub struct Language {
    pub name: &'static str,
    /// The first is that of the copy.
    pub extensions: &'static [&'static str],
    pub comment: &'static str,
    tools: &'static [Need],
    /// The variable that holds more flags for the compiler.
    flags: &'static str,
    drivers: Files,
    /// Reads a source that is not UTF-8, where the language lets it declare its encoding.
    decode: Option<fn(&Path) -> Result<String>>,
    /// Runs once for each toolchain, in the drivers' folder.
    compile_drivers: fn(&Job) -> Result<()>,
    /// Compiles or checks the copy, and returns whether it has the wanted form.
    compile: fn(&Job) -> Result<bool>,
    /// Makes a program fit for `run`.
    interactive: fn(Program) -> Program,
    /// Whether the compiler needs copies of the files beside it that a source names.
    takes_neighbours: bool,
    program: fn(&Job) -> Program,
    /// What SWEA refuses in a program that runs here.
    pub refused_by_swea: fn(&Program) -> Result<Vec<&'static str>>,
    /// The blank solutions of problems that have no signature, as `templates/PROBLEM.EXTENSION`,
    /// and that of any stdin problem, as `templates/stdin.EXTENSION`.
    pub templates: Files,
    pub function_template: Option<fn(&Prototype) -> String>,
}

impl Language {
    /// Whether its functions are called.
    pub fn has_host(&self) -> bool {
        !self.drivers.is_empty()
    }

    /// What a row leaves out: a compiled language with no drivers and no templates.
    const PLAIN: Self = Self {
        name: "",
        extensions: &[],
        comment: "//",
        tools: &[],
        flags: "",
        drivers: &[],
        decode: None,
        compile_drivers: |_| Ok(()),
        compile: |job| job.probe(),
        interactive: |program| program,
        takes_neighbours: false,
        program: |job| Program::binary(&job.folder.join("program")),
        refused_by_swea: |_| Ok(Vec::new()),
        templates: &[],
        function_template: None,
    };
}

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!($name))),*] };
}
pub(crate) use embedded;

pub fn of(file: &Path) -> Option<&'static Language> {
    let extension = files::extension(file).to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
}

/// The program as `run` runs it.
pub fn interactive(program: Program) -> Program {
    let language = program.sources.first().and_then(|main| of(&main.path));
    let mut program =
        (language.map_or(Language::PLAIN.interactive, |language| language.interactive))(program);
    // For a command too.
    program.variables.push(("PYTHONUNBUFFERED", "1".into()));
    Program { is_interactive: true, ..program }
}
