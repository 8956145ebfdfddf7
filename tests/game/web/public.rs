//! The public pages, and what monitors ask for.

use std::collections::BTreeSet;
use std::fs;

use regex::Regex;
use serde_json::{Value, json};

use crate::shell::empired;
use crate::support::{Game, Http, WEB, assert_hides, assert_shows, wait_until};

const HOSTILE: &str = "A<b>&'x";

fn get(game: &Game, path: &str) -> Http {
    Http::get(game.web_address(), path)
}

#[track_caller]
fn text(game: &Game, path: &str, status: u16) -> String {
    let response = get(game, path);
    assert_eq!(response.status, status, "{path}: {}", response.text());
    response.text().to_owned()
}

fn status(game: &Game) -> Value {
    get(game, "/status.json").json()
}

#[test]
fn the_front_page_tells_how_the_game_stands_and_how_to_get_in() {
    let ports = "server.ssh = '127.0.0.1:0'\nserver.tls = '127.0.0.1:0'";
    let game = Game::generated(&format!("{WEB}\n{ports}\nworld.countries = 2\nvictory.last_update = 9"));
    let page = text(&game, "/", 200);
    assert_shows(&page, "Free starts</dt><dd>2<.*highest score after update 9");
    assert_shows(&page, &format!("telnet 127.0.0.1 {}<", game.address().port()));
    assert_shows(&page, &format!("ssh -p {} new@127.0.0.1<.*SHA256:", game.ssh_address().port()));
    assert_shows(&page, &format!("-connect {}<", game.tls_address()));
    assert_hides(&page, "/watch");

    game.login("1").script("break");
    game.deity().script("force\npause");
    let status = status(&game);
    assert_eq!(
        [&status["phase"], &status["turn"], &status["next_update"]],
        [&json!("paused"), &json!(2), &json!(null)]
    );
    assert_eq!(status["standings"]["rows"][0]["is_rounded"], true);
    assert_shows(&text(&game, "/", 200), "The deity has paused the game.*The figures are rounded");
    assert_eq!(text(&game, "/healthz", 200), "ok\n");
    assert_shows(&text(&game, "/nowhere", 404), "no such page");
}

#[test]
fn the_countdown_follows_the_clock() {
    let mut game = Game::generated(&format!("{WEB}\nworld.countries = 2\ngame.signup_time = 90"));
    let begins = status(&game)["begins"].as_i64().unwrap();
    game.advance(7.0);
    assert_eq!(status(&game)["begins"], begins - 7);
    assert_shows(&text(&game, "/", 200), &format!(r#"Begins in</dt><dd role="timer" data-seconds="{}""#, begins - 7));
}

#[test]
fn a_players_text_stays_text_from_the_first_turn_to_the_archive() {
    let (mut game, mut deity, mut player) = Game::opened(&format!("{WEB}\nvictory.last_update = 9"), "");
    deity.script(&format!("edit c 1 n \"{HOSTILE}\"\nforce"));
    for line in ["turn motd", "<script>alert(1)</script>", "."] {
        deity.say(line);
    }
    for line in ["telegram 2", "hello", "."] {
        player.say(line);
    }
    let page = text(&game, "/", 200);
    assert_shows(&page, "(?s)&lt;script&gt;alert.*Standings.*&lt;b&gt;&amp;'x.*Courier.*&lt;b&gt;&amp;'x");
    assert_hides(&page, "<b>|<script>|hello");
    assert_shows(&text(&game, "/games", 200), "None yet");

    deity.script("endgame 1");
    wait_until(|| {
        game.advance(10.0);
        status(&game)["recap"] == 1
    });
    assert_eq!(status(&game)["winners"], json!([HOSTILE]));
    for path in ["/", "/games", "/games/1"] {
        let page = text(&game, path, 200);
        assert_shows(&page, "A&lt;b&gt;&amp;'x wins");
        assert_hides(&page, "<b>&");
        assert_eq!(page.contains(r#"href="/games/1""#), path != "/games/1");
    }
    let recap = get(&game, "/games/1");
    let policy = recap.header("content-security-policy").unwrap();
    assert_shows(policy, "style-src 'sha256-[^' ]+'; script-src 'sha256-[^' ]+';");
    assert_hides(policy, "unsafe");
    for path in ["/games/2", "/games/1/game.db", "/games/..%2Fgame.db", "/games/-1", "/games/99999999999"] {
        text(&game, path, 404);
    }
}

#[test]
fn a_recap_is_withheld_while_its_world_is_played_again() {
    let (mut game, mut deity, _player) = Game::opened(&format!("{WEB}\nserver.backups = 2"), "force");
    deity.script("endgame 1");
    wait_until(|| {
        game.advance(10.0);
        status(&game)["recap"] == 1
    });
    text(&game, "/games/1", 200);
    game.stop();
    empired(game.folder(), "restore 1");
    game.start().unwrap();
    text(&game, "/games/1", 404);
    assert_shows(&text(&game, "/games", 200), "None yet");
}

#[test]
fn many_past_games_come_a_page_at_a_time() {
    let game = Game::blank(WEB);
    for number in 1..=32 {
        let folder = game.folder().join(format!("game/archives/{number:04}"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("recap.html"), format!("<h1>Number {number} wins</h1>")).unwrap();
    }
    assert_shows(&text(&game, "/games", 200), r#"Number 32 wins.*Number 3 wins.*"/games\?before=3""#);
    let older = text(&game, "/games?before=3", 200);
    assert_shows(&older, "Number 2 wins.*Number 1 wins");
    assert_hides(&older, "Number 3|Older");
}

#[test]
fn every_page_of_the_manual_is_listed_and_no_link_is_dead() {
    let game = Game::blank(WEB);
    let link = Regex::new(r##"(?:href|src)="(/[^"#]*)"##).unwrap();
    let (mut seen, mut waiting) = (BTreeSet::new(), vec!["/".to_owned()]);
    while let Some(path) = waiting.pop() {
        let page = text(&game, &path, 200);
        assert!(!path.starts_with("/info") || !page.contains("{{"), "{path} has a placeholder");
        let links = link.captures_iter(&page).map(|found| found[1].to_owned());
        waiting.extend(links.filter(|link| seen.insert(link.clone())));
    }
    for name in game.deity().run("info all").split_whitespace() {
        assert!(seen.contains(&format!("/info/{name}")), "{name}");
    }
}

#[test]
fn a_page_is_found_as_info_finds_it_or_by_a_search() {
    let mut game = Game::blank(WEB);
    fs::create_dir(game.folder().join("pages")).unwrap();
    let rules = "# House\n\nNo <script>zebras</script> [here](javascript:x), says [move](move.md).\n";
    fs::write(game.folder().join("pages/House.md"), rules).unwrap();
    game.configure("server.info_dir = 'pages'");
    game.restart();
    assert_shows(&text(&game, "/info/hOUSE", 200), r#"No &lt;script&gt;zebras.* <span>here.*<a href="/info/move">"#);
    assert_shows(&text(&game, "/info/CENS", 200), "<h1>census</h1>.*Syntax");
    assert_shows(&text(&game, "/info/censsu", 404), r#"Did you mean.*href="/info/census""#);
    assert_shows(&text(&game, "/info/se", 404), r#"more than one.*href="/info/sell""#);
    assert_shows(&text(&game, "/info?q=ZEBRAS", 200), r#"on 1 page.*href="/info/House""#);
    assert_hides(&(text(&game, "/info?q=%22%3E%3Cb%3E", 200) + &text(&game, "/info/%3Cb%3E", 404)), "<b>");
    assert_shows(&text(&game, &format!("/info?q={}", "a".repeat(201)), 400), "200 bytes");
}

#[test]
fn strangers_get_only_what_visitors_would() {
    let game = Game::blank(&format!("{WEB}\ndeity.disabled_commands = ['newspaper', 'apropos']"));
    assert!(status(&game)["news"].is_null() && status(&game)["standings"].is_object());
    text(&game, "/info?q=move", 403);
    text(&game, "/info/move", 200);

    game.configure("players.visitors = false");
    game.deity().script("reload");
    assert!(status(&game)["standings"].is_null());
    assert_hides(&text(&game, "/", 200), "Standings|Courier");
}

#[test]
fn a_private_game_shows_only_its_login() {
    for setting in ["players.by_invitation = true", "players.open_signup = false"] {
        let game = Game::blank(&format!("{WEB}\n{setting}"));
        let login = text(&game, "/", 200);
        assert_shows(&login, r#"href="/play">Log in"#);
        assert_hides(&login, "Turn|telnet|/info");
        for path in ["/info", "/info/move", "/info?q=move", "/games", "/games/1"] {
            assert_eq!(text(&game, path, 403), login);
        }
        assert_eq!(text(&game, "/status.json", 403), r#"{"error":"This game is private."}"#);
        for path in ["/play", "/healthz", "/metrics"] {
            text(&game, path, 200);
        }
    }
}

#[test]
fn the_metrics_count_what_happens_and_are_for_the_deity_alone() {
    let (game, mut deity, mut player) = Game::opened(WEB, "");
    let value = |name: &str| -> f64 {
        let metrics = text(&game, "/metrics", 200);
        metrics.lines().find_map(|line| line.strip_prefix(&format!("empired_{name} "))).unwrap().parse().unwrap()
    };
    let (commands, turn) = (value("commands_total"), value("turn"));
    player.script("census *\nnation");
    deity.script("force");
    assert_eq!((value("commands_total"), value("turn")), (commands + 3.0, turn + 1.0));
    assert_eq!((value("update_duration_seconds_count"), value("phase{phase=\"running\"}")), (1.0, 1.0));
    assert_eq!(value("players"), 2.0);
    let line = r#"^(# HELP \w+ .+|# TYPE \w+ (gauge|counter|summary)|\w+(\{\w+="[^"\\]+"\})? [\d.]+)$"#;
    text(&game, "/metrics", 200).lines().for_each(|found| assert_shows(found, line));

    let relayed = || Http::get_with(game.web_address(), "/metrics", &[("X-Forwarded-For", "127.0.0.1")]).status;
    assert_eq!(relayed(), 403);
    game.configure("deity.privip = []");
    deity.script("reload");
    assert_eq!((relayed(), get(&game, "/metrics").status), (403, 200));
}

#[test]
fn behind_a_local_proxy_the_metrics_go_by_the_forwarded_address() {
    let settings = "server.web_proxies = ['127.0.0.1']\ndeity.privip = ['127.0.0.1', '192.0.2.9']";
    let game = Game::blank(&format!("{WEB}\n{settings}"));
    assert_shows(&text(&game, "/metrics", 403), "a proxy may be hiding yours");
    let status = |from| Http::get_with(game.web_address(), "/metrics", &[("X-Forwarded-For", from)]).status;
    assert_eq!(["192.0.2.9", "192.0.2.10"].map(status), [200, 403]);
}
