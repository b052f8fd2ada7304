//! A solver's `main`: its arguments, its streams and its exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use super::failure::{quote, Result};
use super::input::Input;
use super::output::Output;

type Solver = fn(&mut Input, &mut Output) -> Result<()>;

/// Runs `solve` from stdin to stdout, or prints `help` for `--help`.
///
/// The status is 0 for an answer, 1 for a [`Failure`](super::Failure), and 2 for an unknown
/// argument. A reader that has left, as `head` does, is no failure.
pub fn run(name: &str, help: &str, solve: Solver) -> ExitCode {
    run_with_flags(name, help, solve, &[])
}

/// Like [`run`], with flags that each choose another solver.
pub fn run_with_flags(
    name: &str,
    help: &str,
    mut solve: Solver,
    flags: &[(&str, Solver)],
) -> ExitCode {
    let mut wants_help = false;
    for argument in std::env::args_os().skip(1) {
        if let Some(&(_, other)) = flags.iter().find(|(flag, _)| argument == *flag) {
            solve = other;
        } else if argument == "--help" || argument == "-h" {
            wants_help = true;
        } else {
            let argument = quote(argument.as_encoded_bytes());
            let advice = "the input is read from stdin, see --help";
            return fail(2, format!("{name}: unknown argument {argument}; {advice}\n"));
        }
    }

    let mut output = Output::new();
    let solved = if wants_help {
        output.text(help.as_bytes());
        Ok(())
    } else {
        solve(&mut Input::new(Box::new(io::stdin())), &mut output)
    };
    match solved.and_then(|()| output.commit()).and(output.flush()) {
        Err(failure) if !failure.is_closed_pipe() => fail(1, format!("{name}: {failure}\n")),
        _ => ExitCode::SUCCESS,
    }
}

fn fail(status: u8, message: String) -> ExitCode {
    // `eprint!` would panic on a broken stderr; the status still tells.
    let _ = io::stderr().write_all(message.as_bytes());
    ExitCode::from(status)
}
