//! Cases side by side.
//!
//! Programs that run at once slow each other down, and that must decide no TLE and no `slow`. So the
//! first case that takes long is stopped, and from that one on the cases run one at a time.
//!
//! They may also spoil each other's files, or run out of memory together. So the first failure is
//! run again alone. Only if it fails there too do the other cases go on side by side.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::{Judge, Outcome, Verdict};
use crate::problems::cases::Case;
use crate::process::Limits;
use crate::support::{jobs, Result};

impl Judge<'_> {
    /// Gives `take` the cases in order, each with its outcome if that is known. For the others,
    /// nothing else runs while `take` does. Side by side, a case may take `seconds`.
    pub fn test_each(
        self,
        mut cases: &[Case],
        jobs: usize,
        seconds: f64,
        mut take: impl FnMut(&Case, Option<Outcome>) -> Result<()>,
    ) -> Result<()> {
        let limits = Limits { seconds: seconds.min(self.limits.seconds), ..self.limits };
        let brief = self.program.for_brief_runs();
        let program = if seconds < self.limits.seconds { &brief } else { self.program };
        let crowded = Judge { program, limits, ..self };
        if jobs.min(cases.len()) > 1 {
            cases = crowded.side_by_side(cases, jobs, |got| got == Verdict::Accepted, &mut take)?;
            let Some((first, others)) = cases.split_first() else { return Ok(()) };
            let alone = self.test(first)?;
            let is_wrong = !matches!(alone.verdict(), Verdict::Accepted | Verdict::TimeLimit);
            take(first, Some(alone))?;
            cases = others;
            if is_wrong {
                let is_in_time = |got| got != Verdict::TimeLimit;
                cases = crowded.side_by_side(cases, jobs, is_in_time, &mut take)?;
            }
        }
        cases.iter().try_for_each(|case| take(case, None))
    }

    /// Returns the cases that are left, from the first whose verdict is not trusted.
    fn side_by_side<'a>(
        self,
        cases: &'a [Case],
        jobs: usize,
        is_trusted: fn(Verdict) -> bool,
        take: &mut impl FnMut(&Case, Option<Outcome>) -> Result<()>,
    ) -> Result<&'a [Case]> {
        let (has_stopped, mut taken) = (AtomicBool::new(false), 0);
        let work = |case: &Case| {
            let outcome = (!has_stopped.load(SeqCst)).then(|| self.test(case));
            let outcome = outcome.transpose()?.filter(|done| is_trusted(done.verdict()));
            has_stopped.fetch_or(outcome.is_none(), SeqCst);
            Ok(outcome)
        };
        jobs::in_order(cases, jobs, work, |case, outcome| {
            let Some(outcome) = outcome else { return Ok(false) };
            taken += 1;
            take(case, Some(outcome)).map(|()| true)
        })?;
        Ok(&cases[taken..])
    }
}
