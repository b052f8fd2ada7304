//! Printer queue: the reference and the generators.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::format::{counted, number, records, require, within, words};
use super::Builtin;
use crate::data::draws::Draws;
use crate::data::form::Form;
use crate::data::signature::{Signature, Type};
use crate::support::Result;

pub const PROBLEM: Builtin = Builtin {
    task: "\
Each request is [id, time, pages]. A printer prints one document at a time, a page a second. If it
is idle, it starts a request at once. When it finishes, it takes the waiting document with the
fewest pages, and the earliest among equals. A request made at that very moment counts as waiting.
List the ids in the order printed.

There are 1 to 100,000 requests, with the ids 1, 2, 3 and so on. Times rise strictly, within 0 to
100,000,000. Pages are 1 to 100,000.

Example: [[1, 0, 5], [2, 2, 2], [3, 3, 1], [4, 4, 1], [5, 10, 2]] gives [1, 3, 4, 2, 5].",
    form: Form::function(Signature { parameters: &[("data", Type::Rows)], result: Type::Integers }),
    shapes: &[
        ("ascending", |_| each(0, |id| (1, id))),
        ("ascending-while-printing", |_| each(0, |id| (1000, 2000 + id / 10))),
        ("at-the-moment-of-finishing", punctual),
        ("backlog", |draws| spread(draws, MOST, 1..=1000, 1..=MOST)),
        ("descending", |_| each(0, |id| (1, MOST + 1 - id))),
        ("descending-while-printing", |_| each(0, |id| (1000, 12_000 - id / 10))),
        ("equal-pages-at-the-end", |_| each(LATEST + 1 - MOST, |_| (1, MOST))),
        ("idle", |_| each(1000, |id| (1000, 1000 - id % 1000))),
        ("longest", |draws| spread(draws, MOST, 1000..=1000, 99_990..=MOST)),
        ("size-65536", |draws| spread(draws, 65_536, 1..=1, 65_530..=65_540)),
        ("size-65537", |draws| spread(draws, 65_537, 1..=3, 1..=5)),
        ("steady", |draws| spread(draws, MOST, 1..=1000, 1..=1000)),
        ("zigzag", |_| each(0, |id| (1, if id % 2 == 0 { id / 2 } else { MOST - id / 2 }))),
    ],
    full: "steady",
    ..Builtin::new("printer", reference, random)
};

/// Of documents, and of one document's pages.
const MOST: u32 = 100_000;
const LATEST: u32 = 100_000_000;

fn reference(input: &str) -> Result<String> {
    let mut requests = Vec::new();
    for (line, id) in records(input).into_iter().zip(1_usize..) {
        let [own, time, pages] = words(line)[..] else {
            return Err("a request must be [id, time, pages]".into());
        };
        require(own.parse() == Ok(id), "the ids must run from 1 to N, in order")?;
        let time = number("a time", time, 0..=LATEST as usize)? as u64;
        requests.push((time, number("a page count", pages, 1..=MOST as usize)? as u64, id));
    }
    within("the number of requests", requests.len(), 1..=MOST as usize)?;
    require(requests.windows(2).all(|pair| pair[0].0 < pair[1].0), "the times must rise")?;

    let mut coming = requests.iter().peekable();
    let mut now = 0;
    let mut waiting = BTreeSet::new();
    let mut order = Vec::new();
    while order.len() < requests.len() {
        while let Some(&(_, pages, id)) = coming.next_if(|&&(time, ..)| time <= now) {
            waiting.insert((pages, id));
        }
        if let Some((pages, id)) = waiting.pop_first() {
            order.push(id.to_string());
            now += pages;
        } else if let Some(&&(time, ..)) = coming.peek() {
            now = time;
        }
    }
    Ok(order.join(" ") + "\n")
}

/// Requests from each one's delay until the next and its pages. Times that would be too late come
/// as late as they can.
fn requests(mut time: u32, documents: Vec<(u32, u32)>) -> String {
    let count = documents.len() as u32;
    let line = |((delay, pages), id): (_, u32)| {
        let now = time.min(LATEST - (count - id));
        time = now + delay;
        format!("{id} {now} {pages}")
    };
    counted(&documents.into_iter().zip(1..).map(line).collect::<Vec<_>>())
}

/// Delays and pages are mostly a few of one unit, so that requests meet finishing times and pages
/// tie, however large the unit is.
fn random(draws: &mut Draws) -> String {
    let start = if draws.one_in(2) { draws.edge_biased(0..=LATEST) } else { 0 };
    let unit = if draws.one_in(3) { draws.edge_biased(1..=MOST / 2) } else { 1 };
    let longest_delay = draws.pick(&[2, 4, 9]);
    let most_pages = draws.pick(&[3, 6, 12]);
    let oddity = draws.pick(&[40, 40, 8, 2]);
    let documents = draws.list(1..=draws.most(12, MOST), |draws| {
        let delay = draws.number(1..=longest_delay) * unit;
        let pages = MOST.min(draws.number(1..=most_pages) * unit);
        let farthest = draws.pick(&[MOST, MOST, 3, LATEST]);
        let odd = (draws.edge_biased(1..=farthest), draws.edge_biased(1..=MOST));
        let delay = if draws.one_in(oddity) { odd.0 } else { delay };
        (delay, if draws.one_in(oddity) { odd.1 } else { pages })
    });
    requests(start, documents)
}

/// The most documents, each with the delay and the pages that follow from its id.
fn each(start: u32, document: fn(u32) -> (u32, u32)) -> String {
    requests(start, (1..=MOST).map(document).collect())
}

fn spread(
    draws: &mut Draws,
    count: u32,
    delay: RangeInclusive<u32>,
    pages: RangeInclusive<u32>,
) -> String {
    let document = |_| (draws.number(delay.clone()), draws.number(pages.clone()));
    requests(1000, (0..count).map(document).collect())
}

/// Up to the latest time, documents finish on a multiple of 500, and requests come on one or a
/// second off it.
fn punctual(draws: &mut Draws) -> String {
    let mut offset = 1;
    let document = |_| {
        let last = std::mem::replace(&mut offset, draws.pick(&[1, 1, 0, 2]));
        (500 * draws.number(1..=3) + offset - last, 500 * draws.number(1..=3))
    };
    requests(0, (0..MOST).map(document).collect())
}
