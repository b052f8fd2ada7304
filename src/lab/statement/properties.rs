//! Reading all but bounds: the names of columns, what a value consists of, and an array's structure.

use std::collections::BTreeSet;

use super::examples::Kind;
use super::operands::Piece;
use super::phrases::{self, CLASSES, LOWER_CASE, UPPER_CASE};
use super::reading::{Clause, Reader, Reading};
use super::rule::{Expression, Path, Property, Quantity, Rule, Step};
use super::shape;
use super::tokens::{Noun, Token};
use crate::data::value::Value;

impl Reader<'_> {
    /// `[a, b]` names the columns of the arrays of that width.
    pub fn read_columns(&mut self, clause: &Clause) -> Reading {
        let list = clause.tokens.iter().find_map(|token| match token {
            Token::List(names) if names.iter().all(|name| name.contains(char::is_alphabetic)) => {
                Some(names)
            }
            _ => None,
        });
        let Some(names) = list else { return Reading::Nothing };
        let named = clause.pieces.iter().find_map(Piece::quantities).unwrap_or(self.topic.clone());
        let fits = |path: &Path| self.examples.width(path) == Some(names.len());
        let innermost = |path: &Path| self.examples.leaves(path).parent().filter(fits);
        let mut records: Vec<_> =
            named.iter().filter_map(|quantity| innermost(quantity.path())).collect();
        if records.is_empty() {
            records.extend(self.subjects().iter().find_map(innermost));
        }
        for record in &records {
            for (column, name) in names.iter().enumerate() {
                // As in `제조일(date)`.
                for name in name.split(['(', ')']).map(str::trim).filter(|name| !name.is_empty()) {
                    self.name_column(name, record.then(Step::Column(column)), records.len() > 1);
                }
            }
        }
        let rules =
            records.into_iter().map(|path| Rule::Has(path, Property::Record(names.clone())));
        Reading::of(self.accept(clause, rules.collect()))
    }

    /// A later list takes the name over, but an argument keeps its own.
    fn name_column(&mut self, name: &str, column: Path, is_shared: bool) {
        let is_taken = is_shared && self.names.contains_key(name);
        if !is_taken && !self.examples.names.iter().any(|argument| argument == name) {
            self.names.insert(name.into(), Quantity::Value(column));
        }
    }

    /// What a clause may be about, the likeliest first: its topic, the last one, and any argument.
    fn subjects(&self) -> Vec<Path> {
        if !self.topic.is_empty() {
            return self.topic.iter().map(|topic| topic.path().clone()).collect();
        }
        let last = self.last_topic.iter().map(|topic| Path::of(topic.path().argument));
        last.chain(self.examples.arguments()).collect()
    }

    /// Gives the rules to the whole topic. Without one, they go to the first subject that they fit.
    fn accept_for_subjects(
        &mut self,
        clause: &Clause,
        rules: impl Fn(&Self, &Path) -> Vec<Rule>,
    ) -> Reading {
        let mut each: Vec<_> = self.subjects().iter().map(|path| rules(self, path)).collect();
        if !self.topic.is_empty() {
            each = vec![each.concat()];
        }
        Reading::of(each.into_iter().any(|rules| self.accept(clause, rules)))
    }

    /// A list of values, or an alphabet.
    pub fn read_contents(&mut self, clause: &Clause) -> Reading {
        // A list of values may stand on a line of its own, below its subject.
        let is_bare_list = clause.tokens.len() > 2
            && clause.tokens.iter().all(|token| matches!(token, Token::Quoted(_) | Token::And));
        if is_bare_list {
            self.topic.clone_from(&self.last_topic);
        } else if !clause.has(phrases::CONSISTS) || clause.has(phrases::NEGATION) {
            return Reading::Nothing;
        }
        let rules = |reader: &Self, path: &Path| {
            let leaves = reader.examples.leaves(path);
            let property = match reader.examples.kind(&leaves) {
                Kind::Text => reader.text_contents(clause, &leaves),
                Kind::Integer => listed_numbers(clause),
                _ => None,
            };
            Vec::from_iter(property.map(|property| Rule::Has(leaves, property)))
        };
        if self.subjects().iter().all(|path| rules(self, path).is_empty()) {
            return Reading::Nothing;
        }
        let is_about_all_texts =
            self.topic.is_empty() && clause.tokens.contains(&Token::Noun(Noun::Text));
        if is_about_all_texts {
            let each: Vec<_> = self.examples.arguments().map(|path| rules(self, &path)).collect();
            return Reading::of(
                each.into_iter().filter(|rules| self.accept(clause, rules.clone())).count() > 0,
            );
        }
        self.accept_for_subjects(clause, rules)
    }

    fn text_contents(&self, clause: &Clause, path: &Path) -> Option<Property> {
        let literals = clause.pieces.iter().filter_map(|piece| match piece {
            Piece::Token(Token::Quoted(text) | Token::Name(text)) => Some(text.clone()),
            _ => None,
        });
        let mut literals: Vec<_> = literals.collect();
        let mut classes: String = CLASSES
            .iter()
            .filter(|(word, _)| clause.text.contains(word))
            .map(|class| class.1)
            .collect();
        if let Some(Property::OneOf(digits)) = listed_numbers(clause) {
            literals.extend(digits.iter().map(Value::to_string));
        }
        let are_words = literals.iter().any(|literal| literal.chars().count() > 1);
        let are_picked = classes.is_empty()
            && self
                .examples
                .texts(path)
                .iter()
                .all(|text| literals.iter().any(|literal| literal == text));
        if are_words || (are_picked && clause.has(phrases::ONE_OF)) {
            return are_picked
                .then(|| Property::OneOf(literals.into_iter().map(Value::Text).collect()));
        }
        if clause.has(phrases::LETTERS) && !classes.contains(char::is_alphabetic) {
            classes += &format!("{LOWER_CASE}{UPPER_CASE}");
        }
        // In `대문자 'A', 'E'` the class only describes the letters.
        let listed = literals.concat();
        if literals.len() > 1 && listed.chars().all(|letter| classes.contains(letter)) {
            classes.clear();
        }
        let mut letters = Vec::from_iter(classes.chars().chain(listed.chars()));
        if clause.has(phrases::SPECIAL_CHARACTERS) {
            letters.extend(
                self.examples.characters(path).into_iter().filter(|c| !c.is_alphanumeric()),
            );
        }
        let mut seen = BTreeSet::new();
        letters.retain(|&letter| seen.insert(letter));
        (!letters.is_empty()).then(|| Property::Letters(letters.into_iter().collect()))
    }

    pub fn read_structure(&mut self, clause: &Clause) -> Reading {
        let graph = self.read_graph(clause);
        if clause.has(phrases::POSSIBILITY) {
            return graph;
        }
        let readers = [
            Self::read_presence,
            Self::read_marks,
            Self::read_order,
            Self::read_outline,
            Self::read_number_kind,
        ];
        readers.iter().fold(graph, |reading, read| reading.max(read(self, clause)))
    }

    fn read_graph(&mut self, clause: &Clause) -> Reading {
        let graph =
            clause.has(phrases::CONNECTED).then(|| shape::connected_graph(self.examples)).flatten();
        graph.map_or(Reading::Nothing, |rule| Reading::of(self.accept(clause, vec![rule])))
    }

    /// A character that must occur. If the clause quotes none, it is the rarer of an argument's two.
    fn read_presence(&mut self, clause: &Clause) -> Reading {
        if !clause.has(phrases::AT_LEAST_ONE) || clause.has(phrases::NEGATION) {
            return Reading::Nothing;
        }
        let quoted = clause.tokens.iter().find_map(|token| match token {
            Token::Quoted(text) => Some(text.clone()),
            _ => None,
        });
        self.accept_for_subjects(clause, |reader, path| {
            let leaves = reader.examples.leaves(path);
            let cells = reader.examples.texts(&leaves).concat();
            let characters = reader.examples.characters(&leaves);
            let rarer =
                characters.iter().min_by_key(|&&character| cells.matches(character).count());
            let part = match quoted.clone() {
                // In an array it would have to occur in each string.
                Some(part) => Some(part).filter(|_| leaves.steps.is_empty()),
                None => rarer.filter(|_| characters.len() == 2).map(char::to_string),
            };
            Vec::from_iter(
                part.map(|part| Rule::Has(Path::of(path.argument), Property::Contains(part))),
            )
        })
    }

    /// What occurs just once: a grid's marks, or each item of an array.
    fn read_marks(&mut self, clause: &Clause) -> Reading {
        if clause.has(phrases::ONCE) {
            let marks = self
                .examples
                .arguments()
                .filter_map(|path| shape::marks(self.examples, &path))
                .collect();
            if self.accept(clause, marks) {
                return Reading::Read;
            }
        }
        let says_distinct = clause.has(phrases::DISTINCT)
            || (clause.has(phrases::REPEATED)
                && clause.has(phrases::NEGATION)
                && clause.text.contains("중복"))
            || (!self.topic.is_empty()
                && (clause.has(phrases::DIFFERENT) || clause.has(phrases::ONCE)));
        let may_say_distinct = clause.has(phrases::REPEATED) && clause.has(phrases::NEGATION);
        if !says_distinct && !may_say_distinct {
            return Reading::Nothing;
        }
        if let [Quantity::Value(left), Quantity::Value(right)] = &self.topic[..] {
            if [left, right].iter().all(|path| self.examples.kind(path) != Kind::Array) {
                let rule = Rule::Differ(self.topic[0].clone(), self.topic[1].clone());
                return Reading::of(self.accept(clause, vec![rule]));
            }
        }
        let is_about_letters = clause.has(phrases::LETTERS) || clause.text.contains("문자가");
        let reading = self.accept_for_subjects(clause, |reader, path| {
            let leaves = reader.examples.leaves(path);
            let is_text = reader.examples.kind(&leaves) == Kind::Text;
            let sequence = if is_text && is_about_letters {
                Some((leaves, None))
            } else {
                reader.sequence(path)
            };
            Vec::from_iter(
                sequence.map(|(path, column)| Rule::Has(path, Property::Distinct(column))),
            )
        });
        // `같은 ... 없습니다` may rule out more than equal items, so the user still checks it.
        if says_distinct || !self.topic.is_empty() {
            reading
        } else {
            Reading::Failed
        }
    }

    /// The array or string whose items a clause about this path compares, and their column.
    fn sequence(&self, path: &Path) -> Option<(Path, Option<usize>)> {
        let argument = Path::of(path.argument);
        let column = match path.steps[..] {
            [Step::Item, Step::Column(column)] => Some(column),
            _ => None,
        };
        self.examples.has_length(&argument).then_some((argument, column))
    }

    fn read_order(&mut self, clause: &Clause) -> Reading {
        if !clause.has(phrases::RISING) {
            return Reading::Nothing;
        }
        self.accept_for_subjects(clause, |reader, path| {
            let is_grid = |path: &Path| reader.examples.kind(&path.item()) == Kind::Array;
            let sorted = |(path, column): (Path, Option<usize>)| {
                let column = column.or(is_grid(&path).then_some(0));
                Rule::Has(path, Property::Sorted(column))
            };
            Vec::from_iter(reader.sequence(path).map(sorted))
        })
    }

    /// Equal lengths, squares, and a grid's corners.
    fn read_outline(&mut self, clause: &Clause) -> Reading {
        let length = |path: &Path| Expression::Of(Quantity::Length(path.clone()));
        let has_bound = clause.tokens.iter().any(|token| matches!(token, Token::Limit(_)));
        let says_same = clause.has(phrases::SAME)
            && clause.tokens.contains(&Token::Noun(Noun::Length))
            && !has_bound;
        if says_same && self.topic.is_empty() && clause.tokens.contains(&Token::Noun(Noun::Text)) {
            let texts = self
                .examples
                .paths()
                .into_iter()
                .filter(|path| self.examples.kind(path) == Kind::Text);
            self.topic = texts.map(Quantity::Length).collect();
        }
        if says_same && self.topic.len() > 1 {
            let pairs = self
                .topic
                .windows(2)
                .flat_map(|pair| Rule::equal(length(pair[0].path()), length(pair[1].path())));
            return Reading::of(self.accept(clause, pairs.collect()));
        }
        let is_square =
            clause.has(phrases::SQUARE) || clause.tokens.contains(&Token::Noun(Noun::Side));
        let has_grid = self.examples.arguments().any(|path| self.examples.is_grid(&path));
        if has_grid && (says_same || is_square || clause.has(phrases::RECTANGLE)) {
            return self.accept_for_subjects(clause, |reader, path| {
                let grid = Path::of(path.argument);
                let mut rules = vec![Rule::Has(grid.clone(), Property::Rectangular)];
                if is_square {
                    rules.extend(Rule::equal(length(&grid), length(&grid.item())));
                }
                rules.retain(|_| reader.examples.is_grid(&grid));
                rules
            });
        }
        let last_number = clause.tokens.iter().rfind(|token| matches!(token, Token::Number(_)));
        if let Some(Token::Number(number)) = last_number.filter(|_| clause.has(phrases::START)) {
            let grids: Vec<_> =
                self.examples.arguments().filter(|path| self.examples.is_grid(path)).collect();
            let listed = |grid: &Path| {
                self.limits.has(&grid.item().item(), |has| matches!(has, Property::OneOf(_)))
            };
            let rules = grids
                .into_iter()
                .filter(listed)
                .map(|grid| Rule::Has(grid, Property::Corners(*number)));
            if self.accept(clause, rules.collect()) {
                return Reading::Read;
            }
        }
        Reading::Nothing
    }

    /// Even, odd, a multiple, positive, or without a leading zero.
    fn read_number_kind(&mut self, clause: &Clause) -> Reading {
        let examples = self.examples;
        let number = |topic: &Quantity| match topic {
            Quantity::Value(path) => Quantity::Value(examples.leaves(path)),
            Quantity::Length(_) => topic.clone(),
        };
        let divisor = clause.tokens.windows(2).find_map(|pair| match pair {
            [Token::Number(divisor), Token::Multiple] => Some(i128::from(*divisor)),
            _ => None,
        });
        let parity = (clause.has(phrases::EVEN) || clause.has(phrases::ODD)).then_some(2);
        let numbers = self.topic.iter().map(number);
        let rules = if let Some(divisor) = divisor.or(parity) {
            let remainder = i128::from(clause.has(phrases::ODD));
            numbers.map(|of| Rule::Remainder { of, divisor, remainder }).collect()
        } else if clause.has(phrases::LEADING_ZERO) && clause.has(phrases::NEGATION) {
            let are_digits =
                |path: &Path| examples.characters(path).iter().all(char::is_ascii_digit);
            let texts = numbers.map(|number| number.path().clone()).filter(are_digits);
            texts.map(|path| Rule::Has(path, Property::NoLeadingZero)).collect()
        } else if clause.has(phrases::POSITIVE) || clause.has(phrases::NOT_NEGATIVE) {
            let least = Expression::Number(clause.has(phrases::POSITIVE).into());
            let has_numbers = clause.tokens.iter().any(|token| matches!(token, Token::Number(_)));
            let rules = numbers
                .filter(|_| !has_numbers)
                .map(|number| Rule::AtMost(least.clone(), Expression::Of(number)));
            return if self.accept(clause, rules.collect()) {
                Reading::Read
            } else {
                Reading::Nothing
            };
        } else {
            return Reading::Nothing;
        };
        Reading::of(self.accept(clause, rules))
    }
}

/// `1, 2, 3` or `0 또는 1`.
fn listed_numbers(clause: &Clause) -> Option<Property> {
    let number = |piece: &Piece| match piece.expression()? {
        Expression::Number(number) => i64::try_from(*number).ok().map(Value::Integer),
        _ => None,
    };
    let is_and = |piece: &Piece| *piece == Piece::Token(Token::And);
    let runs = clause.pieces.split(|piece| number(piece).is_none() && !is_and(piece));
    let mut lists = runs
        .filter(|run| run.iter().any(is_and))
        .map(|run| Vec::from_iter(run.iter().filter_map(number)));
    lists.find(|numbers| numbers.len() > 1).map(Property::OneOf)
}
