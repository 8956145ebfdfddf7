//! No command panics, so these tests hand the actor its steps directly.

use std::time::{Duration, SystemTime};

use super::*;
use crate::config::{Item, TypeId};
use crate::rules::clock;
use crate::rules::clock::ClockEvent;
use crate::rules::core::btu;
use crate::rules::movement::trip;
use crate::rules::nation::countries;
use crate::world::{Auction, Bid, CountryId, Facility, GoodsLot, Grid, Place, Purpose, Status, Time};
use crate::worldgen::start::{self, Seeds};

fn engine(folder: &tempfile::TempDir) -> Engine {
    let config = Config::parse(&folder.path().join("config.toml"), "world.generator = 'blank'\noptions.MARKET = true")
        .unwrap()
        .leak();
    let clock = Clock::manual(SystemTime::UNIX_EPOCH);
    let mut game = start::new_game(config, Seeds { world: 1, dice: 1 }, clock.now()).unwrap().game;
    game.keep_changes();
    Engine::start(game, Store::open(config).unwrap(), clock).0
}

/// Leaves a load under way that panics when it is settled.
fn set_out_off_the_map(game: &mut Game) {
    trip::set_out(game, CountryId::DEITY, Purpose::Test, Item::Iron, Place::default(), 1);
    let off_the_map = Grid::new(1000, 1000).place(900, 900);
    game.underway.edit(CountryId::DEITY, |underway| underway.load.as_mut().unwrap().from = off_the_map);
}

/// Adds a facility that panics at every tick.
fn add_facility_of_no_type(game: &mut Game) {
    game.facilities.add(Facility { owner: CountryId(1), type_id: TypeId(200), ..Facility::default() });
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
        set_out_off_the_map(game);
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

#[tokio::test]
async fn a_tick_or_a_sale_that_panics_is_left_out_and_time_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let engine = engine(&folder);
    let sabotage = engine.run(Box::new(|game, _| {
        add_facility_of_no_type(game);
        let bid = Some(Bid { bidder: CountryId(5000), destination: Some(Place::default()) });
        game.market.goods.add(GoodsLot { auction: Auction { bid, ..Auction::default() }, ..GoodsLot::default() });
        game.state.timeline.tick
    }));
    let start = sabotage.await.unwrap();
    for hours in 1..=5 {
        engine.clock.set(SystemTime::UNIX_EPOCH + Duration::from_secs(hours * 3600));
        let tick = engine.run(Box::new(|game, _| game.state.timeline.tick));
        assert_eq!(tick.await, Ok(start + 120 * hours as i64));
    }
    let (panics, mail) = engine.run(Box::new(|game, sessions| (sessions.broken_steps, mail(game)))).await.unwrap();
    assert_eq!(panics, 2);
    assert!(mail.contains("without electricity") && mail.contains("No auction closes"), "{mail}");
}

#[test]
fn a_saved_game_opens_although_its_loads_and_its_ticks_panic() {
    let config = Config::for_test("world.generator = 'blank'");
    let mut game = start::new_game(config, Seeds { world: 1, dice: 1 }, Time(0)).unwrap().game;
    set_out_off_the_map(&mut game);
    add_facility_of_no_type(&mut game);
    let start = game.state.timeline.tick;
    let resumed = resume(&mut game, Time(3_600_000), &|_, _| ());
    assert_eq!((resumed.warnings.len(), game.state.timeline.tick), (2, start + 120));
    assert_eq!(game.underway.of(CountryId::DEITY).count(), 0);
    assert!(mail(&game).contains("What POGO (#0) had under way"), "{}", mail(&game));
}

#[tokio::test]
async fn a_step_that_logs_in_and_then_panics_leaves_the_country_free() {
    let folder = tempfile::tempdir().unwrap();
    let engine = engine(&folder);
    let handle = Inbox::new(&Default::default(), &engine.config().server).handle;
    let failed = engine.run::<()>(Box::new(move |game, sessions| {
        countries::add(game, CountryId(1), "Aria".to_owned(), String::new(), Status::Active);
        sessions.add(CountryId(1), String::new(), [127, 0, 0, 1].into(), game.now().stamp(), handle);
        std::panic::resume_unwind(Box::new("on purpose"))
    }));
    assert_eq!(failed.await, Err(StepError::Panicked));
    assert_eq!(engine.run(Box::new(|_, sessions| sessions.countries())).await, Ok(Vec::new()));
}
