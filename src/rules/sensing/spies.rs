//! Spying over the border, and the chance that a spy unit is caught.

use std::collections::BTreeSet;

use super::scouting::{self, ScoutReport};
use super::sight;
use crate::config::{Ability, Designation, Item, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::rules::core::{math, sectors, sightings};
use crate::world::{Class, CountryId, Figure, Place, Rectangle, Relation, SeenSector, Source, Unit, UnitId, World};

const SECTORS_PER_BTU: i32 = 40;
/// This many military are sure to catch a spy.
const SURE_CATCH: f64 = 200.0;
const SPY_SCOUT_VALUE: i32 = 3;
/// A spy's figures are to the nearest multiple of this.
const BLUR: i32 = 10;
/// The stocks that a spy counts.
const COUNTED: [Item; 7] =
    [Item::Civilians, Item::Military, Item::Shells, Item::Guns, Item::Petrol, Item::Food, Item::Bars];
/// A spy's chance of being caught, in percent, is this less its efficiency.
const SPY_EXPOSURE: i32 = 110;

/// What a country learns of the spies and saboteurs sent against it.
#[derive(Clone, Debug, PartialEq)]
pub enum SpyEvent {
    Caught { of: CountryId, at: Place, is_shot: bool },
    SaboteurShot { of: CountryId, at: Place },
    Explosion { at: Place, hit: i32 },
}

/// What a spy reports. A finding holds only what the spy's country may know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Caught { at: Place, is_shot: bool },
    Sector(SectorReport),
    LandUnit { owner: CountryId, at: Place, report: ScoutReport },
    Plane { owner: CountryId, at: Place, plane: Label },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SectorReport {
    pub at: Place,
    /// The sector's present type and its planned one.
    pub designations: [Designation; 2],
    /// The owner and the old owner.
    pub owners: [CountryId; 2],
    /// The efficiencies of the sector and its road, rail and defense. Under RAILWAYS, rail is 1 for track and 0 for
    /// none.
    pub efficiencies: [i32; 4],
    /// Civilians, military, shells, guns, petrol, food and bars.
    pub stocks: [i32; 7],
}

/// The BTUs that spying from an area costs, on top of the command's own.
pub fn price(area: Rectangle) -> i32 {
    (area.width + 1) * area.height / 2 / SECTORS_PER_BTU + 1
}

/// The spies of one command. A sector is reported only once, however many of them reach it.
pub struct SpyRing {
    country: CountryId,
    reported: BTreeSet<Place>,
    pub findings: Vec<Finding>,
}

impl SpyRing {
    pub fn new(country: CountryId) -> SpyRing {
        SpyRing { country, reported: BTreeSet::new(), findings: Vec::new() }
    }

    /// Has a sector's military look about them, and then go over each border.
    pub fn spy_from(&mut self, game: &mut Game, base: Place) {
        let has_men = |world: &World| world.sectors[base].stock[Item::Military] > 0;
        if !has_men(game) {
            return;
        }
        self.report_units(game, base);
        let is_recon = |unit: &Unit| unit.owner == self.country && game.can(unit.id, Ability::Recon);
        let has_recon = game.units.at(UnitKind::Land, base).any(is_recon);
        for at in game.grid.neighbours(base) {
            let sector = &game.sectors[at];
            let is_wanted = sector.designation != Designation::SEA && sector.owner != self.country;
            if is_wanted && has_men(game) && !self.reported.contains(&at) && (self.slip_in(game, base, at) || has_recon)
            {
                self.reported.insert(at);
                self.report_sector(game, at);
                self.report_units(game, at);
            }
        }
    }

    /// Sends a spy from `base` into a neighbouring sector. False if the spy is caught.
    fn slip_in(&mut self, game: &mut Game, base: Place, at: Place) -> bool {
        let (host, guards) = (game.sectors[at].owner, game.sectors[at].stock[Item::Military].real());
        let relation = if host == CountryId::NOBODY { Relation::Neutral } else { game.relation(host, self.country) };
        if relation >= Relation::Friendly || !game.dice.chance(guards / SURE_CATCH) {
            return true;
        }
        contact::make(game, host, self.country, Meeting::Close);
        let is_shot = game.is_hostile(host, self.country);
        self.findings.push(Finding::Caught { at, is_shot });
        game.tell(host, SpyEvent::Caught { of: self.country, at, is_shot });
        if is_shot {
            sectors::change(game, base, |sector| sector.stock[Item::Military] -= 1);
            news::report(game, self.country, Action::LostSpy, host, 1);
        }
        false
    }

    fn report_sector(&mut self, game: &mut Game, at: Place) {
        let sector = game.sectors[at];
        let mut efficiencies = [sector.efficiency, sector.road, sector.rail, sector.defense]
            .map(|percent| math::approximate(percent.get(), BLUR));
        if game.config.options.railways {
            let [_, _, rail, _] = &mut efficiencies;
            *rail = game.track(at).min(1);
        }
        let report = SectorReport {
            at,
            designations: [sector.designation, sector.new_designation],
            owners: [sector.owner, sector.old_owner],
            efficiencies,
            stocks: COUNTED.map(|item| math::approximate(sector.stock[item].get(), BLUR)),
        };
        self.findings.push(Finding::Sector(report));
        contact::make(game, self.country, sector.owner, Meeting::Close);
        let letter = sight::letter(game, sector.designation);
        game.bmaps.observe(self.country, [(at, letter)]);
        let figures = Figure::WORKS
            .into_iter()
            .zip(efficiencies)
            .chain(COUNTED.map(Figure::Stock).into_iter().zip(report.stocks));
        let seen = SeenSector {
            old_owner: Some(sector.old_owner),
            new_designation: Some(sector.new_designation),
            ..sightings::sector(game, at, Source::Spy).with_figures(figures)
        };
        sightings::note_sector(game, self.country, seen);
    }

    fn report_units(&mut self, game: &mut Game, at: Place) {
        let in_the_open = |unit: &&Unit| unit.owner != self.country && game.is_on_the_ground(unit);
        let present = game.units.at(UnitKind::Land, at).chain(game.units.at(UnitKind::Plane, at));
        let foreign: Vec<(UnitId, CountryId)> = present.filter(in_the_open).map(|unit| (unit.id, unit.owner)).collect();
        let mut found = Vec::new();
        for (id, owner) in foreign {
            if id.kind == UnitKind::Plane {
                self.findings.push(Finding::Plane { owner, at, plane: units::label(game, id) });
                found.push(sightings::unit_in_full(game, id, Source::Spy));
            } else if !game.can(id, Ability::Spy) || is_discovered(game, id) {
                let report = scouting::observe(game, SPY_SCOUT_VALUE, id);
                self.findings.extend(report.map(|report| Finding::LandUnit { owner, at, report }));
                found.extend(report.map(|report| report.sighting(game, owner, at, Source::Spy)));
            }
        }
        let would_show = |_: &World, unit_type: &UnitType, _| match (unit_type.kind, Class::of(unit_type)) {
            (UnitKind::Plane, Class::Plain) => true,
            (UnitKind::Land, Class::Plain) => scouting::is_sure_to_see(SPY_SCOUT_VALUE, unit_type),
            _ => false,
        };
        let area = game.grid.rectangle_around(at, 0);
        sightings::survey(game, self.country, area, would_show, found);
    }
}

/// The chance that a spy unit is caught when it is exposed.
pub fn catch_chance(world: &World, id: UnitId) -> f64 {
    f64::from(SPY_EXPOSURE - world.units[id].efficiency.get()) / 100.0
}

/// Rolls whether a spy unit is caught.
pub fn is_discovered(game: &mut Game, spy: UnitId) -> bool {
    let chance = catch_chance(game, spy);
    game.dice.chance(chance)
}
