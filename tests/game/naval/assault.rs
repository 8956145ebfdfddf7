use super::news;
use crate::combat::{Cut, converse, front, mail};
use crate::support::{assert_hides, assert_shows};

/// Off 8,0 and 10,0.
const INVASION: &str = "edit s 0 O 1 L 9,-1 t ls T 145 E 100 M 40 m 101 f 300
    edit u 0 O 1 L 9,-1 T inf e 100 M 100 t 50 m 50 f 20 S 0";
const SPY: &str = "edit s 0 O 1 L 9,-1 t sb T 60 E 100 m 1\nedit u 0 O 1 L 9,-1 T spy e 100 M 100 t 40 S 0";

#[test]
fn the_dialogue_has_the_lines_that_clients_parse() {
    let (game, _deity, mut player) = front(INVASION);
    let text = converse(&mut player, &["assault 8,0 0", "10", "y"]);
    for line in [
        r"Number of mil from ls   landing ship \(#0\) \(max 100\) : ",
        r"assault with inf  infantry #0 in 9,-1 \(~ 100%\) \[ynYNq\?\] ",
        " +Final assault strength: +35",
        "We have secured a beachhead at 8,0, sir!",
        r"1 mil from ls   landing ship \(#0\) moves into 8,0",
        "10 of your troops now occupy 8,0",
        "inf  infantry #0 now occupies 8,0",
    ] {
        assert_shows(&text, &format!("^{line}$"));
    }
    assert_shows(&mail(&game, "2"), "^-6,0 is lost");
}

#[test]
fn an_assault_that_is_cut_short_moves_nobody_but_is_paid_for_and_noticed() {
    for answers in [&["assault 8,0 0"][..], &["assault 8,0 0", "50"]] {
        for cut in Cut::ALL {
            let (game, deity, mut player) = front(INVASION);
            converse(&mut player, answers);
            let (game, mut deity) = cut.apply((game, deity, player));
            let found = [("ship", "0", "milit"), ("land", "0", "ship"), ("sect", "8,0", "owner"), ("nat", "1", "btu")];
            assert_eq!(
                found.map(|(table, which, column)| deity.total(table, which, column)),
                [101, 0, 2, 497],
                "{cut:?}"
            );
            assert_shows(&mail(&game, "2"), "considered attacking you in -6,0");
        }
    }
}

#[test]
fn it_is_called_off_if_the_ship_or_the_target_changes_at_either_question() {
    for answers in [&["assault 8,0 0"][..], &["assault 8,0 0", "50"]] {
        for change in ["edit s 0 L 11,-1", "edit s 0 O 2", "edit s 0 O 0", "edit l 8,0 o 1", "designate 8,0 ^"] {
            let (_game, mut deity, mut player) = front(INVASION);
            converse(&mut player, answers);
            deity.script(change);
            let before = (deity.xdump("sect", "8,0"), deity.xdump("ship", "*"));
            assert_shows(&player.run(if answers.len() == 1 { "50" } else { "y" }), "^command failed");
            assert_eq!((deity.xdump("sect", "8,0"), deity.xdump("ship", "*")), before, "{change}");
        }
    }
}

#[test]
fn troops_that_are_gone_by_the_last_answer_do_not_land() {
    let (_game, mut deity, mut player) = front(INVASION);
    converse(&mut player, &["assault 8,0 0", "100"]);
    deity.script("edit s 0 m 6\nedit u 0 M 0");
    player.run("y");
    assert_eq!([deity.total("sect", "8,0", "milit"), deity.total("ship", "0", "milit")], [5, 1]);
    assert_eq!(deity.total("land", "0", "ship"), 0);
}

#[test]
fn a_land_unit_can_take_the_beach_alone() {
    let (_game, mut deity, mut player) = front(INVASION);
    assert_shows(&converse(&mut player, &["assault 8,0 0", "", "y"]), "^inf  infantry #0 moves in to occupy 8,0$");
    assert_eq!([deity.total("sect", "8,0", "owner"), deity.total("ship", "0", "food")], [1, 300]);
}

#[test]
fn reinforcing_a_full_sector_loses_nobody_and_no_food() {
    let (_game, mut deity, mut player) =
        front(&format!("{INVASION}\nedit l 8,0 o 1\ngive m 8,0 9990\ngive f 8,0 9995"));
    assert_shows(&converse(&mut player, &["assault 8,0 0", "100", "n"]), r"\(max 9\)");
    assert_eq!(["milit", "food"].map(|item| deity.total("ship", "0", item)), [92, 296]);
    assert!(news(&mut deity).is_empty());
}

#[test]
fn a_spy_lands_unannounced_among_allies_and_is_shot_by_enemies_who_see_it() {
    let (game, mut deity, mut player) = front(&format!("{SPY}\ndeclare alliance 1 2"));
    assert_shows(&converse(&mut player, &["assault 8,0 0", "y"]), "slips ashore in 8,0");
    assert_hides(&mail(&game, "2"), "considered|spy");
    assert_eq!([deity.total("sect", "8,0", "owner"), deity.total("land", "0", "xloc")], [2, 8]);

    let (game, mut deity, mut player) = front(&format!("{SPY}\nedit u 0 e 20\ndeclare war 1 2"));
    converse(&mut player, &["assault 8,0 0", "y"]);
    assert_shows(&mail(&game, "2"), r"^A spy of 1 \(#1\) was shot in -6,0\.$");
    assert_eq!(deity.total("land", "*", "effic"), 0);
}

#[test]
fn a_ship_that_is_not_offshore_learns_nothing_of_the_sector() {
    let (_game, _deity, mut player) = front(&format!("{INVASION}\nedit s 9 O 2 L 13,-1 t sb E 100"));
    assert_hides(&player.run("assault 12,0 0"), "park");
    assert_eq!(player.run("assault 12,0 9"), player.run("assault 12,0 77"));
}
