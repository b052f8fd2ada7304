//! C++, C and Rust, which compile to a binary.

use super::{tool, Job};
use crate::files::{self, Result};
use crate::judge::{Form, Program};

/// Where the arguments that compiled the file are kept, for the build with sanitizers.
const RECIPE: &str = "recipe";
const COMMON: &str = "-O2 -w -DONLINE_JUDGE";

/// The file is called if it compiles with the driver. If the driver is what fails, it is a program.
pub fn compile_cpp(job: &Job) -> Result<Form> {
    write_all_headers(job)?;
    // SWEA compiles C++14, and some code that it accepts is no C++17.
    let (mark, standards) = match job.wanted.form {
        Form::UserCode => ("pullout", ["14", "17"]),
        _ => ("solution", ["17", "2a"]),
    };
    let compile = |inputs: &str| {
        let with = |standard| compile(job, &format!("-std=gnu++{standard} -idirafter . {inputs}"));
        with(standards[0]).or_else(|errors| with(standards[1]).or(Err(errors)))
    };
    if job.wanted.form != Form::Stdin && job.source.contains(mark) {
        files::write(&job.folder.join("unit.cpp"), unit(job))?;
        let Err(errors) = compile("unit.cpp host.cpp") else { return Ok(job.wanted.form) };
        let errors = errors.to_string();
        if !errors.contains("judge_driver") || !job.source.contains("main") {
            let lines = errors.lines().filter(|line| !line.contains("from unit.cpp"));
            return Err(lines.collect::<Vec<_>>().join("\n").into());
        }
    }
    compile(job.copy).map(|()| Form::Stdin)
}

pub fn compile_c(job: &Job) -> Result<Form> {
    compile(job, &format!("-std=gnu11 {} -lm", job.copy)).map(|()| Form::Stdin)
}

pub fn compile_rust(job: &Job) -> Result<Form> {
    let arguments = "-O --edition 2021 --cfg ONLINE_JUDGE --cap-lints allow -o program";
    // A backtrace shows the crate's name, which would otherwise be the copy's.
    let arguments: Vec<_> =
        arguments.split(' ').chain(["--crate-name=solution", job.copy]).collect();
    tool::run(job.folder, &job.tools[0].with(&arguments)).map(|_| Form::Stdin)
}

pub fn program(job: &Job, form: Form) -> Program {
    let mut program = match form {
        Form::Stdin => Program::binary(job.path("program").as_ref()),
        _ => Program::hosted(vec![job.path("program"), job.wanted.word()], form),
    };
    if let Ok(recipe) = files::read_text(&job.folder.join(RECIPE)) {
        program.checked_build = command(job, &recipe, "-O0 -g -fsanitize=address,undefined");
    }
    program
}

fn command(job: &Job, recipe: &str, last: &str) -> Vec<String> {
    let flags = job.flags.iter().map(String::as_str);
    let arguments = COMMON.split(' ').chain(recipe.split(' ')).chain(flags).chain(last.split(' '));
    job.tools[0].with(&arguments.collect::<Vec<_>>())
}

fn compile(job: &Job, recipe: &str) -> Result<()> {
    files::write(&job.folder.join(RECIPE), recipe)?;
    tool::run(job.folder, &command(job, recipe, "-o program")).map(drop)
}

/// The driver, the user's code with its `main` renamed, and the few lines that join them.
fn unit(job: &Job) -> String {
    let list = |item: &dyn Fn(usize) -> String| {
        (0..job.wanted.depths.len()).map(item).collect::<Vec<_>>().join(", ")
    };
    let (before, call) = if job.wanted.form == Form::Function {
        // Among overloads, this picks the one with as many parameters as there are arguments.
        let pick = format!(
            "template <class R, {}>\n\
            auto judge_driver_pick(R (*f)({})) -> decltype(f) {{ return f; }}",
            list(&|place| format!("class A{place}")),
            list(&|place| format!("A{place}")),
        );
        let depths = list(&|place| job.wanted.depths[place].to_string());
        (pick, format!("call<{depths}>(judge_driver_pick(::solution))"))
    } else {
        // Through lambdas, as `search` may be overloaded by the standard library's.
        let calls = ["enter", "pullout", "search"]
            .map(|name| format!("[](Number a_, char* b_) {{ return ::{name}(a_, b_); }}"));
        let init = "[](Number a_, Number b_, Number c_) { ::init(a_, b_, c_); }";
        (String::new(), format!("interpret({init}, {})", calls.join(", ")))
    };
    format!(
        "#include \"{}.hpp\"\n{before}\n#define main judge_own_main\n#include \"{}\"\n\
        void judge_driver::play() {{ {call}; }}\n",
        job.wanted.form.word(),
        job.copy,
    )
}

/// `<bits/stdc++.h>` for the compilers that lack it, such as that of macOS.
fn write_all_headers(job: &Job) -> Result<()> {
    const HEADERS: &str =
        "algorithm array bitset cassert cctype cfloat chrono climits cmath complex \
        cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator \
        limits list map memory numeric queue random regex set sstream stack string tuple \
        unordered_map unordered_set utility vector";
    let text =
        HEADERS.split(' ').fold(String::new(), |text, name| text + "#include <" + name + ">\n");
    files::make_folder(&job.folder.join("bits"))?;
    files::write(&job.folder.join("bits/stdc++.h"), text)
}
