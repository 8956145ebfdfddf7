//! Country 2's missions, against what country 1 moves.

use super::{AT_WAR, figures, news, theatre, theatre_with};
use crate::support::{Client, Game, assert_hides, assert_shows};

const ARTILLERY: &str = "edit u 9 O 2 L 8,0 T hat t 100 e 100 M 10 m 25 g 2 s 40";
const ARMY: &str = "edit u 0/1 O 1 L 2,0 T inf t 50 e 100 M 127 m 100";
const JETS: &str = "edit p 0/1/2/3 O 2 l 12,0 T jl t 130 e 100 m 127 r 11\ngive s 12,0 100";
const DESTROYER: &str = "edit s 0 O 1 L 3,-1 t dd T 70 E 100 M 127 m 10";
const SUBMARINE: &str = "edit s 0 O 1 L 3,-1 t sb T 60 E 100 M 127 m 10";

/// The countries are at war, and country 2 has given its `orders`.
fn watched(cast: &[&str], orders: &str) -> (Game, Client, Client, Client) {
    let (game, deity, player) = theatre(&[&cast.join("\n"), AT_WAR]);
    let mut enemy = game.login("2");
    enemy.script(orders);
    (game, deity, player, enemy)
}

#[test]
fn a_march_shares_the_damage_and_stops_for_orders() {
    let (_game, mut deity, mut player, mut enemy) = watched(&[ARTILLERY, ARMY], "mission land 9 interdiction -10,0 0");
    let reply = player.say("march 0/1 jjh");
    assert_shows(&reply.text, r"^2 \(#2\) interdicts you in 4,0: \d+ damage\.$");
    assert_eq!(figures(&mut deity, "land", "0/1", "xloc"), [4, 4]);
    assert!(figures(&mut deity, "land", "0/1", "effic").iter().all(|&efficiency| efficiency < 100));
    assert_hides(&player.run("jh"), "interdicts");
    assert_shows(&enemy.run("read n"), r"^hat  hvy artillery #9 interdicts -10,0 with its guns: \d+ damage");
    assert_eq!(["mission", "mobil"].map(|column| deity.total("land", "9", column)), [1, 10]);
    assert!(news(&mut deity).contains(&[2, 10, 1]));
}

#[test]
fn nothing_strikes_at_spies_tests_neutrals_or_without_mobility() {
    let spy = "edit u 2 O 1 L 2,0 T spy t 40 e 100 M 127\ngive i 2,0 900";
    let (_game, mut deity, mut player, _) = watched(&[ARTILLERY, ARMY, spy], "mission land 9 interdiction -10,0 0");
    player.script("march 2 jh\ntest i 2,0 400 jh");
    deity.script("edit u 9 M 0");
    player.script("march 0 jh");
    deity.script("edit u 9 M 10\ndeclare neutrality 1 2");
    player.script("march 1 jh\nmove i 2,0 400 jh");
    assert_eq!(deity.total("land", "9", "shell"), 40);
}

#[test]
fn a_mission_ends_with_its_unit_its_owner_or_its_orders_and_outlasts_a_crash() {
    let orders = "mission land 9 interdiction -10,0 0";
    for change in ["edit u 9 O 0", "edit u 9 O 1", "edit u 9 L 14,4"] {
        let (_game, mut deity, mut player, _) = watched(&[ARTILLERY, ARMY], orders);
        deity.script(change);
        assert_hides(&player.run("march 0 jh"), "interdicts");
    }
    let (game, _deity, mut player, mut enemy) = watched(&[ARTILLERY, ARMY], orders);
    assert_shows(&game.after_crash().login("1").run("march 0 jh"), "interdicts");
    enemy.script("mission land 9 clear");
    assert_hides(&player.run("march 0 jh"), "interdicts");
}

#[test]
fn goods_lose_their_share_even_if_the_mover_hangs_up() {
    let (_game, mut deity, mut player, _) =
        watched(&[ARTILLERY, "give i 2,0 400"], "mission land 9 interdiction -10,0 0");
    player.until_question("move i 2,0 400 j");
    player.hang_up();
    assert!((300..400).contains(&deity.total("sect", "4,0", "iron")));
}

#[test]
fn heavy_damage_ends_a_move_where_it_is() {
    let (_game, mut deity, mut player, _) = watched(&[JETS, "give i 2,0 300"], "mission plane * interdiction -10,0 0");
    player.run("move i 2,0 300 jjh");
    assert!((1..=150).contains(&deity.total("sect", "4,0", "iron")));
    assert_eq!(deity.total("sect", "6,0", "iron"), 0);
    assert!(news(&mut deity).contains(&[2, 16, 1]));
}

#[test]
fn a_flight_meets_the_movers_fighters_and_takes_its_escorts() {
    let fighters = "edit p 4 O 2 l 12,0 T es t 90 e 100 m 127 r 15\nedit p 5 O 1 l 2,0 T f2 t 80 e 100 m 127 r 8";
    let orders = "mission plane 0 interdiction -10,0 0\nmission plane 4 escort .";
    let (_game, mut deity, mut player, mut enemy) = watched(&[JETS, fighters, ARMY], orders);
    assert_shows(&player.run("march 0 jh"), "You send up 1 fighter");
    assert_shows(&enemy.run("read n"), "1 plane and 1 escort.\nThey fly from -2,0 to -10,0, on interdiction");
    assert_eq!(figures(&mut deity, "plane", "0/4", "mission"), [1, 4]);
    // They are down again, or they could not be transported.
    enemy.script("transport plane 0/4 gh");
}

#[test]
fn a_base_draws_shells_by_supply() {
    let depot = "give s 12,0 -100\ndesignate 13,1 w\nedit l 13,1 e 100\ngive s 13,1 50";
    let (_game, mut deity, mut player, _) = watched(&[JETS, depot, ARMY], "mission plane 0 interdiction -10,0 0");
    player.run("march 0 jh");
    assert_eq!(deity.total("sect", "13,1", "shell"), 47);
}

#[test]
fn missiles_go_for_land_units_until_they_have_done_enough() {
    let missiles = "edit p 0/1/2/3/4/5/6/7/8/9 O 2 l 12,0 T icbm t 5000 e 100 m 10 r 9\nedit p 0 e 99\ngive s 12,0 500";
    let (_game, mut deity, mut player, _) = watched(&[missiles, ARMY], "mission plane * interdiction -10,0 0");
    assert_eq!(player.run("march 0 jh").matches("2 missile attack did").count(), 1);
    let left = figures(&mut deity, "plane", "*", "uid");
    assert!(left.starts_with(&[0]) && !left.contains(&1) && left.ends_with(&[9]), "{left:?}");
    assert!(news(&mut deity).contains(&[2, 71, 1]));
}

#[test]
fn ships_stop_when_a_submarine_fires_and_are_not_told_whose() {
    let hunter = "edit s 1 O 2 L 7,-1 t sb T 200 E 100 M 100 m 20 g 4 s 12";
    let (_game, mut deity, mut player, _) = watched(&[DESTROYER, hunter], "mission ship 1 interdiction -9,-1 0");
    let reply = player.say("navigate 0 jjh");
    assert_shows(&reply.text, "^A submarine interdicts you in 5,-1");
    assert_hides(&reply.text, r"\(#2\)");
    assert_eq!(deity.total("ship", "1", "shell"), 9);
    assert!(deity.total("ship", "1", "mobil") < 100);
    assert!(figures(&mut deity, "ship", "0", "xloc").iter().all(|&x| x == 5));
}

#[test]
fn only_hunters_go_for_a_submarine_and_neutral_ones_only_track_it() {
    // With so much tech that they hardly ever miss.
    let hunters = "edit p 4/5/6/7/8/9 O 2 l 12,0 T np t 2635 e 100 m 127 r 28";
    let orders = "mission plane * interdiction -9,-1 0\nmission land 9 interdiction -9,-1 0";
    let (_game, mut deity, mut player, mut enemy) = watched(&[SUBMARINE, JETS, hunters, ARTILLERY], orders);
    deity.script("declare neutrality 1 2");
    player.until_question("navigate 0 jjh");
    player.run("gh");
    assert_shows(&enemy.run("read y"), r"tracks submarines of 1 \(#1\) in -9,-1");
    assert_eq!(deity.total("ship", "0", "effic"), 100);

    deity.script(AT_WAR);
    assert_shows(&player.say("navigate 0 jh").text, r"interdicts you in 5,-1: \d+ damage");
    assert_eq!([deity.total("plane", "0/1/2/3", "mobil"), deity.total("land", "9", "shell")], [4 * 127, 40]);
}

#[test]
fn a_destroyer_with_sonar_drops_depth_charges_now_and_then() {
    let hunter = "edit s 1 O 2 L 5,-1 t dd T 300 E 100 M 10 m 20 g 4 s 40\nedit s 0 T 300";
    let (_game, mut deity, mut player, mut enemy) = watched(&[SUBMARINE, hunter], "mission ship 1 interdiction . 0");
    for _ in 0..12 {
        deity.script("edit s 0 O 1 L 3,-1 E 100 M 127 m 10");
        if player.say("navigate 0 jh").question.is_some() {
            player.run("h");
        }
    }
    assert!((18..40).contains(&deity.total("ship", "1", "shell")));
    assert_shows(&enemy.run("read n"), "interdicts -9,-1 with depth charges");
}

#[test]
fn marine_missiles_answer_a_ship_that_fires_at_another() {
    let cast = "edit s 0 O 1 L 5,-1 t bb T 50 E 100 M 0 m 50 g 1 s 10
        edit s 1 O 2 L 7,-1 t tk T 35 E 100 M 0 m 5
        edit p 0 O 2 l 8,0 T mi t 5000 e 100 m 10 r 6
        give s 8,0 50";
    let (_game, mut deity, mut player, mut enemy) = watched(&[cast], "mission plane 0 interdiction .");
    player.script("fire ship 0 8,0");
    assert_eq!(deity.xdump("plane", "*").len(), 1);
    assert_shows(&player.run("fire ship 0 1"), "2 missile is heading for bb ");
    assert_shows(&enemy.run("read n"), "Missiles answer the fire of bb .* in -9,-1");
}

#[test]
fn those_who_move_in_after_an_attack_are_struck_unless_the_option_is_off() {
    let cast = "edit u 9 O 2 L 10,0 T hat t 100 e 100 M 10 m 25 g 2 s 40
        edit u 0 O 1 L 6,0 T inf t 50 e 100 M 127 m 100
        give m 6,0 300";
    for (settings, strikes) in [("", 1), ("options.INTERDICT_ATT = false", 0)] {
        let (game, _deity, mut player) = theatre_with(settings, &[cast, AT_WAR]);
        game.login("2").script("mission land 9 interdiction -6,0 0");
        ["attack 8,0", "250", "y"].iter().for_each(|line| _ = player.until_question(line));
        let military = player.say("249").text;
        assert_eq!(military.matches("mil die on the way in").count(), strikes, "{military}");
        assert_eq!(player.run("y").matches("interdicts you in 8,0").count(), strikes);
    }
}
