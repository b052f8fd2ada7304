//! A problem's `check.*`, which is called as in testlib: on the input, the output and the answer.

use std::process::Stdio;

use super::Test;
use crate::languages::Program;
use crate::process::prints::excerpt;
use crate::process::{Exit, Limits, Process};
use crate::support::files::{self, Temporary};
use crate::support::text::shown_path;
use crate::support::Result;

/// What the checker printed, if it refuses `got`.
pub fn objection(checker: &Program, test: &Test, got: &[u8]) -> Result<Option<String>> {
    let input = Temporary::new(files::read(&test.input)?)?;
    let (got, expected) = (Temporary::new(got)?, Temporary::new(&test.expected)?);
    let mut command = checker.command(&checker.words);
    command.args([&input.0, &got.0, &expected.0]).stdin(Stdio::null());
    let run = Process::start(&mut command)?.finish(Limits::default())?;
    let said = checker.with_own_names(&format!(
        "{}\n{}",
        String::from_utf8_lossy(&run.output),
        run.prints.text()
    ));
    match run.exit {
        Exit::Status(0) => Ok(None),
        Exit::Status(1 | 2) => Ok(Some(said)),
        exit => {
            let (name, exit) =
                (shown_path(&checker.sources[0].path), exit.describe(Limits::default()));
            Err(format!("the checker {name} failed: {exit}\n{}", excerpt(&said).join("\n")).into())
        }
    }
}
