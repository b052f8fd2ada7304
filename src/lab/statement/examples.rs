//! The examples' arguments, which tell each value's kind and check each rule.

use std::collections::{BTreeMap, BTreeSet};

use super::rule::{Expression, Path, Property, Quantity, Rule, Step};
use crate::data::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Integer,
    Decimal,
    Boolean,
    Text,
    Array,
}

pub struct Examples {
    pub names: Vec<String>,
    pub calls: Vec<Vec<Value>>,
}

type Call = [Value];

impl Examples {
    /// An argument that has no name is called `a`, `b` and so on.
    pub fn new(names: &[String], calls: Vec<Vec<Value>>) -> Self {
        let arity = calls.first().map_or(0, Vec::len);
        let name = |place: usize| match names.get(place).filter(|name| !name.is_empty()) {
            Some(name) if names.len() == arity => name.clone(),
            _ => letter(place),
        };
        let mut names: Vec<String> = Vec::new();
        for name in (0..arity).map(name) {
            let earlier = names
                .iter()
                .filter(|earlier| earlier.trim_end_matches(char::is_numeric) == name)
                .count();
            names.push(if names.contains(&name) { format!("{name}{}", earlier + 1) } else { name });
        }
        Self { names, calls }
    }

    pub fn arguments(&self) -> impl Iterator<Item = Path> {
        (0..self.names.len()).map(Path::of)
    }

    /// Each argument, and then its items at each depth.
    pub fn paths(&self) -> Vec<Path> {
        let deeper = |path: &Path| (self.kind(path) == Kind::Array).then(|| path.item());
        self.arguments().flat_map(|path| std::iter::successors(Some(path), deeper)).collect()
    }

    pub fn values(&self, path: &Path) -> Vec<&Value> {
        self.calls.iter().flat_map(|call| values_in(call, path)).collect()
    }

    pub fn texts(&self, path: &Path) -> Vec<&str> {
        self.values(path).into_iter().filter_map(text).collect()
    }

    pub fn arrays(&self, path: &Path) -> Vec<&[Value]> {
        self.values(path).into_iter().filter_map(items).collect()
    }

    pub fn numbers(&self, quantity: &Quantity) -> Vec<i128> {
        self.calls.iter().flat_map(|call| numbers_in(call, quantity)).collect()
    }

    /// The characters of the strings there, in order.
    pub fn characters(&self, path: &Path) -> BTreeSet<char> {
        self.texts(path).iter().flat_map(|text| text.chars()).collect()
    }

    pub fn kind(&self, path: &Path) -> Kind {
        let values = self.values(path);
        match values.first() {
            Some(Value::Array(_)) => Kind::Array,
            Some(Value::Text(_)) => Kind::Text,
            Some(Value::Boolean(_)) => Kind::Boolean,
            _ if values.iter().any(|value| matches!(value, Value::Decimal(_))) => Kind::Decimal,
            _ => Kind::Integer,
        }
    }

    pub fn has_length(&self, path: &Path) -> bool {
        matches!(self.kind(path), Kind::Array | Kind::Text)
    }

    /// An array's or a string's length, or else the value itself.
    pub fn measure(&self, path: Path) -> Quantity {
        if self.has_length(&path) {
            Quantity::Length(path)
        } else {
            Quantity::Value(path)
        }
    }

    pub fn is_grid(&self, path: &Path) -> bool {
        self.kind(path) == Kind::Array && self.has_length(&path.item())
    }

    /// The innermost items.
    pub fn leaves(&self, path: &Path) -> Path {
        match self.kind(path) {
            Kind::Array => self.leaves(&path.item()),
            _ => path.clone(),
        }
    }

    /// The one length of all the arrays there, if they have one.
    pub fn width(&self, path: &Path) -> Option<usize> {
        let lengths: BTreeSet<_> = self.arrays(path).iter().map(|array| array.len()).collect();
        lengths.first().copied().filter(|_| lengths.len() == 1)
    }

    /// As in `len(rows[i])`.
    pub fn name(&self, quantity: &Quantity) -> String {
        let path = quantity.path();
        let mut name = self.names[path.argument].clone();
        for (step, index) in path.steps.iter().zip("ijk".chars().cycle()) {
            name += &match step {
                Step::Item => format!("[{index}]"),
                Step::Column(column) => format!("[{column}]"),
            };
        }
        if quantity.is_length() {
            format!("len({name})")
        } else {
            name
        }
    }

    /// For each array of edges and each count of nodes that the examples allow, the rule that it connects them.
    pub fn graphs(&self) -> Vec<Rule> {
        let is_edges =
            |path: &Path| self.width(&path.item()).is_some_and(|width| (2..=4).contains(&width));
        let mut rules = Vec::new();
        for edges in self.arguments().filter(is_edges) {
            for (nodes, first) in self
                .arguments()
                .filter(|other| *other != edges)
                .flat_map(|other| [1, 0].map(|first| (self.measure(other.clone()), first)))
            {
                rules.push(Rule::Has(edges.clone(), Property::Connected { nodes, first }));
            }
        }
        rules.retain(|rule| self.keep(rule));
        rules
    }

    /// Those of the graphs that have one edge fewer than nodes.
    pub fn trees(&self) -> Vec<Rule> {
        let is_tree = |rule: &Rule| {
            let Rule::Has(edges, Property::Connected { nodes, .. }) = rule else { return false };
            self.keep(&Rule::AtMost(
                Expression::Of(Quantity::Length(edges.clone())),
                Expression::Of(nodes.clone()).plus(-1),
            ))
        };
        self.graphs().into_iter().filter(is_tree).collect()
    }

    pub fn keep(&self, rule: &Rule) -> bool {
        self.calls.iter().all(|call| self.keeps(call, rule).unwrap_or(false))
    }

    /// `None` if the rule makes no sense for the call.
    fn keeps(&self, call: &Call, rule: &Rule) -> Option<bool> {
        Some(match rule {
            Rule::AtMost(low, high) => {
                let pairs = paired(evaluate(call, low)?, evaluate(call, high)?)?;
                pairs.iter().all(|(low, high)| low <= high)
            }
            Rule::Differ(left, right) => {
                let sides = |(left, right)| paired(evaluate(call, left)?, evaluate(call, right)?);
                let pairs: Vec<_> = left.iter().zip(right).map(sides).collect::<Option<_>>()?;
                let differs = |at: usize| {
                    pairs.iter().any(|pairs| {
                        pairs.get(at).or(pairs.first()).map_or(true, |(left, right)| left != right)
                    })
                };
                (0..pairs.iter().map(Vec::len).max()?).all(differs)
            }
            Rule::Remainder { of, divisor, remainder } => numbers_in(call, of)
                .iter()
                .all(|number| number.checked_rem_euclid(*divisor) == Some(*remainder)),
            Rule::Has(path, property) => {
                values_in(call, path).iter().all(|value| has(call, value, property) == Some(true))
            }
        })
    }
}

pub fn letter(place: usize) -> String {
    match u8::try_from(place) {
        Ok(place @ ..=25) => char::from(b'a' + place).into(),
        _ => format!("v{place}"),
    }
}

fn text(value: &Value) -> Option<&str> {
    match value {
        Value::Text(text) => Some(text),
        _ => None,
    }
}

fn items(value: &Value) -> Option<&[Value]> {
    match value {
        Value::Array(items) => Some(items),
        _ => None,
    }
}

fn length(value: &Value) -> Option<usize> {
    items(value).map(<[_]>::len).or_else(|| Some(text(value)?.chars().count()))
}

fn integer(value: &Value) -> Option<i128> {
    match *value {
        Value::Integer(number) => Some(number.into()),
        Value::Decimal(number) => Some((number as i64).into()),
        _ => None,
    }
}

fn values_in<'a>(call: &'a Call, path: &Path) -> Vec<&'a Value> {
    path.steps.iter().fold(Vec::from_iter(call.get(path.argument)), |values, step| {
        let arrays = values.into_iter().filter_map(items);
        match *step {
            Step::Item => arrays.flatten().collect(),
            Step::Column(column) => arrays.filter_map(|array| array.get(column)).collect(),
        }
    })
}

fn numbers_in(call: &Call, quantity: &Quantity) -> Vec<i128> {
    let values = values_in(call, quantity.path()).into_iter();
    match quantity {
        Quantity::Value(_) => values.filter_map(integer).collect(),
        Quantity::Length(_) => values.filter_map(length).map(|length| length as i128).collect(),
    }
}

fn evaluate(call: &Call, expression: &Expression) -> Option<Vec<i128>> {
    match expression {
        Expression::Number(number) => Some(vec![*number]),
        Expression::Of(quantity) => {
            let numbers = numbers_in(call, quantity);
            (numbers.len() == values_in(call, quantity.path()).len()).then_some(numbers)
        }
        Expression::Binary(left, operator, right) => {
            let pairs = paired(evaluate(call, left)?, evaluate(call, right)?)?;
            pairs.into_iter().map(|(left, right)| operator.apply(left, right)).collect()
        }
    }
}

/// Pairs the two lists item by item, or one that has a single value with each item of the other.
fn paired(left: Vec<i128>, right: Vec<i128>) -> Option<Vec<(i128, i128)>> {
    let is_single = |numbers: &[i128]| numbers.windows(2).all(|pair| pair[0] == pair[1]);
    if left.len() != right.len() && !is_single(&left) && !is_single(&right) {
        return None;
    }
    let count = if left.is_empty() || right.is_empty() { 0 } else { left.len().max(right.len()) };
    Some(left.into_iter().cycle().zip(right.into_iter().cycle()).take(count).collect())
}

fn has(call: &Call, value: &Value, property: &Property) -> Option<bool> {
    Some(match property {
        Property::Record(names) => items(value)?.len() == names.len(),
        Property::OneOf(choices) => choices.contains(value),
        Property::Letters(letters) => text(value)?.chars().all(|letter| letters.contains(letter)),
        Property::NoLeadingZero => !text(value)?.starts_with('0') || text(value)? == "0",
        Property::Fields => text(value).is_some(),
        Property::Distinct(column) => {
            let keys = keys(value, *column)?;
            keys.iter().map(Value::to_string).collect::<BTreeSet<_>>().len() == keys.len()
        }
        Property::Sorted(column) => {
            let order = |key: &Value| (integer(key), text(key).map(String::from));
            keys(value, *column)?.windows(2).all(|pair| order(&pair[0]) <= order(&pair[1]))
        }
        Property::Rectangular => {
            items(value)?.windows(2).all(|pair| length(&pair[0]) == length(&pair[1]))
        }
        Property::Symmetric => {
            let rows: Vec<_> = items(value)?.iter().map(items).collect::<Option<_>>()?;
            let is_mirrored = |at: usize| (0..at).all(|other| rows[at][other] == rows[other][at]);
            rows.iter().all(|row| row.len() == rows.len()) && (0..rows.len()).all(is_mirrored)
        }
        Property::Marked(marks) => {
            let cells = cells(value)?.concat();
            marks.iter().all(|mark| cells.iter().filter(|cell| *cell == mark).count() == 1)
        }
        Property::Corners(cell) => {
            let rows = cells(value)?;
            [rows.first()?.first()?, rows.last()?.last()?] == [cell; 2]
        }
        Property::Border(cell) => {
            let rows = cells(value)?;
            let mut sides = rows.iter().flat_map(|row| [row.first(), row.last()]).flatten();
            sides.all(|own| own == cell)
                && [rows.first()?, rows.last()?].into_iter().flatten().all(|own| own == cell)
        }
        Property::Connected { nodes, first } => {
            connects(items(value)?, *first, *numbers_in(call, nodes).first()?)?
        }
    })
}

/// The rows of a grid of values or of characters.
pub fn cells(grid: &Value) -> Option<Vec<Vec<Value>>> {
    items(grid)?.iter().map(|row| keys(row, None)).collect()
}

/// The items of an array or of a string, or one column of them.
fn keys(value: &Value, column: Option<usize>) -> Option<Vec<Value>> {
    match (value, column) {
        (Value::Text(text), None) => {
            Some(text.chars().map(|letter| Value::Text(letter.into())).collect())
        }
        (_, None) => Some(items(value)?.into()),
        (_, Some(column)) => {
            items(value)?.iter().map(|row| items(row)?.get(column).cloned()).collect()
        }
    }
}

fn connects(edges: &[Value], first: i128, nodes: i128) -> Option<bool> {
    let mut neighbours: BTreeMap<i128, Vec<i128>> = BTreeMap::new();
    for edge in edges {
        let [from, to, ..] = items(edge)? else { return None };
        let from = integer(from)?;
        let to = integer(to)?;
        neighbours.entry(from).or_default().push(to);
        neighbours.entry(to).or_default().push(from);
    }
    let mut reached = BTreeSet::from([first]);
    let mut waiting = vec![first];
    while let Some(node) = waiting.pop() {
        waiting.extend(
            neighbours.get(&node).into_iter().flatten().filter(|&&next| reached.insert(next)),
        );
    }
    Some(reached.len() as i128 == nodes && reached.into_iter().eq(first..first + nodes))
}
