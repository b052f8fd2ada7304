//! Many rounds in one process, for a program that has a host.
//!
//! A round that fails there proves nothing: a library may keep state, or the program may end its
//! process. It only tells which rounds deserve a process of their own.

use std::process::Stdio;

use super::process::Process;
use super::{Judge, Trial};
use crate::cases::Case;
use crate::files::Result;

const END_OF_ROUND: &[u8] = b"\0end of round\0";

/// The host, from its first round until it fails to finish one. No other program may run meanwhile.
#[derive(Default)]
pub struct Host(Option<Process>);

impl Host {
    /// Every case must lie in the same file.
    pub fn trial(&mut self, judge: Judge, case: &Case) -> Result<Trial> {
        let question = judge.pose(case)?;
        let mut process = match self.0.take() {
            Some(process) => process,
            None => Process::start(
                judge.program.command().arg("rounds").arg(&question.input).stdin(Stdio::piped()),
            )?,
        };
        let run = match process.round(judge.limits, END_OF_ROUND)? {
            Some(run) => {
                self.0 = Some(process);
                run
            }
            None => process.finish(judge.limits)?,
        };
        judge.grade(case, question, run)
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }
}
