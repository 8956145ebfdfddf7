//! Marches, mines, bridges and damage to units.

use super::{Notice, Reader};
use crate::rules::march::{Hindrance, MarchEvent};
use crate::rules::sectors::SectorEvent;
use crate::rules::units::UnitEvent;

impl Notice for MarchEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            MarchEvent::StaysBehind { unit, at, why } => {
                let why = match why {
                    Hindrance::Loaded => "is aboard a carrier",
                    Hindrance::NoMilitary => "has no military",
                    Hindrance::NoMobility => "is out of mobility",
                    Hindrance::Impassable => "finds the ground impassable",
                    Hindrance::NoTrack => "has no track to run on",
                    Hindrance::ForeignSector => "has no right of way",
                    Hindrance::MixedWithTrains => "cannot join a mix of trains and marchers",
                };
                format!("{} {why} & stays in {}", reader.label(unit), reader.place(at))
            }
            MarchEvent::Barred { unit, to, why } => {
                let sector = &reader.world.sectors[to];
                // What makes foreign land impassable, a sanctuary or a lack of track, is its owner's secret.
                let is_plain =
                    reader.viewer.controls(sector.owner) || crate::rules::sight::is_landmark(sector.designation);
                let why = match why {
                    Hindrance::Impassable if is_plain => format!("it is {}", reader.world.sector_type(to).name),
                    Hindrance::NoTrack if is_plain => "it has no track".to_owned(),
                    _ => "it is not yours. Empty land is taken with `explore`".to_owned(),
                };
                format!("{} cannot enter {}: {why}.", reader.label(unit), reader.place(to))
            }
            MarchEvent::Swept(mines) => vec!["Sweep..."; mines as usize].join("\n"),
            MarchEvent::HitMine { unit, at } => {
                format!("Boom! {} hits a mine in {}.", reader.label(unit), reader.place(at))
            }
            MarchEvent::SpyCaught { of, at, shot } => {
                format!(
                    "A spy of {} was {} in {}.",
                    reader.country(of),
                    if shot { "shot" } else { "seen" },
                    reader.place(at)
                )
            }
        }
    }
}

impl Notice for UnitEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            UnitEvent::Damaged { unit, percent } => format!("{} takes {percent}% damage.", reader.label(unit)),
            UnitEvent::Destroyed { unit, at } => format!("{} is lost in {}.", reader.label(unit), reader.place(at)),
        }
    }
}

impl Notice for SectorEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            SectorEvent::BridgeFell(at) => format!("The bridge in {} falls into the sea.", reader.place(at)),
        }
    }
}
