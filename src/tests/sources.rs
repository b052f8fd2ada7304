//! Users' source files for the tests to judge, and the compilers that they need.

use std::fs;
use std::io::{self, Write};
use std::panic::Location;
use std::path::Path;

/// Whether a test that needs `program` can go on. If not, it says so, or under `CI=true` fails.
#[track_caller]
pub fn installed(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap();
    if std::env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
        return true;
    }
    assert!(std::env::var("CI").as_deref() != Ok("true"), "{program} is missing");
    // `eprintln!` would be captured.
    let _ = writeln!(io::stderr(), "skipped, as {program} is missing: {}", Location::caller());
    false
}

/// Whether files of this extension can be judged.
#[track_caller]
pub fn can_judge(extension: &str) -> bool {
    installed(match extension {
        "py" => "python3",
        "java" => "javac",
        "cpp" => "g++",
        "js" => "node",
        "c" => "gcc",
        _ => "rustc",
    })
}

/// Those of the extensions whose files can be judged.
#[track_caller]
pub fn extensions(wanted: &'static str) -> Vec<&'static str> {
    let mut extensions = Vec::new();
    for extension in wanted.split(' ') {
        extensions.extend(can_judge(extension).then_some(extension));
    }
    extensions
}

/// A right solution, from `solutions`.
pub fn solution(problem: &str, extension: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/solutions");
    fs::read_to_string(folder.join(format!("{problem}.{extension}"))).unwrap()
}

/// The source with its first `old` replaced.
#[track_caller]
pub fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "{old}");
    source.replacen(old, new, 1)
}

/// The number of the first line that holds `text`.
pub fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

/// How many seeds a property is tried with: few at a desk, and all under `CI=true`.
pub fn seeds(few: usize, all: usize) -> std::ops::RangeInclusive<usize> {
    1..=if std::env::var("CI").as_deref() == Ok("true") { all } else { few }
}
