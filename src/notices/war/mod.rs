//! The events of war, with a module for each of its parts.

pub mod air;
mod fire;
mod ground;
mod missiles;
mod missions;
mod naval;
mod nukes;
mod space;

use super::{Notice, Reader};
use crate::rules::war::WarEvent;

impl Notice for WarEvent {
    fn word(&self, reader: &Reader) -> String {
        self.accept(reader)
    }
}
