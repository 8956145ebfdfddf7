//! How many flashes each country has sent lately. Flashes are never stored, and so neither is this.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::world::{CountryId, Stamp};

const MINUTE_SECONDS: i64 = 60;

/// For each country, when its present minute began and how many lines it has sent since.
#[derive(Default)]
pub struct FlashCounts(Mutex<BTreeMap<CountryId, (Stamp, i32)>>);

impl FlashCounts {
    /// Counts one more line. False if the country has sent `most` in its minute already.
    pub fn admit(&self, country: CountryId, now: Stamp, most: i32) -> bool {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (began, sent) = counts.entry(country).or_insert((now, 0));
        if now.seconds_since(*began) >= MINUTE_SECONDS {
            *began = now;
            *sent = 0;
        }
        *sent = sent.saturating_add(1);
        *sent <= most
    }
}
