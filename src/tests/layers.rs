//! The lab's folders use only those below them, its files import each other in no circle, and each
//! of its types has a name of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const LAYERS: [&str; 10] = [
    "commands",
    "assistant",
    "search",
    "judge",
    "problems",
    "statement",
    "languages",
    "process",
    "data",
    "support",
];

/// The code in a file or below a folder, without its tests.
fn rust_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| rust_text(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => {
            let text = fs::read_to_string(path).unwrap();
            text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn no_import_climbs() {
    let lab = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lab");
    assert_eq!(fs::read_dir(&lab).unwrap().count(), LAYERS.len() + 1);
    for (depth, layer) in LAYERS.iter().enumerate() {
        let text = rust_text(&lab.join(layer));
        for path in text.split("crate::").skip(1) {
            let path = path
                .strip_prefix('{')
                .map_or(path.split("::").next(), |list| list.split('}').next());
            let climbs =
                |name: &str| LAYERS[..depth].iter().any(|above| name.trim().starts_with(above));
            assert!(!path.unwrap().split(',').any(climbs), "{layer} uses {path:?}");
        }
    }
}

/// A Rust file's path as a module, and its text.
fn modules(path: &Path, name: &str, found: &mut BTreeMap<String, String>) {
    for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = entry.file_stem().unwrap().to_string_lossy();
        let own = if stem == "mod" { name.into() } else { format!("{name}::{stem}") };
        if entry.is_dir() {
            modules(&entry, &own, found);
        } else if entry.extension() == Some("rs".as_ref()) {
            found.insert(own, rust_text(&entry));
        }
    }
}

/// The modules that this one imports from. It is a part of those around it, so they do not count.
fn imports<'a>(module: &str, all: &'a BTreeMap<String, String>) -> Vec<&'a String> {
    let parent =
        |path: &str| path.rsplit_once("::").map_or(String::new(), |(parent, _)| parent.into());
    let lines = all[module].split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let paths = lines.flat_map(|line| {
        let line = line
            .replace("self::", &format!("{module}::"))
            .replace("super::", &(parent(module) + "::"));
        let (start, list) = line.split_once('{').unwrap_or((&line, ""));
        Vec::from_iter(list.split([',', '}']).map(|name| format!("{start}{}::", name.trim())))
    });
    let file_of = |path: String| all.keys().rfind(|file| path.starts_with(&format!("{file}::")));
    paths
        .filter_map(file_of)
        .filter(|file| !format!("{module}::").starts_with(&format!("{file}::")))
        .collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut all = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lab"), "crate", &mut all);
    let mut left: BTreeMap<_, _> =
        all.keys().map(|module| (module, imports(module, &all))).collect();
    assert!(left[&"crate::problems::drafting".to_string()]
        .iter()
        .any(|own| own.ends_with("::folders")));
    // A file that imports none of those left, or that none of them imports, is in no circle.
    while let Some(&free) = left.keys().find(|&&module| {
        !left[module].iter().any(|own| left.contains_key(own))
            || !left.values().flatten().any(|&own| own == module)
    }) {
        left.remove(free);
    }
    assert!(left.is_empty(), "in a circle: {:?}", left.keys());
}

#[test]
fn no_two_types_have_one_name() {
    let mut all = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lab"), "crate", &mut all);
    let mut homes = BTreeMap::new();
    for (module, text) in all.iter().filter(|(module, _)| !module.contains("::templates::")) {
        for line in text.lines().map(|line| line.trim_start_matches("pub ")) {
            let mut words = line.split(|c: char| !c.is_alphanumeric());
            if let (Some("struct" | "enum" | "type"), Some(name)) = (words.next(), words.next()) {
                assert_eq!(homes.insert(name, module), None, "{name} is in {module} too");
            }
        }
    }
    assert!(homes["Verdict"].ends_with("::judge"));
}
