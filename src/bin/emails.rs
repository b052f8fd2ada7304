//! # E-mail format
//!
//! **Task.** Count the addresses that match `[a-z.]+@[a-z]+\.(com|net|org)` as a whole.
//!
//! **Idea.** `ordinary` is all that a test asks for: cut off the ending, split at the `@`, and
//! check both parts. To be faster, read the pattern from left to right, many bytes at a time: the
//! longest run of name characters, an `@`, the longest run of letters, an ending, and the end of
//! the line.
//!
//! **Why it is right.** A name cannot hold the `@` that follows it, nor a domain its `.`, so the
//! longest run is the only one that can work and nothing is ever tried twice.
//!
//! **Cost.** Linear in the input, sixteen bytes to an instruction, in constant memory.
//!
//! **Plain version.** The reference in `src/lab/problems/emails.rs`.

#![forbid(unsafe_code)]

use std::process::ExitCode;

use judge::{span, Fields, Input, Output, Result};

const HELP: &str = r"emails: count the addresses that match [a-z.]+@[a-z]+\.(com|net|org)

Usage:  emails < INPUT
Input:  N (0 to 10000000), then N addresses, one a line
Output: how many of them match

Beyond the statement, N may be 0 or over 100000, and any line counts as an address,
which may not match.

Example input:
  3
  abc.def@x.com
  d@co@m.com
  abc@defx.xyz
Example output:
  1
";

const MOST_ADDRESSES: u32 = 10_000_000;
const ENDINGS: [&[u8; 4]; 3] = [b".com", b".net", b".org"];

/// The ordinary solution. Only the test calls it, to check the fast one.
#[allow(dead_code)]
fn ordinary(address: &str) -> bool {
    let body = [".com", ".net", ".org"].iter().find_map(|ending| address.strip_suffix(ending));
    let Some((name, domain)) = body.and_then(|body| body.split_once('@')) else { return false };
    let is_name = name.chars().all(|c| c.is_ascii_lowercase() || c == '.');
    let is_domain = domain.chars().all(|c| c.is_ascii_lowercase());
    is_name && is_domain && !name.is_empty() && !domain.is_empty()
}

/// Vectors compare signed bytes, so this moves the 26 letters to the top of that range.
#[inline(always)]
fn is_letter(byte: u8) -> bool {
    byte.wrapping_add(127 - b'z') as i8 > 127 - 26
}

#[inline(always)]
fn is_visible_ascii(byte: u8) -> bool {
    byte as i8 > b' ' as i8
}

/// Whether the first `length` bytes of `padded` are an address.
///
/// `span` reads whole blocks, so `padded` goes on past them: with the line's end, and then with at
/// least a block of bytes that mean nothing.
#[inline(always)]
fn is_address<const BLOCK: usize>(padded: &[u8], length: usize) -> bool {
    let name = span::<BLOCK>(padded, |byte| is_letter(byte) | (byte == b'.'));
    let domain = span::<BLOCK>(&padded[name + 1..], is_letter);
    let ending = &padded[length.saturating_sub(4)..][..4];
    // `&`, not `&&`: a processor cannot guess which addresses match, and a wrong guess costs more
    // than checking everything. If anything was read past `length`, the last condition fails.
    (name > 0)
        & (padded[name] == b'@')
        & (domain > 0)
        & ENDINGS.iter().fold(false, |known, &other| known | (ending == other))
        & (name + 1 + domain + ending.len() == length)
}

/// Takes a line, and tells whether it is an address. It looks at the line in blocks of `LINE` bytes
/// and at its parts in blocks of `PART`. Any sizes give the same answer, and those that just hold a
/// run give it soonest.
#[inline(always)]
fn take_address<const LINE: usize, const PART: usize>(fields: &mut Fields) -> bool {
    // Look first, as taking the line moves the cursor past it.
    let padded = fields.ahead();
    let length = span::<LINE>(padded, is_visible_ascii);
    if padded[length] == b'\n' {
        fields.take(length);
    } else if fields.rest_of_line().len() != length {
        // Something other than blanks follows, which no address can hold.
        return false;
    }
    is_address::<PART>(padded, length)
}

#[inline(always)]
fn is_short_line(padded: &[u8]) -> bool {
    padded[..32].iter().fold(false, |ends, &byte| ends | !is_visible_ascii(byte))
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.record("N", |fields| fields.number("N", 0..=MOST_ADDRESSES))?;
    let mut matching = 0;
    input.records("address", count, |_, fields| {
        matching += u32::from(match is_short_line(fields.ahead()) {
            true => take_address::<32, 16>(fields),
            false => take_address::<128, 96>(fields),
        });
        Ok(())
    })?;
    input.finish("the last address")?;
    writeln!(output, "{matching}");
    Ok(())
}

fn main() -> ExitCode {
    judge::run("emails", HELP, solve)
}

#[cfg(test)]
mod tests {
    use super::{is_address, is_letter, ordinary};

    #[test]
    fn the_letters_are_the_lowercase_ones() {
        assert!((0..=255).filter(|&byte| is_letter(byte)).eq(b'a'..=b'z'));
    }

    #[test]
    fn the_fast_solution_agrees_with_the_ordinary_one() {
        let long = "z".repeat(100);
        let parts = ["", "a", ".", "@", ".com", ".org", ".net", "`", "A", &long];
        let mut addresses = 0;
        for number in 0..parts.len().pow(5) {
            let part = |place| parts[number / parts.len().pow(place) % parts.len()];
            let line: String = (0..5).map(part).collect();
            let padded = format!("{line}\na.com\n{}", " ".repeat(256)).into_bytes();
            let fast = [is_address::<16>, is_address::<96>].map(|is| is(&padded, line.len()));
            assert_eq!(fast, [ordinary(&line); 2], "{line}");
            addresses += usize::from(ordinary(&line));
        }
        assert!(addresses > 50);
    }
}
