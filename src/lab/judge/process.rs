//! Running one program under limits, and leaving nothing of it behind.
//!
//! Its output comes through pipes, so that it needs no disk and no limit on its own files.

use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{sync_channel, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::family::{self, Member};
use super::prints::Prints;
use super::sys::{self, Usage};
use super::{Limits, MEGABYTE, OUTPUT_LIMIT};
use crate::files::{self, Result};

/// How often a running program's memory is looked at.
const TICK: Duration = Duration::from_millis(50);
/// How long to wait for a stray that cannot be killed, or that still holds a pipe.
const GRACE: Duration = Duration::from_secs(2);
/// How many times its limit a program may wait for a processor. It can keep them all busy itself.
const MOST_EXCUSED: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Status(i32),
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

/// What a program did.
pub struct Run {
    pub ending: Ending,
    pub elapsed: Duration,
    /// How much of that it waited for a processor.
    pub seconds_waited: f64,
    pub usage: Usage,
    pub output: Vec<u8>,
    pub prints: Prints,
}

enum Event {
    Output(Vec<u8>),
    Print(Vec<u8>),
    Exit(Instant, io::Result<Option<(ExitStatus, Usage)>>),
}

/// Only one lives at a time, as ending it ends every descendant of the lab.
pub struct Process {
    pid: i32,
    stdin: Option<ChildStdin>,
    events: Receiver<Event>,
    start: Instant,
    /// When its memory was last looked at.
    looked: Instant,
    seconds_waited: f64,
    exit: Option<(Instant, ExitStatus)>,
    usage: Usage,
    output: Vec<u8>,
    prints: Prints,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        super::stack_bytes();
        sys::prepare(command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()));
        sys::defer_interrupts(true);
        let start = Instant::now();
        let child = command.spawn();
        let mut child = files::attempt("run", command.get_program().as_ref(), child)?;
        let (pid, (sender, events)) = (child.id() as i32, sync_channel(16));
        let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).ok_or("no pipes")?;
        sys::widen(&stdout);
        forward(stdout, Event::Output, sender.clone());
        forward(stderr, Event::Print, sender.clone());
        thread::spawn(move || {
            let ended = sys::reap(Some(pid));
            sender.send(Event::Exit(Instant::now(), ended))
        });
        let (usage, output, prints) = Default::default();
        let stdin = child.stdin.take();
        Ok(Self {
            pid,
            stdin,
            events,
            start,
            looked: start,
            seconds_waited: 0.0,
            exit: None,
            usage,
            output,
            prints,
        })
    }

    /// Waits until the program ends or passes a limit.
    pub fn finish(mut self, limits: Limits) -> Result<Run> {
        self.watch(limits, |_| false)?;
        self.end()?;
        let (_, status) = self.exit.ok_or("a program could not be killed")?;
        let own =
            status.code().map_or(Ending::Signal(status.signal().unwrap_or(0)), Ending::Status);
        Ok(self.take_run(self.excess(limits).unwrap_or(own)))
    }

    /// Sends a byte, and gives what the program does until its output ends on `mark`, if it does.
    pub fn round(&mut self, limits: Limits, mark: &[u8]) -> Result<Option<Run>> {
        self.start = Instant::now();
        // If it has ended, watching tells.
        let _ = self.stdin.as_mut().map(|stdin| stdin.write_all(b"\n"));
        self.watch(limits, |output| output.ends_with(mark))?;
        let Some(output) = self.output.strip_suffix(mark) else { return Ok(None) };
        self.output.truncate(output.len());
        Ok(Some(self.take_run(Ending::Status(0))))
    }

    fn watch(&mut self, limits: Limits, is_done: impl Fn(&[u8]) -> bool) -> Result<()> {
        while self.exit.is_none() && self.excess(limits).is_none() && !is_done(&self.output) {
            let left = self.time_left(limits).clamp(0.0, 1.0);
            self.hear(TICK.min(Duration::from_secs_f64(left)))?;
            if self.looked.elapsed() >= TICK {
                let members = family::members();
                let largest = members.iter().map(|member| member.resident_bytes).max();
                self.add(Usage { cpu: Duration::ZERO, peak_bytes: largest.unwrap_or(0) });
                let waited = members.iter().map(Member::seconds_waited);
                self.seconds_waited = waited.fold(self.seconds_waited, f64::max);
                self.looked = Instant::now();
            }
            if sys::interrupted() {
                return Err("interrupted".into());
            }
        }
        Ok(())
    }

    fn take_run(&mut self, ending: Ending) -> Run {
        let (output, prints) = (std::mem::take(&mut self.output), std::mem::take(&mut self.prints));
        Run {
            ending,
            elapsed: self.elapsed(),
            seconds_waited: self.seconds_waited,
            usage: self.usage,
            output,
            prints,
        }
    }

    fn elapsed(&self) -> Duration {
        self.exit.map_or(Instant::now(), |(at, _)| at) - self.start
    }

    fn time_left(&self, limits: Limits) -> f64 {
        let most = if limits.is_patient { MOST_EXCUSED * limits.seconds } else { 0.0 };
        limits.seconds + self.seconds_waited.min(most) - self.elapsed().as_secs_f64()
    }

    fn excess(&self, limits: Limits) -> Option<Ending> {
        if self.output.len() > OUTPUT_LIMIT {
            Some(Ending::TooMuchOutput)
        } else if self.usage.peak_bytes > u64::from(limits.megabytes) * MEGABYTE {
            Some(Ending::OutOfMemory)
        } else {
            (self.time_left(limits) <= 0.0).then_some(Ending::OutOfTime)
        }
    }

    fn add(&mut self, usage: Usage) {
        self.usage.cpu += usage.cpu;
        self.usage.peak_bytes = self.usage.peak_bytes.max(usage.peak_bytes);
    }

    /// Takes in the next event, unless there are no more, or none within `patience`.
    fn hear(&mut self, patience: Duration) -> Result<bool> {
        match self.events.recv_timeout(patience) {
            Ok(Event::Output(bytes)) if self.output.len() <= OUTPUT_LIMIT => {
                self.output.extend(bytes);
            }
            Ok(Event::Output(_)) => {}
            Ok(Event::Print(bytes)) => self.prints.add(&bytes),
            Ok(Event::Exit(at, ended)) => {
                let (status, usage) = ended?.ok_or("a program was lost")?;
                self.exit = Some((at, status));
                self.add(usage);
            }
            Err(_) => return Ok(false),
        }
        Ok(true)
    }

    /// Kills the program, its group and its strays, and hears the last of its output.
    fn end(&mut self) -> Result<()> {
        sys::kill_now(-self.pid);
        if self.exit.is_none() {
            sys::kill_now(self.pid);
        }
        // Giving back gigabytes takes a process a while.
        while self.exit.is_none() && self.hear(10 * GRACE)? {}
        let start = Instant::now();
        while let Ok(stray) = sys::reap(None) {
            match stray {
                Some((_, usage)) => self.add(usage),
                None if start.elapsed() > GRACE => break,
                None => family::members().iter().for_each(|member| sys::kill_now(member.pid)),
            }
        }
        let start = Instant::now();
        while start.elapsed() < GRACE && self.hear(GRACE)? {}
        self.pid = 0;
        Ok(())
    }
}

/// An interrupt that was deferred takes effect here, once the program is gone.
impl Drop for Process {
    fn drop(&mut self) {
        if self.pid != 0 {
            let _ = self.end();
        }
        sys::defer_interrupts(false);
        if sys::interrupted() {
            std::process::exit(130);
        }
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    sender: SyncSender<Event>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(event(buffer[..length].into())).is_err() {
                break;
            }
        }
    });
}
