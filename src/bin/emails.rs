//! # E-mail format
//!
//! **Task.** Count the addresses that match `[a-z.]+@[a-z]+\.(com|net|org)` as a whole.
//!
//! **Idea.** Splitting at `@` and `.` invites mistakes, since empty parts and surplus parts are
//! easy to lose. Read the pattern from left to right instead: the longest run of name characters,
//! an `@`, the longest run of letters, an ending, and the end of the line.
//!
//! **Why it is right.** A name cannot hold the `@` that follows it, nor a domain its `.`, so the
//! longest run is the only one that can work and nothing is ever tried twice.
//!
//! **Cost.** Linear in the input, sixteen bytes to an instruction, in constant memory.

#![forbid(unsafe_code)]

use std::process::ExitCode;

use judge::{span, Input, Output, Result};

const HELP: &str = r"emails: count the addresses that match [a-z.]+@[a-z]+\.(com|net|org)

Usage:  emails < INPUT
Input:  N (0 to 10000000), then N addresses, one a line
Output: how many of them match

Example input:
  3
  abc.def@x.com
  d@co@m.com
  abc@defx.xyz
Example output:
  1
";

const MOST_ADDRESSES: u32 = 10_000_000;
/// Holds any name or domain in an address of the statement's 100 characters. Longer ones work too.
const PART: usize = 96;
const ENDINGS: [&[u8; 4]; 3] = [b".com", b".net", b".org"];

/// Whether the first `length` bytes of `text` are a well-formed address.
///
/// The conditions are joined by `&`, not `&&`: a processor cannot guess which addresses match, and
/// a wrong guess costs more than checking them all.
fn is_address(text: &[u8], length: usize) -> bool {
    let name = span::<PART>(text, |byte| byte.is_ascii_lowercase() | (byte == b'.'));
    let domain = span::<PART>(&text[name + 1..], |byte| byte.is_ascii_lowercase());
    let ending = &text[name + 1 + domain..][..4];
    (name > 0)
        & (text[name] == b'@')
        & (domain > 0)
        & ENDINGS.iter().fold(false, |known, &other| known | (ending == other))
        & (name + 1 + domain + ending.len() == length)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.record("N", |fields| fields.number("N", 0..=MOST_ADDRESSES))?;
    let mut matching = 0;
    input.records("address", count, |_, fields| {
        matching += u32::from(is_address(fields.ahead(), fields.rest_of_line().len()));
        Ok(())
    })?;
    input.finish("the last address")?;
    writeln!(output, "{matching}");
    Ok(())
}

fn main() -> ExitCode {
    judge::run("emails", HELP, solve)
}
