use super::{DAY, column, industrial};
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn building_takes_materials_work_and_money() {
    let (_game, _deity, mut player) = industrial("");
    let (money, btus) = (player.total("country", "*", "money"), player.btus);
    assert_shows(&player.run("build facility 2,0 solar 2"), "^solar facility #0 built in sector 2,0\n.*#1 built");
    assert_eq!(["lcm", "hcm", "avail"].map(|name| player.total("sect", "2,0", name)), [160, 190, 420]);
    assert_eq!((player.total("country", "*", "money"), player.btus), (money - 600, btus - 1));
}

#[test]
fn building_asks_for_what_is_missing_and_doubts_a_large_number() {
    let (_game, _deity, mut player) = industrial("");
    assert_shows(&player.until_question("build"), "facility");
    player.until_question("f");
    assert_shows(&player.until_question("2,0"), "solar, wind, hydro, battery");
    assert_shows(&player.run("w"), "wind facility #0 built");
    player.until_question("build f 2,0 wind 21");
    assert_shows(&player.run(""), "Nothing was built");
    let text = player.run("build f 2,0 wind 999999999 y");
    assert_eq!((text.matches(" built in").count(), text.matches("which is the limit").count()), (3, 1), "{text}");
}

#[test]
fn a_refusal_names_its_cause_and_takes_nothing() {
    let (_game, mut deity, mut player) = industrial("");
    player.script("build f 4,0 hydro");
    deity.script("edit l 8,0 e 59\nedit l 10,0 a 39\ngive l 12,0 -185\ngive h 12,0 -200\nedit c 1 M 1000");
    let before = deity.xdump("sect", "0:14,0");
    for (order, why) in [
        ("2,0 hydro", "no river"),
        ("4,0 hydro", "it has 1 of those"),
        ("8,0 solar", "59% efficient, and must be 60%"),
        ("10,0 solar", "1 more available work"),
        ("12,0 solar", "5 more lcm and 5 more hcm"),
        ("20,0 solar", "no sector of yours"),
        ("2,0 soler", "Did you mean \"solar\""),
        ("2,0 solar -1", "at least 1"),
    ] {
        assert_shows(&player.run(&format!("build f {order}")), why);
    }
    assert_eq!((deity.xdump("sect", "0:14,0"), player.total("country", "*", "money")), (before, 1000));
    assert_shows(&player.run("build f 2,0 wind 3"), r"#2 built.*\n.*you need \$200 more");
}

#[test]
fn the_deity_builds_for_the_owner_free_but_within_the_limits() {
    let (_game, mut deity, mut player) = Game::opened("", "edit l 2,0 e 0\ndesignate 20,0 -\nedit l 20,0 e 100");
    deity.script("build f 2,0 wind\nbuild f 20,0 solar");
    assert_eq!(column(&mut deity, "*", "owner"), [1.0, 0.0]);
    assert_eq!(column(&mut deity, "*", "output"), [0.0, 0.0]);
    assert_eq!(column(&mut player, "*", "uid"), [0.0]);
    assert_shows(&deity.run("build f 22,0 wind"), "it is sea");
    assert_shows(&deity.run("build f 2,0 hydro"), "no river");
}

#[test]
fn facilities_change_hands_with_their_sector_and_are_lost_with_it() {
    let (mut game, mut deity, mut player) = industrial("");
    player.script("build f 2:4,0 solar\nbuild f 2,0 battery");
    game.advance(DAY);
    let charge = column(&mut player, "2", "reading");
    deity.script("edit l 2,0 o 2\ndesignate 4,0 wasteland");
    assert_shows(&player.run("facility *"), "No facilities");
    assert_eq!(column(&mut deity, "*", "owner"), [2.0, 2.0]);
    assert_eq!((column(&mut deity, "*", "energy"), column(&mut deity, "2", "reading")), (vec![0.0, 0.0], charge));
    deity.script("designate 2,0 .");
    assert!(deity.xdump("facility", "*").is_empty());
}

#[test]
fn scrapping_asks_once_and_frees_the_number() {
    let (_game, _deity, mut player) = industrial("");
    player.script("build f 2:4,0 solar\nbuild f 2:4,0 wind");
    assert_eq!(player.until_question("scrap facility *"), "Really scrap 4 facilities [n]? ");
    player.run("no");
    assert_eq!(player.until_question("scrap f 2,0 ?type=wind"), "Really scrap 1 facility [n]? ");
    assert_shows(&player.run("y"), "wind facility #2 scrapped in 2,0");
    player.until_question("scrap f 3/0/77");
    player.run("Y");
    assert_eq!((column(&mut player, "*", "uid"), player.total("sect", "2,0", "lcm")), (vec![1.0], 170));
    assert_shows(&player.run("build f 8,0 solar"), "#0 built");
    assert_shows(&player.run("scrap f a"), "Write 7 or 7/3/12, an area or");
    assert_shows(&player.run("scrap f 3"), "No facilities");
}

#[test]
fn scrapping_spares_what_has_changed_at_the_question() {
    let (_game, mut deity, mut player) = industrial("");
    player.script("build f 2:4,0 solar");
    player.until_question("scrap f *");
    deity.script("designate 2,0 wasteland\nbuild f 8,0 wind\nedit l 4,0 o 2");
    assert_hides(&player.run("y"), "scrapped");
    assert_eq!(column(&mut deity, "*", "xloc"), [8.0, 4.0]);
}

#[test]
fn a_save_follows_facility_types_by_name() {
    let (mut game, deity, mut player) = industrial("");
    player.script("build f 2,0 wind");
    drop((deity, player));
    game.stop();
    game.configure("server.rules_dir = '.'\nworld.starting_facilities = []");
    let (file, table) = (game.folder().join("facilities.toml"), include_str!("../../../data/facilities.toml"));

    std::fs::write(&file, table.replace("name = \"wind\"", "name = \"windmill\"")).unwrap();
    assert_shows(&game.start().unwrap_err(), "the facility type wind, and the rule tables do not");
    std::fs::write(&file, table.replace("rated = 45", "rated = 5")).unwrap();
    assert_shows(&game.start().unwrap_err(), r"facilities.toml:\d+: plant: cut_in, rated and cut_out must rise");

    let rows: Vec<String> = table.split("[[row]]").skip(1).map(|row| format!("[[row]]{row}")).collect();
    std::fs::write(&file, rows.into_iter().rev().collect::<String>()).unwrap();
    game.start().unwrap();
    assert_shows(&game.login("1").run("facility *"), "^ +0 wind ");
}

#[test]
fn setresource_sets_a_river_and_tells_the_owner() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    player.run("read y");
    assert_shows(&deity.run("setresource river 2,0 99999"), "mean river discharge changed from 0 to 32767");
    assert_shows(&player.run("read y"), "Sector 2,0: mean river discharge changed from 0 to 32767 by an act of POGO");
    deity.until_question("setresource gold 0:4,0");
    deity.until_question("150");
    deity.run("");
    assert_eq!(player.total("sect", "0:4,0", "gold"), 100);
}
