//! `bundle`: a solver as one file on stdout.

use std::ffi::OsString;

use super::options::Options;
use super::selection;
use crate::languages::rust::bundle;
use crate::support::terminal::print;
use crate::support::text::quoted;
use crate::support::Result;

pub fn run(words: &[OsString]) -> Result<bool> {
    let problem = selection::problem(&Options::parse(words, &[])?.at_most(1)?)?;
    let lack = format!("there is no {}", quoted(&format!("src/bin/{}.rs", problem.name)));
    print(&bundle::source(&problem.solver.ok_or(lack)?)?).map(|()| true)
}
