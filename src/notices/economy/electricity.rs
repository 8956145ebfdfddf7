//! Facilities that share their sector's fate.

use crate::notices::{Notice, Reader};
use crate::rules::economy::electricity::FacilityEvent;

impl Notice for FacilityEvent {
    fn word(&self, reader: &Reader) -> String {
        let (facility, fate) = match self {
            FacilityEvent::Destroyed(facility) => (facility, "is destroyed"),
            FacilityEvent::Lost(facility) => (facility, "is lost with the sector"),
            FacilityEvent::Gained(facility) => (facility, "is now yours"),
        };
        let name = &reader.world.config.tables.facility_type(facility.type_id).name;
        format!("{name} facility #{} in {} {fate}.", facility.number, reader.place(facility.at))
    }
}
