use crate::shell::{contents, empired};
use crate::support::{Client, Game, assert_shows};

const SECONDS_PER_ETU: f64 = 1440.0;
const SETTINGS: &str = "options.MOB_ACCESS = true\ntime.updates = 'interval'";

fn opened() -> (Game, Client, Client) {
    Game::opened(
        SETTINGS,
        "edit l 0:14,0:4 m 0\nedit s 0 O 1 t cs E 100 L 20,2 M 0 c 9\nedit u 0 O 1 T inf L 2,0 e 100 M 120 m 9",
    )
}

/// The turn's clock, and the mobility of a sector, of the ship and of the land unit.
fn figures(deity: &mut Client) -> [i64; 4] {
    [("game", "*", "tick"), ("sect", "2,0", "mobil"), ("ship", "0", "mobil"), ("land", "0", "mobil")]
        .map(|(table, which, column)| deity.total(table, which, column))
}

#[test]
fn mobility_comes_as_the_etus_pass_whatever_is_done_meanwhile() {
    let (mut game, mut deity, mut player) = opened();
    for etu in 1..=5 {
        game.advance(SECONDS_PER_ETU);
        player.script(&format!("name 0 Ship{etu}"));
    }
    assert_eq!(figures(&mut deity), [5, 5, 7, 125]);
    assert_eq!(player.total("sect", "2,0", "access"), 5);
    game.advance(60.0 * SECONDS_PER_ETU);
    assert_eq!(figures(&mut deity), [5, 65, 97, 127]);
    assert_eq!(deity.total("land", "0", "harden"), 0);
}

#[test]
fn what_is_taken_in_mid_turn_gains_only_from_then_on() {
    let (mut game, mut deity, mut player) = opened();
    deity.script("designate 16,0 -");
    game.advance(20.0 * SECONDS_PER_ETU);
    player.script("explore c 14,0 5 jh");
    game.advance(10.0 * SECONDS_PER_ETU);
    assert_eq!(deity.total("sect", "16,0", "mobil"), -20);
    assert_shows(&player.run("version"), "starts with -30");
}

#[test]
fn the_gain_is_neither_stamped_nor_stored_and_yet_survives_a_crash_and_an_export() {
    let (mut game, mut deity, mut player) = opened();
    deity.script("designate 0:31,6:15 +\ngive c 0:31,6:15 9\nedit l 0:31,6:15 o 1 O 1");
    game.advance(10.0);
    let since = deity.run("xdump game *").split_whitespace().nth(2).unwrap().to_owned();
    let stored = |game: &Game| contents(&game.folder().join("game")).values().map(Vec::len).sum::<usize>();
    let before = stored(&game);
    game.advance(12.0 * SECONDS_PER_ETU);
    player.script("threshold f 0,0 1");
    assert_eq!(figures(&mut deity), [12, 12, 18, 127]);
    assert_eq!(deity.xdump("sect", &format!("* ?timestamp>{since}")).len(), 1);
    assert!(stored(&game) - before < 30_000, "{} bytes", stored(&game) - before);

    let mut copy = game.after_crash();
    assert_eq!(figures(&mut copy.deity()), [12, 12, 18, 127]);
    copy.stop();
    empired(copy.folder(), "export copy.txt");
    empired(copy.folder(), "import --force copy.txt");
    assert_shows(&empired(copy.folder(), "export"), r#"\n0 1 -12 2 "cs" 100 18 "#);
}

#[test]
fn an_export_reads_back_with_a_nuke_that_was_made_in_mid_turn() {
    let (mut game, mut deity, _player) = opened();
    game.advance(12.0 * SECONDS_PER_ETU);
    deity.script("edit n 0 O 1 L 2,0");
    assert_shows(&empired(game.folder(), "export"), "\nconfig nuke\n.*\n0 1 ");
}

#[test]
fn a_forced_update_gives_the_rest_of_the_turn_and_the_next_turn_fits_the_time_that_is_left() {
    let (mut game, mut deity, _player) = opened();
    game.advance(30.0 * SECONDS_PER_ETU);
    deity.script("force");
    assert_eq!(figures(&mut deity)[..2], [0, 60]);
    game.advance(15.0 * SECONDS_PER_ETU);
    assert_eq!(figures(&mut deity)[..2], [30, 90]);
}

#[test]
fn the_clock_stands_still_until_a_country_breaks_sanctuary_and_without_a_scheduled_update() {
    let mut game = Game::generated(SETTINGS);
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    game.advance(30.0 * SECONDS_PER_ETU);
    assert_eq!(deity.total("game", "*", "tick"), 0);
    player.script("break");
    game.advance(15.0 * SECONDS_PER_ETU);
    assert_eq!(deity.total("game", "*", "tick"), 30);

    let (mut game, mut deity, _player) = Game::opened("options.MOB_ACCESS = true", "");
    game.advance(30.0 * SECONDS_PER_ETU);
    assert_eq!(deity.total("game", "*", "tick"), 0);
}
