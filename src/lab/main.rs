//! The lab: the tools behind `run_tests.sh` that a shell is too slow or too clumsy for.
//!
//! Calls go one way. The script holds the loop, the diff and the tally, and calls the lab as
//! `lab SCRIPT ROOT SCRATCH SUBCOMMAND [ARGUMENT...]`. The lab calls the programs. It knows the
//! solvers in `src/bin` only as programs, and `src/*.rs` is the library that those share.
//!
//! The lab's folders are layers, and each uses only those below it:
//!
//! | Folder | Its job |
//! |---|---|
//! | `commands` | The options, and a file for each subcommand |
//! | `assistant` | The request to a user's assistant, its reply, and the checks on that |
//! | `search` | Finding a counterexample: rounds, confirming, shrinking |
//! | `judge` | One program on one case: running, comparing, explaining |
//! | `problems` | A folder read as a problem, with its cases and its inputs. `builtin` holds our six |
//! | `statement` | A page read into examples and limits, and the generator drafted from them |
//! | `languages` | From a user's file to a program |
//! | `process` | Starting, watching and ending one process |
//! | `data` | Values, draws and shrinking |
//! | `support` | Files, the cache and the terminal |
//!
//! `testdata` holds the small cases. The `full-` ones, about 100 MB, are generated into
//! `target/lab`, where compiled programs are kept too.

#![deny(unsafe_code)]

mod assistant;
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

use commands::{add_case, ask, bench, bundle, generate, run, stress, suite, template};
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
        Some("ask") => ask::run,
        Some("bench") => bench::run,
        Some("bundle") => bundle::run,
        Some("gen") => generate::run,
        Some("run") => run::run,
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
