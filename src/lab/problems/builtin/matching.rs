//! Job matching: the reference and the generators.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::format::{number, require, within, words};
use super::Builtin;
use crate::data::draws::{mix, Draws};
use crate::data::form::Form;
use crate::data::signature::{Signature, Type};
use crate::support::Result;

pub const PROBLEM: Builtin = Builtin {
    task: "\
A company is \"A abc 2\": its name, all applicants with its favourite first, and its seats. An
applicant is \"a AB 1\": a name, all companies with the favourite first, and how many of those, from
the first on, are wished for.

In each round, every applicant applies to the best wished-for company that has not yet rejected
them, if there is one. Each company keeps its favourites among those, up to its seats, and rejects
the rest. When nobody is rejected, the kept ones are hired. For each company, in the order of their
names, list the name, an underscore, and its hires in alphabetical order.

There are 1 to 26 companies, named by capitals, and 1 to 26 applicants, named by small letters. The
names may be any letters, in any order. Seats are at least 1, and add up to the number of
applicants. Wishes are 1 to the number of companies.

Example: [\"A abc 2\", \"B abc 1\"] and [\"a AB 1\", \"b AB 1\", \"c AB 1\"] give [\"A_ab\", \"B_\"].",
    form: Form::function(Signature {
        parameters: &[("companies", Type::Strings), ("applicants", Type::Strings)],
        result: Type::Strings,
    }),
    shapes: &[
        ("all-names", |draws| event(draws, 26..=26, 26..=26, 1000)),
        ("few-companies", |draws| event(draws, 3..=3, 26..=26, 1000)),
        ("longest-chain", |_| chain(names().collect())),
        ("longest-chain-reversed", |_| chain(names().rev().collect())),
        ("one-company", |draws| event(draws, 1..=1, 26..=26, 1000)),
        ("same-tastes", |draws| event(draws, 26..=26, 26..=26, 0)),
        ("two-seats-or-so", |draws| event(draws, 13..=13, 26..=26, 3)),
    ],
    full: "all-names",
    ..Builtin::new("matching", reference, random)
};

const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SMALL: &str = "abcdefghijklmnopqrstuvwxyz";

/// From each name to its ranking and its seats or wishes.
type Side<'a> = BTreeMap<char, (&'a str, usize)>;

fn side<'a>(lines: &[&'a str], role: &str, letters: &str, others: usize) -> Result<Side<'a>> {
    within(&format!("the number of {role}"), lines.len(), 1..=26)?;
    let mut side = Side::new();
    for line in lines {
        let [name, ranking, count] = words(line)[..] else {
            return Err(format!("{role} must be written \"NAME RANKING COUNT\"").into());
        };
        let name = name.parse().ok().filter(|&name: &char| letters.contains(name));
        let name = name.ok_or(format!("{role} must be named by one letter of {letters}"))?;
        let count = number(&format!("the count of {name}"), count, 1..=others.max(1))?;
        require(side.insert(name, (ranking, count)).is_none(), "no name may be repeated")?;
    }
    Ok(side)
}

fn reference(input: &str) -> Result<String> {
    play(input).map(|(hires, _)| hires)
}

/// Plays the statement's rounds. Gives the hires, and how many rounds they took.
fn play(input: &str) -> Result<(String, usize)> {
    let lines: Vec<_> = input.lines().collect();
    let (m, n) = lines[1..].split_at(words(lines[0])[0].parse()?);
    let companies = side(m, "companies", CAPITALS, n.len())?;
    let applicants = side(n, "applicants", SMALL, m.len())?;
    let seats: usize = companies.values().map(|company| company.1).sum();
    require(seats == n.len(), "the seats must add up to the number of applicants")?;
    for (side, others) in [(&companies, &applicants), (&applicants, &companies)] {
        let is_whole = |&(ranking, _): &(&str, _)| {
            ranking.len() == others.len() && others.keys().all(|&name| ranking.contains(name))
        };
        require(side.values().all(is_whole), "a ranking must name each of the other side once")?;
    }

    let mut rejections = BTreeSet::new();
    let mut rounds = 0;
    loop {
        rounds += 1;
        let choice = |(&applicant, &(ranking, wishes)): (&char, &(&str, usize))| {
            let mut wished = ranking.chars().take(wishes);
            (applicant, wished.find(|&company| !rejections.contains(&(company, applicant))))
        };
        let choices: BTreeMap<_, _> = applicants.iter().map(choice).collect();
        let mut hires = String::new();
        let earlier = rejections.len();
        for (&company, &(ranking, seats)) in &companies {
            let mut applying = ranking.chars().filter(|name| choices[name] == Some(company));
            let kept: BTreeSet<_> = applying.by_ref().take(seats).collect();
            rejections.extend(applying.map(|applicant| (company, applicant)));
            hires += &format!("{company}_{}\n", String::from_iter(kept));
        }
        if rejections.len() == earlier {
            return Ok((hires, rounds));
        }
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
    let mut parties = draws.list(count, |draws| Party {
        name: draws.unused(names, &mut taken),
        taste: draws.number(0..=tastes).into(),
        unwished: if draws.one_in(2) { draws.edge_biased(0..=25) as usize } else { 0 },
        seat: draws.edge_biased(0..=25) as usize,
    });
    draws.maybe_sort(&mut parties, |party| party.name);
    parties
}

fn line(party: &Party, others: &[Party], count: usize) -> String {
    let mut others: Vec<_> = others.iter().collect();
    others.sort_by_key(|other| mix(party.taste << 32 | other.taste));
    let ranking: String = others.iter().map(|other| other.name).collect();
    format!("{} {ranking} {count}\n", party.name)
}

fn event(draws: &mut Draws, m: RangeInclusive<u32>, n: RangeInclusive<u32>, tastes: u32) -> String {
    let mut companies = parties(draws, m, CAPITALS, tastes);
    let applicants = parties(draws, n, SMALL, tastes);
    // Each company has a seat, and there are as many seats as applicants.
    companies.truncate(applicants.len());
    let m = companies.len();
    let mut text = format!("{m} {}\n", applicants.len());
    for (index, company) in companies.iter().enumerate() {
        let extra = applicants[m..].iter().filter(|applicant| applicant.seat % m == index);
        text += &line(company, &applicants, 1 + extra.count());
    }
    for applicant in &applicants {
        text += &line(applicant, &companies, m - applicant.unwished.min(m - 1));
    }
    text
}

/// Rotated rankings, with which each round rejects one applicant, n² - 2n + 2 rounds long. The last
/// company is everyone's last wish, and each of the others prefers whoever comes to it later.
fn chain(pairs: Vec<(char, char)>) -> String {
    let (companies, applicants): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    let rotated = |names: &[char], first| -> String {
        names.iter().cycle().skip(first).take(names.len()).collect()
    };
    let n = companies.len();
    let mut text = format!("{n} {n}\n");
    for (index, company) in companies.iter().enumerate() {
        text += &format!("{company} {} 1\n", rotated(&applicants, index + 1));
    }
    for (index, applicant) in applicants.iter().enumerate() {
        let ranking = rotated(&companies[..n - 1], index);
        text += &format!("{applicant} {ranking}{} {n}\n", companies[n - 1]);
    }
    text
}

fn names() -> impl DoubleEndedIterator<Item = (char, char)> {
    CAPITALS.bytes().zip(SMALL.bytes()).map(|(capital, small)| (capital.into(), small.into()))
}

fn random(draws: &mut Draws) -> String {
    if draws.one_in(16) {
        let mut taken = Vec::new();
        return chain(draws.list(1..=draws.most(7, 26), |draws| {
            (draws.unused(CAPITALS, &mut taken), draws.unused(SMALL, &mut taken))
        }));
    }
    let (m, n) = draws.pick(&[(3, 4), (3, 4), (4, 6), (4, 6), (2, 14), (14, 14)]);
    let tastes = draws.pick(&[1000, 1000, 1000, 2]);
    event(draws, 1..=draws.most(m, 26), 1..=draws.most(n, 26), tastes)
}

#[cfg(test)]
mod tests {
    use super::{chain, names, play};

    #[test]
    fn the_longest_chain_takes_the_most_rounds_that_there_can_be() {
        assert_eq!(play(&chain(names().collect())).unwrap().1, 626);
    }
}
