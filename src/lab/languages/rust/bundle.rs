//! A solver, its modules and the library as one file, for judges that take only one.
//!
//! It works line by line, and relies on habits of the library: its tests come last in a file, no
//! string of it holds a line like a comment, and its modules reach each other through `super`.

use std::path::Path;

use crate::support::places::places;
use crate::support::text::quoted;
use crate::support::{files, Result};

/// `main` is the file that holds the solver's `main`, and `flags` are those of `rustc`.
pub fn source(name: &str, main: &Path, flags: &[&str]) -> Result<String> {
    let command = format!("rustc {} {}", flags.join(" "), quoted(&format!("{name}.rs")));
    let own = inlined(main, &main.with_file_name(""))?;
    let solver = own.lines().fold(String::new(), |text, line| text + &from_crate(line) + "\n");
    let mut bundle = format!("// Compile with: {command}\n\n{solver}");
    if solver != own {
        let library = inlined(&places().root.join("src/lib.rs"), &places().root.join("src"))?;
        let code = library.lines().filter(|line| !line.trim_start().starts_with("//"));
        bundle += "\n// The library that reads and writes, without its comments.\n";
        bundle += "#[allow(dead_code, unused_imports)]\nmod judge {\n";
        bundle = code.filter(|line| !line.is_empty()).fold(bundle, |text, line| text + line + "\n");
        bundle += "}\n";
    }
    Ok(bundle)
}

/// The line with each path into the library, outside strings and comments, prefixed by `crate::`.
fn from_crate(line: &str) -> String {
    let mut text = line.to_string();
    for (offset, _) in line.rmatch_indices("judge::") {
        let before = &line[..offset];
        let is_part =
            before.ends_with(|c: char| c.is_alphanumeric() || c == '_') || before.ends_with("::");
        if !is_part && !before.contains("//") && before.matches('"').count() % 2 == 0 {
            text.insert_str(offset, "crate::");
        }
    }
    text
}

/// A file without its tests, followed by the modules that it declares, which lie in `folder`.
/// Their bodies are not indented, as that would change strings that span lines.
fn inlined(path: &Path, folder: &Path) -> Result<String> {
    let source = files::read_text(path)?.replace("\r\n", "\n");
    let source = source.trim_end();
    let source = match source.split_once("#[cfg(test)]\nmod tests {") {
        Some((code, tests)) if tests.find("\n}").is_some_and(|end| end + 2 == tests.len()) => code,
        _ => source,
    };
    let mut text = String::new();
    let mut modules = String::new();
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

#[cfg(test)]
mod tests {
    use super::{from_crate, inlined, Path};

    #[test]
    fn only_a_path_into_the_library_is_prefixed() {
        assert_eq!(from_crate("judge::run(judge::A)"), "crate::judge::run(crate::judge::A)");
        for line in ["my_judge::run()", "crate::judge::A", "// judge::A", r#"f("judge::A")"#] {
            assert_eq!(from_crate(line), line);
        }
    }

    #[test]
    fn modules_are_inlined_and_tests_left_out() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/parking");
        let text = inlined(&folder.join("main.rs"), &folder).unwrap();
        assert!(text.contains("\nmod bitset {\n") && text.contains("fn main()"));
        assert!(!text.contains("mod bitset;") && !text.contains("#[test]"));
    }
}
