//! Tokens joined into operands: noun phrases such as `a와 b의 길이`, and arithmetic on them.

use std::collections::BTreeMap;

use super::examples::{Examples, Kind};
use super::rule::{Expression, Operator, Path, Quantity, Step};
use super::tokens::{Noun, Token};

/// What each name on the page stands for: an argument, a column, or a length.
pub type Names = BTreeMap<String, Quantity>;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// One expression, or several quantities of which the same is said.
    Operand(Vec<Expression>),
    /// Nouns without a name before them. They are about the clause's topic, or else are a hint.
    Nouns(Vec<Noun>),
    /// `N x M`.
    Dimensions(Token, Token),
    Token(Token),
}

impl Piece {
    pub fn expression(&self) -> Option<&Expression> {
        match self {
            Self::Operand(expressions) if expressions.len() == 1 => expressions.first(),
            _ => None,
        }
    }

    /// The quantities, if it is no more than some.
    pub fn quantities(&self) -> Option<Vec<Quantity>> {
        let Self::Operand(expressions) = self else { return None };
        let quantity = |expression: &Expression| match expression {
            Expression::Of(quantity) => Some(quantity.clone()),
            _ => None,
        };
        expressions.iter().map(quantity).collect()
    }
}

/// What the nouns make of a quantity. Rows and columns side by side give both.
pub fn follow(examples: &Examples, start: &Quantity, nouns: &[Noun]) -> Vec<Quantity> {
    let has_both = nouns.contains(&Noun::Side)
        || [Noun::Rows, Noun::Columns].iter().all(|noun| nouns.contains(noun));
    if has_both && examples.is_grid(start.path()) {
        return vec![Quantity::Length(start.path().clone()), Quantity::Length(start.path().item())];
    }
    vec![nouns.iter().fold(start.clone(), |quantity, &noun| step(examples, quantity, noun))]
}

fn step(examples: &Examples, quantity: Quantity, noun: Noun) -> Quantity {
    let path = quantity.path();
    let is_array = examples.kind(path) == Kind::Array;
    match noun {
        Noun::Item if is_array => Quantity::Value(path.item()),
        Noun::Text if examples.kind(&examples.leaves(path)) == Kind::Text => {
            Quantity::Value(examples.leaves(path))
        }
        // `score[0]` of an array of rows means the first column.
        Noun::Index(column) if is_array && examples.kind(&path.item()) == Kind::Array => {
            Quantity::Value(path.item().then(Step::Column(column)))
        }
        Noun::Index(column) if is_array => Quantity::Value(path.then(Step::Column(column))),
        Noun::Length if examples.has_length(path) => Quantity::Length(path.clone()),
        Noun::Rows if examples.is_grid(path) => Quantity::Length(path.clone()),
        Noun::Columns if examples.is_grid(path) => Quantity::Length(Path::item(path)),
        _ => quantity,
    }
}

pub fn pieces(tokens: &[Token], names: &Names, examples: &Examples) -> Vec<Piece> {
    let has_sign = tokens.iter().any(|token| matches!(token, Token::Sign(_)));
    let tokens: Vec<_> = tokens.iter().filter(|token| **token != Token::Filler).cloned().collect();
    let mut parser = Parser { rest: &tokens, names, examples };
    let mut pieces = Vec::new();
    while let Some(first) = parser.rest.first() {
        if parser.take(&Token::Pause) {
            continue;
        }
        let start = parser.rest;
        if let Some(dimensions) = parser.dimensions().filter(|_| !has_sign) {
            pieces.push(dimensions);
            continue;
        }
        parser.rest = start;
        if let Some(operand) = parser.operand() {
            pieces.push(Piece::Operand(operand));
            continue;
        }
        parser.rest = start;
        pieces.push(match parser.nouns() {
            nouns if nouns.is_empty() => {
                parser.rest = &start[1..];
                Piece::Token(first.clone())
            }
            nouns => Piece::Nouns(nouns),
        });
    }
    pieces
}

struct Parser<'a> {
    rest: &'a [Token],
    names: &'a Names,
    examples: &'a Examples,
}

impl Parser<'_> {
    fn take(&mut self, token: &Token) -> bool {
        let is_next = self.rest.first() == Some(token);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    /// A page may write `N` for the argument `n`.
    fn named(&self, token: Option<&Token>) -> Option<&Quantity> {
        let Token::Name(name) = token? else { return None };
        let mut names = self.names.iter();
        self.names
            .get(name)
            .or_else(|| Some(names.find(|(known, _)| known.eq_ignore_ascii_case(name))?.1))
    }

    fn dimensions(&mut self) -> Option<Piece> {
        let [rows, Token::Operator(Operator::Times), columns, rest @ ..] = self.rest else {
            return None;
        };
        let is_side = |token: &Token| matches!(token, Token::Name(_) | Token::Number(..=10_000));
        let is_product = matches!(rest.first(), Some(Token::Operator(_)));
        self.rest = rest;
        (is_side(rows) && is_side(columns) && !is_product)
            .then(|| Piece::Dimensions(rows.clone(), columns.clone()))
    }

    fn nouns(&mut self) -> Vec<Noun> {
        let mut nouns = Vec::new();
        loop {
            match self.rest {
                [Token::Noun(noun), rest @ ..] => {
                    nouns.push(*noun);
                    self.rest = rest;
                }
                [Token::And, Token::Noun(Noun::Rows | Noun::Columns), ..] if !nouns.is_empty() => {
                    self.rest = &self.rest[1..]
                }
                _ => return nouns,
            }
        }
    }

    /// Names with `And` between them. Nouns count for each name since the last nouns.
    fn noun_phrase(&mut self) -> Option<Vec<Quantity>> {
        let mut finished = Vec::new();
        let mut bare = Vec::new();
        loop {
            bare.push(self.named(self.rest.first())?.clone());
            self.rest = &self.rest[1..];
            let nouns = self.nouns();
            if !nouns.is_empty() {
                finished
                    .extend(bare.drain(..).flat_map(|start| follow(self.examples, &start, &nouns)));
            }
            if self.named(self.rest.get(1)).is_none() || !self.take(&Token::And) {
                return Some([finished, bare].concat());
            }
        }
    }

    fn operand(&mut self) -> Option<Vec<Expression>> {
        let start = self.rest;
        if let Some(several) = self.noun_phrase().filter(|quantities| quantities.len() > 1) {
            return Some(several.into_iter().map(Expression::Of).collect());
        }
        self.rest = start;
        Some(vec![self.sum()?])
    }

    fn sum(&mut self) -> Option<Expression> {
        self.chain(&[Operator::Plus, Operator::Minus], Self::product)
    }

    fn product(&mut self) -> Option<Expression> {
        self.chain(&[Operator::Times, Operator::Over], Self::power)
    }

    fn power(&mut self) -> Option<Expression> {
        if self.take(&Token::Operator(Operator::Minus)) {
            return Some(Expression::Number(0).binary(Operator::Minus, self.power()?));
        }
        self.chain(&[Operator::Power], Self::atom)
    }

    fn chain(
        &mut self,
        operators: &[Operator],
        part: fn(&mut Self) -> Option<Expression>,
    ) -> Option<Expression> {
        let mut expression = part(self)?;
        while let Some(&operator) =
            operators.iter().find(|&&operator| self.take(&Token::Operator(operator)))
        {
            expression = expression.binary(operator, part(self)?);
        }
        Some(expression)
    }

    fn atom(&mut self) -> Option<Expression> {
        let (first, rest) = self.rest.split_first()?;
        let atom = match first {
            Token::Number(number) => {
                self.rest = rest;
                Expression::Number((*number).into())
            }
            Token::Open => {
                self.rest = rest;
                let inside = self.sum().filter(|_| self.take(&Token::Close))?;
                // As in `표(board)의 길이`.
                match (inside, self.nouns()) {
                    (Expression::Of(start), nouns) => {
                        Expression::Of(follow(self.examples, &start, &nouns).pop()?)
                    }
                    (inside, _) => inside,
                }
            }
            Token::Operator(Operator::Minimum) => {
                self.rest = rest.strip_prefix(&[Token::Open])?;
                let left = self.sum().filter(|_| self.take(&Token::And))?;
                left.binary(Operator::Minimum, self.sum().filter(|_| self.take(&Token::Close))?)
            }
            _ => {
                let start = self.named(Some(first))?.clone();
                self.rest = rest;
                let nouns = self.nouns();
                Expression::Of(follow(self.examples, &start, &nouns).pop()?)
            }
        };
        Some(if self.take(&Token::Factorial) { Expression::Factorial(atom.into()) } else { atom })
    }
}
