//! A problem's one source of inputs. It gives rounds of any size and named shapes, and it shrinks.

use std::path::Path;
use std::time::{Duration, Instant};

use super::builtin::Builtin;
use super::generator::Generator;
use super::problem::{Problem, Provider};
use crate::data::draws::Draw;
use crate::data::round::{seeds, Round, Shape, FULL, FULL_SHAPE, TINY};
use crate::data::shrink::{shrink, Sample};
use crate::process::check_interrupt;
use crate::statement::draft::Marks;
use crate::support::terminal::warn;
use crate::support::text::quoted;
use crate::support::Result;

/// How long to look for a shorter failure among the inputs of a generator that cannot be replayed.
const SAMPLING: Duration = Duration::from_secs(3);
const MOST_SAMPLES: usize = 3000;
/// So many draws are too many to shrink, unless their lists are known.
const MOST_LOOSE_DRAWS: usize = 20_000;
/// How long to look for a seed that the generator does not skip.
const SKIPPING: Duration = Duration::from_secs(10);
const MOST_SKIPS: usize = 1000;

pub enum Inputs {
    BuiltIn(&'static Builtin),
    Program(Box<Generator>),
}

impl Inputs {
    pub fn of(problem: &Problem) -> Result<Self> {
        let file = match problem.generator()? {
            Some(Provider::BuiltIn(builtin)) => return Ok(Self::BuiltIn(builtin)),
            Some(Provider::Program(file)) => file,
            None => {
                let file = problem.draft_file()?;
                let folder = quoted(&problem.address.word);
                warn(&format!(
                    "there is no generator, so a draft is used; `template {folder} gen` prints it"
                ));
                file
            }
        };
        Self::of_file(problem, &file)
    }

    pub fn of_file(problem: &Problem, file: &Path) -> Result<Self> {
        Ok(Self::Program(Box::new(Generator::build(file, problem)?)))
    }

    pub fn marks(&self) -> &Marks {
        static NONE: Marks = Marks { unread: Vec::new(), guesses: Vec::new() };
        match self {
            Self::BuiltIn(_) => &NONE,
            Self::Program(generator) => &generator.marks,
        }
    }

    /// It changes when the generator is edited.
    pub fn fingerprint(&self) -> String {
        match self {
            Self::BuiltIn(builtin) => builtin.name.into(),
            Self::Program(generator) => generator.fingerprint(),
        }
    }

    /// Whether nobody has checked that the page allows these inputs.
    pub fn is_doubtful(&self) -> bool {
        !self.marks().unread.is_empty()
    }

    /// Whether a reference may fail on an input through no fault of its own.
    pub fn may_be_invalid(&self) -> bool {
        self.is_doubtful() || !self.marks().guesses.is_empty()
    }

    pub fn shapes(&self) -> Vec<&'static str> {
        match self {
            Self::BuiltIn(builtin) => builtin.shapes.iter().map(|(name, _)| *name).collect(),
            Self::Program(generator) => generator.shapes().into(),
        }
    }

    /// The round whose size is `word`: a number, or the name of a shape.
    pub fn round(&self, problem: &Problem, seed: u64, word: &str) -> Result<Round> {
        if let Ok(size @ 1..) = word.parse() {
            return Ok(Round::sized(seed, size));
        }
        if word == FULL_SHAPE {
            return Ok(Round::shaped(seed, FULL_SHAPE));
        }
        let name = word.strip_prefix("full-").unwrap_or(word);
        let shapes = self.shapes();
        let lack = format!("no shape {word:?}; {} has: {}", problem.address.name, shapes.join(" "));
        Ok(Round::shaped(seed, shapes.iter().find(|shape| **shape == name).ok_or(lack)?))
    }

    /// The round that is most like this one at another size, if the inputs have sizes.
    pub fn resized(&self, round: Round, size: u32) -> Option<Round> {
        match self {
            Self::BuiltIn(_) => Some(Round::sized(round.seed, size)),
            Self::Program(generator) if generator.is_steered => {
                let shape = if round.shape == Shape::Any { Shape::Resized } else { round.shape };
                Some(Round { size, shape, ..round })
            }
            Self::Program(_) => None,
        }
    }

    /// The round's input, unless the generator skips that round.
    pub fn draw(&mut self, round: Round) -> Result<Option<Sample>> {
        check_interrupt()?;
        match self {
            Self::BuiltIn(builtin) => {
                let (generator, draws) = builtin.generator(round);
                let sample = Sample::new(generator, draws);
                let size = Some(sample.input.lines().count());
                let is_at_limits = round.size == FULL;
                Ok(Some(Sample {
                    capped_size: size.filter(|_| !is_at_limits),
                    is_at_limits,
                    ..sample
                }))
            }
            Self::Program(generator) => generator.draw(round),
        }
    }

    /// Lets a generator work on a round that will most likely be drawn next, while this one is
    /// judged.
    pub fn draw_ahead(&mut self, round: Round) {
        if let Self::Program(generator) = self {
            generator.draw_ahead(round);
        }
    }

    /// The first round from this one's seed on that the generator does not skip, and its input.
    pub fn draw_unskipped(&mut self, round: Round) -> Result<Option<(Round, Sample)>> {
        let deadline = Instant::now() + SKIPPING;
        for seed in seeds(round.seed).take(MOST_SKIPS).take_while(|_| Instant::now() < deadline) {
            let round = Round { seed, ..round };
            if let Some(sample) = self.draw(round)? {
                return Ok(Some((round, sample)));
            }
        }
        Ok(None)
    }

    /// Whether the round gives this input once more. It does not if the generator reads the clock.
    pub fn repeats(&mut self, round: Round, input: &str) -> Result<bool> {
        Ok(self.draw(round)?.is_some_and(|sample| sample.input == input))
    }

    /// Asks `fails` about ever smaller inputs, each smaller than the last one that it confirmed.
    pub fn shrink(
        &mut self,
        round: Round,
        best: Sample,
        deadline: Instant,
        fails: impl FnMut(&str) -> Result<bool>,
    ) -> Result<()> {
        match self {
            Self::BuiltIn(_) if best.draws.len() > MOST_LOOSE_DRAWS && best.lists.is_empty() => {
                Ok(())
            }
            Self::BuiltIn(builtin) => {
                let (generator, draws) = builtin.generator(round);
                let replay = |edited: &[Draw]| {
                    let ranks = edited.iter().map(|draw| draw.rank).collect();
                    check_interrupt().map(|()| Some(Sample::new(generator, draws.replay(ranks))))
                };
                shrink(replay, best, deadline, fails)
            }
            Self::Program(generator) if generator.is_steered => {
                let recorded = generator.record(round)?.filter(|again| again.input == best.input);
                let Some(best) = recorded.filter(|recorded| !recorded.draws.is_empty()) else {
                    return self.sample_shorter(round, best.input, fails);
                };
                // Draws that no seed gives may well break the generator, which is no fault of its.
                let replay = |edited: &[Draw]| {
                    generator.replay(round, edited).or_else(|_| check_interrupt().map(|()| None))
                };
                shrink(replay, best, deadline, fails)
            }
            Self::Program(_) => self.sample_shorter(round, best.input, fails),
        }
    }

    /// Tries the inputs of other seeds that are shorter than the shortest failure so far.
    fn sample_shorter(
        &mut self,
        round: Round,
        mut shortest: String,
        mut fails: impl FnMut(&str) -> Result<bool>,
    ) -> Result<()> {
        let deadline = Instant::now() + SAMPLING;
        for seed in seeds(round.seed).take(MOST_SAMPLES).take_while(|_| Instant::now() < deadline) {
            let drawn = self.draw(Round::sized(seed, round.size.min(TINY)));
            check_interrupt()?;
            let Ok(Some(Sample { input, .. })) = drawn else { continue };
            if (input.len(), &input) < (shortest.len(), &shortest) && fails(&input)? {
                shortest = input;
            }
        }
        Ok(())
    }
}
