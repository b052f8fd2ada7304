//! # Marble drop
//!
//! **Task.** A marble is dropped into each column of an N x N grid. `#` sends it down, `>` right
//! and `<` left. Its first `*` sends it down and its second stops it. How many reach the floor?
//!
//! **Idea.** Walking each marble alone takes N³ steps when a path snakes through every cell. Drop
//! them all at once instead, a row at a time, and carry the marbles that share a column as one
//! group. A group keeps two counts: those yet to meet a star, and those that have met one. A row
//! without arrows moves no group aside, so its stars are only counted, for the groups to meet
//! later.
//!
//! **Why it is right.** A marble's future depends only on its cell and on the stars that it has
//! met, and a group records both. Marbles cannot pass each other, so the groups stay in column
//! order, and only neighbours can merge.
//!
//! **Cost.** O(N²) time, the size of the input: groups that slide over the same arrow merge, which
//! can happen only N - 1 times. O(N) memory, as no row is kept.
//!
//! **Plain version.** The reference in `src/lab/problems/builtin/marbles.rs`.

#![forbid(unsafe_code)]

use std::process::ExitCode;

use judge::{span, Failure, Fields, Input, Output, Result};

const LARGEST_GRID: u32 = 10_000;

/// The marbles that are in one column.
#[derive(Clone, Copy)]
struct Group {
    column: usize,
    fresh: u32,
    starred: u32,
}

impl Group {
    /// The marbles that get past this many stars, if any do.
    fn past(self, stars: u8) -> Option<Self> {
        match stars {
            0 => Some(self),
            1 if self.fresh > 0 => Some(Self { fresh: 0, starred: self.fresh, ..self }),
            _ => None,
        }
    }
}

/// The stars in each column, of the rows without arrows that the groups have yet to fall through.
struct Shaft {
    stars: Vec<u8>,
    is_empty: bool,
}

impl Shaft {
    /// This compiles to vector instructions, as a walk over the groups cannot.
    fn add(&mut self, row: &[u8]) {
        for (stars, &cell) in self.stars.iter_mut().zip(row) {
            *stars = stars.saturating_add(u8::from(cell == b'*'));
        }
        self.is_empty = false;
    }

    fn drop_through(&mut self, groups: &mut Vec<Group>) {
        if !self.is_empty {
            groups.retain_mut(|group| {
                group.past(self.stars[group.column]).map(|rest| *group = rest).is_some()
            });
            self.stars.fill(0);
            self.is_empty = true;
        }
    }
}

/// The column of an arrow that points off the edge or at an opposite arrow.
struct DeadEnd(usize);

/// Moves every group through `row`, merging those that meet and dropping those that have stopped.
fn cross(groups: &mut Vec<Group>, row: &[u8]) -> std::result::Result<(), DeadEnd> {
    let mut kept = 0;
    let mut last_column = usize::MAX;
    for index in 0..groups.len() {
        let mut group = groups[index];
        if row[group.column] != b'#' {
            group.column = slide(row, group.column)?;
            match group.past(u8::from(row[group.column] == b'*')) {
                Some(rest) => group = rest,
                None => continue,
            }
        }
        if group.column == last_column {
            groups[kept - 1].fresh += group.fresh;
            groups[kept - 1].starred += group.starred;
        } else {
            groups[kept] = group;
            kept += 1;
            last_column = group.column;
        }
    }
    groups.truncate(kept);
    Ok(())
}

/// The column in which a marble leaves the arrows. Long runs of them are skipped a stride at a
/// time.
fn slide(row: &[u8], mut column: usize) -> std::result::Result<usize, DeadEnd> {
    const STRIDE: usize = 32;
    while row[column] == b'>' {
        if matches!(row.get(column + 1), None | Some(b'<')) {
            return Err(DeadEnd(column));
        }
        column += 1;
        while row[column + 1..].starts_with(&[b'>'; STRIDE]) && row[column] == b'>' {
            column += STRIDE;
        }
    }
    while row[column] == b'<' {
        if matches!(row[..column].last(), None | Some(b'>')) {
            return Err(DeadEnd(column));
        }
        column -= 1;
        while row[..column].ends_with(&[b'<'; STRIDE]) && row[column] == b'<' {
            column -= STRIDE;
        }
    }
    Ok(column)
}

fn leads_down(cell: u8) -> bool {
    (cell == b'#') | (cell == b'*')
}

fn is_cell(byte: u8) -> bool {
    leads_down(byte) | (byte == b'<') | (byte == b'>')
}

/// The row, and whether it has arrows.
fn take_row<'a>(fields: &mut Fields<'a>, size: usize) -> Result<(&'a [u8], bool)> {
    let text = fields.ahead();
    let before_arrows = span::<128>(text, leads_down);
    let width = before_arrows + span::<128>(&text[before_arrows..], is_cell);
    if width == size && fields.take(width) {
        return Ok((&text[..width], before_arrows < width));
    }
    let rest = String::from_utf8_lossy(&fields.rest_of_line()[width..]);
    Err(match rest.chars().next() {
        Some(symbol) => {
            let place = format!("column {}", width + 1);
            Failure::refusal(fields.line(), &place, "one of # > < *", symbol.to_string().as_bytes())
        }
        None => Failure::refusal(
            fields.line(),
            "row",
            format!("{size} cells, not {width}"),
            &text[..width],
        ),
    })
}

fn refuse_dead_end(line: u64, row: &[u8], DeadEnd(column): DeadEnd) -> Failure {
    let place = format!("column {}", column + 1);
    let neighbour = if row[column] == b'>' { column + 1 } else { column.wrapping_sub(1) };
    if neighbour < row.len() {
        Failure::refusal(line, &place, "a way down, not arrows that face each other", b"><")
    } else {
        Failure::refusal(line, &place, "a way down, not an arrow off the edge", &[row[column]])
    }
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.record("N", |fields| fields.number("N", 1..=LARGEST_GRID))?;
    let mut groups: Vec<_> =
        (0..size as usize).map(|column| Group { column, fresh: 1, starred: 0 }).collect();
    let mut shaft = Shaft { stars: vec![0; size as usize], is_empty: true };
    input.records("row", size, |_, fields| {
        let (row, has_arrows) = take_row(fields, size as usize)?;
        if !has_arrows {
            shaft.add(row);
            return Ok(());
        }
        shaft.drop_through(&mut groups);
        cross(&mut groups, row).map_err(|dead_end| refuse_dead_end(fields.line(), row, dead_end))
    })?;
    input.finish("the last row")?;
    shaft.drop_through(&mut groups);
    let fallen: u32 = groups.iter().map(|group| group.fresh + group.starred).sum();
    writeln!(output, "{fallen}");
    Ok(())
}

const HELP: &str = "marbles: count the start columns from which a marble reaches the floor

A marble moves down at #, right at > and left at <. It moves down at its first *
and stops at its second.

Usage:  marbles < INPUT
Input:  N (1 to 10000), then N rows of N cells
Output: how many of the N marbles reach the floor

Beyond the statement, N may be under 5 or over 1000. Arrows may face each other, or
point off the edge, where no marble goes.

Example input:
  6
  ######
  >#*###
  ####*#
  #<#>>#
  >#*#*<
  ######
Example output:
  4
";

fn main() -> ExitCode {
    judge::run("marbles", HELP, solve)
}
