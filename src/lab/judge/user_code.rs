//! A parking script as calls of SWEA's User Code, which is held to the lot's true answers.
//!
//! A driver gets the commands without their answers. It writes a line for each: nothing for init,
//! and else the answer as a script has it, but with whole plates.

use crate::cases::Case;
use crate::files::{self, Result};
use crate::problems::parking::script::{visit, Command};
use crate::text::{shortened, visible};

fn each_command(case: &Case, visitor: impl FnMut(Command)) -> Result<()> {
    let scores = files::read_text(&case.answer())?;
    files::parse(&case.input, |script| visit(script, &scores, visitor))
}

/// The calls, and the lines that must come back.
pub fn pose(case: &Case) -> Result<(String, String)> {
    let (mut calls, mut answers) = (String::new(), String::new());
    each_command(case, |Command { call, truth, .. }| {
        for (word, place) in call.iter().zip(1..) {
            calls.extend([
                word.trim_start_matches('+'),
                if place < call.len() { " " } else { "\n" },
            ]);
        }
        answers.extend(truth.first().copied());
        for word in truth.iter().skip(1) {
            answers.extend([" ", word, if call[0] == "400" { call[2] } else { "" }]);
        }
        answers.push('\n');
    })?;
    Ok((calls, answers))
}

pub fn count_lines(answers: &[u8]) -> usize {
    answers.iter().filter(|&&byte| byte == b'\n').count()
}

/// Names the first wrong answer and, if `got` ends too soon, the call that never returned.
pub fn difference(case: &Case, expected: &[u8], got: &[u8]) -> Result<Vec<String>> {
    let returned = count_lines(got);
    let (expected, got) = (String::from_utf8_lossy(expected), String::from_utf8_lossy(got));
    let mut pairs = expected.lines().zip(got.lines().take(returned));
    let (mut lines, mut cases, mut made) = (Vec::new(), 0, 0);
    each_command(case, |Command { line, call, .. }| {
        cases += usize::from(call[0] == "100");
        let said = match pairs.next() {
            Some((right, theirs)) if right != theirs && lines.is_empty() => {
                Some(format!("expected {}, got {}", answer(call, right), answer(call, theirs)))
            }
            _ => (made == returned).then(|| "did not return".into()),
        };
        lines.extend(
            said.map(|said| format!("case {cases}, line {line}: {}: {said}", written(call))),
        );
        made += 1;
    })?;
    Ok(lines)
}

fn written(call: &[&str]) -> String {
    let name = match call[0] {
        "100" => return format!("init({})", call[1..].join(", ")),
        "200" => "enter",
        "300" => "pullout",
        _ => "search",
    };
    format!("{name}({}, {:?})", call[1], call[2])
}

fn answer(call: &[&str], line: &str) -> String {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let text = match (call[0], first) {
        _ if first.starts_with('<') => {
            format!("{}, which is no result", line.trim_matches(['<', '>']))
        }
        ("200", "1") if rest.len() == 4 && !rest.contains(' ') => rest.into(),
        ("200", "1") => format!("locname {rest:?}"),
        ("200", "0") => "success 0 (no room)".into(),
        ("200", _) => format!("success {line}"),
        ("400", _) => format!("cnt {first} [{}]", rest.replace(' ', ", ")),
        _ => line.into(),
    };
    visible(&shortened(&text, 200))
}
