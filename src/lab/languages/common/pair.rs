//! The two files of a SWEA Pro problem: the main, and the User Code that it calls.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::scan::{code_only, names};
use crate::support::files;

const NAMES: [[&str; 2]; 4] = [
    ["Solution.java", "UserSolution.java"],
    ["main.cpp", "solution.cpp"],
    ["main.cpp", "user.cpp"],
    ["main.py", "solution.py"],
];

/// The main and the User Code, if `file` is one of them. Names alone do not make a pair, as two
/// separate solutions may have them too.
pub fn of(file: &Path) -> Option<[PathBuf; 2]> {
    let pairs = NAMES.into_iter().filter(|pair| pair.contains(&&*files::name(file)));
    pairs.map(|pair| pair.map(|name| file.with_file_name(name))).find(|[main, user]| {
        let (Ok(text), Ok(user_text)) = (files::read_text(main), files::read_text(user)) else {
            return false;
        };
        let code = code_only(&text, if files::extension(main) == "py" { "#" } else { "//" });
        let words = names(&code);
        let stem = files::stem(user);
        let follows = |word: &str| words.windows(2).any(|w| w[0].1 == word && w[1].1 == stem);
        match files::extension(main) {
            "py" => follows("from") || follows("import"),
            "java" => follows("new") && !follows("class"),
            _ => {
                let defined = functions(&code_only(&user_text, "//"), '{');
                let missing = &functions(&code, ';') - &functions(&code, '{');
                let is_included = text.lines().any(|line| includes(line, user));
                !defined.contains("main") && (is_included || !missing.is_disjoint(&defined))
            }
        }
    })
}

/// Whether SWEA's main scores the file: it is half of a pair, or has that main pasted into it.
pub fn is_scored(file: &Path) -> bool {
    let comment = if files::extension(file) == "py" { "#" } else { "//" };
    let text = files::read_text(file).unwrap_or_default();
    let code = code_only(&text, comment);
    let words = names(&code);
    let has = |wanted| words.iter().any(|name| name.1 == wanted);
    let prints_a_score = |line: &str| {
        (line.contains("print") || line.contains("cout"))
            && (line.contains("\"#") || line.contains("'#"))
    };
    of(file).is_some() || has("CMD_INIT") || (has("MARK") && text.lines().any(prints_a_score))
}

/// Whether the line of C or C++ includes a file of this name.
pub fn includes(line: &str, file: &Path) -> bool {
    let included = line.trim_start().strip_prefix("#include").and_then(|l| l.split('"').nth(1));
    included.is_some_and(|path| files::name(path.as_ref()) == files::name(file))
}

/// The names of the C++ functions whose parameters are followed by `next`, outside all braces.
fn functions(code: &str, next: char) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut depth = 0;
    for part in code.split_inclusive(['{', '}', ';']) {
        let head =
            part.strip_suffix(next).filter(|head| depth == 0 && head.trim_end().ends_with(')'));
        let start = head.and_then(|head| head.rsplit_once('('));
        found.extend(start.and_then(|(start, _)| Some(names(start).last()?.1.to_string())));
        depth += i32::from(part.ends_with('{')) - i32::from(part.ends_with('}'));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::functions;

    #[test]
    fn a_function_is_declared_or_defined_only_outside_braces() {
        let code = "extern void init(int n);\nint run() { if (1) { go(); } return add(1); }\n\
            struct Car { int fee() { return 1; } };\nint add(int a);";
        assert_eq!(Vec::from_iter(functions(code, ';')), ["add", "init"]);
        assert_eq!(Vec::from_iter(functions(code, '{')), ["run"]);
    }
}
