//! The cause of a failure, where the evidence for it is plain.

use super::{Outcome, Verdict};
use crate::data::description::integers;
use crate::problems::cases::Case;
use crate::process::Run;
use crate::support::text::shown_path;

/// What each language prints when a recursion is too deep, and what to do about it.
const TOO_DEEP: [(&str, &str); 3] = [
    (
        "RecursionError",
        "the recursion is deeper than Python's limit: \
        raise that with sys.setrecursionlimit, or use a loop",
    ),
    (
        "Maximum call stack size",
        "the recursion, or a spread such as f(...array), overflows Node's stack",
    ),
    ("StackOverflowError", "the recursion overflows Java's stack"),
];

/// What each language prints when it gets no more memory.
const NO_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

fn depth_advice(run: &Run) -> Option<&'static str> {
    let stderr = run.stderr.text();
    TOO_DEEP.iter().find(|(sign, _)| stderr.contains(sign)).map(|(_, advice)| *advice)
}

/// Whether the first integers that differ do so by a multiple of 2³².
fn has_wrapped(expected: &str, got: &str) -> bool {
    let differing = integers(expected).zip(integers(got)).find(|(right, got)| right != got);
    differing.is_some_and(|(right, got)| right.abs_diff(got) % (1 << 32) == 0)
}

/// The code points at the first difference, unless both sides have ASCII or a Hangul syllable
/// there. Any other character may look like one that it is not.
fn look_alikes(expected: &str, got: &str) -> Option<String> {
    let same = expected.chars().zip(got.chars()).take_while(|(right, got)| right == got).count();
    let rest = |text| str::chars(text).skip(same);
    let is_plain = |c: char| c.is_ascii() || ('가'..='힣').contains(&c);
    let spelt = |text| {
        let odd_ones = rest(text).skip(1).take(2).take_while(|&c| !is_plain(c));
        let points = rest(text).take(1).chain(odd_ones).map(|c| format!("U+{:04X}", u32::from(c)));
        points.collect::<Vec<_>>().join(" ")
    };
    let is_odd = !is_plain(rest(expected).next()?) || !is_plain(rest(got).next()?);
    is_odd
        .then(|| format!("the characters differ: expected {}, got {}", spelt(expected), spelt(got)))
}

/// Whether `expected` is what a browser makes of `got`.
fn is_collapsed(expected: &str, got: &str) -> bool {
    let mut collapsed: Vec<_> = got.chars().collect();
    collapsed.dedup_by(|later, earlier| *later == ' ' && *earlier == ' ');
    collapsed.into_iter().eq(expected.chars())
}

impl Outcome {
    /// What the program ran out of, as in `is too slow`, if that is why it failed.
    pub fn shortage(&self) -> Option<&'static str> {
        let lacks_memory = || NO_MEMORY.iter().any(|sign| self.run.stderr.text().contains(sign));
        match self.verdict() {
            Verdict::TimeLimit => Some("is too slow"),
            Verdict::OutputLimit => Some("prints too much"),
            Verdict::MemoryLimit => Some("runs out of memory"),
            Verdict::RuntimeError if lacks_memory() => Some("runs out of memory"),
            Verdict::RuntimeError => depth_advice(&self.run).map(|_| "recurses too deep"),
            Verdict::Accepted | Verdict::WrongAnswer => None,
        }
    }

    pub(super) fn cause(&self, case: &Case) -> Option<String> {
        let [expected, got] =
            [&self.test.expected, &self.got].map(|text| String::from_utf8_lossy(text));
        match self.verdict() {
            Verdict::RuntimeError => depth_advice(&self.run).map(String::from),
            Verdict::WrongAnswer if has_wrapped(&expected, &got) => {
                Some("it is off by a multiple of 2³², so a 32-bit integer has overflowed".into())
            }
            Verdict::WrongAnswer if !case.is_generated() && is_collapsed(&expected, &got) => {
                let answer = shown_path(&case.answer);
                let cause = "only runs of blanks differ, and browsers collapse those in a copy";
                Some(format!("{cause}: check {answer}"))
            }
            Verdict::WrongAnswer
                if case.is_example() && !got.is_empty() && expected.starts_with(&*got) =>
            {
                let answer = shown_path(&case.answer);
                let cause =
                    "only the last lines are missing, which may be a note copied with the example";
                Some(format!("{cause}: check {answer}"))
            }
            Verdict::WrongAnswer => look_alikes(&expected, &got),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{has_wrapped, look_alikes};

    #[test]
    fn an_overflow_shows_in_the_first_integer_that_differs() {
        assert!(has_wrapped("7 2147483648", "7 -2147483648"));
        assert!(!has_wrapped("7 2147483648", "8 -2147483648"));
        assert!(!has_wrapped("2147483648", "0") && !has_wrapped("7 a", "7 b"));
    }

    #[test]
    fn characters_that_may_look_alike_are_spelt_out() {
        for (expected, got, points) in [
            ("a\u{1100}\u{1161}b", "a가b", "expected U+1100 U+1161, got U+AC00"),
            ("café", "cafe\u{301}", "expected U+00E9, got U+0065 U+0301"),
            ("−1", "-1", "expected U+2212, got U+002D"),
        ] {
            assert!(look_alikes(expected, got).unwrap().ends_with(points), "{expected}");
        }
        assert_eq!([look_alikes("가1", "나1"), look_alikes("é1", "é2")], [None, None]);
    }
}
