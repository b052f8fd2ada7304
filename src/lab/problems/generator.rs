//! A user's generator, which gets a seed as its first argument and prints an input.
//!
//! One in Python is also steered, and tells what it drew: see `languages/python/rounds.py`.

use std::path::Path;

use super::drafting::is_draft;
use crate::data::form::Form;
use crate::data::lines::normalise;
use crate::data::notation;
use crate::data::round::{seeds, Round, FULL_SHAPE};
use crate::data::shrink::Sample;
use crate::data::value::Value;
use crate::languages::{self, Host};
use crate::process::Limits;
use crate::statement::unread_lines;
use crate::support::files::Temporary;
use crate::support::text::{count, shown_path};
use crate::support::Result;

const MARK: &str = "\0draws\0";
/// The shape that keeps the manners of the seed's own round, at the largest sizes that are allowed.
pub const RESIZED: &str = "resized";
const STEERED_SHAPES: &[&str] = &[FULL_SHAPE, "highest", "lowest", "mixed"];
/// The full-size input of a generator that is not steered is the largest of so many.
const TRIES_FOR_FULL: usize = 10;
const NOTHING: &str = "/dev/null";
const SECONDS: f64 = 60.0;

pub struct Generator {
    host: Host,
    name: String,
    form: Form,
    pub is_steered: bool,
    /// Its lines that are marked as unread.
    pub doubts: Vec<String>,
}

impl Generator {
    pub fn build(file: &Path, form: Form) -> Result<Self> {
        let mut program = languages::build_helper(file).map_err(|error| match is_draft(file) {
            true => format!("a drafted generator is written in Python, and needs python3: {error}")
                .into(),
            false => error,
        })?;
        let doubts = unread_lines(&program.sources[0].text);
        program.variables.push(("JUDGE_DRAWS", "yes".into()));
        // So that a set of strings has one order in every process.
        program.variables.push(("PYTHONHASHSEED", "0".into()));
        let is_steered = languages::of(file).is_some_and(|language| language.name == "python");
        Ok(Self { host: Host::new(program), name: shown_path(file), form, is_steered, doubts })
    }

    pub fn shapes(&self) -> &'static [&'static str] {
        if self.is_steered {
            STEERED_SHAPES
        } else {
            &[FULL_SHAPE]
        }
    }

    pub fn draw(&mut self, round: Round) -> Result<Option<Sample>> {
        if self.is_steered || round.shape.is_none() {
            return self.run(round, NOTHING.as_ref());
        }
        let mut largest = Sample::default();
        for seed in seeds(round.seed).take(TRIES_FOR_FULL) {
            let sample = self.run(Round { seed, ..round }, NOTHING.as_ref())?.unwrap_or_default();
            largest = std::cmp::max_by_key(largest, sample, |sample| sample.input.len());
        }
        Ok(Some(largest))
    }

    /// The input that these draws give, within the round's size.
    pub fn replay(&mut self, round: Round, values: &[u64]) -> Result<Option<Sample>> {
        let values: Vec<_> = values.iter().map(u64::to_string).collect();
        let values = Temporary::new(values.join(" "))?;
        self.run(Round { shape: Some("replay"), ..round }, &values.0)
    }

    fn run(&mut self, Round { seed, size, shape }: Round, stdin: &Path) -> Result<Option<Sample>> {
        let mut arguments = vec![seed.to_string()];
        if self.is_steered {
            arguments.extend([size.to_string(), shape.unwrap_or("-").into()]);
        }
        let limits = Limits { seconds: SECONDS, ..Limits::default().for_any_answer() };
        let run = self.host.run_and_confirm_crash(stdin, &arguments, limits)?;
        let fault = |cause| format!("the generator {} fails with seed {seed}: {cause}", self.name);
        let output = self.host.output_of(run, limits).map_err(fault)?;
        let output = String::from_utf8_lossy(&output);
        let (printed, report) = output.rsplit_once(MARK).unwrap_or((&output, ""));
        if report == "skip" {
            return Ok(None);
        }
        let mut words = report.split(' ');
        Ok(Some(Sample {
            input: as_stored(self.form, printed).map_err(|error| fault(error.to_string()))?,
            size: words.next().and_then(|word| word.parse().ok()).filter(|&size| size > 0),
            capped_size: words.next().and_then(|word| word.parse().ok()),
            values: words.flat_map(str::parse).collect(),
            lists: Vec::new(),
        }))
    }
}

/// A generator's output as the problem stores its cases. Our functions take `.args` there too.
fn as_stored(form: Form, printed: &str) -> Result<String> {
    let text = String::from_utf8(normalise(printed.as_bytes()))?;
    let advised = |error| format!("{error}; print a string s as repr(s)");
    match (form.signature(), form.depths().len()) {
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
