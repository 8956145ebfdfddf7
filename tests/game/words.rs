//! Errors that teach, and the small commands of a session.

use crate::support::{Client, Game, assert_shows};

#[test]
fn a_mistake_is_answered_with_its_fix_and_costs_nothing() {
    let (_game, _deity, mut player) = Game::opened("", "edit u 0 O 1 T wb m 1");
    for (line, expected) in [
        ("mrach 0", "\\A\"mrach\" is not a legal command\nDid you mean `march`\\?"),
        ("b", "\"b\" is ambiguous. It could be: bdes, .*bmap"),
        ("give c 0,0 5", "Only the deity may use `give`"),
        ("census * ?civs>3", "Did you mean \"civil\"\\?\nUsage: census <SECTS>"),
        ("census * ?m>3", "more than one selector: mobil, min, milit"),
        ("census * ?mines>0", "Only a deity may use the selector mines"),
        ("census 0:4", "is not an area"),
        ("origin 1,0", "both even or both odd"),
        ("origin 99999999999,1", "is not a sector"),
        ("march 0/x", "picks nothing"),
        ("map 0,0 z", "\"z\" is no flag"),
    ] {
        assert_shows(&player.run(line), expected);
        assert_eq!(player.btus, 500, "{line}");
    }
}

#[test]
fn a_command_that_needs_a_capital_or_money_says_so_for_free() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    deity.script("edit c 1 M -1");
    assert_shows(&player.run("explore"), "needs money(.*\n)*You are now broke");
    deity.script("edit c 1 M 0 c 2,0");
    assert_shows(&player.run("march"), "needs a capital(.*\n)*You are no longer broke");
    assert_eq!(player.btus, 500);
}

#[test]
fn a_disabled_command_is_the_deitys_alone() {
    let (_game, mut deity, mut player) = Game::opened("deity.disabled_commands = ['origin']", "");
    assert_shows(&player.run("origin 2,0"), "Only the deity");
    assert_shows(&deity.run("origin 2,0"), "^Origin at");
}

#[test]
fn a_sector_type_may_be_spelt_out() {
    let (_game, _deity, mut player) = Game::opened("", "");
    assert_eq!(player.run("designate 2,0 harbor"), "");
    assert_shows(&player.run("census 2,0"), "^   2,0    ph 100%");
    assert_shows(&player.run("designate 4,2 harbor"), "not on the coast");
}

#[test]
fn an_answer_is_not_applied_to_a_sector_lost_meanwhile() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    assert_eq!(player.until_question("designate 2:4,0"), "2,0 100% park  desig? ");
    deity.script("edit l 2,0 o 2");
    assert_shows(&player.say("m").text, "left alone");
    player.run("m");
    assert_eq!([deity.total("sect", "2,0", "newdes"), deity.total("sect", "4,0", "newdes")], [7, 10]);
}

#[test]
fn census_and_resource_keep_their_layouts() {
    let (_game, mut deity, mut player) =
        Game::opened("", "edit l 6,0 s f S a e 50 m -12 O 2 w 85 a 123 F 7 i 80 g 5 f 100 c 33 u 9");
    assert_shows(
        &player.run("census 6,0"),
        r"^   6,0    fa  50%     -12 \.\. \.\.   2  100    0    0    0  85%  123        7   1\n1 sector\z",
    );
    assert_shows(
        &deity.run("resource 6,0"),
        r"^own   sect        eff  min gold fert oil uran\n  1    6,0    fa  50%   80    5  100  33    9$",
    );
    assert_shows(&player.run("census -4,0"), r"^-4,0: No sector\(s\)\ncommand failed\z");
}

#[test]
fn toggles_are_listed_set_and_flipped() {
    let (_game, _deity, mut player) = Game::opened("", "");
    assert_eq!(player.run("toggle").lines().count(), 6);
    assert_eq!(player.run("toggle c"), "coastwatch flag off");
    assert_eq!(player.run("toggle inform on"), "inform flag on");
    assert_eq!(player.total("country", "*", "flags"), 62 - 8 + 1);
}

#[test]
fn a_new_name_costs_an_active_country_and_a_password_is_free() {
    let (game, _deity, mut player) = Game::opened("", "");
    player.until_question("change country POGO");
    assert_shows(&player.run("y"), "already called POGO");
    player.until_question("change country New-Arden");
    assert_shows(&player.run("y"), r"That cost you \$2500\.00");
    assert_shows(&player.run("change representative abcdefghijklmnopqrstuvwxyz"), "first 19");
    assert_eq!(player.btus, 246);
    player.hang_up();
    Client::login(game.address(), "New-Arden", "abcdefghijklmnopqrstuvwxyz");
}
