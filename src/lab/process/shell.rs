//! A `--cmd`: how it is started, and how to tell that it never was.

use std::process::Command;

use super::{Exit, Run};
use crate::support::{files, Result};

/// The words that run `command`. A plain program replaces the shell, which would otherwise turn a
/// signal into an exit status.
pub fn words(command: &str) -> Result<Vec<String>> {
    let ask = |arguments: &[&str]| {
        files::attempt("run", "sh".as_ref(), Command::new("sh").args(arguments).output())
    };
    let parsed = ask(&["-n", "-c", command])?;
    if !parsed.status.success() {
        return Err(cannot_start(String::from_utf8_lossy(&parsed.stderr).trim_end()).into());
    }
    // A builtin, a keyword or an assignment has no path.
    let is_program = |command| -> Result<bool> {
        Ok(ask(&["-c", &format!("set -- {command}; command -v \"$1\"")])?.stdout.contains(&b'/'))
    };
    let first = command.split_whitespace().next().unwrap_or_default();
    let is_plain = !command.contains(|c| ";&|<>()`#\n".contains(c)) && !first.contains('=');
    let exec = if is_plain && is_program(command)? { "exec " } else { "" };
    Ok(vec!["sh".into(), "-c".into(), format!("{exec}{command}")])
}

/// Refuses a run in which a shell or an interpreter found no program by a word of the command.
pub fn check_started(command: &str, run: &Run) -> Result<()> {
    const MISSING: [&str; 8] = [
        "not found",
        "no such file",
        "permission denied",
        "cannot open",
        "cannot execute",
        "cannot find module",
        "could not find or load main class",
        "unable to access jarfile",
    ];
    if !run.output.is_empty() || !matches!(run.exit, Exit::Status(1 | 2 | 126 | 127)) {
        return Ok(());
    }
    let given = names(command);
    let stderr_text = run.stderr.text();
    let complaint = stderr_text.lines().take(8).find(|line| {
        let said = names(line);
        let lower = line.to_lowercase();
        // A program that has started and then misses a file of its own has crashed.
        MISSING.iter().any(|phrase| lower.contains(phrase))
            && !line.contains("FileNotFound")
            && given.iter().any(|name| said.contains(name))
    });
    complaint.map_or(Ok(()), |line| Err(cannot_start(line).into()))
}

fn names(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"._-+".contains(c));
    words.filter(|word| word.contains(char::is_alphabetic)).collect()
}

fn cannot_start(cause: &str) -> String {
    format!("the command cannot be started: {cause}")
}
