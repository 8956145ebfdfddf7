//! A whole war, fought by two players.

use super::{converse, front};
use crate::support::{Client, assert_shows};

const ARMIES: &str = "give c 0,0 900
    give c 14,0 900
    give m 6,0 400
    give m 8:14,0 30
    edit u 0/1/2 O 1 L 4,0 T inf t 400 e 100 M 127 m 100 a a
    edit u 3 O 1 L 6,0 T hat t 400 e 100 M 127 m 25 g 12 s 40
    edit u 4 O 2 L 12,0 T inf t 50 e 100 M 127 m 50
    edit c 2 b 100";
const DAY: f64 = 86_400.0;

/// Attacks with everything, and moves everything in.
fn storm(player: &mut Client, target: &str) -> String {
    let mut reply = player.say(&format!("attack {target}"));
    let mut text = String::new();
    while let Some(question) = reply.question {
        text += &reply.text;
        reply = player.say(if question.contains("[ynYNq?]") { "Y" } else { "9999" });
    }
    text + &reply.text
}

#[test]
fn a_war_ends_with_a_capital_taken_and_the_loser_earning_no_btus() {
    let (mut game, mut deity, mut winner) = front(ARMIES);
    let mut loser = game.login("2");
    winner.script("declare war 2\nspy 6,0\nfire land 3 8,0\nmarch a jh");
    assert_shows(&loser.run("read y"), "is now at war with you(?s).*shelled sector -6,0");
    loser.script("declare war 1\nmission land 4 reserve .");
    assert_shows(&converse(&mut loser, &["attack -8,0", "5"]), "-8,0 holds: you are beaten back");

    for target in ["8,0", "10,0", "12,0"] {
        assert_shows(&storm(&mut winner, target), &format!("We have captured {target}, sir!"));
        // The army rests, and the conquered sector gets the mobility to send men on.
        deity.script("force");
    }
    let (purse, treasury) = (deity.total("nat", "1", "money"), deity.total("nat", "2", "money"));
    assert_shows(&storm(&mut winner, "14,0"), r"You have sacked the capital of 2 \(#2\)");
    assert_shows(&deity.run("history events"), "1 has sacked the capital of 2");
    assert_eq!(deity.total("nat", "2", "money"), treasury - treasury / 2);
    assert!(deity.total("nat", "1", "money") > purse + treasury / 3);

    let news = loser.run("read y");
    assert_shows(&news, "#4 comes to the defense from -2,0(?s).*has sacked your capital");
    assert_shows(&news, "^You lost your capital");
    assert_shows(&loser.run("attack 0,0"), "needs a capital");

    let btus = (winner.btus, loser.btus);
    drop((winner.hang_up(), loser.hang_up()));
    game.advance(DAY / 4.0);
    assert!(game.login("1").btus > btus.0);
    assert_eq!(game.login("2").btus, btus.1);
}
