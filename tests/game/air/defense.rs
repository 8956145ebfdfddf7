//! Who rises against a flight, and what each side is told.

use super::{AT_WAR, BOMBERS, figures, theatre};
use crate::support::{assert_hides, assert_shows};

const FIGHTER: &str = "edit p 20 O 2 l 12,0 T f2 t 80 e 100 m 127 r 8";

#[test]
fn each_side_has_its_own_plane_first_in_the_table() {
    let (game, _deity, mut player) = theatre(&[BOMBERS, FIGHTER, AT_WAR]);
    let report = player.run("bomb 0 . s 2,0 8,0");
    assert_shows(&report, "^ 1          2           strength int odds  damage           results$");
    assert_shows(&report, r"^ mb  #0     f2  #20       5/4   [ \d]{3}  0\.56  [ \d]{3}/[ \d]{3} .{13} .{12}$");
    let mail = game.login("2").run("read n");
    assert_shows(&mail, "^You send up 1 fighter against 1 planes over -6,0");
    assert_shows(&mail, r"^ f2  #20    mb  #0        4/5   [ \d]{3}  0\.56 ");
}

#[test]
fn a_fighter_that_is_away_on_a_raid_does_not_intercept() {
    let (game, _deity, mut player) = theatre(&[BOMBERS, FIGHTER, AT_WAR, "give s 12,0 5"]);
    let mut enemy = game.login("2");
    enemy.until_question("bomb 20 . p -2,0 uh");
    assert_hides(&player.run("bomb 0 . s 2,0 8,0"), "fighter");
    enemy.run("quit");
    assert_shows(&player.run("bomb 1 . s 2,0 8,0"), "sends up 1 fighter");
}

#[test]
fn when_no_mission_plane_gets_through_the_escorts_go_back() {
    let planes = "edit p 0 O 1 l 2,0 T tr t 85 e 40 m 127 r 15\nedit p 1 O 1 l 2,0 T es t 90 e 100 m 127 r 15";
    let (_game, mut deity, mut player) = theatre(&[planes, AT_WAR, "give g 8,0 14\ngive f 2,0 14"]);
    assert_shows(&player.run("fly 0 1 2,0 jjjgjgjgjgjggh f"), "No plane got through");
    assert_eq!([deity.total("plane", "1", "xloc"), deity.total("plane", "1", "effic")], [2, 100]);
    assert_eq!(deity.total("plane", "0", "xloc"), 2);
    assert_eq!(figures(&mut deity, "sect", "2:4,0", "food"), [0, 0]);
}
