//! Many rounds in one process, for a program that has a host.
//!
//! A round that fails there proves nothing: a library may keep state, or the program may end its
//! process. It only shows which inputs to try again in a process of their own.

use std::path::Path;
use std::process::Stdio;

use super::workspace::Workspace;
use crate::languages::Program;
use crate::process::stderr::excerpt;
use crate::process::{Exit, Limits, Process, Run};
use crate::support::files::{self, Temporary};
use crate::support::places::places;
use crate::support::Result;

const END_OF_ROUND: &[u8] = b"\0end of round\0";
const FAILED: &[u8] = b"\0failed";
pub const NO_INPUT: &str = "/dev/null";

pub struct Host {
    pub program: Program,
    /// From its first round until it fails to finish one.
    process: Option<(Process, Option<Workspace>)>,
    /// The request that the process is working on ahead of time.
    ahead: Option<String>,
}

impl Host {
    pub fn new(program: Program) -> Self {
        Self { program, process: None, ahead: None }
    }

    pub fn shares_a_process(&self) -> bool {
        self.program.rounds.is_some()
    }

    /// Whether the next run takes a new process, and so includes the program's start-up.
    pub fn is_cold(&self) -> bool {
        self.process.is_none()
    }

    /// From now on, each round gets a process of its own.
    pub fn stop_sharing(&mut self) {
        self.program.rounds = None;
        self.process = None;
    }

    /// Starts the round that will most likely be asked for next, which has no input. It then runs
    /// beside whatever the lab does meanwhile.
    pub fn run_ahead(&mut self, arguments: &[String]) {
        if let (Some((process, _)), None) = (&mut self.process, &self.ahead) {
            process.send(self.ahead.insert(request(NO_INPUT.as_ref(), arguments)).as_bytes());
        }
    }

    /// A program without a host gets a process for each round.
    pub fn run(&mut self, input: &Path, arguments: &[String], limits: Limits) -> Result<Run> {
        if !self.shares_a_process() {
            return self.run_in_fresh_process(input, arguments, limits);
        }
        // The host has another directory, and a user's path may hold a tab.
        let is_users = !input.starts_with(&places().scratch) && input.is_file();
        let copy = is_users.then(|| Temporary::new(files::read(input)?)).transpose()?;
        let request = request(copy.as_ref().map_or(input, |copy| &copy.0), arguments);
        match self.ahead.take() {
            Some(ahead) if ahead == request => return self.finish_round(limits),
            Some(_) => drop(self.finish_round(limits)?),
            None => {}
        }
        let (mut process, workspace) = self.process.take().map_or_else(|| self.start(), Ok)?;
        workspace.iter().try_for_each(|workspace| workspace.lay_out(input))?;
        process.send(request.as_bytes());
        self.process = Some((process, workspace));
        self.finish_round(limits)
    }

    fn start(&self) -> Result<(Process, Option<Workspace>)> {
        let mut command = self.program.for_brief_runs().command();
        let workspace = self.program.move_to_workspace(&mut command)?;
        command.env("JUDGE_MODE", "rounds").stdin(Stdio::piped());
        Ok((Process::start(&mut command)?, workspace))
    }

    fn finish_round(&mut self, limits: Limits) -> Result<Run> {
        let (mut process, workspace) = self.process.take().ok_or("no round was started")?;
        let Some(mut run) = process.round(END_OF_ROUND, limits)? else {
            return process.finish(limits);
        };
        self.process = Some((process, workspace));
        if run.output.ends_with(FAILED) {
            run.exit = Exit::Status(1);
        }
        Ok(run)
    }

    /// Like `run`, but a round that crashes is run again in a fresh process.
    pub fn run_and_confirm_crash(
        &mut self,
        input: &Path,
        arguments: &[String],
        limits: Limits,
    ) -> Result<Run> {
        let run = self.run(input, arguments, limits)?;
        let is_final =
            matches!(run.exit, Exit::Status(0) | Exit::OutOfTime) || !self.shares_a_process();
        if is_final {
            Ok(run)
        } else {
            self.run_in_fresh_process(input, arguments, limits)
        }
    }

    pub fn run_in_fresh_process(
        &self,
        input: &Path,
        arguments: &[String],
        limits: Limits,
    ) -> Result<Run> {
        self.program.run_command(self.program.command().args(arguments), input, limits)
    }

    /// The output of a helper's run under these limits, or else how that failed.
    pub fn output_of(&self, run: Run, limits: Limits) -> std::result::Result<Vec<u8>, String> {
        if run.exit == Exit::Status(0) {
            return Ok(run.output);
        }
        let said = excerpt(&self.program.with_own_names(&run.stderr.text()));
        Err([vec![run.exit.describe(limits)], said].concat().join("\n"))
    }
}

fn request(input: &Path, arguments: &[String]) -> String {
    [&[input.display().to_string()], arguments].concat().join("\t") + "\n"
}
