//! `gen`: one input on stdout.

use std::ffi::OsString;

use super::options::Options;
use super::selection;
use crate::data::draws::{Draws, Scale, DEFAULT_SEED};
use crate::problems::inputs::Inputs;
use crate::support::terminal::{print, warn};
use crate::support::Result;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--seed", "--gen"])?.at_most(2)?;
    let problem = selection::problem(&options)?;
    let mut inputs = match options.names.get(1) {
        Some(name) => {
            let shape = name.strip_prefix("full-").unwrap_or(name);
            let known: Vec<_> = problem.shapes.iter().map(|shape| shape.0).collect();
            let lack =
                format!("no shape {name:?}; {} has: {}", problem.address.name, known.join(" "));
            Inputs::BuiltIn(problem.shapes.iter().find(|known| known.0 == shape).ok_or(lack)?.1)
        }
        None => Inputs::of(&problem)?,
    };
    if inputs.is_guessed() {
        warn("there is no generator, so this input is guessed from the examples");
    }
    let seed = options.seed.unwrap_or(DEFAULT_SEED);
    let scale = if options.names.len() > 1 { Scale::Power(0) } else { Scale::SmallValues };
    print(&inputs.draw(seed, Draws::seeded(seed).scaled(scale))?.input).map(|()| true)
}
