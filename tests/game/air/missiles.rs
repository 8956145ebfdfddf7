//! Launches: from submarines, through defenses, cut short, and what a refusal may tell.

use super::{AT_WAR, figures, news, theatre, theatre_with};
use crate::combat::Cut;
use crate::support::{assert_hides, assert_shows};

/// With so much tech that they hardly ever blow up. Each takes 6 shells.
const MISSILES: &str = "edit p 0/1 O 1 l 2,0 T ssm t 5000 e 100 m 0 r 9";
const HARPOONS: &str = "edit p 0/1 O 1 l 2,0 T mi t 5000 e 100 m 0 r 6";
/// A missile submarine in 5,-1, with a Trident and six Harpoons.
const SUBMARINE: &str = "edit s 0 O 1 L 5,-1 t msb T 300 E 100 M 100 m 20 s 200
    edit p 0 O 1 l 5,-1 T slbm t 5000 e 100 m 10 r 20
    edit p 1/2/3/4/5/6 O 1 l 5,-1 T mi t 5000 e 100 m 10 r 6 w h";
const ABMS: &str = "edit p 10/11/12/13/14/15 O 2 l 12,0 T abm t 30000 e 100 m 10 r 12";

#[test]
fn the_victim_hears_of_a_missile_in_its_own_coordinates() {
    let (game, mut deity, mut player) = theatre(&[MISSILES]);
    assert_shows(&player.run("launch 0 8,0"), r"^Your missile attack did \d+ damage in 8,0$");
    let mail = game.login("2").run("read n");
    assert_shows(&mail, r"^1 missile is heading for -6,0!\n1 missile attack did \d+ damage in -6,0$");
    assert!(news(&mut deity).contains(&[1, 47, 2]));
    assert_eq!(figures(&mut deity, "plane", "*", "uid"), [1]);
}

#[test]
fn nobody_learns_whose_submarine_launched() {
    let tanker = "edit s 1 O 2 L 7,-1 t tk T 35 E 100 M 0 m 5";
    let (game, mut deity, mut player) = theatre(&[SUBMARINE, tanker, "edit s 0 L 3,-1\nedit p * l 3,-1"]);
    deity.script("designate 3,-1 h\ngive c 3,-1 10\nedit l 3,-1 o 1 O 1 e 100");
    player.script("load plane 0 *\nlaunch 0 8,0");
    player.run("launch h 1");
    assert!(deity.total("ship", "0", "shell") < 200);
    assert_eq!(deity.total("sect", "2,0", "shell"), 500);
    let mail = game.login("2").run("read n");
    assert_shows(&mail, r"^A submarine's missile attack did \d+ damage in -6,0$");
    assert_shows(&mail, r"^A submarine's missile attack did \d+ damage to tk .* in -7,-1$");
    assert_hides(&mail, r"^1 |\b1 \(#1\)|-11,-1");
    let items = news(&mut deity);
    assert!(items.contains(&[2, 67, 0]) && items.contains(&[2, 68, 0]), "{items:?}");
    assert!(items.iter().all(|&[actor, action, _]| actor != 1 || action < 46), "{items:?}");
}

#[test]
fn abms_rise_only_against_the_hostile_and_two_at_most() {
    let (game, mut deity, mut player) = theatre(&[MISSILES, ABMS, "edit p 15 e 99\nedit p 14 m 0"]);
    assert_hides(&player.run("launch 0 8,0"), "abm");
    deity.script(AT_WAR);
    // Such ABMs cannot miss by much, so the second pick is all that it takes.
    assert_shows(&player.run("launch 1 10,0"), "^2 abm  Patriot #12 shoots down the missile over 10,0");
    assert_eq!(figures(&mut deity, "plane", "*", "uid"), [10, 11, 13, 14, 15]);
    assert_eq!(deity.total("sect", "10,0", "effic"), 100);
    assert_shows(&game.login("2").run("read n"), "^Your abm  Patriot #12 shoots down the missile over -4,0");
    assert!(news(&mut deity).contains(&[2, 46, 1]));
}

#[test]
fn a_missile_that_is_shot_down_takes_its_nuke_along() {
    let (_game, mut deity, mut player) = theatre(&[MISSILES, ABMS, AT_WAR, "edit n 0 O 1 L 2,0 t 10kt T 280"]);
    player.script("arm 0 0 n");
    assert_shows(&player.run("launch 0 10,0"), "shoots down(.|\n)*10kt  fission #0 is lost");
    assert_eq!([deity.xdump("nuke", "*").len() as i64, deity.total("sect", "*", "fallout")], [0, 0]);
}

#[test]
fn a_refusal_does_not_tell_a_submarine_from_a_far_ship_or_from_none() {
    let targets = ["edit s 0 O 2 L 3,-1 t sb T 60 E 100", "edit s 0 O 2 L -10,-6 t tk T 35 E 100", ""];
    let answers = targets.map(|target| {
        let (_game, mut deity, mut player) = theatre(&[HARPOONS, target]);
        (player.run("launch 0 0"), player.btus, deity.total("sect", "2,0", "shell"))
    });
    assert_shows(&answers[0].0, "no surface ship with that number");
    assert!(answers.iter().all(|answer| *answer == answers[0]), "{answers:?}");
}

#[test]
fn a_missile_without_shells_cannot_probe_for_ships() {
    let [near, none] = ["edit s 0 O 2 L 3,-1 t tk T 35 E 100", ""]
        .map(|target| theatre(&[HARPOONS, "give s 2,0 -500", target]).2.run("launch 0 0"));
    assert_shows(&near, "shells at its base");
    assert_eq!(near, none);
}

#[test]
fn a_salvo_that_is_cut_short_is_paid_for() {
    for cut in Cut::ALL {
        let (game, deity, mut player) = theatre(&[MISSILES]);
        player.until_question("launch 0/1");
        player.until_question("8,0");
        let (_game, mut deity) = cut.apply((game, deity, player));
        assert_eq!(figures(&mut deity, "plane", "*", "uid"), [1], "{cut:?}");
        assert_eq!(deity.total("sect", "2,0", "shell"), 494, "{cut:?}");
        assert_eq!(deity.total("nat", "1", "btu"), 497, "{cut:?}");
    }
}

#[test]
fn a_bad_answer_does_not_make_earlier_launches_free() {
    for answer in ["", "nonsense", "99999999999,1"] {
        let (_game, _deity, mut player) = theatre(&[MISSILES]);
        let btus = player.btus;
        player.until_question("launch 0/1");
        player.run(answer);
        assert_eq!(player.btus, btus);
        player.until_question("launch 0/1");
        player.until_question("8,0");
        player.run(answer);
        assert_eq!(player.btus, btus - 3);
    }
}

#[test]
fn a_missile_is_looked_at_again_after_the_answer() {
    let changes =
        ["edit p 0 e 39", "edit p 0 O 2", "give s 2,0 -500", "edit p 0 T mi", &format!("edit p 0 O 0\n{MISSILES}")];
    for change in changes {
        let (_game, mut deity, mut player) = theatre(&[MISSILES]);
        player.until_question("launch 0");
        deity.script(change);
        assert_shows(&player.run("8,0"), "command failed");
        assert_eq!([deity.xdump("plane", "*").len() as i64, deity.total("sect", "8,0", "effic")], [2, 100], "{change}");
    }
}

#[test]
fn a_sanctuary_takes_no_harm() {
    let (_game, mut deity, mut player) = theatre(&[MISSILES, "designate 8,0 s\nedit l 8,0 e 100"]);
    player.script("launch 0 8,0");
    assert_eq!(deity.total("sect", "8,0", "civil"), 100);
    assert!(news(&mut deity).contains(&[1, 47, 0]));
}

#[test]
fn a_missile_for_sale_is_not_launched_armed_or_disarmed() {
    let nukes = "edit n 0/1 O 1 L 2,0 t 10kt T 280";
    let (_game, mut deity, mut player) = theatre_with("options.MARKET = true", &[MISSILES, nukes]);
    player.script("arm 0 0 n\nset plane 0/1 100");
    let before = (deity.xdump("plane", "*"), deity.xdump("nuke", "*"));
    for order in ["launch 1 8,0", "arm 1 1 n", "disarm 0"] {
        assert_shows(&player.run(order), "is for sale(.|\n)*command failed");
    }
    assert_eq!((deity.xdump("plane", "*"), deity.xdump("nuke", "*")), before);
}

#[test]
fn what_is_for_sale_goes_by_road_and_a_nuke_that_goes_off_ends_its_lot() {
    let nuke = "edit n 0 O 1 L 4,0 t 10kt T 280";
    let (_game, mut deity, mut player) = theatre_with("options.MARKET = true", &[MISSILES, nuke]);
    player.script("set plane 1 100\nset nuke 0 100\ntransport plane 1 jh\ntransport nuke 0 gh\narm 0 0 n");
    assert_eq!([deity.total("plane", "1", "xloc"), deity.total("nuke", "0", "xloc")], [4, 2]);
    assert_eq!(figures(&mut deity, "trade", "*", "unitid"), [1, 0]);
    assert_shows(&player.run("launch 0 12,0"), "warhead goes off");
    assert_eq!(figures(&mut deity, "trade", "*", "unitid"), [1]);
}

#[test]
fn a_silo_takes_no_more_than_it_can_use_or_pay_for() {
    let (_game, mut deity, mut player) = theatre(&[MISSILES, "give h 2,0 150\nedit c 1 M 700"]);
    assert_shows(&player.run("harden 0 -5"), "Usage");
    assert_shows(
        &player.run("harden 0/1 99999999999"),
        r"hardened by 127, to 127\.\n.* not hardened: that takes \$635",
    );
    assert_eq!([deity.total("sect", "2,0", "hcm"), deity.total("nat", "1", "money")], [23, 65]);
}

#[test]
fn whoever_orders_a_silo_pays_for_it() {
    let (_game, mut deity, mut player) = theatre(&[MISSILES, "give h 2,0 10"]);
    deity.script("harden 0 10");
    player.script("nation");
    assert_eq!([deity.total("plane", "0", "harden"), deity.total("nat", "1", "money")], [10, 25_000]);
}
