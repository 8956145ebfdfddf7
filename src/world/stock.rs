//! Amounts of all fourteen commodities.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::record::next_field;
use crate::config::{Amount, Item, PerItem};

pub type Stock = PerItem<Amount>;

impl Stock {
    /// The number of civilians, military and workers.
    #[inline]
    pub fn head_count(&self) -> i32 {
        self[Item::Civilians].get() + self[Item::Military].get() + self[Item::Workers].get()
    }
}

/// Most amounts are 0, so a stock is stored as a bit for each one that is not, and then just those.
impl Serialize for Stock {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let present = self.present_bits();
        let mut tuple = serializer.serialize_tuple(1 + present.count_ones() as usize)?;
        tuple.serialize_element(&present)?;
        for item in self.present() {
            tuple.serialize_element(&self[item])?;
        }
        tuple.end()
    }
}

impl<'de> Deserialize<'de> for Stock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Stock, D::Error> {
        deserializer.deserialize_tuple(1 + Item::COUNT, StockVisitor)
    }
}

struct StockVisitor;

impl<'de> Visitor<'de> for StockVisitor {
    type Value = Stock;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stock")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Stock, A::Error> {
        let present: u16 = next_field(&mut fields)?;
        let mut stock = Stock::default();
        for item in Item::all().filter(|&item| present >> item as u16 & 1 == 1) {
            stock[item] = next_field(&mut fields)?;
        }
        Ok(stock)
    }
}
