//! Java. Any file is made to compile, whatever its name, and the host finds methods by reflection.

mod parking;

use super::common::scan::{code_only, names};
use super::common::tool::{self, Tool};
use super::{embedded, Job, Language, Need, Program};
use crate::data::form::Form;
use crate::data::prototype::{Declared, Prototype};
use crate::process::{check_interrupt, MEGABYTE};
use crate::support::cache::cached;
use crate::support::{files, Result};

pub const LANGUAGE: Language = Language {
    name: "java",
    extensions: &["java"],
    tools: &[
        Need { program: "javac", variable: "", version: &[] },
        Need { program: "java", variable: "", version: &["-version"] },
    ],
    drivers: embedded!("Host.java", "Classes.java", "Function.java", "Parking.java"),
    compile_drivers: |job| {
        javac(job, LANGUAGE.drivers.iter().map(|file| job.driver(file.0)).collect())
    },
    compile,
    takes_neighbours: true,
    program,
    refused_by_swea,
    templates: embedded!(
        "templates/parking.java",
        "templates/permutation.java",
        "templates/stdin.java"
    ),
    function_template: Some(template),
    ..Language::PLAIN
};

fn compile(job: &Job) -> Result<bool> {
    let mut paths = Vec::new();
    let mut code = String::new();
    for source in job.sources {
        let own = code_only(&source.text, "//");
        files::write(&job.folder.join(&source.copy), without_public_classes(&source.text, &own))?;
        paths.push(job.path(&source.copy));
        code += &own;
    }
    if let (Form::ParkingCalls, Some((name, text))) = (job.form, parking::result_classes(&code)) {
        files::make_folder(&job.folder.join("swea"))?;
        paths.push(job.path(&format!("swea/{name}")));
        files::write(&job.folder.join("swea").join(name), text)?;
    }
    javac(job, paths)?;
    job.probe()
}

fn javac(job: &Job, paths: Vec<String>) -> Result<()> {
    // Without `stringConcat=inline`, each class loader sets up `+` anew, which slows `stress`.
    let flags = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none \
        -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -nowarn \
        -XDstringConcat=inline -Xmaxerrs 8";
    let classes = job.path("classes");
    files::make_folder(classes.as_ref())?;
    let flags: Vec<_> = flags.split(' ').chain(["-cp", &classes, "-d", &classes]).collect();
    tool::run(&[in_utf8(&job.tools[0], &flags), paths].concat())
}

fn program(job: &Job) -> Program {
    // A small young generation keeps the peak near what the program holds, whatever the machine.
    // With no traps, the JIT never deoptimises, which costs seconds when a deep recursion returns.
    // With reserved pages, which Java 8 lacks, a stack overflow costs seconds and over a gigabyte.
    let flags = "-XX:+UseSerialGC -Xms64m -Xmn32m -XX:-UsePerfData \
        -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 \
        -XX:PerMethodTrapLimit=0 -XX:PerBytecodeTrapLimit=0 -XX:-OmitStackTraceInFastThrow \
        -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -DONLINE_JUDGE=true";
    let mut flags: Vec<_> = flags.split(' ').collect();
    let drivers = job.driver("classes");
    // Programmers calls a function on the JVM's own stack. That is 1 MB there, and 2 MB on arm64.
    let has_own_stack = matches!(job.form, Form::Function { .. }) && job.stack_limit.is_none();
    let stack = format!("-Xss{}", if has_own_stack { MEGABYTE } else { job.stack_bytes() });
    flags.push(&stack);
    let host = ["-cp", &drivers, "judgedriver.Host"];
    let words = |more: &[&str]| in_utf8(&job.tools[1], &[&flags, more, &host].concat());
    // Java can redirect `System.in` for a round, but not the descriptor below it.
    let reads_descriptor = job.sources.iter().any(|source| {
        ["FileDescriptor.in", "/dev/stdin", "/dev/fd/0"]
            .iter()
            .any(|name| source.text.contains(name))
    });
    // A run of a second or two does not repay the optimising compiler.
    let rounds = (!reads_descriptor).then(|| words(&["-XX:TieredStopAtLevel=1"]));
    Program { rounds, ..Program::hosted(words(&[]), job.path("classes")) }
}

fn refused_by_swea(program: &Program) -> Result<Vec<&'static str>> {
    let has_package = program
        .submitted()
        .any(|source| code_only(&source.text, "//").trim_start().starts_with("package "));
    let refused = [(has_package, "a `package` line"), (!is_java_8(program)?, "what Java 8 lacks")];
    Ok(refused.into_iter().filter(|(is_there, _)| *is_there).map(|(_, what)| what).collect())
}

/// Compiles the copies once more, for Java 8. Its own compiler does not know that flag.
fn is_java_8(program: &Program) -> Result<bool> {
    let javac = Tool::find(&LANGUAGE.tools[0])?;
    let folder = cached(&program.sources[0].path, "java 8", &program.folder, |folder| {
        let mut copies =
            [files::list(&program.folder)?, files::list(&program.folder.join("swea"))?].concat();
        copies.retain(|path| files::extension(path) == "java");
        let flags = ["--release", "8", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d"];
        let paths =
            [folder.into()].into_iter().chain(copies).map(|path| path.to_string_lossy().into());
        let errors = tool::run(&[in_utf8(&javac, &flags), paths.collect()].concat()).err();
        check_interrupt()?;
        files::write(
            &folder.join("errors"),
            errors.map(|errors| errors.to_string()).unwrap_or_default(),
        )
    })?;
    Ok(!files::read_text(&folder.join("errors"))?.contains(".java:"))
}

/// Under another locale, Java cannot open a file whose name is Korean, as that of a class may be.
fn in_utf8(tool: &Tool, arguments: &[&str]) -> Vec<String> {
    [vec!["env".into(), "LC_ALL=C.UTF-8".into()], tool.with(arguments)].concat()
}

/// A class that is not public may lie in a file of any name.
fn without_public_classes(source: &str, code: &str) -> String {
    let mut source = source.to_string();
    let names = names(code);
    for (index, &(offset, name)) in names.iter().enumerate().filter(|(_, name)| name.1 == "public")
    {
        let mut next = names[index + 1..].iter().map(|name| name.1);
        let kind = next.find(|word| !["final", "abstract", "strictfp", "sealed"].contains(word));
        if matches!(kind, Some("class" | "interface" | "enum" | "record")) {
            source.replace_range(offset..offset + name.len(), "      ");
        }
    }
    source
}

fn template(prototype: &Prototype) -> String {
    let spelt = |kind: Declared| kind.spelt(["int", "long", "double", "boolean", "String"], "T[]");
    let list = prototype.list(|name, kind| format!("{} {name}", spelt(kind)));
    let result = spelt(prototype.result);
    let blank = prototype.result.blank("{}", "false");
    format!(
        "class Solution {{\n    public {result} solution({list}) {{\n        \
        {result} answer = {blank};\n        return answer;\n    }}\n}}\n"
    )
}
