//! What hostile countries do to goods, land units and ships that enter a sector.
//!
//! Every step of every move comes here. Without a mission over the sector, that costs a look at the index and no dice.

use std::collections::BTreeMap;

use super::strike::{self, StrikeOutcome, Target, TargetKind};
use super::{MissionEvent, covering};
use crate::config::{Ability, Percent, UnitKind};
use crate::rules::Game;
use crate::rules::core::storms::Effect;
use crate::rules::core::{damage, math, sectors, units};
use crate::rules::war::air::aim::Bombing;
use crate::rules::war::air::bombing;
use crate::rules::war::air::weather::Storms;
use crate::rules::war::missiles::flight::{self, Fate};
use crate::world::{CountryId, MissionKind, Place, Relation, UnitId, World};

/// Goods of this weight are sure to be noticed.
const CONSPICUOUS_WEIGHT: f64 = 100.0;
/// Missiles go on until they have done this much damage for each land unit.
const ENOUGH_PER_LAND_UNIT: i32 = 20;
/// A ship that costs this much is worth a missile, and so is any that can carry units.
const VALUABLE_SHIP: u32 = 1000;

/// The units on interdiction over a sector whose country thinks no better of the mover than `at_best`.
/// Ships come first, then land units, then planes, each by number.
fn on_watch(world: &World, mover: CountryId, at: Place, at_best: Relation) -> Vec<UnitId> {
    let mut posted = Vec::new();
    for kind in [UnitKind::Ship, UnitKind::Land, UnitKind::Plane] {
        posted.append(&mut covering(world, kind, &[MissionKind::Interdiction], at));
    }
    posted.retain(|&id| world.relation(world.units[id].owner, mover) <= at_best);
    posted
}

/// Has each country strike in turn. The sector takes its share of the sum. Also returns the countries that fired.
fn strike_all(game: &mut Game, watchers: &[UnitId], target: Target) -> (StrikeOutcome, Vec<CountryId>) {
    let Target { target_kind, victim, at } = target;
    let mut sum = StrikeOutcome::default();
    let mut strikers = Vec::new();
    for (country, force) in strike::by_country(game, watchers.iter().copied()) {
        let StrikeOutcome { hit, has_fired, is_in_the_open } = target.strike(game, country, &force);
        if has_fired {
            let of = (!matches!(target_kind, TargetKind::Submarines(_))).then_some(victim);
            game.tell(country, MissionEvent::Struck { target: target_kind, of, at, hit });
            game.tell(victim, MissionEvent::Interdicted { by: is_in_the_open.then_some(country), at, hit });
            sum.add(hit, is_in_the_open);
            strikers.push(country);
        }
    }
    bombing::collateral(game, strikers.last().copied().unwrap_or(CountryId::NOBODY), at, sum.hit);
    (sum, strikers)
}

/// Interdicts goods of some weight that have entered a sector. Returns the damage, which the caller deals.
pub fn of_goods(game: &mut Game, mover: CountryId, at: Place, weight: f64) -> i32 {
    let watchers = on_watch(game, mover, at, Relation::Hostile);
    if watchers.is_empty() || !game.dice.chance(weight / CONSPICUOUS_WEIGHT) {
        return 0;
    }
    strike_all(game, &watchers, Target { target_kind: TargetKind::Goods, victim: mover, at }).0.hit
}

/// Interdicts land units that have each entered the sector where they are. True if they came to harm.
pub fn of_land_units(game: &mut Game, moved: &[UnitId]) -> bool {
    let mut groups: BTreeMap<(Place, CountryId), Vec<UnitId>> = BTreeMap::new();
    for unit in moved.iter().map(|&id| &game.units[id]) {
        groups.entry((unit.at, unit.owner)).or_default().push(unit.id);
    }
    let mut is_harmed = false;
    for ((at, victim), mut group) in groups {
        let watchers = on_watch(game, victim, at, Relation::Hostile);
        if watchers.is_empty() || group.iter().all(|&id| game.can(id, Ability::Spy)) {
            continue;
        }
        let target = |world: &World, group: &[UnitId]| Target {
            target_kind: TargetKind::LandUnits(strike::group_evasion(world, group)),
            victim,
            at,
        };
        let first = target(game, &group);
        let (StrikeOutcome { hit, .. }, strikers) = strike_all(game, &watchers, first);
        share(game, &mut group, hit, &strikers);
        let second = target(game, &group);
        let (by_missiles, launchers) = missiles_at_land_units(game, &watchers, second, group.len() as i32);
        share(game, &mut group, by_missiles, &launchers);
        sectors::review(game, at);
        is_harmed |= hit + by_missiles > 0;
    }
    is_harmed
}

/// Interdicts surface ships, or else submarines, that have entered a sector together. True if anything went for them.
pub fn of_ships(game: &mut Game, ships: &[UnitId]) -> bool {
    let mut group: Vec<UnitId> = ships.iter().copied().filter(|&id| game.units[id].is_alive()).collect();
    let Some(&first) = group.first() else { return false };
    let at = game.units[first].at;
    let victim = game.units[first].owner;
    let are_submerged = game.can(first, Ability::Submarine);
    let watchers = on_watch(game, victim, at, if are_submerged { Relation::Neutral } else { Relation::Hostile });
    if watchers.is_empty() {
        return false;
    }
    let evasion = strike::group_evasion(game, &group);
    let target_kind = if are_submerged { TargetKind::Submarines(evasion) } else { TargetKind::Ships(evasion) };
    let (outcome, strikers) = strike_all(game, &watchers, Target { target_kind, victim, at });
    share(game, &mut group, outcome.hit, &strikers);
    missiles_at_ships(game, &watchers, &group).has_fired || outcome.has_fired
}

/// Has a ship that gave itself away by firing at one of `wronged` draw missiles, as if it had just sailed in.
pub fn avenge(game: &mut Game, firer: UnitId, wronged: CountryId) {
    let ship = units::label(game, firer);
    let owner = game.units[firer].owner;
    let at = game.units[firer].at;
    let watchers = on_watch(game, owner, at, Relation::Hostile);
    let outcome = missiles_at_ships(game, &watchers, &[firer]);
    if outcome.has_fired && wronged != owner {
        game.tell(wronged, MissionEvent::Avenged { ship, at, hit: outcome.hit });
    }
}

/// Deals a hit in equal shares to those of a group that are alive, and drops the dead from it. The countries
/// that struck are told of those, but for spies, whom they never saw.
fn share(game: &mut Game, group: &mut Vec<UnitId>, hit: i32, strikers: &[CountryId]) {
    group.retain(|&id| game.units[id].is_alive());
    let each = math::nearest(f64::from(hit) / group.len().max(1) as f64);
    for &id in group.iter() {
        damage::hit_unit(game, id, each);
        if !game.units[id].is_alive() && !game.can(id, Ability::Spy) {
            let event = MissionEvent::Destroyed { unit: units::label(game, id), at: game.units[id].at };
            for &country in strikers {
                game.tell(country, event.clone());
            }
        }
    }
    group.retain(|&id| game.units[id].is_alive());
}

/// Whether a plane is a missile fit to be sent after ships, or else land units. Only those at 100% are.
fn is_primed(world: &World, id: UnitId, against_ships: bool) -> bool {
    let is_right_type = world.can(id, Ability::Missile) && world.can(id, Ability::AntiShip) == against_ships;
    is_right_type && world.units[id].efficiency == Percent::FULL
}

/// Sends missiles at a group of land units. Returns the sum of their hits, of which the sector has taken its share,
/// and the countries whose missiles hit.
fn missiles_at_land_units(game: &mut Game, watchers: &[UnitId], target: Target, units: i32) -> (i32, Vec<CountryId>) {
    let Target { target_kind: TargetKind::LandUnits(evasion), victim, at } = target else { return (0, Vec::new()) };
    let mut sum = 0;
    let mut launchers = Vec::new();
    let mut storms = Storms::new(game, Effect::NoMission);
    for &id in watchers {
        if sum < ENOUGH_PER_LAND_UNIT * units
            && is_primed(game, id, false)
            && let Some(missile) = strike::arm_missile(game, id, at, &mut storms)
            && let Fate::Hit(hit) =
                missile.fly(game, flight::Target::LandUnits { at, victim, evasion }, Bombing::Pinpoint)
        {
            target.report_hit(game, missile, hit);
            sum += hit;
            launchers.retain(|&country| country != missile.owner);
            launchers.push(missile.owner);
        }
    }
    bombing::collateral(game, launchers.last().copied().unwrap_or(CountryId::NOBODY), at, sum);
    (sum, launchers)
}

/// Sends missiles at a group of ships. Each goes for the most valuable ship that is left, which alone takes its damage.
fn missiles_at_ships(game: &mut Game, watchers: &[UnitId], ships: &[UnitId]) -> StrikeOutcome {
    let mut outcome = StrikeOutcome::default();
    let mut storms = Storms::new(game, Effect::NoMission);
    for &id in watchers {
        if is_primed(game, id, true)
            && let Some(ship) = most_valuable(game, ships)
            && let Some(missile) = strike::arm_missile(game, id, game.units[ship].at, &mut storms)
        {
            match missile.strike_ship(game, ship) {
                Fate::Lost => {}
                Fate::Missed => outcome.add(0, missile.sender.is_some()),
                Fate::Hit(hit) => outcome.add(hit, missile.sender.is_some()),
            }
        }
    }
    outcome
}

fn most_valuable(world: &World, ships: &[UnitId]) -> Option<UnitId> {
    let is_valuable = |&id: &UnitId| {
        let cost = world.unit_type(id).cost;
        let stats = &world.unit_type(id).stats;
        let carries_units = [stats.planes, stats.helicopters, stats.xlight_planes, stats.land_units] != [0; 4];
        world.units[id].is_alive() && !world.can(id, Ability::Submarine) && (cost >= VALUABLE_SHIP || carries_units)
    };
    let value = |&id: &UnitId| i64::from(world.unit_type(id).cost) * i64::from(world.units[id].efficiency.get());
    // Backwards, so that the first among equals wins.
    ships.iter().copied().rev().filter(is_valuable).max_by_key(value)
}
