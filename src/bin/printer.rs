//! # Printer queue
//!
//! **Task.** A printer prints a page a second. Whenever it is free it takes the waiting document
//! with the fewest pages, the earliest among equals. A request made at the moment of finishing
//! counts as waiting. In which order are the documents printed?
//!
//! **Idea.** Do not tick the clock, which passes 2³², and do not search the queue: keep the waiting
//! jobs in a heap. `plain` does that, and is all that a test asks for. To be faster, go from
//! request to request, so that none is stored: start every job that begins before the new request,
//! then add that to the queue. After the last request nothing can overtake, so sort what is left,
//! which is quicker than popping it.
//!
//! **Why it is right.** A job that begins before a request is chosen without it, and one that
//! begins at that moment or later is chosen with it in the queue. Ids rise with time, so the order
//! by pages and then id is the statement's.
//!
//! **Cost.** O(N log N) time and O(N) memory.

#![forbid(unsafe_code)]

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::process::ExitCode;

use judge::{Input, Output, Result};

const MOST_DOCUMENTS: u32 = 10_000_000;
const LATEST_TIME: u32 = 100_000_000;
const MOST_PAGES: u32 = 100_000;

/// The plain solution, from each document's time and pages. The test holds the fast one to it.
#[allow(dead_code)]
fn plain(requests: &[(u64, u64)]) -> Vec<u32> {
    let mut now = 0;
    let mut next = 0;
    let mut waiting = BinaryHeap::new();
    let mut order = Vec::new();
    while order.len() < requests.len() {
        while next < requests.len() && requests[next].0 <= now {
            let id = next as u32 + 1;
            waiting.push(Reverse((requests[next].1, id)));
            next += 1;
        }
        match waiting.pop() {
            Some(Reverse((pages, id))) => {
                order.push(id);
                now += pages;
            }
            None => now = requests[next].0,
        }
    }
    order
}

/// Pages above id in one integer, so that a single comparison orders two jobs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Job(u64);

impl Job {
    const NONE: Self = Self(u64::MAX);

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

/// How many sorted places lie before the heap.
const FRONT: usize = 4;

/// The waiting jobs: a heap, and in front of it a few sorted places.
///
/// Unless the printer is swamped, most jobs leave soon after they come, and so are spared the
/// heap's unpredictable branches.
struct Queue {
    /// Ascending, and filled up with `Job::NONE`.
    front: [Job; FRONT],
    heap: BinaryHeap<Reverse<Job>>,
}

impl Queue {
    /// Passes the job along the front, where each place keeps the lesser. The rest joins the heap.
    fn push(&mut self, mut job: Job) {
        for place in &mut self.front {
            let greater = job.max(*place);
            *place = job.min(*place);
            job = greater;
        }
        if job != Job::NONE {
            self.heap.push(Reverse(job));
        }
    }

    fn pop(&mut self) -> Option<Job> {
        let first = self.front[0];
        if self.heap.peek().is_some_and(|&Reverse(top)| top < first) {
            return self.heap.pop().map(|Reverse(top)| top);
        }
        self.front = std::array::from_fn(|place| *self.front.get(place + 1).unwrap_or(&Job::NONE));
        (first != Job::NONE).then_some(first)
    }

    fn into_sorted(self) -> impl Iterator<Item = Job> {
        let mut jobs: Vec<_> = self.heap.into_iter().map(|Reverse(job)| job).collect();
        jobs.extend(self.front.iter().filter(|&&job| job != Job::NONE));
        jobs.sort_unstable();
        jobs.into_iter()
    }
}

struct Printer {
    free_at: u64,
    waiting: Queue,
    printed: Vec<u32>,
}

impl Printer {
    fn new() -> Self {
        // Room for the statement's largest input costs nothing until used, and saves regrowing.
        const ROOM: usize = 100_000 + FRONT;
        let waiting = Queue { front: [Job::NONE; FRONT], heap: BinaryHeap::with_capacity(ROOM) };
        Self { free_at: 0, waiting, printed: Vec::with_capacity(ROOM) }
    }

    fn request(&mut self, time: u64, job: Job) -> Result<()> {
        // Any job may be printed now, and the front joins the heap at the end.
        self.printed.try_reserve(self.waiting.heap.len() + FRONT)?;
        self.waiting.heap.try_reserve(1 + FRONT)?;
        while self.free_at < time {
            match self.waiting.pop() {
                Some(next) => {
                    self.printed.push(next.id());
                    self.free_at += next.pages();
                }
                None => self.free_at = time,
            }
        }
        self.waiting.push(job);
        Ok(())
    }

    fn into_order(self) -> impl Iterator<Item = u32> {
        self.printed.into_iter().chain(self.waiting.into_sorted().map(Job::id))
    }
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let count = input.record("N", |fields| fields.number("N", 1..=MOST_DOCUMENTS))?;
    let mut printer = Printer::new();
    let mut earliest = 0;
    input.records("request", count, |id, fields| {
        fields.number("id", id..=id)?;
        let time = fields.number("time", earliest..=LATEST_TIME)?;
        let pages = fields.number("pages", 1..=MOST_PAGES)?;
        printer.request(time.into(), Job::new(id, pages))?;
        earliest = time + 1;
        Ok(())
    })?;
    input.finish("the last request")?;
    output.numbers(printer.into_order())
}

const HELP: &str = "printer: list the documents in the order in which they are printed

A page takes a second. A free printer takes the waiting document with the fewest
pages, the earliest among equals, counting one requested at that very moment.

Usage:  printer < INPUT
Input:  N (1 to 10000000), then N lines ID TIME PAGES. Ids run from 1 to N, times
        rise strictly (0 to 100000000), and pages are 1 to 100000
Output: the ids, on one line

Beyond the statement, N may be over 100000.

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

fn main() -> ExitCode {
    judge::run("printer", HELP, solve)
}

#[cfg(test)]
mod tests {
    use super::{plain, Job, Printer};

    /// Seven documents whose delays are 1 or 3 and whose pages are 1, 2 or 9.
    #[test]
    fn the_fast_solution_agrees_with_the_plain_one() {
        for mut number in (0..6_usize.pow(7)).step_by(5) {
            let mut printer = Printer::new();
            let mut requests = Vec::new();
            let mut time = 0;
            for id in 1..=7 {
                let pages = [1, 2, 9][number % 3];
                printer.request(time, Job::new(id, pages)).unwrap();
                requests.push((time, pages.into()));
                time += [1, 3][number / 3 % 2];
                number /= 6;
            }
            assert_eq!(printer.into_order().collect::<Vec<_>>(), plain(&requests));
        }
    }
}
