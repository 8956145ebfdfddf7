//! Twin worlds in which the computer gives the player's orders. It must give the same in both, and report alike.

use super::{Alter, PLAYER, SETTINGS, WORLD, disguise_neighbours, disguise_stranger, first_difference, set_up};
use crate::rules::nation::steward;
use crate::testing::harness::{Harness, Running};
use crate::testing::random::seeds;
use crate::world::Dice;

/// Plays a late game that `alter` has changed, and returns what the player has read.
async fn played(seed: u64, alter: Alter, play: impl AsyncFnOnce(&Running) -> String) -> String {
    let harness = Harness::new(WORLD, SETTINGS);
    let read = harness.serve(async |game| {
        game.with_game(move |game| {
            set_up(game, seed, alter);
            game.dice = Dice::new(seed);
        })
        .await;
        play(game).await
    });
    read.await
}

/// What a session of these lines prints. It returns once the steward has done any work that is due.
async fn session(game: &Running, lines: &[&str]) -> String {
    let (mut client, mut read) = (game.log_in(PLAYER).await, String::new());
    for line in lines {
        read += &client.say(line.as_bytes()).await.0;
    }
    drop(client);
    game.until_all_have_left().await;
    read
}

/// Has the steward answer an alarm, and then work as after an update. A real one would roll dice for the secrets.
async fn steward_reports(game: &Running, orders: &[&str]) -> String {
    session(game, orders).await;
    game.with_game(|game| steward::alert(game, PLAYER)).await;
    game.wait(60);
    game.until_all_have_left().await;
    game.with_game(|game| game.countries.edit(PLAYER, |country| country.steward.turn -= 1)).await;
    game.until_all_have_left().await;
    let read = session(game, &["steward log", "read y"]).await;
    assert_eq!(read.matches("Your steward gave").count(), 2, "{read}");
    read
}

async fn assert_alike(alter: Alter, play: impl AsyncFn(&Running) -> String) {
    for seed in seeds(1) {
        let (plain, altered) = (played(seed, |_, _| (), &play).await, played(seed, alter, &play).await);
        assert!(plain.matches(" move ").count() > 5, "seed {seed} gives too few orders:\n{plain}");
        let lines = |text: &str| text.lines().map(str::to_owned).collect::<Vec<_>>();
        assert_eq!(first_difference(&lines(&plain), &lines(&altered)), None, "seed {seed}");
    }
}

#[tokio::test]
async fn advice_that_is_carried_out_shows_nothing_of_a_distant_country() {
    assert_alike(disguise_stranger, async |game| session(game, &["advise do"]).await).await;
}

#[tokio::test]
async fn a_steward_knows_nothing_of_a_distant_country() {
    assert_alike(disguise_stranger, async |game| steward_reports(game, &["steward on"]).await).await;
}

#[tokio::test]
async fn a_steward_with_no_units_to_probe_with_knows_nothing_of_a_neighbour_or_of_hidden_trouble() {
    let orders = ["steward on", "steward aside ship *", "steward aside land *"];
    assert_alike(disguise_neighbours, async |game| steward_reports(game, &orders).await).await;
}
