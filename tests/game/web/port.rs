//! The web port itself: starting, its files, its limits, and HTTPS.

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Command;

use flate2::read::GzDecoder;

use super::{login, with_page};
use crate::shell::empired;
use crate::support::web::connect;
use crate::support::{Game, Http, Page, Process, WEB, assert_hides, assert_shows, connect_tls, wait_until};

const STYLE: &str = "/assets/style/theme.css";

/// A connection whose first request has been answered, and that is kept alive.
fn kept_alive(game: &Game) -> TcpStream {
    let mut stream = connect(game.web_address());
    stream.write_all(format!("HEAD {STYLE} HTTP/1.1\r\nHost: localhost\r\n\r\n").as_bytes()).unwrap();
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        let mut byte = [0];
        stream.read_exact(&mut byte).unwrap();
        head.extend(byte);
    }
    stream
}

#[track_caller]
fn assert_hung_up(mut stream: TcpStream) {
    let read = stream.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(read, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{read:?}");
}

#[test]
fn the_start_prints_the_link_and_only_a_port_that_was_set_must_be_free() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let server = Process::start(folder, &["--ssh", ""]);
    assert_eq!(Http::get(server.web_address(), STYLE).status, 200);
    drop(server);

    let program = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_empired"));
        command.current_dir(folder).args(["--listen", "127.0.0.1:0", "--ssh", ""]).args(arguments);
        command
    };
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let output = program(&["--web", &taken.local_addr().unwrap().to_string()]).output().unwrap();
    assert_shows(&String::from_utf8(output.stderr).unwrap(), "cannot listen.*--web or server.web");
    if let Ok(_default) = TcpListener::bind((Ipv4Addr::LOCALHOST, 6680)) {
        let server = Process::spawn(folder, program(&[]));
        assert_hides(&server.banner, "/play");
        wait_until(|| fs::read_to_string(folder.join("log")).unwrap().contains("The web port is off"));
    }
}

#[test]
fn settings_that_cannot_work_are_refused_or_warned_of() {
    let mut game = Game::blank(&format!("{WEB}\nserver.listen = ''"));
    assert_eq!(game.address(), game.web_address());
    game.stop();
    for (url, cause) in [("empire.example.org", "no URL"), ("https://example.org/empire", "only the scheme, host")] {
        game.configure(&format!("server.web_url = '{url}'"));
        assert_shows(&game.start().unwrap_err(), &format!("(?s)server.web_url.*{cause}"));
    }
    game.configure("server = { web_url = '', web_proxies = ['nginx'] }");
    assert_shows(&game.start().unwrap_err(), "\"nginx\" is no address or network");
    game.configure("server.web_proxies = ['::1']");
    assert_shows(&empired(game.folder(), "check"), "Warning: .*give their address in server.web_url");
    game.configure("server = { web_url = 'https://example.org', web_proxies = [] }");
    assert_shows(&empired(game.folder(), "check"), "Warning: .*name the proxy");
}

#[test]
fn files_are_gzipped_for_who_wants_that_and_kept_until_they_change() {
    let game = Game::blank(WEB);
    let get = |headers: &[(&str, &str)]| Http::get_with(game.web_address(), STYLE, headers);
    let (plain, gzipped) = (get(&[]), get(&[("Accept-Encoding", "br, gzip;q=0.8")]));
    assert_eq!(plain.text(), include_str!("../../../web/style/theme.css"));
    assert_eq!(plain.header("Content-Type"), Some("text/css; charset=utf-8"));
    let mut unzipped = Vec::new();
    GzDecoder::new(gzipped.body.as_slice()).read_to_end(&mut unzipped).unwrap();
    assert_eq!((gzipped.header("Content-Encoding"), unzipped), (Some("gzip"), plain.body.clone()));
    assert_eq!(get(&[("Accept-Encoding", "gzip;q=0")]).body, plain.body);
    assert_eq!(plain.header("Cache-Control"), Some("no-cache"));
    assert_eq!(get(&[("If-None-Match", plain.header("ETag").unwrap())]).status, 304);
    assert_eq!(get(&[("If-None-Match", "W/\"0-0\"")]).status, 200);
    for path in ["/assets/play/tsconfig.json", "/assets/../Cargo.toml", "/assets/play/%2e%2e/package.json", "/assets/"]
    {
        assert_eq!(Http::get(game.web_address(), path).status, 404, "{path}");
    }
}

#[test]
fn every_response_has_the_strict_headers_and_large_requests_are_refused() {
    let game = Game::blank(WEB);
    let address = game.web_address();
    let post = "POST /play HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n";
    let with_body = Http::exchange(connect(address), post);
    assert_eq!(with_body.status, 413);
    let misdirected = Http::get_with(address, STYLE, &[("Host", "example.net")]);
    let others = [STYLE, "/play", "/nothing", "/socket"].map(|path| Http::get(address, path));
    for response in others.iter().chain([&with_body, &misdirected]) {
        let policy = response.header("Content-Security-Policy").unwrap();
        assert_shows(policy, "default-src 'none'.*frame-ancestors 'none'");
        assert_hides(policy, "unsafe|\\*");
        assert_eq!(response.header("X-Content-Type-Options"), Some("nosniff"));
    }
    for (bytes, end) in [(100_000, ""), (33_000, "\r\nHost: localhost\r\nConnection: close\r\n\r\n")] {
        let mut flood = connect(address);
        let _ = flood.write_all(format!("GET {STYLE} HTTP/1.1\r\nCookie: {}{end}", "x".repeat(bytes)).as_bytes());
        let mut answer = String::new();
        // The server hangs up on what it has not read, which can wipe out its answer.
        let read = flood.read_to_string(&mut answer).map_err(|error| error.kind());
        assert!(answer.starts_with("HTTP/1.1 431") || read == Err(std::io::ErrorKind::ConnectionReset), "{answer}");
    }
}

#[test]
fn slow_headers_and_idle_connections_run_out_of_time() {
    let mut game = Game::blank(WEB);
    let (silent, mut slow) = (connect(game.web_address()), connect(game.web_address()));
    slow.write_all(b"GET /play HTTP/1.1\r\nHost: loc").unwrap();
    let (idle, busy) = (kept_alive(&game), kept_alive(&game));
    game.advance(20.0);
    assert_hung_up(silent);
    assert_hung_up(slow);
    let again = format!("GET {STYLE} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    assert_eq!(Http::exchange(busy, &again).status, 200);
    game.advance(100.0);
    assert_hung_up(idle);
}

#[test]
fn a_page_that_does_not_read_holds_nobody_up_and_loses_its_socket() {
    let (mut game, mut deity, mut page) = with_page("players.web_seat_time = 100000");
    page.run(&format!("alias flood {}", ["xdump sect *"; 60].join(";")));
    for _ in 0..60 {
        page.type_line("flood");
    }
    wait_until(|| {
        game.advance(121.0);
        deity.run("players").contains("(page away)")
    });
}

#[test]
fn idlers_and_empty_seats_make_way_in_a_full_lobby_but_players_do_not() {
    let mut game = Game::generated(&format!("{WEB}\nserver.max_connections = 3"));
    let (mut deity, mut page) = (game.deity(), game.page("1"));
    let idle = kept_alive(&game);
    let mut stranger = Page::connect(game.web_address());
    assert_hung_up(idle);
    let second = game.page("2");
    assert!(stranger.rest().is_empty());
    let mut refused = String::new();
    connect(game.web_address()).read_to_string(&mut refused).unwrap();
    assert_shows(&refused, "(?s)^HTTP/1.1 503.*the server is full");

    let resumption = super::drop_line(second, &mut deity);
    assert_eq!(super::enter(&game, resumption).unwrap().welcome["country"], 2);
    assert_shows(&page.run("census *"), r"^\d+ sectors");
    drop((deity, page));
    game.stop();
}

#[test]
fn with_the_deitys_certificate_the_port_serves_https_and_a_reload_renews_it() {
    let mut game = Game::generated(WEB);
    let folder = game.folder().to_owned();
    let issue = || {
        let issued = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        fs::write(folder.join("key.pem"), issued.signing_key.serialize_pem()).unwrap();
        fs::write(folder.join("chain.pem"), issued.cert.pem()).unwrap();
    };
    issue();
    game.configure("server = { tls_certificate = 'chain.pem', tls_key = 'key.pem' }");
    game.restart();
    let address = game.web_address();
    let encrypted = || connect_tls(address, &folder.join("chain.pem"));
    let mut page = Page::over(encrypted().unwrap(), address, &[("Origin", &format!("https://{address}"))]).unwrap();
    page.enter(login("1", "1")).unwrap();
    assert_shows(&page.run("link"), &format!("^https://{address}/play#link="));
    let plain = Http::get(address, "/play?a=b");
    assert_eq!((plain.status, plain.header("Location")), (307, Some(&*format!("https://{address}/play?a=b"))));
    assert_eq!(Page::connect_with(address, &[]).err(), Some(307));

    issue();
    assert!(encrypted().is_err());
    game.deity().script("reload");
    assert!(encrypted().is_ok());
    assert_shows(&page.run("census *"), r"^\d+ sectors");
}
