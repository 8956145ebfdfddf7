//! Whole numbers that cannot leave their range.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{AddAssign, SubAssign};

use serde::{Deserialize, Deserializer, Serialize};

/// A number kept within `MIN..=MAX`. Arithmetic is done in `i32`, and whatever is stored is cut to the range,
/// so no amount wraps round or overflows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Bounded<const MIN: i16, const MAX: i16>(i16);

pub type Percent = Bounded<0, 100>;
pub type Mobility = Bounded<-127, 127>;
/// A stock of goods or work.
pub type Amount = Bounded<0, 9999>;

impl<const MIN: i16, const MAX: i16> Bounded<MIN, MAX> {
    pub const MAX: i32 = MAX as i32;

    pub fn new(value: i32) -> Self {
        Bounded(value.clamp(MIN.into(), MAX.into()) as i16)
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }

    pub fn real(self) -> f64 {
        self.0.into()
    }

    pub fn set(&mut self, value: i32) {
        *self = Self::new(value);
    }

    /// How far the number is below `MAX`.
    pub fn room(self) -> i32 {
        Self::MAX - self.get()
    }
}

impl Percent {
    pub const FULL: Percent = Bounded(100);

    /// The percentage as a share, from 0 to 1.
    pub fn fraction(self) -> f64 {
        self.real() / 100.0
    }
}

impl<const MIN: i16, const MAX: i16> From<Bounded<MIN, MAX>> for i64 {
    fn from(value: Bounded<MIN, MAX>) -> i64 {
        value.0.into()
    }
}

impl<const MIN: i16, const MAX: i16> AddAssign<i32> for Bounded<MIN, MAX> {
    fn add_assign(&mut self, more: i32) {
        self.set(self.get().saturating_add(more));
    }
}

impl<const MIN: i16, const MAX: i16> SubAssign<i32> for Bounded<MIN, MAX> {
    fn sub_assign(&mut self, less: i32) {
        self.set(self.get().saturating_sub(less));
    }
}

impl<const MIN: i16, const MAX: i16> PartialEq<i32> for Bounded<MIN, MAX> {
    fn eq(&self, other: &i32) -> bool {
        self.get() == *other
    }
}

impl<const MIN: i16, const MAX: i16> PartialOrd<i32> for Bounded<MIN, MAX> {
    fn partial_cmp(&self, other: &i32) -> Option<Ordering> {
        Some(self.get().cmp(other))
    }
}

impl<const MIN: i16, const MAX: i16> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de, const MIN: i16, const MAX: i16> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i16::deserialize(deserializer)?;
        if (MIN..=MAX).contains(&value) {
            Ok(Bounded(value))
        } else {
            Err(serde::de::Error::custom(format!("{value} is out of range: it must be from {MIN} to {MAX}")))
        }
    }
}
