//! Whose address is believed, and which hosts and origins are served.

use super::{drop_line, login};
use crate::support::{DEITY, DEITY_PASSWORD, Game, Http, Page, WEB, assert_shows};

const FORWARDED: &str = "X-Forwarded-For";
const PUBLIC: &str = "server.web_url = 'https://empire.example.org'";

fn behind_proxy(settings: &str) -> String {
    format!("{WEB}\n{PUBLIC}\nserver.web_proxies = ['127.0.0.1', '10.0.0.0/8']\n{settings}")
}

fn from(game: &Game, address: &str) -> Page {
    Page::connect_with(game.web_address(), &[(FORWARDED, address)]).unwrap()
}

fn is_deity_let_in(game: &Game, headers: &[(&str, &str)]) -> bool {
    Page::connect_with(game.web_address(), headers).unwrap().enter(login(DEITY, DEITY_PASSWORD)).is_ok()
}

#[test]
fn nobody_is_the_deity_by_seeming_to_be_on_loopback() {
    let direct = Game::blank(WEB);
    assert!(is_deity_let_in(&direct, &[]));
    for name in [FORWARDED, "Forwarded", "X-Real-IP", "X-Forwarded-Host", "Via"] {
        assert!(!is_deity_let_in(&direct, &[(name, "127.0.0.1")]), "{name}");
    }

    let unnamed = Game::blank(&format!("{WEB}\n{PUBLIC}"));
    let refused = Page::connect(unnamed.web_address()).enter(login(DEITY, DEITY_PASSWORD)).unwrap_err();
    assert_shows(refused["why"].as_str().unwrap(), "a proxy may be hiding your address");

    let named = Game::blank(&behind_proxy("deity.privip = ['127.0.0.1', '::1', '192.0.2.9']"));
    assert!(!is_deity_let_in(&named, &[]));
    for chain in
        ["127.0.0.1", "::1", "::ffff:127.0.0.1", "127.0.0.1, 192.0.2.7", "192.0.2.9, 192.0.2.7", "192.0.2.9, x", ""]
    {
        assert!(!is_deity_let_in(&named, &[(FORWARDED, chain)]), "{chain}");
    }
    for chain in ["192.0.2.9", "192.0.2.7, 192.0.2.9:4711, 10.1.2.3"] {
        assert!(is_deity_let_in(&named, &[(FORWARDED, chain)]), "{chain}");
    }
}

#[test]
fn an_unnamed_proxy_is_not_believed() {
    let (game, mut deity, _player) = Game::opened(&format!("{WEB}\ndeity.privip = ['127.0.0.1', '192.0.2.9']"), "");
    assert!(!is_deity_let_in(&game, &[(FORWARDED, "192.0.2.9")]));
    let mut page = from(&game, "192.0.2.7");
    page.enter(login("2", "2")).unwrap();
    assert_shows(&deity.run("players"), "web@0.0.0.0");
}

#[test]
fn bans_claims_guesses_and_the_journal_go_by_the_address_that_a_named_proxy_gives() {
    let game = Game::generated(&behind_proxy("players.max_claims = 1\nserver.free_password_tries = 1"));
    let mut deity = game.deity();
    // Were these one address, the second would wait for a clock that stands still.
    from(&game, "192.0.2.66").enter(login("1", "guess")).unwrap_err();
    let mut page = from(&game, "192.0.2.7");
    page.enter(login("1", "1")).unwrap();
    assert_shows(from(&game, "192.0.2.7").hello["why_closed"].as_str().unwrap(), "players.max_claims");
    assert_eq!(from(&game, "192.0.2.8").hello["signup"], "open");
    assert_shows(&deity.run("journal"), "(?s)192.0.2.66 .*wrong password.*192.0.2.7 .*as web");

    deity.script("ban 198.51.100.0/24");
    let resumption = drop_line(page, &mut deity);
    let refused = from(&game, "198.51.100.1").enter(resumption.clone()).unwrap_err();
    assert_shows(refused["why"].as_str().unwrap(), "banned your address");
    let mut page = from(&game, "203.0.113.5");
    page.enter(resumption).unwrap();
    assert_shows(&deity.run("ban 203.0.113.5"), "ended 1 session");
    assert_shows(page.expect("exit")["why"].as_str().unwrap(), "banned your address");
}

#[test]
fn only_the_sites_own_pages_and_programs_may_open_the_socket() {
    let game = Game::blank(&format!("{WEB}\n{PUBLIC}"));
    let address = game.web_address();
    let status = |origin: &str| Page::connect_with(address, &[("Origin", origin)]).err();
    for own in [&format!("http://{address}"), "https://empire.example.org"] {
        assert_eq!(status(own), None, "{own}");
    }
    let foreign = ["https://example.net", "null", "", "http://127.0.0.1:1", "http://empire.example.org"];
    for origin in foreign.into_iter().chain(["https://empire.example.org.example.net"]) {
        assert_eq!(status(origin), Some(403), "{origin}");
    }
}

#[test]
fn on_loopback_only_this_machines_names_and_the_public_one_are_served() {
    let game = Game::blank(&format!("{WEB}\n{PUBLIC}"));
    let get = |host| Http::get_with(game.web_address(), "/assets/style/theme.css", &[("Host", host)]);
    for host in ["localhost:8080", "LOCALHOST", "[::1]:1", "127.0.0.1", "empire.example.org"] {
        assert_eq!(get(host).status, 200, "{host}");
    }
    for host in ["example.net", "localhost.example.net", "127.0.0.1.example.net", "example.net@localhost", ""] {
        assert_eq!(get(host).status, 421, "{host}");
    }
    assert_shows(get("example.net").text(), "server.web_url");
    let rebound = [("Host", "example.net"), ("Origin", "http://example.net")];
    assert_eq!(Page::connect_with(game.web_address(), &rebound).err(), Some(421));
}
