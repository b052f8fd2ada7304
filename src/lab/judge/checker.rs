//! A problem's `check.*`, which is called as in testlib: on the input, the output and the answer.

use std::sync::{Mutex, PoisonError};

use super::{Host, Test};
use crate::process::{Exit, Limits};
use crate::support::files::{self, Temporary};
use crate::support::text::shown_path;
use crate::support::Result;

/// What the checker printed, if it refuses `got`.
pub fn objection(checker: &Mutex<Host>, test: &Test, got: &[u8]) -> Result<Option<String>> {
    let input = Temporary::new(files::read(&test.input)?)?;
    let files = [input, Temporary::new(got)?, Temporary::new(&test.expected)?];
    let paths: Vec<_> = files.iter().map(|file| file.0.display().to_string()).collect();
    let mut checker = checker.lock().unwrap_or_else(PoisonError::into_inner);
    let run = checker.confirmed("/dev/null".as_ref(), &paths, Limits::default())?;
    if let Exit::Status(1 | 2) = run.exit {
        let said = format!("{}\n{}", String::from_utf8_lossy(&run.output), run.prints.text());
        return Ok(Some(checker.program.with_own_names(&said)));
    }
    let name = shown_path(&checker.program.sources[0].path);
    checker.output_of(run).map_err(|cause| format!("the checker {name} failed: {cause}"))?;
    Ok(None)
}
