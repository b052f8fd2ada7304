//! The `slow` mark: a right answer that cost clearly more than a good algorithm would.

use super::Judge;
use crate::data::draws::Draws;
use crate::problems::builtin::{Allowance, Builtin};
use crate::problems::cases::Case;
use crate::process::Run;
use crate::support::{files, scaled, Result};

impl Judge<'_> {
    /// The seconds that a full-size case may cost the program.
    pub fn allowance(self) -> f64 {
        let allowance = self.problem.builtin.map_or(Allowance::USUAL, |row| row.allowance);
        scaled(if self.program.is_python() { allowance.python } else { allowance.others })
    }

    /// The run's seconds and the allowance, if it exceeds that. The program's start-up, which is
    /// its cost on the smallest input, does not count.
    pub fn slowness(self, run: &Run) -> Result<Option<String>> {
        let Some(Builtin { reference, random, .. }) = self.problem.builtin else {
            return Ok(None);
        };
        let allowed = self.allowance();
        if cost(run) <= allowed {
            return Ok(None);
        }
        let smallest = random(&mut Draws::seeded(0).replay(Vec::new()));
        let (case, _files) = Case::temporary(self.problem.form, &smallest)?;
        files::write(&case.answer, reference(&smallest)?)?;
        let seconds = cost(run) - cost(&self.test(&case)?.run);
        let words = format!("{seconds:.1} s of CPU beyond start-up; the allowance is {allowed} s");
        Ok((seconds > allowed).then_some(words))
    }
}

/// CPU time, or elapsed time where that is less, so that neither load nor threads add to it.
fn cost(run: &Run) -> f64 {
    run.usage.cpu.as_secs_f64().min(run.elapsed.as_secs_f64() - run.seconds_waited)
}
