//! What a program prints, passed on to the terminal as it comes.

use std::io::{self, Write};

use super::stderr::Stderr;

/// For an interactive program: where its streams go too.
#[derive(Default)]
pub struct Echoes {
    pub output: Option<Echo>,
    pub stderr: Option<Echo>,
}

/// One of a program's streams.
pub struct Echo {
    to: Box<dyn Write + Send>,
    /// Gives the user's files their own names.
    rename: Box<dyn Fn(&str) -> String + Send>,
    /// The start of a note or of a character, whose end has yet to come.
    unfinished: Vec<u8>,
    is_within_a_line: bool,
}

impl Echo {
    pub fn new(
        to: impl Write + Send + 'static,
        rename: impl Fn(&str) -> String + Send + 'static,
    ) -> Self {
        Self {
            to: Box::new(to),
            rename: Box::new(rename),
            unfinished: Vec::new(),
            is_within_a_line: false,
        }
    }

    pub(super) fn add(&mut self, bytes: &[u8]) {
        self.unfinished.extend(bytes);
        let all = &self.unfinished;
        let last_line = all.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let end =
            match (all[last_line..].iter().position(|&byte| byte == 0), std::str::from_utf8(all)) {
                (Some(note), _) => last_line + note,
                (_, Err(error)) if error.error_len().is_none() => error.valid_up_to(),
                _ => all.len(),
            };
        let finished = self.unfinished.drain(..end).collect();
        self.write(finished);
    }

    fn write(&mut self, bytes: Vec<u8>) {
        let text = (self.rename)(&Stderr(bytes).text());
        self.is_within_a_line =
            text.chars().last().map_or(self.is_within_a_line, |last| last != '\n');
        let written = self.to.write_all(text.as_bytes()).and_then(|()| self.to.flush());
        // The reader has left, as `head` does.
        if written.is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            super::interrupt();
        }
    }
}

/// Whatever follows starts on a line of its own.
impl Drop for Echo {
    fn drop(&mut self) {
        let mut rest = std::mem::take(&mut self.unfinished);
        let _ = super::monitor::take_report(&mut rest);
        self.write(rest);
        if self.is_within_a_line {
            self.write(b"\n".into());
        }
    }
}
