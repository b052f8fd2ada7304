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

#[cfg(test)]
mod tests {
    use super::result_classes;

    #[test]
    fn the_result_classes_go_where_the_code_expects_them() {
        for (code, file, start) in [
            ("Solution.RESULT_E enter()", "Solution.java", ""),
            ("package lot; Main.RESULT_E enter()", "Main.java", "package lot;"),
            ("package lot; import swea.Main; Main.RESULT_E enter()", "Main.java", "package swea;"),
        ] {
            let (name, text) = result_classes(code).unwrap();
            let class = format!("class {}", file.trim_end_matches(".java"));
            assert!(name == file && text.starts_with(start) && text.contains(&class), "{text}");
        }
        assert_eq!(result_classes("class RESULT_E {} Solution.RESULT_E enter()"), None);
    }
}
