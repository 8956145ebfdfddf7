//! Loading, tending and listing ships beyond their scenarios, and a voyage from a new country to another island.

mod settling;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{Client, Game, Row, assert_hides, assert_shows};

/// Country 1's harbor at 0,2, with two cargo ships of its own and one of country 2's.
const PORT: &str = "designate 0,2 h
    edit l 0,2 e 100
    give m 0,2 300
    give s 0,2 9900
    give f 0,2 50
    edit c 2 s 4 o 4,2
    edit s 0/1 O 1 L 0,2 t cs T 20 E 100 M 127 m 5 s 200
    edit s 2 O 2 L 0,2 t cs T 20 E 100
    edit u 0/1/2 O 1 L 0,2 T inf e 100 m 10
    edit p 0/1 O 1 l 0,2 T sam e 100";

#[test]
fn a_ship_captured_at_the_question_is_not_loaded() {
    let (_game, mut deity, mut player) = Game::opened("", PORT);
    player.until_question("load shell 0");
    deity.script("edit s 0 O 2");
    assert_shows(&player.run("50"), "changed while you were answering");
    assert_eq!(deity.total("ship", "0", "shell"), 200);
}

#[test]
fn a_tender_that_loses_its_cargo_at_the_question_gives_only_what_is_left() {
    let (_game, mut deity, mut player) = Game::opened("", PORT);
    player.until_question("tend shell 0 100");
    deity.script("edit s 0 s 7");
    assert_shows(&player.run("1"), "gave 7 shells");
    assert_eq!(deity.total("ship", "0/1", "shell"), 207);
}

#[test]
fn what_was_loaded_before_a_hang_up_stays_loaded_and_paid_for() {
    let (game, mut deity, mut player) = Game::opened("", PORT);
    player.until_question("load shell 0/1");
    player.until_question("50");
    player.hang_up();
    assert_eq!((deity.total("ship", "0", "shell"), game.login("1").btus), (250, 499));
}

#[test]
fn tending_does_not_tell_a_strangers_ship_from_none() {
    let (_game, _deity, mut player) = Game::opened("", &format!("{PORT}\nedit s 3 O 2 L 0,2 t sb E 100"));
    let answers = ["2", "3", "9"].map(|target| player.run(&format!("tend shell 0 5 {target}")));
    assert_eq!(answers, ["cs   cargo ship (#0) gave 0 shells."; 3]);
}

#[test]
fn a_gift_is_announced_in_the_receivers_coordinates() {
    let (game, _deity, mut player) = Game::opened("", &format!("{PORT}\ndeclare friendly 1 2"));
    player.run("load shell 2 30");
    assert_shows(&game.login("2").say("read").text, r"loaded 30 shells onto cs   cargo ship \(#2\) in -4,0");
}

#[test]
fn a_ship_at_sea_is_told_that_it_needs_a_harbor() {
    let (_game, _deity, mut player) = Game::opened("", &format!("{PORT}\nedit s 0 L -2,2"));
    assert_shows(&player.run("unload shell 0 5"), "must lie in a harbor");
}

#[test]
fn the_lists_show_nothing_of_other_countries() {
    let (_game, _deity, mut player) = Game::opened("", PORT);
    for list in ["ship", "sstat", "cargo", "retreat"] {
        let text = player.run(&format!("{list} *"));
        assert_shows(&text, "^2 ships$");
        assert_hides(&text, "^ +2 cs");
    }
}

#[test]
fn a_planes_range_is_cut_to_what_it_can_fly() {
    let (_game, _deity, mut player) = Game::opened("", "edit p 0 O 1 l 0,2 T f1 e 100 t 100");
    let ranges = ["5", "-1", "99999999999"].map(|range| {
        player.run(&format!("range 0 {range}"));
        player.total("plane", "0", "range")
    });
    assert_eq!(ranges, [5, 5, 9]);
    assert_shows(
        &player.run("pstat 0"),
        r"^   0 f1   Sopwith Camel        0,2    100%  100   3   3  77   9    1    1$",
    );
}

#[test]
fn planes_and_nukes_are_listed_in_their_groups() {
    let (_game, _deity, mut player) = Game::opened("", "edit p 0 O 1 l 0,2 T f1 e 100\nedit n 0 O 1 L 0,2 t 10kt");
    player.script("wingadd b 0\nstockpile k 0");
    assert_shows(&player.run("plane b"), "^   0 f1   Sopwith Camel     0,2    b  100%");
    assert_shows(&player.run("nuke k"), "^   0 10kt  fission          0,2    k  100%  280$");
}

#[test]
fn a_trade_ship_earns_by_its_distance_and_is_not_scuttled_for_nothing_unasked() {
    let mut game = Game::blank("");
    let ships = include_str!("../../../data/ships.toml").replacen(r#"["fish", "canal"]"#, r#"["trade"]"#, 1);
    std::fs::write(game.folder().join("ships.toml"), ships).unwrap();
    game.configure("server.rules_dir = '.'");
    game.restart();
    let (mut deity, mut player) = game.open(
        "designate 0,2 h\ndesignate 14,4 h\nedit l 0:14,2:4 e 100\ngive l 0,2 99\ngive h 0,2 99\nedit l 0,2 a 500",
    );
    player.script("build ship 0,2 fb");
    player.until_question("scuttle ship 0");
    assert_shows(&player.until_question("y"), "earns nothing if scuttled here");
    player.run("n");

    deity.script("edit s 0 L 14,4 E 100");
    assert_shows(&player.run("payoff 0"), r" 0,2 +14,4 +8 \$ ?216\.00$");
    let money = deity.total("nat", "1", "money");
    player.until_question("scuttle ship 0");
    assert_shows(&player.run("y"), r"earning \$216");
    assert_eq!(deity.total("nat", "1", "money"), money + 216);
}

const GOODS: [&str; 3] = ["milit", "shell", "food"];

fn order() -> impl Strategy<Value = String> {
    let verb = || select(&["load", "unload"][..]);
    let ships = || select(&["0", "1", "2", "1/0", "*"][..]);
    let units = || select(&["0", "1", "1/2", "*"][..]);
    let goods = || select(&GOODS[..]);
    let amount = || prop_oneof![-300..400_i64, Just(99_999_999_999), Just(-99_999_999_999)];
    prop_oneof![
        (verb(), goods(), ships(), amount()).prop_map(|(verb, item, ships, n)| format!("{verb} {item} {ships} {n}")),
        (verb(), select(&["land", "plane"][..]), ships(), units())
            .prop_map(|(verb, kind, ships, units)| format!("{verb} {kind} {ships} {units}")),
        (goods(), ships(), amount(), ships()).prop_map(|(item, from, n, to)| format!("tend {item} {from} {n} {to}")),
        (goods(), ships(), amount(), units()).prop_map(|(item, from, n, to)| format!("ltend {item} {from} {n} {to}")),
        (ships(), units(), ships()).prop_map(|(from, units, to)| format!("tend land {from} {units} {to}")),
        (0..2, select(&["g", "j"][..])).prop_map(|(ship, way)| format!("navigate {ship} {way}h")),
    ]
}

fn totals(deity: &mut Client) -> [i64; 3] {
    let rows = [deity.xdump("sect", "0,2"), deity.xdump("ship", "*"), deity.xdump("land", "*")].concat();
    GOODS.map(|item| rows.iter().map(|row| row[item].number() as i64).sum())
}

fn passengers(deity: &mut Client) -> Vec<Row> {
    [deity.xdump("land", "* ?owner#0"), deity.xdump("plane", "* ?owner#0")].concat()
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn cargo_is_counted_once_and_shares_its_ships_place_and_fate(orders in prop::collection::vec(order(), 30)) {
        let (_game, mut deity, mut player) = Game::opened("", &format!("{PORT}\ndeclare friendly 1 2"));
        let before = totals(&mut deity);
        for order in &orders {
            // A voyage that is barred asks for another route.
            if player.say(order).question.is_some() {
                player.run("h");
            }
            prop_assert_eq!(totals(&mut deity), before, "after {}", order);
            let all = passengers(&mut deity);
            for ship in deity.xdump("ship", "*") {
                let aboard: Vec<&Row> = all.iter().filter(|unit| unit["ship"] == ship["uid"]).collect();
                for column in ["xloc", "yloc", "owner"] {
                    prop_assert!(aboard.iter().all(|unit| unit[column] == ship[column]), "after {}", order);
                }
                let list = deity.run(&format!("ship {}", ship["uid"].number()));
                let counts = list.lines().nth(1).unwrap().split_whitespace().rev().skip(2).take(4);
                prop_assert_eq!(counts.map(|count| count.parse::<usize>().unwrap()).sum::<usize>(), aboard.len());
            }
        }
        let ashore = passengers(&mut deity).iter().filter(|unit| unit["ship"].number() < 0.0).count();
        deity.script("edit s 0/1/2 O 0");
        prop_assert_eq!(passengers(&mut deity).len(), ashore);
    }
}
