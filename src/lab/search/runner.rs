//! The candidate on one case: quickly in a shared process, or for certain in a fresh one.

use std::time::{Duration, Instant};

use crate::judge::{Judge, Outcome, Verdict};
use crate::languages::Host;
use crate::problems::cases::Case;
use crate::process::Limits;
use crate::support::files;
use crate::support::terminal::warn;
use crate::support::Result;

/// Start-up costs little beside an input of this size, so it gets a fresh process.
const LARGE_BYTES: u64 = 100_000;
/// How often, and for how long, a case that failed in the shared process must pass in fresh ones
/// before the sharing gets the blame.
const REPEATS: usize = 150;
const REPEATING: Duration = Duration::from_secs(15);

pub struct Failure {
    /// In a fresh process.
    pub outcome: Outcome,
    pub is_repeatable: bool,
}

pub enum Examined {
    /// With the outcome, if the process was fresh.
    Passed(Option<Outcome>),
    Failed(Failure),
}

pub struct Runner<'a> {
    pub judge: Judge<'a>,
    host: Host,
    /// The seconds of the quickest and of the slowest pass in a fresh process.
    quickest: Option<f64>,
    slowest: f64,
}

impl<'a> Runner<'a> {
    pub fn new(judge: Judge<'a>) -> Self {
        let mut host = Host::new(judge.program.clone());
        // One round's peak of memory cannot be told from another's in the same process.
        if judge.problem.settings.memory_limit.is_some() {
            host.stop_sharing();
        }
        Self { judge, host, quickest: None, slowest: 0.0 }
    }

    /// The seconds that the program takes on any input.
    pub fn start_up(&self) -> f64 {
        self.quickest.unwrap_or(0.0)
    }

    /// Shares the process where it can, unless `wants_fresh`.
    pub fn examine(&mut self, case: &Case, wants_fresh: bool) -> Result<Examined> {
        let is_large = files::size(&case.input) > LARGE_BYTES;
        let mut has_failed_in_shared = false;
        if self.host.shares_a_process() && !wants_fresh && !is_large {
            match self.run_in_shared_process(case, 1.0 + 3.0 * self.start_up() + self.slowest)? {
                Verdict::Accepted => return Ok(Examined::Passed(None)),
                verdict => has_failed_in_shared = verdict != Verdict::TimeLimit,
            }
        }
        let outcome = self.run_in_fresh_process(case)?;
        if outcome.verdict() == Verdict::MemoryLimit {
            self.host.stop_sharing();
        }
        if outcome.verdict() != Verdict::Accepted {
            return Ok(Examined::Failed(Failure { outcome, is_repeatable: true }));
        }
        let seconds = outcome.run.elapsed.as_secs_f64();
        self.quickest = Some(self.quickest.map_or(seconds, |quickest| quickest.min(seconds)));
        self.slowest = self.slowest.max(seconds);
        if has_failed_in_shared {
            return self.repeat_in_fresh_processes(case);
        }
        Ok(Examined::Passed(Some(outcome)))
    }

    /// For a case that failed in the shared process and passed in a fresh one.
    fn repeat_in_fresh_processes(&mut self, case: &Case) -> Result<Examined> {
        let deadline = Instant::now() + REPEATING;
        for _ in (0..REPEATS).take_while(|_| Instant::now() < deadline) {
            let outcome = self.run_in_fresh_process(case)?;
            if outcome.verdict() != Verdict::Accepted {
                return Ok(Examined::Failed(Failure { outcome, is_repeatable: false }));
            }
        }
        warn(
            "an input failed only where rounds share a process, \
            so now there is a process for each round",
        );
        self.host.stop_sharing();
        Ok(Examined::Passed(None))
    }

    /// Whether the case fails in some more runs too.
    pub fn repeats(&self, case: &Case, failure: &Failure) -> Result<bool> {
        let judge = self.judge.for_case(case);
        Ok(failure.is_repeatable && !judge.passes_at_times(case, &failure.outcome, 8, 1.0)?)
    }

    pub fn run_in_shared_process(&mut self, case: &Case, seconds: f64) -> Result<Verdict> {
        let mut judge = self.hurried(case, seconds);
        if self.host.shares_a_process() {
            judge.limits.megabytes = Limits::default().megabytes;
        }
        let outcome = judge.test_in_shared_process(&mut self.host, case)?;
        Ok(outcome.unless_unanswered(case).verdict())
    }

    /// Under the real limits.
    pub fn run_in_fresh_process(&self, case: &Case) -> Result<Outcome> {
        Ok(self.judge.for_case(case).test(case)?.unless_unanswered(case))
    }

    /// The judge for a case that may take no more than `seconds`.
    pub fn hurried(&self, case: &Case, seconds: f64) -> Judge<'a> {
        let judge = self.judge.for_case(case).within(seconds);
        Judge { limits: Limits { excuses_waiting: false, ..judge.limits }, ..judge }
    }
}
