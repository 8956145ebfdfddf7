//! Gunfire. Clients parse the lines about hits, sinkings and return fire.

use crate::notices::{Notice, Reader, count};
use crate::rules::core::units::Label;
use crate::rules::war::fire::{FireEvent, Target};
use crate::world::Place;

impl Notice for FireEvent {
    fn word(&self, reader: &Reader) -> String {
        let us = reader.viewer.country;
        match *self {
            FireEvent::Range { rolled, exact } => format!("range is {rolled}.00 ({exact:.2})"),
            FireEvent::OutOfRange { target, distance, range } => {
                let target = match target {
                    Target::Sector(at) => format!("Sector {}", reader.place(at)),
                    Target::Ship(id) => format!("Ship #{}", id.number),
                };
                let away = distance.map(|sectors| format!("it is {} away, and ", count(sectors, "sector")));
                format!(
                    "{target} is out of range: {}the shot carries {}.",
                    away.unwrap_or_default(),
                    count(range, "sector")
                )
            }
            FireEvent::Hit { by, at, ship, hit } => {
                let deed = match (by == us, ship.is_some_and(|ship| reader.is_submarine(ship))) {
                    (true, false) => "Shells hit".to_owned(),
                    (true, true) => "Depth charges hit".to_owned(),
                    (false, false) => format!("Country #{by} shelled"),
                    (false, true) => format!("Country #{by} depth-charged"),
                };
                format!("{deed} {} for {hit} damage.", target(reader, ship, at, by != us))
            }
            FireEvent::Answered => "Defenders fire back!".to_owned(),
            FireEvent::Sank(ship) => format!("{} sunk!", reader.foe(ship)),
            FireEvent::ReturnFireFell { on, at, ship, hit } => {
                let whose =
                    if on == us { "your guns".to_owned() } else { format!("the guns of {}", reader.country(on)) };
                format!("Return fire at {whose} hits {} for {hit} damage.", target(reader, ship, at, on == us))
            }
        }
    }
}

/// What a shot falls on: a ship, which may be the reader's own, or else the sector.
fn target(reader: &Reader, ship: Option<Label>, at: Place, is_own: bool) -> String {
    let name = |ship| if is_own { reader.label(ship) } else { reader.foe(ship) };
    format!("{} {}", ship.map_or("sector".to_owned(), |ship| name(ship) + " in"), reader.place(at))
}
