//! How the candidate's time grows with the size of one round's input.

use super::rounds::Search;
use crate::data::round::Round;
use crate::data::shrink::Sample;
use crate::judge::Verdict;
use crate::support::terminal::progress;
use crate::support::text::grouped;
use crate::support::{time, Result};

/// The sizes at which a round is played again.
pub const STEPS: [u32; 11] =
    [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000];
/// Seconds beyond start-up: the least that is measured, what is enough, and the most that is
/// waited.
const MEASURABLE: f64 = 0.02;
const ENOUGH: f64 = 0.15;
const MOST: f64 = 4.0;

#[derive(Clone, Copy)]
struct Point {
    size: usize,
    seconds: f64,
}

/// The first round that took too long, with its input and its time limit.
pub struct Stopped {
    pub round: Round,
    pub sample: Sample,
    seconds: f64,
}

#[derive(Default)]
pub struct Growth {
    points: Vec<Point>,
    pub too_long: Option<Stopped>,
}

impl Growth {
    /// Whether the time rose step by step. A hang comes all at once.
    pub fn is_gradual(&self) -> bool {
        self.points.last().is_some_and(|point| point.seconds >= MEASURABLE)
    }

    /// As in `0.04 s at 1,000, 3.90 s at 10,000: about n²`.
    pub fn describe(&self) -> Option<String> {
        self.told(None)
    }

    /// The same for a program that was stopped on this input after so many `seconds`.
    pub fn describe_timeout(&self, sample: &Sample, seconds: f64) -> Option<String> {
        self.told(Some(Point { size: size_of(sample), seconds }))
    }

    /// A growth is named only if it also explains why a run was stopped.
    fn told(&self, timeout: Option<Point>) -> Option<String> {
        let last = *self.points.last()?;
        let too_long = self.too_long.as_ref();
        let stopped = too_long.map(|Stopped { sample, seconds, .. }| Point {
            size: size_of(sample),
            seconds: *seconds,
        });
        let stopped = stopped.or(timeout);
        let timed = |point: Point| format!("{:.2} s at {}", point.seconds, grouped(point.size));
        let is_apart = |point: &&Point| point.seconds >= MEASURABLE && 2 * point.size <= last.size;
        let earlier = self.points.iter().rfind(is_apart).copied();
        let mut times: Vec<_> = earlier.into_iter().chain([last]).map(timed).collect();
        let power = earlier.and_then(|earlier| whole_power(earlier, last));
        let explains_the_stop =
            |&power: &i32| stopped.iter().all(|&end| explains(power, last, end));
        if let Some(power) = power.filter(explains_the_stop) {
            return Some(format!("{}: {}", times.join(", "), order(power)));
        }
        times.extend(
            stopped.map(|end| format!("over {:.1} s at {}", end.seconds, grouped(end.size))),
        );
        (times.len() > 1).then(|| times.join(", "))
    }
}

/// The power of the size that the time grew with, if that is nearly whole.
fn whole_power(earlier: Point, later: Point) -> Option<i32> {
    let power = (later.seconds / earlier.seconds).log(later.size as f64 / earlier.size as f64);
    let is_clear = (power - power.round()).abs() < 0.4 || power > 3.5;
    (is_clear && power > 0.5).then_some(power.round() as i32)
}

/// Whether that growth, from `last` on, comes near the time at which a run was `stopped`.
fn explains(power: i32, last: Point, stopped: Point) -> bool {
    2.0 * last.seconds * (stopped.size as f64 / last.size as f64).powi(power) >= stopped.seconds
}

fn order(power: i32) -> &'static str {
    match power {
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
    /// Times the round at each step, until a run is long enough to tell or its input has more
    /// bytes.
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
            let (case, _files) = self.runner.judge.problem.temporary_case(&sample.input)?;
            let judge = self.runner.hurried(&case, start_up + time::limit(MOST));
            let outcome = judge.test(&case)?;
            if outcome.verdict() == Verdict::TimeLimit {
                growth.too_long = Some(Stopped { round, sample, seconds: judge.limits.seconds });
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
}

#[cfg(test)]
mod tests {
    use super::{Growth, Point, Sample};

    /// What is told of these times, if the run at a size was stopped after 10 s.
    fn told(points: &[(usize, f64)], stopped_at: Option<usize>) -> String {
        let points = points.iter().map(|&(size, seconds)| Point { size, seconds }).collect();
        let growth = Growth { points, too_long: None };
        let stopped = Sample { size: stopped_at, ..Sample::default() };
        stopped_at.map_or(growth.describe(), |_| growth.describe_timeout(&stopped, 10.0)).unwrap()
    }

    #[test]
    fn a_hundred_times_the_time_for_ten_times_the_size_is_quadratic() {
        let points = [(100, 0.0), (1000, 0.04), (10_000, 3.9)];
        assert_eq!(told(&points, Some(100_000)), "0.04 s at 1,000, 3.90 s at 10,000: about n²");
    }

    #[test]
    fn a_growth_that_does_not_explain_the_timeout_is_not_named() {
        let points = [(10_000, 0.05), (30_000, 0.15)];
        assert!(told(&points, None).ends_with(": about n"));
        assert_eq!(
            told(&points, Some(100_000)),
            "0.05 s at 10,000, 0.15 s at 30,000, over 10.0 s at 100,000"
        );
    }

    #[test]
    fn a_steeper_growth_is_named_too() {
        assert!(told(&[(100, 0.05), (300, 1.35)], None).ends_with(": about n³"));
        assert!(told(&[(10, 0.02), (20, 0.5)], None).ends_with(": steeper than n³"));
    }

    #[test]
    fn times_between_two_powers_name_neither() {
        assert_eq!(told(&[(1000, 0.1), (10_000, 3.2)], None), "0.10 s at 1,000, 3.20 s at 10,000");
    }
}
