//! `ban` and `unban`.

use super::{EVERY_WAY_IN, FIRST_QUESTION, add_key, choose, connect_from, small_game, try_login};
use crate::support::{Client, Game, Person, Proof, Ssh, assert_shows, wait_until};

#[test]
fn a_banned_country_is_kept_out_by_password_and_by_key_until_the_ban_is_lifted() {
    let (first, mut deity, mut player) = Game::opened(EVERY_WAY_IN, "");
    let key = add_key(&mut player);
    let accepted_earlier = Ssh::login(first.ssh_address(), "1");
    assert_shows(&deity.run("ban 1 Two countries."), "is banned.*\n.*from 127.0.0.1.\n.*ended 1 session");
    let told = "The deity has banned this country: Two countries.";
    assert_shows(&player.rest(), told);
    assert_shows(&accepted_earlier.run(Some("nation"), "").1, told);

    let game = first.after_crash();
    let by_key = || Ssh::connect(game.ssh_address(), "1", Proof::Key(&key)).unwrap().run(Some("nation"), "");
    assert_shows(&by_key().1, told);
    assert_shows(&try_login(&game, 1, "1", "1"), told);
    let mut deity = game.deity();
    assert_eq!(deity.run("ban"), "1 (#1): Two countries.\n1 ban");
    deity.script("unban 1");
    assert_shows(&deity.run("unban 1"), "no ban");
    assert_eq!(by_key().0, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_banned_network_can_neither_play_nor_sign_up_nor_visit() {
    let mut game = small_game("");
    let (mut deity, mut bystander) = (game.deity(), game.login("3"));
    let mut player = Client::over(connect_from(&game, 5));
    player.receive();
    player.exchange("play kim 2 2");
    let mut newcomer = Person::over(connect_from(&game, 6), "\n");
    choose(newcomer.enter("new"), "Arden");

    assert_shows(&deity.run("ban 127.0.0.5/30 Spam."), r"\A127.0.0.4/30 is banned(.|\n)*ended 1 session");
    let told = "The deity has banned your address: Spam.";
    assert_shows(&player.rest(), told);
    assert_shows(&newcomer.enter("Arden").until(FIRST_QUESTION), told);
    bystander.script("nation");

    drop((deity, bystander, player, newcomer));
    game.restart();
    assert_shows(&Person::over(connect_from(&game, 7), "\n").enter("new").until(FIRST_QUESTION), told);
    for country in ["1", "2", "visitor"] {
        assert_shows(&try_login(&game, 4, country, country), told);
    }
    assert_eq!(try_login(&game, 8, "2", "2"), "2 2");
    let mut deity = game.deity();
    assert_shows(&deity.run("unban 127.0.0.5"), "no ban on exactly 127.0.0.5/32");
    deity.script("unban 127.0.0.4/30");
    assert_eq!(try_login(&game, 5, "2", "2"), "2 2");
}

#[test]
fn no_ban_locks_out_the_deity_or_stops_a_bot() {
    let game = small_game("allowances.bans = 1");
    let mut deity = game.deity();
    assert_shows(&deity.run("ban POGO"), "is a deity");
    assert_shows(&deity.run("ban 127.0.0"), "no address or network");
    deity.script("ban 0.0.0.0/0\nban 0.0.0.0/0 Closed.");
    assert_shows(&deity.run("ban ::1"), r"allowances\.bans");
    deity.hang_up();
    let mut deity = game.deity();
    deity.script("bot 1 on\nforce");
    assert_eq!(deity.total("nat", "1", "stat"), 4);
}

#[test]
fn a_banned_start_is_not_handed_out() {
    let game = small_game("");
    game.deity().script("ban 1");
    assert_shows(&choose(Person::telnet(&game).enter("new"), "Arden").run("Arden"), "country #2");
}

#[test]
fn nobody_waits_for_a_banned_country_to_finish_its_turn() {
    let game = small_game("time = { updates = 'interval', early_updates = true, ticks_per_etu = 1 }");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    game.login("2").script("break");
    deity.script("ban 2");
    player.script("break\ndone");
    wait_until(|| deity.total("game", "*", "turn") == 2);
}

#[test]
fn bans_and_invitations_last_into_the_next_game_where_the_banned_get_no_start() {
    let mut game = small_game("game.restart_after = '1 minute'");
    let mut deity = game.deity();
    choose(Person::telnet(&game).enter("new"), "Arden").run("Arden");
    deity.script("ban Arden Rude.\nban visitor\nban 192.0.2.0/24\ninvite 2");
    if deity.say("endgame").question.is_some() {
        deity.run("y");
    }
    game.advance(60.0);
    deity.rest();

    let mut deity = game.deity();
    assert_shows(&deity.run("ban"), r"^192.0.2.0/24, .*\n3 bans");
    assert_shows(&deity.run("invite list"), "^2 unused");
    assert_shows(&try_login(&game, 1, "Arden", "Arden"), "banned this country: Rude");
    assert_shows(&try_login(&game, 1, "visitor", "visitor"), "banned this country");
    assert_eq!(deity.total("nat", "Arden", "stat"), 1);
}
