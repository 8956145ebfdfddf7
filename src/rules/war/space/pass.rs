//! What a satellite sees as it looks down.

use crate::config::{Ability, Designation, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::storms::{Effect, Hazard, Outlook, Setback};
use crate::rules::core::{levels, math, sightings};
use crate::rules::sensing::radar;
use crate::rules::sensing::sight::{self, Picture, UNKNOWN};
use crate::rules::war::air::recon::{Blur, Glimpse, Photograph, UnitPhotograph};
use crate::world::{Class, CountryId, Place, Source, UnitId, World};

/// How far a satellite at 100% sees, before the tech factor.
const RANGE: f64 = 20.0;
const CAMERA: Blur = Blur { efficiency: 25, items: 50 };
const IMAGING_CAMERA: Blur = Blur { efficiency: 2, items: 5 };

/// Why a satellite cannot look down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotLook {
    NotInOrbit,
    /// The satellite needs this much mobility.
    Mobility(i32),
}

/// One look by a satellite, on behalf of a country.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    country: CountryId,
    pub at: Place,
    pub efficiency: i32,
    pub range: i32,
    /// Whether the satellite gives tables as well as a map.
    pub is_spy: bool,
    has_imaging: bool,
}

impl Pass {
    pub fn of(world: &World, country: CountryId, id: UnitId) -> Result<Pass, CannotLook> {
        let (satellite, needed) = (&world.units[id], world.config.mobility.plane_mob_max);
        let efficiency = satellite.efficiency.get();
        if !satellite.is_in_orbit(world.config) {
            return Err(CannotLook::NotInOrbit);
        }
        if satellite.mobility < needed {
            return Err(CannotLook::Mobility(needed));
        }
        Ok(Pass {
            country,
            at: satellite.at,
            efficiency,
            range: math::floor(RANGE * levels::tech_factor(satellite.tech.real())) * efficiency / 100,
            is_spy: world.can(id, Ability::SpyPlane),
            has_imaging: world.can(id, Ability::Imaging),
        })
    }

    /// Drops what a damaged satellite misses: one thing in a hundred for each point that it lacks, evenly spaced.
    fn through_noise<T>(self, things: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        let lacking = 100 - self.efficiency as usize;
        let mut is_missed = [false; 100];
        for gap in 0..lacking {
            is_missed[100 * gap / lacking] = true;
        }
        things.zip(1..).filter(move |&(_, count)| !is_missed[count % 100]).map(|(thing, _)| thing)
    }

    /// The sectors that the satellite makes out.
    pub fn places(self, world: &World) -> Vec<Place> {
        self.through_noise(world.grid.within(self.at, self.range)).collect()
    }

    /// Photographs those among these sectors that other countries own and no cloud hides, if this is a spy satellite.
    pub fn photograph(self, world: &World, places: &[Place]) -> Vec<Photograph> {
        let blur = if self.has_imaging { IMAGING_CAMERA } else { CAMERA };
        self.spied(world, places, false).map(|at| Photograph::of(world, at, blur)).collect()
    }

    /// What shows of those that it cannot [photograph](Pass::photograph) for cloud.
    pub fn glimpse(self, world: &World, places: &[Place]) -> Vec<Glimpse> {
        self.spied(world, places, true).map(|at| Glimpse::of(world, at)).collect()
    }

    fn spied(self, world: &World, places: &[Place], is_overcast: bool) -> impl Iterator<Item = Place> {
        let outlook = Outlook::of(world);
        places.iter().copied().filter(move |&at| {
            let is_foreign = ![CountryId::NOBODY, self.country].contains(&world.sectors[at].owner);
            self.is_spy && is_foreign && outlook.has(Hazard::Overcast, at) == is_overcast
        })
    }

    /// How many sectors in range are overcast, and the cloud over the nearest. `None` if none is.
    pub fn cloud(self, world: &World) -> Option<(usize, Setback)> {
        let outlook = Outlook::of(world);
        outlook.sky()?;
        let hidden: Vec<Place> =
            world.grid.within(self.at, self.range).filter(|&at| outlook.has(Hazard::Overcast, at)).collect();
        let nearest = *hidden.iter().min_by_key(|&&at| world.grid.distance(self.at, at))?;
        Some((hidden.len(), outlook.setback(Effect::HiddenGround, nearest)?))
    }

    /// The ships, or the land units, that the satellite makes out, by number.
    pub fn units(self, game: &mut Game, kind: UnitKind) -> Vec<UnitPhotograph> {
        let (sees_under_water, outlook) = (self.is_spy && self.has_imaging, Outlook::of(game));
        let mut below = game.units.inside(kind, game.grid.rectangle_around(self.at, self.range));
        below.retain(|unit| {
            let is_hidden =
                game.can(unit.id, Ability::Spy) || (game.can(unit.id, Ability::Submarine) && !sees_under_water);
            game.grid.distance(self.at, unit.at) <= self.range && !is_hidden && !outlook.has(Hazard::Overcast, unit.at)
        });
        let ids: Vec<UnitId> = self.through_noise(below.into_iter().map(|unit| unit.id)).collect();
        ids.into_iter().filter_map(|id| UnitPhotograph::of(game, id)).collect()
    }

    /// Puts photographed sectors on the bmap.
    pub fn chart(self, game: &mut Game, photographs: &[Photograph]) {
        let marks: Vec<(Place, u8)> =
            photographs.iter().map(|shown| (shown.at, sight::letter(game, shown.designation))).collect();
        game.bmaps.observe(self.country, marks);
        for shown in photographs {
            sightings::note_sector(game, self.country, shown.sighting(Source::Satellite));
            self.meet_owner_of(game, shown.at);
        }
    }

    /// Puts sectors that show through cloud on the bmap.
    pub fn chart_glimpses(self, game: &mut Game, glimpses: &[Glimpse]) {
        for shown in glimpses {
            let letter = sight::letter(game, shown.designation);
            game.bmaps.observe(self.country, [(shown.at, letter)]);
            let seen = sightings::sector(game, shown.at, Source::Satellite);
            sightings::note_sector(game, self.country, seen);
            self.meet_owner_of(game, shown.at);
        }
    }

    fn meet_owner_of(self, world: &mut World, at: Place) {
        contact::make(world, self.country, world.sectors[at].owner, Meeting::Passing);
    }

    /// Has the country remember a table of units. One that `is_whole`, and from an undamaged satellite, also shows which
    /// are gone.
    pub fn note(self, world: &mut World, kind: UnitKind, units: &[UnitPhotograph], is_whole: bool) {
        let outlook = Outlook::of(world);
        let would_show = |world: &World, unit_type: &UnitType, at| {
            let shows = match Class::of(unit_type) {
                Class::Submarine => self.has_imaging,
                class => class == Class::Plain,
            };
            let is_below = world.grid.distance(self.at, at) <= self.range && !outlook.has(Hazard::Overcast, at);
            is_whole && self.efficiency == 100 && unit_type.kind == kind && shows && is_below
        };
        for shown in units {
            contact::make(world, self.country, world.units[shown.unit.id].owner, Meeting::Passing);
        }
        let found = units.iter().map(|shown| shown.sighting(world, Source::Satellite)).collect();
        sightings::survey(world, self.country, world.grid.rectangle_around(self.at, self.range), would_show, found);
    }

    /// The map of these sectors, which go on the bmap, with these units over them and the later ones on top.
    pub fn map(self, game: &mut Game, places: &[Place], units: &[UnitPhotograph]) -> Picture {
        let mut picture = Picture::blank(game.grid.rectangle_around(self.at, self.range));
        for &at in places {
            let designation = game.sectors[at].designation;
            let is_plain = self.has_imaging || matches!(designation, Designation::SEA | Designation::MOUNTAIN);
            picture.put(at, if is_plain { sight::letter(game, designation) } else { UNKNOWN });
        }
        picture.chart(game, self.country, Source::Satellite);
        for shown in units.iter().filter(|_| self.has_imaging) {
            let name = &game.unit_type(shown.unit.id).name;
            picture.put(shown.at, name.bytes().next().filter(u8::is_ascii).unwrap_or(UNKNOWN).to_ascii_uppercase());
        }
        picture.put(self.at, b'0');
        if self.has_imaging && !self.is_spy {
            let blips = units.iter().map(|shown| (shown.at, shown.unit.id.kind)).collect();
            for contact in radar::contacts(game, self.country, &picture, &blips, Source::Satellite) {
                sightings::note_unit(game, self.country, contact);
            }
        }
        picture
    }
}
