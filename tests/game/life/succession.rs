//! The archive of an ended game, and the game that follows it.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::turn;
use crate::shell::empired;
use crate::support::{Client, DEITY, DEITY_PASSWORD, Game, Process, assert_shows, wait_until};

const MINUTE: f64 = 60.0;

fn archives(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join("game/archives")).into_iter().flatten();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// What a player is told on logging in to an archived game.
fn outcome_of(folder: &Path, archive: &str) -> String {
    let copy = tempfile::tempdir().unwrap();
    fs::write(copy.path().join("config.toml"), "game.restart_after = 0").unwrap();
    empired(copy.path(), &format!("restore {}", folder.join("game/archives").join(archive).join("game.db").display()));
    let server = Process::start(copy.path(), &[]);
    Client::login(server.address(), DEITY, DEITY_PASSWORD).run("standings")
}

/// Moves the clock on, and waits for the end of a session, which is what a new world brings.
fn await_new_world(game: &mut Game, minutes: f64, mut session: Client) {
    wait_until(|| archives(game.folder()).iter().any(|name| name != ".new"));
    game.advance(minutes * MINUTE);
    assert_shows(&session.rest(), "A new game is here. Log in again");
}

#[test]
fn a_blitz_ends_and_the_next_begins_25_minutes_later_with_the_same_players() {
    let mut game = Game::of_preset("blitz", "victory.last_update = 2");
    let mut player = game.login("3");
    player.script("change country Arden\nchange representative secret\nalias all census *\ntoggle beep off");
    let mut deity = game.deity();
    deity.script("edit c 5 n Absent r away");
    game.advance(10.0 * MINUTE);
    player.script("break");
    assert_shows(&deity.run("bot"), "6 bots");
    let old_map = deity.run("map *");
    for _ in 0..2 {
        game.advance(10.0 * MINUTE);
        player.script("done check");
    }
    assert_shows(&player.run("update"), "The game is over.*The next world opens in 15 minutes");
    await_new_world(&mut game, 15.0, player);

    let mut player = Client::login(game.address(), "Arden", "secret");
    assert_shows(&player.greeting, "The game begins in 10 minutes");
    assert_shows(&player.run("all"), " s +100%");
    assert_shows(&player.run("toggle"), "beep.*off");
    let mut absent = Client::login(game.address(), "Absent", "away");
    assert_shows(&absent.greeting, "did not get a start");
    absent.script("resettle\ncensus *");
    let mut deity = game.deity();
    assert_ne!(deity.run("map *"), old_map);
    game.advance(10.0 * MINUTE);
    player.script("break");
    wait_until(|| deity.run("country *").matches("Active").count() == 7);
    assert_eq!((turn(&mut deity), archives(game.folder())), (1, vec!["0001".to_owned()]));
    assert_shows(&fs::read_to_string(game.folder().join("game/archives/0001/recap.html")).unwrap(), "Arden");
    assert_shows(&outcome_of(game.folder(), "0001"), "has won with the highest score");
}

#[test]
fn a_game_that_cannot_be_archived_stays_until_it_can() {
    let mut game = Game::generated("game.restart_after = 1");
    fs::write(game.folder().join("game/archives"), "in the way").unwrap();
    let mut deity = game.deity();
    deity.script("endgame 1");
    wait_until(|| deity.run("read n").contains("could not be archived"));
    game.advance(5.0 * MINUTE);
    assert_shows(&deity.run("update"), "The game is over");
    fs::remove_file(game.folder().join("game/archives")).unwrap();
    wait_until(|| {
        game.advance(MINUTE);
        archives(game.folder()) == ["0001"]
    });
    assert_shows(&deity.rest(), "A new game is here");
}

/// `ROLLOVERS=30 cargo test --test game succession::kill` makes a long run of it.
#[test]
fn kill_9_around_the_end_leaves_one_archive_and_one_winner_for_each_game() {
    // The new world follows the end at once, and waits for the deity's `resume`.
    const SETTINGS: &str = "preset = 'blitz'
        deity.password = 'peter'
        world = { width = 32, height = 16, countries = 2, continent_size = 10 }
        game = { restart_after = 25, signup_time = 25 }
        victory.last_update = 1";
    let rollovers = std::env::var("ROLLOVERS").map_or(3, |count| count.parse().unwrap());
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Pcg64::seed_from_u64(1));
    let folder = folder.path();
    fs::write(folder.join("config.toml"), SETTINGS).unwrap();
    let mut kills = 0;
    for number in 1..=rollovers {
        let name = format!("{number:04}");
        // Each try lives a little longer, so that the kills fall in every stage in turn.
        for longest in (1..).map(|tries| 10_000 * tries) {
            let server = Process::start(folder, &[]);
            if !server.banner.contains("The game is over") {
                if archives(folder).contains(&name) {
                    break;
                }
                let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
                deity.run("resume");
                deity.send("force");
            }
            thread::sleep(Duration::from_micros(dice.random_range(0..longest)));
            kills += 1;
        }
        assert_eq!(archives(folder), (1..=number).map(|number| format!("{number:04}")).collect::<Vec<_>>());
        let outcome = outcome_of(folder, &name);
        assert_shows(&outcome, r"^The game is over. \w+ has won with the highest score.\nStandings after 1 update");
        assert_eq!(outcome.matches("winner").count(), 1);
    }
    println!("{kills} kills in {rollovers} games");
    assert!(kills >= rollovers);
}
