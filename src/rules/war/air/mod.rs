//! Planes: where they can be based, how they fly, what rises against them, and what they do on arrival.
//!
//! A [`flight::Flight`] takes off, crosses `flak` and `interception`, and comes down. `sortie` sends one on a player's
//! order and gives it its job. Only a pinpoint `raid` outlasts a step.

pub mod aim;
pub mod bases;
pub mod bombing;
pub mod course;
pub mod delivery;
pub mod dogfight;
mod events;
pub mod flak;
pub mod flight;
mod interception;
pub mod raid;
pub mod recon;
pub mod sortie;
pub mod task;
pub mod weather;

pub use events::AirEvent;

use crate::config::{Ability, UnitKind};
use crate::world::{Place, Unit, World};

/// What shows from the air in a sector: surface ships, or the land units or planes on the ground. By number.
fn in_the_open(world: &World, kind: UnitKind, at: Place) -> impl Iterator<Item = &Unit> {
    world.units.at(kind, at).filter(|unit| world.is_on_the_ground(unit) && !world.can(unit.id, Ability::Submarine))
}

/// The units [`in_the_open`] in a sector, without the spies, who look like anybody else.
fn recognisable(world: &World, kind: UnitKind, at: Place) -> impl Iterator<Item = &Unit> {
    in_the_open(world, kind, at).filter(|unit| !world.can(unit.id, Ability::Spy))
}
