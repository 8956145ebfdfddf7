//! How long a sighting lasts, and what bounds the memory.

use super::{INTRUDER, PICKET, seen, units};
use crate::combat::front;
use crate::support::{Game, assert_shows};

#[test]
fn a_ship_stays_where_it_was_seen_until_a_look_finds_it_gone() {
    for look in ["lookout 0", "radar 0", "sonar 0", "coastwatch *"] {
        for change in ["edit s 9 L 21,9", "edit s 9 O 0"] {
            let (_game, mut deity, mut player) = front(&format!("{PICKET}\n{INTRUDER}"));
            player.script(look);
            let remembered = units(&mut player, "ship");
            assert_eq!(remembered.len(), 1, "{look}");
            deity.script(change);
            assert_eq!(units(&mut player, "ship"), remembered, "{look}");
            player.script(look);
            assert!(units(&mut player, "ship").is_empty(), "{look}");
        }
    }
}

#[test]
fn a_look_that_could_not_have_found_a_unit_leaves_it() {
    let cast = "edit s 0 O 1 L 8,-4 t dd T 400 E 100 m 10\nedit s 9 O 2 L 10,-4 t sb T 400 E 100";
    let (_game, mut deity, mut player) = front(cast);
    player.script("sonar 0");
    deity.script("edit s 9 L 21,9");
    player.script("lookout 0\ncoastwatch *");
    assert_eq!(units(&mut player, "ship"), [[9, -1, 10, -4]]);
}

#[test]
fn a_sector_goes_when_it_is_seen_empty() {
    let (_game, mut deity, mut player) = front(&format!("{PICKET} L 7,-1"));
    player.script("lookout 0");
    deity.script("give c 8,0 -100");
    assert_eq!(seen(&mut player, "sect", "*", ["owner"]), [[2]]);
    player.script("lookout 0");
    assert!(seen(&mut player, "sect", "*", ["owner"]).is_empty());
}

#[test]
fn sightings_age_and_then_expire() {
    let settings = "players = { seen_unit_keep_updates = 1, seen_sector_keep_updates = 2 }";
    let cast = format!("edit l 8,0 o 2 O 2\n{PICKET} L 7,-1 f 100\n{INTRUDER}");
    let (_game, mut deity, mut player) = Game::opened(settings, &cast);
    player.script("lookout 0");
    for (age, expected) in [(1, [1, 1]), (2, [0, 1]), (3, [0, 0])] {
        deity.script("force");
        assert_eq!(
            ["seen-ship", "seen-sect"].map(|table| player.xdump(table, &format!("* ?age={age}")).len()),
            expected
        );
    }
}

#[test]
fn the_oldest_make_way_beyond_the_allowance() {
    let settings = "allowances = { seen_units = 2, seen_sectors = 1 }";
    let (mut game, mut deity, mut player) = Game::opened(settings, &format!("edit l 6:8,0 o 2 O 2\n{PICKET} L 7,-1"));
    for number in [7, 3, 5] {
        deity.script(&format!(
            "edit s {number} O 2 L {number},-5 t bb E 100\nedit s 0 L {number},-5\nedit s 0 T 70 E 20"
        ));
        player.script("lookout 0");
        game.advance(5.0);
    }
    assert_eq!(seen(&mut player, "ship", "*", ["number"]), [[3], [5]]);
    deity.script("edit s 0 L 7,-1");
    assert_shows(&player.run("lookout 0"), "@ 6,0(?s).*@ 8,0|@ 8,0(?s).*@ 6,0");
    assert_eq!(player.xdump("seen-sect", "*").len(), 1);
}

#[test]
fn the_memory_outlasts_a_crash() {
    let (game, _deity, mut player) = front(&format!("{PICKET} L 7,-1\n{INTRUDER}"));
    player.script("lookout 0");
    let before = player.run("intel");
    assert_shows(&before, "battleship(?s).*park");
    assert_eq!(game.after_crash().login("1").run("intel"), before);
}

#[test]
fn a_sighting_does_not_make_a_usage_error_cost() {
    let (_game, _deity, mut player) = front("give m 6,0 5\nedit u 9 O 2 L 6,0 T inf t 50 e 100 m 5");
    let before = player.btus;
    player.say("attack 8,0 n n n n");
    player.say("aborted");
    assert_eq!(player.xdump("seen-sect", "*").len(), 1);
    let with_news = before - player.btus;
    let before = player.btus;
    player.say("attack 8,0 n n n n");
    player.say("aborted");
    assert_eq!(before - player.btus, with_news);
}

#[test]
fn looking_again_at_the_same_things_writes_nothing() {
    let (game, _deity, mut player) = front(&format!("{PICKET} L 7,-1\n{INTRUDER}"));
    let looks = "map *\ndigest\nintel\nintel map";
    player.script(&format!("lookout 0\n{looks}"));
    let size = || std::fs::metadata(game.folder().join("game/game.db-wal")).unwrap().len();
    let before = size();
    player.script(looks);
    assert_eq!(size(), before);
}
