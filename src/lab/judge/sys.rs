//! The system calls that the standard library lacks, for Linux and macOS. No other file is unsafe.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_long, c_ulong};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

/// `struct rusage`. The times are seconds and microseconds.
#[repr(C)]
#[derive(Default)]
struct Rusage {
    times: [[c_long; 2]; 2],
    peak: c_long,
    others: [c_long; 13],
}

extern "C" {
    fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: &mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: &[c_ulong; 2]) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn _exit(status: c_int) -> !;
}

/// What a process has cost, with the children that it waited for.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Collects the child `pid` once it ends. For `None`, collects any child that has already ended:
/// then no child at all is an error, and none that has ended is `Ok(None)`.
pub fn reap(pid: Option<i32>) -> io::Result<Option<(ExitStatus, Usage)>> {
    const WNOHANG: c_int = 1;
    let (pid, options) = pid.map_or((-1, WNOHANG), |pid| (pid, 0));
    let (mut status, mut usage) = (0, Rusage::default());
    // SAFETY: both references are to values of the size that the call fills.
    match unsafe { wait4(pid, &mut status, options, &mut usage) } {
        -1 => return Err(io::Error::last_os_error()),
        0 => return Ok(None),
        _ => {}
    }
    let time = |[seconds, micros]: [c_long; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
    let peak_bytes = usage.peak as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
    let cpu = usage.times.into_iter().map(time).sum();
    Ok(Some((ExitStatus::from_raw(status), Usage { cpu, peak_bytes })))
}

/// Kills a process, or for a negative `pid` a process group.
pub fn kill_now(pid: i32) {
    // SAFETY: it takes only numbers.
    unsafe { kill(pid, 9) };
}

/// Gives the programs to come no core files and a stack of `bytes`, or the system's most, which it
/// returns.
pub fn set_stack(bytes: u64) -> u64 {
    const STACK: c_int = 3;
    const CORE: c_int = 4;
    let mut stack = [0; 2];
    // SAFETY: a `struct rlimit` is two unsigned longs.
    unsafe {
        setrlimit(CORE, &[0; 2]);
        getrlimit(STACK, &mut stack);
        setrlimit(STACK, &[stack[1].min(bytes as c_ulong), stack[1]]);
        getrlimit(STACK, &mut stack);
    }
    stack[0] as _
}

/// Starts the command by `fork`. With `vfork`, a child's peak memory starts at the most that this
/// process ever held; now it starts at what it holds, and that is first cut to what it uses.
/// On Linux, whatever the child orphans becomes a child of ours, and so cannot get away.
pub fn prepare(command: &mut Command) {
    // SAFETY: the calls take only numbers, and the closure does nothing.
    unsafe {
        #[cfg(target_env = "gnu")]
        linux::malloc_trim(0);
        #[cfg(target_os = "linux")]
        linux::prctl(linux::PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
        command.pre_exec(|| Ok(()));
    }
}

/// Lets a pipe hold 1 MiB, on Linux. Node drops what a pipe cannot take at `process.exit()`.
pub fn widen(_pipe: &impl std::os::fd::AsRawFd) {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes only numbers.
    unsafe {
        linux::fcntl(_pipe.as_raw_fd(), linux::F_SETPIPE_SZ, 1 << 20);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::c_int;

    pub const PR_SET_CHILD_SUBREAPER: c_int = 36;
    pub const F_SETPIPE_SZ: c_int = 1031;

    extern "C" {
        pub fn prctl(option: c_int, ...) -> c_int;
        pub fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
        #[cfg(target_env = "gnu")]
        pub fn malloc_trim(keep: usize) -> c_int;
    }
}

static DEFERRED: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While `deferred`, Ctrl-C and its kin only set [`interrupted`], so that a program can be killed
/// first. Otherwise they end the lab at once.
pub fn defer_interrupts(deferred: bool) {
    const SIGHUP: c_int = 1;
    const IGNORE: usize = 1;
    extern "C" fn note(number: c_int) {
        INTERRUPTED.store(true, SeqCst);
        if !DEFERRED.load(SeqCst) {
            // SAFETY: `_exit` may be called in a signal handler.
            unsafe { _exit(128 + number) }
        }
    }
    DEFERRED.store(deferred, SeqCst);
    for number in [SIGHUP, 2, 15] {
        // SAFETY: the handler touches only atomics. Under `nohup`, a hang-up stays ignored.
        unsafe {
            if signal(number, note as extern "C" fn(c_int) as usize) == IGNORE && number == SIGHUP {
                signal(number, IGNORE);
            }
        }
    }
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}
