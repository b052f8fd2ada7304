//! Writing a script, with the reference's answers.

use super::reference::{Lot, ENTER, SEARCH};
use crate::problems::builtin::format::counted;

pub const PREFIXES: usize = 2600;
pub const SUFFIXES: usize = 10_000;

/// One of a script's cases, being written.
pub struct ScriptCase {
    lot: Lot,
    /// The time of the next call.
    pub now: usize,
    pub lines: Vec<String>,
}

impl ScriptCase {
    pub fn new(zones: usize, slots: usize, limit: usize) -> Self {
        let lines = vec![format!("100 {zones} {slots} {limit}")];
        Self { lot: Lot::new(zones, slots, limit), now: 1, lines }
    }

    pub fn is_parked(&self, plate: &str) -> bool {
        self.lot.is_parked_at(self.now, plate)
    }

    /// Makes a call, which takes one tick. A search is for the plate's suffix, and stands in for
    /// the enter of a car that is parked.
    pub fn call(&mut self, command: usize, plate: &str) {
        let command = if command == ENTER && self.is_parked(plate) { SEARCH } else { command };
        let argument = if command == SEARCH { &plate[3..] } else { plate };
        let answer = self.lot.call(command, self.now, argument);
        self.lines.push(format!("{command} {} {argument} {answer}", self.now));
        self.now += 1;
    }

    pub fn call_each<'a>(&mut self, command: usize, plates: impl IntoIterator<Item = &'a String>) {
        plates.into_iter().for_each(|plate| self.call(command, plate));
    }
}

pub fn script(cases: &[ScriptCase]) -> String {
    let bodies: Vec<_> = cases.iter().map(|case| counted(&case.lines)).collect();
    format!("{} 100\n{}", cases.len(), bodies.concat())
}

pub fn plate(prefix: usize, suffix: usize) -> String {
    format!("{:02}{}{suffix:04}", prefix / 26, char::from(b'A' + (prefix % 26) as u8))
}
