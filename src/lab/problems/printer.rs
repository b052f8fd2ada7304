//! Printer queue: the reference and the generators.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{counted, number, records, words, Problem};
use crate::search::draws::Draws;

pub const PROBLEM: Problem = Problem {
    name: "printer",
    reference,
    small,
    stress: small,
    shapes: &[
        ("backlog", |draws| full(draws, 1..=1000, 1..=100_000)),
        ("longest", |draws| full(draws, 1000..=1000, 99_990..=100_000)),
        ("steady", |draws| full(draws, 1..=1000, 1..=1000)),
    ],
    ..Problem::USUAL
};

fn reference(input: &str) -> String {
    let parse = |line| words(line).into_iter().map(number).collect::<Vec<_>>();
    let requests: Vec<_> = records(input).into_iter().map(parse).collect();
    assert!((1..=100_000).contains(&requests.len()));
    assert!(requests.windows(2).all(|pair| pair[0][1] < pair[1][1]));
    for (request, id) in requests.iter().zip(1..) {
        assert!(matches!(request[..], [n, 0..=100_000_000, 1..=100_000] if n == id));
    }
    let mut coming = requests.iter().peekable();
    let (mut now, mut waiting, mut order) = (0_u64, BTreeSet::new(), Vec::new());
    while order.len() < requests.len() {
        while let Some(request) = coming.next_if(|request| request[1] as u64 <= now) {
            waiting.insert((request[2], request[0]));
        }
        if let Some((pages, id)) = waiting.pop_first() {
            order.push(id.to_string());
            now += pages as u64;
        } else {
            now = coming.peek().expect("a document is left")[1] as u64;
        }
    }
    order.join(" ") + "\n"
}

/// Requests from each one's pages and its delay until the next.
fn requests(mut time: u32, documents: Vec<(u32, u32)>) -> String {
    let line = |((delay, pages), id)| {
        time += delay;
        format!("{id} {} {pages}", time - delay)
    };
    counted(&documents.into_iter().zip(1..).map(line).collect::<Vec<_>>())
}

fn small(draws: &mut Draws) -> String {
    let start = draws.pick(&[0, 0, 1, 7, 99_999_000]);
    let (longest_delay, most_pages) = (draws.pick(&[2, 4, 9]), draws.pick(&[3, 6, 12]));
    let documents = draws.list(1..=12, |draws| {
        let (delay, pages) = (draws.number(1..=longest_delay), draws.number(1..=most_pages));
        let many = draws.pick(&[100_001 - pages, 65_535 + pages]);
        (delay, if draws.one_in(30) { many } else { pages })
    });
    requests(start, documents)
}

fn full(draws: &mut Draws, delay: RangeInclusive<u32>, pages: RangeInclusive<u32>) -> String {
    let document = |_| (draws.number(delay.clone()), draws.number(pages.clone()));
    requests(1000, (0..100_000).map(document).collect())
}
