//! What all ways in have in common.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;

use super::unplayed;
use crate::support::{
    Client, Game, Process, Proof, Ssh, assert_hides, assert_shows, command, connect_tls, refusal, wait_until,
};

const ALL_WAYS: &str = "server = { ssh = '127.0.0.1:0', tls = '127.0.0.1:0' }\n";

fn greeted(address: SocketAddr) -> Client {
    let mut client = Client::connect(address);
    assert_eq!(client.receive().unwrap().0, '2');
    client
}

/// The log of the server in a folder, once it has this in it.
fn log_with(folder: &Path, text: &str) -> String {
    let log = || fs::read_to_string(folder.join("log")).unwrap();
    wait_until(|| log().contains(text));
    log()
}

#[test]
fn a_client_slower_than_the_hint_logs_in_if_the_hint_is_put_off() {
    for delay in [0, 30] {
        let mut game = Game::blank(&format!("server.hint_delay = {delay}"));
        let mut client = greeted(game.address());
        game.advance(20.0);
        game.deity().hang_up();
        assert_eq!(client.exchange("user kim"), "0 hello kim");
    }
}

#[test]
fn a_password_is_not_checked_for_somebody_who_has_gone_while_it_waited() {
    let (mut game, _deity) = unplayed("server.free_password_tries = 1");
    let mut guesser = greeted(game.address());
    assert_eq!(guesser.exchange("play kim 1 guess"), "a wrong password");
    guesser.send("play kim 1 1");
    guesser.socket().shutdown(std::net::Shutdown::Write).unwrap();
    game.login("2").hang_up();
    game.advance(10.0);
    assert_shows(&guesser.rest(), r"\Aa the password was not checked");
}

#[test]
fn a_client_that_has_sent_all_its_lines_and_closed_is_answered() {
    let (mut game, _deity) = unplayed("server.free_password_tries = 1");
    let mut script = greeted(game.address());
    assert_eq!(script.exchange("play kim 1 guess"), "a wrong password");
    script.send("play kim 1 1\ncensus 0,0");
    script.socket().shutdown(std::net::Shutdown::Write).unwrap();
    game.login("2").hang_up();
    game.advance(10.0);
    assert_shows(&script.rest(), "^1 1 sector$");
}

#[test]
fn privip_matches_a_mapped_address_and_binds_every_way_in() {
    Game::blank("deity.privip = ['::ffff:127.0.0.1']").deity();
    let game = Game::blank(&format!("{ALL_WAYS}deity.privip = ['127.0.0.9']"));
    let (status, output) =
        Ssh::connect(game.ssh_address(), "POGO", Proof::Password("peter")).unwrap().run(Some("list"), "");
    assert_eq!((status, output.as_str()), (1, "A deity may not log in from this address: see deity.privip.\n"));
    let mut client =
        Client::over(connect_tls(game.tls_address(), &game.folder().join("game/tls_certificate.pem")).unwrap());
    client.receive();
    assert_shows(&client.exchange("play kim POGO peter"), "^3 a deity may not");
}

#[test]
fn guesses_over_ssh_count_against_the_plain_port_too() {
    let (mut game, _deity) = unplayed("server = { ssh = '127.0.0.1:0', free_password_tries = 1 }");
    assert!(Ssh::connect(game.ssh_address(), "1", Proof::Password("guess")).is_none());
    let mut guesser = greeted(game.address());
    guesser.send("play kim 1 1");
    guesser.socket().shutdown(std::net::Shutdown::Write).unwrap();
    game.login("2").hang_up();
    game.advance(10.0);
    assert_shows(&guesser.rest(), "not checked");
}

#[test]
fn a_silent_connection_is_closed_in_time_or_makes_room_on_every_way_in() {
    let mut game = Game::blank(ALL_WAYS);
    let mut silent = [game.ssh_address(), game.tls_address()].map(Client::connect);
    assert_eq!(silent[0].receive_bytes().unwrap(), b"SSH-2.0-empired\r");
    connect_tls(game.tls_address(), &game.folder().join("game/tls_certificate.pem")).unwrap();
    game.advance(121.0);
    assert_eq!(silent.map(|mut client| client.rest()), ["", ""]);

    game.configure("server.max_connections = 2");
    game.restart();
    let mut oldest = Client::connect(game.ssh_address());
    oldest.receive_bytes();
    let _others = [greeted(game.address()), greeted(game.address())];
    assert_eq!(oldest.rest(), "");
}

#[test]
fn a_port_that_was_set_stops_the_start_and_thedefault_for_ssh_is_only_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    for way in ["ssh", "tls"] {
        assert_shows(
            &refusal(folder.path(), &[&format!("--{way}"), &address]),
            &format!("cannot listen.*server.{way}"),
        );
    }
    // If this fails, something else has the port, which will do as well.
    let default = TcpListener::bind((Ipv4Addr::LOCALHOST, 6622));
    let server = Process::start(folder.path(), &[]);
    if default.is_ok() {
        assert_hides(&server.banner, "SSH");
        assert_shows(&log_with(folder.path(), "SSH is off"), "127.0.0.1:6622");
    }
    Client::login(server.address(), "1", "1");
}

#[test]
fn the_plain_port_can_be_closed_but_not_every_way_in() {
    let mut game = Game::blank("server = { listen = '', ssh = '127.0.0.1:0' }");
    assert_eq!(game.address(), game.ssh_address());
    game.stop();
    game.configure("server.ssh = ''");
    assert_shows(&game.start().unwrap_err(), "every way in is closed");
}

#[cfg(target_os = "linux")]
#[test]
fn acrowd_leaves_the_game_the_files_that_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "deity.password = 'peter'\nserver.ssh = ''").unwrap();
    let server = command(folder.path(), &[]);
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -n 80 && exec \"$@\"", "sh"]).arg(server.get_program()).args(server.get_args());
    limited.current_dir(folder.path());
    let server = Process::spawn(folder.path(), limited);
    let mut deity = Client::login(server.address(), "POGO", "peter");
    let crowd: Vec<Client> = (0..150).map(|_| greeted(server.address())).collect();
    deity.script("force");
    deity.send("shutdown 0 n");
    drop((crowd, deity.hang_up()));
    let log = log_with(folder.path(), "stopping");
    assert_shows(&log, "too few open files");
    assert_hides(&log, "cannot accept|Too many open files");
}

#[cfg(target_os = "linux")]
#[test]
fn a_connection_has_keepalive() {
    let game = Game::blank("");
    let mut client = greeted(game.address());
    client.exchange("user kim");
    let ends = format!(":{:04X} 0100007F:{:04X} ", game.address().port(), client.socket().local_addr().unwrap().port());
    // The sixth field names the socket's timer, of which 2 is keepalive.
    wait_until(|| {
        let sockets = fs::read_to_string("/proc/net/tcp").unwrap();
        let timer = sockets.lines().find(|line| line.contains(&ends)).and_then(|line| line.split_whitespace().nth(5));
        timer.is_some_and(|timer| timer.starts_with("02:"))
    });
}
