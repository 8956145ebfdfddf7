//! Radar, from stations and from units.

use std::collections::{BTreeMap, BTreeSet};

use super::sight::{self, BLANK, Picture, UNKNOWN};
use super::stations::Mains;
use super::watch;
use crate::config::{Ability, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::{levels, math, sightings};
use crate::world::{Class, CountryId, Place, SeenUnit, Source, Unit, UnitId, World, effort};

const STATION_POWER: f64 = 16.0;
/// A ship of this visibility shows at a radar's full range.
const FULL_VISIBILITY: i32 = 20;
const SATELLITE: u8 = b'$';

#[derive(Clone, Copy, Debug)]
pub struct Radar {
    pub at: Place,
    pub efficiency: i32,
    pub range: i32,
    /// The share of its usual range at which a submarine shows: 0 without sonar. `None` for a radar on land, which
    /// never shows one.
    underwater_share: Option<f64>,
}

/// See [`Radar::vantage`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Vantage(Place, i32, Option<u64>);

impl Radar {
    fn new(at: Place, power: f64, tech: f64, efficiency: i32) -> Radar {
        let range = math::floor(power * levels::tech_factor(tech)) * efficiency / 100;
        Radar { at, efficiency, range: range.max(1), underwater_share: None }
    }

    pub fn of_station(world: &World, at: Place, mains: &mut Mains) -> Radar {
        let sector = &world.sectors[at];
        let usual = Radar::new(at, STATION_POWER, world.countries[sector.owner].tech(), sector.efficiency.get());
        Radar { range: mains.range(world, sector.owner, usual.range), ..usual }
    }

    pub fn of_unit(world: &World, id: UnitId) -> Radar {
        let unit = &world.units[id];
        let sonar = if world.can(id, Ability::Sonar) { levels::tech_factor(unit.tech.real()) } else { 0.0 };
        let radar =
            Radar::new(unit.at, world.unit_type(id).stats.sight.into(), unit.tech.real(), unit.efficiency.get());
        Radar { underwater_share: (id.kind == UnitKind::Ship).then_some(sonar), ..radar }
    }

    /// All that the picture depends on. Two radars with the same vantage show the same.
    pub fn vantage(self) -> Vantage {
        Vantage(self.at, self.range, self.underwater_share.map(f64::to_bits))
    }

    /// Draws the land in range, and puts it on the bmap.
    pub fn chart(self, game: &mut Game, country: CountryId) -> Picture {
        self.chart_as(game, country, Source::Radar)
    }

    fn chart_as(self, game: &mut Game, country: CountryId, source: Source) -> Picture {
        let viewer = game.viewer(country);
        let picture = Picture::paint(game.grid.rectangle_around(self.at, self.range), |at| {
            let (sector, distance) = (game.sectors.ground(at), game.grid.distance(self.at, at));
            if distance > self.range {
                BLANK
            } else if viewer.controls(sector.owner)
                || sight::is_landmark(sector.designation)
                || distance <= self.range / 3
            {
                sight::letter(game, sector.designation)
            } else {
                UNKNOWN
            }
        });
        game.spend_effort(2 * effort::GLANCE * picture.rectangle.size());
        picture.chart(game, country, source);
        picture
    }

    /// Draws the radar's whole picture: land, then ships, then foreign satellites, with `0` in the middle.
    pub fn scan(self, game: &mut Game, country: CountryId) -> Picture {
        let mut picture = self.chart(game, country);
        let distance = |at: Place| game.grid.distance(self.at, at);
        let is_detected =
            |ship: &&Unit| self.reaches(game, game.unit_type(ship.id), game.stats(ship.id).visibility, ship.at);
        let ships = game.units.inside(UnitKind::Ship, picture.rectangle).into_iter().filter(is_detected);
        let ships: Vec<(UnitId, Place)> = ships.map(|ship| (ship.id, ship.at)).collect();
        let mut blips: BTreeMap<Place, UnitKind> = ships.iter().map(|&(id, at)| (at, id.kind)).collect();
        plot_ships(game, &mut picture, ships);
        for plane in game.able_inside(UnitKind::Plane, Ability::Satellite, picture.rectangle) {
            if plane.is_in_orbit(game.config) && plane.owner != country && distance(plane.at) <= self.range {
                picture.put(plane.at, SATELLITE);
                blips.insert(plane.at, UnitKind::Plane);
            }
        }
        picture.put(self.at, b'0');
        let would_show = |world: &World, unit_type: &UnitType, at| match Class::of(unit_type) {
            // One sign can hide any number of units.
            _ if at == self.at || blips.contains_key(&at) => false,
            Class::Satellite => world.grid.distance(self.at, at) <= self.range,
            _ => {
                unit_type.kind == UnitKind::Ship
                    && self.reaches(world, unit_type, watch::likely_visibility(world, country, unit_type), at)
            }
        };
        let found = contacts(game, country, &picture, &blips, Source::Radar);
        sightings::survey(game, country, picture.rectangle, would_show, found);
        picture
    }

    /// Whether the radar detects a ship of this type and visibility at a place.
    fn reaches(self, world: &World, ship: &UnitType, visibility: u16, at: Place) -> bool {
        let visibility = i32::from(visibility);
        let share = if ship.can(Ability::Submarine) { self.underwater_share } else { Some(1.0) };
        let reach = share.map(|share| math::floor(f64::from(self.range * visibility / FULL_VISIBILITY) * share));
        visibility > 0 && reach.is_some_and(|reach| world.grid.distance(self.at, at) <= reach.min(self.range))
    }
}

/// Maps what radars of the moving units' sight would show, whether or not they have any.
pub fn scout(game: &mut Game, country: CountryId, ids: impl Iterator<Item = UnitId>) {
    let mut radars: Vec<Radar> = ids.map(|id| Radar::of_unit(game, id)).collect();
    // Of those that chart the same, the last is enough: it would write over the others.
    radars.reverse();
    if radars.len() > 1 {
        let mut charted = BTreeSet::new();
        radars.retain(|radar| charted.insert((radar.at, radar.range)));
    }
    for radar in radars.into_iter().rev() {
        radar.chart_as(game, country, Source::Travel);
    }
}

/// Draws ships where they were found. In each sector the most visible shows, and among equals the lowest-numbered.
pub fn plot_ships(world: &World, picture: &mut Picture, mut ships: Vec<(UnitId, Place)>) {
    ships.sort_by_cached_key(|&(id, _)| (world.stats(id).visibility, std::cmp::Reverse(id)));
    for (id, at) in ships {
        picture.put(at, world.unit_type(id).map_letter());
    }
}

/// The contacts that a finished picture shows, given where it has drawn units and the kind of the topmost. A letter that
/// one of the country's own units would account for is none.
pub fn contacts(
    world: &World,
    country: CountryId,
    picture: &Picture,
    blips: &BTreeMap<Place, UnitKind>,
    source: Source,
) -> Vec<SeenUnit> {
    let contact = |(&at, &kind): (&Place, &UnitKind)| {
        let (letter, contact) = (picture.get(at), SeenUnit::contact(kind, at, source));
        let is_own = |unit: &Unit| unit.owner == country && world.unit_type(unit.id).map_letter() == letter;
        match letter {
            SATELLITE => Some(contact.of_class(Class::Satellite)),
            _ if letter == b'0' || !letter.is_ascii_graphic() || world.units.at(kind, at).any(is_own) => None,
            _ => Some(SeenUnit { letter: Some(letter), ..contact }),
        }
    };
    blips.iter().filter_map(contact).collect()
}
