//! The examples of a stdin program.

use super::headings::{is_label, Section, EDGE_OF_BLOCK, LABELS};
use super::sections::Line;
use crate::support::Result;

#[derive(Clone, Default)]
pub struct Texts {
    pub input: String,
    pub output: String,
}

#[derive(Default)]
pub struct Found {
    pub whole: Vec<Texts>,
    /// Whether the site has cut another one short.
    pub has_cut: bool,
}

pub fn read(sections: &[(Section, Vec<Line>)]) -> Result<Found> {
    let mut found = Found::default();
    let mut input = None;
    let mut previous: &[Line] = &[];
    for (section, lines) in sections {
        let is_bare = matches!(section, Section::BareInput | Section::BareOutput);
        let lines_of = |lines| if is_bare { without_comments(lines) } else { block(lines) };
        match section {
            Section::Input | Section::BareInput if input.is_some() => {
                return Err("an example's input and output must come in turn".into())
            }
            Section::Input | Section::BareInput => input = Some(lines_of(lines)),
            Section::Output | Section::BareOutput => {
                let input = input.take().unwrap_or_else(|| without_comments(unheaded(previous)));
                if input.is_empty() && is_bare {
                    return Err("an example's input and output must come in turn".into());
                }
                let is_marked = lines.iter().any(|(_, line)| *line == EDGE_OF_BLOCK);
                let output = lines_of(lines);
                let output =
                    &output[..if is_marked { output.len() } else { length_without_note(&output) }];
                match is_bare && (is_cut(&input) || is_cut(output)) {
                    true => found.has_cut = true,
                    false => {
                        found.whole.push(Texts { input: joined(&input), output: joined(output) })
                    }
                }
            }
            _ => {}
        }
        previous = lines;
    }
    match input {
        Some(_) => Err("the last example has no output: copy the page down to its end".into()),
        None => Ok(found),
    }
}

/// The data at the end of a section, where the heading of an input was lost in the copy.
fn unheaded<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    &lines[lines.iter().rposition(|(_, line)| !line.is_ascii()).map_or(0, |last| last + 1)..]
}

/// An example's lines: its preformatted block if it has one, without the labels and the empty lines
/// before its data.
fn block<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let block = lines.split(|(_, line)| *line == EDGE_OF_BLOCK).nth(1).unwrap_or(lines);
    block.iter().map(|(_, line)| *line).skip_while(|line| is_label(line)).collect()
}

/// SWEA's block ends with its file's name, and has comments beside its data.
fn without_comments<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    let data = |line: &'a str| match line.split_once("//") {
        Some((data, comment))
            if !comment.is_ascii() || comment.starts_with(' ') && data.trim_end() != data =>
        {
            data
        }
        _ => line,
    };
    let lines = block(lines).into_iter().take_while(|line| !LABELS.contains(&line.trim()));
    lines
        .filter(|line| line.is_empty() || !data(line).trim().is_empty())
        .map(|line| data(line).trim_end())
        .collect()
}

/// Three dots may also be a row of a grid, and then stand among others of their kind.
fn is_cut(lines: &[&str]) -> bool {
    let is_grid =
        lines.iter().filter(|line| line.len() == 3 && line.contains(['.', '#', '*'])).count() > 2;
    let has_dots = |line: &&str| {
        line.split_whitespace().any(|word| word == "...") && !(is_grid && line.len() == 3)
    };
    lines.iter().any(|line| line.contains(['…', '⋯']) || has_dots(line))
}

/// A copied page does not mark where an output ends. A note after it is a Korean sentence, or has
/// characters that the output's first line lacks.
fn length_without_note(lines: &[&str]) -> usize {
    let is_sentence = |line: &str| line.starts_with('※') || line.trim_end().ends_with("다.");
    let Some(first) = lines.first().filter(|first| !is_sentence(first)) else { return lines.len() };
    let is_typeset =
        |line: &str| !line.is_ascii() || (line.starts_with('$') && line.contains('\\'));
    let is_note = |line: &&str| {
        is_sentence(line) || (is_typeset(line) && !is_typeset(first) && line.contains(' '))
    };
    lines.iter().position(is_note).unwrap_or(lines.len())
}

fn joined(lines: &[&str]) -> String {
    let end = lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
    lines[..end].iter().flat_map(|line| [line, "\n"]).collect()
}
