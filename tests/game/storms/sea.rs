//! Gales at sea and on the beach, and night for those who look out.

use serde_json::json;

use super::*;
use crate::combat::converse;
use crate::support::{assert_hides, assert_shows};

const DESTROYER: &str = "edit s 0 O 1 L 1,-1 t dd T 70 E 100 M 127 m 10";
const INVASION: &str = "edit s 0 O 1 L 9,-1 t ls T 145 E 100 M 40 m 101 f 300";

#[test]
fn a_step_in_a_gale_costs_double_and_says_so_once() {
    let [(on, text), (off, plain)] = on_and_off(GALE, &[DESTROYER], |scene| {
        let text = scene.player.run("navigate 0 jjjh");
        (127 - scene.deity.total("ship", "0", "mobil"), text)
    });
    assert!((on - 2 * off).abs() <= 1 && off > 20, "{on} and {off}");
    assert_shows(&text, "^A gale in 3,-1 makes a ship's step cost 2 times as much. It will not lift");
    assert_eq!(text.matches("A gale").count(), 1);
    assert_hides(&plain, "gale");
}

#[test]
fn a_march_costs_the_same_in_any_weather() {
    let [on, off] = on_and_off(STORM, &["edit u 0 O 1 L 2,0 T inf t 50 e 100 M 127 m 100"], |scene| {
        (scene.player.run("march 0 jjh"), scene.deity.total("land", "0", "mobil"))
    });
    assert_eq!(on, off);
}

#[test]
fn a_retreat_pays_for_a_gale_too() {
    let cast = [DESTROYER, "edit s 0 L 5,-1\nedit s 1 O 2 L 7,-1 t dd T 70 E 100 M 127 m 60 g 4 s 40", AT_WAR];
    let [(on, mail), (off, _)] = on_and_off(GALE, &cast, |scene| {
        scene.player.run("retreat 0 gh i");
        scene.game.login("2").run("fire ship 1 0");
        assert_eq!(scene.deity.total("ship", "0", "xloc"), 3);
        (scene.deity.total("ship", "0", "mobil"), scene.player.run("read n"))
    });
    assert!(on < off - 5, "{on} and {off}");
    assert_shows(&mail, "A gale in 3,-1");
}

#[test]
fn a_ship_bound_for_a_sector_goes_round_a_gale() {
    // Two ways of two steps lead from 1,-3 to 4,-4.
    for (stormy, calm, path) in [("3,-3", "2,-4", "uj"), ("2,-4", "3,-3", "ju")] {
        let mut scene = storm_in(stormy, calm, &[DESTROYER, "edit s 0 L 1,-3"]);
        let preview =
            scene.game.page("1").ask(json!({"what": "preview", "order": "navigate", "units": [0], "to": [4, -4]}));
        assert_eq!(preview.unwrap()["line"], format!("navigate 0 {path}h"));
        assert_shows(&scene.player.say("navigate 0 4,-4").text, &format!("Using path '{path}'"));
    }
}

#[test]
fn plans_and_previews_count_the_gale_as_the_order_does() {
    let ports = "edit l 0,2 s h S h\nedit l 6,0 s h S h\ngive l 0,2 3000\nedit s 0 O 1 L 0,2 t cs T 20 E 100 M 127 m 5";
    for order in ["sail 0 coast", "ferry 0 lcm 0,2 100 6,0"] {
        let mut scene = scene(true, GALE, &[ports]);
        scene.player.run("map *");
        let plan = scene.player.run(&format!("preview {order}"));
        assert_shows(&plan, "A gale in .* makes a ship's step cost");
        assert_hides(&scene.player.run(order), "cut short|failed|out of mobility & stays");
        assert_eq!(scene.deity.total("ship", "0", "mobil") as f64, figure(&plan, r"with (-?\d+) mobility"), "{plan}");
    }
    let mut scene = scene(true, GALE, &[DESTROYER, "edit s 0 M 50"]);
    let request = json!({"what": "preview", "order": "navigate", "units": [0], "to": [15, -1]});
    let preview = scene.game.page("1").ask(request).unwrap();
    assert_shows(&preview["notes"].to_string(), "The mobility lasts as far as.*A gale in 3,-1");
    assert_hides(&scene.player.run(preview["line"].as_str().unwrap()), "out of mobility");
    assert!(scene.deity.total("ship", "0", "mobil") <= 0);
}

#[test]
fn a_gale_rules_out_an_assault_before_anything_is_seen_or_noticed() {
    let [(on, mail), (off, _)] =
        on_and_off(GALE, &[INVASION], |scene| (converse(&mut scene.player, &["assault 8,0 0"]), scene.mail()));
    assert_shows(&on, "^A gale in 8,0 rules out an assault");
    assert_hides(&on, "approximately");
    assert_hides(&mail, "considered");
    assert_shows(&off, "Number of mil");
}

#[test]
fn an_assault_can_be_made_from_the_very_tick_that_the_refusal_names() {
    let mut scene = scene(true, REAL, &[INVASION]);
    scene.await_wind("8,0", 48.0);
    let wait = seconds_to_lift(&scene.player.run("assault 8,0 0"));
    scene.game.advance(wait - TICK);
    assert_shows(&scene.player.run("assault 8,0 0"), r"should lift in 4 minutes \(30 s\), on \w+ \d at \d\d:\d\d\.$");
    scene.game.advance(TICK);
    assert_shows(&converse(&mut scene.player, &["assault 8,0 0", "50"]), "beachhead");
}

#[test]
fn a_gale_that_comes_up_during_the_questions_calls_the_assault_off() {
    let mut scene = scene(true, REAL, &[INVASION]);
    scene.player.until_question("assault 8,0 0");
    scene.await_wind("8,0", 46.0);
    assert_shows(&scene.player.run("50"), "rules out an assault");
    assert_eq!(scene.deity.total("ship", "0", "milit"), 101);
}

#[test]
fn the_adviser_waits_for_a_gale_to_lift_before_it_lands() {
    let cast = "designate 0,2 h\nedit l 0,2 e 100\ndesignate 24,8 -\nedit s 0 O 1 L 22,8 t frg T 0 E 100 M 100 m 60";
    let [on, off] = on_and_off(GALE, &[cast], |scene| {
        scene.player.run("lookout 0");
        scene.player.run("advise")
    });
    assert_shows(&off, "assault -8,-8 0");
    assert_hides(&on, "assault -8,-8");
    assert_shows(&on, "A gale in -8,-8 rules out an assault");
}

#[test]
fn at_night_the_eye_sees_half_as_far_and_radar_and_sonar_no_less() {
    let cast = "edit s 0 O 1 L 1,-1 t dd T 400 E 100 M 127 m 10
        edit s 1 O 2 L 9,-1 t tk T 35 E 100 m 5
        edit s 2 O 2 L 3,-1 t tk T 35 E 100 m 5
        edit u 0 O 1 L 2,2 T wb t 400 e 100 M 100 m 20
        edit u 1 O 2 L 6,2 T hat t 100 e 100 m 20";
    let orders = ["lookout 0", "coastwatch 4,0", "llookout 0", "radar 0", "sonar 0"];
    let [(day, night), (plain_day, plain_night)] = on_and_off(FAIR, &[cast], |scene| {
        let day = orders.map(|order| scene.player.run(order));
        scene.game.advance(UNTIL_MIDNIGHT);
        (day, orders.map(|order| scene.player.run(order)))
    });
    assert_eq!(day, plain_day);
    assert_eq!(night[3..], plain_night[3..]);
    for (index, far) in ["@ 9,-1", "@ 9,-1", "artillery"].into_iter().enumerate() {
        assert_shows(&plain_night[index], far);
        assert_hides(&night[index], far);
        assert_shows(
            &night[index],
            r"^Night in \S+ cuts the range of the eye to 50%. The dark should lift in \d hours",
        );
    }
    assert_shows(&night[0], "@ 3,-1");
    assert_shows(&night[1], "@ 3,-1");
}

#[test]
fn at_night_a_ship_slips_past_a_coast_that_would_sight_it_by_day() {
    let [on, off] = on_and_off(FAIR, &[DESTROYER, "edit s 0 L 9,-3"], |scene| {
        scene.game.advance(UNTIL_MIDNIGHT);
        scene.player.run("navigate 0 jh");
        scene.mail()
    });
    assert_hides(&on, "sighted");
    assert_shows(&off, "sighted");
}
