//! The names that claims bring in, as `[a, b] 형태` and `n × m 크기` do.

use super::claim::{Claim, Entity, Part, Predicate, Term};
use super::lexicon::stems;
use super::slots::{Slot, Slots};
use crate::statement::rule::{Path, Quantity};

impl Slots<'_> {
    pub fn define(&mut self, claim: &Claim, context: &[usize]) {
        if let Claim::Alias(name, entity) = claim {
            return self.alias(name, self.quantities(entity, context).pop());
        }
        let wholes = claim.subjects().iter().flat_map(|subject| self.wholes(subject, context));
        for whole in Vec::from_iter(wholes) {
            for (parts, predicate) in claim.predicates() {
                self.define_by(&whole, parts, predicate);
            }
        }
    }

    /// What the subject names or, if it has no name, all that was just described.
    fn wholes(&self, subject: &Entity, context: &[usize]) -> Vec<Quantity> {
        if subject.is_named() {
            return self.quantities(subject, context);
        }
        let is_near = |slot: &&Slot| context.is_empty() || context.contains(&slot.piece);
        self.all.iter().filter(is_near).map(|slot| slot.quantity.clone()).collect()
    }

    fn define_by(&mut self, whole: &Quantity, parts: &[Part], predicate: &Predicate) {
        let path = whole.path();
        match predicate {
            Predicate::Record(columns) => self.define_columns(path, columns),
            Predicate::Equals(value, _) => {
                self.define_length(
                    value,
                    self.parts(whole, parts).pop().filter(Quantity::is_length),
                );
            }
            Predicate::Dimensions(height, width) if self.examples.is_grid(path) => {
                self.define_length(height, Some(path.length()));
                self.define_length(width, Some(path.item().length()));
            }
            _ => {}
        }
    }

    fn define_columns(&mut self, path: &Path, columns: &[String]) {
        let Some(record) = self.record(path, columns.len()) else { return };
        for (index, column) in columns.iter().enumerate() {
            let quantity = record.column(index).value();
            let name = (column.is_ascii() && !column.contains(' ')).then(|| column.clone());
            if !self.all.iter().any(|slot| slot.quantity == quantity && slot.name == name) {
                let label = stems(column).map(String::from).collect();
                self.all.push(Slot { quantity, name, label, piece: self.piece(path) });
            }
        }
    }

    fn define_length(&mut self, term: &Term, length: Option<Quantity>) {
        if let Some(name) = term.bare_name() {
            self.alias(name, length);
        }
    }

    /// Gives the quantity the name, unless another has that.
    fn alias(&mut self, name: &str, quantity: Option<Quantity>) {
        let Some(quantity) = quantity else { return };
        // A string may have been given the name of its length.
        for slot in self.all.iter_mut().filter(|slot| slot.is_called(name)) {
            if !slot.quantity.is_length() && slot.path().length() == quantity {
                slot.name = None;
            }
        }
        if !self.all.iter().any(|slot| slot.is_called(name)) {
            let piece = self.piece(quantity.path());
            self.all.push(Slot { quantity, name: Some(name.into()), label: Vec::new(), piece });
        }
    }

    fn piece(&self, path: &Path) -> usize {
        let slot = self.all.iter().find(|slot| slot.path().argument == path.argument);
        slot.map_or(0, |slot| slot.piece)
    }
}
