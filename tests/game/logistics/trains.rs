//! Where trains run, and what it costs them.

use super::{figures, opened};
use crate::support::assert_shows;

const TRAIN: &str = "edit u 0 O 1 L 0,4 T tra e 100 M 127 t 40\nedit u 1 O 1 T inf m 10 Y 0";

#[test]
fn with_railways_track_is_a_highway_or_a_working_sector_beside_one() {
    let (_game, mut deity, mut player) =
        opened("", &format!("{TRAIN}\ndesignate 2,4 +\nedit l 2,4 e 4\nedit l 4,4 e 59"));
    assert_shows(&player.run("march 0 jh"), "no track");
    deity.script("edit l 2,4 e 5");
    assert_shows(&player.say("march 0 jjh").text, "cannot enter 4,4: it has no track");
    player.run("h");
    deity.script("edit l 4,4 e 60");
    player.script("march 0 jh");
    assert_eq!([deity.total("land", "0", "xloc"), deity.total("land", "1", "xloc")], [4, 4]);
    deity.script("edit l 2,4 o 2");
    assert_shows(&player.run("march 0 jh"), "no track");
}

#[test]
fn without_railways_track_is_rail_and_more_rail_is_cheaper() {
    let (_game, mut deity, mut player) = opened(
        "options.RAILWAYS = false",
        &format!("{TRAIN}\ndesignate 6,4 +\nedit l 6,4 e 100\nedit l 0:2,4 r 1\nedit l 4,4 r 50"),
    );
    // 480 / 13.75 * 5 mobility for each point of sector cost, which is 0.2 * (1 - 0.0099 * rail).
    player.script("march 0 jh");
    assert_eq!(figures(&mut deity, "land", "0", ["xloc", "mobil"]), [2, 92]);
    player.script("march 0 jh");
    assert_eq!(figures(&mut deity, "land", "0", ["xloc", "mobil"]), [4, 74]);
    assert_shows(&player.say("march 0 jh").text, "cannot enter 6,4: it has no track");
}

#[test]
fn a_train_leaves_marchers_behind() {
    let (_game, mut deity, mut player) =
        opened("", &format!("{TRAIN}\ndesignate 2,4 +\nedit l 2,4 e 100\nedit u 2 O 1 L 0,4 T cav e 100 M 127 m 20"));
    player.script("march 0/2 jh");
    assert_eq!([deity.total("land", "0", "xloc"), deity.total("land", "2", "xloc")], [2, 0]);
}
