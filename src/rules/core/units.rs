//! What holds for every ship, plane, land unit and nuke after every change.

use std::collections::BTreeMap;

use super::{briefing, lost, sightings};
use crate::config::{Designation, Flags, Item, TypeId, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::economy::market;
use crate::world::{CountryId, Group, Loss, MissionKind, Place, RetreatFlag, Unit, UnitId, World, effort, key};

/// Enough to name a unit in a message, even after it is gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub id: UnitId,
    pub type_id: TypeId,
}

pub fn label(world: &World, id: UnitId) -> Label {
    Label { id, type_id: world.units[id].type_id }
}

#[derive(Clone, Debug, PartialEq)]
pub enum UnitEvent {
    Damaged {
        unit: Label,
        percent: i32,
    },
    Destroyed {
        unit: Label,
        at: Place,
    },
    /// A ship that was a ferry has sunk or changed hands.
    FerryEnded(UnitId),
}

/// Makes a unit at its kind's least efficiency, under the lowest free number. `None` if every number is taken.
pub fn create(game: &mut Game, unit_type: &UnitType, owner: CountryId, at: Place, tech: i32) -> Option<UnitId> {
    let id = game.units.lowest_free(unit_type.kind)?;
    // A new unit enters every index, and leaves its former owner's losses.
    game.spend_effort(effort::PUT);
    let morale = game.config.combat.morale_base;
    change(game, id, |unit| {
        *unit = Unit { id, generation: unit.generation, owner, at, type_id: unit_type.number, ..Unit::default() };
        unit.tech.set(tech);
        unit.efficiency.set(id.kind.minimum_efficiency());
        match id.kind {
            UnitKind::Ship => {
                unit.builder = owner;
                unit.built_at = at;
            }
            UnitKind::Plane => unit.range.set(unit_type.stats_at(tech).range.into()),
            UnitKind::Land => unit.retreat_percent.set(morale),
            UnitKind::Nuke => {}
        }
    });
    Some(id)
}

/// Changes a unit, and then applies what follows: one worn below its least efficiency is destroyed,
/// and what it carries shares its place and its fate.
pub fn change<T>(game: &mut Game, id: UnitId, edit: impl FnOnce(&mut Unit) -> T) -> T {
    let Unit { owner, at, carrier, .. } = game.units[id];
    let (result, worn_out) = game.units.edit(id, |unit| {
        let result = edit(unit);
        let worn_out = (unit.is_alive() && unit.efficiency < id.kind.minimum_efficiency()).then_some(unit.owner);
        if worn_out.is_some() || !unit.is_alive() {
            unit.owner = CountryId::NOBODY;
            unit.carrier = None;
            unit.efficiency.set(0);
        } else if owner == CountryId::NOBODY {
            unit.generation = unit.generation.wrapping_add(1);
        }
        if unit.carrier.is_some() {
            unit.fortification.set(0);
        }
        if unit.mission.centre == at {
            unit.mission.centre = unit.at;
        }
        (result, worn_out)
    });
    let Unit { owner: new_owner, at: new_place, carrier: new_carrier, .. } = game.units[id];
    if let Some(loser) = worn_out {
        game.tell(loser, UnitEvent::Destroyed { unit: label(game, id), at: new_place });
    }
    if new_owner != owner {
        lost::record_transfer(game, Loss::Unit(id), new_place, owner, new_owner);
        if worn_out.is_some() || game.actor() != Some(owner) {
            briefing::note_unit_lost(game, id, owner, new_owner);
        }
        sightings::forget_unit(game, new_owner, id);
        market::units::follow(game, id);
        end_ferry(game, id, owner);
    }
    if new_carrier != carrier {
        // Dumps show how many units a carrier holds, so it needs a new timestamp.
        for carrier in carrier.into_iter().chain(new_carrier) {
            game.units.edit(carrier, |_| ());
        }
    }
    if new_owner == CountryId::NOBODY {
        for cargo in cargo_of(game, id) {
            destroy(game, cargo);
        }
    } else if new_place != at {
        for cargo in cargo_of(game, id) {
            relocate(game, cargo, new_place);
        }
    }
    result
}

fn end_ferry(game: &mut Game, id: UnitId, former_owner: CountryId) {
    let key = key(former_owner, id.number.into());
    if id.kind == UnitKind::Ship && game.ferries.get(key).is_some() {
        game.ferries.remove(key);
        game.tell(former_owner, UnitEvent::FerryEnded(id));
    }
}

/// Sets a unit's type and tech, which is at least the type's. Cargo that no longer fits is lost,
/// and a plane's range that was at its maximum follows the maximum.
pub fn refit(game: &mut Game, id: UnitId, unit_type: &UnitType, tech: i32) {
    let old_range = i32::from(game.stats(id).range);
    game.units.edit(id, |unit| {
        unit.type_id = unit_type.number;
        unit.tech.set(tech.max(unit_type.tech.into()));
        let new_range = i32::from(unit_type.stats_at(unit.tech.get()).range);
        unit.range.set(if unit.range >= old_range { new_range } else { unit.range.get().min(new_range) });
        for item in Item::all() {
            let kept = unit.cargo[item].get().min(unit_type.capacity[item]);
            unit.cargo[item].set(kept);
        }
    });
    if let Some(carrier) = game.units[id].carrier {
        // Dumps show what types a carrier holds, so it needs a new timestamp.
        game.units.edit(carrier, |_| ());
    }
}

/// Moves units to a group, and returns how many were not in it already. Each takes on the retreat orders of any members
/// in its sector that retreat together.
pub fn join_group(game: &mut Game, ids: &[UnitId], group: Group) -> usize {
    let mut orders_by_stack = BTreeMap::new();
    let mut joined = 0;
    for &id in ids {
        let Unit { owner, at, group: present, .. } = game.units[id];
        if present == group {
            continue;
        }
        let orders = orders_by_stack.entry((owner, at)).or_insert_with(|| {
            let is_example = |other: &&Unit| {
                other.owner == owner && other.group == group && other.retreat_flags.has(RetreatFlag::Group)
            };
            game.units.at(id.kind, at).find(is_example).map(|other| (other.retreat_flags, other.retreat_path.clone()))
        });
        game.units.edit(id, |unit| {
            unit.group = group;
            unit.retreat_flags.set(RetreatFlag::Group, false);
            if let Some((flags, path)) = orders.clone() {
                unit.retreat_flags = flags;
                unit.retreat_path = path;
            }
        });
        joined += 1;
    }
    joined
}

/// Passes a unit to another country, which gets it without a group, a mission or any other order.
pub fn hand_over(game: &mut Game, id: UnitId, to: CountryId) {
    let morale = game.config.combat.morale_base;
    let range = game.stats(id).range;
    change(game, id, |unit| {
        unit.owner = to;
        unit.group = Group::default();
        unit.mission.kind = MissionKind::None;
        unit.retreat_flags = Flags::default();
        unit.retreat_path.clear();
        unit.range.set(range.into());
        if id.kind == UnitKind::Land {
            unit.retreat_percent.set(morale);
        }
    });
}

/// Moves a unit, with whatever it carries.
pub fn relocate(game: &mut Game, id: UnitId, to: Place) {
    change(game, id, |unit| unit.at = to);
}

/// Destroys a unit, with whatever it carries, and tells the owner.
pub fn destroy(game: &mut Game, id: UnitId) {
    change(game, id, |unit| unit.efficiency.set(0));
}

/// The units directly aboard a carrier, collected so that the caller can change them.
pub fn cargo_of(world: &World, carrier: UnitId) -> Vec<UnitId> {
    world.units.aboard(carrier).map(|unit| unit.id).collect()
}

/// A unit, its carrier, that one's carrier, and so on.
pub fn with_carriers(world: &World, id: UnitId) -> impl Iterator<Item = UnitId> {
    std::iter::successors(Some(id), |&id| world.units[id].carrier)
}

/// Whether a unit is on open water: not under a bridge, and not in a harbor.
pub fn is_at_sea(world: &World, id: UnitId) -> bool {
    world.sectors[world.units[id].at].designation == Designation::SEA
}
