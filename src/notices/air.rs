//! .

use super::{Notice, Reader};
use crate::rules::air::AirEvent;

impl Notice for AirEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {}
    }
}
