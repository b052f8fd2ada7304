//! What the examples show and the page leaves out: shape, but never order or distinctness.
//!
//! To assume that an input is sorted or distinct is the very mistake that users make.

use std::collections::BTreeSet;

use super::examples::{letter, Examples, Kind};
use super::fields;
use super::rule::{Expression, Limits, Operator, Path, Property, Quantity, Rule, Step};
use crate::data::value::Value;

/// Rows of one width up to this are records, and wider ones are a grid's.
const MOST_COLUMNS: usize = 4;
/// A maze has no more kinds of cells, and an array of words has more letters.
const MOST_CELL_KINDS: usize = 6;
/// Fewer values than this may agree by chance.
const FEWEST_WITNESSES: usize = 3;

struct Completer<'a> {
    limits: &'a mut Limits,
    examples: &'a Examples,
}

pub fn complete(limits: &mut Limits, examples: &Examples) {
    if limits.lines.is_empty() {
        limits.gaps.push("the statement's limits, as only its examples were given".into());
    }
    let mut completer = Completer { limits, examples };
    let paths = examples.paths();
    paths.iter().for_each(|path| completer.tie_length(path));
    paths.iter().for_each(|path| completer.find_record(path));
    paths.iter().for_each(|path| completer.find_outline(path));
    completer.find_graph();
    for path in parts(completer.limits, examples) {
        completer.find_contents(&path);
        completer.leave_room_for_distinct_items(&path);
    }
}

/// Each argument, and all that lies in it: a record's columns, and any other array's items.
pub fn parts(limits: &Limits, examples: &Examples) -> Vec<Path> {
    let mut parts = Vec::new();
    let mut waiting: Vec<_> = examples.arguments().collect();
    waiting.reverse();
    while let Some(path) = waiting.pop() {
        match limits.columns(&path) {
            Some(names) => {
                waiting.extend((0..names.len()).rev().map(|column| path.then(Step::Column(column))))
            }
            None if examples.kind(&path) == Kind::Array => waiting.push(path.item()),
            None => {}
        }
        parts.push(path);
    }
    parts
}

/// The rule that some array of edges connects all nodes, if the examples keep such a rule.
pub fn connected_graph(examples: &Examples) -> Option<Rule> {
    let is_edges =
        |path: &Path| examples.width(&path.item()).is_some_and(|width| (2..=3).contains(&width));
    let edges = examples.arguments().find(is_edges)?;
    let counts = examples.arguments().map(|path| measure(examples, path));
    let mut rules = counts.flat_map(|nodes| {
        [1, 0].map(|first| {
            Rule::Has(edges.clone(), Property::Connected { nodes: nodes.clone(), first })
        })
    });
    rules.find(|rule| examples.keep(rule))
}

/// The rule that a grid of characters has some of them just once, as a maze has its start.
pub fn marks(examples: &Examples, grid: &Path) -> Option<Rule> {
    let rule = |marks: String| Rule::Has(grid.clone(), Property::Marked(marks));
    let characters = examples.characters(&grid.item());
    let marks: String =
        characters.iter().filter(|mark| examples.keep(&rule(mark.to_string()))).collect();
    let is_maze = characters.len() <= MOST_CELL_KINDS
        && (1..characters.len().min(4)).contains(&marks.chars().count())
        && examples.keep(&Rule::Has(grid.clone(), Property::Rectangular));
    is_maze.then(|| rule(marks))
}

fn measure(examples: &Examples, path: Path) -> Quantity {
    if examples.has_length(&path) {
        Quantity::Length(path)
    } else {
        Quantity::Value(path)
    }
}

impl Completer<'_> {
    fn accept(&mut self, rules: Vec<Rule>) -> bool {
        let are_kept = rules.iter().all(|rule| self.examples.keep(rule));
        if are_kept {
            self.limits.rules.extend(rules.into_iter().map(|rule| (rule, None)));
        }
        are_kept
    }

    fn accept_property(&mut self, path: &Path, property: Property) -> bool {
        self.accept(vec![Rule::Has(path.clone(), property)])
    }

    /// Whether the two can be one number: the page bounds at most one of them, or a count alike.
    fn may_be_tied(&self, one: &Quantity, other: &Quantity) -> bool {
        let [own, others] =
            [one, other].map(|quantity| Vec::from_iter(self.limits.highs(quantity)));
        own.is_empty() || others.is_empty() || (own == others && !other.is_length())
    }

    /// A length that is `n` or `n - 1`, or that of an earlier array.
    fn tie_length(&mut self, path: &Path) {
        let examples = self.examples;
        let length = Quantity::Length(path.clone());
        let is_constant = BTreeSet::from_iter(examples.numbers(&length)).len() == 1;
        let is_square =
            path.parent().is_some_and(|rows| examples.width(&rows) == examples.width(path));
        let is_record = !path.steps.is_empty()
            && examples.width(path).is_some_and(|width| width <= 2 || (width == 3 && !is_square));
        let is_lone_text =
            path.steps.is_empty() && examples.kind(path) == Kind::Text && is_constant;
        if !examples.has_length(path)
            || is_record
            || is_lone_text
            || self.limits.columns(path).is_some()
        {
            return;
        }
        let is_taken = |other: &Quantity| {
            path.parent().is_some_and(|rows| {
                self.limits
                    .highs(&Quantity::Length(rows))
                    .any(|high| *high == Expression::Of(other.clone()))
            })
        };
        let mut others: Vec<_> =
            examples.arguments().map(|other| measure(examples, other)).collect();
        others.retain(|other| {
            (!other.is_length() || other.path() < path) && self.may_be_tied(&length, other)
        });
        // The columns of an `n` by `m` grid take the number that its rows have left.
        others.sort_by_key(|other| (other.is_length(), is_taken(other)));
        for offset in [0, -1] {
            for other in others
                .iter()
                .filter(|other| offset == 0 || (!other.is_length() && path.steps.is_empty()))
            {
                if self.accept(Rule::equal(
                    Expression::Of(length.clone()),
                    Expression::Of(other.clone()).plus(offset),
                )) {
                    return;
                }
            }
        }
    }

    fn find_record(&mut self, path: &Path) {
        let Some(width) = self.examples.width(path).filter(|_| self.limits.columns(path).is_none())
        else {
            return;
        };
        let is_column = |quantity: &&Quantity| {
            quantity.path().parent().as_ref() == Some(path)
                && quantity.path().steps.last() != Some(&Step::Item)
        };
        let has_bounded_column = self.limits.rules.iter().any(|(rule, _)| match rule {
            Rule::AtMost(low, _) => low.quantities().iter().any(is_column),
            _ => false,
        });
        let length = Quantity::Length(path.clone());
        let is_free =
            self.limits.highs(&length).all(|high| *high == Expression::Number(width as i128));
        let is_row =
            !path.steps.is_empty() && width <= MOST_COLUMNS && self.examples.arrays(path).len() > 1;
        if has_bounded_column || (is_row && is_free) {
            self.accept_property(path, Property::Record((0..width).map(letter).collect()));
        }
    }

    fn find_outline(&mut self, path: &Path) {
        let examples = self.examples;
        let later_rows: usize =
            examples.arrays(path).iter().map(|rows| rows.len().saturating_sub(1)).sum();
        let has_rows = later_rows
            >= if examples.kind(&path.item()) == Kind::Text { FEWEST_WITNESSES } else { 1 };
        if !examples.is_grid(path) || !has_rows || self.limits.columns(&path.item()).is_some() {
            return;
        }
        if examples.kind(&path.item()) == Kind::Array
            && self.accept_property(path, Property::Triangular)
        {
            return;
        }
        if !self.accept_property(path, Property::Rectangular) {
            return;
        }
        let cells = BTreeSet::from_iter(examples.numbers(&Quantity::Value(path.item().item())));
        let [rows, columns] = [path.clone(), path.item()].map(Quantity::Length);
        let is_square = self.limits.highs(&columns).any(|high| {
            *high == Expression::Of(rows.clone())
                || (!high.quantities().is_empty()
                    && self.limits.highs(&rows).any(|own| own == high))
        });
        if is_square && cells.len() > 1 {
            self.accept_property(path, Property::Symmetric);
        }
        if examples.calls.len() > 1
            && !self.limits.has(path, |has| matches!(has, Property::Marked(_)))
        {
            self.limits.rules.extend(marks(examples, path).map(|rule| (rule, None)));
        }
    }

    /// Edges that are one fewer than the nodes, and connect them, are a tree.
    fn find_graph(&mut self) {
        let Some(Rule::Has(edges, connected)) = connected_graph(self.examples) else { return };
        let Property::Connected { nodes, first } = connected.clone() else { return };
        let count = Expression::Of(Quantity::Length(edges.clone()));
        let nodes = Expression::Of(nodes);
        let is_tree = self
            .limits
            .highs(&Quantity::Length(edges.clone()))
            .any(|high| *high == nodes.clone().plus(-1));
        let is_stated = self.limits.has(&edges, |has| *has == connected);
        let is_connected = is_stated || (is_tree && self.accept_property(&edges, connected));
        if !is_connected {
            return;
        }
        self.accept(vec![Rule::AtMost(nodes.clone().plus(-1), count.clone())]);
        if !is_tree {
            let pairs = nodes.clone().binary(Operator::Times, nodes.clone().plus(-1));
            self.accept(vec![Rule::AtMost(
                count,
                pairs.binary(Operator::Over, Expression::Number(2)),
            )]);
        }
        for end in [0, 1]
            .map(|column| Expression::Of(Quantity::Value(edges.item().then(Step::Column(column)))))
        {
            let last = nodes.clone().plus(first - 1);
            self.accept(vec![
                Rule::AtMost(Expression::Number(first), end.clone()),
                Rule::AtMost(end, last),
            ]);
        }
    }

    fn find_contents(&mut self, path: &Path) {
        match self.examples.kind(path) {
            Kind::Text => self.find_words(path),
            Kind::Integer if matches!(path.steps[..], [Step::Item, Step::Column(0 | 1)]) => {
                self.find_nodes(path)
            }
            _ => {}
        }
    }

    /// The two ends of an edge, if the page gives no bound: they differ, and are at most `n`.
    fn find_nodes(&mut self, path: &Path) {
        let end = Quantity::Value(path.clone());
        let is_count = |path: &Path| self.examples.names[path.argument].eq_ignore_ascii_case("n");
        let count =
            self.examples.arguments().find(is_count).filter(|_| !self.limits.is_bounded(&end));
        let (Some(count), Some(row)) = (count, path.parent()) else { return };
        let ends = [0, 1].map(|column| Quantity::Value(row.then(Step::Column(column))));
        let first = i128::from(ends.iter().all(|end| !self.examples.numbers(end).contains(&0)));
        let last = Expression::Of(Quantity::Value(count)).plus(first - 1);
        let within = |end: &Quantity| {
            let end = Expression::Of(end.clone());
            [Rule::AtMost(Expression::Number(first), end.clone()), Rule::AtMost(end, last.clone())]
        };
        if self.accept(ends.iter().flat_map(within).collect()) {
            self.limits.gaps.push(format!(
                "whether {} starts with two of the n nodes",
                self.examples.name(&Quantity::Value(row))
            ));
            self.accept(vec![Rule::Differ(ends[0].clone(), ends[1].clone())]);
        }
    }

    fn find_words(&mut self, path: &Path) {
        let examples = self.examples;
        if self.limits.has(path, |has| matches!(has, Property::OneOf(_))) {
            return;
        }
        let texts = examples.texts(path);
        let is_word_list = |other: &Path| {
            other.argument < path.argument && examples.kind(&other.item()) == Kind::Text
        };
        let lists: Vec<_> = examples.arguments().filter(is_word_list).collect();
        if texts.len() >= FEWEST_WITNESSES
            && lists.into_iter().any(|list| self.accept_property(path, Property::Among(list)))
        {
            return;
        }
        if self.limits.has(path, |has| matches!(has, Property::Letters(_)))
            && !fields::have_one_pattern(&texts)
        {
            return;
        }
        let name = examples.name(&Quantity::Value(path.clone()));
        let is_maze = path
            .parent()
            .is_some_and(|rows| self.limits.has(&rows, |has| matches!(has, Property::Marked(_))));
        if fields::are_fields(&texts) && !is_maze {
            self.limits
                .gaps
                .push(format!("the fields of {name}, which are made as in the examples"));
            self.accept_property(path, Property::Fields);
        } else if !self.limits.is_bounded(&Quantity::Length(path.clone()))
            && !path.steps.is_empty()
            && are_words(&texts)
        {
            let words = BTreeSet::from_iter(texts).into_iter().map(|word| Value::Text(word.into()));
            self.limits
                .gaps
                .push(format!("the words that {name} may be, which are those of the examples"));
            self.accept_property(path, Property::OneOf(words.collect()));
        }
    }

    /// An array of distinct numbers has no more items than there are numbers.
    fn leave_room_for_distinct_items(&mut self, path: &Path) {
        let column = self.limits.properties(path).find_map(|property| match property {
            Property::Distinct(column) => Some(*column),
            _ => None,
        });
        let Some(column) = column else { return };
        let item = Quantity::Value(
            column.map_or(path.item(), |column| path.item().then(Step::Column(column))),
        );
        let lows = self.limits.rules.iter().filter_map(|(rule, _)| match rule {
            Rule::AtMost(Expression::Number(low), Expression::Of(own)) if own.covers(&item) => {
                Some(*low)
            }
            _ => None,
        });
        let low = lows.max().unwrap_or(1);
        let highs: Vec<_> = self.limits.highs(&item).cloned().collect();
        for high in highs {
            self.accept(vec![Rule::AtMost(
                Expression::Of(Quantity::Length(path.clone())),
                high.plus(1 - low),
            )]);
        }
    }
}

/// Whether the strings look like picks from a few words: some recur.
fn are_words(texts: &[&str]) -> bool {
    let different = BTreeSet::from_iter(texts).len();
    4 * different <= 3 * texts.len()
        && texts.iter().all(|text| text.chars().all(|c| c.is_alphanumeric() || c == '-'))
}
