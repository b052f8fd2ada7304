//! SWEA's result classes, for parking's User Code that comes without its main.

use crate::languages::common::scan::names;

/// The file and the text of SWEA's result classes, in the class that the code expects them in,
/// unless it has its own.
pub fn result_classes(code: &str) -> Option<(String, String)> {
    let names: Vec<_> = names(code).into_iter().map(|name| name.1).collect();
    let after =
        |keyword| names.windows(2).filter(move |pair| pair[0] == keyword).map(|pair| pair[1]);
    if after("class").any(|name| name == "RESULT_E") {
        return None;
    }
    let holder = names.iter().find_map(|name| name.strip_suffix(".RESULT_E"))?;
    let imported = after("import").find(|name| name.ends_with(&format!(".{holder}")));
    let (package, class) = match imported.unwrap_or(holder).rsplit_once('.') {
        Some((package, class)) => (Some(package), class),
        None => (after("package").next(), holder),
    };
    let package = package.map(|package| format!("package {package};")).unwrap_or_default();
    let text = include_str!("Solution.java").replace("Solution", class);
    Some((format!("{class}.java"), package + &text))
}
