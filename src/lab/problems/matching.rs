//! Job matching: the reference and the generators.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{number, words, Problem};
use crate::search::draws::{mix, Draws};

pub const PROBLEM: Problem = Problem {
    name: "matching",
    reference,
    small,
    stress: small,
    shapes: &[
        ("all-names", |draws| event(draws, 26..=26, 26..=26, 1000)),
        ("few-companies", |draws| event(draws, 3..=3, 26..=26, 1000)),
        ("same-tastes", |draws| event(draws, 26..=26, 26..=26, 0)),
    ],
    ..Problem::USUAL
};

/// From each name to its ranking and its seats or wishes.
type Side<'a> = BTreeMap<char, (&'a str, usize)>;

fn side<'a>(lines: &[&'a str], letters: RangeInclusive<char>) -> Side<'a> {
    let entry = |line: &&'a str| match words(line)[..] {
        [name, ranking, count] => (name.parse().expect("a letter"), (ranking, number(count))),
        _ => panic!("three fields"),
    };
    let side: Side = lines.iter().map(entry).collect();
    assert!(side.len() == lines.len() && side.keys().all(|name| letters.contains(name)));
    side
}

/// Plays the statement's rounds.
fn reference(input: &str) -> String {
    let lines: Vec<_> = input.lines().collect();
    let (companies, applicants) = lines[1..].split_at(number(words(lines[0])[0]));
    let (companies, applicants) = (side(companies, 'A'..='Z'), side(applicants, 'a'..='z'));
    assert_eq!(lines[0], format!("{} {}", companies.len(), applicants.len()));
    assert_eq!(companies.values().map(|company| company.1).sum::<usize>(), applicants.len());
    for (side, others) in [(&companies, &applicants), (&applicants, &companies)] {
        for (ranking, count) in side.values() {
            assert!(ranking.len() == others.len() && others.keys().all(|&o| ranking.contains(o)));
            assert!((1..=others.len()).contains(count));
        }
    }
    let mut rejections = Vec::new();
    loop {
        let choice = |applicant: char| {
            let (ranking, wishes) = applicants[&applicant];
            ranking
                .chars()
                .take(wishes)
                .find(|&company| !rejections.contains(&(company, applicant)))
        };
        let (mut result, mut rejected) = (String::new(), Vec::new());
        for (&company, &(ranking, seats)) in &companies {
            let mut applying = ranking.chars().filter(|&name| choice(name) == Some(company));
            let kept: String = applying.by_ref().take(seats).collect();
            rejected.extend(applying.map(|applicant| (company, applicant)));
            let kept: String = ('a'..='z').filter(|&name| kept.contains(name)).collect();
            result += &format!("{company}_{kept}\n");
        }
        if rejected.is_empty() {
            return result;
        }
        rejections.extend(rejected);
    }
}

/// A company or an applicant. Rankings follow from tastes, so that they outlast the shrinker's
/// deleting or renaming someone else.
struct Party {
    name: char,
    taste: u64,
    /// For an applicant: how many companies are not wished for, and who has a seat for it.
    unwished: usize,
    seat: usize,
}

fn parties(draws: &mut Draws, count: RangeInclusive<u32>, names: &str, tastes: u32) -> Vec<Party> {
    let mut taken = Vec::new();
    draws.list(count, |draws| Party {
        name: draws.unused(names, &mut taken),
        taste: draws.number(0..=tastes).into(),
        unwished: draws.pick(&[0, 0, 0, 0, 1, 2, 25]),
        seat: draws.below(26),
    })
}

fn line(party: &Party, others: &[Party], count: usize) -> String {
    let mut others: Vec<_> = others.iter().collect();
    others.sort_by_key(|other| mix(party.taste << 32 | other.taste));
    let ranking: String = others.iter().map(|other| other.name).collect();
    format!("{} {ranking} {count}\n", party.name)
}

fn event(draws: &mut Draws, m: RangeInclusive<u32>, n: RangeInclusive<u32>, tastes: u32) -> String {
    let mut companies = parties(draws, m, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", tastes);
    let applicants = parties(draws, n, "abcdefghijklmnopqrstuvwxyz", tastes);
    // Each company has a seat, and there are as many seats as applicants.
    companies.truncate(applicants.len());
    let m = companies.len();
    let mut text = format!("{m} {}\n", applicants.len());
    for (place, company) in companies.iter().enumerate() {
        let extra = applicants[m..].iter().filter(|applicant| applicant.seat % m == place);
        text += &line(company, &applicants, 1 + extra.count());
    }
    for applicant in &applicants {
        text += &line(applicant, &companies, m - applicant.unwished.min(m - 1));
    }
    text
}

fn small(draws: &mut Draws) -> String {
    let (m, n) = draws.pick(&[(3, 4), (3, 4), (4, 6), (4, 6), (2, 14), (14, 14)]);
    event(draws, 1..=m, 1..=n, 1000)
}
