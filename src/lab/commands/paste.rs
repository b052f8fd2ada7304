//! What the user pastes on a terminal, or pipes in.
//!
//! A terminal that edits lines cuts them: Linux after 4,095 bytes, and macOS after 1,024. So the
//! paste is read with that editing turned off.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::process::{self, RawTerminal};
use crate::support::terminal::warn;
use crate::support::Result;

const MOST_BYTES: usize = 128 << 20;
const LONGEST_EDITED_LINE: usize = if cfg!(target_os = "linux") { 4095 } else { 1023 };
const CUT: &str = "the terminal has cut a line that was pasted before the prompt; paste it again";
/// How often an interrupt is looked for.
const TICK: Duration = Duration::from_millis(100);
/// What some terminals send around a paste.
const BRACKETS: [&[u8]; 2] = [b"\x1b[200~", b"\x1b[201~"];

/// What Linux makes of a Ctrl-D that was typed before the editing was turned off.
const EARLY_CTRL_D: u8 = 0;
const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const CTRL_H: u8 = 8;
const CTRL_U: u8 = 21;
const CTRL_W: u8 = 23;
const CTRL_Z: u8 = 26;
const ESCAPE: u8 = 27;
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
    let terminal = RawTerminal::new()?;
    let keys = keys();
    let early = keys.recv_timeout(TICK).unwrap_or_default();
    let is_cut = early.split(|&byte| byte == b'\n').any(|line| line.len() >= LONGEST_EDITED_LINE);
    warn(&format!("paste {what}; then press Enter and Ctrl-D"));
    let mut typed = Typed { echo: b"\r".into(), ..Typed::default() };
    typed.take(&early, &terminal);
    while typed.text.len() <= MOST_BYTES {
        process::check_interrupt()?;
        match keys.recv_timeout(TICK) {
            Ok(bytes) => typed.take(&bytes, &terminal),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    match typed.text.iter().find(|&&byte| is_control(byte)) {
        _ if is_cut => Err(CUT.into()),
        Some(&byte) => Err(format!("what was pasted has {}; paste it again", name(byte)).into()),
        None => Ok(typed.text),
    }
}

/// What is typed, up to Ctrl-D. A thread waits for it, so that an interrupt is still noticed.
fn keys() -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = io::stdin().read(&mut buffer) {
            let end = buffer[..length].iter().position(|key| [CTRL_D, EARLY_CTRL_D].contains(key));
            if sender.send(buffer[..end.unwrap_or(length)].to_vec()).is_err() || end.is_some() {
                break;
            }
        }
    });
    receiver
}

#[derive(Default)]
struct Typed {
    text: Vec<u8>,
    /// What the screen does not show yet.
    echo: Vec<u8>,
    is_after_return: bool,
}

impl Typed {
    /// Keys erase only within the last line, as the terminal's own do.
    fn take(&mut self, keys: &[u8], terminal: &RawTerminal) {
        for &key in keys {
            let is_after_return = std::mem::replace(&mut self.is_after_return, key == b'\r');
            match key {
                CTRL_C => process::interrupt(),
                CTRL_Z => terminal.suspend(),
                // The later bytes of a character start with the bits 10.
                BACKSPACE | CTRL_H => {
                    self.keep(|line| line.iter().rposition(|byte| byte >> 6 != 2))
                }
                CTRL_W => self.keep(|line| {
                    line.windows(2)
                        .rposition(|pair| pair[0] == b' ' && pair[1] != b' ')
                        .map(|at| at + 1)
                }),
                CTRL_U => self.keep(|_| None),
                b'\n' if is_after_return => {}
                _ => self.add(if key == b'\r' { b'\n' } else { key }),
            }
            if let Some(bracket) = BRACKETS.iter().find(|bracket| self.text.ends_with(bracket)) {
                self.keep(|line| Some(line.len() - bracket.len()));
            }
        }
        if io::stderr().is_terminal() {
            let _ = io::stderr().write_all(&self.echo);
        }
        self.echo.clear();
    }

    fn add(&mut self, byte: u8) {
        self.text.push(byte);
        match byte {
            b'\n' => self.echo.extend(b"\r\n"),
            _ if is_control(byte) => self.echo.extend([b'^', byte + b'@']),
            _ => self.echo.push(byte),
        }
    }

    /// Keeps so many bytes of the last line, or none, and shows that line anew.
    fn keep(&mut self, length: impl Fn(&[u8]) -> Option<usize>) {
        let start = self.text.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let line = self.text.split_off(start);
        self.echo.extend(b"\r\x1b[K");
        line[..length(&line).unwrap_or(0)].iter().for_each(|&byte| self.add(byte));
    }
}

fn is_control(byte: u8) -> bool {
    byte < b' ' && !b"\t\n".contains(&byte)
}

fn name(control: u8) -> String {
    match control {
        ESCAPE => "an Escape, which the arrow keys send too".into(),
        _ => format!("a Ctrl-{}", char::from(control + b'@')),
    }
}
