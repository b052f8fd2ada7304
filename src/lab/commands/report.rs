//! What the suite hands the script on stdout, a line at a time.
//!
//! - `VERDICT REST` is a case's line. If the verdict is `diff`, the script compares `N.expected`
//!   with `N.got` in the scratch folder, where N counts the diffs from 1.
//! - An indented line belongs to the case above it.
//! - `skip N` counts cases that were not run, and `unjudged` marks a broken problem.
//! - `say TEXT` is any other line.
//! - `end` asks for the tally. Without it, the run has failed.

use std::io::{self, Write};

use crate::judge::{Excess, Outcome};
use crate::process::{self, MEGABYTE};
use crate::support::places::places;
use crate::support::terminal::progress;
use crate::support::text::visible;
use crate::support::{files, Result};

#[derive(Default)]
pub struct Report {
    /// How many have been handed over.
    pub cases: usize,
    diffs: usize,
    /// Whether any case was run, or a problem was found broken.
    has_result: bool,
}

impl Report {
    pub fn case(
        &mut self,
        label: &str,
        outcome: &Outcome,
        excesses: &[Excess],
        details: Vec<String>,
    ) -> Result<()> {
        let is_diff = outcome.settled.is_none() && !outcome.may_be_right();
        if is_diff {
            let file = |side| places().scratch.join(format!("{}.{side}", self.diffs + 1));
            files::write(&file("expected"), &outcome.test.expected)?;
            files::write(&file("got"), &outcome.got)?;
            self.diffs += 1;
        }
        self.cases += 1;
        self.has_result = true;
        let verdict = if is_diff { "diff".into() } else { outcome.label(false) };
        let seconds = outcome.run.elapsed.as_secs_f64();
        let megabytes = outcome.run.usage.peak_bytes.div_ceil(MEGABYTE);
        let marks: String = excesses.iter().flat_map(|excess| [" ", excess.mark]).collect();
        let line = format!("{verdict} {} {seconds:.3}s {megabytes}MB{marks}", visible(label));
        let below = excesses.iter().map(|excess| &excess.words).chain(&details);
        send(&below.fold(line, |text, line| text + "\n    " + line))
    }

    pub fn skip(&mut self, cases: usize) -> Result<()> {
        self.cases += cases;
        send(&format!("skip {cases}"))
    }

    pub fn unjudged(&mut self, cases: usize) -> Result<()> {
        self.has_result = true;
        self.skip(cases).and(send("unjudged"))
    }

    pub fn say(&self, line: &str) -> Result<()> {
        send(&format!("say {}", visible(line)))
    }

    pub fn has_result(&self) -> bool {
        self.has_result
    }

    pub fn end(self) -> Result<()> {
        progress("");
        send("end")
    }
}

/// The write fails if the script has ended, as it does under `| head`. Then the lab ends quietly.
fn send(lines: &str) -> Result<()> {
    if io::stdout().write_all(format!("{lines}\n").as_bytes()).is_err() {
        process::interrupt();
    }
    process::check_interrupt()
}
