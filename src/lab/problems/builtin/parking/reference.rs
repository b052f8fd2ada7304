//! Parking lot: the reference. It keeps plates as text, in ordered sets.

use std::collections::{BTreeSet, HashMap};

use crate::problems::builtin::format::{number, require, within, words};
use crate::support::Result;

pub const ENTER: usize = 200;
pub const PULLOUT: usize = 300;
pub const SEARCH: usize = 400;
/// The most calls of each kind in one case.
pub const MOST_CALLS: [(usize, usize); 3] = [(ENTER, 70_000), (PULLOUT, 40_000), (SEARCH, 50_000)];
pub const LATEST: usize = 10_000_000;

/// Scores a script as SWEA's main does.
pub fn score(input: &str) -> Result<String> {
    let mut lines = input.lines().map(words);
    let mut next = || lines.next().ok_or("the script ends too soon");
    let [cases, mark] = next()?[..] else { return Err("a script starts with CASES MARK".into()) };
    let mut scores = String::new();
    for case in 1..=cases.parse::<usize>()? {
        let commands: usize = next()?[0].parse()?;
        let ["100", n, m, l] = next()?[..] else { return Err("a case starts with init".into()) };
        let zones = number("N", n, 2..=26)?;
        let slots = number("M", m, 2..=1000)?;
        let mut lot = Lot::new(zones, slots, number("L", l, 500..=100_000)?);
        let mut right = true;
        let mut made = Vec::new();
        for _ in 1..commands {
            let [code @ ("200" | "300" | "400"), time, argument, ref answer @ ..] = next()?[..]
            else {
                return Err("a call is 200, 300 or 400, a time, and a plate or suffix".into());
            };
            let command = code.parse()?;
            let time = number("a time", time, lot.now + 1..=LATEST)?;
            let form = argument.bytes().map(|byte| match byte {
                b'0'..=b'9' => b'9',
                b'A'..=b'Z' => b'A',
                _ => b'?',
            });
            let wanted = if command == SEARCH { "9999" } else { "99A9999" };
            require(form.eq(wanted.bytes()), "a plate is written 12A3456, and a suffix 3456")?;
            require(command != ENTER || !lot.is_parked_at(time, argument), "no parked car enters")?;
            right &= lot.call(command, time, argument) == answer.join(" ");
            made.push(command);
        }
        for (command, most) in MOST_CALLS {
            within(
                "the calls of one kind",
                made.iter().filter(|&&c| c == command).count(),
                0..=most,
            )?;
        }
        scores += &format!("#{case} {}\n", if right { mark } else { "0" });
    }
    Ok(scores)
}

#[derive(Default)]
pub struct Lot {
    limit: usize,
    now: usize,
    free: Vec<BTreeSet<usize>>,
    /// From a plate to its time of entry and, unless it was towed, its zone and slot.
    cars: HashMap<String, (usize, Option<(usize, usize)>)>,
    /// The time of towing and the plate of each parked car.
    deadlines: BTreeSet<(usize, String)>,
    /// From a suffix to its cars: whether towed, and the plate.
    listed: HashMap<String, BTreeSet<(bool, String)>>,
}

impl Lot {
    pub fn new(zones: usize, slots: usize, limit: usize) -> Self {
        Self { limit, free: vec![(0..slots).collect(); zones], ..Self::default() }
    }

    pub fn is_parked_at(&self, time: usize, plate: &str) -> bool {
        self.cars.get(plate).is_some_and(|(since, _)| time < since + self.limit)
    }

    /// The answer, as a script gives it.
    pub fn call(&mut self, command: usize, time: usize, argument: &str) -> String {
        self.now = time;
        while let Some((deadline, plate)) =
            self.deadlines.first().filter(|due| due.0 <= time).cloned()
        {
            self.deadlines.pop_first();
            self.forget(&plate);
            self.record(&plate, deadline - self.limit, None);
        }
        match command {
            ENTER => self.enter(argument),
            PULLOUT => self.pullout(argument),
            _ => self.search(argument),
        }
    }

    fn enter(&mut self, plate: &str) -> String {
        self.forget(plate);
        let most = self.free.iter().map(BTreeSet::len).max();
        let zone = self.free.iter().position(|free| Some(free.len()) == most);
        let location = zone.and_then(|zone| Some((zone, self.free[zone].pop_first()?)));
        let Some((zone, slot)) = location else { return "0".into() };
        self.record(plate, self.now, location);
        self.deadlines.insert((self.now + self.limit, plate.into()));
        format!("1 {}{slot:03}", char::from(b'A' + zone as u8))
    }

    fn pullout(&mut self, plate: &str) -> String {
        match self.forget(plate) {
            Some((since, Some(_))) => (self.now - since).to_string(),
            Some((since, None)) => format!("-{}", self.limit + (self.now - since - self.limit) * 5),
            None => "-1".into(),
        }
    }

    fn search(&self, suffix: &str) -> String {
        let cars = self.listed.get(suffix).into_iter().flatten();
        let found: Vec<_> = cars.take(5).flat_map(|(_, plate)| [" ", &plate[..3]]).collect();
        format!("{}{}", found.len() / 2, found.concat())
    }

    fn record(&mut self, plate: &str, since: usize, location: Option<(usize, usize)>) {
        self.cars.insert(plate.into(), (since, location));
        self.listed
            .entry(plate[3..].into())
            .or_default()
            .insert((location.is_none(), plate.into()));
    }

    fn forget(&mut self, plate: &str) -> Option<(usize, Option<(usize, usize)>)> {
        let (since, location) = self.cars.remove(plate)?;
        self.listed.get_mut(&plate[3..])?.remove(&(location.is_none(), plate.into()));
        if let Some((zone, slot)) = location {
            self.free[zone].insert(slot);
            self.deadlines.remove(&(since + self.limit, plate.into()));
        }
        Some((since, location))
    }
}
