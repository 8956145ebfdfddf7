//! Starts that are never played, and the computer standing in for players.

use super::{EVERY_WAY_IN, add_key, choose, rest, small_game, try_login};
use crate::support::{Client, Game, Person, Proof, Ssh, assert_hides, assert_shows};

const MINUTE: f64 = 60.0;
const FREED_IN_AN_HOUR: &str = "players.free_unplayed_after = '1h'";

fn sign_up_and_leave(game: &Game, name: &str) -> String {
    let mut person = Person::telnet(game);
    let greeting = choose(person.enter("new"), name).run(name);
    rest(person.enter("quit"));
    greeting
}

fn has(deity: &mut Client, name: &str) -> bool {
    deity.run("country *").contains(name)
}

#[test]
fn a_start_that_is_never_played_becomes_a_fresh_one() {
    let mut game = small_game(&format!("{FREED_IN_AN_HOUR}\n{EVERY_WAY_IN}"));
    let mut deity = game.deity();
    let lasting = |deity: &mut Client| {
        let figures = ["stat", "money", "xcap", "yorg", "flags"].map(|column| deity.total("nat", "1", column));
        (figures, deity.total("sect", "* ?own=1", "civil"), deity.total("land", "*", "effic"))
    };
    let fresh = lasting(&mut deity);
    sign_up_and_leave(&game, "Arden");
    let mut arden = game.login("Arden");
    let key = add_key(&mut arden);
    arden.script("alias all census *\ntoggle beep off");
    arden.hang_up();
    deity.say("telegram Arden");
    deity.say("A secret.");
    deity.run(".");
    game.advance(59.0 * MINUTE);
    assert!(has(&mut deity, "Arden"));
    game.advance(MINUTE);
    assert!(!has(&mut deity, "Arden"));

    assert_eq!(lasting(&mut deity), fresh);
    assert_shows(&deity.run("read y"), r"Arden \(#1\) was claimed and never played");
    assert!(Ssh::connect(game.ssh_address(), "1", Proof::Key(&key)).is_none());
    assert_shows(&sign_up_and_leave(&game, "Brie"), "country #1");
    let mut brie = game.login("Brie");
    assert_shows(&[brie.run("read n"), brie.run("alias")].concat(), "no mail.*no alias");
    brie.script("break");
    assert_shows(&brie.run("census #"), "^2 sectors");
}

#[test]
fn a_start_is_kept_if_it_is_played_or_visited_and_downtime_does_not_count() {
    let mut game = small_game(FREED_IN_AN_HOUR);
    for name in ["Arden", "Brie", "Corsa"] {
        sign_up_and_leave(&game, name);
    }
    game.login("Arden").script("break");
    game.stop();
    game.advance(600.0 * MINUTE);
    game.start().unwrap();
    let mut deity = game.deity();
    game.advance(40.0 * MINUTE);
    assert_eq!(try_login(&game, 1, "Brie", "Brie"), "2 2");
    let corsa = game.login("Corsa");
    game.advance(40.0 * MINUTE);
    assert!(has(&mut deity, "Brie"));
    game.advance(40.0 * MINUTE);
    corsa.hang_up();
    assert_eq!(["Arden", "Brie", "Corsa"].map(|name| has(&mut deity, name)), [true, false, true]);
}

#[test]
fn without_the_settings_nothing_happens_to_those_who_stay_away() {
    let mut game = small_game("");
    sign_up_and_leave(&game, "Arden");
    game.advance(600.0 * MINUTE);
    let mut deity = game.deity();
    deity.script("force\nforce\nforce");
    assert!(has(&mut deity, "Arden"));
    assert_eq!(deity.run("bot"), "0 bots");
}

#[test]
fn the_computer_stands_in_keeps_the_mail_and_gives_way_at_once() {
    let game = small_game(&format!("players.stand_in_after = 2\n{EVERY_WAY_IN}"));
    let (mut deity, mut player, _present) = (game.deity(), game.login("1"), game.login("2"));
    player.script("break");
    player.hang_up();
    deity.say("telegram 1");
    deity.say("Where are you?");
    deity.run(".");
    deity.script("force\nforce");
    assert_eq!(deity.run("bot"), "0 bots");
    deity.script("force");
    assert_shows(&deity.run("bot"), r"\A1 \(#1\), easy, until its player returns\n1 bot$");
    deity.script("force\nforce");
    assert!(deity.xdump("sect", "* ?own=1").len() > 2);
    assert_shows(&try_login(&game, 1, "1", "wrong"), "wrong password");
    assert_shows(&deity.run("bot"), "^1 bot");

    let after_crash = game.after_crash();
    let (status, output) = Ssh::login(after_crash.ssh_address(), "1").run(Some("nation"), "");
    assert_eq!(status, 0);
    assert_shows(&output, "stood in for you since turn 4");

    let mut player = game.login("1");
    assert_shows(&player.greeting, "The computer has stood in for you since turn 4, and now gives way");
    assert_shows(&player.run("read n"), "Where are you");
    assert_hides(&deity.run("players"), "bot@");
    player.hang_up();
    deity.script("force\nforce");
    assert_eq!(deity.run("bot"), "0 bots");
}

#[test]
fn the_deity_can_make_a_stand_in_last() {
    let game = small_game("players.stand_in_after = 1");
    sign_up_and_leave(&game, "Arden");
    game.deity().script("force\nforce\nbot Arden on");
    assert_shows(&try_login(&game, 1, "Arden", "Arden"), "the computer plays this country");
}

#[test]
fn time_in_which_the_game_waits_or_is_paused_frees_no_start() {
    let mut game = small_game(&format!("{FREED_IN_AN_HOUR}\ntime.zone = 'UTC'\ngame.start = '2026-12-25 15:00'"));
    let mut deity = game.deity();
    sign_up_and_leave(&game, "Arden");
    for (minutes, then) in [(180.0, "echo"), (40.0, "pause"), (600.0, "resume"), (19.0, "echo")] {
        game.advance(minutes * MINUTE);
        deity.script(then);
        assert!(has(&mut deity, "Arden"), "after {minutes} minutes");
    }
    game.advance(MINUTE);
    assert!(!has(&mut deity, "Arden"));
}
