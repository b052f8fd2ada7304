//! Failures that come and go. They count all the same, and the user is told.

use super::{Judge, Outcome, Verdict};
use crate::problems::cases::Case;
use crate::support::Result;

pub const NOT_REPEATABLE: &str = "not repeatable: the program has also passed on this very input. \
    It may depend on the order of a set, on chance, or on memory that it never set";

impl Judge<'_> {
    /// Whether the case, which has failed, passes in one of up to `most` more runs. There are as
    /// many as fit into `seconds`.
    pub fn passes_at_times(
        self,
        case: &Case,
        failure: &Outcome,
        most: usize,
        seconds: f64,
    ) -> Result<bool> {
        let runs = most.min((seconds / failure.run.elapsed.as_secs_f64()) as usize);
        for _ in 0..runs {
            if self.test(case)?.unless_unanswered(case).verdict() == Verdict::Accepted {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
