//! The reports that show the weather coming, and that are as they were without the option.

use serde_json::json;

use super::*;
use crate::support::{assert_hides, assert_shows};

const RIVER: &str = "setresource river 4,0 100";

/// A scene in which a gale begins at the capital within three to four hours.
fn before_a_gale() -> Scene {
    let mut scene = scene(true, REAL, &[RIVER]);
    for _ in 0..2000 {
        if scene.player.run("dashboard").contains("Gale in 4 h") {
            return scene;
        }
        scene.game.advance(HOUR);
    }
    panic!("no gale came");
}

#[test]
fn every_report_shows_a_gale_coming_and_then_blowing() {
    let mut scene = before_a_gale();
    let forecast = scene.player.run("forecast 0,0");
    let dates = Regex::new(r"(?m)^Gale: (\w+ \d at \d\d:\d\d) until").unwrap().captures(&forecast).unwrap();
    assert_shows(&forecast, r"^ +\|\.+G+");
    assert_shows(&scene.player.run("advise"), &format!("Gale in 0,0 from {} until", &dates[1]));
    assert_shows(&scene.player.run("weather map gales 0,0"), "^ +0 C[gs] ");
    assert_hides(&scene.player.run("weather 0,0"), "gale|storm");

    let mut page = scene.game.page("1");
    let mut gale_in = |hours: i32| {
        let sky =
            page.ask(json!({"what": "sky", "left": 0, "top": 0, "width": 2, "height": 1, "step": 1, "hours": hours}));
        sky.unwrap()["gales"][0] != 0
    };
    assert_eq!([0, 4].map(&mut gale_in), [false, true]);
    let panel = page.ask(json!({"what": "dashboard"})).unwrap();
    assert_shows(&panel["warnings"][0].to_string(), &format!("Gale in 0,0 from {} until", &dates[1]));

    while !scene.player.run("dashboard").contains("Gale now") {
        assert!(scene.deity.xdump("weather", "0,0")[0]["wind"].number() < 45.0);
        scene.game.advance(TICK);
    }
    assert_shows(&scene.player.run("weather 0,0"), &format!("{}$(?s).*, gale$", &dates[1][dates[1].len() - 5..]));
    assert_shows(&scene.player.run("forecast 0,0"), "^Gale: now until");
    assert_shows(&scene.player.run("weather map g 0,0"), "^ +0 CG ");
}

#[test]
fn the_dashboard_keeps_to_one_screen_in_the_worst_weather() {
    let text = scene(true, STORM, &[RIVER, "build facility 4,0 wind"]).player.run("dashboard");
    assert_shows(&text, r"^Gale now, no end seen\.  Storm now, no end seen\.  Flood now, for 1\d days\.$");
    assert!(text.lines().count() < 24 && text.lines().all(|line| line.len() < 80), "{text}");
}

#[test]
fn floods_are_shown_for_ones_own_rivers_and_tell_nothing_of_anothers() {
    let orders = ["weather 8,0", "forecast 8,0", "weather map gales 8,0", "advise", "dashboard"];
    let [wet, dry] = ["setresource river 8,0 100", ""].map(|secret| {
        let mut scene = scene(true, FAIR, &[secret]);
        orders.map(|order| scene.player.run(order))
    });
    assert_eq!(wet, dry);

    let mut scene = scene(true, FAIR, &[RIVER]);
    assert_shows(&scene.player.run("weather 4,0"), ", flood$");
    assert_shows(&scene.player.run("weather map gales 4,0"), "^ +0 FF ");
    assert_shows(&scene.player.run("forecast 4,0"), "^Flood: now until July 5");
    let mut early = scene_with("weather.river_peak_month = 7.2", true, FAIR, &[RIVER]);
    assert_shows(&early.player.run("dashboard"), "^Flood in 3 days, for 18 days");
    assert_shows(&early.player.run("weather map gales 4,0"), "^ +0 ff ");
    assert_shows(&early.player.run("advise"), "Flood in 4,0 from May 5");
}

#[test]
fn without_the_option_its_figures_change_no_report() {
    let orders = "version;xdump version *;dashboard;forecast 4,0;weather 0:8,0;weather map wind;weather map g;advise";
    let [wild, fair] = [(0, 0, 0.0), FAIR].map(|limits| {
        let mut scene = scene(false, limits, &[RIVER]);
        orders.split(';').map(|order| scene.player.run(order)).collect::<String>()
    });
    assert_eq!(wild, fair);
    assert_hides(&wild, "(?i)storms|gale|flood");
    assert_shows(&scene(true, FAIR, &[]).player.run("version"), "(?s)Options enabled.*STORMS.*Options disabled");
}
