//! How the candidate's time grows with the size of one round's input.

use super::rounds::Search;
use crate::data::round::Round;
use crate::data::shrink::Sample;
use crate::judge::Verdict;
use crate::problems::cases::Case;
use crate::support::terminal::progress;
use crate::support::text::grouped;
use crate::support::{files, scaled, Result};

/// The sizes at which a round is played again.
pub const STEPS: [u32; 11] =
    [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000];
/// Seconds beyond start-up: the least that is measured, what is enough, and the most that is waited.
const MEASURABLE: f64 = 0.02;
const ENOUGH: f64 = 0.4;
const MOST: f64 = 4.0;

#[derive(Clone, Copy)]
struct Point {
    size: usize,
    seconds: f64,
}

#[derive(Default)]
pub struct Growth {
    points: Vec<Point>,
    /// The first round that took too long, with its input, and that time.
    pub too_long: Option<(Round, Sample, f64)>,
}

impl Growth {
    /// Whether the time rose step by step. A hang comes all at once.
    pub fn is_gradual(&self) -> bool {
        self.points.last().is_some_and(|point| point.seconds >= MEASURABLE)
    }

    /// As in `0.04 s at 1,000, 3.90 s at 10,000: about n²`.
    pub fn describe(&self) -> Option<String> {
        let last = self.points.last()?;
        let timed = |point: &Point| format!("{:.2} s at {}", point.seconds, grouped(point.size));
        let is_apart =
            |point: &&Point| point.seconds >= MEASURABLE / 4.0 && 2 * point.size <= last.size;
        if let Some(earlier) = self.points.iter().rfind(is_apart).filter(|_| self.is_gradual()) {
            let power =
                (last.seconds / earlier.seconds).log(last.size as f64 / earlier.size as f64);
            return Some(format!("{}, {}: {}", timed(earlier), timed(last), order(power)));
        }
        let (_, sample, seconds) = self.too_long.as_ref()?;
        Some(format!("{}, over {seconds:.1} s at {}", timed(last), grouped(size_of(sample))))
    }
}

fn order(power: f64) -> &'static str {
    match power.round() as i32 {
        ..=0 => "about constant",
        1 => "about n",
        2 => "about n²",
        3 => "about n³",
        _ => "steeper than n³",
    }
}

fn size_of(sample: &Sample) -> usize {
    sample.capped_size.or(sample.size).unwrap_or(sample.input.len())
}

impl Search<'_> {
    /// Times the round at each step, until a run is long enough to tell or its input has more bytes.
    pub fn growth(&mut self, round: Round, most_bytes: usize) -> Result<Growth> {
        let mut growth = Growth::default();
        let start_up = self.runner.start_up();
        for size in STEPS {
            let Some(round) = self.inputs.resized(round, size) else { break };
            let Some(sample) = self.inputs.draw(round)? else { continue };
            if sample.input.len() > most_bytes {
                break;
            }
            progress(&format!("timing size {size}"));
            let (case, _files) = self.unanswered_case(&sample.input)?;
            let judge = self.runner.hurried(&case, start_up + scaled(MOST));
            let outcome = judge.test(&case)?;
            if outcome.verdict() == Verdict::TimeLimit {
                growth.too_long = Some((round, sample, judge.limits.seconds));
                break;
            }
            let seconds = (outcome.run.elapsed.as_secs_f64() - start_up).max(0.0);
            growth.points.push(Point { size: size_of(&sample).max(1), seconds });
            if (seconds > ENOUGH && growth.describe().is_some()) || sample.capped_size.is_none() {
                break;
            }
        }
        Ok(growth)
    }

    /// A case for which no reference is run. User Code cannot be called without its true answers.
    fn unanswered_case(&self, input: &str) -> Result<(Case, [files::Temporary; 2])> {
        let problem = self.runner.judge.problem;
        let (case, temporaries) = Case::temporary(problem.form, input)?;
        if let Some(Ok(answer)) = problem.true_answer(input) {
            files::write(&case.answer, answer)?;
        }
        Ok((case, temporaries))
    }
}

#[cfg(test)]
mod tests {
    use super::{Growth, Point};

    #[test]
    fn a_hundred_times_the_time_for_ten_times_the_size_is_quadratic() {
        let points = [(100, 0.0), (1000, 0.04), (10_000, 3.9)];
        let points = points.map(|(size, seconds)| Point { size, seconds }).into();
        let told = Growth { points, too_long: None }.describe().unwrap();
        assert_eq!(told, "0.04 s at 1,000, 3.90 s at 10,000: about n²");
    }
}
