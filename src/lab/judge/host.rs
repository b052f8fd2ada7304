//! Many rounds in one process, for a program that has a host.
//!
//! A round that fails there proves nothing: a library may keep state, or the program may end its
//! process. It only shows which inputs to try again in a process of their own.

use std::path::Path;
use std::process::Stdio;

use crate::languages::Program;
use crate::process::prints::excerpt;
use crate::process::{Exit, Limits, Process, Run};
use crate::support::files::Temporary;
use crate::support::Result;

const END_OF_ROUND: &[u8] = b"\0end of round\0";
const FAILED: &[u8] = b"\0failed";

pub struct Host {
    pub program: Program,
    /// From its first round until it fails to finish one.
    process: Option<Process>,
    /// Where a program that opens `input.txt` finds it.
    folder: Temporary,
}

impl Host {
    pub fn new(program: Program) -> Self {
        Self { program, process: None, folder: Temporary::unwritten("") }
    }

    pub fn shares_a_process(&self) -> bool {
        self.program.rounds.is_some()
    }

    /// From now on, each round gets a process of its own.
    pub fn stop_sharing(&mut self) {
        (self.program.rounds, self.process) = (None, None);
    }

    /// A program without a host gets a process for each round.
    pub fn run(&mut self, input: &Path, arguments: &[String], limits: Limits) -> Result<Run> {
        let Some(words) = &self.program.rounds else { return self.alone(input, arguments, limits) };
        let mut command = self.program.command(words);
        self.program.provide(input, &self.folder.0, &mut command)?;
        let start = || Process::start(command.env("JUDGE_MODE", "rounds").stdin(Stdio::piped()));
        let mut process = self.process.take().map_or_else(start, Ok)?;
        let request = [&[input.display().to_string()], arguments].concat().join("\t") + "\n";
        let Some(mut run) = process.round(request.as_bytes(), END_OF_ROUND, limits)? else {
            return process.finish(limits);
        };
        self.process = Some(process);
        if run.output.ends_with(FAILED) {
            run.exit = Exit::Status(1);
        }
        Ok(run)
    }

    /// Like `run`, but a round that crashes is run again alone.
    pub fn confirmed(&mut self, input: &Path, arguments: &[String], limits: Limits) -> Result<Run> {
        let run = self.run(input, arguments, limits)?;
        let is_final =
            matches!(run.exit, Exit::Status(0) | Exit::OutOfTime) || !self.shares_a_process();
        if is_final {
            Ok(run)
        } else {
            self.alone(input, arguments, limits)
        }
    }

    fn alone(&self, input: &Path, arguments: &[String], limits: Limits) -> Result<Run> {
        self.program.run(self.program.command(&self.program.words).args(arguments), input, limits)
    }

    /// The output of a helper's run under the default limits, or else how that failed.
    pub fn output_of(&self, run: Run) -> std::result::Result<Vec<u8>, String> {
        if run.exit == Exit::Status(0) {
            return Ok(run.output);
        }
        let said = excerpt(&self.program.with_own_names(&run.prints.text()));
        Err([vec![run.exit.describe(Limits::default())], said].concat().join("\n"))
    }
}
