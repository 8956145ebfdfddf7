//! `alias` and `unalias`.

use super::at_terminal;
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn an_alias_runs_its_commands_with_its_arguments_and_pays_for_each() {
    let (mut game, mut deity, mut player) = Game::opened("", "");
    player.script("alias level3 threshold f $1 $2; thr i $1 $2; level $1\nalias oil \"threshold o\"");
    assert_shows(&player.run("level3 2,0 7"), "^1 sector$");
    player.until_question("oil 2,0");
    player.run("9");
    assert_eq!(["f_dist", "i_dist", "o_dist"].map(|column| deity.total("sect", "2,0", column)), [7, 7, 9]);
    assert_eq!(player.btus, 497);
    drop((deity, player));
    game.restart();
    let mut player = game.login("1");
    assert_eq!(player.run("alias"), "level3  threshold f $1 $2; thr i $1 $2; level $1\noil     threshold o");
    assert_shows(&player.run("unalias level3"), "no longer stands for");
    assert_shows(&player.run("level3 2,0 7"), "not a legal command");
    assert_shows(&game.login("2").run("alias"), "no alias");
}

#[test]
fn what_follows_a_command_that_goes_wrong_is_not_run() {
    let (_game, _deity, mut player) = Game::opened("", "");
    player.script("alias two census $1; threshold f 0,0 5\nalias asks census; echo later");
    assert_shows(&player.run("two 20,10"), "^command failed\nNot run: threshold f 0,0 5$");
    assert_shows(&player.run("two"), r"needs an argument for \$1");
    assert_shows(&player.run("two 0,0 2,0"), "no place for 2,0");
    player.until_question("asks");
    assert_shows(&player.run("aborted"), "^Not run: echo later$");
    assert_eq!(player.btus, 500);
}

#[test]
fn a_bad_alias_is_refused_with_the_reason() {
    let (_game, _deity, mut player) = Game::opened("allowances.aliases = 1", "");
    for (line, reason) in [
        ("alias census level", "is a command already"),
        ("alias 9 level", "begins with a letter"),
        ("alias x=level *", "Put a space after it"),
        ("alias x cnesus *", "Did you mean `census`"),
        ("alias loop loop", "not a legal command"),
        ("alias x ;", "Give the commands"),
        (&format!("alias x echo {}", "a".repeat(1000)), "at most 1000 bytes"),
        ("alias x", "no alias x"),
        ("unalias x", "no alias x"),
    ] {
        assert_shows(&player.run(line), reason);
    }
    player.script("alias one echo 1\nalias one = echo 2");
    assert_eq!(player.run("one"), "2");
    assert_shows(&player.run("alias two echo"), "allowances.aliases");
}

#[test]
fn an_alias_takes_an_abbreviations_place_only_in_a_terminal_and_tab_knows_it() {
    let (game, _deity, mut screen) = at_terminal(80, 24);
    assert_shows(&screen.run("alias cen cen 0,0"), "no longer short for `census`");
    assert_shows(&screen.run("cen"), "^1 sector$");
    game.join("1").until_question("cen");
    screen.run("alias overview map #");
    screen.press("ov\t").shows("^overview stands for: map #\n.*Command: overview\\z");
}

#[test]
fn released_abbreviations_keep_their_meaning() {
    let (_game, _deity, mut player) = Game::opened("", "");
    assert_hides(&player.run("sa"), "say");
    assert_hides(&player.until_question("unl"), "alias");
    player.run("aborted");
    assert_hides(&player.until_question("un"), "alias");
}
