//! # Parking lot (SWEA 25964)
//!
//! **Task.** Run a lot of N zones of M slots. `enter` parks a car in the lowest free slot of the
//! emptiest zone. A car is towed after L time units. `pullout` tells what the stay comes to, and
//! `search` lists the first five cars whose plates end in four given digits, parked before towed.
//!
//! **Idea.** Give each question a structure that answers it without a scan:
//!
//! - *Who is due for towing?* L is the same for all, so cars fall due in the order of arrival. A
//!   cursor into the list of stays replaces a priority queue (`lot`).
//! - *Which slot?* The greatest of 26 small numbers, then the lowest bit of a bitset (`zones`).
//! - *Which five cars?* Each suffix keeps its cars in order: in a short list while they are few,
//!   and in a bitset when they are many (`directory`).
//!
//! **Why it is right.** Towing shows only through calls, so it is enough to tow all that is due at
//! the start of each. A deadline belongs to a stay, not to a car or a slot, so an old one can
//! neither tow a car that came back nor free a slot that another car has taken.
//!
//! **Cost.** O(1) a call, amortised, however many plates share a suffix. Memory grows with the
//! cars that one case parks, and `init` pays only for what the case before it used.
//!
//! **Plain version.** The reference in `src/lab/problems/builtin/parking/reference.rs`.
//!
//! The lot works on typed values and knows no text. `script` reads and writes SWEA's format, and
//! `interpreter` plays the part of SWEA's main.

#![forbid(unsafe_code)]

mod bitset;
mod directory;
mod interpreter;
mod lot;
mod plate;
mod script;
mod zones;

use std::process::ExitCode;

const HELP: &str = "parking: run a script of SWEA 25964 against the parking lot, and score it

Usage:  parking [--answer] < SCRIPT
Input:  CASES MARK, then for each case Q and Q commands, of which the first is init:
          100 N M L                        init: zones, slots in each, time until towing
          200 TIME PLATE 1 LOCATION        enter, parked
          200 TIME PLATE 0                 enter, lot full
          300 TIME PLATE VALUE             pullout
          400 TIME ZZZZ COUNT XXY ... XXY  search
Output: #CASE MARK if all of a case's answers are the lot's, else #CASE 0. Each
        case's first mismatch is explained on stderr

  --answer  write the script back with the lot's answers; its own may be absent or wrong

N is 1 to 26, M 1 to 1000, L 1 to 100000, and TIME 0 to 10000000. Beyond the statement,
times may be equal, and there may be 10000000 cases of as many commands, memory
permitting: a case keeps every stay, and with --answer its text. On bad input, the
cases before it are still printed.

Example input:
  1 100
  4
  100 2 2 500
  200 1 10A0001 1 A000
  400 2 0001 1 10A
  300 502 10A0001 -505
Example output:
  #1 100
";

fn main() -> ExitCode {
    judge::run_with_flags("parking", HELP, interpreter::score, &[("--answer", interpreter::answer)])
}
