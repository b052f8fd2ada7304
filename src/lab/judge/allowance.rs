//! The `slow` mark: a right answer that cost clearly more than a good algorithm would.

use super::Judge;
use crate::process::{Limits, Run};
use crate::support::{time, Result};

/// Machines differ, so a program is stopped only at this many times what its page allows, after so
/// many seconds for its start-up.
const CLEARLY_OVER: f64 = 3.0;
const START_UP_SECONDS: f64 = 1.0;

impl Judge<'_> {
    /// The seconds of CPU that the problem's page gives the program, unless the user gives a limit.
    pub fn page_allowance(self) -> Option<f64> {
        let language =
            self.program.language().filter(|_| self.problem.settings.time_limit.is_none())?;
        self.problem.time_limit().for_language(language)
    }

    /// This judge, with the time limit that follows from the page if that has one.
    pub fn with_page_limit(self) -> Self {
        let seconds = self
            .page_allowance()
            .map(|allowed| time::limit(CLEARLY_OVER * allowed + START_UP_SECONDS));
        Self {
            limits: Limits { seconds: seconds.unwrap_or(self.limits.seconds), ..self.limits },
            ..self
        }
    }

    /// The seconds that a full-size case may cost the program.
    pub fn allowance(self) -> f64 {
        let usual = self.problem.allowance();
        let usual =
            if self.program.language() == Some("python") { usual.python } else { usual.others };
        time::limit(self.page_allowance().unwrap_or(usual))
    }

    /// The run's seconds and the allowance, if it exceeds that. Start-up does not count.
    pub fn slowness(self, run: &Run) -> Result<Option<String>> {
        let allowed = self.allowance();
        if cost(run) <= allowed {
            return Ok(None);
        }
        let seconds = cost(run) - self.start_up()?;
        let words = match self.page_allowance() {
            Some(_) => format!("{seconds:.2} s of CPU; the page allows this language {allowed} s"),
            None => format!("{seconds:.1} s of CPU beyond start-up; the allowance is {allowed} s"),
        };
        Ok((seconds > allowed).then_some(words))
    }

    /// The program's cost on the smallest input, or 0 if none is known.
    fn start_up(self) -> Result<f64> {
        let Some(smallest) = self.problem.smallest_input() else { return Ok(0.0) };
        let (case, _files) = self.problem.temporary_case(&smallest)?;
        Ok(cost(&self.test(&case)?.run))
    }
}

/// CPU time, or elapsed time where that is less, so that neither load nor threads add to it.
fn cost(run: &Run) -> f64 {
    run.usage.cpu.as_secs_f64().min(run.elapsed.as_secs_f64() - run.seconds_waited)
}
