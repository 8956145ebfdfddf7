//! How well a bot plays, what it keeps from move to move, and when it answers an attack.

use std::collections::BTreeMap;

use super::steward;
use crate::config::BotLevel;
use crate::rules::Game;
use crate::world::{CountryId, Dealings, Peril, Phase, Place, Time, World, key};

/// All that is stored of a bot's memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recollection {
    pub dealings: BTreeMap<CountryId, Dealings>,
    /// Each [`Peril`], and until when it lasts.
    pub perils: BTreeMap<Place, Option<i32>>,
}

/// A stand-in plays easy, which leaves a country much as its player knows it.
pub fn level(world: &World, id: CountryId) -> BotLevel {
    let country = &world.countries[id];
    if country.is_computers() { country.bot_level.unwrap_or(world.config.world.bot_level) } else { BotLevel::Easy }
}

pub fn set_level(game: &mut Game, id: CountryId, level: BotLevel) {
    game.countries.edit(id, |country| country.bot_level = Some(level));
}

pub fn recall(world: &World, id: CountryId) -> Recollection {
    let first = key(id, 0);
    Recollection {
        dealings: world.dealings.of(id).map(|(key, &row)| (CountryId((key - first) as u16), row)).collect(),
        perils: world.perils.of(id).map(|(_, peril)| (peril.at, peril.until)).collect(),
    }
}

/// Stores what has changed in a bot's memory.
pub fn remember(game: &mut Game, id: CountryId, memory: &Recollection) {
    for (other, &row) in &memory.dealings {
        let key = key(id, other.0.into());
        if game.dealings.get(key).copied().unwrap_or_default() != row {
            game.dealings.put(key, row);
        }
    }
    if recall(game, id).perils != memory.perils {
        game.perils.remove_all_of(id);
        for (&at, &until) in &memory.perils {
            add_peril(game, id, Peril { at, until });
        }
    }
}

pub fn add_peril(game: &mut Game, id: CountryId, peril: Peril) {
    let key = key(id, game.grid.index(peril.at) as u64);
    game.perils.put(key, peril);
}

/// Forgets what a country knew as a bot, and its level.
pub fn forget(game: &mut Game, id: CountryId) {
    game.countries.edit(id, |country| country.bot_level = None);
    game.dealings.remove_all_of(id);
    game.perils.remove_all_of(id);
}

/// Has every bot forget its dealings with a country, whose number is about to mean another.
pub fn forget_dealings_with(game: &mut Game, id: CountryId) {
    let keys: Vec<u64> = game.countries.iter().map(|bot| key(bot.id, id.0.into())).collect();
    for key in keys {
        game.dealings.remove(key);
    }
}

/// Whether a country is a bot that answers attacks between updates, and could do so now.
pub fn is_watchful(world: &World, id: CountryId) -> bool {
    let is_open = world.phase() == Phase::Running && world.state.closed.is_none();
    is_open && world.countries[id].is_bot && level(world, id) > BotLevel::Easy
}

/// When a bot is to answer an attack or a sighting, by the wall clock. It keeps a steward's hours.
pub fn answer_due(world: &World, id: CountryId) -> Option<Time> {
    is_watchful(world, id).then(|| steward::answer_due(world, id, false))?
}

/// Notes that a bot begins its move, which sees to every attack so far and renews what its answers may take.
pub fn begin_move(game: &mut Game, id: CountryId) {
    if is_watchful(game, id) {
        game.countries.edit(id, |country| {
            country.steward.attacked = None;
            country.steward.defence_btus = 0;
        });
    }
}
