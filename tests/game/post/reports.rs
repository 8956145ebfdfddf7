//! What countries can learn of each other, and what they cannot.

use super::{join, nations};
use crate::support::{Client, assert_hides, assert_shows};

fn listed(viewer: &mut Client) -> Vec<String> {
    let text = viewer.run("players");
    text.lines().filter(|line| line.contains(" 0:")).map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn being_logged_on_is_known_only_to_those_one_is_allied_towards() {
    let (game, mut deity) = nations("");
    deity.script("declare alliance 1 2\ndeclare alliance 3 1");
    let [mut cyme, mut borea, mut aria] = ["Cyme", "Borea", "Aria"].map(|name| join(&game, name));
    let mut guest = game.login("guest");
    assert_eq!(listed(&mut aria), ["POGO", "Borea", "Aria", "guest"]);
    assert_eq!(listed(&mut borea), ["POGO", "Borea", "guest"]);
    assert_eq!(listed(&mut guest), ["POGO"]);
    assert_eq!(listed(&mut deity), ["POGO", "Cyme", "Borea", "Aria", "guest"]);
    assert_shows(&deity.run("players"), "^Cyme .*s read$");
    assert_hides(&aria.run("players"), "s read");
    assert_eq!(cyme.run("players").matches("tester@127.0.0.1").count(), 1);
    let while_on = aria.run("country *");
    assert_shows(&while_on, "^  2   Now logged on +Active +Borea\n  3   Unknown ");
    cyme.hang_up();
    assert_eq!(aria.run("country *"), while_on);
    assert_shows(&deity.run("country 3"), r"^  3   \w{3} .* - \w{3} .* 512  Active +Cyme$");
}

#[test]
fn in_a_blitz_everybody_sees_who_plays_and_for_how_long() {
    let (mut game, _deity) = nations("options.BLITZ = true");
    let mut aria = join(&game, "Aria");
    game.advance(super::seconds_until(chrono::Weekday::Mon, 1, 0));
    aria.run("echo");
    game.advance(90.0);
    assert_shows(&game.login("guest").run("players"), "^Aria        1 {35}1:01   90s");
}

#[test]
fn a_condition_cannot_read_what_a_report_would_not_print() {
    let (game, mut deity) = nations("");
    deity.script("edit c 2 T 50 M 30000\npower new\ndeclare friendly 1 2");
    let mut aria = join(&game, "Aria");
    for command in ["report *", "country *", "power country *", "reject reject mail *"] {
        for (true_of_borea, false_of_borea) in [("money>20000", "money<20000"), ("tech>40", "tech<40")] {
            for condition in [true_of_borea, false_of_borea] {
                let text = aria.run(&format!("{command} ?{condition}"));
                assert_shows(&text, "^Usage: ");
                assert_hides(&text, "Borea");
            }
        }
    }
    assert_shows(&aria.run("report * ?cnum=2"), "Borea");
    join(&game, "Borea").script("map *");
    aria.script("map *");
    assert_shows(&aria.run("sharebmap Borea * ?civil>50"), "Sent 1 sector ");
}

#[test]
fn sharing_a_map_checks_the_friendship_again_after_its_question() {
    let (game, _deity) = nations("");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    borea.script("map *\ndeclare friendly Aria");
    aria.script("map *");
    let before = borea.run("bmap *");
    aria.until_question("sharebmap Borea");
    borea.script("declare neutral Aria");
    assert_shows(&aria.run("*"), "friendly or allied to you.\ncommand failed");
    assert_eq!(borea.run("bmap *"), before);
}

#[test]
fn a_fresh_power_report_takes_one_btu_to_order_and_outlasts_updates_and_a_crash() {
    let (game, mut deity) = nations("");
    deity.script("edit c 1 b 1");
    let mut aria = join(&game, "Aria");
    assert_shows(&aria.run("power"), "no power report yet");
    let report = aria.run("power new");
    assert_eq!(deity.total("nat", "1", "btu"), -9);
    assert_shows(&report, "^ +Aria .*\n +Borea .*\n +Cyme ");
    deity.script("give g 0:4,0 500");
    aria.run("read y");
    assert_eq!(aria.run("power new"), format!("You have no BTUs left for a fresh report.\n{report}"));
    deity.script("force");
    assert_shows(&game.after_crash().login("Aria").run("power"), &regex::escape(&report));
}

#[test]
fn power_hides_a_country_in_sanctuary_from_players_and_survives_any_treasury() {
    let (game, mut deity) = nations("");
    deity.script("edit c 3 s 3\nedit c 2 M -999999999\nedit c 1 M 999999999\npower new");
    let mut aria = join(&game, "Aria");
    assert_hides(&aria.run("power"), "Borea|Cyme");
    let named = aria.run("power country *");
    assert_shows(&named, "^ +Borea .* -1G$");
    assert_hides(&named, "Cyme");
    assert_shows(&deity.run("power country Cyme"), r"^ +Cyme +1 .*\n +0\.00\n.*\nworldwide +2 ");
    assert_hides(&deity.run("power -5"), r"\.\d\d$");
}

#[test]
fn a_viewer_that_is_not_active_cannot_judge_levels() {
    let (game, mut deity) = nations("");
    deity.script("edit c 1/2 T 50\nedit c 2 s 3");
    assert_shows(&join(&game, "Borea").run("report *"), "^ 1     Aria( +n/a){4} +Active\n 3 ");
}
