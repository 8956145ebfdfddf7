//! The keys of a sector.

use std::mem::replace;

use super::figure::Told::{News, Nobody, Owner};
use super::figure::{self, Figure, figure};
use super::key::{Label, NO_LETTER};
use super::{Entry, Key, with_values};
use crate::commands::prelude::*;
use crate::config::{Amount, Designation, Item, Symbol};
use crate::rules::core::sectors;
use crate::rules::nation::deity::{self, Change, Subject};
use crate::world::Sector;
use crate::world::columns::SECT;

const FIGURES: [Figure; 24] = [
    figure('O', "oldown", "old owner", Owner),
    figure('e', "effic", "efficiency", News),
    figure('m', "mobil", "mobility", News),
    figure('i', "min", "iron content", News),
    figure('g', "gold", "gold content", News),
    figure('f', "fert", "fertility", News),
    figure('c', "ocontent", "oil content", News),
    figure('u', "uran", "uranium content", News),
    figure('w', "work", "work percentage", News),
    figure('a', "avail", "available work", News),
    figure('F', "fallout", "fallout", News),
    figure('M', "mines", "mines", News),
    figure('R', "road", "road", News),
    figure('r', "rail", "rail", News),
    figure('d', "dfense", "defense", News),
    figure('l', "loyal", "disloyalty", Nobody),
    figure('x', "che", "guerrillas", Nobody),
    figure('X', "che_target", "guerrillas' target", Nobody),
    figure('p', "pstage", "plague stage", Nobody),
    figure('t', "ptime", "plague time", Nobody),
    figure(NO_LETTER, "river", "mean river discharge", News),
    figure(NO_LETTER, "off", "stopped", Owner),
    figure(NO_LETTER, "elev", "elevation", Nobody),
    figure(NO_LETTER, "dterr", "deity's territory", Nobody),
];

const OTHER_KEYS: [Label; 5] = [
    ('s', "designation"),
    ('S', "new designation"),
    ('o', "owner"),
    ('D', "distribution centre"),
    ('L', "copy to sector"),
];

pub fn labels() -> Vec<Label> {
    OTHER_KEYS.into_iter().chain(FIGURES.map(Figure::label)).collect()
}

pub fn entries(reader: &Reader, at: Place) -> Vec<Entry> {
    let sector = &reader.world.sectors[at];
    let tables = &reader.world.config.tables;
    let [present, planned] =
        [sector.designation, sector.new_designation].map(|id| tables.sector(id).letter.to_string());
    let centre = reader.place(sector.distribution_centre).to_string();
    let mut entries = with_values(OTHER_KEYS, [present, planned, sector.owner.to_string(), centre, String::new()]);
    entries.extend(FIGURES.iter().map(|figure| figure.entry(&SECT, sector, &reader.viewer)));
    entries
}

/// Sets one key of a sector, and returns the sector that later keys apply to.
pub fn apply(game: &mut Game, reply: &mut Reply, mut at: Place, key: Key, value: &str) -> Outcome<Place> {
    let viewer = reply.viewer;
    let before = game.sectors[at];
    let change = match key {
        _ if key.is('o', "owner") => {
            let owner = figure::country_number(game, value)?;
            sectors::change(game, at, |sector| sector.owner = owner);
            if game.sectors[at].owner != owner {
                say!(reply, "Nobody holds {}, so it reverts at once. Give it people first.", viewer.coord(at));
            }
            Change::Owner { from: before.owner, to: game.sectors[at].owner }
        }
        Key::Letter('s' | 'S') | Key::Column("des" | "newdes") => {
            let new = Designation::parse(value, game.config)?;
            let (what, old) = sectors::change(game, at, |sector| match key {
                _ if key.is('s', "des") => ("designation", replace(&mut sector.designation, new)),
                _ => ("new designation", replace(&mut sector.new_designation, new)),
            });
            Change::other(what, &game.config.tables.sector(old).name, &game.config.tables.sector(new).name)
        }
        Key::Letter('D') => {
            let to = figure::place(&viewer, value)?;
            sectors::change(game, at, |sector| sector.distribution_centre = to);
            Change::Place { what: "distribution centre", from: before.distribution_centre, to }
        }
        Key::Letter('L') => {
            at = figure::place(&viewer, value)?;
            let distribution_centre =
                if before.distribution_centre == before.at { at } else { before.distribution_centre };
            let replaced = sectors::change(game, at, |copy| {
                replace(copy, Sector { at, distribution_centre, coastal: copy.coastal, ..before })
            });
            say!(reply, "Sector {} is now a copy of {}.", viewer.coord(at), viewer.coord(before.at));
            if at != before.at {
                let (subject, owner) = (Subject::Sector(at), game.sectors[at].owner);
                deity::report_replacement(game, (subject, replaced.owner), (subject, owner));
            }
            return Ok(at);
        }
        _ => match Item::all().find(|item| key == Key::Column(item.name())) {
            Some(item) => {
                let amount = Amount::new(figure::whole(value)?);
                sectors::change(game, at, |sector| sector.stock[item] = amount);
                Change::Gift { item, amount: amount.get() - before.stock[item].get() }
            }
            None => set_figure(game, &viewer, at, key, value)?,
        },
    };
    deity::report(game, before.owner, Subject::Sector(at), change);
    Ok(at)
}

/// Whether a column holds a country's number.
pub fn is_country(column: &str) -> bool {
    matches!(column, "owner" | "oldown" | "che_target")
}

pub fn get(world: &World, viewer: &Viewer, at: Place, column: &'static str) -> i32 {
    figure(NO_LETTER, column, column, Nobody).get(&SECT, &world.sectors[at], viewer) as i32
}

/// The number that a key sets. Territories and thresholds are the owner's own orders, and go by their columns' names.
fn find_figure(key: Key) -> Option<Figure> {
    match key {
        Key::Column(name @ ("terr0" | "terr1" | "terr2" | "terr3")) => Some(figure(NO_LETTER, name, name, Owner)),
        Key::Column(name) if name.ends_with("_dist") => Some(figure(NO_LETTER, name, name, Owner)),
        _ => FIGURES.into_iter().find(|figure| key.is(figure.key, figure.column)),
    }
}

fn set_figure(game: &mut Game, viewer: &Viewer, at: Place, key: Key, value: &str) -> Outcome<Change> {
    let Some(mut figure) = find_figure(key) else { return key.unknown("sector") };
    let number =
        if is_country(figure.column) { figure::country_number(game, value)?.0.into() } else { figure::whole(value)? };
    let before = game.sectors[at];
    if figure.key == 'M' && before.is_occupied() {
        // Only the old owner knows where the mines lie.
        figure.told = Nobody;
    }
    sectors::change(game, at, |sector| {
        figure.set(&SECT, sector, number.into());
        if figure.key == 'X' && sector.guerrilla_target == CountryId::NOBODY {
            sector.guerrillas.set(0);
        }
    });
    Ok(figure.change(figure.get(&SECT, &before, viewer), figure.get(&SECT, &game.sectors[at], viewer)))
}
