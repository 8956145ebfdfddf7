//! The events of war, with a module for each of its parts.

pub mod air;
mod ground;
mod missiles;
mod missions;
pub(super) mod naval;
mod nukes;
mod space;

use super::{Notice, Reader};
use crate::rules::core::units::Label;
use crate::rules::sensing::scouting::{Details, ScoutReport};
use crate::rules::sensing::spies::SpyEvent;
use crate::rules::war::WarEvent;
use crate::rules::war::fire::FireEvent;
use crate::rules::war::ground::conquest::{ConquestEvent, Fate};
use crate::world::Place;

impl Notice for WarEvent {
    fn word(&self, reader: &Reader) -> String {
        self.accept(reader)
    }
}

impl Reader<'_> {
    /// `inf  infantry #1 (eff 100, mil 20, tech 123)`, or as much of that as was seen.
    pub fn scouted(&self, report: ScoutReport) -> String {
        let details = report.details.map(|Details { efficiency, military, tech }| {
            let tech = tech.map(|tech| format!(", tech {tech}")).unwrap_or_default();
            format!(" (eff {efficiency}, mil {military}{tech})")
        });
        self.label(report.unit) + &details.unwrap_or_default()
    }
}

impl Notice for FireEvent {
    fn word(&self, reader: &Reader) -> String {
        let us = reader.viewer.country;
        match *self {
            FireEvent::Range { rolled, exact } => format!("range is {rolled}.00 ({exact:.2})"),
            FireEvent::OutOfRange => "The target is out of range.".to_owned(),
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

impl Notice for ConquestEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            ConquestEvent::Overrun { unit, at, loser, winner, fate } => {
                let (unit, at, us) = (reader.label(unit), reader.place(at), reader.viewer.country);
                let whose = if loser == us { "Your".to_owned() } else { reader.country(loser) };
                match fate {
                    Fate::Captured if winner == us => format!("{whose} {unit} is captured in {at}, and is now yours."),
                    Fate::Captured => format!("{whose} {unit} is captured by {} in {at}.", reader.country(winner)),
                    Fate::BlownUp => format!("{whose} {unit} is blown up by its crew in {at}."),
                    Fate::Executed => format!("{whose} {unit} is found and shot in {at}."),
                }
            }
            ConquestEvent::Sacked { victim, gained } => {
                format!("You have sacked the capital of {}, and carry off ${gained}.", reader.country(victim))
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
