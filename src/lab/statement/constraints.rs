//! All the rules of one page, with the sentences that they come from and what is still in doubt.

use super::rule::{Expression, Path, Property, Quantity, Rule};

#[derive(Default)]
pub struct Sentence {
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

/// Something that the page and the examples leave open, for the user to settle.
pub struct Doubt<'a> {
    pub text: &'a str,
    pub leftovers: &'a [String],
}

#[derive(Default)]
pub struct Constraints {
    pub sentences: Vec<Sentence>,
    /// Each with the index of its sentence, unless it follows from the examples.
    pub rules: Vec<(Rule, Option<usize>)>,
    /// What neither the page nor the examples settle.
    unknown_limits: Vec<String>,
}

impl<'a> Doubt<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, leftovers: &[] }
    }
}

impl Constraints {
    /// Adds rules that no sentence states.
    pub fn assume(&mut self, rules: impl IntoIterator<Item = Rule>) {
        self.rules.extend(rules.into_iter().map(|rule| (rule, None)));
    }

    pub fn doubt(&mut self, unknown_limit: String) {
        self.unknown_limits.push(unknown_limit);
    }

    /// What surely limits the inputs comes first.
    pub fn doubts(&self) -> Vec<Doubt<'_>> {
        let unread = |restricts| {
            let sentences = self.sentences.iter().filter(|sentence| sentence.is_unread);
            sentences
                .filter(move |sentence| sentence.restricts == restricts)
                .map(|sentence| Doubt { text: &sentence.text, leftovers: &sentence.leftovers })
        };
        let unknown = self.unknown_limits.iter().map(|limit| Doubt::new(limit));
        unread(true).chain(unknown).chain(unread(false)).collect()
    }

    /// The sentences that have one of the words, between which are blanks.
    pub fn sentences_with<'a>(&'a self, words: &'a str) -> impl Iterator<Item = &'a Sentence> {
        self.sentences.iter().filter(move |sentence| {
            let bare = sentence.text.replace(' ', "");
            words.split(' ').any(|word| bare.contains(word))
        })
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.sentences_with(words).next().is_some()
    }

    pub fn mentions_unread(&self, words: &str) -> bool {
        self.sentences_with(words).any(|sentence| sentence.is_unread)
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.rules.iter().map(|(rule, _)| rule)
    }

    /// Whether one rule is about both.
    pub fn relates(&self, first: &Path, second: &Path) -> bool {
        self.rules().map(Rule::paths).any(|paths| paths.contains(&first) && paths.contains(&second))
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

    pub fn is_rectangular(&self, path: &Path) -> bool {
        self.has(path, &Property::Rectangular)
    }

    /// The names of the columns, if the values at the path are records.
    pub fn columns<'a>(&'a self, path: &'a Path) -> Option<&'a [String]> {
        self.properties(path).find_map(|property| match property {
            Property::Record(names) => Some(&names[..]),
            _ => None,
        })
    }

    pub fn is_record(&self, path: &Path) -> bool {
        self.columns(path).is_some()
    }

    pub fn letters<'a>(&'a self, path: &'a Path) -> Option<&'a str> {
        self.properties(path).find_map(|property| match property {
            Property::Letters(letters) => Some(&**letters),
            _ => None,
        })
    }

    pub fn is_listed(&self, path: &Path) -> bool {
        self.properties(path).any(|property| matches!(property, Property::OneOf(_)))
    }

    /// Whether the values at the path, or their characters, are listed.
    pub fn has_choices(&self, path: &Path) -> bool {
        self.is_listed(path) || self.letters(path).is_some()
    }

    /// Whether the values at the path are picked or put together, and so have no range.
    pub fn is_picked(&self, path: &Path) -> bool {
        self.is_listed(path) || self.has(path, &Property::Fields)
    }

    /// What the quantity is said to equal.
    pub fn tie<'a>(&'a self, quantity: &'a Quantity) -> Option<&'a Expression> {
        self.highs(quantity).find(|high| self.lows(quantity).any(|low| low == *high))
    }

    /// What the quantity is said to be at most.
    pub fn highs<'a>(&'a self, quantity: &'a Quantity) -> impl Iterator<Item = &'a Expression> {
        self.rules().filter_map(move |rule| match rule {
            Rule::AtMost(low, high) if low.linear()?.0?.covers(quantity) => Some(high),
            _ => None,
        })
    }

    /// What the quantity is said to be at least.
    pub fn lows<'a>(&'a self, quantity: &'a Quantity) -> impl Iterator<Item = &'a Expression> {
        self.rules().filter_map(move |rule| match rule {
            Rule::AtMost(low, high) if high.linear()?.0?.covers(quantity) => Some(low),
            _ => None,
        })
    }

    pub fn has_low(&self, quantity: &Quantity) -> bool {
        self.lows(quantity).next().is_some()
    }

    /// Whether anything keeps the quantity from growing.
    pub fn is_bounded(&self, quantity: &Quantity) -> bool {
        let mut reached = vec![quantity];
        let mut visited = 0;
        while let Some(&next) = reached.get(visited) {
            if self.is_picked(next.path()) || (next.is_length() && self.is_record(next.path())) {
                return true;
            }
            for high in self.highs(next) {
                match high.linear() {
                    Some((Some(other), _)) if reached.contains(&other) => {}
                    Some((Some(other), _)) => reached.push(other),
                    _ => return true,
                }
            }
            visited += 1;
        }
        false
    }
}
