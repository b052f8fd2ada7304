//! The small process between the lab and each program.
//!
//! A child's peak memory starts at its parent's, so the lab does not start programs itself. The
//! monitor starts one, waits for it, kills all that it left running, and reports at the end of
//! stderr. SIGTERM makes it kill the program, and SIGINT is passed on.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use super::sys::{self, Usage};
use super::{family, GRACE};
use crate::support::places::places;
use crate::support::{files, Result};

/// The lab's first argument when it is a monitor.
pub const FLAG: &str = "--monitor";
/// The variable that is set for a program under `run`, which shares the lab's terminal.
pub const INTERACTIVE: &str = "JUDGE_INTERACTIVE";
const MARK: &[u8] = b"\0monitor\0";

/// Which of a program's descriptors is its output. Any other goes to its stderr.
#[derive(Clone, Copy)]
pub enum Output {
    Stdout = 1,
    Descriptor3 = 3,
}

/// The command that runs `words` under a monitor. Its arguments, variables and stdin are passed on.
pub fn command(words: &[String], output: Output, stack_bytes: u64) -> Command {
    let mut command = Command::new(&places().lab);
    command.args([FLAG, &(output as u8).to_string(), &stack_bytes.to_string()]).args(words);
    command
}

/// The same for a compiler.
pub fn tool(words: &[String]) -> Command {
    command(words, Output::Stdout, super::stack_bytes(None))
}

/// Returns whether the report could be written.
pub fn main(arguments: &[OsString]) -> bool {
    let report = supervise(arguments).unwrap_or_else(|error| error.to_string());
    io::stderr().write_all(&[MARK, report.as_bytes()].concat()).is_ok()
}

fn supervise(arguments: &[OsString]) -> Result<String> {
    let [output, stack_bytes, program, arguments @ ..] = arguments else {
        return Err("no program".into());
    };
    sys::catch_interrupts();
    sys::adopt_orphans_and_widen_stdout();
    sys::set_stack(stack_bytes.to_string_lossy().parse()?);
    if output == "3" {
        sys::move_stdout_to_descriptor_3();
    }
    let start = Instant::now();
    let mut command = Command::new(program);
    match std::env::var_os(INTERACTIVE) {
        Some(_) => sys::SHARES_TERMINAL.store(true, SeqCst),
        None => _ = command.process_group(0),
    }
    let child = command.args(arguments).spawn();
    let pid = files::attempt("run", program.as_ref(), child)?.id() as i32;
    sys::CHILD.store(pid, SeqCst);
    if sys::INTERRUPTED.load(SeqCst) {
        sys::send(sys::KILL, pid);
    }
    let (status, Usage { mut cpu, mut peak_bytes }) = sys::reap(Some(pid))?.ok_or("no child")?;
    let elapsed = start.elapsed();
    // However it has ended once it was told to, that is no fault of its own.
    let status = if sys::INTERRUPTED.load(SeqCst) { sys::KILL } else { status.into_raw() };
    sys::send(sys::KILL, -pid);
    while let Ok(stray) = sys::reap(None) {
        match stray {
            Some((_, own)) => {
                cpu += own.cpu;
                peak_bytes = peak_bytes.max(own.peak_bytes);
            }
            None if start.elapsed() > elapsed + GRACE => break,
            None => {
                let strays = family::descendants(std::process::id() as i32);
                strays.iter().for_each(|stray| sys::send(sys::KILL, stray.pid));
            }
        }
    }
    Ok(format!("{status} {} {} {peak_bytes}", elapsed.as_micros(), cpu.as_micros()))
}

/// Takes the report off the end of stderr: the exit status, the elapsed time and the usage. There
/// is none if the monitor was stopped before it started the program.
pub fn take_report(stderr: &mut Vec<u8>) -> Result<Option<(ExitStatus, Duration, Usage)>> {
    let Some(start) = stderr.windows(MARK.len()).rposition(|bytes| bytes == MARK) else {
        return Ok(None);
    };
    let report = String::from_utf8_lossy(&stderr.split_off(start)[MARK.len()..]).to_string();
    let numbers: Vec<u64> = report.split(' ').map_while(|word| word.parse().ok()).collect();
    let [status, elapsed, cpu, peak_bytes] = numbers[..] else { return Err(report.into()) };
    let usage = Usage { cpu: Duration::from_micros(cpu), peak_bytes };
    Ok(Some((ExitStatus::from_raw(status as i32), Duration::from_micros(elapsed), usage)))
}
