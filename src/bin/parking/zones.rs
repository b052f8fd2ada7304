//! Which slots are free, and which of them the next car gets.

use super::bitset::BitSet;

pub const MOST_ZONES: u32 = 26;
pub const MOST_SLOTS: u32 = 1000;
/// The zones are padded to this many with ones that have no room, so that they fill whole vectors.
const LANES: u16 = 32;

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub zone: u16,
    pub slot: u16,
}

#[derive(Default)]
pub struct Zones {
    slots: u16,
    free: [u16; LANES as usize],
    /// In each zone, the slots that were used and are free again. Every slot that was never used
    /// lies above them, so a new lot need not list its slots.
    vacated: Vec<BitSet<16>>,
}

impl Zones {
    pub fn reset(&mut self, zones: usize, slots: u16) {
        self.slots = slots;
        self.free = [0; LANES as usize];
        self.free[..zones].fill(slots);
        self.vacated.clear();
        self.vacated.resize(zones, BitSet::EMPTY);
    }

    /// Takes the lowest free slot of the emptiest zone, unless the lot is full.
    #[inline(always)]
    pub fn occupy(&mut self) -> Option<Location> {
        let zone = self.emptiest();
        let free = &mut self.free[zone];
        let vacated = &mut self.vacated[zone];
        let used = self.slots - *free;
        *free = free.checked_sub(1)?;
        let slot = vacated.iter().next().unwrap_or(used);
        vacated.remove(slot);
        Some(Location { zone: zone as u16, slot })
    }

    pub fn vacate(&mut self, Location { zone, slot }: Location) {
        self.free[usize::from(zone)] += 1;
        self.vacated[usize::from(zone)].insert(slot);
    }

    /// The first zone with the most free slots. Packing both criteria into one small number makes
    /// this a plain maximum, which compiles to a few vector instructions.
    fn emptiest(&self) -> usize {
        let mut best = 0;
        for (zone, &free) in self.free.iter().enumerate() {
            let earliness = LANES - 1 - zone as u16;
            best = best.max((free * LANES + earliness) as i16);
        }
        usize::from(LANES - 1 - best as u16 % LANES)
    }
}
