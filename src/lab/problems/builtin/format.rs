//! What references and generators share: clean text, and the statements' limits.

use std::ops::RangeInclusive;

use crate::support::Result;

/// The number of records, then the records.
pub fn counted(records: &[String]) -> String {
    format!("{}\n{}\n", records.len(), records.join("\n"))
}

/// The inverse of `counted`.
pub fn records(input: &str) -> Vec<&str> {
    input.lines().skip(1).collect()
}

pub fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// A number within `range`, which is called `what`.
pub fn number(what: &str, text: &str, range: RangeInclusive<usize>) -> Result<usize> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!("{what} must be from {} to {}, not {text}", range.start(), range.end()).into()
    })
}

pub fn within(what: &str, count: usize, range: RangeInclusive<usize>) -> Result<()> {
    match range.contains(&count) {
        true => Ok(()),
        false => number(what, &count.to_string(), range).map(drop),
    }
}

pub fn require(holds: bool, rule: &str) -> Result<()> {
    Ok(holds.then_some(()).ok_or(rule)?)
}
