//! Planes and nukes on the road.

use super::{AT_WAR, figures, theatre};
use crate::combat::Cut;
use crate::support::assert_shows;

const PLANES: &str = "edit p 0/1 O 1 l 2,0 T mb t 80 e 100 m 100 r 14";

#[test]
fn a_convoy_that_is_cut_short_arrives_where_it_is_and_pays() {
    for cut in [Cut::Abort, Cut::HangUp, Cut::Crash] {
        let (game, deity, mut player) = theatre(&[PLANES, "edit n 0 O 1 L 2,0 t 5kt T 315"]);
        player.script("arm 0 0 n\nmission plane 1 interdiction .");
        player.until_question("transport plane * j");
        let (_game, mut deity) = cut.apply((game, deity, player));
        assert_eq!(figures(&mut deity, "plane", "*", "xloc"), [4, 4], "{cut:?}");
        assert_eq!([deity.total("nuke", "0", "xloc"), deity.total("plane", "*", "mission")], [4, 0], "{cut:?}");
        assert!(deity.total("sect", "2,0", "mobil") < 125, "{cut:?}");
        assert_eq!(deity.total("nat", "1", "btu"), 494, "{cut:?}");
    }
}

#[test]
fn an_update_ends_the_trip() {
    let (_game, mut deity, mut player) = theatre(&[PLANES]);
    player.until_question("transport plane 0 j");
    deity.script("force");
    assert_shows(&player.run("jh"), "An update came first");
    assert_eq!(figures(&mut deity, "plane", "*", "xloc"), [4, 2]);
}

#[test]
fn what_is_lost_on_the_way_does_not_arrive() {
    let (_game, mut deity, mut player) = theatre(&[PLANES]);
    player.until_question("transport plane * j");
    deity.script("edit p 0 O 2");
    player.run("h");
    assert_eq!(figures(&mut deity, "plane", "*", "xloc"), [2, 4]);

    player.until_question("transport plane 1 j");
    deity.script("edit l 6,0 o 2");
    assert_shows(&player.run("h"), "6,0 is no longer open to you, so the convoy returns to 4,0");
    assert_eq!(figures(&mut deity, "plane", "*", "xloc"), [2, 4]);
}

#[test]
fn planes_are_interdicted_and_nukes_are_not() {
    let cast = "edit p 2/3/4 O 1 l 2,0 T jhb t 150 e 100 m 100
        edit n 0 O 1 L 2,0 t 5mt T 370
        edit u 0 O 2 L 8,0 T hat t 100 e 100 M 10 m 25 g 12 s 40";
    let (game, mut deity, mut player) = theatre(&[cast, AT_WAR]);
    game.login("2").script("mission land 0 interdiction -10,0 0");
    player.script("transport nuke 0 jh");
    assert_eq!(deity.total("land", "0", "shell"), 40);
    assert_shows(&player.run("transport plane * jh"), r"2 \(#2\) interdicts you in 4,0: \d+ damage");
    let efficiencies = figures(&mut deity, "plane", "*", "effic");
    assert!(efficiencies[0] < 100 && efficiencies == [efficiencies[0]; 3], "{efficiencies:?}");
}
