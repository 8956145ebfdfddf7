//! Large stacks of units and large outputs: each thing is reported once, and nothing piles up for those who do not read.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Client, DEITY, DEITY_PASSWORD, Game, Process, assert_hides, assert_shows};

const STACK: usize = 30;

/// Aria has a stack of each kind, numbered from 0, and Borea has one beside each of those.
fn stacks() -> (Game, Client, Client) {
    let game = Game::blank("options.BLITZ = true");
    let mut deity = game.deity();
    let [ours, theirs] =
        [0, STACK].map(|first| (first..first + STACK).map(|number| number.to_string()).collect::<Vec<_>>().join("/"));
    deity.script(&format!(
        "add 1 Aria Aria p
         add 2 Borea Borea p
         designate 0,0 h
         designate 2:4,0 c
         give c 0:4,0 100
         edit l 0:2,0 e 100 o 1 O 1
         edit l 4,0 e 100 o 2 O 2
         edit c 1 c 2,0 s 4 b 500 M 100000
         edit c 2 c 4,0 s 4 b 500 M 100000
         edit s {ours} O 1 L 1,-1 t dd T 350 E 100 M 127 m 10
         edit s {theirs} O 2 L 3,-1 t dd T 350 E 100 M 127 m 10
         edit u {ours} O 1 L 2,0 T cav t 300 e 100 M 127 m 10
         edit u {theirs} O 2 L 4,0 T inf t 300 e 100 M 127 m 10"
    ));
    let aria = game.login("Aria");
    (game, deity, aria)
}

#[track_caller]
fn assert_lists_each_once(report: &str, mark: &str) {
    let lines: Vec<&str> = report.lines().filter(|line| line.contains(mark)).collect();
    assert_eq!((lines.len(), BTreeSet::from_iter(&lines).len()), (STACK, STACK), "{report}");
}

#[test]
fn what_a_whole_stack_sees_is_reported_once() {
    let (game, mut deity, mut aria) = stacks();
    deity.script("edit s 5 E 90\nedit s 6 L 2,-2\nedit u 5 e 80");
    assert_lists_each_once(&aria.run("lookout *"), "Borea (#2) dd");
    assert_lists_each_once(&aria.run("llookout *"), "Borea (#2) inf");
    assert_lists_each_once(&aria.run("sonar *"), "Sonar detects");
    assert_lists_each_once(&aria.run("coastwatch *"), "Borea");
    let mut borea = game.login("Borea");
    borea.run("read y");
    borea.script("toggle sonar on");
    aria.run("sonar 0/1/2/5");
    assert_lists_each_once(&borea.run("read y"), "destroyer");
}

#[test]
fn a_fleet_prints_each_different_radar_picture_once() {
    let (_game, mut deity, mut aria) = stacks();
    deity.script("edit s 7 E 50\nedit s 8 L 2,-2");
    let report = aria.run("radar ~");
    assert_eq!(report.matches("max range").count(), 3, "{report}");
    assert_eq!(report.matches("sees the same as dd   destroyer (#0).").count(), STACK - 3, "{report}");
    for ship in [0, 7, 8] {
        assert!(report.contains(&aria.run(&format!("radar {ship}"))), "{report}");
    }
}

#[test]
fn a_contact_is_listed_again_when_a_better_sonar_makes_out_more() {
    let (_game, mut deity, mut aria) = stacks();
    deity.script("edit s 30 t na T 350\nedit s 1 t nas T 400");
    let [faint, clear] = ["sonar 0 brief", "sonar 1 brief"]
        .map(|ping| aria.run(ping).lines().find(|line| line.contains("#30")).unwrap().to_owned());
    assert_ne!(faint, clear);
    let [worst_first, best_first] = ["sonar 0/1 brief", "sonar 1/0 brief"].map(|pings| aria.run(pings));
    assert!(worst_first.contains(&faint) && worst_first.contains(&clear), "{worst_first}");
    assert!(best_first.contains(&clear) && !best_first.contains(&faint), "{best_first}");
}

#[test]
fn a_full_carrier_does_not_turn_away_a_whole_army_by_name() {
    let (_game, mut deity, mut aria) = stacks();
    deity.script("edit s 0 L 0,0\nedit u * ?owner=1 L 0,0");
    let report = aria.run("load land 0 *");
    assert_eq!([report.matches("is now aboard").count(), report.matches("cannot board").count()], [1, 10], "{report}");
    assert_shows(&report, "^Nor can the others board dd");
    assert_hides(&aria.run("unload land 0 *"), "not aboard");
    assert_eq!(aria.total("land", "*", "ship"), -(STACK as i64));
}

#[test]
fn an_area_that_is_printed_in_chunks_has_the_rows_of_its_parts() {
    let game = Game::blank("world = { width = 200, height = 100 }");
    let mut deity = game.deity();
    for (command, is_row) in [
        ("xdump weather", (|line| line.contains('.')) as fn(&str) -> bool),
        ("weather", |line| line.contains(',') && !line.contains("WEATHER")),
        ("weather map cloud", |line| line.len() > 206),
        ("map", |line| line.contains('.')),
    ] {
        let mut rows = |area: &str| {
            let report = deity.run(&format!("{command} {area}"));
            report.lines().filter(|line| is_row(line)).map(str::to_owned).collect::<Vec<_>>()
        };
        let parts: Vec<String> = (-50..50).step_by(10).flat_map(|y| rows(&format!("-100:99,{y}:{}", y + 9))).collect();
        assert!(parts.len() >= 90 && rows("*") == parts, "{command}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn twenty_who_do_not_read_the_weather_of_a_large_world_cost_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    let world = "world = { generator = 'blank', width = 984, height = 512 }";
    fs::write(folder.path().join("config.toml"), format!("deity.password = '{DEITY_PASSWORD}'\n{world}")).unwrap();
    let server = Process::start(folder.path(), &[]);
    let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    let log_in = |number: i32| {
        deity.script(&format!("add {number} {number} {number} p"));
        Client::login(server.address(), &number.to_string(), &number.to_string())
    };
    let mut players: Vec<Client> = (1..=20).map(log_in).collect();
    let before = server.megabytes();
    players.iter_mut().for_each(|player| player.send("xdump weather *"));
    for player in &mut players {
        assert_shows(&player.receive().unwrap().1, "^XDUMP weather");
    }
    let growth = server.megabytes() - before;
    assert!(growth < 30.0, "the server grew by {growth} MB");
}
