//! The limits on one run, and the ways in which a run ends.

use crate::support::time;

pub const MEGABYTE: u64 = 1 << 20;
const USUAL_OUTPUT_BYTES: usize = 16 << 20;
const MOST_UNKNOWN_OUTPUT_BYTES: usize = 100 << 20;
/// Waiting for a processor is excused up to this many times the limit, since a program can keep
/// every processor busy by itself.
const MOST_EXCUSED: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Elapsed time, because killing a group of processes loses their CPU time.
    pub seconds: f64,
    /// Whether waiting for a processor is left out of that time, so that a busy machine fails
    /// nobody.
    pub excuses_waiting: bool,
    /// The measured peak of the largest process. A limit on address space would stop Java and
    /// Node from starting.
    pub megabytes: u32,
    pub output_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            seconds: time::limit(10.0),
            excuses_waiting: true,
            megabytes: 2048,
            output_bytes: USUAL_OUTPUT_BYTES,
        }
    }
}

impl Limits {
    pub const NONE: Self = Self {
        seconds: f64::MAX,
        excuses_waiting: false,
        megabytes: u32::MAX,
        output_bytes: USUAL_OUTPUT_BYTES,
    };

    /// These limits, with room for an answer of so many bytes. It may be printed with a blank and a
    /// CR after each one-digit line, which doubles it.
    pub fn for_answer_of(self, bytes: usize) -> Self {
        Self { output_bytes: self.output_bytes.max(2 * bytes), ..self }
    }

    /// These limits, for an output whose right length is not known.
    pub fn for_any_answer(self) -> Self {
        Self { output_bytes: MOST_UNKNOWN_OUTPUT_BYTES, ..self }
    }

    /// The elapsed time at which a program that has `waited` so long for a processor is stopped.
    pub fn deadline(self, waited: f64) -> f64 {
        let most = if self.excuses_waiting { MOST_EXCUSED * self.seconds } else { 0.0 };
        self.seconds + waited.min(most)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Status(i32),
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

impl Exit {
    /// A busy machine makes a program late, and one without memory kills it.
    pub fn may_be_due_to_load(self) -> bool {
        matches!(self, Self::OutOfTime | Self::Signal(super::sys::KILL))
    }

    pub fn describe(self, limits: Limits) -> String {
        match self {
            Self::Status(status) => format!("exit status {status}"),
            Self::Signal(number) => format!("killed by {}", signal_name(number)),
            Self::OutOfTime => format!("still running after {} s", limits.seconds),
            Self::OutOfMemory => format!("took more than {} MB", limits.megabytes),
            Self::TooMuchOutput => format!("wrote more than {} MiB", limits.output_bytes >> 20),
        }
    }
}

fn signal_name(number: i32) -> String {
    let names = match cfg!(target_os = "linux") {
        true => "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM",
        false => "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM",
    };
    let (name, meaning) = match names.split(' ').nth((number as usize).wrapping_sub(1)) {
        Some(name @ ("SEGV" | "BUS")) => (name, ": a bad index or pointer, or a stack overflow"),
        Some(name @ "ABRT") => (name, ": a failed assertion or an uncaught exception"),
        Some(name @ ("ILL" | "TRAP")) => (name, ": most often a function that lacks its `return`"),
        Some(name @ "FPE") => (name, ": a division by zero"),
        Some(name) => (name, ""),
        None if number == 24 => ("XCPU", ""),
        None if number == 25 => ("XFSZ", ""),
        None => return format!("signal {number}"),
    };
    format!("signal SIG{name}{meaning}")
}
