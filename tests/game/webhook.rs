//! `server.webhook`, against a service on loopback that the test answers for.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};

use crate::history::RIVAL;
use crate::shell::run;
use crate::support::{Client, DEITY, DEITY_PASSWORD, Game, Process, assert_hides, assert_shows, wait_until};

const SECRET: &str = "s3cr3t";

struct Service(TcpListener);

/// A post that waits for its answer.
struct Request {
    stream: TcpStream,
    head: String,
    body: Value,
}

impl Service {
    fn new() -> Service {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Service(listener)
    }

    fn url(&self) -> String {
        format!("http://{}/hooks/{SECRET}", self.0.local_addr().unwrap())
    }

    fn setting(&self) -> String {
        format!("server.webhook = '{}'\n", self.url())
    }

    fn accept(&self, mut meanwhile: impl FnMut()) -> TcpStream {
        let mut accepted = None;
        wait_until(|| {
            accepted = self.0.accept().ok();
            if accepted.is_none() {
                meanwhile();
            }
            accepted.is_some()
        });
        let (stream, _) = accepted.unwrap();
        stream.set_nonblocking(false).unwrap();
        stream
    }

    fn next(&self) -> Request {
        Request::read(self.accept(|| ()))
    }

    /// The next request, and how many seconds the game's clock has been moved on for it.
    fn next_in_time(&self, game: &mut Game) -> (Request, i32) {
        let mut seconds = 0;
        let stream = self.accept(|| {
            game.advance(1.0);
            seconds += 1;
        });
        (Request::read(stream), seconds)
    }

    /// A blank game that posts here, once its beginning has been posted.
    fn game(&self, settings: &str) -> Game {
        let game = Game::blank(&(self.setting() + settings));
        assert_eq!(self.take(), "The game has begun.");
        game
    }

    /// Accepts the next post, and returns its text.
    fn take(&self) -> String {
        self.next().answer("204 No Content", "")
    }
}

impl Request {
    fn read(stream: TcpStream) -> Request {
        let (mut reader, mut head) = (BufReader::new(&stream), String::new());
        while reader.read_line(&mut head).unwrap() > 2 {}
        let length = head.split_once("content-length: ").unwrap().1.lines().next().unwrap();
        let body = serde_json::from_reader(reader.take(length.parse().unwrap())).unwrap();
        Request { stream, head, body }
    }

    /// Returns the post's text. `status` may go on with headers.
    fn answer(mut self, status: &str, body: &str) -> String {
        let answer = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        self.stream.write_all(answer.as_bytes()).unwrap();
        self.body["text"].as_str().unwrap().to_owned()
    }
}

#[test]
fn events_are_posted_in_order_once_they_are_stored_and_mention_nobody() {
    let service = Service::new();
    let game = service.game("");
    let (mut deity, mut one) = game.open(RIVAL);
    deity.script("edit c 1 n A@everyone<!here>");
    one.send("declare war 2");
    let war = service.next();
    assert_shows(&game.after_crash().deity().run("history events"), "has declared war");
    assert_shows(&war.head, "^POST /hooks/s3cr3t HTTP(?s:.*)^content-type: application/json");
    assert_eq!(war.body["allowed_mentions"], json!({ "parse": [] }));
    assert_eq!(war.body["content"], "A@\u{200b}everyone\\<\u{200b}!here\\> has declared war on 2.");
    assert_eq!(war.answer("200 OK", "ok"), "A@\u{200b}everyone&lt;\u{200b}!here&gt; has declared war on 2.");

    one.collect();
    one.script("declare neutral 2\ndeclare war 2");
    deity.script("force\nforce");
    assert_eq!([service.take(), service.take()], ["Update 1 has run.", "Update 2 has run."]);
}

#[test]
fn the_start_a_defeat_and_the_end_are_posted() {
    let service = Service::new();
    let settings = "game.signup_time = 10\nvictory.last_standing = true\nworld.countries = 2";
    let mut game = Game::generated(&(service.setting() + settings));
    let mut deity = game.deity();
    game.advance(600.0);
    assert_eq!(service.take(), "The game has begun.");
    for name in ["1", "2"] {
        game.login(name).script("break");
    }
    deity.script("edit u * ?own=2 O 0\ngive m * ?own=2 -9999\ngive c * ?own=2 -9999\nforce");
    let texts = ["Update 1 has run.", "2 has been defeated.", "The game is over. 1 has won as the last left."];
    assert_eq!(texts.map(|_| service.take()), texts);
}

#[test]
fn a_reload_turns_the_webhook_on_and_points_it_elsewhere() {
    let game = Game::blank("");
    let mut deity = game.deity();
    deity.script("force");
    for (service, text) in [(Service::new(), "Update 2 has run."), (Service::new(), "Update 3 has run.")] {
        game.configure(&service.setting());
        let reloaded = deity.run("reload");
        assert!(reloaded.contains("server.webhook") && !reloaded.contains(SECRET), "{reloaded}");
        deity.script("force");
        assert_eq!(service.take(), text);
    }
}

#[test]
fn a_reminder_comes_once_before_each_update_even_across_a_restart() {
    const HOUR: f64 = 3600.0;
    let service = Service::new();
    let settings = "server.webhook_reminder = '2 hours'\ntime = { updates = 'interval', zone = 'UTC' }";
    let mut game = service.game(settings);
    game.deity().hang_up();
    game.advance(22.0 * HOUR);
    assert_eq!(service.take(), "Update 1 is due in 120 minutes, on Sat Dec 26 12:00.");
    game.restart();
    game.deity().hang_up();
    game.advance(2.0 * HOUR);
    assert_eq!(service.take(), "Update 1 has run.");
    game.advance(23.0 * HOUR);
    assert_shows(&service.take(), "^Update 2 is due in 60 minutes");
}

#[test]
fn a_service_that_is_busy_is_left_alone_for_as_long_as_it_asks_within_reason() {
    let service = Service::new();
    let mut game = service.game("");
    let mut deity = game.deity();
    let dated = "Date: Fri, 25 Dec 2026 12:00:00 GMT\r\nRetry-After: Fri, 25 Dec 2026 12:01:00 GMT";
    for (header, body, least) in [
        ("Retry-After: 90", "", 90),
        ("Retry-After: 1", r#"{"retry_after": 44.5}"#, 45),
        (dated, "", 60),
        ("Retry-After: 1e99", "", 300),
        ("Retry-After: soon", "{", 2),
    ] {
        deity.script("force");
        let text = service.next().answer(&format!("429 Too Many Requests\r\n{header}"), body);
        let (again, seconds) = service.next_in_time(&mut game);
        assert!(seconds >= least, "{header}: {seconds}");
        assert_eq!(again.answer("200 OK", ""), text);
    }
}

#[test]
fn a_failure_is_tried_four_times_and_a_refusal_or_a_redirect_once() {
    let (service, elsewhere) = (Service::new(), Service::new());
    let mut game = service.game("");
    game.deity().script(&"force\n".repeat(4));
    drop(service.next());
    for _ in 0..3 {
        assert_eq!(service.next_in_time(&mut game).0.answer("502 Bad Gateway", ""), "Update 1 has run.");
    }
    assert_eq!(service.next().answer("404 Not Found", ""), "Update 2 has run.");
    assert_eq!(service.next().answer(&format!("302 Found\r\nLocation: {}", elsewhere.url()), ""), "Update 3 has run.");
    assert_eq!(service.take(), "Update 4 has run.");
    assert!(elsewhere.0.accept().is_err());
}

#[test]
fn a_silent_service_holds_up_neither_play_nor_a_stop_and_only_the_newest_events_wait() {
    let service = Service::new();
    let mut game = service.game("");
    let mut deity = game.deity();
    deity.script("force");
    let first = service.next();
    deity.script(&"force\n".repeat(70));
    first.answer("200 OK", "");
    let unanswered = service.next();
    assert_eq!(unanswered.body["text"], "Update 8 has run.");
    drop(deity);
    game.stop();
}

#[test]
fn the_url_is_never_logged_or_shown() {
    let (service, folder) = (Service::new(), tempfile::tempdir().unwrap());
    let (folder, port) = (folder.path(), service.0.local_addr().unwrap().port());
    for line in
        ["webhook = 'example/s3cr3t'", "webhook = http://h/s3cr3t", "webhok 'http://h/s3cr3t'", "webhook = ['s3cr3t']"]
    {
        fs::write(folder.join("config.toml"), format!("[server]\n{line}")).unwrap();
        let complaint = String::from_utf8(run(folder, "check", "").stderr).unwrap();
        assert_shows(&complaint, "config.toml:2");
        assert_hides(&complaint, SECRET);
    }
    for scheme in ["http", "https"] {
        let setting = service.setting().replace("http", scheme);
        let rest = format!("server.log = 'debug'\nserver.ssh = ''\ndeity.password = '{DEITY_PASSWORD}'");
        fs::write(folder.join("config.toml"), setting + &rest).unwrap();
        let server = Process::start(folder, &[]);
        let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
        deity.script("force");
        let mut first_byte = [0];
        service.accept(|| ()).read_exact(&mut first_byte).unwrap();
        assert_eq!(first_byte, [if scheme == "http" { b'P' } else { 22 }], "a request, or a TLS handshake");
        let log = || fs::read_to_string(folder.join("log")).unwrap();
        wait_until(|| log().contains("server.webhook did not take an event"));
        let shown =
            [log(), server.banner.clone(), deity.run("version"), deity.run("xdump version *"), deity.run("reload")];
        assert_hides(&shown.concat(), &format!("{SECRET}|:{port}"));
    }
}
