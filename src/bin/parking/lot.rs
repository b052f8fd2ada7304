//! The statement's four functions. Time must not go back from one call to the next.

use std::collections::hash_map::{Entry, HashMap};
use std::collections::TryReserveError;

use super::directory::{Directory, Matches, Status};
use super::plate::{Plate, Suffix};
use super::zones::{Location, Zones};

pub type Time = u32;

const TOWED_RATE: u32 = 5;

/// One car's time in one slot.
#[derive(Clone, Copy)]
struct Stay {
    plate: Plate,
    since: Time,
    /// `None` once the car has left the slot, by itself or towed.
    location: Option<Location>,
}

/// The car that was to enter is in the lot.
#[derive(Debug, PartialEq, Eq)]
pub struct AlreadyParked;

#[derive(Default)]
pub struct Lot {
    limit: Time,
    /// In order of arrival. The first `overdue` of them began at least `limit` ago.
    stays: Vec<Stay>,
    overdue: usize,
    /// From the number of each parked or towed car to its place in `stays`.
    cars: HashMap<u32, u32>,
    zones: Zones,
    directory: Directory,
}

impl Lot {
    /// Starts an empty lot of 1 to 26 zones, of 1 to 1,000 slots each, that tows after `limit`.
    pub fn init(&mut self, zones: usize, slots: u16, limit: Time) {
        // Clearing a map costs as much as its capacity, so keep only what the last case needed.
        if self.cars.capacity() > 4 * self.stays.len() {
            self.cars = HashMap::new();
        }
        self.cars.clear();
        self.directory.clear(self.stays.drain(..).map(|stay| stay.plate.suffix));
        self.overdue = 0;
        self.limit = limit;
        self.zones.reset(zones, slots);
    }

    /// Makes sure of the memory for one more car.
    #[inline(always)]
    pub fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.stays.try_reserve(1)?;
        self.cars.try_reserve(1)
    }

    /// Parks a car, unless the lot is full. Either way, the record of its towing is dropped.
    #[inline(always)]
    pub fn enter(&mut self, now: Time, plate: Plate) -> Result<Option<Location>, AlreadyParked> {
        self.tow(now);
        let record = self.cars.entry(plate.number());
        if let Entry::Occupied(index) = &record {
            if self.stays[*index.get() as usize].location.is_some() {
                return Err(AlreadyParked);
            }
            self.directory.remove(plate, Status::Towed);
        }
        let location = self.zones.occupy();
        if location.is_some() {
            *record.or_default() = self.stays.len() as u32;
            self.stays.push(Stay { plate, since: now, location });
            self.directory.insert(plate, Status::Parked);
        } else if let Entry::Occupied(index) = record {
            index.remove();
        }
        Ok(location)
    }

    /// Lets a car go. The value is the time parked; for a towed car, minus the sum of that and five
    /// times the time towed; and -1 for any other car.
    #[inline(always)]
    pub fn pullout(&mut self, now: Time, plate: Plate) -> i32 {
        self.tow(now);
        let Some(index) = self.cars.remove(&plate.number()) else { return -1 };
        let stay = &mut self.stays[index as usize];
        let length = now - stay.since;
        if let Some(location) = stay.location.take() {
            self.zones.vacate(location);
            self.directory.remove(plate, Status::Parked);
            length as i32
        } else {
            self.directory.remove(plate, Status::Towed);
            -((self.limit + (length - self.limit) * TOWED_RATE) as i32)
        }
    }

    /// The first five cars with `suffix`: parked before towed, then by prefix.
    #[inline(always)]
    pub fn search(&mut self, now: Time, suffix: Suffix) -> Matches {
        self.tow(now);
        self.directory.search(suffix)
    }

    #[inline(always)]
    fn tow(&mut self, now: Time) {
        while let Some(stay) = self.stays.get_mut(self.overdue) {
            if now - stay.since < self.limit {
                break;
            }
            self.overdue += 1;
            if let Some(location) = stay.location.take() {
                self.zones.vacate(location);
                self.directory.remove(stay.plate, Status::Parked);
                self.directory.insert(stay.plate, Status::Towed);
            }
        }
    }
}
