//! The cause of a failure, where the evidence for it is plain.

use super::{Outcome, Verdict};
use crate::data::description::integers;
use crate::process::Run;

/// What each language prints when a recursion is too deep, and what to do about it.
const TOO_DEEP: [(&str, &str); 3] = [
    (
        "RecursionError",
        "the recursion is deeper than Python's limit: raise that with sys.setrecursionlimit, or use a loop",
    ),
    ("Maximum call stack size", "the recursion, or a spread such as f(...array), overflows Node's stack"),
    ("StackOverflowError", "the recursion overflows Java's stack"),
];

pub fn is_too_deep(run: &Run) -> bool {
    depth_advice(run).is_some()
}

fn depth_advice(run: &Run) -> Option<&'static str> {
    let stderr = run.stderr.text();
    TOO_DEEP.iter().find(|(sign, _)| stderr.contains(sign)).map(|(_, advice)| *advice)
}

/// Whether the first integers that differ do so by a multiple of 2³².
fn has_wrapped(expected: &[u8], got: &[u8]) -> bool {
    let [expected, got] = [expected, got].map(String::from_utf8_lossy);
    let differing = integers(&expected).zip(integers(&got)).find(|(right, got)| right != got);
    differing.is_some_and(|(right, got)| right.abs_diff(got) % (1 << 32) == 0)
}

impl Outcome {
    pub(super) fn cause(&self) -> Option<&'static str> {
        match self.verdict() {
            Verdict::RuntimeError => depth_advice(&self.run),
            Verdict::WrongAnswer if has_wrapped(&self.test.expected, &self.got) => {
                Some("it is off by a multiple of 2³², so a 32-bit integer has overflowed")
            }
            _ => None,
        }
    }
}
