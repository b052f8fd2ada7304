//! A script as calls of SWEA's User Code, which is held to the lot's true answers.
//!
//! A driver gets the commands without their answers. It writes a line for each: nothing for init,
//! and else the answer as a script has it, but with whole plates.

use super::script::{visit, Command};
use crate::support::Result;

/// The script's calls, and their true answers. `scores` is the case's `.out`.
pub fn translate(script: &str, scores: &str) -> Result<(String, String)> {
    let mut calls = String::new();
    let mut answers = String::new();
    visit(script, scores, |Command { call, truth, .. }| {
        for (word, number) in call.iter().zip(1..) {
            let end = if number < call.len() { " " } else { "\n" };
            calls.extend([word.trim_start_matches('+'), end]);
        }
        answers.extend(truth.first().copied());
        for word in truth.iter().skip(1) {
            answers.extend([" ", word, if call[0] == "400" { call[2] } else { "" }]);
        }
        answers.push('\n');
    })?;
    Ok((calls, answers))
}

/// The script with the true answers in place of its own.
pub fn true_script(script: &str, scores: &str) -> Result<String> {
    let mut lines: Vec<_> = script.lines().map(String::from).collect();
    visit(script, scores, |Command { line, call, truth, .. }| {
        lines[line - 1] = [call, truth].concat().join(" ");
    })?;
    Ok(lines.join("\n") + "\n")
}

/// Where the script makes the call of this index.
pub fn location(script: &str, index: usize) -> String {
    let commands = script.lines().zip(1..).filter(|(text, _)| text.split_whitespace().count() > 2);
    let (case, line) = commands.take(index + 1).fold((0, 0), |(case, _), (text, line)| {
        (case + usize::from(text.trim_start().starts_with("100")), line)
    });
    format!("case {case}, line {line}")
}

/// A call as source code would make it.
pub fn show_call(call: &str) -> String {
    match call.split(' ').collect::<Vec<_>>()[..] {
        ["200", time, plate] => format!("enter({time}, {plate:?})"),
        ["300", time, plate] => format!("pullout({time}, {plate:?})"),
        [_, time, suffix] => format!("search({time}, {suffix:?})"),
        ref init => format!("init({})", init[1..].join(", ")),
    }
}

/// A driver's line in the words of the statement.
pub fn show_answer(call: &str, line: &str) -> String {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    match (&call[..3], first) {
        _ if first.starts_with('<') => {
            format!("{}, which is no result", line.trim_matches(['<', '>']))
        }
        ("200", "1") if rest.len() == 4 && !rest.contains(' ') => rest.into(),
        ("200", "1") => format!("locname {rest:?}"),
        ("200", "0") => "success 0 (no room)".into(),
        ("200", _) => format!("success {line}"),
        ("400", _) => format!("cnt {first} [{}]", rest.replace(' ', ", ")),
        _ => line.into(),
    }
}
