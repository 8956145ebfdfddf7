//! Mail, flashes, the news, the reports about countries, votes and the limits on playing.

mod hours;
mod live;
mod mail;
mod news;
mod reports;
mod votes;

use chrono::{Local, NaiveTime, TimeZone, Weekday};

use crate::support::{Client, Game, START};

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;

/// Aria, Borea and Cyme are active, with capitals at 0,0, 2,0 and 4,0, and `guest` is a visitor.
const NATIONS: &str = "add 1 Aria Aria p
    add 2 Borea Borea p
    add 3 Cyme Cyme p
    add 4 guest guest v
    designate 0:4,0 c
    give c 0:4,0 100
    edit l 0,0 o 1 O 1 e 100
    edit l 2,0 o 2 O 2 e 100
    edit l 4,0 o 3 O 3 e 100
    edit c 1 c 0,0
    edit c 2 c 2,0
    edit c 3 c 4,0
    edit c 1/2/3 M 5000 s 4";

/// A game of [`NATIONS`] and its deity.
fn nations(settings: &str) -> (Game, Client) {
    let game = Game::blank(&format!("options.GODNEWS = false\n{settings}"));
    let mut deity = game.deity();
    deity.script(NATIONS);
    (game, deity)
}

/// Logs in, and empties the mailbox of the deity's doings.
fn join(game: &Game, name: &str) -> Client {
    let mut player = game.login(name);
    player.run("read y");
    player
}

/// Runs a command that takes a text, and returns what it says after the last line.
#[track_caller]
fn write(player: &mut Client, command: &str, text: &str) -> String {
    player.until_question(command);
    text.lines().for_each(|line| drop(player.until_question(line)));
    player.run(".")
}

/// The seconds from the start of a test's clock to a time on the server's, in whatever zone that is.
/// The day is the first such weekday after the one on which the clock starts.
fn seconds_until(weekday: Weekday, hour: u32, minute: u32) -> f64 {
    let start = Local.timestamp_opt(START as i64, 0).unwrap();
    let day = start.date_naive().iter_days().skip(1).find(|day| chrono::Datelike::weekday(day) == weekday).unwrap();
    let then = day.and_time(NaiveTime::from_hms_opt(hour, minute, 0).unwrap()).and_local_timezone(Local).unwrap();
    (then - start).num_seconds() as f64
}
