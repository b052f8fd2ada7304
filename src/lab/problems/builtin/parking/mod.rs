//! Parking lot: its task, and its random scripts.

pub mod calls;
mod reference;
mod script;
mod shapes;
mod writer;

use self::reference::{ENTER, LATEST, PULLOUT, SEARCH};
use self::writer::{plate, ScriptCase, PREFIXES, SUFFIXES};
use super::{Allowance, Builtin};
use crate::data::draws::{Draws, Scale};
use crate::data::form::Form;

pub const PROBLEM: Builtin = Builtin {
    task: "\
SWEA 25964. A lot has N zones, named from A, of M slots each, numbered from 000. A plate looks like
12A3456. A car that entered at time t is towed at t + L, before any call at that time. Its slot is
then free, and the car stays on record as towed.

init(N, M, L) starts a case, with no car parked or on record. One run has many cases.
enter(time, plate) drops the car's record of towing, whether it finds a slot or not. It takes the
  zone with the most free slots, the first among equals, and that zone's lowest free slot. It gives
  success = 1 and a locname such as A002, or success = 0 if the lot is full.
pullout(time, plate) removes a parked car, and gives the time that it was parked. For a towed car it
  drops the record, and gives -(L + 5 x the time since the towing). For any other it gives -1.
search(time, suffix) finds the parked and the towed cars whose plates end in these four digits:
  parked before towed, and then by plate. cnt is how many it gives, at most 5, and carlist their
  whole plates. In C++, each string ends with a NUL.

N is 2 to 26, M is 2 to 1,000, and L is 500 to 100,000. In a case, times rise strictly, within 1 to
10,000,000. A case has up to 70,000 enter, 40,000 pullout and 50,000 search calls. A car that is
parked never enters.

Example: after init(2, 2, 500), enter(1, \"10A0001\") gives A000, and enter(2, \"11A0001\") gives B000.
search(501, \"0001\") gives 11A0001 and 10A0001. pullout(502, \"10A0001\") gives -505.",
    form: Form::ParkingCalls,
    shapes: shapes::SHAPES,
    allowance: Allowance { python: 8.0, others: 6.0 },
    is_fair: Some(script::is_fair),
    full: "swea",
    ..Builtin::new("parking", reference::score, random)
};

/// A program that prints the mark without looking must fail too. So some scripts end on a case with
/// a wrong answer, which scores 0. Those of the smallest size never do, as `gen` prints them.
fn random(draws: &mut Draws) -> String {
    let is_forged = draws.scale != Scale::SmallValues && draws.one_in(10);
    let mut cases = draws.list(1..=3, random_case);
    if let Some(case) = cases.last_mut().filter(|_| is_forged) {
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
    draws.edge_biased(least..=highest) as usize
}

/// A few numbers below `bound`, or at a larger scale many, often side by side.
fn pool(draws: &mut Draws, usual: u32, bound: usize) -> impl Fn(&mut Draws) -> usize {
    let size = draws.edge_biased(1..=draws.most(usual, bound as u32)).max(usual / 3) as usize;
    let first = draws.edge_biased(0..=bound as u32 - 1) as usize;
    let stride = mostly_low(draws, 1, bound as u32 - 1);
    move |draws| (first + draws.below(size) * stride) % bound
}

fn random_case(draws: &mut Draws) -> ScriptCase {
    let limit = mostly_low(draws, 500, 100_000);
    let mut case = ScriptCase::new(mostly_low(draws, 2, 26), mostly_low(draws, 2, 1000), limit);
    case.now = mostly_low(draws, 1, LATEST as u32 - 1);
    let suffixes = draws.pick(&[1, 1, 3]);
    let prefix = pool(draws, 14, PREFIXES);
    let suffix = pool(draws, suffixes, SUFFIXES);
    let calm = draws.pick(&[3, 6, 20, draws.most(20, 40_000)]);
    let mut deadlines = Vec::new();
    draws.list(1..=draws.most(60, 100_000), |draws| {
        // Now and then, jump to around the next deadline, even of a car that has left, or past all.
        let next = *deadlines.get(deadlines.partition_point(|&due| due < case.now)).unwrap_or(&1);
        let far =
            case.now + draws.edge_biased(0..=LATEST as u32) as usize / draws.pick(&[100, 100, 1]);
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
