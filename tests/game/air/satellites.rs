//! What a satellite shows, and what it must not.

use super::{AT_WAR, figures, news, theatre};
use crate::support::{assert_hides, assert_shows};

const SPY_SATELLITE: &str = "edit p 0 O 1 l 10,2 T ss t 305 e 100 m 127 f 3";

#[test]
fn a_condition_reads_only_what_the_table_shows() {
    let cast = "give i 8,0 102\nedit u 0 O 2 L 8,0 T inf t 50 e 100 m 50\nedit u 1 O 2 L 8,0 T spy t 50 e 100";
    let (_game, _deity, mut player) = theatre(&[SPY_SATELLITE, cast]);
    assert_shows(&player.run("satellite 0 sect ?iron=100"), r"^ +8,0 .* 100 +0 +0\n  1 sectors$");
    assert_shows(&player.run("satellite 0 sect ?iron=102"), "^  0 sectors$");
    assert_shows(&player.run("satellite 0 land ?effic=100"), r"^ own  lnd#.*\n   2    0 inf .*\n  1 units$");
    for hidden in ["sect ?gold>0", "sect ?0<mobil", "land ?mil>10", "ship ?tech>0"] {
        let answer = player.run(&format!("satellite 0 {hidden}"));
        assert_shows(&answer, "cannot see");
        assert_hides(&answer, "Report");
    }
}

#[test]
fn a_damaged_satellite_misses_its_share() {
    let (_game, mut deity, mut player) = theatre(&[SPY_SATELLITE]);
    assert_shows(&player.run("satellite 0 sect"), "^  18 sectors$");
    deity.script("edit p 0 e 50");
    assert_shows(&player.run("satellite 0 sect"), "^  ([6-9]|1[0-2]) sectors$");
}

#[test]
fn the_map_has_the_satellite_in_the_middle_and_goes_on_the_bmap() {
    let (_game, _deity, mut player) = theatre(&[SPY_SATELLITE]);
    assert_shows(&player.run("satellite 0"), r"p p p p p 0 p p \. ");
    assert_shows(&player.run("bmap 8:14,0"), r"p p \* c");
}

#[test]
fn a_foreign_satellite_is_refused_in_the_same_words_as_none() {
    let [foreign, none] =
        ["edit p 0 O 2", "edit p 0 O 0"].map(|change| theatre(&[SPY_SATELLITE, change]).2.run("satellite 0"));
    assert_shows(&foreign, "You have no plane #0");
    assert_eq!(foreign, none);
}

#[test]
fn a_bomber_marked_as_launched_is_not_in_orbit() {
    let (_game, _deity, mut player) = theatre(&["edit p 0 O 1 l 2,0 T mb t 80 e 100 m 127 r 14 f 1"]);
    let roster = player.run("plane 0");
    assert_shows(&roster, "^ +0 mb ");
    assert_hides(&roster, "orbit");
    assert_hides(&player.run("skywatch *"), "mb ");
    assert_shows(&player.run("recon 0 . 2,0 jh"), "Taking off: 1 plane");
}

#[test]
fn anti_sats_meet_a_hostile_launch_and_go_for_what_is_in_orbit() {
    let cast = "edit p 1/2/3 O 1 l 2,0 T lst t 30000 e 100 m 100 r 50
        edit p 10/11/12/13/14/15/16/17/18/19 O 2 l 12,0 T asat t 30000 e 100 m 10 r 13";
    let (game, mut deity, mut player) = theatre(&[SPY_SATELLITE, cast, AT_WAR]);
    ["launch 1/2/3 12,2", "n", "n"].iter().for_each(|line| _ = player.until_question(line));
    player.run("n");
    let mut enemy = game.login("2");
    assert_shows(&enemy.run("read n"), r"has launched a satellite over -2,2(.|\n)*shoots down the satellite");
    assert_shows(&enemy.run("launch * 0"), "Your anti-sat destroys ss   KH-7 spysat #0 over -4,2");
    assert_eq!(figures(&mut deity, "plane", "* ?owner=1", "uid"), [0_i64; 0]);
    let items = news(&mut deity);
    assert!(items.contains(&[1, 40, 0]) && items.contains(&[2, 41, 1]), "{items:?}");
}

#[test]
fn a_launch_that_is_given_up_at_its_last_question_spends_nothing() {
    let (_game, mut deity, mut player) = theatre(&["edit p 1 O 1 l 2,0 T lst t 300 e 100 m 100 r 40"]);
    let btus = player.btus;
    player.until_question("launch 1 12,2");
    player.run("aborted");
    assert_eq!([deity.total("sect", "2,0", "petrol"), deity.total("plane", "1", "flags")], [500, 0]);
    assert_eq!(player.btus, btus);
}
