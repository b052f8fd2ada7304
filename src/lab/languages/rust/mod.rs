//! Rust: a user's stdin program, and the solvers of `src/bin`.

mod bundle;
pub mod solver;

use super::common::tool;
use super::{embedded, Job, Language, Need};
use crate::data::prototype::{Declared, Prototype, Scalar};
use crate::support::Result;

pub const LANGUAGE: Language = Language {
    name: "rust",
    extensions: &["rs"],
    tools: &[Need { program: "rustc", variable: "", version: &["--version"] }],
    compile,
    takes_neighbours: true,
    templates: embedded!("templates/parking.rs", "templates/permutation.rs", "templates/stdin.rs"),
    function_template: Some(template),
    ..Language::PLAIN
};

fn compile(job: &Job) -> Result<bool> {
    // A backtrace shows the crate's name, which would otherwise be the copy's.
    let flags = "-O --edition 2021 --cfg ONLINE_JUDGE --cap-lints allow --crate-name=solution -o";
    let paths = [job.path("program"), job.copy()];
    let flags: Vec<_> = flags.split(' ').map(String::from).chain(paths).collect();
    tool::run(&job.tools[0].with(&flags)).map(|()| false)
}

/// A program that reads one of our formats, as no site calls a function in Rust.
fn template(prototype: &Prototype) -> String {
    let spelt = |kind: Declared| match kind.depth {
        0 => "usize".into(),
        _ => kind.spelt(["i64", "i64", "f64", "bool", "String"], "Vec<T>"),
    };
    let list = prototype.list(|name, kind| format!("{name}: {}", spelt(kind)));
    let names = prototype.list(|name, _| name.into());
    let result = spelt(prototype.result);
    let blank = prototype.result.blank("Vec::new()", "false");
    let mut reading = String::new();
    for (index, (name, kind)) in prototype.parameters.iter().enumerate() {
        let element = if kind.scalar == Scalar::Text { "String::from" } else { "numbers" };
        let lines = format!("lines.by_ref().take(lengths[{index}] as usize)");
        reading += &format!("    let {name} = {lines}.map({element}).collect();\n");
    }
    let joined = r#"answer.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")"#;
    let output = match prototype.result {
        Declared { depth: 0, .. } => "answer",
        Declared { scalar: Scalar::Text, .. } => r#"answer.join("\n")"#,
        _ => joined,
    };
    format!(
        r#"#![allow(unused_variables)]

fn solution({list}) -> {result} {{
    {blank}
}}

fn numbers(line: &str) -> Vec<i64> {{
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}}

fn main() {{
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines = input.lines().map(str::trim).filter(|line| !line.is_empty());
    let lengths = numbers(lines.next().unwrap());
{reading}    let answer = solution({names});
    println!("{{}}", {output});
}}
"#
    )
}
