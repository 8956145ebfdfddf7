//! A game's beginning, pace and end.

mod pace;
mod phases;
mod presets;
mod recipes;
mod succession;
mod victory;

use crate::support::{Client, Game};

/// Country 2's land, beside the 38 sectors of country 1, and a third country. Together they make 50 sectors.
const RIVALS: &str = "add 3 3 3 p
    designate 0:14,8 p
    designate 0,8 c
    give c 0:14,8 100
    edit l 0:14,8 o 2 O 2 e 100 m 127
    edit c 2 c 0,8 s 4 b 500 M 25000
    designate 0:6,12 p
    designate 0,12 c
    give c 0:6,12 100
    edit l 0:6,12 o 3 O 3 e 100 m 127
    edit c 3 c 0,12 s 4 b 500 M 25000";

/// A game of three active countries, with the deity and country 1 logged in.
fn three_rivals(settings: &str) -> (Game, Client, Client) {
    Game::opened(settings, RIVALS)
}

fn turn(client: &mut Client) -> i64 {
    client.total("game", "*", "turn")
}

/// Reads and deletes the mail.
fn mail(client: &mut Client) -> String {
    client.run("read y")
}

/// The line of `update` that gives the game's date.
fn game_date(client: &mut Client) -> String {
    client.run("update").lines().find(|line| line.starts_with("In the game")).unwrap().to_owned()
}
