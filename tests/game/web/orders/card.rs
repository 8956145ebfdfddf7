//! The query `sector`.

use serde_json::{Value, json};

use super::{FRONTIER, NEIGHBOUR, Scene, each};
use crate::support::{Page, assert_shows};

#[test]
fn an_own_sector_has_its_stocks_orders_and_the_forecasts_of_the_commands() {
    let mut scene = Scene::with(
        "options.nofood = false",
        &["designate 2,0 j\nedit l 2,0 e 70 a 300\ngive c 2,0 400\ngive i 2,0 40"],
    );
    scene.player.script("distribute 2,0 0,0\nthreshold lcm 2,0 5");
    let card = scene.card(2, 0);
    let (own, forecast) = (&card["own"], &card["own"]["forecast"]);
    assert_eq!([&card["name"], &own["effic"], &own["mobil"]], [&json!("light manufacturing"), &json!(70), &json!(127)]);
    assert_eq!(own["centre"], json!([0, 0]));
    assert_eq!(each(&own["stocks"], "name"), json!(["civilians", "iron", "lcm"]));
    assert_eq!(each(&own["stocks"], "amount"), json!([500, 40, 0]));
    assert_eq!(each(&own["stocks"], "threshold"), json!([0, 0, 5]));
    assert_shows(&scene.player.run("neweff 2,0"), &format!("^ +2,0 +j +{}%$", forecast["effic"]));
    let (amount, iron) = (forecast["makes"]["amount"].as_f64().unwrap(), &forecast["makes"]["uses"][0][1]);
    assert_shows(&scene.player.run("production 2,0"), &format!(r" {amount}l .* {iron}i "));
    assert_eq!(forecast["limit"], "Limited by its iron.");
    let Value::Object(famine) = &forecast["famine"] else { panic!("500 people without food should starve") };
    let starving = format!("starve {} people. {} more food", famine["victims"], famine["food_needed"]);
    assert_shows(&scene.player.run("starvation 2,0"), &starving);
}

#[test]
fn units_come_with_their_state_and_the_orders_that_suit_them() {
    let units = "edit u 0 O 1 L 2,0 T cav e 80 M 50 m 20 f 5 F 9\nedit u 1 O 1 L 2,0 T art e 100 M 9 m 5 g 5 f 5";
    let card = Scene::new(&[units, "edit u 2 O 2 L 2,0 T spy e 100"]).card(2, 0);
    assert_eq!(each(&card["units"], "name"), json!(["cavalry #0", "artillery #1"]));
    assert_eq!(card["units"][0]["state"], json!(["20 military", "5 food", "fortified 9"]));
    assert_eq!(each(&card["units"][1]["offers"], "label"), json!(["march", "fire artillery"]));
    let march = card["offers"].as_array().unwrap().iter().find(|offer| offer["label"] == "march").unwrap();
    assert_eq!(march["request"]["units"], json!([0, 1]));
}

#[test]
fn a_foreign_sector_has_its_last_report_and_what_could_strike_it() {
    let fort = "designate 8,0 f\nedit l 8,0 e 100\ngive m 8,0 50\ngive g 8,0 5\ngive s 8,0 5\nedit c 1 T 100";
    let mut scene = Scene::new(&[NEIGHBOUR, fort, "give m 10,0 40\ngive f 0:14,0:4 200"]);
    let unknown = scene.card(10, 0);
    assert_eq!(
        [&unknown["standing"], &unknown["name"], &unknown["owner"]],
        [&json!("foreign"), &json!(null), &json!(null)]
    );
    assert_eq!(each(&unknown["offers"], "label"), json!(["attack", "explore", "fire from 8,0"]));

    scene.player.until_question("attack 10,0");
    scene.player.run("0");
    scene.deity.script("give m 10,0 500\nenable\nforce");
    let card = scene.card(10, 0);
    assert_eq!([&card["name"], &card["owner"], &card["report"]["age"]], [&json!("park"), &json!("2"), &json!(1)]);
    assert_eq!(card["report"]["figures"], json!([["efficiency", 100], ["military", 40]]));
    assert_eq!(each(&card["offers"], "label"), json!(["attack", "fire from 8,0"]));
}

#[test]
fn land_is_free_uncharted_or_a_landmark_and_the_deity_owns_all() {
    let mut scene = Scene::new(&[FRONTIER]);
    let cards = [16, 24, -2].map(|x| scene.card(x, 0));
    assert_eq!(each(&json!(cards), "standing"), json!(["free", "uncharted", "landmark"]));
    assert_eq!(each(&cards[0]["shortcuts"], "line"), json!(["claim"]));
    let seen =
        Page::login(scene.game.web_address(), "POGO", "peter").ask(json!({"what": "sector", "at": [24, 0]})).unwrap();
    assert_eq!([&seen["owner"], &seen["own"]["stocks"][0]["amount"]], [&json!("2"), &json!(100)]);
}

#[test]
fn what_the_deity_has_disabled_is_left_out() {
    let mut scene = Scene::with(r#"deity.disabled_commands = ["neweff", "resource", "move"]"#, &[]);
    let card = scene.card(0, 0);
    assert_eq!([&card["own"]["forecast"], &card["own"]["resources"]], [&json!(null), &json!([])]);
    assert_eq!(each(&card["offers"], "label"), json!(["explore", "designate", "distribute", "threshold", "build"]));
    let preview = scene.preview(json!({"order": "move", "from": [0, 0], "to": [2, 0]}));
    assert_eq!([&preview["why_not"], &preview["route"]], [&json!("Only the deity may use `move`."), &json!([])]);
}

#[test]
fn a_country_in_sanctuary_is_offered_the_way_out() {
    let mut scene = Scene::new(&[FRONTIER]);
    scene.deity.script("edit c 1 s 3");
    let card = scene.card(0, 0);
    assert_eq!([&card["offers"], &each(&card["shortcuts"], "line")], [&json!([]), &json!(["break"])]);
}

#[test]
fn nonsense_is_refused_in_words() {
    let mut scene = Scene::new(&[]);
    assert_shows(&scene.page.ask(json!({"what": "sector", "at": [1, 0]})).unwrap_err(), "There is no sector 1,0");
    for (request, why) in [
        (json!({"order": "move"}), "Name the sector"),
        (json!({"order": "move", "from": [-2, 0]}), "-2,0 is not yours"),
        (json!({"order": "move", "from": [0, 0], "item": "zinc"}), "no commodity"),
        (json!({"order": "move", "from": [0, 0], "amount": i32::MIN}), "1 or more"),
        (json!({"order": "move", "from": [0, 0], "to": [2, 0], "amount": i32::MAX}), "only 100 civilians"),
        (json!({"order": "explore", "to": [i64::MAX, i64::MIN]}), "sector"),
        (json!({"order": "march", "units": [u32::MAX]}), "You have no land unit"),
        (json!({"order": "navigate", "units": vec![0; 200]}), "at most 128"),
        (json!({"order": "fire", "kind": "plane"}), "Only a sector, a ship or a land unit"),
        (json!({"order": "build", "from": [0, 0], "kind": "ship", "name": "yacht; quit"}), "ship type"),
    ] {
        assert_shows(&scene.why_not(request), why);
    }
}
