//! Remembering foreign sectors.

use super::{differ, file, forget_at, is_fresh, now};
use crate::config::{Designation, UnitKind};
use crate::world::{Class, CountryId, Figure, Ground, Layer, Place, SeenSector, SeenUnit, Source, World, effort};

/// The types that land has when nothing is built on it.
const NATURAL: [Designation; 3] = [Designation::WILDERNESS, Designation::PLAINS, Designation::MOUNTAIN];

/// A sector's type and owner, for a report that names both.
pub fn sector(world: &World, at: Place, source: Source) -> SeenSector {
    let ground = world.sectors.ground(at);
    SeenSector { owner: Some(ground.owner), ..SeenSector::new(at, ground.designation, source) }
}

/// Notes a report of a sector. It replaces the last one, but for what another report of this turn has said of the same
/// owner's sector and this one does not. A sector that is the country's own, or nobody's, is forgotten.
pub fn note_sector(world: &mut World, country: CountryId, mut new: SeenSector) {
    let key = SeenSector::key(world.grid, country, new.at);
    if country == CountryId::NOBODY || [Some(country), Some(CountryId::NOBODY)].contains(&new.owner) {
        return world.seen_sectors.remove(key);
    }
    new.seen = now(world, new.seen.source);
    let earlier = world.seen_sectors.get(key).copied();
    new.first_turn = earlier.filter(|old| !differ(old.owner, new.owner)).map_or(new.seen.turn, |old| old.first_turn);
    let is_current =
        |old: &SeenSector| (old.seen.turn, old.owner, old.designation) == (new.seen.turn, new.owner, new.designation);
    if let Some(old) = earlier.filter(is_current) {
        new.old_owner = new.old_owner.or(old.old_owner);
        new.new_designation = new.new_designation.or(old.new_designation);
        for (figure, earlier) in new.figures.iter_mut().zip(old.figures) {
            *figure = figure.or(earlier);
        }
        if is_fresh(old.seen, new.seen) && (SeenSector { seen: old.seen, ..new }) == old {
            return;
        }
    }
    let most = world.config.allowances.seen_sectors;
    file(&mut world.seen_sectors, country, key, new, most, |row| row.seen);
}

/// Notes whose a sector is, from a report that says no more. What is remembered of it under that owner stays as it is.
pub fn note_owner(world: &mut World, country: CountryId, at: Place, owner: CountryId, source: Source) {
    let old = world.seen_sectors.get(SeenSector::key(world.grid, country, at)).copied().unwrap_or_default();
    if old.owner != Some(owner) {
        note_sector(world, country, SeenSector { owner: Some(owner), ..SeenSector::new(at, old.designation, source) });
    }
}

/// Notes a report of a sector's type and efficiency that names no owner. A row that has an owner keeps its date.
pub fn note_efficiency(world: &mut World, country: CountryId, at: Place, efficiency: i32, source: Source) {
    let (ground, key) = (world.sectors.ground(at), SeenSector::key(world.grid, country, at));
    if ground.owner == country || [Designation::SEA, Designation::WASTELAND].contains(&ground.designation) {
        return;
    }
    let figure = [(Figure::Efficiency, efficiency)];
    match world.seen_sectors.get(key).copied() {
        Some(old) if old.owner.is_some() => {
            let new = SeenSector { designation: Some(ground.designation), ..old }.with_figures(figure);
            if new != old {
                world.seen_sectors.put(key, new);
            }
        }
        None if NATURAL.contains(&ground.designation) => {}
        _ => note_sector(world, country, SeenSector::new(at, ground.designation, source).with_figures(figure)),
    }
}

/// Notes what a map from a country's own land shows of a sector: that it is taken or built on, or else that it is
/// nobody's. A row that says more keeps its date, and any other is dated once in a turn.
pub fn note_outline(world: &mut World, country: CountryId, at: Place, is_taken: bool) {
    let key = SeenSector::key(world.grid, country, at);
    let is_stale = |old: &SeenSector| old.is_outline() && old.seen.turn < world.state.turn;
    if !is_taken {
        world.seen_sectors.remove(key);
    } else if world.seen_sectors.get(key).is_none_or(is_stale) {
        note_sector(world, country, SeenSector::new(at, None, Source::Map));
    }
}

/// Notes that a sector is somebody else's, since explorers were kept out of what the country knows to be land. What is
/// remembered of its owner stays.
pub fn note_taken(world: &mut World, country: CountryId, at: Place) {
    let letter = world.bmaps.get(country, Layer::Seen, at);
    let designation = world.config.tables.sector_by_letter(letter.into()).map(|row| row.designation);
    let is_land =
        letter == b'?' || designation.is_some_and(|seen| ![Designation::SEA, Designation::WASTELAND].contains(&seen));
    if is_land && world.seen_sectors.get(SeenSector::key(world.grid, country, at)).is_none_or(|old| old.owner.is_none())
    {
        note_sector(world, country, SeenSector::new(at, designation, Source::Travel));
    }
}

/// Puts letters on a country's bmap, and [notes](note_letter) what they show.
pub fn chart(world: &mut World, country: CountryId, marks: &[(Place, u8)], source: Source) {
    world.bmaps.observe(country, marks.iter().copied());
    for &(at, letter) in marks {
        note_letter(world, country, at, letter, source);
    }
}

/// Notes the type that a letter of a map shows of land that is not the country's own. A letter names no owner, so land
/// on which nothing is built gets no row, and a row that has an owner keeps its date.
#[inline]
pub fn note_letter(world: &mut World, country: CountryId, at: Place, letter: u8, source: Source) {
    let Ground { owner, designation, .. } = world.sectors.ground(at);
    let is_foreign_land = owner != country && designation != Designation::SEA;
    if is_foreign_land && world.config.tables.sector(designation).letter as u8 == letter {
        world.spend_effort(effort::VISIT);
        note_type(world, country, at, designation, source);
    }
}

fn note_type(world: &mut World, country: CountryId, at: Place, designation: Designation, source: Source) {
    let key = SeenSector::key(world.grid, country, at);
    let is_built = !NATURAL.contains(&designation);
    match world.seen_sectors.get(key).copied() {
        _ if designation == Designation::WASTELAND => world.seen_sectors.remove(key),
        Some(old) if old.owner.is_some() || !is_built => {
            if old.designation != Some(designation) {
                world
                    .seen_sectors
                    .put(key, SeenSector { designation: Some(designation), new_designation: None, ..old });
            }
        }
        None if !is_built => {}
        _ => note_sector(world, country, SeenSector::new(at, designation, source)),
    }
}

/// Forgets a sector that a country has gained, and the forces that stood in the open there.
pub fn forget_gained(world: &mut World, country: CountryId, at: Place) {
    world.seen_sectors.remove(SeenSector::key(world.grid, country, at));
    let stood_there = |row: &SeenUnit| row.kind != UnitKind::Ship && row.class == Class::Plain;
    forget_at(world, country, at, stood_there);
}
