//! Made-up records that have something in every field, so that a test can go through every stored field without
//! a list of them.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{
    CountryId, Grid, Group, GunRef, Levels, Loss, Place, SessionId, Stamp, Stock, Time, Unit, UnitId, UnitRef,
};
use crate::config::{Bounded, Designation, Flags, PerItem, Symbol, TypeId, Width};

/// A type that a stored field can have.
pub trait Sample: Sized {
    /// A value that is not the default, nor has any field that is.
    fn sample() -> Self;

    /// For each field of each record within this value: its name, as in `Mission.radius`, and a copy of this value
    /// that has the default there.
    fn without_each_field(&self) -> Vec<(&'static str, Self)> {
        Vec::new()
    }
}

/// The part of `record!` that implements [`Sample`].
macro_rules! sample_record {
    ($name:ident $(<$entry:ident>)?: $($field:ident)*) => {
        impl $(<$entry: $crate::world::record::Record>)? $crate::world::sample::Sample for $name $(<$entry>)? {
            fn sample() -> Self {
                Self { $($field: $crate::world::sample::Sample::sample()),* }
            }

            fn without_each_field(&self) -> Vec<(&'static str, Self)> {
                let mut copies = Vec::new();
                $(
                    let own = (concat!(stringify!($name), ".", stringify!($field)), Self::default().$field);
                    let nested = $crate::world::sample::Sample::without_each_field(&self.$field);
                    for (name, value) in std::iter::once(own).chain(nested) {
                        let mut copy = self.clone();
                        copy.$field = value;
                        copies.push((name, copy));
                    }
                )*
                copies
            }
        }
    };
}
pub(crate) use sample_record;

macro_rules! samples {
    ($($type:ty = $value:expr,)*) => {$(
        impl Sample for $type {
            fn sample() -> Self {
                $value
            }
        }
    )*};
}

/// Each stamp is later than the last, so that a span between two of a record's has a length.
static NEXT_STAMP: AtomicU32 = AtomicU32::new(1);

samples! {
    bool = true,
    char = 'a',
    u8 = 1,
    u16 = 1,
    u32 = 1,
    u64 = 1,
    i16 = 1,
    i32 = 1,
    i64 = 1,
    f64 = 1.0,
    String = "a".to_owned(),
    Stamp = Stamp(NEXT_STAMP.fetch_add(1, Ordering::Relaxed)),
    Time = Time(1),
    CountryId = CountryId(1),
    SessionId = SessionId(1),
    Designation = Designation(1),
    TypeId = TypeId(1),
    Place = Grid::new(2, 2).place(1, 1),
    Group = Group::from_letter('a').unwrap(),
    Levels = Levels(Sample::sample()),
    super::sector::Resources = super::sector::Resources(Sample::sample()),
    Stock = PerItem(Sample::sample()),
    UnitId = UnitId { kind: Sample::sample(), number: 1 },
    UnitRef = Unit { id: Sample::sample(), ..Unit::default() }.reference(),
    GunRef = GunRef::Unit(Sample::sample()),
    Loss = Loss::Unit(Sample::sample()),
}

impl<const MIN: i16, const MAX: i16, W: Width> Sample for Bounded<MIN, MAX, W> {
    fn sample() -> Self {
        Bounded::new(1)
    }
}

impl<S: Symbol> Sample for S {
    fn sample() -> S {
        S::ALL[1]
    }
}

impl<S: Symbol> Sample for Flags<S> {
    fn sample() -> Self {
        S::ALL.iter().copied().collect()
    }
}

impl<T: Sample, const N: usize> Sample for [T; N] {
    fn sample() -> Self {
        std::array::from_fn(|_| T::sample())
    }
}

impl<T: Sample + Ord> Sample for BTreeSet<T> {
    fn sample() -> Self {
        BTreeSet::from([T::sample()])
    }
}

impl<T: Sample> Sample for Option<T> {
    fn sample() -> Self {
        Some(T::sample())
    }

    fn without_each_field(&self) -> Vec<(&'static str, Self)> {
        self.iter().flat_map(T::without_each_field).map(|(name, value)| (name, Some(value))).collect()
    }
}

impl<T: Sample> Sample for Vec<T> {
    fn sample() -> Self {
        vec![T::sample()]
    }

    fn without_each_field(&self) -> Vec<(&'static str, Self)> {
        self.iter().flat_map(T::without_each_field).map(|(name, value)| (name, vec![value])).collect()
    }
}

impl<A: Sample + Clone, B: Sample + Clone> Sample for (A, B) {
    fn sample() -> Self {
        (A::sample(), B::sample())
    }

    fn without_each_field(&self) -> Vec<(&'static str, Self)> {
        let first = self.0.without_each_field().into_iter().map(|(name, a)| (name, (a, self.1.clone())));
        let second = self.1.without_each_field().into_iter().map(|(name, b)| (name, (self.0.clone(), b)));
        first.chain(second).collect()
    }
}

impl<A: Sample, B: Sample, C: Sample> Sample for (A, B, C) {
    fn sample() -> Self {
        (A::sample(), B::sample(), C::sample())
    }
}

/// A table's sample row as a chunk that the table can load, and the same chunk without each field in turn.
pub struct SampleChunks {
    pub number: u64,
    pub whole: Vec<u8>,
    pub without_each_field: Vec<(&'static str, Vec<u8>)>,
}

impl SampleChunks {
    pub(super) fn of<R: Sample>(number: u64, mut encode: impl FnMut(R) -> Vec<u8>) -> SampleChunks {
        let sample = R::sample();
        let copies = sample.without_each_field().into_iter();
        let without_each_field = copies.map(|(name, row)| (name, encode(row))).collect();
        SampleChunks { number, whole: encode(sample), without_each_field }
    }
}
