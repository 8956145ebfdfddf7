//! Remembering what a country is told of foreign sectors and units.
//!
//! What is noted or forgotten here depends only on a report and on what the country remembers, never on what is really
//! there, so the memory cannot give away more than the reports did.

use std::collections::BTreeSet;

use super::units::Label;
use crate::config::{Designation, UnitKind, UnitType};
use crate::world::{
    Class, CountryId, KeyedTable, Layer, Place, Rectangle, Seen, SeenSector, SeenUnit, Source, UnitId, World, effort,
};

/// A sighting that only repeats one of so few seconds ago is not stored again.
const FRESH_SECONDS: i64 = 60;
/// A full memory drops one in this many of its rows at once, so that it is seldom searched for the oldest.
const DROPPED_SHARE: usize = 10;

fn now(world: &World, source: Source) -> Seen {
    Seen { turn: world.state.turn, stamp: world.timestamp(), source }
}

fn is_fresh(old: Seen, new: Seen) -> bool {
    (old.turn, old.source) == (new.turn, new.source) && new.stamp.seconds_since(old.stamp) < FRESH_SECONDS
}

/// Files a row. If that takes the country past its allowance, its oldest rows make way.
fn file<R: Clone>(table: &mut KeyedTable<R>, country: CountryId, key: u64, row: R, most: i32, seen: fn(&R) -> Seen) {
    table.put(key, row);
    let (count, most) = (table.count_of(country), most as usize);
    if count > most {
        let older = table.of(country).filter(|&(other, _)| other != key);
        let mut ages: Vec<_> = older.map(|(key, row)| (seen(row).turn, seen(row).stamp, key)).collect();
        ages.sort_unstable();
        for (.., key) in ages.into_iter().take(count - most + most / DROPPED_SHARE) {
            table.remove(key);
        }
    }
}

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
    let is_current =
        |old: &&SeenSector| (old.seen.turn, old.owner, old.designation) == (new.seen.turn, new.owner, new.designation);
    if let Some(&old) = world.seen_sectors.get(key).filter(is_current) {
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

/// Puts letters on a country's bmap, and notes the types that they show of land that is not its own. A letter names no
/// owner, so land on which nothing is built gets no row, and a row that has an owner keeps its date.
pub fn chart(world: &mut World, country: CountryId, marks: impl IntoIterator<Item = (Place, u8)>, source: Source) {
    let World { bmaps, sectors, config, .. } = world;
    let (sea, mut shown) = (config.tables.sector(Designation::SEA).letter as u8, Vec::new());
    let collect = |&(at, letter): &(Place, u8)| {
        if letter != sea && letter != b'?' {
            let ground = sectors.ground(at);
            if ground.owner != country && config.tables.sector(ground.designation).letter as u8 == letter {
                shown.push((at, ground.designation));
            }
        }
    };
    bmaps.observe(country, marks.into_iter().inspect(collect));
    world.spend_effort(effort::VISIT * shown.len());
    for (at, designation) in shown {
        note_type(world, country, at, designation, source);
    }
}

fn note_type(world: &mut World, country: CountryId, at: Place, designation: Designation, source: Source) {
    let key = SeenSector::key(world.grid, country, at);
    let is_built = ![Designation::WILDERNESS, Designation::PLAINS, Designation::MOUNTAIN].contains(&designation);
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

/// A unit for a report that gives its number and type, but not its owner.
pub fn unit(world: &World, label: Label, at: Place, source: Source) -> SeenUnit {
    SeenUnit {
        number: Some(label.id.number),
        type_id: Some(label.type_id),
        class: Class::of(world.config.tables.unit_type(label.id.kind, label.type_id)),
        ..SeenUnit::contact(label.id.kind, at, source)
    }
}

/// A unit for a report that gives its number, type, owner and place.
pub fn unit_in_full(world: &World, id: UnitId, source: Source) -> SeenUnit {
    let found = &world.units[id];
    unit(world, Label { id, type_id: found.type_id }, found.at, source).owned_by(found.owner)
}

/// A unit as those who fight it know it. Of a submarine that is only its number.
pub fn foe(world: &World, label: Label, at: Place) -> SeenUnit {
    let seen = unit(world, label, at, Source::Combat);
    SeenUnit { type_id: seen.type_id.filter(|_| seen.class != Class::Submarine), ..seen }
}

/// Notes a report of a unit, unless that is the country's own and the report names no other owner. A numbered unit takes
/// the place of the contacts that it explains.
pub fn note_unit(world: &mut World, country: CountryId, mut new: SeenUnit) {
    let is_own = new.id().and_then(|id| world.units.get(id)).is_some_and(|unit| unit.owner == country);
    if country == CountryId::NOBODY || new.owner.map_or(is_own, |owner| owner == country) {
        return;
    }
    world.spend_effort(effort::VISIT);
    new.observer = country;
    new.seen = now(world, new.seen.source);
    let key = new.key(world.grid);
    if let Some(&old) = world.seen_units.get(key) {
        new = with_earlier(new, old);
        if is_fresh(old.seen, new.seen) && (SeenUnit { seen: old.seen, ..new }) == old {
            return;
        }
    }
    if new.number.is_some() {
        for owner in [None, new.owner] {
            let contact = SeenUnit { number: None, owner, ..new }.key(world.grid);
            if world.seen_units.get(contact).is_some_and(|contact| explains(world, &new, contact)) {
                world.seen_units.remove(contact);
            }
        }
    } else if rows_at(world, country, new.at)
        .any(|(_, row)| row.seen.turn == new.seen.turn && explains(world, row, &new))
    {
        return;
    }
    let most = world.config.allowances.seen_units;
    file(&mut world.seen_units, country, key, new, most, |row| row.seen);
}

/// Adds what an earlier report said of what seems to be the same numbered unit: its type and owner, and its figures if
/// they are of this turn.
fn with_earlier(new: SeenUnit, old: SeenUnit) -> SeenUnit {
    if new.number.is_none()
        || new.class != old.class
        || differ(new.type_id, old.type_id)
        || differ(new.owner, old.owner)
    {
        return new;
    }
    let recent = |figure: Option<i32>| figure.filter(|_| old.seen.turn == new.seen.turn);
    SeenUnit {
        type_id: new.type_id.or(old.type_id),
        owner: new.owner.or(old.owner),
        efficiency: new.efficiency.or(recent(old.efficiency)),
        military: new.military.or(recent(old.military)),
        tech: new.tech.or(recent(old.tech)),
        ..new
    }
}

/// Whether two things are both known, and not the same.
fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

/// Whether a numbered unit can be what a contact in its place was.
fn explains(world: &World, unit: &SeenUnit, contact: &SeenUnit) -> bool {
    unit.number.is_some()
        && unit.kind == contact.kind
        && (contact.class == Class::Plain || contact.class == unit.class)
        && (contact.owner.is_none() || contact.owner == unit.owner)
        && (contact.class != Class::Plain
            || !differ(contact.letter, unit.unit_type(world.config).map(UnitType::map_letter)))
}

fn rows_at(world: &World, country: CountryId, at: Place) -> impl Iterator<Item = (u64, &SeenUnit)> {
    let group = SeenUnit::group(country, at);
    world.seen_units.in_groups(group..group + 1)
}

/// Notes the units that one look has `found`, and forgets those remembered in `area` that it has missed.
///
/// `would_show` says whether the look is sure to find a unit of some type at some place. A contact of several possible
/// types goes if any of them would have shown.
pub fn survey(
    world: &mut World,
    country: CountryId,
    area: Rectangle,
    would_show: impl Fn(&World, &UnitType, Place) -> bool,
    mut found: Vec<SeenUnit>,
) {
    if world.seen_units.count_of(country) > 0 {
        let keys: BTreeSet<u64> =
            found.iter().map(|&row| SeenUnit { observer: country, ..row }.key(world.grid)).collect();
        let remembered = area.runs().flat_map(|run| {
            let first = SeenUnit::group(country, run.first);
            world.seen_units.in_groups(first..first + 2 * u64::from(run.sectors))
        });
        let is_missed = |(key, row): &(u64, &SeenUnit)| {
            !keys.contains(key)
                && row.possible_types(world.config).any(|unit_type| would_show(world, unit_type, row.at))
        };
        let missed: Vec<u64> = remembered.filter(is_missed).map(|(key, _)| key).collect();
        for key in missed {
            world.seen_units.remove(key);
        }
    }
    // More would only push each other out.
    found.truncate(world.config.allowances.seen_units as usize);
    for row in found {
        note_unit(world, country, row);
    }
}

/// Forgets a unit that a country knows to be gone, or to be its own.
pub fn forget_unit(world: &mut World, country: CountryId, id: UnitId) {
    world.seen_units.remove(SeenUnit::key_of(country, id));
}

/// Forgets those of the units remembered in a sector that are `gone`.
pub fn forget_at(world: &mut World, country: CountryId, at: Place, gone: impl Fn(&SeenUnit) -> bool) {
    let keys: Vec<u64> = rows_at(world, country, at).filter(|(_, row)| gone(row)).map(|(key, _)| key).collect();
    for key in keys {
        world.seen_units.remove(key);
    }
}

/// Forgets every country's sightings that have grown too old.
pub fn expire(world: &mut World) {
    let (turn, players) = (world.state.turn, &world.config.players);
    let is_past = |seen: Seen, updates: i32| turn.saturating_sub(seen.turn) > updates;
    world.seen_sectors.remove_where(|row| is_past(row.seen, players.seen_sector_keep_updates));
    world.seen_units.remove_where(|row| is_past(row.seen, players.seen_unit_keep_updates));
}
