//! Satellites.

use crate::notices::{Notice, Reader};
use crate::rules::war::space::SpaceEvent;

impl Notice for SpaceEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            SpaceEvent::BoosterFailed(satellite) => format!("{} is lost: its booster fails.", reader.label(satellite)),
            SpaceEvent::OffCourse { satellite, to } => {
                format!("{} drifts off course, towards {}.", reader.label(satellite), reader.place(to))
            }
            SpaceEvent::Overhead { by, at } => {
                format!("{} has launched a satellite over {}.", reader.country(by), reader.place(at))
            }
            SpaceEvent::InOrbit { satellite, at, is_geostationary } => {
                let orbit = if is_geostationary { "geostationary orbit" } else { "orbit" };
                format!("{} is in {orbit} over {}.", reader.label(satellite), reader.place(at))
            }
        }
    }
}
