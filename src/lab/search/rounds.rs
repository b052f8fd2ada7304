//! A search, round by round, until the candidate fails or the schedule ends.

use super::answers::Answers;
use super::runner::{Examined, Failure, Runner};
use super::schedule::{Plan, Schedule};
use super::tally::Tally;
use super::trial::{Expected, Trial};
use super::vetting::Vetting;
use crate::data::round::{Round, DEFAULT_SEED, FULL, TINY};
use crate::data::shrink::Sample;
use crate::judge::{Excess, Judge, Verdict};
use crate::problems::cases::Case;
use crate::problems::inputs::Inputs;
use crate::support::terminal::progress;
use crate::support::Result;

/// So many rounds are drawn again, to see whether the generator follows its seed.
const REPLAYED: usize = 5;

/// A generated input on which the candidate fails.
pub struct Counterexample {
    pub trial: Trial,
    pub failure: Failure,
}

/// A counterexample, and how the search came to it.
pub struct Finding {
    pub counterexample: Counterexample,
    /// The round that showed the failure, and its input before any shrinking.
    pub round: Round,
    pub sample: Sample,
    /// For a TLE: how the time grew with the size.
    pub growth: Option<String>,
}

impl Counterexample {
    pub fn verdict(&self) -> Verdict {
        self.failure.outcome.verdict()
    }
}

pub struct Search<'a> {
    pub inputs: Inputs,
    pub answers: Answers,
    pub(super) runner: Runner<'a>,
    pub tally: Tally,
    /// For each mark, the first round that passed with it.
    pub excesses: Vec<(Round, Excess)>,
    pub untried_shapes: Vec<&'static str>,
    /// The first few small rounds that were played, and for the sanitizers the first of full size.
    first_rounds: Vec<(Round, Sample)>,
    /// Set if the candidate is to become a reference.
    pub vetting: Option<Vetting>,
}

impl<'a> Search<'a> {
    pub fn new(judge: Judge<'a>, inputs: Inputs, answers: Answers) -> Self {
        let runner = Runner::new(judge);
        Self {
            inputs,
            answers,
            runner,
            tally: Tally::default(),
            excesses: Vec::new(),
            untried_shapes: Vec::new(),
            first_rounds: Vec::new(),
            vetting: None,
        }
    }

    /// Has both programs meet the stored cases. Returns the first that the candidate fails.
    pub fn meet_stored_cases(&mut self) -> Result<Option<(Case, Failure)>> {
        let judge @ Judge { problem, program, .. } = self.runner.judge;
        let mut stored = problem.stored_cases()?;
        stored.retain(|case| problem.suits_others(case, program.form));
        self.answers.check(judge, &stored)?;
        for case in stored {
            if let Examined::Failed(failure) = self.runner.examine(&case, false)? {
                return case.check_encoding().map(|()| Some((case, failure)));
            }
        }
        Ok(None)
    }

    /// How the candidate fails the problem's last counterexample, if it does.
    pub fn meet_last_counterexample(&mut self) -> Result<Option<Counterexample>> {
        let problem = self.runner.judge.problem;
        // A generator that was mended since may have made an invalid input.
        let last =
            problem.last_counterexample().filter(|last| last.maker == self.inputs.fingerprint());
        let Some(last) = last else { return Ok(None) };
        let trial = self.answers.single_trial(problem, &last.input)?;
        if trial.is_refused() {
            return Ok(None);
        }
        let examined = self.runner.examine(&trial.case, true);
        Ok(match examined.map_err(|error| self.answers.named_in(error))? {
            Examined::Failed(mut failure) => {
                failure.is_repeatable = self.runner.repeats(&trial.case, &failure)?;
                Some(Counterexample { trial, failure })
            }
            Examined::Passed(_) => None,
        })
    }

    /// The first failure, made as small as can be.
    pub fn run(&mut self, plan: Plan) -> Result<Option<Finding>> {
        self.play_all(plan).map_err(|error| self.answers.named_in(error))
    }

    fn play_all(&mut self, plan: Plan) -> Result<Option<Finding>> {
        let mut schedule = Schedule::new(plan, self.inputs.shapes());
        while let Some(round) = schedule.next(&self.tally) {
            let number = self.tally.rounds + 1;
            if number < 100 || number % 50 == 0 || round.is_large() {
                let name = &self.runner.judge.problem.address.name;
                progress(&format!("{name}: round {number}, size {}", round.size_word()));
            }
            // A given time limit is meant for a program that runs alone.
            let next = schedule
                .likely_next(&self.tally)
                .filter(|_| self.runner.judge.limits.excuses_waiting);
            if let Some(found) = self.play(round, next)? {
                return self.reduce(found).map(Some);
            }
        }
        self.untried_shapes = schedule.untried_shapes().into();
        self.find_bad_access()
    }

    /// Plays the first rounds again, with sanitizers.
    fn find_bad_access(&mut self) -> Result<Option<Finding>> {
        let judge = self.runner.judge;
        for (round, sample) in self.first_rounds.iter().filter(|_| judge.program.has_sanitizers()) {
            let trial = self.answers.trial(judge.problem, &sample.input, *round)?;
            let mut outcome = self.runner.run_in_fresh_process(&trial.case)?;
            judge.check_memory_accesses(&mut outcome);
            if outcome.verdict() == Verdict::RuntimeError {
                let counterexample =
                    Counterexample { trial, failure: Failure { outcome, is_repeatable: true } };
                return Ok(Some(Finding {
                    counterexample,
                    round: *round,
                    sample: sample.clone(),
                    growth: None,
                }));
            }
        }
        Ok(None)
    }

    /// Whether the first rounds now give other inputs, as they do if the generator reads the clock.
    pub fn generator_ignores_its_seed(&mut self) -> Result<bool> {
        for (round, sample) in self.first_rounds.iter().take(REPLAYED) {
            if !self.inputs.repeats(*round, &sample.input)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the candidate is to be run on the trial. If its input may break a limit, and the
    /// reference fails on it, then it most likely does. So does a small one that the reference
    /// never finishes.
    fn counts(&mut self, trial: &Trial, round: Round) -> Result<bool> {
        let is_unanswered = trial.answer().is_none() && self.answers.are_known();
        let is_doubtful = is_unanswered && self.inputs.may_be_invalid();
        match trial.refusal(round) {
            Some(_) if self.vetting.is_some() && round.is_large() => return Ok(true),
            Some(refusal) if !is_doubtful => return Err(refusal.into()),
            Some(refusal) => {
                self.tally.refused += 1;
                self.tally.first_refusal.get_or_insert(refusal);
            }
            None if is_doubtful && trial.expected == Expected::Slow && !round.is_large() => {
                self.tally.unanswered += 1
            }
            None => return Ok(true),
        }
        Ok(false)
    }

    /// The generator works on the `next` round meanwhile.
    fn play(&mut self, round: Round, next: Option<Round>) -> Result<Option<Finding>> {
        let problem = self.runner.judge.problem;
        let Some(sample) = self.inputs.draw(round)? else {
            self.tally.skipped += 1;
            return Ok(None);
        };
        next.into_iter().for_each(|next| self.inputs.draw_ahead(next));
        let trial = self.answers.trial(problem, &sample.input, round)?;
        if !self.counts(&trial, round)? {
            return Ok(None);
        }
        // What a process does as it ends shows only in a fresh one, so rounds 1, 4, 16... get one.
        // So does its memory, which matters at full size.
        let number = self.tally.rounds + 1;
        let wants_fresh =
            (number.is_power_of_two() && number.ilog2() % 2 == 0) || round.size == FULL;
        let examined = match &mut self.vetting {
            Some(vetting) if trial.answer().is_none() => {
                vetting.examine(&mut self.runner, &trial.case, round)?
            }
            _ => self.runner.examine(&trial.case, wants_fresh)?,
        };
        if matches!(examined, Examined::Failed(_)) && !self.answers.confirm(problem, &trial)? {
            return self.play(round, None);
        }
        self.tally.add(round, &sample, &trial);
        let is_early = self.first_rounds.len() < REPLAYED && !round.is_large();
        let is_first_full = round.size == FULL && self.tally.full_size == 1;
        let is_for_sanitizers = is_first_full && self.runner.judge.program.has_sanitizers();
        if is_early || is_for_sanitizers || self.first_rounds.is_empty() {
            self.first_rounds.push((round, sample.clone()));
        }
        match examined {
            Examined::Failed(failure) => {
                let counterexample = Counterexample { trial, failure };
                return Ok(Some(Finding { counterexample, round, sample, growth: None }));
            }
            Examined::Passed(Some(outcome)) => {
                for excess in self.runner.judge.excesses(&outcome.run)? {
                    if self.excesses.iter().all(|(_, earlier)| earlier.mark != excess.mark) {
                        self.excesses.push((round, excess));
                    }
                }
            }
            Examined::Passed(None) => {}
        }
        Ok(None)
    }
}

/// Runs the generator, the reference and the candidate once, on a tiny input.
pub fn run_every_program(judge: Judge, inputs: &mut Inputs, answers: &mut Answers) -> Result<()> {
    let Some((round, sample)) = inputs.draw_unskipped(Round::sized(DEFAULT_SEED, TINY))? else {
        return Ok(());
    };
    let trial = answers.trial(judge.problem, &sample.input, round)?;
    judge.for_case(&trial.case).test(&trial.case).map(drop)
}
