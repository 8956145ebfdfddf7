//! Auctions and loans: what the scenarios cannot reach, since it takes the clock or two players at once.

mod bidding;
mod conservation;
mod goods;
mod loans;
mod units;

use crate::support::{Client, Game, assert_shows};

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;
/// How long an auction runs.
const AUCTION: f64 = 2.0 * HOUR;

/// Countries 1, 2 and 3 each hold a column, at x = 0, 2 and 4: a capital, a warehouse with 1000 iron, an airfield,
/// and a headquarters. Country 2's origin is its capital, so its coordinates differ from the others'.
const THREE_COUNTRIES: &str = "add 1 1 1 p
    add 2 2 2 p
    add 3 3 3 p
    designate 0:4,0 c
    designate 0:4,2 w
    designate 0:4,4 *
    designate 0:4,6 !
    give c 0:4,0:6 ?des#. 100
    give i 0:4,2 1000
    edit l 0,0:6 o 1 O 1 e 100 m 50
    edit l 2,0:6 o 2 O 2 e 100 m 50
    edit l 4,0:6 o 3 O 3 e 100 m 50
    edit c 1 c 0,0 b 512 M 10000 s 4
    edit c 2 c 2,0 o 2,0 b 512 M 10000 s 4
    edit c 3 c 4,0 b 512 M 10000 s 4";

/// The game, its deity, and the three countries, after the deity's `commands`.
fn open(settings: &str, commands: &str) -> (Game, Client, [Client; 3]) {
    let game = Game::blank(&format!("options.MARKET = true\noptions.LOANS = true\n{settings}"));
    let mut deity = game.deity();
    deity.script(THREE_COUNTRIES);
    deity.script(commands);
    let players = ["1", "2", "3"].map(|name| game.login(name));
    (game, deity, players)
}

fn money(deity: &mut Client) -> [i64; 3] {
    ["1", "2", "3"].map(|country| deity.total("nat", country, "money"))
}

fn count(deity: &mut Client, table: &str, which: &str) -> usize {
    deity.xdump(table, which).len()
}

/// Some columns of one record.
fn figures<const N: usize>(deity: &mut Client, table: &str, which: &str, columns: [&str; N]) -> [i64; N] {
    assert_eq!(count(deity, table, which), 1, "{table} {which}");
    columns.map(|column| deity.total(table, which, column))
}

/// Sends a command, or a last answer, that must fail for this reason.
#[track_caller]
fn refused(player: &mut Client, line: &str, why: &str) {
    assert_shows(&player.run(line), &format!("{why}(?s:.*)command failed"));
}

/// Bids on a lot of units. The last answer must end the command.
fn trade(player: &mut Client, answers: &[&str]) -> String {
    let mut reply = player.say("trade");
    for answer in answers {
        assert!(reply.question.is_some(), "no question for {answer:?} after:\n{}", reply.text);
        reply = player.say(answer);
    }
    assert_eq!(reply.question, None);
    reply.text
}

#[test]
fn without_its_option_each_command_is_refused_before_it_asks() {
    let (_game, _deity, mut player) = Game::opened("", "");
    for command in ["buy", "market", "reset", "sell", "set", "trade"] {
        refused(&mut player, command, "option MARKET is off");
    }
    for command in ["collect", "consider", "financial", "ledger", "offer", "repay", "shark"] {
        refused(&mut player, command, "option LOANS is off");
    }
}

#[test]
fn a_country_that_starts_afresh_has_no_lots_bids_or_loans() {
    let (_game, mut deity, [mut one, mut two, _three]) = open("", "edit s 0 O 2 t cs L 8,0 E 100");
    one.script("sell i 0,2 10 1\noffer loan 2 100 1 5\noffer loan 3 100 1 5");
    two.script("sell i 0,2 20 1\nbuy i 0 2 0,2\nset ship 0 5\nconsider loan 0 accept");
    two.hang_up();
    deity.until_question("add 2 Afresh Afresh p");
    deity.run("y");
    assert_eq!(figures(&mut deity, "commodity", "*", ["owner", "maxbidder"]), [1, 1]);
    assert_eq!(count(&mut deity, "trade", "*"), 0);
    assert_eq!(figures(&mut deity, "loan", "*", ["loanee"]), [3]);
}

#[test]
fn whoever_sacks_a_capital_takes_over_its_lots_of_goods_and_its_loans() {
    let (_game, mut deity, [mut one, mut two, mut three]) = open("", "give m 0,0 100");
    two.script("sell i 0,2 10 1\nsell i 0,2 20 1\noffer loan 1 100 1 5\noffer loan 3 200 1 5\noffer loan 3 300 1 5");
    one.script("buy i 0 2 0,2\nconsider loan 0 accept");
    three.script("buy i 1 2 4,2\nconsider loan 1 accept");
    one.until_question("attack 2,0");
    while one.say("20").question.is_some() {}
    assert_eq!(figures(&mut deity, "commodity", "0", ["owner", "maxbidder"]), [1, 1]);
    assert_eq!(figures(&mut deity, "commodity", "1", ["owner", "maxbidder"]), [1, 3]);
    assert_eq!(figures(&mut deity, "loan", "* ?status=2", ["loaner", "loanee"]), [1, 3]);
    assert_eq!(figures(&mut deity, "loan", "* ?status=1", ["loaner"]), [2]);
}
