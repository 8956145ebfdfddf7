//! Lots of goods, from the closing of the auction on.

use super::{AUCTION, HOUR, count, figures, money, open, refused};
use crate::support::{Client, assert_hides, assert_shows};

fn iron(deity: &mut Client) -> [i64; 3] {
    ["0,2", "2,2", "4,2"].map(|place| deity.total("sect", place, "iron"))
}

#[test]
fn the_clock_settles_a_sale_and_each_side_gets_a_bulletin() {
    let (mut game, mut deity, [mut one, mut two, _]) = open("trade.buytax = 1.1", "");
    one.script("sell i 0,2 200 2");
    two.script("buy i 0 3.05 0,2");
    game.advance(AUCTION - 1.0);
    assert_eq!((money(&mut deity), iron(&mut deity)), ([10000; 3], [800, 1000, 1000]));
    game.advance(1.0);
    assert_hides(&two.run("market"), "iron");
    assert_eq!((money(&mut deity), iron(&mut deity)), ([10610, 9329, 10000], [800, 1200, 1000]));
    assert_eq!(count(&mut deity, "commodity", "*"), 0);
    assert_eq!(count(&mut deity, "news", "* ?actor=1&action=8&victim=2"), 1);
    assert_shows(&one.run("read n"), r"^You sold 200 iron ore \(lot 0\) to 2 \(#2\), and received \$610\.$");
    assert_shows(
        &two.run("read n"),
        r"^You bought 200 iron ore \(lot 0\) from 1 \(#1\) for \$671, delivered to 0,2\.$",
    );
}

#[test]
fn a_sale_is_settled_once_across_a_restart_or_a_crash() {
    let (mut game, deity, [mut one, mut two, three]) = open("", "");
    one.script("sell i 0,2 100 1");
    two.script("buy i 0 2 0,2");
    drop((deity, one, two, three));
    let mut crashed_before = game.after_crash();
    crashed_before.advance(AUCTION);
    game.stop();
    game.advance(AUCTION);
    game.start().unwrap();
    drop(game.deity());
    let crashed_after = game.after_crash();
    for game in [&game, &crashed_before, &crashed_after] {
        let mut deity = game.deity();
        assert_eq!((money(&mut deity), iron(&mut deity)), ([10200, 9800, 10000], [900, 1100, 1000]));
        assert_eq!(game.login("1").run("read n").matches("You sold").count(), 1);
    }
}

#[test]
fn a_lot_without_a_bid_stays_and_a_late_lead_leaves_five_minutes() {
    let (mut game, mut deity, [mut one, mut two, mut three]) = open("", "");
    one.script("sell i 0,2 100 1");
    game.advance(AUCTION + HOUR);
    assert_shows(&two.run("market"), r" 1   0\.00 hrs");
    two.script("buy i 0 2 0,2");
    game.advance(299.0);
    three.script("buy i 0 3 4,2");
    game.advance(299.0);
    // Raising one's own bid buys no time.
    three.script("buy i 0 4 4,2");
    game.advance(1.0);
    assert_eq!(money(&mut deity), [10400, 10000, 9600]);
}

#[test]
fn a_sale_that_falls_through_leaves_the_lot_on_offer() {
    for (mishap, why, news) in [
        ("edit c 2 M 199", "could not pay", 1),
        ("edit l 2,2 o 3", "could not take delivery", 0),
        ("designate 2,2 p", "could not take delivery", 0),
        ("give i 2,2 8900", "could not take delivery", 0),
    ] {
        let (mut game, mut deity, [mut one, mut two, _]) = open("", "");
        one.script("sell i 0,2 100 1");
        two.script("buy i 0 2 0,2");
        deity.script(mishap);
        let before = (money(&mut deity), iron(&mut deity));
        game.advance(AUCTION);
        assert_eq!((money(&mut deity), iron(&mut deity)), before, "{mishap}");
        assert_eq!(figures(&mut deity, "commodity", "0", ["amount", "price", "maxbidder"]), [100, 2, 1]);
        assert_eq!(count(&mut deity, "news", "* ?actor=2&action=80&victim=1"), news);
        assert_shows(&one.run("read n"), &format!("{why}. The lot stays on offer"));
        assert_shows(&two.run("read n"), "fell through");
    }
}

#[test]
fn many_tiny_sales_make_no_money_and_cost_what_they_should() {
    let (mut game, mut deity, [mut one, mut two, _]) = open("", "");
    for lot in 0..100 {
        one.script("sell i 0,2 1 0.01");
        two.script(&format!("buy i {lot} 0.5 0,2"));
    }
    game.advance(AUCTION);
    let [seller, buyer, _] = money(&mut deity);
    assert_eq!(seller + buyer, 20000);
    assert!((10030..=10070).contains(&seller), "{seller}");
}

#[test]
fn withdrawn_goods_need_their_depot_and_lose_what_does_not_fit() {
    let (_game, mut deity, [mut one, ..]) = open("", "");
    one.script("sell i 0,2 100 1");
    deity.script("edit l 0,2 e 59");
    refused(&mut one, "reset 0 0", "only go back to the sector they came from");
    deity.script("edit l 0,2 e 60\ngive i 0,2 9059");
    assert_shows(&one.run("reset 0 -5"), "no room for 60 ");
    assert_eq!(iron(&mut deity)[0], 9999);
}

#[test]
fn lowering_a_price_starts_the_time_again() {
    let (mut game, _deity, [mut one, ..]) = open("", "");
    one.script("sell i 0,2 100 5");
    game.advance(HOUR);
    refused(&mut one, "reset 0 5", "can only go down");
    one.script("reset 0 4.5");
    assert_shows(&one.run("market"), r"4\.50   1   2\.00 hrs");
}

#[test]
fn the_deity_may_destroy_any_lot_but_cannot_bid() {
    let (_game, mut deity, [mut one, mut two, _]) = open("", "");
    one.script("sell i 0,2 100 5");
    two.script("buy i 0 6 0,2");
    refused(&mut deity, "buy i 0 7 0,2", "Country 0");
    for (answer, lots) in [("", 1), ("y", 0)] {
        deity.until_question("reset 0 0");
        deity.run(answer);
        assert_eq!(count(&mut deity, "commodity", "*"), lots);
    }
    assert_eq!(iron(&mut deity), [900, 1000, 1000]);
}

#[test]
fn lots_wait_while_the_market_is_turned_off() {
    let (mut game, deity, [mut one, mut two, three]) = open("", "");
    one.script("sell i 0,2 100 1");
    two.script("buy i 0 2 0,2");
    drop((deity, one, two, three));
    game.configure("options.MARKET = false");
    game.restart();
    game.advance(AUCTION);
    assert_eq!(money(&mut game.deity()), [10000; 3]);
    game.configure("options.MARKET = true");
    game.restart();
    assert_eq!(money(&mut game.deity()), [10200, 9800, 10000]);
}
