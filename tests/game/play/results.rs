//! Orders and events say what came of them.

use super::{as_person, attack, front, prose};
use crate::support::{Client, Game, assert_hides, assert_shows};

#[test]
fn a_nuke_that_takes_a_capital_and_a_facility_says_so() {
    let (_game, mut deity, mut player) = front("build facility 14,0 solar");
    player.script("arm 0 0 n");
    let report = player.run("bomb 0 . s 2,0 14,0");
    assert_shows(&report, r"^The 250kt fusion warhead goes off(?s:.*)^Borea \(#2\) has lost its capital in 14,0");
    let mail = deity.run("read 2");
    assert_shows(&mail, "^Your capital in 14,0 is gone. Name a new one");
    assert_shows(&mail, r"^solar facility #\d+ in 14,0 is lost");
}

#[test]
fn both_sides_hear_of_a_captured_facility() {
    let (_game, mut deity, mut player) = front("build facility 8,0 wind");
    assert_shows(&attack(&mut player, "8,0", 50), r"^wind facility #\d+ in 8,0 is now yours");
    assert_shows(&deity.run("read 2"), r"^wind facility #\d+ in 8,0 is lost with the sector");
}

#[test]
fn a_sector_whose_last_people_die_is_reported_lost() {
    let (_game, mut deity, mut player) = front("edit l 8,0 civil 1");
    player.script(&"fire sect 6,0 8,0\n".repeat(30));
    assert_eq!(deity.run("read 2").matches("Nobody is left to hold 8,0, so it is lost.").count(), 1);
}

#[test]
fn a_shot_that_falls_short_gives_the_distance_of_a_sector_but_not_of_a_ship() {
    let (_game, _deity, mut player) = front("edit c 1 T 0\nedit s 5 O 2 L 20,8 t bb E 100");
    let carries = r"the shot carries \d sectors\.$";
    assert_shows(
        &player.run("fire sect 6,0 -12,0"),
        &format!("^Sector -12,0 is out of range: it is 7 sectors away, and {carries}"),
    );
    assert_shows(&player.run("fire sect 6,0 5"), &format!("^Ship #5 is out of range: {carries}"));
}

#[test]
fn an_interdiction_names_its_target_and_its_toll() {
    let forces = "edit u 9 O 2 L 8,0 T hat t 200 e 100 M 127 m 25 g 12 s 40
        edit u 0 O 1 L 2,0 T cav e 10 M 127 m 20\ndeclare war 1 2";
    let (game, _deity, mut player) = front(forces);
    let mut enemy = Client::login(game.address(), "Borea", "2");
    enemy.script("mission land 9 interdiction 4,0 0");
    player.script("march 0 jh");
    let mail = enemy.run("read y");
    assert_shows(&mail, r"^The strike on land units of Aria \(#1\) in 4,0 comes to \d+ damage\.$");
    assert_shows(&mail, "^It leaves cav  cavalry #0 destroyed in 4,0");
    assert_hides(&mail, "ATTACK");
}

#[test]
fn show_marks_for_a_person_the_types_that_build_would_refuse() {
    let (game, _deity, mut client) = Game::opened("", "edit c 1 T 60");
    assert_hides(&client.run("show ship build"), r"\*");
    assert_shows(&client.run("build ship 0,0 dd"), "takes tech 70");
    let mut person = as_person(&game, client, "1");
    let table = person.run("show ship build").replace('\r', "");
    assert_shows(&table, r"^sb .*\$\d+$(?s:.*)^dd .*\$\d+ \*$(?s:.*)^\* Not yet: you can build at up to tech 60");
    assert_hides(&person.run("show ship build 60"), r"\*");
}

#[test]
fn orders_to_people_say_whom_the_sector_then_holds() {
    let (_game, _deity, mut player) = Game::opened("", "give m 2:4,0 40\nedit l 4,0 O 2");
    for (order, expected) in [
        ("demobilize 2,0 30 y", "30 demobilized in 2,0. It now has 130 civilians and 10 military."),
        ("enlist 2,0 5", "5 enlisted in 2,0. It now has 125 civilians and 15 military."),
        ("convert 4,0 1", "1 converted in 4,0. It now has 99 civilians and 1 uncompensated worker."),
        ("shoot c 4,0 1", "1 civilian shot in 4,0. It now has 98 civilians and 1 uncompensated worker."),
        ("name 7 Hope", "7: there is no such ship of yours"),
        ("declare war 1", "That names no other country"),
    ] {
        assert_shows(&player.run(order), &format!("^{expected}"));
    }
}

#[test]
fn a_person_hears_the_outcome_of_orders_that_clients_expect_no_answer_to() {
    let (game, _deity, mut client) = Game::opened("", "");
    let orders = [
        ("threshold s 2,0 1", "2,0 now has a threshold of 1 shell."),
        ("territory 2,0 7", "2,0 is now in territory 7."),
        ("deliver f 2,0 0 h", "2,0 delivers no food."),
        ("designate 2,0 p", "2,0 is a park already."),
        ("bdes 2,0 x", "Your bmap now has 'x' in 1 sector."),
    ];
    for (order, _) in orders {
        assert_eq!(client.run(order), "");
    }
    let mut person = as_person(&game, client, "1");
    for (order, expected) in orders {
        assert_shows(&prose(&mut person, order), expected);
    }
    assert_shows(&prose(&mut person, "move c 2,0 1 gh"), "1 civilian arrived in 0,0, which now has 101.");
}
