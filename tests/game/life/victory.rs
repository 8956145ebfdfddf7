//! Each way of winning and losing, played to its end.

use super::{mail, three_rivals, turn};
use crate::support::{Client, Game, Person, assert_hides, assert_shows};

fn wipe_out(deity: &mut Client, country: i32) {
    deity.script(&format!("give c * ?own={country} -9999"));
}

fn ally(game: &Game, one: &str, other: &str) {
    let mut ruler = game.join(one);
    ruler.script(&format!("declare alliance {other}"));
    ruler.hang_up();
}

#[test]
fn a_game_without_victory_settings_never_ends_or_defeats_anybody() {
    let (game, mut deity, mut player) = three_rivals("");
    wipe_out(&mut deity, 2);
    wipe_out(&mut deity, 3);
    deity.script("force\nforce\nforce\nforce");
    assert_hides(&(mail(&mut player) + &mail(&mut game.login("2"))), "defeated|game is over|will win");
    assert_shows(&player.run("standings"), "no scores until `power new`.*\nThis game goes on until the deity");
    player.script("power new\nthreshold f 0,0 5");
    assert_shows(&player.run("standings"), r"^  1  1 +[\d.]+ +38$");
    assert!(!game.folder().join("game/archives").exists());
}

#[test]
fn land_that_is_held_for_long_enough_wins_and_everybody_is_warned() {
    let (game, mut deity, mut player) = three_rivals("victory = { land_share = 76, hold_updates = 2 }");
    let mut rival = game.login("2");
    deity.script("force");
    assert_shows(&mail(&mut rival), "^1 holds 76% of the land or more, and will win by keeping it for 1 more update");
    assert_shows(&rival.run("standings"), "38 of 50 sectors, for 2 updates running. 1\\s+has\\s+for\\s+1");

    // Empty land counts, so this breaks the run. Sanctuaries and bridges do not.
    deity.script("designate 20,0 -\nforce");
    assert_hides(&mail(&mut rival), "will win");
    deity.script("designate 20,0 s\ndesignate 16,0 =\nforce");
    assert_shows(&mail(&mut rival), "for 1 more update");
    deity.script("force");
    assert_shows(&mail(&mut rival), "^The game is over. 1 has won by holding the land.$");
    assert_shows(&mail(&mut player), "has won by holding the land. Congratulations!");
    assert!(rival.signals.iter().any(|(_, text)| text.contains("[The game is over.")));
    assert_shows(&player.run("newspaper"), "1 (wins the game|is victorious)");
    assert_shows(&deity.run("force"), "The game is over");
    assert_eq!(turn(&mut deity), 5);
}

#[test]
fn only_countries_that_are_all_allied_count_as_one() {
    let (game, mut deity, mut player) =
        three_rivals("victory = { land_share = 100, hold_updates = 1, max_winners = 3 }");
    for (one, other) in [("1", "2"), ("2", "1"), ("1", "3"), ("3", "1"), ("2", "3")] {
        ally(&game, one, other);
    }
    deity.script("force");
    assert_hides(&mail(&mut player), "game is over");
    ally(&game, "3", "2");
    deity.script("force");
    assert_shows(&mail(&mut player), "1, 2 and 3 have won by holding the land");
}

#[test]
fn a_side_is_no_larger_than_allowed_and_a_late_ally_that_is_not_needed_does_not_win() {
    let (game, mut deity, mut player) =
        three_rivals("victory = { land_share = 90, hold_updates = 2, max_winners = 2 }");
    for (one, other) in [("1", "2"), ("2", "1"), ("1", "3"), ("3", "1"), ("2", "3"), ("3", "2")] {
        ally(&game, one, other);
    }
    deity.script("force\nforce");
    assert_shows(&mail(&mut player), "over. 1 and 2 have won");

    let (game, mut deity, mut player) =
        three_rivals("victory = { land_share = 60, hold_updates = 2, max_winners = 2 }");
    deity.script("force");
    ally(&game, "1", "2");
    ally(&game, "2", "1");
    deity.script("force");
    assert_shows(&mail(&mut player), "over. 1 has won");
}

#[test]
fn the_last_left_wins_once_its_rivals_are_defeated_or_have_resigned() {
    let (game, mut deity, mut player) = three_rivals("victory.last_standing = true");
    deity.script("edit u 0 O 2 T cav e 100 m 10 L 0,8\ndesignate 20:22,0 -\nadd 4 4 4 p\nnewcap 4 20,0");
    wipe_out(&mut deity, 2);
    deity.script("force");
    assert_hides(&mail(&mut player), "defeated");
    deity.script("edit u 0 O 0\nforce");
    assert_shows(&mail(&mut player), "^2 has been defeated");
    let mut loser = game.login("2");
    assert_shows(&loser.greeting, "You are defeated");
    assert_shows(&mail(&mut loser), "You are defeated");
    assert_shows(&loser.run("resettle"), "No start is free");
    assert_shows(&player.run("newspaper"), "2 is (defeated|wiped)");

    let mut third = game.login("3");
    assert_shows(&third.run("resig"), "type `resign` in full");
    third.send("resign");
    assert_shows(&third.rest(), "Arkadia has resigned");
    assert_shows(&deity.run("bot"), r"^Arkadia \(#3\)");
    deity.script("force");
    assert_shows(&player.run("standings"), "resigned\n.*defeated\n(?s).*2 countries are in the game");

    let mut last_rival = game.login("4");
    last_rival.script("break");
    wipe_out(&mut deity, 4);
    deity.script("give m * ?own=4 -9999\nforce");
    assert_shows(&mail(&mut player), "over. 1 has won as the last left");
    assert_shows(&Client::login(game.address(), "Arkadia", "3").greeting, "The game is over. 1 has won");
}

#[test]
fn a_resigned_country_that_is_handed_to_a_new_player_can_win_again() {
    let (game, mut deity, _player) = three_rivals("victory.last_update = 1");
    deity.script("edit c 3 T 5000");
    let mut third = game.login("3");
    third.send("resign");
    third.rest();
    deity.script("handover 3\nforce");
    assert_shows(&deity.run("standings"), "over. Arkadia has won");
}

#[test]
fn a_country_that_has_no_rival_yet_has_not_won() {
    let (_game, mut deity, mut player) = Game::opened("victory.last_standing = true", "");
    deity.script("force\nforce");
    assert_hides(&mail(&mut player), "game is over");
}

#[test]
fn the_highest_score_wins_after_the_last_update_and_money_counts_for_nothing() {
    let (game, mut deity, mut player) = three_rivals("victory.last_update = 2");
    deity.script("edit c 3 M 900000000\nforce");
    assert_shows(&player.run("power new"), r"money\n +3 ");
    assert_shows(&player.run("standings"), "after update 2, which is 1 update away");
    deity.script("force");
    assert_shows(
        &game.login("3").run("standings"),
        "^The game is over. 1 has won with the highest score.\n(?s).*winner",
    );
}

#[test]
fn standings_are_rounded_and_stale_for_others_until_the_game_is_over() {
    let (game, mut deity, mut player) = three_rivals("victory.last_update = 9");
    assert_shows(&player.run("standings"), "The first update brings");
    deity.script("edit c 1 T 900\nforce\nedit c 1 T 1234\nforce");
    let row = |text: String| text.lines().find(|line| line.starts_with("  1  1 ")).unwrap().to_owned();
    let mut rival = game.login("2");
    let (own, seen) = (row(player.run("standings")), row(rival.run("standings")));
    assert_shows(&own, r"rising +38 +76%");
    assert_shows(&seen, r" \d\d0+\.0  rising +40 +80%");
    deity.script("edit c 1 T 0");
    assert_eq!(row(rival.run("standings")), seen);
    deity.script("endgame 2");
    assert_shows(&row(rival.run("standings")), "falling +38 +76%");
}

#[test]
fn the_deity_names_the_winners_and_then_everybody_sees_the_whole_map() {
    let (mut game, deity, mut player) = three_rivals("");
    deity.hang_up();
    assert_hides(&player.run("map *"), "^ +12 +c p p p");
    let mut deity = Person::telnet(&game);
    deity.log_in("POGO", "peter");
    assert_shows(&deity.run("endgame 0"), "None of those");
    assert_shows(&deity.enter("endgame").until("[yn] "), "without a winner");
    assert_shows(&deity.run("n"), "Nothing is changed");
    assert_shows(&deity.enter("endgame 2/3").until("[yn] "), r"winners: 2 \(#2\), 3 \(#3\)");
    assert_shows(&deity.run("y"), "2 and 3 have won by the deity's decision");
    assert_shows(&player.run("map *"), "^ +-4 [ .]+c p p p");
    assert_shows(&player.run("threshold f 0,0 5"), "The game is over.*works only while it is running");
    assert_shows(&deity.run("resume"), "for good");
    drop((deity, player));
    game.restart();
    assert_shows(&game.login("1").greeting, "The game is over. 2 and 3 have won");
}

#[test]
fn a_defeated_player_takes_a_free_start() {
    let game = Game::generated("victory.defeat = true\nworld.countries = 2");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    player.script("break\nalias all census *");
    assert_shows(&player.run("resettle"), "Only a country that has been defeated");
    deity.script("edit u * ?own=1 O 0\ngive m * ?own=1 -9999\ngive c * ?own=1 -9999\nedit c 1 M -5\nforce");
    assert_shows(&player.run("resettle"), "You have a new sanctuary");
    assert_shows(&mail(&mut player), "You are defeated");
    assert_shows(&player.run("all"), "^ +0,0 +s +100%(?s).*2 sectors");
    player.script("break");
    assert_eq!([player.xdump("land", "*").len(), player.xdump("facility", "*").len()], [3, 2]);
    assert_eq!(deity.total("nat", "1", "money"), 25_000);
    assert_hides(&deity.run("country *"), "^  2 ");
    deity.script("force");
    assert_hides(&mail(&mut player), "defeated");
}
