//! The web port, as a page or a program meets it.

mod addresses;
mod links;
mod orders;
mod overlays;
mod panels;
mod port;
mod public;
mod seats;
mod session;
mod tokens;
mod view;

use serde_json::{Value, json};

use crate::support::{Client, Game, Page, WEB, wait_until};

/// An opened game with these further settings, its deity, and a page that rules country 1 alone.
fn with_page(settings: &str) -> (Game, Client, Page) {
    let (game, deity, player) = Game::opened(&format!("{WEB}\n{settings}"), "");
    player.hang_up();
    let page = game.page("1");
    (game, deity, page)
}

/// A new socket that has got in by this message. The error is the `refused`.
fn enter(game: &Game, message: Value) -> Result<Page, Value> {
    let mut page = Page::connect(game.web_address());
    page.enter(message).map(|()| page)
}

/// Why a new socket does not get in by this message.
#[track_caller]
fn refusal(game: &Game, message: Value) -> Value {
    enter(game, message).err().expect("a refusal")
}

fn login(country: &str, password: &str) -> Value {
    json!({"type": "login", "country": country, "password": password})
}

/// Drops a page's line, waits until the server has noticed, and returns the message by which it can come back.
fn drop_line(page: Page, deity: &mut Client) -> Value {
    let resumption = page.resumption();
    let mut away = || deity.run("players").matches("(page away)").count();
    let before = away();
    drop(page);
    wait_until(|| away() > before);
    resumption
}
