//! Marble drop: the reference and the generators.

use super::format::{counted, records, require, within};
use super::{Allowance, Builtin};
use crate::data::draws::Draws;
use crate::data::form::Form;
use crate::data::signature::{Signature, Type};
use crate::support::Result;

pub const PROBLEM: Builtin = Builtin {
    task: "\
A grid has N rows of N cells, the top row first. A marble starts in each cell of the top row, one at
a time. It moves down at #, right at > and left at <. It moves down at the first * that it meets,
and stops for good at the second. Count the marbles that fall out of the bottom.

N is 5 to 1,000. No two arrows face each other, and no arrow points off the edge.

Example: [\"######\", \">#*###\", \"####*#\", \"#<#>>#\", \">#*#*<\", \"######\"] gives 4.",
    form: Form::function(Signature {
        parameters: &[("drum", Type::Strings)],
        result: Type::Integer,
    }),
    shapes: &[
        ("random", |draws| scattered(draws, FULL)),
        ("size-63", |draws| slides(draws, 63)),
        ("size-64", |draws| scattered(draws, 64)),
        ("size-65", |draws| slides(draws, 65)),
        ("size-128", |draws| slides(draws, 128)),
        ("size-129", |draws| scattered(draws, 129)),
        ("size-200", |_| snake(200, |row, column| row == 199 || (row, column % 2) == (0, 1))),
        ("size-255", |draws| scattered(draws, 255)),
        ("size-256", |_| snake(256, |_, _| false)),
        ("size-257", stars::<257>),
        ("size-513", |draws| slides(draws, 513)),
        ("slides", |draws| slides(draws, FULL)),
        ("snake", |_| snake(FULL, |_, _| false)),
        ("snake-starred", |_| snake(FULL, |row, _| row == 0)),
        ("snake-stopped", |_| snake(FULL, |row, _| row >= FULL - 2)),
        ("stars", stars::<FULL>),
    ],
    allowance: Allowance { python: 3.0, others: 0.6 },
    ..Builtin::new("marbles", reference, random)
};

const FULL: usize = 1000;

fn reference(input: &str) -> Result<String> {
    let rows = records(input);
    within("the number of rows", rows.len(), 5..=FULL)?;
    for row in &rows {
        require(row.chars().all(|cell| "#><*".contains(cell)), "a cell must be #, >, < or *")?;
        require(row.len() == rows.len(), "each row must have as many cells as there are rows")?;
        require(!row.starts_with('<') && !row.ends_with('>'), "no arrow may point off the edge")?;
        require(!row.contains("><"), "no two arrows may face each other")?;
    }
    let mut fates = vec![vec![[None; 2]; rows.len()]; rows.len()];
    let fallen = (0..rows.len()).filter(|&column| falls(&rows, column, &mut fates));
    Ok(format!("{}\n", fallen.count()))
}

/// Walks one marble, until it ends or comes where an earlier one was with as many stars.
fn falls(rows: &[&str], mut column: usize, fates: &mut [Vec<[Option<bool>; 2]>]) -> bool {
    let mut row = 0;
    let mut stars = 0;
    let mut path = Vec::new();
    let fate = loop {
        if stars == 2 || row == rows.len() {
            break stars < 2;
        }
        if let Some(fate) = fates[row][column][stars] {
            break fate;
        }
        path.push((row, column, stars));
        match rows[row].as_bytes()[column] {
            b'>' => column += 1,
            b'<' => column -= 1,
            b'#' => row += 1,
            _ => {
                row += 1;
                stars += 1;
            }
        }
    };
    for (row, column, stars) in path {
        fates[row][column][stars] = Some(fate);
    }
    fate
}

/// Cuts the rows to a square, and opens the dead ends that the statement rules out.
fn grid(rows: &[String]) -> String {
    let legal = |row: &String| {
        let walled = format!("|{}|", &row[..rows.len()]);
        walled.replace("><", ">#").replace("|<", "#").replace(">|", "#").replace('|', "")
    };
    counted(&rows.iter().map(legal).collect::<Vec<_>>())
}

fn square(size: usize, mut cell: impl FnMut(usize, usize) -> char) -> String {
    let row = |row| (0..size).map(|column| cell(row, column)).collect();
    grid(&(0..size).map(row).collect::<Vec<_>>())
}

fn random(draws: &mut Draws) -> String {
    let side = f64::from(draws.most(144, 1_000_000)).sqrt() as u32;
    let largest = draws.edge_biased(if side == FULL as u32 { side } else { 5 }..=side);
    let cells = draws.pick(&["###><", "########><", "#>>><<<", "#", "#>>>>>>>>>", "#<<<<<<<<<"]);
    // Most marbles must not stop in the first few rows, or the others would test nothing.
    let rarity = draws.pick(&[largest, 6, 3, 2 * largest]);
    let mut rows: Vec<String> = draws.list(5..=largest, |draws| {
        let cell = |_| match (draws.pick(cells.as_bytes()), draws.one_in(rarity)) {
            (_, true) => '*',
            (cell, _) => char::from(cell),
        };
        (0..largest).map(cell).collect()
    });
    // Cut plain columns first, so that the shrinker can drop a row and keep what matters.
    for column in (0..largest as usize).rev() {
        if rows[0].len() > rows.len() && rows.iter().all(|row| row[column..].starts_with('#')) {
            rows.iter_mut().for_each(|row| row.replace_range(column..=column, ""));
        }
    }
    grid(&rows)
}

/// About one star on each path, so that some marbles stop and some do not.
fn scattered(draws: &mut Draws, size: usize) -> String {
    square(size, |_, _| match draws.one_in(size as u32 * 4 / 5) {
        true => '*',
        false => char::from(draws.pick(b"#####><")),
    })
}

/// Ten rows, the first and the last among them, have runs of up to `size / 10` arrows, each ending
/// on a `#` or a `*`.
fn slides(draws: &mut Draws, size: usize) -> String {
    let row = |row| {
        let has_runs = row % (size / 9 + 1) == 0 || row == size - 1;
        let mut cells = if has_runs { String::new() } else { "#".repeat(size) };
        while cells.len() < size {
            let stop = if draws.one_in(6) { "*" } else { "#" };
            let [right, left] = [(); 2].map(|()| {
                let longest = draws.pick(&[1, size / 10]);
                draws.below(longest + 1)
            });
            cells += &(">".repeat(right) + stop + &"<".repeat(left));
        }
        cells
    };
    grid(&(0..size).map(row).collect::<Vec<_>>())
}

/// Every marble passes nearly every cell. A row that has stars has no arrows. With stars first or
/// last, it is not enough to remember only the paths that fall, or only the marbles without a star.
fn snake(size: usize, is_star: fn(usize, usize) -> bool) -> String {
    square(size, |row, column| match (is_star(row, column), is_star(row, 1)) {
        (true, _) => '*',
        (_, true) => '#',
        _ => ['>', '<'][row % 2],
    })
}

/// No paths merge. Half of the columns hold one star, and the others each even number of them.
fn stars<const SIZE: usize>(draws: &mut Draws) -> String {
    let mut counts: Vec<_> = (0..SIZE).map(|n| if n % 2 == 0 { n } else { 1 }).collect();
    draws.shuffle(&mut counts);
    square(SIZE, |row, column| if SIZE - row <= counts[column] { '*' } else { '#' })
}
