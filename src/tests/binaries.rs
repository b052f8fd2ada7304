//! Running a solver's debug build, in which overflow panics.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::thread;

/// Our solvers. A user's other programs in `src/bin` promise nothing.
pub const PROBLEMS: [&str; 6] =
    ["emails", "marbles", "matching", "parking", "permutation", "printer"];

#[derive(Debug, PartialEq)]
pub struct Run {
    /// `None` after a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        let stdout = text(output.stdout);
        let stderr = text(output.stderr);
        Self { status: output.status.code(), stdout, stderr }
    }
}

/// The solver, with ten seconds of processor time, so that a hang ends as a failure.
pub fn solver(problem: &str) -> Command {
    limited(problem, "-t 10")
}

/// The solver under these arguments of `ulimit`.
pub fn limited(problem: &str, limit: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!(r#"ulimit {limit}; exec "$@""#), "sh"]);
    command.arg(Path::new(env!("CARGO_BIN_EXE_emails")).with_file_name(problem));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    thread::scope(|scope| {
        // A solver that refuses need not read to the end.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap().into()
    })
}

pub fn solve(problem: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut solver(problem), input)
}

/// The input and the answer of each case in `testdata` that has one.
pub fn cases(problem: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata").join(problem);
    let read = |path: &Path, extension| fs::read_to_string(path.with_extension(extension)).ok();
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension() == Some("in".as_ref()));
    let mut cases: Vec<_> =
        inputs.filter_map(|path| read(&path, "in").zip(read(&path, "out"))).collect();
    assert!(!cases.is_empty());
    cases.sort();
    // Users' cases may be saved in any form, and the tests start from the clean one.
    let clean = |text: &String| {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let lines = lines.filter(|line| !line.is_empty());
        lines.fold(String::new(), |text, line| text + line + "\n")
    };
    cases.iter().map(|(input, answer)| (clean(input), clean(answer))).collect()
}
