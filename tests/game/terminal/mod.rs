//! What a person at a real terminal gets, and the encrypted ways in.

mod aliases;
mod co_rulers;
mod completion;
mod connections;
mod editing;
mod maps;
mod negotiation;
mod paging;
mod ssh;
mod tls;

use crate::support::{Client, Game, Screen, TelnetPeer};

/// The opened game, with the deity logged in, and country 1 on an xterm of this size.
fn at_terminal(columns: u16, rows: u16) -> (Game, Client, Screen<TelnetPeer>) {
    let (game, deity) = unplayed("");
    let screen = TelnetPeer::terminal(&game, "1", "1", columns, rows);
    (game, deity, screen)
}

/// The opened game, with the deity logged in, and nobody else.
fn unplayed(settings: &str) -> (Game, Client) {
    let (game, deity, player) = Game::opened(settings, "");
    player.hang_up();
    (game, deity)
}
