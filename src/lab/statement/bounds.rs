//! Reading bounds: `1 ≤ a의 길이 ≤ N`, `k는 1 이상 N 이하`, `N x M`, and those that name no argument.

use super::examples::Kind;
use super::operands::{self, follow, Piece};
use super::phrases;
use super::reading::{Clause, Reader, Reading};
use super::rule::{Expression, Operator, Path, Quantity, Rule};
use super::tokens::{is_hangul, Comparison, Noun, Token};

/// So many characters before an argument's name in the description say what it is.
const INTRODUCTION: usize = 30;

/// What is said of one subject.
#[derive(Default)]
struct Claim {
    bounds: Vec<(Comparison, Expression)>,
    /// Whether a bound counts things, as `3개` does.
    is_counted: bool,
    /// For a subject without a known name: its nouns, and its unknown names.
    nouns: Vec<Noun>,
    names: Vec<String>,
}

impl Reader<'_> {
    /// Learns the names in `a의 길이 = n` and `a의 길이 (= N)`, and takes them out of the clause.
    pub fn declare_aliases(&mut self, clause: &mut Clause) {
        let equals = Piece::Token(Token::Sign(Comparison::Equal));
        let mut at = 1;
        while at < clause.pieces.len() {
            let (name, taken) = match &clause.pieces[at..] {
                [Piece::Token(Token::Alias(name)), ..] => (name.clone(), 1),
                [sign, Piece::Token(Token::Name(name)), ..] if *sign == equals => (name.clone(), 2),
                _ => {
                    at += 1;
                    continue;
                }
            };
            if let Some([quantity]) = clause.pieces[at - 1].quantities().as_deref() {
                self.names.entry(name).or_insert(quantity.clone());
            }
            clause.pieces.drain(at..at + taken);
            if let (Some(quantities), Some(Piece::Nouns(nouns))) =
                (clause.pieces[at - 1].quantities(), clause.pieces.get(at))
            {
                let followed =
                    quantities.iter().flat_map(|start| follow(self.examples, start, nouns));
                clause.pieces[at - 1] = Piece::Operand(followed.map(Expression::Of).collect());
                clause.pieces.remove(at);
            }
        }
    }

    pub fn read_bounds(&mut self, clause: &Clause) -> Reading {
        if clause.tokens.iter().any(|token| matches!(token, Token::Sign(_))) {
            self.read_chain(clause)
        } else {
            self.read_prose(clause)
        }
    }

    fn read_chain(&mut self, clause: &Clause) -> Reading {
        let pieces = &clause.pieces;
        let signs = pieces.iter().enumerate().filter_map(|(at, piece)| match piece {
            Piece::Token(Token::Sign(comparison)) => Some((at, *comparison)),
            _ => None,
        });
        let signs: Vec<_> = signs.collect();
        let operand = |at: Option<usize>| match pieces.get(at?)? {
            Piece::Operand(expressions) => Some(expressions),
            _ => None,
        };
        if let [(first, low), (second, high)] = signs[..] {
            let middle = &pieces[first + 1..second];
            let ends = operand(first.checked_sub(1)).zip(operand(Some(second + 1)));
            let is_unnamed = middle.iter().all(|piece| !matches!(piece, Piece::Operand(_)));
            if let Some((least, most)) = ends.filter(|_| is_unnamed) {
                let mut claim = Claim::default();
                middle.iter().for_each(|piece| claim.hint(piece));
                claim.bounds = vec![(mirrored(low), least[0].clone()), (high, most[0].clone())];
                return Reading::of(
                    !middle.contains(&Piece::Token(Token::Derived)) && self.guess(clause, &claim),
                );
            }
        }
        let mut reading = Reading::Nothing;
        for (at, comparison) in signs {
            let Some((lefts, rights)) = operand(at.checked_sub(1)).zip(operand(Some(at + 1)))
            else {
                reading = Reading::Failed;
                continue;
            };
            let pairs = lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)));
            let rules = pairs.flat_map(|(left, right)| {
                compared(self.numeric(left), comparison, self.numeric(right))
            });
            reading = reading.max(Reading::of(self.accept(clause, rules.collect())));
            self.topic =
                pieces[at - 1].quantities().or(pieces[at + 1].quantities()).unwrap_or_default();
        }
        reading
    }

    /// A bound on an array is one on its numbers, and one on a string is one on its length.
    fn numeric(&self, expression: &Expression) -> Expression {
        let Expression::Of(Quantity::Value(path)) = expression else { return expression.clone() };
        let leaves = self.examples.leaves(path);
        Expression::Of(match self.examples.kind(&leaves) {
            Kind::Text => Quantity::Length(path.clone()),
            _ => Quantity::Value(leaves),
        })
    }

    fn read_prose(&mut self, clause: &Clause) -> Reading {
        let mut reading = Reading::Nothing;
        let mut claim = Claim::default();
        let mut is_derived = false;
        let mut extreme = None;
        let mut rest = &clause.pieces[..];
        while let Some((piece, after)) = rest.split_first() {
            let is_after_length =
                self.topic.iter().any(Quantity::is_length) && claim.bounds.is_empty();
            rest = after;
            if let Piece::Token(Token::Extreme(comparison)) = piece {
                extreme = Some(*comparison);
            } else if let Piece::Dimensions(rows, columns) = piece {
                let comparison = extreme.take().or(limit_after(after)).unwrap_or(Comparison::Equal);
                reading = reading.max(Reading::of(self.read_dimensions(
                    clause,
                    [rows, columns],
                    comparison,
                )));
            } else if let Some(bounds) =
                self.bounds_at(piece, &mut rest, &mut extreme, is_after_length)
            {
                claim.is_counted |= after.first() == Some(&Piece::Token(Token::Counter));
                claim.bounds.extend(bounds);
            } else if let Some(topic) = self.topic_after(piece) {
                if topic != self.topic {
                    reading =
                        reading.max(self.settle(clause, std::mem::take(&mut claim), is_derived));
                }
                is_derived &= piece.quantities().is_none();
                self.topic = topic;
            } else if matches!(piece, Piece::Token(Token::Limit(limit)) if *limit != Comparison::Equal)
            {
                reading = Reading::Failed;
            } else if claim.bounds.is_empty() {
                is_derived |= *piece == Piece::Token(Token::Derived);
                claim.hint(piece);
            }
        }
        reading.max(self.settle(clause, claim, is_derived))
    }

    /// The bounds that start with this piece. It takes what else belongs to them from `rest`.
    fn bounds_at(
        &self,
        piece: &Piece,
        rest: &mut &[Piece],
        extreme: &mut Option<Comparison>,
        is_after_length: bool,
    ) -> Option<Vec<(Comparison, Expression)>> {
        let bound = self.numeric(piece.expression()?);
        let is_number = bound.quantities().is_empty();
        let after = match rest {
            [Piece::Token(Token::Unit | Token::Counter), after @ ..] => after,
            _ => *rest,
        };
        match after {
            [Piece::Token(Token::Limit(comparison)), after @ ..] => {
                *rest = after;
                *extreme = None;
                Some(vec![(*comparison, bound)])
            }
            [Piece::Token(Token::Tilde), high, after @ ..] => {
                let high = high.expression()?.clone();
                *rest = after;
                Some(vec![(Comparison::AtLeast, bound), (Comparison::AtMost, high)])
            }
            _ if is_number && extreme.is_some() => Some(vec![(extreme.take()?, bound)]),
            // As in `길이가 n - 1인`.
            _ if is_after_length => {
                let rules =
                    |topic: &Quantity| Rule::equal(Expression::Of(topic.clone()), bound.clone());
                let is_equal =
                    self.topic.iter().flat_map(rules).all(|rule| self.examples.keep(&rule));
                let is_another =
                    bound.quantities().iter().all(|quantity| !self.topic.contains(quantity));
                (is_equal && is_another).then(|| vec![(Comparison::Equal, bound)])
            }
            _ => None,
        }
    }

    fn topic_after(&self, piece: &Piece) -> Option<Vec<Quantity>> {
        match piece {
            Piece::Nouns(nouns) if !self.topic.is_empty() => Some(
                self.topic.iter().flat_map(|start| follow(self.examples, start, nouns)).collect(),
            ),
            _ => piece.quantities(),
        }
    }

    /// Turns the claim into rules about the topic, or about a guess where there is none.
    fn settle(&mut self, clause: &Clause, mut claim: Claim, is_derived: bool) -> Reading {
        if claim.bounds.is_empty() {
            return Reading::Nothing;
        } else if is_derived {
            return Reading::Failed;
        }
        let has_low = claim.bounds.iter().any(|(comparison, _)| !is_upper(*comparison));
        if clause.has(phrases::POSITIVE) && !has_low {
            claim.bounds.push((Comparison::AtLeast, Expression::Number(1)));
        }
        let subject = |topic: &Quantity| {
            let leaves = self.examples.leaves(topic.path());
            match topic {
                Quantity::Length(_) => topic.clone(),
                _ if claim.is_counted && self.examples.has_length(topic.path()) => {
                    Quantity::Length(topic.path().clone())
                }
                _ => Quantity::Value(leaves),
            }
        };
        let rules = self.topic.iter().flat_map(|topic| claim.rules(&subject(topic))).collect();
        Reading::of(self.accept(clause, rules) || self.guess(clause, &claim))
    }

    fn read_dimensions(
        &mut self,
        clause: &Clause,
        sides: [&Token; 2],
        comparison: Comparison,
    ) -> bool {
        let candidates =
            self.topic.iter().map(|topic| topic.path().clone()).chain(self.examples.arguments());
        let Some(grid) = candidates.into_iter().find(|path| self.examples.is_grid(path)) else {
            return false;
        };
        let mut rules = Vec::new();
        for (side, path) in sides.into_iter().zip([grid.clone(), grid.item()]) {
            let length = Quantity::Length(path);
            match (
                &operands::pieces(std::slice::from_ref(side), &self.names, self.examples)[0],
                side,
            ) {
                (Piece::Operand(bound), _) => {
                    rules.extend(compared(Expression::Of(length), comparison, bound[0].clone()))
                }
                (_, Token::Name(name)) => drop(self.names.insert(name.clone(), length)),
                _ => {}
            }
        }
        rules.is_empty() || self.accept(clause, rules)
    }

    /// Gives the claim to the likeliest quantity that has no bound yet and whose examples fit.
    fn guess(&mut self, clause: &Clause, claim: &Claim) -> bool {
        if !self.may_guess || !claim.bounds.iter().any(|(comparison, _)| is_upper(*comparison)) {
            return false;
        }
        let mut candidates = self.candidates(clause, claim);
        candidates
            .retain(|quantity| claim.rules(quantity).iter().all(|rule| self.examples.keep(rule)));
        let is_text_length =
            |quantity: &Quantity| self.examples.kind(quantity.path()) == Kind::Text;
        if claim.nouns.contains(&Noun::Text) {
            candidates.retain(is_text_length);
        } else {
            let is_pair = claim.nouns.contains(&Noun::Rows) && claim.nouns.contains(&Noun::Columns);
            candidates.truncate(if is_pair { 2 } else { claim.names.len().max(1) });
        }
        self.names.extend(claim.names.iter().cloned().zip(candidates.iter().cloned()));
        self.topic.clone_from(&candidates);
        self.accept(clause, candidates.iter().flat_map(|quantity| claim.rules(quantity)).collect())
    }

    /// The quantities without a bound, the likeliest first.
    fn candidates(&self, clause: &Clause, claim: &Claim) -> Vec<Quantity> {
        let examples = self.examples;
        let quantity = |path: Path| {
            if examples.has_length(&path) {
                Quantity::Length(path)
            } else {
                Quantity::Value(path)
            }
        };
        let is_narrow_row = |path: &Path| {
            !path.steps.is_empty() && examples.width(path).is_some_and(|width| width <= 3)
        };
        let paths = examples.paths().into_iter().filter(|path| !is_narrow_row(path));
        let mut candidates: Vec<_> =
            paths.map(quantity).filter(|quantity| !self.limits.is_bounded(quantity)).collect();
        let is_about_items = claim.nouns.last() == Some(&Noun::Item);
        let is_about_size = !is_about_items
            && (claim.is_counted || !claim.nouns.is_empty() || !claim.names.is_empty());
        candidates.retain(|quantity| is_about_size || !quantity.is_length());
        candidates.sort_by_cached_key(|quantity| {
            let path = quantity.path();
            let is_unlikely = match path.steps.is_empty() {
                true => is_about_items,
                false => is_about_size && !quantity.is_length(),
            };
            let is_new_topic =
                self.last_topic.iter().all(|topic| topic.path().argument != path.argument);
            (is_unlikely, std::cmp::Reverse(self.likeness(clause, path.argument)), is_new_topic)
        });
        candidates
    }

    /// How many pairs of syllables the clause shares with the words that introduce the argument.
    fn likeness(&self, clause: &Clause, argument: usize) -> usize {
        let name = &self.examples.names[argument];
        let is_in_a_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
        let shared_before = |before: &str| {
            let is_near =
                |character: &char| !is_in_a_name(*character) && !",.".contains(*character);
            let syllables: Vec<_> =
                before.chars().rev().take(INTRODUCTION).take_while(is_near).collect();
            let pairs = syllables
                .windows(2)
                .filter(|pair| pair.iter().all(|&syllable| is_hangul(syllable)));
            pairs
                .filter(|pair| clause.text.contains(&String::from_iter([pair[1], pair[0]])))
                .count()
        };
        let in_line = |line: &String| {
            let whole_names = line
                .match_indices(name)
                .filter(|(at, _)| !line[at + name.len()..].starts_with(is_in_a_name));
            whole_names.map(|(at, _)| shared_before(&line[..at])).max()
        };
        self.description.iter().filter_map(in_line).max().unwrap_or(0)
    }
}

impl Claim {
    fn hint(&mut self, piece: &Piece) {
        match piece {
            Piece::Nouns(nouns) => self.nouns.extend(nouns),
            Piece::Token(Token::Name(name)) => self.names.push(name.clone()),
            _ => {}
        }
    }

    fn rules(&self, subject: &Quantity) -> Vec<Rule> {
        let rules = |(comparison, bound): &(Comparison, Expression)| {
            compared(Expression::Of(subject.clone()), *comparison, bound.clone())
        };
        self.bounds.iter().flat_map(rules).collect()
    }
}

fn limit_after(pieces: &[Piece]) -> Option<Comparison> {
    match pieces.first()? {
        Piece::Token(Token::Limit(comparison)) => Some(*comparison),
        _ => None,
    }
}

fn is_upper(comparison: Comparison) -> bool {
    matches!(comparison, Comparison::AtMost | Comparison::Below)
}

/// The same comparison, read from right to left.
fn mirrored(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::AtMost => Comparison::AtLeast,
        Comparison::Below => Comparison::Above,
        Comparison::AtLeast => Comparison::AtMost,
        Comparison::Above => Comparison::Below,
        Comparison::Equal | Comparison::Unequal => comparison,
    }
}

fn compared(left: Expression, comparison: Comparison, right: Expression) -> Vec<Rule> {
    match comparison {
        Comparison::AtMost => at_most(left, right),
        Comparison::Below if left.quantities().is_empty() => at_most(left.plus(1), right),
        Comparison::Below => at_most(left, right.plus(-1)),
        Comparison::AtLeast | Comparison::Above => compared(right, mirrored(comparison), left),
        Comparison::Equal => Rule::equal(left, right),
        Comparison::Unequal => match (left, right) {
            (Expression::Of(left), Expression::Of(right)) => vec![Rule::Differ(left, right)],
            _ => Vec::new(),
        },
    }
}

/// `a - b ≤ 5` becomes `a ≤ b + 5`, and a minimum becomes its two bounds.
fn at_most(low: Expression, high: Expression) -> Vec<Rule> {
    match (low, high) {
        (low, Expression::Binary(left, Operator::Minimum, right)) => {
            [at_most(low.clone(), *left), at_most(low, *right)].concat()
        }
        (Expression::Binary(left, Operator::Minus, right), Expression::Number(most)) => {
            vec![Rule::AtMost(*left, right.plus(most))]
        }
        (low, high) => vec![Rule::AtMost(low, high)],
    }
}
