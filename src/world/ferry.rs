//! A ship's standing order to carry goods between two ports.

use super::record::record;
use super::{Place, UnitId};
use crate::config::{Item, UnitKind};

record! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Ferry {
        /// The ship's number.
        0 => pub ship: u32,
        /// The letters of the commodities that it carries.
        1 => pub cargo: String,
        2 => pub from: Place,
        3 => pub to: Place,
        /// The most of each commodity in one load. If it is not positive, it is how much to leave behind.
        4 => pub quota: i32,
        /// The turn in which it last worked.
        5 => pub turn: i32,
    }
}

impl Ferry {
    pub fn ship_id(&self) -> UnitId {
        UnitId { kind: UnitKind::Ship, number: self.ship }
    }

    /// The commodities that it carries, people first.
    pub fn items(&self) -> impl Iterator<Item = Item> + use<> {
        let items: Vec<Item> = Item::all().filter(|item| self.cargo.contains(item.letter())).collect();
        items.into_iter()
    }
}
