//! `budget`, `production`, `neweff` and `starvation`, against the update that follows.

use super::{figure, update};
use crate::support::{Client, Game, assert_hides, assert_shows};

const FORECASTS: [&str; 4] = ["budget", "production *", "neweff *", "starvation"];
const WITH_FOOD: &str = "options.nofood = false";

/// A mine, two factories, a bank and a half-built fortress, with a worn unit beside them.
const INDUSTRY: &str = "designate 2,0 m
    designate 4:6,0 j
    designate 8,0 b
    designate 10,0 f
    give c 2:10,0 400
    give f 0:14,0:4 100
    give i 4:6,0 200
    give d 8,0 300
    give h 10,0 500
    give l 10,0 50
    edit l 2:10,0 e 100 i 80
    edit l 10,0 e 20
    edit c 1 T 30
    edit u 0 O 1 L 10,0 T cav e 50 t 30 m 20 f 12";

/// Checks every figure of the forecasts against the update, and returns the budget.
#[track_caller]
fn assert_foretold(deity: &mut Client, player: &mut Client) -> String {
    let [budget, production, neweff, _] = FORECASTS.map(|forecast| player.run(forecast));
    update(deity, player);
    let treasury = figure(&budget, r"^Estimated new treasury\.+(-?\d+)");
    assert!((deity.total("nat", "1", "money") - treasury).abs() <= 2, "{budget}");
    for (at, column) in [("2,0", "iron"), ("4,0", "lcm"), ("6,0", "lcm")] {
        let is_listed = production.contains(&format!(" {at} "));
        let foretold = if is_listed { figure(&production, &format!(r"^ +{at} .*?% +\d+ +(\d+)")) } else { 0 };
        assert_eq!(player.total("sect", at, column), foretold, "{at} in:\n{production}");
    }
    assert_eq!(player.total("sect", "10,0", "effic"), figure(&neweff, r"^ +10,0 +f +(\d+)%"));
    budget
}

#[test]
fn they_agree_with_the_update_when_something_is_stopped() {
    let (_game, mut deity, mut player) = Game::opened(WITH_FOOD, INDUSTRY);
    player.script("stop sect 4,0\nstop sect 8:10,0");
    assert_hides(&player.run("production *"), "^ +[48],0 ");
    assert_hides(&assert_foretold(&mut deity, &mut player), "^(bank|Sector building|Unit building)");
    assert_eq!(player.total("sect", "10,0", "effic"), 20);
}

#[test]
fn they_agree_with_the_update_when_people_starve() {
    let (_game, mut deity, mut player) = Game::opened(WITH_FOOD, &format!("{INDUSTRY}\ngive f 2:4,0 -90"));
    let starvation = player.run("starvation");
    assert_shows(&starvation, r"^2 sectors\n\*: No ship\(s\)\n\*: No unit\(s\)$");
    assert_foretold(&mut deity, &mut player);
    assert_eq!(player.total("sect", "2,0", "civil"), 500 - figure(&starvation, r"^ +2,0 .* starve (\d+) people"));
}

#[test]
fn the_food_that_starvation_asks_for_is_just_enough() {
    let (_game, mut deity, mut player) = Game::opened(WITH_FOOD, "give c 2:4,0 617\ngive f 2:4,0 3");
    let needed = figure(&player.run("starvation 2,0"), r"(\d+) more food needed");
    deity.script(&format!("give f 2,0 {needed}\ngive f 4,0 {}", needed - 1));
    let report = update(&mut deity, &mut player);
    assert_hides(&report, "starved in 2,0");
    assert_shows(&report, r"^\d+ starved in 4,0\.$");
}

#[test]
fn the_budget_knows_where_the_money_runs_out() {
    let (_game, mut deity, mut player) = Game::opened(WITH_FOOD, &format!("{INDUSTRY}\nedit c 1 M 0 m 5000"));
    let budget = player.run("budget");
    // The bank overdraws the treasury, so the fortress and the unit after it go without.
    assert_shows(&budget, r"^bank +60 bars +600$");
    assert_hides(&budget, "building  ");
    assert_shows(&budget, "^You will go broke");
    update(&mut deity, &mut player);
    let treasury = figure(&budget, r"^Estimated new treasury\.+(-\d+)");
    assert!((deity.total("nat", "1", "money") - treasury).abs() <= 2, "{budget}");
    assert_eq!([player.total("sect", "10,0", "effic"), player.total("land", "0", "effic")], [20, 50]);
}

#[test]
fn they_change_nothing_not_even_the_dice() {
    // The bridge falls in every rehearsal, once its head is torn down, and takes a unit with it.
    let setup = format!(
        "{INDUSTRY}\ngive f 2,0 -95\ngive c 1:13,1 33\ndesignate 14,4 =\nedit l 14,4 e 100 S +\nedit u 1 O 1 L 14,4 T cav"
    );
    let [asked, unasked] = [true, false].map(|asks| {
        let (mut game, mut deity, mut player) = Game::opened(WITH_FOOD, &setup);
        player.run("read yes");
        game.advance(10.0);
        let state = |deity: &mut Client| ["sect", "land", "lost", "news"].map(|table| deity.xdump(table, "*"));
        let before = state(&mut deity);
        if asks {
            assert_eq!(FORECASTS.map(|line| player.run(line)), FORECASTS.map(|line| player.run(line)));
            assert_eq!(state(&mut deity), before);
            assert_hides(&player.run("read yes"), "^> ");
        }
        (update(&mut deity, &mut player), state(&mut deity))
    });
    assert_eq!(asked, unasked);
}

#[test]
fn a_budget_does_not_give_away_an_allys_finances() {
    let abroad = "designate 0,8 !
        give c 0,8 500
        give l 0,8 50
        give h 0,8 50
        edit l 0,8 o 2 O 2 e 100
        edit c 2 s 4 M 9000
        declare alliance 1 2
        edit u 0 O 1 L 0,8 T cav e 50";
    let (_game, mut deity, mut player) = Game::opened("", abroad);
    let budget = player.run("budget");
    assert_shows(&budget, r"^Unit building +1 unit +\d+$");
    deity.script("edit c 2 M -9000");
    assert_eq!(player.run("budget"), budget);
}

#[test]
fn where_there_is_nothing_to_foretell_they_say_so() {
    let (_game, mut deity, mut player) = Game::opened(WITH_FOOD, "give f 0:14,0:4 100");
    for command in ["production", "neweff"] {
        assert_shows(&player.run(&format!("{command} 0,8")), r"^0,8: No sector\(s\)\ncommand failed$");
        assert_shows(&player.run(&format!("{command} nowhere")), "^Usage: ");
    }
    assert_shows(&deity.run("production 0,8"), r"^0,8: No sector\(s\)$");
    assert_shows(&deity.run("starvation 0,8"), r"^0,8: No sector\(s\)\z");
    assert_shows(&player.run("starvation ships"), r"^\*: No ship\(s\)\z");
    assert_shows(&deity.run("budget"), r"^Total income\.+\+0$");

    let (_game, _deity, mut player) = Game::opened("", "");
    assert_eq!(player.run("starvation"), "Nobody can starve: this game needs no food.");
}

#[test]
fn a_deity_sees_whose_people_starve() {
    let (_game, mut deity, _player) = Game::opened(WITH_FOOD, "edit l 2,0 O 2 S m\nedit u 3 O 1 L 0,0 T cav m 20");
    let sector =
        "^    Starvation\nown   sect         eff \n  1    2,0    p \\*m 100% will starve 50 people. 3 more food";
    assert_shows(&deity.run("starvation 2,0"), sector);
    assert_shows(&deity.run("starvation l"), "^  1     3 cav  cavalry      will starve 10 people. 1 more food needed$");
}
