//! Headlines that are true, and stories that make sense whoever is in them.

use super::{attack, front};
use crate::support::{assert_hides, assert_shows};

const HOUR: f64 = 3600.0;

#[test]
fn a_war_is_headlined_by_its_gravest_deeds_and_is_not_taken_for_peace() {
    let (mut game, _deity, mut player) = front("designate 8,0 c\nedit l 8,0 e 100\nedit c 2 c 8,0");
    player.script("declare war 2\narm 0 0 n\nbomb 0 . s 2,0 14,4");
    game.advance(13.0 * HOUR);
    attack(&mut player, "8,0", 100);
    let headlines = player.run("headlines 1");
    assert_shows(&headlines, r"\A  \* Aria STRIKES Borea WITH NUCLEAR ARMS\n  \* Aria SACKS THE CAPITAL OF Borea");
    assert_hides(&headlines, "HATCHET|CLOSER");
    assert_shows(&player.run("newspaper"), r"(nuclear weapon in|mushroom cloud over) Borea \(\d+ sectors\)$");
}

#[test]
fn only_a_declaration_buries_the_hatchet() {
    let (mut game, _deity, mut player) = front("");
    player.script("declare war 2\nfire sect 6,0 8,0");
    attack(&mut player, "8,0", 100);
    game.advance(13.0 * HOUR);
    assert_shows(&player.run("headlines 1"), "A LULL, BUT NO PEACE");
    player.script("declare hostility 2");
    assert_shows(&player.run("headlines 1"), "A LULL, BUT NO PEACE");
    player.script("declare neutrality 2");
    assert_shows(&player.run("headlines 1"), "Aria BURIES THE HATCHET WITH Borea");
}

#[test]
fn a_deed_against_oneself_or_nobody_names_no_victim_and_one_against_the_deity_does() {
    let (_game, mut deity, mut player) = front("edit l 9,1 o 0 O 0 milit 900\nedit l 0,4 che 30 X 1 milit 20");
    player.script("fire sect 6,0 4,0\nfire sect 6,0 7,-1\nbomb 0 . s 2,0 7,-1\nshoot c 7,1 100");
    attack(&mut player, "9,1", 1);
    deity.script("force");
    let paper = player.run("newspaper");
    for story in [
        "shells its own land",
        "fires its guns, and harms no country",
        "drops bombs where no country rules",
        "shoots its own unarmed people",
        "is thrown back by people who belong to no country",
        "fights rebels among its own people",
    ] {
        assert_shows(&paper, &format!("  Aria {story}"));
    }
    assert_hides(&paper, "POGO|Aria.*Aria");
    player.script("declare war 0");
    assert_shows(&player.run("newspaper"), "  Aria [a-z ]+ POGO$");
}
