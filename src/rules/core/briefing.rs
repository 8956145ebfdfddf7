//! Keeping the tallies of a country's digest.

use crate::config::{Ability, UnitKind};
use crate::world::{CountryId, Place, SectorTally, Tallies, UnitId, World};

/// Adds to a country's tallies, which start again if they have been read. Nobody's land and units have none.
pub fn tally(world: &mut World, country: CountryId, change: impl FnOnce(&mut Tallies)) {
    if country != CountryId::NOBODY {
        world.briefings.edit(country, |briefing| {
            if briefing.tallies.are_read {
                briefing.tallies = Tallies::default();
            }
            change(&mut briefing.tallies);
        });
    }
}

pub fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}

pub fn add_once(countries: &mut Vec<CountryId>, country: CountryId) {
    if !countries.contains(&country) {
        countries.push(country);
    }
}

pub fn note_sector_transfer(world: &mut World, at: Place, from: CountryId, to: CountryId) {
    let add = |sectors: &mut SectorTally| *sectors = SectorTally { count: sectors.count.saturating_add(1), last: at };
    tally(world, from, |tallies| add(&mut tallies.sectors_lost));
    tally(world, to, |tallies| add(&mut tallies.sectors_won));
}

/// Counts a unit that its owner has lost against its will. Missiles and nukes are made to be spent, and do not count.
pub fn note_unit_lost(world: &mut World, id: UnitId, from: CountryId, to: CountryId) {
    if from != CountryId::NOBODY && id.kind != UnitKind::Nuke && !world.can(id, Ability::Missile) {
        tally(world, from, |tallies| add_one(&mut tallies.units_lost[id.kind.index()]));
        tally(world, to, |tallies| add_one(&mut tallies.units_won));
    }
}

/// Notes that the digest has shown the tallies.
pub fn mark_read(world: &mut World, country: CountryId) {
    let tallies = &world.briefings[country].tallies;
    if !tallies.are_read && *tallies != Tallies::default() {
        world.briefings.edit(country, |briefing| briefing.tallies.are_read = true);
    }
}
