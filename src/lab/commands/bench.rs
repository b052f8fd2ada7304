//! `bench`: whole-process times on the full-size shapes. Every run is judged as in the suite.

use std::ffi::OsString;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::options::Options;
use super::selection;
use crate::data::round::{Round, FULL_SHAPE};
use crate::judge::{candidate, Judge, Outcome, Programs, Verdict};
use crate::languages::Program;
use crate::problems::inputs::Inputs;
use crate::problems::problem::Problem;
use crate::problems::roles::Candidate;
use crate::process::Limits;
use crate::search::answers::Answers;
use crate::search::rounds::run_every_program;
use crate::search::trial::Trial;
use crate::support::places::places;
use crate::support::terminal::{print, progress, warn};
use crate::support::text::{indented, quoted, visible};
use crate::support::{time, Result};

/// The lab's only argument when it stands in for a program that just reads its input.
pub const FLOOR: &str = "--floor";
/// A case is run for `SECONDS`, within these numbers of times.
const FEWEST_RUNS: usize = 3;
const MOST_RUNS: usize = 21;
const SECONDS: f64 = 2.0;
const LIMIT_SECONDS: f64 = 30.0;

/// The median milliseconds on one input.
struct Times {
    reading: f64,
    /// Of each program.
    solving: Vec<f64>,
}

enum Measured<'a> {
    Timed(Times),
    Failed(Judge<'a>, Box<Outcome>),
}

/// What one problem's shapes are timed with.
struct Bench<'a> {
    options: &'a Options,
    candidate: Judge<'a>,
    /// The solver in `src/bin`, if the problem has one.
    ours: Option<Program>,
    inputs: Inputs,
    answers: Answers,
    /// Whether the table has begun, in this problem or an earlier one.
    has_heading: &'a mut bool,
}

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--cmd", "--against", "--gen", "--seed"])?.at_most(1)?;
    let mut all_passed = true;
    let mut has_heading = false;
    for problem in selection::problems(&options)? {
        all_passed &= bench(&options, &problem, &mut has_heading)?;
    }
    Ok(all_passed)
}

/// Prints a row for each shape: the times of a baseline, and beside them the candidate's.
fn bench(options: &Options, problem: &Problem, has_heading: &mut bool) -> Result<bool> {
    let backup = problem.backup(&[])?;
    let inputs = Inputs::of(problem)?;
    let programs = Programs::prepare(problem, &options.overrides.candidate)?;
    let limits = Limits { seconds: LIMIT_SECONDS, ..Limits::default() };
    let candidate = Judge { limits, ..programs.judge(problem) };
    let answers = Answers::of(problem)?;
    if !answers.are_known() {
        warn("there is no reference, so answers are not checked; add brute.* or --against FILE");
    }
    let ours = our_solver(options, problem)?;
    let mut bench = Bench { options, candidate, ours, inputs, answers, has_heading };
    let mut all_passed = true;
    for shape in bench.inputs.shapes() {
        all_passed &= bench.time(shape)?;
    }
    backup.check(|| run_every_program(candidate, &mut bench.inputs, &mut bench.answers))?;
    Ok(all_passed)
}

impl Bench<'_> {
    /// Prints the shape's row, or else its failure. Returns whether it is no failure.
    fn time(&mut self, shape: &'static str) -> Result<bool> {
        let problem = self.candidate.problem;
        let name = if shape == FULL_SHAPE { shape.into() } else { format!("full-{shape}") };
        let label = visible(&format!("{}/{name}", problem.address.name));
        let leave_out = |cause| {
            warn(&format!("{label} is left out: {cause}"));
            Ok(true)
        };
        progress(&format!("timing {label}"));
        let drawn = self.inputs.draw_unskipped(Round::shaped(self.options.seed(), shape))?;
        let Some((round, sample)) = drawn else {
            return leave_out("the generator fails an assert on it, or never ends");
        };
        let trial = self.answers.trial(problem, &sample.input, round)?;
        let is_doubtful = self.inputs.is_doubtful();
        match trial.refusal(round) {
            Some(_) if self.inputs.may_be_invalid() => {
                return leave_out("the reference fails on it, so it may break an unread limit")
            }
            Some(refusal) => return Err(refusal.into()),
            None => {}
        }
        let is_first = !std::mem::replace(self.has_heading, true);
        let measured = measure(&self.judges(&trial), &trial)?;
        if is_first {
            print(&heading(problem, self.candidate.program))?;
        }
        match measured {
            Measured::Timed(times) => {
                print(&row(&label, &trial, self.candidate.program, &times)).map(|()| true)
            }
            Measured::Failed(judge, outcome) => {
                let mut lines = judge.show_input(&trial.keep(problem, &self.inputs)?, &outcome)?;
                lines.extend(judge.explain(&trial.case, &outcome)?);
                lines.push(format!(
                    "rerun: {}",
                    self.options.rerun_round(&problem.address.word, round)
                ));
                lines.extend(self.answers.remark_on_its_author());
                lines.extend(problem.ask_line().filter(|_| is_doubtful || outcome.may_be_right()));
                let verdict = outcome.label(is_doubtful);
                print(&format!("{verdict:3} {label}\n{}", indented(&lines))).map(|()| false)
            }
        }
    }

    /// The baseline, which is our solver or else a reference that has answered, and the candidate.
    fn judges(&self, trial: &Trial) -> Vec<Judge<'_>> {
        let reference = self.answers.reference().filter(|_| trial.answer().is_some());
        let baseline =
            self.ours.as_ref().or(reference).filter(|_| !self.candidate.program.is_from_bin());
        let baseline = baseline.map(|program| Judge { program, ..self.candidate });
        baseline.into_iter().chain([self.candidate]).collect()
    }
}

fn our_solver(options: &Options, problem: &Problem) -> Result<Option<Program>> {
    if problem.solver.is_none() {
        return Ok(None);
    }
    let solver = candidate::build(problem, &Candidate::Solver)?;
    match options.overrides.candidate {
        // A command needs a shell to start it, so for a fair ratio ours then gets one too.
        Candidate::Command(_) => Program::shell(&quoted(&solver.words[0])).map(Some),
        _ => Ok(Some(solver)),
    }
}

/// The programs run in turn, until one fails.
fn measure<'a>(judges: &[Judge<'a>], trial: &Trial) -> Result<Measured<'a>> {
    let mut floor = Program::binary(&places().lab);
    floor.words.push(FLOOR.into());
    let mut reading = Vec::new();
    let mut solving = vec![Vec::new(); judges.len()];
    let start = Instant::now();
    while reading.len() < FEWEST_RUNS
        || (reading.len() < MOST_RUNS && start.elapsed().as_secs_f64() < time::budget(SECONDS))
    {
        reading.push(floor.run(&trial.case.input, Limits::NONE)?.elapsed);
        for (judge, times) in judges.iter().zip(&mut solving) {
            let judge = judge.for_case(&trial.case);
            let outcome = judge.test(&trial.case)?.unless_unanswered(&trial.case);
            if outcome.verdict() != Verdict::Accepted {
                return Ok(Measured::Failed(judge, outcome.into()));
            }
            times.push(outcome.run.elapsed);
        }
    }
    Ok(Measured::Timed(Times {
        reading: median(reading),
        solving: solving.into_iter().map(median).collect(),
    }))
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

fn heading(problem: &Problem, candidate: &Program) -> String {
    let baseline = if problem.solver.is_some() { "ours ms" } else { "ref. ms" };
    let mut heading =
        format!("{:40}{:>11}{baseline:>9}{:>9}{:>9}", "case", "bytes", "MB/s", "read ms");
    if !candidate.is_from_bin() {
        heading += &format!("{:>11}{:>9}", "yours ms", "ratio");
    }
    heading + "\n"
}

fn row(label: &str, trial: &Trial, candidate: &Program, times: &Times) -> String {
    let bytes = trial.input.len();
    let (baseline, yours) = match times.solving[..] {
        [ours] if candidate.is_from_bin() => (Some(ours), None),
        [baseline, yours] => (Some(baseline), Some(yours)),
        _ => (None, times.solving.last().copied()),
    };
    let cell = |number: Option<f64>, decimals: usize| {
        number.map_or("-".into(), |number| format!("{number:.decimals$}"))
    };
    let speed = cell(baseline.map(|milliseconds| bytes as f64 / milliseconds / 1000.0), 0);
    let mut row =
        format!("{label:40}{bytes:11}{:>9}{speed:>9}{:9.1}", cell(baseline, 1), times.reading);
    if let Some(yours) = yours {
        let ratio = baseline.map_or("-".into(), |baseline| format!("{:.1}x", yours / baseline));
        row += &format!("{yours:11.1}{ratio:>9}");
    }
    row + "\n"
}

/// The least that any solver can cost.
pub fn only_read() -> Result<bool> {
    let mut buffer = vec![0; 64 * 1024];
    while io::stdin().read(&mut buffer)? > 0 {}
    Ok(true)
}
