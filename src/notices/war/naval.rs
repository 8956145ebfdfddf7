//! Torpedoes, landings and boarders. Clients parse the man who takes possession.

use crate::config::Ability;
use crate::english::agree;
use crate::notices::{Notice, Reader};
use crate::rules::core::units::Label;
use crate::rules::war::naval::raid::RaidEvent;
use crate::rules::war::naval::torpedo::{TorpedoEvent, Weapon};

impl Reader<'_> {
    pub(super) fn is_submarine(&self, unit: Label) -> bool {
        self.world.config.tables.unit_type(unit.id.kind, unit.type_id).can(Ability::Submarine)
    }

    /// A unit as those who fight it know it. Of a submarine that is only its number.
    pub fn foe(&self, unit: Label) -> String {
        if self.is_submarine(unit) { format!("sub #{}", unit.id.number) } else { self.label(unit) }
    }
}

impl Notice for TorpedoEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            TorpedoEvent::Launched { ship, range } => {
                format!("{} launches a torpedo with a range of {range}.", reader.label(ship))
            }
            TorpedoEvent::Running { chance } => format!("It is running. Hit chance = {:.0}%", 100.0 * chance),
            TorpedoEvent::RanAground => "It runs aground: there is land in the way.".to_owned(),
            TorpedoEvent::Missed => "It misses.".to_owned(),
            TorpedoEvent::Hit { target, hit } => format!("Boom! It hits {} for {hit} damage.", reader.foe(target)),
            TorpedoEvent::Sighted { target, from } => {
                format!("{} sighted a torpedo from {}.", reader.label(target), reader.place(from))
            }
            TorpedoEvent::Struck { target, by, from, hit } => {
                let by = by.map_or("A submarine".to_owned(), |ship| reader.label(ship));
                format!("{by} in {} torpedoed {} for {hit} damage.", reader.place(from), reader.label(target))
            }
            TorpedoEvent::Countered { ship, weapon, hit } => {
                format!("An escort answers {} with {}", reader.label(ship), shot(weapon, hit))
            }
            TorpedoEvent::Escorted { escort, weapon, at, hit } => {
                format!(
                    "{} answered an attacker in {} with {}",
                    reader.label(escort),
                    reader.place(at),
                    shot(weapon, hit)
                )
            }
        }
    }
}

pub(super) fn shot(weapon: Weapon, hit: Option<i32>) -> String {
    let weapon = match weapon {
        Weapon::Torpedo => "a torpedo",
        Weapon::DepthCharges => "depth charges",
        Weapon::Guns => "its guns",
    };
    hit.map_or(format!("{weapon}: a miss."), |hit| format!("{weapon}: {hit} damage."))
}

impl Notice for RaidEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            RaidEvent::ManTookPossession { ship, at } => {
                format!("1 mil from {} moves into {}", reader.label(ship), reader.place(at))
            }
            RaidEvent::SpyLanded { spy, at } => format!("{} slips ashore in {}.", reader.label(spy), reader.place(at)),
            RaidEvent::Approached { by, ship, at, is_outrun } => {
                let deed = if is_outrun { "fail to catch" } else { "close in on" };
                format!("Boarders of {} {deed} {} in {}.", reader.country(by), reader.label(ship), reader.place(at))
            }
            RaidEvent::ApproachShelled { hit } => format!("The boarders are shelled on their way, for {hit} damage."),
            RaidEvent::MilitaryWentAboard { men, prize } => {
                format!("{men} of your troops now {} {}", agree(men, "mans", "man"), reader.label(prize))
            }
            RaidEvent::UnitWentAboard { unit, prize } => {
                format!("{} goes aboard {}", reader.label(unit), reader.label(prize))
            }
        }
    }
}
