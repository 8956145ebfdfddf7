use super::probe;
use crate::combat::{Cut, converse, front, mail};
use crate::support::{assert_hides, assert_shows};

const RAIDER: &str = "edit s 0 O 1 L 8,-4 t bbc T 200 E 100 M 60 m 100 s 100";
const MARINES: &str = "edit u 0/1 O 1 L 8,-4 T mar e 100 M 100 t 140 m 50 s 4 f 20 S 0";
const MERCHANT: &str = "edit s 9 O 2 L 8,-4 t cs T 20 E 100 M 50 c 70";
const TRANSPORT: &str = "edit s 9 O 2 L 8,-4 t tt T 10 E 100 M 50 m 120 f 100";

#[test]
fn a_refusal_does_not_tell_a_submarine_from_a_ship_elsewhere_or_none() {
    let [submarine, elsewhere] = ["L 8,-4 t sb", "L 10,-4 t dd"].map(|ship| probe(RAIDER, ship, "board 9 0"));
    assert_shows(&submarine.0.0, "no such ship");
    assert_hides(&submarine.1, "Boarders");
    assert_eq!([&elsewhere.0, &probe(RAIDER, "L 8,-4 t dd", "board 77 0").0], [&submarine.0; 2]);
}

#[test]
fn the_fire_on_approach_and_the_bill_are_not_dodged_by_cutting_the_command() {
    let outcomes = Cut::ALL.map(|cut| {
        let (game, deity, mut player) = front(&format!("{RAIDER}\n{TRANSPORT} s 10 g 2"));
        assert_shows(&converse(&mut player, &["board 9 0"]), "^The boarders are shelled");
        let (game, mut deity) = cut.apply((game, deity, player));
        assert_shows(&mail(&game, "2"), r"^Boarders of 1 \(#1\) close in on tt .* in -6,-4\.$");
        (deity.total("ship", "0", "shell"), deity.total("ship", "9", "owner"), deity.total("nat", "1", "btu"))
    });
    assert!(matches!(outcomes[0], (..95, 2, 497)), "{outcomes:?}");
    assert_eq!(outcomes, [outcomes[0]; Cut::ALL.len()]);
}

#[test]
fn it_is_called_off_if_either_ship_changes_at_a_question() {
    let rebuilt = format!("edit s 9 O 0\n{MERCHANT}");
    for answers in [&["board 9 0"][..], &["board 9 0", "50"]] {
        for change in ["edit s 9 L 10,-4", "edit s 9 O 1", &rebuilt, "edit s 0 M 0", "edit s 0 E 20", "edit s 0 O 0"] {
            let (_game, mut deity, mut player) = front(&format!("{RAIDER}\n{MARINES}\n{MERCHANT}"));
            converse(&mut player, answers);
            deity.script(change);
            let before = deity.xdump("ship", "*");
            assert_shows(&player.run(if answers.len() == 1 { "50" } else { "y" }), "^command failed");
            assert_eq!(deity.xdump("ship", "*"), before, "{change}");
        }
    }
}

#[test]
fn no_more_units_go_than_the_prize_can_carry() {
    let destroyer = "edit s 9 O 2 L 8,-4 t dd T 70 E 40 M 50";
    let (_game, mut deity, mut player) = front(&format!("{RAIDER}\n{MARINES}\n{destroyer}"));
    let text = converse(&mut player, &["board 9 0", "0", "Y"]);
    assert_shows(&text, r"^mar  marines #0 goes aboard dd   destroyer \(#9\)$");
    assert_eq!(["0", "1"].map(|unit| deity.total("land", unit, "ship")), [9, 0]);
    assert_eq!([deity.total("land", "0", "mobil"), deity.total("ship", "0", "mobil")], [90, 60]);
}

#[test]
fn units_that_are_beaten_off_are_lost_and_the_victim_retreats() {
    let (_game, mut deity, mut player) = front(&format!("{RAIDER}\n{MARINES}\nedit u 0 m 2\n{TRANSPORT} R j W 128"));
    assert_shows(&converse(&mut player, &["board 9 0", "0", "y", "n"]), "beaten back");
    assert_eq!([deity.total("land", "*", "effic"), deity.total("ship", "9", "xloc")], [100, 10]);
}

#[test]
fn units_board_from_a_harbor_that_has_no_mobility_for_its_military() {
    let harbor = "designate 2,0 h\nedit l 2,0 e 100 m 0\ngive m 2,0 50
        edit u 0 O 1 L 2,0 T inf e 100 M 100 t 50 m 50 f 20";
    let (_game, mut deity, mut player) = front(&format!("{harbor}\n{MERCHANT}\nedit s 9 L 2,0"));
    assert_shows(&player.until_question("board 9 2,0"), "^board with inf ");
    player.run("y");
    assert_eq!(["ship", "mobil"].map(|column| deity.total("land", "0", column)), [9, 60]);
    assert_eq!([deity.total("ship", "9", "owner"), deity.total("sect", "2,0", "milit")], [1, 50]);
}
