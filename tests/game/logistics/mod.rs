//! Building, loading, ordering and disposing of units, and bridges and trains.

mod bridges;
mod building;
mod conservation;
mod disposal;
mod engineers;
mod loading;
mod orders;
mod trains;

use crate::support::{Client, Game};

/// Country 1 has tech 300, and a headquarters, a harbor, an airfield and a nuclear plant in 2:8,0.
/// Country 2 holds 16:20,0, with its origin in 16,0 and a harbor in 18,0.
const NEIGHBOURS: &str = "designate 2,0 !
    designate 4,0 h
    designate 6,0 *
    designate 8,0 n
    edit l 2:8,0 e 100 a 500
    edit c 1 T 300
    designate 16:20,0 c
    designate 18,0 h
    give c 16:20,0 100
    edit l 16:20,0 o 2 O 2 e 100 m 127
    edit c 2 c 16,0 o 16,0 s 4 b 500 M 25000";

/// [`Game::opened`], with [`NEIGHBOURS`] ahead of the deity's `commands`.
fn opened(settings: &str, commands: &str) -> (Game, Client, Client) {
    Game::opened(settings, &format!("{NEIGHBOURS}\n{commands}"))
}

/// Some columns of the one record that `which` picks.
#[track_caller]
fn figures<const N: usize>(deity: &mut Client, table: &str, which: &str, columns: [&str; N]) -> [i64; N] {
    let rows = deity.xdump(table, which);
    assert_eq!(rows.len(), 1, "{table} {which}");
    columns.map(|column| rows[0][column].number() as i64)
}

/// The numbers of the living units of one kind.
fn living(deity: &mut Client, table: &str) -> Vec<i64> {
    deity.xdump(table, "* ?owner>0").iter().map(|row| row["uid"].number() as i64).collect()
}

fn mail(game: &Game, country: &str) -> String {
    game.login(country).run("read n")
}
