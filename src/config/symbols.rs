//! Enums whose members clients know by a number and a name.

use std::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// One of a fixed set of named numbers. [`symbols!`] declares such a set.
pub trait Symbol: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn number(self) -> i32;

    fn from_number(number: i32) -> Option<Self> {
        Self::ALL.iter().copied().find(|symbol| symbol.number() == number)
    }

    /// As a deity's file spells it, in any letter case.
    fn from_name(text: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|symbol| symbol.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            let names: Vec<String> = Self::ALL.iter().map(|symbol| format!("\"{}\"", symbol.name())).collect();
            format!("\"{text}\" is none of {}", names.join(", "))
        })
    }

    /// By name from a file, and by number from a save.
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return Self::from_name(&String::deserialize(deserializer)?).map_err(D::Error::custom);
        }
        Self::from_number(u32::deserialize(deserializer)? as i32).ok_or_else(|| D::Error::custom("no such symbol"))
    }
}

/// Declares an enum that implements [`Symbol`]. The first member is the default.
/// Files spell a member by its name, and saves by its number, which must therefore never change.
macro_rules! symbols {
    ($(#[$meta:meta])* pub enum $set:ident {
        $(#[$first_meta:meta])* $first:ident = $first_number:literal $first_name:literal,
        $($(#[$member_meta:meta])* $member:ident = $number:literal $name:literal,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $set {
            $(#[$first_meta])* #[default] $first = $first_number,
            $($(#[$member_meta])* $member = $number,)*
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u32(*self as u32)
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <Self as $crate::config::Symbol>::read(deserializer)
            }
        }

        impl $crate::config::Symbol for $set {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$member),*];

            fn name(self) -> &'static str {
                match self { Self::$first => $first_name, $(Self::$member => $name),* }
            }

            fn number(self) -> i32 {
                self as i32
            }
        }
    };
}
pub(crate) use symbols;

/// A set of symbols whose numbers are powers of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flags<S>(i32, PhantomData<S>);

impl<S: Symbol> Flags<S> {
    /// Bits that are no symbol are dropped.
    pub fn from_bits(bits: i32) -> Self {
        S::ALL.iter().copied().filter(|flag| bits & flag.number() != 0).collect()
    }

    pub fn bits(self) -> i32 {
        self.0
    }

    pub fn has(self, flag: S) -> bool {
        self.0 & flag.number() != 0
    }

    pub fn set(&mut self, flag: S, on: bool) {
        self.0 = if on { self.0 | flag.number() } else { self.0 & !flag.number() };
    }
}

impl<S: Symbol> FromIterator<S> for Flags<S> {
    fn from_iter<I: IntoIterator<Item = S>>(flags: I) -> Self {
        Flags(flags.into_iter().fold(0, |bits, flag| bits | flag.number()), PhantomData)
    }
}
