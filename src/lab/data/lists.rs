//! The lists of a generated input: which draws make up each item, and which draw gives the length.
//!
//! A user's generator does not tell its lists, so they are found from the order of its call sites.
//! After a length of n, a call site that is drawn about n times starts the items of a list. A wrong
//! guess costs the shrinker only a few attempts.

use std::collections::{HashMap, HashSet};

use super::draws::Draw;

/// How many loops after a length are tried as its lists.
const MOST_LOOPS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// The index of the draw that gives its length.
    pub length: usize,
    /// For each item, the indices of its draws.
    pub items: Vec<Vec<usize>>,
}

impl List {
    /// The list whose length is drawn just before its first item. `bounds` are the indices at which
    /// its items start and the last one ends.
    pub fn between(bounds: &[usize]) -> Self {
        Self {
            length: bounds[0] - 1,
            items: bounds.windows(2).map(|item| (item[0]..item[1]).collect()).collect(),
        }
    }

    /// The draws without `count` items from the `first` on, if the list has them and may be that
    /// short.
    pub fn without(&self, draws: &[Draw], first: usize, count: usize) -> Option<Vec<Draw>> {
        let mut kept: Vec<_> = draws.iter().copied().map(Some).collect();
        self.items
            .get(first..first + count)?
            .iter()
            .flatten()
            .for_each(|&index| kept[index] = None);
        let rank = draws[self.length].rank.checked_sub(count as u64)?;
        kept[self.length] = Some(Draw { rank, ..draws[self.length] });
        Some(kept.into_iter().flatten().collect())
    }
}

/// `lengths` holds the length that each draw gives, or 0.
pub fn find(draws: &[Draw], lengths: &[usize]) -> Vec<List> {
    let mut lists = Vec::new();
    for (index, &length) in lengths.iter().enumerate().filter(|(_, &length)| length > 1) {
        let is_again = |draw: &Draw| draw.call_site == draws[index].call_site;
        let end =
            draws[index + 1..].iter().position(is_again).map_or(draws.len(), |at| index + 1 + at);
        let loops = loops(draws, index + 1..end, length);
        let mut groupings: Vec<_> =
            loops.iter().flat_map(|turns| groupings(turns, length)).collect();
        if loops.len() > 1 {
            // Two arrays of one length lose an item each.
            let first = |turns: &Vec<_>| self::groupings(turns, length).swap_remove(0);
            groupings.splice(..0, loops.iter().map(first).reduce(joined));
        }
        lists.extend(groupings.into_iter().map(|items| List { length: index, items }));
    }
    lists
}

/// The loops within `scope` that have about `length` turns or more, each as the draws of its turns.
fn loops(draws: &[Draw], scope: std::ops::Range<usize>, length: usize) -> Vec<Vec<Vec<usize>>> {
    let mut indices: HashMap<u32, Vec<usize>> = HashMap::new();
    scope.clone().for_each(|index| indices.entry(draws[index].call_site).or_default().push(index));
    let mut loops = Vec::new();
    let mut next = scope.start;
    while next < scope.end && loops.len() < MOST_LOOPS {
        let starts = &indices[&draws[next].call_site];
        // A tree of n nodes has n - 1 edges.
        if starts[0] < next || starts.len() < 2.max(length - 1) {
            next += 1;
            continue;
        }
        let last = starts[starts.len() - 1];
        let body: HashSet<_> = draws[next..last].iter().map(|draw| draw.call_site).collect();
        next = (last..scope.end)
            .find(|&index| !body.contains(&draws[index].call_site))
            .unwrap_or(scope.end);
        let ends = starts[1..].iter().copied().chain([next]);
        loops.push(starts.iter().zip(ends).map(|(&start, end)| (start..end).collect()).collect());
    }
    loops
}

/// The ways in which a loop's turns may make `length` items: one each, or as a grid's rows or
/// columns.
fn groupings(turns: &[Vec<usize>], length: usize) -> Vec<Vec<Vec<usize>>> {
    let width = turns.len() / length;
    if width < 2 || turns.len() % length != 0 {
        return vec![turns.to_vec()];
    }
    let rows: Vec<_> = turns.chunks(width).map(<[_]>::concat).collect();
    let column = |first| turns.iter().skip(first).step_by(length).flatten().copied().collect();
    let columns: Vec<Vec<_>> = (0..length).map(column).collect();
    let both = (width == length).then(|| joined(rows.clone(), columns.clone()));
    both.into_iter().chain([rows, columns]).collect()
}

fn joined(mut items: Vec<Vec<usize>>, others: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    items.iter_mut().zip(others).for_each(|(item, other)| item.extend(other));
    items
}

#[cfg(test)]
mod tests {
    use super::{find, Draw};

    /// The call sites that are left of `sites`, a letter each, without one item of each list. A
    /// digit after a letter is the length that it gives.
    fn without(sites: &str, item: usize) -> Vec<String> {
        let letters = sites.char_indices().filter(|(_, site)| site.is_alphabetic());
        let length =
            |at: usize| sites[at + 1..].chars().next().and_then(|c| c.to_digit(10)).unwrap_or(0);
        let draw = |(at, site): (usize, char)| {
            (
                Draw { call_site: site.to_ascii_lowercase().into(), rank: 100 + at as u64 },
                length(at) as usize,
            )
        };
        let (draws, lengths): (Vec<_>, Vec<_>) = letters.map(draw).unzip();
        let of_the_first = find(&draws, &lengths).into_iter().filter(|list| list.length == 0);
        let letter = |draw: &Draw| sites.as_bytes()[draw.rank as usize - 100] as char;
        of_the_first
            .map(|list| list.without(&draws, item, 1).unwrap()[1..].iter().map(letter).collect())
            .collect()
    }

    #[test]
    fn a_test_case_goes_with_all_that_it_holds() {
        assert_eq!(without("t3 n2aa N3AAA n1a k", 1), ["naanak"]);
        assert_eq!(without("t3 n2aa n1a N3AAA k", 2), ["naanak"]);
    }

    #[test]
    fn arrays_of_one_length_lose_an_item_together_or_alone() {
        assert_eq!(without("n3 k aAa bBb", 1), ["kaabb", "kaabBb", "kaAabb"]);
    }

    #[test]
    fn a_square_loses_a_row_and_a_column() {
        assert_eq!(without("n3 aAa AAA aAa", 1)[0], "aaaa");
    }
}
