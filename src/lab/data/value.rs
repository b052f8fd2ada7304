//! Arguments and results of `solution` functions.

use std::fmt::{self, Display, Write};

use crate::support::text::one_line;

/// For a problem that has an answer with a decimal point, unless another is given.
pub const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    /// Finite.
    Decimal(f64),
    Text(String),
    Boolean(bool),
    Array(Vec<Value>),
}

impl Value {
    /// Whether `got` passes for this expected value. Numbers compare by value, and within the
    /// `tolerance`: absolute or relative, but between two integers only absolute.
    pub fn accepts(&self, got: &Self, tolerance: Option<f64>) -> bool {
        let is_close = |right: f64, got: f64, usual: f64| {
            // The last factor keeps a difference of just the tolerance from failing by rounding.
            (right - got).abs() <= tolerance.unwrap_or(usual) * right.abs().max(1.0) * (1.0 + 1e-9)
        };
        match (self, got) {
            (Self::Array(right), Self::Array(got)) => {
                right.len() == got.len()
                    && right.iter().zip(got).all(|(right, got)| right.accepts(got, tolerance))
            }
            // Beyond 2⁵³, neighbouring integers are the same double.
            (&Self::Integer(right), &Self::Decimal(got)) if tolerance.unwrap_or(0.0) == 0.0 => {
                got.fract() == 0.0 && got as i128 == right.into()
            }
            (&Self::Integer(right), &Self::Integer(got)) => {
                right.abs_diff(got) as f64 <= tolerance.unwrap_or(0.0)
            }
            (&Self::Integer(right), &Self::Decimal(got)) => is_close(right as f64, got, 0.0),
            (&Self::Decimal(right), &Self::Integer(got)) => is_close(right, got as f64, TOLERANCE),
            (&Self::Decimal(right), &Self::Decimal(got)) => is_close(right, got, TOLERANCE),
            _ => self == got,
        }
    }

    pub fn has_decimal(&self) -> bool {
        match self {
            Self::Array(items) => items.iter().any(Self::has_decimal),
            _ => matches!(self, Self::Decimal(_)),
        }
    }

    /// The same value with its whole numbers written as integers.
    pub fn with_integers(&self) -> Self {
        match *self {
            Self::Decimal(number) if number as i64 as f64 == number => Self::Integer(number as i64),
            Self::Array(ref items) => Self::Array(items.iter().map(Self::with_integers).collect()),
            _ => self.clone(),
        }
    }

    /// For comparison with this value, if that is a decimal number: an integer beyond 64 bits.
    pub fn long_integer_as_decimal(&self, word: &str) -> Option<Self> {
        let is_comparable = matches!(self, Self::Decimal(_));
        is_comparable.then(|| Self::number(&format!("{word}.0"))).flatten()
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Integer(_) | Self::Decimal(_) => "a number",
            Self::Text(_) => "a string",
            Self::Boolean(_) => "a boolean",
            Self::Array(_) => "an array",
        }
    }
}

/// One value a line, as in an `.args` file.
pub fn lines(values: &[Value]) -> String {
    values.iter().fold(String::new(), |text, value| text + &value.to_string() + "\n")
}

/// Arguments that stand one a line, as a statement would write their call.
pub fn call(arguments: &str) -> String {
    format!("solution({})", one_line(arguments, ", "))
}

/// JSON on one line.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(f),
            Self::Decimal(number) => write!(f, "{number:?}"),
            Self::Boolean(truth) => truth.fmt(f),
            Self::Text(text) => {
                f.write_char('"')?;
                let is_escaped = |c: char| c == '"' || c == '\\' || c.is_control();
                let mut plain = 0;
                for (at, c) in text.char_indices().filter(|&(_, c)| is_escaped(c)) {
                    f.write_str(&text[plain..at])?;
                    match c.is_control() {
                        true => write!(f, "\\u{:04x}", u32::from(c))?,
                        false => write!(f, "\\{c}")?,
                    }
                    plain = at + c.len_utf8();
                }
                write!(f, "{}\"", &text[plain..])
            }
            Self::Array(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    f.write_str(if index == 0 { "" } else { "," })?;
                    item.fmt(f)?;
                }
                f.write_char(']')
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{call, lines, Value};

    #[test]
    fn values_are_written_as_json_and_as_a_call() {
        let values = Value::parse_lines("[1, 2.0, 2.5]\n'a\"\\t'\nTrue").unwrap();
        assert_eq!(call(&lines(&values)), r#"solution([1,2.0,2.5], "a\"\u0009", true)"#);
        assert_eq!(values[0].with_integers().to_string(), "[1,2,2.5]");
        let told = values.iter().map(|value| (value.kind(), value.has_decimal()));
        assert_eq!(
            Vec::from_iter(told),
            [("an array", true), ("a string", false), ("a boolean", false)]
        );
    }

    #[test]
    fn a_relative_error_is_allowed_only_where_a_number_has_a_point_or_an_exponent() {
        for (expected, got, tolerance, is_accepted) in [
            ("500000000000000001", "5e+17", Some(1e-6), true),
            ("5e+17", "500000000000000001", Some(1e-6), true),
            ("500000000000000001", "5e+17", None, false),
            ("1000000000", "1000000900", Some(1e-6), false),
            ("1000000000", "1000000900.0", Some(1e-6), true),
            ("1000000000", "1000001100.0", Some(1e-6), false),
            ("4", "4.0", None, true),
            ("4", "4.5", None, false),
            ("4", "5", Some(1.0), true),
            ("0.5", "0.5000009", None, true),
            ("0.5", "0.5000011", None, false),
            ("0.5", "0.51", Some(0.01), true),
        ] {
            let [right, theirs] = [expected, got].map(|text| Value::parse(text).unwrap());
            assert_eq!(right.accepts(&theirs, tolerance), is_accepted, "{expected} {got}");
        }
    }
}
