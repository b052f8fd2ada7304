//! The structure that the examples show where the page says nothing at all: which length is which number,
//! which rows are records, what a string is made of. Where that is not certain, it is an unknown limit.

use std::collections::BTreeSet;

use super::fields;
use crate::data::value::Value;
use crate::statement::examples::{letter, Examples, Kind};
use crate::statement::rule::{Expression, Limits, Operator, Path, Property, Quantity, Rule, Step};
use crate::support::text::is_digits;

/// Rows of one width up to this are records, and wider ones are a grid's.
const MOST_COLUMNS: usize = 4;
/// So few kinds of characters, each seen so often, are all that there are.
const MOST_CELL_KINDS: usize = 6;
const TIMES_SEEN: usize = 3;
/// Fewer values than this may agree by chance.
const FEWEST_WITNESSES: usize = 3;
/// The words by which a page shows a grid, a tree, and a graph whose nodes all reach each other.
const GRID: &str = "격자 행렬 지도 직사각형 정사각 보드 미로";
const TREE: &str = "트리 연결 경로";
const CONNECTED: &str = "연결되어 연결그래프 경로가 경로는 도달할 이동할수 이동이 통행 갈수있";

struct Completer<'a> {
    limits: &'a mut Limits,
    examples: &'a Examples,
}

pub fn complete(limits: &mut Limits, examples: &Examples) {
    let mut completer = Completer { limits, examples };
    let paths = examples.paths();
    paths.iter().for_each(|path| completer.tie_length(path));
    paths.iter().for_each(|path| completer.find_record(path));
    paths.iter().for_each(|path| completer.find_outline(path));
    completer.find_graph();
    for path in parts(completer.limits, examples) {
        match examples.kind(&path) {
            Kind::Text => completer.find_words(&path),
            Kind::Integer if !path.steps.ends_with(&[Step::Item; 2]) => {
                completer.find_numbering(&path)
            }
            Kind::Decimal => completer
                .doubt(format!("the decimal places of {}", examples.name(&Quantity::Value(path)))),
            _ => {}
        }
    }
}

/// Adds what follows from values that must differ: there must be enough of them.
pub fn leave_room(limits: &mut Limits, examples: &Examples) {
    let mut completer = Completer { limits, examples };
    for (rule, _) in completer.limits.rules.clone() {
        match rule {
            Rule::Has(array, Property::Distinct(column))
                if examples.kind(&array) == Kind::Array =>
            {
                let item =
                    column.map_or(array.item(), |column| array.item().then(Step::Column(column)));
                for choices in completer.choices(&item) {
                    completer.limit_count(&array, choices);
                }
            }
            Rule::Differ(left, right)
                if matches!(
                    (&left[..], &right[..]),
                    ([Expression::Of(_)], [Expression::Of(_)])
                ) =>
            {
                let choices =
                    left[0].quantities().into_iter().flat_map(|own| completer.choices(own.path()));
                let rules = choices
                    .filter(|choices| !choices.quantities().is_empty())
                    .map(|choices| Rule::AtMost(Expression::Number(2), choices))
                    .collect();
                completer.accept(rules);
            }
            _ => {}
        }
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
            _ if examples.kind(&path) == Kind::Array => waiting.push(path.item()),
            _ => {}
        }
        parts.push(path);
    }
    parts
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

    fn doubt(&mut self, what: String) {
        self.limits.unknown_limits.push(what);
    }

    /// An array's length, or the number that gives it.
    fn count(&self, array: &Path) -> Expression {
        let length = Quantity::Length(array.clone());
        let number = self
            .limits
            .tie(&length)
            .filter(|tie| matches!(tie, Expression::Of(Quantity::Value(_))))
            .cloned();
        number.unwrap_or(Expression::Of(length))
    }

    /// Either of the two may be drawn first, so both get the limit.
    fn limit_count(&mut self, array: &Path, most: Expression) {
        let mut counts = vec![self.count(array), Expression::Of(Quantity::Length(array.clone()))];
        counts.dedup();
        self.accept(counts.into_iter().map(|count| Rule::AtMost(count, most.clone())).collect());
    }

    /// A length that the page does not limit is `n`, `n - 1` or that of an earlier array, if the examples agree.
    fn tie_length(&mut self, path: &Path) {
        let examples = self.examples;
        let length = Quantity::Length(path.clone());
        let varies = BTreeSet::from_iter(examples.numbers(&length)).len() > 1;
        let is_square =
            path.parent().is_some_and(|rows| examples.width(&rows) == examples.width(path));
        let is_record = !path.steps.is_empty()
            && examples.width(path).is_some_and(|width| width <= 2 || (width == 3 && !is_square));
        let is_lone_text = path.steps.is_empty() && examples.kind(path) == Kind::Text && !varies;
        if !examples.has_length(path)
            || is_record
            || is_lone_text
            || self.limits.columns(path).is_some()
            || self.limits.tie(&length).is_some()
        {
            return;
        }
        let rows = path.parent().map(Quantity::Length);
        let is_taken = |other: &Quantity| {
            rows.iter().any(|rows| self.limits.tie(rows) == Some(&Expression::Of(other.clone())))
        };
        let mut others: Vec<_> =
            examples.arguments().map(|other| examples.measure(other)).collect();
        let is_open = |quantity: &Quantity| !self.limits.is_bounded(quantity);
        others.retain(|other| {
            (!other.is_length() || other.path() < path) && (is_open(&length) || is_open(other))
        });
        // The columns of an `n` by `m` grid take the number that its rows have left.
        others.sort_by_key(|other| (other.is_length(), is_taken(other)));
        let ties =
            [0, -1].into_iter().flat_map(|offset| others.iter().map(move |other| (other, offset)));
        for (other, offset) in ties
            .filter(|(other, offset)| *offset == 0 || (!other.is_length() && path.steps.is_empty()))
        {
            if self.accept(Rule::equal(
                Expression::Of(length.clone()),
                Expression::Of(other.clone()).plus(offset),
            )) {
                let is_count = !other.is_length()
                    && ["n", "m"].contains(&&*examples.names[other.path().argument].to_lowercase());
                if !varies && !is_count {
                    self.doubt(format!(
                        "whether {} goes with {}, as in the examples",
                        examples.name(&length),
                        examples.name(other)
                    ));
                }
                return;
            }
        }
    }

    fn find_record(&mut self, path: &Path) {
        let Some(width) = self.examples.width(path).filter(|_| self.limits.columns(path).is_none())
        else {
            return;
        };
        let is_column = |own: &&Path| {
            own.parent().as_ref() == Some(path) && own.steps.last() != Some(&Step::Item)
        };
        let has_named_column =
            self.limits.rules.iter().any(|(rule, _)| rule.paths().iter().any(is_column));
        let length = Quantity::Length(path.clone());
        let is_free =
            self.limits.highs(&length).all(|high| *high == Expression::Number(width as i128));
        let is_row =
            !path.steps.is_empty() && width <= MOST_COLUMNS && self.examples.arrays(path).len() > 1;
        if has_named_column || (is_row && is_free) {
            self.accept_property(path, Property::Record((0..width).map(letter).collect()));
        }
    }

    /// Rows of one length are a grid if the page speaks of one, or gives no other limit of their length.
    fn find_outline(&mut self, path: &Path) {
        let examples = self.examples;
        if !examples.is_grid(path)
            || self.limits.columns(&path.item()).is_some()
            || self.limits.has(path, |has| *has == Property::Rectangular)
        {
            return;
        }
        let later_rows: usize =
            examples.arrays(path).iter().map(|rows| rows.len().saturating_sub(1)).sum();
        let width = Quantity::Length(path.item());
        let has_numbers = examples.kind(&path.item()) == Kind::Array;
        let is_free =
            !self.limits.is_bounded(&width) && (has_numbers || later_rows >= FEWEST_WITNESSES);
        if is_free
            || self.limits.tie(&width).is_some()
            || self.limits.line_with(GRID, |_| true).is_some()
        {
            self.accept_property(path, Property::Rectangular);
        }
    }

    /// Edges that are one fewer than the nodes, and connect them, are a tree. Other edges that connect them
    /// are kept so if an unread line may ask for it.
    fn find_graph(&mut self) {
        let is_fixed = |rule: &Rule| matches!(rule, Rule::Has(edges, Property::Connected { nodes, .. }) if self.limits.tie(&Quantity::Length(edges.clone())) == Some(&Expression::Of(nodes.clone()).plus(-1)));
        let stated = self
            .limits
            .rules
            .iter()
            .map(|(rule, _)| rule)
            .find(|rule| matches!(rule, Rule::Has(_, Property::Connected { .. })))
            .cloned();
        let tree = stated.or(self.examples.trees().into_iter().find(is_fixed));
        let is_asked = self.limits.line_with(CONNECTED, |line| line.is_unread).is_some();
        let is_tree = tree.is_some();
        let Some(Rule::Has(edges, connected)) =
            tree.or(self.examples.graphs().into_iter().find(|_| is_asked))
        else {
            return;
        };
        let Property::Connected { nodes, first } = connected.clone() else { return };
        if is_tree && self.limits.line_with(TREE, |_| true).is_none() {
            self.doubt(format!(
                "whether {} is a tree, as in the examples",
                self.examples.names[edges.argument]
            ));
        }
        if !self.limits.has(&edges, |has| *has == connected) {
            self.accept_property(&edges, connected);
        }
        let (count, nodes) = (self.count(&edges), Expression::Of(nodes));
        let pairs = nodes
            .clone()
            .binary(Operator::Times, nodes.clone().plus(-1))
            .binary(Operator::Over, Expression::Number(2));
        self.accept(vec![Rule::AtMost(nodes.clone().plus(-1), count)]);
        self.limit_count(&edges, if is_tree { nodes.clone().plus(-1) } else { pairs });
        for end in [0, 1].map(|column| Quantity::Value(edges.item().then(Step::Column(column)))) {
            self.accept(Rule::within(
                Expression::Number(first),
                &end,
                nodes.clone().plus(first - 1),
            ));
        }
    }

    /// A number without a limit is most likely that of one of `n` things, if the examples have no larger one.
    fn find_numbering(&mut self, path: &Path) {
        let examples = self.examples;
        let own = Quantity::Value(path.clone());
        let earlier = examples.arguments().take(path.argument);
        let earlier: Vec<_> =
            earlier.filter(|other| examples.kind(other) == Kind::Integer).collect();
        let is_named =
            |other: &&Path| ["n", "v"].contains(&&*examples.names[other.argument].to_lowercase());
        // The ends of an edge go with a number that does not count the edges.
        let edges = self.count(&Path::of(path.argument));
        let counts_nodes = |other: &&Path| {
            matches!(path.steps[..], [Step::Item, Step::Column(0 | 1)])
                && self.limits.line_with(TREE, |_| true).is_some()
                && edges != Expression::Of(Quantity::Value((*other).clone()))
        };
        let count = earlier.iter().find(is_named).or(earlier.iter().rfind(counts_nodes)).cloned();
        let is_counting = |(rule, _): &(Rule, _)| matches!(rule, Rule::AtMost(Expression::Of(Quantity::Length(_)), high) if high.quantities().contains(&&own));
        let Some(count) = count.filter(|_| {
            !self.limits.is_bounded(&own) && !self.limits.rules.iter().any(is_counting)
        }) else {
            return;
        };
        let beside = path
            .parent()
            .filter(|_| matches!(path.steps.last(), Some(Step::Column(0 | 1))))
            .map(|row| [0, 1].map(|column| row.then(Step::Column(column))).to_vec());
        let least = beside
            .unwrap_or(vec![path.clone()])
            .into_iter()
            .flat_map(|path| examples.numbers(&Quantity::Value(path)))
            .min();
        let first = least.unwrap_or(1).min(1);
        let count = Expression::Of(Quantity::Value(count));
        let is_within = [first - 1, 0].into_iter().any(|offset| {
            self.accept(Rule::within(
                Expression::Number(first),
                &own,
                count.clone().plus(offset.max(-1)),
            ))
        });
        if is_within {
            self.doubt(format!(
                "the limit of {}, which is taken to number the {} things",
                examples.name(&own),
                examples.name(count.quantities()[0])
            ));
        }
    }

    fn find_words(&mut self, path: &Path) {
        let examples = self.examples;
        let texts = examples.texts(path);
        let has_letters = self.limits.has(path, |has| matches!(has, Property::Letters(_)));
        if self.limits.has(path, |has| matches!(has, Property::OneOf(_))) {
            return;
        }
        let name = examples.name(&Quantity::Value(path.clone()));
        let is_free = !self.limits.is_bounded(&Quantity::Length(path.clone()));
        let characters: String = examples.characters(path).into_iter().collect();
        let is_closed = characters.chars().count() <= MOST_CELL_KINDS
            && texts.concat().len() >= TIMES_SEEN * characters.len();
        let is_row = path
            .parent()
            .is_some_and(|rows| self.limits.has(&rows, |has| *has == Property::Rectangular));
        // A few digits are more likely those of a number.
        let is_closed = is_closed && (is_row || characters.len() <= 2 || !is_digits(&characters))
            || is_row && characters == "01";
        let words = || {
            BTreeSet::from_iter(&texts)
                .into_iter()
                .map(|word| Value::Text(word.to_string()))
                .collect()
        };
        let (property, doubt) = match () {
            _ if has_letters && (!fields::have_one_pattern(&texts) || !is_free) => return,
            _ if fields::are_fields(&texts) && !(is_row && is_closed) => (
                Property::Fields,
                format!("the fields of {name}, which are made as in the examples"),
            ),
            _ if is_free && !path.steps.is_empty() && are_words(&texts) => (
                Property::OneOf(words()),
                format!("the words that {name} may be, which are those of the examples"),
            ),
            _ if is_closed || !characters.contains(char::is_alphanumeric) => (
                Property::Letters(characters),
                format!("the characters of {name}, which are those of the examples"),
            ),
            _ => return self.find_length(path),
        };
        if matches!(property, Property::Letters(_)) {
            self.find_length(path);
        }
        self.accept_property(path, property);
        self.doubt(doubt);
    }

    /// Strings that have no limit keep their length, if the examples have but one.
    fn find_length(&mut self, path: &Path) {
        let length = Quantity::Length(path.clone());
        let lengths = self.examples.numbers(&length);
        let is_open = !self.limits.is_bounded(&length) && lengths.len() >= FEWEST_WITNESSES;
        if is_open
            && self
                .accept(Rule::equal(Expression::Of(length.clone()), Expression::Number(lengths[0])))
        {
            self.doubt(format!("{}, which is that of the examples", self.examples.name(&length)));
        }
    }

    /// What limits the number of different values at the path.
    fn choices(&self, path: &Path) -> Vec<Expression> {
        let quantity = Quantity::Value(path.clone());
        if let Some(names) = self.limits.columns(path) {
            return self.choices_of_a_record(path, names.len());
        }
        let longest = self
            .limits
            .highs(&Quantity::Length(path.clone()))
            .find_map(|high| u32::try_from(high.linear().filter(|own| own.0.is_none())?.1).ok());
        let listed = self.limits.properties(path).filter_map(|property| match property {
            Property::OneOf(values) => Some(values.len() as i128),
            Property::Letters(letters) => (letters.chars().count() as i128)
                .checked_pow(longest?)
                .filter(|&count| count < 1 << 40),
            _ => None,
        });
        let low = self
            .limits
            .lows(&quantity)
            .filter_map(|low| low.linear().filter(|own| own.0.is_none()))
            .map(|own| own.1)
            .max()
            .unwrap_or(1);
        let is_outside = |high: &&Expression| {
            high.quantities()
                .iter()
                .all(|own| own.path().parent() != path.parent() || path.steps.is_empty())
        };
        self.limits
            .highs(&quantity)
            .filter(is_outside)
            .map(|high| high.clone().plus(1 - low))
            .chain(listed.map(Expression::Number))
            .collect()
    }

    /// Two columns that are compared with each other give only each pair once.
    fn choices_of_a_record(&self, path: &Path, width: usize) -> Vec<Expression> {
        let columns: Vec<_> = (0..width).map(|column| path.then(Step::Column(column))).collect();
        let each: Vec<_> =
            columns.iter().map(|column| self.choices(column).into_iter().next()).collect();
        let are_compared =
            self.limits.rules.iter().any(|(rule, _)| {
                columns.iter().take(2).all(|column| rule.paths().contains(&column))
            });
        let product = match each.iter().take(2).flatten().last() {
            Some(ends) if are_compared => Some(
                ends.clone()
                    .binary(Operator::Times, ends.clone().plus(-1))
                    .binary(Operator::Over, Expression::Number(2)),
            ),
            _ => each.into_iter().collect::<Option<Vec<_>>>().and_then(|each| {
                each.into_iter().reduce(|left, right| left.binary(Operator::Times, right))
            }),
        };
        product.into_iter().collect()
    }
}

/// Whether the strings look like picks from a few words: some recur.
fn are_words(texts: &[&str]) -> bool {
    4 * BTreeSet::from_iter(texts).len() <= 3 * texts.len()
        && texts.iter().all(|text| text.chars().count() < 20 && !text.contains(' '))
}
