//! The names and the labels that the passages give to a layout's values.

use super::passage::{Mention, Passage};
use super::Walk;
use crate::statement::layout::Layout;
use crate::statement::reading::slots::Slot;
use crate::statement::reading::words::{self, is_in};

impl Walk {
    pub fn slots(&self, layout: &Layout) -> Vec<Slot> {
        let pieces = layout.quantities();
        let mut slots: Vec<Slot> = Vec::new();
        for (index, passage) in self.passages.iter().enumerate().take(pieces.len()) {
            let mut own = Vec::new();
            for piece in self.pieces_of(index, pieces.len()) {
                let slot = |quantity| Slot { quantity, name: None, label: Vec::new(), piece };
                own.extend(pieces[piece].iter().cloned().map(slot));
            }
            self.name(&mut own, passage, &slots);
            slots.extend(own);
        }
        slots
    }

    fn name(&self, slots: &mut [Slot], passage: &Passage, earlier: &[Slot]) {
        let is_alone = slots.len() == 1;
        let mentions = self.mentions(passage, slots.len(), earlier);
        for (index, slot) in slots.iter_mut().enumerate() {
            let mention = mentions.get(index).cloned().unwrap_or_default();
            slot.label = match is_alone || mention.label.is_empty() {
                true => passage.label.clone(),
                false => whole_label(&mention, &mentions),
            };
            // A letter that nothing bounds is seldom the name of a whole list.
            let may_be_stray = is_alone && !slot.path().is_argument() && !mention.is_list;
            slot.name = mention.name.filter(|name| !may_be_stray || self.is_bounded(name));
        }
    }

    /// The passage's mentions for so many values: its names in their order, or else its
    /// descriptions.
    fn mentions(&self, passage: &Passage, count: usize, earlier: &[Slot]) -> Vec<Mention> {
        let is_index = |name: &str| is_in(words::INDICES, name);
        let is_taken = |name: &str| {
            earlier.iter().any(|slot| slot.path().is_argument() && slot.is_called(name))
        };
        // `i` and `j` name values only in a row of several.
        let is_free = |name: &str| if is_index(name) { count > 1 } else { !is_taken(name) };
        let mut named = passage.mentions.clone();
        named.retain(|mention| mention.name.as_deref().is_some_and(is_free));
        self.drop_spare_names(&mut named, count);

        let is_described = passage.mentions.len() == count && passage.names().all(is_free);
        let is_named_in_a_bound = count == 1 && passage.bounded.iter().any(|name| is_free(name));
        if named.len() < count && is_described && !is_named_in_a_bound {
            return passage.mentions.clone();
        }
        // A name may stand only in a bound, as in `개수(1 ≤ N ≤ 26)`.
        for name in passage.bounded.iter().filter(|name| is_free(name) && !is_index(name)) {
            if named.len() < count && !named.iter().any(|mention| mention.is_like(name)) {
                named.push(Mention { name: Some(name.clone()), ..Mention::default() });
            }
        }
        named
    }

    /// Leaves so many. Those that nothing bounds go first, and then the earliest.
    fn drop_spare_names(&self, named: &mut Vec<Mention>, count: usize) {
        let is_bounded = |mention: &Mention| mention.name.iter().any(|name| self.is_bounded(name));
        while named.len() > count {
            named.remove(named.iter().position(|mention| !is_bounded(mention)).unwrap_or(0));
        }
    }
}

/// In `국어, 영어, 수학 점수`, the last noun belongs to all.
fn whole_label(mention: &Mention, all: &[Mention]) -> Vec<String> {
    let is_kind = |noun: &String| is_in(words::GENERIC, noun) || is_in(words::DESCRIPTIVE, noun);
    let is_cut_short = mention.name.is_none() && !mention.label.last().is_some_and(is_kind);
    let shared =
        all.last().filter(|_| is_cut_short).into_iter().flat_map(|last| last.label.iter().skip(1));
    mention.label.iter().chain(shared).cloned().collect()
}
