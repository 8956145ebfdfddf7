//! Ships, planes and land units are repaired, and new ones finished, with what their sectors have left.

use super::accounts::{Account, Accounts};
use super::{Heading, Trouble, harvest, living_units, upkeep};
use crate::config::{Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::construction::{self, POINTS_PER_AVAIL};
use crate::rules::core::{math, sectors};
use crate::world::{CountryId, Relation, Unit, UnitId, World};

/// Away from a proper base, work goes this many times as slowly.
const FIELD_SLOWDOWN: i32 = 3;
/// Without materials, a unit gets no further than this.
const MAKESHIFT_EFFICIENCY: i32 = 80;
/// A warship's crew, and a civilian ship's, makes a point an ETU for every so many sailors.
const SAILORS_PER_POINT: i32 = 2;
/// The soldiers on a civilian ship make a point of work an ETU for every so many.
const PASSENGERS_PER_POINT: i32 = 5;

/// What a unit has to be repaired with, where it is.
struct Workshop {
    /// Points of work from a ship's crew.
    crew: i32,
    has_sector_work: bool,
    /// Whether there are materials to draw on. Without them, repair stops at [`MAKESHIFT_EFFICIENCY`].
    has_materials: bool,
    /// What the planned gain in efficiency is divided by.
    slowdown: i32,
}

pub(super) fn repair_units(game: &mut Game, accounts: &mut Accounts) {
    for id in living_units(game) {
        let account = &mut accounts[game.units[id].owner];
        repair(game, account, id);
        if game.units[id].stopped {
            game.units.edit(id, |unit| unit.stopped = false);
        } else if id.kind == UnitKind::Ship && !account.is_broke() {
            harvest::gather(game, id);
        }
    }
}

pub(super) fn repair(game: &mut Game, account: &mut Account, id: UnitId) {
    let Unit { at, efficiency, stopped, .. } = game.units[id];
    if efficiency.room() == 0 || stopped || game.sectors[at].stopped {
        return;
    }
    let Some(workshop) = workshop(game, &game.units[id]) else { return };
    let room = if workshop.has_materials { efficiency.room() } else { MAKESHIFT_EFFICIENCY - efficiency.get() };
    if room <= 0 {
        return;
    }
    if account.is_broke() {
        return account.troubles.note(Trouble::NoMoneyForRepair, at);
    }

    let unit_type = game.unit_type(id);
    let mut sector = game.sectors[at];
    let work = i32::from(unit_type.work);
    let points = workshop.crew + if workshop.has_sector_work { POINTS_PER_AVAIL * sector.avail.get() } else { 0 };
    let mut planned = construction::percent_for(points, work).min(efficiency.room()).min(greatest_gain(game, id.kind));
    if workshop.has_materials {
        planned = construction::use_materials(&mut game.dice, &mut sector.stock, &unit_type.materials, planned);
    }
    let gain = (planned / workshop.slowdown).min(room);
    if workshop.has_sector_work {
        let used = match id.kind {
            UnitKind::Plane => planned * work,
            _ => (gain * work - workshop.crew).max(0),
        };
        sector.avail.set(game.dice.round(sector.avail.real() - f64::from(used) / f64::from(POINTS_PER_AVAIL)));
        // A plane's crew may have been the sector's last people.
        sectors::change(game, at, |stored| *stored = sector);
    }
    if gain > 0 {
        game.units.edit(id, |unit| unit.efficiency += gain);
        account.spend(Heading::Repair(id.kind), 1, upkeep::price(game, account, id) * f64::from(gain) / 100.0);
    }
}

fn greatest_gain(world: &World, kind: UnitKind) -> i32 {
    let scales = &world.config.building;
    let scale = match kind {
        UnitKind::Ship => scales.ship_grow_scale,
        UnitKind::Plane => scales.plane_grow_scale,
        UnitKind::Land => scales.land_grow_scale,
        UnitKind::Nuke => 0.0,
    };
    math::floor(world.config.time.etus() * scale)
}

/// What a unit can be repaired with where it is. `None` where nobody will work on it.
fn workshop(world: &World, unit: &Unit) -> Option<Workshop> {
    let (sector, etus) = (&world.sectors[unit.at], world.config.time.etus_per_update);
    let is_ally = |host: CountryId| world.relation(host, unit.owner) == Relation::Allied;
    let ashore = |bases: &[Designation]| {
        let slowdown = if bases.contains(&sector.designation) { 1 } else { FIELD_SLOWDOWN };
        is_ally(sector.owner).then_some(Workshop { crew: 0, has_sector_work: true, has_materials: true, slowdown })
    };
    let ship = unit.carrier.filter(|carrier| carrier.kind == UnitKind::Ship).map(|id| &world.units[id]);
    match (unit.id.kind, ship) {
        (UnitKind::Ship, _) => {
            let is_welcome =
                sector.owner == CountryId::NOBODY || world.relation(sector.owner, unit.owner) >= Relation::Friendly;
            let crew = crew_points(world, unit);
            let in_harbor = sector.designation == Designation::HARBOR;
            let crew = if in_harbor { crew } else { crew / FIELD_SLOWDOWN };
            is_welcome.then_some(Workshop { crew, has_sector_work: in_harbor, has_materials: in_harbor, slowdown: 1 })
        }
        (UnitKind::Plane, _) if unit.is_in_orbit(world.config) => None,
        (UnitKind::Plane, Some(ship)) => is_ally(ship.owner).then(|| Workshop {
            crew: etus * ship.cargo[Item::Military].get() / SAILORS_PER_POINT,
            has_sector_work: is_ally(sector.owner),
            has_materials: false,
            slowdown: FIELD_SLOWDOWN,
        }),
        (UnitKind::Plane, None) => ashore(&[Designation::AIRFIELD]),
        (UnitKind::Land, _) => ashore(&[Designation::HEADQUARTERS, Designation::FORTRESS]),
        (UnitKind::Nuke, _) => None,
    }
}

fn crew_points(world: &World, ship: &Unit) -> i32 {
    let etus = world.config.time.etus_per_update;
    let (civilians, military) = (ship.cargo[Item::Civilians].get(), ship.cargo[Item::Military].get());
    if world.unit_type(ship.id).stats.guns > 0 {
        etus * military / SAILORS_PER_POINT
    } else {
        etus * (civilians / SAILORS_PER_POINT + military / PASSENGERS_PER_POINT)
    }
}
