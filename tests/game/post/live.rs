//! What reaches a player without being asked for: flashes and word of new mail.

use super::{join, nations, write};
use crate::support::{Client, Game, assert_hides, assert_shows};

/// The flashes that have come, with the time of day taken out.
fn flashes(player: &mut Client) -> Vec<String> {
    player.run("");
    let clock = regex::Regex::new(r"@ \d\d:\d\d").unwrap();
    player.signals.drain(..).map(|(id, text)| format!("{id} {}", clock.replace(&text, "@"))).collect()
}

/// A person on `nc`, who has been left waiting at the prompt.
fn person(game: &Game, name: &str, commands: &str) -> Client {
    let mut person = Client::connect(game.address());
    person.send(&format!("{name}\n{name}\n{commands}\necho ready"));
    while !next_line(&mut person).ends_with(": ready") {}
    person
}

fn next_line(person: &mut Client) -> String {
    String::from_utf8(person.receive_bytes().unwrap()).unwrap()
}

/// Reads without typing anything, so whatever comes was sent unasked.
#[track_caller]
fn overhear(person: &mut Client) -> String {
    assert_shows(&next_line(person), "Command: $");
    next_line(person)
}

#[test]
fn a_flash_arrives_at_once_even_at_a_question() {
    let (game, mut deity) = nations("");
    deity.script("declare friendly 1 2");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    borea.until_question("telegram Aria");
    assert_eq!(aria.run("flash Borea two  \"words\" ?too"), "");
    let (id, text) = borea.receive().unwrap();
    assert_shows(&format!("{id} {text}"), r#"^d FLASH from Aria \(#1\) @ \d\d:\d\d: two  "words" \?too$"#);
    assert_shows(&borea.run("."), "Sent");
}

#[test]
fn a_talk_goes_line_by_line_and_ends_however_the_sender_leaves() {
    let (game, mut deity) = nations("mail.text_bytes = 80");
    let mut aria = join(&game, "Aria");
    assert_eq!(aria.until_question("flash POGO"), "> ");
    aria.until_question("6 0 512\x1b[H");
    assert_shows(&aria.say(&"x".repeat(81)).text, "longer than 80 bytes");
    aria.run(".done");
    aria.until_question("flash POGO");
    aria.hang_up();
    let (opening, end) = ("d FLASH from Aria (#1) @...", "d Aria (#1): <EOT>");
    assert_eq!(flashes(&mut deity), [opening, "d Aria (#1): 6 0 512[H", end, opening, end]);
}

#[test]
fn a_flash_needs_the_recipients_friendship_for_every_line() {
    let (game, _deity) = nations("");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    aria.script("declare alliance Borea");
    assert_shows(&aria.run("flash Borea"), "^Usage: ");
    borea.script("declare friendly Aria\ndeclare friendly guest");
    assert_shows(&game.login("guest").run("flash Borea hello"), "^Usage: ");
    aria.until_question("flash Borea");
    borea.script("declare neutral Aria");
    assert_shows(&aria.run("too late"), "cannot flash Borea");
    assert_eq!(flashes(&mut borea), ["d FLASH from Aria (#1) @..."]);
}

#[test]
fn only_an_ally_learns_that_a_flash_went_nowhere() {
    let (game, mut deity) = nations("");
    deity.script("declare friendly 1 2\ndeclare alliance 3 2");
    let (mut aria, mut cyme) = (join(&game, "Aria"), join(&game, "Cyme"));
    assert_eq!(aria.run("flash Borea hello"), "");
    assert_shows(&cyme.run("flash Borea hello"), "not logged on");
    let mut borea = join(&game, "Borea");
    borea.script("toggle flash off");
    assert_eq!(aria.run("flash Borea hello"), "");
    assert_shows(&cyme.run("flash Borea hello"), "flashes turned off");
    deity.script("flash Borea obey");
    assert_eq!(flashes(&mut borea), ["d FLASH from POGO (#0) @: obey"]);
}

#[test]
fn a_wall_reaches_those_allied_to_the_sender_and_the_deitys_reaches_all() {
    let (game, mut deity) = nations("");
    deity.script("declare alliance 1 2\ndeclare friendly 1 3\ndeclare alliance 3 1");
    let [mut aria, mut borea, mut cyme] = ["Aria", "Borea", "Cyme"].map(|name| join(&game, name));
    let mut guest = game.login("guest");
    aria.script("wall allies");
    assert_shows(&borea.run("wall anybody"), "Nobody is there");
    deity.script("wall all");
    let to_all = "d BROADCAST from POGO (#0) @: all";
    assert_eq!(flashes(&mut borea), ["d BROADCAST from Aria (#1) @: allies", to_all]);
    assert_eq!([&mut aria, &mut cyme, &mut guest].map(flashes), [[to_all]; 3]);
    assert!(flashes(&mut deity).is_empty());
}

#[test]
fn a_client_hears_of_mail_at_once_only_with_inform_on_and_once_it_is_stored() {
    let (game, _deity) = nations("");
    let [mut aria, mut borea, mut cyme] = ["Aria", "Borea", "Cyme"].map(|name| join(&game, name));
    borea.script("toggle inform on");
    aria.until_question("telegram Borea Cyme");
    aria.send("stored\n.");
    assert_eq!(borea.receive(), Some(('e', "[new tele]".to_owned())));
    assert_shows(&game.after_crash().login("Borea").run("read y"), "^stored$");
    borea.run("read n");
    assert_eq!(borea.signals, [('e', String::new())]);
    assert_eq!(cyme.run(""), "You have a new telegram waiting ...");
    assert!(cyme.signals.is_empty());
}

#[test]
fn a_person_hears_of_mail_announcements_and_flashes_at_once_with_inform_off() {
    let (game, mut deity) = nations("");
    let mut borea = person(&game, "Borea", "read y");
    write(&mut deity, "telegram Borea", "hello");
    assert_eq!(overhear(&mut borea), "[New mail: type `read`]");
    write(&mut deity, "announce", "hello");
    assert_eq!(overhear(&mut borea), "[New announcement: type `wire`]");
    let mut aria = person(&game, "Aria", "read y");
    deity.script("declare friendly 1 2");
    assert_eq!(overhear(&mut borea), "[New mail: type `read`]");
    write(&mut deity, "telegram Borea", "this needs no second alert");
    aria.send("flash Borea \u{e7}a va\x1b[2J?");
    assert_shows(&overhear(&mut borea), "^FLASH from Aria .*: \u{e7}a va\\?$");
}

#[test]
fn an_attack_is_marked_apart_from_other_mail_and_in_red_where_there_is_colour() {
    let (game, mut deity) = nations("");
    let mut borea = person(&game, "Borea", "read y\ntoggle colour on");
    let mut aria = join(&game, "Aria");
    // A capital that another's command empties is sacked.
    deity.script("give c 2,0 -100");
    assert_eq!(overhear(&mut borea), "[You are under attack: type `read`]");
    aria.script("declare friendly Borea");
    write(&mut aria, "telegram Borea", "so sorry");
    let mail = deity.run("read Borea");
    assert_shows(&mail, r"\A\n> BULLETIN from POGO, \(#0\)  dated .*\n\*\*\* ATTACK \*\*\*\n(.*\n)*.*sacked your");
    assert_shows(&mail, "^> Telegram from Aria.*\nso sorry\n\nThis mail tells of 1 attack on you");
    assert_hides(&deity.run("read y"), "ATTACK");
    borea.send("read y");
    assert!(borea.hang_up().contains("\n\x1b[31m*** ATTACK ***\x1b[0m\n"));
}
