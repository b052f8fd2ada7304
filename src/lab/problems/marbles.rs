//! Marble drop: the reference and the generators.

use super::{counted, records, Problem, Seconds};
use crate::search::draws::Draws;

pub const PROBLEM: Problem = Problem {
    name: "marbles",
    reference,
    small,
    stress: small,
    shapes: &[("random", random), ("slides", slides), ("snake", snake), ("stars", stars)],
    slow_after: Seconds { python: 3.0, others: 0.6 },
    ..Problem::USUAL
};

const FULL: usize = 1000;

fn reference(input: &str) -> String {
    let rows = records(input);
    assert!((5..=FULL).contains(&rows.len()));
    for row in &rows {
        assert!(row.len() == rows.len() && row.chars().all(|cell| "#><*".contains(cell)));
        assert!(!row.starts_with('<') && !row.ends_with('>') && !row.contains("><"));
    }
    format!("{}\n", (0..rows.len()).filter(|&column| falls(&rows, column)).count())
}

fn falls(rows: &[&str], mut column: usize) -> bool {
    let (mut row, mut has_met_a_star) = (0, false);
    while row < rows.len() {
        match rows[row].as_bytes()[column] {
            b'>' => column += 1,
            b'<' => column -= 1,
            b'#' => row += 1,
            _ if has_met_a_star => return false,
            _ => (row, has_met_a_star) = (row + 1, true),
        }
    }
    true
}

/// Cuts the rows to a square, and opens the dead ends that the statement rules out.
fn grid(rows: &[String]) -> String {
    let legal = |row: &String| {
        let walled = format!("|{}|", &row[..rows.len()]);
        walled.replace("><", ">#").replace("|<", "#").replace(">|", "#").replace('|', "")
    };
    counted(&rows.iter().map(legal).collect::<Vec<_>>())
}

fn full(mut row: impl FnMut(usize) -> String) -> String {
    grid(&(0..FULL).map(&mut row).collect::<Vec<_>>())
}

fn small(draws: &mut Draws) -> String {
    let largest = draws.pick(&[5, 5, 6, 8, 12]);
    let cells = draws.pick(&["###*><", "########*><", "#*>>><<<", "###**"]).as_bytes();
    let row = |draws: &mut Draws| (0..largest).map(|_| char::from(draws.pick(cells))).collect();
    let mut rows: Vec<String> = draws.list(5..=largest, row);
    // Cut plain columns first, so that the shrinker can drop a row and keep what matters.
    for column in (0..largest as usize).rev() {
        if rows[0].len() > rows.len() && rows.iter().all(|row| row[column..].starts_with('#')) {
            rows.iter_mut().for_each(|row| row.replace_range(column..=column, ""));
        }
    }
    grid(&rows)
}

/// About one star on each path, so that some marbles stop and some do not.
fn random(draws: &mut Draws) -> String {
    let mut cell = |_| if draws.one_in(800) { '*' } else { char::from(draws.pick(b"#####><")) };
    full(|_| (0..FULL).map(&mut cell).collect())
}

/// Runs of arrows of every length up to 100, each ending on a `#` or a `*`, in one row of 100.
fn slides(draws: &mut Draws) -> String {
    full(|row| {
        let mut cells = if row % 100 == 0 { String::new() } else { "#".repeat(FULL) };
        while cells.len() < FULL {
            let stop = if draws.one_in(6) { "*" } else { "#" };
            let [right, left] = [(); 2].map(|()| {
                let longest = draws.pick(&[1, 100]);
                draws.below(longest + 1)
            });
            cells += &(">".repeat(right) + stop + &"<".repeat(left));
        }
        cells
    })
}

/// Every marble passes nearly every cell.
fn snake(_: &mut Draws) -> String {
    full(|row| [">", "<"][row % 2].repeat(FULL))
}

/// No paths merge. Half of the columns hold one star, and the others up to a thousand.
fn stars(draws: &mut Draws) -> String {
    let mut counts: Vec<_> = (0..FULL).map(|n| if n % 2 == 0 { n } else { 1 }).collect();
    draws.shuffle(&mut counts);
    full(|row| counts.iter().map(|count| if FULL - row <= *count { '*' } else { '#' }).collect())
}
