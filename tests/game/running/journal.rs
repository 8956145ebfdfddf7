//! What the journal holds, what it never holds, and searching it.

use crate::shell::{contents, empired, refused, run};
use crate::support::{Client, Game, Person, Ssh, assert_hides, assert_shows};

/// Every byte of the journal's files, once all that has been answered is written.
fn files(game: &Game, deity: &mut Client) -> String {
    deity.run("journal");
    String::from_utf8(contents(&game.folder().join("game/journal")).into_values().flatten().collect()).unwrap()
}

#[test]
fn orders_answers_logins_and_updates_are_recorded_with_who_and_when() {
    let (mut game, mut deity, mut player) = Game::opened("time.zone = 'Europe/Berlin'\nserver.ssh = '127.0.0.1:0'", "");
    game.advance(90.0);
    player.until_question("designate 2,0");
    player.run("a");
    player.script("alias twice census $1; level $1\ntwice 4,0");
    player.until_question("execute file");
    player.send("threshold f 0,0 77\nctld");
    player.collect();
    player.send("quit");
    player.rest();
    Ssh::login(game.ssh_address(), "1").run(Some("nation"), "");
    let mut guesser = Client::connect(game.address());
    guesser.receive();
    assert_shows(&guesser.exchange("play x 1 guess"), "wrong password");
    deity.script("edit c 1 M 500\nedit l 0,0 e 50\ngive f 0,0 5\nforce");

    let all = deity.run("journal");
    let own = r"^2026-12-25 13:01:30 turn 1 1 \(#1\) session 2 127.0.0.1 ";
    for entry in [
        "order: designate 2,0",
        "answer: a",
        r"alias: twice \*\*\*",
        "order: level 4,0",
        "order: threshold f 0,0 77",
        "logout: .*",
    ] {
        assert_shows(&all, &format!("{own}{entry}$"));
    }
    assert_shows(&all, r"session 3 127.0.0.1 login: as ssh\n.*session 3 127.0.0.1 order: nation$");
    assert_shows(&all, r" 1 \(#1\) 127.0.0.1 denied: wrong password$");
    assert_shows(&all, r"POGO \(#0\) session 1 127.0.0.1 order: edit c 1 M 500\n.*order: edit l 0,0 e 50$");
    assert_shows(&all, "order: force\n2026-12-25 13:01:30 turn 2 update: Update 1 has run.$");
    assert!(empired(game.folder(), "journal").starts_with(&all));
}

#[test]
fn no_password_and_no_private_letter_is_ever_written() {
    let (game, mut deity, mut player) = Game::opened("", "");
    let typed = [
        "change password SECRET1",
        "ch re SECRET2",
        "change\np\nSECRET3",
        "change SECRET4",
        "chnage password SECRET5",
        "SECRET6",
        "change password ?SECRET7\naborted",
        "change password SECRET 8",
        "change password SECRETü",
        "alias pw change password SECRET9",
        "pw",
        "alias pw=\"change p SECRET\"",
        "alias to change password",
        "to SECRET",
        "alias one change p $1",
        "one a SECRET",
        "execute file\nchange p SECRET\nchange p\nSECRET\nctld",
        "add 5 x SECRET p",
        "ad 5 x SECRET p",
        "edit c 1 r SECRET",
        "telegram 0\nSECRET\n.",
        "flash 0 SECRET",
        "say SECRET",
        "pray\nSECRET\n.",
        "change p >SECRET\naborted",
    ];
    let by_deity = [
        "add 5 Five SECRET p",
        "add\n6\nSix\nSECRET\np",
        "add Seven SECRET p",
        "edit c 5 r SECRET",
        "ed c 5 M 7 passwd SECRET",
        "edit c 5 R SECRET",
        "edit c 5 r 90210",
        "edit c 5 P 90210",
        "edit c 5\nM 8\nr SECRET\nb 1 r SECRET",
        "edit\nc\n5\npassword SECRET\n",
        "journal * * SECRET",
    ];
    for (client, lines) in [(&mut player, &typed[..]), (&mut deity, &by_deity[..])] {
        client.send(&format!("{}\necho finished", lines.join("\n")));
        while !client.collect().text.ends_with("finished") {}
    }
    let mut person = Person::new(&game, "\n");
    person.enter("SECRET").enter("2").enter("SECRET").until("Country (or new): ");
    let mut client = Client::connect(game.address());
    client.receive();
    assert_shows(&client.exchange("play x SECRET 1"), "no country");

    let journal = files(&game, &mut deity);
    assert_hides(&journal, "SECRET|90210");
    for entry in [
        r"order\tch \*\*\*\n.*note\tgives a new password",
        r"order\ttelegram 0",
        "note\t#5 is to be Five",
        "keys: M 7",
        "answer\tM 8",
        "no such country",
    ] {
        assert_shows(&journal, entry);
    }
}

#[test]
fn a_players_text_stays_text() {
    let (game, mut deity, mut player) = Game::opened("", "");
    player.run("echo a\tb\u{202e}c\\d");
    assert_shows(&files(&game, &mut deity), r"order\techo a\\tb\\u\{202e\}c\\\\d$");
}

#[test]
fn the_journal_is_searched_by_country_time_and_text() {
    let (mut game, mut deity, mut player) = Game::opened("time.zone = 'UTC'", "");
    player.run("echo early");
    game.advance(3.0 * 3600.0);
    player.run("echo Late bird");
    deity.run("echo late deity");
    for (line, count) in [
        ("1 * echo", 2),
        ("1 echo", 2),
        ("1 2h", 1),
        ("* 2026-12-25 14:00 late", 2),
        ("pogo * LATE d", 1),
        ("2", 0),
        ("2h late", 2),
    ] {
        assert_eq!(deity.run(&format!("journal {line}")).matches("order: ").count(), count, "{line}");
    }
    assert_shows(&deity.run("journal 1 25.12.2026"), "is no time: give a date");
    assert_shows(&player.run("journal"), "Only the deity");

    let found = empired(game.folder(), "journal --country 1 --since 2026-12-25T14:00");
    assert_shows(&found, "order: echo Late bird");
    assert_hides(&found, "early|POGO");
    assert_shows(&refused(game.folder(), "journal --since soon"), "--since: \"soon\" is no time");

    (0..150).for_each(|number| drop(player.run(&format!("echo n{number}"))));
    assert_shows(&deity.run("journal 1 * echo n"), r"\A.*echo n50\n(.*\n){98}.*n149\nThese are the latest 100");
    assert_shows(&deity.run("journal 1 1h echo n"), r"\A.*echo n0\n(.*\n){98}.*n99\nThese are the first 100");
}

#[test]
fn bots_are_recorded_unless_a_setting_says_not_and_a_reload_turns_the_journal_off() {
    let game = Game::generated("world.bots = 1");
    let mut deity = game.deity();
    deity.script("force");
    assert_shows(&deity.run("journal * * computer"), r"turn \d .* computer order: ");
    game.configure("journal.bots = false");
    deity.script("reload\nforce\nforce");
    assert_hides(&files(&game, &mut deity), r"Z\t[34]\t.*\tcomputer\t");

    game.configure("journal.enabled = false");
    deity.script("reload\necho unseen");
    let journal = files(&game, &mut deity);
    assert_shows(&journal, r"Changed journal.enabled, from on to off.\n\z");
    assert_shows(&deity.run("journal"), "Nothing is being recorded");
}

#[test]
fn what_the_deity_does_from_the_shell_is_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    empired(folder, "new --countries 2");
    assert!(run(folder, "passwd 1", "SECRET\n").status.success());
    for line in ["export dump", "import dump --force", "restore 1"] {
        empired(folder, line);
    }
    let journal = empired(folder, "journal");
    assert_shows(
        &journal,
        r"shell: new: .*\n.*shell: passwd: 1 \(#1\).*\n.*shell: import: .*dump.\n.*shell: restore: ",
    );
    assert_hides(&journal, "SECRET");
}
