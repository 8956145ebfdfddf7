//! The rules of marching: who can go, where, at what cost, and what happens on the way.

use std::collections::BTreeSet;

use super::land_mines;
use super::party::{self, Hindrance, MovementRules, Party, TravelEvent};
use crate::config::{Ability, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::paths::{self, Path};
use crate::rules::core::{sectors, units};
use crate::rules::nation::relations;
use crate::rules::sensing::spies;
use crate::rules::war::missions::interdiction;
use crate::world::{CountryId, Place, Relation, Unit, UnitId, World};

/// The sector cost for one unit, whoever owns the sector.
pub fn sector_cost(world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
    Ok(sectors::marching_cost(world.config, &world.sectors[at], ground_cost(world, id, at)?))
}

/// The sector cost for a unit that attacks a sector, which is what the cost will be once the sector is taken.
pub fn storming_cost(world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
    let will_be_occupied = world.sectors[at].old_owner != world.units[id].owner;
    Ok(sectors::land_unit_cost(world.config, ground_cost(world, id, at)?, will_be_occupied))
}

/// The cost of entering a sector by road, or by rail for a train.
fn ground_cost(world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
    let by_road = sectors::road_cost(world.config, &world.sectors[at]).ok_or(Hindrance::Impassable)?;
    if world.can(id, Ability::Train) { sectors::rail_cost(world, at).ok_or(Hindrance::NoTrack) } else { Ok(by_road) }
}

/// The mobility that a unit pays for each point of sector cost.
pub fn pace(world: &World, id: UnitId) -> f64 {
    party::base_cost(world, id) * world.config.march.sector_cost_factor
}

/// The mobility that entering a sector would cost a unit, whoever owns the sector.
pub fn step_cost(world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
    Ok(sector_cost(world, id, at)? * pace(world, id))
}

fn is_admitted(world: &World, id: UnitId, at: Place) -> bool {
    let (country, host) = (world.units[id].owner, world.sectors[at].owner);
    let is_guest = || world.config.options.allied_passage && world.relation(host, country) == Relation::Allied;
    host == country || world.can(id, Ability::Spy) || is_guest()
}

/// The sectors that would become unowned if a party left them.
pub fn would_abandon(world: &World, party: &Party) -> Vec<Place> {
    let unpeopled = |unit: &&Unit| world.sectors[unit.at].owner == unit.owner && !world.sectors[unit.at].is_peopled();
    let land_units = party.ids().filter(|id| id.kind == UnitKind::Land).map(|id| &world.units[id]);
    let mut seen = BTreeSet::new();
    let mut places: Vec<Place> =
        land_units.filter(unpeopled).map(|unit| unit.at).filter(|&at| seen.insert(at)).collect();
    if !places.is_empty() {
        let marching: BTreeSet<UnitId> = party.ids().collect();
        let goes_along = |id: UnitId| units::with_carriers(world, id).any(|id| marching.contains(&id));
        places.retain(|&at| {
            world.units.at(UnitKind::Land, at).all(|unit| unit.owner != world.sectors[at].owner || goes_along(unit.id))
        });
    }
    places
}

pub(super) struct Marching;

impl MovementRules for Marching {
    fn has_fixed_lead(&self) -> bool {
        true
    }

    fn fitness(&self, world: &World, id: UnitId, lead: UnitId) -> Result<(), Hindrance> {
        let unit = &world.units[id];
        let is_spy = world.can(id, Ability::Spy);
        let is_train = world.can(id, Ability::Train);
        if unit.carrier.is_some() {
            return Err(Hindrance::Loaded);
        }
        if unit.cargo[Item::Military] == 0 && !is_spy && !is_train {
            return Err(Hindrance::NoCrew);
        }
        sector_cost(world, id, unit.at)?;
        let host = world.sectors[unit.at].owner;
        if host != CountryId::NOBODY && world.relation(host, unit.owner) != Relation::Allied && !is_spy {
            return Err(Hindrance::ForeignSector);
        }
        if is_train == world.can(lead, Ability::Train) { Ok(()) } else { Err(Hindrance::MixedWithTrains) }
    }

    fn entry(&self, world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
        let cost = step_cost(world, id, at)?;
        if is_admitted(world, id, at) { Ok(cost) } else { Err(Hindrance::ForeignSector) }
    }

    /// The path that costs the lead unit least.
    fn path(&self, game: &Game, party: &Party, to: Place) -> Option<Path> {
        let lead = &game.units[party.lead()];
        // A spy may go anywhere, but a path through land that its country has not seen would give that land away.
        let is_open = |at: Place| {
            game.relation(game.sectors[at].owner, lead.owner) == Relation::Allied && is_admitted(game, lead.id, at)
        };
        paths::cheapest(game, lead.at, to, |at| sector_cost(game, lead.id, at).ok().filter(|_| is_open(at)))
    }

    fn arrive(&self, game: &mut Game, moved: &[UnitId], left: &[Place]) -> bool {
        for &at in left {
            sectors::review(game, at);
        }
        let damaged = land_mines::cross(game, moved);
        for &id in moved {
            risk_capture(game, id);
        }
        damaged
    }

    fn draw_fire(&self, game: &mut Game, moved: &[UnitId]) -> bool {
        interdiction::of_land_units(game, moved)
    }

    fn sweeping_cost(&self, world: &World, id: UnitId) -> Result<f64, Hindrance> {
        let at = world.units[id].at;
        if world.sectors[at].designation == Designation::BRIDGE_SPAN {
            Err(Hindrance::Impassable)
        } else {
            step_cost(world, id, at)
        }
    }

    fn sweep(&self, game: &mut Game, id: UnitId) -> (i32, bool) {
        (land_mines::sweep(game, id), false)
    }
}

/// Rolls whether a spy that has just stepped into a foreign sector is caught. Other units run no risk.
fn risk_capture(game: &mut Game, id: UnitId) {
    let (owner, at) = (game.units[id].owner, game.units[id].at);
    let host = game.sectors[at].owner;
    let is_at_risk =
        game.units[id].is_alive() && host != CountryId::NOBODY && game.relation(host, owner) != Relation::Allied;
    let chance = spies::catch_chance(game, id);
    if is_at_risk && game.can(id, Ability::Spy) && game.dice.chance(chance) {
        let shot = game.is_hostile(host, owner);
        game.tell(host, TravelEvent::SpyCaught { of: owner, at, shot });
        if shot { units::destroy(game, id) } else { relations::take_offence(game, host, owner) }
    }
}
