//! The search for the layouts that fit all of a page's examples, the cheapest first.
//!
//! A piece costs more the less it explains. One whose count is an earlier number is cheap, as that
//! seldom fits by accident.

use std::collections::BTreeMap;

use super::pieces::{lines, number, Block, Count, InputLine, Layout, Piece, Row, Tests};

const MOST_PIECES: usize = 9;
const MOST_FIELDS: usize = 8;
/// A shorter line that nothing counts holds fields, and no list.
const FEWEST_FIXED_ITEMS: usize = 5;
/// Of the values that may be counts: the latest ones.
const MOST_COUNTS: usize = 8;
/// For each way of framing tests: how many unfinished layouts are extended, and how many whole ones
/// are kept.
const MOST_STEPS: usize = 1500;
const MOST_KEPT: usize = 40;
/// A layout that costs so much more than the cheapest is not kept.
const MARGIN: u32 = 45;

/// Where one example stands, after the pieces so far of its first test.
#[derive(Clone)]
struct Position<'a> {
    values: Vec<Block<'a>>,
    rest: &'a [InputLine<'a>],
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
    ];
    let mut found: Vec<_> =
        framings.into_iter().flat_map(|(tests, cost)| search(&inputs, tests, cost)).collect();
    found.sort_by_key(|(_, cost)| *cost);
    found
}

/// A layout that is yet to be extended, and where each example stands after it.
struct Prefix<'a> {
    layout: Layout,
    positions: Vec<Position<'a>>,
}

/// The prefixes by their costs, and then by their age.
#[derive(Default)]
struct Queue<'a> {
    prefixes: BTreeMap<(u32, usize), Prefix<'a>>,
    added: usize,
}

impl<'a> Queue<'a> {
    fn add(&mut self, cost: u32, prefix: Prefix<'a>) {
        self.added += 1;
        self.prefixes.insert((cost, self.added), prefix);
    }

    /// Adds each piece that may follow. Only `room` more prefixes will get a turn, so no more are
    /// kept.
    fn extend(&mut self, cost: u32, Prefix { layout, positions }: Prefix<'a>, room: usize) {
        for piece in next_pieces(&layout, &positions) {
            let dearest = self.prefixes.keys().next_back().filter(|_| self.prefixes.len() >= room);
            if dearest.is_some_and(|&(dearest, _)| cost + price_of_lines(piece) >= dearest) {
                continue;
            }
            let Some(positions) = advanced(piece, &positions) else { continue };
            let mut layout = layout.clone();
            layout.pieces.push(piece);
            let is_full = dearest.is_some();
            self.add(cost + price(piece, &positions), Prefix { layout, positions });
            if is_full {
                self.prefixes.pop_last();
            }
        }
    }
}

/// Extends the cheapest prefix again and again.
fn search(inputs: &[Vec<InputLine>], tests: Tests, cost: u32) -> Vec<(Layout, u32)> {
    let layout = Layout { tests, pieces: Vec::new() };
    let start = inputs
        .iter()
        .map(|lines| layout.frame(lines).map(|(rest, values)| Position { values, rest }));
    let Some(positions) = start.collect() else { return Vec::new() };
    let mut queue = Queue::default();
    queue.add(cost, Prefix { layout, positions });
    let mut found: Vec<(Layout, u32)> = Vec::new();
    for step in 0..MOST_STEPS {
        let Some(((cost, _), prefix)) = queue.prefixes.pop_first() else { break };
        let is_too_dear = found.first().is_some_and(|(_, least)| cost > least + MARGIN);
        if is_too_dear || found.len() == MOST_KEPT {
            break;
        }
        if inputs.iter().all(|lines| prefix.layout.cut(lines).is_some()) {
            found.push((prefix.layout.clone(), cost));
        }
        queue.extend(cost, prefix, MOST_STEPS - step);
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

/// Those that may fit the example which has the most lines left.
fn next_pieces(layout: &Layout, positions: &[Position]) -> Vec<Piece> {
    let longest = positions.iter().map(|position| position.rest).max_by_key(|rest| rest.len());
    let Some(rest @ [line, ..]) = longest.filter(|_| layout.pieces.len() < MOST_PIECES) else {
        return Vec::new();
    };
    let counts = counts(layout);
    let rows = next_rows(line.words.len(), &counts, positions);
    let pieces = |lines| rows.iter().map(move |&row| Piece { lines, row });
    next_heights(rest, &counts, positions).into_iter().flat_map(pieces).collect()
}

/// The rows that some example's next line fits. `width` is the number of words on one such line.
fn next_rows(width: usize, counts: &[Count], positions: &[Position]) -> Vec<Row> {
    let mut rows = Vec::new();
    rows.extend((width <= MOST_FIELDS).then_some(Row::Fields(width)));
    rows.extend((width >= FEWEST_FIXED_ITEMS).then_some(Row::Items(Count::Fixed(width))));
    for &count in counts {
        rows.extend([Row::Items(count), Row::Letters(count)]);
    }
    rows.push(Row::Text);
    rows.retain(|&row| {
        let line = Piece { lines: None, row };
        positions
            .iter()
            .any(|position| line.cut(position.rest, &mut position.values.clone()).is_some())
    });
    rows
}

/// The counts of lines that every example has left, a single line, and the run of like lines in
/// `rest`.
fn next_heights(
    rest: &[InputLine],
    counts: &[Count],
    positions: &[Position],
) -> Vec<Option<Count>> {
    let is_left = |count: &Count| {
        positions.iter().all(|Position { values, rest }| {
            count.evaluate(values).is_some_and(|lines| lines <= rest.len())
        })
    };
    let alike = rest.iter().take_while(|line| line.words.len() == rest[0].words.len()).count();
    // The last line of a run may be a value of its own.
    let runs = [alike, alike - 1].into_iter().filter(|&height| height > 2).map(Count::Fixed);
    counts.iter().copied().filter(is_left).map(Some).chain([None]).chain(runs.map(Some)).collect()
}

/// The counts that the earlier values may give.
fn counts(layout: &Layout) -> Vec<Count> {
    let is_line = |piece: Piece| matches!(piece, Piece { lines: None, row: Row::Fields(_) });
    let lines = layout.pieces().filter(|(piece, _)| is_line(*piece));
    let indices: Vec<_> = lines.flat_map(|(_, indices)| indices).collect();
    let latest = &indices[indices.len().saturating_sub(MOST_COUNTS)..];
    let with = |offset| latest.iter().map(move |&index| Count::Of { index, offset });
    with(0).chain(with(-1)).collect()
}

fn of_count(count: Count) -> u32 {
    match count {
        Count::Of { offset: 0, .. } => 0,
        Count::Of { .. } => 7,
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
    let has_words = rows()
        .flat_map(|row| row.iter())
        .any(|text| text.split(' ').any(|word| number(word).is_none()));
    // A number may have as many digits as a count by chance.
    let may_be_number =
        || rows().all(|row| row[0].len() < 3) || (piece.lines.is_none() && !has_words);
    let of_row = match piece.row {
        Row::Fields(count) => count as u32 + u32::from(piece.lines.is_none()),
        Row::Items(count) => 3 + of_count(count) / if piece.lines.is_some() { 1 } else { 2 },
        Row::Letters(count) if may_be_number() => 5 + of_count(count),
        Row::Letters(count) => of_count(count),
        Row::Text if has_words => 9,
        Row::Text => 36,
    };
    price_of_lines(piece) + of_row
}

#[cfg(test)]
mod tests {
    use super::candidates;
    use crate::data::value;

    /// The calls of the cheapest layout, with `/` between lines and between calls.
    fn cheapest(inputs: &[&str]) -> String {
        let inputs: Vec<_> = inputs.iter().map(|input| input.replace('/', "\n")).collect();
        let calls = candidates(&inputs)[0].0.calls(&inputs).unwrap();
        Vec::from_iter(calls.iter().map(|call| value::lines(call).trim().replace('\n', " ")))
            .join("/")
    }

    #[test]
    fn counts_are_earlier_numbers() {
        assert_eq!(cheapest(&["3/7 8 9", "2/1 1"]), "3 [7,8,9]/2 [1,1]");
        assert_eq!(cheapest(&["4 9/1 2/2 3/3 4/7"]), "4 9 [[1,2],[2,3],[3,4]] 7");
        assert_eq!(cheapest(&["2 3/101/110"]), r#"2 3 ["101","110"]"#);
        assert_eq!(cheapest(&["3/push 1/pop/push 2"]), r#"3 ["push 1","pop","push 2"]"#);
    }

    #[test]
    fn each_test_is_a_call() {
        assert_eq!(cheapest(&["2/3/7 8 9/4/1 2 3 5"]), "2 3 [7,8,9]/2 4 [1,2,3,5]");
        assert_eq!(cheapest(&["2/7 8/3/4 5 6/0", "1/5/0"]), "2 [7,8]/3 [4,5,6]/1 [5]");
    }
}
