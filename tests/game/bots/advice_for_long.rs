//! What `advise` knows beyond the first updates: the sea, deposits, learning, money, and a game that is not running.

use super::advice::follow;
use crate::support::{Client, Game, assert_hides, assert_shows};

const TECH_CENTER: &str = "designate 2,0 t\nedit l 2,0 e 100\ngive c 2,0 500\nedit c 1 T 200 E 30\n";

/// Follows the advice until it has no orders, and returns all that it said.
#[track_caller]
pub fn follow_to_the_end(player: &mut Client) -> String {
    let mut said = Vec::new();
    loop {
        assert!(said.len() < 60, "the advice does not end:\n{}", said[50..].join("\n"));
        let has_orders = player.run("advise").lines().filter_map(|line| line.strip_prefix("        ")).any(is_order);
        said.push(follow(player));
        if !has_orders {
            return said.join("\n");
        }
    }
}

/// Whether a command of the advice is an order, and not just something to read.
fn is_order(command: &str) -> bool {
    command.contains(' ') && !command.starts_with("info ") || command == "break"
}

#[test]
fn it_settles_an_island_and_ferries_people_there() {
    let port = "designate 14,2 h\nedit l 14,2 e 100 a 900\ngive l 14,2 500\ngive h 14,2 500\ngive m 14,2 200\n\
                give c 12:14,2 850\ndesignate 20:22,2:3 -\nedit c 1 T 50";
    let (_game, mut deity, mut player) = Game::opened("options.BLITZ = true", port);
    let mut said = String::new();
    for _ in 0..7 {
        said += &follow_to_the_end(&mut player);
        deity.script("force");
    }
    assert_shows(&said, "(?s)Build a frigate.*landing party.*lookout.*assault.*open a harbor.*cargo ship.*unload civ");
    assert_eq!(player.xdump("sect", "20:22,2:3").len(), 3, "{said}");
    assert!(player.total("sect", "20:22,2:3", "civil") >= 500, "{said}");
}

#[test]
fn it_never_lands_on_wilderness_that_turns_out_to_have_an_owner() {
    let theirs = "designate 14,2 h\nedit l 14,2 e 100\ndesignate 24,2 -\ngive c 24,2 5\nedit l 24,2 o 2 O 2\n\
                  edit s 0 O 1 t frg E 100 L 22,2 M 100 m 60";
    let (_game, mut deity, mut player) = Game::opened("options.BLITZ = true", theirs);
    player.until_question("navigate 0 v");
    player.run("h");
    let said = follow_to_the_end(&mut player);
    assert_shows(&said, "make sure that nobody owns -8,2");
    assert_hides(&said, "assault");
    assert_eq!(deity.total("sect", "24,2", "owner"), 2);
}

#[test]
fn a_worked_out_mine_moves_to_the_richest_land_left() {
    let land = "designate 2,0 g\nedit l 2,0 e 100 g 6\ndesignate 4:6,0 +\nedit l 4,0 g 30\nedit l 6,0 g 70";
    let (_game, _deity, mut player) = Game::opened("", land);
    assert_shows(&follow(&mut player), r"gold mine at 2,0 is worked out.* designate 6,0 g .*designate 2,0 [^g]");
    assert_hides(&follow(&mut player), "worked out");
}

#[test]
fn bars_are_ground_when_the_gold_is_gone() {
    let bank = format!("{TECH_CENTER}designate 4,0 b\nedit l 4,0 e 100 a 300\ngive b 4,0 50");
    let (_game, _deity, mut player) = Game::opened("", &bank);
    assert_shows(&follow(&mut player), "gold is running out.* grind 4,0 25 move dust 4,0 100 2,0");
    assert_hides(&follow(&mut player), "grind");
}

#[test]
fn dust_that_is_too_heavy_to_move_goes_by_distribution() {
    let far_bank = "designate 14,4 b\ndesignate 0,2 w\nedit l 14,4 e 100 a 300 m 30\ngive b 14,4 50\nedit l 0,2 e 100";
    let (_game, mut deity, mut player) = Game::opened("", &format!("{TECH_CENTER}{far_bank}"));
    assert_shows(&follow_to_the_end(&mut player), "grind 14,4 25 .*stop 14,4");
    deity.script("force");
    assert_eq!(player.total("sect", "14,4", "bar"), 25);
    assert!(player.total("sect", "2,0", "dust") > 30);
}

#[test]
fn oil_is_drilled_at_sea_when_the_land_has_none() {
    let port = "designate 14,2 h\nedit l 14,2 e 100 a 900\ngive l 14,2 900\ngive h 14,2 500\ngive c 10:14,2 850\n\
                edit l 15:31,0:15 c 90\nedit c 1 M 90000";
    let (_game, mut deity, mut player) = Game::opened("options.BLITZ = true", &format!("{TECH_CENTER}{port}"));
    let mut said = String::new();
    for _ in 0..7 {
        said += &follow_to_the_end(&mut player);
        deity.script("force");
    }
    assert_shows(&said, "(?s)oil is running out.*Build an oil derrick.*Try another sector.*unload oil");
    assert!(player.total("sect", "2,0", "oil") > 0, "{said}");
}

#[test]
fn the_last_oil_is_rationed_until_there_is_a_derrick() {
    let stores = "give c 2,0 300\ngive o 2,0 5\ngive d 2,0 150\ngive l 2,0 500\ndesignate 0,2 w\nedit c 1 M 90000";
    let (_game, mut deity, mut player) = Game::opened("", &format!("{TECH_CENTER}{stores}\ngive o 0,2 295"));
    assert_shows(&follow_to_the_end(&mut player), "oil is running out.*threshold oil 2,0 50 ");
    deity.script("edit s 0 O 1 t od E 100 L 20,8");
    assert_shows(&follow_to_the_end(&mut player), "threshold oil 2,0 1[0-9][0-9] ");
}

#[test]
fn it_says_why_technology_and_education_fall() {
    let (_game, mut deity, mut player) = Game::opened("", "edit c 1 T 200 E 30");
    assert_shows(
        &follow(&mut player),
        r"technology will fall.* ages by 1\.25 .*no technical center.*education will fall",
    );
    deity.script(&format!("{TECH_CENTER}give l 2,0 200\ngive d 2,0 50"));
    assert_shows(&follow(&mut player), "technology will fall.* In 2,0 it lacks oil");
    deity.script("give o 2,0 100\nedit c 1 E 5.5");
    assert_shows(&follow(&mut player), "technology will fall.* only 5% of the work");
    deity.script("edit c 1 E 30");
    assert_hides(&follow(&mut player), "technology will fall");
}

#[test]
fn it_names_the_causes_of_a_loss_and_the_uses_of_a_hoard() {
    let (_game, mut deity, mut player) = Game::opened("", "give m 6:8,0 900\nedit c 1 M 20000");
    let pay = r"You take in \$1900, and spend most on soldiers' pay \(\$9000\)";
    assert_shows(&follow(&mut player), &format!("money lasts for 2 updates. {pay}"));
    deity.script("edit c 1 M 500000 T 100");
    assert_shows(&follow(&mut player), r"\$500000 lies idle.* could buy a battleship \(\$1800\)");
    deity.script("edit c 1 M -5");
    assert_shows(&follow(&mut player), &format!("You are broke.* {pay}"));
}

#[test]
fn it_has_no_orders_for_a_country_without_land_or_a_game_that_is_over() {
    let (_game, mut deity, mut player) = Game::opened("", "give c 4,0 850");
    deity.script("pause");
    assert_shows(&player.run("advise"), r"(?s)^ 1\. The game is paused.*4,0 is full");
    deity.script("resume\nedit l 0:14,0:4 o 2 O 2");
    assert_shows(&follow(&mut player), r"^1\. You have no sectors.* info resettle");
    deity.script("endgame");
    assert_shows(&follow(&mut player), r"^1\. The game is over.* standings$");
}
