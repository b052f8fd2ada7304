//! A subcommand's arguments.

use std::collections::HashMap;
use std::str::FromStr;

use crate::draws::DEFAULT_SEED;
use crate::problems::{self, Problem, PROBLEMS};
use crate::Result;

#[derive(Default)]
pub struct Arguments {
    /// The words that are not options. The first is the problem.
    pub names: Vec<String>,
    options: HashMap<String, String>,
}

impl Arguments {
    /// Accepts up to `most_names` plain words, and each of `known` with a value.
    pub fn parse(words: &[String], most_names: usize, known: &[&str]) -> Result<Self> {
        let mut arguments = Self::default();
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            let (option, value) = word.split_once('=').map_or((word, None), |(o, v)| (o, Some(v)));
            if known.contains(&option) {
                let value = value.or_else(|| words.next()).filter(|value| !value.is_empty());
                let value = value.ok_or(format!("{option} needs a value"))?;
                arguments.options.insert(option.into(), value.into());
            } else if word.starts_with('-') || arguments.names.len() == most_names {
                return Err(format!("unexpected argument {word:?}; see --help").into());
            } else {
                arguments.names.push(word.into());
            }
        }
        Ok(arguments)
    }

    pub fn text(&self, option: &str) -> Option<&str> {
        self.options.get(option).map(String::as_str)
    }

    /// The option's value, which must be `valid`, as `wanted` says in words.
    pub fn number<T: FromStr>(
        &self,
        option: &str,
        default: T,
        wanted: &str,
        valid: fn(&T) -> bool,
    ) -> Result<T> {
        let Some(text) = self.text(option) else { return Ok(default) };
        Ok(text
            .parse()
            .ok()
            .filter(valid)
            .ok_or(format!("{option} takes {wanted}, not {text:?}"))?)
    }

    pub fn seed(&self) -> Result<u64> {
        self.number("--seed", DEFAULT_SEED, "a whole number", |_| true)
    }

    pub fn problem(&self) -> Result<&'static Problem> {
        problems::named(self.names.first().map(String::as_str))
    }

    /// The named problem, or all of them where our own solvers are meant.
    pub fn problems(&self) -> Result<&'static [Problem]> {
        if self.names.is_empty() && self.text("--cmd").is_none() {
            return Ok(&PROBLEMS);
        }
        self.problem().map(std::slice::from_ref)
    }
}
