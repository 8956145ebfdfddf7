//! What `advise` makes of other countries.

use super::advice::follow;
use super::advice_for_long::follow_to_the_end;
use crate::support::{Client, Game, assert_hides, assert_shows};

/// Country 2, on an island out of sight to the south-east, with a transport full of soldiers.
const RIVAL: &str = "designate 24,10 c\ngive c 24,10 500\nedit l 24,10 o 2 O 2 e 100\nedit c 2 c 24,10 s 4 b 500 M 9000\n\
                     edit s 0 O 2 t tt E 100 L 22,2 M 127 m 120\ngive m 6,2 900\n";

fn rivals(commands: &str) -> (Game, Client, Client, Client) {
    let (game, deity, player) = Game::opened("options.BLITZ = true", &format!("{RIVAL}{commands}"));
    let rival = game.login("2");
    (game, deity, player, rival)
}

#[test]
fn an_invasion_is_the_first_thing_said_at_the_first_sight_of_it_and_not_before() {
    let (_game, _deity, mut player, mut rival) = rivals("");
    rival.script("navigate 0 gh");
    assert_hides(&player.run("advise"), "forces near|invasion");
    rival.script("navigate 0 ggh");
    let advice = follow(&mut player);
    assert_shows(
        &advice,
        r"^1\. 2 has forces near you: a troop transport.* in this turn at -16,2, 1 sector from your 14,2",
    );
    assert_shows(&advice, r"could be an invasion\..* move mil 6,2 10 14,2");
    assert_hides(&follow_to_the_end(&mut player), r"declare \w|attack \d|assault|fire");
}

#[test]
fn a_friends_ship_and_an_old_sighting_alarm_nobody() {
    let (_game, mut deity, mut player, mut rival) = rivals("");
    rival.script("navigate 0 gggh\ndeclare friendly 1");
    assert_shows(&player.run("advise"), "forces near");
    player.script("declare friendly 2");
    assert_hides(&player.run("advise"), "forces near");
    player.script("declare neutrality 2");
    deity.script("force\nforce\nforce");
    assert_hides(&player.run("advise"), "forces near");
}

#[test]
fn a_landing_is_walled_in_and_the_capital_guarded() {
    let (_game, mut deity, mut player, mut rival) = rivals("edit u 0 O 1 T inf L 6,2 e 100 M 127 m 100");
    rival.script("navigate 0 gggh");
    rival.until_question("assault 14,2 0");
    rival.run("119");
    assert_eq!(deity.total("sect", "14,2", "owner"), 2);
    let advice = follow(&mut player);
    assert_shows(
        &advice,
        r"^1\. Your capital is exposed: it has 0 soldiers.* move mil 6,2 60 0,0 2\. 2 has a foothold",
    );
    assert_shows(
        &advice,
        r"homeland, at 14,2\..* move mil 6,2 \d+ 13,1 .*march 0 .* This may be an invasion.*hostile terms",
    );
    assert_hides(&follow_to_the_end(&mut player), r"declare|attack \d|assault|exposed.*exposed.*exposed");
    assert!(player.total("sect", "13,1", "milit") >= 80);
    assert!(player.total("land", "0", "xloc") >= 12);
}

#[test]
fn a_weak_front_overseas_is_named() {
    let colony = "designate 20:22,10 p\ngive c 20:22,10 50\nedit l 20:22,10 o 1 O 1 e 100 m 127\ngive m 20,10 200";
    let (_game, _deity, mut player, mut rival) = rivals(colony);
    assert_hides(&player.run("advise"), "front");
    rival.script("declare war 1");
    assert_shows(&follow(&mut player), "front is weak: -10,-6 faces an enemy.* move mil -12,-6 80 -10,-6");
    assert_hides(&follow(&mut player), "front is weak");
}

#[test]
fn in_a_war_savings_buy_land_units_as_long_as_there_are_soldiers_for_them() {
    let units_after_a_war_with = |dollars: i32| {
        let barracks = "designate 2,0 !\nedit l 2,0 e 100 a 999\ngive l 2,0 900\ngive h 2,0 900\ngive m 2,0 900";
        let (_game, mut deity, mut player, mut rival) = rivals(&format!("{barracks}\nedit c 1 T 60 M {dollars}"));
        rival.script("declare war 1");
        for _ in 0..3 {
            player.run("advise do");
            deity.script("force");
        }
        player.xdump("land", "*").len()
    };
    assert_eq!(units_after_a_war_with(40_000), 7);
    assert!(units_after_a_war_with(500_000) > 14);
}

#[test]
fn it_builds_against_what_it_has_seen() {
    let port = "designate 14,2 h\nedit l 14,2 e 100 a 900\ngive l 14,2 99\ngive h 14,2 99\nedit c 1 T 50\n\
                edit s 1 O 2 t lc E 100 L 18,2 M 127 m 50";
    let (_game, _deity, mut player, mut rival) = rivals(port);
    rival.script("declare war 1");
    assert_hides(&player.run("advise"), "no match");
    rival.script("navigate 1 gh");
    assert_shows(&follow(&mut player), "An enemy has warships.* Build a battleship.* build ship 14,2 bb");
    assert_hides(&follow(&mut player), "no match");
}
