//! Players who stay away: a start that is never played is freed, and the computer stands in for a country.

use super::countries::{self, CountryEvent};
use super::{handover, relations};
use crate::rules::Game;
use crate::world::{Country, CountryId, Status, World};

const SECONDS_PER_MINUTE: f64 = 60.0;

/// The countries that a person has claimed and could be playing, but is not.
fn absent(world: &World, logged_in: &[CountryId], is_wanted: impl Fn(&Country) -> bool) -> Vec<CountryId> {
    let is_claimed = |country: &Country| !country.is_bot && !world.is_unclaimed(country);
    let wanted = world.countries.iter().filter(|country| is_wanted(country) && is_claimed(country));
    wanted.map(|country| country.id).filter(|id| !logged_in.contains(id)).collect()
}

/// Counts time against each claimed start that is in sanctuary with nobody logged in, and frees those that have used up
/// `players.free_unplayed_after`. A banned one is kept, since freeing it would lift the ban.
pub fn count_unplayed(game: &mut Game, seconds: f64, logged_in: &[CountryId]) {
    let limit = f64::from(game.config.players.free_unplayed_after) * SECONDS_PER_MINUTE;
    let is_waiting = |country: &Country| country.status == Status::Sanctuary && game.accounts[country.id].ban.is_none();
    for id in absent(game, logged_in, is_waiting) {
        game.countries.edit(id, |country| country.seconds_unplayed += seconds);
        if game.countries[id].seconds_unplayed >= limit {
            free(game, id);
        }
    }
}

/// Makes a country in sanctuary an unclaimed start again. It has given no order to its sectors and units, which stay.
fn free(game: &mut Game, id: CountryId) {
    let Country { name, capital, .. } = game.countries[id].clone();
    countries::add(game, id, id.to_string(), String::new(), Status::New);
    countries::enter_sanctuary(game, id, capital);
    game.news.remove_where(|item| item.actor == id || item.victim == id);
    game.tell_deity(CountryEvent::Freed { start: id, name });
}

/// After an update, has the computer stand in for each player who has missed `players.stand_in_after` whole turns.
/// A start that is to be freed stays in sanctuary for that.
pub fn appoint_stand_ins(game: &mut Game, logged_in: &[CountryId]) {
    let (players, turn) = (&game.config.players, game.state.turn);
    if players.stand_in_after == 0 {
        return;
    }
    let needs_ruler = |country: &Country| {
        let is_left_to_wait = country.status == Status::Sanctuary && players.frees_starts();
        handover::can_be_bot(country) && !country.is_defeated && !is_left_to_wait
    };
    for id in absent(game, logged_in, needs_ruler) {
        game.countries.edit(id, |country| country.updates_away = country.updates_away.saturating_add(1));
        if game.countries[id].updates_away > players.stand_in_after {
            game.countries.edit(id, |country| {
                country.is_bot = true;
                country.stand_in_since = Some(turn);
            });
            relations::forget_old_attacks(game, id);
            game.tell_deity(CountryEvent::StoodIn(id));
        }
    }
}

/// Gives a country to a person who is there now, or is expected: no bot plays it, and no absence counts against it.
pub fn end(game: &mut Game, id: CountryId) {
    game.countries.edit(id, |country| {
        country.is_bot = false;
        country.has_resigned = false;
        country.stand_in_since = None;
        country.updates_away = 0;
        country.seconds_unplayed = 0.0;
    });
    super::bots::forget(game, id);
}
