//! The classic dumps beyond their scenarios, and the copy of the game that a client keeps with them.

use std::collections::BTreeMap;

use crate::support::{Client, Game, START, assert_hides, assert_shows};

const DATE: &str = r"\w{3} \w{3} [ \d]\d \d\d:\d\d:\d\d \d{4}";

#[test]
fn a_dump_is_a_date_a_header_names_records_and_a_count() {
    let (_game, mut deity, mut player) = Game::opened("", "edit c 1 o 4,0");
    player.script("deliver f 0,0 125 y\ndistribute 0,0 -2,0\nthreshold l 0,0 77\nterritory 0,0 9\nterritory 0,0 8 2");
    let dump = player.run("dump 0,0 f_del f_cut s_del dist_x l_dist terr terr2");
    let lines = "x y f_del f_cut s_del dist_x l_dist terr terr2\n0 0 y 120 \\. -2 77 9 8\n1 sector";
    assert_shows(&dump, &format!("\\A{DATE}\nDUMP SECTOR {START}\n{lines}\\z"));
    assert_shows(&deity.run("dump 4,0 terr"), &format!("^   DUMP SECTOR {START}\nown x y terr\n1 4 0 9$"));
    assert_shows(&deity.run("lost"), &format!("^DUMP LOST ITEMS {START}\nowner type id x y timestamp$"));
}

#[test]
fn bad_fields_and_empty_dumps_are_explained() {
    let (_game, _deity, mut player) = Game::opened("", "");
    let complaints = "There is no field \"fodo\". Did you mean \"food\"\\?\nThere is no field \"mines\".*";
    assert_shows(&player.run("dump 0,0 fodo civ mines"), &format!("{DATE}\n{complaints}\nDUMP .*\nx y civ\n0 0 100$"));
    assert_shows(&player.run(&format!("dump 0,0{}", " civ".repeat(100))), "^1 sector$");
    assert_shows(&player.run(&format!("dump 0,0{}", " civ".repeat(101))), r"\A.*at most 100.*\ncommand failed");
    player.until_question("pdump");
    assert_shows(&player.run("*"), r"^id type .*\n: No plane\(s\)\ncommand failed");
    assert_shows(&player.run("lost *"), r"^\*: Nothing lost\.\z");
    assert_shows(&player.run("lost 0:4,0"), "^Usage: lost");
    assert_hides(&player.run("dump * ?mines>0"), "DUMP");
}

#[test]
fn only_its_builder_learns_where_a_ship_was_built() {
    let (_game, mut deity, mut player) = Game::opened("", "build ship 4,0 fb\nedit s 1 O 1 L 1,-1 t fb");
    player.script("name 0 \"Red Dragon\"");
    assert_shows(&player.run("sdump * type origx origy name"), "^0 fb   4 0 \"Red Dragon\"\n1 fb   1 0 \"\"$");
    assert_shows(&deity.run("sdump 1 origx origy"), "^1 1 0 0$");
}

#[test]
fn only_a_satellite_is_dumped_as_in_orbit() {
    let planes = "edit p 0 O 1 T lst f 1\nedit p 1 O 1 T lst f 3\nedit p 2 O 1 T icbm f 3\nedit p 3 O 1 T asat f 3";
    let (_game, _deity, mut player) = Game::opened("", planes);
    assert_shows(&player.run("pdump * laun orb"), "^0 Y N\n1 Y Y\n2 N N\n3 N N$");
}

#[test]
fn fallout_is_zero_without_its_option() {
    let (_game, _deity, mut player) = Game::opened("options.FALLOUT = false", "edit l 0,0 F 9");
    assert_shows(&player.run("dump 0,0 fallout"), "^0 0 0$");
}

/// Each dump, in the order of the types that `lost` gives.
const DUMPS: [&str; 5] = ["dump", "sdump", "pdump", "ldump", "ndump"];

/// Records by their type and key.
type Copy = BTreeMap<(usize, String), String>;

fn records(client: &mut Client, command: &str) -> Vec<Vec<String>> {
    let text = client.run(command);
    let rows = text.lines().map(|line| line.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
    rows.filter(|words| words.len() >= 5 && words[0].parse::<i32>().is_ok()).collect()
}

fn refresh(copy: &mut Copy, client: &mut Client, condition: &str) {
    for lost in records(client, &format!("lost * {condition}")) {
        let kind = lost[0].parse().unwrap();
        copy.remove(&(kind, if kind == 0 { lost[2..4].join(" ") } else { lost[1].clone() }));
    }
    for (kind, dump) in DUMPS.iter().enumerate() {
        for record in records(client, &format!("{dump} * {condition}")) {
            copy.insert((kind, record[..if kind == 0 { 2 } else { 1 }].join(" ")), record.join(" "));
        }
    }
}

#[test]
fn a_copy_kept_by_timestamps_equals_a_whole_dump() {
    let forces = "edit l 0,4 s h S h
        edit s 0 O 1 L 0,4 t cs E 100 M 127 c 10
        edit s 1 O 1 L 1,5 t car E 100 M 127 m 50
        edit u 0 O 1 L 0,4 T cav e 100 M 127 m 20
        edit p 0 O 1 l 0,0 T hb e 100
        edit p 1 O 1 T f2 e 100 s 1
        edit n 0 O 1 L 0,0 t 10kt";
    let (mut game, mut deity, mut player) = Game::opened("", forces);
    let mut copy = Copy::new();
    refresh(&mut copy, &mut player, "");
    let deeds = [
        (false, "load land 0 0"),
        (false, "navigate 0 nh"),
        (false, "move c 2,0 50 jh"),
        (true, "edit n 0 p 0"),
        (true, "edit n 0 t 15kt"),
        (true, "edit p 1 T ac"),
        (true, "edit n 0 O 0"),
        (true, "edit u 0 O 0"),
        (true, "edit l 6,2 o 2"),
        (true, "designate 8,2 ."),
        (true, "edit s 1 O 0"),
        (true, "edit l 6,2 o 1"),
        (true, "force"),
    ];
    for (&(is_divine, deed), second) in deeds.iter().zip((START + 2..).step_by(2)) {
        game.advance(2.0);
        if is_divine { &mut deity } else { &mut player }.script(deed);
        let (before, mut whole) = (copy.clone(), Copy::new());
        refresh(&mut copy, &mut player, &format!("?timestamp>{}", second - 1));
        refresh(&mut whole, &mut player, "");
        assert!(copy == whole && copy != before, "after {deed}");
    }
}

#[test]
fn adding_a_country_stamps_the_relations_and_realms_that_it_resets() {
    let (mut game, mut deity, mut player) = Game::opened("", "declare war 2 1\ndesignate 0:2,8 -\nnewcap 2 0,8");
    game.advance(10.0);
    let since = format!("* ?timestamp>{}", START + 9);
    deity.script("edit c 2 M 5");
    assert_eq!(player.xdump("relat", &since), [], "a relation's timestamp tells when its country was active");
    deity.until_question("add 2 2 2 p");
    deity.run("y");
    assert_eq!(player.total("relat", &since, "relations(2)"), 2 + 2);
    assert_eq!(deity.xdump("realm", &since).len(), 50);
}
