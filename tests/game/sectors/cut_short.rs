//! A trip that is cut short at any of its questions, in any way, keeps its load and pays once.

use super::figure;
use crate::support::{Client, Game};

/// 50 soldiers alone hold 14,0, next to wilderness at 15,1. Soldiers neither breed nor, here, starve.
const SETUP: &str = "designate 15,1 -
    give m 14,0 50
    give c 14,0 -100
    give i 0,0 1";
/// Each line takes the iron one sector further.
const CO_RULERS_MOVE: [&str; 6] = ["move i 0,0 1 j", "j", "j", "j", "j", "j"];

struct Trip {
    /// The command, and then an answer for each question. The last ends it.
    lines: [&'static str; 7],
    goal: &'static str,
}

const MOVE: Trip = Trip { lines: ["move", "m", "14,0", "50", "y", "b", "h"], goal: "13,1" };
const EXPLORE: Trip = Trip { lines: ["explore", "m", "14,0", "50", "y", "n", "h"], goal: "15,1" };

/// After this many lines, the question is whether to abandon the sector. After one more, the load has left it.
const AT_ABANDONING: usize = 4;
const AFTER_A_STEP: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cut {
    Abort,
    HangUp,
    Update,
    Restart,
    Crash,
}

/// Returns the game as it goes on. `rest` is what the player had yet to type.
fn cut(how: Cut, mut game: Game, mut deity: Client, mut player: Client, rest: &[&str]) -> Game {
    match how {
        Cut::Abort => drop(player.run("aborted")),
        // Every way ends with that.
        Cut::HangUp => {}
        Cut::Update => {
            deity.script("force");
            assert_eq!(deity.total("sect", "*", "milit"), 50, "the load hid from the update");
            assert!(rest.iter().any(|line| player.say(line).question.is_none()));
        }
        Cut::Restart => {
            deity.hang_up();
            let leaving = std::thread::spawn(move || player.rest());
            game.restart();
            leaving.join().unwrap();
            return game;
        }
        Cut::Crash => return game.after_crash(),
    }
    player.hang_up();
    deity.hang_up();
    game
}

/// With `has_co_ruler`, another session types a line of its own move before each of the player's.
fn survives(trip: &Trip, how: Cut, has_co_ruler: bool) {
    for typed in 1..trip.lines.len() {
        let (game, deity, mut player) = Game::opened("options.NOFOOD = true", SETUP);
        let mut co_ruler = has_co_ruler.then(|| game.join("1"));
        for (line, co_rulers_line) in trip.lines[..typed].iter().zip(CO_RULERS_MOVE) {
            if let Some(co_ruler) = &mut co_ruler {
                co_ruler.until_question(co_rulers_line);
            }
            player.until_question(line);
        }
        let leaving =
            co_ruler.take_if(|_| how == Cut::Restart).map(|mut client| std::thread::spawn(move || client.rest()));
        let game = cut(how, game, deity, player, &trip.lines[typed..]);
        drop((co_ruler.map(Client::hang_up), leaving.map(|thread| thread.join().unwrap())));

        // An update ends only a trip that has begun. Before that the player goes on.
        let has_arrived = typed == AFTER_A_STEP || (how == Cut::Update && typed <= AT_ABANDONING);
        // Until the amount is known it is a usage error, which is free. A crash bills only a trip that has begun.
        let first_billed = if how == Cut::Crash { AT_ABANDONING + 1 } else { AT_ABANDONING };
        let fee = i64::from(has_arrived || typed >= first_billed);
        let (mut deity, place) = (game.deity(), if has_arrived { trip.goal } else { "14,0" });
        let found = [
            deity.total("sect", "*", "milit"),
            figure(&mut deity, place, "milit"),
            figure(&mut deity, place, "owner"),
            figure(&mut deity, "14,0", "owner"),
            deity.total("nat", "1", "btu"),
        ];
        let fee = fee + i64::from(has_co_ruler);
        assert_eq!(found, [50, 50, 1, i64::from(!has_arrived), 500 - fee], "after {:?}", &trip.lines[..typed]);
        let reached = format!("{},0", if has_co_ruler { 2 * typed } else { 0 });
        assert_eq!([deity.total("sect", "*", "iron"), figure(&mut deity, &reached, "iron")], [1, 1]);
    }
}

fn both_survive(how: Cut) {
    survives(&MOVE, how, false);
    survives(&EXPLORE, how, false);
    survives(&EXPLORE, how, true);
}

#[test]
fn by_an_abort() {
    both_survive(Cut::Abort);
}

#[test]
fn by_a_hang_up() {
    both_survive(Cut::HangUp);
}

#[test]
fn by_an_update() {
    both_survive(Cut::Update);
}

#[test]
fn by_a_restart() {
    both_survive(Cut::Restart);
}

#[test]
fn by_a_crash() {
    both_survive(Cut::Crash);
}
