//! Playing over SSH.

use std::fs;

use russh::keys::{Algorithm, EcdsaCurve, HashAlg, PrivateKey};

use super::unplayed;
use crate::support::{Client, Game, Person, Process, Proof, Ssh, assert_hides, assert_shows};

const SSH: &str = "server.ssh = '127.0.0.1:0'";

fn run(game: &Game, command: &str, input: &str) -> (u32, String) {
    Ssh::login(game.ssh_address(), "1").run(Some(command), input)
}

fn new_key(algorithm: Algorithm) -> (PrivateKey, String) {
    let key = PrivateKey::random(&mut rand::rng(), algorithm).unwrap();
    let line = format!("{} kim@laptop", key.public_key().to_openssh().unwrap());
    (key, line)
}

#[test]
fn a_ruler_plays_with_the_editor_the_pager_and_a_window_that_changes() {
    let (game, _deity) = unplayed(SSH);
    assert!(Ssh::connect(game.ssh_address(), "1", Proof::Password("wrong")).is_none());
    assert!(Ssh::connect(game.ssh_address(), "1", Proof::Nothing).is_none());
    let mut screen = Ssh::login(game.ssh_address(), "1").shell("xterm", 100, 12);
    assert_shows(&screen.prompts(), "You rule 1");
    screen.press("cens\t").shows(r"Command: census\z");
    screen.press("*\r").shows(r"q to stop:\z");
    screen.wipe().press("q").prompts();
    screen.resize(100, 50);
    assert_shows(&screen.run("\x1b[A"), "^CENSUS(.*\n)+38 sectors$");
    screen.press("\x04").shows("Goodbye");
    screen.link.rest();
    assert_eq!(screen.link.status, Some(0));
}

#[test]
fn a_dumb_terminal_and_one_with_the_editor_off_get_plain_echo() {
    let (game, _deity) = unplayed(SSH);
    for terminal in ["dumb", "xterm"] {
        let mut screen = Ssh::login(game.ssh_address(), "1").shell(terminal, 80, 24);
        screen.prompts();
        if terminal == "xterm" {
            screen.run("toggle editor off");
        }
        screen.wipe().press("echo ab").shows("echo ab");
        assert_shows(&screen.press("\x7fc\x1b[A\r").prompts(), "^echo ac\nac$");
        assert!(!screen.raw.contains(&0x1b));
    }
}

#[test]
fn the_user_new_signs_up_and_an_unknown_user_is_asked_for_a_country() {
    let game = Game::generated(SSH);
    let mut screen = Ssh::connect(game.ssh_address(), "new", Proof::Nothing).unwrap().shell("xterm", 80, 24);
    screen.shows("Name your country:");
    assert_hides(&screen.press("Arden\rsesame\rsesame\r").prompts(), "sesame");
    let (status, output) =
        Ssh::connect(game.ssh_address(), "arden", Proof::Password("sesame")).unwrap().run(Some("census *"), "");
    assert_eq!((status, output.lines().last()), (0, Some("2 sectors")));

    let stranger = || Ssh::connect(game.ssh_address(), "Ardne", Proof::Nothing).unwrap();
    assert_shows(&stranger().shell("xterm", 80, 24).shows(r"\(or new\):\z"), "Did you mean \"Arden\"");
    let (status, output) = stranger().run(Some("census *"), "");
    assert!(status == 1 && output.contains("A command needs a country"), "{output}");
}

#[test]
fn one_command_prints_plain_text_and_exits_with_its_status() {
    let (game, mut deity) = unplayed(SSH);
    assert_eq!(run(&game, "echo hello", ""), (0, "hello\n".to_owned()));
    let (status, report) = run(&game, "census *", "");
    assert_eq!((status, report.lines().count()), (0, 42));
    assert_hides(
        &(report + &run(&game, "map #", "").1 + &run(&game, "info Syntax", "").1),
        "[\x1b\r]|q to stop|Goodbye",
    );
    for (command, status) in [
        ("census 20,10", 1),
        ("break", 2),
        ("census x", 2),
        ("census", 2),
        ("/bin/sh -c ls", 2),
        (&format!("echo {}", "x".repeat(5000)), 2),
    ] {
        assert_eq!(run(&game, command, "").0, status, "{command}");
    }
    assert_eq!(run(&game, "threshold f 0,0", "12").0, 0);
    assert_eq!(deity.total("sect", "0,0", "f_dist"), 12);
    let (status, output) = Ssh::login(game.ssh_address(), "1").run(None, "echo one\necho two");
    assert_eq!(status, 0);
    assert_shows(&output, "^one\n(.*\n)*two\n(.*\n)*Goodbye");
}

#[test]
fn there_is_no_forwarding_and_no_file_transfer() {
    let (game, _deity) = unplayed(SSH);
    let ssh = Ssh::login(game.ssh_address(), "1");
    ssh.runtime.block_on(async {
        let port = game.address().port().into();
        assert!(ssh.connection.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err());
        assert!(ssh.connection.tcpip_forward("127.0.0.1", 0).await.is_err());
        let mut channel = ssh.connection.channel_open_session().await.unwrap();
        channel.request_subsystem(true, "sftp").await.unwrap();
        assert!(matches!(channel.wait().await, Some(russh::ChannelMsg::Failure)));
    });
}

#[test]
fn a_registered_key_needs_no_password_until_it_is_removed() {
    let (mut game, deity) = unplayed(&format!("{SSH}\nallowances.ssh_keys = 2"));
    let keys = [Algorithm::Ed25519, Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 }, Algorithm::Ed25519].map(new_key);
    let opens = |game: &Game, name| {
        keys.each_ref().map(|(key, _)| Ssh::connect(game.ssh_address(), name, Proof::Key(key)).is_some())
    };
    assert_eq!(run(&game, &format!("sshkey add {}", keys[0].1), "").0, 0);
    assert_shows(&run(&game, &format!("sshkey add {}", keys[0].1), "").1, "registered already");
    assert_eq!(run(&game, "sshkey add", &keys[1].1).0, 0);
    assert_shows(&run(&game, "sshkey add", &keys[2].1).1, "allowances.ssh_keys");
    assert_shows(&run(&game, "sshkey add ssh-ed25519 AAAA", "").1, "no public key");
    assert_shows(&run(&game, "sshkey add -----BEGIN OPENSSH PRIVATE KEY-----", "").1, "stay on your own machine");
    let fingerprint = keys[0].0.fingerprint(HashAlg::Sha256).to_string();
    assert!(run(&game, "sshkey", "").1.starts_with(&format!("1. ssh-ed25519 {fingerprint} kim@laptop\n2. ecdsa")));
    drop(deity);
    game.restart();
    assert_eq!([opens(&game, "1"), opens(&game, "2")], [[true, true, false], [false; 3]]);
    assert_shows(&run(&game, "sshkey remove 3", "").1, "no key 3");
    assert_eq!(run(&game, "sshkey remove 1", "").0, 0);
    assert_eq!(opens(&game, "1"), [false, true, false]);
    game.deity().script("edit c 1 r another");
    assert_eq!(opens(&game, "1"), [false; 3], "a country that the deity hands on keeps no key");
}

#[test]
fn sshkey_gives_way_to_every_released_command() {
    let (_game, _deity, mut player) = Game::opened("", "");
    assert_shows(&player.run("ss *"), "No ship");
    assert_shows(&player.run("info ss"), r"\Asstat");
    assert_shows(&player.run("ssh"), "No key is registered");
}

#[test]
fn ssh_joins_telnet_is_offered_to_and_a_client_is_refused() {
    let (game, _deity, mut first) = Game::opened(&format!("{SSH}\nplayers.max_sessions = 3"), "");
    let mut second = Ssh::login(game.ssh_address(), "1").shell("xterm", 80, 24);
    second.prompts();
    let mut client = Client::connect(game.address());
    client.receive();
    assert_eq!(client.exchange("play kim 1 1"), "3 country in use by tester@127.0.0.1");
    let mut third = Person::telnet(&game);
    assert_shows(&third.enter("1").enter("1").until("Take over? [yn] "), "Answer j to join");
    third.run("j");
    assert_eq!(first.run("players").matches("@127.0.0.1").count(), 3);
    let (status, output) = run(&game, "census *", "");
    assert!(status == 1 && output.contains("players.max_sessions"), "{output}");
    let mut fourth = Ssh::login(game.ssh_address(), "1").shell("xterm", 100, 24);
    fourth.shows(r"Take over\? \[yn\]\z");
    fourth.press("y\r").prompts();
    second.shows("This session was ended by ssh@127.0.0.1");
}

#[test]
fn the_host_key_is_made_once_kept_private_and_shown() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Process::start(folder.path(), &["--ssh", "127.0.0.1:0"]).banner.clone();
    let (first, file) = (start(), folder.path().join("game/ssh_host_key"));
    let key = PrivateKey::from_openssh(fs::read(&file).unwrap()).unwrap();
    let shown = format!("Host key:  {}\n", key.fingerprint(HashAlg::Sha256));
    assert!(first.contains(&shown) && start().contains(&shown), "{first}");
    assert_shows(&first, r"ssh -p \d+ new@127.0.0.1");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&file).unwrap()) & 0o077, 0);
    fs::write(&file, "rubbish").unwrap();
    assert_shows(
        &crate::support::refusal(folder.path(), &["--ssh", "127.0.0.1:0"]),
        "ssh_host_key is no OpenSSH private key",
    );
}
