//! An input that is too large to show, in a few words.

use crate::support::text::{grouped, shortened};

/// How many characters of a value are shown.
const SHOWN: usize = 60;

/// The integers in a text, in order. One beyond 64 bits counts as the largest.
pub fn integers(text: &str) -> impl Iterator<Item = i64> + '_ {
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    let numerals = words.filter(|word| word.ends_with(|last: char| last.is_ascii_digit()));
    numerals.map(|word| word.parse().unwrap_or(i64::MAX))
}

/// A value in JSON, as in `1,000,000 numbers, all 7`.
pub fn of_value(json: &str) -> String {
    if json.chars().nth(SHOWN).is_none() {
        return json.into();
    }
    let inside = &json[1..json.len() - 1];
    if json.starts_with('"') {
        let length = grouped(inside.chars().count());
        return format!("a string of {length} characters: {}", shortened(json, SHOWN));
    }
    let first = items(inside).next().unwrap_or_default();
    let kind = match first.chars().next() {
        Some('[') => "array",
        Some('"') => "string",
        Some('t' | 'f') => "boolean",
        _ => "number",
    };
    let count = items(inside).count();
    if count == 1 {
        return format!("1 {kind}, which is {}", of_value(first));
    }
    let contents = match items(inside).all(|item| item == first) {
        true if first.len() > SHOWN => format!(", each {}", of_value(first)),
        true => format!(", all {first}"),
        false if json.contains(['"', '.']) => format!(": {}", shortened(json, SHOWN)),
        false => format!("{}: {}", spread(inside), shortened(json, SHOWN)),
    };
    format!("{} {kind}s{contents}", grouped(count))
}

/// The input of a stdin program.
pub fn of_text(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let start = format!("the first line is {}", shortened(first.trim_end(), SHOWN));
    let lines = match rest.lines().count() {
        0 => return start,
        1 => "1 line".into(),
        count => format!("{} lines", grouped(count)),
    };
    if rest.bytes().all(|byte| byte.is_ascii_digit() || b"- \r\n".contains(&byte)) {
        let numbers = grouped(integers(rest).count());
        return format!("{start}; then {lines} with {numbers} numbers{}", spread(rest));
    }
    format!("{start}; then {lines}: {}", shortened(rest.trim_end(), SHOWN).replace('\n', " / "))
}

/// The range of the integers in a text, and their order if they have one.
fn spread(text: &str) -> String {
    let (Some(least), Some(most)) = (integers(text).min(), integers(text).max()) else {
        return String::new();
    };
    let pairs = || integers(text).zip(integers(text).skip(1));
    if least == most {
        format!(", all {least}")
    } else if pairs().all(|(earlier, later)| earlier <= later) {
        format!(", rising from {least} to {most}")
    } else if pairs().all(|(earlier, later)| earlier >= later) {
        format!(", falling from {most} to {least}")
    } else {
        format!(", from {least} to {most}")
    }
}

/// The items of an array, whose brackets are left out.
fn items(inside: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let mut is_in_string = false;
    let mut is_escaped = false;
    inside.split(move |character| {
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_in_string = !is_in_string,
            '[' if !is_in_string => depth += 1,
            ']' if !is_in_string => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0 && !is_in_string
    })
}

#[cfg(test)]
mod tests {
    use super::{of_text, of_value};

    fn array(count: usize, item: impl Fn(usize) -> String) -> String {
        format!("[{}]", (0..count).map(item).collect::<Vec<_>>().join(","))
    }

    #[test]
    fn a_large_value_is_told_by_its_length_and_its_contents() {
        assert_eq!(of_value("[1,2]"), "[1,2]");
        let sevens = array(1000, |_| "7".into());
        assert_eq!(of_value(&sevens), "1,000 numbers, all 7");
        let grid = array(3, |_| sevens.clone());
        assert_eq!(of_value(&grid), "3 arrays, each 1,000 numbers, all 7");
        let falling = of_value(&array(100, |at| (50 - at as i32).to_string()));
        assert!(falling.starts_with("100 numbers, falling from 50 to -49: [50,49,"), "{falling}");
        assert_eq!(of_value(&array(40, |_| r#""a,\"[""#.into())), r#"40 strings, all "a,\"[""#);
        assert_eq!(of_value(&array(40, |_| "true".into())), "40 booleans, all true");
        assert_eq!(of_value(&format!("[{sevens}]")), "1 array, which is 1,000 numbers, all 7");
        let letters = of_value(&format!("{:?}", "가".repeat(1000)));
        assert!(letters.starts_with("a string of 1,000 characters: \"가가"), "{letters}");
    }

    #[test]
    fn a_large_text_is_told_by_its_first_line_and_the_rest() {
        let told = of_text("3\n1 9\n-4 2\n");
        assert_eq!(told, "the first line is 3; then 2 lines with 4 numbers, from -4 to 9");
        assert!(of_text("3\n1 1 5\n").ends_with("1 line with 3 numbers, rising from 1 to 5"));
        assert!(of_text("2\n4\n4\n").ends_with("2 numbers, all 4"));
    }
}
