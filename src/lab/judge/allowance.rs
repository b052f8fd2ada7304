//! What a right answer may cost. Above its allowance it is marked, and clearly above what its page
//! allows it is stopped.

use super::Judge;
use crate::process::{Limits, Run, MEGABYTE};
use crate::support::{time, Result};

/// The marks for time and for memory.
pub const SLOW: &str = "slow";
const HEAVY: &str = "heavy";

/// A cost above the allowance.
pub struct Excess {
    pub mark: &'static str,
    /// With both figures.
    pub words: String,
}

/// Machines differ, and a program needs a moment to start.
fn clearly_over_time(seconds: f64) -> f64 {
    time::limit(3.0 * seconds + 1.0)
}

/// Runtimes differ, and Java's or Node's own takes much of the addend.
fn clearly_over_memory(megabytes: f64) -> u32 {
    (1.5 * megabytes + 96.0) as u32
}

impl Judge<'_> {
    /// The seconds of CPU that the problem's page gives the program, unless the user gives a limit.
    pub fn page_seconds(self) -> Option<f64> {
        let language =
            self.program.language().filter(|_| self.problem.settings.time_limit.is_none())?;
        self.problem.terms().seconds.of(language)
    }

    /// The same for memory.
    pub fn page_megabytes(self) -> Option<f64> {
        let language =
            self.program.language().filter(|_| self.problem.settings.memory_limit.is_none())?;
        self.problem.terms().megabytes.of(language)
    }

    /// This judge, with the limits that follow from the page.
    pub fn with_page_limits(self) -> Self {
        let seconds = self.page_seconds().map_or(self.limits.seconds, clearly_over_time);
        let megabytes = self.page_megabytes().map_or(self.limits.megabytes, clearly_over_memory);
        Self { limits: Limits { seconds, megabytes, ..self.limits }, ..self }
    }

    /// The seconds that a full-size case may cost the program.
    pub fn allowance(self) -> f64 {
        let usual = self.problem.allowance();
        let usual =
            if self.program.language() == Some("python") { usual.python } else { usual.others };
        time::limit(self.page_seconds().unwrap_or(usual))
    }

    pub fn excesses(self, run: &Run) -> Result<Vec<Excess>> {
        let slow = self.slowness(run)?.map(|words| Excess { mark: SLOW, words });
        let taken = run.usage.peak_bytes.div_ceil(MEGABYTE);
        let heavy =
            self.page_megabytes().filter(|&allowed| taken as f64 > allowed).map(|allowed| {
                let words = format!("{taken} MB; the page allows this language {allowed} MB");
                Excess { mark: HEAVY, words }
            });
        Ok(slow.into_iter().chain(heavy).collect())
    }

    /// The run's seconds and the allowance, if it exceeds that. Start-up does not count.
    fn slowness(self, run: &Run) -> Result<Option<String>> {
        let allowed = self.allowance();
        if cost(run) <= allowed {
            return Ok(None);
        }
        let seconds = cost(run) - self.start_up()?;
        let words = match self.page_seconds() {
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

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_is_clearly_over_its_page_is_stopped() {
        assert_eq!([0.5, 2.0].map(super::clearly_over_time), [2.5, 7.0]);
        assert_eq!([32.0, 256.0].map(super::clearly_over_memory), [144, 480]);
    }
}
