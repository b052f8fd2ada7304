//! A program's stderr, of which the start and the end are kept.

use crate::support::text::{shortened, visible};

/// Bytes kept at each end. A Java stack trace, whose cause comes first, has up to 1,024 frames.
const KEPT: usize = 256 * 1024;
const FIRST_LINES: usize = 5;
const LAST_LINES: usize = 15;
const FRAMES: usize = 4;
const WIDTH: usize = 240;
/// How a host's notes start: see `languages`.
const SKIPPED: &str = "skipped ";
const FAILED: &str = "failed ";
const SPENT: &str = "spent ";
const CRASHED: &str = "crashed";
const REMARK: &str = "remark ";
const QUIT: &str = "quit";
const NOTES: [&str; 6] = [SKIPPED, FAILED, SPENT, CRASHED, REMARK, QUIT];

#[derive(Default)]
pub struct Stderr(pub Vec<u8>);

impl Stderr {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
        if self.0.len() > 4 * KEPT {
            self.0.splice(KEPT..self.0.len() - KEPT, *b" [...] ");
        }
    }

    /// What the program printed, without its host's notes.
    pub fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.0);
        let mut parts = text.split('\0');
        let first = parts.next().unwrap_or_default().to_string();
        parts.fold(first, |text, part| match part.split_once('\n') {
            Some((note, rest)) if NOTES.iter().any(|n| note.starts_with(n)) => text + rest,
            _ => text + "\0" + part,
        })
    }

    fn notes(&self, kind: &str) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.0);
        let notes = text.split('\0').skip(1).filter_map(|part| part.strip_prefix(kind));
        notes.filter_map(|note| Some(note.split_once('\n')?.0.into())).collect()
    }

    /// The top-level statements that the host skipped, a line for each cause.
    pub fn skipped(&self) -> Vec<String> {
        self.statements(SKIPPED)
    }

    /// The same for those that crashed in a probe.
    pub fn failed(&self) -> Vec<String> {
        self.statements(FAILED)
    }

    fn statements(&self, kind: &str) -> Vec<String> {
        let notes = self.notes(kind);
        let mut causes: Vec<(&str, Vec<&str>)> = Vec::new();
        for (line, why) in notes.iter().filter_map(|note| note.split_once(' ')) {
            match causes.iter_mut().find(|cause| cause.0 == why) {
                Some((_, lines)) if lines.contains(&line) => {}
                Some((_, lines)) => lines.push(line),
                None => causes.push((why, vec![line])),
            }
        }
        let show = |(why, lines): (_, Vec<_>)| format!("line {}: {why}", lines.join(", "));
        excerpt(&causes.into_iter().map(show).collect::<Vec<_>>().join("\n"))
    }

    /// Whether the program ended on an uncaught exception that is no failed assertion.
    pub fn has_crashed(&self) -> bool {
        !self.notes(CRASHED).is_empty()
    }

    /// Whether the user has left the debugger.
    pub fn has_quit(&self) -> bool {
        !self.notes(QUIT).is_empty()
    }

    /// Adds something that the user should know if the case fails.
    pub fn remark(&mut self, text: &str) {
        self.add(format!("\0{REMARK}{text}\n").as_bytes());
    }

    pub fn remarks(&self) -> Vec<String> {
        excerpt(&self.notes(REMARK).join("\n"))
    }

    /// The seconds that each function of the User Code had taken, when that was last told.
    pub fn spent(&self) -> Vec<f64> {
        self.notes(SPENT).pop().unwrap_or_default().split(' ').flat_map(str::parse).collect()
    }
}

/// The first and the last lines, fit to be shown. A stack trace keeps only its top, so that its
/// frames do not push its cause out of sight.
pub fn excerpt(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut frames = 0;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let is_frame = line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
        frames = if is_frame { frames + 1 } else { 0 };
        match frames {
            0..=FRAMES => lines.push(line),
            _ if frames == FRAMES + 1 => lines.push("\t[...]"),
            _ => {}
        }
    }
    if lines.len() > FIRST_LINES + LAST_LINES + 1 {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, ["[...]"]);
    }
    lines.iter().map(|line| visible(&shortened(line, WIDTH))).collect()
}

#[cfg(test)]
mod tests {
    use super::{excerpt, Stderr};

    #[test]
    fn a_cause_between_debugging_and_a_long_trace_is_shown() {
        let mut prints = Stderr::default();
        (0..200_000).for_each(|n| prints.add(format!("debug {n}\n").as_bytes()));
        prints.add(b"java.lang.StackOverflowError\n");
        prints.add("\tat Main.walk(Main.java:7)\n".repeat(1024).as_bytes());
        let lines = excerpt(&prints.text());
        assert!(prints.0.len() < 1_100_000 && lines.len() == 21);
        assert_eq!([&lines[0], &lines[5], &lines[14]], ["debug 0", "[...]", "debug 199999"]);
        assert_eq!(lines[15], "java.lang.StackOverflowError");
    }
}
