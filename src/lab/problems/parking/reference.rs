//! Parking lot: the reference. It keeps plates as text, in ordered sets.

use std::collections::{BTreeMap, BTreeSet};

use crate::problems::{number, words};

/// Scores a script as SWEA's main does.
pub fn score(input: &str) -> String {
    let mut lines = input.lines().map(words);
    let mut next = || lines.next().expect("a line");
    let header = next();
    let mut scores = String::new();
    for case in 1..=number(header[0]) {
        let commands = number(next()[0]);
        let ["100", zones, slots, limit] = next()[..] else { panic!("a case starts with init") };
        let mut lot = Lot::new(number(zones), number(slots), number(limit));
        let mut right = true;
        for _ in 1..commands {
            let line = next();
            right &= lot.call(number(line[0]), number(line[1]), line[2]) == line[3..].join(" ");
        }
        scores += &format!("#{case} {}\n", if right { header[1] } else { "0" });
    }
    assert!(lines.next().is_none());
    scores
}

/// Whether SWEA's main can play the script with any right solution. It looks at as much of a result
/// as the script announces, so a forged answer must not have more parts than the true one.
pub fn is_fair(input: &str, scores: &str) -> bool {
    if !scores.split_whitespace().any(|word| word == "0") {
        return true;
    }
    let mut lot = Lot::default();
    input.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).all(|line| match line[..]
    {
        ["100", zones, slots, limit] => {
            lot = Lot::new(number(zones), number(slots), number(limit));
            true
        }
        [command, time, argument, ref answer @ ..] => {
            answer.len() <= words(&lot.call(number(command), number(time), argument)).len()
        }
        _ => true,
    })
}

pub const ENTER: usize = 200;
pub const PULLOUT: usize = 300;
pub const SEARCH: usize = 400;
/// The most calls of each kind in one case.
pub const MOST_CALLS: [(usize, usize); 3] = [(ENTER, 70_000), (PULLOUT, 40_000), (SEARCH, 50_000)];

#[derive(Default)]
pub struct Lot {
    limit: usize,
    now: usize,
    calls_left: BTreeMap<usize, usize>,
    free: Vec<BTreeSet<usize>>,
    /// From a plate to its time of entry and, unless it was towed, its zone and slot.
    cars: BTreeMap<String, (usize, Option<(usize, usize)>)>,
    /// From the time of towing to the plate of each parked car.
    deadlines: BTreeMap<usize, String>,
    /// From a suffix to its cars: whether towed, and the plate.
    listed: BTreeMap<String, BTreeSet<(bool, String)>>,
}

impl Lot {
    pub fn new(zones: usize, slots: usize, limit: usize) -> Self {
        assert!(matches!((zones, slots, limit), (2..=26, 2..=1000, 500..=100_000)));
        let free = vec![(0..slots).collect(); zones];
        Self { limit, free, calls_left: MOST_CALLS.into(), ..Self::default() }
    }

    pub fn is_parked_at(&self, time: usize, plate: &str) -> bool {
        self.cars.get(plate).is_some_and(|(since, _)| time < since + self.limit)
    }

    /// The answer, as a script gives it.
    pub fn call(&mut self, command: usize, time: usize, argument: &str) -> String {
        let form = argument.replace(|c: char| c.is_ascii_digit(), "9");
        let form = form.replace(|c: char| c.is_ascii_uppercase(), "A");
        assert_eq!(form, if command == SEARCH { "9999" } else { "99A9999" });
        assert!(self.now < time && time <= 10_000_000);
        let left = self.calls_left[&command].checked_sub(1).expect("few enough calls");
        self.calls_left.insert(command, left);
        self.now = time;
        while let Some((_, plate)) = self.deadlines.range(..=time).next() {
            let plate = plate.clone();
            let (since, _) = self.forget(&plate).expect("it is parked");
            self.record(&plate, since, None);
        }
        match command {
            ENTER => self.enter(argument),
            PULLOUT => self.pullout(argument),
            _ => self.search(argument),
        }
    }

    fn enter(&mut self, plate: &str) -> String {
        assert!(!self.is_parked_at(self.now, plate));
        self.forget(plate);
        let most = self.free.iter().map(BTreeSet::len).max();
        let zone = self.free.iter().position(|free| Some(free.len()) == most).expect("a zone");
        let Some(slot) = self.free[zone].pop_first() else { return "0".into() };
        self.record(plate, self.now, Some((zone, slot)));
        self.deadlines.insert(self.now + self.limit, plate.into());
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
        let found: Vec<_> = cars.take(5).map(|(_, plate)| format!(" {}", &plate[..3])).collect();
        format!("{}{}", found.len(), found.concat())
    }

    fn record(&mut self, plate: &str, since: usize, place: Option<(usize, usize)>) {
        self.cars.insert(plate.into(), (since, place));
        self.listed.entry(plate[3..].into()).or_default().insert((place.is_none(), plate.into()));
    }

    fn forget(&mut self, plate: &str) -> Option<(usize, Option<(usize, usize)>)> {
        let (since, place) = self.cars.remove(plate)?;
        self.listed.get_mut(&plate[3..])?.remove(&(place.is_none(), plate.into()));
        if let Some((zone, slot)) = place {
            self.free[zone].insert(slot);
            self.deadlines.remove(&(since + self.limit));
        }
        Some((since, place))
    }
}
