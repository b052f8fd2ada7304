//! `bundle`: a solver as one file on stdout.

use std::ffi::OsString;

use super::options::Options;
use super::selection;
use crate::support::terminal::print;
use crate::support::text::quoted;
use crate::support::Result;

pub fn run(words: &[OsString]) -> Result<bool> {
    let problem = selection::problem(&Options::parse(words, &[])?.at_most(1)?)?;
    let bin = quoted(&format!("src/bin/{}.rs", problem.address.name));
    let lack = format!("only a folder of testdata with a {bin} has a bundle");
    print(&problem.solver.ok_or(lack)?.bundle()?).map(|()| true)
}
