//! A page's text, cut at its headings.

use super::headings::{heading, is_label, Section, EDGE_OF_BLOCK};
use super::{html, markdown};
use crate::support::text::with_plain_whitespace;

/// A line with its number in what was pasted.
pub type Line<'a> = (usize, &'a str);

/// The text with plain blanks and line ends, with composed Hangul, and without markup.
pub fn plain(text: &str) -> String {
    let text = with_plain_whitespace(&composed(text)).replace(EDGE_OF_BLOCK, " ");
    if html::is_html(&text) {
        html::to_text(&text)
    } else {
        markdown::to_text(&text)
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
    let (mut has_input_format, mut has_output_format, mut has_table) = (false, false, false);
    let mut is_in_block = false;
    for (number, line) in (1..).zip(text.lines()) {
        is_in_block ^= line == EDGE_OF_BLOCK;
        let last = sections.len() - 1;
        let (previous, lines) = &mut sections[last];
        let Some(section) = heading(line).filter(|_| !is_in_block) else {
            lines.push((number, line));
            continue;
        };
        let is_empty = lines.iter().all(|(_, line)| is_label(line));
        let section = match (*previous, section) {
            (_, Section::Editor) if has_table => break,
            // It heads all the examples, as `입력 예제` does on CodeTree.
            (Section::Input, Section::Number) if is_empty => {
                *previous = Section::Other;
                section
            }
            (Section::Number, Section::BareInput) if is_empty => Section::Input,
            (Section::Input, Section::BareOutput) => Section::Output,
            (Section::BareInput, Section::BareOutput) => section,
            (_, Section::BareInput) if !has_input_format => Section::InputFormat,
            (_, Section::BareOutput) if !has_output_format => Section::OutputFormat,
            _ => section,
        };
        has_input_format |= section == Section::InputFormat;
        has_output_format |= section == Section::OutputFormat;
        has_table |= section == Section::Table;
        sections.push((section, Vec::new()));
    }
    sections
}
