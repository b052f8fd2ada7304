//! A value that a page may speak of.

use crate::statement::rule::{Path, Quantity};

#[derive(Clone)]
pub struct Slot {
    pub quantity: Quantity,
    pub name: Option<String>,
    /// The nouns that describe it.
    pub label: Vec<String>,
    /// The argument or the piece of the layout that it belongs to.
    pub piece: usize,
}

impl Slot {
    pub fn path(&self) -> &Path {
        self.quantity.path()
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name.as_deref() == Some(name)
    }
}

/// The name without its index: `A` for `A_i`, `Ai`, `A1` and `AN`.
pub fn base(name: &str) -> &str {
    let bare = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name.rsplit_once('_') {
        Some((base, index))
            if index.len() == 1
                || index.contains([',', '+', '-'])
                || bare.ends_with('_')
                || index == "ij" =>
        {
            base
        }
        _ if bare.len() == 2 && bare.ends_with(['i', 'j', 'k', 'n', 'm', 'N', 'M']) => &bare[..1],
        _ => bare,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_index_is_no_part_of_a_name() {
        for name in ["A", "A_i", "Ai", "A1", "AN", "A_12", "A_ij", "A_i,j", "A_i+1"] {
            assert_eq!(super::base(name), "A", "{name}");
        }
        assert_eq!(["max_size", "xy"].map(super::base), ["max_size", "xy"]);
    }
}
