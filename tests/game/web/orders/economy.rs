//! The previews of `explore`, `move`, `distribute`, `threshold`, `designate` and `build`.

use serde_json::{Value, json};

use super::{FRONTIER, Scene};
use crate::support::assert_shows;

#[test]
fn explorers_come_from_the_nearest_sector_that_can_send_them_and_cross_free_land() {
    let mut scene = Scene::new(&[FRONTIER, "edit l 13:14,0:4 m 0\ngive c 12,0 50"]);
    let preview = scene.preview(json!({"order": "explore", "to": [18, 0], "amount": 10}));
    assert_eq!(preview["line"], "explore civ 12,0 10 jjjh");
    assert_eq!(preview["route"], json!([[12, 0], [14, 0], [16, 0], [18, 0]]));
    scene.give(&preview);
    scene.assert_left(&preview, "sect", "12,0");
    assert_eq!([scene.player.total("sect", "18,0", "civil"), scene.deity.total("sect", "16,0", "owner")], [10, 0]);
    let onward = scene.preview(json!({"order": "explore", "from": [18, 0], "to": [17, 1]}));
    assert_shows(onward["notes"][0].as_str().unwrap(), "18,0 can send nobody");
    scene.give(&onward);
    assert_eq!(scene.deity.total("sect", "17,1", "owner"), 1);
}

#[test]
fn explorers_are_not_sent_where_they_are_known_to_fail() {
    let mut scene = Scene::new(&[FRONTIER]);
    for (x, why) in [(2, "yours already"), (-2, "is sea"), (26, "uncharted")] {
        assert_shows(&scene.why_not(json!({"order": "explore", "from": [0, 0], "to": [x, 0]})), why);
    }
    assert_shows(&scene.why_not(json!({"order": "explore", "to": [16, 0], "item": "mil"})), "has the military");
    let suggested = scene.preview(json!({"order": "explore", "from": [14, 0]}));
    assert_eq!(suggested["targets"], json!([[16, 0], [16, 2], [16, 4]]));
}

#[test]
fn a_move_takes_the_route_and_the_mobility_that_were_shown() {
    let mut scene = Scene::new(&["designate 2,0 ^\nedit l 1:3,1 R 80\ngive i 0,0 900"]);
    let preview = scene.preview(json!({"order": "move", "from": [0, 0], "to": [4, 0], "item": "iron", "amount": 200}));
    assert_eq!(preview["route"], json!([[0, 0], [1, 1], [3, 1], [4, 0]]));
    assert_shows(&scene.give(&preview), "Best path to 4,0: njuh");
    scene.assert_left(&preview, "sect", "0,0");
    assert_eq!(scene.player.total("sect", "4,0", "iron"), 200);
}

#[test]
fn the_most_that_can_be_moved_goes_and_one_more_does_not() {
    let mut scene = Scene::new(&["give i 0,0 9000"]);
    let most = scene.preview(json!({"order": "move", "from": [0, 0], "to": [14, 0], "item": "iron", "max": true}));
    let more = most["amount"]["value"].as_i64().unwrap() + 1;
    let refused =
        scene.preview(json!({"order": "move", "from": [0, 0], "to": [14, 0], "item": "iron", "amount": more}));
    assert_shows(refused["why_not"].as_str().unwrap(), "mobility");
    assert_shows(&scene.player.run(refused["line"].as_str().unwrap()), "^command failed$");
    scene.give(&most);
    assert_eq!(scene.player.total("sect", "14,0", "iron"), more - 1);
}

#[test]
fn max_leaves_somebody_at_home_and_giving_a_sector_up_is_left_to_the_player() {
    let mut scene = Scene::new(&[]);
    let most = scene.preview(json!({"order": "move", "from": [2, 0], "to": [4, 0], "max": true}));
    assert_eq!([&most["line"], &most["answers"]], [&json!("move civ 2,0 99 4,0"), &json!(["h"])]);
    let all = scene.preview(json!({"order": "move", "from": [2, 0], "to": [4, 0], "amount": 100}));
    assert_eq!(all["answers"], json!([]));
    assert_shows(&scene.player.until_question(all["line"].as_str().unwrap()), "abandon 2,0");
}

#[test]
fn a_centre_and_a_threshold_are_set_as_shown() {
    let mut scene = Scene::new(&[]);
    let preview = scene.preview(json!({"order": "distribute", "from": [6, 0], "to": [0, 0]}));
    let cost = preview["facts"][0][1].as_str().unwrap().to_owned();
    assert_shows(&scene.give(&preview), &format!("^6,0 now distributes to 0,0, at a cost of {cost}.$"));
    let preview = scene.preview(json!({"order": "threshold", "from": [6, 0], "item": "food", "amount": 30}));
    scene.give(&preview);
    assert_eq!(scene.player.total("sect", "6,0", "f_dist"), 30);
    let preview = scene.preview(json!({"order": "distribute", "from": [4, 0], "to": [4, 0], "everywhere": true}));
    scene.give(&preview);
    assert_eq!(scene.player.total("sect", "14,4", "xdist"), 4);
}

#[test]
fn every_designation_that_is_offered_is_taken_and_every_other_refused() {
    let mut scene = Scene::new(&[]);
    let choices = scene.page.ask(json!({"what": "choices", "order": "designate", "from": [4, 2]})).unwrap();
    assert!(choices.as_array().unwrap().len() > 20);
    for choice in choices.as_array().unwrap() {
        let preview = scene.preview(json!({"order": "designate", "from": [4, 2], "name": choice["name"]}));
        let output = scene.player.run(preview["line"].as_str().unwrap());
        assert_eq!(preview["why_not"].is_null(), !output.contains("cannot"), "{preview}: {output}");
    }
    let harbor = choices.as_array().unwrap().iter().find(|choice| choice["name"] == "h").unwrap();
    assert_eq!(harbor["why_not"], "4,2 cannot be a harbor: it is not on the coast.");
}

#[test]
fn building_costs_the_price_and_stops_at_what_can_be_afforded() {
    let mut scene = Scene::new(&["designate 2,0 h\nedit l 2,0 e 100 a 500\ngive l 2,0 16\ngive h 2,0 10"]);
    let choices = scene.page.ask(json!({"what": "choices", "order": "build", "from": [2, 0]})).unwrap();
    let named = |label: &str| choices.as_array().unwrap().iter().find(|choice| choice["label"] == label).cloned();
    assert_eq!(named("fishing boat").unwrap()["why_not"], Value::Null);
    assert_shows(named("bridge span").unwrap()["why_not"].as_str().unwrap(), "takes tech");
    assert_eq!([named("battleship"), named("cavalry")], [None, None]);

    let preview = scene.preview(json!({"order": "build", "from": [2, 0], "kind": "ship", "name": "fb", "max": true}));
    assert_eq!(preview["line"], "build ship 2,0 fb 3");
    scene.give(&preview);
    let mut spent = |table, which, column, had| had - scene.deity.total(table, which, column);
    let [lcm, hcm, work] =
        [("lcm", 16), ("hcm", 10), ("avail", 500)].map(|(column, had)| spent("sect", "2,0", column, had));
    let dollars = spent("nat", "1", "money", 25000);
    assert_eq!(preview["facts"][0][1], format!("${dollars}, {lcm} lcm, {hcm} hcm, {work} work"));
    assert_shows(&scene.why_not(json!({"order": "build", "from": [2, 0], "kind": "ship", "name": "fb"})), "more lcm");
}

#[test]
fn a_bridge_goes_where_it_was_pointed() {
    let mut scene = Scene::new(&["designate 2,0 #\nedit l 2,0 e 100 a 500\ngive h 2,0 500\nedit c 1 T 50"]);
    let at = |to: [i64; 2]| json!({"order": "build", "from": [2, 0], "kind": "bridge", "to": to});
    assert_shows(&scene.why_not(at([4, 0])), "no open sea");
    assert_shows(&scene.why_not(at([2, -2])), "next to 2,0");
    let preview = scene.preview(at([3, -1]));
    assert_shows(&scene.give(&preview), "^Bridge span built over 3,-1$");
}

#[test]
fn an_order_that_would_be_turned_away_says_so_and_still_shows_its_route() {
    let mut scene = Scene::new(&[]);
    scene.deity.script("edit c 1 b 0");
    let preview = scene.preview(json!({"order": "move", "from": [0, 0], "to": [2, 0]}));
    assert_shows(preview["why_not"].as_str().unwrap(), "That takes 1 and you have 0");
    assert_eq!(preview["route"], json!([[0, 0], [2, 0]]));
}
