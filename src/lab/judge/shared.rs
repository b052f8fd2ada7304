//! A case in a process that many rounds share.

use super::{Judge, Outcome, Verdict};
use crate::languages::Host;
use crate::problems::cases::Case;
use crate::support::Result;

/// A case that takes longer gains nothing by sharing.
const SECONDS_IN_A_SHARED_PROCESS: f64 = 1.0;

impl Judge<'_> {
    /// The case's outcome in the host's process.
    pub fn test_in_shared_process(self, host: &mut Host, case: &Case) -> Result<Outcome> {
        let test = self.translate(case)?;
        let run = host.run(&test.input, &[], self.for_test(&test).limits)?;
        self.grade(case, test, run)
    }

    /// The outcome in a fresh process, if the case fails both there and in the shared one.
    pub fn failure(self, host: &mut Host, case: &Case) -> Result<Option<Outcome>> {
        if host.shares_a_process() {
            let shared =
                self.within(SECONDS_IN_A_SHARED_PROCESS).test_in_shared_process(host, case)?;
            if shared.verdict() == Verdict::Accepted {
                return Ok(None);
            }
        }
        Ok(Some(self.test(case)?).filter(|outcome| outcome.verdict() != Verdict::Accepted))
    }
}
