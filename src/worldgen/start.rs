//! Setting up a new game.

use super::{NoRoom, Watcher, generate};
use crate::config::{Config, Generator};
use crate::rules::economy::electricity;
use crate::rules::nation::countries;
use crate::rules::{Game, clock};
use crate::world::{CountryId, Dice, Status, Time, World, derive_seed};

/// The seeds of a new game. Players can work out the weather's seed, so it must tell them nothing of the map's or the
/// dice's.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub world: i64,
    pub dice: i64,
}

impl Seeds {
    pub fn weather(world_seed: i64) -> u64 {
        derive_seed(world_seed, "weather")
    }
}

pub struct NewGame {
    pub game: Game,
    /// Island sectors that the generator found no room for.
    pub missing_sectors: usize,
}

/// A game of open sea, with a calendar and weather, and no country.
pub fn empty_game(config: &'static Config, seeds: Seeds, now: Time) -> Game {
    let mut game = Game::new(World::blank(config, Dice::new(derive_seed(seeds.dice, "dice"))));
    game.set_time(now);
    clock::begin(&mut game);
    game.state.edit(|state| {
        state.weather_seed = Seeds::weather(seeds.world);
        state.began_hidden = config.options.hidden;
    });
    game
}

/// Makes a game as the settings ask. Its deity has no password yet.
pub fn new_game(config: &'static Config, seeds: Seeds, now: Time) -> Result<NewGame, NoRoom> {
    new_game_watched(config, seeds, now, &|_| ())
}

pub fn new_game_watched(config: &'static Config, seeds: Seeds, now: Time, watch: Watcher) -> Result<NewGame, NoRoom> {
    let mut game = empty_game(config, seeds, now);
    countries::add(&mut game, CountryId::DEITY, config.deity.name.clone(), String::new(), Status::Deity);
    if config.world.generator == Generator::Blank {
        return Ok(NewGame { game, missing_sectors: 0 });
    }
    let terrain = generate(&mut game, derive_seed(seeds.world, "map"), watch)?;
    for (number, &capital) in (1..).zip(&terrain.capitals) {
        let id = CountryId(number);
        countries::add(&mut game, id, number.to_string(), String::new(), Status::New);
        countries::found_capital(&mut game, id, capital);
        countries::give_starting_units(&mut game, id);
        electricity::give_starting_facilities(&mut game, id);
    }
    let visitor = CountryId(terrain.capitals.len() as u16 + 1);
    countries::add(&mut game, visitor, "visitor".to_owned(), String::new(), Status::Visitor);
    Ok(NewGame { game, missing_sectors: terrain.missing_island_sectors })
}
