//! Rules of the update that the scenarios do not reach.

use super::update;
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn an_electrified_country_out_produces_its_twin_by_a_quarter() {
    let twins = "designate 0:2,8 m
        designate 0:2,9 w
        give c 0:2,8:9 1000
        edit l 0:2,8:9 e 100 i 100 o 1 O 1
        edit l 2,8 o 2 O 2
        edit c 2 s 4 M 25000
        designate 0:14,0:4 )
        build facility 0,8 solar 4";
    let (mut game, mut deity, mut player) = Game::opened("power.demand_per_civilian = 0.0001", twins);
    // The first update sets the demand, and the morning sun then meets it.
    deity.script("force\ngive i 0:2,8 -9999");
    game.advance(300.0);
    assert_shows(&player.run("production 0,8"), r" 750i ");
    assert_shows(&player.run("budget"), r"^Facility maintenance +4 facilities +72$");
    let report = update(&mut deity, &mut player);
    assert_eq!([deity.total("sect", "0,8", "iron"), deity.total("sect", "2,8", "iron")], [750, 600]);
    assert_eq!(deity.total("sect", "1,9", "avail"), 650, "a warehouse has no product, and gains nothing");
    assert_shows(&report, r"^Electrification was 100%, and the upkeep of facilities cost \$72\.$");
}

#[test]
fn a_start_costs_nothing_until_it_breaks_sanctuary() {
    let game = Game::generated("start.start_cash = 0");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    assert_hides(&update(&mut deity, &mut player), "Production Report");
    assert_eq!([deity.total("nat", "1", "money"), deity.total("land", "* ?owner=1", "effic")], [0, 300]);
    player.run("break");
    let report = update(&mut deity, &mut player);
    assert_shows(&report, r"^Upkeep and repair cost \$[1-9]\d* for the army");
    assert_shows(&report, r"upkeep of facilities cost \$42\.$");
}

#[test]
fn land_that_nobody_owns_is_left_unstamped() {
    let (mut game, mut deity, _player) = Game::opened("", "designate 0:14,8 -\ngive c 2,8 10");
    game.advance(10.0);
    deity.run("force");
    let changed = deity.xdump("sect", &format!("0:14,8 ?timestamp>{}", crate::support::START));
    assert_eq!(changed.iter().map(|row| row["civil"].number()).collect::<Vec<_>>(), [13.0]);
}

#[test]
fn security_units_raid_and_an_army_bleeds_for_an_empty_garrison() {
    let setup = "edit l 2,0 x 1 X 1
        edit u 0 O 1 L 2,0 T sec e 100 m 50
        designate 6,8 )
        give c 6,8 100
        edit l 6,8 o 1 O 1 x 255 X 1
        edit u 1 O 1 L 6,8 T cav e 100 m 20
        edit u 2 O 1 L 6,8 T inf e 100 m 30 M 50";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    player.script("stop land *");
    let report = update(&mut deity, &mut player);
    assert_shows(&report, "^sec  security #0 killed 1 guerrilla in a raid in 2,0.$");
    assert_eq!(deity.total("sect", "2,0", "che_target"), 0);
    assert_shows(
        &report,
        r"^cav  cavalry #1 is lost in 6,-8.\nGuerrilla warfare in 6,-8\n  You lost 50 soldiers and killed",
    );
    // The infantry loses 27 and then 3, and its mobility is rounded down each time.
    assert_eq!(["milit", "effic", "mobil"].map(|column| player.total("land", "2", column)), [0, 70, 94]);
}

#[test]
fn a_sector_whose_last_soldier_becomes_a_pilot_is_lost() {
    let setup = "designate 0,8 *
        give m 0,8 1
        give u 0,8 500
        give l 0,8 50
        give h 0,8 50
        edit l 0,8 o 1 O 1 e 100
        edit p 0 O 1 l 0,8 T mb e 10";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    update(&mut deity, &mut player);
    assert_eq!([deity.total("plane", "0", "effic"), deity.total("sect", "0,8", "owner")], [43, 0]);
}

#[test]
fn plague_runs_its_course_aboard() {
    let setup = "edit s 0 O 1 L 0,8 t cs E 100 c 500 a 1 b 10";
    let (_game, mut deity, mut player) = Game::opened("options.no_plague = false", setup);
    assert_shows(&update(&mut deity, &mut player), r"^PLAGUE killed 400 on cs   cargo ship \(#0\) at 0,-8\.$");
    assert_eq!(["civil", "pstage"].map(|column| deity.total("ship", "0", column)), [100, 0]);
}

#[test]
fn a_satellite_is_seen_overhead_and_is_back_after_one_orbit() {
    let setup = "edit c 2 s 4 M 900000\nedit p 0 O 2 l 0,0 T lst e 100 f 1";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    assert_shows(&update(&mut deity, &mut player), r"^A satellite of 2 \(#2\) was seen over 3,3\.$");
    deity.script(&"force\n".repeat(19));
    assert_eq!(["yloc", "theta"].map(|column| deity.total("plane", "0", column)), [0, 0]);
}
