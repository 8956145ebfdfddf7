//! Bulk orders and their plans.

mod ceiling;
mod claim;
mod ferry;
mod goods;
mod sail;

use regex::Regex;

use crate::shell::empired;
use crate::support::{Client, Game, assert_hides, assert_shows};
use crate::typed::state;

const FOOD: &str = "options.NOFOOD = false";

/// The lines of an order's plan, and the BTUs and mobility that it names for them.
fn preview(player: &mut Client, order: &str) -> (Vec<String>, i32, f64) {
    let text = player.run(&format!("preview {order}"));
    let rows = Regex::new(r"(?m)^ *(\d+) +(\d+\.\d)  (.*)$").unwrap();
    let rows: Vec<[&str; 3]> = rows.captures_iter(&text).map(|row| row.extract().1).collect();
    let btus = rows.iter().map(|row| row[0].parse::<i32>().unwrap()).sum();
    let mobility = rows.iter().map(|row| row[1].parse::<f64>().unwrap()).sum();
    (rows.iter().map(|row| row[2].to_owned()).collect(), btus, mobility)
}

/// The lines that an order has shown as it gave them.
fn given(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.strip_prefix("Order: ")).collect()
}

/// Gives an order in one game, and types the lines that it showed in a twin, which must then be the same. Its plan must
/// have been free, and have had those lines, up to where it says that more may follow.
#[track_caller]
fn as_by_hand(setup: &str, order: &str) -> (Game, Client, Client, String) {
    let [(game, mut deity, mut player), (_twin, mut other_deity, mut typist)] = [(); 2].map(|()| {
        let (game, deity, mut player) = Game::opened(FOOD, setup);
        player.run("map *");
        (game, deity, player)
    });
    let mobility = |deity: &mut Client| deity.total("sect", "*", "mobil") + deity.total("ship", "*", "mobil");
    let (before, mobility_before) = (state(&mut deity), mobility(&mut deity));
    let is_whole = !player.run(&format!("preview {order}")).contains("More may follow");
    let (planned, btus, planned_mobility) = preview(&mut player, order);
    assert_eq!(state(&mut deity), before);
    let text = player.run(order);
    let lines = given(&text);
    assert!(!planned.is_empty() && planned.iter().eq(lines.iter().take(planned.len())), "{planned:?}\n{text}");
    if is_whole || planned.len() == lines.len() {
        assert_eq!((lines.len(), 500 - player.btus), (planned.len(), btus), "{text}");
        let spent = (mobility_before - mobility(&mut deity)) as f64;
        assert!((spent - planned_mobility).abs() <= lines.len() as f64, "{spent} for {planned_mobility}");
    }
    typist.script(&lines.join("\n"));
    assert_eq!(state(&mut deity), state(&mut other_deity));
    assert_eq!(player.run("bmap *"), typist.run("bmap *"));
    (game, deity, player, text)
}

/// The game after a crash, an export and an import.
fn reimported(game: &Game) -> Game {
    let mut game = game.after_crash();
    game.stop();
    empired(game.folder(), "export game.txt");
    empired(game.folder(), "import --force game.txt");
    game.start().unwrap();
    game
}

const IRON: &str = "give i 2:10,0 10";
const GATHER: &str = "gather iron * all 0,0";

#[test]
fn an_order_stops_when_the_btus_run_out_and_can_be_given_again() {
    let (_game, mut deity, mut player) = Game::opened(FOOD, &format!("{IRON}\nedit c 1 b 2"));
    assert_shows(&player.run(&format!("preview {GATHER}")), "^You have only 2 BTUs, so it would stop early");
    let text = player.run(GATHER);
    assert_shows(
        &text,
        "^2 orders were carried out. `move iron 6,0 10 0,0` is not given.* you have 0. The 2 after it are",
    );
    assert_shows(&text, r"^0,0 has 20 iron ore, which is 30 iron ore short\.$");
    deity.script("edit c 1 b 9");
    assert_shows(&player.run(GATHER), r"^0,0 has 50 iron ore\.$");
    assert_eq!(player.btus, 6);
}

#[test]
fn no_order_of_a_plan_fails_in_a_growing_country() {
    let game = Game::generated(&format!("{FOOD}\noptions.BLITZ = true"));
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    player.script("break");
    for _ in 0..3 {
        for order in ["claim", "spread civ *", "feed * grow", "spread mil *", "gather uw * all 2,0", "spread food *"] {
            assert_hides(&player.run(order), "failed|cut short|Usage");
        }
        deity.script("force");
    }
    assert!(player.xdump("sect", "* ?civil>30").len() > 20);
}

#[test]
fn a_disabled_command_and_a_pause_hold_and_the_journal_has_each_line() {
    let (_game, mut deity, mut player) = Game::opened("deity.disabled_commands = ['move', 'claim']", IRON);
    let text = player.run(GATHER);
    assert_shows(&text, "^Only the deity may use `move`");
    assert_shows(&text, "^No order was carried out. `move iron 2,0 10 0,0` failed. The 4 after it are left out");
    assert_shows(&player.run("preview claim"), "^Only the deity may use `claim`");
    assert_eq!((deity.total("sect", "0,0", "iron"), player.btus), (0, 500));

    let (_game, mut deity, mut player) = Game::opened(FOOD, &format!("{IRON}\npause"));
    assert_shows(&player.run(GATHER), "works only while it is running");
    assert_eq!(preview(&mut player, GATHER).0.len(), 5);
    deity.script("resume");
    player.script(GATHER);
    assert_shows(&deity.run("journal"), "order: gather iron .*\n.*order: move iron 2,0 10 0,0\n.*order: move iron 4,0");
}

#[test]
fn an_alias_cannot_change_what_an_order_stands_for_and_old_abbreviations_stand() {
    let (_game, _deity, mut player) = Game::opened(FOOD, IRON);
    player.run("alias move echo hello");
    assert_shows(&player.run(GATHER), r"^0,0 has 50 iron ore\.$");
    for (word, command) in [("ce", "census"), ("sa", "ambiguous"), ("spy", "spy"), ("plan", "plane")] {
        let asked = player.say(&format!("{word} \"?\""));
        assert_hides(&asked.text, "ceiling|sail|spread|preview");
        assert_shows(&asked.text, command);
    }
}

#[test]
fn a_bad_order_is_free_and_says_why() {
    let (_game, mut deity, mut player) = Game::opened(FOOD, "edit s 0/1 O 1 L -2,0 t cs E 100 M 127 c 10");
    let before = state(&mut deity);
    for (line, why) in [
        ("claim iron", "Only civilians"),
        ("claim * c", "more words than `claim` takes"),
        ("feed * fatten", "not one of: survive, grow"),
        ("feed 20,10", r"No sector\(s\)"),
        ("spread iron * 0", "from 1 to 9999"),
        ("gather iron * 0 0,0", "is no amount"),
        ("gather iron * all -2,0", "-2,0 is not yours"),
        ("sail * coast", "picks 2 ships"),
        ("sail 7 coast", "no such ship"),
        ("sail 0 north", "not one of"),
        ("sail 0 coast 0", "1 or more"),
        ("ferry stop 0", "or with cancel"),
        ("ferry 0 iron 0,0 all 2,0", "0,0 is no harbor of yours"),
        ("ferry cancel 0", "that is no ferry"),
        ("ceiling -5", "cannot be negative"),
        ("ceiling 5 everywhere", "not one of: total, each"),
        ("preview move", "not one of: ceiling, claim"),
        ("preview feed * fatten", "^The order is: feed <SECTS>"),
    ] {
        assert_shows(&player.run(line), why);
    }
    assert_eq!(state(&mut deity), before);
    assert_shows(&deity.run("claim"), "A deity has `give`");
}
