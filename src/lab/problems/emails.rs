//! E-mail format: the reference and the generators.

use super::{counted, records, Problem};
use crate::search::draws::Draws;

pub const PROBLEM: Problem = Problem {
    name: "emails",
    reference,
    small,
    stress: small,
    shapes: &[("longest", |draws| full(draws, 100)), ("mixed", |draws| full(draws, 7))],
    ..Problem::USUAL
};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

fn reference(input: &str) -> String {
    let addresses = records(input);
    assert!((1..=100_000).contains(&addresses.len()));
    format!("{}\n", addresses.into_iter().filter(|address| is_valid(address)).count())
}

fn is_valid(address: &str) -> bool {
    assert!((1..=100).contains(&address.len()));
    assert!(address.bytes().all(|byte| LETTERS.contains(&byte) || b".@".contains(&byte)));
    let [name, host] = address.split('@').collect::<Vec<_>>()[..] else { return false };
    let [domain, ending] = host.split('.').collect::<Vec<_>>()[..] else { return false };
    !name.is_empty() && !domain.is_empty() && ["com", "net", "org"].contains(&ending)
}

/// A valid address of the given length, which is at least 7.
fn valid(draws: &mut Draws, length: usize, letters: &[u8]) -> String {
    let ending = draws.pick(&[".com", ".net", ".org"]);
    let at_sign = 1 + draws.below(length - 6);
    let symbol = |place| match (draws.pick(letters), draws.one_in(4)) {
        _ if place == at_sign => '@',
        (_, true) if place < at_sign => '.',
        (letter, _) => char::from(letter),
    };
    (0..length - 4).map(symbol).collect::<String>() + ending
}

/// Inserts, deletes or replaces a little, keeping the length within the limits.
fn edit(draws: &mut Draws, address: &mut String) {
    let start = draws.below(address.len() + 1);
    let end = address.len().min(start + draws.pick(&[0, 1, 0, 1, 1, 3]));
    let text = draws.pick(&["", "", "@", "@", ".", ".", "a", "m", ".com", "net", "a.", "@a"]);
    if (1..=100).contains(&(address.len() - (end - start) + text.len())) {
        address.replace_range(start..end, text);
    }
}

fn small(draws: &mut Draws) -> String {
    counted(&draws.list(1..=12, |draws| {
        let length = draws.pick(&[7, 7, 7, 7, 7, 8, 8, 8, 9, 9, 10, 11, 12, 100]);
        let mut address = valid(draws, length, b"aabz");
        draws.list(0..=2, |draws| edit(draws, &mut address));
        address
    }))
}

/// Over 65,535 of the addresses are valid.
fn full(draws: &mut Draws, shortest: u32) -> String {
    let address = |_| {
        let length = draws.number(shortest..=100);
        let mut address = valid(draws, length as usize, LETTERS);
        if draws.one_in(3) {
            edit(draws, &mut address);
        }
        address
    };
    counted(&(0..100_000).map(address).collect::<Vec<_>>())
}
