//! A seat outlives its socket.

use serde_json::json;

use super::{drop_line, enter, login, refusal, with_page};
use crate::support::{Game, Page, Person, assert_hides, assert_shows, wait_until};

#[test]
fn a_dropped_line_keeps_its_question_and_hears_what_it_missed() {
    let (game, mut deity, mut page) = with_page("");
    let resumption = page.resumption();
    page.run("echo unheard");
    page.run("designate 2,0");
    let question = page.prompt["text"].clone();
    drop_line(page, &mut deity);

    let mut page = enter(&game, resumption).unwrap();
    assert_eq!((&page.welcome["resumed"], page.seq), (&json!(true), 2));
    assert_shows(&page.until_prompt(), r"\Aunheard");
    assert_eq!(page.prompt["text"], question);
    page.run("a");
    assert_shows(&page.run("census 2,0"), "2,0 +pa");

    // A reloaded page has heard nothing.
    let mut reload = drop_line(page, &mut deity);
    reload["heard"].take();
    let mut page = enter(&game, reload).unwrap();
    assert_shows(&page.until_prompt(), "(?s)You have earned.*2,0 +pa");
    assert_eq!((&page.prompt["kind"], &page.welcome["missed"]), (&json!("command"), &json!(false)));
}

#[test]
fn an_order_that_is_sent_again_is_carried_out_once() {
    let (game, mut deity, mut page) = with_page("");
    let order = json!({"type": "line", "seq": 1, "text": "move c 0,0 20 jh"});
    page.send(order.clone());
    page.send(order.clone());
    wait_until(|| deity.total("sect", "2,0", "civil") == 120);
    let mut page = enter(&game, drop_line(page, &mut deity)).unwrap();
    assert_eq!(page.welcome["taken"], 1);
    page.send(order);
    page.run("nation");
    assert_eq!(deity.total("sect", "2,0", "civil"), 120);
}

#[test]
fn a_second_socket_takes_the_seat_and_the_first_is_told() {
    let (game, mut deity, mut first) = with_page("");
    first.run("designate 2,0");
    let mut second = enter(&game, first.resumption()).unwrap();
    let exit = first.last_word();
    assert_eq!((&exit["why"], &exit["reconnect"]), (&json!("This session has moved to another page."), &json!(false)));
    drop(first);
    second.until_prompt();
    assert_eq!(second.prompt["kind"], "question");
    second.run("a");
    assert_hides(&deity.run("players"), "away");

    // Another login's token does not open the seat.
    let mut borrowed = second.resumption();
    borrowed["token"] = game.page("2").welcome["token"].take();
    let other = enter(&game, borrowed).unwrap();
    assert_eq!((&other.welcome["resumed"], &other.welcome["country"]), (&json!(false), &json!(2)));
    assert_shows(&second.run("census 2,0"), "2,0 +pa");
}

#[test]
fn a_seat_is_given_up_after_its_time_and_what_was_under_way_is_settled() {
    let (mut game, mut deity, mut page) = with_page("players.web_seat_time = 60");
    page.run("move c 0,0 20 j");
    let resumption = drop_line(page, &mut deity);
    game.advance(59.0);
    let page = enter(&game, resumption).unwrap();
    assert_eq!(page.welcome["resumed"], true);
    let resumption = drop_line(page, &mut deity);
    game.advance(60.0);
    wait_until(|| !deity.run("players").contains("web@"));
    assert_eq!(deity.total("sect", "*", "civil"), 3800);
    let mut page = enter(&game, resumption).unwrap();
    assert_eq!((&page.welcome["resumed"], page.seq), (&json!(false), 0));
    page.until_prompt();
    assert_eq!(page.prompt["kind"], "command");
}

#[test]
fn only_so_much_is_kept_for_a_page_that_is_away_but_one_that_is_there_loses_nothing() {
    let (game, mut deity, mut page) = with_page("");
    let mut from_the_start = page.resumption();
    for _ in 0..200 {
        page.type_line("census *");
    }
    assert_eq!(page.until_prompt().matches("38 sectors").count(), 200);
    drop_line(page, &mut deity);
    from_the_start["heard"] = 0.into();
    let mut page = enter(&game, from_the_start).unwrap();
    assert_eq!(page.welcome["missed"], true);
    assert!((10..100).contains(&page.until_prompt().matches("38 sectors").count()));
}

#[test]
fn a_browser_that_has_vanished_without_a_word_leaves_its_seat_empty() {
    let (mut game, mut deity, _program) = with_page("players.web_seat_time = 100000");
    let address = game.web_address();
    let mut browser = Page::connect_with(address, &[("Origin", &format!("http://{address}"))]).unwrap();
    browser.enter(login("1", "1")).unwrap();
    browser.until_prompt();
    for _ in 0..3 {
        game.advance(45.0);
        while !browser.socket.read().unwrap().is_ping() {}
        assert_shows(&browser.run("census *"), "^38 sectors");
    }
    wait_until(|| {
        game.advance(45.0);
        deity.run("players").contains("(page away)")
    });
    assert_eq!(deity.run("players").matches("(page away)").count(), 1);
}

#[test]
fn an_empty_seat_stops_a_solo_games_clock() {
    let (mut game, mut deity, page) = with_page("time = { stop_when_empty = true, updates = 'interval' }");
    let resumption = drop_line(page, &mut deity);
    let mut date = || deity.run("update").lines().find(|line| line.starts_with("In the game")).unwrap().to_owned();
    let stopped_at = date();
    game.advance(290.0);
    assert_eq!(date(), stopped_at);
    let page = enter(&game, resumption).unwrap();
    assert_eq!(page.welcome["resumed"], true);
    game.advance(3600.0);
    assert_ne!(date(), stopped_at);
}

#[test]
fn an_empty_seat_keeps_nobody_out_and_is_no_co_ruler() {
    let (mut game, mut deity, page) = with_page("");
    drop_line(page, &mut deity);
    let mut other = game.page("1");
    assert_hides(&other.frames.concat(), "rule together");
    assert_shows(&other.run("players"), r"(?s)web@.*^2 players");
    assert_shows(&other.run("say hello"), "No co-ruler is on");
    game.advance(300.0);
    wait_until(|| !deity.run("players").contains("away"));
    assert_hides(&other.run("nation"), "co-ruler");

    other.run("move c 0,0 20 j");
    let resumption = drop_line(other, &mut deity);
    let mut person = Person::telnet(&game);
    assert_hides(&person.log_in("1", "1"), "being played|rule together");
    assert_eq!(deity.total("sect", "*", "civil"), 3800);
    assert_eq!(enter(&game, resumption).unwrap().welcome["resumed"], false);
    person.until("has joined you as a co-ruler");
}

#[test]
fn pages_join_as_co_rulers_up_to_the_limit_and_then_may_take_over() {
    let (game, _deity, mut first) = with_page("players.max_sessions = 2");
    let mut second = game.page("1");
    assert_shows(first.expect("flash")["text"].as_str().unwrap(), "web@127.0.0.1 has joined you");
    let mut third = login("1", "1");
    assert_eq!(refusal(&game, third.clone())["in_use"], true);
    third["take_over"] = true.into();
    let mut third = enter(&game, third).unwrap();
    for page in [&mut first, &mut second] {
        assert_shows(page.expect("exit")["why"].as_str().unwrap(), "ended by web@127.0.0.1");
    }
    assert_hides(&third.until_prompt(), "rule together");
}

#[test]
fn a_page_is_told_to_come_back_after_a_restart_and_for_the_next_game() {
    let mut game = Game::generated("server.web = '127.0.0.1:0'\ngame.restart_after = 1");
    let mut page = game.page("3");
    page.run("change country Arden");
    page.run("change password sesame");
    page.run("sesame");
    let mut page = Page::login(game.web_address(), "Arden", "sesame");
    game.restart();
    assert_eq!(page.expect("exit")["reconnect"], true);
    let mut page = enter(&game, page.resumption()).unwrap();
    assert_eq!((&page.welcome["resumed"], &page.welcome["country"]), (&json!(false), &json!(3)));

    game.deity().script("endgame 3");
    wait_until(|| {
        game.advance(10.0);
        game.folder().join("game/archives/0001").exists()
    });
    game.advance(60.0);
    assert_eq!(page.expect("exit")["reconnect"], true);
    let page = enter(&game, page.resumption()).unwrap();
    assert_eq!((&page.welcome["name"], &page.welcome["country"]), (&json!("Arden"), &json!(1)));
}
