//! `feed`, `spread` and `gather`.

use super::{FOOD, as_by_hand, given};
use crate::support::{Client, Game, assert_shows};

fn stocks(deity: &mut Client, area: &str, column: &str) -> Vec<i32> {
    deity.xdump("sect", area).iter().map(|row| row[column].number() as i32).collect()
}

#[test]
fn feed_brings_what_starvation_says_is_lacking_and_no_more() {
    let (_game, mut deity, mut player, text) = as_by_hand("give f 0,0 300\ngive f 14,4 20", "feed *");
    assert_shows(&text, r"^Every sector there has the food to survive\.$");
    assert_shows(&player.run("starvation *"), "No sector");
    assert_eq!(stocks(&mut deity, "2:12,0", "food"), [3; 6]);
    assert_shows(&player.run("feed *"), "^No order was carried out");
    deity.script("force");
    assert!(stocks(&mut deity, "0:14,0:4 ?owner=1", "civil").iter().all(|&civilians| civilians >= 100));
}

#[test]
fn feed_to_grow_loses_no_birth_with_one_move_for_each_sector() {
    let (_game, mut deity, _player, text) = as_by_hand("give c 2:6,0 400\ngive f 0,0 300", "feed 2:6,0 grow");
    assert_eq!(given(&text).len(), 3);
    deity.script("force");
    assert_eq!(stocks(&mut deity, "2:6,0", "civil"), [650; 3]);
}

#[test]
fn feed_saves_lives_before_births_and_takes_nobodys_meal() {
    let (_game, mut deity, _player, text) = as_by_hand("give f 0,0 10", "feed 2:8,0 grow");
    assert_eq!(stocks(&mut deity, "0:8,0", "food"), [3, 3, 3, 1, 0]);
    assert_shows(&text, "^4 sectors are .* food short: 2,0 4,0 6,0 8,0. There is no more to spare");
}

#[test]
fn spread_levels_each_island_for_itself() {
    let setup = "give i 0,0 70\ngive i 14,0 30\ndesignate 20:22,8 p\ngive c 20:22,8 9\nedit l 20:22,8 o 1 O 1 m 127\ngive i 20,8 8";
    let (_game, mut deity, _player, text) = as_by_hand(setup, "spread iron * ?yloc=0/yloc>4/yloc<0");
    assert_shows(&text, "^Every sector there has its share");
    let row = stocks(&mut deity, "0:14,0", "iron");
    assert!(row.iter().all(|&iron| iron >= 12) && row.iter().sum::<i32>() == 100, "{row:?}");
    assert_eq!(stocks(&mut deity, "20:22,8", "iron"), [4, 4]);
}

#[test]
fn spread_to_a_level_stays_within_its_area() {
    let (_game, mut deity, _player, text) = as_by_hand("give m 0,0 25\ngive m 8,0 500", "spread mil 0:4,0 10");
    assert_eq!(stocks(&mut deity, "0:8,0", "milit"), [10, 10, 5, 0, 500]);
    assert_shows(&text, "^1 sector is 5 military short: 4,0");
}

#[test]
fn gather_takes_the_nearest_first_or_leaves_so_many_in_each() {
    for (amount, left) in [("25", [25, 0, 15, 20]), ("-5", [45, 5, 5, 5]), ("all", [60, 0, 0, 0])] {
        let (_game, mut deity, ..) = as_by_hand("give i 2:6,0 20", &format!("gather iron * {amount} 0,0"));
        assert_eq!(stocks(&mut deity, "0:6,0", "iron"), left);
    }
}

#[test]
fn gather_sends_what_mobility_allows_and_abandons_or_crowds_no_sector() {
    let (_game, mut deity, _player, text) = as_by_hand("give i 4,0 500\nedit l 4,0 m 40", "gather iron * all 0,0");
    assert_shows(&text, "^0,0 has 100 iron ore, which is 400 iron ore short");
    assert_eq!(deity.total("sect", "4,0", "mobil"), 0);

    let (_game, mut deity, ..) = as_by_hand("edit l 2,0 O 2", "gather civ * all 0,0");
    assert_eq!(stocks(&mut deity, "0:4,0", "civil"), [1000, 100, 1]);
    assert_eq!(deity.xdump("sect", "* ?owner=1").len(), 38);
}

#[test]
fn a_load_meets_the_mines_that_its_plan_knows_nothing_of() {
    let setup = |mines| format!("give i 4,0 300\nedit l 2,0 O 2 M {mines}");
    let order = "gather iron * all 0,0";
    let plans = [0, 900].map(|mines| Game::opened(FOOD, &setup(mines)).2.run(&format!("preview {order}")));
    assert_eq!(plans[0], plans[1]);
    let (_game, mut deity, _player, text) = as_by_hand(&setup(900), order);
    assert_shows(&text, "short");
    assert!(deity.total("sect", "*", "iron") < 300);
}
