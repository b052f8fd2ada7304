//! The names of cases: which are allowed, which a pattern means, and their order.

use crate::support::Result;

/// Refuses a name that is hidden, or that is a path or a pattern.
pub fn plain(name: &str) -> Result<&str> {
    let is_odd = |c: char| c.is_control() || "/*".contains(c);
    match name.is_empty() || name.starts_with('.') || name.contains(is_odd) {
        true => Err(format!("a case needs a plain name, not {name:?}").into()),
        false => Ok(name),
    }
}

/// Whether `name` is `pattern`, in which `*` stands for any text.
pub fn fits(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|name| name.strip_suffix(end));
    let after = |text: &'_ str, part| text.find(part).map(|at| at + str::len(part));
    between.is_some_and(|text| {
        middle.split('*').try_fold(0, |at, part| Some(at + after(&text[at..], part)?)).is_some()
    })
}

/// The key that puts examples first and full-size cases last.
pub fn order(name: &str) -> (bool, bool, String) {
    (name.starts_with("full-"), !name.starts_with("example"), natural_order(name))
}

/// The key that puts `2` before `10`.
pub fn natural_order(name: &str) -> String {
    let mut key = String::new();
    let mut digits = String::new();
    for character in name.chars().chain(['\0']) {
        if character.is_ascii_digit() {
            digits.push(character);
        } else if digits.is_empty() {
            key.push(character);
        } else {
            key += &format!("{:0>40}{character}", std::mem::take(&mut digits));
        }
    }
    key
}

#[cfg(test)]
mod tests {
    use super::{fits, order};

    #[test]
    fn a_star_stands_for_any_text() {
        for pattern in ["*", "example-1", "ex*", "*1", "e*m*-*", "**1", "example-1*"] {
            assert!(fits(pattern, "example-1"), "{pattern}");
        }
        for pattern in ["", "example", "x*", "*e", "e*p*m*", "example*e-1", "example-?"] {
            assert!(!fits(pattern, "example-1"), "{pattern}");
        }
    }

    #[test]
    fn examples_come_first_and_numbers_count_as_numbers() {
        let names = ["example-2", "example-10", "2", "10", "a", "a-9b", "a-10", "z", "full-a"];
        assert!(names.windows(2).all(|pair| order(pair[0]) < order(pair[1])));
    }
}
