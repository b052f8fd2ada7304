//! `template`: a blank solution, as its site would give it.

use std::ffi::OsString;

use crate::files::Result;
use crate::options::Options;
use crate::places::Places;
use crate::problems::signature::{Signature, Type};
use crate::terminal::print;

const LANGUAGES: [&str; 5] = ["python", "java", "cpp", "javascript", "rust"];

/// A problem's files, in the order of `LANGUAGES`.
macro_rules! written {
    ($problem:literal) => {
        written!($problem, "py", "java", "cpp", "js", "rs")
    };
    ($problem:literal, $($ending:literal),*) => {
        [$(include_str!(concat!("../languages/templates/", $problem, ".", $ending))),*]
    };
}

pub fn run(_: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[])?.at_most(2)?;
    let problem = options.problem()?;
    let named = options.names.get(1).map(|name| name.to_lowercase());
    let language = LANGUAGES.iter().position(|&language| Some(language) == named.as_deref());
    let language = language.ok_or(format!("name a language: {}", LANGUAGES.join(" ")))?;
    let code = match (problem.signature(), problem.name) {
        (Some(signature), _) => [python, java, cpp, javascript, rust][language](signature),
        (_, "parking") => written!("parking")[language].into(),
        (_, "permutation") => written!("permutation")[language].into(),
        _ => return Err(format!("{} has no signature, and so no template", problem.name).into()),
    };
    let mark = if LANGUAGES[language] == "python" { "# " } else { "// " };
    let comment = problem.task.lines().fold(String::new(), |text, line| text + mark + line + "\n");
    print(&format!("{comment}\n{code}")).map(|()| true)
}

/// One of a language's four spellings: an integer, integers, strings, and rows of integers.
fn spelt(kind: Type, spellings: [&'static str; 4]) -> &'static str {
    spellings[kind as usize]
}

fn parameters(signature: Signature, write: impl Fn(&str, Type) -> String) -> String {
    let each = signature.parameters.iter().map(|&(name, kind)| write(name, kind));
    each.collect::<Vec<_>>().join(", ")
}

fn python(signature: Signature) -> String {
    let names = parameters(signature, |name, _| name.into());
    let blank = spelt(signature.result, ["0", "[]", "[]", "[]"]);
    format!("def solution({names}):\n    answer = {blank}\n    return answer\n")
}

fn javascript(signature: Signature) -> String {
    let names = parameters(signature, |name, _| name.into());
    let blank = spelt(signature.result, ["0", "[]", "[]", "[]"]);
    format!("function solution({names}) {{\n    var answer = {blank};\n    return answer;\n}}\n")
}

fn java(signature: Signature) -> String {
    let types = ["int", "int[]", "String[]", "int[][]"];
    let list = parameters(signature, |name, kind| format!("{} {name}", spelt(kind, types)));
    let result = spelt(signature.result, types);
    let blank = spelt(signature.result, ["0", "{}", "{}", "{}"]);
    format!(
        "class Solution {{\n    public {result} solution({list}) {{\n        \
        {result} answer = {blank};\n        return answer;\n    }}\n}}\n"
    )
}

fn cpp(signature: Signature) -> String {
    let types = ["int", "vector<int>", "vector<string>", "vector<vector<int>>"];
    let list = parameters(signature, |name, kind| format!("{} {name}", spelt(kind, types)));
    let result = spelt(signature.result, types);
    let blank = spelt(signature.result, [" = 0", "", "", ""]);
    format!(
        "#include <string>\n#include <vector>\n\nusing namespace std;\n\n\
        {result} solution({list}) {{\n    {result} answer{blank};\n    return answer;\n}}\n"
    )
}

/// A program, as no site calls a function in Rust.
fn rust(signature: Signature) -> String {
    let types = ["usize", "Vec<i64>", "Vec<String>", "Vec<Vec<i64>>"];
    let list = parameters(signature, |name, kind| format!("{name}: {}", spelt(kind, types)));
    let names = parameters(signature, |name, _| name.into());
    let result = spelt(signature.result, types);
    let blank = spelt(signature.result, ["0", "Vec::new()", "Vec::new()", "Vec::new()"]);
    let mut reading = String::new();
    for (place, &(name, kind)) in signature.parameters.iter().enumerate() {
        let element = if kind == Type::Rows { "numbers" } else { "String::from" };
        let lines = format!("lines.by_ref().take(lengths[{place}] as usize)");
        reading += &format!("    let {name} = {lines}.map({element}).collect();\n");
    }
    let joined = r#"answer.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")"#;
    let output = spelt(signature.result, ["answer", joined, r#"answer.join("\n")"#, "answer"]);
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
