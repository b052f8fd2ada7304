//! # Job matching
//!
//! **Task.** Companies and applicants rank each other. In each round, applicants without a place
//! apply to the next company among their wishes, and each company keeps its favourites, up to its
//! seats, and rejects the rest. Whom does each company hire in the end?
//!
//! **Idea.** This is Gale and Shapley's deferred acceptance, and it needs no rounds. Let in one
//! applicant at a time. A company that is over its seats rejects the one it likes least, who
//! applies on in turn, until someone is kept or runs out of wishes.
//!
//! **Why it is right.** A company's shortlist only improves, so whoever it rejects would be
//! rejected in any order of applications. Every order thus ends in the same matching: the stable
//! one that is best for the applicants.
//!
//! **Cost.** At most M x N applications, each O(N).
//!
//! **Plain version.** The reference in `src/lab/problems/builtin/matching.rs`.

#![forbid(unsafe_code)]

use std::collections::{BTreeMap, BinaryHeap};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use judge::{Failure, Fields, Input, Output, Result};

const MOST_NAMES: u32 = 26;

type Name = u8;

/// What a company or an applicant answered in the survey.
struct Survey {
    ranking: Vec<Name>,
    /// A company's seats, or an applicant's wishes.
    quota: usize,
    line: u64,
}

type Side = BTreeMap<Name, Survey>;

/// Each company's hires, sorted.
fn hire(companies: &Side, applicants: &Side) -> BTreeMap<Name, Vec<Name>> {
    // A shortlist holds (rank, applicant, wishes used), so its top is the least liked.
    let mut shortlists: BTreeMap<_, _> =
        companies.keys().map(|&company| (company, BinaryHeap::new())).collect();
    for &newcomer in applicants.keys() {
        let mut applicant = newcomer;
        let mut used = 0;
        while used < applicants[&applicant].quota {
            let company = applicants[&applicant].ranking[used];
            let rank = companies[&company].ranking.iter().position(|&name| name == applicant);
            let shortlist = shortlists.entry(company).or_default();
            shortlist.push((rank, applicant, used + 1));
            if shortlist.len() <= companies[&company].quota {
                break;
            }
            (_, applicant, used) = shortlist.pop().expect("an applicant was just added");
        }
    }
    shortlists
        .into_iter()
        .map(|(company, kept)| (company, sorted(kept.iter().map(|&(_, name, _)| name))))
        .collect()
}

fn sorted(names: impl Iterator<Item = Name>) -> Vec<Name> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names
}

/// How one side's lines are written.
struct Form {
    role: &'static str,
    letters: RangeInclusive<u8>,
    quota: &'static str,
    largest_quota: u32,
}

fn take_name(fields: &mut Fields, form: &Form, side: &Side) -> Result<Name> {
    let field = *fields;
    let first = char::from(*form.letters.start());
    let last = char::from(*form.letters.end());
    match *fields.word() {
        [name] if side.contains_key(&name) => {
            Err(field.refuse(form.role, "a name not given before"))
        }
        [name] if form.letters.contains(&name) => Ok(name),
        _ => Err(field.refuse(form.role, format!("a letter from {first} to {last}"))),
    }
}

fn read_side(input: &mut Input, count: u32, form: &Form) -> Result<Side> {
    let mut side = Side::new();
    input.records(form.role, count, |_, fields| {
        let name = take_name(fields, form, &side)?;
        if !fields.ahead()[0].is_ascii_alphabetic() {
            return Err(fields.refuse("ranking", "the other side's names"));
        }
        let ranking = fields.word().to_vec();
        let quota = fields.number(form.quota, 1..=form.largest_quota)? as usize;
        side.insert(name, Survey { ranking, quota, line: fields.line() });
        Ok(())
    })?;
    Ok(side)
}

/// Refuses the first ranking that is not exactly the other side's names.
fn check_rankings(side: &Side, others: &Side) -> Result<()> {
    let names: Vec<_> = others.keys().copied().collect();
    let faulty = side.values().filter(|survey| sorted(survey.ranking.iter().copied()) != names);
    faulty.min_by_key(|survey| survey.line).map_or(Ok(()), |survey| {
        let wanted = format!("each of {} once", names.escape_ascii());
        Err(Failure::refusal(survey.line, "ranking", wanted, &survey.ranking))
    })
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (m, n) = input.record("M N", |fields| {
        Ok((fields.number("M", 1..=MOST_NAMES)?, fields.number("N", 1..=MOST_NAMES)?))
    })?;
    let company =
        Form { role: "company", letters: b'A'..=b'Z', quota: "seats", largest_quota: MOST_NAMES };
    let applicant =
        Form { role: "applicant", letters: b'a'..=b'z', quota: "wishes", largest_quota: m };
    let companies = read_side(input, m, &company)?;
    let applicants = read_side(input, n, &applicant)?;
    input.finish("the last applicant")?;
    check_rankings(&companies, &applicants)?;
    check_rankings(&applicants, &companies)?;
    for (company, hires) in hire(&companies, &applicants) {
        writeln!(output, "{}_{}", char::from(company), hires.escape_ascii());
    }
    Ok(())
}

const HELP: &str = "matching: match applicants to companies, the applicants proposing

Usage:  matching < INPUT
Input:  M N (1 to 26 each), then M lines COMPANY RANKING SEATS, then N lines
        applicant RANKING WISHES. Companies are capital letters and applicants small
        ones. A ranking names the whole other side, best first. An applicant applies
        only to the first WISHES companies
Output: a line for each company, with its hires, all in alphabetical order

Beyond the statement, SEATS may be any number from 1 to 26: they need not add up to N.

Example input:
  2 3
  A abc 2
  B abc 1
  a AB 1
  b AB 1
  c AB 1
Example output:
  A_ab
  B_
";

fn main() -> ExitCode {
    judge::run("matching", HELP, solve)
}
