//! A page's text, cut at its headings.

use super::headings::{heading, Section};
use super::markup;

/// A line with its number in what was pasted.
pub type Line<'a> = (usize, &'a str);

/// The text with plain blanks and line ends, with composed Hangul, and without markup.
pub fn plain(text: &str) -> String {
    let text = composed(text).replace('\u{a0}', " ").replace(['\u{feff}', '\u{200b}'], "");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A copied page may quote HTML, but its headings are plain.
    let has_plain_heading = text.lines().any(|line| heading(line) == Some(Section::Table));
    if markup::is_html(&text) && !has_plain_heading {
        markup::html_to_text(&text)
    } else if markup::is_markdown(&text) {
        markup::markdown_to_text(&text)
    } else {
        text
    }
}

/// macOS stores Hangul as its letters (NFD). Unicode lays the syllables out by those.
fn composed(text: &str) -> String {
    let mut composed = String::with_capacity(text.len());
    for letter in text.chars() {
        let code = u32::from(letter);
        let syllable = match (composed.chars().next_back().map_or(0, u32::from), code) {
            (first @ 0x1100..=0x1112, 0x1161..=0x1175) => {
                0xac00 + ((first - 0x1100) * 21 + code - 0x1161) * 28
            }
            (open @ 0xac00..=0xd7a3, 0x11a8..=0x11c2) if (open - 0xac00) % 28 == 0 => {
                open + code - 0x11a7
            }
            _ => {
                composed.push(letter);
                continue;
            }
        };
        composed.pop();
        composed.extend(char::from_u32(syllable));
    }
    composed
}

/// Each section with its lines, up to the editor. What comes before any heading is description.
pub fn sections(text: &str) -> Vec<(Section, Vec<Line<'_>>)> {
    let mut sections = vec![(Section::Description, Vec::new())];
    let (mut has_input_format, mut has_output_format) = (false, false);
    for (number, line) in (1..).zip(text.lines()) {
        let last = sections.len() - 1;
        let section = match heading(line) {
            None => {
                sections[last].1.push((number, line));
                continue;
            }
            Some(Section::Editor)
                if sections.iter().any(|(section, _)| *section == Section::Table) =>
            {
                break
            }
            Some(Section::BareInput) if has_input_format => Section::BareInput,
            Some(Section::BareInput) => Section::InputFormat,
            Some(Section::BareOutput)
                if has_output_format || sections[last].0 == Section::BareInput =>
            {
                Section::BareOutput
            }
            Some(Section::BareOutput) => Section::OutputFormat,
            Some(section) => section,
        };
        has_input_format |= section == Section::InputFormat;
        has_output_format |= section == Section::OutputFormat;
        sections.push((section, Vec::new()));
    }
    sections
}
