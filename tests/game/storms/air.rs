//! Planes, missiles and satellites in storms, cloud and the dark.

use serde_json::json;

use super::*;
use crate::combat::converse;
use crate::support::{assert_hides, assert_shows};

const BOMBERS: &str = "edit p 0/1/2 O 1 l 2,0 T mb t 80 e 100 m 127 r 14 w b";
const TRANSPORT: &str = "edit p 5 O 1 l 2,0 T jt t 160 e 100 m 127 r 35\ngive m 2,0 100";
const MISSILES: &str = "edit p 6 O 1 l 2,0 T ssm t 5000 e 100 m 0 r 9\nedit p 7 O 1 l 2,0 T mi t 5000 e 100 m 0 r 6";
const FIGHTER: &str = "edit p 20 O 2 l 12,0 T f2 t 80 e 100 m 127 r 8";
const JETS: &str = "edit p 21/22 O 2 l 12,0 T jl t 130 e 100 m 127 r 11";
const ARMY: &str = "edit u 0 O 1 L 2,0 T inf t 50 e 100 M 127 m 100";
const TANKER: &str = "edit s 0 O 2 L 9,-1 t tk T 35 E 100 M 100 m 5";

#[test]
fn a_gale_rules_out_a_paradrop_and_no_other_flight() {
    let [on, off] = on_and_off(GALE, &[BOMBERS, TRANSPORT], |scene| {
        ["paradrop 5 . 2,0 8,0", "bomb b . s 2,0 10,0"].map(|order| scene.player.run(order))
    });
    assert_shows(&on[0], "^A gale in 8,0 rules out a paradrop");
    assert_shows(&off[0], "troops now occupy 8,0");
    assert_shows(&on[1], "raid did");
}

#[test]
fn nothing_takes_off_in_a_storm() {
    let orders = ["bomb b . s 2,0 8,0", "launch 6 8,0"];
    let mut scene = storm_in("2,0", "8,0", &[BOMBERS, MISSILES]);
    for order in orders {
        assert_shows(&scene.player.run(order), r": a storm in 2,0 lets nothing take off\. It (should|will not) lift");
    }
    assert_eq!(scene.deity.total("sect", "2,0", "shell"), 500);
    let request = json!({"what": "preview", "order": "bomb", "units": [0], "to": [8, 0]});
    assert_shows(&format!("{:?}", scene.game.page("1").ask(request)), "a storm in 2,0 lets nothing take off");
    let mut plain = super::scene(false, STORM, &[BOMBERS, MISSILES]);
    for order in orders {
        assert_shows(&plain.player.run(order), r"did \d+ damage");
    }
}

#[test]
fn nothing_lands_or_attacks_in_a_storm_but_planes_fly_over_one() {
    let allied = "edit l 8,0 o 1 O 1 s * S *";
    let mut scene = storm_in("8,0", "2,0", &[BOMBERS, TRANSPORT, MISSILES, allied]);
    for (order, effect) in [
        ("bomb b . s 2,0 8,0", "rules out an attack from the air"),
        ("bomb b . p 2,0 8,0", "rules out an attack from the air"),
        ("launch 6 8,0", "rules out an attack from the air"),
        ("fly 5 . 2,0 8,0 .", "lets no plane land"),
        ("recon 0 . 2,0 8,0", "lets no plane land"),
    ] {
        assert_shows(&scene.player.run(order), &format!("storm in 8,0 {effect}"));
    }
    assert_eq!(scene.deity.total("sect", "2,0", "petrol"), 500);
    let request = json!({"what": "preview", "order": "bomb", "units": [0], "to": [8, 0]});
    assert_shows(&format!("{:?}", scene.game.page("1").ask(request)), "A storm in 8,0 rules out");
    assert_shows(&scene.player.run("recon 5 . 2,0 jjjgggh"), "lands in 2,0");
}

#[test]
fn a_ship_in_a_storm_is_refused_to_a_missile_as_one_that_is_not_there() {
    let mut scene = storm_in("9,-1", "2,0", &[MISSILES, TANKER]);
    let [stormy, missing] = ["launch 7 0", "launch 7 9"].map(|order| scene.player.run(order));
    assert_shows(&stormy, "clear of storms");
    assert_eq!(stormy, missing);
}

#[test]
fn a_storm_that_comes_up_over_a_circling_raid_sends_it_home() {
    let mut scene = scene(true, REAL, &[BOMBERS]);
    scene.player.until_question("bomb b . p 2,0 8,0");
    scene.await_wind("8,0", 61.0);
    assert_shows(&scene.player.run("e"), "A storm in 8,0 rules out an attack");
    assert_eq!(scene.deity.total("sect", "8,0", "effic"), 100);
}

#[test]
fn interceptors_neither_leave_a_stormy_base_nor_fight_in_a_storm() {
    for stormy in ["12,0", "8,0"] {
        let mut scene = storm_in(stormy, "2,0", &[BOMBERS, FIGHTER, AT_WAR]);
        assert_hides(&scene.player.run("recon 0 . 2,0 jjjgggh"), "fighter|interceptors");
        assert_shows(&scene.mail(), r"A storm in (8|12),0 keeps your interceptors from rising");
    }
    let mut plain = scene(false, STORM, &[BOMBERS, FIGHTER, AT_WAR]);
    assert_shows(&plain.player.run("recon 0 . 2,0 jjjgggh"), "sends up 1 fighter");
}

#[test]
fn planes_on_a_mission_stay_down_in_a_storm_and_their_owner_hears_why() {
    let [(on, mail), (off, _)] = on_and_off(STORM, &[JETS, ARMY, AT_WAR], |scene| {
        scene.game.login("2").run("mission plane 21/22 interdiction 4,0 0");
        (scene.player.say("march 0 jh").text, scene.mail())
    });
    assert_hides(&on, "planes|interdicts");
    assert_eq!(mail.matches("A storm in 12,0 keeps your planes from their mission").count(), 1, "{mail}");
    assert_shows(&off, "planes spotted");
}

#[test]
fn under_an_overcast_sky_bombs_do_three_quarters_of_their_damage() {
    let [on, off] = on_and_off(OVERCAST, &[BOMBERS], |scene| scene.player.run("bomb b . s 2,0 8,0"));
    assert_shows(&on, "^An overcast sky in 8,0 cuts the damage of bombs to 75%");
    // A report gives a hit h as 100 h / (h + 100), rounded down.
    let [on, off] = [on, off].map(|text| figure(&text, r"did (\d+) damage") + 0.5).map(|share| share / (100.0 - share));
    assert!((on / off - 0.75).abs() < 0.04, "{on} and {off}");
}

#[test]
fn at_night_pinpoint_bombing_is_half_as_accurate_and_strategic_no_worse() {
    let [on, off] = on_and_off(FAIR, &[BOMBERS, TANKER, JETS, ARMY], |scene| {
        scene.game.advance(UNTIL_MIDNIGHT);
        let area = scene.player.run("bomb 0 . s 2,0 8,2");
        let works = converse(&mut scene.player, &["bomb 1 . p 2,0 8,0", "e"]);
        let ship = converse(&mut scene.player, &["bomb 2 . p 2,0 9,-1", "s", "0"]);
        scene.deity.script(AT_WAR);
        let mut enemy = scene.game.login("2");
        enemy.run("mission plane 21 interdiction 4,0 0");
        scene.player.say("march 0 jh");
        [area, works, ship, enemy.run("read n")]
    });
    assert_eq!(on[0], off[0]);
    assert!(figure(&on[1], r"did (\d+)%") < 0.7 * figure(&off[1], r"did (\d+)%"));
    for index in [2, 3] {
        assert_eq!(figure(&on[index], r"(\d+)% hit"), (figure(&off[index], r"(\d+)% hit") / 2.0).round());
        assert_shows(&on[index], r"Night in \S+ cuts the accuracy of pinpoint bombing to 50%");
    }
}

#[test]
fn through_cloud_planes_and_satellites_see_only_a_sectors_type_and_owner() {
    let cast = "edit p 8 O 1 l 2,0 T re t 130 e 100 m 127 r 15
        edit p 9 O 1 l 10,2 T ss t 305 e 100 m 127 f 3
        edit u 0 O 2 L 8,0 T inf t 50 e 100 m 50";
    for order in ["recon 0 . 2,0 jjjgggh", "recon 8 . 2,0 jjjgggh", "satellite 9"] {
        let [(on, known), (off, _)] =
            on_and_off(OVERCAST, &[BOMBERS, cast], |scene| (scene.player.run(order), scene.player.run("intel *")));
        let detail = r"efficient with|^ +8,0 +p |land units in|infantry";
        assert_shows(&off, detail);
        assert_hides(&on, detail);
        assert_hides(&known, "inf");
        assert_shows(&on, r"^Under cloud: 2 \(#2\) park @ 8,0$");
        assert_eq!(on.matches("hides all but a sector's type and owner").count(), 1, "{on}");
    }
    let mut scene = scene(true, OVERCAST, &[cast]);
    assert_hides(&scene.player.run("satellite 9 sect ?civil<500"), "Under cloud");
    assert_eq!(scene.player.run("satellite 9 sect ?des=c").matches("Under cloud").count(), 1);
}
