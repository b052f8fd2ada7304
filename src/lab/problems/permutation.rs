//! The k-th permutation: the reference and the generators.

use super::{number, words, Problem};
use crate::search::draws::Draws;

pub const PROBLEM: Problem = Problem {
    name: "permutation",
    reference,
    small,
    stress: small,
    shapes: &[("last", |draws| full(draws, 0)), ("ten-digits", |draws| full(draws, 1_000_000))],
    ..Problem::USUAL
};

fn reference(input: &str) -> String {
    let (line, k) = input.trim_end().split_once('\n').expect("two lines");
    let digits: Vec<_> = ('0'..='9').filter(|&digit| line.contains(digit)).collect();
    assert!(digits.len() == words(line).len() && line.len() == 2 * digits.len() - 1);
    let mut arrangement = String::new();
    assert!(count_down(&digits, &mut arrangement, &mut number(k)), "K is at most n!");
    arrangement + "\n"
}

/// Lists in order the ways to complete `start`, and stops at the one that brings `k` to 0.
fn count_down(digits: &[char], start: &mut String, k: &mut usize) -> bool {
    if start.len() == digits.len() {
        *k = k.checked_sub(1).expect("K is at least 1");
        return *k == 0;
    }
    for &digit in digits {
        if !start.contains(digit) {
            start.push(digit);
            if count_down(digits, start, k) {
                return true;
            }
            start.pop();
        }
    }
    false
}

fn digits(draws: &mut Draws, fewest: u32, most: u32) -> Vec<String> {
    let mut taken = Vec::new();
    draws.list(fewest..=most, |draws| draws.unused("0123456789", &mut taken).to_string())
}

fn small(draws: &mut Draws) -> String {
    let digits = digits(draws, 1, 6);
    let arrangements = (1..=digits.len() as u32).product();
    format!("{}\n{}\n", digits.join(" "), draws.number(1..=arrangements))
}

fn full(draws: &mut Draws, most_before_last: u32) -> String {
    let k = 3_628_800 - draws.number(0..=most_before_last);
    format!("{}\n{k}\n", digits(draws, 10, 10).join(" "))
}
