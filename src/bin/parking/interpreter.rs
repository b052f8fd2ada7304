//! SWEA's main: it plays a script against the lot, to score the answers or to fill them in.

use std::io::{self, Write};

use judge::{Failure, Fields, Input, Output, Result};

use super::lot::{AlreadyParked, Lot};
use super::script::{Answer, Call, Init};

const MOST_CASES: u32 = 10_000_000;
const MOST_COMMANDS: u32 = 10_000_000;

/// Prints each case's score, and explains its first mismatch on stderr.
pub fn score(input: &mut Input, output: &mut Output) -> Result<()> {
    let (cases, mark) = read_header(input)?;
    let mut lot = Lot::default();
    for case in 1..=cases {
        let mut mismatch = None;
        let (calls, _) = start_case(input, &mut lot)?;
        play_calls(input, &mut lot, calls, |fields, call, ours| {
            if fields.is_empty() {
                return Err(fields.refuse("answer", "the call's answer (--answer fills them in)"));
            }
            let theirs = Answer::take(fields, call)?;
            if theirs != ours && mismatch.is_none() {
                mismatch = Some(explain(fields.line(), case, call, theirs, ours));
            }
            Ok(())
        })?;
        writeln!(output, "#{case} {}", if mismatch.is_none() { mark } else { 0 });
        output.commit()?;
        if let Some(explanation) = mismatch {
            // The score stands even if nobody reads stderr.
            let _ = io::stderr().write_all(explanation.as_bytes());
        }
    }
    input.finish("the last case")
}

/// Writes the script with the lot's answers in place of its own, if it has any.
pub fn answer(input: &mut Input, output: &mut Output) -> Result<()> {
    let (cases, mark) = read_header(input)?;
    let mut lot = Lot::default();
    writeln!(output, "{cases} {mark}");
    for _ in 0..cases {
        let (calls, init) = start_case(input, &mut lot)?;
        writeln!(output, "{}\n{init}", calls + 1);
        play_calls(input, &mut lot, calls, |fields, call, ours| {
            if !fields.is_empty() {
                Answer::take(fields, call)?;
            }
            writeln!(output, "{call} {ours}");
            Ok(())
        })?;
        output.commit()?;
    }
    input.finish("the last case")
}

fn read_header(input: &mut Input) -> Result<(u32, u32)> {
    input.record("CASES MARK", |fields| {
        Ok((fields.number("CASES", 0..=MOST_CASES)?, fields.number("MARK", 0..=i32::MAX as u32)?))
    })
}

/// Reads a case up to its init and resets the lot. Gives the number of calls to come, and the init.
fn start_case(input: &mut Input, lot: &mut Lot) -> Result<(u32, Init)> {
    let commands = input.record("Q", |fields| fields.number("Q", 1..=MOST_COMMANDS))?;
    let init = input.record("init", Init::take)?;
    lot.init(init.zones, init.slots, init.limit);
    Ok((commands - 1, init))
}

/// Makes each call, and hands `then` the rest of its line, the call and the lot's answer.
fn play_calls(
    input: &mut Input,
    lot: &mut Lot,
    calls: u32,
    mut then: impl FnMut(&mut Fields, Call, Answer) -> Result<()>,
) -> Result<()> {
    let mut now = 0;
    input.records("call", calls, |_, fields| {
        let call = Call::take(fields, &mut now)?;
        let ours = match call {
            Call::Enter(time, plate) => {
                lot.reserve()?;
                Answer::Enter(lot.enter(time, plate).map_err(|AlreadyParked| {
                    let wanted = "a car that is not parked";
                    Failure::refusal(fields.line(), "plate", wanted, plate.to_string().as_bytes())
                })?)
            }
            Call::Pullout(time, plate) => Answer::Pullout(lot.pullout(time, plate)),
            Call::Search(time, suffix) => Answer::Search(lot.search(time, suffix)),
        };
        then(fields, call, ours)
    })
}

#[cold]
fn explain(line: u64, case: u32, call: Call, theirs: Answer, ours: Answer) -> String {
    let name = match call {
        Call::Enter(..) => "enter",
        Call::Pullout(..) => "pullout",
        Call::Search(..) => "search",
    };
    let answers = format!("the script says \"{theirs}\", the lot says \"{ours}\"");
    format!("parking: line {line}: case {case}: {name} \"{call}\": {answers}\n")
}
