//! Bad figures, and a market that moves on while somebody is answering.

use super::{AUCTION, count, figures, money, open, refused, trade};
use crate::support::{Client, assert_hides, assert_shows};

#[test]
fn a_withdrawn_lot_is_sold_to_neither_bidder_even_if_its_number_is_used_again() {
    let (mut game, mut deity, [mut one, mut two, mut three]) = open("", "");
    one.script("sell i 0,2 1 1");
    two.until_question("buy i 0 5");
    three.until_question("buy i 0 6");
    one.script("reset 0 0");
    refused(&mut two, "0,2", "while you were answering");
    one.script("sell i 0,2 1000 1");
    refused(&mut three, "4,2", "while you were answering");
    game.advance(AUCTION);
    assert_eq!(money(&mut deity), [10000; 3]);
    assert_eq!(figures(&mut deity, "commodity", "*", ["amount", "maxbidder"]), [1000, 1]);
}

#[test]
fn a_number_read_off_the_list_means_the_lot_that_was_listed() {
    let (_game, _deity, [mut one, mut two, mut three]) = open("", "edit s 0 O 1 t cs L 8,0 E 100");
    one.script("sell i 0,2 1 1\nset ship 0 100");
    two.until_question("buy i");
    three.until_question("trade");
    one.script("reset 0 0\nsell i 0,2 1000 1\nset ship 0 200");
    refused(&mut two, "0", "while you were answering");
    refused(&mut three, "0", "while you were answering");
}

#[test]
fn a_bid_is_checked_again_after_its_last_question() {
    let (mut game, mut deity, [mut one, mut two, mut three]) = open("", "");
    one.script("sell i 0,2 100 1");
    two.until_question("buy i 0 5");
    deity.script("edit c 2 M 499");
    refused(&mut two, "0,2", r"would cost \$500\.00");
    two.until_question("buy i 0 2");
    three.script("buy i 0 2 4,2");
    refused(&mut two, "0,2", r"at least \$2\.05");
    two.until_question("buy i 0 3");
    game.advance(AUCTION);
    refused(&mut two, "0,2", "while you were answering");
    assert_eq!(money(&mut deity), [10200, 499, 9800]);
}

#[test]
fn a_seller_is_checked_again_after_the_last_question() {
    let (_game, mut deity, [mut one, mut two, _]) = open("", "");
    one.until_question("sell i 0,2 1000");
    deity.script("give i 0,2 -700");
    assert_shows(&one.run("1"), "^Lot 0: 300 iron");
    one.until_question("reset 0");
    two.script("buy i 0 2 0,2");
    refused(&mut one, "0", "has a bid");
    one.until_question("sell m 0,2 1");
    deity.script("give m 0,2 5\nedit l 0,2 o 3");
    refused(&mut one, "1", "not yours");
}

#[test]
fn figures_out_of_range_change_nothing() {
    let (_game, mut deity, [mut one, mut two, _]) = open("", "edit s 0 O 1 t cs L 8,0 E 100");
    one.script("sell i 0,2 100 2\nset ship 0 100");
    let everything = |deity: &mut Client| ["commodity", "trade", "sect"].map(|table| deity.xdump(table, "*"));
    let before = everything(&mut deity);
    for line in ["sell i 0,2 0 1", "sell i 0,2 -99999999999 1", "sell i 0,2 1 nan", "sell i 0,2 1 1e999", "reset 0 inf"]
    {
        assert_shows(&one.run(line), "^Usage: ");
    }
    for line in ["sell i 0,2 5 -1", "reset -1 0", "reset 4294967296 0", "reset 0 99999999999"] {
        refused(&mut one, line, "");
    }
    one.script("set ship 0 -1");
    for line in ["buy i -1 3 0,2", "buy i 0 -3 0,2", "buy i 0 1e300 0,2", "buy i 0 2.04 0,2", "buy i 99999999999"] {
        refused(&mut two, line, "");
    }
    for bid in ["-200", "100", "99999999999"] {
        assert_shows(&trade(&mut two, &["0", bid]), "command failed");
    }
    assert!(everything(&mut deity) == before);
}

#[test]
fn leading_bids_of_both_kinds_tie_up_money_but_not_against_themselves() {
    let (_game, mut deity, [mut one, mut two, mut three]) = open("", "edit s 0 O 1 t cs L 8,0 E 100");
    one.script("sell i 0,2 100 1\nset ship 0 100");
    trade(&mut two, &["0", "6000"]);
    refused(&mut two, "buy i 0 40.01 0,2", r"you have \$4000\.00");
    two.script("buy i 0 30 0,2\nbuy i 0 40 0,2");
    trade(&mut three, &["0", "6001"]);
    two.script("buy i 0 100 0,2");
    assert_eq!(count(&mut deity, "commodity", "* ?price=100&maxbidder=2"), 1);
}

#[test]
fn only_the_deity_sees_where_lots_come_from_and_go() {
    let (_game, mut deity, [mut one, mut two, mut three]) = open("", "");
    one.script("sell i 0,2 100 1");
    two.script("buy i 0 2 0,2");
    assert_hides(&three.run("market all"), r"\d,\d");
    assert_shows(&deity.run("market all"), "100  0,2$");
    assert_shows(&three.run("xdump commodity * ?xbuy=2"), "Only a deity");
}
