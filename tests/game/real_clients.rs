//! Sessions with Debian's telnet, lafe, zec and emp_hub. `.ci/run` installs them and runs these.

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::support::{Client, Game, assert_hides, assert_shows};

const PATIENCE: Duration = Duration::from_secs(20);
const WAR_BAND: &str = "edit u 0 O 1 L 0,0 T wb t 0 e 100 M 127 m 20";
/// Any port is free in a network namespace of the test's own.
const HUB_PORT: u16 = 6666;
/// Names the namespace that a test has left.
const OUTER_NETWORK: &str = "EMPIRED_TEST_OUTER_NETWORK";

/// A program on a pseudo-terminal.
struct Terminal {
    child: Child,
    screen: Receiver<Vec<u8>>,
    unread: String,
}

impl Terminal {
    /// Some clients default to public servers, so `program` always gets the host and port.
    fn run(game: &Game, program: &str) -> Terminal {
        Terminal::start(game, &format!("{program} 127.0.0.1 {}", game.address().port()))
    }

    fn start(game: &Game, line: &str) -> Terminal {
        let mut command = Command::new("script");
        command.args(["-qec", &format!("stty cols 100 rows 50; {line}"), "/dev/null"]).current_dir(game.folder());
        command.env("HOME", game.folder()).envs([
            ("TERM", "xterm"),
            ("USER", "t"),
            ("LOGNAME", "t"),
            ("SHELL", "/bin/sh"),
        ]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, screen)) = (child.stdout.take().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Terminal { child, screen, unread: String::new() }
    }

    /// Everything up to and including `text`.
    #[track_caller]
    fn expect(&mut self, text: &str) -> String {
        loop {
            if let Some(start) = self.unread.find(text) {
                return self.unread.drain(..start + text.len()).collect();
            }
            let bytes =
                self.screen.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {text:?} in {:?}", self.unread));
            self.unread += &String::from_utf8_lossy(&bytes);
        }
    }

    fn press(&mut self, keys: &str) -> &mut Terminal {
        self.child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
#[ignore = "needs Debian's telnet"]
fn telnet() {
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

fn play_with(program: &str) {
    let (game, mut deity, player) = Game::opened("", WAR_BAND);
    player.hang_up();
    let mut client = Terminal::run(&game, &format!("{program} 1 1"));
    client.expect("0:500");
    client.press("census 0,0\r").expect("1 sector");
    client.expect("0:500");
    client.press("march 0 j\r").expect("<115.0:115.0: 2,0>");
    client.press("jh\r").expect("war band #0 stopped at 4,0");
    client.expect("0:499");
    client.press("quit\r").expect("Goodbye");
    assert_eq!(deity.total("land", "0", "xloc"), 4);
}

#[test]
#[ignore = "needs Debian's empire-lafe"]
fn lafe() {
    play_with("/usr/games/lafe");
}

#[test]
#[ignore = "needs Debian's zec"]
fn zec() {
    play_with("/usr/games/zec");
}

/// Whether this process has a network of its own, with nothing but loopback. If not, it runs `test` in one that has.
fn is_isolated(test: &str) -> bool {
    let network = fs::read_link("/proc/self/ns/net").unwrap();
    if let Some(outer) = std::env::var_os(OUTER_NETWORK) {
        assert_ne!(network, outer);
        return true;
    }
    let mut unshare = Command::new("unshare");
    unshare.args([
        "--net",
        "--map-root-user",
        "sh",
        "-c",
        r#"PATH=$PATH:/usr/sbin ip link set lo up && exec "$@""#,
        "sh",
    ]);
    unshare.arg(std::env::current_exe().unwrap()).args(["--ignored", "--exact", test]).env(OUTER_NETWORK, network);
    let output = unshare.output().unwrap();
    assert_shows(&String::from_utf8_lossy(&[output.stdout, output.stderr].concat()), "^test result: ok. 1 passed");
    false
}

fn join_hub() -> Client {
    let mut client = Client::connect(SocketAddr::from((Ipv4Addr::LOCALHOST, HUB_PORT)));
    client.receive();
    for line in ["user t", "coun 1", "pass 1", "play"] {
        assert_shows(&client.exchange(line), "^[02] ");
    }
    // The hub ends a first prompt of its own making in CR LF.
    while client.receive().unwrap().0 != '6' {}
    client
}

/// emp_hub listens on every interface, so it runs only where there is no other than loopback.
#[test]
#[ignore = "needs Debian's empire-hub and iproute2, and user namespaces"]
fn emp_hub() {
    if !is_isolated("real_clients::emp_hub") {
        return;
    }
    let (game, mut deity, player) = Game::opened("", WAR_BAND);
    player.hang_up();
    let _hub = Terminal::start(&game, &format!("/usr/games/emp_hub 127.0.0.1 {} {HUB_PORT}", game.address().port()));
    // The hub ends when its last client leaves, so a trial connection cannot ask whether it is up.
    let is_listening = |_| {
        std::thread::sleep(PATIENCE / 1000);
        fs::read_to_string("/proc/net/tcp").unwrap().contains(&format!(":{HUB_PORT:04X} "))
    };
    assert!((0..1000).any(is_listening));

    let (mut ruler, mut co_ruler) = (join_hub(), join_hub());
    assert_shows(&ruler.run("census 0,0"), "^1 sector$");
    assert_eq!(co_ruler.until_question("march 0 j"), "<115.0:115.0: 2,0> ");
    assert_shows(&co_ruler.run("jh"), "war band #0 stopped at 4,0");
    assert_shows(&ruler.run("ldump 0 x"), "^0 4$");
    assert_eq!((ruler.btus, deity.total("land", "0", "xloc")), (499, 4));
}
