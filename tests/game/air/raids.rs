//! Over the target.

use super::{BOMBERS, figures, theatre};
use crate::support::{Client, assert_hides, assert_shows};

/// Twelve naval planes in wing `n`, which hunt submarines.
const HUNTERS: &str = "edit p 10/11/12/13/14/15/16/17/18/19/20/21 O 1 l 2,0 T np t 335 e 100 m 127 r 30 w n";
const TANKER: &str = "edit s 0 O 2 L 5,-1 t tk T 35 E 100 M 100 m 5";
const SUBMARINE: &str = "edit s 7 O 2 L 5,-1 t sb T 60 E 100 M 0 m 5";

/// Gives the same answer to every question, and returns all that was said.
fn insist(player: &mut Client, answer: &str) -> String {
    let reply = player.say(answer);
    reply.text + "\n" + &reply.question.map(|_| insist(player, answer)).unwrap_or_default()
}

#[test]
fn each_side_hears_of_a_raid_in_its_own_coordinates() {
    let (game, _deity, mut player) = theatre(&[BOMBERS]);
    let report = player.run("bomb b . strat 2,0 8,0");
    let damage = regex::Regex::new(r"did (\d+) damage in 8,0").unwrap().captures(&report).unwrap()[1].to_owned();
    let mail = game.login("2").run("read n");
    assert_shows(&mail, "^1 planes spotted over -6,0$");
    assert_shows(&mail, &format!("^1 bombing raid did {damage} damage in -6,0$"));
}

#[test]
fn nothing_falls_on_a_sanctuary() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS, "designate 8,0 s\nedit l 8,0 e 100"]);
    for kind in ["s", "p"] {
        assert_shows(&player.run(&format!("bomb b . {kind} 2,0 8,0")), "nothing is dropped");
    }
    assert_eq!([deity.total("sect", "8,0", "effic"), deity.total("sect", "2,0", "shell")], [100, 476]);
}

#[test]
fn the_third_empty_answer_gives_the_raid_up() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS]);
    for line in ["bomb b . p 2,0 8,0", "", "x", "ship", ""] {
        assert_shows(&player.until_question(line), "^Bomb what");
    }
    assert_shows(&player.run(""), "turn for home");
    assert_eq!(deity.total("sect", "8,0", "effic"), 100);
}

#[test]
fn a_hidden_unit_is_refused_in_the_same_words_as_none() {
    let transcripts = ["", SUBMARINE, "edit u 7 O 2 L 5,-1 T spy t 50 e 100"].map(|secret| {
        let (_game, _deity, mut player) = theatre(&[BOMBERS, TANKER, secret]);
        ["bomb 0 . p 2,0 5,-1", "land", "ship", "7", "?", "~"].map(|line| format!("{:?}", player.say(line)))
    });
    assert!(transcripts.iter().all(|transcript| *transcript == transcripts[0]), "{transcripts:#?}");
}

#[test]
fn hunters_find_and_sink_a_submarine() {
    let (_game, mut deity, mut player) = theatre(&[HUNTERS, SUBMARINE]);
    assert_shows(&player.say("bomb n . p 2,0 5,-1").text, "There are submarines below");
    player.until_question("ship");
    assert_shows(&insist(&mut player, "7"), r"^sb +submarine \(#7\) sunk!$");
    assert_eq!(deity.xdump("ship", "7"), []);
}

#[test]
fn a_target_that_has_left_cannot_be_hit() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS, TANKER, &TANKER.replace("s 0", "s 1")]);
    player.until_question("bomb 0 . p 2,0 5,-1");
    player.until_question("ship");
    deity.script("edit s 0 L 7,-1");
    assert_shows(&player.say("0").text, "Give a number from the list");
    assert_hides(&player.say("?").text, r"\(#0\)");
    deity.script("edit s 1 L 7,-1");
    assert_shows(&player.run("1"), "chance passed");
    assert_eq!(figures(&mut deity, "ship", "*", "effic"), [100, 100]);
}

#[test]
fn a_ship_retreats_when_bombed_even_if_the_bombs_miss() {
    let heavy_bomber = "edit p 0 O 1 l 2,0 T hb t 90 e 100 m 127 r 15";
    let (_game, mut deity, mut player) = theatre(&[heavy_bomber, TANKER, "edit s 0 R uu W 32"]);
    player.until_question("bomb 0 . p 2,0 5,-1");
    player.until_question("ship");
    assert_shows(&player.run("0"), "a miss");
    assert_eq!([deity.total("ship", "0", "xloc"), deity.total("ship", "0", "effic")], [7, 100]);
}

#[test]
fn a_target_fires_at_its_attacker_whatever_the_relations() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS, "edit s 0 O 2 L 5,-1 t hc T 100 E 100 M 0 m 50 g 4"]);
    assert_hides(&player.say("bomb 0/1 . p 2,0 5,-1").text, "Flak");
    player.until_question("ship");
    assert_shows(&player.say("0").text, "^Flak! 4 guns on ships in 5,-1");
    player.run("~");
    let efficiencies = figures(&mut deity, "plane", "0/1", "effic");
    assert!(efficiencies[0] == 100 && efficiencies[1] < 100, "{efficiencies:?}");
}

#[test]
fn a_bomber_is_safe_from_bombs_on_its_base() {
    let many = "edit p 3/4/5/6/7/8/9 O 1 l 2,0 T jhb t 150 e 100 m 127 r 35\nedit p 0 m 0";
    let (_game, mut deity, mut player) = theatre(&[BOMBERS, many]);
    assert_shows(&player.run("bomb * . s 2,0 h"), "#0 takes \\d+% damage");
    assert_eq!(figures(&mut deity, "plane", "*", "effic")[1..], [100; 9]);
}

#[test]
fn the_eye_notices_whose_spy_is_below_and_a_camera_does_not_list_it() {
    let cast = "edit p 0 O 1 l 2,0 T f2 t 80 e 100 m 127 r 8
        edit p 1 O 1 l 2,0 T re t 130 e 100 m 127 r 15
        edit u 0 O 2 L 8,0 T spy t 40 e 100";
    let (_game, _deity, mut player) = theatre(&[cast]);
    assert_shows(&player.run("recon 0 . 2,0 jjjggh"), "2.* land units .*8,0");
    assert_hides(&player.run("recon 1 . 2,0 jjjggh"), "land units|lnd#");
}
