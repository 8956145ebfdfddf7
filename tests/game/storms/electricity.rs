//! Radar that runs on the grid, and demand that grows with technology.

use super::*;
use crate::support::{assert_hides, assert_shows};

/// A station at 0,4, and a mine that asks for about 2 MW.
const INDUSTRY: &str = "edit l 0,4 s ) S )\nedit l 6,0 s m S m\ngive c 6,0 900\nsetresource river 4,0 1000\nforce";

#[test]
fn a_stations_range_goes_by_the_demand_that_is_being_met() {
    let [on, off] = on_and_off(FAIR, &[INDUSTRY], |scene| {
        let unpowered = scene.player.run("radar 0,4");
        scene.deity.script("build facility 4,0 hydro");
        [unpowered, scene.player.run("radar 0,4")]
    });
    let range = |text: &String| figure(text, r"max range (\d+)");
    assert_eq!(off[0], off[1]);
    assert_eq!(on.each_ref().map(range), [0.75, 1.25].map(|factor| (factor * range(&off[0])).round()));
    assert_shows(&on[0], "^The grid is meeting 0% of its demand, so stations have 75% of their range");
    assert_hides(&off[0], "grid");
}

#[test]
fn a_stations_coast_watch_goes_by_electricity_and_not_by_night() {
    // The station's watch reaches 10 sectors as a rule, and the ship is 9 away.
    let ship = "edit s 0 O 2 L 18,4 t tk T 35 E 100 m 5";
    let mut scene = scene_with("world.width = 64", true, FAIR, &[INDUSTRY, ship]);
    scene.game.advance(UNTIL_MIDNIGHT);
    assert_hides(&scene.player.run("coastwatch 0,4"), "tanker|Night");
    scene.deity.script("build facility 4,0 hydro");
    assert_shows(&scene.player.run("coastwatch 0,4"), "tanker");
}

#[test]
fn demand_grows_with_technology_only_by_its_setting() {
    let demands = |settings: &str| {
        let mut scene = scene_with(settings, false, FAIR, &[INDUSTRY]);
        ["0", "100"].map(|tech| {
            scene.deity.script(&format!("edit c 1 T {tech}\nedit c 2 T 0\nforce"));
            figure(&scene.player.run("dashboard"), r"^Demand +([\d.]+) MW")
        })
    };
    let (plain, growing) = (demands(""), demands("power.demand_per_tech = 0.02"));
    assert_eq!(plain[0], growing[0]);
    assert!((growing[1] / plain[1] - 3.0).abs() < 0.1, "{plain:?} and {growing:?}");
}

#[test]
fn an_unpowered_industry_loses_work_only_by_its_setting() {
    let [plain, penalised] = ["", "power.work_penalty = 0.5"].map(|settings| {
        let mut scene = scene_with(settings, false, FAIR, &[INDUSTRY, "setresource iron 6,0 20\nforce\nforce"]);
        scene.deity.script("give i 6,0 -9999\nforce");
        scene.deity.xdump("sect", "6,0")[0]["iron"].number()
    });
    assert!(plain > 50.0 && (penalised / plain - 0.5).abs() < 0.05, "{plain} and {penalised}");
}

#[test]
fn the_adviser_orders_a_facility_only_while_the_forecast_says_that_it_would_pay() {
    let mut scene = scene(true, FAIR, &[INDUSTRY, "give l 0:6,0 500\ngive h 0:6,0 500\nedit l 0:6,0 a 900"]);
    assert_shows(&scene.player.run("advise"), "build facility");
    scene.deity.script("build facility 4,0 hydro");
    assert_hides(&scene.player.run("advise"), "build facility");
}
