//! No command panics or sets the clock's offset, so these tests hand the actor its steps directly.

use std::time::{Duration, SystemTime};

use super::*;
use crate::config::Item;
use crate::rules::clock;
use crate::rules::clock::ClockEvent;
use crate::rules::core::btu;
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

#[tokio::test]
async fn the_clocks_offset_holds_game_time_back_or_brings_it_on_and_moves_no_timestamp() {
    const DAY_SECONDS: u32 = 86_400;
    const DAY: i64 = DAY_SECONDS as i64 * 1000;
    let folder = tempfile::tempdir().unwrap();
    let engine = engine(&folder);
    let set_offset = async |offset: i64| {
        engine
            .run(Box::new(move |game, _| game.state.edit(|state| state.timeline.clock_offset = offset)))
            .await
            .unwrap();
    };
    // The turn, the time of the next update, the time up to which BTUs are paid, and the timestamp of a changed row.
    let look = async || {
        let seen = engine.run(Box::new(|game, _| {
            btu::credit(game, CountryId::DEITY);
            let deity = &game.countries[CountryId::DEITY];
            (game.state.turn, clock::coming_updates(game).next().unwrap().0, deity.btus_credited.0, deity.stamp.0)
        }));
        seen.await.unwrap()
    };
    assert_eq!(look().await, (1, DAY, 0, 0));

    set_offset(-DAY).await;
    engine.clock.set(SystemTime::UNIX_EPOCH + Duration::from_secs(DAY_SECONDS.into()));
    assert_eq!(look().await, (1, 2 * DAY, 0, DAY_SECONDS), "a day that did not count");

    set_offset(0).await;
    assert_eq!(look().await, (2, 2 * DAY, DAY, DAY_SECONDS), "an update that came early");
}
