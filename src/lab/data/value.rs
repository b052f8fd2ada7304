//! Arguments and results of `solution` functions, in the statements' notation.

use std::fmt::{self, Display, Write};

use crate::support::text::shortened;
use crate::support::Result;

const DEEPEST: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    Text(String),
    Boolean(bool),
    Array(Vec<Value>),
}

impl Value {
    pub fn parse(text: &str) -> Result<Self> {
        let mut rest = Notation(text);
        let value = rest.value(0)?;
        match rest.0.trim() {
            "" => Ok(value),
            _ => Err(rest.refuse("the end of the value")),
        }
    }

    /// Values that each start on a line of their own.
    pub fn parse_lines(text: &str) -> Result<Vec<Self>> {
        let (mut rest, mut values) = (Notation(text), Vec::new());
        while !rest.0.trim_start().is_empty() {
            values.push(rest.value(0)?);
            if !rest.0.lines().next().unwrap_or_default().trim().is_empty() {
                return Err(rest.refuse("one argument a line"));
            }
        }
        Ok(values)
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Integer(_) => "an integer",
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

/// JSON on one line. Equal values, and no others, have equal text.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(f),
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
                for (place, item) in items.iter().enumerate() {
                    f.write_str(if place == 0 { "" } else { "," })?;
                    item.fmt(f)?;
                }
                f.write_char(']')
            }
        }
    }
}

/// The text that is still to be read.
struct Notation<'a>(&'a str);

impl Notation<'_> {
    fn take(&mut self, symbol: char) -> bool {
        self.0 = self.0.trim_start();
        self.0.strip_prefix(symbol).map(|rest| self.0 = rest).is_some()
    }

    fn refuse(&self, wanted: &str) -> Box<dyn std::error::Error + Send + Sync> {
        match self.0.trim().lines().next() {
            Some(found) => format!("expected {wanted}, found {:?}", shortened(found, 40)).into(),
            None => format!("expected {wanted}, found the end of the text").into(),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        if depth > DEEPEST {
            Err(format!("arrays are nested more than {DEEPEST} deep").into())
        } else if self.take('"') {
            self.text().map(Value::Text)
        } else if self.take('[') {
            let mut items = Vec::new();
            while !self.take(']') {
                if !items.is_empty() && !self.take(',') {
                    return Err(self.refuse("a comma or ]"));
                }
                items.push(self.value(depth + 1)?);
            }
            Ok(Value::Array(items))
        } else {
            self.word()
        }
    }

    fn word(&mut self) -> Result<Value> {
        let end = self.0.find(|c: char| c.is_whitespace() || c == ',' || c == ']');
        let (word, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        let unsupported = |what| Err(format!("{what} is not supported: {}", shortened(word, 40)));
        let is_digits = word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let value = match (word, word.parse(), word.parse::<f64>()) {
            (_, Ok(number), _) => Value::Integer(number),
            ("true" | "false", ..) => Value::Boolean(word == "true"),
            (.., Ok(_)) if is_digits => unsupported("an integer beyond 64 bits")?,
            (.., Ok(_)) => unsupported("a floating-point number")?,
            ("null" | "None", ..) => unsupported("null")?,
            _ if word.starts_with('{') => unsupported("an object")?,
            _ => return Err(self.refuse("an integer, a \"string\", true, false or an array")),
        };
        self.0 = rest;
        Ok(value)
    }

    fn text(&mut self) -> Result<String> {
        let mut text = String::new();
        loop {
            let (plain, rest) = self.0.split_at(self.0.find(['"', '\\', '\n']).unwrap_or(0));
            text += plain;
            match rest.bytes().next() {
                Some(b'"') => {
                    self.0 = &rest[1..];
                    return Ok(text);
                }
                Some(b'\\') => self.0 = rest,
                _ => return Err("a string lacks its closing quote".into()),
            }
            text += &self.escape().ok_or_else(|| self.refuse(r#"an escape such as \" or \\"#))?;
        }
    }

    /// One escape, or a run of `\uXXXX`, of which two may make one character.
    fn escape(&mut self) -> Option<String> {
        let mut units = Vec::new();
        while let Some(rest) = self.0.strip_prefix("\\u") {
            units.push(u16::from_str_radix(rest.get(..4)?, 16).ok()?);
            self.0 = &rest[4..];
        }
        if !units.is_empty() {
            return String::from_utf16(&units).ok();
        }
        let place = "\"\\/'bfnrt".find(self.0[1..].chars().next()?)?;
        self.0 = &self.0[2..];
        Some("\"\\/'\x08\x0c\n\r\t"[place..=place].into())
    }
}

#[cfg(test)]
mod tests {
    use super::Value;

    #[test]
    fn pasted_notation_reads_as_the_same_value() {
        for (pasted, plain) in [
            (" [[1, 0,\u{a0}5],\r\n\t[], [-7]] ", "[[1,0,5],[],[-7]]"),
            ("[true , false]", "[true,false]"),
            ("-9223372036854775808", "-9223372036854775808"),
            (r#""a, \"b\"] \\ 가\uac00\ud83d\ude00\n""#, r#""a, \"b\"] \\ 가가😀\u000a""#),
            (r#"[""]"#, r#"[""]"#),
        ] {
            assert_eq!(Value::parse(pasted).unwrap().to_string(), plain);
            assert_eq!(Value::parse(plain).unwrap().to_string(), plain);
        }
    }

    #[test]
    fn anything_else_is_refused_by_name() {
        for (text, cause) in [
            ("", "the end of the text"),
            ("[1, 2", "a comma or ]"),
            ("[1,]", "an integer, a"),
            ("[1]]", "the end of the value"),
            ("[0.5]", "floating-point"),
            ("9223372036854775808", "beyond 64 bits"),
            ("null", "null is not"),
            (r#"{"a": 1}"#, "an object"),
            ("'a'", r#"a "string""#),
            ("\"a", "closing quote"),
            ("\"", "closing quote"),
            ("\"\\", "an escape"),
            (r#""\가""#, "an escape"),
            (r#""\ud83d""#, "an escape"),
            (&"[".repeat(1_000_000), "nested"),
        ] {
            let message = Value::parse(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
        assert_eq!(Value::parse_lines("[1,\r\n2]\r\n\r\n3").unwrap().len(), 2);
        assert!(Value::parse_lines("[1] 2").is_err());
    }
}
