//! The limits as they were understood, for the user to compare with the page.

use super::guesses::Guess;
use super::python::spelling::formula;
use super::ranges::Ranges;
use crate::data::value::Value;
use crate::statement::constraints::Constraints;
use crate::statement::examples::Examples;
use crate::statement::rule::{Expression, Property, Rule};
use crate::support::text::grouped;

pub fn lines(
    constraints: &Constraints,
    ranges: &Ranges,
    examples: &Examples,
    guesses: &[Guess],
) -> Vec<String> {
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
    let sentences = constraints.rules.iter().filter_map(|(_, sentence)| *sentence);
    let notes = sentences.flat_map(|index| constraints.sentences[index].notes.clone());
    for told in constraints.rules().filter_map(|rule| told(rule, examples)).chain(notes) {
        if !lines.contains(&told) {
            lines.push(told);
        }
    }
    lines.extend(guesses.iter().map(|guess| format!("GUESS: {}", guess.comment())));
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
            let side = |side: &[Expression]| {
                Vec::from_iter(side.iter().map(|own| shown(own, examples))).join(", ")
            };
            return Some(format!("{} ≠ {}", side(left), side(right)));
        }
        Rule::Remainder { of, divisor, remainder } => {
            return Some(format!("{} % {divisor} = {remainder}", examples.name(of)))
        }
        Rule::Has(path, property) => (path, property),
    };
    Some(format!("{} {}", examples.name(&path.value()), self::property(property, examples)))
}

pub fn property(property: &Property, examples: &Examples) -> String {
    let by = |column: &Option<usize>| {
        column.map_or(String::new(), |column| format!(" in column {column}"))
    };
    match property {
        Property::Record(names) => format!("is [{}]", names.join(", ")),
        Property::OneOf(values) => format!("is one of {}", Value::Array(values.clone())),
        Property::Letters(letters) => format!("consists of {}", Value::Text(letters.clone())),
        Property::NoLeadingZero => "does not start with 0".into(),
        Property::Fields => "has fields as in the examples".into(),
        Property::Distinct(column) => format!("has distinct items{}", by(column)),
        Property::Sorted(column) => format!("is sorted{}", by(column)),
        Property::Rectangular => "has items of one length".into(),
        Property::Symmetric => "is symmetric".into(),
        Property::Marked(marks) => format!("has each of {} once", Value::Array(marks.clone())),
        Property::Corners(cell) => format!("has {cell} in its first and its last cell"),
        Property::Border(cell) => format!("has {cell} all along its sides"),
        Property::Connected { nodes, .. } => format!("connects all {} nodes", examples.name(nodes)),
    }
}
