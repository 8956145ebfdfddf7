//! Missiles. Clients mark their maps from the line about a missile's damage.

use crate::notices::{Notice, Reader};
use crate::rules::core::units::Label;
use crate::rules::war::missiles::{Incoming, MissileEvent};
use crate::world::{CountryId, Place};

/// The possessive to go before a weapon. A weapon without a country came from a submarine.
pub(super) fn whose<'a>(reader: &Reader<'a>, by: Option<CountryId>) -> &'a str {
    match by {
        Some(country) if country == reader.viewer.country => "Your",
        Some(country) => &reader.world.countries[country].name,
        None => "A submarine's",
    }
}

/// What a missile is aimed at: `4,0`, or `dd   destroyer (#0) in 4,0`.
fn target(reader: &Reader, at: Place, ship: Option<Label>) -> String {
    format!("{}{}", ship.map(|ship| reader.label(ship) + " in ").unwrap_or_default(), reader.place(at))
}

impl Notice for MissileEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            MissileEvent::Launched { missile, from, at, ship } => {
                format!(
                    "{} lifts off from {} for {}.",
                    reader.label(missile),
                    reader.place(from),
                    target(reader, at, ship)
                )
            }
            MissileEvent::BlewUp(missile) => format!("{} blows up at launch.", reader.label(missile)),
            MissileEvent::Inbound { by, at, ship } => {
                format!("{} missile is heading for {}!", whose(reader, by), target(reader, at, ship))
            }
            MissileEvent::Engaged { defender, with, incoming, at, is_hit } => {
                let deed = if is_hit { "shoots down" } else { "fails to stop" };
                let incoming = if incoming == Incoming::Missile { "missile" } else { "satellite" };
                let whose = whose(reader, Some(defender));
                let with = reader.label(with);
                format!("{whose} {with} {deed} the {incoming} over {}.", reader.place(at))
            }
            MissileEvent::Aimed { chance, is_hit } => {
                format!("{chance}% hit chance: {}", if is_hit { "a hit!" } else { "a miss." })
            }
            MissileEvent::Missed { by, at } => format!("{} missile misses in {}.", whose(reader, by), reader.place(at)),
            MissileEvent::Hit { by, at, ship, damage } => {
                let to = ship.map(|ship| format!(" to {}", reader.label(ship))).unwrap_or_default();
                format!("{} missile attack did {damage} damage{to} in {}", whose(reader, by), reader.place(at))
            }
            MissileEvent::SatelliteDowned { by, satellite, at } => {
                format!(
                    "{} anti-sat destroys {} over {}.",
                    whose(reader, by),
                    reader.label(satellite),
                    reader.place(at)
                )
            }
        }
    }
}
