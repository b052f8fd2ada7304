//! A failed case in a few lines. The verdict is the script's; this only describes it.

use std::fs;
use std::path::Path;

use crate::shell::{shown_command, Outcome};
use crate::{Places, Result};

/// How many bytes of a token or a line are shown, and how many of them precede the difference.
const WIDTH: usize = 60;
const LEAD: usize = 20;
const STDERR_LINES: usize = 4;

/// Takes `STEM OUTCOME SECONDS`, then the script's arguments that rerun the case.
pub fn for_script(places: &Places, words: &[String]) -> Result<String> {
    let [stem, outcome, seconds, rerun @ ..] = words else { return Err("too few words".into()) };
    let rerun: Vec<_> = rerun.iter().map(String::as_str).collect();
    failure(places, stem.as_ref(), &Outcome::parse(outcome, seconds.parse()?)?, &rerun)
}

/// Explains the last run, which failed the case `stem.in`.
pub fn failure(places: &Places, stem: &Path, outcome: &Outcome, rerun: &[&str]) -> Result<String> {
    let read = |ending| fs::read(format!("{}.{ending}", stem.display()));
    let stderr = fs::read(places.scratch.join("stderr"))?;
    let mut lines = match (outcome.verdict.as_str(), outcome.status, read("err")) {
        ("TLE", ..) => vec![format!("still running after {} s", outcome.seconds)],
        ("OLE", ..) => vec!["reached the output limit".into()],
        ("RE", signal @ 129..=192, _) => vec![format!("killed by signal {}", signal - 128)],
        ("RE", status, _) => vec![format!("exit status {status}")],
        (_, 0, Ok(_)) => vec!["expected a refusal, status 1, got status 0".into()],
        (.., Ok(refusal)) => difference(&refusal, &stderr),
        _ => difference(&read("out")?, &fs::read(places.scratch.join("stdout"))?),
    };
    let complaints = trimmed_lines(&stderr).filter(|line| !line.is_empty()).take(STDERR_LINES);
    lines.extend(complaints.map(|line| format!("stderr: {}", excerpt(line, 0, 2 * WIDTH, ""))));
    lines.push(format!("rerun: {}", shown_command(&[&[places.script.as_str()], rerun].concat())));
    Ok(lines.iter().map(|line| format!("    {line}\n")).collect::<Vec<_>>().concat())
}

/// The first line and token that differ, and the two lines around that place.
fn difference(expected: &[u8], got: &[u8]) -> Vec<String> {
    let (mut expected, mut got) = (trimmed_lines(expected), trimmed_lines(got));
    let mut number = 0;
    let pair = loop {
        number += 1;
        match [expected.next(), got.next()] {
            [None, None] => return Vec::new(),
            [left, right] if left.unwrap_or_default() == right.unwrap_or_default() => {}
            pair => break pair,
        }
    };
    let [left, right] = pair.map(Option::unwrap_or_default);
    let common = left.iter().zip(right).take_while(|(left, right)| left == right).count();
    let tokens = [left, right].map(|line| {
        line.split(|&byte| byte == b' ').filter(|token| !token.is_empty()).collect::<Vec<_>>()
    });
    let token = tokens[0].iter().zip(&tokens[1]).take_while(|(left, right)| left == right).count();
    let describe = |side: usize| match (pair[side], tokens[side].get(token)) {
        (None, _) => "the end of the output".into(),
        (_, None) => "the end of the line".into(),
        (_, Some(token)) => excerpt(token, 0, WIDTH, "\""),
    };
    let mut lines = vec![if tokens[0] == tokens[1] {
        format!("line {number}: the spaces differ")
    } else {
        format!("line {number}, token {}: expected {}, got {}", token + 1, describe(0), describe(1))
    }];
    if left.contains(&b' ') || right.contains(&b' ') || common > WIDTH - LEAD {
        let start = common.saturating_sub(LEAD);
        lines.push(format!("expected {}", excerpt(left, start, WIDTH, "\"")));
        lines.push(format!("got      {}", excerpt(right, start, WIDTH, "\"")));
    }
    lines
}

/// The lines, without what the judge forgives.
fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    text.split_inclusive(|&byte| byte == b'\n').map(|line| {
        &line[..line.iter().rposition(|byte| !b" \t\r\n".contains(byte)).map_or(0, |last| last + 1)]
    })
}

/// Up to `width` bytes from `start` on, with invisible characters spelt out.
fn excerpt(text: &[u8], start: usize, width: usize, quote: &str) -> String {
    let end = text.len().min(start + width);
    let visible = |c: char| match c {
        '"' | '\'' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = String::from_utf8_lossy(&text[start..end]).chars().map(visible).collect();
    let dots = |cut| if cut { "..." } else { "" };
    format!("{}{quote}{shown}{quote}{}", dots(start > 0), dots(end < text.len()))
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn the_first_difference_is_named() {
        for (expected, got, first_line) in [
            ("1 2\n3 4\n", "\u{feff}1 2 \r\n3 5", r#"line 2, token 2: expected "4", got "5""#),
            ("1 2\n", "1\n2\n", r#"line 1, token 2: expected "2", got the end of the line"#),
            ("1\n2\n", "1\n", r#"line 2, token 1: expected "2", got the end of the output"#),
            ("1\n", "1\n\nx", r#"line 3, token 1: expected the end of the output, got "x""#),
            ("1\n", "1\0\u{a0}\x1b\n", r#"line 1, token 1: expected "1", got "1\0\u{a0}\u{1b}""#),
            ("1 2\n", "1  2\n", "line 1: the spaces differ"),
        ] {
            assert_eq!(difference(expected.as_bytes(), got.as_bytes())[0], first_line);
        }
    }
}
