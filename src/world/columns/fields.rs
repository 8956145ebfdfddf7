//! The types of field that a column can both get and set.

use super::{TableId, Value, ValueType};
use crate::config::{Bounded, Flags, Symbol, Width};
use crate::world::{CountryId, PlagueStage, Stamp, Status};

/// A numeric field's type.
pub trait Field: 'static {
    const TYPE: ValueType = ValueType::Whole;
    const REFERS_TO: Option<TableId> = None;

    fn value(self) -> Value<'static>;
    fn nearest(number: f64) -> Self;
}

/// Float-to-integer casts saturate, which is the clamping that setters promise.
macro_rules! whole_fields {
    ($($type:ty, $refers_to:expr, $value:expr, $nearest:expr;)*) => {$(
        impl Field for $type {
            const REFERS_TO: Option<TableId> = $refers_to;

            fn value(self) -> Value<'static> {
                Value::Whole($value(self).into())
            }

            fn nearest(number: f64) -> Self {
                $nearest(number)
            }
        }
    )*};
}

whole_fields! {
    bool, None, i64::from, |number| number != 0.0;
    u16, None, i64::from, |number| number as u16;
    i32, None, i64::from, |number| number as i32;
    i64, None, i64::from, |number| number as i64;
    Stamp, None, |stamp: Stamp| stamp.0, |number| Stamp(number as u32);
    CountryId, Some(TableId::Nat), |id: CountryId| id.0, |number| CountryId(number as u16);
    Status, Some(TableId::NationStatus), Status::number, nearest_symbol;
    PlagueStage, Some(TableId::PlagueStages), PlagueStage::number, nearest_symbol;
}

fn nearest_symbol<S: Symbol + Default>(number: f64) -> S {
    let gap = |symbol: &S| i64::from(symbol.number()).abs_diff(number as i64);
    S::ALL.iter().copied().min_by_key(gap).unwrap_or_default()
}

impl Field for f64 {
    const TYPE: ValueType = ValueType::Real;

    fn value(self) -> Value<'static> {
        Value::Real(self)
    }

    fn nearest(number: f64) -> f64 {
        number
    }
}

impl<const MIN: i16, const MAX: i16, W: Width> Field for Bounded<MIN, MAX, W> {
    fn value(self) -> Value<'static> {
        Value::Whole(self.into())
    }

    fn nearest(number: f64) -> Self {
        Bounded::new(number as i32)
    }
}

impl<S: Symbol> Field for Flags<S> {
    fn value(self) -> Value<'static> {
        Value::Whole(self.bits().into())
    }

    fn nearest(number: f64) -> Self {
        Flags::from_bits(number.max(0.0) as i32)
    }
}
