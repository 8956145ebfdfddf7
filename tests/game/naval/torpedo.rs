use super::{news, probe};
use crate::combat::{Cut, converse, front, mail};
use crate::support::{assert_hides, assert_shows};

/// They cannot miss within their own sector.
const HUNTERS: &str = "edit s 0/1/2/3 O 1 L 8,-4 t na T 600 E 100 M 100 m 20 s 60 g 1";
const OLD_SUBMARINE: &str = "edit s 0 O 1 L 8,-4 t sb T 100 E 100 M 100 m 20 s 30 g 1";
const PREY: &str = "edit s 9 O 2 L 8,-4 t bb T 400 E 100 M 100 m 20";
const ESCORT: &str = "edit s 8 O 2 L 8,-4 t dd T 100 E 100 M 50 m 5 s 40 g 1";

#[test]
fn the_victim_is_told_the_place_in_its_own_coordinates_and_nothing_of_the_submarine() {
    let (game, mut deity, mut player) = front(&format!("{HUNTERS}\n{PREY} R jj W 4"));
    assert_shows(&player.run("torpedo 0 9"), r"^Boom! It hits bb   battleship \(#9\) for \d+ damage\.$");
    let bulletin = mail(&game, "2");
    assert_shows(&bulletin, r"^A submarine in -6,-4 torpedoed bb   battleship \(#9\)");
    assert_hides(&bulletin, r"nuc attack|\(#1\)");
    assert_eq!(news(&mut deity), [[2, 13, 0]]);
    assert_eq!(deity.total("ship", "9", "xloc"), 12);
}

#[test]
fn the_escorts_and_the_bill_are_not_dodged_by_cutting_the_command() {
    let outcomes = Cut::ALL.map(|cut| {
        let (game, deity, mut player) = front(&format!("{HUNTERS}\n{PREY}\n{ESCORT}"));
        assert_shows(&converse(&mut player, &["torpedo 0/1", "9"]), "with depth charges.*\n.*\nTarget for .*#1");
        let (_game, mut deity) = cut.apply((game, deity, player));
        (deity.total("ship", "0", "shell"), deity.total("ship", "8", "shell"), deity.total("nat", "1", "btu"))
    });
    assert!(matches!(outcomes[0], (..50, 38, 497)), "{outcomes:?}");
    assert_eq!(outcomes, [outcomes[0]; Cut::ALL.len()]);
}

#[test]
fn a_pack_of_four_takes_half_the_escorts_damage() {
    let (_game, _deity, mut player) = front(&format!("{HUNTERS}\n{PREY}\n{ESCORT}"));
    let text = converse(&mut player, &["torpedo 0/1/2/3", "9", "", "", ""]);
    assert_shows(&text, "^4 ships ready");
    assert_shows(&text, r"depth charges: (1[5-9]|2[0-2]) damage\.$");
}

#[test]
fn a_surface_ship_that_the_escorts_sink_launches_nothing() {
    let boat = "edit s 0 O 1 L 8,-4 t pt T 40 E 60 M 50 m 2 s 12 g 1";
    let (_game, mut deity, mut player) = front(&format!("{boat}\n{PREY} s 20 g 10"));
    let text = player.run("torpedo 0 9");
    assert_shows(&text, r"^pt   patrol boat \(#0\) sunk!$");
    assert_hides(&text, "launches");
    assert_eq!(deity.total("ship", "9", "effic"), 100);
}

#[test]
fn a_ship_is_looked_at_again_after_its_target_is_given() {
    for change in ["edit s 0 s 2", "edit s 0 O 2", "edit s 0 M 0", "edit s 0 O 0", "edit s 9 O 0"] {
        let (_game, mut deity, mut player) = front(&format!("{HUNTERS}\n{PREY}"));
        player.until_question("torpedo 0");
        deity.script(change);
        let before = deity.xdump("ship", "*");
        assert_hides(&player.run("9"), "launches");
        assert_eq!(deity.xdump("ship", "*"), before, "{change}");
    }
}

#[test]
fn a_target_out_of_range_is_not_told_to_be_a_submarine_and_learns_nothing() {
    for fleet in [HUNTERS, OLD_SUBMARINE] {
        let [submarine, surface] = ["L -8,4 t sb", "L -8,4 t dd"].map(|ship| probe(fleet, ship, "torpedo 0 9"));
        assert_shows(&submarine.0.0, "out of range");
        assert_hides(&submarine.1, "torpedo");
        assert_eq!(submarine.0, surface.0);
    }
}

#[test]
fn a_bad_target_costs_no_shells_and_does_not_make_earlier_torpedoes_free() {
    let (_game, mut deity, mut player) = front(&format!("{HUNTERS}\n{PREY}"));
    for target in ["north", "-1", "99999999999", "8,-4"] {
        assert_shows(&player.run(&format!("torpedo 0 {target}")), "^Usage: torpedo");
    }
    assert_shows(&player.run("torpedo 0 0"), "cannot aim at itself");
    assert_shows(&player.run("torpedo 0/1 77"), "There is no ship #77.\ncommand failed");
    assert_shows(&converse(&mut player, &["torpedo 0/1", "9", "north"]), "#1\\) holds its fire");
    assert_eq!((player.btus, deity.total("ship", "0/1", "shell")), (491, 117));
}
