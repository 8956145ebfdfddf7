//! The history: what the command shows and hides, and that it stays in step with the saved game.

mod ending;
mod keeping;
mod recap;

use crate::support::{Client, Game, assert_hides, assert_shows};

/// Countries 1 and 2 are active. The second has three sectors.
pub const RIVAL: &str = "edit l 10:14,0 o 2 O 2
    edit l 12,0 s c S c
    edit c 2 c 12,0 s 4 b 500 M 7777";

/// Three updates, before each of which country 2 gains a sector of country 1's 35.
fn played(settings: &str) -> (Game, Client, Client) {
    let (game, mut deity, one) = Game::opened(settings, RIVAL);
    for x in [4, 6, 8] {
        deity.script(&format!("edit l {x},4 o 2 O 2\nforce"));
    }
    (game, deity, one)
}

#[test]
fn a_country_charts_any_of_its_own_figures() {
    let (game, mut deity, mut one) = played("");
    let chart = game.login("2").run("history sec");
    let bars = "Sectors of 2\n    6 |            ######\n    5 |      ############\n    4 |##################\n";
    assert!(chart.starts_with(bars), "{chart}");
    assert_shows(&chart, r"^      \+\+-----\+-----\+-----\nupdate 1     2     3$");
    assert_shows(&chart, r"^sectors +6 +4 +6$");
    assert_shows(&one.run("history"), "^Score of 1$");

    deity.script("edit c 1 M 9000000\nforce\nedit c 1 M -900000\nforce");
    let (chart, money) = (one.run("history money"), -deity.total("nat", "1", "money"));
    assert_shows(&chart, &format!(r"^Money of 1, in thousands$(?s:.*)below 0(?s:.*)^money +-\${money} "));
    assert_shows(&one.run("history wealth"), "not one of: score, sectors");
}

#[test]
fn a_chart_makes_sense_with_no_update_with_one_and_with_more_than_it_has_columns() {
    let (_game, mut deity, mut one) = Game::opened("", "");
    assert_shows(&one.run("history"), "nothing to chart until it has played through an update");
    deity.script("force");
    assert_shows(&one.run("history sectors"), r"^   40 \|[#=_]{6}$(?s:.*)^update 1$");
    deity.script(&"force\n".repeat(149));
    let chart = one.run("history sectors");
    assert_shows(&chart, "^update +20 +40 +60 +80 +100 +120 +140$");
    assert!(chart.is_ascii() && chart.lines().map(str::len).max() == Some(79), "{chart}");
}

#[test]
fn only_the_deity_sees_other_countries_and_the_map_while_the_game_runs() {
    let (_game, mut deity, mut one) = played("");
    for command in ["history money 2", "history score 0", "history map 1", "history owners 99"] {
        assert_shows(&one.run(command), r"\A.* is secret until the game has ended\.\ncommand failed");
    }
    assert_shows(&deity.run("history sectors 2"), r"^sectors +6 +4 +6$");
    let owners = deity.run("history owners 2 0:16,4");
    assert_shows(&owners, r"^ +4 1 1 2 2 1 1 1 1 \. 4$(?s:.*)after update 2(?s:.*)^2 is 2$");
    assert_shows(&deity.run("history map 3 0:16,0"), r"^ +0 c p p p p p c p \. 0$");
    assert_shows(&deity.run("history map 0 0:4,0"), r"^ +0 \. \. \. 0$");
    assert_shows(&deity.run("history map 4"), "no update 4: it runs from 0 to 3");
}

#[test]
fn a_new_name_keeps_the_history_and_a_new_country_with_the_number_does_not_get_it() {
    let (game, mut deity, mut one) = played("");
    deity.script("edit c 1 n Aria");
    assert_shows(&one.run("history sectors"), r"^Sectors of Aria$(?s:.*)^sectors +32 +32 +34$");

    deity.script("edit l * ?owner=2 o 1 O 1");
    deity.until_question("add 2 Cyme Cyme p");
    deity.script("y\ndesignate 22:24,10 -\nnewcap 2 22,10");
    let mut heir = game.login("Cyme");
    heir.script("break");
    assert_shows(&heir.run("history"), "nothing to chart");
    deity.script("force");
    assert_shows(&heir.run("history sectors"), r"^update 4$(?s:.*)^sectors +2 +2 +2$");
}

#[test]
fn events_are_public_and_a_country_can_cause_only_so_many_even_across_a_restart() {
    let (mut game, mut deity, mut one) = Game::opened("allowances.public_events = 2", RIVAL);
    deity.script("add 3 3 3 p\nadd 4 4 4 p\nedit c 3/4 s 4\nadd 5 guest guest v");
    assert_shows(&one.run("history events"), r"1 in all:\nturn 1 +\w+ Dec \d+ \d\d:\d\d  The game has begun\.$");
    one.script("declare war 2\ndeclare neutral 2\ndeclare war 2\ndeclare war 3");
    drop((deity, one));
    game.restart();
    let mut one = game.login("1");
    one.script("declare war 4");
    game.login("2").script("declare war 1");
    let events = game.login("guest").run("history events");
    assert_shows(&events, r"4 in all:\n.*\nturn 1 .*1 has declared war on 2\.\n.*on 3\.\n.*2 has declared war on 1\.$");
    assert_hides(&events, "on 4");

    game.deity().script("force");
    one.script("declare neutral 4\ndeclare war 4");
    assert_shows(&one.run("history events 1"), r"the last 1 of 5:\nturn 2 .*1 has declared war on 4\.$");
    assert_shows(&one.run("history events 0"), "Ask for 1 to 1000");
}
