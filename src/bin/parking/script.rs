//! The lines of SWEA's script: reading them into the lot's types, and writing them back.

use std::fmt::{self, Display, Formatter};

use judge::{Fields, Result};

use super::directory::{Matches, MOST_MATCHES};
use super::lot::Time;
use super::plate::{Plate, Prefix, Suffix};
use super::zones::{Location, MOST_SLOTS, MOST_ZONES};

const LONGEST_LIMIT: u32 = 100_000;
const LATEST_TIME: u32 = 10_000_000;

/// The first command of a case.
pub struct Init {
    pub zones: usize,
    pub slots: u16,
    pub limit: Time,
}

/// Any later command, without its answer.
#[derive(Clone, Copy)]
pub enum Call {
    Enter(Time, Plate),
    Pullout(Time, Plate),
    Search(Time, Suffix),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Enter(Option<Location>),
    Pullout(i32),
    Search(Matches),
}

impl Init {
    pub fn take(fields: &mut Fields) -> Result<Self> {
        let wanted = "100 (init) at the start of a case";
        fields.fixed("command", wanted, |code| (&code == b"100").then_some(()))?;
        Ok(Self {
            zones: fields.number("N", 1..=MOST_ZONES)? as usize,
            slots: fields.number("M", 1..=MOST_SLOTS)? as u16,
            limit: fields.number("L", 1..=LONGEST_LIMIT)?,
        })
    }
}

impl Call {
    /// Takes a call made no earlier than `now`, and advances `now` to it.
    #[inline(always)]
    pub fn take(fields: &mut Fields, now: &mut Time) -> Result<Self> {
        let wanted = "200, 300 or 400 (a case has one init)";
        let hundreds = fields.fixed("command", wanted, |[hundreds, tens, units]| {
            (matches!(hundreds, b'2'..=b'4') && [tens, units] == *b"00").then_some(hundreds)
        })?;
        *now = fields.number("time", *now..=LATEST_TIME)?;
        Ok(match hundreds {
            b'2' => Self::Enter(*now, take_plate(fields)?),
            b'3' => Self::Pullout(*now, take_plate(fields)?),
            _ => Self::Search(*now, fields.fixed("suffix", "four digits", suffix)?),
        })
    }
}

impl Answer {
    /// Takes the kind of answer that `call` has.
    #[inline(always)]
    pub fn take(fields: &mut Fields, call: Call) -> Result<Self> {
        Ok(match call {
            Call::Enter(..) => Self::Enter(match fields.number("success", 0..=1)? {
                0 => None,
                _ => Some(fields.fixed("location", "a location like A000", location)?),
            }),
            Call::Pullout(..) => Self::Pullout(fields.signed("value")?),
            Call::Search(..) => {
                let mut matches = Matches::NONE;
                for _ in 0..fields.number("count", 0..=MOST_MATCHES as u32)? {
                    matches =
                        matches.then(fields.fixed("match", "a plate's start, like 12A", prefix)?);
                }
                Self::Search(matches)
            }
        })
    }
}

#[inline(always)]
fn take_plate(fields: &mut Fields) -> Result<Plate> {
    fields.fixed("plate", "a plate like 12A3456", |[x1, x2, y, digits @ ..]: [u8; 7]| {
        Some(Plate { prefix: prefix([x1, x2, y])?, suffix: suffix(digits)? })
    })
}

#[inline(always)]
fn prefix([x1, x2, y]: [u8; 3]) -> Option<Prefix> {
    Some(Prefix(decimal([x1, x2])? * 26 + letter(y)?))
}

fn suffix(digits: [u8; 4]) -> Option<Suffix> {
    decimal(digits).map(Suffix)
}

fn location([zone, slot @ ..]: [u8; 4]) -> Option<Location> {
    Some(Location { zone: letter(zone)?, slot: decimal(slot)? })
}

fn decimal<const N: usize>(digits: [u8; N]) -> Option<u16> {
    digits.iter().try_fold(0, |value, &byte| {
        byte.is_ascii_digit().then(|| value * 10 + u16::from(byte - b'0'))
    })
}

fn letter(byte: u8) -> Option<u16> {
    byte.is_ascii_uppercase().then(|| u16::from(byte - b'A'))
}

fn capital(letter: u16) -> char {
    char::from(b'A' + letter as u8)
}

impl Display for Init {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "100 {} {} {}", self.zones, self.slots, self.limit)
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Enter(time, plate) => write!(f, "200 {time} {plate}"),
            Self::Pullout(time, plate) => write!(f, "300 {time} {plate}"),
            Self::Search(time, suffix) => write!(f, "400 {time} {:04}", suffix.0),
        }
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Enter(None) => write!(f, "0"),
            Self::Enter(Some(at)) => write!(f, "1 {}{:03}", capital(at.zone), at.slot),
            Self::Pullout(value) => write!(f, "{value}"),
            Self::Search(matches) => {
                write!(f, "{}", matches.prefixes().len())?;
                matches.prefixes().try_for_each(|prefix| write!(f, " {prefix}"))
            }
        }
    }
}

impl Display for Plate {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{:04}", self.prefix, self.suffix.0)
    }
}

impl Display for Prefix {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{:02}{}", self.0 / 26, capital(self.0 % 26))
    }
}
