//! Panics cannot be had through a socket, so these tests hand the actor its steps directly.

use std::time::SystemTime;

use super::*;
use crate::config::Item;
use crate::rules::clock::ClockEvent;
use crate::rules::movement::trip;
use crate::world::{CountryId, Grid, Place, Purpose};
use crate::worldgen::start::{self, Seeds};

fn engine(folder: &tempfile::TempDir) -> Engine {
    let config = Config::parse(&folder.path().join("config.toml"), "[world]\ngenerator = 'blank'").unwrap().leak();
    let clock = Clock::manual(SystemTime::UNIX_EPOCH);
    let mut game = start::new_game(config, Seeds { world: 1, dice: 1 }, clock.now()).unwrap().game;
    game.keep_changes();
    Engine::start(game, Store::open(config).unwrap(), clock).0
}

fn mail(game: &Game) -> String {
    game.mail.of(CountryId::DEITY).map(|(_, message)| message.text.as_str()).collect()
}

#[tokio::test]
async fn a_step_that_panics_is_undone_with_its_events_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let engine = engine(&folder);
    let failed = engine.run::<()>(Box::new(|game, sessions| {
        game.sectors.edit(Place::default(), |sector| sector.mines.set(5));
        game.tell_deity(ClockEvent::UpdatesSkipped(1));
        sessions.request_update();
        std::panic::resume_unwind(Box::new("on purpose"))
    }));
    assert_eq!(failed.await, Err(StepError::Panicked));
    let after =
        engine.run(Box::new(|game, _| (game.sectors[Place::default()].mines.get(), mail(game), game.state.turn)));
    assert_eq!(after.await, Ok((0, String::new(), 1)));
}

#[tokio::test]
async fn an_update_that_panics_is_undone_and_suspends_updates() {
    let folder = tempfile::tempdir().unwrap();
    let engine = engine(&folder);
    let sabotage = engine.run(Box::new(|game, sessions| {
        trip::set_out(game, CountryId::DEITY, Purpose::Test, Item::Iron, Place::default(), 1);
        let off_the_map = Grid::new(1000, 1000).place(900, 900);
        game.underway.edit(CountryId::DEITY, |underway| underway.load.as_mut().unwrap().from = off_the_map);
        sessions.request_update();
    }));
    sabotage.await.unwrap();
    let after = engine.run(Box::new(|game, _| (game.state.turn, game.state.updates_disabled, mail(game))));
    let (turn, is_disabled, mail) = after.await.unwrap();
    assert_eq!((turn, is_disabled), (1, true));
    assert!(mail.contains("`enable`"), "{mail}");
}
