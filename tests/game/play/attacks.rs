//! What counts as an attack: in the mail, and to a bot.

use super::{attack, front};
use crate::bots::after_move;
use crate::support::{Client, assert_hides, assert_shows};

const AT_WAR: i64 = 0;
const NEUTRAL: i64 = 2;
const SHIPS: &str = "edit s 0 O 1 L 7,-1 t dd T 100 E 100 M 127 m 50 g 4 s 40
    edit s 1 O 1 L 7,-1 t sb T 100 E 100 M 127 m 25 g 4 s 36
    edit s 2 O 2 L 7,-1 t bb T 100 E 100";

fn relation_of_bot(deity: &mut Client) -> i64 {
    deity.total("relat", "2", "relations(1)")
}

#[test]
fn the_mail_counts_each_attack_and_no_threat_spy_or_overflight() {
    let (_game, mut deity, mut player) = front("give m 8,0 900");
    player.until_question("attack 8,0");
    player.run("aborted");
    player.script("spy 7,1\nrecon 0 . 2,0 jjjgggh");
    let mail = deity.run("read 2");
    assert_shows(&mail, "considered attacking you(?s:.*)was caught(?s:.*)planes spotted");
    assert_hides(&mail, "ATTACK|tells of");
    for _ in 0..7 {
        attack(&mut player, "8,0", 1);
    }
    let mail = deity.run("read 2");
    assert_eq!(mail.matches("*** ATTACK ***").count(), 7);
    assert_shows(&mail, "tells of 7 attacks on you");
}

#[test]
fn a_bot_goes_to_war_for_any_open_attack_in_the_very_second_of_its_move() {
    let missile = "edit p 1 O 1 l 2,0 T icbm t 5000 e 100 r 40";
    for (order, expected) in [
        ("fire sect 6,0 8,0", AT_WAR),
        ("fire ship 0 2", AT_WAR),
        ("torpedo 0 2\ntorpedo 0 2\ntorpedo 0 2", AT_WAR),
        ("bomb 0 . s 2,0 8,0", AT_WAR),
        ("launch 1 8,0", AT_WAR),
        ("torpedo 1 2\ntorpedo 1 2", NEUTRAL),
        ("spy 7,1", NEUTRAL),
    ] {
        let (_game, mut deity, mut player) = front(&format!("{SHIPS}\n{missile}\nedit s 0 t pt g 2 s 12"));
        after_move(&mut deity, "2", "bot 2 on");
        player.script(order);
        after_move(&mut deity, "2", "force");
        assert_eq!(relation_of_bot(&mut deity), expected, "{order}");
    }
}

#[test]
fn a_bot_that_has_lost_its_capital_and_its_btus_goes_to_war_even_after_a_restart() {
    let (mut game, mut deity, mut player) =
        front("designate 8,0 c\ndesignate 14,0 p\nedit l 8:14,0 e 100\nedit c 2 c 8,0 b 0");
    after_move(&mut deity, "2", "bot 2 on");
    assert_shows(&attack(&mut player, "8,0", 100), "sacked the capital");
    drop((deity, player));
    game.restart();
    let mut deity = game.deity();
    after_move(&mut deity, "2", "force");
    assert_eq!(relation_of_bot(&mut deity), AT_WAR);
}

#[test]
fn a_bot_starts_no_war_for_what_its_former_player_has_let_pass() {
    for (has_read, expected) in [(true, NEUTRAL), (false, AT_WAR)] {
        let (game, mut deity, mut player) = front("");
        player.script("fire sect 6,0 8,0");
        if has_read {
            let mut victim = Client::login(game.address(), "Borea", "2");
            victim.script("read y");
            victim.hang_up();
        }
        deity.script("declare neutrality 1 2");
        after_move(&mut deity, "2", "bot 2 on");
        assert_eq!(relation_of_bot(&mut deity), expected);
    }
}

#[test]
fn without_a_capital_one_can_declare_war_on_an_attacker_and_nothing_else() {
    let (game, mut deity, mut player) = front("edit c 2 c 12,0");
    let mut victim = Client::login(game.address(), "Borea", "2");
    assert_shows(&victim.run("declare war 1"), "needs a capital");
    player.script("fire sect 6,0 8,0");
    assert_shows(&victim.run("declare alliance 1"), "only declare war on an attacker");
    assert_shows(&victim.run("declare war 1"), "You are now at war with Aria");
    assert_eq!(relation_of_bot(&mut deity), AT_WAR);
}
