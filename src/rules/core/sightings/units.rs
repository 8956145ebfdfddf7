//! Remembering foreign ships, planes and land units.

use std::collections::BTreeSet;

use super::{differ, file, is_fresh, now};
use crate::config::UnitType;
use crate::rules::core::units::Label;
use crate::world::{Class, CountryId, Place, Rectangle, SeenUnit, Source, UnitId, World, effort};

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

/// Whether a numbered unit can be what a contact in its place was.
fn explains(world: &World, unit: &SeenUnit, contact: &SeenUnit) -> bool {
    unit.number.is_some()
        && unit.kind == contact.kind
        && (contact.class == Class::Plain || contact.class == unit.class)
        && (contact.owner.is_none() || contact.owner == unit.owner)
        && (contact.class != Class::Plain
            || !differ(contact.letter, unit.unit_type(world.config).map(UnitType::map_letter)))
}

/// The foreign units that a country remembers in a sector, with their keys.
pub fn rows_at(world: &World, country: CountryId, at: Place) -> impl Iterator<Item = (u64, &SeenUnit)> {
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
