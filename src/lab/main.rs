//! The lab: the tools behind `run_tests.sh` that a shell is too slow or too clumsy for.
//!
//! The script calls it as `lab SCRIPT ROOT SCRATCH SUBCOMMAND [ARGUMENT...]`. Its folders are
//! layers, and each uses only those after it: `commands`, `search`, `judge`, `problems`,
//! `statement`, `languages`, `process`, `data`, `support`.

#![deny(unsafe_code)]

mod commands;
mod data;
mod judge;
mod languages;
mod problems;
mod process;
mod search;
mod statement;
mod support;

use std::ffi::OsString;
use std::process::ExitCode;

use commands::{add_case, bench, bundle, generate, stress, suite, template};
use process::monitor;
use support::places::{Places, PLACES};
use support::{terminal, Result};

/// Returns whether all passed.
fn dispatch(words: &[OsString]) -> Result<bool> {
    let (script, root, scratch, subcommand, words) = match words {
        [flag, words @ ..] if flag == monitor::FLAG => return Ok(monitor::main(words)),
        [flag] if flag == bench::FLOOR => return bench::only_read(),
        [script, root, scratch, name, words @ ..] => (script, root, scratch, name, words),
        _ => return Err("the lab is run by run_tests.sh".into()),
    };
    let script = script.to_string_lossy().into();
    let lab = std::env::current_exe()?;
    let scratch = std::fs::canonicalize(scratch)?;
    PLACES.get_or_init(|| Places { script, root: root.into(), scratch, lab });
    let command = match subcommand.to_str() {
        Some("add-case") => add_case::run,
        Some("bench") => bench::run,
        Some("bundle") => bundle::run,
        Some("gen") => generate::run,
        Some("stress") => stress::run,
        Some("template") => template::run,
        _ => suite::run,
    };
    command(words)
}

fn main() -> ExitCode {
    match dispatch(&std::env::args_os().skip(1).collect::<Vec<_>>()) {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(_) if process::check_interrupt().is_err() => ExitCode::from(130),
        Err(error) => {
            terminal::warn(&error.to_string());
            ExitCode::from(2)
        }
    }
}
