//! A problem's `solution` function, and how its values stand in our text formats.
//!
//! An input is one line with the length of each argument, and then each argument's elements, one a
//! line. An output is a number, one line of numbers, or a line for each string.

use std::fmt::Write;

use super::prototype::{Declared, Prototype, Scalar};
use super::value::Value;
use crate::support::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Integer,
    Integers,
    Strings,
    /// An array of arrays of integers.
    Rows,
}

#[derive(Clone, Copy)]
pub struct Signature {
    /// Each is `Strings` or `Rows`.
    pub parameters: &'static [(&'static str, Type)],
    pub result: Type,
}

impl Signature {
    pub fn prototype(self) -> Prototype {
        let parameters = self.parameters.iter().map(|&(name, kind)| (name.into(), kind.declared()));
        Prototype { parameters: parameters.collect(), result: self.result.declared() }
    }

    /// The arguments in JSON, one a line. A full-size case is translated for every run, so this
    /// goes from text to text.
    pub fn arguments(self, input: &str) -> Result<String> {
        let mut lines = filled_lines(input);
        let lengths: Vec<_> = lines.next().unwrap_or_default().split_whitespace().collect();
        let mut arguments = String::with_capacity(input.len() * 5 / 4);
        for (index, (name, kind)) in self.parameters.iter().enumerate() {
            let length = lengths.get(index).and_then(|length| length.parse().ok());
            let length = length.ok_or(format!("the first line lacks the length of {name}"))?;
            let elements: Vec<_> = lines.by_ref().take(length).collect();
            if elements.len() < length {
                return Err(format!("{name} has fewer than {length} lines").into());
            }
            kind.read(&elements, &mut arguments)?;
            arguments.push('\n');
        }
        match lines.next() {
            Some(_) => Err("it has more lines than its first announces".into()),
            None => Ok(arguments),
        }
    }

    /// The result in JSON, as a line.
    pub fn result(self, output: &str) -> Result<String> {
        let mut json = String::new();
        self.result.read(&filled_lines(output).collect::<Vec<_>>(), &mut json).map(|()| json + "\n")
    }

    pub fn input(self, arguments: &[Value]) -> Result<String> {
        if arguments.len() != self.parameters.len() {
            let names: Vec<_> = self.parameters.iter().map(|parameter| parameter.0).collect();
            return Err(format!("the arguments are those of solution({})", names.join(", ")).into());
        }
        let mut lengths = Vec::new();
        let mut body = String::new();
        for ((name, kind), argument) in self.parameters.iter().zip(arguments) {
            let text = kind.write(argument).ok_or(format!("{name} must be {}", kind.words()))?;
            lengths.push(text.lines().count().to_string());
            body += &text;
        }
        Ok(format!("{}\n{body}", lengths.join(" ")))
    }

    pub fn output(self, result: &Value) -> Result<String> {
        Ok(self
            .result
            .write(result)
            .ok_or(format!("the result must be {}", self.result.words()))?)
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.trim_matches([' ', '\t', '\r'])).filter(|line| !line.is_empty())
}

fn array<'a>(
    items: impl Iterator<Item = &'a str>,
    write: impl Fn(&str, &mut String) -> Result<()>,
    json: &mut String,
) -> Result<()> {
    json.push('[');
    for (index, item) in items.enumerate() {
        json.extend((index > 0).then_some(','));
        write(item, json)?;
    }
    json.push(']');
    Ok(())
}

fn integer(word: &str, json: &mut String) -> Result<()> {
    match word.parse::<i64>().map_err(|_| format!("{word:?} is no integer"))? {
        _ if !word.starts_with(['+', '-', '0']) => json.push_str(word),
        number => write!(json, "{number}")?,
    }
    Ok(())
}

impl Type {
    fn declared(self) -> Declared {
        let scalar = if self == Self::Strings { Scalar::Text } else { Scalar::Int };
        Declared { scalar, depth: self.depth() as usize }
    }

    /// How many arrays lie around its integers or strings.
    pub fn depth(self) -> i32 {
        match self {
            Self::Integer => 0,
            Self::Integers | Self::Strings => 1,
            Self::Rows => 2,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Integer => "an integer",
            Self::Integers => "an array of integers",
            Self::Strings => "an array of strings without control characters",
            Self::Rows => "an array of arrays of integers",
        }
    }

    fn read(self, lines: &[&str], json: &mut String) -> Result<()> {
        let text = |line: &str, json: &mut String| {
            let is_tidy = !line.contains('\t') && !line.contains("  ");
            let line = if is_tidy {
                line.into()
            } else {
                Vec::from_iter(line.split_whitespace()).join(" ")
            };
            Ok(write!(json, "{}", Value::Text(line))?)
        };
        let integers =
            |line: &str, json: &mut String| array(line.split_whitespace(), integer, json);
        match self {
            Self::Integer => integer(&lines.join(" "), json),
            Self::Integers => integers(&lines.join(" "), json),
            Self::Strings => array(lines.iter().copied(), text, json),
            Self::Rows => array(lines.iter().copied(), integers, json),
        }
    }

    fn write(self, value: &Value) -> Option<String> {
        let line = |value: &Value| match value {
            Value::Text(text) if !text.contains(char::is_control) => Some(format!("{text}\n")),
            _ => None,
        };
        match (self, value) {
            (Self::Integer, Value::Integer(number)) => Some(format!("{number}\n")),
            (Self::Integers, Value::Array(items)) => {
                let lines = items.iter().map(|item| Self::Integer.write(item));
                Some(lines.collect::<Option<String>>()?.trim_end().replace('\n', " ") + "\n")
            }
            (Self::Strings, Value::Array(items)) => items.iter().map(line).collect(),
            (Self::Rows, Value::Array(rows)) => {
                rows.iter().map(|r| Self::Integers.write(r)).collect()
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Signature, Type, Value};
    use crate::data::form::Form;

    const BOTH: Signature = Signature {
        parameters: &[("names", Type::Strings), ("rows", Type::Rows)],
        result: Type::Integers,
    };

    #[test]
    fn a_call_is_written_as_text_and_read_back() {
        let (text, json) = ("2 1\na b\nc\n1 -2\n", "[\"a b\",\"c\"]\n[[1,-2]]\n");
        assert_eq!(BOTH.input(&Value::parse_lines(json).unwrap()).unwrap(), text);
        assert_eq!(BOTH.arguments("2 1\r\n\n a  b\nc\n+1 -02").unwrap(), json);
        assert_eq!(BOTH.output(&Value::parse("[3, 4]").unwrap()).unwrap(), "3 4\n");
        assert_eq!(BOTH.result("3 4\n").unwrap(), "[3,4]\n");
    }

    #[test]
    fn what_does_not_fit_is_refused_by_its_name() {
        for (text, cause) in [
            ("1\na", "length of rows"),
            ("2 0\na", "names has fewer"),
            ("0 0\na", "more lines"),
            ("0 1\nx", "no integer"),
        ] {
            assert!(BOTH.arguments(text).unwrap_err().to_string().contains(cause), "{text}");
        }
        for (json, cause) in [
            ("[]", "solution(names, rows)"),
            ("[\"\\n\"]\n[]", "names must be an array of strings"),
            ("[]\n[1]", "rows must be an array of arrays"),
        ] {
            let refusal = BOTH.input(&Value::parse_lines(json).unwrap()).unwrap_err();
            assert!(refusal.to_string().contains(cause), "{json}");
        }
    }

    #[test]
    fn a_host_is_told_the_depth_of_each_parameter() {
        let told = |form: Form| {
            (form.words(), form.extension(), form.arity(), form.is_stdin(), form.entries().len())
        };
        assert_eq!(told(Form::function(BOTH)), ("function 1 2".into(), "in", 2, false, 1));
        assert_eq!(
            told(Form::Function { arity: 1, signature: None }),
            ("function -1".into(), "args", 1, false, 1)
        );
        assert_eq!(told(Form::Stdin), ("program".into(), "in", 0, true, 0));
        assert_eq!(told(Form::ParkingCalls), ("user-code".into(), "in", 0, false, 4));
    }
}
