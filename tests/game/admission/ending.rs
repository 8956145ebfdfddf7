//! `kick`, and the sessions that a changed password ends.

use super::{EVERY_WAY_IN, over_ssh, over_tls, rest, try_login};
use crate::support::{Client, Game, Proof, Ssh, TelnetPeer, assert_shows, wait_until};

#[test]
fn kick_ends_every_ruler_whatever_they_are_doing_and_settles_it() {
    let (game, mut deity, mut mover) = Game::opened(EVERY_WAY_IN, "give i 0,0 10");
    mover.until_question("move i 0,0 10 j");
    let mut tls = over_tls(&game);
    tls.enter("1").enter("1").until("[yn] ");
    tls.run("j");
    let mut ssh = over_ssh(&game, "1", Proof::Password("1"));
    ssh.until("Command: ");

    assert_shows(&deity.run("kick 1 Zu spät"), r"^Ended 3 sessions of 1 \(#1\)");
    assert_eq!([deity.total("sect", "2,0", "iron"), deity.total("sect", "*", "iron")], [10, 10]);
    for last_words in [mover.rest(), rest(&mut tls), rest(&mut ssh)] {
        assert_shows(&last_words, "The deity has ended your session: Zu sp");
    }
    assert_shows(&deity.run("kick 1"), "is not logged in");
    assert_shows(&deity.run("kick 0"), "no session but this one");
    assert_shows(&deity.run(&format!("kick 1 {}", "x".repeat(201))), "at most 200 characters");

    let mut reader = TelnetPeer::terminal(&game, "1", "1", 100, 12);
    reader.press("census *\r").shows("q to stop:");
    deity.script("kick 1");
    reader.shows(r"The deity has ended your session\.");
}

#[test]
fn kick_ends_a_session_that_reads_nothing_and_runs_none_of_its_waiting_orders() {
    let (game, mut deity, mut player) = Game::opened("", "");
    player.send(&format!("{}designate 2,0 m", "info Tutorial\n".repeat(4000)));
    wait_until(|| deity.run("players").contains("info"));
    deity.script("kick 1");
    game.login("1");
    let _ = std::io::copy(player.socket(), &mut std::io::sink());
    assert_shows(&deity.run("census 2,0"), "2,0 +p +100%");
}

#[test]
fn a_changed_password_ends_the_countrys_other_sessions() {
    let (game, mut deity, mut first) = Game::opened("", "give i 0,0 10");
    let mut second = game.join("1");
    second.until_question("move i 0,0 10 j");
    assert_shows(&first.run("change password sesame"), "has ended 1 session");
    assert_shows(&second.rest(), "has changed this country's password");
    assert_eq!(first.total("sect", "2,0", "iron"), 10);

    assert_shows(&deity.run("edit country * r barley"), "has ended 1 session");
    assert_shows(&first.rest(), "The deity has changed this country's password");
    assert_shows(&deity.run("players"), "POGO");
    assert_eq!(try_login(&game, 1, "1", "barley"), "2 2");
}

#[test]
fn a_login_whose_password_was_accepted_before_the_change_does_not_get_in() {
    let (game, _deity, mut player) = Game::opened(EVERY_WAY_IN, "");
    let ssh = Ssh::login(game.ssh_address(), "1");
    let mut client = Client::connect(game.address());
    client.receive();
    for line in ["options join", "coun 1", "pass 1"] {
        assert_shows(&client.exchange(line), "^0 ");
    }
    player.script("change password sesame");
    for line in ["play", "kill"] {
        assert_shows(&client.exchange(line), "the country has changed");
    }
    assert_shows(&ssh.run(Some("nation"), "").1, "has just changed");
}
