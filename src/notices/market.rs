//! .

use super::{Notice, Reader};
use crate::rules::market::MarketEvent;

impl Notice for MarketEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {}
    }
}
