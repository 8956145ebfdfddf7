//! `players.max_claims`.
#![cfg(target_os = "linux")]

use super::{FIRST_QUESTION, choose, connect_from, small_game, try_login};
use crate::support::{Person, assert_shows};

#[test]
fn an_address_claims_only_so_many_starts_by_signing_up_or_by_number() {
    let mut game = small_game("players.max_claims = 1");
    let [mut first, mut second] = [(); 2].map(|()| Person::over(connect_from(&game, 2), "\n"));
    choose(first.enter("new"), "Arden");
    choose(second.enter("new"), "Brie");
    first.run("Arden");
    let refusal = r"One address may claim only 1 country \(players.max_claims\)";
    assert_shows(&second.enter("Brie").until(FIRST_QUESTION), refusal);
    assert_shows(&try_login(&game, 2, "2", "2"), refusal);
    assert_eq!(try_login(&game, 3, "2", "2"), "2 2");

    drop((first, second));
    game.restart();
    assert_shows(&Person::over(connect_from(&game, 3), "\n").enter("new").until(FIRST_QUESTION), refusal);
    assert_eq!(try_login(&game, 3, "Arden", "Arden"), "2 2");
    game.deity().script("handover 2");
    assert_eq!(try_login(&game, 3, "3", "3"), "2 2");
}
