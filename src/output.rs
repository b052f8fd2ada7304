//! The answer, held back until it is certain, so that a refusal never follows half an answer.

use std::io::{self, Write};

use super::failure::{Failure, Result};
use super::scan::ZEROS;

const BATCH: usize = 32 * 1024;

/// A buffer in front of standard output. All of it is written when the solver succeeds, and only
/// the committed part when it fails.
pub struct Output {
    text: Vec<u8>,
    committed: usize,
}

impl Output {
    pub(super) fn new() -> Self {
        Self { text: Vec::new(), committed: 0 }
    }

    /// Appends bytes.
    #[inline(always)]
    pub fn text(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    /// Appends and commits a line of numbers below 100,000,000, without the cost of `write!`.
    pub fn numbers(&mut self, numbers: impl Iterator<Item = u32>) -> Result<()> {
        let mut batch = [0; BATCH + 9];
        let mut length = 0;
        for number in numbers {
            if length >= BATCH {
                self.text(&batch[..length]);
                self.commit()?;
                length = 0;
            }
            let digits = split_digits(number);
            let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
            // Copying all eight bytes is quicker than a copy of varying length.
            let text = digits >> (8 * zeros) | ZEROS;
            batch[length..length + 8].copy_from_slice(&text.to_le_bytes());
            length += 9 - zeros;
            batch[length - 1] = b' ';
        }
        self.text(&batch[..length.saturating_sub(1)]);
        self.text(b"\n");
        self.commit()
    }

    /// Appends formatted text: this is what `write!` calls.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.text.write_fmt(text).expect("writing to memory cannot fail");
    }

    /// Declares the text so far final. Its memory is reused once there is enough for a write.
    #[inline(always)]
    pub fn commit(&mut self) -> Result<()> {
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

/// Eight decimal digits, one a byte, the first in the lowest. Each step halves all the parts at
/// once, dividing by a multiplication and a shift.
#[inline(always)]
fn split_digits(number: u32) -> u64 {
    assert!(number < 100_000_000);
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (pairs - tens * 10) << 8
}

#[cfg(test)]
mod tests {
    use super::Output;

    #[test]
    fn numbers_read_as_the_standard_library_writes_them() {
        for number in (0..10_000).flat_map(|n| [n, n * 10_000, n * 10_001, n * 7919]) {
            let mut output = Output::new();
            output.numbers([number, 7].into_iter()).unwrap();
            assert_eq!(output.text, format!("{number} 7\n").as_bytes());
        }
    }
}
