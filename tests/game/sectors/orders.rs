//! Standing orders, labels and stops, and the work that sectors do at once.

use super::{assert_fails, assert_misused, figure};
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn a_threshold_is_cut_to_its_range_and_never_cleared_by_a_slip() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    player.run("threshold food 2,0 99999999999");
    assert_misused(&mut player, "threshold f 2,0 lots", "not a number");
    assert_fails(&mut player, "threshold f 2,0 -1", "cannot be negative");
    assert_eq!(player.until_question("threshold f 2,0"), "2,0 park  threshold (now 9999)? ");
    assert_eq!(player.run("40"), "");
    assert_eq!(player.run("threshold f 2:4,0 7"), "2,0 had a threshold of 40.");
    assert_eq!(player.run("wipe 2,0"), "2,0 has no thresholds now.");
    assert_eq!(["2,0", "4,0"].map(|place| figure(&mut deity, place, "f_dist")), [0, 7]);
}

#[test]
fn an_order_that_reaches_no_sector_says_so() {
    let (_game, _deity, mut player) = Game::opened("", "");
    for command in ["threshold f -4,0 1", "wipe -4,0", "distribute -4,0 0,0", "deliver f -4,0", "territory -4,0 1"] {
        assert_eq!(player.run(command), "-4,0: No sector(s)");
    }
}

#[test]
fn an_answer_is_not_applied_to_a_sector_lost_meanwhile() {
    let (_game, mut deity, mut player) = Game::opened("", "give l 2,0 50\ngive h 2,0 50");
    for (command, answer, column, unchanged) in [
        ("threshold f 2,0", "50", "f_dist", 0),
        ("distribute 2,0", "0,0", "xdist", 2),
        ("deliver f 2,0", "j", "f_del", 0),
        ("deliver f 2,0 80", "j", "f_del", 0),
        ("territory 2,0", "5", "terr0", 0),
        ("improve road 2,0", "5", "road", 0),
    ] {
        player.until_question(command);
        deity.script("edit l 2,0 o 2");
        assert_shows(&player.run(answer), "changed while you were answering");
        assert_eq!(figure(&mut deity, "2,0", column), unchanged, "{command}");
        deity.script("edit l 2,0 o 1");
    }
}

#[test]
fn distribute_gives_each_sector_the_cost_of_its_best_path() {
    let setup = "designate 4,0:4 ^\ndesignate 1:9,3 +\nedit l 1:9,3 e 70\nedit l 6:8,0:1 R 35\nedit l 7,1 o 2 O 2";
    let (_game, _deity, mut player) = Game::opened("", setup);
    let costs = |text: String| -> Vec<String> {
        let words = text.lines().filter(|line| line.contains("cost")).map(|line| line.rsplit(' ').next().unwrap());
        words.map(|cost| cost.trim_end_matches('.').to_owned()).collect()
    };
    let expected = costs(player.run("bestpath * 4,2"));
    assert_eq!(expected.len(), 37);
    assert_eq!(costs(player.run("distribute * 4,2")), expected);
}

#[test]
fn distribute_tells_of_a_lost_centre_and_refuses_what_is_no_place() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    player.run("distribute 2,0 4,0");
    deity.script("edit l 4,0 o 2 O 2");
    assert_shows(&player.say("distribute 2,0").text, "^2,0 distributes to 4,0, which is no longer yours.$");
    assert_misused(&mut player, "home", "not a sector");
    assert_fails(&mut player, "path 2,0", "No path");
    assert_shows(&player.run("distribute 6,0 4,0"), "No path");
    assert_eq!(["2,0", "6,0"].map(|place| figure(&mut deity, place, "xdist")), [4, 6]);
}

#[test]
fn deliver_takes_names_and_refuses_nonsense() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    assert_eq!(player.run("deliver food 2,0 99999999999 up-left"), "2,0 delivers food to 1,-1, and keeps 9992.");
    assert_misused(&mut player, "deliver f 2,0 -8 j", "cannot be negative");
    assert_misused(&mut player, "deliver f 2,0 8 up", "no direction");
    assert_misused(&mut player, "deliver f 2,0 +", "not a number");
    player.until_question("deliver f 2:4,0");
    assert_misused(&mut player, "", "Give a cutoff");
    assert_eq!(figure(&mut deity, "2,0", "f_del"), 9998);
    assert_eq!(player.run("deliver f 2,0 0 h"), "");
}

#[test]
fn every_kind_of_unit_can_be_stopped_and_started() {
    let setup =
        "edit s 0 O 1 L 0,0 E 100\nedit p 0 O 1 l 0,0 e 100\nedit u 0 O 1 L 0,0 T cav e 100\nedit n 0 O 1 L 0,0";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    for kind in ["ship", "plane", "land", "nuke"] {
        assert_shows(&player.run(&format!("stop {kind} *")), &format!("^1 {kind}$"));
        assert_eq!(deity.total(kind, "0", "off"), 1);
        assert_fails(&mut player, &format!("stop {kind} 0"), "to stop");
    }
    let listing = "^PRODUCTION STARTING\n   #         x,y     eff\n   0 cav     0,0    100%  .*\n1 land$";
    assert_shows(&player.run("start l 0"), listing);
    assert_eq!(deity.total("land", "0", "off"), 0);
}

#[test]
fn stop_takes_sectors_by_any_name_or_none() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    assert_misused(&mut player, "stop s 2,0", "sector, ship");
    assert_shows(&player.run("stop sector 2,0"), "^  sect        eff\n   2,0    p  100%  .*\n1 sector$");
    player.until_question("stop");
    player.until_question("sect");
    assert_hides(&player.run("2:4,0"), "2,0");
    assert_shows(&deity.run("start *"), "^own   sect        eff\n  1    2,0 .*\n.*\n2 sectors$");
}

#[test]
fn territory_sets_the_field_that_it_is_given() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    player.run("territory 2,0 5 ?civ>0 3");
    player.run("territory 2,0 6 -1");
    player.until_question("territory 2,0 \"\" 1");
    player.run("7");
    assert_fails(&mut player, "territory 2,0 -1", "0 to 99");
    assert_misused(&mut player, "territory 2,0 north", "not a number");
    deity.script("territory 2,0 8 -1\nterritory 2,0 9 2");
    let labels = ["terr0", "terr1", "terr2", "terr3", "dterr"].map(|column| figure(&mut deity, "2,0", column));
    assert_eq!(labels, [6, 7, 9, 5, 8]);
}

#[test]
fn grind_says_what_is_lacking() {
    let setup = "give b 2:8,0 10\nedit l 2:8,0 a 100\nedit l 4,0 e 59\nedit l 6,0 a 4\ngive d 8,0 9996";
    let (_game, _deity, mut player) = Game::opened("", setup);
    assert_misused(&mut player, "grind * -1", "cannot be negative");
    let expected = "2,0 ground 10 bars into 40 dust.\n4,0 is below 60% efficiency.\n\
                    6,0 has too little available work.\n8,0 has no room for more dust (gold).";
    assert_eq!(player.run("grind * 99999999999"), expected);
}

#[test]
fn improve_refuses_what_the_game_lacks_and_stops_with_the_money() {
    let (_game, mut deity, mut player) = Game::opened("", "give l 2:6,0 50\ngive h 2:6,0 50\nedit c 1 M 11");
    assert_misused(&mut player, "improve r 2,0 5", "two letters");
    assert_fails(&mut player, "improve rail", "cannot be improved in this game");
    assert_fails(&mut player, "improve defense", "cannot be improved in this game");
    assert_fails(&mut player, "improve road 2,0 -5", "No sector");
    assert_fails(&mut player, "improve road 0,0 5", "short of light products");
    player.until_question("improve road 2:6,0");
    player.until_question("99999999999");
    assert_shows(&player.run("5"), "^4,0 is where your money runs out.\n1 sector$");
    assert_eq!([figure(&mut deity, "*", "road"), deity.total("nat", "1", "money")], [5, 1]);
}
