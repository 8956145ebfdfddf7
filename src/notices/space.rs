//! .

use super::{Notice, Reader};
use crate::rules::space::SpaceEvent;

impl Notice for SpaceEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {}
    }
}
