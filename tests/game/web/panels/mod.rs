//! The queries behind the panels: each tells what its command does, and leaves the game as it was.

mod advice;
mod mail;
mod reports;
mod tables;

use serde_json::{Value, json};

use crate::support::{Client, Game, Page, WEB};

/// Country 2 takes the east end of country 1's land.
const NEIGHBOUR: &str = "edit l 10:14,0:4 o 2 O 2\nedit c 2 c 14,0 s 4 b 500 M 25000";

/// A game with two countries, its deity, and country 1's page.
fn scene(settings: &str, commands: &str) -> (Game, Client, Page) {
    let commands = format!("{NEIGHBOUR}\n{commands}");
    let (game, deity, player) = Game::opened(&format!("{WEB}\n{settings}"), commands.trim_end());
    player.hang_up();
    let page = game.page("1");
    (game, deity, page)
}

#[track_caller]
fn ask(page: &mut Page, what: &str) -> Value {
    page.ask(json!({"what": what})).unwrap()
}

#[track_caller]
fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().expect("a text")
}

/// Checks that a report has these words, however it has spaced or wrapped them.
#[track_caller]
fn assert_tells(report: &str, words: &str) {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeezed(report).contains(&squeezed(words)), "\"{words}\" is not in:\n{report}");
}

#[test]
fn a_query_is_closed_with_its_command() {
    let queries = [
        ("xdump", json!({"what": "table", "name": "sect"})),
        ("dashboard", json!({"what": "dashboard"})),
        ("budget", json!({"what": "balance"})),
        ("history", json!({"what": "history"})),
        ("standings", json!({"what": "standings"})),
        ("advise", json!({"what": "advice"})),
        ("steward", json!({"what": "steward"})),
        ("digest", json!({"what": "digest"})),
        ("read", json!({"what": "mail"})),
        ("wire", json!({"what": "mail", "announcements": true})),
        ("relations", json!({"what": "diplomacy"})),
        ("newspaper", json!({"what": "news"})),
        ("info", json!({"what": "manual"})),
        ("apropos", json!({"what": "manual", "search": "food"})),
    ];
    let commands: Vec<&str> = queries.iter().map(|&(command, _)| command).collect();
    let (_game, _deity, mut page) = scene(&format!("deity.disabled_commands = {commands:?}"), "");
    for (command, query) in queries {
        assert_eq!(page.ask(query), Err(format!("Only the deity may use `{command}`.")));
    }
}
