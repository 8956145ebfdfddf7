//! What a player is told, and whether it is true: ways out of dead ends, attacks, the news, results and English.

mod attacks;
mod dead_ends;
mod english;
mod news;
mod results;

use crate::support::{Client, Game, Person};

/// Country 2, Borea, gets 8:14,0:4 with its capital at 14,0. Country 1, Aria, has a loaded fort at 6,0, soldiers in
/// 7,1, and at 2,0 an airfield with a bomber and a nuke. Both count from the deity's origin.
const FRONT: &str = "designate 14,0 c
    designate 6,0 f
    designate 2,0 *
    edit l 0:14,0 e 100
    edit l 8:14,0:4 o 2 O 2
    edit c 1 T 400 n Aria
    edit c 2 c 14,0 s 4 b 500 M 20000 T 400 n Borea
    edit l 6,0 milit 50 gun 7 shell 50
    edit l 7,1 milit 500
    edit l 2,0 petrol 500 shell 100
    edit p 0 O 1 l 2,0 T jhb t 150 e 100 m 127 r 35
    edit n 0 O 1 L 2,0 t 250kt T 330";

/// The usual opening, then [`FRONT`], then the deity's `commands`. Returns the deity and Aria.
fn front(commands: &str) -> (Game, Client, Client) {
    let (game, mut deity, player) = Game::opened("options.GODNEWS = false", "");
    deity.script(FRONT);
    deity.script(commands);
    (game, deity, player)
}

/// Logs country 1 in again as a person, after its client has left.
fn as_person(game: &Game, client: Client, name: &str) -> Person {
    client.hang_up();
    let mut person = Person::telnet(game);
    person.log_in(name, "1");
    person
}

/// Runs a person's command, and returns its output on one line.
fn prose(person: &mut Person, command: &str) -> String {
    person.run(command).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Has Aria attack from 7,1, and move nobody in.
fn attack(player: &mut Client, target: &str, soldiers: i32) -> String {
    let mut reply = player.say(&format!("attack {target} n n n n"));
    let mut text = reply.text;
    while let Some(question) = reply.question {
        let is_ours = question.starts_with("Number of mil") && question.contains("7,1");
        reply = player.say(&if is_ours { soldiers } else { 0 }.to_string());
        text = text + "\n" + &reply.text;
    }
    text
}
