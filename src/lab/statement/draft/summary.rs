//! The limits as they were understood, for the user to compare with the page.

use super::python::spelling::formula;
use super::ranges::Ranges;
use crate::data::value::Value;
use crate::statement::constraints::Constraints;
use crate::statement::examples::Examples;
use crate::statement::rule::{Expression, Property, Rule};
use crate::support::text::grouped;

pub fn lines(constraints: &Constraints, ranges: &Ranges, examples: &Examples) -> Vec<String> {
    let shown = |expression: &Expression| shown(expression, examples);
    let all = |bounds: &[Expression]| Vec::from_iter(bounds.iter().map(shown)).join(" and ");
    let mut lines = Vec::new();
    for quantity in &ranges.order {
        let range = &ranges.of[quantity];
        let name = examples.name(quantity);
        lines.push(match range.fixed() {
            Some(value) => format!("{name} = {}", shown(value)),
            None => format!("{} ≤ {name} ≤ {}", all(&range.lows), all(&range.highs)),
        });
    }
    for told in constraints.rules().filter_map(|rule| told(rule, examples)) {
        if !lines.contains(&told) {
            lines.push(told);
        }
    }
    lines
}

fn shown(expression: &Expression, examples: &Examples) -> String {
    match expression {
        &Expression::Number(number) => match usize::try_from(number.unsigned_abs()) {
            Ok(size) => format!("{}{}", if number < 0 { "-" } else { "" }, grouped(size)),
            Err(_) => number.to_string(),
        },
        _ => formula(expression, &|quantity| examples.name(quantity)).replace("_000", ",000"),
    }
}

fn told(rule: &Rule, examples: &Examples) -> Option<String> {
    let (path, property) = match rule {
        Rule::AtMost(..) => return None,
        Rule::Differ(left, right) => {
            return Some(format!("{} ≠ {}", shown(left, examples), shown(right, examples)))
        }
        Rule::Remainder { of, divisor, remainder } => {
            return Some(format!("{} % {divisor} = {remainder}", examples.name(of)))
        }
        Rule::Has(path, property) => (path, property),
    };
    Some(format!("{} {}", examples.name(&path.value()), self::property(property, examples)))
}

fn property(property: &Property, examples: &Examples) -> String {
    match property {
        Property::Record(names) => format!("is [{}]", names.join(", ")),
        Property::OneOf(values) => format!("is one of {}", Value::Array(values.clone())),
        Property::Letters(letters) => format!("consists of {}", Value::Text(letters.clone())),
        Property::Distinct(None) => "has distinct items".into(),
        Property::Distinct(Some(column)) => format!("has distinct items in column {column}"),
        Property::Sorted => "is sorted".into(),
        Property::Rectangular => "has items of one length".into(),
        Property::Tree { nodes, .. } => format!("connects all {} nodes", examples.name(nodes)),
    }
}
