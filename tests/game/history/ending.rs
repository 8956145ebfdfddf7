//! The history of a game that has ended, its archive, and the game that follows.

use std::fs;

use super::played;
use crate::shell::{refused, run};
use crate::support::{Game, assert_hides, assert_shows, wait_until};

/// Waits for the first archive.
fn archived_recap(game: &Game) -> String {
    let archive = game.folder().join("game/archives/0001");
    wait_until(|| archive.exists());
    fs::read_to_string(archive.join("recap.html")).unwrap()
}

#[test]
fn the_end_opens_the_history_to_everybody_and_puts_the_recap_in_the_archive() {
    let (game, _deity, mut one) = played("victory.last_update = 3");
    assert_shows(&one.run("history sectors 2"), r"^sectors +6 +4 +6$");
    assert_shows(&one.run("history owners 1 0:8,4"), r"^ +4 1 1 2 1 1 4$");
    assert_shows(&one.run("history events"), "^turn 3 .*The game is over. 1 has won with the highest score");

    let page = archived_recap(&game);
    assert_shows(&page, r#"<h1>1 wins</h1>.*1 has won with the highest score(?s:.*)data-frame="3" data-kind="ended""#);
    let output = run(game.folder(), "recap again.html --from game/archives/0001", "");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "nothing is secret");
    assert!(fs::read_to_string(game.folder().join("again.html")).unwrap() == page);
    assert_shows(&refused(game.folder(), "recap --force game/archives/0001/game.db"), "one of the game's own files");
}

#[test]
fn a_defeated_country_that_resettles_is_in_the_recap_twice_and_the_next_game_begins_a_new_history() {
    let mut game = Game::generated("victory.defeat = true\nworld.countries = 2\ngame.restart_after = 1");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    player.script("break");
    deity.script("edit u * ?own=1 O 0\ngive m * ?own=1 -9999\ngive c * ?own=1 -9999\nforce");
    player.script("resettle\nbreak");
    deity.script("endgame 1");

    let page = archived_recap(&game);
    assert_shows(&page, r#"1 update · 2 countries(?s:.*)class="fate">winner<(?s:.*)class="fate">defeated<"#);
    assert_shows(&page, r#""label":"Turn 2""#);
    game.advance(60.0);
    assert_shows(&player.rest(), "A new game is here");
    assert_shows(&game.login("1").run("history map 0"), "secret");
    let mut deity = game.deity();
    assert_hides(&deity.run("history events"), "defeated|over");
    assert_shows(&deity.run("history map 1"), "it runs from 0 to 0");
    assert_eq!(deity.run("history map 0").matches(" s").count(), 4, "the new world's two starts");
}
