//! Crowds, floods and guessers: everybody else is served all the same.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use crate::support::{Client, Game, Page, Process, Proof, Ssh, assert_shows, connect_tls};

fn greeted(address: SocketAddr) -> Client {
    let mut client = Client::connect(address);
    assert_eq!(client.receive().unwrap().0, '2');
    client
}

fn read_up_to(socket: &mut TcpStream, ending: &str) {
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let (mut text, mut byte) = (Vec::new(), [0]);
    while !text.ends_with(ending.as_bytes()) {
        assert!(socket.read_exact(&mut byte).is_ok(), "no {ending:?} after {}", text.escape_ascii());
        text.push(byte[0]);
    }
}

/// Sends the same bytes over and over, until `is_over` or the server hangs up.
fn flood(mut socket: TcpStream, bytes: &[u8], is_over: &AtomicBool) {
    socket.set_write_timeout(Some(Duration::from_millis(20))).unwrap();
    while !is_over.load(Ordering::Relaxed) {
        let _ = socket.write_all(bytes);
    }
}

/// A way in, at which a crowd gathers.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Plain,
    Ssh,
    Tls,
}

fn play_amid_every_nuisance_at_once(max_connections: i32, way: Way) {
    rlimit::increase_nofile_limit(10_000).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let config = format!("server.max_connections = {max_connections}\noptions.BLITZ = true\nworld.seed = 1");
    fs::write(folder.path().join("config.toml"), config).unwrap();
    let server = Process::start(folder.path(), &["--ssh", "127.0.0.1:0", "--tls", "127.0.0.1:0"]);
    let certificate = folder.path().join("game/tls_certificate.pem");
    // A socket that speaks a client's protocol over the plain or the TLS port, or a person's over SSH.
    let connect = |user: &str| match way {
        Way::Plain => TcpStream::connect(server.address()).unwrap(),
        Way::Tls => connect_tls(server.tls_address(), &certificate).unwrap(),
        Way::Ssh => Ssh::connect(server.ssh_address(), user, Proof::Password(user)).unwrap().into_socket(),
    };
    let log_in = |name: &str| {
        let mut socket = connect(name);
        let login = if way == Way::Ssh { String::new() } else { format!("play t {name} {name}\n") };
        socket.write_all(format!("{login}break\n").as_bytes()).unwrap();
        read_up_to(&mut socket, "broken sanctuary");
        socket
    };
    let [mut player, deaf, endless, chatty] = ["1", "2", "3", "4"].map(log_in);
    let crowded = [server.address(), server.ssh_address(), server.tls_address()][way as usize];
    let _silent: Vec<TcpStream> = (0..900).map(|_| TcpStream::connect(crowded).unwrap()).collect();
    let stranger = connect("new");

    let is_over = AtomicBool::new(false);
    let mut listener = chatty.try_clone().unwrap();
    let floods = [(deaf, "xdump ship-chr *\n"), (endless, "x"), (stranger, "x"), (chatty, "map *\n")]
        .map(|(socket, text)| (socket, text.repeat(4096)));
    thread::spawn(move || std::io::copy(&mut listener, &mut std::io::sink()));
    thread::scope(|scope| {
        for (socket, text) in floods {
            let is_over = &is_over;
            scope.spawn(move || flood(socket, text.as_bytes(), is_over));
        }
        let served = scope.spawn(|| {
            for amount in 1..=100 {
                player.write_all(format!("threshold f 0,0 {amount}\necho done\n").as_bytes()).unwrap();
                read_up_to(&mut player, "done\n");
            }
            player.write_all(b"dump 0,0 f_dist\n").unwrap();
            read_up_to(&mut player, "0 0 100\n");
            log_in("5");
        });
        let served = served.join();
        is_over.store(true, Ordering::Relaxed);
        served.unwrap();
    });
    assert!(server.peak_megabytes() < 256.0, "{} MB", server.peak_megabytes());
}

#[test]
fn a_player_and_a_newcomer_are_served_amid_every_nuisance_at_once() {
    play_amid_every_nuisance_at_once(2000, Way::Plain);
}

#[test]
fn they_are_served_even_if_the_crowd_has_filled_the_server() {
    play_amid_every_nuisance_at_once(100, Way::Plain);
}

#[test]
fn so_they_are_over_ssh() {
    play_amid_every_nuisance_at_once(2000, Way::Ssh);
    play_amid_every_nuisance_at_once(100, Way::Ssh);
}

#[test]
fn so_they_are_over_tls() {
    play_amid_every_nuisance_at_once(2000, Way::Tls);
    play_amid_every_nuisance_at_once(100, Way::Tls);
}

#[test]
fn a_player_on_each_listener_is_served_beside_10_000_silent_connections() {
    const SILENT: usize = 10_000;
    let files = rlimit::increase_nofile_limit(20_000).unwrap() as usize;
    assert!(files > SILENT + 4000, "this test needs more open files than {files}: raise `ulimit -Hn`");
    let folder = tempfile::tempdir().unwrap();
    let config = "server.max_connections = 11000\nplayers.login_grace_time = 3600\ndeity.password = 'peter'";
    fs::write(folder.path().join("config.toml"), config).unwrap();
    let server = Process::start(folder.path(), &["--ssh", "127.0.0.1:0", "--tls", "127.0.0.1:0"]);
    let listeners = [server.address(), server.ssh_address(), server.tls_address(), server.web_address()];
    let connect = |number: usize| {
        let mut socket = TcpStream::connect(listeners[number % listeners.len()]).unwrap();
        // Waiting for a greeting now and then keeps the listeners' backlogs from overflowing.
        if number.is_multiple_of(100) {
            read_up_to(&mut socket, "ready\n");
        }
        socket
    };
    let silent: Vec<TcpStream> = (0..SILENT).map(connect).collect();

    let mut plain = Client::login(server.address(), "1", "1");
    assert_shows(&plain.run("break"), "broken sanctuary");
    assert_shows(&Ssh::login(server.ssh_address(), "2").run(Some("break"), "").1, "broken sanctuary");
    let mut encrypted = connect_tls(server.tls_address(), &folder.path().join("game/tls_certificate.pem")).unwrap();
    encrypted.write_all(b"play t 3 3\nbreak\n").unwrap();
    read_up_to(&mut encrypted, "broken sanctuary");
    assert_shows(&Page::login(server.web_address(), "4", "4").run("break"), "broken sanctuary");

    for mut socket in silent {
        socket.set_nonblocking(true).unwrap();
        assert!(socket.read_to_end(&mut Vec::new()).is_err(), "a connection was dropped");
    }
    println!("{:.0} MB", server.peak_megabytes());
    assert!(server.peak_megabytes() < 256.0);
}

#[test]
fn the_oldest_connection_that_is_not_playing_makes_room() {
    let (game, mut deity, _player) = Game::opened("server.max_connections = 4", "");
    let (mut oldest, mut younger) = (greeted(game.address()), greeted(game.address()));
    let _second = game.login("2");
    assert_shows(&oldest.rest(), r"\A3 The server needs the room");
    assert_eq!(younger.exchange("user kim"), "0 hello kim");
    assert_shows(&deity.run("players"), "^3 players");
}

#[test]
fn a_crowd_from_one_address_displaces_only_itself() {
    let game = Game::blank("server.max_connections = 3");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
    let elsewhere = tokio::net::TcpSocket::new_v4().unwrap();
    elsewhere.bind("127.0.0.2:0".parse().unwrap()).unwrap();
    let socket = runtime.block_on(elsewhere.connect(game.address())).unwrap().into_std().unwrap();
    socket.set_nonblocking(false).unwrap();
    let mut slow_typist = Client::over(socket);
    slow_typist.receive();
    let _crowd: Vec<Client> = (0..10).map(|_| greeted(game.address())).collect();
    assert_eq!(slow_typist.exchange("coun POGO"), "0 country name POGO");
}

#[test]
fn a_server_full_of_players_refuses_at_once_and_names_the_setting() {
    let (game, _deity, player) = Game::opened("server.max_connections = 2", "");
    assert_shows(&Client::connect(game.address()).rest(), r"\A3 the server is full.*server\.max_connections");
    drop(player.hang_up());
    game.login("2");
}

#[test]
fn the_longest_line_is_a_setting() {
    let (_game, _deity, mut player) = Game::opened("server.max_line_bytes = 1024", "");
    assert_shows(&player.run(&"x".repeat(1025)), "longer than 1024 bytes");
}

#[test]
fn a_route_cannot_multiply_its_output_without_end() {
    let army: Vec<String> = (0..40).map(|number| number.to_string()).collect();
    let (_game, _deity, mut player) =
        Game::opened("", &format!("edit u {} O 1 L 0,0 T cav e 100 M 127 m 20", army.join("/")));
    let reply = player.say(&format!("march * {}jh", "i".repeat(4000)));
    assert_shows(&reply.text, "the rest of the route is dropped");
    assert!(reply.text.len() < 300_000 && reply.question.is_some_and(|prompt| prompt.contains(" 0,0>")));
}

#[test]
fn a_guesser_waits_longer_each_time_and_locks_nobody_out() {
    let (mut game, _deity, player) = Game::opened("", "");
    player.hang_up();
    let mut guesser = greeted(game.address());
    guesser.exchange("coun 1");
    for _ in 0..3 {
        assert_eq!(guesser.exchange("pass guess"), "a wrong password");
    }
    let mut seconds_to_answer = |game: &mut Game, line: &str| {
        guesser.send(line);
        let socket = guesser.socket().try_clone().unwrap();
        let mut has_answered = || {
            // Another country logs in meanwhile, which takes at least as long as checking the guess would.
            game.login("2").hang_up();
            game.login("2").hang_up();
            socket.set_nonblocking(true).unwrap();
            let has_answered = socket.peek(&mut [0]).is_ok();
            socket.set_nonblocking(false).unwrap();
            game.advance(1.0);
            has_answered
        };
        ((0..60).find(|_| has_answered()).unwrap(), guesser.receive().unwrap().0)
    };
    for least in [1, 2, 4] {
        let (seconds, id) = seconds_to_answer(&mut game, "pass guess");
        assert!(seconds >= least && id == 'a', "{seconds} s, {id}");
    }
    let (seconds, id) = seconds_to_answer(&mut game, "pass 1");
    assert!(seconds >= 8 && id == '0', "{seconds} s, {id}");
    assert_eq!(guesser.exchange("pass 1"), "0 password ok");
}

#[test]
fn a_game_can_have_999_countries() {
    let (game, mut deity, _player) =
        Game::opened("world.max_countries = 999", "add 998 998 998 p\ndesignate 20:22,10 -\nnewcap 998 20,10");
    let mut last = game.login("998");
    last.script("break\ndeclare war 1\npower new\nreport *\nrelations");
    deity.script("force");
    assert_shows(&last.run("read n"), "Production Report");
    assert_shows(&deity.run("add 999 x x p"), "998");
}
