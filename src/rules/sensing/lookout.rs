//! What a lookout sees.

use std::collections::BTreeSet;

use super::{sight, spies, watch};
use crate::config::{Ability, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::{levels, math};
use crate::world::{CountryId, Place, Sector, UnitId, World};

/// A land unit of this visibility is seen at the lookout's full range.
const FULL_VISIBILITY: f64 = 20.0;
/// A foreign sector's figures are seen to the nearest multiple of this.
const SECTOR_BLUR: i32 = 10;
/// A foreign unit's military is seen to the nearest multiple of this.
const UNIT_BLUR: i32 = 20;

/// A unit or sector that a lookout has seen. A sighting holds only what the looker may know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sighting {
    Unit { id: UnitId, military: Option<i32> },
    Sector { at: Place, is_exact: bool, efficiency: i32, civilians: Option<i32>, military: Option<i32> },
}

impl Sighting {
    /// What is seen of a sector: its exact figures, or else the nearest multiples of `blur`.
    pub fn of_sector(sector: &Sector, is_exact: bool, blur: i32) -> Sighting {
        let seen = |figure: i32| if is_exact { figure } else { math::approximate(figure, blur) };
        let people = |item: Item| (sector.stock[item] > 0).then(|| seen(sector.stock[item].get()));
        Sighting::Sector {
            at: sector.at,
            is_exact,
            efficiency: seen(sector.efficiency.get()),
            civilians: people(Item::Civilians),
            military: people(Item::Military),
        }
    }
}

/// The lookouts of one command. A sector is reported only once, however many of them see it.
pub struct Lookout {
    country: CountryId,
    reported: BTreeSet<Place>,
}

pub fn can_look(world: &World, id: UnitId) -> bool {
    let unit = &world.units[id];
    let needs_no_men = id.kind == UnitKind::Ship || world.can(id, Ability::Spy);
    unit.carrier.is_none() && (unit.cargo[Item::Military] > 0 || needs_no_men)
}

impl Lookout {
    pub fn new(country: CountryId) -> Lookout {
        Lookout { country, reported: BTreeSet::new() }
    }

    pub fn by_unit(&mut self, game: &mut Game, id: UnitId) -> Vec<Sighting> {
        if id.kind == UnitKind::Land {
            return self.by_land_unit(game, id);
        }
        let (ships, at) = (watch::ships_in_view(game, self.country, id), game.units[id].at);
        ships.into_iter().map(|id| Sighting::Unit { id, military: None }).chain(self.surroundings(game, at)).collect()
    }

    fn by_land_unit(&mut self, game: &mut Game, id: UnitId) -> Vec<Sighting> {
        let unit = &game.units[id];
        let sight = f64::from(game.unit_type(id).stats.sight);
        let at = unit.at;
        let range = math::nearest(sight * levels::tech_factor(unit.tech.real()) * unit.efficiency.fraction());
        let mut sightings = if range > 0 { self.units_in_view(game, at, range) } else { Vec::new() };
        sightings.extend(self.surroundings(game, at));
        sightings
    }

    fn units_in_view(&self, game: &mut Game, from: Place, range: i32) -> Vec<Sighting> {
        let seen_within = |visibility: u16| math::nearest(f64::from(visibility) * f64::from(range) / FULL_VISIBILITY);
        let foreign = |game: &Game, kind: UnitKind, radius: i32| -> Vec<(UnitId, i32)> {
            let nearby = game.units.inside(kind, game.grid.rectangle_around(from, radius)).into_iter();
            let in_the_open = nearby
                .filter(|unit| unit.owner != self.country && unit.carrier.is_none() && !unit.is_in_orbit(game.config));
            in_the_open.map(|unit| (unit.id, game.grid.distance(from, unit.at))).collect()
        };
        let most_visible = game.config.tables.unit_types(UnitKind::Land).iter().map(|row| row.stats.visibility).max();
        let mut sightings = Vec::new();
        for (id, distance) in foreign(game, UnitKind::Land, seen_within(most_visible.unwrap_or(0))) {
            let chance = if game.can(id, Ability::Spy) { spies::catch_chance(game, id) } else { 1.0 };
            if distance <= seen_within(game.stats(id).visibility) && game.dice.chance(chance) {
                let military = math::approximate(game.units[id].cargo[Item::Military].get(), UNIT_BLUR);
                sightings.push(Sighting::Unit { id, military: Some(military) });
            }
        }
        let plane_range = math::nearest(f64::from(range) / 2.0);
        let planes =
            foreign(game, UnitKind::Plane, plane_range).into_iter().filter(|&(_, distance)| distance <= plane_range);
        sightings.extend(planes.map(|(id, _)| Sighting::Unit { id, military: None }));
        sightings
    }

    /// Looks at a sector and its neighbours, other than sea, and puts them on the bmap.
    pub fn surroundings(&mut self, game: &mut Game, centre: Place) -> Vec<Sighting> {
        let viewer = game.viewer(self.country);
        let mut sightings = Vec::new();
        for at in game.grid.surroundings(centre) {
            let sector = game.sectors[at];
            if sector.designation == Designation::SEA || !self.reported.insert(at) {
                continue;
            }
            sightings.push(Sighting::of_sector(&sector, viewer.controls(sector.owner), SECTOR_BLUR));
            let letter = sight::letter(game, sector.designation);
            game.bmaps.observe(self.country, [(at, letter)]);
        }
        sightings
    }
}
