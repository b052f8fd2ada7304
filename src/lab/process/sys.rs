//! The system calls that the standard library lacks, for Linux and macOS. No other file is unsafe.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_long, c_ulong};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::Duration;

pub const INT: c_int = 2;
pub const KILL: c_int = 9;
pub const TERM: c_int = 15;
pub const TSTP: c_int = if cfg!(target_os = "linux") { 20 } else { 18 };

/// `struct rusage`. The times are seconds and microseconds.
#[repr(C)]
#[derive(Default)]
struct Rusage {
    times: [[c_long; 2]; 2],
    peak: c_long,
    others: [c_long; 13],
}

/// Room for any system's `struct termios`, of which no field is read here.
#[repr(C)]
#[derive(Clone, Default)]
pub struct Termios([u64; 32]);

extern "C" {
    fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: &mut [c_ulong; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: &[c_ulong; 2]) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn dup2(old: c_int, new: c_int) -> c_int;
    fn tcgetattr(descriptor: c_int, settings: &mut Termios) -> c_int;
    fn tcsetattr(descriptor: c_int, when: c_int, settings: &Termios) -> c_int;
    fn cfmakeraw(settings: &mut Termios);
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(target_os = "linux")]
    fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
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
    let mut status = 0;
    let mut usage = Rusage::default();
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

/// Signals a process, or for a negative `pid` a process group.
pub fn send(signal: c_int, pid: i32) {
    // SAFETY: it takes only numbers.
    unsafe { kill(pid, signal) };
}

const STACK: c_int = 3;

/// The soft and the hard limit on the stack, in bytes.
pub fn stack_limits() -> [c_ulong; 2] {
    let mut limits = [0; 2];
    // SAFETY: a `struct rlimit` is two unsigned longs.
    unsafe { getrlimit(STACK, &mut limits) };
    limits
}

/// Gives later children no core files, and a stack of `bytes` or the system's most.
pub fn set_stack(bytes: u64) {
    const CORE: c_int = 4;
    let [_, hard] = stack_limits();
    // SAFETY: a `struct rlimit` is two unsigned longs.
    unsafe {
        setrlimit(CORE, &[0; 2]);
        setrlimit(STACK, &[hard.min(bytes as c_ulong), hard]);
    }
}

/// On Linux, makes orphaned descendants children of this process, and lets the pipe on stdout hold
/// 1 MiB: Node drops what a pipe cannot take at `process.exit()`.
pub fn adopt_orphans_and_widen_stdout() {
    #[cfg(target_os = "linux")]
    // SAFETY: the calls take only numbers.
    unsafe {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        const F_SETPIPE_SZ: c_int = 1031;
        prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
        fcntl(1, F_SETPIPE_SZ, 1 << 20);
    }
}

/// The shell's `3>&1 >&2`.
pub fn move_stdout_to_descriptor_3() {
    // SAFETY: the calls take only numbers, and the monitor has opened no file.
    unsafe { (dup2(1, 3), dup2(2, 1)) };
}

impl Termios {
    /// The settings of the terminal on stdin.
    pub fn get() -> io::Result<Self> {
        let mut settings = Self::default();
        // SAFETY: the value is larger than what the call fills.
        match unsafe { tcgetattr(0, &mut settings) } {
            0 => Ok(settings),
            _ => Err(io::Error::last_os_error()),
        }
    }

    pub fn set(&self) {
        const TCSANOW: c_int = 0;
        // SAFETY: the value was filled by `tcgetattr`.
        unsafe { tcsetattr(0, TCSANOW, self) };
    }

    /// The same with no editing, no echo and no signals.
    pub fn raw(mut self) -> Self {
        // SAFETY: the value was filled by `tcgetattr`.
        unsafe { cfmakeraw(&mut self) };
        self
    }
}

pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// The process that an interrupt is meant for, if it is not 0.
pub static CHILD: AtomicI32 = AtomicI32::new(0);
/// Whether the terminal's Ctrl-C reaches that process by itself.
pub static SHARES_TERMINAL: AtomicBool = AtomicBool::new(false);

/// From now on SIGHUP, SIGINT and SIGTERM only set [`INTERRUPTED`]. SIGINT is passed on to
/// [`CHILD`], and the others kill it.
pub fn catch_interrupts() {
    const HUP: c_int = 1;
    const IGNORE: usize = 1;
    extern "C" fn handle(number: c_int) {
        INTERRUPTED.store(true, SeqCst);
        match (CHILD.load(SeqCst), number) {
            (0, _) => {}
            (_, INT) if SHARES_TERMINAL.load(SeqCst) => {}
            (child, INT) => send(INT, child),
            (child, _) => send(KILL, child),
        }
    }
    for number in [HUP, INT, TERM] {
        // SAFETY: the handler uses only atomics and `kill`. Under `nohup`, SIGHUP stays ignored.
        unsafe {
            if signal(number, handle as extern "C" fn(c_int) as usize) == IGNORE && number == HUP {
                signal(number, IGNORE);
            }
        }
    }
}
