//! Radar, from stations and from units.

use super::sight::{self, BLANK, Picture, UNKNOWN};
use super::{Game, math};
use crate::config::{Ability, UnitKind};
use crate::world::{CountryId, Place, UnitId, World};

const STATION_POWER: f64 = 16.0;
/// A ship of this visibility shows at a radar's full range.
const FULL_VISIBILITY: i32 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Radar {
    pub at: Place,
    pub efficiency: i32,
    pub range: i32,
}

impl Radar {
    fn new(at: Place, power: f64, tech: f64, efficiency: i32) -> Radar {
        let range = math::floor(power * math::tech_factor(tech)) * efficiency / 100;
        Radar { at, efficiency, range: range.max(1) }
    }

    pub fn of_station(world: &World, at: Place) -> Radar {
        let sector = &world.sectors[at];
        Radar::new(at, STATION_POWER, world.countries[sector.owner].tech(), sector.efficiency.get())
    }

    pub fn of_unit(world: &World, id: UnitId) -> Radar {
        let unit = &world.units[id];
        Radar::new(unit.at, world.unit_type(id).stats.sight.into(), unit.tech.real(), unit.efficiency.get())
    }

    /// The land in range, which goes onto the bmap.
    fn chart(self, game: &mut Game, country: CountryId) -> Picture {
        let viewer = game.viewer(country);
        let picture = Picture::paint(game.grid.rectangle_around(self.at, self.range), |at| {
            let (sector, distance) = (&game.sectors[at], game.grid.distance(self.at, at));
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
        game.bmaps.observe(country, picture.marks());
        picture
    }

    /// The whole picture: land, then ships, then foreign satellites, with `0` in the middle.
    pub fn scan(self, game: &mut Game, country: CountryId) -> Picture {
        let mut picture = self.chart(game, country);
        let distance = |at: Place| game.grid.distance(self.at, at);
        let mut ships = game.units.inside(UnitKind::Ship, picture.rectangle);
        let visibility = |id: UnitId| i32::from(game.stats(id).visibility);
        // The most visible ship in a sector is drawn last; among equals, the lowest-numbered.
        ships.sort_by_key(|ship| (visibility(ship.id), std::cmp::Reverse(ship.id)));
        for ship in ships.into_iter().filter(|ship| !game.can(ship.id, Ability::Submarine)) {
            if distance(ship.at) <= self.range.min(self.range * visibility(ship.id) / FULL_VISIBILITY) {
                picture.put(ship.at, game.unit_type(ship.id).map_letter());
            }
        }
        for plane in game.units.inside(UnitKind::Plane, picture.rectangle) {
            if plane.is_in_orbit() && plane.owner != country && distance(plane.at) <= self.range {
                picture.put(plane.at, b'$');
            }
        }
        picture.put(self.at, b'0');
        picture
    }
}

/// A unit on the move maps what a radar of its own sight would, whether or not it has one.
pub fn scout(game: &mut Game, country: CountryId, id: UnitId) {
    Radar::of_unit(game, id).chart(game, country);
}
