//! `handover`.

use super::{EVERY_WAY_IN, add_key, small_game, try_login};
use crate::support::{Client, Game, Proof, Ssh, assert_hides, assert_shows};

/// Hands a country over, and returns its new password.
fn hand_over(deity: &mut Client, country: &str) -> String {
    deity.run(&format!("handover {country}")).rsplit_once("shown only now: ").unwrap().1.to_owned()
}

#[test]
fn the_new_player_gets_the_country_as_it_stands_and_the_old_one_keeps_nothing() {
    let (game, mut deity, mut old) = Game::opened(EVERY_WAY_IN, "give i 0,0 10");
    let key = add_key(&mut old);
    old.script("alias all census *");
    let accepted_earlier = Ssh::connect(game.ssh_address(), "1", Proof::Key(&key)).unwrap();
    old.until_question("move i 0,0 10 j");
    let password = hand_over(&mut deity, "1");

    assert_shows(&old.rest(), "handed this country to another player");
    assert_shows(&accepted_earlier.run(Some("nation"), "").1, "has just changed");
    assert_shows(&try_login(&game, 1, "1", "1"), "wrong password");
    assert!(Ssh::connect(game.ssh_address(), "1", Proof::Key(&key)).is_none());
    let mut new = Client::login(game.address(), "1", &password);
    assert_hides(&new.greeting, "Last played");
    assert_shows(&new.run("alias"), "no alias");
    assert_shows(&new.run("read n"), "handed this country to you");
    assert_eq!((new.xdump("sect", "*").len(), new.total("sect", "2,0", "iron")), (38, 10));
}

#[test]
fn a_bots_or_a_banned_country_can_be_handed_over_but_no_deity_or_visitor() {
    let game = small_game("world.bots = 1\nplayers.by_invitation = true");
    let mut deity = game.deity();
    deity.script("ban 2");
    for (number, name) in [("3", "Arkadia"), ("2", "2")] {
        let password = hand_over(&mut deity, number);
        assert_eq!(try_login(&game, 1, name, &password), "2 2");
    }
    assert_eq!([deity.run("bot"), deity.run("ban")], ["0 bots", "0 bans"]);
    for refused in ["handover 0", "handover visitor"] {
        assert_shows(&deity.run(refused), "Only a player's or a bot's");
    }
}
