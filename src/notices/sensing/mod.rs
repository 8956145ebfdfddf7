//! Ships seen, heard and shelled from the coast, and spies caught. Clients mark their maps from the lines on ships.

mod sightings;

use super::{Notice, Reader};
use crate::rules::sensing::SensingEvent;
use crate::rules::sensing::spies::SpyEvent;

impl Notice for SensingEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            SensingEvent::Sighted { owner, ship, at } => {
                format!("{} {} sighted at {}", reader.world.countries[owner].name, reader.label(ship), reader.place(at))
            }
            SensingEvent::Shelled { hit, .. } => format!("A fort fires on your ships, for {hit} damage!"),
            SensingEvent::FortFired { fort, on, at, hit } => {
                let (fort, at) = (reader.place(fort), reader.place(at));
                format!("Fort {fort} fired on ships of {} in {at}, for {hit} damage.", reader.country(on))
            }
            SensingEvent::Pinged { ship, from } => {
                format!("Sonar ping from {} detected by {}!", reader.place(from), reader.label(ship))
            }
            SensingEvent::NoticedSubmarine { ship, at, by_sonar: true } => {
                format!("{} hears a submarine in {}.", reader.label(ship), reader.place(at))
            }
            SensingEvent::NoticedSubmarine { ship, at, by_sonar: false } => {
                format!("Periscope spotted in {} by {}", reader.place(at), reader.label(ship))
            }
        }
    }
}

impl Notice for SpyEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            SpyEvent::Caught { of, at, is_shot } => {
                let fate = if is_shot { "shot" } else { "deported" };
                format!("A spy of {} was caught in {} and {fate}.", reader.country(of), reader.place(at))
            }
            SpyEvent::SaboteurShot { of, at } => {
                format!("A saboteur of {} was caught in {} and shot.", reader.country(of), reader.place(at))
            }
            SpyEvent::Explosion { at, hit } => format!("Sabotage in {} did {hit} damage.", reader.place(at)),
        }
    }
}
