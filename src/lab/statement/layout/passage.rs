//! What is said from the mention of one line, or run of lines, to that of the next.

use super::slot::base;
use crate::statement::wording::claim::{Claim, Entity};
use crate::statement::wording::phrase::{Location, Phrase};
use crate::statement::wording::words::{self, is_in, Ending};

/// One value that a passage gives.
#[derive(Clone, Default)]
pub struct Mention {
    pub name: Option<String>,
    /// The nouns before it.
    pub label: Vec<String>,
    /// Whether it is listed as `A1, …, AN`.
    pub is_list: bool,
}

#[derive(Default)]
pub struct Passage {
    pub mentions: Vec<Mention>,
    /// All its nouns up to the verb that gives it, and those since its last mention.
    pub label: Vec<String>,
    loose_nouns: Vec<String>,
    /// The names in its bounds.
    pub bounded: Vec<String>,
    /// Whether that verb has come, and whether it came with a name.
    is_given: bool,
    is_given_by_name: bool,
    pub is_one_line: bool,
    pub is_many_lines: bool,
    /// The names in its count of lines, and in its counts of anything else.
    pub line_counts: Vec<String>,
    pub amounts: Vec<String>,
}

impl Mention {
    /// Whether it has this name, but for an index.
    pub fn is_like(&self, name: &str) -> bool {
        self.name.as_deref().is_some_and(|own| base(own) == base(name))
    }
}

impl Passage {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.mentions.iter().filter_map(|mention| mention.name.as_deref())
    }

    fn has_name(&self) -> bool {
        self.names().next().is_some()
    }

    /// Whether the next passage starts there.
    pub fn ends_at(&self, location: &Location, is_first: bool) -> bool {
        let has_content = self.is_given || self.has_name();
        match location {
            Location::NextLine(names) if has_index(names) => false,
            Location::NextLine(_) => has_content || (self.is_one_line && !self.label.is_empty()),
            // Both start the first test, after the number of tests.
            Location::FirstLine | Location::EachTest => has_content && is_first,
            Location::Lines(names) => has_content && (self.is_given || self.line_counts != *names),
            Location::Onwards | Location::Tests | Location::LastLine => false,
        }
    }

    pub fn locate(&mut self, location: &Location) {
        match location {
            Location::NextLine(names) if has_index(names) => {}
            Location::FirstLine | Location::NextLine(_) => self.is_one_line = true,
            Location::Onwards => self.is_many_lines = true,
            Location::Lines(names) => {
                self.is_many_lines = true;
                self.line_counts.clone_from(names);
            }
            // An earlier `둘째 줄부터` was about all the tests.
            Location::EachTest => self.is_many_lines = false,
            Location::Tests | Location::LastLine => {}
        }
    }

    pub fn take(&mut self, phrase: &Phrase) {
        match phrase {
            Phrase::Name(_, Ending::Genitive) => {}
            Phrase::Name(entity, ending) => self.take_name(entity, *ending),
            Phrase::Ellipsis => self.make_a_list(),
            Phrase::Noun(stem, ending) if !self.is_given => {
                self.label.push(stem.clone());
                self.loose_nouns.push(stem.clone());
                if *ending == Ending::And {
                    self.end_mention();
                }
            }
            Phrase::Comma if !self.is_given => self.end_mention(),
            Phrase::Given => {
                self.end_mention();
                self.is_given = true;
                self.is_given_by_name = self.has_name();
            }
            Phrase::Amount(names) => self.amounts.extend_from_slice(names),
            Phrase::Chain(claims) => self.bounded.extend(claims.iter().flat_map(Claim::names)),
            _ => {}
        }
    }

    fn take_name(&mut self, entity: &Entity, ending: Ending) {
        let Some(name) = &entity.name else { return };
        let is_known = self.names().any(|known| known == name)
            || self.mentions.iter().any(|mention| mention.is_list && mention.is_like(name));
        // After the verb, only a clause such as `정보는 S, E로 주어진다` brings names.
        if is_known || (self.is_given && (self.is_given_by_name || ending == Ending::Topic)) {
            return;
        }
        if self.is_given {
            self.mentions.retain(|mention| mention.name.is_some());
        }
        self.mentions.push(Mention {
            name: Some(name.clone()),
            label: std::mem::take(&mut self.loose_nouns),
            is_list: !entity.parts.is_empty(),
        });
    }

    /// Makes one mention of `A1, A2, …`.
    fn make_a_list(&mut self) {
        let Some(name) = self.mentions.last().and_then(|last| last.name.clone()) else { return };
        if let Some(first) = self.mentions.iter().position(|mention| mention.is_like(&name)) {
            self.mentions.truncate(first + 1);
            self.mentions[first].is_list = true;
        }
    }

    /// Takes the loose nouns for a value that has no name.
    pub fn end_mention(&mut self) {
        if !self.loose_nouns.is_empty() {
            let label = std::mem::take(&mut self.loose_nouns);
            self.mentions.push(Mention { label, ..Mention::default() });
        }
    }
}

/// `i번째 줄` is any line of the current passage.
fn has_index(names: &[String]) -> bool {
    names.iter().any(|name| is_in(words::INDICES, name))
}
