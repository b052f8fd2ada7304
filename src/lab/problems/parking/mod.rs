//! Parking lot: the generators. Their scripts carry the reference's answers.

mod reference;

use super::{counted, Problem, Seconds};
use crate::search::draws::Draws;
use reference::{Lot, ENTER, MOST_CALLS, PULLOUT, SEARCH};

pub const PROBLEM: Problem = Problem {
    name: "parking",
    reference: reference::score,
    small: |draws| small(draws, false),
    // A program that prints the mark without looking must fail too.
    stress: |draws| {
        let forged = draws.one_in(10);
        small(draws, forged)
    },
    shapes: &[
        ("crowded", |draws| script(&[busy(draws, 100, 20_000, 0)])),
        ("lot", |draws| script(&[busy(draws, 10_000, 100_000, 27_000)])),
        ("one-suffix", |draws| script(&[busy(draws, 1, 5000, 0)])),
        ("searches", |draws| script(&[(); 4].map(|()| searches(draws)))),
    ],
    slow_after: Seconds { python: 6.0, others: 4.0 },
    is_fair: reference::is_fair,
};

/// A case being written.
struct Case {
    lot: Lot,
    now: usize,
    lines: Vec<String>,
}

impl Case {
    fn new(zones: usize, slots: usize, limit: usize) -> Self {
        let lines = vec![format!("100 {zones} {slots} {limit}")];
        Self { lot: Lot::new(zones, slots, limit), now: 0, lines }
    }

    /// A search is for the plate's suffix.
    fn call(&mut self, command: usize, plate: &str) {
        let argument = if command == SEARCH { &plate[3..] } else { plate };
        let answer = self.lot.call(command, self.now, argument);
        self.lines.push(format!("{command} {} {argument} {answer}", self.now));
    }
}

fn script(cases: &[Case]) -> String {
    let bodies: Vec<_> = cases.iter().map(|case| counted(&case.lines)).collect();
    format!("{} 100\n{}", cases.len(), bodies.concat())
}

fn plate(prefix: usize, suffix: usize) -> String {
    format!("{:02}{}{suffix:04}", prefix / 26, char::from(b'A' + (prefix % 26) as u8))
}

/// A `forged` script ends on a wrong answer, and scores 0.
fn small(draws: &mut Draws, forged: bool) -> String {
    let mut cases = draws.list(1..=3, small_case);
    if let (true, Some(case)) = (forged, cases.last_mut()) {
        case.lines.push(format!("300 {} 10A0001 0", case.now + 1));
    }
    script(&cases)
}

fn small_case(draws: &mut Draws) -> Case {
    const PREFIXES: [&str; 9] = ["10A", "11A", "10B", "09Z", "00A", "99Z", "20A", "01B", "02A"];
    let limit = draws.pick(&[500, 500, 501, 100_000]);
    let mut case = Case::new(draws.pick(&[2, 2, 3]), draws.pick(&[2, 2, 3, 4]), limit);
    let prefixes = &PREFIXES[..draws.pick(&[9, 9, 6, 3])];
    let suffixes = &["0001", "0000", "9999"][..draws.pick(&[1, 1, 3])];
    let calm = draws.pick(&[3, 6, 20]);
    let mut deadlines = Vec::new();
    draws.list(1..=60, |draws| {
        // Now and then, jump to around the next deadline, even of a car that has left, or past all.
        let next = deadlines.iter().find(|&&deadline| deadline > case.now).unwrap_or(&1);
        let jump = draws.pick(&[*next, *next, next - 1, next + 1, case.now + limit]);
        case.now = (case.now + 1).max(if draws.one_in(calm) { jump } else { 0 });
        let plate = [draws.pick(prefixes), draws.pick(suffixes)].concat();
        // With no call as a choice, the shrinker can drop a call and keep the time that it took.
        let commands = [None, Some(ENTER), Some(PULLOUT), Some(SEARCH), Some(ENTER)];
        match draws.pick(&commands) {
            None => {}
            Some(ENTER) if case.lot.is_parked_at(case.now, &plate) => case.call(SEARCH, &plate),
            Some(command) => {
                deadlines.extend((command == ENTER).then_some(case.now + limit));
                case.call(command, &plate);
            }
        }
    });
    case
}

/// The largest lot with the most calls, in random order after `rush` cars have come in a row.
fn busy(draws: &mut Draws, suffixes: usize, limit: usize, rush: usize) -> Case {
    let mut case = Case::new(26, 1000, limit);
    let mut commands = MOST_CALLS.map(|(command, most)| vec![command; most]).concat();
    draws.shuffle(&mut commands[rush..]);
    let mut seen = vec![plate(0, 0)];
    for command in commands {
        case.now += 1 + draws.below(2);
        let mut car = seen[draws.below(seen.len())].clone();
        if command == ENTER {
            let mut is_new = !draws.one_in(5);
            while is_new || case.lot.is_parked_at(case.now, &car) {
                car = plate(draws.below(2600), draws.below(suffixes) * 7919 % 10_000);
                is_new = false;
            }
            seen.push(car.clone());
        }
        case.call(command, &car);
    }
    case
}

/// Every plate of one suffix, and then the most searches, while the cars are towed one by one.
fn searches(draws: &mut Draws) -> Case {
    let mut case = Case::new(26, 1000, 100_000);
    let suffix = draws.below(10_000);
    let mut plates: Vec<_> = (0..2600).map(|prefix| plate(prefix, suffix)).collect();
    draws.shuffle(&mut plates);
    for plate in &plates {
        case.now += 38;
        case.call(ENTER, plate);
    }
    for _ in 0..50_000 {
        case.now += 2;
        case.call(SEARCH, &plates[0]);
    }
    case
}
