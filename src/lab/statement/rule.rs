//! What a statement says of its inputs.

use crate::data::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Every item of an array.
    Item,
    Column(usize),
}

/// The way from a call to some of its values.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub argument: usize,
    pub steps: Vec<Step>,
}

impl Path {
    pub fn of(argument: usize) -> Self {
        Self { argument, steps: Vec::new() }
    }

    fn then(&self, step: Step) -> Self {
        Self { argument: self.argument, steps: [&self.steps[..], &[step]].concat() }
    }

    pub fn item(&self) -> Self {
        self.then(Step::Item)
    }

    pub fn column(&self, index: usize) -> Self {
        self.then(Step::Column(index))
    }

    pub fn value(&self) -> Quantity {
        Quantity::Value(self.clone())
    }

    pub fn length(&self) -> Quantity {
        Quantity::Length(self.clone())
    }

    pub fn is_argument(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn is_item(&self) -> bool {
        self.steps.last() == Some(&Step::Item)
    }

    pub fn parent(&self) -> Option<Self> {
        Some(Self { argument: self.argument, steps: self.steps.split_last()?.1.into() })
    }

    /// Whether it leads to all that `other` leads to. Every item includes each column.
    pub fn covers(&self, other: &Self) -> bool {
        let covers = |(own, other): (&Step, &Step)| own == other || *own == Step::Item;
        self.argument == other.argument
            && self.steps.len() == other.steps.len()
            && self.steps.iter().zip(&other.steps).all(covers)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    Value(Path),
    Length(Path),
}

impl Quantity {
    pub fn path(&self) -> &Path {
        let (Self::Value(path) | Self::Length(path)) = self;
        path
    }

    pub fn is_length(&self) -> bool {
        matches!(self, Self::Length(_))
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.is_length() == other.is_length() && self.path().covers(other.path())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Power,
}

impl Operator {
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Plus => left.checked_add(right),
            Self::Minus => left.checked_sub(right),
            Self::Times => left.checked_mul(right),
            Self::Over => left.checked_div_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
        }
    }
}

/// Arithmetic on variables of any kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula<T> {
    /// Within 65 bits, so that sums of some cannot overflow.
    Number(i128),
    Of(T),
    Binary(Box<Self>, Operator, Box<Self>),
}

pub type Expression = Formula<Quantity>;

impl From<i128> for Expression {
    fn from(number: i128) -> Self {
        Self::Number(number)
    }
}

impl From<Quantity> for Expression {
    fn from(quantity: Quantity) -> Self {
        Self::Of(quantity)
    }
}

impl<T: Clone> Formula<T> {
    pub fn binary(self, operator: Operator, right: Self) -> Self {
        let folded = match (&self, &right) {
            (Self::Number(left), Self::Number(right)) => operator.apply(*left, *right),
            _ => None,
        };
        let folded = folded.filter(|number| number.unsigned_abs() <= 1 << 64);
        folded.map_or_else(|| Self::Binary(self.into(), operator, right.into()), Self::Number)
    }

    pub fn plus(self, offset: i128) -> Self {
        let (base, offset) = match self.linear() {
            Some((Some(variable), own)) => (Self::Of(variable.clone()), own + offset),
            _ => (self, offset),
        };
        match offset {
            0 => base,
            1.. => base.binary(Operator::Plus, Self::Number(offset)),
            _ => base.binary(Operator::Minus, Self::Number(-offset)),
        }
    }

    /// The variable and the offset, if it is no more than that.
    pub fn linear(&self) -> Option<(Option<&T>, i128)> {
        match self {
            Self::Number(number) => Some((None, *number)),
            Self::Of(variable) => Some((Some(variable), 0)),
            Self::Binary(left, operator @ (Operator::Plus | Operator::Minus), right) => {
                let (variable, offset) = left.linear()?;
                let Self::Number(number) = **right else { return None };
                Some((variable, operator.apply(offset, number)?))
            }
            _ => None,
        }
    }

    pub fn variables(&self) -> Vec<&T> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Of(variable) => vec![variable],
            Self::Binary(left, _, right) => [left.variables(), right.variables()].concat(),
        }
    }

    /// The same with another variable for each, if each has one.
    pub fn substituted<U: Clone>(&self, other: &impl Fn(&T) -> Option<U>) -> Option<Formula<U>> {
        Some(match self {
            Self::Number(number) => Formula::Number(*number),
            Self::Of(variable) => Formula::Of(other(variable)?),
            Self::Binary(left, operator, right) => {
                left.substituted(other)?.binary(*operator, right.substituted(other)?)
            }
        })
    }
}

/// Something about the values at one path.
#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// An array with a meaning for each of its columns, and their names.
    Record(Vec<String>),
    OneOf(Vec<Value>),
    /// A string of these characters.
    Letters(String),
    /// An array whose items differ, perhaps in one column.
    Distinct(Option<usize>),
    Sorted,
    /// An array whose items have one length.
    Rectangular,
    /// An array whose rows start with the two ends of an edge. They connect so many nodes, which
    /// are numbered from `first`.
    Tree {
        nodes: Quantity,
        first: i128,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    AtMost(Expression, Expression),
    Differ(Expression, Expression),
    Remainder { of: Quantity, divisor: i128, remainder: i128 },
    Has(Path, Property),
}

impl Rule {
    pub fn at_most(low: impl Into<Expression>, high: impl Into<Expression>) -> Self {
        Self::AtMost(low.into(), high.into())
    }

    pub fn equal(left: impl Into<Expression>, right: impl Into<Expression>) -> Vec<Self> {
        let (left, right) = (left.into(), right.into());
        vec![Self::AtMost(left.clone(), right.clone()), Self::AtMost(right, left)]
    }

    pub fn within(
        low: impl Into<Expression>,
        quantity: Quantity,
        high: impl Into<Expression>,
    ) -> Vec<Self> {
        vec![Self::at_most(low, quantity.clone()), Self::at_most(quantity, high)]
    }

    /// The paths that it is about.
    pub fn paths(&self) -> Vec<&Path> {
        match self {
            Self::AtMost(left, right) | Self::Differ(left, right) => {
                [left.variables(), right.variables()]
                    .concat()
                    .into_iter()
                    .map(Quantity::path)
                    .collect()
            }
            Self::Remainder { of, .. } => vec![of.path()],
            Self::Has(path, _) => vec![path],
        }
    }
}
