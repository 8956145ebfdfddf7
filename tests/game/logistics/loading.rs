//! `lload` and `lunload`.

use super::{figures, mail, opened};
use crate::support::{assert_hides, assert_shows};

const TRAIN: &str = "edit u 0 O 1 L 0,0 T tra e 100";

#[test]
fn amounts_are_cut_to_what_there_is_and_what_fits() {
    let (_game, mut deity, mut player) = opened("", &format!("{TRAIN}\ngive s 0,0 9999"));
    for (line, aboard) in [
        ("lload shells 0 99999999999", 990),
        ("lload s 0 1", 990),
        ("lload s 0 -40", 40),
        ("lunload s 0 -99999999999", 990),
        ("lunload s 0 0", 990),
        ("lunload s 0 99999999999", 0),
    ] {
        player.script(line);
        assert_eq!([deity.total("land", "0", "shell"), deity.total("sect", "0,0", "shell")], [aboard, 9999 - aboard]);
    }
    deity.script("edit u 0 s 50\ngive s 0,0 -9");
    assert_shows(&player.run("lunload s 0 50"), "unloaded 9 shells in 0,0");
    assert_shows(&player.run("lload c 0 5"), "its type carries none");
    assert_shows(&player.run("lload g 0 5"), "none to move");
    for line in ["lload s 0 many", "lload x 0 5", "lload land 0 !"] {
        assert_shows(&player.run(line), "^Usage");
    }
}

#[test]
fn the_amount_is_asked_for_each_carrier_and_an_empty_answer_skips_one() {
    let (_game, mut deity, mut player) = opened("", "edit u 0/1/2 O 1 L 0,0 T sup\ngive s 0,0 100");
    assert_eq!(player.until_question("lload s *"), "How many shells go onto sup  supply #0? ");
    player.until_question("");
    player.until_question("7");
    let btus = player.btus;
    player.run("aborted");
    assert_eq!(["0", "1", "2"].map(|unit| deity.total("land", unit, "shell")), [0, 7, 0]);
    assert_eq!(player.btus, btus - 1, "an abort after the first load is not free");
}

#[test]
fn everything_is_looked_at_again_after_the_question() {
    for (change, loaded) in [
        ("give s 0,0 -90", 10),
        ("edit l 0,0 o 2", 0),
        ("edit u 0 O 2", 0),
        ("edit u 0 L 18,0", 0),
        ("edit u 0 O 0\nbuild l 0,0 tra", 0),
    ] {
        let (_game, mut deity, mut player) = opened("", &format!("{TRAIN}\ngive s 0,0 100\ngive s 18,0 100"));
        player.until_question("lload s 0");
        deity.script(change);
        player.run("100");
        assert_eq!(deity.total("land", "0", "shell"), loaded, "{change}");
    }
}

#[test]
fn an_ally_is_given_goods_and_nothing_is_taken_from_it() {
    let (game, mut deity, mut player) =
        opened("", "edit u 0 O 1 L 18,0 T sup s 50\nedit u 1 O 2 L 0,0 T sup s 50\ngive s 0,0 100\ngive s 18,0 100");
    assert_shows(&player.run("lunload s 0 10"), "neither yours nor an ally's");
    deity.script("declare allied 1 2");
    player.script("lunload s 0 10\nlload s 1 20\nlload s 0 5\nlunload s 0 -200\nlload s 1 -1");
    assert_shows(&player.run("lload s 0,0 5"), "no such land unit");
    assert_shows(&player.run("lunload s 1 5"), "no such land unit");
    assert_eq!(["0", "1"].map(|unit| deity.total("land", unit, "shell")), [40, 70]);
    let mail = mail(&game, "2");
    assert_shows(&mail, "unloaded 10 shells in 2,0");
    assert_shows(&mail, "loaded 20 shells onto sup  supply #1 in -16,0");
}

#[test]
fn a_refusal_does_not_tell_whether_a_foreign_unit_exists() {
    let replies = ["", "edit u 7 O 2 L 0,0 T spy", "declare allied 1 2\nedit u 7 O 2 L 18,0 T tra"].map(|secret| {
        let (_game, _deity, mut player) = opened("", &format!("{TRAIN}\n{secret}"));
        ["lload s 7 1", "lload land 0 7", "lunload land 0 7"].map(|line| (player.run(line), player.btus))
    });
    assert!(replies.iter().all(|reply| *reply == replies[0]), "{replies:#?}");
}

#[test]
fn a_passenger_is_told_why_it_cannot_board() {
    let (_game, mut deity, mut player) = opened(
        "",
        &format!(
            "{TRAIN}
             edit u 1/2/3/4/5/6/7 O 1 L 0,0 T cav
             edit u 8 O 1 L 0,0 T tra
             edit u 9 O 1 L 2,0 T cav
             edit u 2 Y 1
             edit p 0 O 1 l 0,0 T f1
             edit p 1 O 1 l 0,0 T sam F 5"
        ),
    );
    for (line, refusal) in [
        ("land 0 0", "itself"),
        ("land 0 1", "carries units of its own"),
        ("land 0 2", "aboard a carrier already"),
        ("land 0 8", "too heavy"),
        ("land 0 9", "another sector"),
        ("plane 0 0", "only x-light"),
        ("plane 0 1", "hardened"),
        ("land 3 4", "carries no land units"),
    ] {
        assert_shows(&player.run(&format!("lload {line}")), refusal);
    }
    assert_hides(&player.run("lload land 0 *"), "#9");
    deity.script("edit p 2/3/4/5/6/7 O 1 l 0,0 T sam");
    assert_shows(&player.run("lload plane 0 *"), "#7 cannot board .*no room left");
    assert_shows(&player.run("lload plane 0"), "it is full");
    assert_shows(&player.run("lunload land 0 9"), "is not aboard");
}

#[test]
fn a_passenger_changes_hands_with_its_carrier_or_its_sector() {
    let (game, mut deity, mut player) = opened(
        "",
        "declare allied 1 2
         edit u 0 O 2 L 0,0 T tra
         edit u 1 O 1 L 0,0 T art a b Z 80 F 20
         edit u 2 O 1 L 18,0 T tra
         edit u 3 O 1 T cav Y 2
         edit p 0 O 1 T sam y 3",
    );
    assert_shows(&player.run("lload land 0 1"), "out of supply");
    assert_eq!(figures(&mut deity, "land", "1", ["owner", "land", "retreat", "harden"]), [2, 0, 42, 0]);
    player.script("lunload land 2 *");
    assert_eq!(figures(&mut deity, "land", "3", ["owner", "land"]), [2, -1]);
    assert_eq!(figures(&mut deity, "plane", "0", ["owner", "land"]), [2, 3]);
    assert_shows(&mail(&game, "2"), "gave you cav  cavalry #3 in 2,0");
}

#[test]
fn the_deity_s_loading_changes_no_owner() {
    let (_game, mut deity, _) = opened("", "edit u 0 O 2 L 0,0 T tra\nedit u 1 O 1 L 0,0 T cav\nlload land 0 1");
    assert_eq!(figures(&mut deity, "land", "1", ["owner", "land"]), [1, 0]);
}

#[test]
fn giving_away_what_holds_a_sector_must_be_confirmed() {
    for (holder, line) in [("give m 10,0 5", "lload m 0 5"), ("edit u 1 O 1 L 10,0 T cav", "lload land 0 1")] {
        let (_game, mut deity, mut player) =
            opened("", &format!("declare allied 1 2\nedit u 0 O 2 L 10,0 T tra\n{holder}\ngive c 10,0 -100"));
        for (answer, owner) in [("n", 1), ("y", 0)] {
            assert_eq!(player.until_question(line), "Do you really want to abandon 10,0 [yn]? ");
            player.run(answer);
            assert_eq!(deity.total("sect", "10,0", "owner"), owner, "{line}");
        }
    }
}

#[test]
fn plague_passes_both_ways() {
    let (_game, mut deity, mut player) =
        opened("", "edit u 0 O 1 L 0,0 T sup A 2 s 5\nedit u 1 O 1 L 2,0 T sup s 5\nedit l 2,0 p 2");
    player.script("lunload s * 5");
    assert_eq!([deity.total("sect", "0,0", "pstage"), deity.total("land", "1", "pstage")], [4, 4]);
}
