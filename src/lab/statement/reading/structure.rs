//! What the examples show where the page says nothing: which length is which number, which rows are
//! records, a grid or a tree, and what strings are made of. Every input keeps it.

use std::collections::BTreeSet;

use crate::data::value::Value;
use crate::statement::constraints::Constraints;
use crate::statement::examples::{letter, Examples, Kind};
use crate::statement::rule::{Expression, Path, Property, Quantity, Rule, Step};

/// Rows of one width up to this are records, and wider ones are a grid's.
const MOST_COLUMNS: usize = 4;
/// Fewer strings than this may have one length by chance.
const FEWEST_ROWS: usize = 3;

struct Completer<'a> {
    constraints: &'a mut Constraints,
    examples: &'a Examples,
}

/// `may_be_distinct` tells that a sentence may say that some items differ.
pub fn complete(constraints: &mut Constraints, examples: &Examples, may_be_distinct: bool) {
    let mut completer = Completer { constraints, examples };
    for path in examples.paths().iter().filter(|path| examples.has_length(path)) {
        completer.tie_length(path);
        completer.find_record(path);
    }
    for path in examples.arguments().filter(|path| examples.is_array(path)) {
        completer.find_grid(&path);
        completer.find_tree(&path);
        if may_be_distinct {
            completer.find_distinct(&path);
        }
    }
    for path in completer.constraints.parts(examples) {
        match examples.kind(&path) {
            Kind::Text => completer.find_contents(&path),
            Kind::Integer => completer.find_numbering(&path),
            _ => {}
        }
    }
}

impl Completer<'_> {
    /// Adds the rules if the examples keep them all, and returns whether they do.
    fn accept(&mut self, rules: Vec<Rule>) -> bool {
        let are_kept = self.examples.keep_all(&rules);
        if are_kept {
            self.constraints.add(rules, None);
        }
        are_kept
    }

    fn assume(&mut self, what: &str, quantity: &Quantity, how: &str) {
        let name = self.examples.name(quantity);
        self.constraints.assumptions.push(format!("the {what} of {name}, which {how}"));
    }

    /// A length is `n`, `n - 1` or that of an earlier array, if one of the two has no limit.
    fn tie_length(&mut self, path: &Path) {
        let (known, examples, length) = (&*self.constraints, self.examples, path.length());
        let is_row = path.parent().is_some_and(|rows| {
            examples
                .width(path)
                .is_some_and(|width| width <= 2 || (width == 3 && examples.width(&rows) != Some(3)))
        });
        if is_row || known.has_no_range(path) || known.tie(&length).is_some() {
            return;
        }
        let mut others = Vec::from_iter(examples.arguments().map(|other| examples.measure(other)));
        others.retain(|other| !other.is_length() || other.path() < path);
        others.retain(|other| !known.is_bounded(&length) || !known.is_bounded(other));
        // The columns of an `n` by `m` grid take the number that its rows have left.
        let height = path.parent().and_then(|rows| known.tie(&rows.length()).cloned());
        others.sort_by_key(|other| (other.is_length(), height == Some(other.clone().into())));
        let offsets =
            if path.is_argument() && examples.is_grid(path) { &[0, -1][..] } else { &[0] };
        let mut ties = offsets.iter().flat_map(|&offset| {
            others.iter().map(move |other| Expression::Of(other.clone()).plus(offset))
        });
        ties.any(|tie| self.accept(Rule::equal(length.clone(), tie)));
    }

    fn find_record(&mut self, path: &Path) {
        let known = &*self.constraints;
        let Some(width) = self.examples.width(path).filter(|_| !known.has_no_range(path)) else {
            return;
        };
        let is_column = |part: &Path| !part.is_item() && part.parent().as_ref() == Some(path);
        let is_row = !path.is_argument()
            && width <= MOST_COLUMNS
            && known.highs(&path.length()).all(|high| *high == Expression::Number(width as i128));
        if is_row || known.rules().flat_map(Rule::paths).any(is_column) {
            self.accept(vec![Rule::Has(
                path.clone(),
                Property::Record((0..width).map(letter).collect()),
            )]);
        }
    }

    fn find_grid(&mut self, path: &Path) {
        let row = path.item();
        let is_shown = self.examples.is_array(&row)
            || self.examples.texts(&row).len() >= FEWEST_ROWS
            || self.constraints.tie(&row.length()).is_some();
        if is_shown && !self.constraints.has_no_range(&row) {
            self.accept(vec![Rule::Has(path.clone(), Property::Rectangular)]);
        }
    }

    fn find_distinct(&mut self, list: &Path) {
        let is_unsettled =
            !self.examples.is_grid(list) && !self.constraints.has(list, &Property::Distinct(None));
        if is_unsettled && self.accept(vec![Rule::Has(list.clone(), Property::Distinct(None))]) {
            self.assume("items", &list.value(), "are taken to differ");
        }
    }

    /// Edges that are one fewer than the nodes, and connect them, are a tree.
    fn find_tree(&mut self, edges: &Path) {
        let length = edges.length();
        let count = self.constraints.tie(&length).and_then(Expression::linear);
        let Some((Some(nodes), -1)) = count else { return };
        let nodes = nodes.clone();
        for first in [1, 0] {
            let mut rules =
                vec![Rule::Has(edges.clone(), Property::Tree { nodes: nodes.clone(), first })];
            let last = Expression::Of(nodes.clone()).plus(first - 1);
            for end in [0, 1].map(|index| edges.item().column(index).value()) {
                rules.extend(Rule::within(first, end, last.clone()));
            }
            if self.accept(rules) {
                return;
            }
        }
    }

    /// A string without an alphabet has the examples' characters. One with fields, and an item
    /// without a limit, is one of their strings.
    fn find_contents(&mut self, path: &Path) {
        if self.constraints.letters(path).is_some() {
            return;
        }
        let texts = BTreeSet::from_iter(self.examples.texts(path));
        let has_fields = texts.iter().all(|text| text.contains([' ', ':']));
        let is_free =
            !has_fields && (path.is_argument() || self.constraints.is_bounded(&path.length()));
        let (property, what) = if is_free {
            let letters = BTreeSet::from_iter(texts.iter().flat_map(|text| text.chars()));
            (Property::Letters(letters.into_iter().collect()), "characters")
        } else {
            (
                Property::OneOf(texts.into_iter().map(|text| Value::Text(text.into())).collect()),
                "strings",
            )
        };
        self.accept(vec![Rule::Has(path.clone(), property)]);
        self.assume(what, &path.value(), "are taken from the examples");
    }

    /// A number without a limit is most likely that of one of `n` things, if the examples have no
    /// larger one.
    fn find_numbering(&mut self, path: &Path) {
        let (examples, number) = (self.examples, path.value());
        let counts_things = |other: &Path| {
            examples.kind(other) == Kind::Integer
                && ["n", "N", "v", "V"].contains(&&*examples.names[other.argument])
        };
        let Some(things) = examples.arguments().take(path.argument).find(counts_things) else {
            return;
        };
        let is_cell = path.steps.ends_with(&[Step::Item; 2]);
        let is_length = self.constraints.tie(&number).is_some();
        if is_cell || is_length || self.constraints.is_bounded(&number) {
            return;
        }
        // Both ends of an edge are numbered alike.
        let alike = path.parent().map_or(path.clone(), |row| row.item());
        let first = examples.numbers(&alike.value()).into_iter().fold(1, i128::min);
        let mut lasts =
            [(first - 1).max(-1), 0].into_iter().map(|by| Expression::Of(things.value()).plus(by));
        if lasts.any(|last| self.accept(Rule::within(first, number.clone(), last))) {
            let how = format!("is taken to number {} things", examples.name(&things.value()));
            self.assume("limit", &number, &how);
        }
    }
}
