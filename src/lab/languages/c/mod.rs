//! C, for stdin programs. It is compiled as C++ is.

use super::{cpp, Language, Need};

pub const LANGUAGE: Language = Language {
    name: "c",
    extensions: &["c"],
    tools: &[Need { program: "gcc", variable: "CC", version: &["--version"] }],
    flags: "CFLAGS",
    compile: |job| {
        // Newer compilers refuse what the sites' ones only warn of.
        let recipe = "-std=gnu11 {folder}/judged_file.c -lm -Wno-implicit-int -Wno-int-conversion \
            -Wno-implicit-function-declaration -Wno-incompatible-pointer-types -Wno-return-mismatch";
        cpp::compile(job, &recipe.split(' ').collect::<Vec<_>>()).map(|()| false)
    },
    program: |job| {
        let mut program = cpp::program(job);
        // Unoptimised, a plain `inline` function does not link.
        program.sanitizer_build.push("-fgnu89-inline".into());
        program
    },
    ..Language::PLAIN
};
