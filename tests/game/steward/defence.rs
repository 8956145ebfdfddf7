//! The steward's answer to an invasion.

use super::{commands, settle, unwrapped};
use crate::support::{Client, Game, assert_hides, assert_shows, wait_until};

/// Country 2 has a transport full of soldiers out of sight to the east. Country 1 has an army inland.
const RIVAL: &str = "designate 24,10 c\ngive c 24,10 500\nedit l 24,10 o 2 O 2 e 100\nedit c 2 c 24,10 s 4 b 500 M 9000\n\
                     edit s 0 O 2 t tt E 100 L 22,2 M 127 m 120\ngive m 6,2 900\n\
                     edit u 0 O 1 T inf L 6,2 e 100 M 127 m 100";
/// `steward.defence_delay` and `steward.defence_pause`.
const DELAY: f64 = 20.0;
const PAUSE: f64 = 120.0;

/// A game whose ruler has given these orders and left, with the deity and country 2 logged in.
fn asleep(settings: &str, orders: &str) -> (Game, Client, Client) {
    let (game, deity, mut player) = Game::opened(settings, RIVAL);
    player.script(orders);
    player.hang_up();
    let rival = game.login("2");
    (game, deity, rival)
}

/// Country 2 takes 14,2.
fn land(rival: &mut Client) {
    rival.script("navigate 0 gggh");
    rival.until_question("assault 14,2 0");
    assert_shows(&rival.run("119"), "14,2");
}

fn pass(game: &mut Game, deity: &mut Client, seconds: f64) {
    game.advance(seconds);
    settle(deity);
}

/// The soldiers in a sector that faces the landing.
fn front(deity: &mut Client) -> i64 {
    deity.total("sect", "13,1", "milit")
}

#[test]
fn it_warns_of_an_invasion_at_the_first_sight_of_it_and_mans_the_beach() {
    let (mut game, mut deity, mut rival) = asleep("", "steward on");
    rival.script("navigate 0 gh");
    pass(&mut game, &mut deity, PAUSE);
    assert_hides(&deity.run("journal"), "steward login");

    rival.script("navigate 0 ggh");
    pass(&mut game, &mut deity, DELAY);
    assert!(deity.total("sect", "14,2", "milit") > 0);
    let mail = unwrapped(&game.login("1").run("read y"));
    assert_shows(&mail, r"Your steward gave \d+ commands for \d+ BTUs on an alarm: \d+ for defence\.");
    assert_shows(&mail, "It warns: 2 has forces near you: a troop transport.* at -16,2.* invasion");
}

#[test]
fn it_walls_a_landing_in_soon_after_and_starts_no_war() {
    let (mut game, mut deity, mut rival) = asleep("", "steward on");
    land(&mut rival);
    let relations = deity.xdump("relat", "*");
    pass(&mut game, &mut deity, DELAY - 1.0);
    assert_eq!(front(&mut deity), 0);
    pass(&mut game, &mut deity, 1.0);
    assert!(front(&mut deity) >= 80 && deity.total("sect", "0,0", "milit") >= 60);
    assert!(deity.total("land", "0", "xloc") >= 12);

    deity.script("force\nforce");
    assert_eq!((deity.total("sect", "14,2", "owner"), deity.xdump("relat", "*")), (2, relations));
    let mut player = game.login("1");
    assert_hides(&commands(&mut player, 9).join("\n"), "^(declare|attack|assault|fire|board)");
    assert_shows(&unwrapped(&player.run("read y")), "It warns: 2 has a foothold beside your homeland, at 14,2");
}

#[test]
fn it_answers_with_nobody_asking() {
    let (mut game, mut deity, mut rival) = asleep("", "steward on defence");
    land(&mut rival);
    game.advance(DELAY);
    wait_until(|| front(&mut deity) >= 80);
}

#[test]
fn it_leaves_the_defence_to_a_ruler_who_is_there_or_has_kept_it() {
    let (mut game, mut deity, mut rival) = asleep("", "steward on defence");
    let player = game.login("1");
    land(&mut rival);
    pass(&mut game, &mut deity, PAUSE);
    assert_eq!(front(&mut deity), 0);
    player.hang_up();
    pass(&mut game, &mut deity, DELAY);
    assert!(front(&mut deity) >= 80);

    let (mut game, mut deity, mut rival) = asleep("", "steward on\nsteward off defence");
    land(&mut rival);
    pass(&mut game, &mut deity, PAUSE);
    deity.script("force");
    assert_eq!(front(&mut deity), 0);
}

#[test]
fn it_defends_with_nothing_that_is_set_aside() {
    let (mut game, mut deity, mut rival) = asleep("", "steward on defence\nsteward aside land 0\nsteward aside 13,1");
    land(&mut rival);
    pass(&mut game, &mut deity, DELAY);
    assert!(deity.total("sect", "12,2", "milit") >= 80);
    assert_eq!((front(&mut deity), deity.total("land", "0", "xloc")), (0, 6));
}

#[test]
fn a_restart_forgets_no_attack() {
    let (game, _deity, mut rival) = asleep("", "steward on defence");
    land(&mut rival);
    let mut again = game.after_crash();
    let mut deity = again.deity();
    pass(&mut again, &mut deity, DELAY);
    assert!(front(&mut deity) >= 80);
}

#[test]
fn feints_are_answered_only_so_often_and_with_so_many_btus() {
    let (mut game, mut deity, mut rival) = asleep("steward.defence_btus = 8", "steward on defence");
    let answers = |deity: &mut Client| deity.run("journal 1 * as steward").matches("steward login").count();
    rival.script("navigate 0 gggh");
    pass(&mut game, &mut deity, DELAY);
    rival.script("navigate 0 jgh");
    pass(&mut game, &mut deity, PAUSE - 1.0);
    assert_eq!(answers(&mut deity), 1);
    for _ in 0..6 {
        deity.script("edit s 0 M 127");
        rival.script("navigate 0 jgh");
        pass(&mut game, &mut deity, PAUSE);
    }
    assert_eq!(answers(&mut deity), 7);
    let mut player = game.login("1");
    assert_eq!(commands(&mut player, 1).len(), 8);
    assert_shows(&unwrapped(&player.run("read y")), "gave 4 commands.*gave 2 commands.*The rest waits for the update");
}
