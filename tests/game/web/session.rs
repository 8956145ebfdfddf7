//! Logging in over the WebSocket, and giving orders.

use serde_json::{Value, json};
use tungstenite::Message;

use super::{enter, login, refusal, with_page};
use crate::support::{Client, DEITY, DEITY_PASSWORD, Game, Page, WEB, assert_hides, assert_shows, wait_until};

fn signup(country: &str, password: &str, code: Option<&str>) -> Value {
    json!({"type": "signup", "country": country, "password": password, "code": code})
}

fn why(refused: Value) -> String {
    refused["why"].as_str().unwrap().to_owned()
}

#[test]
fn a_newcomer_signs_up_and_plays() {
    let game = Game::generated(WEB);
    let mut page = Page::connect(game.web_address());
    assert_eq!((&page.hello["protocol"], &page.hello["signup"]), (&json!(1), &json!("open")));
    assert_shows(&why(page.enter(signup("pogo", "sesame", None)).unwrap_err()), "(?i)pogo|taken");
    assert_shows(&why(page.enter(signup("Arden", "grüße", None)).unwrap_err()), "A password");
    page.enter(signup("Arden", "sesame", None)).unwrap();
    assert_eq!((&page.welcome["name"], &page.welcome["deity"]), (&json!("Arden"), &json!(false)));
    assert_shows(&page.until_prompt(), "What to type next");
    page.run("census");
    assert_eq!(page.prompt["kind"], "question");
    assert_shows(&page.run("*"), r"^\d+ sectors");
    assert_eq!((&page.prompt["kind"], page.prompt["btus"].is_number()), (&json!("command"), true));
    page.type_line("quit");
    let exit = page.last_word();
    assert_eq!((&exit["type"], &exit["reconnect"]), (&json!("exit"), &json!(false)));
    enter(&game, login("arden", "sesame")).unwrap();
    enter(&game, json!({"type": "login", "country": "visitor"})).unwrap();
}

#[test]
fn a_private_game_takes_a_code_once_and_a_closed_one_says_why() {
    let game = Game::generated(&format!("{WEB}\nplayers.by_invitation = true"));
    let invitation = game.deity().run("invite");
    let code = regex::Regex::new(r"\w{4}(-\w{4}){3}").unwrap().find(&invitation).unwrap().as_str();
    assert_eq!(Page::connect(game.web_address()).hello["signup"], "code");
    assert_shows(&why(refusal(&game, signup("Arden", "sesame", None))), "by invitation");
    assert_shows(&why(refusal(&game, login("1", "1"))), "by invitation");
    enter(&game, signup("Arden", "sesame", Some(code))).unwrap();
    assert_shows(&why(refusal(&game, signup("Brenn", "sesame", Some(code)))), "has been used");

    let closed = Game::generated(&format!("{WEB}\nplayers.open_signup = false"));
    let hello = Page::connect(closed.web_address()).hello;
    assert_eq!(hello["signup"], "closed");
    assert_shows(hello["why_closed"].as_str().unwrap(), "does not hand out countries");
}

#[test]
fn logins_are_journalled_listed_and_kicked_as_on_every_way_in() {
    let (game, mut deity, mut page) = with_page("");
    assert_shows(&why(refusal(&game, login("1", "hunter2"))), "not the password of 1");
    assert_shows(&why(refusal(&game, login("Nowhere", ""))), "Nowhere");
    assert_eq!(enter(&game, login(DEITY, DEITY_PASSWORD)).unwrap().welcome["deity"], true);
    assert_shows(&deity.run("players"), "^1 +1 +web@127.0.0.1");
    page.run("move c 0,0 20 j");
    deity.script("kick 1 Enough.");
    let exit = page.last_word();
    assert_eq!(exit["reconnect"], false);
    assert_shows(&why(exit), "Enough");
    assert_eq!(deity.total("sect", "*", "civil"), 3800);
    let journal = deity.run("journal");
    for entry in ["as web", "wrong password", "no such country", "move c 0,0 20 j"] {
        assert_shows(&journal, entry);
    }
    assert_hides(&journal, &format!("hunter2|{}", page.welcome["token"].as_str().unwrap()));
}

#[test]
fn wrong_passwords_on_the_plain_port_slow_the_web_port_too() {
    let (mut game, mut deity, _page) = with_page("server.free_password_tries = 1");
    let mut guesser = Client::connect(game.address());
    guesser.receive();
    assert_shows(&guesser.exchange("play x 2 guess"), "wrong password");
    let mut page = Page::connect(game.web_address());
    page.send(login("2", "2"));
    // That login waits for the clock. Another country's does not.
    game.page("1");
    assert_hides(&deity.run("players"), "^2 ");
    wait_until(|| {
        game.advance(0.1);
        deity.run("players").contains("\n2 ")
    });
    page.expect("welcome");
}

#[test]
fn a_bad_message_is_explained_and_the_socket_goes_on() {
    let (game, _deity, mut page) = with_page("");
    let mut stranger = Page::connect(game.web_address());
    for (message, cause) in [
        (Message::text("{\"type\":"), "not JSON"),
        (Message::text("[".repeat(10_000)), "not JSON"),
        (Message::text("[1]"), "an object with a type"),
        (Message::text(r#"{"type":"dance"}"#), "No message has the type \"dance\""),
        (Message::text(r#"{"type":"line","text":"nation"}"#), "missing field `seq`"),
        (Message::text(r#"{"type":"login","country":7}"#), "no valid login"),
        (Message::text(r#"{"type":"ask","what":"complete"}"#), "needs an id"),
        (Message::binary(&b"{}"[..]), "text frames"),
    ] {
        for socket in [&mut stranger, &mut page] {
            socket.socket.send(message.clone()).unwrap();
            assert_shows(&why(socket.expect("error")), cause);
        }
    }
    stranger.type_line("nation");
    assert_eq!(why(stranger.expect("error")), "Log in first.");
    assert_eq!(stranger.ask(json!({"what": "complete", "text": ""})).unwrap_err(), "Log in first.");
    stranger.send(json!({"type": "ping"}));
    stranger.expect("pong");
    page.send(login("2", "2"));
    assert_shows(&why(page.expect("error")), "logged in already");
    assert_shows(&page.ask(json!({"what": "weather vane"})).unwrap_err(), "no valid query.*weather vane");
    assert_shows(&page.run("census *"), "^38 sectors");
}

#[test]
fn what_cannot_be_one_line_is_refused_whole_and_a_huge_message_closes_the_socket() {
    let (_game, mut deity, mut page) = with_page("");
    let order = "threshold f 0,0 77";
    assert_shows(&page.run(&format!("{order}{}", " ".repeat(4096))), "longer than 4096 bytes");
    assert_shows(&page.run(&format!("{order}\nnation")), "line break");
    assert_shows(&page.run("threshold f \u{2212}2,0 77"), "U\\+2212");
    let huge = json!({"type": "line", "seq": 9, "text": format!("{order}{}", " ".repeat(100_000))});
    let _ = page.socket.send(Message::text(huge.to_string()));
    assert!(page.rest().iter().all(|message| message["n"].is_null()));
    assert_eq!(deity.total("sect", "*", "f_dist"), 0);
}

#[test]
fn output_says_what_each_line_is_and_is_neither_wrapped_nor_paged() {
    let (_game, _deity, mut page) = with_page("");
    let lines = |page: &mut Page, command: &str| {
        let before = page.frames.len();
        page.run(command);
        assert_eq!(page.prompt["kind"], "command");
        let messages = page.frames[before..].iter().map(|frame| serde_json::from_str::<Value>(frame).unwrap());
        messages.flat_map(|message| message["lines"].as_array().cloned().unwrap_or_default()).collect::<Vec<_>>()
    };
    let census = lines(&mut page, "census 0,0");
    assert!(["heading", "row"].iter().all(|kind| census.iter().any(|line| line["kind"] == *kind)));
    assert!(lines(&mut page, "info all").len() > 50);
    let words = "Grüße 😀 <b> ".repeat(20);
    assert_eq!(lines(&mut page, &format!("echo \"{words}\""))[0]["text"].as_str().unwrap().trim(), words.trim());
    let map = lines(&mut page, "map 0:2,0");
    let row = map.iter().find(|line| line["kind"] == "row" && line["looks"].is_array()).unwrap();
    let start = row["looks"][0][0].as_u64().unwrap() as usize;
    assert!(row["text"].as_str().unwrap()[start..].starts_with('c'), "{row}");

    page.send(json!({"type": "window", "columns": 40}));
    let narrow = lines(&mut page, "census 0,0");
    assert!(narrow.iter().all(|line| line["kind"] == "prose" || line["text"].as_str().unwrap().len() <= 40));
}

#[test]
fn a_question_can_be_secret_or_aborted_and_queries_and_flashes_pass_it() {
    let (_game, mut deity, mut page) = with_page("");
    page.run("change password");
    assert_eq!(page.prompt["kind"], "secret");
    assert_shows(&page.ask(json!({"what": "complete", "text": "cen"})).unwrap().to_string(), "sus");
    deity.script("flash 1 Hello there");
    assert_shows(page.expect("flash")["text"].as_str().unwrap(), "Hello there");
    page.seq += 1;
    page.send(json!({"type": "abort", "seq": page.seq}));
    page.until_prompt();
    assert_eq!(page.prompt["kind"], "command");
    page.send(json!({"type": "end", "seq": page.seq + 1}));
    assert_eq!(page.last_word()["type"], "exit");
}

#[test]
fn lines_sent_far_ahead_all_run_in_order_and_are_stored_before_they_are_answered() {
    let (game, _deity, mut page) = with_page("");
    for amount in 1..=300 {
        page.type_line(&format!("echo line{amount}"));
    }
    page.type_line("threshold f 0,0 300");
    let output = page.until_prompt();
    assert!(output.lines().take(300).eq((1..=300).map(|amount| format!("line{amount}"))));
    assert_eq!(game.after_crash().deity().total("sect", "0,0", "f_dist"), 300);
}

#[test]
fn a_flood_of_queries_is_answered_or_refused_one_for_one_and_orders_go_on() {
    let (_game, _deity, mut page) = with_page("");
    for id in 0..200 {
        page.send(json!({"type": "ask", "id": id, "what": "complete", "text": "cen"}));
    }
    assert_shows(&page.run("census *"), "^38 sectors");
    let mut answers: Vec<Value> = (0..200).map(|_| page.expect("answer")).collect();
    answers.sort_by_key(|answer| answer["id"].as_u64());
    for (id, answer) in answers.iter().enumerate() {
        assert_eq!(answer["id"], id);
        let is_refused = answer["error"].as_str().is_some_and(|why| why.contains("Too many"));
        assert!(!answer["value"].is_null() || (id >= 64 && is_refused), "{answer}");
    }
}

#[test]
fn queries_do_not_put_off_the_idle_limit_and_a_login_has_its_time() {
    let (mut game, _deity, mut page) = with_page("players.max_idle = 10");
    let mut stranger = Page::connect(game.web_address());
    game.advance(9.0 * 60.0);
    assert!(stranger.rest().is_empty());
    page.ask(json!({"what": "complete", "text": "cen"})).unwrap();
    page.send(json!({"type": "ping"}));
    page.expect("pong");
    game.advance(61.0);
    assert_shows(&why(page.expect("exit")), "idle for 10 minutes");
}
