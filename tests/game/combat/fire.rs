use super::{Cut, converse, front, mail};
use crate::support::{assert_hides, assert_shows};

const BATTERIES: &str = "edit u 0/1 O 1 L 6,0 T hat t 400 e 100 M 60 m 25 g 12 s 20
    edit u 2 O 2 L 10,0 T hat t 400 e 100 M 60 m 25 g 12 s 20";
const FORT: &str = "designate 6,2 f\nedit l 6,2 e 100\ngive m 6,2 10\ngive g 6,2 7\ngive s 6,2 40";

#[test]
fn each_side_is_told_in_its_own_coordinates() {
    let (game, _deity, mut player) = front(BATTERIES);
    let text = player.run("fire land 0 8,0");
    assert_shows(&text, r"^range is [67]\.00 \(6\.38\)\nShells hit sector 8,0 for \d+ damage\.$");
    assert_shows(&text, r"^Defenders fire back!\nReturn fire at your guns hits sector 6,0 for \d+ damage\.$");
    let bulletin = mail(&game, "2");
    assert_shows(&bulletin, r"^Country #1 shelled sector -6,0 for \d+ damage\.$");
    assert_shows(&bulletin, r"^Return fire .* hits sector -8,0 ");
    assert_hides(&bulletin, " [68],0");
}

#[test]
fn return_fire_falls_once_however_the_command_is_cut() {
    let outcomes = Cut::ALL.map(|cut| {
        let (game, mut deity, mut player) = front(&format!("{BATTERIES}\ngive i 6,0 5000"));
        assert_shows(&converse(&mut player, &["fire land 0/1", "8,0"]), "Defenders fire back!\nTarget for .*#1");
        assert_eq!(deity.total("sect", "6,0", "iron"), 5000, "it waits for the last shot");
        let (_game, mut deity) = cut.apply((game, deity, player));
        (deity.total("sect", "6,0", "iron"), deity.total("land", "2", "shell"), deity.total("nat", "1", "btu"))
    });
    assert!(matches!(outcomes[0], (..4000, 16, 499)), "{outcomes:?}");
    assert_eq!(outcomes, [outcomes[0]; Cut::ALL.len()]);
}

#[test]
fn a_defender_pays_once_for_a_salvo_which_shares_its_hit() {
    let (_game, mut deity, mut player) = front(BATTERIES);
    let text = player.run("fire land 0/1 8,0");
    let hits = text.lines().filter_map(|line| line.strip_prefix("Return fire")?.split(' ').nth_back(1)?.parse().ok());
    let hits: Vec<i32> = hits.collect();
    // Eleven guns do 55 to 110 in all.
    assert!(matches!(hits[..], [first @ 27..=55, second] if first == second), "{text}");
    assert_eq!(deity.total("land", "2", "shell"), 16);
}

#[test]
fn a_gun_is_looked_at_again_after_its_target_is_given() {
    for change in ["give s 6,2 -40", "edit l 6,2 o 2", "designate 6,2 p"] {
        let (_game, mut deity, mut player) = front(FORT);
        assert_eq!(player.until_question("fire sect 6,2"), "Target for Fort 6,2? ");
        deity.script(change);
        let before = deity.xdump("sect", "6:8,2");
        assert_hides(&player.run("8,2"), "range is");
        assert_eq!(deity.xdump("sect", "6:8,2"), before, "{change}");
    }
}

#[test]
fn a_bad_target_costs_no_shells_and_does_not_make_earlier_shots_free() {
    let (_game, mut deity, mut player) = front(BATTERIES);
    for target in ["north", "-1", "99999999999", "1,0", "99999999999,1"] {
        assert_shows(&player.run(&format!("fire land 0 {target}")), "^Usage: fire");
    }
    assert_eq!(player.btus, 500);
    assert_shows(&player.run("fire land 0 7"), "There is no ship #7");
    assert_eq!(deity.total("land", "0", "shell"), 20);
    assert_shows(&converse(&mut player, &["fire land 0/1", "-2,0", "north"]), "#1 holds its fire.* is no target");
    assert_eq!((player.btus, deity.total("land", "0/1", "shell")), (498, 36));
}

#[test]
fn a_submarine_cannot_be_told_from_a_ship_out_of_range() {
    let [submarine, far_off] = ["L 6,-2 t sb", "L -10,-8 t dd"].map(|ship| {
        let (game, mut deity, mut player) = front(&format!("{FORT}\nedit s 0 O 2 {ship} E 100"));
        let text = player.run("fire sect 6,2 0");
        assert_hides(&mail(&game, "2"), "shelled");
        (text, player.btus, deity.total("sect", "6,2", "shell"), deity.total("ship", "0", "effic"))
    });
    assert_shows(&submarine.0, "out of range");
    assert_eq!(submarine, far_off);
}

#[test]
fn a_shot_does_not_tell_sea_from_sanctuary_or_land() {
    let targets = ["", "designate 6,-2 s\ngive c 6,-2 100\nedit l 6,-2 o 2 O 2 e 100", "designate 6,-2 -"];
    let [sea, sanctuary, land] = targets.map(|target| {
        let (_game, mut deity, mut player) = front(&format!("{FORT}\n{target}"));
        let before = deity.xdump("sect", "6,-2");
        let text = player.run("fire sect 6,2 6,-2");
        assert_eq!(deity.xdump("sect", "6,-2"), before);
        text
    });
    assert_shows(&sea, "^Shells hit sector 6,-2");
    assert_eq!([&sanctuary, &land], [&sea; 2]);
}

#[test]
fn a_ship_answers_before_it_sinks() {
    let (_game, mut deity, mut player) = front(&format!("{FORT}\nedit s 0 O 2 L 7,-1 t dd T 400 E 60 m 10 g 4 s 9"));
    assert_shows(&player.run("fire sect 6,2 0"), "Defenders fire back!");
    assert!(deity.total("sect", "6,2", "effic") < 100);
    deity.script("edit s 0 E 20");
    let text = player.run("fire sect 6,2 0");
    assert_shows(&text, r"^dd   destroyer \(#0\) sunk!$");
    assert_hides(&text, "fire back");
}

#[test]
fn a_ship_that_cannot_answer_follows_its_retreat_orders() {
    let helpless = "edit s 0 O 2 L 6,-2 t bb T 400 E 100 M 100 m 10 R jj W 16";
    let (_game, mut deity, mut player) = front(&format!("{FORT}\n{helpless}"));
    player.script("fire sect 6,2 0");
    assert_eq!(deity.total("ship", "0", "xloc"), 10);
}

#[test]
fn a_fort_draws_a_shell_to_answer_but_needs_one_at_hand_to_open_fire() {
    let empty_fort = "give s 6,2 -40\ndesignate 4,2 w\nedit l 4,2 e 100\ngive s 4,2 10";
    let (game, mut deity, mut player) = front(&format!("{BATTERIES}\n{FORT}\n{empty_fort}"));
    assert_shows(&player.run("fire sect 6,2 8,2"), "Fort 6,2 cannot fire: it has no shells");
    game.login("2").script("fire land 2 -10,4");
    assert_eq!([deity.total("sect", "4,2", "shell"), deity.total("sect", "6,2", "shell")], [9, 0]);
}

#[test]
fn shells_fly_across_the_worlds_edge() {
    let (_game, mut deity, mut player) = front("edit u 0 O 1 L -14,0 T hat t 400 e 100 m 25 g 12 s 20");
    player.script("fire land 0 14,0");
    assert!(deity.total("sect", "14,0", "effic") < 100);
}
