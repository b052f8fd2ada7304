//! Which call of a script went wrong.

use super::Test;
use crate::data::form::Api;
use crate::problems::cases::Case;
use crate::support::text::{shortened, visible};
use crate::support::{files, Result};

pub fn count_lines(answers: &[u8]) -> usize {
    answers.iter().filter(|&&byte| byte == b'\n').count()
}

/// Names the first wrong answer and, if `got` ends too soon, the call that never returned.
pub fn difference(api: &dyn Api, case: &Case, test: &Test, got: &[u8]) -> Result<Vec<String>> {
    let (script, calls) = (files::read_text(&case.input)?, files::read_text(&test.input)?);
    let (calls, returned): (Vec<_>, _) = (calls.lines().collect(), count_lines(got));
    let name = |index| format!("{}: {}", api.place(&script, index), api.show_call(calls[index]));
    let [expected, got] = [&test.expected, got].map(String::from_utf8_lossy);
    let mut pairs = expected.lines().zip(got.lines()).take(returned).enumerate();
    let wrong =
        pairs.find(|(_, (right, theirs))| right != theirs).map(|(index, (right, theirs))| {
            let show = |answer| visible(&shortened(&api.show_answer(calls[index], answer), 200));
            format!("{}: expected {}, got {}", name(index), show(right), show(theirs))
        });
    let unfinished = (returned < calls.len()).then(|| name(returned) + ": did not return");
    Ok(wrong.into_iter().chain(unfinished).collect())
}
