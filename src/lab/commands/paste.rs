//! What the user pastes on a terminal, or pipes in.
//!
//! A terminal that edits lines cuts them: Linux after 4,095 bytes, and macOS after 1,024. So the
//! paste is read with that editing turned off.

use std::io::{self, IsTerminal, Read};
use std::process::{Command, Stdio};

use crate::process;
use crate::support::terminal::warn;
use crate::support::{files, Result};

const MOST_BYTES: usize = 128 << 20;
const LONGEST_EDITED_LINE: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };
const CTRL_D: u8 = 4;
/// What Linux makes of a Ctrl-D that was typed before the editing was turned off.
const EARLY_CTRL_D: u8 = 0;
const BACKSPACE: u8 = 127;

/// All of stdin. On a terminal, it asks for `what`.
pub fn pasted(what: &str) -> Result<String> {
    let mut bytes = Vec::new();
    if io::stdin().is_terminal() {
        bytes = from_terminal(what)?;
    } else {
        io::stdin().take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    }
    if bytes.len() > MOST_BYTES {
        return Err(format!(
            "what was pasted is larger than the limit of {} MiB",
            MOST_BYTES >> 20
        )
        .into());
    }
    Ok(String::from_utf8(bytes).or(Err("what was pasted is not UTF-8"))?)
}

fn from_terminal(what: &str) -> Result<Vec<u8>> {
    process::defer_interrupts();
    let _mode = TerminalMode(stty(&["-g"])?);
    // A read returns within 0.1 s, so that an interrupt is noticed.
    stty(&["-icanon", "min", "0", "time", "1"])?;
    let mut bytes = Vec::new();
    let mut has_ended = read_some(&mut bytes)?;
    let is_cut = bytes.split(|&byte| byte == b'\n').any(|line| line.len() >= LONGEST_EDITED_LINE);
    warn(&format!("paste {what}; then press Enter and Ctrl-D"));
    while !has_ended && bytes.len() <= MOST_BYTES {
        process::check_interrupt()?;
        has_ended = read_some(&mut bytes)?;
    }
    if is_cut {
        return Err(
            "the terminal has cut a line that was pasted before the prompt; paste it again".into(),
        );
    }
    Ok(bytes)
}

/// Adds what has been typed, and returns whether Ctrl-D has ended it.
fn read_some(bytes: &mut Vec<u8>) -> Result<bool> {
    let mut buffer = [0; 8192];
    let length = io::stdin().read(&mut buffer)?;
    for &byte in &buffer[..length] {
        match byte {
            CTRL_D | EARLY_CTRL_D => return Ok(true),
            // The later bytes of a character start with the bits 10.
            BACKSPACE => bytes.truncate(bytes.iter().rposition(|byte| byte >> 6 != 2).unwrap_or(0)),
            _ => bytes.push(byte),
        }
    }
    Ok(false)
}

/// The terminal's settings, which it gets back when this is dropped.
struct TerminalMode(String);

impl Drop for TerminalMode {
    fn drop(&mut self) {
        let _ = stty(&[self.0.trim()]);
    }
}

fn stty(arguments: &[&str]) -> Result<String> {
    let output = Command::new("stty").args(arguments).stdin(Stdio::inherit()).output();
    let output = files::attempt("run", "stty".as_ref(), output)?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err("cannot set up the terminal; pipe the text in".into()),
    }
}
