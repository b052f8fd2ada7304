//! Python.

use super::{embedded, Language, Need, Program};
use crate::data::signature::Signature;

pub const LANGUAGE: Language = Language {
    name: "python",
    extensions: &["py"],
    comment: "#",
    tools: &[Need {
        program: "python3",
        variable: "PYTHON",
        version: &["-S", "-c", "import sys; print(sys.executable, sys.version, sep='\\n')"],
    }],
    drivers: embedded!("host.py", "draws.py", "function.py", "parking.py"),
    program: |job| {
        Program::hosted(job.tools[0].with(&["-X", "utf8", &job.driver("host.py")]), job.copy())
    },
    templates: embedded!("templates/parking.py", "templates/permutation.py"),
    function_template: Some(template),
    ..Language::PLAIN
};

fn template(signature: Signature) -> String {
    let names = signature.list(|name, _| name.into());
    let blank = signature.result.spelt(["0", "[]", "[]", "[]"]);
    format!("def solution({names}):\n    answer = {blank}\n    return answer\n")
}
