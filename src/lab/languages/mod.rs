//! From a user's source file to a program: the table of languages, and compiling once.
//!
//! The file is copied, as `judged_file.ENDING`, to a folder that also gets its language's drivers.
//! A *host* loads it there, and takes `WANTED [probe | rounds INPUT]`:
//!
//! - `WANTED` is `program`, `parking`, or `function` with each parameter's depth of arrays, -1 for
//!   any. A file that lacks what is wanted is a stdin program.
//! - With nothing more, the host runs the file once. What is called gets its requests from stdin,
//!   and its answers go to descriptor 3, where no print can reach. With `JUDGE_TRACE` set, each
//!   answer is flushed.
//! - `probe` prints which of the three forms the file has, and runs none of it.
//! - `rounds` runs the file on `INPUT` for each byte on stdin, with fresh globals, and marks the
//!   end of each round.

mod java;
mod native;
mod scripts;
mod tool;

use std::path::Path;

use self::tool::Tool;
use crate::cache::cached;
use crate::files::{self, Result};
use crate::judge::{Form, Program, Source, COPY};
use crate::places::Places;
use crate::terminal::progress;
use crate::text::shown_path;

pub struct Language {
    /// The first is that of the copy.
    endings: &'static [&'static str],
    /// Each program that it needs, with the variable that names another.
    tools: &'static [(&'static str, &'static str)],
    /// The variable that holds more flags for the compiler.
    flags: &'static str,
    drivers: &'static [(&'static str, &'static str)],
    /// Compiles or checks the copy, and tells its form.
    compile: fn(&Job) -> Result<Form>,
    program: fn(&Job, Form) -> Program,
}

/// Each file's name and text.
macro_rules! drivers {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("drivers/", $folder, "/", $name)))),*]
    };
}

pub static LANGUAGES: [Language; 6] = [
    Language {
        endings: &["py"],
        tools: &[("python3", "PYTHON")],
        flags: "",
        drivers: drivers!("python": "host.py", "function.py", "parking.py"),
        compile: |job| job.probe(scripts::python),
        program: scripts::python,
    },
    Language {
        endings: &["java"],
        tools: &[("javac", ""), ("java", "")],
        flags: "",
        drivers: drivers!("java": "Host.java", "Classes.java", "Function.java", "Parking.java"),
        compile: java::compile,
        program: java::program,
    },
    Language {
        endings: &["cpp", "cc", "cxx"],
        tools: &[("g++", "CXX")],
        flags: "CXXFLAGS",
        drivers: drivers!("cpp": "host.hpp", "host.cpp", "function.hpp", "parking.hpp"),
        compile: native::compile_cpp,
        program: native::program,
    },
    Language {
        endings: &["js"],
        tools: &[("node", "")],
        flags: "",
        drivers: drivers!("javascript": "host.js", "function.js"),
        compile: |job| job.probe(scripts::node),
        program: scripts::node,
    },
    Language {
        endings: &["c"],
        tools: &[("gcc", "CC")],
        flags: "CFLAGS",
        drivers: &[],
        compile: native::compile_c,
        program: native::program,
    },
    Language {
        endings: &["rs"],
        tools: &[("rustc", "")],
        flags: "",
        drivers: &[],
        compile: native::compile_rust,
        program: native::program,
    },
];

pub fn of(file: &Path) -> Option<&'static Language> {
    let ending = files::ending(file).to_lowercase();
    LANGUAGES.iter().find(|language| language.endings.contains(&&*ending))
}

/// What a file is called through, if it has it.
#[derive(Hash)]
pub struct Wanted {
    pub form: Form,
    /// For a function: how many arrays deep each parameter is, or -1 if that is not known.
    pub depths: Vec<i32>,
}

impl Wanted {
    fn word(&self) -> String {
        self.depths.iter().fold(self.form.word().into(), |word, depth| format!("{word} {depth}"))
    }
}

/// One file in its folder.
struct Job<'a> {
    folder: &'a Path,
    /// The name of the copy, and its text.
    copy: &'a str,
    source: &'a str,
    wanted: &'a Wanted,
    tools: &'a [Tool],
    flags: &'a [String],
}

impl Job<'_> {
    fn path(&self, name: &str) -> String {
        self.folder.join(name).to_string_lossy().into()
    }

    /// Asks the host which form the file has.
    fn probe(&self, program: fn(&Self, Form) -> Program) -> Result<Form> {
        let mut words = program(self, Form::Stdin).words;
        words.push("probe".into());
        let said = tool::run(self.folder, &words)?;
        Form::named(said.lines().last().unwrap_or_default())
    }
}

/// Compiles the file, unless that was done for the same text with the same tools.
pub fn prepare(places: &Places, file: &Path, wanted: &Wanted) -> Result<Program> {
    let name = shown_path(file);
    let language = of(file).ok_or_else(|| {
        let endings: Vec<_> =
            LANGUAGES.iter().flat_map(|language| language.endings).copied().collect();
        format!("{name} is none of .{}; judge it with --cmd COMMAND", endings.join(" ."))
    })?;
    let source = &files::read_text(file)?;
    if source.contains('\0') {
        return Err(format!("{name} is UTF-16, or no text at all; save it as UTF-8").into());
    }
    let tools = language.tools.iter().map(|(program, variable)| Tool::find(program, variable));
    let tools = &tools.collect::<Result<Vec<_>>>()?;
    let flags = &tool::words_of(language.flags);
    let copy = &format!("{COPY}.{}", language.endings[0]);
    let origin = Source { name: name.clone(), copy: copy.into() };

    let slot = (file.canonicalize()?, wanted, flags, tools);
    let folder = cached(places, slot, source, |folder| {
        progress(&format!("compiling {name}"));
        for (name, text) in language.drivers.iter().chain([&(&**copy, &**source)]) {
            files::write(&folder.join(name), text)?;
        }
        let job = Job { folder, copy, source, wanted, tools, flags };
        let form = (language.compile)(&job).map_err(|errors| {
            let errors = origin.restore(folder, &errors.to_string());
            let hint = if errors.contains("fffd") || errors.contains('\u{fffd}') {
                "\nThe file is not UTF-8, which matters outside comments."
            } else {
                ""
            };
            format!("{name} cannot be judged:\n{}{hint}", errors.trim_end())
        })?;
        files::write(&folder.join("form"), form.word())
    })?;
    let form = Form::named(&files::read_text(&folder.join("form"))?)?;
    let job = Job { folder: &folder, copy, source, wanted, tools, flags };
    Ok(Program { source: Some(origin), folder: folder.clone(), ..(language.program)(&job, form) })
}
