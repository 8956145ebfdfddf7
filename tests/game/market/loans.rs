//! Loans as time passes: interest, expiry, default, and what follows it.

use super::{DAY, count, figures, money, open, refused};
use crate::support::{Client, Game, assert_shows};

/// Country 2 owes country 1 $1000, due in two days with 20% interest.
fn indebted(commands: &str) -> (Game, Client, [Client; 3]) {
    let (game, deity, mut players) = open("", commands);
    players[0].script("offer loan 2 1000 2 20");
    players[1].script("consider loan 0 accept");
    (game, deity, players)
}

#[test]
fn interest_doubles_after_the_due_date_and_runs_on_from_each_payment() {
    let (mut game, mut deity, [mut one, mut two, _]) = indebted("");
    game.advance(DAY);
    assert_shows(&two.run("ledger *"), r"Owed now: \$1100\.00\.\n.*: \$1200\.00\.\n1 loan$");
    two.script("repay 0 600");
    game.advance(2.0 * DAY);
    assert_shows(&one.run("ledger 0"), r"Paid so far: \$600\. Owed now: \$650\.00\.\n.*in default");
    assert_shows(&one.run("financial"), r"20%     2      600        650 \(in arrears\)$");
    two.script("repay 0 150");
    game.advance(DAY);
    refused(&mut two, "repay 0 601", r"only \$600");
    two.script("repay 0 600");
    assert_eq!((money(&mut deity), count(&mut deity, "loan", "*")), ([10350, 9650, 10000], 0));
}

#[test]
fn small_payments_do_not_shed_the_interest() {
    let (mut game, mut deity, [_, mut two, _]) = indebted("");
    for _ in 0..20 {
        game.advance(60.0);
        two.script("repay 0 1");
    }
    let [due, paid] = figures(&mut deity, "loan", "0", ["amtdue", "amtpaid"]);
    assert!(paid == 20 && due + paid > 1000, "{due} {paid}");
}

#[test]
fn a_loan_falls_into_default_while_the_server_is_down() {
    let (mut game, deity, players) = indebted("");
    drop((deity, players));
    let mut crashed = game.after_crash();
    crashed.advance(3.0 * DAY);
    game.stop();
    game.advance(3.0 * DAY);
    game.start().unwrap();
    for game in [&game, &crashed] {
        assert_shows(&game.login("3").run("financial"), r" 1400 \(in arrears\)$");
    }
}

#[test]
fn an_offer_expires_even_during_the_question() {
    let (mut game, mut deity, [mut one, mut two, _]) = open("", "");
    one.script("offer loan 2 1000 1 20\noffer loan 3 1000 1 20");
    two.until_question("consider loan 0");
    game.advance(DAY + 1.0);
    refused(&mut two, "accept", "expired");
    assert_shows(&one.run("ledger *"), "expired on .*\n0 loans$");
    assert_eq!((money(&mut deity), count(&mut deity, "loan", "*")), ([10000; 3], 0));
}

#[test]
fn an_offer_cannot_be_swapped_for_another_during_the_question() {
    let (_game, mut deity, [mut one, mut two, _]) = open("", "");
    one.script("offer loan 2 1000 7 5");
    two.until_question("consider loan 0");
    one.script("consider loan 0 decline\noffer loan 2 1000 1 25");
    refused(&mut two, "accept", "ended while you were answering");
    one.until_question("offer loan 3 5000 1");
    deity.script("edit c 1 M 100");
    refused(&mut one, "5", "no money to spare");
    deity.script("edit c 1 M 99");
    refused(&mut two, "consider loan 0 accept", "The offer stays open");
    assert_eq!(figures(&mut deity, "loan", "*", ["status"]), [1]);
}

#[test]
fn an_offer_is_no_different_from_no_loan_to_a_third_country() {
    let (_game, _deity, [mut one, _, mut three]) = open("", "");
    let probes =
        ["consider loan 0 accept", "ledger 0", "shark 0", "repay 0 1", "collect 0 0,2", "financial", "xdump loan *"];
    let without = probes.map(|probe| three.run(probe));
    one.script("offer loan 2 1000 7 5");
    assert_eq!(probes.map(|probe| three.run(probe)), without);
}

#[test]
fn no_sign_flips_a_transfer() {
    let (_game, mut deity, [mut one, mut two, _]) = indebted("");
    for line in ["repay 0 -5", "repay 0 0", "repay 0 99999999999", "repay -1 5", "repay 4294967296 5"] {
        refused(&mut two, line, "");
    }
    for terms in ["-5 1 5", "0 1 5", "99999999999 1 5", "5 -1 5", "5 0 5", "5 1 -5"] {
        refused(&mut one, &format!("offer loan 3 {terms}"), "must be from");
    }
    assert_eq!((money(&mut deity), count(&mut deity, "loan", "*")), ([9000, 11000, 10000], 1));
}

#[test]
fn collecting_takes_a_sector_as_it_is_and_lowers_the_debt_by_its_worth() {
    let (mut game, mut deity, [mut one, mut two, _]) = indebted("give m 2,6 5\nedit u 0 O 2 T inf L 2,6 e 100");
    two.script("threshold i 0,6 50");
    game.advance(2.0 * DAY);
    refused(&mut one, "collect 0 2,6", "not in default");
    game.advance(3.0 * DAY);
    refused(&mut one, "collect 0 4,6", "next to one of yours");
    refused(&mut one, "collect 0 1,1", "not the borrower's");
    refused(&mut one, "collect 0 2,2", r"more than the \$2160\.00");
    deity.script("edit l 2,0 e 0");
    refused(&mut one, "collect 0 2,0", "capital");
    // $100 of building, room for 1000, 100 civilians at $1 and 5 military at $2.
    assert_shows(&one.run("collect 0 2,6"), r"owes you \$1800\.00\.\nYou took 2,6, worth \$1210,");
    let columns = ["owner", "oldown", "civil", "milit", "mobil", "off", "i_dist"];
    assert_eq!(figures(&mut deity, "sect", "2,6", columns), [1, 2, 100, 1, 50, 1, 0]);
    assert_eq!(figures(&mut deity, "land", "0", ["owner", "effic"]), [2, 100]);
    assert_eq!(figures(&mut deity, "loan", "0", ["amtdue", "amtpaid"]), [590, 1210]);
    assert_eq!(count(&mut deity, "news", "* ?actor=1&action=21&victim=2"), 1);
    assert_eq!(figures(&mut two, "seen-sect", "0,6", ["owner", "milit"]), [1, -1]);
    assert_shows(&two.run("read n"), r"^1 \(#1\) took 0,6, worth \$1210, from you");
}

#[test]
fn a_sector_worth_the_debt_settles_it_without_change() {
    let (mut game, mut deity, [mut one, ..]) = indebted("give i 2,6 100");
    game.advance(2.0 * DAY + 1.0);
    assert_shows(&one.run("collect 0 2,6"), "That settles it");
    assert_eq!((money(&mut deity), count(&mut deity, "loan", "*")), ([9000, 11000, 10000], 0));
    assert_eq!(count(&mut deity, "news", "* ?actor=2&action=7&victim=1"), 1);
}

#[test]
fn a_shark_becomes_the_lender_even_while_the_others_are_answering() {
    let (mut game, mut deity, [mut one, mut two, mut three]) = indebted("");
    game.advance(3.0 * DAY);
    refused(&mut one, "shark 0", "the lender or the borrower");
    refused(&mut two, "shark 0", "the lender or the borrower");
    deity.script("edit c 3 M 1779");
    refused(&mut three, "shark 0", r"need \$1780");
    deity.script("edit c 3 M 1780");
    one.until_question("collect 0");
    two.until_question("repay 0");
    three.script("shark 0");
    refused(&mut one, "2,6", "No loan with that number is owed to you");
    assert_shows(&two.run("400"), r"You paid 3 \(#3\) \$400 on loan #0\. \$1000 is still owed");
    assert_eq!(money(&mut deity), [10680, 10600, 500]);
    assert_shows(&one.run("read n"), r"3 \(#3\) bought loan #0 from you for \$1680");
}
