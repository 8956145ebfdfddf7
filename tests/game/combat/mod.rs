//! War on land, beyond its scenarios: the dialogue, being cut short, a world that moves on, and secrets.

mod attack;
mod boarding;
mod defense;
mod fire;
mod spies;
mod war;

use crate::support::{Client, Game};

/// Country 2 gets 8:14,0:4, with its capital at 14,0, which it calls 0,0. So what is 8,0 to others is -6,0 to it.
const FRONT: &str = "designate 14,0 c
    edit l 14,0 e 100
    edit l 8:14,0:4 o 2 O 2
    edit c 1 T 400
    edit c 2 c 14,0 o 14,0 s 4 b 500 M 20000 T 400";

/// The usual opening, then [`FRONT`], then the deity's `commands`. Returns the deity and country 1.
pub fn front(commands: &str) -> (Game, Client, Client) {
    Game::opened("", &format!("{FRONT}\n{commands}"))
}

/// Answers the command's questions in turn, and returns all that was said, the questions included.
#[track_caller]
pub fn converse(player: &mut Client, lines: &[&str]) -> String {
    let replies = lines.iter().map(|line| player.say(line));
    replies.map(|reply| format!("{}\n{}\n", reply.text, reply.question.unwrap_or_default())).collect()
}

/// All of a country's mail.
pub fn mail(game: &Game, country: &str) -> String {
    game.login(country).run("read n")
}

/// The ways to leave a question unanswered.
#[derive(Clone, Copy, Debug)]
pub enum Cut {
    Abort,
    HangUp,
    /// An update comes first, and then the player aborts.
    Update,
    Crash,
    /// A co-ruler gives an order, is cut off at a question of their own, and then the player aborts.
    CoRuler,
}

impl Cut {
    pub const ALL: [Cut; 5] = [Cut::Abort, Cut::HangUp, Cut::Update, Cut::Crash, Cut::CoRuler];

    /// Ends the command that `player` is in, and returns the game that goes on, with its deity.
    pub fn apply(self, (game, mut deity, mut player): (Game, Client, Client)) -> (Game, Client) {
        match self {
            Cut::Abort => drop(player.run("aborted")),
            Cut::HangUp => drop(player.hang_up()),
            Cut::Update => {
                deity.script("force");
                player.run("aborted");
            }
            Cut::CoRuler => {
                let mut co_ruler = game.join("1");
                co_ruler.run("census *");
                co_ruler.until_question("census");
                co_ruler.hang_up();
                player.run("aborted");
            }
            Cut::Crash => {
                let restarted = game.after_crash();
                let deity = restarted.deity();
                return (restarted, deity);
            }
        }
        (game, deity)
    }
}
