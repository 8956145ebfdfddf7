//! What random orders would take too long to set up: satellites in orbit, armed and embarked missiles, and missions.

use super::random::pick;
use crate::config::{Ability, Symbol, UnitKind};
use crate::rules::Game;
use crate::rules::core::units;
use crate::rules::economy::logistics::passengers;
use crate::rules::war::missiles::launch::{self, Role};
use crate::rules::war::missions::orders;
use crate::rules::war::nukes::arming;
use crate::world::{CountryId, Dice, MissionKind, PlaneFlag, UnitId, World};

/// Each country has this many more of every type of missile and satellite.
const ROCKETS_PER_TYPE: usize = 3;

pub fn owned(world: &World, country: CountryId, kind: UnitKind) -> Vec<UnitId> {
    world.units.owned_by(kind, country).map(|unit| unit.id).collect()
}

/// Readies a country that [has been founded](super::late_game::add_country) for war.
pub fn prepare_for_war(game: &mut Game, dice: &mut Dice, country: CountryId) {
    add_rockets(game, dice, country);
    for id in owned(game, country, UnitKind::Plane) {
        if launch::check_ready(game, id) == Ok(Role::Satellite) && dice.chance(0.6) {
            units::change(game, id, |satellite| {
                satellite.carrier = None;
                satellite.plane_flags.set(PlaneFlag::Launched, true);
            });
        } else if dice.chance(0.2) {
            arm(game, dice, id);
        } else if dice.chance(0.3) && game.is_on_the_ground(&game.units[id]) {
            embark(game, dice, id);
        }
    }
    for kind in [UnitKind::Ship, UnitKind::Land, UnitKind::Plane] {
        let open: Vec<_> = MissionKind::ALL.iter().copied().filter(|&it| orders::is_open_to(it, kind)).collect();
        for id in owned(game, country, kind) {
            let mission = if dice.chance(0.4) { MissionKind::Interdiction } else { pick(dice, &open).unwrap() };
            let _ = orders::post(game, id, mission, game.units[id].at, None);
        }
    }
    game.events.clear();
}

/// Adds missiles and satellites, beside the country's nukes.
fn add_rockets(game: &mut Game, dice: &mut Dice, country: CountryId) {
    let types = game.config.tables.unit_types(UnitKind::Plane).iter();
    let rockets = types.filter(|row| row.can(Ability::Missile) || row.can(Ability::Satellite));
    for unit_type in rockets.flat_map(|row| [row; ROCKETS_PER_TYPE]) {
        let Some(nuke) = pick(dice, &owned(game, country, UnitKind::Nuke)) else { return };
        let at = game.units[nuke].at;
        if game.sectors[at].owner == country {
            let id = units::create(game, unit_type, country, at, super::late_game::TECH).unwrap();
            game.units.edit(id, |rocket| {
                rocket.efficiency.set(dice.between(40, 400));
                rocket.mobility.set(dice.between(0, 600));
            });
        }
    }
}

fn arm(game: &mut Game, dice: &mut Dice, plane: UnitId) {
    let (country, at) = (game.units[plane].owner, game.units[plane].at);
    let number = game.units.at(UnitKind::Nuke, at).find(|nuke| nuke.carrier.is_none()).map(|nuke| nuke.id.number);
    if let Ok(nuke) = arming::check_plane(game, plane).and_then(|()| arming::pick_nuke(game, country, plane, number)) {
        let _ = arming::arm(game, country, plane, nuke, dice.chance(0.5));
    }
}

fn embark(game: &mut Game, dice: &mut Dice, plane: UnitId) {
    let mut ships = owned(game, game.units[plane].owner, UnitKind::Ship);
    ships.retain(|&ship| passengers::can_stow(game, ship, [plane]));
    if let Some(ship) = pick(dice, &ships) {
        let at = game.units[ship].at;
        units::change(game, plane, |plane| {
            plane.at = at;
            plane.carrier = Some(ship);
        });
    }
}
