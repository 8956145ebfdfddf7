//! Debt, and having neither a capital nor BTUs.

use crate::support::{Client, Game, assert_hides, assert_shows};

/// Types the orders of the advice that begin with `command`, and returns the advice.
fn follow(player: &mut Client, command: &str) -> String {
    let advice = player.run("advise");
    advice.lines().map(str::trim).filter(|line| line.starts_with(command)).for_each(|line| player.script(line));
    advice
}

#[test]
fn the_refusal_and_the_adviser_lead_out_of_a_debt_that_soldiers_make() {
    let no_capital_and_no_fit_sector = "edit c 1 c 2,0 b 0\nedit l 0:14,0:4 e 50\nedit l 6,0 O 2";
    for hardship in ["", no_capital_and_no_fit_sector] {
        let (_game, mut deity, mut player) = Game::opened("", "give m 6:8,0 600\nedit c 1 M -1220");
        assert_shows(&player.run("enlist 0,0 1"), "needs money.*`demobilize`");
        deity.script(hardship);
        assert_shows(&follow(&mut player, "demobilize "), r"You are broke(?s:.*)^ +demobilize [68],0 600 n");
        assert!(deity.total("nat", "1", "money") < -1220, "the price is owed");
        let recovers = (0..12).any(|_| {
            deity.script("force");
            follow(&mut player, "demobilize ");
            deity.total("nat", "1", "money") >= 0
        });
        assert!(recovers, "{}", player.run("budget"));
    }
}

#[test]
fn what_costs_upkeep_can_be_given_up_in_debt_and_without_a_capital() {
    let assets = "build facility 2,0 solar\nedit s 0 O 1 L 1,-1 t bb E 100\nedit c 1 M -1 c 2,0";
    let (_game, mut deity, mut player) = Game::opened("", assets);
    assert_shows(&player.run("list"), "demobilize(?s:.*)scrap(?s:.*)scuttle");
    for order in ["scrap facility *", "scuttle ship 0"] {
        player.until_question(order);
        assert_shows(&player.run("y"), "scrapped|scuttled");
    }
    deity.script("edit c 1 M 0");
    assert_shows(&player.run("demobilize 0,0 1 n"), "needs a capital");
}

#[test]
fn a_new_capital_can_be_designated_with_no_btus_by_a_country_that_earns_none() {
    let (_game, mut deity, mut player) = Game::opened("", "edit c 1 b 0\nedit l 4,0 e 0");
    assert_shows(&player.run("designate 4,0 c"), "don't have the BTU's");
    deity.script("edit l 0,0 o 2");
    assert_shows(&player.run("budget"), "don't have the BTU's.*\n.*`designate` and `capital` work without");
    assert_hides(&player.run("designate 4,0 c"), "BTU");
    assert_shows(&player.run("capital 4,0"), "^Capital now at 4,0");
}

#[test]
fn after_a_centre_is_lost_each_sector_is_given_one_new_one() {
    let mine = "designate 0:14,1:4 f\ndesignate 4:14,0 f\ndesignate 2,0 m\nedit l 0:14,0:4 e 100 i 100";
    for spare_land in ["", "designate 14,4 +"] {
        let (_game, mut deity, mut player) = Game::opened("", &format!("{mine}\n{spare_land}"));
        player.script("distribute 2,0 14,0");
        deity.script("edit l 14,0 o 2 O 2");
        let advice = player.run("advise");
        assert_eq!(advice.matches("distribute 2,0 ").count(), 1, "{advice}");
        assert_hides(&advice, "distribute 2,0 2,0");
        for order in advice.lines().filter_map(|line| line.strip_prefix("        ")) {
            player.run(order);
        }
        assert_hides(&player.run("advise"), "distribute 2,0");
    }
}

#[test]
fn no_sector_is_designated_twice_in_one_advice() {
    let barren = "designate 0:14,1:4 f\ndesignate 4:14,0 f\ndesignate 2,0 m\ndesignate 14,4 g
        edit l 0:14,0:4 e 100 i 100\ngive c 14,4 300";
    let (_game, _deity, mut player) = Game::opened("", barren);
    let advice = player.run("advise");
    assert_eq!(advice.matches("designate 14,4 ").count(), 1, "{advice}");
}
