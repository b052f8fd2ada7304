//! The search for the layouts that fit all of a page's examples, the cheapest first.
//!
//! A piece costs more the less it explains. One whose count is an earlier number is cheap, as that seldom
//! fits by accident.

use std::collections::BTreeMap;

use super::{lines, number, Block, Count, Layout, Line, Piece, Row, Tests};

const MOST_PIECES: usize = 9;
const MOST_FIELDS: usize = 8;
/// Of the values that may be counts: the latest ones.
const MOST_COUNTS: usize = 8;
/// For each way of framing tests: how many unfinished layouts are extended, and how many whole ones are kept.
const MOST_STEPS: usize = 1500;
const MOST_KEPT: usize = 40;
/// A layout that costs so much more than the cheapest is not kept.
const MARGIN: u32 = 45;

/// Where one example stands, after the pieces so far of its first test.
#[derive(Clone)]
struct Position<'a> {
    values: Vec<Block<'a>>,
    rest: &'a [Line<'a>],
}

/// The layouts that fit, each with its cost.
pub fn candidates(inputs: &[String]) -> Vec<(Layout, u32)> {
    let inputs: Vec<_> = inputs.iter().map(|input| lines(input)).collect();
    let last = inputs.first().and_then(|lines| lines.last()).map_or("", |line| line.text);
    // A line that ends the tests is mostly `0 0`, `-1` or a word.
    let is_unusual = last.contains(|c| ('2'..='9').contains(&c));
    let framings = [
        (Tests::One, 0),
        (Tests::Counted, 16),
        (Tests::Until(last.into()), if is_unusual { 50 } else { 24 }),
        (Tests::UntilTheEnd, 60),
    ];
    let mut found: Vec<_> =
        framings.into_iter().flat_map(|(tests, cost)| search(&inputs, tests, cost)).collect();
    found.sort_by_key(|(_, cost)| *cost);
    found
}

fn search(inputs: &[Vec<Line>], tests: Tests, cost: u32) -> Vec<(Layout, u32)> {
    let empty = Layout { tests, pieces: Vec::new() };
    let start = inputs
        .iter()
        .map(|lines| empty.frame(lines).map(|(rest, values)| Position { values, rest }));
    let Some(start) = start.collect::<Option<Vec<_>>>() else { return Vec::new() };
    let mut waiting = BTreeMap::from([((cost, 0), (empty, start))]);
    let mut found: Vec<(Layout, u32)> = Vec::new();
    let mut serial = 0;
    for step in 0..MOST_STEPS {
        let Some(((cost, _), (layout, positions))) = waiting.pop_first() else { break };
        if found.len() == MOST_KEPT || found.first().is_some_and(|(_, least)| cost > least + MARGIN)
        {
            break;
        } else if inputs.iter().all(|lines| layout.cut(lines).is_some()) {
            found.push((layout.clone(), cost));
        }
        for piece in next_pieces(&layout, &positions) {
            // One that would never get its turn is not made.
            let is_full = waiting.len() >= MOST_STEPS - step;
            let dearest = waiting.last_key_value().filter(|_| is_full).map(|((cost, _), _)| *cost);
            if dearest.is_some_and(|dearest| cost + price_of_lines(piece) >= dearest) {
                continue;
            }
            let Some(after) = advanced(piece, &positions) else { continue };
            let longer =
                Layout { pieces: [&layout.pieces[..], &[piece]].concat(), ..layout.clone() };
            serial += 1;
            waiting.insert((cost + price(piece, &after), serial), (longer, after));
            if is_full {
                waiting.pop_last();
            }
        }
    }
    found
}

/// The positions after the piece, if it fits every example and takes a line of some.
fn advanced<'a>(piece: Piece, positions: &[Position<'a>]) -> Option<Vec<Position<'a>>> {
    let advance = |Position { mut values, rest }| {
        Some(Position { rest: piece.cut(rest, &mut values)?, values })
    };
    let after: Vec<_> = positions.iter().cloned().map(advance).collect::<Option<_>>()?;
    after
        .iter()
        .zip(positions)
        .any(|(after, before)| after.rest.len() < before.rest.len())
        .then_some(after)
}

fn next_pieces(layout: &Layout, positions: &[Position]) -> Vec<Piece> {
    let longest = positions.iter().map(|position| position.rest).max_by_key(|rest| rest.len());
    let Some(rest @ [line, ..]) = longest.filter(|_| layout.pieces.len() < MOST_PIECES) else {
        return Vec::new();
    };
    let counts = counts(layout);
    let width = line.words.len();
    let plain = counts.iter().copied().filter(|count| !matches!(count, Count::Product(..)));
    let mut rows = vec![if width <= MOST_FIELDS {
        Row::Fields(width)
    } else {
        Row::Items(Count::Fixed(width))
    }];
    rows.extend((5..=MOST_FIELDS).contains(&width).then_some(Row::Items(Count::Fixed(width))));
    rows.extend(plain.flat_map(|count| [Row::Items(count), Row::Letters(count)]));
    rows.extend([Row::Counted, Row::Text]);
    rows.retain(|&row| {
        let line = Piece { lines: None, row };
        positions.iter().any(|own| line.cut(own.rest, &mut own.values.clone()).is_some())
    });
    let alike = rest.iter().take_while(|other| other.words.len() == width).count();
    let is_within = |count: &Count| {
        let fits =
            |own: &Position| count.evaluate(&own.values).is_some_and(|n| n <= own.rest.len());
        positions.iter().all(fits)
    };
    let mut heights: Vec<_> =
        counts.into_iter().filter(is_within).map(Some).chain([None]).collect();
    // The last line of a run may be a value of its own.
    heights.extend(
        [alike, alike - 1]
            .into_iter()
            .filter(|&height| height > 2)
            .map(|height| Some(Count::Fixed(height))),
    );
    heights
        .into_iter()
        .flat_map(|lines| rows.iter().map(move |&row| Piece { lines, row }))
        .collect()
}

/// The counts that the earlier values may give.
fn counts(layout: &Layout) -> Vec<Count> {
    let is_line = |piece: Piece| matches!(piece, Piece { lines: None, row: Row::Fields(_) });
    let indices: Vec<_> = layout
        .pieces()
        .filter(|(piece, _)| is_line(*piece))
        .flat_map(|(_, indices)| indices)
        .collect();
    let indices = &indices[indices.len().saturating_sub(MOST_COUNTS)..];
    let plain = [0, -1, 1]
        .into_iter()
        .flat_map(|offset| indices.iter().map(move |&index| Count::Of { index, offset }));
    let pairs = indices.iter().flat_map(|&left| indices.iter().map(move |&right| (left, right)));
    plain
        .chain(
            pairs
                .filter(|(left, right)| left <= right)
                .map(|(left, right)| Count::Product(left, right)),
        )
        .collect()
}

fn of_count(count: Count) -> u32 {
    match count {
        Count::Of { offset: 0, .. } => 0,
        Count::Of { offset: -1, .. } => 7,
        Count::Of { .. } => 16,
        Count::Product(..) => 18,
        Count::Fixed(_) => 22,
    }
}

/// What a piece costs whatever its rows are.
fn price_of_lines(piece: Piece) -> u32 {
    10 + piece.lines.map_or(0, |count| 2 + of_count(count))
}

/// `after` holds the piece's values last.
fn price(piece: Piece, after: &[Position]) -> u32 {
    let rows =
        || after.iter().flat_map(|position| position.values.last()).flat_map(|block| block.iter());
    let has_words = |row: &&[&str]| {
        row.iter().flat_map(|word| word.split(' ')).any(|word| number(word).is_none())
    };
    let of_row = match piece.row {
        Row::Fields(count) => count as u32 + u32::from(piece.lines.is_none()),
        Row::Items(count) => 3 + of_count(count) / if piece.lines.is_some() { 1 } else { 2 },
        // A number may have as many digits as a count by chance.
        Row::Letters(count)
            if rows().all(|row| row[0].len() < 3)
                || (piece.lines.is_none() && !rows().any(has_words)) =>
        {
            5 + of_count(count)
        }
        Row::Letters(count) => of_count(count),
        Row::Counted => 12,
        Row::Text if rows().any(has_words) => 9,
        Row::Text => 36,
    };
    price_of_lines(piece) + of_row
}
