//! The limits as they were understood, for the user to compare with the page.

use super::examples::Examples;
use super::python::formula;
use super::ranges::Ranges;
use super::rule::{Expression, Limits, Property, Quantity, Rule};
use crate::data::value::Value;

pub fn lines(limits: &Limits, ranges: &Ranges, examples: &Examples) -> Vec<String> {
    let shown = |expression: &Expression| {
        formula(expression, &|quantity| examples.name(quantity)).replace("_000", ",000")
    };
    let all = |bounds: &[Expression]| Vec::from_iter(bounds.iter().map(shown)).join(" and ");
    let mut lines = Vec::new();
    for quantity in &ranges.order {
        let range = &ranges.ranges[quantity];
        let name = examples.name(quantity);
        lines.push(match range.fixed() {
            Some(value) => format!("{name} = {}", shown(value)),
            None => format!("{} ≤ {name} ≤ {}", all(&range.lows), all(&range.highs)),
        });
    }
    let notes = limits.lines.iter().flat_map(|line| line.notes.clone());
    for told in limits.rules.iter().filter_map(|(rule, _)| told(rule, examples)).chain(notes) {
        if !lines.contains(&told) {
            lines.push(told);
        }
    }
    lines
}

fn told(rule: &Rule, examples: &Examples) -> Option<String> {
    let (path, property) = match rule {
        Rule::AtMost(..) => return None,
        Rule::Differ(left, right) => {
            return Some(format!("{} ≠ {}", examples.name(left), examples.name(right)))
        }
        Rule::Remainder { of, divisor, remainder } => {
            return Some(format!("{} % {divisor} = {remainder}", examples.name(of)))
        }
        Rule::Has(path, property) => (path, property),
    };
    let by = |column: &Option<usize>| {
        column.map_or(String::new(), |column| format!(" in column {column}"))
    };
    let told = match property {
        Property::Record(names) => format!("is [{}]", names.join(", ")),
        Property::OneOf(values) => format!("is one of {}", Value::Array(values.clone())),
        Property::Among(array) => format!("is an item of {}", examples.names[array.argument]),
        Property::Letters(letters) => format!("consists of {}", Value::Text(letters.clone())),
        Property::NoLeadingZero => "does not start with 0".into(),
        Property::Contains(part) => format!("contains {}", Value::Text(part.clone())),
        Property::Fields => "has fields as in the examples".into(),
        Property::Distinct(column) => format!("has distinct items{}", by(column)),
        Property::Sorted(column) => format!("is sorted{}", by(column)),
        Property::Rectangular => "has items of one length".into(),
        Property::Symmetric => "is symmetric".into(),
        Property::Triangular => "is a triangle".into(),
        Property::Marked(marks) => format!("has each of {} once", Value::Text(marks.clone())),
        Property::Corners(number) => format!("has {number} in its first and its last cell"),
        Property::Connected { nodes, .. } => format!("connects all {} nodes", examples.name(nodes)),
    };
    Some(format!("{} {told}", examples.name(&Quantity::Value(path.clone()))))
}
