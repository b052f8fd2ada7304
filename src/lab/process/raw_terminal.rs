//! The terminal on stdin, set to hand over every byte as it is typed.

use super::sys::{self, Termios};
use crate::support::Result;

/// Holds the terminal's own settings, which it gets back when this is dropped.
pub struct RawTerminal(Termios);

impl RawTerminal {
    pub fn new() -> Result<Self> {
        let settings = Termios::get().or(Err("cannot set up the terminal; pipe the text in"))?;
        settings.clone().raw().set();
        Ok(Self(settings))
    }

    /// Does what Ctrl-Z does, and returns after `fg`.
    pub fn suspend(&self) {
        self.0.set();
        sys::send(sys::TSTP, 0);
        self.0.clone().raw().set();
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        self.0.set();
    }
}
