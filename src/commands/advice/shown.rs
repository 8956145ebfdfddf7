//! The advice that a player was last shown, so that a number typed later means the item that they saw.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::commands::tag;
use crate::world::CountryId;

/// The command lines of each item, in the order of their numbers. `None` until any advice has been shown.
pub type Shown = Option<Arc<[Vec<String>]>>;

/// How an item's tag begins.
pub const TAG: &str = "item-";

/// The word by which `advise do` knows the item with these command lines, whatever its number.
pub fn tag_of(lines: &[String]) -> String {
    format!("{TAG}{}", tag::of(lines))
}

/// What each country was last shown by a session of one command, as SSH has them. The next such session goes by it.
#[derive(Default)]
pub struct ShownSingly(Mutex<BTreeMap<CountryId, Shown>>);

impl ShownSingly {
    pub fn of(&self, country: CountryId) -> Shown {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(&country).cloned().flatten()
    }

    pub fn keep(&self, country: CountryId, shown: Shown) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(country, shown);
    }
}
