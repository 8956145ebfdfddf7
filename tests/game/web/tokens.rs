//! The tokens by which a browser stays logged in.

use serde_json::{Value, json};

use super::{enter, refusal, with_page};
use crate::shell::empired;
use crate::support::{Game, Page, assert_hides};

const DAY: f64 = 86_400.0;

fn by_token(page: &Page) -> Value {
    json!({"type": "resume", "token": page.welcome["token"], "take_over": true})
}

#[track_caller]
fn assert_dead(game: &Game, resumption: Value) {
    assert_eq!(refusal(game, resumption)["expired"], true);
}

#[test]
fn a_token_survives_a_crash_is_stored_only_as_a_hash_and_expires() {
    let (first, _deity, page) = with_page("players.web_login_days = 2");
    let mut game = first.after_crash();
    let token = page.welcome["token"].as_str().unwrap();
    for file in ["game.db", "game.db-wal"] {
        let bytes = std::fs::read(first.folder().join("game").join(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(token));
    }
    assert_hides(&empired(game.folder(), "export"), token);
    game.advance(2.0 * DAY - 1.0);
    assert_eq!(enter(&game, page.resumption()).unwrap().welcome["name"], "1");
    game.advance(1.0);
    assert_dead(&game, page.resumption());
    for token in ["", " ", &token[1..]] {
        assert_dead(&game, json!({"type": "resume", "token": token}));
    }
}

#[test]
fn a_token_dies_with_a_new_password_a_hand_over_or_a_ban() {
    let (game, mut deity, mut page) = with_page("");
    page.run("change password 1");
    page.run("1");
    assert_dead(&game, page.resumption());
    for deed in ["edit c 1 r 1", "ban 1\nunban 1", "handover 1"] {
        let page = game.page("1");
        enter(&game, by_token(&page)).unwrap();
        deity.script(deed);
        assert_dead(&game, page.resumption());
    }
}

#[test]
fn logging_out_kills_that_token_and_ends_its_pages_but_no_other() {
    let (game, _deity, mut page) = with_page("");
    let (mut same_browser, mut other) = (enter(&game, by_token(&page)).unwrap(), game.page("1"));
    page.send(json!({"type": "logout"}));
    for page in [&mut page, &mut same_browser] {
        assert_eq!(page.expect("exit")["why"], "You have logged out.");
    }
    assert_dead(&game, by_token(&page));
    enter(&game, by_token(&other)).unwrap();

    let mut unseated = Page::connect(game.web_address());
    unseated.send(json!({"type": "logout", "token": other.welcome["token"]}));
    other.expect("exit");
    assert_dead(&game, by_token(&other));
}

#[test]
fn the_oldest_tokens_make_way() {
    let (game, _deity, first) = with_page("allowances.web_logins = 2");
    let later = [game.page("1"), game.page("1")];
    assert_dead(&game, by_token(&first));
    for page in &later {
        enter(&game, by_token(page)).unwrap();
    }
}
