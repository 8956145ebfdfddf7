//! The queries behind the map's overlays.

use serde_json::{Value, json};

use super::with_page;
use crate::support::{Page, assert_shows};

fn cell(page: &mut Page, selector: &str, at: [i64; 2]) -> Value {
    let overlay = page.ask(json!({"what": "overlay", "selector": selector})).unwrap();
    let found = overlay["cells"].as_array().unwrap().iter().find(|cell| cell[0] == at[0] && cell[1] == at[1]);
    found.map_or(Value::Null, |cell| cell[2].clone())
}

#[test]
fn a_selector_gives_each_own_sectors_figure_or_name() {
    let (_game, mut deity, mut page) = with_page("");
    deity.script("give i 2,0 70\nedit l 14,0 o 2");
    let overlay = page.ask(json!({"what": "overlay", "selector": "iro"})).unwrap();
    assert_eq!([&overlay["kind"], &overlay["least"], &overlay["most"]], [&json!("number"), &json!(0), &json!(70)]);
    assert_eq!(overlay["cells"].as_array().unwrap().len(), 37);
    assert_eq!(cell(&mut page, "iron", [2, 0]), 70);
    assert_eq!(cell(&mut page, "iron", [14, 0]), Value::Null);
    assert_eq!(cell(&mut page, "des", [0, 0]), "capital");
    assert_eq!(cell(&mut page, "oldown", [0, 0]), "1");
    page.run("origin 2,0");
    assert_eq!(cell(&mut page, "iron", [0, 0]), 70);
}

#[test]
fn every_listed_selector_makes_an_overlay_and_a_deitys_does_not() {
    let (_game, _deity, mut page) = with_page("");
    let selectors = page.ask(json!({"what": "selectors"})).unwrap();
    let names: Vec<&str> = selectors.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
    assert!(["civil", "f_dist", "fert", "river"].iter().all(|name| names.contains(name)) && !names.contains(&"mines"));
    for name in names {
        assert_ne!(cell(&mut page, name, [0, 0]), Value::Null, "{name}");
    }
    for query in [json!({"what": "overlay", "selector": "mines"}), json!({"what": "overlay", "condition": "che>0"})] {
        assert_shows(&page.ask(query).unwrap_err(), "Only a deity");
    }
    assert_shows(&page.ask(json!({"what": "overlay"})).unwrap_err(), "either");
}

#[test]
fn a_condition_picks_what_sect_does() {
    let (_game, mut deity, mut page) = with_page("");
    deity.script("give i 2:4,0 70");
    let overlay = page.ask(json!({"what": "overlay", "condition": "?iron>50/des=c"})).unwrap();
    assert_eq!(overlay["cells"], json!([[0, 0, 1], [2, 0, 1], [4, 0, 1]]));
    let why = page.ask(json!({"what": "overlay", "condition": "iron"})).unwrap_err();
    assert_shows(&why, "is not a condition");
}

#[test]
fn a_disabled_command_closes_its_overlay() {
    let (_game, _deity, mut page) = with_page("deity.disabled_commands = [\"survey\"]");
    assert_shows(&page.ask(json!({"what": "overlay", "selector": "civ"})).unwrap_err(), "survey");
}

#[test]
fn distribution_tells_which_sectors_are_cut_off_from_their_centre() {
    let (_game, mut deity, mut page) = with_page("");
    for line in ["distribute 2,0 0,0", "distribute 12,0 0,0", "distribute 14,0 12,2", "distribute 4,0 6,0"] {
        page.run(line);
    }
    deity.script("edit l 6:7,0:4 o 2");
    let answer = page.ask(json!({"what": "distribution"})).unwrap();
    assert_eq!(answer, json!({"links": [[2, 0, 0, 0], [14, 0, 12, 2]], "cut_off": [[4, 0], [12, 0]]}));
}

#[test]
fn ranges_are_those_of_the_reports_and_only_the_countrys_own() {
    let (_game, mut deity, mut page) = with_page("");
    deity.script(
        "designate 4,0 )\nedit l 4,0 e 100
        edit s 0 O 1 L -2,2 t dd T 70 E 100 m 10 s 10 g 4
        edit s 1 O 1 L -2,2 t dd T 200 E 100 m 10 g 4
        edit s 2 O 2 L -4,2 t dd T 70 E 100 m 10 s 10 g 4
        edit p 0 O 1 l 2,2 T f1 t 50 e 100 r 4",
    );
    let answer = page.ask(json!({"what": "ranges"})).unwrap();
    let circles = answer["circles"].as_array().unwrap();
    let places: Vec<Value> = circles.iter().map(|it| json!([it["x"], it["y"], it["kind"]])).collect();
    assert_eq!(json!(places), json!([[4, 0, "radar"], [-2, 2, "guns"], [-2, 2, "radar"], [2, 2, "planes"]]));
    assert_shows(&page.run("radar 4,0"), &format!("max range {}$", circles[0]["radius"].as_f64().unwrap()));
    assert_eq!([&circles[1]["label"], &circles[2]["label"]], ["destroyer #0", "destroyer #1"]);
    assert_eq!(circles[3]["radius"], 2.0);
}

#[test]
fn the_sky_is_that_of_the_weather_table_and_comes_as_it_was_foretold() {
    let (mut game, _deity, mut page) = with_page("");
    let mut sky = |hours: u32| {
        let patch = json!({"what": "sky", "left": -4, "top": -2, "width": 12, "height": 6, "step": 2, "hours": hours});
        page.ask(patch).unwrap()
    };
    let (present, foretold, furthest) = (sky(0), sky(1), sky(u32::MAX));
    assert_eq!([&present["columns"], &present["rows"]], [3, 3]);
    assert_eq!(furthest["hours"], furthest["most_hours"]);
    assert_ne!(present["cloud"], foretold["cloud"]);
    for _ in 0..60 {
        game.advance(30.0);
        if sky(0)["date"] == foretold["date"] {
            break;
        }
    }
    let later = sky(0);
    assert_eq!([&later["cloud"], &later["wind"]], [&foretold["cloud"], &foretold["wind"]]);
    let dump = page.run("xdump weather 0,0");
    let figures: Vec<f64> = dump.lines().nth(1).unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    assert_eq!(later["wind"][4], figures[4].round(), "{dump}");

    let huge = json!({"what": "sky", "left": 0, "top": 0, "width": 65535, "height": 65535, "step": 0});
    assert_shows(&page.ask(huge).unwrap_err(), "at most 20000 points");
}
