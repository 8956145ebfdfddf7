//! Which countries the computer plays, and when it moves.

use super::{after_move, is_playing, wait_until};
use crate::support::{Client, Game, assert_hides, assert_shows};

fn first_move(deity: &mut Client, bot: &str) {
    wait_until("a first move", || deity.total("nat", bot, "timeused") > 0 && !is_playing(deity));
}

fn holdings(deity: &mut Client, country: &str) -> usize {
    deity.xdump("sect", &format!("* ?owner={country}")).len()
}

/// What the server says to a client that gives this name and password, and asks to play.
fn try_login(game: &Game, name: &str, password: &str) -> String {
    let mut client = Client::connect(game.address());
    client.receive();
    [format!("coun {name}"), format!("pass {password}"), "play".to_owned()]
        .map(|line| client.exchange(&line))
        .join("\n")
}

#[test]
fn bots_take_the_last_starts_get_names_and_pay_for_their_first_move() {
    let game = Game::generated("world.bots = 2");
    let mut deity = game.deity();
    first_move(&mut deity, "8");
    assert_shows(&deity.run("bot"), r"\ABrumland \(#7\), normal\nArkadia \(#8\), normal\n2 bots\z");
    assert_eq!(["6", "7", "8"].map(|country| holdings(&mut deity, country)), [2, 30, 30]);
    assert!(deity.total("nat", "8", "btu") <= 512 - 2 * 28, "exploring and designating cost a BTU each");
    assert_hides(&try_login(&game, "Arkadia", "8"), "password ok");
    assert_shows(&game.login("1").run("nation"), "SANCTUARY|anctuary");
}

#[test]
fn a_bot_moves_after_each_update_at_any_hour_and_goes_on_after_a_restart() {
    let mut game = Game::generated("world.bots = 1\nplayers.game_days = 'Mo'\nplayers.max_idle = 1");
    let mut deity = game.deity();
    first_move(&mut deity, "8");
    let staffed = |deity: &mut Client| deity.xdump("sect", "* ?owner=8&civil>100").len();
    let at_first = staffed(&mut deity);
    after_move(&mut deity, "8", "force");
    let later = staffed(&mut deity);
    assert!(later > at_first);

    let used = deity.total("nat", "8", "timeused");
    drop(deity);
    game.restart();
    let mut deity = game.deity();
    wait_until("a move at start-up", || deity.total("nat", "8", "timeused") > used && !is_playing(&mut deity));
    after_move(&mut deity, "8", "force");
    assert!(staffed(&mut deity) > later);
}

#[test]
fn bots_lose_no_move_to_updates_that_are_forced_back_to_back() {
    const SECONDS_PER_SESSION: i64 = 15;
    let game = Game::generated("world.bots = 2\noptions.BLITZ = true");
    let mut deity = game.deity();
    (0..5).for_each(|_| deity.send("force"));
    (0..5).for_each(|_| drop(deity.collect()));
    assert_eq!(["7", "8"].map(|bot| deity.total("nat", bot, "timeused")), [6 * SECONDS_PER_SESSION; 2]);
}

#[test]
fn a_bot_that_is_short_of_btus_takes_land_first_and_never_overdraws() {
    let game = Game::generated("btu.max = 50\nworld.bots = 1");
    let mut deity = game.deity();
    first_move(&mut deity, "8");
    assert!(holdings(&mut deity, "8") > 15);
    assert!(deity.total("nat", "8", "btu") >= 0);
    assert!(deity.xdump("sect", "* ?owner=8&newdes=+").is_empty());
}

#[test]
fn the_deity_hands_over_a_country_whose_player_has_left_and_takes_it_back() {
    let (game, mut deity, player) = Game::opened("", "");
    assert_shows(&deity.run("bot 1 on"), "is logged in");
    player.hang_up();
    after_move(&mut deity, "1", "bot 1 on");
    assert_eq!(deity.xdump("sect", "* ?owner=1&newdes=h").len(), 1);
    assert_shows(&try_login(&game, "Arkadia", "1"), "the computer plays this country");
    assert_shows(&deity.run("bot 1 on"), "plays Arkadia .* already");

    assert_hides(&deity.run("bot Ark off"), "password");
    assert_shows(&Client::login(game.address(), "Arkadia", "1").run("census 0,0"), "1 sector");
    assert_shows(&deity.run("bot"), r"\A0 bots");
}

#[test]
fn only_a_country_with_a_game_can_be_handed_over() {
    let (_game, mut deity, _player) = Game::opened("", "");
    assert_shows(&deity.run("bot 0 on"), "status deity");
    assert_shows(&deity.run("bot 2 on"), "status new");
    assert_shows(&deity.run("bot 1 off"), "does not play");
    assert_shows(&deity.run("bot 1 maybe"), "Usage: bot");
    assert_shows(&deity.run("bot 77 on"), "no country number 77");
}

#[test]
fn a_restart_adds_bots_only_if_the_setting_has_risen() {
    let mut game = Game::generated("world.bots = 1");
    let mut deity = game.deity();
    first_move(&mut deity, "8");
    assert_shows(&deity.run("bot 8 off"), "It has no password");
    assert_hides(&try_login(&game, "Arkadia", "8"), "password ok");
    drop(deity);
    game.restart();
    assert_shows(&game.deity().run("bot"), r"\A0 bots");
    game.configure("world.bots = 2");
    game.restart();
    assert_shows(&game.deity().run("bot"), r"\ABrumland \(#7\), normal\n1 bot\z");

    game.stop();
    game.configure("world.bots = 9");
    assert_shows(&game.start().unwrap_err(), "world.bots: can be at most 8");
}
