//! The keys of ships, planes, land units and nukes.

use std::mem::replace;

use super::figure::Told::{self, News, Nobody, Owner};
use super::figure::{self, figure};
use super::key::{Label, NO_LETTER};
use super::{Entry, Key, ensure_unit_exists};
use crate::commands::prelude::*;
use crate::config::{Ability, Item, Symbol, UnitKind};
use crate::rules::core::units;
use crate::rules::movement::retreat_orders::MAX_RETREAT_STEPS;
use crate::rules::nation::deity::{self, Change, Subject};
use crate::world::columns::unit_columns;
use crate::world::{Group, PlaneFlag, Unit, UnitId};

/// What a key sets.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Owner,
    Place,
    Type,
    Group,
    RetreatPath,
    Carrier(UnitKind),
    Goods(Item),
    Copy,
    /// A number in this column.
    Figure(&'static str, Told),
}

impl Field {
    fn is_column(self, name: &str) -> bool {
        match self {
            Field::Owner => name == "owner",
            Field::Type => name == "type",
            Field::Group => ["fleet", "wing", "army", "stockpile", "group"].contains(&name),
            Field::RetreatPath => name == "rpath",
            Field::Carrier(kind) => name == kind.name(),
            Field::Goods(item) => name == item.name(),
            Field::Figure(column, _) => name == column,
            Field::Place | Field::Copy => false,
        }
    }
}

/// The keys of units. A row has the letter for ships, planes, land units and nukes, or a space where a kind lacks it.
const KEYS: [(&str, &str, Field); 19] = [
    ("OOOO", "owner", Field::Owner),
    ("LlLL", "place", Field::Place),
    ("tTTt", "type", Field::Type),
    ("TttT", "tech", Field::Figure("tech", News)),
    ("Eee ", "efficiency", Field::Figure("effic", News)),
    ("MmM ", "mobility", Field::Figure("mobil", News)),
    ("FwaS", "group", Field::Group),
    (" FF ", "fortification", Field::Figure("harden", News)),
    (" r  ", "range", Field::Figure("range", Owner)),
    ("  Z ", "retreat percentage", Field::Figure("retreat", Owner)),
    ("R R ", "retreat path", Field::RetreatPath),
    ("W W ", "retreat conditions", Field::Figure("rflags", Owner)),
    (" f  ", "flags", Field::Figure("flags", Owner)),
    ("a A ", "plague stage", Field::Figure("pstage", Nobody)),
    ("b b ", "plague time", Field::Figure("ptime", Nobody)),
    (" sS ", "on ship", Field::Carrier(UnitKind::Ship)),
    (" yY ", "on land unit", Field::Carrier(UnitKind::Land)),
    ("   p", "on plane", Field::Carrier(UnitKind::Plane)),
    ("UUUU", "copy to number", Field::Copy),
];

fn keys(kind: UnitKind) -> impl Iterator<Item = (char, &'static str, Field)> {
    let own =
        KEYS.into_iter().map(move |(letters, what, key)| (char::from(letters.as_bytes()[kind.index()]), what, key));
    let goods = Item::all().filter(move |_| matches!(kind, UnitKind::Ship | UnitKind::Land));
    let goods =
        goods.map(|item| (if item == Item::Bars { 'B' } else { item.letter() }, item.name(), Field::Goods(item)));
    own.filter(|&(letter, ..)| letter != NO_LETTER).chain(goods)
}

pub fn labels(kind: UnitKind) -> Vec<Label> {
    keys(kind).map(|(letter, what, _)| (letter, what)).collect()
}

fn find(kind: UnitKind, key: Key) -> Option<(char, &'static str, Field)> {
    match key {
        Key::Letter(letter) => keys(kind).find(|&(own, ..)| own == letter),
        Key::Column("off") => Some((NO_LETTER, "stopped", Field::Figure("off", Owner))),
        Key::Column(name) => keys(kind).find(|&(.., field)| field.is_column(name)),
    }
}

/// Whether a key sets the retreat path, which an empty value clears.
pub fn is_retreat_path(kind: UnitKind, key: Key) -> bool {
    matches!(find(kind, key), Some((.., Field::RetreatPath)))
}

fn carrier_number(unit: &Unit, kind: UnitKind) -> i64 {
    unit.carrier.filter(|carrier| carrier.kind == kind).map_or(-1, |carrier| carrier.number.into())
}

fn group_letter(group: Group) -> char {
    group.letter().unwrap_or('~')
}

pub fn entries(reader: &Reader, id: UnitId) -> Vec<Entry> {
    let unit = &reader.world.units[id];
    let value = |letter: char, field: Field| match field {
        Field::Owner => unit.owner.to_string(),
        Field::Place => reader.place(unit.at).to_string(),
        Field::Type => reader.world.unit_type(id).abbreviation().to_owned(),
        Field::Group => group_letter(unit.group).to_string(),
        Field::RetreatPath => unit.retreat_path.clone(),
        Field::Carrier(kind) => carrier_number(unit, kind).to_string(),
        Field::Goods(item) => unit.cargo[item].to_string(),
        Field::Copy => String::new(),
        Field::Figure(column, told) => {
            figure(letter, column, "", told).get(unit_columns(id.kind), unit, &reader.viewer).to_string()
        }
    };
    keys(id.kind).map(|(letter, what, key)| (letter, what, value(letter, key))).collect()
}

/// Sets one key of a unit, and returns the unit that later keys apply to.
pub fn apply(game: &mut Game, reply: &mut Reply, mut id: UnitId, key: Key, value: &str) -> Outcome<UnitId> {
    let Some((letter, what, field)) = find(id.kind, key) else { return key.unknown(id.kind.noun()) };
    let viewer = reply.viewer;
    let before = game.units[id].clone();
    let change = match field {
        Field::Owner => {
            let to = figure::country_number(game, value)?;
            let least = id.kind.minimum_efficiency();
            units::change(game, id, |unit| {
                unit.owner = to;
                unit.efficiency.set(unit.efficiency.get().max(least));
            });
            Change::Owner { from: before.owner, to }
        }
        Field::Place => {
            let to = figure::place(&viewer, value)?;
            if before.carrier.is_some() && to != before.at {
                usage!("{} is on a carrier. Move that, or unload it first.", reply.reader(game).unit(id));
            }
            units::relocate(game, id, to);
            Change::Place { what, from: before.at, to }
        }
        Field::Type => {
            let old = game.unit_type(id);
            let new = game.config.tables.find_unit_type(id.kind, value)?;
            units::refit(game, id, new, before.tech.get());
            Change::other(what, old.abbreviation(), new.abbreviation())
        }
        Field::Group => {
            let group = Group::parse(value, game.config)?;
            game.units.edit(id, |unit| unit.group = group);
            Change::other(what, group_letter(before.group), group_letter(group))
        }
        Field::RetreatPath => {
            let path: String = value.chars().take(MAX_RETREAT_STEPS).collect();
            game.units.edit(id, |unit| unit.retreat_path = path.clone());
            Change::other(what, format!("\"{}\"", before.retreat_path), format!("\"{path}\""))
        }
        Field::Carrier(kind) => {
            load(game, id, kind, figure::whole(value)?)?;
            Change::other(what, carrier_number(&before, kind), carrier_number(&game.units[id], kind))
        }
        Field::Goods(item) => {
            let amount = figure::whole(value)?.clamp(0, game.unit_type(id).capacity[item]);
            game.units.edit(id, |unit| unit.cargo[item].set(amount));
            Change::Gift { item, amount: amount - before.cargo[item].get() }
        }
        Field::Copy => {
            id = ensure_unit_exists(game, id.kind, figure::whole(value)?.into())?;
            let replaced = units::label(game, id);
            let from = copy(game, &before, id)?;
            say!(reply, "Number {} is now a copy of number {}.", id.number, before.id.number);
            if id != before.id {
                let copy = units::label(game, id);
                deity::report_replacement(game, (Subject::Unit(replaced), from), (Subject::Unit(copy), before.owner));
            }
            return Ok(id);
        }
        Field::Figure(column, told) => {
            let figure = figure(letter, column, what, told);
            let columns = unit_columns(id.kind);
            set_figure(game, id, figure, figure::whole(value)?);
            figure.change(figure.get(columns, &before, &viewer), figure.get(columns, &game.units[id], &viewer))
        }
    };
    if game.units[id].carrier.is_some() && game.units[id].is_in_orbit(game.config) {
        units::change(game, id, |unit| unit.carrier = None);
    }
    let subject = Subject::Unit(units::label(game, id));
    deity::report(game, before.owner, subject, change);
    if field == Field::Type || field.is_column("tech") {
        for change in side_effects_of_refit(&before, &game.units[id]) {
            deity::report(game, before.owner, subject, change);
        }
    }
    Ok(id)
}

/// What else a new type or tech has changed: the least tech of the type, a plane's range, and cargo that does not fit.
fn side_effects_of_refit(before: &Unit, after: &Unit) -> Vec<Change> {
    let mut changes = vec![Change::other("range", before.range, after.range)];
    if before.type_id != after.type_id {
        changes.push(Change::Amount { what: "tech", from: before.tech.real(), to: after.tech.real() });
    }
    let spilt = |item| Change::Gift { item, amount: after.cargo[item].get() - before.cargo[item].get() };
    changes.extend(Item::all().map(spilt));
    changes.retain(|change| !change.is_nothing());
    changes
}

fn set_figure(game: &mut Game, id: UnitId, figure: figure::Figure, number: i32) {
    let unit_type = game.unit_type(id);
    let number = match figure.column {
        "tech" => return units::refit(game, id, unit_type, number),
        "effic" => number.max(id.kind.minimum_efficiency()),
        "range" => number.min(game.stats(id).range.into()),
        "harden" if id.kind == UnitKind::Plane && !unit_type.can(Ability::Missile) => 0,
        _ => number,
    };
    units::change(game, id, |unit| figure.set(unit_columns(id.kind), unit, number.into()));
}

/// Puts a unit on the carrier of this kind and number. A satellite comes down from orbit for that. A negative number
/// unloads the unit where it is.
fn load(game: &mut Game, id: UnitId, kind: UnitKind, number: i32) -> Outcome {
    let Ok(number) = u32::try_from(number) else {
        units::change(game, id, |unit| unit.carrier = unit.carrier.filter(|carrier| carrier.kind != kind));
        return Ok(());
    };
    let Some(&Unit { id: carrier, at, .. }) =
        game.units.get(UnitId { kind, number }).filter(|carrier| carrier.is_alive())
    else {
        usage!("There is no {} #{number}.", kind.noun());
    };
    check_no_loop(game, id, Some(carrier))?;
    let config = game.config;
    units::change(game, id, |unit| {
        if unit.is_in_orbit(config) {
            unit.plane_flags.set(PlaneFlag::Launched, false);
        }
        unit.carrier = Some(carrier);
        unit.at = at;
    });
    Ok(())
}

fn check_no_loop(world: &World, id: UnitId, carrier: Option<UnitId>) -> Outcome {
    if carrier.is_some_and(|carrier| units::with_carriers(world, carrier).any(|other| other == id)) {
        usage!("That would have {} #{} carry itself.", id.kind.noun(), id.number);
    }
    Ok(())
}

/// Overwrites the unit `id` with a copy of `original`, and returns who owned the unit that was there.
fn copy(game: &mut Game, original: &Unit, id: UnitId) -> Outcome<CountryId> {
    check_no_loop(game, id, original.carrier)?;
    Ok(units::change(game, id, |unit| {
        let generation = unit.generation.wrapping_add((id != original.id).into());
        replace(unit, Unit { id, generation, ..original.clone() }).owner
    }))
}
