//! Many rounds in one process, for a program that has a host.
//!
//! A round that fails there proves nothing: a library may keep state, or the program may end its
//! process. It only tells which rounds deserve a process of their own.

use std::process::Stdio;

use super::process::Process;
use super::{Judge, Program, Trial};
use crate::cases::Case;
use crate::files::Result;

const END_OF_ROUND: &[u8] = b"\0end of round\0";

/// No other program may run while its process does.
pub struct Host<'a> {
    words: &'a [String],
    /// From its first round until it fails to finish one.
    process: Option<Process>,
}

impl<'a> Host<'a> {
    pub fn of(program: &'a Program) -> Option<Self> {
        program.host.as_deref().map(|words| Self { words, process: None })
    }

    /// Every case must lie in the same file.
    pub fn trial(&mut self, judge: Judge, case: &Case) -> Result<Trial> {
        let question = judge.pose(case)?;
        let start = || {
            let mut command = judge.program.command(self.words);
            Process::start(command.arg("rounds").arg(&question.input).stdin(Stdio::piped()))
        };
        let mut process = self.process.take().map_or_else(start, Ok)?;
        let run = match process.round(judge.limits, END_OF_ROUND)? {
            Some(run) => {
                self.process = Some(process);
                run
            }
            None => process.finish(judge.limits)?,
        };
        judge.grade(case, question, run)
    }

    pub fn stop(&mut self) {
        self.process = None;
    }
}
