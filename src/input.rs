//! Standard input as a series of records, one a line.
//!
//! One buffer is reused, because fresh memory costs more in page faults than parsing does. Only
//! whole lines are handed out, so a parser stops at `\n` and never asks whether bytes are left.

use std::fmt::Display;
use std::io::{ErrorKind, Read};

use super::failure::{quote, Failure, Result};
use super::fields::Fields;
use super::window::{Window, LONGEST_LINE, READ};

const BOM: &[u8] = b"\xef\xbb\xbf";

/// A reader of records. It skips a leading BOM and blank lines.
pub struct Input {
    source: Box<dyn Read>,
    exhausted: bool,
    window: Box<Window>,
    /// `bytes[at..whole]` holds whole lines, and `bytes[whole..filled]` an unfinished one.
    at: usize,
    whole: usize,
    filled: usize,
}

impl Input {
    pub(super) fn new(source: Box<dyn Read>) -> Self {
        Self { source, exhausted: false, window: Window::new(), at: 0, whole: 0, filled: 0 }
    }

    /// Reads one record, called `name` in messages. `parse` must take all of its fields.
    pub fn record<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&mut Fields) -> Result<T>,
    ) -> Result<T> {
        if !self.find_record()? {
            return Err(self.missing(name, "a line"));
        }
        self.parse_record(name, parse)
    }

    /// Reads `count` records, giving `parse` each one's number, from 1, and its fields.
    #[inline(always)]
    pub fn records(
        &mut self,
        name: &str,
        count: u32,
        mut parse: impl FnMut(u32, &mut Fields) -> Result<()>,
    ) -> Result<()> {
        for number in 1..=count {
            if !self.find_record()? {
                return Err(self.missing(name, format!("{name} {number} of {count}")));
            }
            self.parse_record(name, |fields| parse(number, fields))?;
        }
        Ok(())
    }

    /// Refuses anything but blank lines after the `last` record.
    pub fn finish(&mut self, last: &str) -> Result<()> {
        if !self.find_record()? {
            return Ok(());
        }
        let found = Fields::new(&self.window, self.at).rest_of_line();
        Err(Failure::refusal(
            self.window.line,
            &format!("after {last}"),
            "the end of the input",
            found,
        ))
    }

    #[cold]
    fn missing(&self, name: &str, wanted: impl Display) -> Failure {
        Failure::described(self.window.line, name, wanted, "the end of the input")
    }

    /// Parses the record at the cursor, and moves on to the next line.
    #[inline(always)]
    fn parse_record<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&mut Fields) -> Result<T>,
    ) -> Result<T> {
        let mut fields = Fields::new(&self.window, self.at);
        let record = parse(&mut fields)?;
        self.at = fields.next_line(name)?;
        self.window.line += 1;
        Ok(record)
    }

    /// Moves the cursor to the next record. False at the end of the input.
    #[inline(always)]
    fn find_record(&mut self) -> Result<bool> {
        if self.at < self.whole && self.window.bytes[self.at] > b' ' {
            return Ok(true);
        }
        self.skip_to_record()
    }

    #[cold]
    fn skip_to_record(&mut self) -> Result<bool> {
        while self.at < self.whole || self.refill()? {
            match self.window.bytes[self.at] {
                b'\n' => self.window.line += 1,
                b' ' | b'\t' | b'\r' => {}
                _ => return Ok(true),
            }
            self.at += 1;
        }
        Ok(false)
    }

    /// Reads until the buffer holds a whole line. False at the end of the input.
    fn refill(&mut self) -> Result<bool> {
        self.window.bytes.copy_within(self.whole..self.filled, 0);
        self.filled -= self.whole;
        self.at = 0;
        self.whole = 0;
        while self.whole == 0 && !self.exhausted {
            let old = self.filled;
            self.read_more()?;
            if self.window.line == 1 && self.window.bytes[..self.filled].starts_with(BOM) {
                self.at = BOM.len();
            }
            let new = &self.window.bytes[old..self.filled];
            // A read is shorter than the longest line, so only the first line can be too long.
            let first = new.iter().position(|&byte| byte == b'\n');
            self.check_length(first.map_or(self.filled, |first| old + first))?;
            if let Some(last) = new.iter().rposition(|&byte| byte == b'\n') {
                self.whole = old + last + 1;
            }
        }
        Ok(self.whole > 0)
    }

    /// Appends one read, or the final newline that the input lacks.
    fn read_more(&mut self) -> Result<()> {
        match self.source.read(&mut self.window.bytes[self.filled..][..READ]) {
            Ok(0) => {
                self.exhausted = true;
                self.window.bytes[self.filled] = b'\n';
                self.filled += usize::from(self.filled > 0);
            }
            Ok(length) => self.filled += length,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Failure::read(error)),
        }
        Ok(())
    }

    fn check_length(&self, end: usize) -> Result<()> {
        let line = &self.window.bytes[self.at..end];
        if line.strip_suffix(b"\r").unwrap_or(line).len() <= LONGEST_LINE {
            return Ok(());
        }
        let found = format!("a longer line, {}", quote(&line[..LONGEST_LINE]));
        Err(Failure::described(self.window.line, "length", "at most 64 KiB", &found))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Cursor, Read};

    use super::{Input, Result, LONGEST_LINE};

    /// A pipe that delivers at most `size` bytes a read.
    struct Pieces {
        text: Cursor<Vec<u8>>,
        size: usize,
    }

    impl Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let size = self.size.min(buffer.len());
            self.text.read(&mut buffer[..size])
        }
    }

    /// Reads a count and that many pairs.
    fn pairs(input: &mut Input) -> Result<Vec<(u32, i32)>> {
        let count = input.record("N", |fields| fields.number("N", 0..=u32::MAX))?;
        let mut pairs = Vec::new();
        input.records("pair", count, |_, fields| {
            pairs.push((fields.number("left", 0..=u32::MAX)?, fields.signed("right")?));
            Ok(())
        })?;
        input.finish("the last pair")?;
        Ok(pairs)
    }

    fn read(text: &str, size: usize) -> std::result::Result<Vec<(u32, i32)>, String> {
        let pieces = Pieces { text: Cursor::new(text.into()), size };
        pairs(&mut Input::new(Box::new(pieces))).map_err(|failure| failure.to_string())
    }

    #[test]
    fn every_form_reads_alike_in_pieces_of_every_size() {
        for text in [
            "2\n7 -12345678\n4294967295 0\n",
            "2\n7 -12345678\n4294967295 0",
            "\u{feff}2\r\n7 -12345678\r\n4294967295 0\r\n",
            "\u{feff}\n \t\r\n 2 \n\n\t007\t \t-12345678 \r\r\n4294967295  0\t\r\n\n \r",
        ] {
            for size in 1..=text.len() {
                assert_eq!(read(text, size), Ok(vec![(7, -12_345_678), (u32::MAX, 0)]));
            }
        }
    }

    #[test]
    fn refusals_name_the_same_line_in_pieces_of_every_size() {
        let left = "left: expected a number from 0 to 4294967295, found";
        for (text, message) in [
            ("", "line 1: N: expected a line, found the end of the input".into()),
            ("1\n\n1x 2", format!("line 3: {left} \"1x\"")),
            ("1\n4294967296 2", format!("line 2: {left} \"4294967296\"")),
            ("1\n-1 2", format!("line 2: {left} \"-1\"")),
            ("1\n\u{feff}1 2", format!("line 2: {left} \"\\u{{feff}}1\"")),
            ("1\n1 2 3", "line 2: pair: expected the end of the line, found \"3\"".into()),
            ("1\r1 2\r", "line 1: N: expected the end of the line, found \"\\r1 2\"".into()),
            ("9\n1 2", "line 3: pair: expected pair 2 of 9, found the end of the input".into()),
            (
                "0\n\n1 2",
                "line 3: after the last pair: expected the end of the input, found \"1 2\"".into(),
            ),
        ] {
            for size in 1..=text.len() + 1 {
                assert_eq!(read(text, size), Err(String::clone(&message)));
            }
        }
    }

    #[test]
    fn records_survive_many_refills() {
        let expected: Vec<_> = (0..40_000).map(|n| (n * 1009, -(n as i32))).collect();
        let lines: Vec<_> =
            expected.iter().map(|(left, right)| format!("{left} {right}")).collect();
        let text = format!("40000\n{}", lines.join("\n"));
        for size in [1, 4097, 65_535, usize::MAX] {
            assert_eq!(read(&text, size).as_ref(), Ok(&expected));
        }
    }

    #[test]
    fn the_line_limit_is_exact_and_counts_neither_bom_nor_line_end() {
        let blanks = " ".repeat(LONGEST_LINE - 3);
        for size in [1, 1000, 65_535, usize::MAX] {
            for (bom, end) in [("", ""), ("", "\n"), ("\u{feff}", "\r\n")] {
                let longest = format!("{bom}001{blanks}\n1{blanks} 2{end}");
                assert_eq!(read(&longest, size), Ok(vec![(1, 2)]));
                let longer = read(&format!("{bom}1\n1{blanks}  2{end}"), size).unwrap_err();
                assert!(longer.starts_with("line 2: length: expected at most 64 KiB"), "{longer}");
            }
        }
    }
}
