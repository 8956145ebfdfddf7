//! What a lookout sees.

use std::collections::{BTreeMap, BTreeSet};

use super::{sight, spies, watch};
use crate::config::{Ability, Designation, Item, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::storms::{self, Effect, Hazard, Outlook};
use crate::rules::core::{levels, math, sightings};
use crate::world::{Class, CountryId, Figure, Place, Sector, SeenUnit, Source, UnitId, UnitRef, World};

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

    /// Has a country remember the sighting, with the owner, type and place that its wording adds.
    pub fn note(self, world: &mut World, country: CountryId, source: Source) {
        match self {
            Sighting::Unit { id, military } => {
                sightings::note_unit(
                    world,
                    country,
                    SeenUnit { military, ..sightings::unit_in_full(world, id, source) },
                );
            }
            Sighting::Sector { at, efficiency, civilians, military, .. } => {
                let [civilians, military] = [civilians, military].map(|people| people.unwrap_or(0));
                let figures =
                    [(Figure::Efficiency, efficiency), (Figure::CIVILIANS, civilians), (Figure::MILITARY, military)];
                sightings::note_sector(world, country, sightings::sector(world, at, source).with_figures(figures));
            }
        }
    }
}

/// The lookouts of one command. A sector or unit is reported only once, however many of them see it.
pub struct Lookout {
    country: CountryId,
    reported: BTreeSet<Place>,
    reported_units: BTreeSet<UnitId>,
    /// Where ships have looked from, with their range and whether they were submarines. Another would see no more.
    at_sea: BTreeSet<(Place, i32, bool)>,
    /// Where land units have looked from, with their range, and the spies in view that they have all overlooked.
    on_land: BTreeMap<(Place, i32), Vec<UnitRef>>,
    /// Whether the country has been told that it is dark.
    knows_of_night: bool,
}

pub fn can_look(world: &World, id: UnitId) -> bool {
    let unit = &world.units[id];
    let needs_no_men = id.kind == UnitKind::Ship || world.can(id, Ability::Spy);
    unit.carrier.is_none() && (unit.cargo[Item::Military] > 0 || needs_no_men)
}

/// How far off a land unit's lookout of this range sees another of this visibility.
fn seen_within(visibility: u16, range: i32) -> i32 {
    math::nearest(f64::from(visibility) * f64::from(range) / FULL_VISIBILITY)
}

fn farthest_land_unit(world: &World, range: i32) -> i32 {
    let most_visible = world.config.tables.unit_types(UnitKind::Land).iter().map(|row| row.stats.visibility).max();
    seen_within(most_visible.unwrap_or(0), range)
}

fn plane_range(range: i32) -> i32 {
    math::nearest(f64::from(range) / 2.0)
}

impl Lookout {
    pub fn new(country: CountryId) -> Lookout {
        Lookout {
            country,
            reported: BTreeSet::new(),
            reported_units: BTreeSet::new(),
            at_sea: BTreeSet::new(),
            on_land: BTreeMap::new(),
            knows_of_night: false,
        }
    }

    pub fn by_unit(&mut self, game: &mut Game, id: UnitId) -> Vec<Sighting> {
        let sightings = if id.kind == UnitKind::Land { self.by_land_unit(game, id) } else { self.by_ship(game, id) };
        for sighting in &sightings {
            if let &Sighting::Unit { id, .. } = sighting {
                let owner = game.units[id].owner;
                contact::make(game, self.country, owner, Meeting::Lookout);
            }
        }
        sightings
    }

    fn by_ship(&mut self, game: &mut Game, id: UnitId) -> Vec<Sighting> {
        let (at, turn) = (game.units[id].at, game.state.turn);
        game.countries.edit(self.country, |country| {
            country.lookout_at = at;
            country.lookout_turn = Some(turn);
        });
        let range = watch::sight_range(game, id) * game.units[id].efficiency.get() / 100;
        let range = self.in_this_light(game, at, range);
        let is_submarine = game.can(id, Ability::Submarine);
        let mut ships = Vec::new();
        if self.at_sea.insert((at, range, is_submarine)) {
            ships = watch::ships_in_view(game, self.country, at, range, is_submarine);
            ships.retain(|&id| self.reported_units.insert(id));
        }
        ships.into_iter().map(|id| Sighting::Unit { id, military: None }).chain(self.surroundings(game, at)).collect()
    }

    /// What is left of a range by the light that there is in a sector.
    fn in_this_light(&mut self, game: &mut Game, at: Place, range: i32) -> i32 {
        if !Outlook::of(game).has(Hazard::Night, at) {
            return range;
        }
        if !std::mem::replace(&mut self.knows_of_night, true) {
            storms::suffers(game, self.country, Effect::ShortSight, at);
        }
        watch::by_night(game, range)
    }

    fn by_land_unit(&mut self, game: &mut Game, id: UnitId) -> Vec<Sighting> {
        let unit = &game.units[id];
        let sight = f64::from(game.unit_type(id).stats.sight);
        let at = unit.at;
        let range = math::nearest(sight * levels::tech_factor(unit.tech.real()) * unit.efficiency.fraction());
        let range = self.in_this_light(game, at, range);
        let mut sightings = if range > 0 { self.units_in_view(game, at, range) } else { Vec::new() };
        sightings.extend(self.surroundings(game, at));
        sightings
    }

    fn units_in_view(&mut self, game: &mut Game, from: Place, range: i32) -> Vec<Sighting> {
        let in_view = self.on_land.remove(&(from, range)).unwrap_or_else(|| self.look_afresh(game, from, range));
        let (mut sightings, mut overlooked) = (Vec::new(), Vec::new());
        for reference in in_view {
            let unreported = game.units.find(reference).filter(|unit| !self.reported_units.contains(&unit.id));
            let Some((id, men)) = unreported.map(|unit| (unit.id, unit.cargo[Item::Military].get())) else { continue };
            let is_on_foot = id.kind == UnitKind::Land;
            let chance = if game.can(id, Ability::Spy) { spies::catch_chance(game, id) } else { 1.0 };
            if !is_on_foot || game.dice.chance(chance) {
                self.reported_units.insert(id);
                sightings.push(Sighting::Unit { id, military: is_on_foot.then(|| math::approximate(men, UNIT_BLUR)) });
            } else {
                overlooked.push(reference);
            }
        }
        self.on_land.insert((from, range), overlooked);
        for sighting in sightings.iter().take(game.config.allowances.seen_units as usize) {
            sighting.note(game, self.country, Source::Lookout);
        }
        sightings
    }

    /// The units [in range](Self::in_range). Those that were remembered there, and are gone, are forgotten.
    fn look_afresh(&self, world: &mut World, from: Place, range: i32) -> Vec<UnitRef> {
        let in_range = self.in_range(world, from, range);
        // A spy is seen only by chance.
        let is_sure = |id: &UnitId| !world.can(*id, Ability::Spy);
        let sure = in_range.iter().map(|unit| unit.id()).filter(is_sure);
        let found = sure.map(|id| sightings::unit_in_full(world, id, Source::Lookout)).collect();
        let would_show = |world: &World, unit_type: &UnitType, at| {
            let reach = match unit_type.kind {
                UnitKind::Land => seen_within(unit_type.stats.visibility, range),
                UnitKind::Plane => plane_range(range),
                UnitKind::Ship | UnitKind::Nuke => return false,
            };
            Class::of(unit_type) == Class::Plain && world.grid.distance(from, at) <= reach
        };
        let area = world.grid.rectangle_around(from, farthest_land_unit(world, range).max(plane_range(range)));
        sightings::survey(world, self.country, area, would_show, found);
        in_range
    }

    /// The foreign land units, and then planes, that stand in the open and near enough to be seen.
    fn in_range(&self, world: &World, from: Place, range: i32) -> Vec<UnitRef> {
        let foreign = |kind: UnitKind, radius: i32| {
            let nearby = world.units.inside(kind, world.grid.rectangle_around(from, radius)).into_iter();
            nearby
                .filter(|unit| unit.owner != self.country && unit.carrier.is_none() && !unit.is_in_orbit(world.config))
        };
        let land_units = foreign(UnitKind::Land, farthest_land_unit(world, range))
            .filter(|unit| world.grid.distance(from, unit.at) <= seen_within(world.stats(unit.id).visibility, range));
        let plane_range = plane_range(range);
        let planes =
            foreign(UnitKind::Plane, plane_range).filter(|unit| world.grid.distance(from, unit.at) <= plane_range);
        land_units.chain(planes).map(|unit| unit.reference()).collect()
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
            let sighting = Sighting::of_sector(&sector, viewer.controls(sector.owner), SECTOR_BLUR);
            sighting.note(game, self.country, Source::Lookout);
            contact::make(game, self.country, sector.owner, Meeting::Lookout);
            sightings.push(sighting);
            let letter = sight::letter(game, sector.designation);
            game.bmaps.observe(self.country, [(at, letter)]);
        }
        sightings
    }
}
