//! Ships as lookouts and coasts see them, and the forts that fire on what they see.

use std::collections::BTreeSet;

use super::SensingEvent;
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, is_at_sea};
use crate::rules::core::{damage, levels, math};
use crate::rules::war::gunnery::Gun;
use crate::world::{CountryFlag, CountryId, Place, Relation, UnitId, World};

/// How far a sector watches, before tech and efficiency.
const SECTOR_WATCH: f64 = 4.0;
const RADAR_STATION_WATCH: f64 = 14.0;
/// A ship of this visibility is seen from the surface at a lookout's full range.
const FULL_VISIBILITY: i32 = 20;
/// A ship of this visibility is seen through a periscope at a lookout's full range.
const FULL_VISIBILITY_BY_PERISCOPE: i32 = 30;

/// How far a ship's eyes and sonar reach at 100%.
pub fn sight_range(world: &World, id: UnitId) -> i32 {
    math::floor(f64::from(world.unit_type(id).stats.sight) * levels::tech_factor(world.units[id].tech.real()))
}

/// The ships of other countries within a distance, by number, each with its distance.
pub fn foreign_ships(world: &World, country: CountryId, from: Place, within: i32) -> Vec<(UnitId, i32)> {
    let nearby = world.units.inside(UnitKind::Ship, world.grid.rectangle_around(from, within)).into_iter();
    let foreign = nearby.filter(|ship| ship.owner != country).map(|ship| (ship.id, world.grid.distance(from, ship.at)));
    foreign.filter(|&(_, distance)| distance <= within).collect()
}

/// The ships that a ship's lookout sees. A submarine that looks may be noticed.
pub fn ships_in_view(game: &mut Game, country: CountryId, looker: UnitId) -> Vec<UnitId> {
    let from = game.units[looker].at;
    let is_submarine = game.can(looker, Ability::Submarine);
    let range = sight_range(game, looker) * game.units[looker].efficiency.get() / 100;
    let (range, full) =
        if is_submarine { (range.min(1), FULL_VISIBILITY_BY_PERISCOPE) } else { (range, FULL_VISIBILITY) };
    let mut seen = Vec::new();
    for (id, distance) in foreign_ships(game, country, from, game.config.combat.ship_max_interdiction_range) {
        let at_sea = is_at_sea(game, id);
        let is_surface = !game.can(id, Ability::Submarine);
        let reach = range * i32::from(game.stats(id).visibility) / full;
        if distance > reach.max((!at_sea).into()) {
            continue;
        }
        let ways = [(true, game.can(id, Ability::Sonar) && distance <= 1), (false, is_surface && distance == 0)];
        for (by_sonar, _) in ways.into_iter().filter(|&(_, notices)| notices && is_submarine) {
            game.tell(
                game.units[id].owner,
                SensingEvent::NoticedSubmarine { ship: units::label(game, id), at: from, by_sonar },
            );
        }
        seen.extend((is_surface || !at_sea).then_some(id));
    }
    seen
}

/// How far a sector sees ships and satellites.
pub fn watch_range(world: &World, at: Place) -> i32 {
    let sector = &world.sectors[at];
    let power = if sector.designation == Designation::RADAR { RADAR_STATION_WATCH } else { SECTOR_WATCH };
    math::floor(power * levels::tech_factor(world.countries[sector.owner].tech()) * sector.efficiency.fraction()).max(1)
}

/// The foreign ships that these sectors can see. A submarine shows only in the country's own sectors.
pub fn coastwatch(world: &World, country: CountryId, sectors: &[Place]) -> BTreeSet<UnitId> {
    let in_range = sectors.iter().flat_map(|&at| foreign_ships(world, country, at, watch_range(world, at)));
    let shows =
        |id: &UnitId| !world.can(*id, Ability::Submarine) || world.sectors[world.units[*id].at].owner == country;
    in_range.map(|(id, _)| id).filter(shows).collect()
}

/// Has the coasts around sight, and their forts fire on, surface ships that have just sailed into a sector together.
/// True if anything fired.
pub fn pass_coasts(game: &mut Game, ships: &[UnitId]) -> bool {
    let Some(&first) = ships.first() else { return false };
    let (at, owner) = (game.units[first].at, game.units[first].owner);
    let mut coast: Vec<Place> = game.grid.within(at, game.config.combat.fort_max_interdiction_range).collect();
    coast.retain(|&post| {
        let host = game.sectors[post].owner;
        host != CountryId::NOBODY && game.relation(host, owner) <= Relation::Neutral
    });
    let watching = coast.iter().filter(|&&post| game.grid.distance(post, at) <= watch_range(game, post));
    let watchers: BTreeSet<CountryId> = watching.map(|&post| game.sectors[post].owner).collect();
    for &watcher in &watchers {
        for &id in ships {
            if game.countries[watcher].flags.has(CountryFlag::Coastwatch) {
                game.tell(watcher, SensingEvent::Sighted { owner, ship: units::label(game, id), at });
            }
        }
    }
    coast.retain(|&post| {
        let host = game.sectors[post].owner;
        let is_hostile = watchers.contains(&host) && game.is_hostile(host, owner);
        is_hostile && game.sectors[post].designation == Designation::FORTRESS
    });
    let hits: Vec<i32> = coast.into_iter().filter_map(|fort| open_fire(game, fort, owner, at)).collect();
    let share = math::nearest(f64::from(hits.iter().sum::<i32>()) / ships.len() as f64);
    for &id in ships {
        damage::hit_unit(game, id, share);
    }
    !hits.is_empty()
}

/// A fort's hit on a country's passing ships, if it has the range and is able to fire.
fn open_fire(game: &mut Game, fort: Place, on: CountryId, at: Place) -> Option<i32> {
    let host = game.sectors[fort].owner;
    let hit = Gun::Fort(fort).shoot_at(game, at)?;
    game.tell(on, SensingEvent::Shelled { by: host, hit });
    game.tell(host, SensingEvent::FortFired { fort, on, at, hit });
    news::report(game, host, Action::ShelledShip, on, 1);
    Some(hit)
}
