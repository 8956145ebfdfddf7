//! `ferry`.

use super::{FOOD, as_by_hand, preview, reimported};
use crate::support::{Client, Game, assert_hides, assert_shows};
use crate::typed::state;

/// Two harbors five steps apart, and a cargo ship in the first.
const PORTS: &str = "edit l 2,0 s h S h\nedit l 10,0 s h S h\ngive f 0:14,0:4 500\ngive l 2,0 3000
    edit s 0 O 1 L 2,0 t cs T 20 E 100 M 127 m 5 f 50";
const FERRY: &str = "ferry 0 lcm 2,0 100 10,0";

fn opened(settings: &str, more: &str) -> (Game, Client, Client) {
    let (game, deity, mut player) = Game::opened(&format!("{FOOD}\n{settings}"), &format!("{PORTS}\n{more}"));
    player.run("map *");
    (game, deity, player)
}

#[test]
fn a_ferry_sets_to_work_at_once_and_is_listed_and_cancelled() {
    let (_game, mut deity, mut player, _) = as_by_hand(PORTS, FERRY);
    assert_eq!(deity.total("sect", "10,0", "lcm"), 100);
    assert_shows(&player.run("ferry"), r"^   0  \S+ +2,0 +10,0 +100  0 lcm\n1 ferry$");
    player.script("preview ferry cancel 0\nferry cancel *");
    assert_shows(&player.run("ferry"), "no ferry");
    let at = deity.total("ship", "0", "xloc");
    deity.script("force");
    assert_eq!(deity.total("ship", "0", "xloc"), at);
}

#[test]
fn after_each_update_it_does_what_its_lines_would_at_their_price() {
    let [(_game, mut deity, mut player), (_twin, mut other_deity, mut typist)] = [(); 2].map(|()| opened("", ""));
    player.script(FERRY);
    for _ in 0..6 {
        let lines = preview(&mut typist, FERRY).0;
        typist.script(&lines.join("\n"));
        assert_eq!(state(&mut deity), state(&mut other_deity));
        deity.script("force");
        other_deity.script("force");
    }
    assert!(deity.total("sect", "10,0", "lcm") >= 200);
    assert_hides(&player.run("read y"), "Ferry");
}

#[test]
fn it_outlasts_a_crash_and_an_export_and_works_while_its_ruler_is_away() {
    let (game, _deity, mut player) = opened("", "");
    player.script(FERRY);
    let game = reimported(&game);
    let mut deity = game.deity();
    deity.script("force\nforce\nforce\nforce");
    assert!(deity.total("sect", "10,0", "lcm") >= 200);
    assert_shows(&deity.run("journal"), "ferry order: unload lcm 0 100$");
}

#[test]
fn it_feeds_its_passengers_keeps_a_crew_and_finds_its_way_through_uncharted_water() {
    let island = "designate 20,10 h\ngive c 20,10 5\ngive f 20,10 900\nedit l 20,10 o 1 O 1 e 100\ndesignate 16:20,6 ^";
    let (_game, mut deity, mut player) = Game::opened(FOOD, &format!("{PORTS} m 0 f 0\n{island}\ngive c 2,0 400"));
    player.script("ferry 0 civ/lcm 2,0 200 20,10");
    assert_eq!((deity.total("ship", "0", "civil"), deity.total("ship", "0", "lcm")), (201, 200));
    for _ in 0..4 {
        deity.script("force");
    }
    assert!(deity.total("sect", "20,10", "civil") > 200 && deity.total("ship", "0", "civil") >= 1);
    assert_hides(&player.run("read y"), "starved|Ferry");
}

#[test]
fn it_reports_what_holds_it_up_and_tries_again() {
    for (trouble, report, remedy) in [
        ("give l 2,0 -9999", "waits in 2,0, which has nothing to spare", "give l 2,0 500"),
        ("give l 10,0 9999", "waits in 10,0, which has no room", "give l 10,0 -9999"),
        ("edit s 0 m 0", "has no crew", "edit s 0 m 5"),
        ("edit c 1 b 0", "takes 1 BTU and you have 0", "edit c 1 b 50"),
        ("edit l 3,-1 M 9000\nedit s 0 T 300", "was cut short.*\n.*\n.*hits a mine", "edit l 3,-1 M 0\nedit s 0 E 100"),
    ] {
        let (_game, mut deity, mut player) = opened("", "edit s 0 M 0");
        player.script(FERRY);
        deity.script(&format!("{trouble}\nedit s 0 M 127\nforce"));
        assert_shows(&player.run("read y"), &format!("^Ferry #0: .*{report}"));
        deity.script(&format!("{remedy}\nedit s 0 M 127\nforce"));
        assert!((100..=200).contains(&deity.total("sect", "10,0", "lcm")), "{trouble}");
    }
}

#[test]
fn it_draws_fire_which_its_ruler_hears_of() {
    let enemy = "edit c 2 s 4 b 99 c 20,8\ndesignate 20,8 c\ngive c 20,8 9\nedit l 20,8 o 2 O 2
        edit s 1 O 2 L 6,-2 t dd T 100 E 100 M 127 m 60 g 1 s 40 f 50\nedit s 0 M 0";
    let (game, mut deity, mut player) = opened("", enemy);
    game.login("2").script("declare war 1\nmission ship 1 i . 3");
    player.script(FERRY);
    deity.script("force");
    assert!(deity.total("ship", "0", "effic") < 100);
    assert_shows(&player.run("read y"), "^Ferry #0: .*`navigate 0 .*` was cut short");
}

#[test]
fn it_ends_with_its_ship_or_a_port() {
    for (loss, report) in [
        ("edit s 0 O 0\nedit s 0 O 1 L 2,0 t cs E 100 m 5", "Ferry #0 has ended, since the ship"),
        ("edit s 0 O 2\nedit s 0 O 1", "Ferry #0 has ended, since the ship"),
        ("edit l 10,0 o 2", "Ferry #0: It has ended, since 10,0 is no harbor of yours"),
        ("designate 2,0 p", "Ferry #0: It has ended, since 2,0 is no harbor of yours"),
    ] {
        let (_game, mut deity, mut player) = opened("", "");
        player.script(FERRY);
        deity.script(&format!("{loss}\nforce"));
        assert_shows(&player.run("read y"), report);
        assert_shows(&player.run("ferry"), "no ferry");
    }
}

#[test]
fn the_adviser_leaves_a_ferry_alone() {
    let (_game, mut deity, mut player) = opened("", "edit s 0 M 0");
    let adrift = "edit s 0 L 5,-1 M 127 c 200";
    player.script(FERRY);
    deity.script(adrift);
    assert_hides(&player.run("advise"), "navigate 0");
    player.script("ferry cancel 0");
    assert_shows(&player.run("advise"), "navigate 0");
}

#[test]
fn it_needs_two_ports_room_aboard_and_the_allowance() {
    let (_game, _deity, mut player) = opened("allowances.ferries = 1", "edit s 1 O 1 L 2,0 t cs E 100");
    assert_shows(&player.run("ferry 0 lcm 2,0 all 2,0"), "two different harbors");
    assert_shows(&player.run("ferry 0 lcm/bar 2,0 all 10,0"), "carries no bars");
    player.script(&format!("{FERRY}\nferry 0 hcm 10,0 -5 2,0"));
    assert_shows(&player.run("ferry 1 lcm 2,0 all 10,0"), "allowances.ferries");
    assert_shows(&player.run("ferry"), "-5  0 hcm\n1 ferry$");
}
