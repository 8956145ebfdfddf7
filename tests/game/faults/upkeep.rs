//! What the server writes stays in line with the orders.

use std::fs;

use crate::shell::empired;
use crate::support::{Client, Game, wait_until};

fn logged_bytes(game: &Game) -> u64 {
    fs::metadata(game.folder().join("game/game.db-wal")).unwrap().len()
}

fn energy(deity: &mut Client) -> f64 {
    deity.xdump("facility", "*").iter().map(|row| row["energy"].number()).sum()
}

#[test]
fn the_log_is_emptied_at_rest() {
    let game = Game::blank("");
    let mut deity = game.deity();
    let mut given = 0;
    while logged_bytes(&game) < 2 << 20 {
        deity.script("give i 0,0 1");
        given += 1;
    }
    wait_until(|| logged_bytes(&game) == 0);
    deity.script("give i 0,0 1");
    assert_eq!(game.after_crash().deity().total("sect", "0,0", "iron"), given + 1);
}

#[test]
fn an_order_does_not_store_thousands_of_meters_but_a_stop_does() {
    let land = "designate * p\nedit l * o 1 O 1 e 100 c 100\nbuild facility * wind 10";
    let (mut game, mut deity, player) = Game::opened("power.facilities_per_sector = 10", land);
    assert_eq!(deity.xdump("facility", "*").len(), 2560);
    let before = logged_bytes(&game);
    for _ in 0..8 {
        game.advance(30.0);
        deity.script("give i 0,0 1");
    }
    let logged = logged_bytes(&game) - before;
    // An order logs up to eight pages, and the meters would be as many again.
    assert!(logged <= 8 * 8 * 4120, "{logged}");
    assert_eq!(game.after_crash().deity().total("sect", "0,0", "iron"), 8);

    let metered = energy(&mut deity);
    drop((deity, player));
    game.restart();
    assert!(metered > 0.0 && energy(&mut game.deity()) == metered);
    empired(game.folder(), "export");
}
