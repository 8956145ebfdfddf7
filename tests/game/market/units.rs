//! Lots of units: delivery, and what becomes of a lot when something happens to its unit.

use super::{AUCTION, count, figures, money, open, refused, trade};
use crate::support::{assert_hides, assert_shows};

const LADEN_SHIP: &str = "edit s 0 O 1 t cs L 8,0 E 100 M 90 F a l 70 m 5
    edit u 1 O 1 T inf e 70 t 80 S 0 a b
    edit p 2 O 1 T f2 e 90 t 100 s 0";

#[test]
fn a_ship_stays_where_it_is_and_goes_with_everything_aboard() {
    let (mut game, mut deity, [mut one, mut two, _]) = open("", LADEN_SHIP);
    one.script("set ship 0 900\nset land 1 5000");
    let listing = two.say("trade").text;
    assert_shows(
        &listing,
        r"\[m:5 l:70 \] #0\n\t{4}    tech 100  90% f2 .* #2\n\t{4}    tech  80  70% inf .* #1 at sea$",
    );
    two.until_question("0");
    two.run("1000");
    game.advance(AUCTION);
    assert_eq!(money(&mut deity), [10990, 9000, 10000]);
    assert_eq!(figures(&mut deity, "ship", "~", ["owner", "xloc", "mobil", "lcm"]), [2, 8, 90, 70]);
    assert_eq!(figures(&mut deity, "land", "~", ["owner", "ship"]), [2, 0]);
    assert_eq!(figures(&mut deity, "plane", "2", ["owner", "ship"]), [2, 0]);
    assert_eq!(count(&mut deity, "trade", "*"), 0);
    assert_shows(&two.run("read n"), r"You bought cs .*\(#0\) \(lot 0\) from 1 \(#1\) for \$1000\.$");
}

#[test]
fn planes_land_units_and_nukes_are_delivered() {
    let units = "edit p 0 O 1 T f2 l 0,4 e 100 m 60 t 100 r 2
        edit n 0 O 1 p 0
        edit p 1 O 1 T f2 l 0,4 e 100
        edit n 1 O 1 p 1
        edit u 0 O 1 T tra L 0,6 e 100 M 50 F 20 Z 99 m 9
        edit u 1 O 1 T inf e 100 Y 0";
    let (mut game, mut deity, [mut one, mut two, _]) = open("", units);
    one.script("set plane 0 100\nset land 0 100\nset nuke 1 100");
    assert_shows(&one.say("trade").text, r"Mustang #0 \(10kt.*\)$");
    one.run("");
    for answers in [["0", "0,4", "200"], ["1", "0,6", "200"], ["2", "0,4", "200"]] {
        assert_shows(&trade(&mut two, &answers), "You lead");
    }
    game.advance(AUCTION);
    assert_eq!(figures(&mut deity, "plane", "0", ["owner", "xloc", "yloc", "mobil"]), [2, 2, 4, 0]);
    assert!(deity.total("plane", "0", "range") > 2);
    assert_eq!(figures(&mut deity, "nuke", "0", ["owner", "xloc", "plane"]), [2, 2, 0]);
    assert_eq!(figures(&mut deity, "nuke", "1", ["owner", "xloc", "plane"]), [2, 2, -1]);
    assert_eq!(figures(&mut deity, "plane", "1", ["owner", "xloc"]), [1, 0]);
    let columns = ["owner", "xloc", "mobil", "harden", "retreat", "milit"];
    assert_eq!(figures(&mut deity, "land", "0", columns), [2, 2, 0, 0, 42, 9]);
    assert_eq!(figures(&mut deity, "land", "1", ["owner", "xloc", "land"]), [1, 0, -1]);
}

#[test]
fn the_seller_keeps_a_unit_that_cannot_be_paid_for_or_delivered() {
    for (mishap, news) in [("edit c 2 M 199", 1), ("edit l 2,6 o 3", 0)] {
        let (mut game, mut deity, [mut one, mut two, _]) = open("", "edit u 0 O 1 T inf L 0,6 e 100");
        one.script("set land 0 100");
        trade(&mut two, &["0", "0,6", "200"]);
        deity.script(mishap);
        let before = money(&mut deity);
        game.advance(AUCTION);
        assert_eq!(money(&mut deity), before);
        assert_eq!(figures(&mut deity, "land", "0", ["owner", "xloc"]), [1, 0]);
        assert_eq!((count(&mut deity, "trade", "*"), count(&mut deity, "news", "* ?action=80")), (0, news));
        assert_shows(&one.run("read n"), "You keep it");
    }
}

#[test]
fn sales_settle_in_the_order_in_which_they_closed() {
    let (mut game, mut deity, [mut one, mut two, mut three]) = open("", "edit s 0 O 2 t cs L 8,0 E 100");
    two.script("set ship 0 100");
    trade(&mut three, &["0", "1000"]);
    game.advance(60.0);
    one.script("sell i 0,2 100 1");
    two.script("buy i 0 9 0,2");
    deity.script("edit c 2 M 0");
    game.advance(AUCTION);
    assert_eq!(money(&mut deity), [10900, 90, 9000]);
}

#[test]
fn a_lot_ends_when_its_unit_dies_or_changes_hands() {
    for fate in ["edit s 0 O 0", "edit s 0 O 3"] {
        let (mut game, mut deity, [mut one, mut two, _]) = open("", "edit s 0 O 1 t cs L 8,0 E 100");
        one.script("set ship 0 100");
        trade(&mut two, &["0", "200"]);
        deity.script(fate);
        assert_eq!(count(&mut deity, "trade", "*"), 0);
        deity.script("edit s 0 O 1 E 100");
        game.advance(AUCTION);
        assert_eq!((money(&mut deity), deity.total("ship", "0", "owner")), ([10000; 3], 1));
    }
}

#[test]
fn listing_a_unit_again_drops_the_bid() {
    let (_game, mut deity, [mut one, mut two, _]) = open("", "edit s 0 O 1 t cs L 8,0 E 100");
    one.script("set ship 0 100");
    trade(&mut two, &["0", "200"]);
    one.script("set ship 0 150");
    assert_eq!(figures(&mut deity, "trade", "*", ["uid", "price", "maxbidder"]), [0, 150, 1]);
    one.until_question("set ship 0");
    assert_shows(&one.run(""), "withdrawn");
}

#[test]
fn set_and_trade_look_again_after_each_question() {
    let (_game, mut deity, [mut one, mut two, _]) = open("", "edit u 0 O 1 T inf L 0,6 e 100");
    one.until_question("set land 0");
    deity.script("edit u 0 O 0\nedit u 0 O 1 T cav L 0,6 e 100");
    assert_shows(&one.run("100"), "left alone");
    one.script("set land 0 100");
    for answer in ["trade", "0", "nowhere", "0,4", "0,6"] {
        two.until_question(answer);
    }
    deity.script("edit l 2,6 o 3");
    refused(&mut two, "200", "not yours");
    assert_eq!(figures(&mut deity, "trade", "*", ["maxbidder"]), [1]);
}

#[test]
fn set_stops_at_civilians_aboard_or_a_sector_out_of_control() {
    let units = "edit s 0 O 1 t cs L 8,0 E 100\nedit s 1 O 1 t cs L 8,0 E 100 c 1\nedit s 2 O 1 t cs L 8,0 E 100
        edit u 0 O 1 T inf L 0,6 e 100\nedit l 0,6 O 2";
    let (_game, mut deity, [mut one, ..]) = open("", units);
    refused(&mut one, "set ship * 100", r"\(#1\) cannot be sold");
    refused(&mut one, "set land 0", "military control");
    assert_eq!(figures(&mut deity, "trade", "*", ["unitid"]), [0]);
}

#[test]
fn a_unit_for_sale_does_not_march_until_it_is_withdrawn() {
    let (_game, mut deity, [mut one, ..]) = open("", "edit u 0 O 1 T inf L 0,6 e 100 M 100 m 9\nedit l 2,6 o 1 O 1");
    one.script("set land 0 100");
    assert_shows(&one.run("march 0 jh"), "for sale");
    assert_eq!(deity.total("land", "0", "xloc"), 0);
    one.script("set land 0 0");
    assert_hides(&one.run("march 0 jh"), "for sale");
    assert_eq!(deity.total("land", "0", "xloc"), 2);
}

#[test]
fn a_unit_for_sale_is_not_loaded_scrapped_or_scuttled() {
    let units = "edit u 0 O 1 T tra L 0,6 e 100\nedit u 1 O 1 T inf L 0,6 e 100\nedit s 0 O 1 t cs L 8,0 E 100";
    let (_game, mut deity, [mut one, ..]) = open("", units);
    one.script("set land 1 100\nset ship 0 100");
    for line in ["lload land 0 1", "lload civ 1 1", "scrap land 1", "scuttle ship 0"] {
        let reply = one.say(line);
        let text = if reply.question.is_some() { reply.text + &one.run("y") } else { reply.text };
        assert_shows(&text, "for sale");
    }
    assert_eq!(figures(&mut deity, "land", "1", ["land"]), [-1]);
    assert_eq!(count(&mut deity, "trade", "*"), 2);
}

#[test]
fn a_unit_for_sale_does_not_attack() {
    let (_game, _deity, [mut one, ..]) =
        open("", "edit u 0 O 1 T inf L 0,6 e 100 M 100 m 50 s 9 f 20\nedit l 1,7 o 2 O 2\ndesignate 1,7 -");
    one.script("set land 0 100");
    assert_shows(&one.say("attack 1,7 n n n n").text, "for sale");
}

#[test]
fn the_lot_of_a_captured_ship_passes_to_the_captor() {
    let ships = "edit s 0 O 1 t fb L 8,0 E 100\nedit s 1 O 2 t frg L 8,0 E 100 M 100 m 50";
    let (_game, mut deity, [mut one, mut two, _]) = open("", ships);
    one.script("set ship 0 100");
    two.until_question("board 0 1");
    two.run("20");
    assert_eq!([deity.total("ship", "0", "owner"), deity.total("trade", "*", "owner")], [2, 2]);
}
