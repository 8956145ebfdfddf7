//! OpenSSH and `openssl s_client`.

use std::fs;
use std::process::{Command, Output, Stdio};

use super::{Terminal, edit_and_page, enlarge};
use crate::support::{Game, assert_hides, assert_shows};

const SSH: &str = "server.ssh = '127.0.0.1:0'";

/// The options that keep an OpenSSH program to the game's folder and port.
fn options(game: &Game) -> String {
    let port = game.ssh_address().port();
    format!("-F /dev/null -o Port={port} -o UserKnownHostsFile=known -o IdentityAgent=none -o IdentitiesOnly=yes")
}

fn shell(game: &Game, line: &str) -> Output {
    Command::new("sh").args(["-c", line]).current_dir(game.folder()).stdin(Stdio::null()).output().unwrap()
}

#[test]
#[ignore = "needs Debian's openssh-client"]
fn openssh_asks_for_the_password_and_plays() {
    let (game, _deity, _co_ruler) = Game::opened(SSH, "");
    let line = format!("ssh {} -o PubkeyAuthentication=no 1@127.0.0.1; echo status $?", options(&game));
    let mut screen = Terminal::start(&game, &line).into_screen();
    let listed = String::from_utf8(shell(&game, "ssh-keygen -lf game/ssh_host_key").stdout).unwrap();
    assert!(screen.shows(r"continue connecting.*\?").contains(listed.split(' ').nth(1).unwrap()));
    screen.press("yes\r").shows("password:");
    screen.press("wrong\r").shows(r"try again.\n.*password:");
    screen.press("1\r").prompts();
    edit_and_page(&mut screen);
    enlarge(&mut screen);
    screen.press("quit\r").shows("status 0");
}

#[test]
#[ignore = "needs Debian's openssh-client"]
fn openssh_signs_up() {
    let game = Game::generated(SSH);
    let line = format!("ssh {} -o StrictHostKeyChecking=no new@127.0.0.1", options(&game));
    let mut screen = Terminal::start(&game, &line).into_screen();
    screen.shows("Name your country:");
    let welcome = screen.press("Arden\rsesame\rsesame\r").prompts();
    assert_shows(&welcome, "You rule Arden");
    assert_hides(&welcome, "sesame");
}

#[test]
#[ignore = "needs Debian's openssh-client"]
fn openssh_runs_one_command_with_each_kind_of_key_and_nothing_else() {
    let (game, _deity, mut player) = Game::opened(SSH, "");
    let with_key = |program: &str, key: &str, rest: &str| {
        let options = format!("{} -o BatchMode=yes -o StrictHostKeyChecking=no -o LogLevel=ERROR", options(&game));
        shell(&game, &format!("{program} {options} -i {key} {rest}"))
    };
    for kind in ["ed25519", "ecdsa", "rsa"] {
        assert!(shell(&game, &format!("ssh-keygen -q -N '' -t {kind} -f {kind}")).status.success());
        assert_eq!(with_key("ssh", kind, "1@127.0.0.1 'census *'").status.code(), Some(255));
        player
            .script(&format!("sshkey add {}", fs::read_to_string(game.folder().join(format!("{kind}.pub"))).unwrap()));
        let output = with_key("ssh", kind, "1@127.0.0.1 'census *'");
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
        assert_shows(&String::from_utf8(output.stdout).unwrap(), r"^38 sectors\n\z");
    }
    for (rest, status) in [("1@127.0.0.1 'census 20,10'", 1), ("1@127.0.0.1 id", 2), ("2@127.0.0.1 list", 255)] {
        assert_eq!(with_key("ssh", "ed25519", rest).status.code(), Some(status), "{rest}");
    }
    let forward = format!("-W 127.0.0.1:{} 1@127.0.0.1", game.address().port());
    for (program, rest) in [("ssh", &*forward), ("sftp", "1@127.0.0.1"), ("scp", "1@127.0.0.1:config.toml copy")] {
        assert!(!with_key(program, "ed25519", rest).status.success(), "{program}");
    }
}

#[test]
#[ignore = "needs Debian's openssl"]
fn openssl_plays_as_a_person_and_as_a_client() {
    let (game, _deity, player) = Game::opened("server.tls = '127.0.0.1:0'", "");
    player.hang_up();
    let trust = "-CAfile game/tls_certificate.pem -verify_return_error -verify_ip 127.0.0.1";
    let connect = format!("openssl s_client -quiet {trust} -connect {}", game.tls_address());
    let mut screen = Terminal::start(&game, &connect).into_screen();
    screen.shows("Empire server ready");
    screen.press("1\r").shows("Password:");
    screen.press("1\r").prompts();
    assert_shows(&screen.run("census *"), "^38 sectors");
    screen.press("quit\r").shows("Goodbye");
    let script = shell(&game, &format!("printf 'play t 1 1\\ncensus 0,0\\nquit\\n' | {connect}"));
    assert!(script.status.success());
    assert_shows(&String::from_utf8(script.stdout).unwrap(), "^1 1 sector$");
}
