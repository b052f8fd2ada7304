//! `bundle`: a solver, its modules and the library as one file, for judges that take only one.
//!
//! It works line by line, and relies on habits of the library: its tests come last in a file, no
//! string of it holds a line like a comment, and its modules reach each other through `super`.

use std::ffi::OsString;
use std::path::Path;

use crate::files::{self, Result};
use crate::options::Options;
use crate::places::Places;
use crate::terminal::print;
use crate::text::quoted;
use crate::{problems, solvers};

const NOT_BUNDLED: &str = "// Not bundled from here on.";

pub fn run(places: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &[])?.at_most(1)?;
    print(&source(places, options.problem_name()?)?).map(|()| true)
}

/// Our solvers are written to compile in every edition. Cargo builds a user's in 2021.
pub fn flags(problem: &str) -> &'static [&'static str] {
    let is_ours = problems::find(problem).is_some_and(|problem| !problem.task.is_empty());
    if is_ours {
        &["-O"]
    } else {
        &["-O", "--edition", "2021"]
    }
}

pub fn source(places: &Places, problem: &str) -> Result<String> {
    let main = solvers::main_file(places, problem);
    let main = main.ok_or(format!("there is no {}", quoted(&format!("src/bin/{problem}.rs"))))?;
    let own = inlined(&main, &main.with_file_name(""))?;
    let solver = own.lines().fold(String::new(), |text, line| text + &from_crate(line) + "\n");
    let command =
        format!("rustc {} {}", flags(problem).join(" "), quoted(&format!("{problem}.rs")));
    let mut bundle = format!("// Compile with: {command}\n\n{solver}");
    if solver != own {
        let library = inlined(&places.root.join("src/lib.rs"), &places.root.join("src"))?;
        let code = library.lines().filter(|line| !line.trim_start().starts_with("//"));
        bundle += "\n// The library that reads and writes, without its comments.\n";
        bundle += "#[allow(dead_code, unused_imports)]\nmod judge {\n";
        bundle = code.filter(|line| !line.is_empty()).fold(bundle, |text, line| text + line + "\n");
        bundle += "}\n";
    }
    Ok(bundle)
}

/// The line with each path into the library, outside strings and comments, led from the crate.
fn from_crate(line: &str) -> String {
    let mut text = line.to_string();
    for (place, _) in line.rmatch_indices("judge::") {
        let before = &line[..place];
        let is_part =
            before.ends_with(|c: char| c.is_alphanumeric() || c == '_') || before.ends_with("::");
        if !is_part && !before.contains("//") && before.matches('"').count() % 2 == 0 {
            text.insert_str(place, "crate::");
        }
    }
    text
}

/// A file without its tests, followed by the modules that it declares, which lie in `folder`.
/// Their bodies are not indented, as that would change strings that span lines.
fn inlined(path: &Path, folder: &Path) -> Result<String> {
    let source = files::read_text(path)?.replace("\r\n", "\n");
    let source = source.split(NOT_BUNDLED).next().unwrap_or_default().trim_end();
    let source = match source.split_once("#[cfg(test)]\nmod tests {") {
        Some((code, tests)) if tests.find("\n}").is_some_and(|end| end + 2 == tests.len()) => code,
        _ => source,
    };
    let (mut text, mut modules) = (String::new(), String::new());
    for line in source.lines() {
        let declaration = line.split_once(';').map_or("", |(declaration, _)| declaration);
        let (visibility, name) = declaration.split_once("mod ").unwrap_or(("?", ""));
        let files = [format!("{name}.rs"), format!("{name}/mod.rs")].map(|file| folder.join(file));
        let is_module = visibility.is_empty() || visibility.starts_with("pub");
        match files.iter().find(|file| is_module && file.is_file()) {
            Some(file) => {
                let body = inlined(file, &folder.join(name))?;
                let module = format!("{declaration} {{\n{body}}} // mod {name}\n");
                // An attribute must stay with its module.
                match text.ends_with("]\n") {
                    true => text += &module,
                    false => modules = modules + "\n" + &module,
                }
            }
            None => text = text + line + "\n",
        }
    }
    Ok(format!("{}\n{modules}", text.trim_end()))
}
