//! Cases side by side.
//!
//! Programs that run at once slow each other down, and that must decide no TLE and no `slow`. So the
//! first case that takes long is stopped, and from that one on the cases run one at a time.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::{Judge, Outcome, Verdict};
use crate::problems::cases::Case;
use crate::process::Limits;
use crate::support::{jobs, Result};

impl Judge<'_> {
    /// Gives `take` the cases in order, each with its outcome if that came within `seconds`. For the
    /// others, nothing else runs while `take` does.
    pub fn test_each(
        self,
        cases: &[Case],
        jobs: usize,
        seconds: f64,
        mut take: impl FnMut(&Case, Option<Outcome>) -> Result<()>,
    ) -> Result<()> {
        let limits = Limits { seconds: seconds.min(self.limits.seconds), ..self.limits };
        let brief = self.program.for_brief_runs();
        let program = if seconds < self.limits.seconds { &brief } else { self.program };
        let (has_stopped, mut taken) = (AtomicBool::new(false), 0);
        let work = |case: &Case| {
            let outcome =
                (!has_stopped.load(SeqCst)).then(|| Judge { program, limits, ..self }.test(case));
            let outcome = outcome.transpose()?.filter(|done| done.verdict() != Verdict::TimeLimit);
            has_stopped.fetch_or(outcome.is_none(), SeqCst);
            Ok(outcome)
        };
        if jobs.min(cases.len()) > 1 {
            jobs::in_order(cases, jobs, work, |case, outcome| {
                let Some(outcome) = outcome else { return Ok(false) };
                taken += 1;
                take(case, Some(outcome)).map(|()| true)
            })?;
        }
        cases[taken..].iter().try_for_each(|case| take(case, None))
    }
}
