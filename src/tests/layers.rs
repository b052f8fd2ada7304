//! The lab's folders use only those below them.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 9] = [
    "commands",
    "search",
    "judge",
    "problems",
    "statement",
    "languages",
    "process",
    "data",
    "support",
];

fn rust_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| rust_text(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => fs::read_to_string(path).unwrap(),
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
