//! What passes from an ended game to the next: its people, with their names, accounts and toggles, and the deity's
//! invitations and bans.

use std::cmp::Reverse;

use super::{countries, handover};
use crate::rules::Game;
use crate::world::{Country, CountryId, Stamp, Status, World};

/// Brings the deities and players of an ended game into a new world. Those who played and are not banned get starts,
/// as far as those go round. The others get no land, and may take a start that is free.
pub fn carry_over(ended: &World, game: &mut Game) {
    game.state.edit(|state| {
        state.timeline.timestamp_lead = ended.state.timeline.timestamp_lead;
        state.message_of_the_day.clone_from(&ended.state.message_of_the_day);
        state.closed.clone_from(&ended.state.closed);
        state.configured_deity.clone_from(&ended.state.configured_deity);
        state.life.games_before = ended.state.life.games_before.saturating_add(1);
    });
    game.set_time(ended.now());
    for (key, invitation) in ended.invitations.iter() {
        game.invitations.put(key, invitation.clone());
    }
    for (key, ban) in ended.bans.iter() {
        game.bans.put(key, ban.clone());
    }
    let visitor = |world: &World| {
        world.countries.iter().find(|country| country.status == Status::Visitor).map(|country| country.id)
    };
    if let Some((old, new)) = visitor(ended).zip(visitor(game)) {
        game.accounts.edit(new, |account| account.ban.clone_from(&ended.accounts[old].ban));
    }
    move_in(ended, &ended.countries[CountryId::DEITY], game, CountryId::DEITY);

    let has_own_password =
        |id: CountryId| !ended.accounts[id].password_hash.is_empty() && handover::has_password(ended, id);
    let mut people: Vec<&Country> = ended
        .countries_in_use()
        .filter(|country| country.id != CountryId::DEITY && has_own_password(country.id))
        .collect();
    people.retain(|country| country.status != Status::Visitor);
    people.sort_by_key(|country| Reverse(country.login));
    let starts: Vec<CountryId> =
        game.countries.iter().filter(|country| game.is_unclaimed(country)).map(|country| country.id).collect();
    let for_people = starts.len().saturating_sub(game.config.world.bots as usize);
    let gets_start = |country: &&Country| {
        country.status != Status::Deity && country.login != Stamp::default() && ended.accounts[country.id].ban.is_none()
    };
    let mut players: Vec<&Country> = people.iter().copied().filter(gets_start).take(for_people).collect();
    players.sort_by_key(|country| country.id);
    for (&player, &start) in players.iter().zip(&starts) {
        move_in(ended, player, game, start);
    }
    for landless in people.into_iter().filter(|person| players.iter().all(|player| player.id != person.id)) {
        let Some(id) = game.countries.iter().find(|country| country.status == Status::Unused).map(|free| free.id)
        else {
            return;
        };
        let status = if landless.status == Status::Deity { Status::Deity } else { Status::New };
        countries::add(game, id, String::new(), String::new(), status);
        move_in(ended, landless, game, id);
    }
}

fn move_in(ended: &World, old: &Country, game: &mut Game, id: CountryId) {
    game.countries.edit(id, |country| {
        country.name.clone_from(&old.name);
        countries::keep_preferences(country, old);
    });
    game.accounts.edit(id, |account| account.clone_from(&ended.accounts[old.id]));
}
