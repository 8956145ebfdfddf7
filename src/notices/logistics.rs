//! .

use super::{Notice, Reader};
use crate::rules::logistics::LogisticsEvent;

impl Notice for LogisticsEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {}
    }
}
