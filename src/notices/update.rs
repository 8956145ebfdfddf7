//! .

use super::{Notice, Reader};
use crate::rules::update::UpdateEvent;

impl Notice for UpdateEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {}
    }
}
