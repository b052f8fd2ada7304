//! The answer, held back until it is certain, so that a refusal never follows half an answer.

use std::io::{self, Write};

use super::failure::{Failure, Result};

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

    /// Appends a number below 100,000,000, several times as fast as `write!` does.
    #[inline(always)]
    pub fn number(&mut self, number: u32) {
        let digits = split_digits(number);
        let zeros = (digits | 1 << 56).trailing_zeros() / 8;
        // Copying all eight bytes and cutting back is quicker than a copy of varying length.
        self.text(&(digits >> (8 * zeros) | 0x3030_3030_3030_3030).to_le_bytes());
        self.text.truncate(self.text.len() - zeros as usize);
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
            output.number(number);
            assert_eq!(output.text, number.to_string().as_bytes());
        }
    }
}
