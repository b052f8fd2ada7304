//! A solver and the library as one file, for judges that take only one.
//!
//! It works line by line, and relies on two habits of those sources: tests come last in a file,
//! and the library's modules reach each other through `super`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::files::Result;
use crate::options::Options;
use crate::places::Places;
use crate::solvers;
use crate::terminal::print;

const LAST_LINES: [&str; 2] = ["#[cfg(test)]", "// Not bundled from here on."];

pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[])?.at_most(1)?;
    print(&source(places, options.problem_name()?)?).map(|()| true)
}

pub fn source(places: &Places, problem: &str) -> Result<String> {
    let main = solvers::main_file(places, problem).ok_or(format!("no solver {problem:?}"))?;
    let solver = inlined(&main)?.replace("use judge::", "use crate::judge::");
    let library = module("judge", &places.root.join("src/lib.rs"))?;
    let allow = "#[allow(dead_code, unused_imports)] // No solver needs all of the library.";
    Ok(format!("// Compile with: rustc -O {problem}.rs\n\n{solver}\n{allow}{library}"))
}

/// A file without its tests, followed by the modules that it declares.
fn inlined(path: &Path) -> Result<String> {
    let source = fs::read_to_string(path).map_err(|error| format!("{path:?}: {error}"))?;
    let (mut text, mut modules) = (String::new(), String::new());
    for line in source.lines().take_while(|line| !LAST_LINES.contains(line)) {
        if let Some(name) = line.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
            modules += &module(name, &path.with_file_name(format!("{name}.rs")))?;
        } else if !(line.is_empty() && text.ends_with("\n\n")) {
            text = text + line + "\n";
        }
    }
    Ok(format!("{}\n{modules}", text.trim_end()))
}

/// The body is not indented, as that would change strings that span lines.
fn module(name: &str, path: &Path) -> Result<String> {
    Ok(format!("\nmod {name} {{\n{}}} // mod {name}\n", inlined(path)?))
}
