//! Starting one program, watching its limits, and ending it with all that it started.
//!
//! Its output comes through pipes, so that it needs no disk and no limit on its own files.

mod echo;
mod family;
mod limits;
pub mod monitor;
mod raw_terminal;
pub mod shell;
pub mod stderr;
mod sys;

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{sync_channel, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

pub use self::echo::{Echo, Echoes};
pub use self::limits::{Exit, Limits, MEGABYTE};
pub use self::raw_terminal::RawTerminal;
use self::stderr::Stderr;
use self::sys::Usage;
use crate::support::{files, Result};

/// How often a running program's memory is measured.
const TICK: Duration = Duration::from_millis(100);
/// How long to wait for a stray process that cannot be killed, or that still holds a pipe.
const GRACE: Duration = Duration::from_secs(2);

/// How long a program that is out of time gets to tell where it was.
const LAST_WORDS: Duration = Duration::from_millis(300);

/// The stack under a limit in MB. Without one it is lifted, as on other judges.
pub fn stack_bytes(limit: Option<u32>) -> u64 {
    u64::from(limit.unwrap_or(256)) * MEGABYTE
}

/// The largest stack that the system gives a program's main thread.
pub fn most_stack_bytes() -> u64 {
    sys::stack_limits()[1] as _
}

/// From now on, Ctrl-C and SIGTERM do not end the lab. They make [`check_interrupt`] fail.
pub fn defer_interrupts() {
    sys::catch_interrupts();
}

/// Has the same effect as Ctrl-C.
pub fn interrupt() {
    sys::INTERRUPTED.store(true, SeqCst);
}

/// Fails after Ctrl-C or SIGTERM, so that the lab unwinds and cleans up on its way out.
pub fn check_interrupt() -> Result<()> {
    Ok((!sys::INTERRUPTED.load(SeqCst)).then_some(()).ok_or("interrupted")?)
}

/// What a program did.
pub struct Run {
    pub exit: Exit,
    pub elapsed: Duration,
    /// How much of that it waited for a processor.
    pub seconds_waited: f64,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub stderr: Stderr,
}

impl Run {
    fn new() -> Self {
        Self {
            exit: Exit::Status(0),
            elapsed: Duration::ZERO,
            seconds_waited: 0.0,
            usage: Usage::default(),
            output: Vec::new(),
            stderr: Stderr::default(),
        }
    }

    fn broken_limit(&self, limits: Limits) -> Option<Exit> {
        if self.output.len() > limits.output_bytes {
            Some(Exit::TooMuchOutput)
        } else if self.usage.peak_bytes > u64::from(limits.megabytes) * MEGABYTE {
            Some(Exit::OutOfMemory)
        } else {
            let is_late = self.elapsed.as_secs_f64() >= limits.deadline(self.seconds_waited);
            is_late.then_some(Exit::OutOfTime)
        }
    }
}

enum Chunk {
    Output(Vec<u8>),
    Stderr(Vec<u8>),
}

/// A program under its monitor. Dropping it kills the program.
pub struct Process {
    monitor: Child,
    chunks: Receiver<Chunk>,
    start: Instant,
    measured: Instant,
    /// Output beyond so many bytes is dropped.
    most_output: usize,
    run: Run,
    pub echoes: Echoes,
}

impl Process {
    /// Starts a [`monitor::command`].
    pub fn start(command: &mut Command) -> Result<Self> {
        sys::catch_interrupts();
        let start = Instant::now();
        let monitor = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut monitor = files::attempt("run", command.get_program().as_ref(), monitor)?;
        let (sender, chunks) = sync_channel(16);
        forward(monitor.stdout.take().ok_or("no pipe")?, Chunk::Output, sender.clone());
        forward(monitor.stderr.take().ok_or("no pipe")?, Chunk::Stderr, sender);
        Ok(Self {
            monitor,
            chunks,
            start,
            measured: start,
            most_output: 0,
            run: Run::new(),
            echoes: Echoes::default(),
        })
    }

    /// Waits until the program ends or breaks a limit.
    pub fn finish(mut self, limits: Limits) -> Result<Run> {
        let watched = self.watch(limits, |_| false);
        // Ctrl-C has reached an interactive program, and it tells where it was.
        if watched.is_err() && self.echoes.stderr.is_some() {
            self.listen_for(GRACE);
        }
        watched?;
        let broken = self.run.broken_limit(limits);
        let mut printed = None;
        if broken == Some(Exit::OutOfTime) && self.monitor.try_wait()?.is_none() {
            printed = Some(std::mem::take(&mut self.run.stderr));
            self.echoes = Echoes::default();
            sys::send(sys::INT, self.monitor.id() as i32);
            self.listen_for(LAST_WORDS);
        }
        self.stop();
        let mut run = std::mem::replace(&mut self.run, Run::new());
        run.exit = Exit::Signal(sys::KILL);
        if let Some((status, elapsed, usage)) = monitor::take_report(&mut run.stderr.0)? {
            let peak_bytes = usage.peak_bytes.max(run.usage.peak_bytes);
            run.elapsed = elapsed;
            run.usage = Usage { peak_bytes, ..usage };
            run.exit =
                status.signal().map_or(Exit::Status(status.code().unwrap_or(1)), Exit::Signal);
        }
        // Of its last words only a host's remark counts. A traceback there is of our interrupt.
        if let Some(printed) = printed {
            let last_words = std::mem::replace(&mut run.stderr, printed);
            last_words.remarks().iter().for_each(|remark| run.stderr.remark(remark));
        }
        // The monitor's figures decide. The lab's own count only for a program that it has killed.
        let was_killed = run.exit == Exit::Signal(sys::KILL);
        run.exit = run.broken_limit(limits).or(broken.filter(|_| was_killed)).unwrap_or(run.exit);
        Ok(run)
    }

    /// The write fails if the program has ended, which [`Self::round`] then finds.
    pub fn send(&mut self, request: &[u8]) {
        let _ = self.monitor.stdin.as_mut().map(|stdin| stdin.write_all(request));
    }

    /// What the program does until its output ends on `mark`. `None` means that it ended or broke a
    /// limit first.
    pub fn round(&mut self, mark: &[u8], limits: Limits) -> Result<Option<Run>> {
        self.start = Instant::now();
        self.measured = self.start;
        self.watch(limits, |output| output.ends_with(mark))?;
        let Some(output) = self.run.output.strip_suffix(mark) else { return Ok(None) };
        self.run.output.truncate(output.len());
        Ok(Some(std::mem::replace(&mut self.run, Run::new())))
    }

    fn watch(&mut self, limits: Limits, is_done: impl Fn(&[u8]) -> bool) -> Result<()> {
        self.most_output = limits.output_bytes;
        while self.run.broken_limit(limits).is_none() && !is_done(&self.run.output) {
            let left = limits.deadline(self.run.seconds_waited) - self.run.elapsed.as_secs_f64();
            let received = self.receive(TICK.min(Duration::from_secs_f64(left.min(1.0))));
            self.run.elapsed = self.start.elapsed();
            check_interrupt()?;
            if received == Err(RecvTimeoutError::Disconnected) {
                break;
            } else if self.measured.elapsed() >= TICK {
                if self.monitor.try_wait()?.is_some() {
                    break;
                }
                self.measure();
            }
        }
        Ok(())
    }

    fn measure(&mut self) {
        for process in family::descendants(self.monitor.id() as i32) {
            self.run.usage.peak_bytes = self.run.usage.peak_bytes.max(process.resident_bytes);
            self.run.seconds_waited = self.run.seconds_waited.max(process.seconds_waited());
        }
        self.measured = Instant::now();
    }

    fn receive(&mut self, timeout: Duration) -> std::result::Result<(), RecvTimeoutError> {
        let chunk = self.chunks.recv_timeout(timeout)?;
        let (bytes, echo) = match &chunk {
            Chunk::Output(bytes) => (bytes, &mut self.echoes.output),
            Chunk::Stderr(bytes) => (bytes, &mut self.echoes.stderr),
        };
        echo.iter_mut().for_each(|echo| echo.add(bytes));
        match chunk {
            Chunk::Output(_) if self.run.output.len() > self.most_output => {}
            Chunk::Output(bytes) => self.run.output.extend(bytes),
            Chunk::Stderr(bytes) => self.run.stderr.add(&bytes),
        }
        Ok(())
    }

    /// Reads the pipes until they end, or for so long.
    fn listen_for(&mut self, most: Duration) {
        let start = Instant::now();
        while start.elapsed() < most && self.receive(TICK) != Err(RecvTimeoutError::Disconnected) {}
    }

    /// Has the monitor kill the program, and reads the pipes to their end.
    fn stop(&mut self) {
        if let Ok(None) = self.monitor.try_wait() {
            sys::send(sys::TERM, self.monitor.id() as i32);
        }
        let mut alive = Instant::now();
        while alive.elapsed() < GRACE && self.receive(TICK) != Err(RecvTimeoutError::Disconnected) {
            if let Ok(None) = self.monitor.try_wait() {
                alive = Instant::now();
            }
        }
        let _ = self.monitor.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(chunk(buffer[..length].into())).is_err() {
                break;
            }
        }
    });
}
