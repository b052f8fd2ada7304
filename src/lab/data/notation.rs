//! Reading values, as statements, JSON and Python write them.

use std::fmt::Write;

use super::value::Value;
use crate::support::text::{is_digits, shortened};
use crate::support::{Error, Result};

const DEEPEST: usize = 32;

/// One value as a line of JSON. It builds no [`Value`], which takes 32 bytes for each number.
pub fn to_json(text: &str) -> Result<String> {
    let mut rest = Parser(text);
    let mut json = String::with_capacity(text.len() + 1);
    rest.copy(0, &mut json)?;
    rest.end().map(|()| json + "\n")
}

/// The same for values that each start on a line of their own.
pub fn to_json_lines(text: &str) -> Result<String> {
    let mut rest = Parser(text);
    let mut json = String::with_capacity(text.len() + 1);
    while !rest.0.trim_start().is_empty() {
        rest.copy(0, &mut json)?;
        json.push('\n');
        if !rest.0.lines().next().unwrap_or_default().trim().is_empty() {
            return Err(rest.refuse("one argument a line"));
        }
    }
    Ok(json)
}

impl Value {
    pub fn parse(text: &str) -> Result<Self> {
        let mut rest = Parser(text);
        let value = rest.value(0)?;
        rest.end().map(|()| value)
    }

    /// Values that each start on a line of their own.
    pub fn parse_lines(text: &str) -> Result<Vec<Self>> {
        to_json_lines(text)?.lines().map(Self::parse).collect()
    }

    /// The number that is the whole of `word`. An integer beyond 64 bits is none, as are `nan` and
    /// `inf`.
    pub fn number(word: &str) -> Option<Self> {
        if !word.contains(['.', 'e', 'E']) {
            return word.parse().ok().map(Self::Integer);
        }
        word.parse().ok().filter(|number: &f64| number.is_finite()).map(Self::Decimal)
    }
}

/// The text that is still to be read.
struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn take(&mut self, symbol: char) -> bool {
        self.0 = self.0.trim_start();
        self.0.strip_prefix(symbol).map(|rest| self.0 = rest).is_some()
    }

    fn refuse(&self, wanted: &str) -> Error {
        match self.0.trim().lines().next() {
            Some(found) => format!("expected {wanted}, found {:?}", shortened(found, 40)).into(),
            None => format!("expected {wanted}, found the end of the text").into(),
        }
    }

    fn end(&self) -> Result<()> {
        match self.0.trim() {
            "" => Ok(()),
            _ => Err(self.refuse("the end of the value")),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        if !self.take('[') {
            return self.scalar();
        }
        let mut items = Vec::new();
        while self.has_item(depth, items.is_empty())? {
            items.push(self.value(depth + 1)?);
        }
        Ok(Value::Array(items))
    }

    /// Reads a value, and appends it to `json`.
    fn copy(&mut self, depth: usize, json: &mut String) -> Result<()> {
        if !self.take('[') {
            return Ok(write!(json, "{}", self.scalar()?)?);
        }
        json.push('[');
        let mut is_first = true;
        while self.has_item(depth, is_first)? {
            json.push_str(if is_first { "" } else { "," });
            self.copy(depth + 1, json)?;
            is_first = false;
        }
        json.push(']');
        Ok(())
    }

    /// Within an array: takes the comma before the next item, or else the closing bracket.
    fn has_item(&mut self, depth: usize, is_first: bool) -> Result<bool> {
        if depth >= DEEPEST {
            Err(format!("arrays are nested more than {DEEPEST} deep").into())
        } else if self.take(']') {
            Ok(false)
        } else if is_first || self.take(',') {
            Ok(true)
        } else {
            Err(self.refuse("a comma or ]"))
        }
    }

    fn scalar(&mut self) -> Result<Value> {
        if self.take('"') {
            self.text('"').map(Value::Text)
        } else if self.take('\'') {
            self.text('\'').map(Value::Text)
        } else {
            self.word()
        }
    }

    fn word(&mut self) -> Result<Value> {
        let end = self.0.find(|c: char| c.is_whitespace() || c == ',' || c == ']');
        let (word, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        let unsupported = |what| Err(format!("{what} is not supported: {}", shortened(word, 40)));
        let value = match (word, Value::number(word)) {
            (_, Some(number)) => number,
            ("true" | "True", _) => Value::Boolean(true),
            ("false" | "False", _) => Value::Boolean(false),
            ("null" | "None", _) => unsupported("null")?,
            _ if word.starts_with('{') => unsupported("an object")?,
            _ if is_digits(word.trim_start_matches('-')) => {
                unsupported("an integer beyond 64 bits")?
            }
            _ => return Err(self.refuse("a number, a \"string\", true, false or an array")),
        };
        self.0 = rest;
        Ok(value)
    }

    fn text(&mut self, quote: char) -> Result<String> {
        let mut text = String::new();
        loop {
            let (plain, rest) = self.0.split_at(self.0.find([quote, '\\', '\n']).unwrap_or(0));
            text += plain;
            match rest.chars().next() {
                Some(end) if end == quote => {
                    self.0 = &rest[1..];
                    return Ok(text);
                }
                Some('\\') => self.0 = rest,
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
        let index = "\"\\/'bfnrt".find(self.0[1..].chars().next()?)?;
        self.0 = &self.0[2..];
        Some("\"\\/'\x08\x0c\n\r\t"[index..=index].into())
    }
}

#[cfg(test)]
mod tests {
    use super::Value;

    #[test]
    fn pasted_notation_reads_as_the_same_value() {
        for (pasted, plain) in [
            (" [[1, 0,\u{a0}5],\r\n\t[], [-7]] ", "[[1,0,5],[],[-7]]"),
            ("[true , False, 'a\"\\'']", r#"[true,false,"a\"'"]"#),
            ("[0.50, -4., 1.0E-7, 2e30]", "[0.5,-4.0,1e-7,2e30]"),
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
            ("[1,]", "a number, a"),
            ("[1]]", "the end of the value"),
            ("[nan]", r#"found "nan]""#),
            ("1e999", "a number, a"),
            ("9223372036854775808", "beyond 64 bits"),
            ("null", "null is not"),
            (r#"{"a": 1}"#, "an object"),
            ("“a”", r#"a "string""#),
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
