//! `gen`: one input on stdout.

use std::ffi::OsString;

use super::options::Options;
use super::selection;
use crate::data::round::{Round, TINY};
use crate::problems::inputs::Inputs;
use crate::support::terminal::print;
use crate::support::Result;

pub fn run(words: &[OsString]) -> Result<bool> {
    let options = Options::parse(words, &["--seed", "--size", "--gen"])?.at_most(2)?;
    let options = selection::with_problem_first(options);
    let problem = selection::problem(&options)?;
    let backup = problem.backup(&[])?;
    let mut inputs = Inputs::of(&problem)?;
    let round = match options.names.get(1).or(options.size.as_ref()) {
        Some(size) => inputs.round(&problem, options.seed(), size)?,
        None => Round::sized(options.seed(), TINY),
    };
    let lack = "the generator fails an assert, or never ends, with every seed that was tried";
    let (_, sample) = inputs.draw_unskipped(round)?.ok_or(lack)?;
    backup.check(|| inputs.draw(round))?;
    print(&sample.input).map(|()| true)
}
