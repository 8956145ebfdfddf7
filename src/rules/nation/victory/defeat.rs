//! Leaving the contest, by defeat or resignation, and coming back to it on a free start.

use crate::config::{Symbol, UnitKind};
use crate::rules::core::news::{self, Action};
use crate::rules::core::{sectors, units};
use crate::rules::nation::{countries, handover};
use crate::rules::{Game, Milestone};
use crate::world::{Country, CountryId, Status, World};

fn has_nothing(world: &World, id: CountryId) -> bool {
    let has_units = UnitKind::ALL.iter().any(|&kind| world.units.owned_by(kind, id).any(|unit| unit.is_alive()));
    world.sectors.owned_by(id).next().is_none() && !has_units
}

/// Defeats each active country that has no sectors and no units. One that has got some back, as from its guerrillas, is
/// in the game again.
pub(super) fn find_defeated(game: &mut Game) {
    let has_changed =
        |country: &&Country| country.status == Status::Active && country.is_defeated != has_nothing(game, country.id);
    let changed: Vec<(CountryId, bool)> =
        game.countries.iter().filter(has_changed).map(|country| (country.id, !country.is_defeated)).collect();
    for (id, is_defeated) in changed {
        game.countries.edit(id, |country| country.is_defeated = is_defeated);
        if is_defeated {
            lose_rival(game, id, Action::Defeated, Milestone::Defeated(id));
        }
    }
}

/// Hands a country to the computer at its player's wish. It can no longer win.
pub fn resign(game: &mut Game, id: CountryId) {
    handover::hand_over(game, id);
    game.countries.edit(id, |country| country.has_resigned = true);
    lose_rival(game, id, Action::Resigned, Milestone::Resigned(id));
}

fn lose_rival(game: &mut Game, id: CountryId, action: Action, milestone: Milestone) {
    game.state.edit(|state| state.life.has_lost_rival = true);
    news::report(game, id, action, CountryId::NOBODY, 1);
    game.announce(milestone);
}

/// Whether a country is defeated, or has come from an ended game without getting a start.
pub fn may_resettle(world: &World, id: CountryId) -> bool {
    let country = &world.countries[id];
    let is_left_over = country.status == Status::New && world.state.life.games_before > 0;
    (country.is_defeated || is_left_over) && has_nothing(world, id)
}

/// Starts a country that has nothing afresh, on a start that nobody has claimed. It keeps its number, name, account,
/// toggles and mail, and the start's own number falls out of use.
pub fn resettle(game: &mut Game, id: CountryId, start: CountryId) {
    let (old, account) = (game.countries[id].clone(), game.accounts[id].clone());
    let mail: Vec<_> = game.mail.of(id).map(|(key, message)| (key, message.clone())).collect();
    countries::add(game, id, old.name.clone(), String::new(), Status::New);
    game.accounts.edit(id, |row| *row = account);
    game.countries.edit(id, |country| {
        countries::keep_preferences(country, &old);
        country.user = old.user;
        country.address = old.address;
        country.login = old.login;
        country.time_used = old.time_used;
        country.time_counted = old.time_counted;
    });
    for (key, message) in mail {
        game.mail.put(key, message);
    }
    let forces = UnitKind::ALL.iter().flat_map(|&kind| game.units.owned_by(kind, start)).map(|unit| unit.id);
    for unit in forces.collect::<Vec<_>>() {
        units::change(game, unit, |unit| unit.owner = id);
    }
    for at in game.sectors.owned_by(start).collect::<Vec<_>>() {
        sectors::change(game, at, |sector| {
            sector.owner = id;
            sector.old_owner = id;
        });
    }
    countries::found_capital(game, id, game.countries[start].capital);
    countries::add(game, start, String::new(), String::new(), Status::Unused);
}
