//! `march` beyond its scenarios: the letters, the questions, and being cut short.

use crate::support::{Client, Game, assert_hides, assert_shows};

const WAR_BAND: &str = "edit u 0 O 1 L 0,0 T wb t 0 e 100 M 127 m 20";
const ENGINEER: &str = "edit u 1 O 1 L 0,0 T eng e 100 M 127 m 20 s 3";

fn place_and_mobility(client: &mut Client, unit: &str) -> (i64, i64) {
    (client.total("land", unit, "xloc"), client.total("land", unit, "mobil"))
}

#[test]
fn a_park_costs_a_war_band_twelve() {
    let (_game, _deity, mut player) = Game::opened("", WAR_BAND);
    assert_eq!(player.run("march 0 jh"), "war band #0 stopped at 2,0");
    assert_eq!(place_and_mobility(&mut player, "0"), (2, 115));
}

#[test]
fn roads_and_newly_taken_land_change_the_cost() {
    let (_game, _deity, mut player) = Game::opened("", &format!("{WAR_BAND}\nedit l 2,0 R 50\nedit l 4,0 O 2 m 0"));
    assert_eq!(player.until_question("march 0 j"), "<120.4:120.4: 2,0> ");
    assert_eq!(player.until_question("j"), "<96.4:96.4: 4,0> ");
}

#[test]
fn the_letters_look_around_without_moving() {
    let (_game, _deity, mut player) = Game::opened("", &format!("{WAR_BAND}\n{ENGINEER}"));
    assert_eq!(player.say("march 0/1").text, " . . \n. c p\n . p ");
    assert_shows(&player.say("v").text, "^eng  engineer #1 @ 0,0 100% capital$");
    assert_shows(&player.say("i").text, "^   1 eng  engineer       0,0      100%  20   3   0  0  0 127 130   0%$");
    assert_shows(&player.say("M").text, r"^   0 +\. \. \. W p p p p p 0\n(.*\n){6} +\d+\z");
    assert_shows(&player.say("B 0:2,0").text, "^   0 c p 0$");
    assert_shows(&player.say("r").text, "has no radar");
    assert_shows(&player.say("d 1 2").text, "laid 2 mines in 0,0");
    assert_shows(&player.say("m").text, r"\ASweep\.\.\.\nSweep\.\.\.\n.*removed 2 mines");
    assert_shows(&player.say("fjh").text, "\"f\" is no step");
    player.run("");
    assert_eq!((player.total("land", "*", "xloc"), player.btus), (0, 497));
}

#[test]
fn a_padded_route_has_its_plain_meaning() {
    let (_game, _deity, mut player) = Game::opened("", WAR_BAND);
    assert_eq!(player.until_question("march 0 \" jj \""), "<103.0:103.0: 4,0> ");
}

#[test]
fn a_mine_drops_the_rest_of_the_route() {
    let (_game, _deity, mut player) = Game::opened("", &format!("{WAR_BAND}\nedit l 2,0 O 2 M 20"));
    let reply = player.say("march 0 jjh");
    assert_shows(&reply.text, r"hits a mine in 2,0\.\n.* takes \d+% damage");
    assert!(reply.question.unwrap().ends_with(": 2,0> "));
}

#[test]
fn allied_passage_opens_an_allys_sectors() {
    let setup = format!("{WAR_BAND}\nedit l 2,0 o 2 O 2\nedit c 2 s 4\ndeclare alliance 1 2");
    let (_game, _deity, mut player) = Game::opened("options.ALLIED_PASSAGE = true", &setup);
    assert_eq!(player.run("march 0 jjh"), "war band #0 stopped at 4,0");
}

#[test]
fn a_refusal_does_not_tell_what_foreign_land_is() {
    let refusals = ["s", "p"].map(|designation| {
        let (_game, _deity, mut player) = Game::opened("", &format!("{WAR_BAND}\nedit l 2,0 o 2 O 2 s {designation}"));
        player.say("march 0 jh").text.lines().next().unwrap().to_owned()
    });
    assert_eq!(refusals[0], refusals[1]);
}

#[test]
fn units_that_cannot_march_are_dropped_with_the_reason() {
    let (_game, _deity, mut player) = Game::opened("", &format!("{WAR_BAND} m 0\n{ENGINEER}"));
    assert_eq!(player.run("march * jh"), "wb   war band #0 has no military & stays in 0,0\nengineer #1 stopped at 2,0");
    assert_shows(&player.run("march 0"), "^command failed$");
}

#[test]
fn leaving_a_sector_empty_needs_a_yes() {
    let (_game, mut deity, mut player) = Game::opened("", &format!("{WAR_BAND} L 4,0\ngive c 4,0 -100"));
    assert_eq!(player.until_question("march 0 jh"), "Do you really want to abandon 4,0 [yn]? ");
    player.until_question("maybe");
    assert_shows(&player.run("n"), "stopped at 4,0");
    player.until_question("march 0 jh");
    assert_shows(&player.run("y"), "stopped at 6,0");
    assert_eq!(deity.total("sect", "4,0", "owner"), 0);
}

#[test]
fn after_a_prompt_units_and_sectors_are_looked_up_afresh() {
    let (_game, mut deity, mut player) = Game::opened("", &format!("{WAR_BAND}\n{ENGINEER}"));
    player.until_question("march 0/1");
    deity.script("edit l 2,0 o 2 O 2\nedit u 1 O 0 O 1");
    assert_shows(&player.say("jh").text, "cannot enter 2,0");
    // The engineer's number now belongs to a new unit, which is no part of this army.
    assert_hides(&player.say("n").text, "engineer");
    deity.script("edit u 0 O 2");
    assert_shows(&player.run("j"), "can no longer go on");
    assert_eq!((deity.total("land", "0", "xloc"), deity.total("land", "1", "xloc")), (1, 0));
}

#[test]
fn a_march_goes_on_after_an_update_and_is_paid_once() {
    let (_game, mut deity, mut player) = Game::opened("", &format!("{WAR_BAND} M 30"));
    player.until_question("march 0 j");
    deity.run("force");
    assert_eq!(player.until_question("j"), "<66.0:66.0: 4,0> ");
    player.run("h");
    assert_eq!(player.btus, 499);
}

#[test]
fn steps_stay_taken_and_paid_for_however_the_march_is_cut() {
    for cut in ["aborted", "ctld", "hang up", "crash"] {
        let (game, _deity, mut player) = Game::opened("", WAR_BAND);
        player.until_question("march 0 jl");
        let crashed = (cut == "crash").then(|| game.after_crash());
        if cut == "aborted" || cut == "ctld" {
            player.send(cut);
        }
        player.hang_up();
        let mut player = crashed.as_ref().unwrap_or(&game).login("1");
        assert_eq!((place_and_mobility(&mut player, "0"), player.btus), ((2, 115), 498), "{cut}");
    }
}

#[test]
fn lmine_lays_what_shells_and_mobility_allow() {
    let (_game, mut deity, mut player) = Game::opened("", &format!("{WAR_BAND}\n{ENGINEER} M 9\ngive s 0,0 4"));
    assert_shows(&player.run("lmine 0 5"), "no engineer");
    assert_shows(&player.run("lmine 1 -5"), "^Usage:");
    assert_eq!(player.until_question("lmine *"), "How many mines is eng  engineer #1 to lay (0 there now)? ");
    assert_shows(&player.run("99999999999"), "laid 7 mines");
    assert_eq!(
        [deity.total("sect", "0,0", "mines"), deity.total("sect", "0,0", "shell"), deity.total("land", "1", "mobil")],
        [7, 0, 2]
    );
}

#[test]
fn radar_and_lookout_take_a_land_units_number() {
    let setup = format!("{WAR_BAND} T rad\nedit u 5 O 2 L 2,0 T inf e 100 m 75\nedit l 2,0 o 2 O 2 e 64");
    let (_game, _deity, mut player) = Game::opened("", &setup);
    assert_eq!(player.run("radar 0"), player.run("lradar 0"));
    let seen = player.run("lookout 0");
    assert_eq!(seen, player.run("llookout 0"));
    assert_shows(&seen, r"^2 \(#2\) inf  infantry #5 \(approx 80 mil\) @ 2,0$");
    assert_shows(&seen, r"^2 \(#2\) park 60% efficient with approx 100 civ @ 2,0$");
}

#[test]
fn an_army_is_listed_and_marches_by_its_letter() {
    let (_game, _deity, mut player) = Game::opened("", &format!("{WAR_BAND} f 9 F 33 Z 42\n{ENGINEER}"));
    assert_eq!(player.run("army b 0"), "1 unit joined army b.");
    assert_shows(
        &player.run("land b"),
        r"^   0 wb   war band      0,0    b  100%  20  33 127   9   0  42%  0  0\n1 unit\z",
    );
    assert_eq!(player.run("march b jh"), "war band #0 stopped at 2,0");
    assert_eq!(player.total("land", "0", "harden"), 0);
}
