//! What the steward does after an update, within the limits that it is given.

use super::{commands, food, hungry, settle, unwrapped, update_hungry};
use crate::shell::empired;
use crate::support::{Client, Game, assert_hides, assert_shows};

fn shown(player: &mut Client) -> [String; 3] {
    ["steward", "steward aside", "steward log"].map(|line| player.run(line))
}

#[test]
fn it_is_off_until_asked_and_then_works_after_each_update_and_reports() {
    let (_game, mut deity, mut player) = hungry("", "");
    assert_hides(&player.run("steward"), r"^\w+ +on ");
    update_hungry(&mut deity);
    assert_hides(&player.run("read y"), "steward");
    assert_shows(&player.run("steward on food"), "^Your steward sees to food after each update.$");
    settle(&mut deity);
    assert_eq!(food(&mut deity, "4,2"), 0, "it leaves time to set things aside");

    update_hungry(&mut deity);
    assert!(food(&mut deity, "4,2") > 0 && food(&mut deity, "12,4") > 0);
    let (btus, given) = (player.btus, commands(&mut player, 1));
    assert!(given.len() >= 2 && given.iter().all(|line| line.starts_with("move food ")), "{given:?}");
    assert_eq!(btus - player.btus, given.len() as i32);
    let report = format!("Your steward gave {0} commands for {0} BTUs: {0} for food.", given.len());
    assert_eq!(unwrapped(&player.run("read y")).matches(&report).count(), 1);

    update_hungry(&mut deity);
    assert_shows(&player.run("steward log"), r"will starve in 4,2.*\n  move food (?s:.*)`steward log 2` shows all");
    assert!(commands(&mut player, 2).len() > given.len());
    player.script("steward food off");
    update_hungry(&mut deity);
    assert_eq!(food(&mut deity, "4,2"), 0);
}

#[test]
fn each_duty_is_done_only_if_it_is_on_and_it_never_breaks_sanctuary() {
    let game = Game::generated("");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    assert_shows(&player.run("steward on"), "waits until you have left sanctuary");
    deity.script("force");
    assert_shows(&player.run("steward log"), "no commands");
    player.script("steward off exploring industry\nbreak");
    deity.script("force");
    assert_eq!(player.xdump("sect", "*").len(), 2);
    player.script("steward settling on");
    deity.script("force");
    let given = commands(&mut player, 1);
    assert!(given.iter().any(|line| line.starts_with("explore ")), "{given:?}");
    assert!(given.iter().all(|line| !line.starts_with("designate ")), "{given:?}");
    player.script("steward on industry");
    deity.script("force");
    assert!(commands(&mut player, 1).iter().any(|line| line.starts_with("designate ")));
}

#[test]
fn it_keeps_the_reserve_of_btus_and_says_so() {
    let (_game, mut deity, mut player) = hungry("", "");
    player.script("steward on\nsteward reserve btus 499");
    update_hungry(&mut deity);
    let mail = unwrapped(&player.run("read y"));
    assert_shows(&mail, "gave 1 command for 1 BTU.* reserve of 499 BTUs.* It warns: .* will starve in");
    assert_eq!(player.btus, 499);
}

#[test]
fn it_earns_the_btus_of_an_absent_ruler() {
    let (mut game, mut deity, mut player) = hungry("", "edit c 1 b 0\ngive c 0,0 800");
    player.script("steward on food");
    player.hang_up();
    game.advance(86_400.0);
    update_hungry(&mut deity);
    assert!(food(&mut deity, "4,2") > 0);
}

#[test]
fn it_neither_gives_to_nor_takes_from_what_is_set_aside() {
    let (_game, mut deity, mut player) = hungry("", "");
    player.script("steward on");
    assert_shows(&player.run("steward aside sector 0:8,0:4"), "^23 sectors set aside");
    assert_shows(&player.run("steward aside 11:13,3:4 ?food>0"), "leaves alone 25 sectors");
    assert_shows(&player.run("steward aside"), r"^sector +0,0 +2,0 ");
    let (twin, mut twins_deity, _player) = hungry("", "");
    update_hungry(&mut deity);
    update_hungry(&mut twins_deity);
    for area in ["0:8,0:4", "11:13,3"] {
        assert_eq!(deity.xdump("sect", area), twins_deity.xdump("sect", area), "{area}");
    }
    drop(twin);
    assert!(food(&mut deity, "12,4") > 0);

    assert_shows(&player.run("steward release sect *"), "^25 sectors released. Nothing is set aside");
    update_hungry(&mut deity);
    assert!(food(&mut deity, "4,2") > 0);
}

#[test]
fn a_unit_is_set_aside_and_the_next_with_its_number_is_not() {
    let unit = "edit u 0 O 1 L 8,2 e 100 m 20";
    let (_game, mut deity, mut player) = hungry("", unit);
    let starve = "edit u 0 f 0 m 20\ngive f 8,2 999\nforce";
    player.script("steward on food\nsteward aside land 0");
    deity.script(starve);
    assert_eq!(deity.total("land", "0", "food"), 0);
    deity.script(&format!("edit u 0 O 0\n{unit}"));
    assert_shows(&player.run("steward aside"), "^Nothing is set aside");
    deity.script(starve);
    assert!(deity.total("land", "0", "food") > 0, "{}", player.run("steward log"));
}

#[test]
fn it_finds_no_other_work_for_a_ferry() {
    let ports = "designate 14,0 h\ndesignate 14,2 h\ndesignate 20,2 h\ngive c 20,2 5\nedit l 20,2 o 1 O 1\n\
                 edit l 14:20,0:2 ?newdes=h e 100\ngive c 12:14,2 850\nedit s 0 O 1 t cs E 100 L 14,2 M 127 m 5";
    for (order, is_used) in [("", true), ("ferry 0 lcm 14,2 50 14,0", false)] {
        let (_game, mut deity, mut player) = Game::opened("", ports);
        player.script(&format!("steward on\n{order}"));
        deity.script("force");
        let given = commands(&mut player, 1);
        assert_eq!(given.iter().any(|line| line.starts_with("load civ ")), is_used, "{given:?}");
    }
}

#[test]
fn a_restart_loses_no_choice_and_repeats_no_work() {
    let (game, mut deity, mut player) = hungry("", "edit s 0 O 1 L 20,8 E 100");
    player.script("steward on food people\nsteward reserve money 7\nsteward aside ship 0\nsteward aside 12,4");
    update_hungry(&mut deity);
    deity.script("give f 4,2 -9999");
    player.run("read y");
    let again = game.after_crash();
    let mut deity = again.deity();
    settle(&mut deity);
    assert_eq!((shown(&mut again.login("1")), food(&mut deity, "4,2")), (shown(&mut player), 0));
}

#[test]
fn an_export_holds_its_duties_its_limits_and_its_log() {
    let (mut game, mut deity, mut player) = hungry("", "edit s 0 O 1 L 20,8 E 100");
    player.script("steward on food defence\nsteward reserve btus 9\nsteward aside ship 0\nsteward aside 12,4\nread y");
    update_hungry(&mut deity);
    player.run("read y");
    let before = shown(&mut player);
    drop((deity, player));
    game.stop();
    empired(game.folder(), "export game.txt");
    empired(game.folder(), "import --force game.txt");
    game.start().unwrap();
    assert_eq!(shown(&mut game.login("1")), before);
    update_hungry(&mut game.deity());
    assert!(food(&mut game.deity(), "4,2") > 0);
}

#[test]
fn a_deity_can_forbid_it_while_the_game_runs() {
    for (forbidding, allowing) in [
        ("steward.allowed = false", "steward.allowed = true"),
        ("deity.disabled_commands = ['steward']", "deity.disabled_commands = []"),
    ] {
        let (game, mut deity, mut player) = hungry("", "");
        player.script("steward on food");
        game.configure(forbidding);
        deity.script("reload");
        update_hungry(&mut deity);
        assert_eq!(food(&mut deity, "4,2"), 0);
        assert_shows(&player.run("steward on"), "allows no stewards|Only the deity");
        game.configure(allowing);
        deity.script("reload");
        settle(&mut deity);
        assert!(food(&mut deity, "4,2") > 0);
    }
}

#[test]
fn it_rests_while_a_bot_plays_and_a_new_player_inherits_none() {
    let (game, mut deity, mut player) = hungry("", "");
    player.script("steward on");
    player.hang_up();
    deity.script("bot 1 on");
    update_hungry(&mut deity);
    assert_hides(&deity.run("journal"), "steward .*(login|order)");
    deity.script("bot 1 off");
    settle(&mut deity);
    deity.until_question("add 1 1 1 p");
    deity.run("y");
    assert_shows(&game.login("1").run("steward"), "has no duties");
}

#[test]
fn the_oldest_rounds_make_way_in_the_log() {
    let (_game, mut deity, mut player) = hungry("steward.log_kb = 1", "");
    player.script("steward on food");
    (0..8).for_each(|_| update_hungry(&mut deity));
    let log = player.run("steward log 99");
    assert!(log.len() < 1500 && log.contains("Turn 9,") && !log.contains("Turn 2,"), "{log}");
}

#[test]
fn a_round_that_is_larger_than_the_log_is_cut_short() {
    let game = Game::generated("steward.log_kb = 1");
    let mut player = game.login("1");
    player.script("break\nsteward on");
    game.deity().script("force");
    let log = player.run("steward log");
    assert!(log.len() < 1300 && log.contains("The rest is left out"), "{log}");
}

#[test]
fn bad_arguments_change_nothing() {
    let (_game, mut deity, mut player) = hungry("", "");
    let before = player.run("steward");
    for (line, why) in [
        ("steward on fud", "is not one of"),
        ("steward on off", "say on or off once"),
        ("steward on food log", "say on or off once"),
        ("steward reserve btus 513", "from 0 to 512"),
        ("steward reserve money -1", "from 0 to"),
        ("steward reserve money 99999999999999999999999", "from 0 to"),
        ("steward reserve money 1,000", "not a number"),
        ("steward reserve btus 5 money 5", "more words"),
        ("steward aside 20,8", "no sector of yours"),
        ("steward aside 0,0 2,0", "more words"),
        ("steward aside ship 7", "no ship of yours"),
        ("steward aside horse 7", "is not one of"),
        ("steward log 0", "1 turn or more"),
    ] {
        assert_shows(&player.run(line), why);
    }
    assert_eq!(player.run("steward"), before);
    assert_shows(&deity.run("steward on"), "A deity has no steward");
}
