//! What strings are made of: fields, a few words, or a few characters.

use std::collections::BTreeSet;

use super::{Completer, FEWEST_WITNESSES, MOST_CELL_KINDS};
use crate::data::value::Value;
use crate::statement::draft::fields;
use crate::statement::rule::{Path, Property, Rule};
use crate::support::text::is_digits;

/// A few kinds of characters, each seen so often on average, are all that there are.
const TIMES_SEEN: usize = 3;
const LONGEST_WORD: usize = 19;

impl Completer<'_> {
    pub(super) fn find_contents(&mut self, path: &Path) {
        let texts = self.examples.texts(path);
        let has_any_length = !self.constraints.is_bounded(&path.length());
        // Fields may be told by their characters alone, as in `숫자와 ':'로 이루어져 있다`.
        let may_be_fields = has_any_length && fields::have_one_pattern(&texts);
        if self.constraints.is_listed(path)
            || (self.constraints.letters(path).is_some() && !may_be_fields)
        {
            return;
        }
        let name = self.examples.name(&path.value());
        let characters: String = self.examples.characters(path).into_iter().collect();
        let is_row = path.parent().is_some_and(|rows| self.constraints.is_rectangular(&rows));
        let is_alphabet = is_whole_alphabet(&characters, &texts, is_row);
        let (property, doubt) = if fields::are_fields(&texts) && !(is_row && is_alphabet) {
            (Property::Fields, format!("the fields of {name}, which are made as in the examples"))
        } else if has_any_length && !path.is_argument() && are_words(&texts) {
            let words = BTreeSet::from_iter(texts).into_iter().map(|word| Value::Text(word.into()));
            (
                Property::OneOf(words.collect()),
                format!("the words that {name} may be, which are those of the examples"),
            )
        } else if is_alphabet || !characters.contains(char::is_alphanumeric) {
            self.find_length(path);
            (
                Property::Letters(characters),
                format!("the characters of {name}, which are those of the examples"),
            )
        } else {
            return self.find_length(path);
        };
        self.accept_property(path, property);
        self.constraints.doubt(doubt);
    }

    /// Strings that have no limit keep their length, if the examples have but one.
    fn find_length(&mut self, path: &Path) {
        let length = path.length();
        let seen = self.examples.numbers(&length);
        let is_open = !self.constraints.is_bounded(&length) && seen.len() >= FEWEST_WITNESSES;
        if is_open && self.accept(Rule::equal(&length, seen[0])) {
            let name = self.examples.name(&length);
            self.constraints.doubt(format!("{name}, which is that of the examples"));
        }
    }
}

/// Whether the texts most likely show every character that may occur. `is_row` tells that they are
/// a grid's.
fn is_whole_alphabet(characters: &str, texts: &[&str], is_row: bool) -> bool {
    let are_few = characters.chars().count() <= MOST_CELL_KINDS;
    let recur = texts.concat().len() >= TIMES_SEEN * characters.len();
    let is_number = !is_row && characters.len() > 2 && is_digits(characters);
    (are_few && recur && !is_number) || (is_row && characters == "01")
}

/// Whether the strings look like picks from a few words: a quarter of them recur.
fn are_words(texts: &[&str]) -> bool {
    4 * BTreeSet::from_iter(texts).len() <= 3 * texts.len()
        && texts.iter().all(|text| text.chars().count() <= LONGEST_WORD && !text.contains(' '))
}
