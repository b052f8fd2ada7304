//! The lab: the tools behind `run_tests.sh` that a shell is too slow or too clumsy for.
//!
//! The script calls it as `lab SCRIPT ROOT SCRATCH SUBCOMMAND [ARGUMENT...]`. Users' subcommands
//! are in the script's help; `cases`, `compile`, `explain` and `stopwatch` are for its own use.

mod arguments;
mod bench;
mod bundle;
mod cache;
mod draws;
mod explain;
mod problems;
mod shell;
mod shrink;
mod stress;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use arguments::Arguments;
use draws::Draws;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Where the script runs.
struct Places {
    /// `run_tests.sh`, as the user typed it.
    script: String,
    root: PathBuf,
    /// A temporary folder, which holds the last program's `stdout` and `stderr`.
    scratch: PathBuf,
    /// The release build's folder.
    bin: PathBuf,
}

fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn generate(words: &[String]) -> Result<String> {
    let arguments = Arguments::parse(words, 2, &["--seed"])?;
    let problem = arguments.problem()?;
    let generator = match arguments.names.get(1) {
        Some(shape) => problem.shape(shape)?,
        None => problem.small,
    };
    Ok(generator(&mut Draws::seeded(arguments.seed()?)))
}

/// Whether all went well, or why nothing could be done.
fn run() -> Result<bool> {
    let words = std::env::args_os().skip(1).map(|word| word.into_string());
    let words: std::result::Result<Vec<_>, _> = words.collect();
    let words = words.map_err(|word| format!("{word:?} is not UTF-8"))?;
    let [script, root, scratch, subcommand, words @ ..] = &words[..] else {
        return Err("the lab is run by run_tests.sh".into());
    };
    let bin = std::env::current_exe()?.ancestors().nth(2).ok_or("the lab was moved")?.into();
    let places = Places { script: script.clone(), root: root.into(), scratch: scratch.into(), bin };
    let problem = || Arguments::parse(words, 1, &[])?.problem();
    let text = match subcommand.as_str() {
        "bundle" => bundle::source(&places.root, problem()?.name)?,
        "gen" => generate(words)?,
        "stress" => return stress::run(&places, words),
        "bench" => return bench::run(&places, words),
        "cases" => cache::full_size_cases(&places, problem()?)?.display().to_string(),
        "compile" => cache::compiled_bundle(&places, problem()?)?.display().to_string(),
        "explain" => explain::for_script(&places, words)?,
        "stopwatch" => return bench::stopwatch(&places, words),
        _ => return Err(format!("unknown subcommand {subcommand:?}").into()),
    };
    print(&text).map(|()| true)
}

fn main() -> ExitCode {
    match run() {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("run_tests.sh: {error}");
            ExitCode::from(2)
        }
    }
}
