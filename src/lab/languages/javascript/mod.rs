//! JavaScript, on Node.

use super::common::tool;
use super::{embedded, Job, Language, Need, Program};
use crate::data::prototype::Prototype;
use crate::process;

pub const LANGUAGE: Language = Language {
    name: "javascript",
    extensions: &["js"],
    tools: &[Need { program: "node", variable: "", version: &["--version"] }],
    // As `.js` they would be modules, below a package.json that says so.
    drivers: embedded!(
        "host.cjs",
        "protocol.cjs",
        "called.cjs",
        "file.cjs",
        "streams.cjs",
        "source.cjs",
        "function.cjs"
    ),
    program,
    interactive,
    templates: embedded!("templates/parking.js", "templates/permutation.js", "templates/stdin.js"),
    function_template: Some(template),
    ..Language::PLAIN
};

fn program(job: &Job) -> Program {
    let mut words = job.tools[0].with(&[job.driver("host.cjs")]);
    // Programmers calls a function on Node's own stack, of about 1 MB.
    if job.form.is_stdin() || job.stack_limit.is_some() {
        // Node's limit lies below the real one, so that an overflow is a RangeError and no
        // segfault.
        let bytes = job.stack_bytes().min(process::most_stack_bytes());
        words.insert(1, format!("--stack-size={}", bytes / 1024 * 7 / 8));
    }
    Program::hosted(words, job.copy())
}

fn interactive(mut program: Program) -> Program {
    let known = tool::run(&[program.words[0].clone(), "--trace-sigint".into(), "--version".into()]);
    program.words.splice(1..1, known.ok().map(|()| "--trace-sigint".into()));
    program
}

fn template(prototype: &Prototype) -> String {
    let names = prototype.list(|name, _| name.into());
    let blank = prototype.result.blank("[]", "false");
    format!("function solution({names}) {{\n    var answer = {blank};\n    return answer;\n}}\n")
}
