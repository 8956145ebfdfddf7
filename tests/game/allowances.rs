//! A country can make only so much of anything, and its allowance is no other country's.

use crate::support::{Client, Game, assert_hides, assert_shows};

const DAY: f64 = 86_400.0;
/// Countries 1 and 2 are active, and each has a harbor with iron and materials, and three ships.
const SETUP: &str = "edit l 0,2 s h S h a 5000
    edit l 12:14,0 o 2 O 2
    edit l 12,0 s c S c
    edit l 14,0 s h S h a 5000
    give i * ?des=h 500
    give l * ?des=h 500
    give h * ?des=h 500
    edit c 2 c 12,0 s 4 b 500 M 25000
    edit s 0/1/2 O 1 L 0,2 t fb E 100
    edit s 3/4/5 O 2 L 14,0 t fb E 100";

fn opened(allowance: &str) -> (Game, Client, Client, Client) {
    let settings = format!("options = {{ MARKET = true, LOANS = true, GODNEWS = false }}\nallowances.{allowance}");
    let (game, deity, one) = Game::opened(&settings, SETUP);
    let two = game.login("2");
    (game, deity, one, two)
}

fn write_to_all(player: &mut Client, times: usize) {
    for _ in 0..times {
        player.until_question("telegram *");
        player.run(".");
    }
}

#[test]
fn a_flood_of_news_pushes_out_only_its_own_kind_even_after_a_restart() {
    let (mut game, mut deity, mut one, mut two) = opened("news_items = 30");
    (3..20).for_each(|number| deity.script(&format!("add {number} {number} x p\nedit c {number} s 4")));
    write_to_all(&mut two, 1);
    one.script("declare war 2");
    let others = |deity: &mut Client| (deity.xdump("news", "* ?actor=2"), deity.xdump("news", "* ?action#4"));
    let before = others(&mut deity);
    assert!(before.0.len() >= 18 && !before.1.is_empty());
    write_to_all(&mut one, 5);
    drop((deity, one, two));
    game.restart();
    game.advance(10.0);
    write_to_all(&mut game.login("1"), 1);

    let mut deity = game.deity();
    assert_eq!(others(&mut deity), before);
    let times: Vec<f64> = deity.xdump("news", "* ?actor=1&action=4").iter().map(|item| item["time"].number()).collect();
    assert_eq!(times.len(), 30);
    assert_eq!(times.iter().filter(|&&time| time > times[0]).count(), 18, "the newest are kept");
}

#[test]
fn loans_are_refused_beyond_the_allowance_until_an_offer_ends() {
    let (mut game, mut deity, mut one, mut two) = opened("loans = 3");
    one.script(&"offer loan 2 10 1 5\n".repeat(3));
    two.script("offer loan 1 10 7 5\nconsider loan 0 accept");
    assert_shows(&one.run("offer loan 2"), r"3 loans, which is the limit \(allowances.loans\)");
    one.script("consider loan 1 decline\noffer loan 2 10 1 5");
    game.advance(2.0 * DAY);
    one.script(&"offer loan 2 10 1 5\n".repeat(2));
    assert_shows(&one.run("offer loan 2 10 1 5"), "allowances.loans");
    assert_eq!(deity.xdump("loan", "* ?loaner=1").len(), 3);
}

#[test]
fn lots_are_refused_beyond_the_allowance_and_nothing_is_lost() {
    let (_game, mut deity, mut one, mut two) = opened("lots = 2");
    one.script("sell i 0,2 10 1\nsell i 0,2 10 1");
    assert_shows(&one.run("sell i 0,2 10 1"), r"2 lots .* the limit \(allowances.lots\)");
    assert_eq!(deity.total("sect", "0,2", "iron"), 480);
    assert_shows(&one.run("set ship * 100"), r"^Lot 1: .*\n.*\(#2\) cannot be sold.\n.*allowances.lots");
    one.script("set ship 0 200\nset ship 1 0\nset ship 2 100\nreset 0 0\nsell i 0,2 10 1");
    two.script("sell i 14,0 10 1\nset ship 3/4 100");
    assert_eq!([deity.xdump("commodity", "*").len(), deity.xdump("trade", "*").len()], [3, 4]);
}

#[test]
fn building_stops_at_the_allowance_of_units() {
    let (_game, mut deity, mut one, mut two) = opened("units = 5");
    assert_shows(&one.run("build ship 0,2 fb 4"), r"\A(.* built in .*\n){2}.*up to 5 ships \(allowances.units\)");
    two.script("build ship 14,0 fb");
    deity.script("edit s 0 O 0");
    one.script("build ship 0,2 fb");
    assert_shows(&one.run("build ship 0,2 fb"), "allowances.units");
    deity.script("build ship 0,2 fb");
    assert_eq!(one.xdump("ship", "*").len(), 6);
}

#[test]
fn flashes_are_refused_beyond_the_allowance_of_a_minute_though_the_sender_logs_in_again() {
    let (mut game, mut deity, mut one, mut two) = opened("flashes_per_minute = 3");
    one.script(&"flash POGO hello\n".repeat(3));
    one.hang_up();
    let mut one = game.login("1");
    assert_shows(&one.run("flash POGO lost"), "not sent: the limit is 3 lines a minute");
    assert_hides(&two.run("flash POGO other"), "not sent");
    game.advance(60.0);
    one.script("flash POGO later");
    deity.run("echo");
    let heard: Vec<&str> = deity.signals.iter().filter_map(|(_, line)| line.rsplit(' ').next()).collect();
    assert_eq!(heard, ["hello", "hello", "hello", "other", "later"]);
}
