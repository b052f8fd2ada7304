//! The answer, held back until it is certain, so that a refusal never follows half an answer.

use std::collections::TryReserveError;
use std::fmt;
use std::io::{self, Write};

use super::failure::{Failure, Result};

const BATCH: usize = 32 * 1024;

/// A buffer in front of standard output. All of it is written when the solver succeeds, and only
/// the committed part when it fails.
pub struct Output {
    text: Vec<u8>,
    committed: usize,
    /// Set once some text has found no room, for the next commit to report.
    lack: Option<TryReserveError>,
}

impl Output {
    pub(super) fn new() -> Self {
        Self { text: Vec::new(), committed: 0, lack: None }
    }

    /// Appends bytes.
    #[inline(always)]
    pub fn text(&mut self, text: &[u8]) {
        match self.text.try_reserve(text.len()) {
            Ok(()) => self.text.extend_from_slice(text),
            Err(lack) => self.lack = Some(lack),
        }
    }

    /// Appends and commits a line of numbers, without the cost of `write!`.
    pub fn numbers(&mut self, numbers: impl Iterator<Item = u32>) -> Result<()> {
        let mut batch = [0; BATCH + 11];
        let mut length = 0;
        for mut number in numbers {
            if length >= BATCH {
                self.text(&batch[..length]);
                self.commit()?;
                length = 0;
            }
            let digits = number.checked_ilog10().map_or(1, |power| power as usize + 1);
            for place in batch[length..length + digits].iter_mut().rev() {
                *place = b'0' + (number % 10) as u8;
                number /= 10;
            }
            batch[length + digits] = b' ';
            length += digits + 1;
        }
        self.text(&batch[..length.saturating_sub(1)]);
        self.text(b"\n");
        self.commit()
    }

    /// Appends formatted text: this is what `write!` calls.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        struct Pieces<'a>(&'a mut Output);
        impl fmt::Write for Pieces<'_> {
            fn write_str(&mut self, piece: &str) -> fmt::Result {
                self.0.text(piece.as_bytes());
                Ok(())
            }
        }
        fmt::write(&mut Pieces(self), text).expect("no piece is refused");
    }

    /// Declares the text so far final. Its memory is reused once there is enough for a write.
    #[inline(always)]
    pub fn commit(&mut self) -> Result<()> {
        if let Some(lack) = &self.lack {
            return Err(lack.clone().into());
        }
        self.committed = self.text.len();
        if self.committed < BATCH {
            return Ok(());
        }
        self.flush()
    }

    /// Writes the committed text and drops the rest.
    #[cold]
    pub(super) fn flush(&mut self) -> Result<()> {
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.text[..self.committed]).and_then(|()| stdout.flush());
        self.text.clear();
        self.committed = 0;
        written.map_err(Failure::write)
    }
}

#[cfg(test)]
mod tests {
    use super::Output;

    #[test]
    fn numbers_read_as_the_standard_library_writes_them() {
        for number in (0..10_000).flat_map(|n| [n, n * 10_000, n * 10_001, n * 7919, u32::MAX - n])
        {
            let mut output = Output::new();
            output.numbers([number, 7].into_iter()).unwrap();
            assert_eq!(output.text, format!("{number} 7\n").as_bytes());
        }
    }
}
