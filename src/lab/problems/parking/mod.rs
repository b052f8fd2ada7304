//! Parking lot: its row of the table, and its random scripts.

mod api;
mod reference;
mod script;
mod shapes;
mod writer;

use self::reference::{ENTER, LATEST, PULLOUT, SEARCH};
use self::writer::{plate, Case, PREFIXES, SUFFIXES};
use super::builtin::{Allowance, Builtin};
use crate::data::draws::Draws;
use crate::data::form::Form;

pub const PROBLEM: Builtin = Builtin {
    task: "SWEA 25964. A lot has N zones, from A, of M slots, from 000. Plates look like\n\
        12A3456. enter parks a car in the lowest free slot of the first emptiest zone, if\n\
        there is one. L after that the car is towed, and it stays on record until its next\n\
        enter or pullout. pullout gives the time parked; if towed, -(L + 5 x the time\n\
        since); for any other car, -1. search gives the first five cars with the last four\n\
        digits: parked before towed, then by plate.",
    form: Form::UserCode(&api::Parking),
    // A program that prints the mark without looking must fail too.
    stress: Some(|draws| {
        let forged = draws.one_in(10);
        random(draws, forged)
    }),
    shapes: shapes::SHAPES,
    allowance: Allowance { python: 8.0, others: 6.0 },
    is_fair: Some(script::is_fair),
    ..Builtin::ours("parking", reference::score, |draws| random(draws, false))
};

/// A `forged` script ends on a case with a wrong answer, which scores 0.
fn random(draws: &mut Draws, forged: bool) -> String {
    let mut cases = draws.list(1..=3, random_case);
    if let (true, Some(case)) = (forged, cases.last_mut()) {
        case.lines.push(format!("300 {} 10A0001 0", case.now.min(LATEST)));
        // The last tick may be taken.
        if case.now > LATEST {
            case.lines.swap_remove(case.lines.len() - 2);
        }
    }
    writer::script(&cases)
}

/// A number that is mostly one of the few lowest, and else anywhere in its range.
fn mostly_low(draws: &mut Draws, least: u32, most: u32) -> usize {
    let highest = draws.pick(&[least, least + 1, least + 2, most, most]);
    draws.leaning(least..=highest) as usize
}

/// A few numbers below `bound`, or at a larger scale many, often side by side.
fn pool(draws: &mut Draws, usual: u32, bound: usize) -> impl Fn(&mut Draws) -> usize {
    let size = draws.leaning(1..=draws.most(usual, bound as u32)).max(usual / 3) as usize;
    let first = draws.leaning(0..=bound as u32 - 1) as usize;
    let stride = mostly_low(draws, 1, bound as u32 - 1);
    move |draws| (first + draws.below(size) * stride) % bound
}

fn random_case(draws: &mut Draws) -> Case {
    let limit = mostly_low(draws, 500, 100_000);
    let mut case = Case::new(mostly_low(draws, 2, 26), mostly_low(draws, 2, 1000), limit);
    case.now = mostly_low(draws, 1, LATEST as u32 - 1);
    let suffixes = draws.pick(&[1, 1, 3]);
    let (prefix, suffix) = (pool(draws, 14, PREFIXES), pool(draws, suffixes, SUFFIXES));
    let calm = draws.pick(&[3, 6, 20, draws.most(20, 40_000)]);
    let mut deadlines = Vec::new();
    draws.list(1..=draws.most(60, 100_000), |draws| {
        // Now and then, jump to around the next deadline, even of a car that has left, or past all.
        let next = *deadlines.get(deadlines.partition_point(|&due| due < case.now)).unwrap_or(&1);
        let far = case.now + draws.leaning(0..=LATEST as u32) as usize / draws.pick(&[100, 100, 1]);
        let jump = draws.pick(&[next, next, next - 1, next + 1, case.now + limit - 1, far]);
        case.now = case.now.max(if draws.one_in(calm) { jump.min(LATEST) } else { 0 });
        let plate = plate(prefix(draws), suffix(draws));
        // With no call as a choice, the shrinker can drop a call and keep the time that it took.
        match draws.pick(&[None, Some(ENTER), Some(PULLOUT), Some(SEARCH), Some(ENTER)]) {
            Some(command) if case.now <= LATEST && case.lines.len() < 40_000 => {
                deadlines.extend((command == ENTER).then_some(case.now + limit));
                case.call(command, &plate);
            }
            _ => case.now += usize::from(case.now < LATEST),
        }
    });
    case
}
