//! The part of the input that is in memory: `input` fills it, and `fields` reads it.

use super::scan::LARGEST_BLOCK;

pub(super) const LONGEST_LINE: usize = 64 * 1024;
pub(super) const READ: usize = 32 * 1024;
/// Room for an unfinished line, one read, and slack that lets parsers load past the last `\n`.
const CAPACITY: usize = LONGEST_LINE + READ + 2 * LARGEST_BLOCK;

pub(super) struct Window {
    pub bytes: [u8; CAPACITY],
    /// The number of the line that is being read, from 1.
    pub line: u64,
}

impl Window {
    pub fn new() -> Box<Self> {
        Box::new(Self { bytes: [0; CAPACITY], line: 1 })
    }

    #[inline(always)]
    pub fn onward(&self, at: usize) -> &[u8] {
        &self.bytes[at..]
    }

    #[inline(always)]
    pub fn load<const N: usize>(&self, at: usize) -> [u8; N] {
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.bytes[at..at + N]);
        bytes
    }
}
