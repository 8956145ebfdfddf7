//! The steward's session is not the ruler's being there.

use super::{food, hungry, update_hungry};
use crate::support::{Client, Game, PROMPT, Person, assert_hides, assert_shows};

/// A game whose ruler has handed over the food, and left.
fn left(settings: &str) -> (Game, Client) {
    let (game, deity, mut player) = hungry(settings, "");
    player.script("steward on food");
    player.hang_up();
    (game, deity)
}

#[test]
fn it_leaves_no_trace_of_a_login_and_takes_no_notice_of_mail_away() {
    let (mut game, mut deity) = left("players.m_m_p_d = 1\nplayers.game_hours = '12:00-13:00'");
    deity.until_question("telegram 1");
    deity.until_question("Greetings");
    deity.run(".");
    let traces = |deity: &mut Client| {
        let nation = deity.xdump("nat", "1").remove(0);
        ["login", "logout", "timeused", "userid", "ip"].map(|column| nation[column].clone())
    };
    let before = traces(&mut deity);
    game.advance(7200.0);
    update_hungry(&mut deity);
    assert!(food(&mut deity, "4,2") > 0, "it works outside the game's hours");
    assert_eq!(traces(&mut deity), before);
    assert_shows(&deity.run("journal"), r"steward .*move food");

    game.advance(22.0 * 3600.0);
    let mut player = game.login("1");
    assert_hides(&player.greeting, "Last played");
    assert_shows(&player.greeting, r"You have (three|four) new telegrams");
    assert_shows(&player.run("read y"), "Greetings(?s:.*)Your steward gave");
}

#[test]
fn it_works_beside_the_only_session_allowed_and_is_no_co_ruler() {
    let (game, mut deity) = left("players.max_sessions = 1");
    let mut person = Person::telnet(&game);
    person.log_in("1", "1");
    update_hungry(&mut deity);
    assert!(food(&mut deity, "4,2") > 0);
    let shown = person.until(PROMPT) + &person.run("players");
    assert_shows(&shown, "The update has run");
    assert_hides(&shown, "co-ruler|steward@");
}

#[test]
fn a_client_logs_in_while_it_works_and_finds_nobody_else() {
    let game = Game::generated("players.max_sessions = 1\noptions.BLITZ = true");
    let mut player = game.login("1");
    player.script("break\nsteward on");
    player.hang_up();
    let mut deity = game.deity();
    let updates = std::thread::spawn(move || {
        deity.script(&"force\n".repeat(6));
        deity
    });
    while !updates.is_finished() {
        let mut player = game.login("1");
        assert_hides(&player.greeting, "together|Last played");
        assert_eq!(player.run("players").lines().filter(|line| line.starts_with("1 ")).count(), 1);
        player.hang_up();
    }
    // A ruler's line in the journal between a steward's login and its logout.
    let journal = updates.join().unwrap().run("journal 1 * the session has ended");
    assert_shows(&journal, "steward");
    assert!(game.login("1").xdump("sect", "*").len() > 20);
}

#[test]
fn it_keeps_no_stand_in_away_and_starts_no_stopped_clock() {
    let (mut game, mut deity) = left("players.stand_in_after = 2\ntime.stop_when_empty = true");
    let date = deity.total("game", "*", "tick");
    update_hungry(&mut deity);
    assert!(food(&mut deity, "4,2") > 0);
    game.advance(7200.0);
    assert_eq!(deity.total("game", "*", "tick"), date);
    deity.script("force\nforce");
    assert_shows(&deity.run("bot"), r"\b1\b");
    assert_shows(&game.login("1").greeting, "has stood in for you");
}

#[test]
fn done_returns_when_it_has_worked_and_the_ruler_is_still_to_finish_the_next_turn() {
    let game = Game::of_preset("solo", "");
    let mut player = game.login("1");
    player.script("break\nsteward on\ndone");
    assert!(player.xdump("sect", "*").len() > 2);
    assert_shows(&player.run("done check"), "have not finished");
}
