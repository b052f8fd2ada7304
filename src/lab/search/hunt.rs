//! One round of `stress`: from a seed to a small input on which a program really fails.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::answers::Answers;
use super::trial::{Examiner, Trial};
use crate::data::draws::LARGEST_POWER;
use crate::data::shrink::Sample;
use crate::judge::{Judge, Outcome, Verdict};
use crate::languages::Host;
use crate::problems::cases::{self, Case};
use crate::problems::inputs::Inputs;
use crate::problems::seeds;
use crate::process::Limits;
use crate::support::cache::fingerprint;
use crate::support::terminal::{progress, warn};
use crate::support::text::shortened;
use crate::support::Result;

/// The longest that shrinking, confirming its result, or repeating a failure may each take.
const STAGE: Duration = Duration::from_secs(15);
/// How often a failure in the host must pass alone before the host gets the blame.
const REPEATS: usize = 150;

pub struct Counterexample {
    pub trial: Trial,
    /// In a process of its own.
    pub outcome: Outcome,
    pub is_repeatable: bool,
}

/// What has been tried so far.
#[derive(Default)]
pub struct Tally {
    pub rounds: usize,
    /// Guesses that the reference did not answer, which are no rounds.
    pub dropped: usize,
    pub different: HashSet<String>,
    pub largest_bytes: usize,
    pub has_answers: bool,
}

pub struct Hunt<'a> {
    inputs: Inputs<'a>,
    examiner: Examiner<'a>,
    pub tally: Tally,
    /// The seconds of the first run alone, which is mostly start-up, and of the slowest.
    first_run: f64,
    slowest_run: f64,
}

impl<'a> Hunt<'a> {
    pub fn new(mut judge: Judge<'a>, inputs: Inputs<'a>) -> Result<Self> {
        let answers = Answers::of(judge.problem, inputs.is_guessed())?;
        if let Answers::Unknown = answers {
            warn("there is no reference, so only crashes and hangs are found; add brute.* or --against FILE");
            judge.checker = None;
        }
        let mut host = Host::new(judge.program.clone());
        // One round's peak of memory cannot be told from another's in the same process.
        if judge.limits.megabytes < Limits::default().megabytes {
            host.stop_sharing();
        }
        let examiner = Examiner { judge, answers, host };
        Ok(Self { inputs, examiner, tally: Tally::default(), first_run: 0.0, slowest_run: 0.0 })
    }

    /// Has both programs meet the stored cases. Returns the first that the candidate fails.
    pub fn meet_stored_cases(&mut self, judge: Judge) -> Result<Option<(Case, Outcome)>> {
        let problem = judge.problem;
        let mut stored = cases::stored(&problem.address.folder, problem.form, "*", true)?;
        stored
            .retain(|case| case.answer.exists() && problem.suits_others(case, judge.program.form));
        stored.sort_by_cached_key(|case| cases::order(&case.name));
        self.examiner.answers.check(judge, &stored)?;
        for case in stored {
            if let Some(outcome) = judge.failure(&mut self.examiner.host, &case)? {
                return case.check_encoding().map(|()| Some((case, outcome)));
            }
        }
        Ok(None)
    }

    pub fn has_reference(&self) -> bool {
        self.examiner.has_reference()
    }

    pub fn round(&mut self, seed: u64) -> Result<Option<Counterexample>> {
        // A user's reference may be a brute force.
        let most = if let Answers::Program(..) = self.examiner.answers { 1 } else { LARGEST_POWER };
        let sample = self.inputs.draw(seed, seeds::draws(seed, most))?;
        let trial = match self.examiner.trial(&sample.input)? {
            Ok(trial) => trial,
            Err(_) if self.inputs.is_guessed() => {
                self.tally.dropped += 1;
                return Ok(None);
            }
            Err(cause) => Err(format!(
                "seed {seed} gives this input:\n{}{cause}",
                shortened(&sample.input, 2000)
            ))?,
        };
        self.tally.add(&trial);
        // What a process does as it ends shows only alone, so rounds 1, 4, 16 and so on run alone.
        let is_sampled = self.tally.rounds.is_power_of_two() && self.tally.rounds.ilog2() % 2 == 0;
        let is_hosted = self.examiner.host.shares_a_process() && !is_sampled;
        let patience = 1.0 + 3.0 * self.first_run;
        if is_hosted
            && self.examiner.run_in_shared_process(&trial, patience + self.slowest_run)?
                == Verdict::Accepted
        {
            return Ok(None);
        }
        let (outcome, has_failed) = self.examiner.run_in_fresh_process(&trial)?;
        let seconds = outcome.run.elapsed.as_secs_f64();
        if !has_failed {
            self.first_run = if self.tally.rounds == 1 { seconds } else { self.first_run };
            self.slowest_run = self.slowest_run.max(seconds);
            return if is_hosted && seconds < patience / 2.0 {
                self.repeat(trial)
            } else {
                Ok(None)
            };
        }
        if !self.examiner.confirms(&trial)? {
            self.tally.rounds -= 1;
            return self.round(seed);
        }
        let first = Counterexample { trial, outcome, is_repeatable: true };
        let first = self.repeated(first)?;
        Ok(Some(if first.is_repeatable { self.shrink(seed, sample, first)? } else { first }))
    }

    /// Finds out whether the failure repeats.
    fn repeated(&self, found: Counterexample) -> Result<Counterexample> {
        let Counterexample { trial, outcome, .. } = &found;
        let passes = self.examiner.judge.passes_at_times(&trial.case, outcome, 8, 1.0)?;
        Ok(Counterexample { is_repeatable: !passes, ..found })
    }

    /// For an input that failed in the host and passed alone: finds out which was the accident.
    fn repeat(&mut self, trial: Trial) -> Result<Option<Counterexample>> {
        let deadline = Instant::now() + STAGE;
        for _ in (0..REPEATS).take_while(|_| Instant::now() < deadline) {
            if let (outcome, true) = self.examiner.run_in_fresh_process(&trial)? {
                let found = Counterexample { trial, outcome, is_repeatable: false };
                return Ok(self.examiner.confirms(&found.trial)?.then_some(found));
            }
        }
        warn("an input failed only where rounds share a process, so now there is a process for each round");
        self.examiner.host.stop_sharing();
        Ok(None)
    }

    fn shrink(
        &mut self,
        seed: u64,
        mut sample: Sample,
        first: Counterexample,
    ) -> Result<Counterexample> {
        let mut verdict = first.outcome.verdict();
        // Waiting out the whole limit for each hang would leave time for only a few attempts.
        let seconds = match verdict {
            Verdict::TimeLimit => 0.25 + 2.0 * self.first_run,
            _ => 1.0 + 3.0 * first.outcome.run.elapsed.as_secs_f64(),
        };
        let seeks_wrong_answer =
            self.inputs.is_guessed() && self.has_reference() && verdict != Verdict::WrongAnswer;
        let (examiner, mut failures) = (&mut self.examiner, Vec::new());
        let mut fails = |input: &str, wanted| -> Result<bool> {
            progress(&format!("shrinking, at {} bytes", input.len()));
            let Ok(trial) = examiner.trial(input)? else { return Ok(false) };
            let has_failed = examiner.run_in_shared_process(&trial, seconds)? == wanted;
            failures.extend(has_failed.then_some(trial.input));
            Ok(has_failed)
        };
        // A crash on a guess is often the guess's fault, so a wrong answer is better evidence.
        if seeks_wrong_answer {
            let deadline = Instant::now() + STAGE / 5;
            for seed in seeds::from(seed).take(1000).take_while(|_| Instant::now() < deadline) {
                let other = self.inputs.draw(seed, seeds::draws(seed, 0))?;
                if fails(&other.input, Verdict::WrongAnswer)? {
                    (sample, verdict) = (other, Verdict::WrongAnswer);
                    break;
                }
            }
        }
        let origin = (seed, &seeds::draws(seed, LARGEST_POWER));
        self.inputs
            .shrink(origin, sample, Instant::now() + STAGE, |input| fails(input, verdict))?;

        // The smallest may fail only in the host or in that short time. Then a larger one is taken.
        let (deadline, mut step) = (Instant::now() + STAGE, 1);
        while let Some(input) = failures.pop().filter(|_| Instant::now() < deadline) {
            let Ok(trial) = self.examiner.trial(&input)? else { continue };
            if let (outcome, true) = self.examiner.run_in_fresh_process(&trial)? {
                if self.examiner.confirms(&trial)? {
                    return self.repeated(Counterexample { trial, outcome, is_repeatable: true });
                }
            }
            failures.truncate(failures.len() - (step / 2).min(failures.len() / 2));
            step += 1;
        }
        Ok(first)
    }
}

impl Tally {
    fn add(&mut self, trial: &Trial) {
        self.rounds += 1;
        self.different.insert(fingerprint(&trial.input));
        self.largest_bytes = self.largest_bytes.max(trial.input.len());
        self.has_answers |= !trial.answer.trim().is_empty();
    }
}
