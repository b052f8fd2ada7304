//! The examples' arguments, which tell each value's kind and check each rule.

use std::collections::BTreeSet;

use super::keeping::{items, keeps, numbers_in, text, values_in};
use super::rule::{Path, Quantity, Rule, Step};
use crate::data::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Integer,
    Decimal,
    Boolean,
    Text,
    Array,
}

pub struct Examples {
    pub names: Vec<String>,
    pub calls: Vec<Vec<Value>>,
}

impl Examples {
    /// An argument that has no name is called `a`, `b` and so on.
    pub fn new(names: &[String], calls: Vec<Vec<Value>>) -> Self {
        let arity = calls.first().map_or(0, Vec::len);
        let name = |place: usize| match names.get(place).filter(|name| !name.is_empty()) {
            Some(name) if names.len() == arity => name.clone(),
            _ => letter(place),
        };
        let mut names: Vec<String> = Vec::new();
        for name in (0..arity).map(name) {
            let earlier = names
                .iter()
                .filter(|earlier| earlier.trim_end_matches(char::is_numeric) == name)
                .count();
            names.push(if names.contains(&name) { format!("{name}{}", earlier + 1) } else { name });
        }
        Self { names, calls }
    }

    pub fn arguments(&self) -> impl Iterator<Item = Path> {
        (0..self.names.len()).map(Path::of)
    }

    /// Each argument, and then its items at each depth.
    pub fn paths(&self) -> Vec<Path> {
        self.arguments().flat_map(|path| self.levels(path)).collect()
    }

    /// The path, and then its items at each depth.
    pub fn levels(&self, path: Path) -> impl Iterator<Item = Path> + '_ {
        std::iter::successors(Some(path), |path| self.is_array(path).then(|| path.item()))
    }

    pub fn values(&self, path: &Path) -> Vec<&Value> {
        self.calls.iter().flat_map(|call| values_in(call, path)).collect()
    }

    pub fn texts(&self, path: &Path) -> Vec<&str> {
        self.values(path).into_iter().filter_map(text).collect()
    }

    pub fn arrays(&self, path: &Path) -> Vec<&[Value]> {
        self.values(path).into_iter().filter_map(items).collect()
    }

    pub fn numbers(&self, quantity: &Quantity) -> Vec<i128> {
        self.calls.iter().flat_map(|call| numbers_in(call, quantity)).collect()
    }

    pub fn kind(&self, path: &Path) -> Kind {
        let values = self.values(path);
        match values.first() {
            Some(Value::Array(_)) => Kind::Array,
            Some(Value::Text(_)) => Kind::Text,
            Some(Value::Boolean(_)) => Kind::Boolean,
            _ if values.iter().any(|value| matches!(value, Value::Decimal(_))) => Kind::Decimal,
            _ => Kind::Integer,
        }
    }

    pub fn is_array(&self, path: &Path) -> bool {
        self.kind(path) == Kind::Array
    }

    pub fn is_text(&self, path: &Path) -> bool {
        self.kind(path) == Kind::Text
    }

    pub fn has_length(&self, path: &Path) -> bool {
        matches!(self.kind(path), Kind::Array | Kind::Text)
    }

    /// An array's or a string's length, or else the value itself.
    pub fn measure(&self, path: Path) -> Quantity {
        if self.has_length(&path) {
            Quantity::Length(path)
        } else {
            Quantity::Value(path)
        }
    }

    pub fn is_grid(&self, path: &Path) -> bool {
        self.is_array(path) && self.has_length(&path.item())
    }

    /// The innermost items.
    pub fn leaves(&self, path: &Path) -> Path {
        match self.kind(path) {
            Kind::Array => self.leaves(&path.item()),
            _ => path.clone(),
        }
    }

    /// The one length of all the arrays there, if they have one.
    pub fn width(&self, path: &Path) -> Option<usize> {
        let lengths: BTreeSet<_> = self.arrays(path).iter().map(|array| array.len()).collect();
        lengths.first().copied().filter(|_| lengths.len() == 1)
    }

    /// As in `len(rows[i])`.
    pub fn name(&self, quantity: &Quantity) -> String {
        let path = quantity.path();
        let mut name = self.names[path.argument].clone();
        for (step, index) in path.steps.iter().zip("ijk".chars().cycle()) {
            name += &match step {
                Step::Item => format!("[{index}]"),
                Step::Column(column) => format!("[{column}]"),
            };
        }
        if quantity.is_length() {
            format!("len({name})")
        } else {
            name
        }
    }

    pub fn keep(&self, rule: &Rule) -> bool {
        self.calls.iter().all(|call| keeps(call, rule) == Some(true))
    }

    pub fn keep_all(&self, rules: &[Rule]) -> bool {
        rules.iter().all(|rule| self.keep(rule))
    }
}

pub fn letter(place: usize) -> String {
    match u8::try_from(place) {
        Ok(place @ ..=25) => char::from(b'a' + place).into(),
        _ => format!("v{place}"),
    }
}
