//! `advise do` and the steward, which carry the adviser's advice out.

mod alone;
mod defence;
mod doing;
mod duties;
mod presence;

use crate::bots::settle;
use crate::support::{Client, Game};

/// In place of the opening's idle parks, sectors that need nothing. There is no next step in a country this old.
const QUIET: &str = "designate 2:14,0 f\ndesignate 0:14,1:4 f\nedit l 0:14,0:4 e 100\ngive f 0:14,0:4 300\n";
/// Two sectors that are about to starve.
const HUNGER: &str = "give f 4,2 -300\ngive f 12,4 -300\n";

/// A country with food in play, and its ruler logged in.
fn hungry(settings: &str, commands: &str) -> (Game, Client, Client) {
    Game::opened(&format!("options.NOFOOD = false\n{settings}"), &format!("{QUIET}{HUNGER}{commands}"))
}

/// Runs an update that leaves the two sectors hungry again, and waits for the stewards.
fn update_hungry(deity: &mut Client) {
    deity.script("give f 4,2 -9999\ngive f 12,4 -9999\ngive c 4,2 200\ngive c 12,4 200\nforce");
}

/// The commands in the steward's log of its last turns.
fn commands(player: &mut Client, turns: u32) -> Vec<String> {
    let log = player.run(&format!("steward log {turns}"));
    let lines = log.lines().filter_map(|line| line.strip_prefix("  ")).filter(|line| !line.starts_with(' '));
    lines.map(str::to_owned).collect()
}

fn food(deity: &mut Client, at: &str) -> i64 {
    deity.total("sect", at, "food")
}

/// A text on one line, however it was wrapped.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
