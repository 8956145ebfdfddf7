//! The deity's commands, beyond their scenarios.

use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn a_generated_country_starts_in_sanctuary_with_its_units() {
    let game = Game::generated("");
    let mut deity = game.deity();
    assert_eq!(deity.xdump("nat", "* ?stat=sanctuary&money=25000&btu=512").len(), 8);
    assert_eq!(deity.xdump("nat", "* ?stat=visitor&cname=visitor").len(), 1);
    assert_eq!(deity.xdump("sect", "* ?des=s&civ=1000").len(), 16);
    assert_eq!(deity.xdump("land", "* ?type=wb&effic=100&milit=20&tech=0").len(), 16);
    assert_eq!(deity.xdump("land", "* ?type=rad&effic=100&milit=10&tech=270").len(), 8);
    assert_shows(&game.login("3").greeting, "change password");
}

#[test]
fn an_owner_is_told_of_an_edit_in_its_own_coordinates_and_never_of_secrets() {
    let (_game, mut deity, mut player) = Game::opened("", "edit c 1 o 4,2");
    player.run("read y");
    deity.script("edit l 6,2 e 40 x 9 l 7 m 127 D 0,0\nedit l 8,2 O 2 M 30");
    let mail = player.run("read y");
    assert_shows(&mail, r"^> BULLETIN from POGO, \(#0\)  dated \w{3} \w{3} [ \d]\d \d\d:\d\d:\d\d \d{4}$");
    assert_shows(&mail, "^Sector 2,0: efficiency changed from 100 to 40 by an act of POGO");
    assert_shows(&mail, "from 2,0 to -4,-2");
    assert_hides(&mail, "guerrillas|loyalty|mobility|mines");
}

#[test]
fn numbers_out_of_range_are_clamped_or_refused() {
    let (_game, mut deity, _player) = Game::opened("", "");
    for line in [
        "edit s -1 O 1",
        "edit s 4000000000 O 1",
        "edit u 0 O 1 U -1",
        "edit u 0 O 99",
        "edit u 0 Y 0",
        "edit c 0 s 4",
        "edit l 0,0 e",
    ] {
        assert_shows(&deity.run(line), "^Usage: edit");
    }
    assert_shows(&deity.run("add 99 x x p"), "from 1 to 98");
    deity.script(
        "give c 0,0 99999999999\nedit c 1 M 99999999999999999999999 T 1e999 R nan\nedit u 0 t 99999999999 e -5\nforce",
    );
    assert_eq!([deity.total("land", "0", "tech"), deity.total("game", "*", "turn")], [32767, 2]);
}

#[test]
fn a_country_that_is_logged_in_cannot_be_replaced() {
    let (_game, mut deity, player) = Game::opened("", "");
    assert_shows(&deity.run("add 1 Other pw p"), "is logged in");
    player.hang_up();
    assert_eq!(deity.until_question("add 1 Other pw p"), "Replace 1 (#1, active)? [yn] ");
}

#[test]
fn emptying_a_capital_sacks_it() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    deity.script("give c 0,0 -100");
    assert_eq!(deity.total("nat", "1", "money"), 12_500);
    assert_eq!(player.xdump("lost", "*").len(), 1);
    assert_shows(&player.run("read n"), r"sacked your capital\. You lost \$12500");
}

#[test]
fn editing_without_keys_shows_them() {
    let (_game, mut deity, _player) = Game::opened("", "");
    let reply = deity.say("edit unit 7");
    assert_shows(&reply.text, r"  Z  retreat percentage +0");
    assert_eq!(reply.question.unwrap(), "%c xxxxx -- thing value : ");
    assert_shows(&deity.say("O 1").text, r"owner changed from POGO \(#0\) to 1 \(#1\)");
}
