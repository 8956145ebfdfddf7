//! Engineers at work.

use super::{figures, opened};
use crate::support::assert_shows;

const ENGINEER: &str = "edit u 0 O 1 L 10,2 T eng e 100 M 120 m 20";

#[test]
fn lmine_draws_on_a_warehouse_which_pays_for_the_carriage() {
    let (_game, mut deity, mut player) =
        opened("", &format!("{ENGINEER}\ndesignate 14,2 w\nedit l 14,2 e 59\ngive s 14,2 200"));
    assert_shows(&player.run("lmine 0 100"), "no shells");
    deity.script("edit l 14,2 e 100");
    assert_shows(&player.run("lmine 0 100"), "laid 100 mines");
    assert_eq!(figures(&mut deity, "land", "0", ["shell", "mobil"]), [1, 20]);
    let [shells, mobility] = figures(&mut deity, "sect", "14,2", ["shell", "mobil"]);
    assert_eq!(shells, 99);
    assert!(mobility < 127, "{mobility}");
}

#[test]
fn lmine_empties_a_supply_unit_and_makes_no_shells() {
    let (_game, mut deity, mut player) = opened("", &format!("{ENGINEER}\nedit u 1 O 1 L 10,2 T sup e 100 s 8"));
    player.script("lmine 0 99999999999");
    assert_eq!([deity.total("sect", "10,2", "mines"), deity.total("land", "*", "shell")], [8, 0]);
}

#[test]
fn work_tears_a_sector_down_and_builds_the_next_from_its_materials() {
    let (_game, mut deity, mut player) = opened("", &format!("{ENGINEER}\nedit l 10,2 e 40 S f a 7\ngive h 10,2 6"));
    // 10 points tear down 40%, and the hcm are enough for 6% of a fortress.
    assert_shows(&player.run("work 0 120"), "spent 96 mobility on 10,2: fortress, now 6%");
    assert_eq!(figures(&mut deity, "sect", "10,2", ["effic", "hcm", "avail"]), [6, 0, 7]);
    assert_eq!(figures(&mut deity, "nat", "1", ["money"]), [25000 - 10 - 30]);
    assert_shows(&player.run("work 0 120"), "lacks the materials");
    assert_eq!(figures(&mut deity, "land", "0", ["mobil"]), [24]);
}

#[test]
fn refused_work_changes_nothing() {
    let (_game, mut deity, mut player) = opened(
        "",
        &format!(
            "{ENGINEER}\nedit l 10,2 e 50\nedit c 1 M 19\nedit u 1 O 1 L 10,2 T tra M 99\nedit u 2 O 1 T eng M 99 Y 1"
        ),
    );
    for (line, refusal) in [
        ("0 -1", "from 0 to 127"),
        ("0 99999999999", "from 0 to 127"),
        ("0 5", "takes 6 mobility"),
        ("0 120", r"cannot pay the \$20"),
        ("1 60", "no such engineer"),
        ("2 60", "aboard a carrier"),
    ] {
        assert_shows(&player.run(&format!("work {line}")), refusal);
    }
    player.until_question("work 0");
    deity.script("edit u 0 O 2");
    assert_shows(&player.run("60"), "no such engineer");
    assert_eq!([deity.total("sect", "10,2", "effic"), deity.total("land", "0", "mobil")], [50, 120]);
}
