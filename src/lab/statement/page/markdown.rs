//! The fences and the tables of a blog's Markdown. A plain page has neither, and stays as it is.

use super::headings::{heading, is_label, Section, EDGE_OF_BLOCK};

const FENCE: &str = "```";

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Prose,
    Table,
    Fenced,
    /// Below an example's heading, where a fence may still open.
    BeforeExample,
    /// One without fences. Nothing in it is markup.
    Example,
}

/// Each line keeps its number.
pub fn to_text(markdown: &str) -> String {
    let lines: Vec<_> = markdown.lines().collect();
    let mut text = String::new();
    let mut place = Place::Prose;
    for (index, &line) in lines.iter().enumerate() {
        let heads_a_table = lines.get(index + 1).is_some_and(|next| is_rule(next));
        let is_edge = line.starts_with(FENCE) && place != Place::Example;
        place = match (place, heading(line)) {
            (Place::Fenced, _) if is_edge => Place::Prose,
            (Place::Fenced, _) => place,
            _ if is_edge => Place::Fenced,
            (
                _,
                Some(Section::Input | Section::Output | Section::BareInput | Section::BareOutput),
            ) => Place::BeforeExample,
            (_, Some(_)) => Place::Prose,
            // A bare heading may also have the format below it.
            _ if place != Place::Table && line.trim_end().ends_with("다.") => Place::Prose,
            (Place::BeforeExample, _) if is_label(line) => place,
            (Place::BeforeExample | Place::Example, _) => Place::Example,
            _ if line.contains('|') && (place == Place::Table || heads_a_table) => Place::Table,
            _ => Place::Prose,
        };
        match place {
            _ if is_edge => text += EDGE_OF_BLOCK,
            Place::Table if is_rule(line) => {}
            Place::Table => text += &with_tabs(line),
            _ => text += line,
        }
        text.push('\n');
    }
    text
}

/// Whether it is the line below a table's header.
fn is_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c))
}

fn with_tabs(row: &str) -> String {
    let row = row.trim().trim_start_matches('|').trim_end_matches('|').replace("\\|", "\0");
    let cells = row.split('|').map(|cell| cell.trim().trim_matches('`').replace('\0', "|"));
    Vec::from_iter(cells).join("\t")
}

/// A line of prose without its marks for code and for bold text.
pub fn without_emphasis(line: &str) -> String {
    let line = line.replace('`', "");
    match line.matches("**").count() % 2 {
        0 => line.replace("**", ""),
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_dashes_between_bars_make_a_table() {
        assert_eq!(super::to_text("| a | b |\n|---|:--|\n| 1 | 2 |"), "a\tb\n\n1\t2\n");
        for prose in ["|a| < 9\n|b| < 9\n", "|a| < 9\n---\n", "|a| < 9\n| |\n", "|a|\n|i--|\n"] {
            assert_eq!(super::to_text(prose), prose);
        }
    }
}
