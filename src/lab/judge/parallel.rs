//! Cases side by side.
//!
//! Programs that run at once slow each other down, and may run the machine out of memory together.
//! That must decide no verdict. So the first case that takes long or is killed is run again, and
//! from that one on the cases run one at a time. Every other verdict is final.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::{Judge, Outcome};
use crate::problems::cases::Case;
use crate::support::{jobs, Result};

/// How many cases run at once, and after how many seconds one is run again alone.
#[derive(Clone, Copy)]
pub struct Parallelism {
    pub jobs: usize,
    pub seconds: f64,
}

impl Judge<'_> {
    /// Gives `take` the cases in order, each with its outcome. `None` means that `take` must run
    /// the case itself, with nothing beside it.
    pub fn test_each(
        self,
        mut cases: &[Case],
        parallelism: Parallelism,
        mut take: impl FnMut(&Case, Option<Outcome>) -> Result<()>,
    ) -> Result<()> {
        if parallelism.jobs.min(cases.len()) > 1 {
            cases = self.side_by_side(cases, parallelism, &mut take)?;
        }
        cases.iter().try_for_each(|case| take(case, None))
    }

    /// The outcome beside other programs, unless the case takes over `seconds` or is killed.
    pub fn test_under_load(self, case: &Case, seconds: f64) -> Result<Option<Outcome>> {
        let outcome = self.within(seconds).test(case)?;
        Ok((!outcome.run.exit.may_be_due_to_load()).then_some(outcome))
    }

    /// Returns the cases that are left, from the first whose end may be due to load.
    fn side_by_side<'a>(
        self,
        cases: &'a [Case],
        Parallelism { jobs, seconds }: Parallelism,
        take: &mut impl FnMut(&Case, Option<Outcome>) -> Result<()>,
    ) -> Result<&'a [Case]> {
        let brief = self.program.for_brief_runs();
        let program = if seconds < self.limits.seconds { &brief } else { self.program };
        let has_stopped = AtomicBool::new(false);
        let work = |case: &Case| {
            if has_stopped.load(SeqCst) {
                return Ok(None);
            }
            let outcome = Judge { program, ..self }.test_under_load(case, seconds)?;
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
