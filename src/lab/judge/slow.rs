//! The `slow` mark: a right answer that cost clearly more than a good algorithm would.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::Instant;

use super::{Judge, Run};
use crate::cache::scratch_case;
use crate::files::Result;
use crate::places::Places;
use crate::problems::Problem;
use crate::search::draws::{mix, Draws};

/// The seconds that `yardstick` takes on the machines that the problems' allowances are for.
const QUICK_MACHINE: f64 = 0.000_2;

impl Judge<'_> {
    /// The program's start-up, which is its cost on the smallest input, does not count.
    pub fn is_slow(self, places: &Places, problem: &Problem, run: &Run) -> Result<bool> {
        let seconds = &problem.slow_after;
        let allowed = if self.program.is_python() { seconds.python } else { seconds.others };
        if cost(run) <= allowed {
            return Ok(false);
        }
        let smallest = (problem.random)(&mut Draws::seeded(0).replay(Vec::new()));
        let start_up = cost(&self.rehearse(&scratch_case(places, problem, &smallest)?)?);
        Ok(cost(run) - start_up > allowed * (yardstick() / QUICK_MACHINE).clamp(1.0, 4.0))
    }
}

/// CPU time, or elapsed time where that is less, so that neither load nor threads add to it.
fn cost(run: &Run) -> f64 {
    run.usage.cpu.as_secs_f64().min(run.elapsed.as_secs_f64() - run.seconds_waited)
}

/// The median time of a piece of work so short that a busy machine seldom interrupts it.
fn yardstick() -> f64 {
    let time = |_| {
        let (start, mut numbers) = (Instant::now(), BTreeSet::new());
        numbers.extend((0..4000).map(mix));
        black_box(numbers);
        start.elapsed()
    };
    let mut times: Vec<_> = (0..41).map(time).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64()
}
