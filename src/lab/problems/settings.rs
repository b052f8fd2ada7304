//! The options that a problem may keep in its folder, in a file named `options`.

use std::path::Path;
use std::str::FromStr;

use crate::process::Limits;
use crate::support::text::shown_path;
use crate::support::{files, Result};

pub const OPTIONS: [&str; 4] = ["--time-limit", "--memory-limit", "--stack-limit", "--tolerance"];
/// Java takes no more.
const MOST_STACK_MEGABYTES: u32 = 1024;

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u32>,
    pub stack_limit: Option<u32>,
    pub tolerance: Option<f64>,
}

impl Settings {
    pub fn read(file: &Path) -> Result<Self> {
        let settings = Self::parse(&files::read_text(file)?);
        Ok(settings.map_err(|error| format!("{}: {error}", shown_path(file)))?)
    }

    /// Options as on the command line. `#` starts a comment.
    fn parse(text: &str) -> Result<Self> {
        let lines = text.lines().filter_map(|line| line.split('#').next());
        let words = lines.flat_map(|line| line.split(|c: char| c.is_whitespace() || c == '='));
        let mut words = words.filter(|word| !word.is_empty());
        let mut settings = Self::default();
        while let Some(option) = words.next() {
            settings.set(option, words.next().unwrap_or_default())?;
        }
        Ok(settings)
    }

    pub fn set(&mut self, option: &str, text: &str) -> Result<()> {
        let given = (option, text);
        match option {
            "--time-limit" => {
                let valid = |seconds: &f64| *seconds > 0.0 && seconds.is_finite();
                self.time_limit = number(given, "a number of seconds above 0", valid)?;
            }
            "--memory-limit" => {
                self.memory_limit = number(given, "a whole number of MB above 0", |&n| n > 0)?;
            }
            "--stack-limit" => {
                let valid = |megabytes: &u32| (1..=MOST_STACK_MEGABYTES).contains(megabytes);
                self.stack_limit = number(given, "a whole number of MB from 1 to 1024", valid)?;
            }
            "--tolerance" => {
                let valid = |error: &f64| *error >= 0.0 && error.is_finite();
                self.tolerance = number(given, "a number such as 1e-6", valid)?;
            }
            _ => Err(format!("{option:?} is none of {}", OPTIONS.join(", ")))?,
        }
        Ok(())
    }

    /// These settings, and those of `other` where these have none.
    pub fn or(self, other: Self) -> Self {
        Self {
            time_limit: self.time_limit.or(other.time_limit),
            memory_limit: self.memory_limit.or(other.memory_limit),
            stack_limit: self.stack_limit.or(other.stack_limit),
            tolerance: self.tolerance.or(other.tolerance),
        }
    }

    pub fn limits(self) -> Limits {
        Limits {
            seconds: self.time_limit.unwrap_or(Limits::default().seconds),
            excuses_waiting: self.time_limit.is_none(),
            megabytes: self.memory_limit.unwrap_or(Limits::default().megabytes),
            ..Limits::default()
        }
    }

    pub fn words(self) -> impl Iterator<Item = String> {
        let time = self.time_limit.map(|seconds| format!("--time-limit {seconds}"));
        let memory = self.memory_limit.map(|megabytes| format!("--memory-limit {megabytes}"));
        let stack = self.stack_limit.map(|megabytes| format!("--stack-limit {megabytes}"));
        let tolerance = self.tolerance.map(|error| format!("--tolerance {error}"));
        [time, memory, stack, tolerance].into_iter().flatten()
    }
}

/// An option's value, if it is `valid`.
pub fn number<T: FromStr>(
    (option, text): (&str, &str),
    wanted: &str,
    valid: fn(&T) -> bool,
) -> Result<Option<T>> {
    let number = text.parse().ok().filter(valid);
    Ok(Some(number.ok_or(format!("{option} takes {wanted}, not {text:?}"))?))
}
