//! The keys of ships, planes, land units and nukes.

use std::mem::replace;

use super::figure::Told::{self, News, Nobody, Owner};
use super::figure::{self, figure};
use super::{Entry, provide, unknown_key};
use crate::commands::prelude::*;
use crate::config::{Ability, Item, Symbol, UnitKind};
use crate::rules::divine::{self, Change, Subject};
use crate::rules::logistics::orders::MAX_RETREAT_STEPS;
use crate::rules::units;
use crate::world::columns::unit_columns;
use crate::world::{Group, Unit, UnitId};

#[derive(Clone, Copy, PartialEq)]
enum Key {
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

/// Each row has a key's letter for ships, planes, land units and nukes, with a space for a kind that lacks it.
const KEYS: [(&str, &str, Key); 19] = [
    ("OOOO", "owner", Key::Owner),
    ("LlLL", "place", Key::Place),
    ("tTTt", "type", Key::Type),
    ("TttT", "tech", Key::Figure("tech", News)),
    ("Eee ", "efficiency", Key::Figure("effic", News)),
    ("MmM ", "mobility", Key::Figure("mobil", News)),
    ("FwaS", "group", Key::Group),
    (" FF ", "fortification", Key::Figure("harden", News)),
    (" r  ", "range", Key::Figure("range", Owner)),
    ("  Z ", "retreat percentage", Key::Figure("retreat", Owner)),
    ("R R ", "retreat path", Key::RetreatPath),
    ("W W ", "retreat conditions", Key::Figure("rflags", Owner)),
    (" f  ", "flags", Key::Figure("flags", Owner)),
    ("a A ", "plague stage", Key::Figure("pstage", Nobody)),
    ("b b ", "plague time", Key::Figure("ptime", Nobody)),
    (" sS ", "on ship", Key::Carrier(UnitKind::Ship)),
    (" yY ", "on land unit", Key::Carrier(UnitKind::Land)),
    ("   p", "on plane", Key::Carrier(UnitKind::Plane)),
    ("UUUU", "copy to number", Key::Copy),
];

fn keys(kind: UnitKind) -> impl Iterator<Item = (char, &'static str, Key)> {
    let own =
        KEYS.into_iter().map(move |(letters, what, key)| (char::from(letters.as_bytes()[kind.index()]), what, key));
    let goods = Item::all().filter(move |_| matches!(kind, UnitKind::Ship | UnitKind::Land));
    let goods = goods.map(|item| (if item == Item::Bars { 'B' } else { item.letter() }, item.name(), Key::Goods(item)));
    own.filter(|&(letter, ..)| letter != ' ').chain(goods)
}

fn carrier_number(unit: &Unit, kind: UnitKind) -> i64 {
    unit.carrier.filter(|carrier| carrier.kind == kind).map_or(-1, |carrier| carrier.number.into())
}

fn group_letter(group: Group) -> char {
    group.letter().unwrap_or('~')
}

pub fn entries(reader: &Reader, id: UnitId) -> Vec<Entry> {
    let unit = &reader.world.units[id];
    let value = |letter: char, key: Key| match key {
        Key::Owner => unit.owner.to_string(),
        Key::Place => reader.place(unit.at).to_string(),
        Key::Type => reader.world.unit_type(id).abbreviation().to_owned(),
        Key::Group => group_letter(unit.group).to_string(),
        Key::RetreatPath => unit.retreat_path.clone(),
        Key::Carrier(kind) => carrier_number(unit, kind).to_string(),
        Key::Goods(item) => unit.cargo[item].to_string(),
        Key::Copy => String::new(),
        Key::Figure(column, told) => {
            figure(letter, column, "", told).get(unit_columns(id.kind), unit, &reader.viewer).to_string()
        }
    };
    keys(id.kind).map(|(letter, what, key)| (letter, what, value(letter, key))).collect()
}

/// Returns the unit that later keys apply to.
pub fn apply(game: &mut Game, reply: &mut Reply, mut id: UnitId, letter: char, value: &str) -> Outcome<UnitId> {
    let Some((_, what, key)) = keys(id.kind).find(|&(own, ..)| own == letter) else {
        return unknown_key(letter, id.kind.noun());
    };
    let (viewer, before, number) = (reply.viewer, game.units[id].clone(), figure::whole(value));
    let change = match key {
        Key::Owner => {
            let (to, least) = (figure::country_number(game, value)?, id.kind.minimum_efficiency());
            units::change(game, id, |unit| {
                unit.owner = to;
                unit.efficiency.set(unit.efficiency.get().max(least));
            });
            Change::Owner { from: before.owner, to }
        }
        Key::Place => {
            let to = figure::place(&viewer, value)?;
            if before.carrier.is_some() && to != before.at {
                usage!("{} is on a carrier. Move that, or unload it first.", reply.reader(game).unit(id));
            }
            units::relocate(game, id, to);
            Change::Place { what, from: before.at, to }
        }
        Key::Type => {
            let (old, new) = (game.unit_type(id), game.config.tables.find_unit_type(id.kind, value)?);
            units::refit(game, id, new, before.tech.get());
            Change::other(what, old.abbreviation(), new.abbreviation())
        }
        Key::Group => {
            let group = Group::parse(value, game.config)?;
            game.units.edit(id, |unit| unit.group = group);
            Change::other(what, group_letter(before.group), group_letter(group))
        }
        Key::RetreatPath => {
            let path: String = value.chars().take(MAX_RETREAT_STEPS).collect();
            game.units.edit(id, |unit| unit.retreat_path = path.clone());
            Change::other(what, format!("\"{}\"", before.retreat_path), format!("\"{path}\""))
        }
        Key::Carrier(kind) => {
            load(game, id, kind, number)?;
            Change::other(what, carrier_number(&before, kind), carrier_number(&game.units[id], kind))
        }
        Key::Goods(item) => {
            let amount = number.clamp(0, game.unit_type(id).capacity[item]);
            game.units.edit(id, |unit| unit.cargo[item].set(amount));
            Change::Gift { item, amount: amount - before.cargo[item].get() }
        }
        Key::Copy => {
            id = provide(game, id.kind, number.into())?;
            let from = copy(game, &before, id)?;
            say!(reply, "Number {} is now a copy of number {}.", id.number, before.id.number);
            Change::Owner { from, to: before.owner }
        }
        Key::Figure(column, told) => {
            let (figure, columns) = (figure(letter, column, what, told), unit_columns(id.kind));
            set_figure(game, id, figure, number);
            figure.change(figure.get(columns, &before, &viewer), figure.get(columns, &game.units[id], &viewer))
        }
    };
    divine::report(game, before.owner, Subject::Unit(units::label(game, id)), change);
    Ok(id)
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
    units::change(game, id, |unit| {
        figure.set(unit_columns(id.kind), unit, number.into());
        if unit.is_in_orbit() && unit_type.can(Ability::Satellite) {
            unit.carrier = None;
        }
    });
}

/// A negative number unloads the unit where it is.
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
    units::change(game, id, |unit| (unit.carrier, unit.at) = (Some(carrier), at));
    Ok(())
}

fn check_no_loop(world: &World, id: UnitId, carrier: Option<UnitId>) -> Outcome {
    if carrier.is_some_and(|carrier| units::with_carriers(world, carrier).any(|other| other == id)) {
        usage!("That would have {} #{} carry itself.", id.kind.noun(), id.number);
    }
    Ok(())
}

/// Returns who owned the unit that the copy replaces.
fn copy(game: &mut Game, original: &Unit, id: UnitId) -> Outcome<CountryId> {
    check_no_loop(game, id, original.carrier)?;
    Ok(units::change(game, id, |unit| {
        let generation = unit.generation.wrapping_add((id != original.id).into());
        replace(unit, Unit { id, generation, ..original.clone() }).owner
    }))
}
