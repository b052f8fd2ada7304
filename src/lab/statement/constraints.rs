//! What was read from one page. It does not change once the reading is done.

use super::examples::Examples;
use super::rule::{Expression, Path, Property, Quantity, Rule};

/// A rule, with the sentence that states it, unless it follows from the examples.
pub struct Limit {
    pub rule: Rule,
    pub sentence: Option<String>,
}

#[derive(Default)]
pub struct Constraints {
    pub limits: Vec<Limit>,
    /// What was taken for granted, in words.
    pub assumptions: Vec<String>,
    /// The sentences that may limit the input, and gave no rule.
    pub unread: Vec<String>,
}

impl Constraints {
    pub fn add(&mut self, rules: Vec<Rule>, sentence: Option<&str>) {
        let limit = |rule| Limit { rule, sentence: sentence.map(String::from) };
        self.limits.extend(rules.into_iter().map(limit));
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.limits.iter().map(|limit| &limit.rule)
    }

    pub fn properties<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a Property> {
        self.rules().filter_map(move |rule| match rule {
            Rule::Has(whole, property) if whole.covers(path) => Some(property),
            _ => None,
        })
    }

    pub fn has(&self, path: &Path, wanted: &Property) -> bool {
        self.properties(path).any(|property| property == wanted)
    }

    /// The names of the columns, if the values at the path are records.
    pub fn columns<'a>(&'a self, path: &'a Path) -> Option<&'a [String]> {
        self.properties(path).find_map(|property| match property {
            Property::Record(names) => Some(&names[..]),
            _ => None,
        })
    }

    pub fn letters<'a>(&'a self, path: &'a Path) -> Option<&'a str> {
        self.properties(path).find_map(|property| match property {
            Property::Letters(letters) => Some(&**letters),
            _ => None,
        })
    }

    /// Whether the values at the path are records or come from a list, and so have no range.
    pub fn has_no_range(&self, path: &Path) -> bool {
        self.properties(path).any(|own| matches!(own, Property::Record(_) | Property::OneOf(_)))
    }

    /// Each argument, and all that lies in it: a record's columns, and any other array's items.
    pub fn parts(&self, examples: &Examples) -> Vec<Path> {
        examples.arguments().flat_map(|path| self.parts_of(path, examples)).collect()
    }

    fn parts_of(&self, whole: Path, examples: &Examples) -> Vec<Path> {
        let inner = match self.columns(&whole) {
            Some(names) => (0..names.len()).map(|index| whole.column(index)).collect(),
            None => Vec::from_iter(examples.is_array(&whole).then(|| whole.item())),
        };
        let deeper = inner.into_iter().flat_map(|part| self.parts_of(part, examples));
        [whole].into_iter().chain(deeper).collect()
    }

    /// What the quantity is said to equal.
    pub fn tie<'a>(&'a self, quantity: &'a Quantity) -> Option<&'a Expression> {
        self.highs(quantity).find(|high| self.lows(quantity).any(|low| low == *high))
    }

    /// What the quantity, or the quantity with an offset, is said to be at most.
    pub fn highs<'a>(&'a self, quantity: &'a Quantity) -> impl Iterator<Item = &'a Expression> {
        self.rules().filter_map(move |rule| match rule {
            Rule::AtMost(low, high) if low.linear()?.0?.covers(quantity) => Some(high),
            _ => None,
        })
    }

    /// What it is said to be at least.
    pub fn lows<'a>(&'a self, quantity: &'a Quantity) -> impl Iterator<Item = &'a Expression> {
        self.rules().filter_map(move |rule| match rule {
            Rule::AtMost(low, high) if high.linear()?.0?.covers(quantity) => Some(low),
            _ => None,
        })
    }

    /// Whether anything keeps the quantity from growing.
    pub fn is_bounded(&self, quantity: &Quantity) -> bool {
        let mut reached = vec![quantity];
        let mut visited = 0;
        while let Some(&next) = reached.get(visited) {
            for high in self.highs(next) {
                match high.linear() {
                    Some((Some(other), _)) if reached.contains(&other) => {}
                    Some((Some(other), _)) => reached.push(other),
                    _ => return true,
                }
            }
            visited += 1;
        }
        self.has_no_range(quantity.path())
    }
}
