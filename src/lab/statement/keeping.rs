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
        Rule::Differ(left, right) => {
            let pairs = paired(evaluate(call, left)?, evaluate(call, right)?)?;
            pairs.iter().all(|(left, right)| left != right)
        }
        Rule::Remainder { of, divisor, remainder } => numbers_in(call, of)
            .iter()
            .all(|number| number.checked_rem_euclid(*divisor) == Some(*remainder)),
        Rule::Has(path, property) => {
            values_in(call, path).iter().all(|value| has(call, value, property) == Some(true))
        }
    })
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
    let is_constant = |numbers: &[i128]| numbers.windows(2).all(|pair| pair[0] == pair[1]);
    if left.len() != right.len() && !is_constant(&left) && !is_constant(&right) {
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
        Property::Distinct(column) => {
            let key = |item: &Value| match column {
                Some(column) => Some(items(item)?.get(*column)?.to_string()),
                None => Some(item.to_string()),
            };
            let keys: BTreeSet<_> = items(value)?.iter().map(key).collect::<Option<_>>()?;
            keys.len() == items(value)?.len()
        }
        Property::Sorted => {
            let key = |item: &Value| match text(item) {
                Some(text) => Some((0, text.to_string())),
                None => Some((integer(item)?, String::new())),
            };
            let keys: Vec<_> = items(value)?.iter().map(key).collect::<Option<_>>()?;
            keys.windows(2).all(|pair| pair[0] <= pair[1])
        }
        Property::Rectangular => {
            items(value)?.windows(2).all(|pair| length(&pair[0]) == length(&pair[1]))
        }
        Property::Tree { nodes, first } => {
            connects(items(value)?, *first, *numbers_in(call, nodes).first()?)?
        }
    })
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
