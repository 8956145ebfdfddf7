//! `advise`. Whatever it suggests is typed in, and must work.

use super::advice_for_long::follow_to_the_end;
use crate::support::{Client, Game, assert_hides, assert_shows};

/// In place of the opening's parks, which are all idle: sectors that need nothing, and cannot be spared.
const FORTS: &str = "designate 4:14,0 f\ndesignate 0:14,1:4 f\nedit l 0:14,0:4 e 100\n";

/// Types every command that the advice gives, and returns the advice on one line.
#[track_caller]
pub fn follow(player: &mut Client) -> String {
    let advice = player.run("advise");
    assert!(advice.lines().all(|line| line.len() < 80), "{advice}");
    for command in advice.lines().filter_map(|line| line.strip_prefix("        ")) {
        let mut reply = player.say(command);
        if let Some(question) = &reply.question {
            assert_shows(&format!("{command}: {question}"), r"^navigate .*: <|^assault .*: Number of mil");
            reply = player.say(if question.starts_with('<') { "h" } else { "40" });
        }
        let text = reply.text;
        if command.starts_with("info ") {
            assert_shows(&text, r"(?m)^===");
            continue;
        }
        assert_hides(
            &format!("{command}\n{text}"),
            "Usage:|command failed|not a legal|needs (a capital|money)|not enough",
        );
    }
    advice.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// After the deity's `commands`, the advice matches `warning`, and following it ends that.
#[track_caller]
fn assert_cured(settings: &str, commands: &str, warning: &str) -> (Game, Client, Client) {
    let (game, deity, mut player) = Game::opened(settings, commands);
    assert_shows(&follow(&mut player), warning);
    assert_hides(&follow(&mut player), warning);
    (game, deity, player)
}

#[test]
fn following_it_from_sanctuary_builds_an_economy_and_a_ship() {
    for settings in ["", "options.NOFOOD = false"] {
        let game = Game::generated(&format!("options.BLITZ = true\n{settings}"));
        let (mut deity, mut player) = (game.deity(), game.login("1"));
        assert_shows(&follow(&mut player), "leave sanctuary.* break");
        for _ in 0..14 {
            follow_to_the_end(&mut player);
            deity.script("force");
        }
        let report = player.run("census *") + &player.run("nation");
        assert!(player.xdump("sect", "*").len() >= 30, "{report}");
        assert!(deity.total("nat", "1", "tech") >= 3 && deity.total("nat", "1", "money") > 0, "{report}");
        assert!(!player.xdump("ship", "*").is_empty(), "{report}");
    }
}

#[test]
fn it_leaves_a_landing_party_at_its_work() {
    let beach = "designate 20:24,8 -\ndesignate 20,8 h\ngive m 20,8 9\nedit l 20,8 o 1 O 1 m 127";
    let (_game, mut deity, mut player) = Game::opened("options.BLITZ = true", beach);
    for _ in 0..12 {
        follow(&mut player);
    }
    assert_eq!(deity.total("sect", "20,8", "milit"), 9);
}

#[test]
fn it_is_free_changes_nothing_and_puts_the_most_urgent_first() {
    let troubles =
        "designate 2,0 j\nedit l 2,0 e 100\ngive m 4,0 900\nedit c 1 M 10\ngive f 0:14,2:4 9\nedit c 1 c 2,0";
    let (_game, mut deity, mut player) = Game::opened("options.NOFOOD = false", troubles);
    let (before, btus) = (deity.xdump("sect", "*"), player.btus);
    let advice = player.run("advise");
    assert_shows(&advice, r"(?s) 1\. You have no capital.* will starve.*more like this.*go broke.*will make nothing");
    assert_eq!((deity.xdump("sect", "*"), player.btus, deity.total("nat", "1", "money")), (before, btus, 10));
    assert_eq!(player.run("advise"), advice);
    assert_shows(&deity.run("advise"), "needs no advice");
}

#[test]
fn a_lost_capital_is_replaced() {
    assert_cured("", "edit c 1 c 2,0", "no capital.* capital 0,0");
    let (_game, mut deity, mut player) = Game::opened("", "designate 0,0 p\nedit l 0,0 e 100\ngive c 4,2 400");
    assert_shows(&follow(&mut player), "designate 4,2 c");
    assert_hides(&follow(&mut player), "designate 4,2 c");
    deity.script("force");
    assert_shows(&follow(&mut player), "capital 4,2");
    assert_hides(&follow(&mut player), "no capital");
}

#[test]
fn nobody_starves_who_is_fed_as_it_says() {
    let hunger = "give f 0:14,0:4 20\ngive f 4,2 -20\ngive c 4,2 400\nedit u 0 O 1 L 8,2 e 100 m 20";
    let (_game, mut deity, mut player) = Game::opened("options.NOFOOD = false", hunger);
    assert_shows(&player.run("starvation"), "will starve 250 people. 15 more food");
    assert_shows(
        &follow(&mut player),
        "250 will starve in 4,2, for lack of 15 food.* 10 will starve in cav .* lload food 0",
    );
    deity.script("force");
    assert_hides(&player.run("read y"), "starved");
}

#[test]
fn stopping_what_it_names_keeps_the_country_solvent() {
    let schools =
        "designate 2:4,0 l\nedit l 2:4,0 e 100\ngive c 2:4,0 600\ngive l 2,0 500\ngive l 4,0 100\nedit c 1 M 100";
    let (_game, mut deity, mut player) = Game::opened("", schools);
    assert_shows(&player.run("budget"), "go broke");
    let advice = player.run("advise");
    assert_shows(&advice, r"go broke, by \$\d+(?s:.*)\n +stop 2,0\n");
    assert_hides(&advice, "stop 4,0");
    player.script("stop 2,0");
    assert_hides(&player.run("advise"), "broke");
    deity.script("force");
    assert!(deity.total("nat", "1", "money") > 0);
}

#[test]
fn an_army_too_dear_is_cut_until_the_books_balance_and_nothing_is_bought_meanwhile() {
    let army = "give l 0,0 99\ngive h 0,0 99\nforce\ngive m 6:10,0 600\nedit c 1 M 6000";
    let (_game, mut deity, mut player) = Game::opened("", army);
    let advice = follow(&mut player);
    assert_shows(&advice, r"go broke.* demobilize \S+ 600 n demobilize \S+ \d+ n");
    assert_hides(&advice, "build facility|Next step|move lcm");
    assert_hides(&player.run("advise"), "broke");
    deity.script("force");
    assert!(deity.total("nat", "1", "money") >= 0);

    deity.script("give m 6,0 2000\nedit c 1 M -50");
    assert_shows(&follow(&mut player), "You are broke.* can `demobilize` in debt.* demobilize 6,0");
}

#[test]
fn a_country_with_no_food_gives_up_a_highway_for_a_farm() {
    let (_game, _deity, mut player) = Game::opened("options.NOFOOD = false", "designate 4,2 +\nedit l 4,2 f 90");
    assert_shows(&follow(&mut player), r"will starve .* designate 4,2 a .* No spare food .* \(35 more like this\.\)");
}

#[test]
fn cases_that_it_can_do_nothing_about_hide_no_other() {
    let idle = "designate 2:8,0 j\ndesignate 10,0 p\ndesignate 0:14,1:4 +\ndesignate 12:14,0 +\n\
                edit l 0:14,0:4 e 100\ngive l 0,0 500\nedit c 1 b 1";
    let (_game, _deity, mut player) = Game::opened("", idle);
    let advice = player.run("advise");
    assert_shows(&advice, r"(?s)park at 10,0 will make nothing.*move lcm 0,0 \d+ 10,0.*too few BTUs");
}

#[test]
fn idle_industry_is_told_what_it_lacks() {
    let staffed = |kind: &str| format!("designate 2,0 {kind}\nedit l 2,0 e 100\ngive c 2,0 300\n");
    let (_game, _deity, mut player) = assert_cured(
        "",
        &(staffed("j") + "give i 8,0 100"),
        "manufacturing at 2,0 will make nothing: it lacks iron ore",
    );
    assert_shows(&player.run("production 2,0"), r" 50l ");
    assert_cured("", &staffed("g"), "it lacks gold in the ground");
    assert_cured("", "designate 2,0 m\nedit l 2,0 i 80\ngive c 2,0 -99\ngive c 0,0 800", "it lacks workers");

    let wild = "designate 14,4 -\nedit l 14,4 e 0\n";
    let (_game, _deity, mut player) =
        Game::opened("", &(staffed("t") + FORTS + "give d 2,0 9\ngive o 2,0 50\ngive l 2,0 99"));
    assert_shows(&follow(&mut player), "your education must be above 5. That takes some updates.* info Levels");
    let (_game, _deity, mut player) = Game::opened("", &(staffed("t") + wild + "give l 2,0 99\nedit l 14,4 g 50"));
    assert_shows(&follow(&mut player), r"it lacks dust \(gold\) and oil. designate 14,4 g");
}

#[test]
fn full_sectors_are_relieved() {
    assert_cured("", "give c 4,0 850", "4,0 is full, and will lose births");
    assert_cured("", "give c 2:10,0 850", "5 sectors are full");
    assert_cured("", "designate 2,0 m\nedit l 2,0 e 100 i 100\ngive i 2,0 9999", "2,0 is full of iron ore");
}

#[test]
fn goods_get_a_route() {
    let no_hub = format!("{FORTS}designate 2,0 m\nedit l 2,0 e 100 i 100\n");
    assert_cured("", &no_hub, "no route out. distribute 2,0 0,0");
    assert_cured("", &format!("{no_hub}designate 14,4 +"), "no route out. designate 14,4 h distribute 2,0 14,4");

    let mine = "designate 0,2 w\ndesignate 2,0 m\nedit l 0:2,0:2 e 100\nedit l 2,0 i 100";
    let (_game, mut deity, mut player) = assert_cured("", mine, "iron ore made in 2,0 will have no route out");
    deity.script("force");
    assert!(player.total("sect", "0,2", "iron") > 0);

    player.script("distribute 4,0 14,0\ndeliver lcm 6,0 0 u");
    deity.script("edit l 14,0 o 2 O 2");
    let warnings = "4,0 has no route to its distribution center at 14,0|6,0 delivers light products";
    assert_shows(&follow(&mut player), "distribute 4,0 0,2 .* deliver lcm 6,0 0 h");
    assert_hides(&follow(&mut player), warnings);
}

#[test]
fn an_unpowered_grid_gets_a_facility() {
    let (_game, _deity, mut player) = assert_cured(
        "",
        "give l 0,0 99\ngive h 0,0 99\ndesignate 0:14,1:4 +\nedit l 0:14,1:4 e 100\nforce",
        "Your grid has been meeting 0%",
    );
    assert_eq!(player.xdump("facility", "*").len(), 1);
}
