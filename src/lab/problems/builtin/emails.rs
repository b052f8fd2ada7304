//! E-mail format: the reference and the generators.

use super::format::{counted, records, require, within};
use super::Builtin;
use crate::data::draws::Draws;
use crate::data::form::Form;
use crate::data::signature::{Signature, Type};
use crate::support::Result;

pub const PROBLEM: Builtin = Builtin {
    task: "\
Count the addresses of the form NAME@DOMAIN.ENDING. NAME is small letters and dots, in any order.
DOMAIN is small letters. Neither is empty. ENDING is com, net or org.

There are 1 to 100,000 addresses, each of 1 to 100 small letters, dots and @ signs.

Example: [\"d@co@m.com\", \"a@abc.com\", \"b@def.com\", \"c@ghi.net\"] gives 3.",
    form: Form::function(Signature {
        parameters: &[("emails", Type::Strings)],
        result: Type::Integer,
    }),
    shapes: &[
        ("all-matching", all_matching),
        ("longest", |draws| full(draws, 100)),
        ("mixed", |draws| full(draws, 7)),
        ("near-misses", near_misses),
    ],
    full: "mixed",
    ..Builtin::new("emails", reference, random)
};

const MOST: usize = 100_000;
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz";
/// Endings of real addresses, none of which matches.
const OTHER_ENDINGS: [&str; 12] =
    ["co.kr", "or.kr", "ne.kr", "ac.kr", "kr", "co.uk", "com.au", "co", "io", "edu", "gov", "info"];

fn reference(input: &str) -> Result<String> {
    let addresses = records(input);
    within("the number of addresses", addresses.len(), 1..=MOST)?;
    for address in &addresses {
        let is_allowed = |c: char| c.is_ascii_lowercase() || c == '.' || c == '@';
        require(address.chars().all(is_allowed), "an address may hold only a to z, . and @")?;
        within("the length of an address", address.len(), 1..=100)?;
    }
    Ok(format!("{}\n", addresses.into_iter().filter(|address| is_valid(address)).count()))
}

fn is_valid(address: &str) -> bool {
    let [name, host] = address.split('@').collect::<Vec<_>>()[..] else { return false };
    let [domain, ending] = host.split('.').collect::<Vec<_>>()[..] else { return false };
    !name.is_empty() && !domain.is_empty() && ["com", "net", "org"].contains(&ending)
}

/// A valid address of the given length, which is at least 7, with its `@` at the given index.
fn valid(draws: &mut Draws, length: u32, at_sign: u32, letters: &[u8]) -> String {
    let ending = draws.pick(&[".com", ".net", ".org"]);
    let symbol = |index| match (draws.pick(letters), draws.one_in(4)) {
        _ if index == at_sign => '@',
        (_, true) if index < at_sign => '.',
        (letter, _) => char::from(letter),
    };
    (0..length - 4).map(symbol).collect::<String>() + ending
}

/// Inserts, deletes or replaces a little, keeping the length within the limits.
fn edit(draws: &mut Draws, address: &mut String) {
    let start = draws.edge_biased(0..=address.len() as u32) as usize;
    let end = address.len().min(start + draws.pick(&[0, 1, 0, 1, 1, 3, 100]));
    let letter = char::from(draws.pick(LETTERS)).to_string();
    let straddling = &"comnetorgco"[draws.below(9)..][..3];
    let text = draws.pick(&[
        "", "", "@", "@", ".", ".", "a", "m", ".com", "net", "a.", "@a", &letter, straddling,
    ]);
    if (1..=100).contains(&(address.len() - (end - start) + text.len())) {
        address.replace_range(start..end, text);
    }
}

fn random(draws: &mut Draws) -> String {
    let letters = draws.pick(&["aabz".as_bytes(), "comnetrg".as_bytes(), LETTERS]);
    // Where all addresses are alike, no mistake can cancel another.
    let most_edits = draws.pick(&[2, 2, 2, 0]);
    let mut previous = String::new();
    counted(&draws.list(1..=draws.most(12, MOST as u32), |draws| {
        let longest = draws.pick(&[7, 7, 8, 9, 12, 100]);
        let length = draws.edge_biased(7..=longest);
        let at_sign = draws.edge_biased(1..=length - 6);
        let mut address = valid(draws, length, at_sign, letters);
        if most_edits > 0 && draws.one_in(12) {
            address.replace_range(address.len() - 3.., draws.pick(&OTHER_ENDINGS));
            address.drain(..address.len().saturating_sub(100));
        }
        draws.list(0..=most_edits, |draws| edit(draws, &mut address));
        if !draws.one_in(10) || previous.is_empty() {
            previous = address;
        }
        previous.clone()
    }))
}

/// Over 65,535 of the addresses are valid.
fn full(draws: &mut Draws, shortest: u32) -> String {
    let address = |_| {
        let length = draws.number(shortest..=100);
        let at_sign = draws.number(1..=length - 6);
        let mut address = valid(draws, length, at_sign, LETTERS);
        if draws.one_in(3) {
            edit(draws, &mut address);
        }
        address
    };
    counted(&(0..MOST).map(address).collect::<Vec<_>>())
}

/// Every length of name with every length of domain, and the shortest addresses many times, sorted.
fn all_matching(draws: &mut Draws) -> String {
    let splits = (7..=100).flat_map(|length| (1..=length - 6).map(move |at| (length, at)));
    let splits = splits.chain(std::iter::repeat((7, 1))).take(MOST);
    let mut addresses: Vec<_> = splits.map(|(n, at)| valid(draws, n, at, LETTERS)).collect();
    addresses[MOST - 1] = ".".repeat(94) + "@a.com";
    addresses.sort();
    counted(&addresses)
}

/// None matches: every other ending of three letters, every country's, a stray `@` or dot in each
/// place of the longest address, and every short string of the pattern's parts, in reverse order.
fn near_misses(_: &mut Draws) -> String {
    let spell = |parts: &[&str], length: u32, number: usize| -> String {
        (0..length).map(|index| parts[number / parts.len().pow(index) % parts.len()]).collect()
    };
    let alphabet: Vec<_> = "abcdefghijklmnopqrstuvwxyz".split_inclusive(|_| true).collect();
    let mut addresses: Vec<_> =
        (0..26 * 26 * 26).map(|number| format!("a@b.{}", spell(&alphabet, 3, number))).collect();
    for country in (0..26 * 26).map(|number| spell(&alphabet, 2, number)) {
        let kinds = ["", "co.", "or.", "ne.", "ac.", "go.", "com.", "net.", "org."];
        addresses.extend(kinds.map(|kind| format!("a@b.{kind}{country}")));
    }
    for (name, index) in [1, 47, 94].into_iter().flat_map(|n| (0..100).map(move |at| (n, at))) {
        for stray in ["@", ".", "x", ""] {
            let mut address = format!("{}@{}.com", "a".repeat(name), "b".repeat(95 - name));
            address.replace_range(index..=index, stray);
            addresses.push(address);
        }
    }
    for (ending, longest) in [("com", 7), ("net", 6), ("org", 6)] {
        for length in 1..=longest {
            let strings = 0..4_usize.pow(length);
            addresses.extend(strings.map(|number| spell(&["a", ".", "@", ending], length, number)));
        }
    }
    addresses.retain(|address| !is_valid(address));
    addresses.sort_by(|left, right| right.cmp(left));
    counted(&addresses)
}

#[cfg(test)]
mod tests {
    use super::{random, reference};
    use crate::data::draws::Draws;

    #[test]
    fn a_long_address_with_a_long_ending_keeps_to_the_limit() {
        // One address of 98 characters, which gets the ending `com.au`.
        let draws = [0, 0, 0, 5, 91, 0, 0].into_iter().chain([0; 2 * 94]).chain([11, 6]);
        let input = random(&mut Draws::seeded(0).replay(draws.collect()));
        assert!(input.ends_with(".com.au\n") && reference(&input).is_ok(), "{input}");
    }
}
