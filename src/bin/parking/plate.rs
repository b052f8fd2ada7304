//! Plates as integers. The plate `XXYZZZZ` is a prefix, `XXY`, and a suffix, `ZZZZ`.

pub const PREFIXES: u16 = 100 * 26;
pub const SUFFIXES: u16 = 10_000;

/// `XX * 26 + Y`, which orders cars as a search does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prefix(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suffix(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plate {
    pub prefix: Prefix,
    pub suffix: Suffix,
}

impl Plate {
    /// A number that no other plate has.
    pub fn number(self) -> u32 {
        u32::from(self.suffix.0) << 16 | u32::from(self.prefix.0)
    }
}
