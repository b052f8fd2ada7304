//! Where a problem's random inputs come from, and how each kind of them gets smaller.

use std::path::Path;
use std::time::{Duration, Instant};

use super::guess::Guesser;
use super::seeds;
use crate::data::draws::{Draws, Generator, Scale};
use crate::data::lines::normalise;
use crate::data::shrink::{shrink, Sample};
use crate::data::value::{self, Value};
use crate::languages::{self, Host};
use crate::problems::cases;
use crate::problems::problem::{Problem, Source};
use crate::process::Limits;
use crate::support::files::Temporary;
use crate::support::text::{quoted, shown_path};
use crate::support::Result;

/// How long to look for a shorter failure among the inputs of a generator that cannot be replayed.
const A_MOMENT: Duration = Duration::from_secs(3);
const MOST_TRIES: usize = 3000;
/// After this, a Python generator's output lists what it drew: see `python/draws.py`.
const RECORD: &str = "\0draws\0";

pub enum Inputs<'a> {
    BuiltIn(Generator),
    Program(&'a Problem, Box<Host>),
    Guessed(Guesser),
}

impl<'a> Inputs<'a> {
    pub fn of(problem: &'a Problem) -> Result<Self> {
        let Some(generator) = problem.generator()? else {
            let examples = cases::arguments(&problem.address.folder)?;
            let folder = quoted(&problem.address.word);
            let lack = format!(
                "{folder} has no generator, and inputs are guessed only from a function's small cases; \
                `template {folder} gen` prints one to start from"
            );
            return Ok(Self::Guessed(Guesser::new(&examples).ok_or(lack)?));
        };
        match generator {
            Source::BuiltIn(generator) => Ok(Self::BuiltIn(generator)),
            Source::Program(file) => {
                let mut program = languages::build_helper(&file)?;
                program.variables.push(("JUDGE_DRAWS", "yes".into()));
                // So that a set of strings has one order in every process.
                program.variables.push(("PYTHONHASHSEED", "0".into()));
                Ok(Self::Program(problem, Box::new(Host::new(program))))
            }
        }
    }

    pub fn is_guessed(&self) -> bool {
        matches!(self, Self::Guessed(_))
    }

    pub fn draw(&mut self, seed: u64, mut draws: Draws) -> Result<Sample> {
        match self {
            Self::BuiltIn(generator) => Ok(Sample::new(*generator, draws)),
            Self::Guessed(guesser) => Ok(Sample::plain(value::lines(&guesser.guess(&mut draws)))),
            Self::Program(problem, host) => {
                let request = match draws.replayed() {
                    Some(values) => {
                        values.iter().fold("replay".into(), |all, v| format!("{all} {v}"))
                    }
                    None if draws.scale == Scale::SmallValues => "small".into(),
                    None => String::new(),
                };
                let name = shown_path(&host.program.sources[0].path);
                let fault = |cause| format!("the generator {name} fails with seed {seed}: {cause}");
                let request = (!request.is_empty()).then(|| Temporary::new(request)).transpose()?;
                let stdin = request.as_ref().map_or(Path::new("/dev/null"), |file| &file.0);
                let run = host.confirmed(stdin, &[seed.to_string()], Limits::default())?;
                let output = host.output_of(run).map_err(fault)?;
                let output = String::from_utf8_lossy(&output);
                let (printed, record) = output.split_once(RECORD).unwrap_or((&output, ""));
                let input =
                    as_stored(problem, printed).map_err(|error| fault(error.to_string()))?;
                let values = record.split(' ').flat_map(str::parse).collect();
                Ok(Sample { input, values, lists: Vec::new() })
            }
        }
    }

    /// Asks `fails` about ever smaller inputs, each smaller than the last one that it confirmed.
    pub fn shrink(
        &mut self,
        (seed, draws): (u64, &Draws),
        mut best: Sample,
        deadline: Instant,
        mut fails: impl FnMut(&str) -> Result<bool>,
    ) -> Result<()> {
        if !best.values.is_empty() {
            return shrink(
                |values| self.draw(seed, draws.replay(values)).ok(),
                best,
                deadline,
                fails,
            );
        }
        let deadline = if self.is_guessed() { deadline } else { Instant::now() + A_MOMENT };
        for seed in seeds::from(seed).take(MOST_TRIES).take_while(|_| Instant::now() < deadline) {
            let input = match &*self {
                Self::Guessed(guesser) => {
                    let arguments = Value::parse_lines(&best.input)?;
                    value::lines(&guesser.vary(&arguments, 1, &mut Draws::seeded(seed)))
                }
                _ => self.draw(seed, seeds::draws(seed, 0)).map_or(best.input.clone(), |s| s.input),
            };
            if (input.len(), &input) < (best.input.len(), &best.input) && fails(&input)? {
                best.input = input;
            }
        }
        Ok(())
    }
}

/// A generator's output as the problem stores its cases. Our functions take `.args` there too.
fn as_stored(problem: &Problem, printed: &str) -> Result<String> {
    let text = String::from_utf8(normalise(printed.as_bytes()))?;
    let values = || {
        Value::parse_lines(&text).map_err(|error| format!("{error}; print a string s as repr(s)"))
    };
    match (problem.form.signature(), problem.form.depths().len()) {
        _ if text.is_empty() => Err("it printed nothing".into()),
        (Some(signature), _) if text.starts_with('[') => signature.input(&values()?),
        (Some(signature), _) => signature.input(&Value::parse_lines(&signature.arguments(&text)?)?),
        (None, 0) => Ok(text),
        (None, arity) => match values()? {
            values if values.len() == arity => Ok(value::lines(&values)),
            values => Err(format!("it printed {} arguments, not {arity}", values.len()).into()),
        },
    }
}
