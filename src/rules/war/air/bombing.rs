//! What bombs do to the thing that they fall on.

use super::aim::{self, Bombing};
use super::flight::Flight;
use super::weather::Visibility;
use crate::config::{Ability, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::rules::core::{damage, math, sectors};
use crate::rules::economy::electricity;
use crate::rules::movement::retreat;
use crate::rules::war::nukes::blast::Warhead;
use crate::world::{CountryId, Place, RetreatFlag, UnitId};

/// Bombs that hit a unit do this many times what they would do to a sector.
const DIRECT_HIT: i32 = 2;
/// The sector under a ship feels a hit on it this many times less.
const SHIP_SHIELDING: i32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum BombingEvent {
    /// The target is a sanctuary, so nothing is dropped. For the attacker.
    Sanctuary(Place),
    /// Bombs have hit. For a unit the `damage` is a hit, and for anything else a percentage. For both countries.
    Hit { by: CountryId, at: Place, target: Target, damage: i32 },
    /// A plane has aimed at a unit. For the attacker.
    Aimed { chance: i32, is_hit: bool },
    /// Bombs have missed a unit. For its owner.
    Missed { by: CountryId, at: Place, unit: Label },
    /// The bombed unit is destroyed. For the attacker.
    Destroyed(Label),
    /// Part of a hit has spilled over onto the sector. For the sector's owner.
    Collateral { by: CountryId, at: Place, hit: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Sector,
    /// A sector's efficiency and infrastructure.
    Works,
    Facilities {
        destroyed: usize,
        of: usize,
    },
    Item(Item),
    Unit(Label),
}

/// Deals a sector the share of a pinpoint hit that spills over onto it, if the sector is anybody's.
pub fn collateral(game: &mut Game, by: CountryId, at: Place, full_hit: i32) {
    let owner = game.sectors[at].owner;
    let hit = math::nearest(f64::from(full_hit) * game.config.combat.collateral_dam);
    if owner != CountryId::NOBODY && hit > 0 {
        game.tell(owner, BombingEvent::Collateral { by, at, hit });
        damage::hit_sector(game, at, hit);
    }
}

/// Tells both countries of a hit on a sector, and returns it as a percentage.
fn announce(game: &mut Game, by: CountryId, at: Place, target: Target, hit: i32) -> i32 {
    let damage = damage::soften(hit);
    game.tell_both(by, game.sectors[at].owner, BombingEvent::Hit { by, at, target, damage });
    damage
}

/// Drops a strategic raid's bombs and nukes on a sector.
pub(super) fn bomb_sector(game: &mut Game, flight: &Flight, at: Place) {
    news::report(game, flight.country, Action::BombedSector, game.sectors[at].owner, 1);
    let laden = flight.planes.iter().filter(|plane| plane.load > 0);
    let hit = laden.map(|plane| aim::bomb_damage(game, plane.id, Bombing::Strategic)).sum();
    let hit = if hit > 0 { Visibility::over(game, flight.country, at, Bombing::Strategic).sure_damage(hit) } else { 0 };
    // All are released first, since one may sink the carrier that another's bomber belongs to.
    let warheads: Vec<Warhead> = flight.planes.iter().filter_map(|plane| Warhead::release(game, plane.id)).collect();
    for warhead in warheads {
        warhead.detonate(game, at, Some(flight.country));
    }
    if hit > 0 {
        announce(game, flight.country, at, Target::Sector, hit);
        damage::hit_sector(game, at, hit);
    }
}

/// Deals a pinpoint hit to a sector's efficiency and infrastructure, against which its strength is no help.
pub(super) fn bomb_works(game: &mut Game, by: CountryId, at: Place, hit: i32) {
    let percent = announce(game, by, at, Target::Works, hit);
    let mut sector = game.sectors[at];
    damage::cut_works(&mut game.dice, &mut sector, percent);
    sectors::change(game, at, |stored| *stored = sector);
    collateral(game, by, at, hit);
}

/// Deals a pinpoint hit to each of a sector's facilities. One is destroyed or else unharmed.
pub(super) fn bomb_facilities(game: &mut Game, by: CountryId, at: Place, hit: i32) {
    let (owner, of) = (game.sectors[at].owner, game.facilities.at(at).count());
    let damage = damage::soften(math::nearest(f64::from(hit) * game.config.storms.facility_pinpoint));
    let destroyed = electricity::wreck(game, at, f64::from(damage) / 100.0);
    game.tell_both(by, owner, BombingEvent::Hit { by, at, target: Target::Facilities { destroyed, of }, damage });
    news::report(game, by, Action::BombedSector, owner, 1);
    collateral(game, by, at, hit);
}

pub(super) fn bomb_item(game: &mut Game, by: CountryId, at: Place, item: Item, hit: i32) {
    let percent = announce(game, by, at, Target::Item(item), hit);
    let config = game.config;
    let sector = game.sectors[at];
    news::report(game, by, Action::BombedSector, sector.owner, 1);
    let lost = damage::item_loss(config, &mut game.dice, item, sector.stock[item].get(), percent);
    sectors::change(game, at, |sector| sector.stock[item] -= lost);
    collateral(game, by, at, hit);
}

/// Aims one plane's bombs at a ship, a land unit or a plane on the ground.
pub(super) fn bomb_unit(game: &mut Game, plane: UnitId, target: UnitId) {
    let by = game.units[plane].owner;
    let victim = game.units[target].owner;
    let at = game.units[target].at;
    let visibility = Visibility::over(game, by, at, Bombing::Pinpoint);
    let chance = visibility.hit_chance(aim::chance_against(game, plane, target));
    let damage = visibility.aimed_damage(aim::bomb_damage(game, plane, Bombing::Pinpoint));
    let is_hit = aim::roll(game, chance);
    game.tell(by, BombingEvent::Aimed { chance, is_hit });
    if !is_hit && victim != by {
        game.tell(victim, BombingEvent::Missed { by, at, unit: units::label(game, target) });
    }
    let spilt = if is_hit { strike(game, by, target, DIRECT_HIT * damage) } else { damage };
    collateral(game, by, at, spilt);
    let causes: &[RetreatFlag] =
        if is_hit { &[RetreatFlag::Bombed, RetreatFlag::Injured] } else { &[RetreatFlag::Bombed] };
    retreat::consider(game, target, victim, causes);
}

/// Deals a bomb hit to a unit. Returns the hit that the sector's collateral damage is worked out from.
fn strike(game: &mut Game, by: CountryId, id: UnitId, full_hit: i32) -> i32 {
    let label = units::label(game, id);
    let mut unit = game.units[id].clone();
    let (hit, action) = match id.kind {
        UnitKind::Ship if game.can(id, Ability::Submarine) => (full_hit, Action::BombedSubmarine),
        UnitKind::Ship => (full_hit, Action::BombedShip),
        UnitKind::Land => (full_hit.min(100), Action::BombedUnit),
        UnitKind::Plane | UnitKind::Nuke => (full_hit.min(100), Action::DownedPlane),
    };
    game.tell_both(by, unit.owner, BombingEvent::Hit { by, at: unit.at, target: Target::Unit(label), damage: hit });
    news::report(game, by, action, unit.owner, 1);
    if id.kind == UnitKind::Plane {
        // A parked plane loses points of efficiency, where anything else loses a percentage.
        unit.efficiency -= hit;
        damage::cut(&mut game.dice, &mut unit.mobility, hit);
        units::change(game, id, |stored| *stored = unit);
    } else {
        damage::hit_unit(game, id, hit);
    }
    if !game.units[id].is_alive() {
        game.tell(by, BombingEvent::Destroyed(label));
    }
    if id.kind == UnitKind::Ship { hit / SHIP_SHIELDING } else { hit }
}
