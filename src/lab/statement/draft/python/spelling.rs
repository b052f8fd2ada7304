//! Expressions and values as Python writes them.

use crate::data::value::Value;
use crate::statement::rule::{Expression, Operator, Quantity};

/// The expression in Python, with `term` for each quantity.
pub fn formula(expression: &Expression, term: &dyn Fn(&Quantity) -> String) -> String {
    let enclosed = |inner: &Expression| match formula(inner, term) {
        text if text.contains(' ') => format!("({text})"),
        text => text,
    };
    match expression {
        Expression::Number(number) => numeral(*number),
        Expression::Of(quantity) => term(quantity),
        Expression::Binary(left, operator, right) => match operator {
            Operator::Plus => format!("{} + {}", formula(left, term), enclosed(right)),
            Operator::Minus => format!("{} - {}", formula(left, term), enclosed(right)),
            Operator::Times => format!("{} * {}", enclosed(left), enclosed(right)),
            Operator::Over => format!("{} // {}", enclosed(left), enclosed(right)),
            Operator::Power => format!("{} ** {}", enclosed(left), enclosed(right)),
        },
    }
}

/// `100_000`. It stays within the 64 bits that a value may have.
fn numeral(number: i128) -> String {
    match number.clamp(i64::MIN.into(), i64::MAX.into()) {
        number if number % 1000 == 0 && number != 0 => format!("{}_000", numeral(number / 1000)),
        number => number.to_string(),
    }
}

pub fn string(text: impl Into<String>) -> String {
    Value::Text(text.into()).to_string()
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

/// The call of a function on several arguments, or else the only one itself.
pub fn applied(function: &str, arguments: impl IntoIterator<Item = String>) -> String {
    match &Vec::from_iter(arguments)[..] {
        [only] => only.clone(),
        several => format!("{function}({})", several.join(", ")),
    }
}

/// The lines as the body of a block, without a line end after the last.
pub fn indented(lines: &str) -> String {
    Vec::from_iter(lines.lines().map(|line| format!("    {line}"))).join("\n")
}
