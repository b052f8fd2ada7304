//! One program on one case: running it under limits, the verdict, and the explanation.

mod crash;
mod difference;
mod explain;
mod family;
mod function;
mod output;
mod prints;
mod process;
mod program;
mod rounds;
mod shell;
mod slow;
mod sys;
mod user_code;

use std::fmt::{self, Display};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use self::process::{Ending, Process, Run};
pub use self::program::{Program, Source, COPY};
pub use self::rounds::Host;
pub use self::sys::defer_interrupts;
use crate::cases::Case;
use crate::files::{self, Result};

pub const MEGABYTE: u64 = 1 << 20;
const OUTPUT_LIMIT: usize = 16 << 20;

/// Lifts the stack of the programs to come, as other judges do, and tells its size. A memoised
/// recursion on marbles needs up to 64 MB.
pub fn stack_bytes() -> u64 {
    sys::set_stack(256 * MEGABYTE)
}

/// How a program gets a case and gives its answer.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub enum Form {
    #[default]
    Stdin,
    Function,
    UserCode,
}

impl Form {
    /// What the hosts call it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Stdin => "program",
            Self::Function => "function",
            Self::UserCode => "parking",
        }
    }

    pub fn named(word: &str) -> Result<Self> {
        let form =
            [Self::Stdin, Self::Function, Self::UserCode].into_iter().find(|f| f.word() == word);
        Ok(form.ok_or(format!("the host answered {word:?}"))?)
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Elapsed time, as killing a group of processes loses their CPU time.
    pub seconds: f64,
    /// Whether waiting for a processor is left out of that time, so that a busy machine fails
    /// nobody.
    pub is_patient: bool,
    /// The measured peak. A limit on address space would stop Java and Node from starting.
    pub megabytes: u32,
}

impl Limits {
    pub const DEFAULT: Self = Self { seconds: 10.0, is_patient: true, megabytes: 2048 };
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
    pub scratch: &'a Path,
}

/// The files of what a program reads and of what it must answer. They are files, not memory,
/// because a child's peak starts at what the lab holds.
struct Question {
    input: PathBuf,
    answer: PathBuf,
}

/// A run on a case, with the two normalised texts to compare.
pub struct Trial {
    pub run: Run,
    input: PathBuf,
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
    pub fn trial(self, case: &Case) -> Result<Trial> {
        let question = self.pose(case)?;
        let run = self.run(&question.input)?;
        self.grade(case, question, run)
    }

    /// Runs the program on the case, and compares nothing.
    pub fn rehearse(self, case: &Case) -> Result<Run> {
        self.run(&self.pose(case)?.input)
    }

    /// What the case's `.out` would hold if the trial's answer were right.
    pub fn stored_answer(self, case: &Case, trial: &Trial) -> Result<Vec<u8>> {
        match self.program.form {
            _ if trial.got.is_empty() => Err("the program printed nothing".into()),
            Form::Stdin => Ok(trial.run.output.clone()),
            Form::Function => function::stored(case, &trial.got),
            Form::UserCode => Err("User Code is held to the lot's own answers".into()),
        }
    }

    fn run(self, input: &Path) -> Result<Run> {
        self.run_command(&mut self.program.command(&self.program.words), input)
    }

    fn run_command(self, command: &mut Command, input: &Path) -> Result<Run> {
        let input = files::attempt("read", input, File::open(input))?;
        let run = Process::start(command.stdin(input))?.finish(self.limits)?;
        self.program.shell_command().map_or(Ok(()), |text| shell::check_started(text, &run))?;
        Ok(run)
    }

    fn pose(self, case: &Case) -> Result<Question> {
        let (requests, answers) = match self.program.form {
            Form::Stdin => {
                let answer = case.refusal().unwrap_or(case.answer());
                return Ok(Question { input: case.input.clone(), answer });
            }
            Form::Function => function::pose(case)?,
            Form::UserCode => user_code::pose(case)?,
        };
        let (input, answer) = (self.scratch.join("requests"), self.scratch.join("answers"));
        files::write(&input, requests)?;
        files::write(&answer, answers)?;
        Ok(Question { input, answer })
    }

    fn grade(self, case: &Case, Question { input, answer }: Question, run: Run) -> Result<Trial> {
        // A case that is about to be blessed has no answer yet.
        let expected = if answer.exists() { files::read(&answer)? } else { Vec::new() };
        let is_refusal = case.refusal().is_some();
        let (has_returned, expected, got) = match self.program.form {
            Form::Stdin => {
                let got = if is_refusal { run.prints.bytes() } else { &run.output };
                (true, output::normalise(&expected), output::normalise(got))
            }
            Form::Function => (!run.output.is_empty(), expected, function::normalise(&run.output)),
            Form::UserCode => {
                let calls = user_code::count_lines(&expected);
                (user_code::count_lines(&run.output) >= calls, expected, run.output.clone())
            }
        };
        let fault = match run.ending {
            Ending::Status(status) if status == i32::from(is_refusal) && has_returned => None,
            Ending::Status(0) if is_refusal => Some(Verdict::WrongAnswer),
            Ending::Status(_) | Ending::Signal(_) => Some(Verdict::RuntimeError),
            Ending::OutOfTime => Some(Verdict::TimeLimit),
            Ending::OutOfMemory => Some(Verdict::MemoryLimit),
            Ending::TooMuchOutput => Some(Verdict::OutputLimit),
        };
        Ok(Trial { run, input, fault, expected, got })
    }
}
