//! Quoting, escaping and shortening users' text for messages.

use std::path::Path;

/// The text with its control characters escaped, tabs apart.
pub fn visible(text: &str) -> String {
    let show = |c: char| match c.is_control() && c != '\t' {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    text.chars().map(show).collect()
}

/// Whether a terminal shows the character as a plain blank, or not at all.
pub fn is_hidden(character: char) -> bool {
    let has_no_width = matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    has_no_width || (character.is_whitespace() && !character.is_ascii())
}

/// Like [`visible`], for an input or an answer, in which a hidden character matters too.
pub fn revealed(text: &str) -> String {
    let show = |c: char| if is_hidden(c) { c.escape_unicode().to_string() } else { c.to_string() };
    visible(text).chars().map(show).collect()
}

/// The text's start and end, if the whole is longer than `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return text.into();
    }
    let start: String = text.chars().take(most / 2).collect();
    let end: String = text.chars().skip(length - most / 2).collect();
    format!("{start} [...] {end}")
}

/// The text with `separator` between its lines.
pub fn one_line(text: &str, separator: &str) -> String {
    text.trim_end().replace('\n', separator)
}

pub fn indented(lines: &[String]) -> String {
    lines.iter().fold(String::new(), |text, line| text + "    " + line + "\n")
}

/// A word as a shell would need it.
pub fn quoted(word: &str) -> String {
    if word.contains(char::is_control) {
        format!("$'{}'", word.as_bytes().escape_ascii())
    } else if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c)) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The path from the user's directory, where it lies below that, and quoted if need be.
pub fn shown_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let below = path.strip_prefix(here).or(path.strip_prefix(".")).ok();
    quoted(&below.filter(|below| below.file_name().is_some()).unwrap_or(path).to_string_lossy())
}

/// `1 round`, `2 rounds`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1,000,000`.
pub fn grouped(number: usize) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A text that was copied from a browser, with plain blanks and line ends and no invisible marks.
pub fn with_plain_whitespace(text: &str) -> String {
    let text = text.replace('\u{a0}', " ").replace(['\u{feff}', '\u{200b}'], "");
    text.replace("\r\n", "\n").replace('\r', "\n")
}
