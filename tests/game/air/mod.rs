//! Planes, missiles, nukes and missions, beyond their scenarios: being cut short, a world that moves on, and secrets.

mod bases;
mod defense;
mod dialogue;
mod interdiction;
mod interruptions;
mod missiles;
mod missions;
mod nukes;
mod raids;
mod satellites;
mod transport;
mod troops;

use crate::support::{Client, Game};

/// Country 1 has a stocked airfield at 2,0, and another at 4,0. Country 2 has 8:14,0:4, with an airfield at 12,0
/// and its capital at 14,0, which it calls 0,0. So what is 8,0 to others is -6,0 to it.
const THEATRE: &str = "designate 2:4,0 *
    designate 12,0 *
    designate 14,0 c
    edit l 0:14,0 e 100
    edit l 8:14,0:4 o 2 O 2
    edit c 2 c 14,0 o 14,0 s 4 b 500 M 20000 T 100
    give p 2,0 500
    give s 2,0 500
    give p 12,0 500";

/// Three medium bombers in wing `b`, which take 3 petrol and 4 shells each.
const BOMBERS: &str = "edit p 0/1/2 O 1 l 2,0 T mb t 80 e 100 m 127 r 14 w b";

const AT_WAR: &str = "declare war 1 2\ndeclare war 2 1";

/// The usual opening, then [`THEATRE`], then the deity's `commands`. Returns the deity and country 1.
fn theatre(commands: &[&str]) -> (Game, Client, Client) {
    theatre_with("", commands)
}

fn theatre_with(settings: &str, commands: &[&str]) -> (Game, Client, Client) {
    Game::opened(settings, &format!("{THEATRE}\n{}", commands.join("\n")))
}

/// Each item of news as its actor, action and victim.
fn news(deity: &mut Client) -> Vec<[i64; 3]> {
    let items = deity.xdump("news", "*");
    items.iter().map(|item| ["actor", "action", "victim"].map(|column| item[column].number() as i64)).collect()
}

/// One column of some records.
#[track_caller]
fn figures(deity: &mut Client, table: &str, which: &str, column: &str) -> Vec<i64> {
    deity.xdump(table, which).iter().map(|row| row[column].number() as i64).collect()
}
