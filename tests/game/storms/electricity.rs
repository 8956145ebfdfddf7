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
