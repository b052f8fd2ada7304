//! A user's generator, which gets a seed as its first argument and prints an input.
//!
//! One in Python is run by the package in `steering`, which chooses its draws. That takes the four
//! arguments of a [`Request`]. After the generator's output it prints a mark, and then `skip`,
//! `hang`, or:
//!
//! - the input's largest size or, if it has none, its largest scalar, or else 0;
//! - the largest of those that the round's size has held below its limit. If none was held,
//!   `limits` where every size has reached its limit, and else `-`;
//! - if it is asked to record, and the draws are not very many: for each its call site, its rank,
//!   and the length that it gives, which is 0 unless it is a size.

use std::path::Path;

use super::authors::Author;
use super::problem::Problem;
use crate::data::draws::Draw;
use crate::data::form::Form;
use crate::data::lines::normalise;
use crate::data::lists;
use crate::data::notation;
use crate::data::round::{seeds, Round, Shape, FULL_SHAPE, TINY};
use crate::data::shrink::Sample;
use crate::data::value::Value;
use crate::languages::{self, embedded, Files, Host, NO_INPUT};
use crate::process::{Exit, Limits};
use crate::statement::draft::Marks;
use crate::support::cache::{cached, fingerprint};
use crate::support::files::{self, Temporary};
use crate::support::places::places;
use crate::support::text::{count, shown_path};
use crate::support::Result;

const STEERING: Files = embedded!(
    "steering/__init__.py",
    "steering/biases.py",
    "steering/draws.py",
    "steering/replay.py",
    "steering/rounds.py",
    "steering/runs.py",
    "steering/survey.py",
    "steering/tiny.py"
);
const HANGS: &str =
    "it hangs, or takes too long for one input; does it wait for a value that cannot come?";
const MARK: &str = "\0draws\0";
const STEERED_SHAPES: &[&str] =
    &[FULL_SHAPE, "highest", "zigzag", "lowest", "rising", "falling", "mixed"];
/// The full-size input of a generator that is not steered is the largest of so many.
const TRIES_FOR_FULL: usize = 10;
/// A generator has hung after this long. Steering stops a large round sooner, unless its sizes
/// explain the time.
const SECONDS: f64 = 9.0;
const SECONDS_OF_A_LARGE_ROUND: f64 = 60.0;

/// What the steering is asked for.
#[derive(Clone, Copy)]
enum Request<'a> {
    Play(Round),
    /// The same input, with its draws.
    Record(Round),
    /// The input that these draws give, with the draws that it took. They are sent on stdin.
    Replay(Round, &'a [Draw]),
}

impl Request<'_> {
    fn arguments(self) -> Vec<String> {
        let (action, Round { seed, size, shape }) = match self {
            Self::Play(round) => ("play", round),
            Self::Record(round) => ("record", round),
            Self::Replay(round, _) => ("replay", round),
        };
        vec![action.into(), seed.to_string(), size.to_string(), shape.word().into()]
    }
}

pub struct Generator {
    host: Host,
    name: String,
    form: Form,
    pub is_steered: bool,
    pub marks: Marks,
}

impl Generator {
    pub fn build(file: &Path, problem: &Problem) -> Result<Self> {
        let mut program = languages::build_helper(file).map_err(|error| {
            match Author::of(file) == Author::Drafter {
                true => {
                    format!("a drafted generator is written in Python, and needs python3: {error}")
                        .into()
                }
                false => error,
            }
        })?;
        let marks = Marks::of(&program.sources[0].text);
        let is_steered = languages::of(file).is_some_and(|language| language.name == "python");
        if is_steered {
            program.variables.push(("JUDGE_WRAPPER", steering_package()?));
            // So that a set of strings has one order in every process.
            program.variables.push(("PYTHONHASHSEED", "0".into()));
        }
        Ok(Self {
            host: Host::new(program),
            name: shown_path(file),
            form: problem.form,
            is_steered,
            marks,
        })
    }

    pub fn fingerprint(&self) -> String {
        fingerprint(&self.host.program.sources[0].text)
    }

    pub fn shapes(&self) -> &'static [&'static str] {
        if self.is_steered {
            STEERED_SHAPES
        } else {
            &[FULL_SHAPE]
        }
    }

    pub fn draw(&mut self, round: Round) -> Result<Option<Sample>> {
        if self.is_steered && round.is_large() && self.host.is_cold() {
            // A generator that always hangs is named under the shorter limit.
            self.run(Request::Play(Round::sized(round.seed, TINY)))?;
        }
        if self.is_steered || round.shape == Shape::Any {
            return self.run(Request::Play(round));
        }
        let mut largest = Sample::default();
        for seed in seeds(round.seed).take(TRIES_FOR_FULL) {
            let sample = self.run(Request::Play(Round { seed, ..round }))?.unwrap_or_default();
            largest = std::cmp::max_by_key(largest, sample, |sample| sample.input.len());
        }
        Ok(Some(largest))
    }

    pub fn record(&mut self, round: Round) -> Result<Option<Sample>> {
        self.run(Request::Record(round))
    }

    pub fn replay(&mut self, round: Round, draws: &[Draw]) -> Result<Option<Sample>> {
        self.run(Request::Replay(round, draws))
    }

    /// Starts on a round that will most likely be drawn next.
    pub fn draw_ahead(&mut self, round: Round) {
        if self.is_steered {
            self.host.run_ahead(&Request::Play(round).arguments());
        }
    }

    fn run(&mut self, request: Request) -> Result<Option<Sample>> {
        let (round, draws) = match request {
            Request::Play(round) | Request::Record(round) => (round, None),
            Request::Replay(round, draws) => (round, Some(draws)),
        };
        let seed = round.seed;
        let arguments = if self.is_steered { request.arguments() } else { vec![seed.to_string()] };
        let pair = |draw: &Draw| format!("{} {}\n", draw.call_site, draw.rank);
        let stdin = draws
            .map(|draws| Temporary::new(draws.iter().map(pair).collect::<String>()))
            .transpose()?;
        let stdin = stdin.as_ref().map_or(NO_INPUT.as_ref(), |file| &*file.0);
        let seconds =
            if self.is_steered && round.is_large() { SECONDS_OF_A_LARGE_ROUND } else { SECONDS };
        let limits = Limits { seconds, ..Limits::default().for_any_answer() };
        let run = self.host.run_and_confirm_crash(stdin, &arguments, limits)?;
        let fault =
            |cause: &str| format!("the generator {} fails with seed {seed}: {cause}", self.name);
        if run.exit == Exit::OutOfTime {
            return Err(fault(HANGS).into());
        }
        let output = self.host.output_of(run, limits).map_err(|cause| fault(&cause))?;
        let output = String::from_utf8_lossy(&output);
        match output.rsplit_once(MARK).unwrap_or((&output, "")) {
            (_, "skip") => Ok(None),
            (_, "hang") => Err(fault(HANGS).into()),
            (printed, report) => {
                let input =
                    as_stored(self.form, printed).map_err(|error| fault(&error.to_string()))?;
                Ok(Some(reported(input, report)))
            }
        }
    }
}

/// The folder of the steering, under a name that no module of a user's has.
fn steering_package() -> Result<String> {
    const PACKAGE: &str = "judge_steering";
    let folder = cached(&places().lab, PACKAGE, (), |folder| {
        files::make_folder(&folder.join(PACKAGE))?;
        STEERING.iter().try_for_each(|(name, text)| {
            files::write(&folder.join(PACKAGE).join(files::name(name.as_ref())), text)
        })
    })?;
    Ok(folder.join(PACKAGE).to_string_lossy().into())
}

fn reported(input: String, report: &str) -> Sample {
    let mut words = report.split(' ');
    let size = words.next().and_then(|word| word.parse().ok()).filter(|&size| size > 0);
    let held = words.next().unwrap_or_default();
    let (capped_size, is_at_limits) = (held.parse().ok(), held == "limits");
    let numbers: Vec<u64> = words.flat_map(str::parse).collect();
    let draw = |triple: &[u64]| {
        (Draw { call_site: triple[0] as u32, rank: triple[1] }, triple[2] as usize)
    };
    let (draws, lengths): (Vec<_>, Vec<_>) = numbers.chunks_exact(3).map(draw).unzip();
    Sample { input, lists: lists::find(&draws, &lengths), draws, size, capped_size, is_at_limits }
}

/// A generator's output as the problem stores its cases. Our functions take `.args` there too.
fn as_stored(form: Form, printed: &str) -> Result<String> {
    let text = String::from_utf8(normalise(printed.as_bytes()))?;
    let advised = |error| format!("{error}; print a string s as repr(s)");
    match (form.signature(), form.arity()) {
        _ if text.is_empty() => Err("it printed nothing".into()),
        (Some(signature), _) if text.starts_with('[') => {
            signature.input(&Value::parse_lines(&text).map_err(advised)?)
        }
        (Some(signature), _) => signature.input(&Value::parse_lines(&signature.arguments(&text)?)?),
        (None, 0) => Ok(text),
        (None, arity) => {
            let arguments = notation::to_json_lines(&text).map_err(advised)?;
            match arguments.lines().count() {
                given if given == arity => Ok(arguments),
                given => {
                    Err(format!("it printed {}, not {arity}", count(given, "argument")).into())
                }
            }
        }
    }
}
