//! The rules as a Python generator that a user can read and mend.
//!
//! Text from the page goes only into comments and string literals, with its control characters escaped.

use std::collections::{BTreeMap, BTreeSet};

use super::examples::{letter, Examples, Kind};
use super::layout::{Layout, Print};
use super::ranges::{scope, Range, Ranges};
use super::rule::{Expression, Limits, Operator, Path, Property, Quantity, Rule, Step};
use super::{fields, DRAFT_HEADING, UNREAD};
use crate::data::value::Value;
use crate::support::text::visible;

const ADVICE: &str = " The judge chooses what `random` draws, and a failed `assert` skips the input.
# Mend what the lines marked UNREAD need, and delete them. Until then, verdicts end in a question mark.";
/// Python's keywords, and the names that a draft uses.
const RESERVED: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield \
    choice choices connect distinct factorial len list mark max min print randint randrange range repr round \
    sample shuffle sorted str uniform _ i j row";
/// The functions that a draft defines if it calls them.
const HELPERS: [(&str, &str); 3] = [
    ("distinct(", include_str!("helpers/distinct.py")),
    ("connect(", include_str!("helpers/connect.py")),
    ("mark(", include_str!("helpers/mark.py")),
];

struct Writer<'a> {
    limits: &'a Limits,
    ranges: &'a Ranges,
    examples: &'a Examples,
    /// What stands for each quantity that has been drawn: a variable, or a formula.
    terms: BTreeMap<Quantity, String>,
    /// The variable of each argument.
    arguments: Vec<String>,
    taken: BTreeSet<String>,
    /// The lines of the page that a comment has shown.
    shown: BTreeSet<usize>,
    body: String,
}

pub fn write(limits: &Limits, ranges: &Ranges, examples: &Examples, layout: &Layout) -> String {
    let mut writer = Writer {
        limits,
        ranges,
        examples,
        terms: BTreeMap::new(),
        arguments: Vec::new(),
        taken: RESERVED.split_whitespace().map(String::from).collect(),
        shown: BTreeSet::new(),
        body: String::new(),
    };
    writer.arguments = (0..examples.names.len())
        .map(|place| writer.variable(&examples.names[place], place))
        .collect();
    writer.write_numbers();
    examples.arguments().for_each(|path| writer.write_argument(&path));
    writer.write_differences();
    let unread: String = limits
        .doubts()
        .iter()
        .fold(String::new(), |text, doubt| text + UNREAD + " " + &visible(doubt) + "\n");
    let prints =
        layout.0.iter().fold(String::new(), |text, print| text + &writer.print(print) + "\n");

    let body = writer.body;
    let math = if body.contains("factorial(") { "from math import factorial\n" } else { "" };
    let is_called =
        |call: &str| body.lines().any(|line| !line.starts_with('#') && line.contains(call));
    let helpers =
        HELPERS.iter().filter(|(call, _)| is_called(call)).map(|(_, source)| definition(source));
    let helpers = helpers.fold(String::new(), |text, helper| text + "\n" + helper + "\n");
    let typing =
        if helpers.contains("Callable") { "from typing import Any, Callable\n" } else { "" };
    format!(
        "{DRAFT_HEADING}{ADVICE}\n{math}from random import *\n{typing}\n{helpers}{body}{unread}\n{prints}"
    )
}

/// A helper's file without its imports.
fn definition(source: &str) -> &str {
    source.find("def ").map_or(source, |start| &source[start..])
}

/// The expression in Python, with `term` for each quantity.
pub fn formula(expression: &Expression, term: &dyn Fn(&Quantity) -> String) -> String {
    let enclosed = |inner: &Expression| match formula(inner, term) {
        text if text.contains(' ') => format!("({text})"),
        text => text,
    };
    match expression {
        Expression::Number(number) => numeral(*number),
        Expression::Of(quantity) => term(quantity),
        Expression::Factorial(inner) => format!("factorial({})", formula(inner, term)),
        Expression::Binary(left, operator, right) => match operator {
            Operator::Plus => format!("{} + {}", formula(left, term), enclosed(right)),
            Operator::Minus => format!("{} - {}", formula(left, term), enclosed(right)),
            Operator::Times => format!("{} * {}", enclosed(left), enclosed(right)),
            Operator::Over => format!("{} // {}", enclosed(left), enclosed(right)),
            Operator::Power => format!("{} ** {}", enclosed(left), enclosed(right)),
            Operator::Minimum => format!("min({}, {})", formula(left, term), formula(right, term)),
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

fn literal(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(literal)).join(", "))
        }
        _ => value.to_string(),
    }
}

impl Writer<'_> {
    /// A new variable that is called `wish` if Python allows that.
    fn variable(&mut self, wish: &str, place: usize) -> String {
        let is_identifier = wish.starts_with(|c: char| c.is_ascii_alphabetic())
            && wish.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let mut name = if is_identifier { wish.into() } else { letter(place) };
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        name
    }

    fn formula(&self, expression: &Expression) -> String {
        formula(expression, &|quantity| self.terms[quantity].clone())
    }

    fn ends(&self, range: &Range) -> [String; 2] {
        [("max", &range.lows), ("min", &range.highs)].map(
            |(function, bounds)| match &Vec::from_iter(
                bounds.iter().map(|bound| self.formula(bound)),
            )[..]
            {
                [only] => only.clone(),
                several => format!("{function}({})", several.join(", ")),
            },
        )
    }

    /// What stands for the quantity, or else its draw.
    fn number(&self, quantity: &Quantity) -> String {
        if let Some(term) = self.terms.get(quantity) {
            return term.clone();
        }
        let range = &self.ranges.ranges[quantity];
        if let Some(value) = range.fixed() {
            return self.formula(value);
        }
        let [low, high] = self.ends(range);
        let step = self.limits.rules.iter().find_map(|(rule, _)| match rule {
            Rule::Remainder { of, divisor, remainder } if of.covers(quantity) => {
                Some((divisor, remainder))
            }
            _ => None,
        });
        match (step, &range.lows[..]) {
            _ if self.examples.kind(quantity.path()) == Kind::Decimal => {
                format!("round(uniform({low}, {high}), 2)")
            }
            (None, _) => format!("randint({low}, {high})"),
            (Some((divisor, remainder)), [Expression::Number(low)]) => {
                format!(
                    "randrange({}, {high} + 1, {divisor})",
                    low + (remainder - low).rem_euclid(*divisor)
                )
            }
            (Some((divisor, remainder)), _) => {
                format!(
                    "randrange({low} + ({remainder} - ({low})) % {divisor}, {high} + 1, {divisor})"
                )
            }
        }
    }

    /// Shows the lines of the page whose rules fit, unless they have been shown.
    fn comment(&mut self, fits: impl Fn(&Rule) -> bool) {
        for line in
            self.limits.rules.iter().filter(|(rule, _)| fits(rule)).filter_map(|(_, line)| *line)
        {
            let source = &self.limits.lines[line];
            if !source.is_unread && self.shown.insert(line) {
                let texts = std::iter::once(&source.text).chain(&source.notes);
                texts.for_each(|text| self.body += &format!("# {}\n", visible(text)));
            }
        }
    }

    /// Draws the numbers and lengths of which a call has just one.
    fn write_numbers(&mut self) {
        for quantity in
            self.ranges.order.iter().filter(|quantity| scope(self.limits, quantity).is_none())
        {
            let path = quantity.path();
            let range = &self.ranges.ranges[quantity];
            let draw = self.number(quantity);
            let argument = self.arguments[path.argument].clone();
            let name = match (quantity, path.steps.last()) {
                (Quantity::Value(_), None) => argument,
                _ if range.fixed().is_some() => {
                    self.terms.insert(quantity.clone(), draw);
                    continue;
                }
                (_, Some(Step::Column(column))) => {
                    self.variable(&format!("{argument}_{column}"), 0)
                }
                (_, Some(Step::Item)) => self.variable(&format!("{argument}_width"), 0),
                (_, None) => self.variable(&format!("{argument}_length"), 0),
            };
            self.comment(|rule| matches!(rule, Rule::AtMost(low, _) if low.quantities().iter().any(|own| own.covers(quantity))));
            // Only a formula can leave a range empty.
            if range.lows.iter().chain(&range.highs).any(|bound| bound.linear().is_none()) {
                let [low, high] = self.ends(range);
                self.body += &format!("assert {low} <= {high}\n");
            }
            self.body += &format!("{name} = {draw}\n");
            self.terms.insert(quantity.clone(), name);
        }
    }

    fn write_argument(&mut self, path: &Path) {
        self.comment(|rule| rule.arguments().into_iter().max() == Some(path.argument));
        let name = self.arguments[path.argument].clone();
        let value = self.value(path);
        if value != name {
            self.body += &format!("{name} = {value}\n");
        }
        let mut written = Vec::new();
        for property in self.limits.properties(path) {
            let statement = match property {
                Property::Symmetric => self.mirror(path),
                Property::Corners(number) => format!("{name}[0][0] = {name}[-1][-1] = {number}"),
                Property::Contains(part) => {
                    format!("assert {} in \"\".join({name})", Value::Text(part.clone()))
                }
                Property::Marked(marks) => format!("mark({name}, {})", Value::Text(marks.clone())),
                _ => continue,
            };
            if !written.contains(&statement) {
                self.body += &format!("{statement}\n");
                written.push(statement);
            }
        }
    }

    /// Makes a square symmetric, and keeps its diagonal if the examples all have the same.
    fn mirror(&self, path: &Path) -> String {
        let name = &self.arguments[path.argument];
        let diagonal =
            self.examples.arrays(path).into_iter().flat_map(|rows| rows.iter().enumerate());
        let cell = |(at, row): (usize, &Value)| match row {
            Value::Array(cells) => cells.get(at).map(literal),
            _ => None,
        };
        let cells: BTreeSet<_> = diagonal.filter_map(cell).collect();
        let fixed = cells
            .first()
            .filter(|_| cells.len() == 1)
            .map(|cell| format!("    {name}[i][i] = {cell}\n"));
        let fixed = fixed.unwrap_or_default();
        format!("for i in range(len({name})):\n{fixed}    for j in range(i):\n        {name}[i][j] = {name}[j][i]")
    }

    /// Two arguments that must differ.
    fn write_differences(&mut self) {
        for (rule, _) in &self.limits.rules {
            if let Rule::Differ(left, right) = rule {
                if left.path().steps.is_empty() && right.path().steps.is_empty() {
                    let [left, right] =
                        [left, right].map(|side| &self.arguments[side.path().argument]);
                    self.body += &format!("assert {left} != {right}\n");
                }
            }
        }
    }

    fn value(&mut self, path: &Path) -> String {
        let limits = self.limits;
        let picked = limits.properties(path).find_map(|property| match property {
            Property::OneOf(values) => {
                Some(format!("choice({})", literal(&Value::Array(values.clone()))))
            }
            Property::Among(array) => Some(format!("choice({})", self.arguments[array.argument])),
            Property::Fields => Some(fields::python(&self.examples.texts(path))),
            _ => None,
        });
        match (picked, limits.columns(path), self.examples.kind(path)) {
            (Some(picked), ..) => picked,
            (_, Some(names), _) => self.record(path, names),
            (.., Kind::Integer | Kind::Decimal) => self.number(&Quantity::Value(path.clone())),
            (.., Kind::Boolean) => "choice([False, True])".into(),
            (.., Kind::Text) => self.text(path),
            (.., Kind::Array) => self.array(path),
        }
    }

    fn length(&self, path: &Path) -> String {
        let is_triangular =
            |rows: Path| self.limits.has(&rows, |property| *property == Property::Triangular);
        match path.parent().is_some_and(is_triangular) {
            true => "i + 1".into(),
            false => self.number(&Quantity::Length(path.clone())),
        }
    }

    fn text(&self, path: &Path) -> String {
        let stated = self.limits.properties(path).find_map(|property| match property {
            Property::Letters(letters) => Some(letters.clone()),
            _ => None,
        });
        let mut letters =
            stated.unwrap_or_else(|| self.examples.characters(path).into_iter().collect());
        let rows = path.parent().unwrap_or(path.clone());
        letters.retain(|letter| {
            !self
                .limits
                .has(&rows, |has| matches!(has, Property::Marked(marks) if marks.contains(letter)))
        });
        let count = letters.chars().count();
        let letters = Value::Text(if letters.is_empty() { "a".into() } else { letters });
        let length = self.length(path);
        if self.limits.has(path, |property| *property == Property::NoLeadingZero) {
            format!("choice(\"123456789\") + \"\".join(choices({letters}, k={length} - 1))")
        } else if self.limits.has(path, |property| *property == Property::Distinct(None)) {
            format!("\"\".join(sample({letters}, min({count}, {length})))")
        } else {
            format!("\"\".join(choices({letters}, k={length}))")
        }
    }

    fn array(&mut self, path: &Path) -> String {
        let limits = self.limits;
        let length = self.length(path);
        let item = self.value(&path.item());
        let key = |column: usize| format!("key=lambda row: row[{column}]");
        let graph =
            limits.properties(path).find(|property| matches!(property, Property::Connected { .. }));
        let distinct =
            limits.properties(path).find(|property| matches!(property, Property::Distinct(_)));
        let numbers = self
            .ranges
            .ranges
            .get(&Quantity::Value(path.item()))
            .filter(|_| item.starts_with("randint("));
        let array = match (graph.or(distinct), numbers) {
            (Some(Property::Connected { nodes, first }), _) => {
                self.graph(path, nodes, *first, &length, &item)
            }
            (Some(Property::Distinct(None)), Some(range)) => {
                let [low, high] = self.ends(range);
                format!("sample(range({low}, {high} + 1), {length})")
            }
            (Some(Property::Distinct(None)), _) => format!("distinct({length}, lambda: {item})"),
            (Some(Property::Distinct(Some(column))), _) => {
                format!("distinct({length}, lambda: {item}, {})", key(*column))
            }
            _ if limits.has(path, |property| *property == Property::Triangular) => {
                format!("[{item} for i in range({length})]")
            }
            _ => format!("[{item} for _ in range({length})]"),
        };
        match limits.properties(path).find(|property| matches!(property, Property::Sorted(_))) {
            Some(Property::Sorted(Some(column))) => format!("sorted({array}, {})", key(*column)),
            Some(_) => format!("sorted({array})"),
            None => array,
        }
    }

    /// An edge's ends are in order if the page says so, and else either way round.
    fn graph(&self, path: &Path, nodes: &Quantity, first: i128, length: &str, row: &str) -> String {
        let [from, to] =
            [0, 1].map(|column| Quantity::Value(path.item().then(Step::Column(column))));
        let is_ordered = self.limits.highs(&from).any(|high| high.quantities().contains(&&to));
        let nodes =
            self.terms.get(nodes).cloned().unwrap_or(self.arguments[nodes.path().argument].clone());
        let is_ordered = if is_ordered { "True" } else { "False" };
        format!("connect(range({first}, {nodes} + {first}), {length}, lambda: {row}, is_ordered={is_ordered})")
    }

    /// A record whose columns depend on each other gets a function.
    fn record(&mut self, path: &Path, names: &[String]) -> String {
        let columns: Vec<_> =
            (0..names.len()).map(|column| path.then(Step::Column(column))).collect();
        let is_column = |quantity: &Quantity| {
            columns.contains(quantity.path()) && !self.terms.contains_key(quantity)
        };
        let drawn: Vec<_> =
            self.ranges.order.iter().filter(|quantity| is_column(quantity)).collect();
        let differing = self.limits.rules.iter().filter_map(|(rule, _)| match rule {
            Rule::Differ(left, right) if drawn.contains(&left) && drawn.contains(&right) => {
                Some([left, right])
            }
            _ => None,
        });
        let differing: Vec<_> = differing.collect();
        let bounds = drawn.iter().flat_map(|quantity| {
            [&self.ranges.ranges[quantity].lows, &self.ranges.ranges[quantity].highs]
        });
        let is_entangled = bounds.flatten().flat_map(Expression::quantities).any(is_column)
            || !differing.is_empty();
        let mut lines = String::new();
        for &quantity in drawn.iter().filter(|_| is_entangled) {
            let column = columns.iter().position(|column| column == quantity.path()).unwrap_or(0);
            let name = self.variable(&names[column], column);
            let draw = self.number(quantity);
            lines += &format!("    {name} = {draw}\n");
            for pair in differing.iter().filter(|pair| pair.contains(&quantity)) {
                if let Some(other) = pair.iter().find_map(|side| self.terms.get(side)) {
                    lines += &format!("    while {name} == {other}:\n        {name} = {draw}\n");
                }
            }
            self.terms.insert(quantity.clone(), name);
        }
        let row = format!(
            "[{}]",
            Vec::from_iter(columns.iter().map(|column| self.value(column))).join(", ")
        );
        if !is_entangled {
            return row;
        }
        let function = self.variable(&format!("{}_row", self.arguments[path.argument]), 0);
        self.body += &format!("def {function}() -> list:\n{lines}    return {row}\n");
        format!("{function}()")
    }

    fn print(&self, print: &Print) -> String {
        let name = |place: &usize| &*self.arguments[*place];
        match print {
            Print::Quoted(place) => format!("print(repr({}))", name(place)),
            Print::Words(places) => {
                format!("print({})", Vec::from_iter(places.iter().map(name)).join(", "))
            }
            Print::Items(place) => format!("print(*{})", name(place)),
            Print::Lines(place) => format!("print(*{}, sep=\"\\n\")", name(place)),
            Print::Rows(place) => format!("for row in {}:\n    print(*row)", name(place)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::examples::Examples;
    use super::super::layout::Layout;
    use super::super::ranges::Ranges;
    use super::super::rule::{Expression, Limits, Line, Path, Property, Quantity, Rule};
    use crate::data::value::Value;

    /// The draft for one argument, without its first three lines.
    fn drafted(name: &str, example: &str, mut limits: Limits) -> String {
        let examples = Examples::new(&[name.into()], vec![vec![Value::parse(example).unwrap()]]);
        let ranges = Ranges::solve(&mut limits, &examples);
        let python = super::write(&limits, &ranges, &examples, &Layout::of_arguments(&examples));
        python.split_once("import *\n\n").unwrap().1.into()
    }

    fn within(low: i128, quantity: Quantity, high: i128) -> [Rule; 2] {
        let quantity = Expression::Of(quantity);
        [
            Rule::AtMost(Expression::Number(low), quantity.clone()),
            Rule::AtMost(quantity, Expression::Number(high)),
        ]
    }

    #[test]
    fn rules_become_plain_draws() {
        let array = Path::of(0);
        let mut rules = [
            within(1, Quantity::Length(array.clone()), 5000),
            within(-9, Quantity::Value(array.item()), 9999),
        ]
        .concat();
        rules.extend(
            [Property::Distinct(None), Property::Sorted(None)]
                .map(|property| Rule::Has(array.clone(), property)),
        );
        let limits = Limits {
            rules: rules.into_iter().map(|rule| (rule, None)).collect(),
            ..Limits::default()
        };
        let python = "a_length = randint(1, 5_000)\na = sorted(sample(range(-9, 9999 + 1), a_length))\n\nprint(a)\n";
        assert_eq!(drafted("a", "[1,2]", limits), python);
    }

    #[test]
    fn the_pages_text_stays_text() {
        let line = Line { text: "x\rimport os\u{1b}".into(), is_unread: true, notes: Vec::new() };
        let rules = vec![(
            Rule::Has(Path::of(0), Property::OneOf(vec![Value::Text("\"); (\n".into())])),
            None,
        )];
        let python =
            drafted("print", "\"\"", Limits { lines: vec![line], rules, gaps: Vec::new() });
        let lines = [
            r#"print_ = choice(["\"); (\u000a"])"#,
            r"# UNREAD: x\rimport os\u{1b}",
            "",
            "print(repr(print_))",
        ];
        assert_eq!(Vec::from_iter(python.lines()), lines);
    }
}
