//! `gen`: one input on stdout.

use std::ffi::OsString;

use super::options::Options;
use super::selection;
use crate::data::draws::{Draws, DEFAULT_SEED};
use crate::support::terminal::print;
use crate::support::Result;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--seed"])?.at_most(2)?;
    let problem = selection::problem(&options)?;
    let generator = match options.names.get(1) {
        Some(name) => {
            let shape = name.strip_prefix("full-").unwrap_or(name);
            let known: Vec<_> = problem.shapes.iter().map(|shape| shape.0).collect();
            let lack =
                format!("no shape {name:?}; {} has: {}", problem.address.name, known.join(" "));
            problem.shapes.iter().find(|known| known.0 == shape).ok_or(lack)?.1
        }
        None => problem.generator.unwrap_or(problem.stress_parts()?.1),
    };
    print(&generator(&mut Draws::seeded(options.seed.unwrap_or(DEFAULT_SEED)))).map(|()| true)
}
