//! `reload` and SIGHUP.

use std::fs;

use crate::shell::{backups, empired};
use crate::support::{Client, Game, Person, Process, assert_hides, assert_shows, wait_until};

#[test]
fn changed_settings_take_effect_for_open_sessions_and_the_rest_are_named() {
    let (game, mut deity, mut player) = Game::opened("", "");
    assert_eq!(deity.run("reload"), "The settings are read, and none is changed.");
    game.configure(
        "options = { MARKET = true, RAILWAYS = false }\nplayers.open_signup = false\ntime.tick_seconds = 5\n\
         deity = { disabled_commands = ['census'], password = 'hunter2', privname = 'Ada' }\nworld.width = 64",
    );
    let said = deity.run("reload");
    assert_shows(&said, "^Changed options.MARKET, from off to on.$");
    assert_shows(&said, "^Changed deity.privname.$");
    assert_shows(&said, "^These need a restart: deity.password, world.width, time.tick_seconds, options.RAILWAYS.$");
    assert_hides(&said, "hunter2|peter");

    assert_shows(&player.run("census *"), "Only the deity may use `census`");
    assert_hides(&player.run("market"), "command failed");
    assert_shows(&player.run("version"), "Ada");
    let mut newcomer = Person::new(&game, "\n");
    assert_shows(&newcomer.enter("new").until("Country: "), "does not hand out countries");
    assert_shows(&deity.run("reload"), "none is changed.\nThese need a restart: deity.password, world.width");
}

#[test]
fn a_bad_file_changes_nothing_and_is_reported_with_its_line() {
    let (game, mut deity, mut player) = Game::opened("", "");
    let file = game.folder().join("config.toml");
    for (mistake, complaint) in [
        ("[btu]\nmax = -1", "config.toml:4: btu.max: -1 is out of range"),
        ("[deity]\ndisabled_commands = ['censsus']", "config.toml:4: deity.disabled_commands: .*census"),
        ("[deity]\npassword = hunter2", "config.toml:4: "),
    ] {
        fs::write(&file, format!("[options]\nMARKET = true\n{mistake}")).unwrap();
        let said = deity.run("reload");
        assert_shows(&said, &format!("{complaint}.*\nThe old settings stay in force.\ncommand failed"));
        assert_hides(&said, "hunter2");
    }
    fs::remove_file(&file).unwrap();
    assert_shows(&deity.run("reload"), "cannot read it.*\nThe old settings stay in force.");
    assert_shows(&player.run("market"), "command failed");
}

#[test]
fn a_shorter_idle_limit_holds_for_a_session_that_is_waiting_already() {
    let (mut game, mut deity, mut player) = Game::opened("", "");
    game.advance(240.0);
    game.configure("players.max_idle = 5");
    deity.script("reload");
    game.advance(61.0);
    assert_shows(&player.rest(), "You have been idle for 5 minutes");
}

#[test]
fn backups_can_be_turned_on_and_a_changed_rule_table_is_named() {
    let mut game = Game::blank("server.rules_dir = '.'");
    let mut deity = game.deity();
    game.configure("server.backups = 1");
    let ships = empired(game.folder(), "example ships.toml");
    fs::write(game.folder().join("ships.toml"), ships.replace("destroyer", "wrecker")).unwrap();
    assert_shows(&deity.run("reload"), "^These need a restart: ships.toml.$");
    deity.script("force");
    drop(deity);
    game.stop();
    assert_eq!(backups(game.folder()), ["0001-turn-1.db"]);
}

#[cfg(unix)]
#[test]
fn sighup_reloads_and_the_flags_and_the_saved_size_still_hold() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    empired(folder, "new --width 48 --height 24 --countries 2");
    fs::write(folder.join("config.toml"), "deity.password = 'peter'\nserver.log = 'warn'").unwrap();
    let server = Process::start(folder, &["--blitz", "--bots", "1", "--ssh", ""]);
    let log = || fs::read_to_string(folder.join("log")).unwrap();

    fs::write(folder.join("config.toml"), "deity.password = 'peter'\nbtu.max = 77\noptions.BLITZ = false").unwrap();
    server.signal("HUP");
    wait_until(|| log().contains("A flag overrides these: options.BLITZ."));
    assert_hides(&log(), "restart");
    let mut deity = Client::login(server.address(), "POGO", "peter");
    let version = &deity.xdump("version", "*")[0];
    assert_eq!((version["max_btus"].number(), version["BLITZ"].number()), (77.0, 1.0));
    wait_until(|| log().contains("logged in"));
}
