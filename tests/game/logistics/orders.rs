//! `fortify`, `morale`, `lretreat`, and the `lstat` and `lcargo` reports.

use super::{figures, opened};
use crate::support::{Field, assert_shows};

#[test]
fn the_reports_keep_their_columns() {
    let (_game, _deity, mut player) = opened(
        "",
        "edit u 1 O 1 L 2,0 T art e 85 t 335 a a
         edit u 2 O 1 L 4,0 T tra e 100 m 300 s 900 g 150 p 11 i 12 d 13 B 14 o 15 l 16 h 17 r 18",
    );
    let row = |text: String| text.lines().rev().nth(1).unwrap().to_owned();
    assert_eq!(
        ["lstat 1", "lcargo 2", "lretreat a jjg ib"].map(|line| row(player.run(line))),
        [
            "   1 art  artillery      2,0     85% 335 0.2 0.7  56 24 20  1  0 12 40  6  2  1",
            "   2 tra     4,0       100%   0 300   0 900 150  11  12  13  14  15  16  17  18",
            "   1 art  artillery      2,0    a jjg        Yes      ib",
        ]
    );
    for line in ["lstat 9", "lcargo 9", "lretreat 9", "lretreat 9 j i", "fortify 9 1", "morale 9 50"] {
        assert_shows(&player.run(line), "^command failed");
    }
}

#[test]
fn fortifying_takes_mobility_that_the_unit_has() {
    let (_game, mut deity, mut player) = opened("", "edit u 0/1/2 O 1 L 0,0 T inf M 50\nedit u 1 M -5\nedit u 2 Y 0");
    for (amount, refusal) in [("-99999999999", "no mobility to spare"), ("0", "no mobility to spare"), ("x", "Usage")] {
        assert_shows(&player.run(&format!("fortify 0 {amount}")), refusal);
    }
    assert_shows(&player.run("fortify * 99999999999"), "#2 does not dig in: it is aboard");
    let states = ["0", "1", "2"].map(|unit| figures(&mut deity, "land", unit, ["harden", "mobil"]));
    assert_eq!(states, [[50, 0], [0, -5], [0, 50]]);
}

#[test]
fn only_an_ally_s_engineer_helps_and_small_steps_gain_nothing() {
    let (_game, mut deity, mut player) = opened("", "edit u 0 O 1 L 0,0 T inf M 100\nedit u 1 O 2 L 0,0 T eng");
    player.script("fortify 0 10");
    deity.script("declare allied 1 2");
    player.script("fortify 0 10\nfortify 0 1\nfortify 0 1");
    assert_eq!(figures(&mut deity, "land", "0", ["harden", "mobil"]), [10 + 15 + 2, 78]);
    deity.script("edit u 0 F 126");
    player.script("fortify 0 50\nfortify 0 50");
    assert_eq!(figures(&mut deity, "land", "0", ["harden", "mobil"]), [127, 77]);
}

#[test]
fn morale_goes_by_the_happiness_and_the_owner_at_the_time_of_the_answer() {
    let (_game, mut deity, mut player) = opened("", "edit u 0/1/2 O 1 L 0,0 T inf Z 60\nedit c 1 H 10.9");
    assert_shows(&player.until_question("morale *"), r"#0 \(now 60, at least 32\)");
    deity.script("edit c 1 H 99");
    player.until_question("0");
    deity.script("edit u 1 O 2");
    player.until_question("70");
    player.run("99999999999");
    assert_eq!(["0", "1", "2"].map(|unit| deity.total("land", unit, "retreat")), [0, 60, 100]);
}

#[test]
fn retreat_orders_are_trimmed_and_bad_ones_change_nothing() {
    let (_game, mut deity, mut player) = opened("", "edit u 0 O 1 L 0,0 T inf");
    for (line, path, flags) in [
        ("jhjhh IB", "jhj", 34),
        ("jj x", "jhj", 34),
        ("j%s b", "jhj", 34),
        ("jjjjjjjjhuu bombed", "jjjjjjjj", 32),
        ("j ic", "", 0),
        ("y h", "y", 16),
        ("hh", "", 0),
    ] {
        player.run(&format!("lretreat 0 {line}"));
        let row = deity.xdump("land", "0").remove(0);
        assert_eq!((&row["rpath"], row["rflags"].number() as i32), (&Field::Text(path.into()), flags), "{line}");
    }
}

#[test]
fn the_conditions_are_explained_on_request_and_a_lost_unit_gets_no_orders() {
    let (_game, mut deity, mut player) = opened("", "edit u 0 O 1 L 0,0 T inf");
    player.until_question("lretreat 0 jj");
    let help = player.say("?");
    assert_shows(&help.text, "^b  when a pinpoint bomb");
    deity.script("edit u 0 O 2");
    assert_shows(&player.run("b"), "no such land unit");
    assert_eq!(deity.total("land", "0", "rflags"), 0);
}
