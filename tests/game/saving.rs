//! Coming back after a restart or a crash, with the same settings or with others.

use std::fs;

use crate::support::{Client, Game, Row, assert_shows};

const UNITS: &str = "edit u 3 O 1 T cav e 80 m 9 a b\nedit s 1 O 1 t cs L -2,0 l 77\nedit p 0 O 1 T f2 s 1\nedit n 2 O 1\ndeclare war 2 1";

fn everything(deity: &mut Client) -> Vec<Vec<Row>> {
    ["sect", "land", "ship", "plane", "nuke", "relat", "realm", "news", "lost"]
        .map(|table| deity.xdump(table, "*"))
        .to_vec()
}

#[test]
fn everything_answered_survives_a_crash() {
    let (game, mut deity, mut player) = Game::opened("", UNITS);
    player.script("realm 4 0:4,0\nmap *\nbdes 2,0 X\norigin 2,0");
    deity.script("give c 14,4 -100\nforce");
    let (bmap, mail) = (player.run("bmap *"), player.run("read n"));
    let after = game.after_crash();
    assert!(everything(&mut after.deity()) == everything(&mut deity));
    let mut player = after.login("1");
    assert!(bmap.starts_with(&player.run("bmap *")));
    assert_eq!((player.run("read n"), player.btus), (mail, 499));
}

#[test]
fn the_dice_go_on_where_they_left_off() {
    let (game, _deity, player) = Game::opened("", "edit u 0 O 1 T wb e 100 M 127 m 20\nedit l 2:8,0 O 2 M 20");
    let march = |mut player: Client| [(); 3].map(|()| player.run("march 0 jh"));
    let twin = game.after_crash();
    assert_eq!(march(twin.login("1")), march(player));
}

#[test]
fn an_edited_setting_takes_effect_at_restart() {
    let mut game = Game::blank("");
    game.configure("btu.civilians_per_btu = 10\nworld.max_countries = 200");
    game.restart();
    let mut deity = game.deity();
    assert_shows(&deity.run("version"), r"^It takes 10\.00 civilians");
    deity.script("add 150 x x p");
    drop(deity);
    game.restart();
    game.login("x");
}

#[test]
fn settings_that_do_not_fit_the_saved_game_stop_the_start() {
    let mut game = Game::blank("");
    game.stop();
    game.configure("world.height = 32");
    assert_shows(
        &game.start().unwrap_err(),
        r"config\.toml:\d+: world\.height: it is 32, but the saved game is 32 by 16",
    );
    game.configure("world.height = 16\nworld.max_countries = 50");
    assert_shows(&game.start().unwrap_err(), r"config\.toml:\d+: world\.max_countries: .*99");
}

#[test]
fn the_deitys_configured_password_applies_only_when_it_is_edited() {
    let mut game = Game::blank("");
    game.deity().script("change password paul");
    game.restart();
    Client::login(game.address(), "POGO", "paul");
    game.configure("deity.password = 'mary'\ndeity.name = 'Zeus'");
    game.restart();
    Client::login(game.address(), "Zeus", "mary");
}

#[test]
fn units_follow_their_type_to_a_new_number_and_miss_one_that_is_gone() {
    let (mut game, ..) = Game::opened("", UNITS);
    let (table, path) = (include_str!("../../data/land-units.toml"), game.folder().join("land-units.toml"));
    game.configure("server.rules_dir = '.'");
    fs::write(&path, table.replace("number = 0\n", "number = 40\n")).unwrap();
    game.restart();
    assert_eq!(game.deity().total("land", "3", "type"), 40);

    game.stop();
    fs::write(&path, table.replace("cav  cavalry", "hor  horse")).unwrap();
    assert_shows(&game.start().unwrap_err(), "has the land unit type cav");
}

#[test]
fn a_database_that_is_damaged_or_newer_is_refused_and_left_alone() {
    let mut game = Game::blank("");
    game.stop();
    let path = game.folder().join("game/game.db");
    let mut newer = fs::read(&path).unwrap();
    // SQLite keeps the format's version in bytes 60 to 63.
    newer[63] = 9;
    for (bytes, complaint) in [(newer, "newer empired"), (vec![b'x'; 5000], "not a database")] {
        fs::write(&path, &bytes).unwrap();
        assert_shows(&game.start().unwrap_err(), &format!("game.db: .*{complaint}"));
        assert!(fs::read(&path).unwrap() == bytes);
    }
}
