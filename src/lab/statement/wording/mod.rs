//! What a page's sentences say, in their own words. No name is looked up here.
//!
//! [`sentences`] cuts the page up. [`phrases`] cuts each sentence by the table of [`patterns`] and
//! the grammar of [`terms`] and [`chains`]. [`clauses`] gives each predicate its subject.

mod chains;
pub mod claim;
mod clauses;
mod cursor;
mod matcher;
mod noun_phrase;
mod patterns;
pub mod phrase;
mod phrases;
mod sentences;
mod terms;
pub mod words;

use self::claim::Claim;
use self::phrase::Phrase;
use super::page::Page;

/// Of each section. A longer page is no statement.
const MOST_SENTENCES: usize = 300;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    InputFormat,
    Limits,
    Description,
}

pub struct Sentence<'a> {
    pub text: &'a str,
    pub origin: Origin,
    pub phrases: Vec<Phrase>,
    /// Each with the index of its phrase.
    pub claims: Vec<(usize, Claim)>,
}

/// The input's format comes first, then the limits, and then the description.
pub fn parse(page: &Page) -> Vec<Sentence<'_>> {
    let mut parsed = Vec::new();
    for (lines, origin) in [
        (&page.input_format, Origin::InputFormat),
        (&page.limits, Origin::Limits),
        (&page.description, Origin::Description),
    ] {
        for text in lines.iter().flat_map(|line| sentences::split(line)).take(MOST_SENTENCES) {
            let phrases = phrases::phrases(&sentences::in_plain_notation(text));
            parsed.push(Sentence { text, origin, claims: clauses::claims(&phrases), phrases });
        }
    }
    parsed
}

impl Sentence<'_> {
    fn has_any_of(&self, list: &str) -> bool {
        let bare: String = self.text.split_whitespace().collect();
        list.split_whitespace().any(|word| bare.contains(word))
    }

    /// Whether its words are those of a limit.
    pub fn restricts(&self) -> bool {
        !self.claims.is_empty() || self.has_any_of(words::RESTRICTING)
    }

    pub fn may_forbid_repeats(&self) -> bool {
        self.origin != Origin::Description
            && self.has_any_of(words::DISTINCT)
            && !self.has_any_of("수있 수도 보장은")
    }

    /// Says which of its numbers are taken for powers.
    pub fn powers(&self) -> Vec<String> {
        let remark = |numeral: &str| {
            let numeral = numeral.trim_matches(',');
            let (base, exponent) = terms::flattened(numeral)?;
            Some(format!("the page's {numeral}, which is taken as {base}^{exponent}"))
        };
        let numerals = self.text.split(|c: char| !c.is_ascii_digit() && !",^".contains(c));
        numerals.filter_map(remark).collect()
    }
}
