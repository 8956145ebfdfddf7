//! `advise do`.

use super::{food, hungry, unwrapped};
use crate::support::{Game, Person, Ssh, assert_hides, assert_shows};

fn commands_in(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.trim_end().strip_prefix("Order: ")).collect()
}

#[test]
fn it_does_what_typing_the_advice_would_until_nothing_is_left() {
    let (game, twin) = (Game::generated(""), Game::generated(""));
    let (mut player, mut typist) = (game.login("1"), twin.login("1"));
    let done = player.run("advise do");
    let commands = commands_in(&done);
    assert!(commands.len() > 10 && commands[0] == "break", "{done}");
    typist.script(&commands.join("\n"));
    assert_eq!((player.xdump("sect", "*"), player.btus), (typist.xdump("sect", "*"), typist.btus));
    assert_shows(&done, &format!("^Done: {} commands for {} BTUs.$", commands.len(), 512 - player.btus));
    assert_shows(&player.run("advise do"), r"\A(?s:.*)^The adviser has no orders for you.\z");
    let journal = game.deity().run("journal");
    assert_shows(&journal, &regex::escape(commands[commands.len() - 1]));
}

#[test]
fn a_person_sees_each_command_and_aliases_do_not_apply() {
    let (game, mut deity, player) = hungry("", "");
    player.hang_up();
    let mut person = Person::telnet(&game);
    person.log_in("1", "1");
    person.run("alias m quit");
    assert_shows(&unwrapped(&person.run("advise")), "`advise do` carries this out");
    assert_shows(&person.run("advise do"), r"will starve in 4,2(?s:.*)^Order: move food \S+ \d+ 4,2(?s:.*)^Done: ");
    assert!(food(&mut deity, "4,2") > 0);
    assert_shows(&unwrapped(&person.run("advise me now")), "had no use for this, and ignored it: me now");
}

#[test]
fn a_number_means_the_item_that_was_shown() {
    let (_game, mut deity, mut player) = hungry("", "");
    assert_shows(&player.run("advise do 1"), "^Type `advise` first");
    assert_shows(&player.run("advise"), r" 1\. .* starve in 4,2(?s:.*) 2\. .* starve in 12,4");
    assert_shows(&player.run("advise do 1"), r"^Order: move food .* 4,2$(?s:.*)^Done: 1 command for 1 BTU");
    assert_eq!(food(&mut deity, "12,4"), 0);
    assert_shows(&player.run("advise do 1"), "^Item 1 has been done or has changed");
    assert_shows(&player.run("advise do 2"), r"^Order: move food .* 12,4$");

    deity.script("give f 4,2 -9999");
    player.run("advise");
    deity.script("give c 4,2 500");
    assert_shows(&player.run("advise do 1"), "^Item 1 has been done or has changed");
    assert_eq!(food(&mut deity, "4,2"), 0);
}

#[test]
fn a_co_ruler_changes_no_number_and_single_commands_over_ssh_share_theirs() {
    let (game, mut deity, mut player) = hungry("server.ssh = '127.0.0.1:0'", "");
    let run = |command| Ssh::login(game.ssh_address(), "1").run(Some(command), "");
    player.run("advise");
    assert_shows(&run("advise do 1").1, "Type `advise` first");
    player.script("advise do 1");
    run("advise");
    assert_shows(&player.run("advise do 1"), "has been done");
    assert_eq!(run("advise do 1").0, 0);
    assert!(food(&mut deity, "12,4") > 0);
}

#[test]
fn bad_arguments_do_nothing_and_other_words_are_ignored_as_ever() {
    let (_game, mut deity, mut player) = hungry("", "");
    let advice = player.run("advise");
    for line in ["advise d", "advise 2", "adv done now", "advise ?x"] {
        assert_eq!(player.run(line), advice, "{line}");
    }
    for (line, why) in [
        ("advise do 0", "not the number of an item"),
        ("advise do -1", "not the number of an item"),
        ("advise do food", "not the number of an item"),
        ("advise do 99999999999999999999999", "not the number of an item"),
        ("advise do 99", "no item 99"),
        ("advise do 1 2", "more words"),
        ("advise do ?civ>1", "no condition"),
    ] {
        assert_shows(&player.run(line), why);
    }
    assert_eq!(food(&mut deity, "4,2"), 0);
    assert_shows(&deity.run("advise do"), "needs no advice");
}

#[test]
fn it_stops_short_of_the_reserve_of_btus() {
    let game = Game::generated("");
    let mut player = game.login("1");
    player.script("steward reserve btus 505");
    assert_shows(&player.run("advise do"), "^Stopped after 8 commands for 7 BTUs. .* reserve of 505 BTUs");
    assert_shows(&player.run("advise do 1"), "^Stopped after 0 commands.* reserve of 505 BTUs");
    assert_eq!(player.btus, 505);
}

#[test]
fn a_new_capital_may_use_the_reserve() {
    let (_game, _deity, mut player) = hungry("", "designate 0,0 p\nedit l 0,0 e 100\nedit c 1 b 3");
    assert_shows(&player.run("advise do"), r"^Order: designate \S+ c$(?s:.*)^Done: 1 command");
    assert_eq!(player.btus, 2);
}

#[test]
fn it_buys_nothing_with_the_reserve_of_money() {
    let industry =
        "designate 2,0 j\nedit l 2,0 e 100\ngive c 2,0 800\ngive i 2,0 999\ngive l 0,0 900\ngive h 0,0 900\nforce";
    let (_game, mut deity, mut player) = hungry("", industry);
    player.script("steward reserve money 1000000");
    let stopped = player.run("advise do");
    assert_hides(&stopped, "^Order: build");
    assert_shows(&stopped, r"build facility(?s:.*)reserve of \$1000000");
    player.script("steward reserve money 0");
    let before = deity.total("nat", "1", "money");
    assert_shows(&player.run("advise do"), "^Order: build facility");
    assert!(deity.total("nat", "1", "money") < before);
}

#[test]
fn a_disabled_command_is_refused_once_and_a_paused_game_takes_no_order() {
    let (_game, mut deity, mut player) = hungry("deity.disabled_commands = ['move']", "");
    let done = player.run("advise do");
    assert_eq!(done.matches("Only the deity may use `move`").count(), 1, "{done}");
    assert_shows(&done, r"\(1 failed\)");
    assert_eq!(food(&mut deity, "4,2"), 0);

    let (_game, mut deity, mut player) = hungry("", "pause");
    assert_shows(&player.run("advise"), "will starve");
    for line in ["advise do", "advise do 1"] {
        assert_shows(&player.run(line), "^The deity has paused the game. `advise do` works only while");
    }
    assert_eq!(food(&mut deity, "4,2"), 0);
}

#[test]
fn it_runs_in_a_batch() {
    let (_game, mut deity, mut player) = hungry("", "");
    player.until_question("execute file");
    player.send("advise do\nnation");
    assert_shows(&player.run("ctld"), "^Done: (?s:.*)^Execute : nation");
    assert!(food(&mut deity, "4,2") > 0);
}
