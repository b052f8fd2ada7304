//! The k-th permutation: the reference and the generators.

use super::format::{number, require, words};
use super::Builtin;
use crate::data::draws::Draws;
use crate::support::Result;

pub const PROBLEM: Builtin = Builtin {
    task: "\
Read a line of digits with blanks between them, and a line with K. Print the K-th arrangement of the
digits in ascending order. Print no separators, and keep a leading 0.

There are n distinct digits in any order, n from 1 to 10. K is 1 to n!.

Example: the lines \"1 0 2\" and \"5\" give 201.",
    shapes: &[("last", |draws| full(draws, 0)), ("ten-digits", |draws| full(draws, 1_000_000))],
    full: "ten-digits",
    ..Builtin::new("permutation", reference, random)
};

fn reference(input: &str) -> Result<String> {
    let (line, k) = input.trim_end().split_once('\n').ok_or("there must be two lines")?;
    let mut digits: Vec<_> = ('0'..='9').filter(|&digit| line.contains(digit)).collect();
    let are_distinct = digits.len() == words(line).len() && line.len() + 1 == 2 * digits.len();
    require(are_distinct, "the digits must be distinct")?;
    for _ in 1..number("K", k, 1..=factorial(digits.len()) as usize)? {
        advance(&mut digits);
    }
    Ok(digits.into_iter().chain(['\n']).collect())
}

/// Steps to the next arrangement: the last digit that a later one exceeds gives way to the least
/// such, and what follows it is put in ascending order.
fn advance(digits: &mut [char]) {
    let pivot = digits.windows(2).rposition(|pair| pair[0] < pair[1]).expect("K is at most n!");
    let successor =
        digits.iter().rposition(|&digit| digit > digits[pivot]).expect("one exceeds it");
    digits.swap(pivot, successor);
    digits[pivot + 1..].reverse();
}

fn factorial(n: usize) -> u32 {
    (1..=n as u32).product()
}

fn digits(draws: &mut Draws, fewest: u32, most: u32) -> Vec<String> {
    let mut taken = Vec::new();
    draws.list(fewest..=most, |draws| draws.unused("0123456789", &mut taken).to_string())
}

/// Listing arrangements is a fair solution, so ten digits are rare. K leans to where a block of
/// arrangements with the same start begins or ends.
fn random(draws: &mut Draws) -> String {
    let most = 6 + draws.most(1, 128).ilog2().div_ceil(2);
    let mut digits = digits(draws, 1, most);
    let block = factorial(draws.below(digits.len()));
    let blocks = draws.edge_biased(0..=factorial(digits.len()) / block - 1);
    let k = blocks * block + draws.edge_biased(1..=block);
    draws.maybe_sort(&mut digits, String::clone);
    format!("{}\n{k}\n", digits.join(" "))
}

fn full(draws: &mut Draws, most_before_last: u32) -> String {
    let k = factorial(10) - draws.number(0..=most_before_last);
    format!("{}\n{k}\n", digits(draws, 10, 10).join(" "))
}
