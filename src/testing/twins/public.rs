//! The public pages of two worlds that differ only in secrets are the same, byte for byte.

use super::{NEIGHBOUR, PLAYER, change_deeper_secrets, disguise, hide_trouble};
use crate::net::public_pages_of;
use crate::rules::Game;
use crate::testing::late_game;
use crate::world::Dice;

fn pages_after(alter: impl FnOnce(&mut Game)) -> [String; 2] {
    let mut game = late_game::in_memory();
    game.state.edit(|state| state.message_of_the_day = "Welcome".to_owned());
    alter(&mut game);
    public_pages_of(&game).unwrap()
}

#[test]
fn the_public_pages_hold_no_secret() {
    let plain = pages_after(|_| ());
    let altered = pages_after(|game| {
        for (seed, &id) in (2..).zip(&late_game::PLAYERS) {
            disguise(game, &mut Dice::new(seed), id);
        }
        hide_trouble(game, PLAYER);
        hide_trouble(game, NEIGHBOUR);
        change_deeper_secrets(game);
    });
    assert_eq!(plain, altered);

    let [page, status] = pages_after(|game| game.state.edit(|state| state.message_of_the_day = "Other".to_owned()));
    assert!(page != plain[0] && status != plain[1], "what strangers may know must show");
}
