//! One round of `stress`: from random draws to a small input on which a program really fails.

use std::time::{Duration, Instant};

use crate::data::draws::{Draws, Generator};
use crate::data::shrink::{shrink, Sample};
use crate::judge::{Host, Judge, Outcome, Verdict};
use crate::problems::builtin::Reference;
use crate::problems::cases::Case;
use crate::process::Limits;
use crate::support::files::Temporary;
use crate::support::terminal::{progress, warn};
use crate::support::Result;

const SHRINKING_TIME: Duration = Duration::from_secs(20);
/// How often a round may fail in the host and pass alone, before the host is given up.
const FALSE_ALARMS: usize = 3;

pub struct Counterexample {
    pub input: String,
    pub case: Case,
    _files: [Temporary; 2],
    /// In a process of its own.
    pub outcome: Outcome,
}

pub struct Hunt<'a> {
    reference: Reference,
    generator: Generator,
    judge: Judge<'a>,
    host: Option<Host<'a>>,
    false_alarms: usize,
    slowest_run: f64,
}

impl<'a> Hunt<'a> {
    pub fn new(judge: Judge<'a>) -> Result<Self> {
        let (reference, generator) = judge.problem.stress_parts()?;
        // One round's peak of memory cannot be told from another's in the same process.
        let host = Host::of(judge.program)
            .filter(|_| judge.limits.megabytes >= Limits::default().megabytes);
        Ok(Self { reference, generator, judge, host, false_alarms: 0, slowest_run: 0.0 })
    }

    pub fn round(&mut self, draws: Draws) -> Result<Option<Counterexample>> {
        let sample = Sample::new(self.generator, draws.clone());
        if self.host.is_some() {
            let suspicion = self.quickly(&sample.input, 1.0 + 3.0 * self.slowest_run)?;
            if suspicion == Verdict::Accepted {
                return Ok(None);
            }
        }
        let Some(first) = self.alone(&sample.input)? else {
            self.false_alarms += 1;
            if self.false_alarms == FALSE_ALARMS && self.host.take().is_some() {
                warn("the program needs a process for each round, so rounds are slow");
            }
            return Ok(None);
        };
        // What the host shrinks to may fail only there: then shrink again without it.
        loop {
            let sample = Sample::new(self.generator, draws.clone());
            let smallest = self.shrink(sample, first.outcome.verdict())?;
            if let Some(found) = self.alone(&smallest)? {
                return Ok(Some(found));
            } else if self.host.take().is_none() || first.outcome.verdict() == Verdict::TimeLimit {
                break;
            }
        }
        let again = self.alone(&first.input)?;
        if again.is_none() {
            warn("the program failed on this input once, and then passed on it");
        }
        Ok(again.or(Some(first)))
    }

    fn shrink(&mut self, sample: Sample, verdict: Verdict) -> Result<String> {
        // Waiting out the whole limit for each hang would leave time for only a few attempts.
        let seconds =
            if verdict == Verdict::TimeLimit { 0.2 } else { 1.0 } + 3.0 * self.slowest_run;
        shrink(self.generator, sample, Instant::now() + SHRINKING_TIME, |input| {
            progress(&format!(
                "{}: shrinking, at {} bytes",
                self.judge.problem.address.name,
                input.len()
            ));
            Ok(self.quickly(input, seconds)? == verdict)
        })
    }

    /// The verdict in the host, if there is one, and within `seconds`.
    fn quickly(&mut self, input: &str, seconds: f64) -> Result<Verdict> {
        let (case, _files) = Case::temporary(input, &(self.reference)(input)?)?;
        let limits = Limits {
            seconds: seconds.min(self.judge.limits.seconds),
            excuses_waiting: false,
            ..self.judge.limits
        };
        let judge = Judge { limits, ..self.judge };
        let outcome = match &mut self.host {
            Some(host) => {
                let test = judge.translate(&case)?;
                let run = host.run(&test.input, limits)?;
                judge.grade(&case, test, run)?
            }
            None => judge.test(&case)?,
        };
        Ok(self.note(&outcome))
    }

    /// The failure in a process of its own and under the real limits, if there is one.
    fn alone(&mut self, input: &str) -> Result<Option<Counterexample>> {
        let (case, _files) = Case::temporary(input, &(self.reference)(input)?)?;
        let outcome = self.judge.test(&case)?;
        let has_failed = self.note(&outcome) != Verdict::Accepted;
        Ok(has_failed.then(|| Counterexample { input: input.into(), case, _files, outcome }))
    }

    fn note(&mut self, outcome: &Outcome) -> Verdict {
        if outcome.verdict() != Verdict::TimeLimit {
            self.slowest_run = self.slowest_run.max(outcome.run.elapsed.as_secs_f64());
        }
        outcome.verdict()
    }
}
