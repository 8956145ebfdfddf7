//! Whatever is loaded, unloaded and driven about, nothing is made or lost, and cargo stays with its carrier.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{living, opened};
use crate::support::{Client, Row};

const GOODS: [&str; 3] = ["milit", "shell", "food"];

/// A railway along 0:4,4 with two trains of country 1's, one of its ally's, and passengers.
const DEPOT: &str = "designate 0:4,4 +
    edit l 0:4,4 e 100
    give m 0:4,4 300
    give s 0:4,4 9900
    give f 0:4,4 50
    declare allied 1 2
    edit u 0/1 O 1 L 2,4 T tra e 100 M 127 s 500
    edit u 2 O 2 L 2,4 T tra e 100
    edit u 3/4/5/6 O 1 L 2,4 T sup e 100 M 127 m 10 s 150
    edit p 0/1 O 1 l 2,4 T sam e 100";

fn order() -> impl Strategy<Value = String> {
    let verb = || select(&["lload", "lunload"][..]);
    let carriers = || select(&["0", "1", "2", "3", "1/0", "*"][..]);
    let amount = prop_oneof![-300..1200_i64, Just(99_999_999_999), Just(-99_999_999_999)];
    prop_oneof![
        (verb(), select(&GOODS[..]), carriers(), amount)
            .prop_map(|(verb, item, carriers, amount)| format!("{verb} {item} {carriers} {amount}")),
        (verb(), select(&["land", "plane"][..]), carriers(), select(&["0", "1", "3", "4/5", "*"][..]))
            .prop_map(|(verb, kind, carriers, units)| format!("{verb} {kind} {carriers} {units}")),
        (0..5, select(&["g", "j"][..])).prop_map(|(unit, way)| format!("march {unit} {way}h")),
    ]
}

fn figure(row: &Row, column: &str) -> i64 {
    row[column].number() as i64
}

fn totals(deity: &mut Client) -> [i64; 3] {
    let rows = [deity.xdump("sect", "-2:16,4"), deity.xdump("land", "*")].concat();
    GOODS.map(|item| rows.iter().map(|row| figure(row, item)).sum())
}

fn assert_cargo_is_with_its_carrier(deity: &mut Client) {
    let land = deity.xdump("land", "*");
    for passenger in land.iter().chain(&deity.xdump("plane", "*")) {
        if let Some(carrier) = land.iter().find(|carrier| carrier["uid"] == passenger["land"]) {
            for column in ["xloc", "yloc", "owner"] {
                assert_eq!(passenger[column], carrier[column], "{passenger:?} on {carrier:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn goods_are_conserved_and_cargo_shares_its_carrier_s_place_and_fate(orders in prop::collection::vec(order(), 30)) {
        let (_game, mut deity, mut player) = opened("", DEPOT);
        let before = totals(&mut deity);
        for order in &orders {
            // A march that is barred asks for another route.
            if player.say(order).question.is_some() {
                player.run("h");
            }
            prop_assert_eq!(totals(&mut deity), before, "after {}", order);
            assert_cargo_is_with_its_carrier(&mut deity);
        }
        let ashore = ["land", "plane"].map(|kind| {
            let rows = deity.xdump(kind, "* ?land=-1");
            rows.iter().map(|row| figure(row, "uid")).filter(|&uid| kind == "plane" || uid > 2).collect::<Vec<_>>()
        });
        deity.script("edit u 0/1/2 O 0");
        prop_assert_eq!(["land", "plane"].map(|kind| living(&mut deity, kind)), ashore);
    }

    #[test]
    fn so_they_are_with_two_rulers_whose_marches_stay_open(orders in prop::collection::vec((order(), 0..2_usize), 30)) {
        let (game, mut deity, player) = opened("", DEPOT);
        let mut rulers = [(player, false), (game.join("1"), false)];
        let before = totals(&mut deity);
        for (order, turn) in &orders {
            let (ruler, is_marching) = &mut rulers[*turn];
            if *is_marching && ruler.say("j").question.is_some() {
                ruler.run("h");
            }
            let order = if order.starts_with("march") { order.trim_end_matches('h') } else { order };
            *is_marching = ruler.say(order).question.is_some();
            prop_assert_eq!(totals(&mut deity), before, "after {}", order);
            assert_cargo_is_with_its_carrier(&mut deity);
        }
    }
}
