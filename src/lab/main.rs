//! The lab: the tools behind `run_tests.sh` that a shell is too slow or too clumsy for.
//!
//! The script calls it as `lab SCRIPT ROOT SCRATCH SUBCOMMAND [ARGUMENT...]`. Users' subcommands
//! are in the script's help; `plan` and `run` are the steps of its loop over the cases.

#![deny(unsafe_code)]

mod cache;
mod candidate;
mod cases;
mod choices;
mod commands;
mod files;
mod judge;
mod languages;
mod options;
mod places;
mod problems;
mod search;
mod solvers;
mod terminal;
mod text;
mod value;

use std::ffi::OsString;
use std::process::ExitCode;

use commands::{add_case, bench, bundle, generate, plan, run, stress, template};
use files::Result;
use places::Places;

/// Whether all went well, or why nothing could be done.
fn dispatch(words: &[OsString]) -> Result<bool> {
    let [script, root, scratch, subcommand, words @ ..] = words else {
        return Err("the lab is run by run_tests.sh".into());
    };
    let places = Places::new(script, root, scratch)?;
    let command = match subcommand.to_str() {
        Some("add-case") => add_case::run,
        Some("bench") => bench::run,
        Some("bundle") => bundle::run,
        Some("floor") => return bench::merely_read(),
        Some("gen") => generate::run,
        Some("plan") => plan::run,
        Some("run") => run::run,
        Some("stress") => stress::run,
        Some("template") => template::run,
        _ => return Err(format!("unknown subcommand {subcommand:?}").into()),
    };
    command(&places, words)
}

fn main() -> ExitCode {
    judge::defer_interrupts(false);
    match dispatch(&std::env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            terminal::warn(&error.to_string());
            ExitCode::from(2)
        }
    }
}
