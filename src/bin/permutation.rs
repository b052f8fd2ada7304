//! # The k-th permutation
//!
//! **Task.** List all the arrangements of some distinct digits in ascending order. Which is K-th?
//!
//! **Idea.** Skip arrangements by the block instead of listing them. Of n digits, each comes first
//! in (n - 1)! arrangements. So, counting from 0, arrangement k starts with the digit of rank
//! k / (n - 1)!, and goes on as arrangement k % (n - 1)! of the other digits.
//!
//! **Why it is right.** Ascending order compares first digits first, so the arrangements that share
//! a first digit are consecutive, and among themselves are ordered by the rest.
//!
//! **Cost.** O(n²) time for n digits, where listing them takes n! steps.
//!
//! **Plain version.** The reference in `src/lab/problems/builtin/permutation.rs`.

#![forbid(unsafe_code)]

use std::process::ExitCode;

use judge::{Fields, Input, Output, Result};

fn factorial(n: usize) -> u32 {
    (1..=n as u32).product()
}

/// The arrangement that has `skipped` others before it.
fn arrangement(mut digits: Vec<u8>, mut skipped: u32) -> Vec<u8> {
    digits.sort_unstable();
    let mut arranged = Vec::new();
    while !digits.is_empty() {
        let block = factorial(digits.len() - 1);
        arranged.push(digits.remove((skipped / block) as usize));
        skipped %= block;
    }
    arranged
}

fn take_digits(fields: &mut Fields) -> Result<Vec<u8>> {
    let mut digits = Vec::new();
    while !fields.is_empty() {
        let field = *fields;
        let digit = fields.fixed("digits", "a single digit", |[byte]: [u8; 1]| {
            byte.is_ascii_digit().then_some(byte)
        })?;
        if digits.contains(&digit) {
            return Err(field.refuse("digits", "a digit not given before"));
        }
        digits.push(digit);
    }
    Ok(digits)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let digits = input.record("digits", take_digits)?;
    let k = input.record("K", |fields| fields.number("K", 1..=factorial(digits.len())))?;
    input.finish("K")?;
    output.text(&arrangement(digits, k - 1));
    output.text(b"\n");
    Ok(())
}

const HELP: &str = "permutation: find the K-th arrangement of some digits, in ascending order

Usage:  permutation < INPUT
Input:  a line of 1 to 10 distinct digits, separated by spaces, then K (1 to n!)
Output: the arrangement, without separators, a leading 0 kept

Example input:
  1 0 2
  5
Example output:
  201
";

fn main() -> ExitCode {
    judge::run("permutation", HELP, solve)
}
