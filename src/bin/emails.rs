//! # E-mail format
//!
//! **Task.** Count the addresses that match `[a-z.]+@[a-z]+\.(com|net|org)` as a whole.
//!
//! **Idea.** `plain` is all that a test asks for: cut off the ending, split at the `@`, and check
//! both parts. To be faster, read the pattern from left to right, many bytes at a time: the longest
//! run of name characters, an `@`, the longest run of letters, an ending, and the end of the line.
//!
//! **Why it is right.** A name cannot hold the `@` that follows it, nor a domain its `.`, so the
//! longest run is the only one that can work and nothing is ever tried twice.
//!
//! **Cost.** Linear in the input, sixteen bytes to an instruction, in constant memory.

#![forbid(unsafe_code)]

use std::process::ExitCode;

use judge::{span, Fields, Input, Output, Result};

const MOST_ADDRESSES: u32 = 10_000_000;
const ENDINGS: [&str; 3] = [".com", ".net", ".org"];

/// The plain solution. The tests hold the fast one to it.
#[allow(dead_code)]
fn plain(address: &str) -> bool {
    let body = ENDINGS.iter().find_map(|ending| address.strip_suffix(ending));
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

#[inline(always)]
fn has_ending(padded: &[u8], length: usize) -> bool {
    let ending = &padded[length.saturating_sub(4)..][..4];
    ENDINGS.iter().fold(false, |is_known, known| is_known | (ending == known.as_bytes()))
}

/// The length of the visible text at the start of `padded`, and whether it is an address.
///
/// `span` reads whole blocks, so `padded` goes on past that text: with the line's end, and then
/// with at least a block of bytes that mean nothing. Each block just holds the statement's longest.
#[inline(always)]
fn fast(padded: &[u8]) -> (usize, bool) {
    let length = span::<128>(padded, is_visible_ascii);
    let name = span::<96>(padded, |byte| is_letter(byte) | (byte == b'.'));
    let domain = span::<96>(&padded[name + 1..], is_letter);
    // `&`, not `&&`: a processor cannot guess which addresses match, and a wrong guess costs more
    // than checking everything. If anything was read past `length`, the last condition fails.
    let has_parts = (name > 0) & (padded[name] == b'@') & (domain > 0);
    (length, has_parts & has_ending(padded, length) & (name + 1 + domain + 4 == length))
}

/// Takes a line, and tells whether it is an address with nothing but blanks after it.
#[inline(always)]
fn take_line(fields: &mut Fields) -> bool {
    let (length, is_address) = fast(fields.ahead());
    match fields.ahead()[length] {
        b'\n' => fields.take(length) & is_address,
        _ => (fields.rest_of_line().len() == length) & is_address,
    }
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.record("N", |fields| fields.number("N", 0..=MOST_ADDRESSES))?;
    let mut matching = 0;
    input.records("address", count, |_, fields| {
        matching += u32::from(take_line(fields));
        Ok(())
    })?;
    input.finish("the last address")?;
    writeln!(output, "{matching}");
    Ok(())
}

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

fn main() -> ExitCode {
    judge::run("emails", HELP, solve)
}

#[cfg(test)]
mod tests {
    use super::{fast, plain};

    /// Holds the fast solution to the plain one, and tells whether `line` is an address.
    fn check(line: &[u8]) -> bool {
        let padded = [line, b"\na.com\n", &[b' '; 256]].concat();
        let length = line.iter().take_while(|byte| (b'!'..=127).contains(byte)).count();
        let expected = (length, plain(&String::from_utf8_lossy(&line[..length])));
        assert_eq!(fast(&padded), expected, "{line:?}");
        expected.1
    }

    #[test]
    fn the_fast_solution_agrees_with_the_plain_one() {
        let long = "z".repeat(100);
        let parts = ["", "a", ".", "@", ".com", ".org", ".net", "abcdefg", &long];
        let addresses = (0..parts.len().pow(5)).filter(|number| {
            let part = |place| parts[number / parts.len().pow(place) % parts.len()];
            check((0..5).map(part).collect::<String>().as_bytes())
        });
        assert!(addresses.count() > 50);
    }

    #[test]
    fn they_agree_on_every_byte_in_every_place() {
        for address in
            ["a@b.com", "a.z@abcdefghijkl.net", "az.az.az.az.az@z.org", "abcdefgh@abcdefgh.com"]
        {
            assert!(check(address.as_bytes()));
            for (place, byte) in (0..address.len()).flat_map(|at| (0..=255).map(move |b| (at, b))) {
                let mut line = address.as_bytes().to_vec();
                line[place] = byte;
                check(&line);
            }
        }
    }
}
