//! Cases side by side.
//!
//! Programs that run at once slow each other down, and may run the machine out of memory together.
//! That must decide no verdict. So the first case that takes long or is killed is run again, and
//! from that one on the cases run one at a time. Every other verdict is final.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::{Judge, Outcome};
use crate::problems::cases::Case;
use crate::process::Limits;
use crate::support::{jobs, Result};

impl Judge<'_> {
    /// Gives `take` the cases in order, each with its outcome. `None` means that `take` must run the
    /// case itself, with nothing beside it. Side by side, a case may take `seconds`.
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
        if jobs.min(cases.len()) > 1 {
            cases = Judge { program, limits, ..self }.side_by_side(cases, jobs, &mut take)?;
        }
        cases.iter().try_for_each(|case| take(case, None))
    }

    /// Returns the cases that are left, from the first whose end may be due to load.
    fn side_by_side<'a>(
        self,
        cases: &'a [Case],
        jobs: usize,
        take: &mut impl FnMut(&Case, Option<Outcome>) -> Result<()>,
    ) -> Result<&'a [Case]> {
        let has_stopped = AtomicBool::new(false);
        let work = |case: &Case| {
            let outcome = (!has_stopped.load(SeqCst)).then(|| self.test(case));
            let outcome = outcome.transpose()?.filter(|done| !done.run.exit.may_be_due_to_load());
            has_stopped.fetch_or(outcome.is_none(), SeqCst);
            Ok(outcome)
        };
        let mut taken = 0;
        jobs::in_order(cases, jobs, work, |case, outcome| {
            let Some(outcome) = outcome else { return Ok(false) };
            taken += 1;
            take(case, Some(outcome)).map(|()| true)
        })?;
        Ok(&cases[taken..])
    }
}
