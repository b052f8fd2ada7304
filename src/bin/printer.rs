//! # Printer queue
//!
//! **Task.** A printer prints a page a second. Whenever it is free it takes the waiting document
//! with the fewest pages, the earliest among equals. A request made at the moment of finishing
//! counts as waiting. In which order are the documents printed?
//!
//! **Idea.** Do not tick the clock, which passes 2³², and do not search the queue. Go from request
//! to request: start every job that begins before the new request, then add it to a heap. After
//! the last request nothing can overtake, so sort what is left, which is quicker than popping it.
//!
//! **Why it is right.** A job that begins before a request is chosen without it, and one that
//! begins at that moment or later is chosen with it in the heap. Ids rise with time, so the order
//! by pages and then id is the statement's.
//!
//! **Cost.** O(N log N) time and O(N) memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::process::ExitCode;

use judge::{Input, Output, Result};

const HELP: &str = "printer: list the documents in the order in which they are printed

A page takes a second. A free printer takes the waiting document with the fewest
pages, the earliest among equals, counting one requested at that very moment.

Usage:  printer < INPUT
Input:  N (1 to 10000000), then N lines ID TIME PAGES. Ids run from 1 to N, times
        rise strictly (0 to 100000000), and pages are 1 to 100000
Output: the ids, on one line

Example input:
  5
  1 0 5
  2 2 2
  3 3 1
  4 4 1
  5 10 2
Example output:
  1 3 4 2 5
";

const MOST_DOCUMENTS: u32 = 10_000_000;
const LATEST_TIME: u32 = 100_000_000;
const MOST_PAGES: u32 = 100_000;

/// Pages above id in one integer, so that a single comparison orders two jobs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Job(u64);

impl Job {
    fn new(id: u32, pages: u32) -> Self {
        Self(u64::from(pages) << 32 | u64::from(id))
    }

    fn id(self) -> u32 {
        self.0 as u32
    }

    fn pages(self) -> u64 {
        self.0 >> 32
    }
}

#[derive(Default)]
struct Printer {
    free_at: u64,
    waiting: BinaryHeap<Reverse<Job>>,
    printed: Vec<u32>,
}

impl Printer {
    fn request(&mut self, time: u64, job: Job) {
        while self.free_at < time {
            match self.waiting.pop() {
                Some(Reverse(next)) => {
                    self.printed.push(next.id());
                    self.free_at += next.pages();
                }
                None => self.free_at = time,
            }
        }
        self.waiting.push(Reverse(job));
    }

    fn into_order(self) -> impl Iterator<Item = u32> {
        let mut rest = self.waiting.into_vec();
        rest.sort_unstable_by_key(|&Reverse(job)| job);
        self.printed.into_iter().chain(rest.into_iter().map(|Reverse(job)| job.id()))
    }
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.record("N", |fields| fields.number("N", 1..=MOST_DOCUMENTS))?;
    let mut printer = Printer::default();
    let mut earliest = 0;
    input.records("request", count, |id, fields| {
        fields.number("id", id..=id)?;
        let time = fields.number("time", earliest..=LATEST_TIME)?;
        let pages = fields.number("pages", 1..=MOST_PAGES)?;
        printer.request(time.into(), Job::new(id, pages));
        earliest = time + 1;
        Ok(())
    })?;
    input.finish("the last request")?;
    for (id, place) in printer.into_order().zip(1..) {
        output.number(id);
        output.text(if place < count { b" " } else { b"\n" });
        output.commit()?;
    }
    Ok(())
}

fn main() -> ExitCode {
    judge::run("printer", HELP, solve)
}
