//! A system of difference constraints, kept closed: a table of all shortest paths.

pub struct Differences {
    /// `most[a][b]` is the most that `a - b` can be.
    most: Vec<Vec<Option<i128>>>,
}

impl Differences {
    pub fn new(variables: usize) -> Self {
        let row = |from| (0..variables).map(|to| (from == to).then_some(0)).collect();
        Self { most: (0..variables).map(row).collect() }
    }

    /// The most that `left - right` can be, if anything limits that.
    pub fn most(&self, left: usize, right: usize) -> Option<i128> {
        self.most[left][right]
    }

    /// Adds `low - high ≤ most`, and all that follows from it. A contradiction is left out, and
    /// gives false.
    pub fn add(&mut self, low: usize, high: usize, most: i128) -> bool {
        if self.most[high][low].is_some_and(|back| back + most < 0) {
            return false;
        }
        for from in 0..self.most.len() {
            for to in 0..self.most.len() {
                let around = self.most[from][low].zip(self.most[high][to]);
                let new = around.map(|(before, after)| before + most + after);
                self.most[from][to] = self.most[from][to].into_iter().chain(new).min();
            }
        }
        true
    }

    /// The others that bound the variable from above, each with what it may be beyond that one.
    pub fn highs(&self, variable: usize, others: &[usize]) -> Vec<(usize, i128)> {
        tightest(others, |via, other| Some(self.most[variable][via]? + self.most[via][other]?))
    }

    /// The others that bound it from below, each with what it may fall short of that one.
    pub fn lows(&self, variable: usize, others: &[usize]) -> Vec<(usize, i128)> {
        tightest(others, |via, other| Some(self.most[other][via]? + self.most[via][variable]?))
    }
}

/// Each bound that no other one implies. `distance(via, other)` is what follows for `other` from
/// `via`.
fn tightest(
    others: &[usize],
    distance: impl Fn(usize, usize) -> Option<i128>,
) -> Vec<(usize, i128)> {
    let mut kept: Vec<_> =
        others.iter().filter_map(|&other| Some((other, distance(other, other)?))).collect();
    for index in (0..kept.len()).rev() {
        let (other, direct) = kept[index];
        if kept.iter().any(|&(via, _)| via != other && distance(via, other) == Some(direct)) {
            kept.remove(index);
        }
    }
    kept
}
