//! The keys of a country.

use std::mem::replace;

use super::figure::Told::{News, Nobody, Owner};
use super::figure::{self, Figure, figure};
use super::key::Label;
use super::{Entry, Key, with_values};
use crate::accounts::names;
use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::rules::core::news::{self, Action};
use crate::rules::nation::deity::{self, Change, Subject};
use crate::world::Status;
use crate::world::columns::NAT;

const PASSWORD_KEY: char = 'r';
const HIGHEST_LEVEL: f64 = 1e6;

const FIGURES: [Figure; 10] = [
    figure('s', "stat", "status", Owner),
    figure('b', "btu", "BTUs", News),
    figure('M', "money", "money", News),
    figure('m', "milreserve", "reserves", News),
    figure('T', "tech", "technology", News),
    figure('R', "research", "research", News),
    figure('E', "education", "education", News),
    figure('H', "happiness", "happiness", News),
    figure('u', "timeused", "seconds used today", News),
    figure('t', "tgms", "unread telegrams", Nobody),
];

const OTHER_KEYS: [Label; 4] = [('n', "name"), (PASSWORD_KEY, "password"), ('c', "capital"), ('o', "origin")];

pub fn labels() -> Vec<Label> {
    OTHER_KEYS.into_iter().chain(FIGURES.map(Figure::label)).collect()
}

pub fn entries(reader: &Reader, id: CountryId) -> Vec<Entry> {
    let country = &reader.world.countries[id];
    let [capital, origin] = [country.capital, country.origin].map(|at| reader.place(at).to_string());
    let mut entries = with_values(OTHER_KEYS, [country.name.clone(), String::new(), capital, origin]);
    entries.extend(FIGURES.iter().map(|figure| figure.entry(&NAT, country, &reader.viewer)));
    entries
}

pub fn is_name(key: Key) -> bool {
    key.is('n', "cname")
}

pub fn is_password(key: Key) -> bool {
    key.is(PASSWORD_KEY, "passwd")
}

/// Whether a key and its value, as typed, are surely no password: not even one that was given under the wrong key.
pub fn is_no_secret(pair: &[&str]) -> bool {
    let &[key, value] = pair else { return false };
    let is_figure = value.chars().all(|letter| letter.is_ascii_digit() || "+-.,".contains(letter));
    let is_known = |key| !matches!(key, Key::Letter(letter) if labels().iter().all(|&(known, _)| known != letter));
    let key = Key::parse(key, &NAT, &labels()).ok().filter(|&key| is_known(key));
    key.is_some_and(|key| is_name(key) || (is_figure && !is_password(key)))
}

/// Sets one key of a country. For the password, `value` is already a hash.
pub fn apply(game: &mut Game, reply: &mut Reply, id: CountryId, key: Key, value: &str) -> Outcome {
    let change = match key {
        _ if is_name(key) => {
            names::check(game, id, value).map_err(Stop::Usage)?;
            let old = game.countries.edit(id, |country| replace(&mut country.name, value.to_owned()));
            if old != value && game.config.options.godnews {
                news::report(game, id, Action::Renamed, CountryId::NOBODY, 1);
            }
            Change::other("name", old, value)
        }
        _ if is_password(key) => {
            game.accounts.edit(id, |account| account.reset_password(value.to_owned()));
            // A bot and a visitor give no password.
            if !game.countries[id].is_bot && game.countries[id].status != Status::Visitor {
                let ended = reply.end_sessions_of(game, id, "The deity has changed this country's password.");
                reply.say_ended(ended);
            }
            Change::Password
        }
        Key::Letter(letter @ ('c' | 'o')) => {
            let to = figure::place(&reply.viewer, value)?;
            let (what, from) = game.countries.edit(id, |country| match letter {
                'c' => ("capital", replace(&mut country.capital, to)),
                _ => ("origin", replace(&mut country.origin, to)),
            });
            Change::Place { what, from, to }
        }
        _ if key.is('s', "stat") && id == CountryId::DEITY => usage!("Country 0 is always a deity."),
        _ => {
            if key.is('s', "stat") && game.countries[id].status == Status::Unused {
                // Another country may have taken its name meanwhile.
                names::check_saved(game, id, &game.countries[id].name).map_err(Stop::Usage)?;
            }
            set_figure(game, &reply.viewer, id, key, value)?
        }
    };
    deity::report(game, id, Subject::Country(id), change);
    Ok(())
}

fn set_figure(game: &mut Game, viewer: &Viewer, id: CountryId, key: Key, value: &str) -> Outcome<Change> {
    let Some(figure) = FIGURES.iter().find(|figure| key.is(figure.key, figure.column)) else {
        return key.unknown("country");
    };
    let config = game.config;
    let whole = || figure::whole(value);
    let number = match figure.key {
        'T' | 'R' | 'E' | 'H' => {
            let level = value.parse().ok().filter(|level: &f64| !level.is_nan());
            level.map_or_else(|| whole().map(f64::from), Ok)?.clamp(0.0, HIGHEST_LEVEL)
        }
        'b' => whole()?.clamp(0, config.btu.max).into(),
        'u' => whole()?.clamp(0, config.players.m_m_p_d * 60).into(),
        'M' => whole()?.into(),
        's' if value.starts_with(char::is_alphabetic) => Status::from_name(value).map_err(Stop::Usage)?.number().into(),
        _ => whole()?.max(0).into(),
    };
    let now = game.now().stamp();
    Ok(game.countries.edit(id, |country| {
        let from = figure.get(&NAT, country, viewer);
        figure.set(&NAT, country, number);
        match figure.key {
            'b' => country.btu_fraction = 0.0,
            'u' => country.time_counted = now,
            _ => {}
        }
        figure.change(from, figure.get(&NAT, country, viewer))
    }))
}
