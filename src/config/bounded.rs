//! Whole numbers that cannot leave their range.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{AddAssign, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A number kept within `MIN..=MAX`. Arithmetic is done in `i32`, and whatever is stored is cut to the range,
/// so no amount wraps round or overflows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bounded<const MIN: i16, const MAX: i16, W: Width = i16>(W);

/// A range that one byte holds. A sector has seventeen of these.
pub type Small<const MIN: i16, const MAX: i16> = Bounded<MIN, MAX, i8>;

/// The integer that a [`Bounded`] is kept in.
pub trait Width: Copy + Default + Ord + Into<i16> + fmt::Debug + Send + 'static {
    const LEAST: i16;
    const MOST: i16;

    fn narrow(value: i16) -> Self;
}

impl Width for i16 {
    const LEAST: i16 = i16::MIN;
    const MOST: i16 = i16::MAX;

    #[inline]
    fn narrow(value: i16) -> i16 {
        value
    }
}

impl Width for i8 {
    const LEAST: i16 = i8::MIN as i16;
    const MOST: i16 = i8::MAX as i16;

    #[inline]
    fn narrow(value: i16) -> i8 {
        value as i8
    }
}

pub type Percent = Small<0, 100>;
pub type Mobility = Small<-127, 127>;
/// A stock of goods or work.
pub type Amount = Bounded<0, 9999>;

impl<const MIN: i16, const MAX: i16, W: Width> Bounded<MIN, MAX, W> {
    pub const MAX: i32 = MAX as i32;

    #[inline]
    pub fn new(value: i32) -> Self {
        const { assert!(W::LEAST <= MIN && MAX <= W::MOST) };
        Bounded(W::narrow(value.clamp(MIN.into(), MAX.into()) as i16))
    }

    #[inline]
    pub fn get(self) -> i32 {
        i32::from(self.0.into())
    }

    #[inline]
    pub fn real(self) -> f64 {
        self.get().into()
    }

    #[inline]
    pub fn set(&mut self, value: i32) {
        *self = Self::new(value);
    }

    /// How far the number is below `MAX`.
    #[inline]
    pub fn room(self) -> i32 {
        Self::MAX - self.get()
    }
}

impl Percent {
    pub const FULL: Percent = Bounded(100);

    /// The percentage as a share, from 0 to 1.
    #[inline]
    pub fn fraction(self) -> f64 {
        self.real() / 100.0
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> From<Bounded<MIN, MAX, W>> for i64 {
    #[inline]
    fn from(value: Bounded<MIN, MAX, W>) -> i64 {
        value.get().into()
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> AddAssign<i32> for Bounded<MIN, MAX, W> {
    #[inline]
    fn add_assign(&mut self, more: i32) {
        self.set(self.get().saturating_add(more));
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> SubAssign<i32> for Bounded<MIN, MAX, W> {
    #[inline]
    fn sub_assign(&mut self, less: i32) {
        self.set(self.get().saturating_sub(less));
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> PartialEq<i32> for Bounded<MIN, MAX, W> {
    #[inline]
    fn eq(&self, other: &i32) -> bool {
        self.get() == *other
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> PartialOrd<i32> for Bounded<MIN, MAX, W> {
    #[inline]
    fn partial_cmp(&self, other: &i32) -> Option<Ordering> {
        Some(self.get().cmp(other))
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> fmt::Display for Bounded<MIN, MAX, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.get(), f)
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> Serialize for Bounded<MIN, MAX, W> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i16(self.0.into())
    }
}

impl<'de, const MIN: i16, const MAX: i16, W: Width> Deserialize<'de> for Bounded<MIN, MAX, W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = i16::deserialize(deserializer)?;
        if (MIN..=MAX).contains(&value) {
            Ok(Bounded::new(value.into()))
        } else {
            Err(serde::de::Error::custom(format!("{value} is out of range: it must be from {MIN} to {MAX}")))
        }
    }
}
