//! C, for stdin programs. It is compiled as C++ is.

use super::{cpp, Language, Need};

pub const LANGUAGE: Language = Language {
    name: "c",
    extensions: &["c"],
    tools: &[Need { program: "gcc", variable: "CC", version: &["--version"] }],
    flags: "CFLAGS",
    compile: |job| {
        cpp::compile(job, &["-std=gnu11", "{folder}/judged_file.c", "-lm"]).map(|()| false)
    },
    program: cpp::program,
    ..Language::PLAIN
};
