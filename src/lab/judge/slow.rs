//! The `slow` mark: a right answer that cost clearly more than a good algorithm would.

use super::Judge;
use crate::problems::cases::Case;
use crate::process::Run;
use crate::support::{files, scaled, Result};

impl Judge<'_> {
    /// The seconds that a full-size case may cost the program.
    pub fn allowance(self) -> f64 {
        let allowance = self.problem.allowance();
        scaled(if self.program.is_python() { allowance.python } else { allowance.others })
    }

    /// The run's seconds and the allowance, if it exceeds that. Start-up does not count.
    pub fn slowness(self, run: &Run) -> Result<Option<String>> {
        let allowed = self.allowance();
        if cost(run) <= allowed {
            return Ok(None);
        }
        let seconds = cost(run) - self.start_up()?;
        let words = format!("{seconds:.1} s of CPU beyond start-up; the allowance is {allowed} s");
        Ok((seconds > allowed).then_some(words))
    }

    /// The program's cost on the smallest input, or 0 if none is known.
    fn start_up(self) -> Result<f64> {
        let Some(smallest) = self.problem.smallest_input() else { return Ok(0.0) };
        let (case, _files) = Case::temporary(self.problem.form, &smallest)?;
        let answer = self.problem.true_answer(&smallest).transpose()?;
        files::write(&case.answer, answer.unwrap_or_default())?;
        Ok(cost(&self.test(&case)?.run))
    }
}

/// CPU time, or elapsed time where that is less, so that neither load nor threads add to it.
fn cost(run: &Run) -> f64 {
    run.usage.cpu.as_secs_f64().min(run.elapsed.as_secs_f64() - run.seconds_waited)
}
