//! Armies on the march and ships under way.

use crate::config::UnitKind;
use crate::notices::{Notice, Reader};
use crate::rules::movement::party::{Hindrance, TravelEvent};
use crate::rules::sensing::sight;
use crate::world::Place;

impl Notice for TravelEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            TravelEvent::StaysBehind { unit, at, why } => {
                let why = match (why, unit.id.kind == UnitKind::Ship) {
                    (Hindrance::Loaded, _) => "is aboard a carrier",
                    (Hindrance::ForSale, _) => "is for sale",
                    (Hindrance::NoCrew, true) => "has no crew",
                    (Hindrance::NoCrew, false) => "has no military",
                    (Hindrance::NoMobility, _) => "is out of mobility",
                    (Hindrance::Impassable, true) => "lacks the water to sail",
                    (Hindrance::Impassable, false) => "finds the ground impassable",
                    (Hindrance::NoTrack, _) => "has no track to run on",
                    (Hindrance::ForeignSector, _) => "has no right of way",
                    (Hindrance::MixedWithTrains, _) => "cannot join a mix of trains and marchers",
                    (Hindrance::AwayFromFlagship, _) => "is not with the flagship",
                };
                format!("{} {why} & stays in {}", reader.label(unit), reader.place(at))
            }
            TravelEvent::Barred { unit, to, why } => {
                format!(
                    "{} cannot enter {}: {}.",
                    reader.label(unit),
                    reader.place(to),
                    barrier(reader, unit.id.kind, to, why)
                )
            }
            TravelEvent::NewFlagship(ship) => format!("The flagship is {}.", reader.label(ship)),
            TravelEvent::Swept(mines) => vec!["Sweep..."; mines as usize].join("\n"),
            TravelEvent::HitMine { unit, at } => {
                format!("Boom! {} hits a mine in {}.", reader.label(unit), reader.place(at))
            }
            TravelEvent::SpyCaught { of, at, shot } => {
                let fate = if shot { "shot" } else { "seen" };
                format!("A spy of {} was {fate} in {}.", reader.country(of), reader.place(at))
            }
            TravelEvent::Retreated { unit, to } => format!("{} retreats to {}.", reader.label(unit), reader.place(to)),
        }
    }
}

/// Why a sector is closed to a unit. What closes foreign land, a sanctuary or a lack of track, is its owner's secret.
fn barrier(reader: &Reader, kind: UnitKind, to: Place, why: Hindrance) -> String {
    let sector = &reader.world.sectors[to];
    let is_plain = reader.viewer.controls(sector.owner) || sight::is_landmark(sector.designation);
    match (why, kind) {
        (Hindrance::Impassable, UnitKind::Ship) => "ships need sea, a harbor of 2% or a bridge span of 60%".to_owned(),
        (_, UnitKind::Ship) => "its owner is not friendly to you".to_owned(),
        (Hindrance::Impassable, _) if is_plain => format!("it is {}", reader.world.sector_type(to).name),
        (Hindrance::NoTrack, _) if is_plain => "it has no track".to_owned(),
        _ => "it is not yours. Empty land is taken with `explore`".to_owned(),
    }
}
