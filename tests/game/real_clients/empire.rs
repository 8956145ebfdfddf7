//! lafe, zec and emp_hub.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;

use super::{PATIENCE, Terminal};
use crate::support::{Client, Game, assert_shows};

const WAR_BAND: &str = "edit u 0 O 1 L 0,0 T wb t 0 e 100 M 127 m 20";
/// Any port is free in a network namespace of the test's own.
const HUB_PORT: u16 = 6666;
/// Names the namespace that a test has left.
const OUTER_NETWORK: &str = "EMPIRED_TEST_OUTER_NETWORK";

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
    if !is_isolated("real_clients::empire::emp_hub") {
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
