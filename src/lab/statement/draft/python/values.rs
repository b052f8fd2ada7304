//! The expression that draws a value of any kind.

use super::spelling::{indented, list, string};
use super::{Writer, BOTH_WAYS};
use crate::data::value::Value;
use crate::statement::draft::guesses::Guess;
use crate::statement::examples::Kind;
use crate::statement::rule::{Expression, Path, Property, Quantity};

/// A number within an item, and the name that it should have.
struct Component<'a> {
    path: Path,
    name: &'a str,
}

impl Writer<'_> {
    pub(super) fn value(&mut self, path: &Path) -> String {
        for property in self.constraints.properties(path) {
            match property {
                Property::OneOf(values) => {
                    return format!("choice({})", list(values.iter().map(Value::to_string)))
                }
                Property::Record(names) => return self.record(path, names),
                _ => {}
            }
        }
        match self.examples.kind(path) {
            Kind::Integer | Kind::Decimal if path.is_item() => {
                let number = Component { path: path.clone(), name: "item" };
                self.item(path, &[number], |writer| writer.number(&path.value()))
            }
            Kind::Integer | Kind::Decimal => self.number(&path.value()),
            Kind::Boolean => "choice([False, True])".into(),
            Kind::Text => self.text(path),
            Kind::Array => self.array(path),
        }
    }

    fn text(&self, path: &Path) -> String {
        let alphabet =
            self.constraints.letters(path).filter(|letters| !letters.is_empty()).unwrap_or("a");
        let text =
            format!(r#""".join(choices({}, k={}))"#, string(alphabet), self.number(&path.length()));
        match alphabet.chars().find(|&letter| letter != ' ') {
            // A line has single blanks, and none at its ends.
            Some(first) if self.is_stdin && alphabet.contains(' ') => {
                format!(r#"(" ".join({text}.split()) or {})"#, string(first))
            }
            _ => text,
        }
    }

    fn array(&mut self, path: &Path) -> String {
        let length = self.number(&path.length());
        let item = self.value(&path.item());
        let plain = format!("[{item} for _ in range({length})]");
        let mut columns = String::new();
        for property in self.constraints.properties(path) {
            match property {
                Property::Tree { nodes, first } => return self.tree(path, nodes, *first, &item),
                Property::Distinct(Some(column)) => columns += &format!(", {column}"),
                _ => {}
            }
        }
        let is_distinct = self.constraints.has(path, &Property::Distinct(None));
        let Some(range) =
            self.ranges.of.get(&path.item().value()).filter(|_| item.starts_with("randint("))
        else {
            let is_plain = !is_distinct && columns.is_empty();
            return if is_plain {
                plain
            } else {
                format!("distinct({length}, lambda: {item}{columns})")
            };
        };
        let [low, high] = self.ends(range);
        let values = format!("range({low}, {high} + 1)");
        let has_room = format!("{length} <= len({values})");
        let sample = format!("sample({values}, {length})");
        if is_distinct {
            self.line(format!("assert {has_room}"));
            sample
        } else if self.guesses(Guess::Distinct(path.clone())) {
            format!("{sample} if {has_room} and {BOTH_WAYS} else {plain}")
        } else {
            plain
        }
    }

    /// An edge's ends are in order if the page says so, and else either way round.
    fn tree(&self, path: &Path, nodes: &Quantity, first: i128, row: &str) -> String {
        let [from, to] = [0, 1].map(|index| path.item().column(index).value());
        let is_ordered = self.constraints.highs(&from).any(|high| high.variables().contains(&&to));
        let is_ordered = if is_ordered { "True" } else { "False" };
        let count = self.number(nodes);
        format!("tree(range({first}, {count} + {first}), lambda: {row}, is_ordered={is_ordered})")
    }

    fn record(&mut self, path: &Path, names: &[String]) -> String {
        let column = |(index, name)| Component { path: path.column(index), name };
        let columns: Vec<_> = names.iter().map(String::as_str).enumerate().map(column).collect();
        self.item(path, &columns, |writer| {
            list(columns.iter().map(|column| writer.value(&column.path)))
        })
    }

    /// What `spell` makes of an item's components. If those depend on each other, a function draws
    /// them first.
    fn item(
        &mut self,
        path: &Path,
        components: &[Component],
        spell: impl Fn(&mut Self) -> String,
    ) -> String {
        let index_of =
            |quantity: &Quantity| components.iter().position(|own| own.path == *quantity.path());
        let undrawn =
            self.ranges.order.iter().filter(|quantity| !self.terms.contains_key(quantity));
        let own =
            Vec::from_iter(undrawn.filter_map(|quantity| Some((quantity, index_of(quantity)?))));
        let is_entangled = own.iter().map(|(quantity, _)| &self.ranges.of[quantity]).any(|range| {
            let mut bounds = range.lows.iter().chain(&range.highs).flat_map(Expression::variables);
            !range.excluded.is_empty() || bounds.any(|bound| !self.terms.contains_key(bound))
        });
        if !is_entangled {
            return spell(self);
        }
        let (mut lines, mut conditions) = (Vec::new(), Vec::new());
        for (quantity, index) in own {
            let name = self.variable(components[index].name, index);
            lines.extend(self.assert_room(&self.ranges.of[quantity]));
            lines.push(format!("{name} = {}", self.number(quantity)));
            self.terms.insert(quantity.clone(), name);
            conditions.extend(self.conditions(quantity));
        }
        let item = spell(self);
        self.define_item(path, &lines.join("\n"), &conditions, &item)
    }

    /// Defines the function that returns `item` after the `draws`, and returns its call.
    fn define_item(
        &mut self,
        path: &Path,
        draws: &str,
        conditions: &[String],
        item: &str,
    ) -> String {
        let body = match conditions {
            [] => format!("{draws}\nreturn {item}"),
            _ => {
                let attempt =
                    format!("{draws}\nif {}:\n    return {item}", conditions.join(" and "));
                format!("while True:\n{}", indented(&attempt))
            }
        };
        let function = self.variable_for(path, "item");
        let kind = if item.starts_with('[') { "list" } else { "int" };
        self.line(format!("def {function}() -> {kind}:\n{}", indented(&body)));
        format!("{function}()")
    }
}
