//! .

use super::{Notice, Reader};
use crate::rules::combat::CombatEvent;

impl Notice for CombatEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {}
    }
}
