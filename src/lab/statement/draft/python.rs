//! The rules as Python's draws, in the page's own names.
//!
//! Text from the page goes only into comments and string literals, with its control characters escaped.

use std::collections::{BTreeMap, BTreeSet};

use super::accidents::kinds_of_cells;
use super::guesses::{Accident, Guess};
use super::ranges::{scope, Range, Ranges};
use super::{fields, GUESS};
use crate::data::value::Value;
use crate::statement::examples::{letter, Examples, Kind};
use crate::statement::layout::{Layout, Tests};
use crate::statement::rule::{Expression, Limits, Operator, Path, Property, Quantity, Rule, Step};
use crate::support::text::visible;

/// Python's keywords, and the names that a draft uses.
const RESERVED: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield Any Callable \
    choice choices connect distinct int isinstance len list mark max min print put randint randrange range repr \
    round sample set shuffle sorted str test tests tuple uniform zip _ i j row";
const BOTH_WAYS: &str = "choice([True, False])";

/// The Python that draws one call.
#[derive(Default)]
pub struct Body {
    /// What draws the number of tests, if an input starts with that.
    pub count_of_tests: String,
    pub draws: String,
    /// The variable of each argument.
    pub arguments: Vec<String>,
}

struct Writer<'a> {
    limits: &'a Limits,
    ranges: &'a Ranges,
    examples: &'a Examples,
    guesses: &'a [Guess],
    is_stdin: bool,
    /// What stands for each quantity that has been drawn: a variable, or a formula.
    terms: BTreeMap<Quantity, String>,
    taken: BTreeSet<String>,
    /// The lines of the page that a comment has shown.
    shown: BTreeSet<usize>,
    body: Body,
}

pub fn write(
    limits: &Limits,
    ranges: &Ranges,
    examples: &Examples,
    guesses: &[Guess],
    layout: Option<&Layout>,
) -> Body {
    let mut writer = Writer {
        limits,
        ranges,
        examples,
        guesses,
        is_stdin: layout.is_some(),
        terms: BTreeMap::new(),
        taken: RESERVED.split_whitespace().map(String::from).collect(),
        shown: BTreeSet::new(),
        body: Body::default(),
    };
    writer.body.arguments = examples
        .names
        .iter()
        .enumerate()
        .map(|(index, name)| writer.variable(name, index))
        .collect();
    let count_of_tests = layout
        .filter(|layout| layout.tests == Tests::Counted)
        .map(|_| Quantity::Value(Path::of(0)));
    for quantity in ranges.order.iter().filter(|quantity| scope(limits, quantity).is_none()) {
        let start = writer.body.draws.len();
        writer.write_number(quantity);
        if Some(quantity) == count_of_tests.as_ref() && start == 0 {
            writer.body.count_of_tests = std::mem::take(&mut writer.body.draws) + "\n";
        } else if Some(quantity) == count_of_tests.as_ref() {
            writer.body.count_of_tests =
                format!("{} = randint(1, 3)\n\n", writer.body.arguments[0]);
        }
    }
    for condition in writer.conditions(None) {
        writer.line(format!("assert {condition}"));
    }
    examples.arguments().for_each(|path| writer.write_argument(&path));
    writer.body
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

impl<'a> Writer<'a> {
    fn line(&mut self, line: String) {
        self.body.draws += &(line + "\n");
    }

    /// A new variable that is called `wish` if Python allows that.
    fn variable(&mut self, wish: &str, index: usize) -> String {
        let is_identifier = wish.starts_with(|c: char| c.is_ascii_alphabetic())
            && wish.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let mut name = if is_identifier { wish.into() } else { letter(index) };
        while !self.taken.insert(name.clone()) {
            name.push('_');
        }
        name
    }

    fn formula(&self, expression: &Expression) -> String {
        formula(expression, &|quantity| self.number(quantity))
    }

    fn ends(&self, range: &Range) -> [String; 2] {
        let end = |(function, bounds): (&str, &Vec<Expression>)| match &Vec::from_iter(
            bounds.iter().map(|bound| self.formula(bound)),
        )[..]
        {
            [only] => only.clone(),
            several => format!("{function}({})", several.join(", ")),
        };
        [("max", &range.lows), ("min", &range.highs)].map(end)
    }

    /// What stands for the quantity, or else its draw.
    fn number(&self, quantity: &Quantity) -> String {
        let (None, Some(range)) = (self.terms.get(quantity), self.ranges.ranges.get(quantity))
        else {
            return self.terms.get(quantity).cloned().unwrap_or("1".into());
        };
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
            _ if !quantity.is_length() && self.examples.kind(quantity.path()) == Kind::Decimal => {
                let places = |value: &&Value| {
                    value.to_string().split_once('.').map_or(1, |(_, decimals)| decimals.len())
                };
                format!(
                    "round(uniform({low}, {high}), {})",
                    self.examples.values(quantity.path()).iter().map(places).max().unwrap_or(1)
                )
            }
            (None, _) => format!("randint({low}, {high})"),
            (Some((divisor, remainder)), [Expression::Number(low)]) => {
                format!(
                    "randrange({}, {high} + 1, {divisor})",
                    low + (remainder - low).rem_euclid(*divisor)
                )
            }
            (Some((divisor, remainder)), _) => format!(
                "randrange({low} + ({remainder} - ({low})) % {divisor}, {high} + 1, {divisor})"
            ),
        }
    }

    /// Shows the lines of the page whose rules fit, unless they have been shown.
    fn comment(&mut self, fits: impl Fn(&Rule) -> bool) {
        for line in
            self.limits.rules.iter().filter(|(rule, _)| fits(rule)).filter_map(|(_, line)| *line)
        {
            let source = &self.limits.lines[line];
            let texts =
                Some(&source.text).filter(|_| !source.is_unread).into_iter().chain(&source.notes);
            if self.shown.insert(line) {
                texts.for_each(|text| self.line(format!("# {}", visible(text))));
            }
        }
    }

    /// The guess that fits, once its comment is written.
    fn guess(&mut self, fits: impl Fn(&Accident) -> bool) -> Option<&'a Accident> {
        let guess = self.guesses.iter().find(|guess| fits(&guess.accident))?;
        self.line(format!("{GUESS} {}", guess.comment()));
        Some(&guess.accident)
    }

    /// Only a formula can leave a range empty.
    fn assert_room(&self, range: &Range) -> Option<String> {
        let [low, high] = self.ends(range);
        let has_formula =
            range.lows.iter().chain(&range.highs).any(|bound| bound.linear().is_none());
        (has_formula && range.fixed().is_none()).then(|| format!("assert {low} <= {high}"))
    }

    /// Draws a number or a length of which a call has just one.
    fn write_number(&mut self, quantity: &Quantity) {
        let path = quantity.path();
        let range = &self.ranges.ranges[quantity];
        let argument = self.body.arguments[path.argument].clone();
        let name = match (quantity, path.steps.last()) {
            (Quantity::Value(_), None) => argument,
            _ if range.fixed().is_some() => {
                return drop(self.terms.insert(quantity.clone(), self.number(quantity)))
            }
            (_, Some(Step::Column(column))) => {
                let stated = path
                    .parent()
                    .and_then(|row| Some(self.limits.columns(&row)?.get(*column)?.clone()))
                    .filter(|name| name.len() > 1 && name.is_ascii());
                self.variable(&stated.unwrap_or(format!("{argument}_{column}")), 0)
            }
            (_, Some(Step::Item)) => self.variable(&format!("{argument}_width"), 0),
            (_, None) => self.variable(&format!("{argument}_length"), 0),
        };
        self.comment(|rule| matches!(rule, Rule::AtMost(low, _) if low.quantities().iter().any(|own| own.covers(quantity))));
        self.assert_room(range).into_iter().for_each(|assertion| self.line(assertion));
        let draw = self.number_or_its_equal(quantity);
        self.line(format!("{name} = {draw}"));
        self.terms.insert(quantity.clone(), name);
    }

    fn number_or_its_equal(&mut self, quantity: &Quantity) -> String {
        let draw = self.number(quantity);
        let drawn: Vec<_> = self.terms.keys().cloned().collect();
        let is_due = |accident: &Accident| matches!(accident, Accident::Equal(left, right) if [[left, right], [right, left]].iter().any(|[own, other]| *own == quantity && drawn.contains(other)));
        let Some(Accident::Equal(left, right)) = self.guess(is_due) else { return draw };
        let other = if left == quantity { right } else { left };
        let [low, high] = self.ends(&self.ranges.ranges[quantity]);
        match self.ends(&self.ranges.ranges[other]) == [low.clone(), high.clone()] {
            true => format!("{} if {BOTH_WAYS} else {draw}", self.terms[other]),
            false => format!(
                "{0} if {low} <= {0} <= {high} and {BOTH_WAYS} else {draw}",
                self.terms[other]
            ),
        }
    }

    /// That values differ, among those that are drawn for each of these items or else once.
    fn conditions(&self, items: Option<&Path>) -> Vec<String> {
        let tuple = |side: &[Expression]| match &Vec::from_iter(
            side.iter().map(|own| self.formula(own)),
        )[..]
        {
            [only] => only.clone(),
            several => format!("({})", several.join(", ")),
        };
        let kept = self.ranges.differences.iter().filter(|(scope, ..)| scope.as_ref() == items);
        kept.map(|(_, left, right)| format!("{} != {}", tuple(left), tuple(right))).collect()
    }

    fn write_argument(&mut self, path: &Path) {
        self.comment(|rule| {
            rule.paths().iter().map(|path| path.argument).max() == Some(path.argument)
        });
        let name = self.body.arguments[path.argument].clone();
        let value = self.value(path);
        if value != name {
            self.line(format!("{name} = {value}"));
        }
        let has_border = self.limits.has(path, |has| matches!(has, Property::Border(_)));
        for property in self.limits.properties(path) {
            let statement = match property {
                Property::Symmetric => self.mirror(path),
                Property::Corners(cell) => format!("put({name}, 0, 0, {0})\nput({name}, -1, -1, {0})", literal(cell)),
                Property::Border(cell) => format!(
                    "for i in range(len({name})):\n    for j in range(len({name}[0])) if i in (0, len({name}) - 1) else (0, -1):\n        put({name}, i, j, {})",
                    literal(cell)
                ),
                Property::Marked(marks) => format!("mark({name}, {}, {})", literal(&Value::Array(marks.clone())), u8::from(has_border)),
                _ => continue,
            };
            self.line(statement);
        }
        self.write_guesses(path);
    }

    /// The guesses that are kept by changing an argument once it is drawn.
    fn write_guesses(&mut self, path: &Path) {
        let name = self.body.arguments[path.argument].clone();
        let changes = [
            (Accident::Symmetric(path.clone()), self.mirror(path)),
            (Accident::Sorted(path.clone()), format!("{name}.sort()")),
            (
                Accident::Ordered(path.clone()),
                format!("for row in {name}:\n    row[:2] = sorted(row[:2])"),
            ),
        ];
        for (accident, change) in changes {
            if self.guess(|own| *own == accident).is_some() {
                self.line(format!("if {BOTH_WAYS}:\n    {}", change.replace('\n', "\n    ")));
            }
        }
        // Plain draws give both.
        self.guess(|own| *own == Accident::Unlike(path.clone()));
    }

    /// Makes a square symmetric, and keeps its diagonal if the examples all have the same.
    fn mirror(&self, path: &Path) -> String {
        let name = &self.body.arguments[path.argument];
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

    /// The cells that a grid has once, if the path leads into such a grid.
    fn marks(&self, path: &Path) -> Vec<Value> {
        let grid = Path::of(path.argument);
        let marks = self.limits.properties(&grid).filter_map(|has| {
            if let Property::Marked(marks) = has {
                Some(marks.clone())
            } else {
                None
            }
        });
        marks.flatten().collect()
    }

    fn value(&mut self, path: &Path) -> String {
        let limits = self.limits;
        let marks = self.marks(path);
        let one_of = |values: &[Value]| {
            format!(
                "choice({})",
                literal(&Value::Array(
                    values.iter().filter(|value| !marks.contains(value)).cloned().collect()
                ))
            )
        };
        let picked = limits.properties(path).find_map(|property| match property {
            Property::OneOf(values) => Some(one_of(values)),
            Property::Fields => Some(fields::python(&self.examples.texts(path))),
            _ => None,
        });
        match (picked, limits.columns(path), self.examples.kind(path)) {
            (Some(picked), ..) => picked,
            (_, Some(names), _) => {
                let columns: Vec<_> = names
                    .iter()
                    .enumerate()
                    .map(|(column, name)| (path.then(Step::Column(column)), &**name))
                    .collect();
                self.row(path, &columns, |writer| {
                    format!(
                        "[{}]",
                        Vec::from_iter(columns.iter().map(|(column, _)| writer.value(column)))
                            .join(", ")
                    )
                })
            }
            (.., Kind::Integer) if !marks.is_empty() => {
                one_of(&kinds_of_cells(self.examples, &Path::of(path.argument)))
            }
            (.., Kind::Integer | Kind::Decimal) if path.steps.last() == Some(&Step::Item) => self
                .row(path, &[(path.clone(), "item")], |writer| {
                    writer.number(&Quantity::Value(path.clone()))
                }),
            (.., Kind::Integer | Kind::Decimal) => self.number(&Quantity::Value(path.clone())),
            (.., Kind::Boolean) => "choice([False, True])".into(),
            (.., Kind::Text) => self.text(path),
            (.., Kind::Array) => self.array(path),
        }
    }

    fn length(&mut self, path: &Path) -> String {
        let draw = self.number(&Quantity::Length(path.clone()));
        let Some(rows) = path.parent() else { return draw };
        if self.guess(|own| *own == Accident::Rectangular(rows.clone())).is_none() {
            return draw;
        }
        let width = self.variable(&format!("{}_width", self.body.arguments[path.argument]), 0);
        self.line(format!("{width} = {draw} if {BOTH_WAYS} else None"));
        format!("({width} or {draw})")
    }

    fn text(&mut self, path: &Path) -> String {
        let stated = self.limits.properties(path).find_map(|property| {
            if let Property::Letters(letters) = property {
                Some(letters.clone())
            } else {
                None
            }
        });
        let mut own =
            stated.unwrap_or_else(|| self.examples.characters(path).into_iter().collect());
        let marks = self.marks(path);
        own.retain(|letter| !marks.contains(&Value::Text(letter.into())));
        let mut letters =
            Value::Text(if own.is_empty() { "a".into() } else { own.clone() }).to_string();
        if let Some(Accident::Alphabet(_, _, wider)) =
            self.guess(|accident| matches!(accident, Accident::Alphabet(text, ..) if text == path))
        {
            let name = self.variable(&format!("{}_letters", self.body.arguments[path.argument]), 0);
            self.line(format!("{name} = choice([{letters}, {}])", Value::Text(wider.clone())));
            letters = name;
        }
        let length = self.length(path);
        let text = if self.limits.has(path, |property| *property == Property::NoLeadingZero) {
            format!("choice({letters}.replace(\"0\", \"\")) + \"\".join(choices({letters}, k={length} - 1))")
        } else if self.limits.has(path, |property| *property == Property::Distinct(None)) {
            format!("\"\".join(sample({letters}, min(len({letters}), {length})))")
        } else {
            format!("\"\".join(choices({letters}, k={length}))")
        };
        // A line has single blanks, and none at its ends.
        match own
            .chars()
            .find(|&letter| letter != ' ')
            .filter(|_| self.is_stdin && own.contains(' '))
        {
            Some(first) => format!("(\" \".join({text}.split()) or {})", Value::Text(first.into())),
            None => text,
        }
    }

    fn array(&mut self, path: &Path) -> String {
        let limits = self.limits;
        let length = self.length(path);
        let item = self.value(&path.item());
        let has = |wanted: Property| limits.has(path, |has| *has == wanted);
        let distinct_columns = limits.properties(path).filter_map(|has| {
            if let Property::Distinct(column) = has {
                *column
            } else {
                None
            }
        });
        let columns: String = BTreeSet::from_iter(distinct_columns)
            .iter()
            .map(|column| format!(", {column}"))
            .collect();
        let numbers = self
            .ranges
            .ranges
            .get(&Quantity::Value(path.item()))
            .filter(|_| item.starts_with("randint("));
        let range = numbers
            .map(|numbers| self.ends(numbers))
            .map(|[low, high]| format!("range({low}, {high} + 1)"));
        let plain = format!("[{item} for _ in range({length})]");
        let graph =
            limits.properties(path).find(|property| matches!(property, Property::Connected { .. }));
        let is_guessed = self.guess(|own| *own == Accident::Distinct(path.clone())).is_some();
        let array = match (graph, range) {
            (Some(Property::Connected { nodes, first }), _) => {
                self.graph(path, nodes, *first, &length, &item)
            }
            (_, Some(range)) if has(Property::Distinct(None)) => {
                format!("sample({range}, {length})")
            }
            _ if has(Property::Distinct(None)) || !columns.is_empty() => {
                format!("distinct({length}, lambda: {item}{columns})")
            }
            (_, Some(range)) if is_guessed => format!(
                "sample({range}, {length}) if {range}[{length} - 1 :] and {BOTH_WAYS} else {plain}"
            ),
            _ => plain,
        };
        match limits.properties(path).find(|property| matches!(property, Property::Sorted(_))) {
            Some(Property::Sorted(Some(column))) => {
                format!("sorted({array}, key=lambda row: row[{column}])")
            }
            Some(_) => format!("sorted({array})"),
            None => array,
        }
    }

    /// An edge's ends are in order if the page says so, and else either way round.
    fn graph(&self, path: &Path, nodes: &Quantity, first: i128, length: &str, row: &str) -> String {
        let [from, to] =
            [0, 1].map(|column| Quantity::Value(path.item().then(Step::Column(column))));
        let is_ordered = self.limits.highs(&from).any(|high| high.quantities().contains(&&to));
        let nodes = self.terms.get(nodes).unwrap_or(&self.body.arguments[nodes.path().argument]);
        let is_ordered = if is_ordered { "True" } else { "False" };
        format!("connect(range({first}, {nodes} + {first}), {length}, lambda: {row}, is_ordered={is_ordered})")
    }

    /// What `spell` makes of an item's parts. If those depend on each other, a function draws them first.
    fn row(
        &mut self,
        path: &Path,
        parts: &[(Path, &str)],
        spell: impl Fn(&mut Self) -> String,
    ) -> String {
        let index =
            |quantity: &Quantity| parts.iter().position(|(part, _)| part == quantity.path());
        let drawn: Vec<_> = self
            .ranges
            .order
            .iter()
            .filter(|own| index(own).is_some() && !self.terms.contains_key(own))
            .collect();
        let mut bounds = drawn
            .iter()
            .map(|quantity| &self.ranges.ranges[quantity])
            .flat_map(|range| range.lows.iter().chain(&range.highs));
        let is_entangled =
            bounds.any(|bound| bound.quantities().iter().any(|own| drawn.contains(own)));
        if !is_entangled
            && !self.ranges.differences.iter().any(|(scope, ..)| scope.as_ref() == Some(path))
        {
            return spell(self);
        }
        let mut lines = Vec::new();
        for quantity in drawn {
            let index = index(quantity).unwrap_or(0);
            let name = self.variable(parts[index].1, index);
            lines.extend(self.assert_room(&self.ranges.ranges[quantity]));
            lines.push(format!("{name} = {}", self.number(quantity)));
            self.terms.insert(quantity.clone(), name);
        }
        let (row, conditions) = (spell(self), self.conditions(Some(path)).join(" and "));
        let function = self.variable(&format!("{}_item", self.body.arguments[path.argument]), 0);
        let body = match conditions.is_empty() {
            true => format!("{}\nreturn {row}", lines.join("\n")),
            false => format!(
                "while True:\n    {}\n    if {conditions}:\n        return {row}",
                lines.join("\n    ")
            ),
        };
        let kind = if row.starts_with('[') { "list" } else { "int" };
        self.line(format!("def {function}() -> {kind}:\n    {}", body.replace('\n', "\n    ")));
        format!("{function}()")
    }
}
