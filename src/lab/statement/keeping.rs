//! Whether a call keeps a rule.

use std::collections::{BTreeMap, BTreeSet};

use super::rule::{Expression, Path, Property, Quantity, Rule, Step};
use crate::data::value::Value;

/// `None` if the rule makes no sense for the call.
pub fn keeps(call: &[Value], rule: &Rule) -> Option<bool> {
    Some(match rule {
        Rule::AtMost(low, high) => {
            let pairs = paired(evaluate(call, low)?, evaluate(call, high)?)?;
            pairs.iter().all(|(low, high)| low <= high)
        }
        Rule::Differ(left, right) => differ(call, left, right)?,
        Rule::Remainder { of, divisor, remainder } => numbers_in(call, of)
            .iter()
            .all(|number| number.checked_rem_euclid(*divisor) == Some(*remainder)),
        Rule::Has(path, property) => {
            values_in(call, path).iter().all(|value| has(call, value, property) == Some(true))
        }
    })
}

/// Whether the tuples differ for every item that they are about.
fn differ(call: &[Value], left: &[Expression], right: &[Expression]) -> Option<bool> {
    let pairs = |(left, right)| paired(evaluate(call, left)?, evaluate(call, right)?);
    let components: Vec<_> = left.iter().zip(right).map(pairs).collect::<Option<_>>()?;
    let differs = |item: usize| {
        components.iter().any(|pairs| {
            pairs.get(item).or(pairs.first()).map_or(true, |(left, right)| left != right)
        })
    };
    Some((0..components.iter().map(Vec::len).max()?).all(differs))
}

pub fn text(value: &Value) -> Option<&str> {
    match value {
        Value::Text(text) => Some(text),
        _ => None,
    }
}

pub fn items(value: &Value) -> Option<&[Value]> {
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

pub fn values_in<'a>(call: &'a [Value], path: &Path) -> Vec<&'a Value> {
    path.steps.iter().fold(Vec::from_iter(call.get(path.argument)), |values, step| {
        let arrays = values.into_iter().filter_map(items);
        match *step {
            Step::Item => arrays.flatten().collect(),
            Step::Column(column) => arrays.filter_map(|array| array.get(column)).collect(),
        }
    })
}

pub fn numbers_in(call: &[Value], quantity: &Quantity) -> Vec<i128> {
    let values = values_in(call, quantity.path()).into_iter();
    match quantity {
        Quantity::Value(_) => values.filter_map(integer).collect(),
        Quantity::Length(_) => values.filter_map(length).map(|length| length as i128).collect(),
    }
}

fn evaluate(call: &[Value], expression: &Expression) -> Option<Vec<i128>> {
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

fn has(call: &[Value], value: &Value, property: &Property) -> Option<bool> {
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
    let mut unvisited = vec![first];
    while let Some(node) = unvisited.pop() {
        unvisited.extend(
            neighbours.get(&node).into_iter().flatten().filter(|&&next| reached.insert(next)),
        );
    }
    Some(reached.len() as i128 == nodes && reached.into_iter().eq(first..first + nodes))
}
