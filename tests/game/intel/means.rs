//! Each way of seeing leaves what its report said, and no more.

use super::{AT_WAR, INTRUDER, PICKET, seen, units};
use crate::combat::{converse, front};
use crate::support::{assert_hides, assert_shows};

const GARRISON: &str = "give m 8,0 47\ngive s 8,0 123\nedit l 8,0 e 83";
const THEIR_INFANTRY: &str = "edit u 9 O 2 L 8,0 T inf t 50 e 83 m 47";
const AIRFIELD: &str = "designate 6,0 *\nedit l 6,0 e 100\ngive p 6,0 500\ngive s 6,0 500";
const FIGURES: [&str; 4] = ["owner", "effic", "milit", "shell"];

#[test]
fn a_lookout_leaves_rounded_figures_and_a_ships_name() {
    let (_game, _deity, mut player) = front(&format!("{PICKET} L 7,-1\n{INTRUDER}\n{GARRISON}"));
    player.script("lookout 0");
    assert_eq!(seen(&mut player, "sect", "*", FIGURES), [[2, 80, 50, -1]]);
    assert_eq!(seen(&mut player, "ship", "*", ["number", "owner", "effic", "milit"]), [[9, 2, -1, -1]]);
    assert_shows(&player.run("intel ships"), r"^ +9 bb   battleship +2 +7,-1 +- +- +- +0 +0m lookout$");
}

#[test]
fn a_land_units_lookout_counts_men_roughly() {
    let (_game, _deity, mut player) = front(&format!("edit u 0 O 1 L 6,0 T cav t 400 e 100 m 20\n{THEIR_INFANTRY}"));
    assert_shows(&player.run("llookout 0"), r"#9 \(approx 40 mil\)");
    assert_eq!(seen(&mut player, "land", "*", ["number", "effic", "milit"]), [[9, -1, 40]]);
}

#[test]
fn radar_leaves_a_letter_until_a_lookout_names_the_ship() {
    let (_game, _deity, mut player) = front(&format!("{PICKET}\n{INTRUDER}\n{PICKET} U 1 L 3,-1"));
    player.script("radar 0");
    assert_eq!(units(&mut player, "ship"), [[-1, -1, 7, -1]]);
    assert_shows(&player.run("intel ships"), r"^ +- contact B +\? +7,-1 .* radar$");
    player.script("lookout 0\nradar 0");
    assert_eq!(units(&mut player, "ship"), [[9, 2, 7, -1]]);
}

#[test]
fn a_voyage_leaves_the_types_of_the_coast_without_their_owner() {
    let (_game, _deity, mut player) = front(PICKET);
    player.script("navigate 0 jh");
    assert_shows(&player.run("intel sectors 8,0"), r"^ +8,0 +p park +\? +- +- +- +- +- +0 +0m travel$");
}

#[test]
fn sonar_leaves_a_submarine_as_vague_as_its_echo() {
    let cast = "edit s 0 O 1 L 8,-4 t dd T 400 E 100\nedit s 9 O 2 L 10,-4 t sb T 400 E 100";
    let (game, _deity, mut player) = front(cast);
    assert_shows(&player.run("sonar 0 brief"), "Sonar detects sub #9");
    assert_eq!(seen(&mut player, "ship", "* ?class=submarine", ["number", "owner", "type"]), [[9, -1, -1]]);
    // The ping gives away where it came from.
    assert_eq!(units(&mut game.login("2"), "ship"), [[-1, -1, -6, -4]]);
}

#[test]
fn the_coast_notes_ships_when_asked_and_when_they_sail_by() {
    let (game, _deity, mut player) = front(INTRUDER);
    player.script("coastwatch *");
    assert_eq!(units(&mut player, "ship"), [[9, 2, 7, -1]]);
    game.login("2").script("navigate 9 gh");
    assert_eq!(units(&mut player, "ship"), [[9, 2, 5, -1]]);
}

#[test]
fn skywatch_leaves_a_satellite() {
    let (_game, mut deity, mut player) = front("edit p 9 O 2 l 6,0 T ss t 305 e 100 m 127 f 3");
    player.script("skywatch *");
    assert_eq!(units(&mut player, "plane"), [[9, 2, 6, 0]]);
    deity.script("edit p 9 l 22,8");
    player.script("skywatch *");
    assert!(units(&mut player, "plane").is_empty());
}

#[test]
fn a_spy_leaves_stocks_and_planes() {
    let cast = format!("{GARRISON}\ngive m 6,0 5\ndeclare friendly 1 2\nedit p 9 O 2 l 8,0 T f1 t 50 e 100");
    let (_game, _deity, mut player) = front(&cast);
    player.script("spy 6,0");
    assert_eq!(seen(&mut player, "sect", "8,0", FIGURES), [[2, 80, 50, 120]]);
    assert_eq!(seen(&mut player, "sect", "8,0", ["oldown", "iron"]), [[2, -1]]);
    assert_eq!(units(&mut player, "plane"), [[9, 2, 8, 0]]);
}

#[test]
fn a_spy_unit_reports_from_abroad_and_is_noted_where_it_is_seen() {
    let (game, _deity, mut player) = front("edit u 0 O 1 L 6,0 T spy e 10 M 127");
    player.script("march 0 jh\nllookout 0");
    assert_eq!(seen(&mut player, "sect", "10,0", ["owner"]), [[2]]);
    assert_eq!(seen(&mut game.login("2"), "land", "* ?class=spy", ["number", "owner", "xloc"]), [[-1, 1, -6]]);
}

#[test]
fn a_pilot_sees_that_there_are_units_and_a_camera_which() {
    let planes = "edit p 0 O 1 l 6,0 T f1 t 80 e 100 m 127 r 9\nedit p 1 O 1 l 6,0 T sp t 200 e 100 m 127 r 20";
    let (_game, _deity, mut player) = front(&format!("{AIRFIELD}\n{GARRISON}\n{THEIR_INFANTRY}\n{planes}"));
    player.script("recon 0 . 6,0 jgh");
    assert_eq!(seen(&mut player, "sect", "8,0", FIGURES), [[2, 75, 50, -1]]);
    assert_eq!(units(&mut player, "land"), [[-1, 2, 8, 0]]);
    player.script("recon 1 . 6,0 jgh");
    assert_eq!(seen(&mut player, "sect", "8,0", ["shell"]), [[100]]);
    assert_eq!(seen(&mut player, "land", "*", ["number", "effic", "milit"]), [[9, 83, -1]]);
}

#[test]
fn a_satellite_leaves_only_the_rows_that_it_printed() {
    let cast = format!("edit p 0 O 1 l 10,2 T ss t 305 e 100 m 127 f 3\n{GARRISON}\n{THEIR_INFANTRY}\n{INTRUDER}");
    let (_game, _deity, mut player) = front(&cast);
    assert_shows(&player.run("satellite 0 sect ?milit>0"), r"^ +8,0 +p +2 +84 +0 +0 +0 +100 +45 +125 ");
    assert_eq!(seen(&mut player, "sect", "*", FIGURES), [[2, 84, 45, 125]]);
    assert!(units(&mut player, "ship").is_empty());
    player.script("satellite 0");
    assert_eq!(seen(&mut player, "sect", "*", ["owner"]), [[2]; 18]);
    assert_eq!([units(&mut player, "ship"), units(&mut player, "land")], [[[9, 2, 7, -1]], [[9, 2, 8, 0]]]);
}

#[test]
fn a_battle_leaves_the_estimate_and_then_the_loser_knows_who_has_the_sector() {
    let (game, _deity, mut player) = front("give m 6,0 500\ngive m 8,0 7");
    converse(&mut player, &["attack 8,0 n n n n", "0"]);
    assert_eq!(seen(&mut player, "sect", "*", FIGURES), [[2, 100, 10, -1]]);
    converse(&mut player, &["attack 8,0 n n n n", "100"]);
    player.say("aborted");
    assert!(seen(&mut player, "sect", "*", ["owner"]).is_empty());
    assert_eq!(seen(&mut game.login("2"), "sect", "*", ["owner", "xloc", "milit"]), [[1, -6, -1]]);
}

#[test]
fn gunfire_names_the_target_but_not_its_owner_and_a_sinking_ends_it() {
    let (_game, mut deity, mut player) = front(&format!("{PICKET}\n{INTRUDER}"));
    player.script("fire ship 0 9");
    assert_eq!(units(&mut player, "ship"), [[9, -1, 7, -1]]);
    deity.script("edit s 9 E 20");
    assert_shows(&player.run("fire ship 0 9"), "sunk!");
    assert!(units(&mut player, "ship").is_empty());
    assert_shows(&player.run("digest"), "Destroyed 1 foreign unit ");
}

#[test]
fn a_torpedo_leaves_an_unknown_submarine() {
    let (game, _deity, mut player) =
        front("edit s 0 O 1 L 8,-4 t na T 600 E 100 M 100 m 20 s 60 g 1\nedit s 9 O 2 L 8,-4 t bb T 400 E 100");
    player.script("torpedo 0 9");
    assert_shows(&game.login("2").run("intel"), r"^ +- submarine +\? +-6,-4 .* combat$");
}

#[test]
fn a_raid_shows_the_pilot_the_units_and_the_victim_whose_planes_came() {
    let cast = format!("{AIRFIELD}\n{THEIR_INFANTRY}\nedit p 0 O 1 l 6,0 T mb t 80 e 100 m 127 r 14");
    let (game, _deity, mut player) = front(&cast);
    assert_shows(&converse(&mut player, &["bomb 0 . p 6,0 jh", "quit"]), "completely");
    assert_eq!(seen(&mut player, "land", "*", ["number", "owner", "effic"]), [[9, 2, 75]]);
    assert_eq!(seen(&mut player, "sect", "*", FIGURES), [[-1, 75, -1, -1]]);
    assert_eq!(units(&mut game.login("2"), "plane"), [[-1, 1, -6, 0]]);
}

#[test]
fn an_interdiction_leaves_whose_units_were_struck_and_not_the_gun() {
    let cast =
        "edit u 9 O 2 L 8,0 T hat t 100 e 100 M 10 m 25 g 2 s 40\nedit u 0 O 1 L 2,0 T inf t 50 e 100 M 127 m 100";
    let (game, _deity, mut player) = front(&format!("{cast}\n{AT_WAR}"));
    let mut enemy = game.login("2");
    enemy.script("mission land 9 interdiction -10,0 0");
    assert_shows(&player.run("march 0 jh"), "interdicts you");
    assert_eq!(units(&mut enemy, "land"), [[-1, 1, -10, 0]]);
    assert_hides(&player.run("intel land"), "artillery|contact");
}

#[test]
fn explorers_who_are_kept_out_find_a_sector_taken() {
    let (_game, _deity, mut player) = front("edit l 8,0 s -\nedit l 7,1 o 2");
    player.say("explore c 6,0 1");
    player.say("j");
    player.say("h");
    assert_shows(&player.run("intel sectors"), r"^ +8,0 +- wilderness +\? .* travel$");
    assert_shows(&player.run("intel sectors"), r"^ +7,1 +\? +\? .* map$");
}

#[test]
fn a_map_leaves_where_land_is_taken_until_it_shows_it_free() {
    let (_game, mut deity, mut player) = front(&format!("{PICKET} L 7,-1 f 100"));
    player.script("lookout 0");
    deity.script("force");
    let marks = player.run("map *").matches('?').count();
    assert_eq!(seen(&mut player, "sect", "*", ["owner"]).len(), marks);
    assert_eq!(seen(&mut player, "sect", "8:10,0", ["owner", "turn"]), [[2, 1], [-1, 2]]);
    assert_shows(&player.run("intel"), &format!("Of {} sectors you know only the place", marks - 1));
    deity.script("edit l 8,0 s -\ngive c 8,0 -9999");
    player.script("map *");
    assert!(seen(&mut player, "sect", "8,0", ["owner"]).is_empty());
}

#[test]
fn a_ship_that_views_a_friends_harbor_leaves_its_efficiency() {
    let (_game, _deity, mut player) = front(&format!("edit l 8,0 s h e 83\ndeclare friendly 1 2\n{PICKET} L 8,0"));
    player.script("navigate 0 vh");
    assert_eq!(seen(&mut player, "sect", "8,0", FIGURES), [[-1, 83, -1, -1]]);
}

#[test]
fn a_shared_map_leaves_whose_the_land_is() {
    let (game, _deity, mut player) = front("");
    player.script("map *\ndeclare friendly 2");
    game.login("2").script("map *\nsharebmap 1 -2:0,0");
    assert_eq!(seen(&mut player, "sect", "* ?source=friend", ["owner", "xloc", "des"]), [[2, 12, -1], [2, 14, -1]]);
}
