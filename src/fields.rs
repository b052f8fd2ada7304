//! The fields of one record, parsed where they lie in the input buffer.
//!
//! The common path is inlined into the solver. The rare ones are `#[cold]` and take the cursor, two
//! words, by value, so that it can stay in registers.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::failure::{Failure, Result};
use super::scan::{leading_number, span};
use super::window::Window;

/// A cursor that rests on a field's first byte or on the end of the line.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    window: &'a Window,
    at: usize,
}

impl<'a> Fields<'a> {
    #[inline(always)]
    pub(super) fn new(window: &'a Window, at: usize) -> Self {
        Self { window, at }
    }

    /// The number of this line, from 1.
    pub fn line(self) -> u64 {
        self.window.line
    }

    /// Takes a number within `range`.
    #[inline(always)]
    pub fn number(&mut self, name: &str, range: RangeInclusive<u32>) -> Result<u32> {
        let (least, most) = range.into_inner();
        Ok(self.integer(name, least.into(), most.into(), false)? as u32)
    }

    /// Takes a number that may be negative.
    #[inline(always)]
    pub fn signed(&mut self, name: &str) -> Result<i32> {
        let negative = self.ahead()[0] == b'-';
        Ok(self.integer(name, i32::MIN.into(), i32::MAX.into(), negative)? as i32)
    }

    /// Takes a field of exactly `WIDTH` bytes that `decode` accepts. It must accept no blank.
    #[inline(always)]
    pub fn fixed<const WIDTH: usize, T>(
        &mut self,
        name: &str,
        wanted: &str,
        decode: impl FnOnce([u8; WIDTH]) -> Option<T>,
    ) -> Result<T> {
        match decode(self.window.load(self.at)) {
            Some(value) if self.take(WIDTH) => Ok(value),
            _ => Err(self.refuse(name, wanted)),
        }
    }

    /// Takes a field of any width.
    pub fn word(&mut self) -> &'a [u8] {
        let word = &self.ahead()[..span::<64>(self.ahead(), |byte| !ends_field(byte))];
        self.take(word.len());
        word
    }

    /// Takes all that is left of the line, less its trailing blanks.
    #[inline(always)]
    pub fn rest_of_line(&mut self) -> &'a [u8] {
        let rest = &self.ahead()[..span::<128>(self.ahead(), |byte| byte != b'\n')];
        self.at += rest.len();
        &rest[..rest.iter().rposition(|&byte| !ends_field(byte)).map_or(0, |last| last + 1)]
    }

    /// The bytes from the cursor on, for a solver that scans a field itself and then calls
    /// [`take`](Self::take). They hold a `\n` and enough meaningless bytes after it for [`span`].
    #[inline(always)]
    pub fn ahead(self) -> &'a [u8] {
        self.window.onward(self.at)
    }

    /// Moves to the next field, if this one is `width` bytes wide.
    #[inline(always)]
    pub fn take(&mut self, width: usize) -> bool {
        let end = self.at + width;
        let after = self.ahead()[width];
        if after == b' ' && self.ahead()[width + 1] > b' ' {
            self.at = end + 1;
        } else if after == b'\n' || after == b'\r' {
            self.at = end;
        } else {
            let blanks = count_blanks(self.window.onward(end));
            if blanks == 0 {
                return false;
            }
            self.at = end + blanks;
        }
        true
    }

    /// Whether the line has no field left.
    #[inline(always)]
    pub fn is_empty(mut self) -> bool {
        match self.window.load(self.at) {
            [b'\n', _] | [b'\r', b'\n'] => true,
            [first, _] => first == b'\r' && self.rest_of_line().is_empty(),
        }
    }

    /// Refuses the field under the cursor. Copy the cursor first to refuse a field after taking it.
    #[cold]
    pub fn refuse(mut self, name: &str, wanted: impl Display) -> Failure {
        if self.is_empty() {
            return Failure::described(self.line(), name, wanted, "the end of the line");
        }
        let found = if self.ahead()[0] == b'\r' { self.rest_of_line() } else { self.word() };
        Failure::refusal(self.line(), name, wanted, found)
    }

    /// Where the next line starts, provided that this record has no field left.
    #[inline(always)]
    pub(super) fn next_line(self, record: &str) -> Result<usize> {
        match self.ahead() {
            [b'\n', ..] => Ok(self.at + 1),
            [b'\r', b'\n', ..] => Ok(self.at + 2),
            _ => self.next_line_after_blanks(record),
        }
    }

    #[cold]
    fn next_line_after_blanks(mut self, record: &str) -> Result<usize> {
        match self.rest_of_line() {
            [] => Ok(self.at + 1),
            extra => Err(Failure::refusal(self.line(), record, "the end of the line", extra)),
        }
    }

    #[inline(always)]
    fn integer(&mut self, name: &str, least: i64, most: i64, negative: bool) -> Result<i64> {
        let sign = usize::from(negative);
        let (size, digits) = leading_number(self.window.load(self.at + sign));
        let value = if negative { -i64::from(size) } else { i64::from(size) };
        if digits > 0 && least <= value && value <= most && self.take(sign + digits) {
            return Ok(value);
        }
        let (value, at) = self.unusual_integer(name, least, most)?;
        self.at = at;
        Ok(value)
    }

    /// A number of more than eight digits and the place of the next field, or a refusal.
    #[cold]
    fn unusual_integer(self, name: &str, least: i64, most: i64) -> Result<(i64, usize)> {
        let mut after = self;
        match String::from_utf8_lossy(after.word()).parse() {
            Ok(value) if least <= value && value <= most => Ok((value, after.at)),
            _ if least > most => Err(self.refuse(name, format!("no more lines after {most}"))),
            _ if least == most => Err(self.refuse(name, least)),
            _ => Err(self.refuse(name, format!("a number from {least} to {most}"))),
        }
    }
}

#[inline(always)]
fn ends_field(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

#[cold]
#[inline(never)]
fn count_blanks(text: &[u8]) -> usize {
    text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}
