//! Missiles, nukes and satellites. Clients mark their maps from the line about a missile's damage.

use crate::config::UnitKind;
use crate::notices::{Notice, Reader};
use crate::rules::core::units::Label;
use crate::rules::war::missiles::{MissileEvent, Quarry};
use crate::rules::war::nukes::{Effect, NukeEvent};
use crate::rules::war::space::SpaceEvent;
use crate::world::{CountryId, Place};

/// To go before a weapon. One without a country came from a submarine.
fn whose<'a>(reader: &Reader<'a>, by: Option<CountryId>) -> &'a str {
    match by {
        Some(country) if country == reader.viewer.country => "Your",
        Some(country) => &reader.world.countries[country].name,
        None => "A submarine's",
    }
}

/// `4,0`, or `dd   destroyer (#0) in 4,0`.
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
            MissileEvent::Engaged { defender, with, quarry, at, is_hit } => {
                let deed = if is_hit { "shoots down" } else { "fails to stop" };
                let quarry = if quarry == Quarry::Missile { "missile" } else { "satellite" };
                let (whose, with) = (whose(reader, Some(defender)), reader.label(with));
                format!("{whose} {with} {deed} the {quarry} over {}.", reader.place(at))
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

impl Notice for NukeEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            NukeEvent::Given { by, nuke, at } => {
                format!("{} hands you {} in {}.", reader.country(by), reader.label(nuke), reader.place(at))
            }
            NukeEvent::Detonated { type_id, at, is_airburst } => {
                let name = &reader.world.config.tables.unit_type(UnitKind::Nuke, type_id).name;
                format!(
                    "The {name} warhead goes off {} {}.",
                    if is_airburst { "above" } else { "in" },
                    reader.place(at)
                )
            }
            NukeEvent::Blasted { by, at, effect } => {
                let (whose, place) = (whose(reader, by), reader.place(at));
                match effect {
                    Effect::Nothing => format!("{whose} nuke does nothing to the sanctuary in {place}."),
                    Effect::Damage(percent) => format!("{whose} nuke does {percent}% damage to {place}."),
                    Effect::Wasteland => format!("{whose} nuke turns {place} into wasteland."),
                    Effect::Sunk => format!("{whose} nuke leaves nothing of the bridge in {place}."),
                }
            }
            NukeEvent::UnitsCaught { by, at } => {
                format!("{} nuke catches your forces in {}.", whose(reader, by), reader.place(at))
            }
        }
    }
}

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
