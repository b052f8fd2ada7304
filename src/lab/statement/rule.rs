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

    pub fn then(&self, step: Step) -> Self {
        Self { argument: self.argument, steps: [&self.steps[..], &[step]].concat() }
    }

    pub fn item(&self) -> Self {
        self.then(Step::Item)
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
    Minimum,
}

impl Operator {
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Plus => left.checked_add(right),
            Self::Minus => left.checked_sub(right),
            Self::Times => left.checked_mul(right),
            Self::Over => left.checked_div_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Minimum => Some(left.min(right)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    /// Within 65 bits, so that sums of some cannot overflow.
    Number(i128),
    Of(Quantity),
    Binary(Box<Expression>, Operator, Box<Expression>),
}

impl Expression {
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
            Some((Some(quantity), own)) => (Self::Of(quantity.clone()), own + offset),
            _ => (self, offset),
        };
        match offset {
            0 => base,
            1.. => base.binary(Operator::Plus, Self::Number(offset)),
            _ => base.binary(Operator::Minus, Self::Number(-offset)),
        }
    }

    /// The quantity and the offset, if it is no more than that.
    pub fn linear(&self) -> Option<(Option<&Quantity>, i128)> {
        match self {
            Self::Number(number) => Some((None, *number)),
            Self::Of(quantity) => Some((Some(quantity), 0)),
            Self::Binary(left, operator @ (Operator::Plus | Operator::Minus), right) => {
                let (quantity, offset) = left.linear()?;
                let Self::Number(number) = **right else { return None };
                Some((quantity, operator.apply(offset, number)?))
            }
            _ => None,
        }
    }

    pub fn quantities(&self) -> Vec<&Quantity> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Of(quantity) => vec![quantity],
            Self::Binary(left, _, right) => [left.quantities(), right.quantities()].concat(),
        }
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
    NoLeadingZero,
    /// A string of fields, such as `09:30 IN`, that is made as the examples are.
    Fields,
    /// An array or a string whose items differ or rise, perhaps in one column.
    Distinct(Option<usize>),
    Sorted(Option<usize>),
    /// An array whose items have one length.
    Rectangular,
    Symmetric,
    /// A grid that has each of these cells once. A character is a string.
    Marked(Vec<Value>),
    /// A grid with this in its first and its last cell.
    Corners(Value),
    /// A grid with this in all the cells along its sides.
    Border(Value),
    /// An array whose rows start with the two ends of an edge. No two edges are the same, and they
    /// connect so many nodes, which are numbered from `first`.
    Connected {
        nodes: Quantity,
        first: i128,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    AtMost(Expression, Expression),
    /// Two values, or two tuples of them.
    Differ(Vec<Expression>, Vec<Expression>),
    Remainder {
        of: Quantity,
        divisor: i128,
        remainder: i128,
    },
    Has(Path, Property),
}

impl Rule {
    pub fn equal(left: Expression, right: Expression) -> Vec<Self> {
        vec![Self::AtMost(left.clone(), right.clone()), Self::AtMost(right, left)]
    }

    pub fn within(low: Expression, quantity: &Quantity, high: Expression) -> Vec<Self> {
        let own = || Expression::Of(quantity.clone());
        vec![Self::AtMost(low, own()), Self::AtMost(own(), high)]
    }

    /// The paths that it is about.
    pub fn paths(&self) -> Vec<&Path> {
        let quantities = match self {
            Self::AtMost(left, right) => [left.quantities(), right.quantities()].concat(),
            Self::Differ(left, right) => {
                left.iter().chain(right).flat_map(Expression::quantities).collect()
            }
            Self::Remainder { of, .. } => vec![of],
            Self::Has(path, _) => return vec![path],
        };
        quantities.into_iter().map(Quantity::path).collect()
    }
}

/// A sentence of the page.
#[derive(Default)]
pub struct Line {
    pub text: String,
    /// Whether some of it gave no rule.
    pub is_unread: bool,
    /// Its words that no pattern has used up.
    pub leftovers: Vec<String>,
    /// Whether it is of the description.
    pub is_aside: bool,
    /// Whether it has a number, or a word that restricts.
    pub restricts: bool,
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Limits {
    pub lines: Vec<Line>,
    /// Each with the index of its line, unless it follows from the examples.
    pub rules: Vec<(Rule, Option<usize>)>,
    /// What neither the page nor the examples settle.
    pub unknown_limits: Vec<String>,
}

impl Limits {
    pub fn properties<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a Property> {
        self.rules.iter().filter_map(move |(rule, _)| match rule {
            Rule::Has(own, property) if own.covers(path) => Some(property),
            _ => None,
        })
    }

    pub fn has(&self, path: &Path, fits: impl Fn(&Property) -> bool) -> bool {
        self.properties(path).any(fits)
    }

    pub fn columns<'a>(&'a self, path: &'a Path) -> Option<&'a [String]> {
        self.properties(path).find_map(|property| match property {
            Property::Record(names) => Some(&names[..]),
            _ => None,
        })
    }

    /// The first sentence that has one of these words, among those that are wanted.
    pub fn line_with(&self, words: &str, is_wanted: impl Fn(&Line) -> bool) -> Option<&Line> {
        self.lines
            .iter()
            .filter(|line| is_wanted(line))
            .find(|line| words.split(' ').any(|word| line.text.replace(' ', "").contains(word)))
    }

    /// What the quantity is said to equal.
    pub fn tie<'a>(&'a self, quantity: &'a Quantity) -> Option<&'a Expression> {
        self.highs(quantity).find(|high| self.lows(quantity).any(|low| low == *high))
    }

    /// What the quantity is said to be at most.
    pub fn highs<'a>(&'a self, quantity: &'a Quantity) -> impl Iterator<Item = &'a Expression> {
        self.rules.iter().filter_map(move |(rule, _)| match rule {
            Rule::AtMost(low, high) if low.linear()?.0?.covers(quantity) => Some(high),
            _ => None,
        })
    }

    /// What the quantity is said to be at least.
    pub fn lows<'a>(&'a self, quantity: &'a Quantity) -> impl Iterator<Item = &'a Expression> {
        self.rules.iter().filter_map(move |(rule, _)| match rule {
            Rule::AtMost(low, high) if high.linear()?.0?.covers(quantity) => Some(low),
            _ => None,
        })
    }

    /// Whether the values at the path, or their characters, are listed.
    pub fn has_choices(&self, path: &Path) -> bool {
        self.has(path, |has| matches!(has, Property::Letters(_) | Property::OneOf(_)))
    }

    /// Whether anything keeps the quantity from growing.
    pub fn is_bounded(&self, quantity: &Quantity) -> bool {
        let mut reached = vec![quantity];
        let mut visited = 0;
        while let Some(&next) = reached.get(visited) {
            let is_fixed = |property: &Property| match property {
                Property::OneOf(_) | Property::Fields => true,
                Property::Record(_) => next.is_length(),
                _ => false,
            };
            for high in self.highs(next) {
                match high.linear() {
                    Some((Some(other), _)) if reached.contains(&other) => {}
                    Some((Some(other), _)) => reached.push(other),
                    _ => return true,
                }
            }
            if self.has(next.path(), is_fixed) {
                return true;
            }
            visited += 1;
        }
        false
    }

    /// All that the page and the examples leave open, for the user to settle. What surely
    /// limits the inputs comes first. A line comes with its leftover words.
    pub fn doubts(&self) -> Vec<(&str, &[String])> {
        let unread = |restricts| {
            self.lines.iter().filter(move |line| line.is_unread && line.restricts == restricts)
        };
        let told = |restricts| unread(restricts).map(|line| (&*line.text, &line.leftovers[..]));
        let unknown = self.unknown_limits.iter().map(|limit| (&**limit, &[][..]));
        told(true).chain(unknown).chain(told(false)).collect()
    }
}
