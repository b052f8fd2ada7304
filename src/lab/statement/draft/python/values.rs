//! The expression that draws a value of any kind.

use std::collections::BTreeSet;

use super::spelling::{indented, list, literal, string};
use super::{Writer, BOTH_WAYS};
use crate::data::value::Value;
use crate::statement::draft::accident::Accident;
use crate::statement::draft::fields;
use crate::statement::draft::structure::kinds_of_cells;
use crate::statement::examples::Kind;
use crate::statement::rule::{Path, Property, Quantity};

/// A number within an item, and the name that it should have.
struct Component<'a> {
    path: Path,
    name: &'a str,
}

impl Writer<'_> {
    pub(super) fn value(&mut self, path: &Path) -> String {
        let constraints = self.constraints;
        let picked = constraints.properties(path).find_map(|property| match property {
            Property::OneOf(values) => Some(self.one_of(path, values)),
            Property::Fields => Some(fields::python(&self.examples.texts(path))),
            _ => None,
        });
        match (picked, constraints.columns(path), self.examples.kind(path)) {
            (Some(picked), ..) => picked,
            (_, Some(names), _) => self.record(path, names),
            (.., Kind::Integer) if !self.marks(path).is_empty() => {
                self.one_of(path, &kinds_of_cells(self.examples, &Path::of(path.argument)))
            }
            (.., Kind::Integer | Kind::Decimal) if path.is_item() => {
                let number = Component { path: path.clone(), name: "item" };
                self.item(path, &[number], |writer| writer.number(&path.value()))
            }
            (.., Kind::Integer | Kind::Decimal) => self.number(&path.value()),
            (.., Kind::Boolean) => "choice([False, True])".into(),
            (.., Kind::Text) => self.text(path),
            (.., Kind::Array) => self.array(path),
        }
    }

    /// The cells that a grid has once, if the path leads into such a grid. They are put in
    /// afterwards.
    fn marks(&self, path: &Path) -> Vec<Value> {
        let marks = |property: &Property| match property {
            Property::Marked(marks) => marks.clone(),
            _ => Vec::new(),
        };
        self.constraints.properties(&Path::of(path.argument)).flat_map(marks).collect()
    }

    fn one_of(&self, path: &Path, values: &[Value]) -> String {
        let marks = self.marks(path);
        format!(
            "choice({})",
            list(values.iter().filter(|value| !marks.contains(value)).map(literal))
        )
    }

    /// Where items are guessed to have one length, that is at times drawn once.
    fn length(&mut self, path: &Path) -> String {
        let draw = self.number(&path.length());
        if !path.parent().is_some_and(|rows| self.guesses(Accident::Rectangular(rows))) {
            return draw;
        }
        let width = self.variable_for(path, "width");
        self.line(format!("{width} = {draw} if {BOTH_WAYS} else None"));
        format!("({width} or {draw})")
    }

    fn text(&mut self, path: &Path) -> String {
        let stated = self.constraints.letters(path).map(String::from);
        let mut alphabet =
            stated.unwrap_or_else(|| self.examples.characters(path).into_iter().collect());
        let marks = self.marks(path);
        alphabet.retain(|letter| !marks.contains(&Value::Text(letter.into())));
        let letters = self.letters(path, &alphabet);
        let length = self.length(path);
        let text = if self.constraints.has(path, &Property::NoLeadingZero) {
            let first = format!(r#"choice({letters}.replace("0", ""))"#);
            format!(r#"{first} + "".join(choices({letters}, k={length} - 1))"#)
        } else if self.constraints.has(path, &Property::Distinct(None)) {
            format!(r#""".join(sample({letters}, min(len({letters}), {length})))"#)
        } else {
            format!(r#""".join(choices({letters}, k={length}))"#)
        };
        match alphabet.chars().find(|&letter| letter != ' ') {
            // A line has single blanks, and none at its ends.
            Some(first) if self.is_stdin && alphabet.contains(' ') => {
                format!(r#"(" ".join({text}.split()) or {})"#, string(first))
            }
            _ => text,
        }
    }

    /// The alphabet or, if that is only a guess, a variable that is at times a wider one.
    fn letters(&mut self, path: &Path, alphabet: &str) -> String {
        let letters = string(if alphabet.is_empty() { "a" } else { alphabet });
        let is_own =
            |accident: &Accident| matches!(accident, Accident::Alphabet(text, ..) if text == path);
        let Some(Accident::Alphabet(_, _, wider)) = self.guess(is_own) else { return letters };
        let name = self.variable_for(path, "letters");
        self.line(format!("{name} = choice([{letters}, {}])", string(wider)));
        name
    }

    fn array(&mut self, path: &Path) -> String {
        let array = self.unsorted_array(path);
        let sorted = self.constraints.properties(path).find_map(|property| match property {
            Property::Sorted(None) => Some(format!("sorted({array})")),
            Property::Sorted(Some(column)) => {
                Some(format!("sorted({array}, key=lambda row: row[{column}])"))
            }
            _ => None,
        });
        sorted.unwrap_or(array)
    }

    fn unsorted_array(&mut self, path: &Path) -> String {
        let constraints = self.constraints;
        let length = self.length(path);
        let item = self.value(&path.item());
        let is_guessed_distinct = self.guesses(Accident::Distinct(path.clone()));
        let mut distinct_columns = BTreeSet::new();
        for property in constraints.properties(path) {
            match property {
                Property::Connected { nodes, first } => {
                    return self.graph(path, nodes, *first, &length, &item)
                }
                Property::Distinct(column) => distinct_columns.extend(*column),
                _ => {}
            }
        }
        let is_distinct = constraints.has(path, &Property::Distinct(None));
        let plain = format!("[{item} for _ in range({length})]");
        match self.population(&path.item()).filter(|_| item.starts_with("randint(")) {
            Some(range) if is_distinct => format!("sample({range}, {length})"),
            _ if is_distinct || !distinct_columns.is_empty() => {
                let columns = distinct_columns
                    .iter()
                    .fold(String::new(), |all, column| format!("{all}, {column}"));
                format!("distinct({length}, lambda: {item}{columns})")
            }
            Some(range) if is_guessed_distinct => {
                let has_room = format!("{range}[{length} - 1 :]");
                format!("sample({range}, {length}) if {has_room} and {BOTH_WAYS} else {plain}")
            }
            _ => plain,
        }
    }

    /// The `range` of the numbers at the path.
    fn population(&self, path: &Path) -> Option<String> {
        let [low, high] = self.ends(self.ranges.of.get(&path.value())?);
        Some(format!("range({low}, {high} + 1)"))
    }

    /// An edge's ends are in order if the page says so, and else either way round.
    fn graph(&self, path: &Path, nodes: &Quantity, first: i128, length: &str, row: &str) -> String {
        let [from, to] = path.ends();
        let is_ordered = self.constraints.highs(&from).any(|high| high.quantities().contains(&&to));
        let is_ordered = if is_ordered { "True" } else { "False" };
        let count = self.terms.get(nodes).cloned().unwrap_or(self.argument(nodes.path()));
        let nodes = format!("range({first}, {count} + {first})");
        format!("connect({nodes}, {length}, lambda: {row}, is_ordered={is_ordered})")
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
        let own: Vec<_> =
            undrawn.filter_map(|quantity| Some((quantity, index_of(quantity)?))).collect();
        let is_own = |bound: &Quantity| own.iter().any(|(quantity, _)| *quantity == bound);
        let is_entangled =
            own.iter().any(|(quantity, _)| self.ranges.of[quantity].quantities().any(is_own));
        if !is_entangled && self.conditions(Some(path)).is_empty() {
            return spell(self);
        }
        let mut lines = Vec::new();
        for (quantity, index) in own {
            let name = self.variable(components[index].name, index);
            lines.extend(self.assert_room(&self.ranges.of[quantity]));
            lines.push(format!("{name} = {}", self.number(quantity)));
            self.terms.insert(quantity.clone(), name);
        }
        let item = spell(self);
        self.define_item(path, &lines.join("\n"), &item)
    }

    /// Defines the function that returns `item` after the `draws`, and returns its call.
    fn define_item(&mut self, path: &Path, draws: &str, item: &str) -> String {
        let body = match self.conditions(Some(path)).join(" and ") {
            none if none.is_empty() => format!("{draws}\nreturn {item}"),
            conditions => {
                let attempt = format!("{draws}\nif {conditions}:\n    return {item}");
                format!("while True:\n{}", indented(&attempt))
            }
        };
        let function = self.variable_for(path, "item");
        let kind = if item.starts_with('[') { "list" } else { "int" };
        self.line(format!("def {function}() -> {kind}:\n{}", indented(&body)));
        format!("{function}()")
    }
}
