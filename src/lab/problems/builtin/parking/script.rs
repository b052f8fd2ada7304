//! A stored script's commands with their true answers, which its own may not be.

use super::reference::{Lot, SEARCH};
use crate::problems::builtin::format::require;
use crate::support::Result;

pub struct Command<'a> {
    pub line: usize,
    /// `100 N M L`, or the code, the time, and the plate or suffix.
    pub call: &'a [&'a str],
    /// As the script has it, and as the lot gives it. Both are empty for init.
    pub answer: &'a [&'a str],
    pub truth: &'a [&'a str],
}

/// Visits each command. The answers of a script that `scores` no 0 are taken as true, as playing
/// the largest would take the reference longer than it takes a good solution.
pub fn visit(script: &str, scores: &str, mut visitor: impl FnMut(Command)) -> Result<()> {
    let is_forged = is_forged(scores);
    let mut lot = Lot::default();
    let mut words = Vec::new();
    let mut cases = 0;
    for (text, line) in script.lines().zip(1..) {
        words.clear();
        words.extend(text.split_ascii_whitespace());
        let malformed = || format!("line {line} is no command");
        let number = |word: &str| word.parse().map_err(|_| malformed());
        match words[..] {
            [] | [_] | [_, _] => {}
            ["100", zones, slots, limit] => {
                cases += 1;
                if is_forged {
                    lot = Lot::new(number(zones)?, number(slots)?, number(limit)?);
                }
                visitor(Command { line, call: &words, answer: &[], truth: &[] });
            }
            _ if cases == 0 => return Err(malformed().into()),
            [code, time, argument, ref answer @ ..] => {
                let code = number(code)?;
                let time = number(time)?;
                let call = &words[..3];
                if !argument.is_ascii() || argument.len() != if code == SEARCH { 4 } else { 7 } {
                    return Err(malformed().into());
                } else if is_forged {
                    let truth = lot.call(code, time, argument);
                    let truth: Vec<_> = truth.split(' ').collect();
                    visitor(Command { line, call, answer, truth: &truth });
                } else {
                    visitor(Command { line, call, answer, truth: answer });
                }
            }
        }
    }
    require(cases == scores.matches('#').count(), "it has not as many cases as its .out has scores")
}

fn is_forged(scores: &str) -> bool {
    scores.split_whitespace().any(|word| word == "0")
}

/// Whether SWEA's main can play the script with any right solution. It looks at as much of a result
/// as the script announces, so a forged answer must not have more parts than the true one.
pub fn is_fair(script: &str, scores: &str) -> bool {
    let mut is_fair = true;
    let _ = visit(script, scores, |command| is_fair &= command.answer.len() <= command.truth.len());
    is_fair
}
