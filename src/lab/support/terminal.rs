//! What the lab says: results on stdout, remarks and progress on stderr.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use super::text::visible;
use super::Result;

/// A reader that has left, as `head` does, is no failure.
pub fn print(text: &str) -> Result<()> {
    progress("");
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}").into())
        }
        _ => Ok(()),
    }
}

pub fn warn(message: &str) {
    progress("");
    let lines: Vec<_> = message.lines().map(visible).collect();
    let _ = writeln!(io::stderr(), "run_tests.sh: {}", lines.join("\n"));
}

/// Like [`warn`], unless this run has already said just that.
pub fn warn_once(message: &str) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().unwrap_or_else(PoisonError::into_inner).insert(message.into()) {
        warn(message);
    }
}

/// Rewrites the progress line, on a terminal.
pub fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("\r\x1b[K{}", visible(text)).as_bytes());
    }
}
