//! Ships as lookouts and coasts see them, and the forts that fire on what they see.

use std::collections::BTreeSet;

use super::SensingEvent;
use super::stations::Mains;
use crate::config::{Ability, Designation, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::news::{self, Action};
use crate::rules::core::storms::{Hazard, Outlook};
use crate::rules::core::units::{self, is_at_sea};
use crate::rules::core::{damage, levels, math, sightings};
use crate::rules::war::gunnery::Gun;
use crate::world::{CountryFlag, CountryId, Place, Rectangle, Relation, Source, Unit, UnitId, World, effort};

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
    foreign_among(world, country, from, within, |area| world.units.inside(UnitKind::Ship, area))
}

/// Those of the [`foreign_ships`] that have an ability. The others cost nothing.
pub fn able_foreign_ships(
    world: &World,
    ability: Ability,
    country: CountryId,
    from: Place,
    within: i32,
) -> Vec<(UnitId, i32)> {
    foreign_among(world, country, from, within, |area| world.able_inside(UnitKind::Ship, ability, area))
}

fn foreign_among<'a>(
    world: &World,
    country: CountryId,
    from: Place,
    within: i32,
    ships_inside: impl FnOnce(Rectangle) -> Vec<&'a Unit>,
) -> Vec<(UnitId, i32)> {
    let nearby = ships_inside(world.grid.rectangle_around(from, within)).into_iter();
    let foreign = nearby.filter(|ship| ship.owner != country).map(|ship| (ship.id, world.grid.distance(from, ship.at)));
    foreign.filter(|&(_, distance)| distance <= within).collect()
}

/// The ships that a lookout of this range sees from a ship. A submarine that looks may be noticed.
pub fn ships_in_view(game: &mut Game, country: CountryId, from: Place, range: i32, is_submarine: bool) -> Vec<UnitId> {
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
    let farthest = game.config.combat.ship_max_interdiction_range;
    let would_show = |world: &World, ship: &UnitType, at| {
        let reach = (range * i32::from(likely_visibility(world, country, ship)) / full).min(farthest);
        ship.kind == UnitKind::Ship && !ship.can(Ability::Submarine) && world.grid.distance(from, at) <= reach
    };
    let area = game.grid.rectangle_around(from, farthest);
    note_in_full(game, country, area, would_show, &seen, Source::Lookout);
    seen
}

/// The visibility that a country expects of a type of ship. It takes the ship to be as advanced as its own are.
pub fn likely_visibility(world: &World, country: CountryId, ship: &UnitType) -> u16 {
    ship.stats_at(math::floor(world.countries[country].tech())).visibility
}

/// Has a country remember the units that a look at `area` has named, each with its owner. See [`sightings::survey`].
pub fn note_in_full(
    world: &mut World,
    country: CountryId,
    area: Rectangle,
    would_show: impl Fn(&World, &UnitType, Place) -> bool,
    ids: &[UnitId],
    source: Source,
) {
    for &id in ids {
        contact::make(world, country, world.units[id].owner, Meeting::Passing);
    }
    let found = ids.iter().map(|&id| sightings::unit_in_full(world, id, source)).collect();
    sightings::survey(world, country, area, would_show, found);
}

/// What is left at night of a range by eye.
pub fn by_night(world: &World, range: i32) -> i32 {
    math::floor(f64::from(range) * world.config.storms.night_sight)
}

/// How far sectors see ships or satellites at one tick.
pub struct Watch {
    /// `None` for a watch on the sky, which the dark does not hinder.
    outlook: Option<Outlook>,
    mains: Mains,
    /// The first sector that the dark has hindered.
    pub benighted: Option<Place>,
}

impl Watch {
    pub fn for_kind(world: &World, kind: UnitKind) -> Watch {
        Watch {
            outlook: (kind == UnitKind::Ship).then(|| Outlook::of(world)),
            mains: Mains::default(),
            benighted: None,
        }
    }

    pub fn range(&mut self, world: &World, at: Place) -> i32 {
        let sector = &world.sectors[at];
        let tech_factor = levels::tech_factor(world.countries[sector.owner].tech());
        let usual = |power: f64| math::floor(power * tech_factor * sector.efficiency.fraction()).max(1);
        if sector.designation == Designation::RADAR {
            self.mains.range(world, sector.owner, usual(RADAR_STATION_WATCH))
        } else if self.outlook.as_ref().is_some_and(|outlook| outlook.has(Hazard::Night, at)) {
            self.benighted.get_or_insert(at);
            by_night(world, usual(SECTOR_WATCH)).max(1)
        } else {
            usual(SECTOR_WATCH)
        }
    }
}

/// All that some sectors see between them. Each unit is then looked at once, however many of them see it.
pub struct Horizon {
    /// By a sector's number, whether it is in view.
    in_view: Vec<bool>,
    /// Where the posts lie, and the farthest that any sees.
    area: Rectangle,
    farthest: i32,
    pub watch: Watch,
}

impl Horizon {
    /// A horizon without posts. They must lie in `area`.
    pub fn new(area: Rectangle, watch: Watch) -> Horizon {
        Horizon { in_view: vec![false; area.grid.sector_count()], area, farthest: 0, watch }
    }

    pub fn add_post(&mut self, world: &World, post: Place) {
        let (grid, range) = (world.grid, self.watch.range(world, post));
        self.farthest = self.farthest.max(range);
        for down in -range..=range {
            let row = grid.rectangle_reaching(grid.offset(post, 0, down), (2 * range - down.abs(), 0));
            world.spend_effort(effort::VISIT);
            for run in row.runs() {
                self.in_view[grid.index(run.first)..][..run.sectors.into()].fill(true);
            }
        }
    }

    pub fn has_posts(&self) -> bool {
        self.farthest > 0
    }

    /// A rectangle that holds every sector in view.
    pub fn bounds(&self) -> Rectangle {
        self.area.widened(self.farthest)
    }

    pub fn takes_in(&self, at: Place) -> bool {
        self.in_view[self.area.grid.index(at)]
    }
}

/// The foreign ships that a country's sectors can see, by number. A submarine shows only in the country's own sectors.
pub fn coastwatch(world: &mut World, country: CountryId, horizon: &Horizon) -> Vec<UnitId> {
    let shows = |ship: &Unit| !world.can(ship.id, Ability::Submarine) || world.sectors[ship.at].owner == country;
    let near = world.units.inside(UnitKind::Ship, horizon.bounds()).into_iter();
    let seen: Vec<UnitId> = near
        .filter(|ship| ship.owner != country && horizon.takes_in(ship.at) && shows(ship))
        .map(|ship| ship.id)
        .collect();
    let would_show = |world: &World, ship: &UnitType, at| {
        ship.kind == UnitKind::Ship
            && horizon.takes_in(at)
            && (!ship.can(Ability::Submarine) || world.sectors[at].owner == country)
    };
    note_in_full(world, country, horizon.bounds(), would_show, &seen, Source::Coastwatch);
    seen
}

/// Has the coasts around sight, and their forts fire on, surface ships that have just sailed into a sector together.
/// True if anything fired.
pub fn pass_coasts(game: &mut Game, ships: &[UnitId]) -> bool {
    let Some(&first) = ships.first() else { return false };
    let (at, owner) = (game.units[first].at, game.units[first].owner);
    let mut coast: Vec<Place> = game.grid.within(at, game.config.combat.fort_max_interdiction_range).collect();
    game.spend_effort(2 * effort::GLANCE * coast.len());
    coast.retain(|&post| {
        let host = game.sectors[post].owner;
        host != CountryId::NOBODY && game.relation(host, owner) <= Relation::Neutral
    });
    let mut watch = Watch::for_kind(game, UnitKind::Ship);
    let watching = coast.iter().filter(|&&post| game.grid.distance(post, at) <= watch.range(game, post));
    let watchers: BTreeSet<CountryId> = watching.map(|&post| game.sectors[post].owner).collect();
    for &watcher in &watchers {
        contact::make(game, watcher, owner, Meeting::Passing);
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
