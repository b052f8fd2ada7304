//! How a language declares `solution`: its parameters' names and types, and its result's type.

use super::value::Value;

/// In the order in which a wider one takes the place of another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scalar {
    #[default]
    Int,
    Long,
    Double,
    Boolean,
    Text,
}

/// A scalar within so many arrays.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Declared {
    pub scalar: Scalar,
    pub depth: usize,
}

pub struct Prototype {
    pub parameters: Vec<(String, Declared)>,
    pub result: Declared,
}

impl Declared {
    /// The type that holds all the values.
    pub fn of<'a>(values: impl IntoIterator<Item = &'a Value>) -> Self {
        let of_one = |value: &Value| {
            let scalar = match value {
                Value::Array(items) => {
                    let item = Self::of(items);
                    return Self { depth: item.depth + 1, ..item };
                }
                Value::Integer(number) if i32::try_from(*number).is_ok() => Scalar::Int,
                Value::Integer(_) => Scalar::Long,
                Value::Decimal(_) => Scalar::Double,
                Value::Boolean(_) => Scalar::Boolean,
                Value::Text(_) => Scalar::Text,
            };
            Self { scalar, depth: 0 }
        };
        values.into_iter().map(of_one).fold(Self::default(), |all, own| Self {
            scalar: all.scalar.max(own.scalar),
            depth: all.depth.max(own.depth),
        })
    }

    pub fn widened(self) -> Self {
        Self { scalar: self.scalar.max(Scalar::Long), ..self }
    }

    /// `scalars` has a name for each [`Scalar`], and `array` has `T` in the place of its item.
    pub fn spelt(self, scalars: [&str; 5], array: &str) -> String {
        (0..self.depth)
            .fold(scalars[self.scalar as usize].into(), |item, _| array.replace('T', &item))
    }

    /// An empty array, or the scalar's zero.
    pub fn blank<'a>(self, array: &'a str, falsehood: &'a str) -> &'a str {
        match self.depth {
            0 => ["0", "0", "0", falsehood, "\"\""][self.scalar as usize],
            _ => array,
        }
    }
}

impl Prototype {
    /// The parameters, each as `write` declares it, with commas between them.
    pub fn list(&self, write: impl Fn(&str, Declared) -> String) -> String {
        Vec::from_iter(self.parameters.iter().map(|(name, kind)| write(name, *kind))).join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::{Declared, Value};

    #[test]
    fn a_type_holds_all_its_values() {
        for (values, spelt, widened, blank) in [
            ("1\n2147483647", "int", "long", "0"),
            ("1\n2147483648", "long", "long", "0"),
            ("[]\n[[1], [0.5]]", "double[][]", "double[][]", "{}"),
            ("true", "boolean", "boolean", "false"),
            ("\"a\"", "String", "String", "\"\""),
        ] {
            let java =
                |own: Declared| own.spelt(["int", "long", "double", "boolean", "String"], "T[]");
            let declared = Declared::of(&Value::parse_lines(values).unwrap());
            assert_eq!(
                [&java(declared), &java(declared.widened()), declared.blank("{}", "false")],
                [spelt, widened, blank]
            );
        }
    }
}
