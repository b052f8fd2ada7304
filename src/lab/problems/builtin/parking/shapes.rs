//! Parking lot: the full-size scripts. None has more cases or many more calls than `swea`.

use super::reference::{ENTER, LATEST, MOST_CALLS, PULLOUT, SEARCH};
use super::writer::{plate, script, ScriptCase, PREFIXES, SUFFIXES};
use crate::data::draws::Draws;
use crate::problems::builtin::NamedGenerator;

pub const SHAPES: &[NamedGenerator] = &[
    ("crowded", |draws| script(&[Traffic { suffixes: 100, limit: 20_000, ..BUSY }.case(draws)])),
    ("distinct-cars", |draws| script(&[distinct(draws, 70_000), distinct(draws, 40_000)])),
    ("late-times", late_times),
    ("lot", |draws| script(&[Traffic { rush: 27_000, ..BUSY }.case(draws)])),
    ("lot-sizes", lot_sizes),
    ("one-car", one_car),
    ("one-suffix", |draws| script(&[Traffic { suffixes: 1, limit: 5000, ..BUSY }.case(draws)])),
    ("piles", |_| script(&[pile(37_000, true), pile(30_000, false), turned_away()])),
    ("range-ends", range_ends),
    ("searches", searches),
    ("sorted-plates", sorted_plates),
    ("swea", swea),
];

/// Calls in random order and in the statement's proportions, after `rush` enters in a row.
#[derive(Clone, Copy)]
struct Traffic {
    zones: usize,
    slots: usize,
    limit: usize,
    calls: usize,
    rush: usize,
    longest_gap: usize,
    prefixes: usize,
    suffixes: usize,
}

/// The largest lot with the most calls.
const BUSY: Traffic = Traffic {
    zones: 26,
    slots: 1000,
    limit: 100_000,
    calls: 160_000,
    rush: 0,
    longest_gap: 2,
    prefixes: PREFIXES,
    suffixes: SUFFIXES,
};

impl Traffic {
    fn case(self, draws: &mut Draws) -> ScriptCase {
        let mut case = ScriptCase::new(self.zones, self.slots, self.limit);
        let share = |(command, most): (_, usize)| vec![command; most / 10_000 * self.calls / 16];
        let mut commands = MOST_CALLS.map(share).concat();
        draws.shuffle(&mut commands[self.rush..]);
        let mut seen = vec![plate(0, 0)];
        for command in commands {
            case.now += draws.below(self.longest_gap);
            let mut car = seen[draws.below(seen.len())].clone();
            if command == ENTER {
                let mut is_new = !draws.one_in(5);
                while is_new || case.is_parked(&car) {
                    // The factors are primes, which scatter the numbers and repeat none.
                    let prefix = draws.below(self.prefixes) * 1237 % PREFIXES;
                    car = plate(prefix, draws.below(self.suffixes) * 7919 % SUFFIXES);
                    is_new = false;
                }
                seen.push(car.clone());
            }
            case.call(command, &car);
        }
        case
    }
}

/// Like SWEA's own input: 25 growing cases in about 10 MB. The last has three zones, times up to
/// about 1,440,000, and a few dozen suffixes with hundreds of cars each.
fn swea(draws: &mut Draws) -> String {
    let case = |number: usize| {
        let (zones, slots, limit, calls, suffixes) = match number {
            1..=5 => (2, 1 + number, 1440, 16 + 16 * number, 3),
            6..=15 => (number - 3, 10 * number, 500 * number, 2560, 10),
            16..=20 => (number, 200, 20_000, 12_800, 200),
            21..=24 => (number + 2, 1000, 100_000, 36_000, 2000),
            _ => (3, 1000, 100_000, 160_000, 36),
        };
        let prefixes = 600;
        let longest_gap = if number <= 5 { 300 } else { 17 };
        Traffic { zones, slots, limit, calls, suffixes, prefixes, longest_gap, rush: 0 }.case(draws)
    };
    script(&(1..=25).map(case).collect::<Vec<_>>())
}

/// From the first time to the last, in the largest lot and in one that is often full.
fn late_times(draws: &mut Draws) -> String {
    let traffic = Traffic { calls: 16_000, longest_gap: 1200, suffixes: 20, ..BUSY };
    script(&[traffic, Traffic { zones: 3, slots: 20, ..traffic }].map(|traffic| {
        let mut case = traffic.case(draws);
        case.now = LATEST - 2;
        for command in [ENTER, SEARCH, PULLOUT] {
            case.call(command, "99Z9999");
        }
        case
    }))
}

/// Every car is new and finds a slot, every suffix occurs, and all stay on record. Then some are
/// looked for, and some or all are fetched.
fn distinct(draws: &mut Draws, count: usize) -> ScriptCase {
    let mut case = ScriptCase::new(26, 1000, 25_000);
    let start = draws.below(PREFIXES);
    let car =
        |n| plate((start + n / SUFFIXES * 371 + n % SUFFIXES) % PREFIXES, n * 7919 % SUFFIXES);
    let plates: Vec<_> = (0..count).map(car).collect();
    case.call_each(ENTER, &plates);
    case.call_each(SEARCH, plates.iter().step_by(23).chain(plates.last()));
    // Either step reaches the first car too.
    let step = if count > 40_000 { 3 } else { 1 };
    case.call_each(PULLOUT, plates.iter().rev().step_by(step));
    case
}

/// A different plate for each number.
fn numbered(number: usize) -> String {
    plate(number / 500, number % 500 * 20)
}

/// As many enters as one L can hold: the lot fills, so many `visits` use its last slot, and the
/// other cars are turned away. Then the first cars are towed, and are looked for.
fn pile(visits: usize, has_new_plates: bool) -> ScriptCase {
    let mut case = ScriptCase::new(26, 1000, 100_000);
    let plates: Vec<_> = (0..70_000).map(numbered).collect();
    case.call_each(ENTER, &plates[..26_000]);
    for visit in 26_000..26_000 + visits {
        let (last, next) = if has_new_plates { (visit - 1, visit) } else { (25_999, 25_999) };
        case.call(PULLOUT, &plates[last]);
        case.call(ENTER, &plates[next]);
    }
    case.call_each(ENTER, &plates[26_000 + visits..]);
    for plate in plates[..26_000].iter().step_by(13) {
        case.now += 12;
        case.call(SEARCH, plate);
        case.call(PULLOUT, plate);
    }
    case
}

/// The most enters at a full lot, and the most pullouts of cars that never came, all different.
fn turned_away() -> ScriptCase {
    let mut case = ScriptCase::new(2, 2, 100_000);
    for number in 0..110_000 {
        case.call(if number < 70_000 { ENTER } else { PULLOUT }, &numbered(number));
    }
    case.call(SEARCH, &numbered(0));
    case
}

/// Each case leaves the first and the last plates parked or towed, at the first or the last times.
/// The next one must not find them, nor feel their deadlines.
fn range_ends(_: &mut Draws) -> String {
    let plates = ["00A0000", "00A9999", "99Z0000", "99Z9999"].map(String::from);
    let case = |number: usize| {
        let (zones, slots) = [(26, 1000), (2, 2), (26, 2)][number % 3];
        let limit = [100_000, 500][number / 6 % 2];
        let mut case = ScriptCase::new(zones, slots, limit);
        case.now = [1, LATEST - limit - 20][number / 12] + number % 2;
        [SEARCH, PULLOUT, ENTER].iter().for_each(|&command| case.call_each(command, &plates));
        case.now += [0, limit - 3, limit][number / 2 % 3];
        case.call_each(SEARCH, &plates[..2]);
        case
    };
    script(&(0..24).map(case).collect::<Vec<_>>())
}

/// Each number of zones, with slots around each power of two. A lot is filled and turns a car away,
/// gets gaps and fills them, is towed empty at one stroke, and starts to fill again.
fn lot_sizes(draws: &mut Draws) -> String {
    let slots = [
        1000, 999, 513, 512, 511, 257, 256, 255, 129, 128, 127, 101, 100, 65, 64, 63, 33, 32, 31,
        17, 16, 11, 10, 3, 2,
    ];
    let case = |(slots, zones): (usize, usize)| {
        let limit = 32_767 + zones % 3 + zones % 2 * 32_768;
        let room = zones * slots;
        let mut case = ScriptCase::new(zones, slots, limit);
        let mut plates: Vec<_> = (0..=room).map(|n| plate(n % 211, 9999 - n / 211)).collect();
        case.call_each(ENTER, &plates);
        draws.shuffle(&mut plates);
        case.call_each(PULLOUT, &plates[..room / 4]);
        case.call_each(ENTER, &plates[..room / 4]);
        case.now += limit;
        case.call_each(ENTER, &plates[..room / 8 + 2]);
        case
    };
    let mut cases: Vec<_> = slots.into_iter().zip(2..).map(case).collect();
    // So that a larger lot also follows a smaller one.
    draws.shuffle(&mut cases);
    script(&cases)
}

/// One car comes and goes as often as it can, which piles up whatever is deleted lazily, and is
/// then towed and back again and again.
fn one_car(_: &mut Draws) -> String {
    let mut case = ScriptCase::new(2, 2, 100_000);
    for visit in 0..40_000 {
        let commands = [ENTER, PULLOUT, SEARCH];
        commands[..2 + visit % 2].iter().for_each(|&command| case.call(command, "00A0000"));
    }
    for _ in 0..98 {
        case.call(ENTER, "00A0000");
        case.now += 99_999;
        case.call(SEARCH, "00A0000");
    }
    script(&[case])
}

/// Every plate of one suffix, and then searches: while the cars are towed one by one, while they
/// come and go, when all are towed, and when nearly all have left.
fn searches(draws: &mut Draws) -> String {
    script(&[(50_000, 0), (25_000, 1), (25_000, 2), (25_000, 3)].map(|(searches, state)| {
        let mut case = ScriptCase::new(26, 1000, 100_000);
        let suffix = draws.below(SUFFIXES);
        let mut plates: Vec<_> = (0..PREFIXES).rev().map(|prefix| plate(prefix, suffix)).collect();
        if state != 2 {
            draws.shuffle(&mut plates);
        }
        for plate in &plates {
            case.now += if state == 0 { 37 } else { 0 };
            case.call(ENTER, plate);
        }
        match state {
            2 => case.now += 100_000,
            3 => case.call_each(PULLOUT, &plates[3..]),
            _ => {}
        }
        for plate in plates.iter().cycle().flat_map(|plate| [plate; 2]).take(searches) {
            match state {
                0 => case.now += 1,
                1 => case.call(if case.is_parked(plate) { PULLOUT } else { ENTER }, plate),
                _ => {}
            }
            case.call(SEARCH, plate);
        }
        case
    }))
}

/// Plates in ascending and in descending order, which unbalance a plain search tree: with few
/// prefixes, and with few suffixes. They fill the lot, and leave from its far end.
fn sorted_plates(_: &mut Draws) -> String {
    let rising: Vec<_> = (0..26_000).map(|n| plate(n / SUFFIXES, n % SUFFIXES)).collect();
    let falling = (0..26_000).rev().map(|n| plate(n / 10, n % 10 * 1111)).collect();
    script(&[rising, falling].map(|plates| {
        let mut case = ScriptCase::new(26, 1000, 100_000);
        case.call_each(ENTER, &plates);
        case.call_each(SEARCH, plates.iter().step_by(97));
        case.call_each(PULLOUT, plates.iter().rev().take(10_000));
        case.call_each(ENTER, &plates[25_900..]);
        case
    }))
}
