//! One program on one case: running it under limits, the verdict, and the explanation.

pub mod difference;
mod explain;
mod family;
pub mod output;
mod prints;
mod process;
mod program;
mod shell;
mod sys;

use std::fmt::{self, Display};
use std::fs::File;
use std::path::Path;

pub use self::explain::Shown;
use self::output::normalise;
pub use self::process::Run;
use self::process::{Ending, Process};
pub use self::program::Program;
pub use self::sys::defer_interrupts;
use crate::cases::Case;
use crate::files::{self, Result};

pub const MEGABYTE: u64 = 1 << 20;
const OUTPUT_LIMIT: usize = 16 << 20;
/// Other judges lift it too: a memoised recursion on marbles needs up to 64 MB.
const STACK: u64 = 256 * MEGABYTE;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Elapsed time, as killing a group of processes loses their CPU time.
    pub seconds: f64,
    /// The measured peak. A limit on address space would stop Java and Node from starting.
    pub megabytes: u32,
}

impl Limits {
    pub const DEFAULT: Self = Self { seconds: 10.0, megabytes: 2048 };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
        })
    }
}

/// A program under limits.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: &'a Program,
    pub limits: Limits,
}

/// A run on a case, with the two normalised texts to compare.
pub struct Trial {
    pub run: Run,
    /// The verdict, if the way the program ended has settled it.
    pub fault: Option<Verdict>,
    pub expected: Vec<u8>,
    pub got: Vec<u8>,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let same = self.expected == self.got;
        self.fault.unwrap_or(if same { Verdict::Accepted } else { Verdict::WrongAnswer })
    }
}

impl Judge<'_> {
    pub fn run(self, input: &Path) -> Result<Run> {
        let input = files::attempt("read", input, File::open(input))?;
        let run = Process::start(self.program.command().stdin(input))?.finish(self.limits)?;
        self.program.shell_command().map_or(Ok(()), |text| shell::check_started(text, &run))?;
        Ok(run)
    }

    pub fn trial(self, case: &Case) -> Result<Trial> {
        let run = self.run(&case.input)?;
        let refusal = case.refusal();
        let fault = match run.ending {
            Ending::Status(status) if status == i32::from(refusal.is_some()) => None,
            Ending::Status(0) => Some(Verdict::WrongAnswer),
            Ending::Status(_) | Ending::Signal(_) => Some(Verdict::RuntimeError),
            Ending::OutOfTime => Some(Verdict::TimeLimit),
            Ending::OutOfMemory => Some(Verdict::MemoryLimit),
            Ending::TooMuchOutput => Some(Verdict::OutputLimit),
        };
        let (expected, got) = match refusal {
            Some(refusal) => (files::read(&refusal)?, run.prints.bytes()),
            // It is about to be blessed.
            None if !case.answer().exists() => (Vec::new(), &run.output[..]),
            None => (files::read(&case.answer())?, &run.output[..]),
        };
        Ok(Trial { fault, expected: normalise(&expected), got: normalise(got), run })
    }
}
