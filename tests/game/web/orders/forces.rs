//! The previews of `march`, `navigate`, `attack`, `fire` and `bomb`.

use serde_json::json;

use super::{NEIGHBOUR, Scene};
use crate::support::assert_shows;

const WAR_BAND: &str = "edit u 0 O 1 L 0,0 T wb t 0 e 100 M 127 m 20";
const DESTROYER: &str = "edit s 0 O 1 L -2,2 t dd T 70 E 100 M 127 m 10 s 10 g 4";

#[test]
fn a_march_takes_the_commands_own_path_at_the_cost_that_was_shown() {
    let others = "edit u 1 O 1 L 0,0 T cav e 100 M 127 m 20\nedit u 2 O 1 L 0,0 T wb e 100 M 127\nedit u 0 U 3";
    let mut scene = Scene::new(&[WAR_BAND, others, "designate 2,0 ^\nedit l 1:3,1 R 55"]);
    let preview = scene.preview(json!({"order": "march", "units": [0, 1, 2], "to": [4, 0]}));
    assert_eq!(preview["line"], "march 0/1 njuh");
    assert_eq!(preview["notes"], json!(["wb war band #2 has no military & stays in 0,0."]));
    assert_shows(&scene.give(&preview), "^cavalry #1 stopped at 4,0$");
    scene.assert_left(&preview, "land", "0");
    assert_shows(&scene.player.say("march 3 4,0").text, "Using path 'nju'");
}

#[test]
fn a_march_ends_where_the_mobility_does() {
    let mut scene = Scene::new(&[WAR_BAND, "edit u 0 M 20"]);
    let preview = scene.preview(json!({"order": "march", "units": [0], "to": [8, 0]}));
    assert_eq!(
        [&preview["route"], &preview["beyond"]],
        [&json!([[0, 0], [2, 0], [4, 0]]), &json!([[4, 0], [6, 0], [8, 0]])]
    );
    assert_eq!(scene.give(&preview), "war band #0 stopped at 4,0");
    scene.assert_left(&preview, "land", "0");
    assert_shows(&scene.why_not(json!({"order": "march", "units": [0], "to": [8, 0]})), "out of mobility");
}

#[test]
fn ships_sail_round_land_and_marked_mines_into_a_harbor() {
    let mut scene = Scene::new(&[DESTROYER, "designate 4,0 h\nedit l 4,0 e 100"]);
    scene.player.script("bdes 1,-1 X");
    let preview = scene.preview(json!({"order": "navigate", "units": [0], "to": [4, 0]}));
    let route = preview["route"].as_array().unwrap();
    assert!(!route.contains(&json!([1, -1])) && route.last() == Some(&json!([4, 0])), "{route:?}");
    assert_shows(&scene.give(&preview), "stopped at 4,0$");
    scene.assert_left(&preview, "ship", "0");
    assert_shows(&scene.why_not(json!({"order": "navigate", "units": [0], "to": [6, 0]})), "no water");
}

#[test]
fn an_attack_counts_the_forces_that_the_command_then_offers() {
    let mut scene = Scene::new(&[NEIGHBOUR]);
    assert_shows(&scene.why_not(json!({"order": "attack", "to": [10, 0]})), "Nobody next to 10,0");
    assert_shows(&scene.why_not(json!({"order": "attack", "to": [14, 0]})), "no sector or land unit next to");
    scene.deity.script("give m 8,0 30");
    let preview = scene.preview(json!({"order": "attack", "from": [8, 0], "to": [10, 0]}));
    assert_eq!([&preview["route"], &preview["facts"]], [&json!([[8, 0], [10, 0]]), &json!([["Military", "up to 29"]])]);
    assert_eq!(preview["targets"], json!([[10, 0], [10, 2], [10, 4], [11, 1], [11, 3]]));
    assert_shows(&scene.player.until_question(preview["line"].as_str().unwrap()), "max 29");
}

#[test]
fn a_gun_has_the_range_that_the_shot_then_reports() {
    let mut scene = Scene::new(&[DESTROYER, "edit s 1 O 2 L -4,2 t cs E 100 c 5"]);
    let at = |x: i64| json!({"order": "fire", "kind": "ship", "units": [0], "to": [x, 2], "ship": 1});
    assert_shows(&scene.why_not(at(-20)), "9 sectors away");
    assert_eq!(scene.preview(at(-4))["line"], "fire ship 0 -4,2");
    scene.player.run("lookout 0");
    let preview = scene.preview(at(-4));
    assert_eq!(preview["line"], "fire ship 0 1");
    assert_shows(&scene.give(&preview), preview["facts"][0][1].as_str().unwrap());
    assert!(scene.deity.total("ship", "1", "effic") < 100);
    assert_shows(&scene.why_not(json!({"order": "fire", "from": [2, 0], "to": [4, 0]})), "cannot fire");
}

#[test]
fn bombers_share_their_bases_stores_and_pay_what_was_shown() {
    let base = "designate 2,0 *\nedit l 2,0 e 100\ngive p 2,0 500\ngive s 2,0 9";
    let planes = "edit p 0/1/2 O 1 l 2,0 T mb t 80 e 100 m 127 r 10\nedit p 3 O 1 l 2,0 T f2 t 80 e 100 m 127 r 10";
    let mut scene = Scene::new(&[NEIGHBOUR, base, planes]);
    let at = |x: i64| json!({"order": "bomb", "units": [0, 1, 2], "escorts": [3], "to": [x, 0]});
    assert_shows(&scene.why_not(at(14)), "range of 12, and it has 10");
    let preview = scene.preview(at(10));
    assert_eq!(preview["line"], "bomb 0/1 3 strat 2,0 10,0");
    assert_shows(preview["notes"][0].as_str().unwrap(), "#2 stays home: it needs 4 shells");
    assert_eq!(scene.deity.total("sect", "2,0", "shell"), 9);
    let output = scene.give(&preview);
    for point in preview["route"].as_array().unwrap() {
        assert_shows(&output, &format!("^flying over .* at {},{}$", point[0], point[1]));
    }
    scene.assert_left(&preview, "plane", "0");
}
