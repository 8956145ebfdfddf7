//! `navigate`, sea mines and seeing at sea, beyond their scenarios.

use crate::support::{Game, assert_hides, assert_shows};

const DESTROYER: &str = "edit s 0 O 1 L -2,0 t dd T 70 E 100 M 127 m 10 s 10";
const CARGO_SHIP: &str = "edit s 1 O 1 L -2,0 t cs T 20 E 100 M 127 c 10";

#[test]
fn cargo_sails_with_its_ship_and_sinks_with_it() {
    let setup = format!("{CARGO_SHIP} E 20\nedit u 0 O 1 T wb S 1\nedit p 0 O 1 T sam s 1\nedit l -6,0 M 32767");
    let (_game, mut deity, mut player) = Game::opened("", &setup);
    player.run("navigate 1 gh");
    assert_eq!([deity.total("land", "0", "xloc"), deity.total("plane", "0", "xloc")], [-4, -4]);
    assert_shows(&player.run("navigate 1 ggh"), r"^cs   cargo ship \(#1\) sunk!$");
    assert_eq!(player.xdump("lost", "*").len(), 3);
}

#[test]
fn the_next_ship_takes_over_from_a_flagship_lost_at_the_prompt() {
    let (_game, mut deity, mut player) = Game::opened("", &format!("{DESTROYER}\n{CARGO_SHIP}"));
    player.until_question("navigate 0/1");
    deity.script("edit s 0 O 2");
    assert_shows(
        &player.run("gh"),
        r"\AThe flagship is cs   cargo ship \(#1\)\.\ncs   cargo ship \(#1\) stopped at -4,0$",
    );
    assert_eq!(deity.total("ship", "0", "xloc"), -2);
}

#[test]
fn steps_and_pings_stay_paid_for_after_a_hang_up_or_a_crash() {
    let (game, _deity, mut player) = Game::opened("", DESTROYER);
    player.until_question("navigate 0 \"gs \"");
    let crashed = game.after_crash();
    player.hang_up();
    for game in [&game, &crashed] {
        let mut player = game.login("1");
        assert_eq!(
            (player.total("ship", "0", "xloc"), player.total("ship", "0", "mobil"), player.btus),
            (-4, 117, 498)
        );
    }
}

#[test]
fn a_route_is_plotted_from_the_bmap_and_gives_nothing_away() {
    let paths = ["", "designate -10,0 -\nedit l -12,0 M 9"].map(|secret| {
        let (_game, _deity, mut player) = Game::opened("", &format!("{DESTROYER}\n{secret}"));
        player.say("navigate 0 -14,0").text.lines().nth(1).unwrap().to_owned()
    });
    assert_eq!(paths, ["Using path 'gggggg'"; 2]);
}

#[test]
fn not_even_a_deity_sails_another_countrys_ship() {
    let (_game, mut deity, _player) = Game::opened("", DESTROYER);
    assert_shows(&deity.run("navigate 0 gh"), "^command failed$");
}

#[test]
fn mine_refuses_nonsense_and_lays_no_more_than_the_shells() {
    let (_game, mut deity, mut player) = Game::opened("", DESTROYER);
    assert_shows(&player.run("mine 0 -3"), "^Usage:");
    assert_eq!(player.run("mine 0 99999999999"), "Laying 10 mines from dd   destroyer (#0)");
    assert_eq!(deity.total("sect", "-2,0", "mines"), 10);
}

#[test]
fn a_ping_is_heard_in_the_listeners_coordinates_and_sets_off_its_retreat() {
    let submarine = "edit c 2 s 4 o 4,2\nedit s 5 O 2 L -4,0 t sb E 100 M 100 m 5 R ggg W 8";
    let (game, mut deity, mut player) = Game::opened("", &format!("{DESTROYER} T 300\n{submarine}"));
    let heard = player.run("sonar 0 brief");
    assert_shows(&heard, r"^Sonar detects .*#5\)? @ -4,0$");
    assert_hides(&heard, "retreat");
    assert_eq!(deity.total("ship", "5", "xloc"), -8);
    assert_eq!(deity.xdump("ship", "5 ?rpath=g&rflags=8").len(), 1);
    let mail = game.login("2").run("read n");
    assert_shows(
        &mail,
        r"^Sonar ping from -6,-2 detected by sb   submarine \(#5\)!\n.*retreats to -10,-2\.\n.*retreats to -12,-2\.$",
    );
}

#[test]
fn radar_stations_look_out_and_watch_the_coast() {
    let setup = "edit l 0,2 s ) S )\nedit c 2 s 4\nedit s 3 O 2 L -6,2 t cs\nedit s 4 O 2 L -2,2 t sb";
    let (_game, _deity, mut player) = Game::opened("", setup);
    assert_shows(&player.run("lookout 0,2"), r"\AYour radar installation 100% efficient with 100 civ @ 0,2$");
    assert_shows(&player.run("coastwatch *"), r"Location\n {12}2 \(#  2\) cs   cargo ship \(#3\) @ -6,2\z");
}
