//! The keys of a sector.

use std::mem::replace;

use super::figure::Told::{News, Nobody, Owner};
use super::figure::{self, Figure, figure};
use super::{Entry, unknown_key};
use crate::commands::prelude::*;
use crate::config::Designation;
use crate::rules::divine::{self, Change, Subject};
use crate::rules::sectors;
use crate::world::Sector;
use crate::world::columns::SECT;

const FIGURES: [Figure; 20] = [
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
];

pub fn entries(reader: &Reader, at: Place) -> Vec<Entry> {
    let (sector, tables) = (&reader.world.sectors[at], &reader.world.config.tables);
    let mut entries = vec![
        ('s', "designation", tables.sector(sector.designation).letter.to_string()),
        ('S', "new designation", tables.sector(sector.new_designation).letter.to_string()),
        ('o', "owner", sector.owner.to_string()),
    ];
    entries.extend(FIGURES.iter().map(|figure| figure.entry(&SECT, sector, &reader.viewer)));
    entries.push(('D', "distribution centre", reader.place(sector.distribution_centre).to_string()));
    entries.push(('L', "copy to sector", String::new()));
    entries
}

/// Returns the sector that later keys apply to.
pub fn apply(game: &mut Game, reply: &mut Reply, mut at: Place, key: char, value: &str) -> Outcome<Place> {
    let (viewer, before) = (reply.viewer, game.sectors[at]);
    let change = match key {
        'o' => {
            let owner = figure::country_number(game, value)?;
            sectors::change(game, at, |sector| sector.owner = owner);
            if game.sectors[at].owner != owner {
                say!(reply, "Nobody holds {}, so it reverts at once. Give it people first.", viewer.coord(at));
            }
            Change::Owner { from: before.owner, to: game.sectors[at].owner }
        }
        's' | 'S' => {
            let new = Designation::parse(value, game.config)?;
            let (what, old) = sectors::change(game, at, |sector| match key {
                's' => ("designation", replace(&mut sector.designation, new)),
                _ => ("new designation", replace(&mut sector.new_designation, new)),
            });
            Change::other(what, &game.config.tables.sector(old).name, &game.config.tables.sector(new).name)
        }
        'D' => {
            let to = figure::place(&viewer, value)?;
            sectors::change(game, at, |sector| sector.distribution_centre = to);
            Change::Place { what: "distribution centre", from: before.distribution_centre, to }
        }
        'L' => {
            at = figure::place(&viewer, value)?;
            let distribution_centre =
                if before.distribution_centre == before.at { at } else { before.distribution_centre };
            let replaced = sectors::change(game, at, |copy| {
                replace(copy, Sector { at, distribution_centre, coastal: copy.coastal, ..before })
            });
            say!(reply, "Sector {} is now a copy of {}.", viewer.coord(at), viewer.coord(before.at));
            Change::Owner { from: replaced.owner, to: game.sectors[at].owner }
        }
        _ => {
            let number = if key == 'O' || key == 'X' {
                figure::country_number(game, value)?.0.into()
            } else {
                figure::whole(value)
            };
            set_figure(game, &viewer, at, key, number)?
        }
    };
    divine::report(game, before.owner, Subject::Sector(at), change);
    Ok(at)
}

fn set_figure(game: &mut Game, viewer: &Viewer, at: Place, key: char, number: i32) -> Outcome<Change> {
    let Some(mut figure) = FIGURES.into_iter().find(|figure| figure.key == key) else {
        return unknown_key(key, "sector");
    };
    let before = game.sectors[at];
    if key == 'M' && before.is_occupied() {
        // Only the old owner knows where the mines lie.
        figure.told = Nobody;
    }
    sectors::change(game, at, |sector| {
        figure.set(&SECT, sector, number.into());
        if key == 'X' && sector.guerrilla_target == CountryId::NOBODY {
            sector.guerrillas.set(0);
        }
    });
    Ok(figure.change(figure.get(&SECT, &before, viewer), figure.get(&SECT, &game.sectors[at], viewer)))
}
