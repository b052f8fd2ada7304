//! Python.

use std::path::Path;

use super::common::tool::{self, Tool};
use super::{embedded, Language, Need, Program};
use crate::data::form::Form;
use crate::data::prototype::Prototype;
use crate::process::{Exit, Run};
use crate::support::Result;

const VERSION: &str = r"import sys
if sys.version_info < (3, 8): sys.exit('Python 3.8 or later is needed')
print(sys.executable + '\n' + sys.version)";
/// Programmers has these installed.
const SITES_PACKAGES: [&str; 3] = ["numpy", "pandas", "scipy"];

pub const LANGUAGE: Language = Language {
    name: "python",
    extensions: &["py"],
    comment: "#",
    tools: &[Need { program: "python3", variable: "PYTHON", version: &["-S", "-c", VERSION] }],
    decode: Some(decode),
    drivers: embedded!(
        "host.py",
        "protocol.py",
        "called.py",
        "program.py",
        "function.py",
        "parking.py"
    ),
    compile: |job| match job.form {
        // Only the syntax is checked. That needs no installed package, and finding those takes
        // time.
        Form::Stdin => job.with_tools(&[job.tools[0].with_option("-S")]).probe(),
        _ => job.probe(),
    },
    program: |job| {
        let words = job.tools[0].with(&["-X", "utf8", &job.driver("host.py")]);
        let mut program = Program::hosted(words, job.copy());
        // A call through `lru_cache` takes about 1 KB of stack, and marbles goes a million deep.
        // In Python 3.14 that needs even more than this.
        let thread_stack = job.stack_limit.map_or(1 << 30, |_| job.stack_bytes());
        program.variables.push(("JUDGE_THREAD_STACK", thread_stack.to_string()));
        program
    },
    refused_by_swea,
    templates: embedded!("templates/parking.py", "templates/permutation.py", "templates/stdin.py"),
    function_template: Some(template),
    ..Language::PLAIN
};

fn decode(path: &Path) -> Result<String> {
    run_script(include_str!("decode.py"), &[&path.to_string_lossy()])
}

/// What a script of the lab's own prints.
pub fn run_script(script: &str, arguments: &[&str]) -> Result<String> {
    let arguments = [&["-I", "-X", "utf8", "-c", script], arguments].concat();
    tool::stdout(&Tool::find(&LANGUAGE.tools[0])?.with(&arguments))
}

/// Refuses a run that failed for want of a package which the site has.
pub fn check_packages(run: &Run) -> Result<()> {
    if run.exit == Exit::Status(0) {
        return Ok(());
    }
    let stderr = run.stderr.text();
    let is_missing =
        |name: &&str| stderr.trim_end().ends_with(&format!("No module named '{name}'"));
    match SITES_PACKAGES.into_iter().find(is_missing) {
        Some(name) => Err(format!("the site has {name}, but this Python lacks it: install it"))?,
        None => Ok(()),
    }
}

fn refused_by_swea(program: &Program) -> Result<Vec<&'static str>> {
    let imports_sys = |line: &str| {
        let mut words = line.split([' ', ',', ';']).filter(|word| !word.is_empty());
        matches!(words.next(), Some("import" | "from")) && words.any(|word| word == "sys")
    };
    let has_import = program.submitted().any(|source| source.text.lines().any(imports_sys));
    Ok(Vec::from_iter(has_import.then_some("`import sys`")))
}

fn template(prototype: &Prototype) -> String {
    let names = prototype.list(|name, _| name.into());
    let blank = prototype.result.blank("[]", "False");
    format!("def solution({names}):\n    answer = {blank}\n    return answer\n")
}
