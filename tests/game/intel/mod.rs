//! What a country remembers of others, the digest, and the folding of mail.
//!
//! Most games start as `combat::front` has it: country 2 holds 8:14,0:4, and north of the land is open sea.

mod digest;
mod folding;
mod means;
mod memory;
mod reports;

use crate::support::{Client, Game, Person};

const AT_WAR: &str = "declare war 1 2\ndeclare war 2 1";
/// A destroyer of country 1's, off its own coast.
const PICKET: &str = "edit s 0 O 1 L 5,-1 t dd T 400 E 100 M 127 m 20 s 40 g 4";
/// A battleship of country 2's, next to the [`PICKET`].
const INTRUDER: &str = "edit s 9 O 2 L 7,-1 t bb T 100 E 100 M 127 m 23";

/// A game in which country 1 has 38 sectors and nothing to eat, after the deity's `commands`.
fn famine(commands: &str) -> (Game, Client, Client) {
    Game::opened("options.NOFOOD = false", &format!("give c 0:14,0:4 800\n{commands}"))
}

/// Some columns of each row that a country remembers in a table.
#[track_caller]
fn seen<const N: usize>(player: &mut Client, table: &str, which: &str, columns: [&str; N]) -> Vec<[i64; N]> {
    let rows = player.xdump(&format!("seen-{table}"), which);
    rows.iter().map(|row| columns.map(|column| row[column].number() as i64)).collect()
}

/// The number, owner and place of each unit that a country remembers in a table.
#[track_caller]
fn units(player: &mut Client, table: &str) -> Vec<[i64; 4]> {
    seen(player, table, "*", ["number", "owner", "xloc", "yloc"])
}

/// A person who takes a client's place as country 1, over a bare socket that describes no terminal.
fn person(game: &Game, client: Client) -> Person {
    client.hang_up();
    let mut person = Person::new(game, "\n");
    person.log_in("1", "1");
    person
}
