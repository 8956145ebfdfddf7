//! GNU and BusyBox telnet, TinTin++ and TinyFugue.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::{fs, thread};

use super::{PATIENCE, Terminal, edit_and_page, enlarge};
use crate::support::{Client, Game, assert_hides, assert_shows};

/// The opened game, with a deity who takes UTF-8, and nobody else.
fn unplayed() -> (Game, Client) {
    let (game, deity, player) = Game::opened("", "");
    drop((player.hang_up(), deity.hang_up()));
    let mut deity = Client::connect(game.address());
    deity.receive();
    for line in ["options utf-8", "play t POGO peter"] {
        deity.exchange(line);
    }
    deity.collect();
    (game, deity)
}

fn next_flash(deity: &mut Client) -> String {
    String::from_utf8(deity.receive_bytes().unwrap()).unwrap()
}

#[test]
#[ignore = "needs Debian's telnet"]
fn a_newcomer_on_gnu_telnet() {
    let mut game = Game::generated("");
    let mut telnet = Terminal::run(&game, "telnet");
    telnet.expect("Empire server ready");
    game.advance(2.0);
    telnet.expect("press Enter.");
    telnet.press("new\r").expect("Name your country: ");
    telnet.press("Arden\r").expect("password: ");
    assert_hides(&telnet.press("sesame\r").expect("again: "), "sesame");
    assert_hides(&telnet.press("sesame\r").expect("[0:512] Command: "), "sesame");
    telnet.press("break\r").expect("Command: ");
    assert_shows(&telnet.press("map #\r").expect("Command: "), r"\x1b\[1mc\x1b\[0m");
    telnet.press("march 0 j\r").expect(": 2,0> ");
    assert_shows(&telnet.press("\x03").expect("[0:511] Command: "), "war band #0 stopped at 2,0");
    assert_shows(&telnet.press("\x04").expect("Connection closed"), "Goodbye");
}

/// Passes one connection on to the game. Returns its port, and word once the client has agreed to send each key.
fn relay(game: &Game) -> (u16, Receiver<()>) {
    const DO_SUPPRESS_GO_AHEAD: [u8; 3] = [255, 253, 3];
    let (listener, mut server) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), TcpStream::connect(game.address()).unwrap());
    let (port, (tell, agreed)) = (listener.local_addr().unwrap().port(), channel());
    thread::spawn(move || {
        let (mut client, _) = listener.accept().unwrap();
        let (mut from_server, mut to_client) = (server.try_clone().unwrap(), client.try_clone().unwrap());
        thread::spawn(move || io::copy(&mut from_server, &mut to_client));
        let (mut sent, mut buffer) = (Vec::new(), [0; 4096]);
        while let Ok(length @ 1..) = client.read(&mut buffer) {
            let _ = server.write_all(&buffer[..length]);
            sent.extend_from_slice(&buffer[..length]);
            if sent.windows(3).any(|command| command == DO_SUPPRESS_GO_AHEAD) {
                let _ = tell.send(());
            }
        }
        let _ = server.shutdown(Shutdown::Both);
    });
    (port, agreed)
}

fn play_with_the_editor(program: &str, reports_resizing: bool) {
    let (game, mut deity) = unplayed();
    let (port, agreed) = relay(&game);
    let mut screen = Terminal::start(&game, &format!("{program} 127.0.0.1 {port}")).into_screen();
    screen.shows("Empire server ready");
    screen.press("1\r").shows("Password:");
    // Negotiation takes a few round trips, which are over before a person has typed a password. BusyBox depends on that.
    agreed.recv_timeout(PATIENCE).unwrap();
    screen.press("1\r").prompts();
    edit_and_page(&mut screen);
    if reports_resizing {
        enlarge(&mut screen);
    }
    assert_shows(&next_flash(&mut deity), "\u{dc}bung \u{e9}$");
}

#[test]
#[ignore = "needs Debian's telnet"]
fn gnu_telnet() {
    play_with_the_editor("telnet", true);
}

#[test]
#[ignore = "needs Debian's busybox"]
fn busybox_telnet() {
    play_with_the_editor("busybox telnet", false);
}

#[test]
#[ignore = "needs Debian's telnet"]
fn gnu_telnet_without_the_editor_carries_umlauts() {
    let (game, mut deity) = unplayed();
    let mut player = game.login("1");
    player.script("toggle editor off");
    player.hang_up();
    let mut screen = Terminal::run(&game, "telnet").into_screen();
    screen.shows("Empire server ready");
    screen.press("1\r").shows("Password:");
    screen.press("1\r").prompts();
    screen.run("echo");
    screen.run("echo");
    assert_shows(&screen.run("echo left"), "^left$");
    screen.run("flash 0 \u{dc}bung");
    assert_shows(&next_flash(&mut deity), "\u{dc}bung$");
}

#[test]
#[ignore = "needs Debian's telnet"]
fn a_script_piped_into_gnu_telnet_is_neither_echoed_nor_paged() {
    let (game, _deity) = unplayed();
    let port = game.address().port();
    let mut script = Terminal::start(&game, &format!("stty rows 10 -echo; cat | telnet 127.0.0.1 {port} | cat"));
    script.expect("Empire server ready");
    script.press("1\r").expect("Password: ");
    script.press("1\r").expect("Command: ");
    for _ in 0..3 {
        assert_hides(&script.press("census *\r").expect("38 sectors"), "census|q to stop");
    }
}

/// Logs in, and checks that the client's own input line still shows what is typed, and that prompts are shown.
fn play_with_mud_client(game: &Game, line: &str) {
    let mut screen = Terminal::start(game, line).into_screen();
    screen.shows("Empire server ready");
    screen.press("1\r").shows("Password:");
    screen.press("1\r").shows(r"\] Command:");
    screen.press("census\r").shows(r"Which .*\?");
    screen.press("0,0\r").shows("1 sector");
    screen.press("toggle editor on").shows("toggle editor on");
    screen.press("\r").shows("edits its own lines");
    screen.press("toggle\r").shows("colour flag on\\s+pager flag on");
}

#[test]
#[ignore = "needs Debian's tintin++"]
fn tintin() {
    let (game, _deity) = unplayed();
    fs::write(game.folder().join("start.tin"), format!("#session empire 127.0.0.1 {}\n", game.address().port()))
        .unwrap();
    play_with_mud_client(&game, "/usr/games/tt++ -G start.tin");
}

#[test]
#[ignore = "needs Debian's tf5"]
fn tinyfugue() {
    let (game, _deity) = unplayed();
    play_with_mud_client(&game, &format!("tf5 -f 127.0.0.1 {}", game.address().port()));
}
