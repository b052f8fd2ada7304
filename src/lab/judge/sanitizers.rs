//! C and C++ in a second build, with sanitizers. That explains a failure, and finds a bad access to
//! memory that happened to do no harm. It never gives the verdict otherwise: its own costs and
//! failures are not the user's.

use std::fs;
use std::path::Path;

use super::{Judge, Outcome, Verdict};
use crate::languages::{self, Program};
use crate::process::{Exit, Limits, Run};
use crate::support::files::{self, Temporary};
use crate::support::text::visible;
use crate::support::{time, Result};

/// Where nothing has crashed, this run is not waited for longer.
const SECONDS_WITHOUT_A_CRASH: f64 = 4.0;
const OPTIONS: &str = "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:\
    allocator_may_return_null=1:print_legend=0";
/// What GCC's and clang's libraries say of an index into a container, and the sanitizers of one
/// into an array.
const BAD_INDEX: [&str; 3] =
    ["< this->size()' failed", "index out of bounds", " out of bounds for type"];

/// What the sanitizers say of the user's own lines.
#[derive(Default)]
pub struct Diagnosis {
    /// The first undefined operations, such as overflows.
    undefined: Vec<String>,
    /// The kind of fault that ended the run, and the user's frames.
    fatal: Option<(String, Vec<String>)>,
    has_bad_index: bool,
}

impl Diagnosis {
    fn of(program: &Program, report: &str) -> Self {
        let location = |line: &str| {
            let start = program.own_path_prefixes().iter().find_map(|prefix| line.find(prefix))?;
            Some(visible(&program.with_own_names(&line[start..])))
        };
        // The stack of a fatal error may be followed by that of an allocation.
        let fatal = report.split_once("ERROR: AddressSanitizer: ").map(|(_, fatal)| {
            let frames = fatal.lines().skip_while(|line| !line.contains("#0 "));
            let frames = frames.take_while(|line| !line.is_empty()).filter_map(location);
            (fatal.split_whitespace().next().unwrap_or_default().into(), frames.take(3).collect())
        });
        let undefined = report.lines().filter(|line| line.contains(": runtime error: "));
        Self {
            undefined: undefined.filter_map(location).take(2).collect(),
            fatal,
            has_bad_index: BAD_INDEX.iter().any(|sign| report.contains(sign)),
        }
    }

    pub fn is_fatal(&self) -> bool {
        self.fatal.is_some()
    }

    fn kind(&self) -> &str {
        self.fatal.as_ref().map_or("", |(kind, _)| kind)
    }

    /// Whether the program touched memory that is not its own. A stack overflow is no such fault,
    /// as the sanitizers' frames are larger.
    pub fn has_bad_access(&self) -> bool {
        self.has_bad_index
            || self.kind().contains("-buffer-")
            || self.kind().contains("-use-after-")
    }

    /// `event` is what happened at the innermost line, if it is not the fault that was found.
    pub fn lines(&self, event: Option<&str>) -> Vec<String> {
        let event = event.unwrap_or(match self.kind() {
            "ABRT" | "ILL" | "TRAP" if self.has_bad_index => "an index past the end",
            "ABRT" | "ILL" | "TRAP" => "a failed check",
            kind => kind,
        });
        let frames = self.fatal.iter().flat_map(|(_, frames)| frames).enumerate();
        let frames = frames.map(|(depth, frame)| match depth {
            0 => format!("{event} at {frame}"),
            _ => format!("called from {frame}"),
        });
        self.undefined.iter().cloned().chain(frames).collect()
    }
}

/// The run of a build with sanitizers, and their diagnosis, which an interrupted run has too.
pub fn run_with_sanitizers(
    program: &Program,
    input: &Path,
    limits: Limits,
) -> (Result<Run>, Diagnosis) {
    // The report goes to a file, so that `run` does not show its many frames.
    let folder = Temporary::unwritten("");
    let _ = fs::create_dir(&folder.0);
    let log = format!("log_path=\"{}/report\"", folder.0.display());
    let options = [("ASAN_OPTIONS", format!("{OPTIONS}:{log}")), ("UBSAN_OPTIONS", log)];
    let run = program.run_command(program.command().envs(options), input, limits);
    let logs = files::list(&folder.0).unwrap_or_default();
    let logs = logs.iter().flat_map(|log| files::read_text(log));
    let report: String = run.iter().map(|run| run.stderr.text()).chain(logs).collect();
    (run, Diagnosis::of(program, &report))
}

impl Judge<'_> {
    /// `None` for another language. The error is that it cannot be built so.
    fn diagnose(self, outcome: &Outcome) -> Option<Result<Diagnosis>> {
        let seconds = match outcome.run.exit {
            Exit::Signal(_) => Limits::default().seconds,
            _ => time::limit(SECONDS_WITHOUT_A_CRASH),
        };
        let limits = Limits { seconds, ..Limits::default().for_any_answer() };
        Some(languages::build_with_sanitizers(self.program)?.map(
            |program| match run_with_sanitizers(&program, &outcome.test.input, limits) {
                (Ok(run), diagnosis) if run.exit != Exit::OutOfTime => diagnosis,
                _ => Diagnosis::default(),
            },
        ))
    }

    /// Fails an outcome that is right only by luck.
    pub fn check_memory_accesses(self, outcome: &mut Outcome) {
        if let Some(Ok(diagnosis)) = self.diagnose(outcome) {
            outcome.add_diagnosis(diagnosis);
        }
    }

    /// Where in the user's C or C++ the fault lies.
    pub fn locate_fault(self, outcome: &Outcome) -> Vec<String> {
        let has_crashed = matches!(outcome.run.exit, Exit::Signal(_));
        let lines = |diagnosis: &Diagnosis| match has_crashed || diagnosis.has_bad_access() {
            true => diagnosis.lines(None),
            false => diagnosis.undefined.clone(),
        };
        if let Some(diagnosis) = &outcome.diagnosis {
            return lines(diagnosis);
        }
        let is_wanted = has_crashed || outcome.verdict() == Verdict::WrongAnswer;
        match is_wanted.then(|| self.diagnose(outcome)).flatten() {
            Some(Ok(diagnosis)) => lines(&diagnosis),
            Some(Err(_)) if has_crashed => {
                vec!["no line is known: it cannot be compiled with the sanitizers here".into()]
            }
            _ => Vec::new(),
        }
    }
}

impl Outcome {
    /// A bad access to memory is a fault whatever the answer.
    pub fn add_diagnosis(&mut self, diagnosis: Diagnosis) {
        if diagnosis.has_bad_access() && self.verdict() == Verdict::Accepted {
            self.settled = Some(Verdict::RuntimeError);
        }
        self.diagnosis = Some(diagnosis);
    }

    pub(super) fn is_right_by_luck(&self) -> bool {
        self.run.exit == Exit::Status(0)
            && self.diagnosis.as_ref().is_some_and(Diagnosis::has_bad_access)
    }
}
