//! The TLS port.

use std::fs;
use std::path::PathBuf;

use super::unplayed;
use crate::support::{Client, Game, Person, assert_shows, connect_tls};

const OWN_FILES: &str = "server = { tls = '127.0.0.1:0', tls_certificate = 'chain.pem', tls_key = 'key.pem' }";

/// Writes a new certificate and its key, and returns a copy of the certificate that stays as it is.
fn issue(game: &Game, name: &str) -> PathBuf {
    let issued = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    fs::write(game.folder().join("key.pem"), issued.signing_key.serialize_pem()).unwrap();
    for file in ["chain.pem", name] {
        fs::write(game.folder().join(file), issued.cert.pem()).unwrap();
    }
    game.folder().join(name)
}

#[test]
fn clients_and_people_play_under_a_self_signed_certificate_that_is_kept() {
    let (mut game, deity) = unplayed("server.tls = '127.0.0.1:0'");
    let pinned = game.folder().join("pinned.pem");
    fs::copy(game.folder().join("game/tls_certificate.pem"), &pinned).unwrap();
    drop(deity);
    game.restart();
    let mut client = Client::over(connect_tls(game.tls_address(), &pinned).unwrap());
    client.receive();
    assert_eq!(client.exchange("play kim 1 1"), "2 2");
    client.collect();
    assert_shows(&client.run("census *"), "^38 sectors");
    assert_shows(&client.hang_up(), "^3 ");
    let mut person = Person::over(connect_tls(game.tls_address(), &pinned).unwrap(), "\r\n");
    person.log_in("1", "1");
    assert_shows(&person.run("census 0,0"), "^1 sector\r$");
}

#[test]
fn a_reload_reads_the_certificate_again_and_keeps_the_old_one_if_the_new_is_bad() {
    let mut game = Game::blank("");
    let first = issue(&game, "first.pem");
    game.configure(OWN_FILES);
    game.restart();
    let mut deity = game.deity();
    let second = issue(&game, "second.pem");
    let trusted = || [&first, &second].map(|certificate| connect_tls(game.tls_address(), certificate).is_ok());
    assert_eq!(trusted(), [true, false]);
    assert_shows(&deity.run("reload"), "The certificate for TLS is read");
    assert_eq!(trusted(), [false, true]);
    fs::copy(&first, game.folder().join("chain.pem")).unwrap();
    assert_shows(&deity.run("reload"), "is not the key of .* The old certificate stays in force");
    assert_eq!(trusted(), [false, true]);
}

#[test]
fn bad_certificate_files_stop_the_start_with_the_cause() {
    let mut game = Game::blank("");
    game.stop();
    game.configure("server = { tls = '127.0.0.1:0', tls_certificate = 'chain.pem' }");
    assert_shows(&game.start().unwrap_err(), "server.tls_key");
    game.configure(OWN_FILES);
    assert_shows(&game.start().unwrap_err(), "cannot read .*chain.pem");
    let good = fs::read_to_string(issue(&game, "good.pem")).unwrap();
    let chain = game.folder().join("chain.pem");
    for (contents, cause) in [(&b"\x30\x82\xff"[..], "not PEM text"), (b"hello", "no line BEGIN CERTIFICATE")] {
        fs::write(&chain, contents).unwrap();
        assert_shows(&game.start().unwrap_err(), cause);
    }
    fs::write(&chain, format!("\u{feff}{}", good.replace('\n', "\r\n"))).unwrap();
    game.start().unwrap();
}
