//! Many rounds in one process, for a program that has a host.
//!
//! A round that fails there proves nothing: a library may keep state, or the program may end its
//! process. It only shows which inputs to try again in a process of their own.

use std::path::Path;
use std::process::Stdio;

use crate::languages::Program;
use crate::process::{Limits, Process, Run};
use crate::support::files::Temporary;
use crate::support::Result;

const END_OF_ROUND: &[u8] = b"\0end of round\0";

pub struct Host<'a> {
    program: &'a Program,
    words: &'a [String],
    /// From its first round until it fails to finish one.
    process: Option<Process>,
    /// Where a program that opens `input.txt` finds it.
    folder: Temporary,
}

impl<'a> Host<'a> {
    pub fn of(program: &'a Program) -> Option<Self> {
        let words = program.rounds.as_deref()?;
        Some(Self { program, words, process: None, folder: Temporary::folder() })
    }

    pub fn run(&mut self, input: &Path, limits: Limits) -> Result<Run> {
        let mut command = self.program.command(self.words);
        self.program.provide(input, &self.folder.0, &mut command)?;
        let start = || Process::start(command.env("JUDGE_MODE", "rounds").stdin(Stdio::piped()));
        let mut process = self.process.take().map_or_else(start, Ok)?;
        let request = format!("{}\n", input.display());
        let Some(run) = process.round(request.as_bytes(), END_OF_ROUND, limits)? else {
            return process.finish(limits);
        };
        self.process = Some(process);
        Ok(run)
    }
}
