//! Several sessions of one country.

use super::at_terminal;
use crate::support::{Client, Game, Person, assert_hides, assert_shows};

#[test]
fn co_rulers_see_each_other_come_talk_and_go() {
    let (game, mut deity, mut first) = at_terminal(100, 40);
    let mut second = Person::new(&game, "\n");
    second.enter("1").enter("1").until("[yn] ");
    assert_shows(&second.run("j"), "You rule together with telnet@127.0.0.1");
    first.shows("telnet@127.0.0.1 has joined you");
    assert_eq!(first.run("players").matches("telnet@127.0.0.1").count(), 2);
    assert_hides(&first.run("say I take the fleet"), "WORD");
    second.until("WORD from telnet@127.0.0.1 @ 12:00: I take the fleet\n");
    second.enter("wall To arms").enter("origin 2,0").enter("quit");
    first.shows("To arms\n.*has moved the origin: 2,0 is now 0,0.\nYour co-ruler .* has left");
    assert_shows(&first.run("say hello"), "No co-ruler is on");
    deity.run("echo");
    assert_eq!(deity.signals, []);
}

#[test]
fn each_has_its_own_questions_and_one_leaving_ends_nothing_of_the_others() {
    let (game, mut deity, mut first) = Game::opened("", "give i 0,0 10");
    let mut second = game.join("1");
    first.until_question("move i 0,0 10 j");
    assert_shows(&second.run("move i 0,0 10 nh"), "command failed|Usage");
    second.until_question("threshold f 0,0");
    second.hang_up();
    first.run("jh");
    assert_eq!([deity.total("sect", "*", "iron"), deity.total("sect", "4,0", "iron")], [10, 10]);
}

#[test]
fn a_sectors_mobility_is_spent_only_once() {
    let (game, mut deity, mut first) = Game::opened("", "give i 0,0 9000\nedit l 0,0 m 100");
    let mut second = game.join("1");
    // At 0.2 a sector, a step with 200 iron costs 40.
    assert_shows(&first.until_question("move i 0,0 200 j"), r"^<60\.0: ");
    assert_shows(&second.until_question("move i 0,0 200 n"), r"^<20\.0: ");
    assert_shows(&first.until_question("j"), r"^<20\.0: . 2,0>");
    assert_shows(&second.until_question("j"), r"^<20\.0: . 1,1>");
    for ruler in [&mut first, &mut second] {
        assert_shows(&ruler.run("h"), "cost 40 mobility; 0,0 has 20 left");
    }
    assert_eq!(deity.total("sect", "0,0", "mobil"), 20);
}

#[test]
fn the_days_minutes_count_once() {
    let (mut game, _deity, mut first) = Game::opened("", "");
    game.advance(50.0);
    let mut second = game.join("1");
    game.advance(70.0);
    first.run("");
    second.run("");
    assert_eq!([first.minutes, second.minutes], [2, 2]);
}

#[test]
fn nobody_joins_a_visitor_or_in_a_game_of_single_rulers() {
    let game = Game::generated("");
    let _visitor = game.login("visitor");
    assert_hides(&Person::telnet(&game).enter("visitor").until("[yn] "), "join");

    let (game, _deity, _player) = Game::opened("players.max_sessions = 1", "");
    assert_hides(&Person::telnet(&game).enter("1").enter("1").until("[yn] "), "join");
    let mut client = Client::connect(game.address());
    client.receive();
    client.exchange("options join");
    assert_shows(&client.exchange("play kim 1 1"), "^3 country in use");
}

#[test]
fn kill_ends_every_session() {
    let (game, _deity, mut first) = Game::opened("", "");
    let mut second = game.join("1");
    let mut client = Client::connect(game.address());
    client.receive();
    for line in ["coun 1", "pass 1", "kill"] {
        client.exchange(line);
    }
    for ruler in [&mut first, &mut second] {
        assert_shows(&ruler.rest(), "This session was ended by");
    }
}
