//! `gen`: one input on stdout.

use std::ffi::OsString;

use crate::files::Result;
use crate::options::Options;
use crate::places::Places;
use crate::search::draws::{Draws, DEFAULT_SEED};
use crate::terminal::print;

pub fn run(_: &Places, words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--seed"])?.at_most(2)?;
    let problem = options.problem()?;
    let generator = match options.names.get(1) {
        Some(shape) => problem.shape(shape)?,
        None => problem.random,
    };
    print(&generator(&mut Draws::seeded(options.seed.unwrap_or(DEFAULT_SEED))))?;
    Ok(true)
}
