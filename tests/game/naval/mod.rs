//! War at sea, beyond its scenarios: being cut short, a world that moves on, and secrets.
//!
//! Each game starts as `combat::front` has it: country 2 holds 8:14,0:4, and north of the land is open sea.

mod assault;
mod board;
mod guns;
mod torpedo;

use crate::combat::{front, mail};
use crate::support::Client;

/// The actor, action and victim of each item of news that the deity did not make.
fn news(deity: &mut Client) -> Vec<[i64; 3]> {
    let rows = deity.xdump("news", "*").into_iter();
    let items = rows.map(|row| ["actor", "action", "victim"].map(|column| row[column].number() as i64));
    items.filter(|&[actor, ..]| actor != 0).collect()
}

/// All that country 1 gets out of a command in a world with this ship #9 of country 2's, and what country 2 reads.
fn probe(fleet: &str, ship: &str, command: &str) -> ((String, i32, [i64; 2]), String) {
    let (game, mut deity, mut player) = front(&format!("{fleet}\nedit s 9 O 2 {ship} E 100"));
    let text = player.run(command);
    ((text, player.btus, ["shell", "mobil"].map(|column| deity.total("ship", "0", column))), mail(&game, "2"))
}
