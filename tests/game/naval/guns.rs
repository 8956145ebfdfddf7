use super::{news, probe};
use crate::combat::{Cut, converse, front, mail};
use crate::support::{assert_hides, assert_shows};

const BATTLESHIPS: &str = "edit s 0/1 O 1 L 8,-4 t bb T 100 E 100 M 50 m 50 s 200 g 1";
const ENEMY: &str = "edit s 9 O 2 L 10,-4 t bb T 100 E 100 M 50 m 50 s 200 g 7";
const DESTROYER: &str = "edit s 0 O 1 L 8,-4 t dd T 100 E 100 M 50 m 50 s 20 g 4";

#[test]
fn return_fire_falls_on_the_ship_once_however_the_command_is_cut() {
    let outcomes = Cut::ALL.map(|cut| {
        let (game, mut deity, mut player) = front(&format!("{BATTLESHIPS}\n{ENEMY}"));
        assert_shows(&converse(&mut player, &["fire ship 0/1", "9"]), "Defenders fire back!\nTarget for .*#1");
        assert_eq!(deity.total("ship", "0", "shell"), 199, "it waits for the last shot");
        let (_game, mut deity) = cut.apply((game, deity, player));
        (deity.total("ship", "0", "shell"), deity.total("ship", "1", "shell"), deity.total("nat", "1", "btu"))
    });
    assert!(matches!(outcomes[0], (90..140, 200, 499)), "{outcomes:?}");
    assert_eq!(outcomes, [outcomes[0]; Cut::ALL.len()]);
}

#[test]
fn return_fire_follows_a_ship_but_spares_the_next_to_have_its_number() {
    let rebuilt = "edit s 0 O 0\nedit s 0 O 1 L 8,-4 t bb T 100 E 100";
    for (change, is_hit) in [("edit s 0 L -8,-4", true), (rebuilt, false)] {
        let (_game, mut deity, mut player) = front(&format!("{BATTLESHIPS}\n{ENEMY}"));
        converse(&mut player, &["fire ship 0/1", "9"]);
        deity.script(change);
        player.run("");
        assert_eq!(deity.total("ship", "0", "effic") < 100, is_hit, "{change}");
    }
}

#[test]
fn a_defender_that_retreats_between_shots_still_answers_only_once() {
    let (_game, mut deity, mut player) = front(&format!("{BATTLESHIPS}\n{ENEMY} R g W 2"));
    let text = player.run("fire ship 0/1 9");
    assert_eq!(deity.total("ship", "9", "xloc"), 8);
    let hits = text.lines().filter_map(|line| line.strip_prefix("Return fire")?.split(' ').nth_back(1));
    assert!(matches!(hits.collect::<Vec<_>>()[..], [first, second] if first == second), "{text}");
}

#[test]
fn a_ship_is_looked_at_again_after_its_target_is_given() {
    for change in ["edit s 0 s 0", "edit s 0 O 2", "edit s 0 E 59", "edit s 0 O 0", "edit s 9 O 0"] {
        let (_game, mut deity, mut player) = front(&format!("{BATTLESHIPS}\n{ENEMY}"));
        assert_eq!(player.until_question("fire ship 0"), "Target for bb   battleship (#0)? ");
        deity.script(change);
        let before = deity.xdump("ship", "*");
        assert_hides(&player.run("9"), "range is");
        assert_eq!(deity.xdump("ship", "*"), before, "{change}");
    }
}

#[test]
fn a_miss_does_not_tell_a_submarine_from_a_surface_ship() {
    for (fleet, submarine) in [(BATTLESHIPS, "L 8,-4 t sb"), (DESTROYER, "L -8,-4 t sb")] {
        let [submarine, far_off] = [submarine, "L -8,-4 t dd"].map(|ship| probe(fleet, ship, "fire ship 0 9"));
        assert_shows(&submarine.0.0, "out of range");
        assert_hides(&submarine.1, "Country #1");
        assert_eq!(submarine.0, far_off.0);
    }
}

#[test]
fn a_depth_charged_submarine_is_known_only_by_its_number_and_makes_no_news() {
    let submarine = "edit s 9 O 2 L 8,-4 t sb T 60 E 100 M 100 m 5";
    let (game, mut deity, mut player) = front(&format!("{DESTROYER}\n{submarine} R jj W 64"));
    assert_shows(&player.run("fire ship 0 9"), r"^Depth charges hit sub #9 in 8,-4 for \d+ damage\.$");
    assert_eq!(deity.total("ship", "9", "xloc"), 12);
    deity.script("edit s 9 L 8,-4 E 20");
    let text = player.run("fire ship 0 9");
    assert_shows(&text, "^sub #9 sunk!$");
    assert_hides(&text, "submarine");
    assert_shows(&mail(&game, "2"), r"^Country #1 depth-charged sb   submarine \(#9\) in -6,-4 ");
    assert!(news(&mut deity).is_empty());
}

#[test]
fn a_ship_may_sink_another_of_its_country_but_not_itself() {
    let (_game, mut deity, mut player) = front(&format!("{BATTLESHIPS}\nedit s 1 E 20"));
    assert_shows(&player.run("fire ship 0 0"), "cannot aim at itself");
    assert_eq!(deity.total("ship", "0", "shell"), 200);
    deity.script("edit s 0 g 7");
    assert_eq!(player.run("fire ship 0 1").matches("sunk!").count(), 1);
}

#[test]
fn a_fort_that_fires_at_passing_ships_stays_hidden_and_stops_them() {
    let fort =
        "designate 10,0 f\nedit l 10,0 e 100\ngive m 10,0 10\ngive g 10,0 7\ngive s 10,0 9\ndeclare hostility 1 2";
    let (game, mut deity, mut player) = front(&format!("{BATTLESHIPS}\nedit s 0 L 7,-1\n{fort}"));
    let reply = player.say("navigate 0 jjj");
    assert_shows(&reply.text, r"^A fort fires on your ships, for \d+ damage!\n(.*\n)?bb .* takes \d+% damage\.$");
    assert_hides(&reply.text, "10,0");
    assert_shows(&reply.question.unwrap(), " 9,-1> $");
    assert_eq!(deity.total("sect", "10,0", "shell"), 8);
    assert_shows(&mail(&game, "2"), r"^Fort -4,0 fired on ships of 1 \(#1\) in -5,-1,");
}
