//! JavaScript, on Node.

use super::{embedded, Job, Language, Need, Program};
use crate::data::signature::Signature;
use crate::process;

pub const LANGUAGE: Language = Language {
    name: "javascript",
    extensions: &["js"],
    tools: &[Need { program: "node", variable: "", version: &["--version"] }],
    // As `.js` they would be modules, below a package.json that says so.
    drivers: embedded!("host.cjs", "source.cjs", "function.cjs"),
    program,
    templates: embedded!("templates/parking.js", "templates/permutation.js"),
    function_template: Some(template),
    ..Language::PLAIN
};

fn program(job: &Job) -> Program {
    // Node's limit lies below the real one, so that an overflow is a RangeError and no segfault.
    let stack = format!("--stack-size={}", process::stack_bytes() / 1024 * 7 / 8);
    Program::hosted(job.tools[0].with(&[stack, job.driver("host.cjs")]), job.copy())
}

fn template(signature: Signature) -> String {
    let names = signature.list(|name, _| name.into());
    let blank = signature.result.spelt(["0", "[]", "[]", "[]"]);
    format!("function solution({names}) {{\n    var answer = {blank};\n    return answer;\n}}\n")
}
